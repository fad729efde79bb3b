"""Advice on one decision, and the grade of a choice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hearts_edu.coach.contrast import goal
from hearts_edu.coach.demonstration import Demonstration, demonstrate
from hearts_edu.coach.facts import Facts, named, read_names, the
from hearts_edu.coach.level import hardly_matters, no_choice
from hearts_edu.coach.options import option_row
from hearts_edu.coach.reasons import Reason, compare, plan_of, sentences
from hearts_edu.coach.rivals import best_for_points, likely, tempting
from hearts_edu.coach.second_opinion import PLAYERS, softened
from hearts_edu.coach.themes import THEMES
from hearts_edu.coach.weighing import GRADES, SURE, Weighing, including, weigh
from hearts_edu.engine.evaluation import Choice, check_decision, moon_attempts, read_choice
from hearts_edu.engine.others import UNKNOWN, Others, how_they_play, read_others
from hearts_edu.rules import BySeat, Card, CardsLike, View, sort_hand
from hearts_edu.rules.setback import moon_prices
from hearts_edu.rules.shown import Shown

if TYPE_CHECKING:
    import pandas as pd

ADVICE_SAMPLES, GRADE_SAMPLES = 1536, 3072
_WORTH_A_WARNING = 0.25  # the chance that a seat is going for the moon


@dataclass(frozen=True, eq=False, repr=False)
class Advice(Shown):
    """The best choice and why. `rival` is the worse choice that the reason compares it with, if any."""

    weighing: Weighing
    others: Others
    rival: Choice | None
    _reason: Reason
    _names: Mapping[Any, str] | None
    instead: Choice | None = None  # the choice that was asked about

    @property
    def view(self) -> View:
        return self.weighing.view

    @property
    def best(self) -> Choice:
        """A card, or three when passing."""
        return self.weighing.best

    @property
    def reason(self) -> str:
        return self._reason.text

    @property
    def theme(self) -> str | None:
        """A name from `THEMES`, or None where the choice hardly matters."""
        return self._reason.theme

    @property
    def cause(self) -> str | None:
        """The largest part of the gap to `rival`: a name from `CAUSES`."""
        return self._reason.cause

    @property
    def lesson(self) -> str | None:
        return THEMES[self.theme].lesson if self.theme else None

    @property
    def hints(self) -> tuple[str, ...]:
        """What to notice, the idea, and then the reason. Only the last, where it hardly matters."""
        return tuple(filter(None, (self._reason.notice, self._reason.idea, self.reason)))

    @property
    def measure(self) -> str:
        """What the choices are judged by: "setback", "points", or "win" for the chance of winning."""
        return self.weighing.measure

    @property
    def basis(self) -> str:
        """A sentence on the measure, and on what is assumed about the other players."""
        return basis(self.view, self.measure, self.others)

    @cached_property
    def moon_chances(self) -> BySeat[float]:
        """For each seat, the chance that it is trying to shoot the moon now. Your own is 0."""
        return moon_attempts(self.view, others=self.others)

    @property
    def moon_warning(self) -> str:
        """A sentence on the likeliest attempt at a moon, if that is likely enough to matter."""
        seat = max(self.view.others, key=self.moon_chances.__getitem__)
        chance, name = self.moon_chances[seat], read_names(self._names)[seat]
        if chance < _WORTH_A_WARNING:
            return ""
        if chance >= 0.95:
            return f"{name} is almost surely trying to shoot the moon."
        return f"The chance that {name} is trying to shoot the moon is about {round(10 * chance)} in 10."

    @cached_property
    def accepted(self) -> tuple[Choice, ...]:
        """The best choice and those about as good, with their equivalent cards."""
        weighing = self.weighing
        fine = [choice for choice in weighing.ranked if weighing.grade(choice) in ("forced", "good")]
        return tuple(dict.fromkeys([self.best, *(each for choice in fine for each in weighing.runs[choice])]))

    @property
    def also(self) -> str:
        """A sentence on the choices that are about as good, if the reason doesn't cover them."""
        rest = self.accepted[1:]
        if not rest or not self.theme:
            return ""
        if not isinstance(rest[0], Card):
            return sentences(f"{named(rest[0])} is about as good")
        alike = sort_hand(card for card in rest if isinstance(card, Card) and self._is_alike(card))
        unlike = sort_hand(card for card in rest if isinstance(card, Card) and card not in alike)
        words = f"{the(alike)} {'are' if len(alike) > 1 else 'is'} about as good" if alike else ""
        return sentences(
            words, f"a different plan, with {the(unlike, 'or')}, does about as well" if unlike else ""
        )

    def _is_alike(self, card: Card) -> bool:
        """Whether it does to this trick what the best card does, so that the reason fits it too."""
        me, now = self.view.seat.number, self.view.trick_number
        one, other = ((self.weighing.outcomes[each].taker(now) == me).mean() for each in (card, self.best))
        return bool(abs(one - other) < 0.35)

    @property
    def margin(self) -> float:
        """In points, how much worse at least the nearest choice outside `accepted` is. 0 if there is none."""
        weighing = self.weighing
        gaps = [weighing.gap(choice) for choice in weighing.ranked if choice not in self.accepted]
        return max(0.0, min((gap - SURE * error for gap, error in gaps), default=0.0) / weighing.unit)

    @cached_property
    def best_for_points(self) -> Choice:
        """The same as `best`, unless another choice clearly takes fewer points."""
        return best_for_points(self.weighing)

    @property
    def moons_count(self) -> bool:
        """Whether a moon is likely enough to set the measure apart from the points."""
        outcomes = self.weighing.outcomes.values()
        return self.measure == "setback" and any((each.shooter >= 0).mean() >= 0.03 for each in outcomes)

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """`options` as plain data."""
        weighing = self.weighing
        every = dict.fromkeys(each for choice in weighing.ranked for each in (choice, *weighing.runs[choice]))
        return [option_row(weighing, choice) for choice in every]

    @cached_property
    def options(self) -> pd.DataFrame:
        """A row for each choice, best first, with 95% intervals. `win` is empty without totals."""
        import pandas as pd

        return pd.DataFrame(self.rows)

    @cached_property
    def demonstration(self) -> Demonstration | None:
        """One typical layout, played out after the best choice and after `rival`."""
        return demonstrate(self, Facts(self.view, self._names))

    def why_not(self, choice: CardsLike) -> Advice:
        """The same advice, set beside this card or pass."""
        asked = read_choice(self.view, choice)
        weighing = including(self.weighing, asked, self.others)
        if weighing.is_worse(asked):
            return replace(_advice(weighing, self.others, weighing.best, asked, self._names), instead=asked)
        usual = _advice(weighing, self.others, weighing.best, tempting(weighing), self._names)
        if weighing.is_forced or asked == weighing.best:
            return replace(usual, instead=asked)
        text = f"{_as_good(weighing, asked)} {usual.reason}"
        return replace(usual, instead=asked, _reason=replace(usual._reason, text=text))

    def __repr__(self) -> str:
        return f"<Advice: {self.best}>"


