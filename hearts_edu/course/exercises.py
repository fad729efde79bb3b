"""The five kinds of exercise, as data. The learner always sits South."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from hearts_edu.course.goals import YOU, Goal
from hearts_edu.course.questions import Prediction
from hearts_edu.players import Player, bot, step
from hearts_edu.rules import SEATS, Card, Cards, Deal, Seat, View

GUIDANCE = ("shown", "asked", "none")  # the first hint is on show; hints on request; hints only after a miss
DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Exercise:
    kind: ClassVar[str]

    name: str
    place: str  # in its file, for messages
    deal: Deal
    ask: str
    why: str
    title: str = ""
    hints: tuple[str, ...] = ()
    guidance: str = "asked"
    # Who plays on in each seat. South's stands in for the learner when an answer is played out.
    bots: Mapping[Seat, str] = field(default_factory=lambda: dict.fromkeys(SEATS, "steady"))
    theme: str = ""
    difficulty: str = ""

    @property
    def view(self) -> View:
        return self.deal.view(YOU)

    @cached_property
    def players(self) -> dict[Seat, Player]:
        return {seat: bot(name) for seat, name in self.bots.items()}

    def stepped(self, deal: Deal) -> Deal:
        """`deal` after the next move by one of this exercise's bots."""
        seat = deal.turn or deal.yet_to_pass[0]
        return step(deal, self.players[seat], seat)

    def __repr__(self) -> str:
        return f"<Exercise {self.name}: {self.kind}>"


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Choose(Exercise):
    """Choose a card. Each choice is a tuple of cards, so that a pass is handled alike."""

    kind: ClassVar[str] = "card"

    answers: tuple[Cards, ...]
    close: tuple[Cards, ...] = ()  # worse than the answers, but not by enough to be called wrong
    wrong: Mapping[str, str] = field(default_factory=dict)  # by card code, or "keep" and a code, or "other"
    measure: str = "points"
    others: str = "selfish"

    def remark(self, choice: Cards) -> str:
        """What the author has to say about a wrong choice."""
        keys = {card.code if card in choice else f"keep {card.code}" for card in self.view.hand}
        return next((text for key, text in self.wrong.items() if key in keys), self.wrong.get("other", ""))


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Pass(Choose):
    kind: ClassVar[str] = "pass"


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class PlayToGoal(Exercise):
    kind: ClassVar[str] = "goal"

    goal: Goal
    solution: Cards  # South's cards in order, starting with the pass if that is still to come
    wrong: str = ""


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Quiz(Exercise):
    """Answered with a button."""

    options: tuple[str, ...]
    answer: str
    wrong: Mapping[str, str] = field(default_factory=dict)  # by option, or "other"
    sure: bool = True  # whether the answer is certain from South's view, or only likely

    def remark(self, option: str) -> str:
        return self.wrong.get(option) or self.wrong.get("other", "")


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Predict(Quiz):
    kind: ClassVar[str] = "predict"

    question: Prediction
    then: Cards = Cards()  # noqa: RUF009  # South's next cards

    def played_out(self, start: Deal) -> tuple[Deal, str]:
        """The deal once the question is settled, and the answer that it gives."""
        deal, mine = start, list(self.then)
        while mine or not self.question.is_settled(start, deal):
            if deal.is_over:
                raise ValueError("the deal ends before the question is settled.")
            deal = deal.play(mine.pop(0)) if mine and deal.turn is YOU else self.stepped(deal)
        return deal, str(self.question.answer(start, deal))


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class WhoHolds(Quiz):
    kind: ClassVar[str] = "holder"

    card: Card


def after(deal: Deal, choice: Cards) -> Deal:
    """The deal once South has passed or played `choice`."""
    return deal.pass_cards(YOU, choice) if deal.phase == "pass" else deal.play(choice[0])
