"""A pack of cards to click a position in from."""

from __future__ import annotations

from dataclasses import asdict, replace
from html import escape
from typing import Any

from hearts_edu import records
from hearts_edu.explorer.drawing import CSS, scene_data
from hearts_edu.explorer.entry import PositionEntry
from hearts_edu.explorer.forms import read_totals
from hearts_edu.records.record import SEAT_NAMES
from hearts_edu.records.text import read_any_hand, read_cards
from hearts_edu.rules import Card, Cards, Seat, View, cards
from hearts_edu.rules.options import rules_from_form
from hearts_edu.rules.words import counted
from hearts_edu.ui import figures
from hearts_edu.ui.figures.scenes import scenes
from hearts_edu.ui.form_page import FormPage
from hearts_edu.ui.widget import script


def _cards_in(text: str, stage: str) -> Cards:
    """In the order typed, if they come one by one."""
    try:
        return cards(text)
    except ValueError:
        return read_any_hand(text) if stage == "hand" else read_cards(text)


class PositionPicker(FormPage):
    """Click or type your hand, your pass and the cards played at a real table. `view` is the result."""

    _esm = script("seat")
    _css = CSS

    def __init__(self, view: View | None = None) -> None:
        self.entry = PositionEntry.of(view) if view else PositionEntry()
        self._touched, self._advice = False, ""
        super().__init__(self._act, state=self._state())

    @property
    def view(self) -> View:
        """What the seat knows, ready for a bot, the coach or a replay."""
        if self.entry.view is None:
            raise ValueError(f"The position isn't complete yet. {self.entry.prompt.replace('**', '')}")
        return self.entry.view

    def paste(self, text: str) -> None:
        """Go on from the position in `text`, in place of what was entered."""
        self.entry, self._touched, self._advice = PositionEntry.typed(text, {}), True, ""
        self.state = self._state()

    def _act(self, action: str, data: dict[str, Any]) -> None:
        if action == "watch":
            self.open_page("Replay", figures.page("Replay", figures.replay(self.view)))
        elif action == "coach":
            from hearts_edu.coach import advise

            self._advice = advise(self.view)._repr_html_()
        else:
            before, self.entry, self._advice = self.entry, self._after(action, data), ""
            # Until a card is entered or taken back, the browser's position stays on offer.
            self._touched |= action in ("clear", "restore") or self.entry.cards != before.cards
        self.state = self._state()
        if action == "typed":
            self.tell("typed")

    def _after(self, action: str, data: dict[str, Any]) -> PositionEntry:
        entry = self.entry
        match action:
            case "cards":
                return entry.click(Card(data["text"]))
            case "typed":
                return self._typed(data["text"])
            case "restore":
                return self._restored(data["kept"])
            case "leader":
                return entry.but(leader=Seat(data["seat"]))
            case "setup":
                return entry.but(seat=Seat(data["seat"]), passing=data["passing"] or None)
            case "settings":
                return entry.but(rules=rules_from_form(data), totals=read_totals(data, SEAT_NAMES))
            case "undo":
                return entry.undo()
            case "clear":
                return replace(entry, cards=(), leader=None)
        raise ValueError(f"There is no action {action!r}.")

    def _restored(self, kept: str | dict[str, Any]) -> PositionEntry:
        # hearts-edu 0.1 kept a position's text.
        if isinstance(kept, str):
            return self._typed(kept)
        entry = PositionEntry.from_kept(kept)
        rules = entry.rules if kept["rules"] else self.entry.rules
        return entry.but(rules=rules, totals=entry.totals or self.entry.totals)

    def _typed(self, text: str) -> PositionEntry:
        entry = self.entry
        try:
            typed = _cards_in(text, entry.stage)
        except ValueError:
            if ":" not in text:
                raise
            known = {"seat": entry.seat, "rules": entry.rules, "totals": entry.totals}
            return PositionEntry.typed(text, known)
        for card in typed:
            entry = entry.add(card)
        return entry

    def _state(self) -> dict[str, Any]:
        entry, view = self.entry, self.entry.view
        names = SEAT_NAMES.but(entry.seat, "You")
        return {
            "seat": entry.seat,
            "passing": entry.passing,
            "settings": {"totals": entry.totals, "rules": asdict(entry.rules)},
            "names": names,
            "touched": self._touched,
            "kept": entry.kept if entry.cards else None,
            "prompt": entry.prompt,
            "leaders": [entry.seat.after(steps) for steps in (1, 2, 3)] if entry.stage == "leader" else [],
            "open": [card.code for card in entry.open_cards],
            "chosen": [card.code for card in entry.chosen],
            "scene": view and scene_data(scenes(view, names)[-1]),
            "advice": self._advice,
            "can_ask": bool(view and (view.legal_cards or view.phase == "pass")),
            "text": view and records.position_text(view),
            "can_watch": bool(view and view.played),
        }

    def fallback(self) -> str:
        return f"<p>{escape(repr(self)[1:-1])}. Run this cell to click cards in from a pack.</p>"

    def __repr__(self) -> str:
        return f"<PositionPicker: {self.entry.view or counted(len(self.entry.cards), 'card') + ' entered'}>"
