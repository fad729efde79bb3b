"""`kind: goal`. Play on against the bots, until a goal is won or lost."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from hearts_edu.course.fields import Form, between
from hearts_edu.course.goals import YOU, Goal, read_goal
from hearts_edu.course.kinds.base import Asking, Exercise
from hearts_edu.course.positions import after, cards_in, codes, trick_lines
from hearts_edu.players import Player, bot
from hearts_edu.rules import Cards, Deal, View, cards
from hearts_edu.rules.words import listed
from hearts_edu.table import Button

_TRIES = 400


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class PlayToGoal(Exercise):
    kind = "goal"
    fields = ("goal", "tricks", "solution")

    goal: Goal
    solution: Cards  # South's cards in order, starting with the pass if that is still to come
    wrong: str = ""

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        if not deal.hands[YOU]:
            raise form.whole.fault("South has no cards left to play.")
        with form["goal"].blamed():
            phrases = ", ".join(item.text for item in form["goal"].items())
            goal = read_goal(phrases, form.get("tricks", between(1, 13), 13))
            for test in goal.tests:
                test(deal, deal, False)
        solution = cards_in(form["solution"]) if "solution" in form else Cards()
        return {"goal": goal, "solution": solution, "wrong": form.get("wrong", str, "")}

    def faults(self) -> Iterator[str]:
        try:
            lost = follow(self, self.solution)[1]
        except ValueError as error:
            lost = str(error)
        if lost:
            fault = f"the solution doesn't reach the goal. {lost}" if self.solution else "it has no solution."
            if line := solve(self):
                yield f"{fault} This line reaches it: 'solution: {codes(line)}'."
            else:
                yield f"{fault} No line that was tried reaches it."
        elif self.goal.can_fail and not any(lost for _, lost in attempts(self, 60, sensible=False)):
            yield "random cards reached the goal 60 times out of 60, so there is nothing to find."

    def findings(self) -> Iterator[str]:
        lucky = sum(not lost for _, lost in attempts(self, 100, sensible=False))
        yield f"Random cards reach the goal {lucky} times in 100."
        if line := self.solution or solve(self):
            end, lost = follow(self, line)
            yield from trick_lines(end)[len(self.deal.tricks) : len(end.tricks)]
            yield f"{lost or 'The goal is reached.'}\n    solution: {codes(line)}"
        else:
            yield "No line that was tried reaches it."


def _play(exercise: PlayToGoal, choose: Callable[[View], Cards]) -> tuple[Cards, Deal, str]:
    """South's cards, where they lead, and why the goal is lost there, or "" if it is won."""
    deal, line = exercise.deal, Cards()
    while (outcome := exercise.goal.outcome(exercise.deal, deal)) is None:
        if YOU not in deal.yet_to_pass and (deal.phase != "play" or deal.turn is not YOU):
            deal = exercise.stepped(deal)
        elif choice := choose(deal.view(YOU)):
            deal, line = after(deal, choice), Cards((*line, *choice))
        else:
            return line, deal, f"It runs out of cards at {deal._stage()}."
    return line, deal, outcome


def follow(exercise: PlayToGoal, line: Cards) -> tuple[Deal, str]:
    left = iter(line)
    return _play(exercise, lambda view: Cards(islice(left, 3 if view.phase == "pass" else 1)))[1:]


def attempts(exercise: PlayToGoal, count: int, sensible: bool) -> Iterator[tuple[Cards, str]]:
    """Lines and their outcomes: random ones, or the bots' own with more and more random cards among them."""
    chance = random.Random(0)
    guides = [exercise.players[YOU], *map(bot, ("steady", "shooter", "lowman", "beginner"))]

    def choose(guide: Player, whim: float, view: View) -> Cards:
        passing = view.phase == "pass"
        if chance.random() < whim:
            return cards(chance.sample(view.hand, 3) if passing else chance.choice(view.legal_cards))
        return cards(guide.choose_pass(view) if passing else guide.choose_card(view))

    for number in range(count):
        whim = min(number // len(guides) / 20, 0.5) if sensible else 1
        line, _, outcome = _play(exercise, partial(choose, guides[number % len(guides)], whim))
        yield line, outcome


def solve(exercise: PlayToGoal) -> Cards | None:
    """A line that reaches the goal, as like a bot's as can be found."""
    return next((line for line, lost in attempts(exercise, _TRIES, sensible=True) if not lost), None)


class Playing(Asking[PlayToGoal]):
    def _set_up(self) -> None:
        exercise = self.exercise
        self.flow.hidden.discard("last_trick")
        self.flow.stop_when = lambda deal: exercise.goal.outcome(exercise.deal, deal) is not None
        super()._set_up()

    def _choices(self) -> list[Button]:
        again = Button("Start again", self.ask, when=lambda: self.flow.can_undo)
        return [again] if self.exercise.goal.can_fail else []

    def moved(self) -> None:
        self._question()

    def stopped(self) -> None:
        exercise = self.exercise
        if lost := exercise.goal.outcome(exercise.deal, self.flow.deal):
            self._miss(f"**Not this time.** {lost}", exercise.wrong, **self._so_far())
        else:
            self._finish("You did it." if exercise.goal.can_fail else "Done.")

    def _show_answer(self) -> None:
        exercise, flow = self.exercise, self.flow
        line = exercise.solution or solve(exercise)
        if not line:
            raise ValueError(f"{exercise.place}: no way to reach this goal is known.")
        end, _ = follow(exercise, line)
        passing = f"You pass {listed(line[:3])}." * (YOU in exercise.deal.yet_to_pass)
        self._say([f"Watch one way to do it. {passing} Click the table to hurry."], "info")
        flow.load(end.history()[len(exercise.deal.played)], paused=True)
        self._play_to(end)
        self._finish("That is one way.", passing, shown=True)
