"""What a study found, told for a learner: in a few sentences, or for several cases in a small table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from hearts_edu.lab.answers import PLACES
from hearts_edu.lab.effects import Effect
from hearts_edu.lab.measures import EVERY_MEASURE
from hearts_edu.lab.studies.design import EXPERT, STRONG
from hearts_edu.lab.verdicts import UNCLEAR, Comparison, gap, pooled
from hearts_edu.lab.wording import IN_POINTS, change, frequency, levels, rules_words
from hearts_edu.rules.options import STANDARD
from hearts_edu.rules.setback import moon_prices
from hearts_edu.rules.words import capital, listed
from hearts_edu.support.estimates import Z95

_HEADS = ("Weak table", "Strong table", "Check with the expert")


class StudyAccount(NamedTuple):
    """One study's part of a finding."""

    sentence: str  # the whole of it in words
    lead: str = ""  # with `grid`, the same for a page
    grid: Sequence[Sequence[str]] = ()  # the first row is the heading


def _runs(one: Comparison) -> list[tuple[Effect, bool]]:
    """Each run's effect, and whether it is clear."""
    effects = [*one.effects, *filter(None, [one.experts])]
    overall = pooled(*one.effects).mean
    return [
        (effect, side != UNCLEAR and (abs(effect.z) >= Z95 or effect.mean * overall > 0))
        for effect, side in zip(effects, one.sides, strict=True)
    ]


def _outcome(one: Comparison) -> str:
    measure, (weak, strong, *_) = EVERY_MEASURE[one.measure], one.sides
    if weak == strong and (weak == UNCLEAR or abs(gap(*one.effects).z) < one.bar):
        return change(measure, pooled(*one.effects), weak != UNCLEAR)
    (first, here), (second, there) = sorted(
        zip(_runs(one), PLACES[:2], strict=False), key=lambda run: not run[0][1]
    )
    again = change(measure, *second).replace(f" to {measure.words}", "").replace(measure.words, "it")
    return f"{change(measure, *first)} {here}, {'and' if weak == strong else 'but'} {again} {there}"


def _experts(one: Comparison) -> list[str]:
    if not one.experts:
        return []
    effect, is_clear = _runs(one)[2]
    if is_clear:
        return [f"{capital(PLACES[2])}, it {change(EVERY_MEASURE[one.measure], effect, True)}."]
    return [f"A check with the expert {_leaning(one)}."]


def _leaning(one: Comparison) -> str:
    """The expert plays too few deals for "no clear change" to mean that there is none."""
    assert one.experts
    agrees = one.sides[1] != UNCLEAR and one.experts.mean * one.effects[1].mean > 0
    return "leaned the same way" if agrees else "was too short to tell"


def _cell(name: str, effect: Effect, is_clear: bool) -> str:
    if not is_clear:
        return "no clear change"
    if name in IN_POINTS:
        return (
            f"{'costs' if effect.mean > 0 else 'saves'} "
            f"{abs(effect.mean):.{2 if abs(effect.mean) < 0.1 else 1}f}"
        )
    return " → ".join(levels(EVERY_MEASURE[name], effect))


def _of_a_survey(one: Comparison, opening: str) -> StudyAccount:
    measure, study = EVERY_MEASURE[one.measure], one.study
    (weak_without, weak), (strong_without, strong) = (levels(measure, effect) for effect in one.effects)
    return StudyAccount(
        capital(
            f"{opening}we counted {measure.words}. {capital(study.doing)}, it was {weak} {PLACES[0]} and "
            f"{strong} at a strong one. {capital(study.instead)}, it was {weak_without} and "
            f"{strong_without}."
        )
    )


def _of_one_case(comparisons: Sequence[Comparison], opening: str, subject: str) -> StudyAccount:
    one = comparisons[0]
    first, *rest = map(_outcome, comparisons)
    setting = one.study.cases[one.case].words
    told = [
        f"{opening}{f'{setting}, ' if setting else ''}{subject}, {first}.",
        *(f"It {more}." for more in rest),
    ]
    return StudyAccount(capital(" ".join([*told, *_experts(one)])))


