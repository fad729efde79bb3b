"""`kind: predict`. Say what will happen, and then watch the bots play on until it has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hearts_edu.course.fields import Form
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds.quiz import Quiz, Quizzing, as_option, read_quiz
from hearts_edu.course.layouts import layouts
from hearts_edu.course.positions import cards_in
from hearts_edu.course.questions import Prediction, read_question
from hearts_edu.rules import Cards, Deal

_LAYOUTS = 100


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Predict(Quiz):
    kind = "predict"
    fields = ("predict", "options", "answer", "then", "sure")

    question: Prediction
    then: Cards = Cards()  # noqa: RUF009  # South's next cards

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        question = form["predict"].read(read_question)
        options = question.options
        if "options" in form or not options:
            options = tuple(dict.fromkeys(map(as_option, form["options"].parts())))
            if len(options) < 2:
                raise form["options"].fault("give two or more, with commas between, like 1, 13, 14.")
        if deal.phase == "pass":
            raise form.whole.fault("the pass must be over. Give all four 'passes:', or leave 'pass:' out.")
        then = cards_in(form["then"]) if "then" in form else Cards()
        return {"question": question, "then": then, **read_quiz(form, options)}

    def played_out(self, start: Deal) -> tuple[Deal, str]:
        """The deal once the question is settled, and the answer that it gives."""
        deal, mine = start, list(self.then)
        while mine or not self.question.is_settled(start, deal):
            if deal.is_over:
                raise ValueError("the deal ends before the question is settled.")
            deal = deal.play(mine.pop(0)) if mine and deal.turn is YOU else self.stepped(deal)
        return deal, str(self.question.answer(start, deal))

    def _outcomes(self) -> Counter[str]:
        """The answers on other hands that look the same to South."""

        def outcome(deal: Deal) -> str:
            try:
                return self.played_out(deal)[1]
            except ValueError:
                return "South's next cards can't be played"

        return Counter(map(outcome, layouts(self.deal, _LAYOUTS)))

    def faults(self) -> Iterator[str]:
        if (real := self.played_out(self.deal)[1]) != self.answer:
            yield f"the answer is given as {self.answer}, but played out it is {real}."
        else:
            yield from self._knowable(self._outcomes()[real] / _LAYOUTS)

    def findings(self) -> Iterator[str]:
        yield f"Played out: {self.played_out(self.deal)[1]}"
        yield f"Over {_LAYOUTS} ways that the hidden cards could lie: {dict(self._outcomes().most_common())}"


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
