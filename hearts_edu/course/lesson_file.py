"""A lesson's file: its exercises and replays."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hearts_edu.coach.themes import THEMES
from hearts_edu.course import positions
from hearts_edu.course.exercises import (
    DIFFICULTIES,
    GUIDANCE,
    Choose,
    Exercise,
    Pass,
    PlayToGoal,
    Predict,
    WhoHolds,
    after,
)
from hearts_edu.course.fields import Field, Form, LessonError, between, one_of, suggestion, yes_or_no
from hearts_edu.course.goals import YOU, read_goal, who
from hearts_edu.course.positions import cards_in, read_position
from hearts_edu.course.questions import PLAYERS, read_question
from hearts_edu.players import BOTS
from hearts_edu.records import RecordError
from hearts_edu.records.text import card_in, decode, mend, plain, read_cards, seat_in
from hearts_edu.rules import SEATS, Card, Cards, Deal, Seat, sort_hand
from hearts_edu.rules.words import listed

FORMAT = 1
DATA = Path(__file__).parent / "data"
SUFFIXES = (".yaml", ".yml")
_LARGEST = 2_000_000  # bytes
_COMMON = ("kind", "title", "ask", "why", "hints", "guidance", "bots", "theme", "difficulty", "wrong")
# The expert is left out because it would keep a learner waiting for numba.
_read_bot = one_of(*(name for name in BOTS if name != "expert"))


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


def lesson_names() -> list[str]:
    """The course's own lessons, in order."""
    return sorted(path.stem for path in DATA.glob("[0-9]*.yaml"))


def find(name: str | os.PathLike[str]) -> Path:
    """The file of one of the course's lessons, or a teacher's own."""
    path = Path(name).expanduser()
    if path.suffix.lower() in SUFFIXES or (path.suffix and path.is_file()):
        return path
    if path.name == str(name) and (own := DATA / f"{name}.yaml").is_file():
        return own
    raise LessonError(
        f"There is no lesson {str(name)!r}. {suggestion(str(name), lesson_names())} "
        "For a file of your own, give its whole name, like 'my-lesson.yaml'."
    )


def read_lesson(name: str | os.PathLike[str]) -> LessonFile:
    path = find(name)
    return read_text(text_of(path), path.name)


def text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise LessonError(f"{path} can't be opened: {error.strerror}.") from None
    if len(data) > _LARGEST:
        raise LessonError(f"{path.name} is too big to be a lesson's file. The limit is 2 MB.")
    try:
        # Text copied from a web page is often indented with no-break spaces.
        return mend(decode(data, [])).replace("\u00a0", " ")
    except RecordError:
        raise LessonError(f"{path.name} isn't plain text. Save it as text, in UTF-8.") from None


def read_text(text: str, source: str) -> LessonFile:
    whole = Field.parse(text, source)
    version = Form(whole).fields.get("format")
    if version and version.read(between(1, 999)) > FORMAT:
        raise version.fault("this file was written for a newer hearts-edu. Upgrade to open it.")
    form = Form(whole, ("format", "title", "summary", "minutes", "exercises", "replays"))
    listing = form.named("exercises")
    stem = Path(source).stem
    return LessonFile(
        name=stem,
        title=form.get("title", str, stem),
        summary=form.get("summary", str, ""),
        minutes=form.get("minutes", between(1, 600), None),
        exercises={
            name: _exercise(name, field, _fading(number, len(listing)))
            for number, (name, field) in enumerate(listing.items())
        },
        replays={name: _replay(field) for name, field in form.named("replays").items()},
    )


def _fading(number: int, count: int) -> str:
    return "shown" if number == 0 else "none" if number == count - 1 else "asked"


def _exercise(name: str, field: Field, guidance: str) -> Exercise:
    kinds = Form(field)
    if "kind" not in kinds:
        raise field.fault(f"'kind:' is missing. Use {listed(_KINDS, 'or')}.")
    kind, own_fields, read_rest = _KINDS[kinds["kind"].read(one_of(*_KINDS))]
    form = Form(field, (*_COMMON, *positions.FIELDS, *own_fields))
    deal = read_position(form)
    return kind(
        name=name,
        place=f"{field.source}, line {field.line}, {name}",
        deal=deal,
        ask=form["ask"].text,
        why=form["why"].text,
        title=form.get("title", str, ""),
        hints=tuple(hint.text for hint in form.items("hints")),
        guidance=form.get("guidance", one_of(*GUIDANCE), guidance),
        bots=_bots(form),
        theme=form.get("theme", one_of(*map(str.lower, THEMES)), ""),
        difficulty=form.get("difficulty", one_of(*DIFFICULTIES), ""),
        **read_rest(form, deal),
    )


def _bots(form: Form) -> dict[Seat, str]:
    ganging = form.get("others", str.lower, "") == "lowman"
    bots = dict.fromkeys(SEATS, "lowman" if ganging else "steady")
    if "bots" in form and form["bots"].is_text:
        return dict.fromkeys(SEATS, form["bots"].read(_read_bot))
    for seat, field in form.named("bots").items():
        with field.blamed():
            bots[Seat(seat)] = _read_bot(field.text)
    return bots


def _card(form: Form, deal: Deal) -> dict[str, Any]:
    if deal.phase != "play" or deal.turn is not YOU:
        raise form.whole.fault(f"South must be next to play, but the deal is at: {deal._stage()}.")
    return _choice(form, deal, lambda field: [Cards([card]) for card in cards_in(field)])


