"""Show me: the same four hands played after the learner's choice, and then after the coach's."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from hearts_edu.rules import SEATS, Card, Seat, View, cards
from hearts_edu.rules.words import listed
from hearts_edu.table.flow import Flow
from hearts_edu.table.stage import BARE, Button, Panel
from hearts_edu.ui.coach.waking import SLOT

if TYPE_CHECKING:
    from hearts_edu.coach.demonstration import Demonstration, LineOfPlay

_WATCHED = 2  # tricks that are played card by card, before skipping to the one that matters


class ShowMe:
    """Runs on a flow of its own, with guessed hands, so the real game gives nothing away."""

    def __init__(
        self, shown: Demonstration, view: View, names: Mapping[Seat, str], leave: Callable[[], object]
    ) -> None:
        self.shown, self._played = shown, len(view.played)
        self._leave = Button("Back to the game", leave)
        deal = shown.worse.deal
        start = deal.restart() if view.phase == "pass" else deal.history()[self._played]
        self.flow = Flow(start, seat=view.seat, names=names, hide=BARE, paused=True, resume="off")
        self.flow.seating.labels = dict.fromkeys(SEATS, "")
        self.flow.reveal()
        text = (
            "Here is one way in which the hidden cards could lie. **These are not the real hands.** "
            f"The coach's choice does better in {shown.share:.0%} of such guesses, and worse in "
            f"{shown.against:.0%}."
        )
        self._show(text, "info", self._button(shown.worse, True))

    def _button(self, line: LineOfPlay, primary: bool = False) -> Button:
        verb = "Play" if isinstance(line.choice, Card) else "Pass"
        return Button(f"{verb} the {listed(cards(line.choice))}", partial(self._play, line), primary=primary)

    def _show(self, text: str, tone: str, *buttons: Button) -> None:
        panel = Panel(text, title="Show me", tone=tone, buttons=[*buttons, self._leave], above=True)
        self.flow.show(panel, SLOT)

    def _play(self, line: LineOfPlay) -> None:
        flow, shown, positions = self.flow, self.shown, line.deal.history()
        now, trick = self._played // 4 + 1, shown.trick
        legs = [(self._played, 4 * trick)]
        if trick - now > _WATCHED:
            legs = [(self._played, 4 * now), (4 * trick - 4, 4 * trick)]
        for first, last in legs:
            flow.load(positions[first], paused=True)
            flow.reveal()
            if first > self._played:
                flow.show(Panel(f"Skipping ahead to trick {trick}…", title="Show me", above=True), SLOT)
            flow.script(line.deal.played[first:last])
        is_worse = line is shown.worse
        lines = [shown.worse] if is_worse else [shown.worse, shown.better]
        text = "\n\n".join(f"**With the {listed(cards(each.choice))}.** {each.words}" for each in lines)
        buttons = self._button(shown.better, is_worse), self._button(shown.worse)
        self._show(text, "bad" if is_worse else "good", *buttons)
