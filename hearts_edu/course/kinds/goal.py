"""`kind: goal`. Play on until a goal is won or lost: against the bots, or against the solver."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from typing import Any

from hearts_edu.course.defence import Defence
from hearts_edu.course.fields import Field, Form, between, one_of
from hearts_edu.course.goals import YOU, Goal, read_goal
from hearts_edu.course.kinds.base import Asking, Exercise, read_remarks
from hearts_edu.course.positions import after, cards_in, codes, trick_lines
from hearts_edu.engine.endings import MOST_TRICKS
from hearts_edu.players import Player, bot
from hearts_edu.records.text import read_cards
from hearts_edu.rules import Card, Cards, Deal, IllegalMove, cards
from hearts_edu.rules.words import listed
from hearts_edu.table import Button

_TRIES, _TRIES_AFTER_TEMPTING = 400, 30
_SHIFTED = "some hidden cards were moved. They still fit all that you had seen."


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class PlayToGoal(Exercise):
    kind = "goal"
    fields = ("goal", "tricks", "solution", "tempting", "known", "defence")

    goal: Goal
    solution: Cards  # South's cards in order, starting with the pass if that is still to come
    tempting: tuple[Cards, ...] = ()  # ways to start, written like the solution, which must fail
    known: Cards = Cards()  # noqa: RUF009
    wrong: str = ""
    # Said in place of `wrong`, by South's cards up to the one that gives the goal up.
    slips: Mapping[Cards, str] = field(default_factory=dict)
    best_defence: bool = False  # the solver defends from the start, and not only after a slip

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        if not deal.hands[YOU]:
            raise form.whole.fault("South has no cards left to play.")
        with form["goal"].blamed():
            phrases = ", ".join(item.text for item in form["goal"].items())
            goal = read_goal(phrases, form.get("tricks", between(1, 13), 13))
            for test in goal.tests:
                test(deal, deal, False)
        is_best = form.get("defence", one_of("bots", "best"), "bots") == "best"
        if is_best and (deal.phase == "pass" or not Defence(deal, goal, Cards()).is_short):
            raise form["defence"].fault(
                f"the solver defends at most {MOST_TRICKS} tricks, after the pass. "
                "Start later in the deal, or give a smaller 'tricks:'."
            )
        remarks = read_remarks(form, partial(_lines_in, deal=deal))
        return {
            "best_defence": is_best,
            "goal": goal,
            "solution": cards_in(form["solution"]) if "solution" in form else Cards(),
            "tempting": tuple(map(cards_in, form.items("tempting"))),
            "known": _read_known(form["known"], deal) if "known" in form else Cards(),
            "wrong": remarks.pop("other", ""),
            "slips": {cards(line): remark for line, remark in remarks.items()},
        }

    @cached_property
    def defence(self) -> Defence:
        return Defence(self.deal, self.goal, self.known)

    def stepped(self, deal: Deal) -> Deal:
        usual = super().stepped(deal)
        if deal.phase != "play" or deal.turn is YOU:
            return usual
        if self.best_defence:
            return self.defence.best_reply(deal, usual)
        # The author's own line is left to the bots, so that it works even if the checker calls it lucky.
        return usual if self._is_on_solution(deal) else self.defence.reply(deal, usual)

    def remark(self, deal: Deal) -> str:
        """Why the play in `deal` has lost the goal."""
        return self.slips.get(self._line_to_slip(deal), self.wrong)

    def _played_by_south(self, deal: Deal) -> list[Card]:
        return [card for seat, card in deal.plays[len(self.deal.played) :] if seat is YOU]

    def _line_to_slip(self, deal: Deal) -> Cards:
        slip, mine = self.defence.slip(deal), self._played_by_south(deal)
        return Cards(mine[: mine.index(slip.card) + 1] if slip else ())

    def _is_on_solution(self, deal: Deal) -> bool:
        passed = deal.passes[YOU] if YOU in self.deal.yet_to_pass else Cards()
        mine = self._played_by_south(deal)
        pass_part, play_part = self.solution[: len(passed)], self.solution[len(passed) :]
        return set(passed) == set(pass_part) and mine == list(play_part[: len(mine)])

    def faults(self) -> Iterator[str]:
        if self.best_defence and not self.defence.is_forced:
            yield "'defence: best' needs a goal that is proved from the start, and this one isn't."
            return
        try:
            end, lost = follow(self, self.solution)
        except ValueError as error:
            end, lost = self.deal, str(error)
        if lost:
            fault = f"the solution doesn't reach the goal. {lost}" if self.solution else "it has no solution."
            if line := solve(self):
                yield f"{fault} This line reaches it: 'solution: {codes(line)}'."
            else:
                yield f"{fault} No line that was tried reaches it."
        elif slip := self.defence.slip(end):
            sure = listed(self.defence.forcing_cards(end.history()[len(slip.ending.view.played)]), "or")
            yield f"the solution needs luck. Its {slip.place} can fail, where {sure or 'another card'} can't."
        elif self.goal.can_fail and not any(lost for _, lost in attempts(self, 60, sensible=False)):
            yield "random cards reached the goal 60 times out of 60, so there is nothing to find."
        for start in self.tempting:
            yield from self._tempting_faults(start)
        for line in self.slips:
            yield from self._remark_faults(line)

    def _remark_faults(self, line: Cards) -> Iterator[str]:
        unsaid = f"the remark on '{codes(line)}' would never be shown."
        try:
            slipped = self._line_to_slip(follow(self, line)[0])
        except IllegalMove as error:
            yield f"{unsaid} {error}"
            return
        if not slipped:
            yield f"{unsaid} That line doesn't give up a goal that is proved."
        elif slipped != line:
            yield f"{unsaid} The goal is given up sooner, by '{codes(slipped)}'."

    def _tempting_faults(self, start: Cards) -> Iterator[str]:
        named = f"the tempting line '{codes(start)}'"
        try:
            end, _ = follow(self, start)
        except IllegalMove as error:
            yield f"{named} can't be played. {error}"
            return
        if self.defence.slip(end) and not self._is_on_solution(end):
            return
        tries = attempts(self, _TRIES_AFTER_TEMPTING, sensible=True, start=start)
        if line := next((line for line, lost in tries if not lost), None):
            yield f"{named} can still reach the goal: '{codes(line)}'. Change the hidden hands, or the line."

    def findings(self) -> Iterator[str]:
        if forcing := self.defence.forcing_cards(_play(self, lambda _: Cards())[1]):
            yield f"The goal is forced by {listed(forcing, 'or')}. The hidden cards shift to beat any slip."
        elif self.goal.can_fail:
            yield "The goal isn't proved from the start, so list the wrong ways to begin in 'tempting:'."
        lucky = sum(not lost for _, lost in attempts(self, 100, sensible=False))
        yield f"Random cards reach the goal {lucky} times in 100."
        if line := self.solution or solve(self):
            end, lost = follow(self, line)
            yield from trick_lines(end)[len(self.deal.tricks) : len(end.tricks)]
            yield f"{lost or 'The goal is reached.'}\n    solution: {codes(line)}"
        else:
            yield "No line that was tried reaches it."


def _lines_in(text: str, deal: Deal) -> list[str]:
    if deal.phase == "pass":
        raise ValueError("a remark on a line needs a position after the pass. Give 'wrong:' as one text.")
    lines = [read_cards(part) for part in text.split(",") if part.strip()]
    if strangers := {card: None for line in lines for card in line if card not in deal.hands[YOU]}:
        raise ValueError(f"South doesn't hold {listed(strangers)}.")
    return [codes(line) for line in lines]


def _read_known(given: Field, deal: Deal) -> Cards:
    if deal.phase == "pass":
        raise given.fault("cards change hands in the pass, so give all four 'passes:' first.")
    known = cards_in(given)
    for card in known:
        if card not in deal.view(YOU).unseen:
            raise given.fault(
                f"{card} isn't hidden: {'South holds it' if deal.holder_of(card) else 'it has been played'}."
            )
    return known


def _play(exercise: PlayToGoal, choose: Callable[[Deal], Cards]) -> tuple[Cards, Deal, str]:
    """South's cards, where they lead, and why the goal is lost there, or "" if it is won."""
    deal, line = exercise.deal, Cards()
    while (outcome := exercise.goal.outcome(exercise.deal, deal)) is None:
        if YOU not in deal.yet_to_pass and (deal.phase != "play" or deal.turn is not YOU):
            deal = exercise.stepped(deal)
        elif choice := choose(deal):
            deal, line = after(deal, choice), Cards((*line, *choice))
        else:
            return line, deal, f"It runs out of cards at {deal._stage()}."
    return line, deal, outcome


