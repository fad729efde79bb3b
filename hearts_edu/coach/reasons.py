"""Puts a reason together: what to notice, what the choice does, and what the playouts show."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hearts_edu.coach.contrast import Contrast
from hearts_edu.coach.facts import Fact, Facts, the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.coach.stories.discarding import discard
from hearts_edu.coach.stories.following import follow
from hearts_edu.coach.stories.leading import lead
from hearts_edu.coach.stories.moons import give_up, shoot, stop
from hearts_edu.coach.stories.passing import passing
from hearts_edu.coach.stories.stakes import for_the_game, jack
from hearts_edu.coach.weighing import Weighing
from hearts_edu.engine.evaluation import Choice
from hearts_edu.players.reading import jack_is_live
from hearts_edu.rules import Card, Cards, cards


@dataclass(frozen=True)
class Reason:
    text: str  # one to three sentences
    theme: str | None = None  # none where the choice hardly matters
    notice: str = ""  # the first step of a hint
    idea: str = ""  # the second
    facts: tuple[Fact, ...] = ()


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}." if words else ""


def _reason(say: Facts, *parts: str, story: Story | None = None) -> Reason:
    facts = tuple(dict.fromkeys(fact for fact in say.said if any(fact.words in part for part in parts)))
    text = " ".join(sentence(part) for part in parts if part)
    if not story:
        return Reason(text, facts=facts)
    return Reason(text, story.theme, sentence(story.notice), sentence(story.idea), facts)


def compare(weighing: Weighing, best: Choice, rival: Choice, names: Mapping[Any, str] | None) -> Reason:
    """Why `best` is better than `rival`."""
    say = Facts(weighing.view, names)
    contrast = Contrast(weighing, best, rival, say)
    story = _story(Case(contrast)) if isinstance(best, Card) else passing(contrast)
    return _reason(say, story.notice, story.why, contrast.evidence(), story=story)


def _story(c: Case) -> Story:
    if c.cause == "moon":
        return shoot(c)
    if story := give_up(c):
        return story
    if c.cause == "their moon":
        return stop(c)
    if c.cause == "jack":
        return jack(c)
    if (c.cause == "hit" or c.contrast.trades_points) and (story := for_the_game(c)):
        return story
    return lead(c) if c.leading else follow(c) if c.following else discard(c)


def no_choice(view_cards: Cards) -> Reason:
    if len(view_cards) == 1:
        return Reason(sentence(f"{the(view_cards)} is the only card that you may play"))
    return Reason(
        sentence(f"{the(view_cards)} come to the same thing, because nobody else has a card between them")
    )


def hardly_matters(weighing: Weighing, choice: Choice, names: Mapping[Any, str] | None) -> Reason:
    """For a decision in which no choice is clearly worse than another."""
    view, say = weighing.view, Facts(weighing.view, names)
    if view.phase == "play" and sum(view.points.values()) == 26 and not jack_is_live(view):
        return _reason(say, f"{say.points_left()}, so it doesn't matter which card you play")
    if weighing.measure == "win" and not 0.01 < (chance := weighing.outcomes[choice].win.mean()) < 0.99:
        fate = "won" if chance > 0.5 else "lost"
        return _reason(say, f"the game is all but {fate} whatever you do here", f"{the(choice)} will do")
    others = [other for other in weighing.ranked if other not in weighing.runs[choice]]
    if any(weighing.grade(other) == "unclear" for other in others):
        return _reason(say, "this one is too close to call", f"{the(choice)} looks as good as anything")
    if isinstance(choice, Card) and len(others) <= 2:
        options = the([choice, *(cards(other)[0] for other in others)])
        return _reason(say, f"it hardly matters here: {options} work out about the same")
    return _reason(say, f"it hardly matters here: {the(choice)} is fine, and so is any other choice")
