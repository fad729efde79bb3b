"""What the lab has found about one claim or one experiment, and the table of all the claims."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from numbers import Integral
from typing import TYPE_CHECKING, Any

from hearts_edu.lab.accounts import StudyAccount, accounts, as_run, method
from hearts_edu.lab.answers import PLAIN, answer, answer_to_claim
from hearts_edu.lab.catalogue import Claim, catalogue
from hearts_edu.lab.effects import Effect, columns
from hearts_edu.lab.results import shipped
from hearts_edu.lab.studies import STUDIES
from hearts_edu.lab.studies.design import EXPERT, STRONG, Study
from hearts_edu.lab.verdicts import DEPENDS, NOT_MEASURED, UNCLEAR, Comparison, comparisons_of, pooled
from hearts_edu.lab.wording import rules_words
from hearts_edu.records import from_share_code
from hearts_edu.rules import PASSINGS, Deal
from hearts_edu.rules.options import STANDARD
from hearts_edu.rules.shown import Shown
from hearts_edu.rules.words import listed

if TYPE_CHECKING:
    from hearts_edu.lab.frames import Claims, ResultsFrame

_EXACT = "Worked out exactly from the rules."
_NOT_RUN = "Its experiment has not been run."


@dataclass(frozen=True, repr=False)
class Evidence(Shown):
    """Made by `evidence`. It shows its answer, then sentences or a small table, then the numbers."""

    name: str
    title: str
    verdict: str
    sentence: str
    method: str = ""
    source: str = ""
    comparisons: Sequence[Comparison] = ()
    answer: str = ""  # yes, no or only when, with which `sentence` begins
    accounts: Sequence[StudyAccount] = ()  # the rest of `sentence`, study by study

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The numbers as plain values: a row for each case, measure and run."""
        return [
            {"experiment": one.study.key(one.case), "case": one.study.cases[one.case].words}
            | {"player": EXPERT if run == EXPERT else STRONG, "against": STRONG if run == EXPERT else run}
            | columns(one.measure, result.effects[one.measure], result.arises, result.deals, shipped=True)
            | _setting(one, run)
            | dict(zip(("example", "example_without"), result.examples[one.measure], strict=True))
            for one in as_run(self.comparisons)
            for run in one.runs
            for result in [shipped()[one.study.seed(one.case, run)]]
        ]

    @property
    def table(self) -> ResultsFrame:
        from hearts_edu.lab.frames import ResultsFrame

        return ResultsFrame(self.rows)

    @property
    def codes(self) -> Sequence[str]:
        """Share codes of a deal that shows the effect: with the experiment's advice, and without it."""
        return _example(self.comparisons[0]) if self.comparisons else ()

    @property
    def example(self) -> Deal | None:
        return from_share_code(self.codes[0]) if self.codes else None

    def figure(self) -> Any:
        """The effects and their intervals, in plotly."""
        if not self.comparisons:
            raise ValueError(f"There is nothing to draw: no experiment was run for {self.name}.")
        return self.table.figure()

    def __repr__(self) -> str:
        return f"{self.title} {self.sentence}"


def _setting(one: Comparison, run: str) -> dict[str, Any]:
    options = one.study.options_for(one.case)
    starts = options.get("totals", ())
    totals = " ".join(f"{seat} {total}" for seat, total in starts[0].items()) if starts else ""
    return {
        "rules": rules_words(options.get("rules", STANDARD)),
        "passing": ", ".join(options.get("passings", PASSINGS)),
        "totals": f"{totals}, in each seating" if len(starts) > 1 else totals,
        "games": options.get("games", False),
        "seed": one.study.seed(one.case, run),
    }


def _example(one: Comparison) -> tuple[str, str]:
    """From the table at which the effect is plainest."""
    return max(one.results, key=lambda result: abs(result.effects[one.measure].z)).examples[one.measure]


def _told(
    about: tuple[str, str, str],
    said: str,
    told: Sequence[StudyAccount],
    how: str,
    source: str,
    comparisons: Sequence[Comparison] = (),
) -> Evidence:
    sentence = " ".join([said, *(account.sentence for account in told)])
    return Evidence(*about, sentence, how, source, comparisons, said, told)


def _of_claim(claim: Claim) -> Evidence:
    about = (f"claim {claim.number}", claim.says, claim.verdict)
    if claim.proof:
        return _told(about, PLAIN[claim.verdict], [StudyAccount(claim.proof.sentence)], _EXACT, claim.source)
    if not claim.comparisons or claim.verdict == NOT_MEASURED:
        return Evidence(*about, claim.not_measured or claim.not_measurable or _NOT_RUN, "", claim.source)
    told = accounts(claim.comparisons) + ([StudyAccount(claim.note)] if claim.note else [])
    said = answer_to_claim(claim.comparisons, claim.verdict)
    return _told(about, said, told, method(claim.comparisons), claim.source, claim.comparisons)