def _following(line: Cards) -> Callable[[Deal], Cards]:
    left = iter(line)
    return lambda deal: Cards(islice(left, 3 if deal.phase == "pass" else 1))


def follow(exercise: PlayToGoal, line: Cards) -> tuple[Deal, str]:
    return _play(exercise, _following(line))[1:]


def attempts(
    exercise: PlayToGoal,
    count: int,
    sensible: bool,
    start: Cards = Cards(),  # noqa: B008
) -> Iterator[tuple[Cards, str]]:
    """Lines from `start` on, and their outcomes.

    They are random, or else the bots' own with more and more random cards among them. A sensible line
    keeps to the cards that force the goal, where there are any.
    """
    chance = random.Random(0)
    guides = [exercise.players[YOU], *map(bot, ("steady", "shooter", "lowman", "beginner"))]

    def choose(given: Callable[[Deal], Cards], guide: Player, whim: float, deal: Deal) -> Cards:
        if choice := given(deal):
            return choice
        view, is_random = deal.view(YOU), chance.random() < whim
        if view.phase == "pass":
            return cards(chance.sample(view.hand, 3) if is_random else guide.choose_pass(view))
        card = chance.choice(view.legal_cards) if is_random else guide.choose_card(view)
        forcing = exercise.defence.forcing_cards(deal) if sensible and view.legal_cards[1:] else Cards()
        return cards(forcing[0] if forcing and card not in forcing else card)

    for number in range(count):
        whim = min(number // len(guides) / 20, 0.5) if sensible else 1
        line, _, outcome = _play(
            exercise, partial(choose, _following(start), guides[number % len(guides)], whim)
        )
        yield line, outcome


def solve(exercise: PlayToGoal) -> Cards | None:
    """A line that reaches the goal, as like a bot's as can be found."""
    return next((line for line, lost in attempts(exercise, _TRIES, sensible=True) if not lost), None)


class Playing(Asking[PlayToGoal]):
    def _set_up(self) -> None:
        exercise = self.exercise
        self.flow.hidden.discard("last_trick")
        self.flow.stop_when = lambda deal: exercise.goal.outcome(exercise.deal, deal) is not None
        self.flow.director = exercise.stepped
        if exercise.best_defence:
            self.flow.seating.labels = dict.fromkeys(exercise.view.others, "solver")
        super()._set_up()

    def _choices(self) -> list[Button]:
        again = Button("Start again", self.ask, when=lambda: self.flow.can_undo)
        return [again] if self.exercise.goal.can_fail else []

    def moved(self) -> None:
        self._question()

    def stopped(self) -> None:
        exercise, deal = self.exercise, self.flow.deal
        if lost := exercise.goal.outcome(exercise.deal, deal):
            slip = exercise.defence.slip(deal)
            when = f"Until your {slip.place}, you had a way that couldn't fail." if slip else ""
            note = f"{when} {self._shifts('To show what could go wrong')}".strip()
            self._miss(f"**Not this time.** {lost}", exercise.remark(deal), note, **self._so_far())
        else:
            self._finish("You did it." if exercise.goal.can_fail else "Done.", self._shifts())

    def _shifts(self, purpose: str = "To test the plan") -> str:
        return f"{purpose}, {_SHIFTED}" if self.flow.deal.dealt != self.exercise.deal.dealt else ""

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
        self._finish("That is one way.", passing, self._shifts(), shown=True)
