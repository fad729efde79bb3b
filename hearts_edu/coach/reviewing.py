"""Grades every decision of one seat, and splits the result into luck and decisions."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from hearts_edu.coach.advice import GRADE_SAMPLES, Decision, basis, grade
from hearts_edu.coach.facts import read_names
from hearts_edu.coach.following_on import same_chances, with_plans
from hearts_edu.coach.themes import THEMES, Theme
from hearts_edu.coach.weighing import expected
from hearts_edu.engine.others import UNKNOWN, Others
from hearts_edu.engine.outcomes import usual_score
from hearts_edu.players.commentaries import turns_of
from hearts_edu.records.record import RecordLike, as_record
from hearts_edu.rules import Deal, Seat
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.shown import Shown, drawer
from hearts_edu.rules.words import counted, listed
from hearts_edu.support.atomic import check_path
from hearts_edu.support.workers import check_count, progress_bar

if TYPE_CHECKING:
    import pandas as pd


class Split(NamedTuple):
    """A score in points, as four parts that add up to it. Less is better."""

    usual: float  # what an average hand scores
    cards: float  # how much more this hand should score
    decisions: float  # what the inaccuracies and worse cost, with a repeated chance counted once
    fortune: float  # the rest: where the hidden cards lay, and what the others did

    @property
    def luck(self) -> float:
        return self.cards + self.fortune


class Habit(NamedTuple):
    theme: Theme
    times: int
    cost: float  # in points, or their worth in the chance of winning
    worst: tuple[int, Decision]  # with its deal's number


@dataclass(frozen=True, eq=False)
class DealReview:
    number: int  # from 1
    deal: Deal
    seat: Seat
    graded: tuple[Decision, ...]

    @property
    def errors(self) -> list[Decision]:
        """The inaccuracies, mistakes and blunders."""
        return [decision for decision in self.graded if not decision.is_fine]

    @cached_property
    def chances(self) -> list[list[Decision]]:
        """The errors, with those that miss the same chance together."""
        return same_chances(self.errors)

    @property
    def charged(self) -> list[Decision]:
        """Of the errors that miss one chance, the costliest."""
        return [max(chance, key=lambda each: each.loss) for chance in self.chances]

    def repeats(self, decision: Decision) -> list[Decision]:
        """The other errors that miss the same chance as this one."""
        chance = next((chance for chance in self.chances if decision in chance), [])
        return [each for each in chance if each is not decision]

    @cached_property
    def split(self) -> Split | None:
        """None for an unfinished deal. A moon counts as 26 to each of the others, however it is scored."""
        if self.deal.phase not in ("moon", "over"):
            return None
        usual, score = usual_score(self.deal.rules), self.deal.scores_if("add")[self.seat]
        first = self.graded[0].advice
        cards = expected(first.weighing, first.best, "points")[0] - usual
        cost = sum(each.advice.weighing.gap(each.played, "points")[0] for each in self.charged)
        # Errors that luck keeps forgiving could add up to more than a deal has points.
        cost = min(cost, ALL_POINTS - usual - cards)
        return Split(usual, cards, cost, score - usual - cards - cost)

    def position(self, decision: Decision) -> Deal:
        """The whole deal as it stood at one of these decisions."""
        view = decision.view
        return self.deal.restart() if view.phase == "pass" else self.deal.history()[len(view.played)]


@dataclass(frozen=True, eq=False, repr=False)
class Review(Shown):
    """One seat's decisions in one deal or more. Made by `review`."""

    seat: Seat
    deals: tuple[DealReview, ...]
    names: Mapping[Seat, str]
    is_game: bool  # whether the totals carry from each deal to the next
    seed: int
    samples: int
    others: Others

    @cached_property
    def decisions(self) -> pd.DataFrame:
        """A row for each decision. Trick 0 is the pass. `points` and `win` are expected after it."""
        import pandas as pd

        return pd.DataFrame([_row(part, each) for part in self.deals for each in part.graded])

    @property
    def mistakes(self) -> list[tuple[DealReview, Decision]]:
        """The inaccuracies, mistakes and blunders, costliest first. A repeated chance is listed once."""
        found = [(part, each) for part in self.deals for each in part.charged]
        if len({each.measure for _, each in found}) > 1:
            return sorted(found, key=lambda pair: -cost_in_points(pair[1]))
        return sorted(found, key=lambda pair: -pair[1].loss)

    @cached_property
    def moments(self) -> list[tuple[DealReview, Decision]]:
        """The two or three decisions that mattered most, in order, with a good one if there was any."""
        good = [(part, each) for part in self.deals for each in part.graded if gain_in_points(each)]
        good.sort(key=lambda pair: -gain_in_points(pair[1]))
        slips = self.mistakes[: 2 if good else 3]
        picked = [*slips, *good[: 1 if len(slips) > 1 else 2]]
        return sorted(picked, key=lambda pair: (pair[0].number, pair[1].view.trick_number))

    @cached_property
    def habits(self) -> list[Habit]:
        """What the mistakes were about, costliest first."""
        by_theme: dict[str, list[tuple[int, Decision]]] = {}
        for part, each in self.mistakes:
            by_theme.setdefault(str(each.theme), []).append((part.number, each))
        habits = [
            Habit(THEMES[name], len(found), sum(cost_in_points(each) for _, each in found), found[0])
            for name, found in by_theme.items()
        ]
        return sorted(habits, key=lambda habit: -habit.cost)

    @property
    def split(self) -> Split | None:
        """The finished deals' scores, added up and split into luck and decisions."""
        splits = [part.split for part in self.deals if part.split]
        return Split(*map(sum, zip(*splits, strict=True))) if splits else None

    @property
    def basis(self) -> str:
        """What the grades are judged by, and what they assume about the other players."""
        firsts = [part.graded[0] for part in self.deals]
        with_low = [each for each in firsts if len(each.view.low) == 1]
        shown = (with_low or firsts)[0]
        words = basis(shown.view, shown.measure, self.others)
        if len({each.measure for each in firsts}) > 1:
            words += " Deals with totals are judged by the chance of winning, and the rest by points."
        return words

    def chart(self, deal: int | None = None) -> Any:
        """A figure of the expected points through a deal, or else of the chance of winning through a game."""
        return drawer(self).chart(self, deal)

    def replay(self, deal: int | None = None) -> Any:
        """A deal's replay, with the mistakes marked and the reasons shown."""
        return drawer(self).replay(self, deal)

    def retry(self) -> Any:
        """A table on which to play each mistake again."""
        return drawer(self).retry(self)

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write the whole report as one HTML file that works offline."""
        check_path(path)
        return drawer(self).save(self, path)

    def part(self, number: int) -> DealReview:
        for part in self.deals:
            if part.number == number:
                return part
        raise ValueError(f"There is no deal {number!r} in this review of {counted(len(self.deals), 'deal')}.")

    def __repr__(self) -> str:
        return f"<Review of {self.names[self.seat]}'s play in {counted(len(self.deals), 'deal')}>"


def review(
    played: RecordLike,
    seat: str = "S",
    seed: int = 0,
    *,
    samples: int = GRADE_SAMPLES,
    others: Others = UNKNOWN,
    names: Mapping[Any, str] | None = None,
    only: int | Iterable[int] | None = None,
    progress: bool | Callable[[int, int], object] = True,
) -> Review:
    """Grade each decision of `seat` in a deal, a game, a record or a list of deals, on what it knew then.

    `seat` may be a player's name, and `only` is a deal's number, or several. `progress` is whether to show
    a bar, or a function to call with the decisions done and their number. The rest is as for `advise`.
    """
    record = as_record(played)
    if not record.deals:
        raise ValueError(
            "A score sheet has no cards, so there are no decisions to review."
            if record.scores
            else "There is no deal to review yet. Finish one first."
        )
    called = read_names(names or record.names)
    who = _seat(seat, called)
    numbers = range(1, len(record.deals) + 1)
    given = only if isinstance(only, Iterable) and not isinstance(only, str) else [only]
    picked = [] if only is None else [check_count(number, "A deal's number") for number in given]
    if strays := [number for number in picked if number not in numbers]:
        raise ValueError(f"There is no deal {strays[0]!r} in this record of {counted(len(numbers), 'deal')}.")
    turns = {number: list(turns_of(record.deals[number - 1], who)) for number in picked or numbers}
    total = sum(map(len, turns.values()))
    if not total:
        raise ValueError(f"{called[who]} hasn't passed or played a card yet, so there is nothing to review.")
    parts, done = [], 0
    with progress_bar(total, "decisions", progress is True) as advance:
        for number, moves in turns.items():
            graded = []
            for view, choice in moves:
                graded.append(grade(view, choice, seed, samples=samples, others=others, names=called))
                done += 1
                advance(1)
                if callable(progress):
                    progress(done, total)
            if graded:
                parts.append(DealReview(number, record.deals[number - 1], who, with_plans(graded)))
    return Review(who, tuple(parts), called, record.is_game, seed, samples, others)


def _seat(given: str, names: Mapping[Seat, str]) -> Seat:
    try:
        return Seat(given)
    except ValueError:
        for seat, name in names.items():
            if name.casefold() == str(given).strip().casefold():
                return seat
        raise ValueError(
            f"{given!r} isn't a seat or a player. Give N, E, S or W, or {listed(names.values(), 'or')}."
        ) from None


def cost_in_points(decision: Decision) -> float:
    """The loss in points, or in as many points as would cost the same chance of winning."""
    return min(decision.loss / decision.advice.weighing.unit, 26)


def gain_in_points(decision: Decision) -> float:
    """What a good choice saved over the tempting one, or 0 if that wasn't clearly worse."""
    weighing, rival = decision.advice.weighing, decision.advice.rival
    if decision.grade != "good" or rival is None or not weighing.beats(decision.played, rival):
        return 0.0
    return min((weighing.gap(rival)[0] - decision.loss) / weighing.unit, ALL_POINTS)


def _row(part: DealReview, decision: Decision) -> dict[str, Any]:
    view, weighing = decision.view, decision.advice.weighing
    theme = decision.theme
    return {
        "deal": part.number,
        "trick": view.trick_number,
        "played": decision.played,
        "best": decision.best,
        "measure": decision.measure,
        "loss": decision.loss,
        "grade": decision.grade,
        "reason": decision.reason,
        "error": decision.error,
        "theme": theme,
        "lesson": THEMES[theme].lesson if theme else None,
        "points": expected(weighing, decision.played, "points")[0],
        "win": expected(weighing, decision.played, "win")[0] if view.totals else float("nan"),
        "depends_on": decision.depends_on or "",
        "charged": decision in part.charged,
    }
