"""Whether four numbers can be one deal's scores, and if not, why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from hearts_edu.records.errors import RecordError, fault
from hearts_edu.records.house_rules import how_to_pass
from hearts_edu.rules import SEATS, Rules
from hearts_edu.rules.options import MOON_RULES
from hearts_edu.rules.scoring import ALL_POINTS, JACK_SCORE
from hearts_edu.rules.words import listed

_MOONS = {"add": [0, 26, 26, 26], "subtract": [-26, 0, 0, 0]}
_QUEEN = 13


def can_score(row: Sequence[int], rules: Rules) -> bool:
    """
    >>> can_score([0, 5, 8, 13], Rules()), can_score([7, 7, 6, 6], Rules())
    (True, False)
    """
    if not rules.jack_of_diamonds:
        return _without_jack(sorted(row), rules)
    return any(
        _without_jack(sorted(score - JACK_SCORE * (seat == taker) for seat, score in enumerate(row)), rules)
        for taker in range(4)
    )


def _without_jack(rising: list[int], rules: Rules) -> bool:
    if sum(rising) == ALL_POINTS:
        return rising[0] >= 0 and _QUEEN <= rising[-1] < ALL_POINTS
    return any(rising == scores and rules.moon in (way, "choose") for way, scores in _MOONS.items())


def other_scorings(rules: Rules) -> Iterator[Rules]:
    """The other ways to score, nearest first."""
    for jack in (rules.jack_of_diamonds, not rules.jack_of_diamonds):
        for moon in (rules.moon, *(way for way in MOON_RULES if way != rules.moon)):
            if (other := rules.but(jack_of_diamonds=jack, moon=moon)) != rules:
                yield other


def check_scores(rows: Sequence[tuple[str, Sequence[int]]], rules: Rules, what: str = "the scores") -> None:
    """Refuse the first of these rows, each with its place, that no deal can give."""
    for place, row in rows:
        if not can_score(row, rules):
            raise _with_advice(_why_not(place, row, rules, what), [row for _, row in rows], rules)


def _why_not(place: str, row: Sequence[int], rules: Rules, what: str) -> RecordError:
    jack = JACK_SCORE * rules.jack_of_diamonds
    moons = {way: sum(scores) + jack for way, scores in _MOONS.items() if rules.moon in (way, "choose")}
    these = f"{what} ({listed(row)})"
    if sum(row) in moons.values():
        return fault(place, f"{these} add up to {sum(row)}, as after a moon, but no moon gives them.")
    if sum(row) != ALL_POINTS + jack:
        return fault(
            place,
            f"{these} add up to {sum(row)}. A deal's scores add up to {ALL_POINTS + jack}, "
            f"or {listed(moons.values(), 'or')} after a moon.",
        )
    if min(row) < jack:
        return fault(place, f"{what} include {min(row)}, which is too small.", SEATS[row.index(min(row))])
    if max(row) >= ALL_POINTS + jack and row.count(0) >= 2:
        way = "-26 for the shooter" if rules.moon == "subtract" else "0 for the shooter and 26 for the others"
        return fault(place, f"taking all 26 points is a moon. Write it as {way}.", SEATS[row.index(max(row))])
    return fault(place, f"no deal gives {these}: whoever takes the queen of spades has at least 13 points.")


def _with_advice(error: RecordError, rows: list[Sequence[int]], rules: Rules) -> RecordError:
    for other in other_scorings(rules):
        if all(can_score(row, other) for row in rows):
            advice = f"Every row fits other house rules: {how_to_pass(other, rules)}."
            return error.amended(advice=advice, rules=other)
    return error