def _of_study(study: Study, case: str) -> Evidence:
    name, cases = study.key(case), [case] if case else list(study.cases)
    every = comparisons_of(study, cases)
    if not all(one.is_run for one in every):
        return Evidence(name, study.question, NOT_MEASURED, _NOT_RUN)
    main = [one for one in every if one.measure == study.measures[0]]
    clear = {one.verdict for one in main} - {UNCLEAR}
    verdict = DEPENDS if len(clear) > 1 else min(clear, default=UNCLEAR)
    said = answer([replace(one, sign=study.yes) for one in main])
    told = accounts(main if len(cases) > 1 else every)
    return _told((name, _question(study, case), verdict), said, told, method(every), "", every)


def _question(study: Study, case: str) -> str:
    setting = study.cases[case].words if case else ""
    return f"{study.question.removesuffix('?')}, {setting}?" if setting else study.question


def _look_up(about: int | str) -> Claim | tuple[Study, str]:
    key = str(about).strip().lower().replace("_", "-").replace(" ", "-").removeprefix("claim-")
    if isinstance(about, Integral) or key.isdecimal():
        if not key.isdecimal() or int(key) not in catalogue():
            raise ValueError(f"There is no claim {about}. They are numbered from 1 to {len(catalogue())}.")
        return catalogue()[int(key)]
    name, _, case = key.partition("/")
    if name not in STUDIES:
        near = get_close_matches(name, STUDIES, 3)
        hint = f"Did you mean {listed(map(repr, near), 'or')}? " if near else ""
        raise ValueError(
            f"There is no experiment called {about!r}. {hint}`hearts-edu claims --experiments` lists them."
        )
    study = STUDIES[name]
    if case and case not in study.cases:
        known = listed((repr(study.key(each)) for each in study.cases), "or")
        raise ValueError(f"{name} has no case {case!r}. Use {known}.")
    return study, case


def evidence(about: int | str) -> Evidence:
    """What was found about a claim, given by its number, or by an experiment, given by its name.

    >>> evidence(84).verdict, evidence("queen-guards/0").verdict
    ('fails', 'fails')
    """
    found = _look_up(about)
    return _of_claim(found) if isinstance(found, Claim) else _of_study(*found)


def studies_for(about: int | str) -> list[Study]:
    found = _look_up(about)
    if not isinstance(found, Claim):
        return [found[0]]
    if not found.comparisons:
        raise ValueError(f"Claim {found.number} has no experiment. {_of_claim(found).sentence}")
    return [one.study for one in found.comparisons]


def unclaimed() -> list[Study]:
    """The experiments that settle no claim of the guides, and test only what the course says."""
    claimed = {one.study.name for claim in catalogue().values() for one in claim.comparisons}
    return [study for study in STUDIES.values() if study.name not in claimed]


def _numbers(claim: Claim, found: Evidence) -> dict[str, Any]:
    if claim.proof:
        figure = claim.proof.figure
        return {"measure": claim.proof.measure, "effect": figure, "ci_low": figure, "ci_high": figure}
    if not found.comparisons:
        return {}
    one = found.comparisons[0]
    effect = pooled(*one.effects)
    if one.sign < 0:
        effect = Effect(-effect.mean, effect.error, effect.size, effect.without + effect.mean)
    arises, deals = sum(r.arises for r in one.results) / 2, sum(r.deals for r in one.results)
    return (
        columns(one.measure, effect, arises, deals, shipped=True)
        | _setting(one, one.study.against[0])
        | {
            "experiment": one.study.key(one.case),
            "against": listed(one.study.against),
            "times": sum(each.size for each in one.effects),
            "seed": "; ".join(one.study.seed(one.case, kind) for kind in one.study.against),
            "example": _example(one)[1 if one.sign < 0 else 0],
        }
    )


def claim_rows() -> list[dict[str, Any]]:
    """A row for each claim, as plain values. What doesn't apply is None."""
    names = (
        "claim says verdict measure effect ci_low ci_high topic answer finding how source opposed_by label "
        "experiment with_it without arises times deals against rules passing totals games seed example"
    )
    rows = []
    for claim in catalogue().values():
        found = _of_claim(claim)
        rows.append(
            dict.fromkeys(names.split())
            | {"claim": claim.number, "says": claim.says, "verdict": found.verdict, "topic": claim.topic}
            | {"answer": found.answer or None, "finding": found.sentence}
            | {"source": claim.source, "label": claim.label or None}
            | {"how": "exact" if claim.proof else "simulated" if found.comparisons else None}
            | {"opposed_by": ", ".join(map(str, claim.opposed_by))}
            | _numbers(claim, found)
        )
    return rows


def claims() -> Claims:
    """Every claim of the two guides, with its verdict. `effect` is the change from following the claim.

    >>> len(claims())
    94
    """
    from hearts_edu.lab.frames import Claims

    return Claims(claim_rows()).astype({"times": "Int64", "deals": "Int64"})
