"""The answer to a finding's own question: yes, no, or only when."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hearts_edu.lab.verdicts import DEPENDS, FAILS, HOLDS, UNCLEAR, Comparison, gap
from hearts_edu.rules.words import listed

# For the runs of a comparison, in order.
PLACES = ("at a weak table", "at a strong table", "with the expert playing your cards")
_NUMBERS = ("no", "one", "two", "three", "four", "five")
_COUNT = re.compile(rf"with ({'|'.join(_NUMBERS)})((?: or more)?) (guards?|small spades?)")
PLAIN = {HOLDS: "Yes.", FAILS: "No.", UNCLEAR: "It makes no clear difference."}


def _conditions(comparisons: Sequence[Comparison], side: str) -> dict[str, str]:
    """The cases that come out on one side, by where they do. No place means everywhere, and no case all."""
    by_place: dict[str, list[str]] = {}
    for one in comparisons:
        places = [place for place, found in zip(PLACES, one.sides, strict=False) if found == side]
        if places[:2] == list(PLACES[:2]):
            places = ["" if one.verdict == side else "below the expert's level"]
        if places:
            by_place.setdefault(places[0], []).append(one.study.cases[one.case].words)
    return {
        place: _merged(cases) if len(cases) < len(comparisons) else ""
        for place, cases in sorted(by_place.items())
    }


def _merged(cases: list[str]) -> str:
    """
    >>> _merged(["with two guards", "with three guards"])
    'with two or three guards'
    >>> _merged(["with four guards", "with five or more guards"])
    'with four or more guards'
    """
    cases = [case for case in cases if not any(case.startswith(f"{other} ") for other in cases)]
    first, counted = cases[0].split()[0], [_COUNT.fullmatch(case) for case in cases]
    if all(counted) and (counts := [found.groups() for found in counted if found]):
        numbers, noun = [_NUMBERS.index(number) for number, _, _ in counts], counts[-1][2].rstrip("s") + "s"
        if counts[-1][1] and numbers == list(range(numbers[0], numbers[-1] + 1)):
            return f"with {counts[0][0]} or more {noun}"
        if numbers[0]:
            return f"with {listed([number + more for number, more, _ in counts], 'or')} {noun}"
    if all(case.startswith(f"{first} ") for case in cases):
        return f"{first} {listed([case.removeprefix(f'{first} ') for case in cases], 'or')}"
    return listed(cases, "or")


def answer(comparisons: Sequence[Comparison]) -> str:
    """From the cases of one study, on one measure."""
    verdicts = {one.verdict for one in comparisons}
    if len(verdicts) == 1 and DEPENDS not in verdicts:
        return PLAIN[verdicts.pop()]
    if yes := list(_conditions(comparisons, HOLDS).items()):
        # "Only" needs more than a case or a table at which the test couldn't tell.
        is_only = any(FAILS in one.sides or abs(gap(*one.effects).z) >= one.bar for one in comparisons)
        (place, cases), *more = yes
        told = [f"{'Only' if is_only else 'Yes,'} {', '.join(filter(None, [place, cases]))}."]
        return " ".join(told + [f"{place.capitalize()}, also {cases}." for place, cases in more])
    (place, cases), *more = _conditions(comparisons, FAILS).items()
    return "No." if more or cases or not place else f"No, not {place}."


def answer_to_claim(comparisons: Sequence[Comparison], verdict: str) -> str:
    if verdict != DEPENDS:
        return PLAIN[verdict]
    first = comparisons[0]
    alike = [
        one
        for one in comparisons
        if (one.study, one.measure, one.sign) == (first.study, first.measure, first.sign)
    ]
    return answer(alike) if len(alike) == len(comparisons) or first.verdict == DEPENDS else "Only in part."
