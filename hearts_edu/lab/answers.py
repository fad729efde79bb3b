"""The answer to a finding's own question: yes, no, or only when."""

from __future__ import annotations

from collections.abc import Sequence

from hearts_edu.lab.verdicts import DEPENDS, FAILS, HOLDS, UNCLEAR, Comparison, bar, gap
from hearts_edu.rules.words import listed

# For the runs of a comparison, in order.
PLACES = ("at a weak table", "at a strong table", "with the expert playing your cards")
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
    >>> _merged(["with two guards", "with three guards", "with five or more guards"])
    'with two, three or five or more guards'
    """
    first, last = cases[0].split()[0], cases[0].split()[-1]
    if not all(case.startswith(f"{first} ") for case in cases):
        return listed(cases, "or")
    middles = [case.removeprefix(f"{first} ") for case in cases]
    if first == "with" and last in ("guards", "spades") and all(case.endswith(last) for case in cases):
        noun = "small spades" if last == "spades" else last
        return f"{first} {listed([case.removesuffix(f' {noun}') for case in middles], 'or')} {noun}"
    return f"{first} {listed(middles, 'or')}"


def answer(comparisons: Sequence[Comparison]) -> str:
    """From the cases of one study, on one measure."""
    verdicts = {one.verdict for one in comparisons}
    if len(verdicts) == 1 and DEPENDS not in verdicts:
        return PLAIN[verdicts.pop()]
    if yes := list(_conditions(comparisons, HOLDS).items()):
        # "Only" needs more than a case or a table at which the test couldn't tell.
        is_only = any(FAILS in one.sides or abs(gap(*one.effects).z) >= bar() for one in comparisons)
        (place, cases), *more = yes
        told = [f"{'Only' if is_only else 'Yes,'} {f'{cases} {place}'.strip()}."]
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
