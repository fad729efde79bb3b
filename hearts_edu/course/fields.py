"""YAML as a teacher types it. Every value stays text and keeps its line, so that an error can name it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

import yaml

from hearts_edu.records.errors import quoted
from hearts_edu.records.text import number_in, plain
from hearts_edu.rules.words import listed

T = TypeVar("T")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 40  # brackets; the C parser has no limit of its own


class LessonError(ValueError):
    """A lesson's file that can't be used. The message names the place, then the cause."""


def suggestion(word: str, known: Collection[str]) -> str:
    """
    >>> suggestion("anwser", ["ask", "answer"])
    "Did you mean 'answer'?"
    """
    near = get_close_matches(word, list(known), 1)
    return f"Did you mean {near[0]!r}?" if near else f"Use {listed(map(repr, known), 'or') or 'nothing'}."


def one_of(*allowed: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if (word := plain(text).lower()) not in allowed:
            raise ValueError(f"{quoted(text)} isn't known here. Use {listed(allowed, 'or')}.")
        return word

    return read


def between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = number_in(plain(text))
        if number is None or not least <= number <= most:
            raise ValueError(f"{quoted(text)} isn't a whole number from {least} to {most}.")
        return number

    return read


def yes_or_no(text: str) -> bool:
    return one_of("yes", "no", "true", "false")(text) in ("yes", "true")


@dataclass(frozen=True)
class Field:
    """A value in the file: text, a list, or named fields."""

    node: Any
    source: str
    line: int
    path: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str, source: str) -> Field:
        try:
            if _depth(text) > _DEEPEST:
                raise LessonError(f"{source}: the brackets or indents go too deep for a lesson's file.")
            node = yaml.compose(text, _LOADER)
        except yaml.YAMLError as error:
            raise LessonError(_syntax_error(error, text, source)) from None
        if node is None:
            raise LessonError(f"{source} is empty. A lesson's file starts with 'format: 2' and a title.")
        return cls(node, source, 1)

    @property
    def place(self) -> str:
        return ", ".join([self.source, f"line {self.line}", *self.path[-2:]])

    @property
    def is_text(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    def emptied(self) -> Field:
        """Named fields, of which none is given."""
        return Field(yaml.MappingNode("", []), self.source, self.line, self.path)

    def fault(self, cause: object) -> LessonError:
        return LessonError(f"{self.place}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this field's place to whatever is refused inside the block."""
        try:
            yield
        except LessonError:
            raise
        except ValueError as error:
            raise self.fault(error) from None

    @property
    def text(self) -> str:
        if not self.is_text:
            raise self.fault("this should be plain text. If it has a colon or a bracket, put it in quotes.")
        return self.node.value.strip()

    def read(self, reader: Callable[[str], T]) -> T:
        with self.blamed():
            return reader(self.text)

    def items(self) -> list[Field]:
        """A list's entries. One piece of text is a list of one."""
        if not isinstance(self.node, yaml.SequenceNode):
            return [self]
        return [Field(node, self.source, node.start_mark.line + 1, self.path) for node in self.node.value]

    def parts(self) -> list[str]:
        """A list's entries, or what stands between commas."""
        return [part for item in self.items() for part in item.text.split(",") if part.strip()]

    def lines(self) -> list[Field]:
        """A list's entries, or each line of a block of text."""
        if not self.is_text:
            return self.items()
        first = self.line + (self.node.style == "|")
        return [
            Field(yaml.ScalarNode("", line), self.source, first + number, self.path)
            for number, line in enumerate(self.node.value.splitlines())
        ]

    def named(self, known: Collection[str] | None = None) -> dict[str, Field]:
        """The fields under this one, but for those left empty. With `known`, any other name is refused."""
        if not isinstance(self.node, yaml.MappingNode):
            raise self.fault("this should be lines of 'name: value', with a space after each colon.")
        found: dict[str, Field] = {}
        for key, node in self.node.value:
            line = key.start_mark.line + 1
            name = plain(Field(key, self.source, line, self.path).text)
            name = name if known is None else name.lower()
            field = Field(node, self.source, line, (*self.path, name))
            if name in found:
                raise field.fault(f"{name!r} is already on line {found[name].line}. Keep one of them.")
            if known is not None and name not in known:
                raise field.fault(f"there is no field {quoted(name)} here. {suggestion(name, known)}")
            found[name] = field
        return {name: field for name, field in found.items() if not field.is_text or field.text}


class Form:
    """Named fields, read one by one."""

    def __init__(self, whole: Field, known: Collection[str] | None = None) -> None:
        self.whole = whole
        self.fields = {name.lower(): field for name, field in whole.named(known).items()}

    def __contains__(self, name: str) -> bool:
        return name in self.fields

    def __getitem__(self, name: str) -> Field:
        if name not in self.fields:
            raise self.whole.fault(f"'{name}:' is missing or empty.")
        return self.fields[name]

    def get(self, name: str, reader: Callable[[str], T], default: T) -> T:
        return self[name].read(reader) if name in self else default

    def items(self, name: str) -> list[Field]:
        return self[name].items() if name in self else []

    def named(self, name: str) -> dict[str, Field]:
        return self[name].named() if name in self else {}


def _depth(text: str) -> int:
    depth = deepest = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if (deepest := max(deepest, depth)) > _DEEPEST:
            break
    return deepest


def _syntax_error(error: yaml.YAMLError, text: str, source: str) -> str:
    mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None) or ""
    if mark is None:
        return f"{source}: it holds a character that isn't text. Save it as plain text, in UTF-8."
    lines = text.splitlines()
    number = min(mark.line, len(lines) - 1)
    if "end of stream" in problem and (opened := getattr(error, "context_mark", None)):
        return f"{source}, line {opened.line + 1}: a quote or a bracket opens here and never closes."
    if "\t" in lines[number]:
        advice = "it has a tab. Indent with spaces."
    elif lines[number].lstrip().startswith("```"):
        advice = "it was copied along with an example. Delete the lines that start with ```."
    elif "mapping values" in problem:
        advice = "text with a colon in it must be in quotes. Check the indent too."
    else:
        advice = "check its indent, and put quotes around text that starts with a mark such as * or [."
    return f"{source}, line {number + 1}: {quoted(lines[number].strip())} can't be read: {advice}"