def _of_cases(comparisons: Sequence[Comparison], opening: str, subject: str) -> StudyAccount:
    study, names = comparisons[0].study, list(dict.fromkeys(one.measure for one in comparisons))
    ordered = sorted(
        comparisons, key=lambda one: (names.index(one.measure), list(study.cases).index(one.case))
    )
    lead = capital(f"{opening}we tried {subject}.")
    heads = _HEADS if any(one.experts for one in ordered) else _HEADS[:2]
    told, grid = [lead], [["", *heads]]
    for one in ordered:
        setting = capital(study.cases[one.case].words)
        told += [f"{setting}, it {_outcome(one)}.", *_experts(one)]
        cells = [_cell(one.measure, *run) for run in _runs(one)]
        if one.experts and not _runs(one)[2][1]:
            cells[2] = _leaning(one).removeprefix("was ")
        label = f"{setting}: {EVERY_MEASURE[one.measure].words}" if len(names) > 1 else setting
        grid.append([label, *cells, *[""] * (len(heads) - len(cells))])
    if len(names) == 1:
        grid[0][0] = "Points a deal" if names[0] in IN_POINTS else capital(EVERY_MEASURE[names[0]].words)
    return StudyAccount(" ".join(told), lead, grid)


def as_run(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """What lies behind some comparisons, told of each study's own advice whichever side a claim takes."""
    found = {
        (one.study.name, case, one.measure): Comparison(one.study, case, one.measure)
        for one in comparisons
        for case in ((one.case, one.than) if one.than else (one.case,))
    }
    return list(found.values())


def accounts(comparisons: Sequence[Comparison]) -> list[StudyAccount]:
    groups: dict[str, list[Comparison]] = {}
    for one in as_run(comparisons):
        groups.setdefault(one.study.name, []).append(one)
    told: list[StudyAccount] = []
    for group in groups.values():
        study, opening = group[0].study, "" if told else "in tests with bots, "
        subject = f"{study.advice.rstrip(',')}, instead of {study.instead}"
        if study.is_survey:
            told.append(_of_a_survey(group[0], opening))
        elif len({one.case for one in group}) > 1:
            told.append(_of_cases(group, opening, subject))
        else:
            told.append(_of_one_case(group, opening, subject))
    if len(told) == 1 and not told[0].grid:
        told[0] = StudyAccount(f"{told[0].sentence} {_how_often(comparisons[0])}".strip())
    return told


def _how_often(one: Comparison) -> str:
    options, share = one.study.options_for(one.case), sum(result.arises for result in one.results) / 2
    if share >= 0.95 or "usual_start" in options or one.study.is_survey:
        return ""
    unit = "game" if options.get("games") else "deal"
    return f"That counts only the {unit}s where the choice came up: {frequency(share, unit)}."


def method(comparisons: Sequence[Comparison]) -> str:
    """How the figures were got. The table has each run's own sample size and seed."""
    cases = {(one.study.name, one.case): one for one in as_run(comparisons)}.values()
    counts = dict.fromkeys(("deals", "whole games"), 0)
    for one in cases:
        unit = "whole games" if one.study.options_for(one.case).get("games") else "deals"
        counts[unit] += sum(result.deals for result in one.results)
    sizes = listed(f"{count:,} {unit}" for unit, count in counts.items() if count)
    ways = "" if all(one.study.is_survey for one in cases) else ", played both ways on the same cards"
    weak = listed(dict.fromkeys(one.study.against[0] for one in cases), "or")
    aims = " who aim at low" if all(one.study.allied for one in cases) else ""
    rules = listed(
        dict.fromkeys(rules_words(one.study.options_for(one.case).get("rules", STANDARD)) for one in cases)
    )
    is_own = all(getattr(one.study.options["changed"], "bot", None) for one in cases)
    told = [
        f"{'Each' if is_own else f'The {STRONG}'} bot sat in your place for {sizes}{ways}. The weak table "
        f"has {weak} bots, "
        f"and the strong table has {STRONG} ones{aims}. Rules: {rules}."
    ]
    if any(EXPERT in one.runs for one in cases):
        told.append("The expert played further deals at the strong table, from the choice on.")
    if any(one.study.readings for one in cases):
        told.append("Several readings of the advice were tried on other deals, and this one did best.")
    if any(one.measure == "setback" for one in comparisons):
        own, theirs = moon_prices(STANDARD)
        told.append(
            f"A moon counts for what it does to a game: yours saves {-own} points, and another's costs "
            f"{theirs}."
        )
    if any(
        EVERY_MEASURE[one.measure].modelled and not one.study.options_for(one.case).get("games")
        for one in comparisons
    ):
        told.append("After a single deal, a model gives the chance of winning from the new totals.")
    return " ".join([*told, "People may play differently."])
