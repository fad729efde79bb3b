"""How each kind of exercise is answered at the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from hearts_edu.course.asking import Asking
from hearts_edu.course.costs import Cost, cost_of
from hearts_edu.course.exercises import Choose, Exercise, PlayToGoal, Predict, Quiz, WhoHolds, after
from hearts_edu.course.goals import YOU
from hearts_edu.course.pictures import story
from hearts_edu.course.questions import YES_NO
from hearts_edu.course.solving import follow, solve
from hearts_edu.rules import Cards, Seat, sort_hand
from hearts_edu.rules.words import listed
from hearts_edu.ui.coach import numbers
from hearts_edu.ui.coach.waking import SLOT as COACH
from hearts_edu.ui.coach.waking import wake
from hearts_edu.ui.table import Button, Flow, Move, Panel

Q = TypeVar("Q", bound=Quiz)
_WATCHED = 2  # tricks that are played card by card, before skipping to the costly one
_REDEALT = "You would have been lucky this time, so the hidden cards were reshuffled to show the risk."


class Choosing(Asking[Choose]):
    def judge(self, move: Move) -> bool:
        exercise, choice = self.exercise, sort_hand(move.cards)
        self.flow.marks = {}
        if choice in exercise.answers:
            self._right(choice, "Yes.")
        elif choice in exercise.close:
            self._near(choice)
        else:
            self._wrong(choice)
        return True

    def _show_answer(self) -> None:
        best = self.exercise.answers[0]
        self._right(best, f"{'Pass' if best[1:] else 'Play'} {listed(best)}.", shown=True)

    def _right(self, choice: Cards, opening: str, shown: bool = False) -> None:
        exercise, flow = self.exercise, self.flow
        rest = [answer for answer in exercise.answers if answer != choice]
        flow.pause()
        if choice[1:]:
            # The hand stays as it is, since the explanation speaks of its cards.
            flow.marks = dict.fromkeys(choice, ("good", "pass"))
            also = f"Passing {listed(rest[0])} is about as good." if rest else ""
            self._finish(opening, also, shown=shown)
            return
        also = f"{listed(rest)} {'are' if rest[1:] else 'is'} about as good." if rest else ""
        deal = after(exercise.deal, choice)
        self._play_to(deal)
        self._finish(opening, also, shown=shown, more=[Button("Show the numbers", self._numbers)])
        while deal.trick.cards:
            deal = exercise.stepped(deal)
        self._play_to(deal)

    def _numbers(self) -> None:
        wake(self.flow)
        from hearts_edu.coach import advise

        exercise = self.exercise
        advice = advise(exercise.view, measure=exercise.measure, others=exercise.others)
        self.flow.show(Panel(advice.basis, title="The coach's numbers", html=numbers(advice)), COACH)

    def _near(self, choice: Cards) -> None:
        self._misses += 1
        words = f"**Close.** {'Passing ' * len(choice[2:])}{listed(choice)} is sound, and there is better."
        if choice[1:]:
            nearest = max(self.exercise.answers, key=lambda answer: len(set(answer) & set(choice)))
            words += f" Think again about {listed(card for card in choice if card not in nearest)}."
        self._question(words, self._lose_first_try(), tone="warn")

    def _wrong(self, choice: Cards) -> None:
        exercise = self.exercise
        opening = f"**Not {'that pass' if choice[1:] else choice}.** {exercise.remark(choice)}"
        cost = cost_of(exercise, choice)
        if cost is None:
            self.flow.pause()
            self.flow.marks = dict.fromkeys(choice, ("bad", ""))
            self._miss(opening, "You would often get away with it, but over many deals it costs you.")
            return
        self._say(
            [f"{'You pass' if choice[1:] else 'You play'} {listed(choice)}. Watch what happens…"], "warn"
        )
        self._play_out(cost)
        shown = self.flow.deal
        self._miss(
            opening, cost.words, _REDEALT * cost.is_redealt, details=story(shown), summary="How it went"
        )

    def _play_out(self, cost: Cost) -> None:
        flow, now, costly = self.flow, cost.start.trick_number, cost.trick
        positions = cost.wrong.history()
        if cost.is_redealt or not now:
            flow.load(positions[len(cost.start.played)], paused=True)
        if costly - now > _WATCHED:
            self._play_to(cost.wrong, 4 * now)
            self._say([f"Skipping ahead to trick {costly}…"], "warn")
            flow.load(positions[4 * costly - 4], paused=True)
        self._play_to(cost.wrong, 4 * costly)


class Playing(Asking[PlayToGoal]):
    def _set_up(self) -> None:
        exercise = self.exercise
        self.flow.hidden.discard("last_trick")
        self.flow.stop_when = lambda deal: exercise.goal.outcome(exercise.deal, deal) is not None
        super()._set_up()

    def _choices(self) -> list[Button]:
        return [
            Button("Start again", self.ask, when=lambda: self.flow.can_undo)
        ] * self.exercise.goal.can_fail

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


class Quizzing(Asking[Q]):
    def _set_up(self) -> None:
        deal = self.exercise.deal
        if not self._leaves_the_trick_out():
            self.flow.load(deal, paused=True)
            return
        self.flow.load(deal.history()[-2], paused=True)
        self._play_to(deal)

    def _leaves_the_trick_out(self) -> bool:
        deal = self.exercise.deal
        return bool(deal.tricks) and not deal.trick.cards

    def _choices(self) -> list[Button]:
        return [
            Button(option, partial(self._answer, option), primary=True) for option in self.exercise.options
        ]

    def _answer(self, option: str) -> None:
        if option == self.exercise.answer:
            self._unveil()
            # "Yes." would read as the answer to a question whose answer is no.
            self._finish(f"Right, the answer is {option.lower()}." if option in YES_NO else "Right.")
        else:
            self._refute(option)

    def _show_answer(self) -> None:
        self._unveil()
        self._finish(f"The answer: {self.exercise.answer}.", shown=True)

    def _unveil(self) -> None:
        raise NotImplementedError

    def _refute(self, option: str) -> None:
        raise NotImplementedError


class Predicting(Quizzing[Predict]):
    def _set_up(self) -> None:
        self.flow.hidden |= set(self.exercise.question.hides)
        super()._set_up()

    def _leaves_the_trick_out(self) -> bool:
        exercise = self.exercise
        is_about_it = "taker" in exercise.question.hides or not exercise.deal.is_over
        return super()._leaves_the_trick_out() and is_about_it and not exercise.then

    def _unveil(self) -> None:
        exercise, flow = self.exercise, self.flow
        end, _ = exercise.played_out(exercise.deal)
        flow.hidden -= set(exercise.question.hides)
        if end is not exercise.deal:
            self._say(["Watch what happens…"], "info")
            self._play_to(end)

    def _refute(self, option: str) -> None:
        self._unveil()
        self._miss(f"**Not quite.** You said: {option}.", self.exercise.remark(option))


class Locating(Quizzing[WhoHolds]):
    def _so_far(self) -> dict[str, Any]:
        return {"html": story(self.flow.deal)}

    def _unveil(self) -> None:
        self.flow.reveal([Seat(self.exercise.answer)])
        self.flow.mark(self.exercise.card, "good")

    def _refute(self, option: str) -> None:
        exercise, seat = self.exercise, Seat(option)
        self.flow.reveal([seat])
        self.flow.mark(seat, "bad")
        opening = f"**Not {option},** whose hand is now face up, with no {exercise.card} in it."
        self._miss(opening, exercise.remark(option) or self._clue(seat), **self._so_far())

    def _clue(self, seat: Seat) -> str:
        view, card = self.exercise.view, self.exercise.card
        if card.suit in view.voids[seat]:
            return f"{seat.full_name} has already failed to follow {card.suit.plural}, and so has none."
        return "Look at what you passed." if card in view.passed else ""


_KINDS: dict[str, type[Asking[Any]]] = {
    "card": Choosing,
    "pass": Choosing,
    "goal": Playing,
    "predict": Predicting,
    "holder": Locating,
}


class ExerciseTable:
    """A table that exercises are put on, one after another."""

    def __init__(self, first: Exercise) -> None:
        self.flow = Flow(first.deal, paused=True, resume="off")
        self.asking: Asking[Any]
        self.flow.intercept(lambda move: self.asking.judge(move))
        self.flow.on("turn", lambda _: self.asking.moved())
        self.flow.on("stop", lambda _: self.asking.stopped())

    def put(
        self, exercise: Exercise, title: str, report: Callable[[int], str], onward: Sequence[Button] = ()
    ) -> None:
        self.asking = _KINDS[exercise.kind](self.flow, exercise, title, report, onward)
        self.asking.ask()
