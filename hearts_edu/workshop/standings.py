"""From scores to matchpoints and places."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hearts_edu.engine.winning import win_chances
from hearts_edu.rules import Deal, Seat
from hearts_edu.rules.scoring import ALL_POINTS, JACK_SCORE, add_scores
from hearts_edu.workshop.design import Workshop

# People who faced other opponents aren't compared, so each way of playing has its own standings.
SCREEN, CARDS = "screen", "cards"


def result_of(deal: Deal, scores: Mapping[str, int], seat: Seat) -> float:
    """A seat's score or, if the deal has totals, its chance in 100 of winning the game afterwards.

    A moon counts -26 for the shooter and 26 for the others, however the house writes it down.
    Otherwise shooting one, or conceding one, could tie with a quiet deal of no points.
    """
    if deal.totals is not None:
        return round(100 * win_chances(add_scores(deal.totals, scores), deal.rules)[seat], 1)
    points = sum(scores.values()) - (JACK_SCORE if deal.rules.jack_of_diamonds else 0)
    is_least = scores[seat] == min(scores.values())
    if points > ALL_POINTS and is_least:
        return scores[seat] - ALL_POINTS
    if points < ALL_POINTS and not is_least:
        return scores[seat] + ALL_POINTS
    return scores[seat]


@dataclass(frozen=True)
class LearnerResults:
    """One person's results. Both mappings are by deal number."""

    name: str
    alias: str
    way: str  # SCREEN or CARDS
    seat: Seat
    scores: Mapping[int, int]
    results: Mapping[int, float]
    check: str  # "verified", "unverified" (other bots) or "typed"


@dataclass(frozen=True)
class WorkshopStanding:
    place: int
    entry: LearnerResults
    earned: Mapping[int, float]  # matchpoints, by deal number
    top: int  # the most that could be earned

    @property
    def matchpoints(self) -> float:
        return sum(self.earned.values())

    @property
    def percent(self) -> float | None:
        return 100 * self.matchpoints / self.top if self.top else None


def rank(entries: Sequence[LearnerResults], workshop: Workshop) -> list[WorkshopStanding]:
    """On each deal, 1 matchpoint for each person beaten in the same seat, and ½ for each tie."""
    signs = {each.number: 1 if each.is_lowman else -1 for each in workshop.deals}
    fields: dict[tuple[int, Seat], list[float]] = defaultdict(list)
    for entry in entries:
        for number, result in entry.results.items():
            fields[number, entry.seat].append(signs[number] * result)
    for field in fields.values():
        field.sort()

    def earned(entry: LearnerResults, number: int) -> float:
        field, own = fields[number, entry.seat], signs[number] * entry.results[number]
        return (bisect_left(field, own) + bisect_right(field, own) - 1) / 2

    earnings = [{number: earned(entry, number) for number in entry.results} for entry in entries]
    sums = sorted(sum(each.values()) for each in earnings)
    standings = [
        WorkshopStanding(
            place=len(sums) - bisect_right(sums, sum(own.values())) + 1,
            entry=entry,
            earned=own,
            top=sum(max(len(fields[number, entry.seat]) - 1, 0) for number in signs),
        )
        for entry, own in zip(entries, earnings, strict=True)
    ]
    # Ties are listed by alias, since an order by name would give hidden names away.
    return sorted(standings, key=lambda standing: (standing.place, standing.entry.alias))
