"""Spends samples where they can change the answer."""

from __future__ import annotations

from collections.abc import Iterable

from hearts_edu.engine.evaluation import Evaluation
from hearts_edu.rules import CardsLike

FIRST_SAMPLES = 64


def narrow(
    evaluation: Evaluation, samples: int, keep: Iterable[CardsLike] = (), errors: float = 2.2
) -> Evaluation:
    """Double the samples, up to `samples`, dropping the choices that fall clearly behind."""
    keep = tuple(keep)
    while evaluation.samples < samples:
        # A pass starts with dozens of lines, so the field also shrinks as the samples grow.
        evaluation = evaluation.contenders(errors, most=max(3, samples // evaluation.samples), keep=keep)
        if evaluation.is_decided:
            break
        evaluation = evaluation.more(min(evaluation.samples, samples - evaluation.samples))
    return evaluation
