"""A deal as it was written down in any format, and the checks that turn it into a `Deal`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import NamedTuple

from hearts_edu.records.errors import RecordError, at, fault
from hearts_edu.records.house_rules import RulesGiven, how_to_pass, rules_for
from hearts_edu.records.record import totals_after
from hearts_edu.rules import PACK, SEATS, TWO_OF_CLUBS, BySeat, Card, Cards, Deal, IllegalMove, Rules, Seat
from hearts_edu.rules.options import PRESETS, SWITCHES
from hearts_edu.rules.position import NO_POINTS
from hearts_edu.rules.scoring import winners
from hearts_edu.rules.words import counted, listed

_PLAY_SWITCHES = tuple(name for name in SWITCHES if name != "jack_of_diamonds")
_DEALS_TO_TRY = 100  # when looking for house rules that fit


class WrittenTrick(NamedTuple):
    place: str
    leader: Seat | None  # None where the record leaves it to the rules
    cards: Sequence[Card]  # in the order played


@dataclass(slots=True)
class Draft:
    place: str
    rules: Rules | None = None
    passing: str | None = None
    totals: BySeat[int] | None = None
    own_totals: bool = False  # if not, they carry on from the deal before
    hands: dict[Seat, tuple[str, Cards]] = field(default_factory=dict)  # with the place of each
    passes: dict[Seat, tuple[str, Cards]] = field(default_factory=dict)
    tricks: list[WrittenTrick] = field(default_factory=list)
    moon: tuple[str, str] | None = None
    scores: tuple[str, BySeat[int]] | None = None


class _IllegalPlay(RecordError):
    """A fault that other house rules might allow."""


def build_deals(drafts: Sequence[Draft], given: RulesGiven, remarks: list[str]) -> list[Deal]:
    """Check and play each draft, carrying the totals from one to the next."""
    deals: list[Deal] = []
    rules_by_stated = {stated: rules_for(stated, given) for stated in {draft.rules for draft in drafts}}
    if any(stated not in (None, used) for stated, used in rules_by_stated.items()):
        remarks.append("The house rules that you gave are used in place of those that the file states.")
    assumed = len(drafts) > 1 and not any(draft.own_totals for draft in drafts)
    totals = NO_POINTS if assumed else None
    for number, draft in enumerate(drafts):
        rules = rules_by_stated[draft.rules]
        try:
            deals.append(_build(draft, rules, draft.totals if draft.own_totals else totals))
        except _IllegalPlay as error:
            nearby = [draft, *drafts[max(0, number - _DEALS_TO_TRY // 2) :][:_DEALS_TO_TRY]]
            alike = [other for other in nearby if other.rules == draft.rules]
            raise with_advice(error, rules, partial(_play_all, alike), partial(_play_all, [draft])) from None
        totals = totals_after(deals[-1])
    if assumed:
        if any(winners(deal.totals or NO_POINTS, deal.rules) for deal in deals) or not all(
            deal.is_over for deal in deals[:-1]
        ):
            remarks.append(
                "The file gives no totals and these deals can't be one game, so each stands alone."
            )
            return [deal.with_totals(None) for deal in deals]
        remarks.append("The file gives no totals, so its deals are read as one game that starts from 0.")
    return deals


def with_advice(error: RecordError, rules: Rules, *attempts: Callable[[Rules], object]) -> RecordError:
    """The error, with the nearest house rules under which an attempt to read succeeds, if there are any."""
    strict = rules.but(**{name: getattr(PRESETS["strict-queen"], name) for name in _PLAY_SWITCHES})
    for attempt in attempts:
        if other := next((other for other in _near(rules) if _allows(other, attempt)), None):
            advice = f"The play is legal under other house rules: {how_to_pass(other, rules)}."
            if _allows(strict, attempt):
                advice += " The strict-queen preset (--rules strict-queen) allows it too."
            error.amended(advice=advice, rules=other)
            break
    return RecordError().amended(**vars(error))


def _near(rules: Rules) -> Iterator[Rules]:
    for size in range(1, len(_PLAY_SWITCHES) + 1):
        for names in combinations(_PLAY_SWITCHES, size):
            yield rules.but(**{name: not getattr(rules, name) for name in names})


def _play_all(drafts: Sequence[Draft], rules: Rules) -> None:
    for draft in drafts:
        _played(draft, rules, None)


def _allows(rules: Rules, attempt: Callable[[Rules], object]) -> bool:
    try:
        attempt(rules)
    except RecordError:
        return False
    return True


def _build(draft: Draft, rules: Rules, totals: BySeat[int] | None) -> Deal:
    deal = _played(draft, rules, totals)
    if draft.moon:
        place, choice = draft.moon
        if deal.phase == "moon":
            deal = deal.choose_moon(choice)
        elif not (deal.is_over and deal.shooter):
            raise fault(place, "nobody has shot the moon in this deal, so there is no choice to make.")
        elif choice != rules.moon and draft.rules in (None, rules):
            other = rules.but(moon="choose")
            raise fault(place, f"the shooter can't choose {choice!r} under moon={rules.moon!r}.").amended(
                advice=f"If the shooter has the choice, {how_to_pass(other, rules)}.", rules=other
            )
    if draft.scores and draft.rules in (None, rules):
        place, scores = draft.scores
        if not deal.is_over:
            raise fault(place, "the deal isn't over, so it has no scores yet.")
        for seat in SEATS:
            if scores[seat] != deal.scores[seat]:
                raise fault(
                    place, f"the cards give a score of {deal.scores[seat]}, not {scores[seat]}.", seat
                )
    return deal


def _played(draft: Draft, rules: Rules, totals: BySeat[int] | None) -> Deal:
    if not draft.hands:
        check_once_each(draft.tricks)
    deal = _passed(draft, rules, totals)
    for number, (place, leader, cards) in enumerate(draft.tricks, 1):
        if leader and leader is not deal.turn:
            raise wrong_leader(place, number, leader, deal.turn)
        for card in cards:
            try:
                deal = deal.play(card)
            except IllegalMove as error:
                raise _refusal(place, number, card, deal, error) from None
    return deal


def _refusal(place: str, number: int, card: Card, deal: Deal, error: IllegalMove) -> RecordError:
    for before, trick in enumerate((*deal.tricks, deal.trick), 1):
        if card in trick.cards:
            player = trick.leader.after(trick.cards.index(card))
            return fault(place, _played_before(card, before, player, number), deal.turn)
    holder = deal.holder_of(card)
    if holder and holder is not deal.turn:
        return fault(
            place, f"{card} can't be played in trick {number}: {holder.full_name} holds it.", deal.turn
        )
    return fault(place, f"in trick {number}, {error}", deal.turn, _IllegalPlay)


def _played_before(card: Card, before: int, player: Seat | None, number: int) -> str:
    by = f", by {player.full_name}" if player else ""
    return f"{card} was already played in trick {before}{by}, so it can't be in trick {number} too."


def wrong_leader(place: str, number: int, leader: Seat, due: Seat | None) -> RecordError:
    why = f"took trick {number - 1}" if number > 1 else "has the two of clubs"
    return fault(place, f"can't lead to trick {number}: {due.full_name if due else 'nobody'} {why}.", leader)


def check_once_each(tricks: Sequence[WrittenTrick]) -> None:
    """Refuse a card that is written twice, and say which card is missing in its place."""
    written = [card.index for trick in tricks for card in trick.cards]
    if len(set(written)) == len(written):
        return
    missing = [card for card in PACK if card.index not in written] if len(written) == 52 else []
    note = f" {listed(missing)} {'is' if len(missing) == 1 else 'are'} missing." if missing else ""
    seen: dict[Card, tuple[int, Seat | None]] = {}
    for number, (place, leader, cards) in enumerate(tricks, 1):
        for step, card in enumerate(cards):
            seat = leader.after(step) if leader else None
            if card in seen:
                raise fault(place, _played_before(card, *seen[card], number) + note, seat)
            seen[card] = number, seat


def taker(leader: Seat, cards: Sequence[Card]) -> Seat:
    top = cards[0]
    for card in cards:
        if card.suit is top.suit and card.rank > top.rank:
            top = card
    return leader.after(cards.index(top))


def _passed(draft: Draft, rules: Rules, totals: BySeat[int] | None) -> Deal:
    """The deal once the passes that are written down have been made."""
    if draft.passes and draft.passing is None:
        place, _ = next(iter(draft.passes.values()))
        raise fault(place, "cards are passed, so add a line such as 'Pass: left' to say which way.")
    waiting = [seat.full_name for seat in SEATS if seat not in draft.passes]
    if draft.tricks and waiting and draft.passing not in (None, "hold"):
        raise fault(
            draft.tricks[0].place,
            f"play starts before {listed(waiting)} passed. "
            f"Add lines like '{waiting[0][0]} passes: QS AH 2C'. "
            "If nobody remembers the pass, take out its lines and give the hands as played.",
        )
    hands = _written_hands(draft) if draft.hands else _hands_from_tricks(draft)
    with at(draft.place):
        deal = Deal.from_hands(hands, draft.passing, rules, totals)
    for seat, (place, cards) in draft.passes.items():
        with at(place, seat):
            deal = deal.pass_cards(seat, cards)
    return deal


def _written_hands(draft: Draft) -> dict[Seat, Sequence[Card]]:
    if absent := [seat.full_name for seat in SEATS if seat not in draft.hands]:
        raise fault(draft.place, f"this deal has no hand for {listed(absent)}. Give all four.")
    dealt = {card.index for _, hand in draft.hands.values() for card in hand}
    if len(dealt) < 52 or any(len(hand) != 13 for _, hand in draft.hands.values()):
        missing = [card for card in PACK if card.index not in dealt]
        note = f" Nobody has {listed(missing)}." if 0 < len(missing) <= 6 else ""
        holders: dict[Card, Seat] = {}
        for seat, (place, hand) in draft.hands.items():
            for card in hand:
                if card in holders:
                    raise fault(place, f"{card} was already dealt to {holders[card].full_name}.{note}", seat)
                holders[card] = seat
        for seat, (place, hand) in draft.hands.items():
            if len(hand) != 13:
                raise fault(place, f"this hand has {counted(len(hand), 'card')}, not 13.{note}", seat)
    return {seat: hand for seat, (_, hand) in draft.hands.items()}


def _hands_from_tricks(draft: Draft) -> dict[Seat, Sequence[Card]]:
    if not draft.tricks:
        raise fault(draft.place, "this deal has no hands and no tricks.")
    if len(draft.tricks) < 13 or len(draft.tricks[-1].cards) < 4:
        whole = sum(len(trick.cards) == 4 for trick in draft.tricks)
        raise fault(
            draft.tricks[-1].place,
            f"trick {whole + 1} is missing or cut short. Give all 13 tricks, or else the four hands.",
        )
    place, due, _ = draft.tricks[0]
    if due is None:
        raise fault(place, "say who led to the first trick, like '1. S: 2C 4C 6C 5C'.")
    hands: dict[Seat, list[Card]] = {seat: [] for seat in SEATS}
    for number, (place, leader, cards) in enumerate(draft.tricks, 1):
        if number == 1 and cards[0] is not TWO_OF_CLUBS:
            raise fault(place, f"can't lead {cards[0]}: the first trick starts with the two of clubs.", due)
        if leader and leader is not due:
            raise wrong_leader(place, number, leader, due)
        seat = due
        for card in cards:
            hands[seat].append(card)
            seat = seat.left
        due = taker(due, cards)
    if draft.passing in (None, "hold"):
        return dict(hands)
    dealt = {seat: list(hand) for seat, hand in hands.items()}
    for seat, (place, passed) in draft.passes.items():
        receiver = seat.passes_to(str(draft.passing))
        for card in passed:
            if card not in hands[receiver] or passed.count(card) > 1:
                raise fault(place, f"{card} goes to {receiver.full_name}, who doesn't play it once.", seat)
            dealt[receiver].remove(card)
            dealt[seat].append(card)
    return dict(dealt)
