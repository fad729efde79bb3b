"""The claims of the two guides, each with what settles it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from hearts_edu.lab import exact as proofs
from hearts_edu.lab.studies import STUDIES
from hearts_edu.lab.verdicts import DEPENDS, FAILS, HOLDS, NOT_MEASURABLE, NOT_MEASURED, Comparison


@dataclass(frozen=True)
class Claim:
    number: int
    source: str
    opposed_by: tuple[int, ...]
    comparisons: tuple[Comparison, ...]  # the first decides
    topic: str
    says: str
    label: str = ""
    note: str = ""
    exact: str = ""
    not_measured: str = ""
    not_measurable: str = ""

    @cached_property
    def proof(self) -> proofs.Proof | None:
        return getattr(proofs, self.exact)() if self.exact else None

    @property
    def verdict(self) -> str:
        if self.proof:
            return HOLDS if self.proof.holds else FAILS
        if not self.comparisons or not all(one.is_run for one in self.comparisons):
            return NOT_MEASURABLE if self.not_measurable else NOT_MEASURED
        first, *rest = (one.verdict for one in self.comparisons)
        return DEPENDS if {HOLDS: FAILS, FAILS: HOLDS}.get(first) in rest else first


def read_test(text: str, beyond: float = 0) -> Comparison:
    """One of a claim's `tests`, as claims.yaml describes them."""
    text, _, than = text.partition(" than ")
    key, *measure = text.removeprefix("not ").split()
    name, _, case = key.partition("/")
    study = STUDIES[name]
    return Comparison(
        study, case, [*measure, *study.measures][0], -1 if text.startswith("not ") else 1, beyond, than
    )


@cache
def catalogue() -> dict[int, Claim]:
    import yaml

    text = (Path(__file__).parent / "data" / "claims.yaml").read_text(encoding="utf-8")
    stored = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    sides = [pair for one, other in stored["disputes"] for pair in ((one, other), (other, one))]

    def claim(number: int, tests: Any = (), beyond: float = 0, **fields: Any) -> Claim:
        return Claim(
            number,
            [source["credit"] for source in stored["sources"] if source["first"] <= number][-1],
            tuple(sorted({rival for own, rivals in sides if number in own for rival in rivals})),
            tuple(read_test(test, beyond) for test in tests),
            **fields,
        )

    return {number: claim(number, **fields) for number, fields in stored["claims"].items()}
