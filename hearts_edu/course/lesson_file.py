"""A lesson's file: its exercises and replays."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from hearts_edu.coach.themes import THEMES
from hearts_edu.course import positions
from hearts_edu.course.fields import Field, Form, LessonError, between, one_of, suggestion
from hearts_edu.course.kinds import DIFFICULTIES, GUIDANCE, KINDS, Choose, Exercise
from hearts_edu.course.kinds.standalone import Standalone, empty_table
from hearts_edu.course.positions import read_position
from hearts_edu.players import BOTS, ENGINE_BOTS
from hearts_edu.records.text import mend
from hearts_edu.rules import SEATS, Card, Deal, Seat
from hearts_edu.rules.words import listed
from hearts_edu.support import syllabus
from hearts_edu.support.decoding import decode
from hearts_edu.support.errors import UnreadableText
from hearts_edu.support.syllabus import lesson_names

T = TypeVar("T")
FORMAT = 2
PUZZLES = "puzzles"
SUFFIXES = (".yaml", ".yml")
_KINDS = {kind.kind: kind for kind in KINDS}
_LARGEST = 2_000_000  # bytes
_COMMON = ("kind", "title", "ask", "why", "hints", "guidance", "bots", "theme", "difficulty", "wrong")
# The engine's bots would keep a learner waiting for numba, and change an exercise when they are retrained.
_PLAIN_BOTS = [name for name in BOTS if name not in ENGINE_BOTS]
_read_bot = one_of(*_PLAIN_BOTS)


@dataclass(frozen=True, eq=False)
class Replay:
    place: str
    deal: Deal
    options: Mapping[str, Any]  # for `he.replay`


@dataclass(frozen=True, eq=False, repr=False)
class LessonFile:
    name: str
    title: str
    summary: str
    minutes: int | None
    exercises: Mapping[str, Exercise]
    replays: Mapping[str, Replay]

    def find(self, what: str, name: str | int, among: Mapping[str, T]) -> T:
        """An exercise or a replay by its name, or else by its number from 1."""
        known = {str(number): found for number, found in enumerate(among.values(), 1)} | dict(among)
        if str(name) not in known:
            advice = suggestion(str(name), among) if among else f"It has no {what}s."
            raise LessonError(f"{self.name} has no {what} {name!r}. {advice}")
        return known[str(name)]


def find(name: str | int | os.PathLike[str]) -> Path:
    """The file of one of the course's lessons, by number or name, or a teacher's own."""
    given = os.fspath(name) if isinstance(name, os.PathLike) else str(name)
    path = Path(os.path.expanduser(given))
    if path.suffix.lower() in SUFFIXES or (path.suffix not in ("", ".ipynb") and path.is_file()):
        return path
    if own := given if given == PUZZLES else syllabus.lesson_called(path.name if path.suffix else given):
        return syllabus.DATA / f"{own}.yaml"
    raise LessonError(
        f"There is no lesson {str(name)!r}. {suggestion(str(name), lesson_names())} "
        "For a file of your own, give its whole name, like 'my-lesson.yaml'."
    )


def read_lesson(
    name: str | int | os.PathLike[str], encoding: str | None = None, remarks: list[str] | None = None
) -> LessonFile:
    path = find(name)
    return read_text(text_of(path, encoding, remarks), path.name)


def text_of(path: Path, encoding: str | None = None, remarks: list[str] | None = None) -> str:
    if path.parent == syllabus.DATA:
        return path.read_text(encoding="utf-8")
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise LessonError(f"{path} can't be opened: {error.strerror}.") from None
    return text_in(path.name, data, encoding, remarks)


def text_in(name: str, data: bytes, encoding: str | None = None, remarks: list[str] | None = None) -> str:
    if len(data) > _LARGEST:
        raise LessonError(f"{name} is too big to be a lesson's file. The limit is 2 MB.")
    try:
        # Text copied from a web page is often indented with no-break spaces.
        return mend(decode(data, [] if remarks is None else remarks, encoding)).replace("\u00a0", " ")
    except UnreadableText:
        way_out = "Save it as text, in UTF-8, or name its encoding."
        raise LessonError(
            f"{name} isn't plain text{f' in {encoding}' if encoding else ''}. {way_out}"
        ) from None


def read_text(text: str, source: str) -> LessonFile:
    whole = Field.parse(text, source)
    version = Form(whole).get("format", between(1, 999), 1)
    if version > FORMAT:
        raise Form(whole)["format"].fault("this file was written for a newer hearts-edu. Upgrade to open it.")
    form = Form(
        whole, ("format", "title", "summary", "minutes", "themes", "exercises", "replays", "workshop")
    )
    for theme in form.items("themes"):
        theme.read(one_of(*THEMES))
    listing = form.named("exercises")
    stem = Path(source).stem
    return LessonFile(
        name=stem,
        title=form.get("title", str, stem),
        summary=form.get("summary", str, ""),
        minutes=form.get("minutes", between(1, 600), None),
        exercises={
            name: _exercise(name, field, _fading(number, len(listing)), version)
            for number, (name, field) in enumerate(listing.items())
        },
        replays={name: _replay(field) for name, field in form.named("replays").items()},
    )


def _fading(number: int, count: int) -> str:
    return "shown" if number == 0 else "none" if number == count - 1 else "asked"


def _exercise(name: str, field: Field, guidance: str, version: int) -> Exercise:
    kinds = Form(field)
    if "kind" not in kinds:
        raise field.fault(f"'kind:' is missing. Use {listed(_KINDS, 'or')}.")
    kind = _KINDS[kinds["kind"].read(one_of(*_KINDS))]
    form = Form(field, (*_COMMON, *positions.FIELDS, *kind.fields))
    needs_no_cards = issubclass(kind, Standalone) and not any(name in form for name in positions.FIELDS)
    deal = empty_table() if needs_no_cards else read_position(form)
    exercise = kind(
        name=name,
        place=f"{field.source}, line {field.line}, {name}",
        ask=form["ask"].text,
        why=form["why"].text,
        title=form.get("title", str, ""),
        hints=tuple(hint.text for hint in form.items("hints")),
        guidance=form.get("guidance", one_of(*GUIDANCE), guidance),
        bots=_bots(form),
        theme=form.get("theme", one_of(*THEMES), ""),
        difficulty=form.get("difficulty", one_of(*DIFFICULTIES), ""),
        **{"deal": deal, **kind.read(form, deal)},  # a kind may start from earlier in the deal
    )
    if version == 1 and isinstance(exercise, Choose) and "measure" not in form and not deal.totals:
        return replace(exercise, measure="points")  # the default that its answers were written for
    return exercise


def _bots(form: Form) -> dict[Seat, str]:
    others = form.get("others", str.lower, "")
    bots = dict.fromkeys(SEATS, "lowman" if others == "lowman" else "steady")
    if others in _PLAIN_BOTS:
        bots |= {seat: others for seat in SEATS if seat is not Seat.S}
    if "bots" in form and form["bots"].is_text:
        return dict.fromkeys(SEATS, form["bots"].read(_read_bot))
    for seat, field in form.named("bots").items():
        with field.blamed():
            bots[Seat(seat)] = _read_bot(field.text)
    return bots


def _replay(field: Field) -> Replay:
    form = Form(field, ("title", "notes", "marks", "seat", "start", *positions.FIELDS))
    deal = read_position(form)

    def keyed(name: str) -> dict[Any, str]:
        notes: dict[Any, str] = {}
        for key, note in form.named(name).items():
            with suppress(ValueError):
                key = Card(key) if Card(key) in deal.played else key  # type: ignore[assignment]
            if isinstance(key, str) and key not in ("pass", "start", "end"):
                raise note.fault("a note goes with a card that was played, or with pass, start or end.")
            notes[key] = note.text
        return notes

    options = {
        "title": form.get("title", str, None),
        "seat": form.get("seat", Seat, None),
        "start": form.get("start", between(0, len(deal.played)), None),
        "notes": keyed("notes"),
        "marks": keyed("marks"),
    }
    return Replay(field.place, deal, options)
