"""Tidy pandas frames of deals, tricks and plays. They join on `deal`, which counts from 1."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from hearts_edu.records.packed import PackedDeals
from hearts_edu.records.record import Contest, Record, RecordLike, as_record
from hearts_edu.rules import QUEEN_OF_SPADES, SEATS, SUITS, Cards, Deal, Seat, Trick
from hearts_edu.rules.legal import breaks_hearts, legal_cards
from hearts_edu.rules.scoring import high_seats, low_seats

if TYPE_CHECKING:
    from pandas import DataFrame

    from hearts_edu.records.packed_columns import PackedColumns

_DEAL_COLUMNS = {
    **{"deal": "int64", "seat": "string", "name": "string", "score": "Int64", "total": "Int64"},
    **{"low": "boolean", "high": "boolean", "passing": "string", "points": "Int64", "tricks": "Int64"},
    **{"moon": "boolean", "took_queen": "boolean", "dealt_queen": "boolean", "held_queen": "boolean"},
    **{suit.plural: "Int64" for suit in SUITS},
    **{"hand": "string", "passed": "string", "received": "string"},
    **{f"dealt_{suit.plural}": "Int64" for suit in SUITS},
}
_TRICK_COLUMNS = {
    **{"deal": "int64", "trick": "int64", "leader": "string", "suit": "string", "taker": "string"},
    **{"points": "int64", "queen": "bool", "hearts_broken": "bool"},
    **{seat.value: "string" for seat in SEATS},
}
_PLAY_COLUMNS = {
    **{"deal": "int64", "trick": "int64", "order": "int64", "seat": "string", "card": "string"},
    **{"suit": "string", "rank": "int64", "points": "int64", "move": "string", "choices": "int64"},
    "took_trick": "boolean",
}


def deal_frame(record: RecordLike) -> DataFrame:
    """A row for each seat in each deal.

    `total` is after the deal; `low` and `high` are before it. `hand`, `held_queen` and the suit lengths are
    after the pass, and the `dealt_` columns before it. What a record doesn't tell, such as the cards of a
    score sheet, is missing. For a match, `name` is who sat there, and four deals share each `shuffle`.
    """
    whole = as_record(record)
    if isinstance(whole.deals, PackedDeals):
        frame = _from_columns(_columns(whole.deals).deal_columns(whole.names), _DEAL_COLUMNS)
    else:
        frame = _frame(_seat_rows(whole), _DEAL_COLUMNS)
    if isinstance(record, Contest):
        seatings = _frame(record.seatings, {"shuffle": "int64", "name": "string"})
        frame = frame.assign(name=seatings["name"], shuffle=seatings["shuffle"])
    return frame


def trick_frame(record: RecordLike) -> DataFrame:
    """A row for each finished trick. `suit` is the one led, and `hearts_broken` is as of the lead."""
    if isinstance(deals := as_record(record).deals, PackedDeals):
        return _from_columns(_columns(deals).trick_columns(), _TRICK_COLUMNS)
    rows = (
        (
            *(number, count, trick.leader.value, trick.cards[0].suit.plural, trick.taker.value, trick.points),
            *(QUEEN_OF_SPADES in trick.cards, broken),
            *(trick.cards[seat.number - trick.leader.number].code for seat in SEATS),
        )
        for number, deal in enumerate(deals, 1)
        for count, trick, broken in _tricks(deal)
        if len(trick.cards) == 4
    )
    return _frame(rows, _TRICK_COLUMNS)


def play_frame(record: RecordLike) -> DataFrame:
    """A row for each card played. `move` is lead, follow or discard; `choices` counts the legal cards."""
    deals = enumerate(as_record(record).deals, 1)
    return _frame(((number, *row) for number, deal in deals for row in _play_rows(deal)), _PLAY_COLUMNS)


def _frame(rows: Iterable[tuple[Any, ...]], columns: dict[str, str]) -> DataFrame:
    import pandas as pd

    return pd.DataFrame(list(rows), columns=list(columns)).astype(columns)


def _columns(deals: PackedDeals) -> PackedColumns:
    from hearts_edu.records.packed_columns import PackedColumns

    return PackedColumns(deals)


def _from_columns(found: dict[str, Any], columns: dict[str, str]) -> DataFrame:
    import pandas as pd

    size = len(found["deal"])
    arrays = {
        name: pd.array(found.pop(name).ravel(), kind)
        if name in found
        else pd.array([None], kind).repeat(size)
        for name, kind in columns.items()
    }
    return pd.DataFrame(arrays, copy=False)


def _seat_rows(record: Record) -> Iterator[tuple[Any, ...]]:
    finished = zip(record.scores, record.totals, strict=True)
    before = record.start
    for number in range(1, len(record.deals or record.scores) + 1):
        deal = record.deals[number - 1] if record.deals else None
        before = deal.totals if deal else before
        scores, totals = next(finished) if deal is None or deal.is_over else (None, None)
        for seat in SEATS:
            standing = (seat in low_seats(before), seat in high_seats(before)) if before else (None, None)
            row = (
                *(number, seat.value, record.names[seat], scores[seat] if scores else None),
                *(
                    totals[seat] if totals and before else None,
                    *standing,
                    *(_cards_of(deal, seat) if deal else ()),
                ),
            )
            yield row + (None,) * (len(_DEAL_COLUMNS) - len(row))
        before = totals


def _held(deal: Deal, seat: Seat) -> Cards:
    """The hand that play started with."""
    if deal.phase == "pass":
        return deal.dealt[seat]
    kept = [card for card in deal.dealt[seat] if card not in deal.passes[seat]]
    return Cards((*kept, *deal.received(seat)))


def _cards_of(deal: Deal, seat: Seat) -> tuple[Any, ...]:
    hand = _held(deal, seat)
    return (
        *(deal.passing, deal.points[seat], sum(trick.taker is seat for trick in deal.tricks)),
        *(deal.shooter is seat, deal.taker_of(QUEEN_OF_SPADES) is seat),
        *(QUEEN_OF_SPADES in deal.dealt[seat] if deal.passing else None, QUEEN_OF_SPADES in hand),
        *(len(hand.of(suit)) for suit in SUITS),
        hand.pbn,
        *(
            " ".join(card.code for card in cards) or None
            for cards in (deal.passes[seat], deal.received(seat))
        ),
        *(len(deal.dealt[seat].of(suit)) if deal.passing else None for suit in SUITS),
    )


def _tricks(deal: Deal) -> Iterator[tuple[int, Trick, bool]]:
    broken = False
    for count, trick in enumerate((*deal.tricks, deal.trick), 1):
        yield count, trick, broken
        broken = broken or any(breaks_hearts(card, deal.rules) for card in trick.cards)


def _play_rows(deal: Deal) -> Iterator[tuple[Any, ...]]:
    hands = {seat: list(_held(deal, seat)) for seat in SEATS}
    for count, trick, broken in _tricks(deal):
        so_far, taker = Trick(trick.leader), trick.taker if len(trick.cards) == 4 else None
        for order, (seat, card) in enumerate(trick.plays, 1):
            choices = len(legal_cards(Cards(hands[seat]), so_far, count == 1, broken, deal.rules))
            move = "lead" if order == 1 else "follow" if card.suit is trick.suit else "discard"
            took = seat is taker if taker else None
            yield (
                count,
                order,
                seat.value,
                card.code,
                card.suit.plural,
                card.rank,
                card.points,
                move,
                choices,
                took,
            )
            hands[seat].remove(card)
            so_far = trick  # only the suit led matters
