"""What each click in the browser does to a flow."""

from __future__ import annotations

import secrets
from typing import Any

from hearts_edu.records import Record, share_code, to_bytes
from hearts_edu.rules import SEATS, Deal, IllegalMove
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.options import rules_from_form
from hearts_edu.table.flow import Flow
from hearts_edu.table.saved_play import SavedPlay, find_saved
from hearts_edu.table.stage import Button, Panel
from hearts_edu.ui.all_hands import all_hands

# Clicks that make sense only on the position where they were made.
_MOVES = ("play", "pass", "moon", "uncover", "undo", "next_deal", "again", "press", "hands")
# The part of the table that an action belongs to, where their names differ.
_NEEDS = {"code": "share", "open": "share", "download": "share", "chart": "sheet"}


def usual_key(flow: Flow) -> str:
    """Tables that start alike offer each other's saved play."""
    progress, seating = flow.progress, flow.seating
    origin = repr(progress.before) if flow.is_shuffled else progress.at(progress.start).saved({})
    company = [(seating.names[seat], seating.kind(seat)) for seat in seating.names]
    return f"{derive_seed(origin, flow.deal.rules, company, flow.guided):x}"


class Controls:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._sitting = secrets.token_hex(6)  # the browser keeps one save for each
        # By these two, the browser tells this table's play from another tab's in the same sitting.
        self._writer = secrets.token_hex(6)
        self._resumed: str | None = None
        self._opponents: str | None = None  # chosen in the new-game form
        self._first_bots = flow.seating.bots
        self._key = flow.save_as or usual_key(flow)

    def act(self, action: str, data: dict[str, Any]) -> str | None:
        """Do what a click asks, unless it was made on a position that has since gone."""
        flow = self.flow
        stale = action in _MOVES and data.get("step") != flow.step
        if stale or _NEEDS.get(action, action) in flow.hidden:
            return None
        match action:
            case "shown":
                flow.advance()
            case "play" | "pass":
                self._move(action, data["cards"])
            case "moon":
                flow.choose_moon(data["choice"])
            case "uncover" | "undo" | "next_deal" | "again":
                getattr(flow, action)()
            case "finish":
                if flow.can_finish:
                    flow.finish()
            case "hands":
                self._show_hands()
            case "press":
                if any(button.label == data["label"] and button.when() for button in flow.buttons):
                    flow.press(data["label"], str(data.get("typed", "")))
            case "new_game":
                rules = rules_from_form(data["rules"])
                self._sit_down(SavedPlay.begin(None, rules, secrets.randbits(48)), data.get("opponents"))
            case "open":
                self._open(data["code"])
            case "resume":
                self._resume(data["saved"], data["id"])
            case "code":
                return share_code(flow.deal)
            case "download":
                self._download()
            case "replay":
                self._replay(flow.finished[data["deal"]], data["deal"] + 1)
            case "chart":
                self._chart()
            case _:
                raise ValueError(f"The table has no action called {action!r}.")
        return None

    def save(self) -> dict[str, Any] | None:
        """What the browser should keep."""
        flow = self.flow
        if flow.resume == "off":
            return None
        save: dict[str, Any] = {"key": self._key, "id": self._sitting, "auto": flow.resume == "auto"}
        save |= {"writer": self._writer, "resumed": self._resumed, "former": flow.saved_before_as}
        if flow.touched or flow.memo:
            extras = {"opponents": self._opponents, "memo": flow.memo, "settings": flow.settings}
            save["saved"] = flow.progress.saved(extras)
            # The browser keeps fewer finished games, but a table that resumes by itself needs its results.
            save["done"] = flow.progress.is_over and flow.resume != "auto"
        return save

    def _move(self, action: str, cards: list[str]) -> None:
        flow = self.flow
        if flow.awaits != action:
            return
        try:
            if action == "play":
                flow.play(cards[0])
            else:
                flow.pass_cards(cards)
        except IllegalMove as error:
            # The table has already explained a refusal. Any other is a listener's fault.
            if error is not flow.refused:
                raise

    def _show_hands(self) -> None:
        flow = self.flow
        if not flow.deal.is_over:
            raise ValueError("The hands are shown only when the deal is over.")
        markup = all_hands(flow.deal, flow.seating.names, len(flow.seating.people) < len(SEATS))
        close = Button("Hide the hands", lambda: flow.clear("hands"))
        flow.show(Panel(title="All four hands", html=markup, buttons=[close], above=True), "hands")

    def _sit_down(self, progress: SavedPlay, opponents: str | None, sitting: str | None = None) -> None:
        flow = self.flow
        if opponents:
            flow.seating.seat_bots(opponents, progress.seed)
            self._opponents = opponents
        else:
            flow.seating.seed = progress.seed
        self._sitting, flow.touched = sitting or secrets.token_hex(6), sitting is not None
        flow.take_up(progress)

    def _open(self, pasted: str) -> None:
        # A one-line box joins an email's lines, which leaves their quoting marks inside the code.
        pasted = pasted.replace(">", " ")
        if saved := find_saved(pasted):
            self._resume(saved, secrets.token_hex(6))
        else:
            self._sit_down(SavedPlay.begin(pasted, None, self.flow.progress.seed), None)

    def _resume(self, saved: str, sitting: str) -> None:
        progress, extras = SavedPlay.restored(saved)
        flow = self.flow
        flow.memo.update(extras["memo"])
        flow.settings.update(extras.get("settings", {}))
        if self._opponents and not extras["opponents"]:
            flow.seating.seat_bots(self._first_bots, progress.seed)
            self._opponents = None
        self._writer, self._resumed = secrets.token_hex(6), saved
        self._sit_down(progress, extras["opponents"], sitting)
        flow.emit("resume")

    def _download(self) -> None:
        # Only finished deals: the file would give away the hands of the one being played.
        if not self.flow.finished:
            raise ValueError("No deal is finished yet. A share code holds the one that you are playing.")
        record = Record(deals=self.flow.finished, names=self.flow.seating.names)
        self.flow.download("game.hearts", to_bytes(record, ".hearts"))

    def _replay(self, deal: Deal, number: int) -> None:
        from hearts_edu.ui.figures import page, replay

        title = f"Replay of deal {number}"
        self.flow.open_page(title, page(title, replay(deal, names=self.flow.seating.names)))

    def _chart(self) -> None:
        from hearts_edu.ui.figures import game_chart, page

        flow, title = self.flow, "The game, deal by deal"
        flow.open_page(title, page(title, game_chart(flow.game or flow.finished, flow.seating.names)))
