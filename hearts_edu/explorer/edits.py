"""Setting what a sheet doesn't say: the house rules, the totals and the pass."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from hearts_edu.records import Record
from hearts_edu.records.record import totals_after
from hearts_edu.records.scores import can_score
from hearts_edu.rules import SEATS, BySeat, Deal, IllegalMove, Rules, cards
from hearts_edu.rules.words import counted, listed


def with_deals(record: Record, deals: Iterable[Deal]) -> Record:
    return Record(deals, names=record.names, title=record.title, notes=record.notes)


def with_rules(record: Record, rules: Rules) -> Record:
    """Every deal under `rules`. In a game the totals follow, since rules can change the scores."""
    if not record.deals:
        _check_scoring(record, rules)
        kept = {"names": record.names, "title": record.title, "notes": record.notes, "start": record.start}
        return Record(scores=record.scores, rules=rules, **kept)  # type: ignore[arg-type]
    deals = []
    for number, deal in enumerate(record.deals, 1):
        try:
            deals.append(_settled(deal, deal.with_rules(rules)))
        except IllegalMove as error:
            raise ValueError(f"Deal {number} couldn't have been played under those rules. {error}") from None
    return with_deals(record, _carried(deals, record.start) if record.is_game else deals)


def _check_scoring(record: Record, rules: Rules) -> None:
    """With no cards, the scores can't follow the rules, so the rules must fit the scores."""
    for number, scores in enumerate(record.scores, 1):
        row = list(scores.values())
        if can_score(row, record.rules) and not can_score(row, rules):
            raise ValueError(
                f"Deal {number} couldn't have been scored under those rules: they never give {listed(row)}."
            )


def _settled(old: Deal, new: Deal) -> Deal:
    """A moon that was scored stays scored that way when the rules now leave it to the shooter."""
    return new.choose_moon(old.moon_choice or old.rules.moon) if old.is_over and new.phase == "moon" else new


def _carried(deals: Iterable[Deal], totals: Mapping[str, int] | None) -> list[Deal]:
    found = []
    for deal in deals:
        found.append(deal.with_totals(totals))
        totals = totals_after(found[-1])
    return found


def with_totals(record: Record, number: int, totals: BySeat[int] | None) -> Record:
    """Deal `number` starting from `totals`. In a game, the other deals' totals move with it."""
    deals, before = list(record.deals), record.deals[number - 1].totals
    if record.is_game and record.start and before:
        start = totals and BySeat.of(record.start[seat] + totals[seat] - before[seat] for seat in SEATS)
        return with_deals(record, _carried(deals, start))
    deals[number - 1] = deals[number - 1].with_totals(totals)
    return with_deals(record, deals)


def with_pass(deal: Deal, passing: str | None, passes: Mapping[str, str], names: Mapping[str, str]) -> Deal:
    """The same play after another pass. The hands as dealt follow from the cards that each seat gave."""
    if deal.phase == "pass":
        return Deal.from_hands(deal.dealt, passing, deal.rules, deal.totals)
    held = deal.history()[0].hands
    hands, given = {seat: list(held[seat]) for seat in SEATS}, {}
    if passing and passing != "hold":
        for seat in SEATS:
            taker, given[seat] = seat.passes_to(passing), cards(passes[seat])
            if len(given[seat]) != 3 or len(set(given[seat])) != 3:
                have = counted(len(set(given[seat])), "different card")
                raise ValueError(f"{names[seat]}'s pass has {have}. Give three for every player.")
            for card in given[seat]:
                if card not in held[taker]:
                    raise ValueError(
                        f"{names[seat]} can't have passed {card} {passing}: "
                        f"{names[taker]} didn't hold it when play began."
                    )
                hands[taker].remove(card)
                hands[seat].append(card)
    new = Deal.from_hands(hands, passing, deal.rules, deal.totals)
    for seat, passed in given.items():
        new = new.pass_cards(seat, passed)
    for card in deal.played:
        new = new.play(card)
    return _settled(deal, new)