@dataclass(frozen=True, eq=False, repr=False)
class Decision(Shown):
    """A choice, graded on what its seat knew. `loss` is in the advice's measure, and is never negative."""

    advice: Advice  # its reason compares the best choice with the one played, where that is worse
    played: Choice
    grade: str
    loss: float
    error: float  # the standard error of the loss
    reason: str
    theme: str | None  # what the reason is about
    new_plan: str = ""  # in a review, why the coach takes up a try for the moon here, or drops it

    @property
    def view(self) -> View:
        return self.advice.view

    @property
    def best(self) -> Choice:
        return self.played if self.played in self.advice.weighing.runs[self.advice.best] else self.advice.best

    @property
    def measure(self) -> str:
        return self.advice.measure

    @property
    def depends_on(self) -> str | None:
        """The level of play against which the choice is about as good, if that has softened its grade."""
        return self.advice.weighing.excuses.get(self.played)

    @property
    def caveat(self) -> str:
        """A sentence on why a slip's grade is softer than its loss."""
        if not self.depends_on or self.is_fine:
            return ""
        return f"Against {PLAYERS[self.depends_on]} your choice is about as good, so its grade is softer."

    @property
    def is_fine(self) -> bool:
        """Whether the choice is about as good as the best, so far as the samples can tell."""
        return self.grade in GRADES[:3]

    @property
    def is_mistake(self) -> bool:
        """Whether it is graded a mistake or a blunder."""
        return self.grade in GRADES[4:]

    def __repr__(self) -> str:
        return f"<Decision: {self.played}, {self.grade}>"


