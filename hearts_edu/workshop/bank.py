"""What a leader teaches for each lesson, and its shelf of deals, from 'workshop:' in the lesson's file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path

from hearts_edu.course.fields import Field, Form, one_of
from hearts_edu.course.lesson_file import read_text
from hearts_edu.records.house_rules import read_rules
from hearts_edu.rules import SEATS, Deal, Rules
from hearts_edu.rules.chance import derive_seed, shuffled
from hearts_edu.rules.options import STANDARD
from hearts_edu.support import syllabus

# Their order is part of a workshop code's format.
RULE_BOTS = ("beginner", "steady", "lowman", "shooter")
OPPONENTS = (*RULE_BOTS, "strong")
_FIELDS = ("title", "ideas", "say", "ask", "mistakes", "deal", "opponents", "model", "rules", "deals")
_LONGEST_TITLE = 60  # so that its length in bytes fits in one
_SHUFFLE = "This is an ordinary shuffle, not one picked for the lesson."
_ANY_QUESTION = ["What will you do differently in your next deal?", "Take two or three answers, and ask why."]


@dataclass(frozen=True)
class Topic:
    """One lesson, as a leader teaches it. docs/reference/lesson-files.md explains the fields."""

    notebook: str
    title: str
    ideas: list[str]
    say: list[str]
    ask: list[str]
    mistakes: list[list[str]]
    deal: str
    opponents: str  # the bots that its deals were picked against
    model: str  # the bot that plays as it teaches
    rules: Rules
    deals: list[Field]


@dataclass(frozen=True)
class LessonText:
    """A teacher's own lesson file."""

    name: str
    text: str


@dataclass(frozen=True)
class OwnLesson:
    """What a workshop code holds of a teacher's own lesson. Only the pack has its `file`, with the words."""

    title: str
    opponents: str
    model: str
    deal: Deal = field(hash=False)
    file: LessonText | None = field(default=None, compare=False)


Lesson = int | OwnLesson
_BLANK = LessonText("own.yaml", "title: A lesson")


def topic(lesson: Lesson) -> Topic:
    if isinstance(lesson, int):
        return _of_the_course(lesson)
    words = _read(lesson.file) if lesson.file else replace(_read(_BLANK), ideas=[], say=[])
    return replace(words, title=lesson.title, opponents=lesson.opponents, model=lesson.model)


@cache
def _of_the_course(lesson: int) -> Topic:
    path = syllabus.DATA / f"{syllabus.lesson_names()[lesson - 1]}.yaml"
    return _read(LessonText(path.name, path.read_text(encoding="utf-8")))


@lru_cache(maxsize=32)
def _read(given: LessonText) -> Topic:
    file, stem = Form(Field.parse(given.text, given.name)), Path(given.name).stem
    form, title = (
        Form(file.fields.get("workshop", file.whole.emptied()), _FIELDS),
        file.get("title", str, stem),
    )
    ideas = [idea.text for idea in form.items("ideas")] or [file.get("summary", str, title)]
    return Topic(
        notebook=stem,
        title=form.get("title", str, title),
        ideas=ideas,
        say=[point.text for point in form.items("say")] or ideas,
        ask=_pair(form["ask"]) if "ask" in form else _ANY_QUESTION,
        mistakes=[_pair(mistake) for mistake in form.items("mistakes")],
        deal=form.get("deal", str, "" if stem not in syllabus.lesson_names() else _SHUFFLE),
        opponents=form.get("opponents", one_of(*RULE_BOTS), "steady"),
        model=form.get("model", one_of(*RULE_BOTS), "steady"),
        rules=form.get("rules", read_rules, STANDARD),
        deals=form["deals"].lines() if "deals" in form else [],
    )


def _pair(pair: Field) -> list[str]:
    if len(pair.items()) != 2:
        raise pair.fault("give a list of two: what is said or seen, and the answer to it.")
    return [item.text for item in pair.items()]


def plainer_than(model: str) -> str:
    return "beginner" if model == "steady" else "steady"


def rules_for(lesson: Lesson, rules: Rules) -> Rules:
    return rules.but(**topic(lesson).rules.changes_from(STANDARD))


def shelf(lesson: Lesson, rules: Rules) -> list[Deal]:
    """Every deal for a lesson. Totals are stored for a game to 100, and shrink or grow with the target."""

    def read(line: str) -> Deal:
        if "|" not in line or ":" in line.partition("|")[0]:
            raise ValueError("give the pass, a | and the hands, as in 'left | N:AJ76.874.852.K92 ...'.")
        passing, hands, *rest = map(str.strip, line.split("|"))
        totals = [int(total) * rules.target // 100 for part in rest for total in part.split()]
        if len(totals) not in (0, len(SEATS)):
            raise ValueError("give four totals, for N, E, S and W, or none.")
        by_seat = dict(zip(SEATS, totals, strict=True)) if totals else None
        return Deal.from_hands(hands, passing, rules_for(lesson, rules), by_seat)

    return [line.read(read) for line in topic(lesson).deals]


def own_lesson(file: LessonText, seed: int, rules: Rules) -> OwnLesson:
    """With a deal from its shelf, or else from its exercises, or else a shuffle."""
    exercises, read = read_text(file.text, file.name).exercises.values(), _read(file)
    chance, title = derive_seed("workshop", seed, file.name), " ".join(read.title.split())[:_LONGEST_TITLE]
    shuffle = Deal.random(chance, "hold", rules.but(**read.rules.changes_from(STANDARD)))
    lesson = OwnLesson(title, read.opponents, read.model, shuffle, file)
    deals = shelf(lesson, rules) or [
        Deal.from_hands(
            deal.dealt,
            deal.passing or "hold",
            shuffle.rules.but(**deal.rules.changes_from(STANDARD)),
            deal.totals,
        )
        for deal in (exercise.deal for exercise in exercises if exercise.has_position)
    ]
    return replace(lesson, deal=shuffled(deals, chance)[0]) if deals else lesson


def draw(lessons: tuple[Lesson, ...], seed: int, rules: Rules, sizes: Mapping[int, int]) -> list[Deal]:
    """A deal for each of `lessons`, and no deal twice. `sizes` cut shelves short. A bare one shuffles."""
    piles = {}
    for lesson in (each for each in lessons if isinstance(each, int)):
        chance, stored = derive_seed("workshop", seed, lesson), shelf(lesson, rules)[: sizes.get(lesson)]
        piles[lesson] = iter(
            shuffled(stored, chance) or [Deal.random(chance, "hold", rules_for(lesson, rules))]
        )
    return [next(piles[lesson]) if isinstance(lesson, int) else lesson.deal for lesson in lessons]
