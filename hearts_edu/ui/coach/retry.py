"""Retry your mistakes: each position again, until the player finds a choice about as good as the best."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from hearts_edu.coach import Decision, Review, grade, summary
from hearts_edu.coach.facts import the
from hearts_edu.rules import SEATS, Seat, cards
from hearts_edu.table.flow import Flow, Move
from hearts_edu.table.stage import BARE, Button, Panel
from hearts_edu.ui.coach.pictures import numbers
from hearts_edu.ui.coach.waking import SLOT


class Retry:
    """Runs on a flow of its own, so the game that is being reviewed stays as it is.

    `bots` names the bots that played, by seat. A review doesn't know them.
    """

    def __init__(
        self,
        review: Review,
        leave: Callable[[], object] | None = None,
        bots: Mapping[Seat, str] | None = None,
    ) -> None:
        if not review.mistakes:
            raise ValueError("The coach found no mistakes in this review, so there is nothing to retry.")
        self.review, self._todo = review, review.mistakes
        self._at, self._tries, self._answered = 0, 0, False
        self.solved = 0  # at the first try
        part, first = self._todo[0]
        self.flow = Flow(part.position(first), seat=review.seat, names=review.names, hide=BARE, resume="off")
        self.flow.seating.labels = {seat: (bots or {}).get(seat, "") for seat in SEATS}
        self._leave = [Button("Back to the game", leave)] if leave else []
        self.flow.intercept(self._judge)
        self._ask()

    @property
    def _mistake(self) -> Decision:
        return self._todo[self._at][1]

    def _show(self, text: str, tone: str, *buttons: Button, details: str = "") -> None:
        title = f"Retry {self._at + 1} of {len(self._todo)}"
        panel = Panel(
            text, title=title, tone=tone, buttons=[*buttons, *self._leave], details=details, above=True
        )
        self.flow.show(panel, SLOT)

    def _helps(self) -> tuple[Button, Button]:
        return Button("Give me a clue", self._clue), Button("Show the answer", self._reveal)

    def _ask(self) -> None:
        part, mistake = self._todo[self._at]
        self._tries, self._answered = 0, False
        self.flow.load(part.position(mistake))
        where = summary.place(mistake, part.number if len(self.review.deals) > 1 else None)
        self._show(f"{where}: {summary.move(mistake)}. Find something better.", "info", *self._helps())

    def _clue(self) -> None:
        self._tries += 1
        self._show("\n\n".join(self._mistake.advice.hints[:2]), "info", self._helps()[1])

    def _judge(self, move: Move) -> bool:
        if self._answered:
            return True
        review = self.review
        tried = grade(
            move.view,
            move.cards,
            review.seed,
            samples=review.samples,
            others=review.others,
            names=review.names,
        )
        if tried.is_fine:
            if not self._tries:
                self.solved += 1
            is_best = tried.played in self._mistake.advice.weighing.runs.get(self._mistake.best, ())
            praise = (
                "**Yes.**" if is_best else f"**Yes,** that is about as good as {the(self._mistake.best)}."
            )
            self._answer(f"{praise} {self._mistake.reason}", tried)
        else:
            self._tries += 1
            again = tried.played == self._mistake.played
            self.flow.marks = dict.fromkeys(move.cards, ("bad", ""))
            words = "That is what you chose before" if again else f"There is better than {the(move.cards)}"
            self._show(f"{words}. Try again.", "bad", *self._helps())
        return True

    def _reveal(self) -> None:
        self._answer(self._mistake.reason, None)

    def _answer(self, text: str, found: Decision | None) -> None:
        mistake, self._answered = self._mistake, True
        self.flow.marks = dict.fromkeys(cards(found.played if found else mistake.best), ("good", ""))
        self.flow.paused = True
        if self._at + 1 < len(self._todo):
            onward = Button("Next mistake", self._next, primary=True)
        else:
            onward = Button("Start again", self._restart)
            score = f" You put right {self.solved} of {len(self._todo)} at the first try."
            text += f"\n\nThat was the last one.{score if self.solved else ''}"
        self._show(text, "good" if found else "info", onward, details=numbers(mistake.advice, mistake.played))

    def _next(self) -> None:
        self._at += 1
        self._ask()

    def _restart(self) -> None:
        self._at = self.solved = 0
        self._ask()
