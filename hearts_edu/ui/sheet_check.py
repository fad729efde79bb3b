"""A file that a person looks over and mends before it is used. `web/ui/sheet_grid.tsx` draws it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeVar

from hearts_edu.records import Account, RecordError
from hearts_edu.rules.options import describe_rules

Read = TypeVar("Read")
_READINGS = {"scores": "Each row is one deal's scores", "totals": "Each row is the running totals"}
_MOST_CELLS = 3000  # Each is a box in the browser.


class ReadingChoice(NamedTuple):
    """Why a file isn't read yet, and the reader's options that each answer stands for."""

    text: str
    answers: dict[str, dict[str, Any]]

    def as_data(self) -> dict[str, Any]:
        return {"text": self.text, "answers": list(self.answers)}


class SheetCheck(Generic[Read]):
    """One reading of a file, which has a `result` or else an `error`. A change gives a new one.

    `reader` takes `account=`. Each of `steps` is a correction for that, or some of the reader's options.
    """

    def __init__(self, reader: Callable[..., Read], name: str, steps: Sequence[dict[str, Any]] = ()) -> None:
        self.reader, self.name, self.steps = reader, name, steps
        self.account = Account([step for step in steps if "place" in step])
        self.options = {key: value for step in steps if "place" not in step for key, value in step.items()}
        self.result: Read | None = None
        self.error: RecordError | None = None
        try:
            self.result = reader(account=self.account, **self.options)
        except RecordError as error:
            self.error = error

    @property
    def is_sheet(self) -> bool:
        return bool(self.account.book)

    @property
    def question(self) -> ReadingChoice | None:
        """What a person can do about the error. There is none if they can do nothing here."""
        if not (error := self.error):
            return None
        if error.readings:
            text = "This score sheet adds up in two ways. What did you write in each row?"
            return ReadingChoice(text, {_READINGS[each]: {"reading": each} for each in error.readings})
        answers: dict[str, dict[str, Any]] = {}
        # The buttons take the place of the reader's advice, which is for programmers.
        text = str(error.amended(advice="") if error.rules or error.slips else error)
        takes = signature(self.reader).parameters
        if error.rules and "rules" in takes:
            text += f" Were these your rules? {describe_rules(error.rules)}"
            answers["Yes, open it with these rules"] = {"rules": error.rules}
        if error.slips and "lenient" in takes:
            answers["Take the numbers as written"] = {"lenient": True}
        return ReadingChoice(text, answers) if answers or self.is_sheet else None

    def besides(self, remarks: Sequence[str]) -> list[str]:
        """The remarks that the grid doesn't make itself, under a row."""
        reasons = {mark.why for mark in self.account.marks.values() if mark.why and not mark.is_bad}
        return [remark for remark in remarks if not any(f" {why}." in remark for why in reasons)]

    def after(self, step: dict[str, Any]) -> SheetCheck[Read]:
        return SheetCheck(self.reader, self.name, (*self.steps, step))

    def mended(self, change: dict[str, Any]) -> SheetCheck[Read]:
        """After what the grid sends: a correction, an answer's number, or the wish to take one back."""
        if "place" in change:
            return self.after(change)
        if "undo" in change:
            changes = [step for step in self.steps if "game" not in step]
            return SheetCheck(
                self.reader, self.name, [*changes[:-1], *(s for s in self.steps if "game" in s)]
            )
        answers = list(self.question.answers.values()) if self.question else []
        return self.after(answers[change["answer"]]) if change["answer"] < len(answers) else self

    def as_data(self) -> dict[str, Any] | None:
        if not self.is_sheet:
            return None
        width = sum(max(len(row.cells) for row in rows) for rows in self.account.book.values() if rows)
        drawn = self.account.as_data(max(30, _MOST_CELLS // max(width, 10)))
        return {**drawn, "name": self.name, "canUndo": any("game" not in step for step in self.steps)}
