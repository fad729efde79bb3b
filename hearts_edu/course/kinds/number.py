"""`kind: number`. Type a number or a chance, near enough."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from hearts_edu.course.fields import Form
from hearts_edu.course.kinds.base import read_remarks
from hearts_edu.course.kinds.standalone import Posing, Standalone, read_given
from hearts_edu.course.numbers import (
    HOW_TO_TYPE_A_CHANCE,
    as_number,
    as_percent,
    is_written_as_a_chance,
    read_chance,
    read_number,
)
from hearts_edu.records import Constraint, as_constraint
from hearts_edu.records.errors import quoted
from hearts_edu.rules import Deal
from hearts_edu.table import Button

CHECK = "Check"
_USUAL_LEEWAY = Fraction(5, 100)
_ROUNDING = Fraction(1, 200)  # a chance may be written to the nearest whole percent
_SIDES = {"high": "high", "too high": "high", "low": "low", "too low": "low"}


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class NumberQuestion(Standalone):
    kind = "number"
    fields = ("answer", "within", "chance", "given")

    answer: Fraction
    within: Fraction
    is_chance: bool
    event: Constraint | None = None  # what the answer is the chance of
    wrong: Mapping[str, str] = field(default_factory=dict)  # by a fraction, "high", "low" or "other"

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        is_chance = "chance" in form or form["answer"].read(is_written_as_a_chance)
        reader = read_chance if is_chance else read_number
        answer = form["answer"].read(reader)
        within = form.get("within", reader, _USUAL_LEEWAY if is_chance else Fraction(0))
        if within < 0:
            raise form["within"].fault("give how far off an answer may be, with no minus sign.")
        if is_chance and answer - within <= 0 and answer + within >= 1:
            raise form["within"].fault(f"with {as_percent(within)} either way, every chance would be right.")

        def keys(text: str) -> list[str]:
            if text.lower() in _SIDES:
                return [_SIDES[text.lower()]]
            if abs(reader(text) - answer) <= within:
                raise ValueError(f"{quoted(text)} is near enough to be right. Change it, or 'within:'.")
            return [str(reader(text))]

        return {
            "answer": answer,
            "within": within,
            "is_chance": is_chance,
            "event": form.get("chance", as_constraint, None),
            "given": read_given(form, "chance"),
            "wrong": read_remarks(form, keys),
        }

    def shown(self, value: Fraction) -> str:
        return as_percent(value) if self.is_chance else as_number(value)

    def remark(self, value: Fraction) -> str:
        """The words for the nearest wrong number that was foreseen, or else for that side of the answer."""
        foreseen = [key for key in self.wrong if key not in ("high", "low", "other")]
        nearest = min(foreseen, key=lambda key: abs(Fraction(key) - value), default="")
        if nearest and abs(Fraction(nearest) - value) <= self.within:
            return self.wrong[nearest]
        return self.wrong.get("high" if value > self.answer else "low") or self.wrong.get("other", "")

    def faults(self) -> Iterator[str]:
        if not self.event:
            return
        exact, written = self.chance_of(self.event), self.shown(self.answer)
        is_falsely_sure = self.answer in (0, 1) and exact != self.answer
        if abs(exact - self.answer) > _ROUNDING or is_falsely_sure:
            yield f"the answer is given as {written}, but counted exactly it is {as_percent(exact)}."
        elif abs(exact - self.answer) > self.within:
            yield f"the exact chance, {as_percent(exact)}, would be marked wrong. Give a wider 'within:'."

    def findings(self) -> Iterator[str]:
        if self.event:
            exact = self.chance_of(self.event)
            yield f"Counted exactly: {exact}\n    answer: {as_percent(exact)}"
        else:
            yield f"The answer, which is taken on trust: {self.shown(self.answer)}"


class Estimating(Posing[NumberQuestion]):
    def _choices(self) -> list[Button]:
        return [Button(CHECK, self._check, primary=True)]

    def _say(self, paragraphs: Sequence[str], tone: str, buttons: Sequence[Button] = (), **rest: Any) -> None:
        if buttons and buttons[0].label == CHECK:
            rest["prompt"] = self._prompt()
        super()._say(paragraphs, tone, buttons, **rest)

    def _prompt(self) -> str:
        exercise = self.exercise
        form = f", {HOW_TO_TYPE_A_CHANCE}" if exercise.is_chance else ""
        leeway = f". Up to {exercise.shown(exercise.within)} either way counts" if exercise.within else ""
        return f"Your answer{form}{leeway}"

    def _check(self) -> None:
        exercise, typed = self.exercise, self.flow.typed
        try:
            value = read_chance(typed) if exercise.is_chance else read_number(typed)
        except ValueError as error:
            # Asterisks that were typed would set the rest in bold.
            self._question(re.sub(r"\*+", "*", str(error)), "That doesn't count as a try.", tone="warn")
            return
        said, answer = exercise.shown(value), exercise.shown(exercise.answer)
        if said == answer:
            self._finish(f"Right: {answer}.")
        elif abs(value - exercise.answer) <= exercise.within:
            self._finish(f"Near enough: you said {said}, and it is {answer}.")
        else:
            side = "high" if value > exercise.answer else "low"
            opening = f"**Not quite.** You said {said}, which is too {side}."
            self._miss(opening, exercise.remark(value), **self._so_far())

    def _show_answer(self) -> None:
        self._finish(f"The answer: {self.exercise.shown(self.exercise.answer)}.", shown=True)
