"""Results in plain words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from hearts_edu.lab.effects import Effect
from hearts_edu.lab.measures import MEASURES, Measure
from hearts_edu.lab.verdicts import DEPENDS, UNCLEAR, Comparison, bar, pooled
from hearts_edu.rules import Rules
from hearts_edu.rules.words import listed


def change(measure: Measure, effect: Effect, is_clear: bool) -> str:
    """What a change did, to follow its subject.

    >>> change(MEASURES["points"], Effect(-1.26, 0.1, 900, 7.5), True)
    'saved 1.3 points a deal'
    >>> change(MEASURES["win"], Effect(2.0, 0.1, 900, 17.5), True)
    'raised your chance of winning the game from 17.5% to 19.5%'
    """
    if not is_clear:
        return f"made no clear difference to {measure.words}"
    amount = f"{abs(effect.mean):.{2 if abs(effect.mean) < 0.1 else 1}f} points a deal"
    if measure.name == "points":
        return f"{'cost' if effect.mean > 0 else 'saved'} {amount}"
    if measure.name == "margin":
        return f"{'lost' if effect.mean > 0 else 'gained'} {amount} on the table's average"
    places = 2 if abs(effect.mean) < 0.1 or not measure.better else 0 if abs(effect.mean) >= 3 else 1
    before, after = (
        f"{max(level, 0) if measure.percent else level:.{places}f}" + "%" * measure.percent
        for level in (effect.without, effect.without + effect.mean)
    )
    return f"{'raised' if effect.mean > 0 else 'lowered'} {measure.words} from {before} to {after}"


def frequency(share: float, unit: str = "deal") -> str:
    """
    >>> frequency(0.26), frequency(0.68), frequency(0.0041), frequency(0.99)
    ('about 1 deal in 4', 'about 7 deals in 10', 'about 1 deal in 240', 'nearly every deal')
    """
    if share >= 0.95:
        return f"every {unit}" if share == 1 else f"nearly every {unit}"
    if share > 0.36:
        return f"about {round(10 * share)} {unit}s in 10"
    return f"about 1 {unit} in {float(f'{round(1 / share):.2g}'):,.0f}" if share else f"no {unit}"


def rules_words(rules: Rules) -> str:
    preset = rules.nearest_preset
    changes = [f"{name}={value!r}" for name, value in rules.changes_from(Rules.preset(preset)).items()]
    return preset + (f" with {listed(changes)}" if changes else "")


def _outcome(one: Comparison) -> str:
    # Always told of the study's own advice, whichever side a claim takes.
    verdict, measure = Comparison(one.study, one.case, one.measure).verdict, MEASURES[one.measure]
    if verdict != DEPENDS:
        return change(measure, pooled(*one.effects), verdict != UNCLEAR)
    both = sorted(zip(one.effects, one.study.against, strict=True), key=lambda pair: abs(pair[0].z) < bar())
    first, second = (change(measure, effect, abs(effect.z) >= bar()) for effect, _ in both)
    second = second.replace(f" to {measure.words}", "").replace(measure.words, "it")
    return f"{first} against {both[0][1]} bots, but {second} against {both[1][1]} bots"


def _of_one_study(comparisons: Sequence[Comparison]) -> str:
    study = comparisons[0].study
    cases = list(dict.fromkeys(one.case for one in comparisons))
    subject = f"{study.doing}, instead of {study.instead}"
    if len(cases) == 1:
        first, *rest = map(_outcome, comparisons)
        setting = study.cases[cases[0]].words
        opening = f"{setting}, {subject}" if setting else subject
        return " ".join([f"{opening}, {first}.", *(f"It {outcome}." for outcome in rest)])
    told = [f"we tried {subject}."]
    for case in sorted(cases, key=list(study.cases).index):
        setting = study.cases[case].words
        outcomes = ", and ".join(_outcome(one) for one in comparisons if one.case == case)
        told.append(f"{_capital(setting)}, it {outcomes}.")
    return " ".join(told)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def findings(comparisons: Sequence[Comparison]) -> str:
    """A few sentences for a learner, with the figures."""
    groups = [list(group) for _, group in groupby(comparisons, key=lambda one: one.study.name)]
    first, *rest = map(_of_one_study, groups)
    told = [f"In tests with bots, {first}", *map(_capital, rest)]
    one = comparisons[0]
    if len({(each.study.name, each.case) for each in comparisons}) == 1:
        trial = one.study.trial(one.case, one.study.against[0])
        share = sum(result.arises for result in one.results) / 2
        if share < 0.95 and not trial.usual_start:
            unit = "game" if trial.games else "deal"
            told.append(f"That counts only the {unit}s where the choice came up: {frequency(share, unit)}.")
    return " ".join(told)


def method(comparisons: Sequence[Comparison]) -> str:
    """How the figures were got. The table has each run's own sample size and seed."""
    results = {(one.study.name, one.case): one for one in comparisons}.values()
    trials = [one.study.trial(one.case, kind) for one in results for kind in one.study.against]
    counts = {
        unit: sum(trial.deals for trial in trials if trial.games == games)
        for unit, games in (("deals", False), ("whole games", True))
    }
    sizes = listed(f"{count:,} {unit}" for unit, count in counts.items() if count)
    kinds = listed(dict.fromkeys(kind for one in results for kind in one.study.against))
    rules = listed(dict.fromkeys(rules_words(trial.rules) for trial in trials))
    told = f"A bot sat in your place for {sizes}, played both ways on the same cards, against {kinds} bots."
    told += f" Rules: {rules}."
    if any(trial.asks_the_model for trial in trials):
        told += " After a single deal, a model gives the chance of winning from the new totals."
    return told + " People may play differently."
