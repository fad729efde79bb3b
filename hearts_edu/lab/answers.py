"""The answer to a finding's own question: yes, no, or only when."""

from __future__ import annotations

from collections.abc import Sequence

from hearts_edu.lab.verdicts import DEPENDS, FAILS, HOLDS, UNCLEAR, Comparison
from hearts_edu.rules.words import listed

# For the runs of a comparison, in order.
PLACES = ("at a weak table", "at a strong table", "with the expert playing your cards")
PLAIN = {HOLDS: "Yes.", FAILS: "No.", UNCLEAR: "It makes no clear difference."}


def _conditions(comparisons: Sequence[Comparison], side: str) -> list[str]:
    """The cases, and where it matters the tables, that come out on one side."""
    by_places: dict[str, list[str]] = {}
    for one in comparisons:
        places = [place for place, found in zip(PLACES, one.sides, strict=False) if found == side]
        if places[:2] == list(PLACES[:2]):
            places = ["" if one.verdict == side else "below the expert's level"]
        if places:
            words = one.study.cases[one.case].words if len(comparisons) > 1 else ""
            by_places.setdefault(" or ".join(places[:1] if places[0] == PLACES[1] else places), []).append(
                words
            )
    return [f"{_merged(cases)} {place}".strip() for place, cases in sorted(by_places.items())]


def _merged(cases: list[str]) -> str:
    """
    >>> _merged(["with two guards", "with three guards", "with five or more guards"])
    'with two guards, three guards or five or more guards'
    """
    opening = cases[0].partition(" ")[0] + " "
    if all(case.startswith(opening) for case in cases):
        return opening + listed([case.removeprefix(opening) for case in cases], "or")
    return listed(cases, "or")


def answer(comparisons: Sequence[Comparison]) -> str:
    """From the cases of one study, on one measure."""
    verdicts = {one.verdict for one in comparisons}
    if len(verdicts) == 1 and DEPENDS not in verdicts:
        return PLAIN[verdicts.pop()]
    if yes := _conditions(comparisons, HOLDS):
        return ("Only " if verdicts & {FAILS, DEPENDS} else "Yes, ") + ", or ".join(yes) + "."
    if len(comparisons) > 1:
        return "No."
    return f"No, not {_conditions(comparisons, FAILS)[0]}."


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
