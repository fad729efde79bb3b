"""Where an experiment starts, if not from a shuffle: at a position, or once something has happened."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from hearts_edu.players import possible_deals
from hearts_edu.players.custom_players import seen_from_south
from hearts_edu.records import from_share_code
from hearts_edu.rules import SUITS, BySeat, Cards, Deal, Seat, Suit, View, cards
from hearts_edu.rules.pack import sort_hand

_EVENTS = (
    "'I am passed the queen', 'I am passed AS or KS', 'I take the queen', 'the queen has gone', "
    "'hearts are broken', 'West shows out of clubs' or 'trick 9'"
)


def as_position(given: Any) -> View:
    """From a view, or from a deal or its share code as the seat in turn sees it (South, in the pass)."""
    found = from_share_code(given) if isinstance(given, str) else given
    if not isinstance(found, Deal | View):
        raise ValueError(f"start is a deal, a share code or a seat's view, not a {type(given).__name__}.")
    if found.phase not in ("pass", "play"):
        raise ValueError(
            "Every card of this start has been played. Give an earlier position: deal.history()[20]."
        )
    return found.view(found.turn or Seat.S) if isinstance(found, Deal) else found


def deal_from(view: View, totals: BySeat[int] | None, seed: int) -> Deal:
    """The position with its hidden cards dealt afresh, and the table turned so that its seat is South."""
    deal = possible_deals(view, 1, seed)[0].with_totals(totals)
    return deal if view.seat is Seat.S else seen_from_south(deal, view.seat)


def _cards_in(words: str) -> tuple[Cards, Callable[..., bool]]:
    named = re.sub(r"\bthe\b", "", re.sub(r"\bthe queen\b(?! of)", "QS", words))
    return sort_hand(cards(re.sub(r"\b(and|or)\b", ",", named))), any if " or " in words else all


def _among(field: str, wanted: Cards, how_many: Callable[..., bool], view: View) -> bool:
    return how_many(card in getattr(view, field) for card in wanted)


def _taken(wanted: Cards, how_many: Callable[..., bool], view: View) -> bool:
    return how_many(view.taker_of(card) is view.seat for card in wanted)


def _shown_out(seats: tuple[Seat, ...], suit: Suit, view: View) -> bool:
    return any(suit in view.voids[seat] for seat in seats or view.others)


def _is_broken(view: View) -> bool:
    return view.hearts_broken


def _has_reached(trick: int, view: View) -> bool:
    return view.trick_number >= trick


def _read(text: str) -> Callable[[View], bool] | None:
    if found := re.fullmatch(r"(?:i am|i'm|south is|you are) passed (.+)", text):
        return partial(_among, "received", *_cards_in(found[1]))
    if found := re.fullmatch(r"(?:i|south|you) takes? (.+)", text):
        return partial(_taken, *_cards_in(found[1]))
    if found := re.fullmatch(r"(.+) (?:has|have|is|are) (?:gone|(?:been )?played)", text):
        return partial(_among, "played", *_cards_in(found[1]))
    if found := re.fullmatch(r"(\w+) shows out of (\w+)", text):
        seats = () if found[1] == "someone" else (Seat(found[1]),)
        return next((partial(_shown_out, seats, suit) for suit in SUITS if suit.plural == found[2]), None)
    if found := re.fullmatch(r"trick (1[0-3]|[1-9])", text):
        return partial(_has_reached, int(found[1]))
    return _is_broken if text == "hearts are broken" else None


def as_event(given: Any) -> Callable[[View], bool]:
    """From words, or from a function of South's view."""
    if callable(given):
        return given
    text = " ".join(str(given).lower().replace("’", "'").split()).removeprefix("when ").rstrip(".")
    try:
        event, cause = _read(text), ""
    except ValueError as error:
        event, cause = None, f" {error}"
    if event is None:
        raise ValueError(
            f"when={given!r} isn't understood.{cause} Write it like {_EVENTS}, or give a function of a view."
        )
    return event
