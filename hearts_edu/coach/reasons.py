"""Puts a reason together: what to notice, what the choice does, and what the playouts show."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hearts_edu.coach.contrast import Contrast, amount, verb
from hearts_edu.coach.facts import Facts, big_first, the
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
from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, View


@dataclass(frozen=True)
class Reason:
    text: str  # one to three sentences
    theme: str | None = None  # none where the choice hardly matters
    notice: str = ""  # the first step of a hint
    idea: str = ""  # the second


def sentences(*parts: str) -> str:
    return " ".join(f"{words[0].upper()}{words[1:]}." for words in parts if words)


def named(choice: Choice) -> str:
    return the(choice) if isinstance(choice, Card) else f"passing {the(big_first(choice))}"


def compare(weighing: Weighing, best: Choice, rival: Choice, names: Mapping[Any, str] | None) -> Reason:
    """Why `best` is better than `rival`."""
    contrast = Contrast(weighing, best, rival, Facts(weighing.view, names))
    story = _story(Case(contrast)) if isinstance(best, Card) else passing(contrast)
    text = sentences(story.notice, story.why, contrast.evidence(story.theme, f"{story.notice} {story.why}"))
    clue = _veiled(story.notice, weighing.view, best)
    return Reason(text, story.theme, sentences(clue), sentences(story.idea))


def _story(c: Case) -> Story:
    if c.cause == "moon" or c.contrast.means("moon")[0] >= 0.5:
        return shoot(c)
    if story := give_up(c) or let_it_go(c):
        return story
    if c.cause == "their moon" and (story := stop(c)):
        return story
    if c.cause == "jack" and c.best is not QUEEN_OF_SPADES:
        return jack(c)
    if c.cause == "hit" and (story := for_the_game(c)):
        return story
    return lead(c) if c.leading else follow(c) if c.following else discard(c)


def _veiled(notice: str, view: View, best: Choice) -> str:
    """A hint's first step shouldn't give the card away."""
    if not isinstance(best, Card) or best in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS):
        return notice
    suit = best.suit
    vague = f"one of your {suit.plural}" if view.hand.of(suit)[1:] else f"your only {suit.singular}"
    return notice.replace(f"your {best}", vague)


def no_choice(view: View) -> Reason:
    legal, led = view.legal_cards, view.trick.suit
    card = legal[0]
    if legal[1:]:
        words = f"{the(legal)} come to the same thing: nobody else holds a {card.suit.singular} in between"
        return Reason(sentences(words, f"{verb(view, card)} {'any of them' if legal[2:] else 'either'}"))
    if not view.played:
        return Reason(sentences("the 2♣ always starts the first trick"))
    if len(view.hand) == 1:
        return Reason(sentences(f"the {card} is your last card"))
    if card.suit is led:
        return Reason(sentences(f"you must follow suit, and the {card} is your only {card.suit.singular}"))
    rule = "points aren't allowed on the first trick" if led else "hearts aren't broken"
    return Reason(sentences(f"{rule}, so the {card} is the only card that you may play"))


def hardly_matters(weighing: Weighing, choice: Choice) -> Reason:
    """For a decision in which no choice is clearly worse than another."""
    view = weighing.view
    others = [other for other in weighing.ranked if other not in weighing.runs[choice]]
    jack_to_win = view.rules.jack_of_diamonds and not view.taker_of(JACK_OF_DIAMONDS)
    if sum(view.points.values()) == 26 and not jack_to_win:
        return Reason(sentences("all the points have been taken, so it doesn't matter which card you play"))
    if weighing.measure == "win" and not 0.02 < (chance := weighing.outcomes[choice].win.mean()) < 0.98:
        settled = (
            f"it hardly matters: the game is all but {'won' if chance > 0.5 else 'lost'} whatever you do"
        )
        return Reason(sentences(settled, _for_points(weighing, choice, others)))
    if any(weighing.grade(other) == "unclear" for other in others):
        return Reason(sentences(f"this one is too close to call: {named(choice)} looks as good as anything"))
    if isinstance(choice, Card) and len(view.legal_cards) <= 3:
        return Reason(sentences(f"it hardly matters here: {the(view.legal_cards)} work out about the same"))
    rest = "any other card" if isinstance(choice, Card) else "many other passes"
    return Reason(sentences(f"it hardly matters here: {named(choice)} is about as good as {rest}"))


def _for_points(weighing: Weighing, choice: Choice, others: list[Choice]) -> str:
    """A learner who can't change the game's result may still care for the deal's."""
    own = weighing.gap(choice, "points")[0]
    saved = {other: weighing.gap(other, "points")[0] - own for other in others}
    worst = max(saved, key=saved.__getitem__)
    if saved[worst] < 1:
        return f"{named(choice)} will do"
    return f"in this deal, {named(choice)} costs you {amount(saved[worst])} less than {named(worst)}"