def advise(
    view: View,
    seed: int = 0,
    *,
    samples: int = ADVICE_SAMPLES,
    others: Others = UNKNOWN,
    measure: str | None = None,
    names: Mapping[Any, str] | None = None,
    instead: CardsLike | None = None,
) -> Advice:
    """What to pass or play, and why, from what one seat knows.

    `samples` is the most guesses at the hidden hands that a close call gets. `others` says how they play:
    for themselves ("selfish"), together against low ("lowman"), or like a bot, such as "beginner". It may be
    a dict by seat. By default their aims are guessed from their play. `measure` is "win" with totals and
    "setback" without: your points, with a moon priced by what it does to a game. "points" counts only
    what is written down for you. `names` are what the reason calls the seats. `instead` asks "why not this
    card, or this pass?"

    >>> from hearts_edu import Deal
    >>> deal = Deal.random(seed=7, passing="hold")
    >>> advise(deal.view(deal.turn)).reason
    'The 2♣ always starts the first trick.'
    """
    check_decision(view)
    weighing = weigh(view, seed, samples, measure, others, likely(view))
    if (rival := tempting(weighing)) is not None:
        # So that the reason's figures are those of the table, and its cause is not noise.
        weighing = including(weighing, rival, others)
    advice = _advice(weighing, others, weighing.best, tempting(weighing), names)
    return advice if instead is None else advice.why_not(instead)


def full_advice(view: View, others: Others, measure: str) -> Advice:
    """With as many samples as a grade may have for every choice, even the plainly bad ones."""
    weighing = weigh(view, 0, GRADE_SAMPLES, measure, others, in_full=True)
    return _advice(weighing, others, weighing.best, tempting(weighing), None)


def grade(
    view: View,
    choice: CardsLike,
    seed: int = 0,
    *,
    samples: int = GRADE_SAMPLES,
    others: Others = UNKNOWN,
    measure: str | None = None,
    names: Mapping[Any, str] | None = None,
) -> Decision:
    """How good a card or a pass is, from what one seat knows. The other arguments are those of `advise`."""
    check_decision(view)
    played = read_choice(view, choice)
    weighing = softened(weigh(view, seed, samples, measure, others, judged=played), played, others, seed)
    mark, (loss, error) = weighing.grade(played), weighing.gap(played)
    rival = played if weighing.is_worse(played) else tempting(weighing)
    advice = _advice(weighing, others, weighing.best, rival, names)
    if rival == played:
        reason = advice._reason
    elif level := weighing.excuses.get(played):
        better = f"it depends on who plays on: {named(weighing.best)} is a little better here"
        reason = Reason(sentences(f"{better}, but against {PLAYERS[level]} your choice is about as good"))
    elif mark == "unclear":
        reason = Reason(_as_good(weighing, played))
    elif rival is None:
        reason = _advice(weighing, others, played, None, names)._reason
    elif weighing.beats(played, rival):
        reason = compare(weighing, played, rival, Facts(view, names))
    else:
        reason = Reason(_as_good(weighing, played))
    return Decision(advice, played, mark, max(loss, 0.0), error, reason.text, reason.theme)


def basis(view: View, measure: str, others: Others) -> str:
    by = f"your chance of {goal(view)}" if measure == "win" else "the points that you take in this deal"
    how = how_they_play(view, others)
    return f"Judged by {by}, with the others playing {how}.{_moons(view) if measure == 'setback' else ''}"


def _moons(view: View) -> str:
    """How a moon is counted, while there can still be one."""
    if sum(map(bool, view.points.values())) > 1:
        return ""
    own, theirs = moon_prices(view.rules)
    return (
        f" Shooting the moon counts as {-own} points off, and someone else's moon as {theirs} on: "
        "that is about what each is worth in a close game."
    )


def _advice(
    weighing: Weighing, others: Others, choice: Choice, rival: Choice | None, names: Mapping[Any, str] | None
) -> Advice:
    say = Facts(weighing.view, names)
    if weighing.is_forced:
        reason = no_choice(weighing.view)
    elif rival is not None:
        reason = compare(weighing, choice, rival, say)
    elif isinstance(choice, Card):
        reason = hardly_matters(weighing, choice, say)
    else:
        reason = plan_of(weighing, choice, say)
    return Advice(weighing, read_others(others), rival, reason, names)


def _as_good(weighing: Weighing, choice: Choice) -> str:
    best = named(weighing.best)
    if weighing.grade(choice) == "unclear":
        return sentences(f"{named(choice)} is too close to call: {best} may be a little better")
    return sentences(f"{named(choice)} is about as good as the coach's choice, {best}")
