"""Puts a reason together: what to notice, what the choice does, and what the playouts show."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.coach import headlines
from hearts_edu.coach.contrast import Contrast, verb
from hearts_edu.coach.facts import Facts
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.coach.stories.discarding import discard
from hearts_edu.coach.stories.following import follow
from hearts_edu.coach.stories.jack import jack
from hearts_edu.coach.stories.leading import lead
from hearts_edu.coach.stories.moons import give_up, let_it_go, shoot, stop
from hearts_edu.coach.stories.passing import passing
from hearts_edu.coach.stories.totals import for_the_game
from hearts_edu.coach.weighing import Weighing
from hearts_edu.engine.evaluation import Choice
from hearts_edu.engine.outcomes import Outcomes
from hearts_edu.players.table_facts import lone_taker
from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards, View


@dataclass(frozen=True)
class Reason:
    text: str
    theme: str | None = None  # none where the choice hardly matters
    notice: str = ""  # the first step of a hint
    idea: str = ""  # the second
    cause: str | None = None  # the largest part of the gap, where two choices are compared


def sentences(*parts: str) -> str:
    return " ".join(f"{words[0].upper()}{words[1:]}." for words in parts if words)


def compare(weighing: Weighing, best: Choice, rival: Choice, say: Facts) -> Reason:
    """Why `best` is better than `rival`."""
    contrast = Contrast(weighing, best, rival, say)
    story = _story(Case(contrast)) if isinstance(best, Card) else passing(say, weighing, best, contrast)
    return _told(story, say, best, [contrast.ours, contrast.theirs], contrast)


def plan_of(weighing: Weighing, three: Cards, say: Facts) -> Reason:
    """For a pass with no worse one worth comparing."""
    return _told(passing(say, weighing, three), say, three, [weighing.outcomes[three]], None)


def _told(story: Story, say: Facts, best: Choice, both: list[Outcomes], contrast: Contrast | None) -> Reason:
    moon = "" if "only player with points" in story.notice else headlines.moon(say, both)
    end = "" if "the game ends at" in story.notice else headlines.game_end(say, both)

    def opening(notice: str) -> str:
        return sentences(notice, end) if "only player with points" in notice else sentences(moon, end, notice)

    told = f"{opening(story.notice)} {sentences(story.why, story.also or _moon_aside(story, contrast))}"
    text = f"{told} {sentences(contrast.evidence(told))}" if contrast else told
    clue = opening(_veiled(story.notice, say.view, best))
    return Reason(text, story.theme, clue, sentences(story.idea), contrast.cause if contrast else None)


def _moon_aside(story: Story, contrast: Contrast | None) -> str:
    """What the choice does about another seat's moon, where the story is about something else."""
    threat = lone_taker(contrast.view) if contrast else None
    if not contrast or not threat or threat is contrast.view.seat or "moon" in story.why:
        return ""
    gain, name, rival = contrast.gain("moon", threat), contrast.say.who(threat), contrast.choices[1]
    assert isinstance(rival, Card)
    if gain >= 0.05:
        does = (
            f"to {verb(contrast.view, rival)} the {rival} would leave you better placed to stop {name}'s moon"
        )
        return f"{does}, but that costs more than it is worth"
    if abs(gain) < 0.02 and contrast.means("moon", threat)[0] >= 0.2:
        return f"neither card changes {name}'s chances, so play to save points in case the moon fails"
    if gain <= -0.02 and contrast.cause != "their moon":
        return (
            "that also "
            f"{'puts an end to' if contrast.means('moon', threat)[0] < 0.005 else 'cuts the chance of'} a "
            f"moon by {name}"
        )
    return ""


def _story(c: Case) -> Story:
    """The first story that tells the cause, or else the plain tactic."""
    contrast = c.contrast
    is_shooting = contrast.gain("moon") > 0 and (c.cause == "moon" or contrast.means("moon")[0] >= 0.5)
    if is_shooting and (story := shoot(c)):
        return story
    if story := give_up(c) or let_it_go(c):
        return story
    is_threat = c.cause == "their moon" or (lone_taker(c.view) and contrast.counts("their moon"))
    if is_threat and contrast.gain("their moon") < 0 and (story := stop(c)):
        return story
    if c.cause == "jack" and c.best is not QUEEN_OF_SPADES:
        return jack(c)
    if c.cause in ("hit", "end", "their moon") and c.view.totals and (story := for_the_game(c)):
        return story
    return lead(c) if c.leading else follow(c) if c.following else discard(c)


def _veiled(notice: str, view: View, best: Choice) -> str:
    """A hint's first step shouldn't give the card away."""
    if not isinstance(best, Card) or best in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS):
        return notice
    suit = best.suit
    vague = f"one of your {suit.plural}" if len(view.hand.of(suit)) > 1 else f"your only {suit.singular}"
    return notice.replace(f"your {best}", vague)
