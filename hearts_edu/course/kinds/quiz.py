"""What the kinds that are answered with a button share."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from hearts_edu.course.fields import Form, yes_or_no
from hearts_edu.course.goals import YOU, who
from hearts_edu.course.kinds.base import Asking, E, Exercise, read_remarks
from hearts_edu.records.text import card_in, plain, seat_in
from hearts_edu.rules.words import listed
from hearts_edu.table import Button

Q = TypeVar("Q", bound="Quiz")
YES_NO = ("Yes", "No")
PLAYERS = tuple(who(YOU.after(steps)) for steps in range(4))
LIKELY = 0.75  # how often an answer that isn't sure must come true


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Quiz(Exercise):
    options: tuple[str, ...]
    answer: str
    wrong: Mapping[str, str] = field(default_factory=dict)  # by option, or "other"
    sure: bool = True  # whether the answer is certain from South's view, or only likely

    def remark(self, option: str) -> str:
        return self.wrong.get(option) or self.wrong.get("other", "")

    def _knowable(self, share: float) -> Iterator[str]:
        if share < (1 if self.sure else LIKELY):
            advice = " If the question asks what is likely, add 'sure: no'." if self.sure else ""
            yield f"from what South can see, {self.answer} is right only {share:.0%} of the time.{advice}"


def as_option(text: str) -> str:
    """An option as its button shows it."""
    text = plain(text)
    if seat := seat_in(text):
        return who(seat)
    return str(card_in(text) or text.capitalize())


def read_quiz(form: Form, options: tuple[str, ...]) -> dict[str, Any]:
    def known(text: str) -> str:
        if (option := as_option(text)) not in options:
            raise ValueError(f"{text!r} isn't one of the options, which are {listed(options)}.")
        return option

    return {
        "options": options,
        "answer": form["answer"].read(known),
        "wrong": read_remarks(form, lambda key: [known(part) for part in key.split(",")]),
        "sure": form.get("sure", yes_or_no, True),
    }


class Pausing(Asking[E]):
    """A question about a position, at which nobody moves."""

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


class Quizzing(Pausing[Q]):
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