def _pass(form: Form, deal: Deal) -> dict[str, Any]:
    if YOU not in deal.yet_to_pass:
        raise form.whole.fault("South must be about to pass. Give 'pass: left', right or across.")

    def passes(field: Field) -> list[Cards]:
        parts = [part for item in field.items() for part in item.text.split(",") if part.strip()]
        given = [read_cards(part) for part in parts]
        one_pass = [len(cards) for cards in given] == [1, 1, 1]
        return [sort_hand(card for (card,) in given)] if one_pass else list(map(sort_hand, given))

    return _choice(form, deal, passes)


def _choice(form: Form, deal: Deal, read: Callable[[Field], list[Cards]]) -> dict[str, Any]:
    def legal(field: Field) -> tuple[Cards, ...]:
        with field.blamed():
            choices = tuple(dict.fromkeys(read(field)))
            for choice in choices:
                after(deal, choice)
        return choices

    answers, close = legal(form["answer"]), legal(form["close"]) if "close" in form else ()
    if not answers:
        raise form["answer"].fault("give at least one answer.")
    if both := [choice for choice in close if choice in answers]:
        raise form["close"].fault(f"{both[0]} is in 'answer:' too. Keep it in one of them.")
    measure = form.get("measure", one_of("points", "win"), "win" if deal.totals else "points")
    if measure == "win" and not deal.totals:
        raise form["measure"].fault("the chance of winning needs 'totals:'.")

    def keys(text: str) -> list[str]:
        keep = "keep " * text.lower().startswith("keep ")
        named = read_cards(text[len(keep) :])
        if strangers := [card for card in named if card not in deal.hands[YOU]]:
            raise ValueError(f"South doesn't hold {listed(strangers)}.")
        return [keep + card.code for card in named]

    others = form.get("others", one_of("selfish", "lowman"), "selfish")
    return {"answers": answers, "close": close, "wrong": _remarks(form, keys)} | {
        "measure": measure,
        "others": others,
    }


def _remarks(form: Form, keys: Callable[[str], list[str]]) -> dict[str, str]:
    if "wrong" in form and form["wrong"].is_text:
        return {"other": form["wrong"].text}
    remarks: dict[str, str] = {}
    for key, field in form.named("wrong").items():
        with field.blamed():
            remarks |= dict.fromkeys(["other"] if key.lower() == "other" else keys(key), field.text)
    return remarks


def _goal(form: Form, deal: Deal) -> dict[str, Any]:
    if not deal.hands[YOU]:
        raise form.whole.fault("South has no cards left to play.")
    with form["goal"].blamed():
        phrases = ", ".join(item.text for item in form["goal"].items())
        goal = read_goal(phrases, form.get("tricks", between(1, 13), 13))
        for test in goal.tests:
            test(deal, deal, False)
    solution = cards_in(form["solution"]) if "solution" in form else Cards()
    return {"goal": goal, "solution": solution, "wrong": form.get("wrong", str, "")}


def _option(text: str) -> str:
    """An option as its button shows it."""
    text = plain(text)
    if seat := seat_in(text):
        return who(seat)
    return str(card_in(text) or text.capitalize())


def _quiz(form: Form, options: tuple[str, ...]) -> dict[str, Any]:
    def known(text: str) -> str:
        if (option := _option(text)) not in options:
            raise ValueError(f"{text!r} isn't one of the options, which are {listed(options)}.")
        return option

    return {
        "options": options,
        "answer": form["answer"].read(known),
        "wrong": _remarks(form, lambda key: [known(part) for part in key.split(",")]),
        "sure": form.get("sure", yes_or_no, True),
    }


def _predict(form: Form, deal: Deal) -> dict[str, Any]:
    question = form["predict"].read(read_question)
    options = question.options
    if "options" in form or not options:
        parts = [part for item in form["options"].items() for part in item.text.split(",") if part.strip()]
        options = tuple(dict.fromkeys(map(_option, parts)))
        if len(options) < 2:
            raise form["options"].fault("give two or more, with commas between, like 1, 13, 14.")
    if deal.phase == "pass":
        raise form.whole.fault("the pass must be over. Give all four 'passes:', or leave 'pass:' out.")
    then = cards_in(form["then"]) if "then" in form else Cards()
    return {"question": question, "then": then, **_quiz(form, options)}


def _holder(form: Form, deal: Deal) -> dict[str, Any]:
    card = form["card"].read(Card)
    if card not in deal.view(YOU).unseen:
        raise form["card"].fault(f"{card} has been played or is in South's hand. Ask about a hidden card.")
    return {"card": card, **_quiz(form, PLAYERS[1:])}


_CHOICE_FIELDS = ("answer", "close", "measure", "others")
_KINDS: dict[str, tuple[type[Exercise], tuple[str, ...], Callable[[Form, Deal], dict[str, Any]]]] = {
    "card": (Choose, _CHOICE_FIELDS, _card),
    "pass": (Pass, _CHOICE_FIELDS, _pass),
    "goal": (PlayToGoal, ("goal", "tricks", "solution"), _goal),
    "predict": (Predict, ("predict", "options", "answer", "then", "sure"), _predict),
    "holder": (WhoHolds, ("card", "answer", "sure"), _holder),
}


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
