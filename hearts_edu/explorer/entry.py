"""Entering a position from one seat, a card at a time. Plain Python, with no widget."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from hearts_edu.records import RecordError
from hearts_edu.records.hearts.position_text import read_position
from hearts_edu.rules import PACK, SEATS, TWO_OF_CLUBS, BySeat, Card, Cards, Rules, Seat, View, sort_hand
from hearts_edu.rules.words import counted
from hearts_edu.ui.figures.scenes import dealt_hand


@dataclass(frozen=True)
class PositionEntry:
    """The cards so far: the 13 dealt, then any that were passed and received, then those played."""

    seat: Seat = Seat.S
    passing: str | None = "left"
    rules: Rules = field(default_factory=Rules)
    totals: BySeat[int] | None = None
    cards: tuple[Card, ...] = ()
    leader: Seat | None = None

    @classmethod
    def of(cls, view: View) -> PositionEntry:
        cards = (*dealt_hand(view), *view.passed, *view.received, *view.played)
        leader = None if view.phase == "pass" else (*view.tricks, view.trick)[0].leader
        entry = cls(view.seat, view.passing, view.rules, view.totals, cards)
        return replace(entry, leader=leader) if entry._needs_leader else entry

    @classmethod
    def typed(cls, text: str, known: dict[str, Any]) -> PositionEntry:
        """From a position's text. If all that it lacks is the first leader, that is asked for next."""
        try:
            return cls.of(read_position(text, None, known))
        except RecordError:
            for leader in SEATS:
                with suppress(RecordError):
                    if not (view := read_position(text, None, {**known, "leader": leader})).played:
                        return replace(cls.of(view), leader=None)
            raise

    @property
    def kept(self) -> dict[str, Any]:
        """What the browser keeps. Unlike a position's text, it can hold half a hand or half a pass."""
        return {
            "version": 1,
            "seat": self.seat.value,
            "passing": self.passing,
            "rules": self.rules.changes_from(Rules()),
            "totals": self.totals and list(self.totals.values()),
            "cards": [card.code for card in self.cards],
            "leader": self.leader and self.leader.value,
        }

    @classmethod
    def from_kept(cls, kept: dict[str, Any]) -> PositionEntry:
        try:
            if kept["version"] != 1:
                raise ValueError("Another version of hearts-edu kept it.")
            totals = kept["totals"] and BySeat.of(kept["totals"])
            entry = cls(Seat(kept["seat"]), kept["passing"], Rules(**kept["rules"]), totals)
            for code in kept["cards"]:
                if entry.stage == "leader":
                    entry = entry.but(leader=Seat(kept["leader"]))
                entry = entry.add(Card(code))
            return entry.but(leader=kept["leader"] and Seat(kept["leader"]))
        except (KeyError, TypeError, ValueError) as error:
            cause = error if isinstance(error, ValueError) else "It is damaged."
            raise ValueError(f"The position in this browser can't be brought back. {cause}") from None

    @property
    def _opening(self) -> int:
        """How many cards are entered before the play."""
        return 13 if self.passing in (None, "hold") else 19

    @property
    def _needs_leader(self) -> bool:
        return len(self.cards) >= self._opening and TWO_OF_CLUBS not in self.cards[: self._opening]

    @property
    def stage(self) -> str:
        """What comes next: "hand", "passed", "received", "leader", "play" or "done"."""
        count = len(self.cards)
        if count < self._opening:
            return "hand" if count < 13 else "passed" if count < 16 else "received"
        if self._needs_leader and not self.leader:
            return "leader"
        return "play" if count < self._opening + 52 else "done"

    @property
    def chosen(self) -> tuple[Card, ...]:
        """The cards picked so far for the hand or the pass that is being entered."""
        return self.cards[{"hand": 0, "passed": 13, "received": 16}.get(self.stage, len(self.cards)) :]

    @cached_property
    def view(self) -> View | None:
        """The position, once enough is known. Before the pass is entered, it is the choice of a pass."""
        cards, end = self.cards, self._opening
        if self.stage in ("hand", "received", "leader"):
            return None
        view = View.from_hand(
            self.seat,
            cards[:13],
            passing=self.passing,
            passed=() if self.stage == "passed" else cards[13 : min(16, end)],
            received=cards[16:end],
            leader=self.leader,
            rules=self.rules,
            totals=self.totals,
        )
        for card in cards[end:]:
            view = view.play(card)
        return view

    @property
    def open_cards(self) -> Cards:
        """The cards that could come next."""
        if self.stage in ("hand", "received"):
            return Cards(card for card in PACK if self.stage == "hand" or card not in self.cards[:13])
        if self.stage == "passed":
            return sort_hand(self.cards[:13])
        view = self.view
        if not view or view.phase != "play" or not view.turn:
            return Cards()
        if not view.played:
            return Cards([TWO_OF_CLUBS])
        return view.legal_cards if view.turn is self.seat else view.possible[view.turn]

    @property
    def prompt(self) -> str:
        stage, so_far = self.stage, f" {len(self.chosen)} so far." if self.chosen else ""
        if stage == "hand":
            held = "were dealt" if self.passing else "held after the pass"
            return f"Click the **13 cards** that you {held}.{so_far}"
        if stage == "passed":
            return f"Click the **three cards that you passed**.{so_far}"
        if stage == "received":
            return f"Click the **three cards that you received**.{so_far}"
        if stage == "leader":
            return "Who led the 2♣?"
        view = self.view
        if stage == "done" or not view or not view.turn:
            return "That is the whole deal."
        if view.turn is self.seat:
            return f"Trick {view.trick_number}. It is **your** turn. Click the card that you play."
        did = "played" if view.trick.cards else "led"
        return f"Trick {view.trick_number}. Click the card that **{view.turn.full_name}** {did}."

    def but(self, **changes: object) -> PositionEntry:
        """With other details. Raises `ValueError` if the cards entered don't fit them."""
        new = replace(self, **changes)  # type: ignore[arg-type]
        if new._opening != self._opening and len(self.cards) > 13:
            extra = counted(len(self.cards) - 13, "card")
            raise ValueError(
                f"The {extra} entered after your hand wouldn't fit that. Undo them, or start again."
            )
        if new.leader and new.seat is not self.seat:
            new = replace(new, leader=new.leader.after(new.seat.number - self.seat.number))
        _ = new.view
        return new

    def add(self, card: Card) -> PositionEntry:
        stage = self.stage
        if stage == "leader":
            raise ValueError("First say who led the 2♣.")
        if card in self.chosen:
            raise ValueError(f"{card} is given twice.")
        if stage == "passed" and card not in self.cards[:13]:
            raise ValueError(f"You can't have passed {card}: it isn't among the cards that you were dealt.")
        if stage == "received" and card in self.cards[:13]:
            raise ValueError(f"You can't have received {card}: it was dealt to you.")
        return self.but(cards=(*self.cards, card))

    def click(self, card: Card) -> PositionEntry:
        """Add a card, or put back one that was just picked."""
        if card not in self.chosen:
            return self.add(card)
        earlier = self.cards[: -len(self.chosen)]
        return replace(self, cards=(*earlier, *(each for each in self.chosen if each is not card)))

    def undo(self) -> PositionEntry:
        if self.leader and len(self.cards) == self._opening:
            return replace(self, leader=None)
        return replace(self, cards=self.cards[:-1])
