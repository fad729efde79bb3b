"""What a leader teaches for each lesson, and its shelf of deals, from 'workshop:' in the lesson's file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from hearts_edu.course.fields import Field, Form, one_of
from hearts_edu.records.house_rules import read_rules
from hearts_edu.rules import SEATS, Deal, Rules
from hearts_edu.rules.chance import derive_seed, shuffled
from hearts_edu.rules.options import STANDARD
from hearts_edu.support import syllabus

# Their order is part of a workshop code's format.
RULE_BOTS = ("beginner", "steady", "lowman", "shooter")
OPPONENTS = (*RULE_BOTS, "strong")
_FIELDS = ("title", "ideas", "say", "ask", "mistakes", "deal", "opponents", "model", "rules", "deals")
_ANY_QUESTION = ["What will you do differently in your next deal?", "Take two or three answers, and ask why."]


@dataclass(frozen=True)
class Topic:
    """One lesson, as a leader teaches it. docs/teaching.md explains the fields."""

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


@cache
def topic(lesson: int) -> Topic:
    path = syllabus.DATA / f"{syllabus.lesson_names()[lesson - 1]}.yaml"
    file = Form(Field.parse(path.read_text(encoding="utf-8"), path.name))
    form, title = Form(file.fields.get("workshop", file.whole.emptied()), _FIELDS), file["title"].text
    ideas = [idea.text for idea in form.items("ideas")] or [file.get("summary", str, title)]
    return Topic(
        notebook=path.stem,
        title=form.get("title", str, title),
        ideas=ideas,
        say=[point.text for point in form.items("say")] or ideas,
        ask=_pair(form["ask"]) if "ask" in form else _ANY_QUESTION,
        mistakes=[_pair(mistake) for mistake in form.items("mistakes")],
        deal=form.get("deal", str, "This is an ordinary shuffle, not one picked for the lesson."),
        opponents=form.get("opponents", one_of(*RULE_BOTS), "steady"),
        model=form.get("model", one_of(*RULE_BOTS), "steady"),
        rules=form.get("rules", read_rules, STANDARD),
        deals=form["deals"].lines() if "deals" in form else [],
    )


def _pair(field: Field) -> list[str]:
    if len(field.items()) != 2:
        raise field.fault("give a list of two: what is said or seen, and the answer to it.")
    return [item.text for item in field.items()]


def plainer_than(model: str) -> str:
    return "beginner" if model == "steady" else "steady"


def rules_for(lesson: int, rules: Rules) -> Rules:
    return rules.but(**topic(lesson).rules.changes_from(STANDARD))


def shelf(lesson: int, rules: Rules) -> list[Deal]:
    """Every deal for a lesson. Totals are stored for a game to 100, and shrink or grow with the target."""

    def read(line: str) -> Deal:
        passing, hands, *rest = line.split(" | ")
        totals = [int(total) * rules.target // 100 for part in rest for total in part.split()]
        by_seat = dict(zip(SEATS, totals, strict=True)) if totals else None
        return Deal.from_hands(hands, passing, rules_for(lesson, rules), by_seat)

    return [line.read(read) for line in topic(lesson).deals]


def draw(lessons: tuple[int, ...], seed: int, rules: Rules, sizes: Mapping[int, int]) -> list[Deal]:
    """A deal for each of `lessons`, and no deal twice. `sizes` cut shelves short. A bare one shuffles."""
    piles = {}
    for lesson in lessons:
        chance, stored = derive_seed("workshop", seed, lesson), shelf(lesson, rules)[: sizes.get(lesson)]
        piles[lesson] = iter(
            shuffled(stored, chance) or [Deal.random(chance, "hold", rules_for(lesson, rules))]
        )
    return [next(piles[lesson]) for lesson in lessons]
