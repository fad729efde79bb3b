"""`kind: choice`. Plain multiple choice, with or without a position."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from hearts_edu.course.fields import Field, Form, suggestion
from hearts_edu.course.kinds.base import read_remarks
from hearts_edu.course.kinds.quiz import Quiz, Quizzing, as_option
from hearts_edu.course.kinds.standalone import Posing, Standalone, read_given
from hearts_edu.course.numbers import as_percent
from hearts_edu.records import Constraint, as_constraint
from hearts_edu.records.errors import quoted
from hearts_edu.records.text import card_in, plain, seat_in
from hearts_edu.rules import Deal
from hearts_edu.rules.words import listed

_MOST_OPTIONS, _LONGEST_OPTION = 8, 120
# A click is known by its button's words, and "other" stands for the rest in 'wrong:'.
_TAKEN = ("hint", "another hint", "show the answer", "skip", "other")


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class MultipleChoice(Quiz, Standalone):
    kind = "choice"
    fields = ("options", "answer", "likeliest", "given")

    events: Mapping[str, Constraint] = field(default_factory=dict)  # by option, if the likeliest is asked for

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        options = _read_options(form["options"])

        def known(text: str) -> str:
            if _key(text) not in options:
                advice = suggestion(text, options.values())
                raise ValueError(f"{quoted(text)} isn't one of the options. {advice}")
            return options[_key(text)]

        def wrong_ones(text: str) -> list[str]:
            named = [known(part) for part in ([text] if _key(text) in options else text.split(","))]
            if answer in named:
                raise ValueError(f"{quoted(answer)} is the answer, so its words belong in 'why:'.")
            return named

        answer, events = form["answer"].read(known), {}
        for option, event in form.named("likeliest").items():
            with event.blamed():
                events[known(option)] = as_constraint(event.text)
        if events and (missing := [quoted(each) for each in options.values() if each not in events]):
            raise form["likeliest"].fault(f"say what {listed(missing)} would mean for the hands, too.")
        return {
            "options": tuple(options.values()),
            "answer": answer,
            "wrong": read_remarks(form, wrong_ones),
            "events": events,
            "given": read_given(form, "likeliest"),
        }

    @cached_property
    def chances(self) -> dict[str, Fraction]:
        return {option: self.chance_of(self.events[option]) for option in self.options if self.events}

    @property
    def counted(self) -> str:
        each = [f"{option}: **{as_percent(chance)}**" for option, chance in self.chances.items()]
        return "\n".join(["Counted exactly:", *each]) if each else ""

    def faults(self) -> Iterator[str]:
        for option in self.options:
            if option == self.answer:
                continue
            if not self.remark(option):
                yield f"nothing says why {quoted(option)} is wrong. Give it words under 'wrong:'."
            if self.chances and self.chances[option] >= self.chances[self.answer]:
                rival, mine = (as_percent(self.chances[each]) for each in (option, self.answer))
                yield f"the answer has a chance of {mine}, but {quoted(option)} has {rival}."

    def findings(self) -> Iterator[str]:
        yield self.counted.replace("**", "") or f"The answer, which is taken on trust: {self.answer}"


def _label(text: str) -> str:
    """A card or a seat is shown as the other kinds show it, and anything else as it was typed."""
    is_code = card_in(text) or (len(text) == 1 and seat_in(text))
    return as_option(text) if is_code else " ".join(text.split())


def _key(text: str) -> str:
    return plain(_label(text.strip())).casefold().rstrip(".")


def _read_options(given: Field) -> dict[str, str]:
    texts = given.parts() if given.is_text else [item.text for item in given.items()]
    if not 2 <= len(texts) <= _MOST_OPTIONS:
        raise given.fault(f"give from 2 to {_MOST_OPTIONS} options, as a list or with commas between.")
    options: dict[str, str] = {}
    for text in map(str.strip, texts):
        if not 0 < len(text) <= _LONGEST_OPTION:
            raise given.fault(f"{quoted(text)} won't do for a button. Use 1 to {_LONGEST_OPTION} characters.")
        if _key(text) in options:
            raise given.fault(f"{quoted(text)} is there twice. Keep one of them.")
        if _key(text) in _TAKEN:
            raise given.fault(f"{quoted(text)} means something else in an exercise. Use other words.")
        options[_key(text)] = _label(text)
    return options


class Picking(Posing[MultipleChoice], Quizzing[MultipleChoice]):
    def _answer(self, option: str) -> None:
        if option == self.exercise.answer:
            self._finish(f"Right: {_sentence(option)}", self.exercise.counted)
        else:
            opening = f"**Not quite.** You said: {_sentence(option)}"
            self._miss(opening, self.exercise.remark(option), **self._so_far())

    def _show_answer(self) -> None:
        self._finish(f"The answer: {_sentence(self.exercise.answer)}", self.exercise.counted, shown=True)


def _sentence(option: str) -> str:
    # It is set in bold as a whole.
    words = option.replace("**", "")
    return words if words.endswith((".", "!", "?")) else f"{words}."
