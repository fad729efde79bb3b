"""The one search loop, which spends samples where they can change the answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from hearts_edu.engine.evaluation import Choice, Evaluation
from hearts_edu.rules import CardsLike

FIRST_SAMPLES = 64
Drop = Callable[[Evaluation], Evaluation]  # gives what is still worth more samples


class SearchResult(NamedTuple):
    final: Evaluation  # of the choices that lasted to the end
    last_seen: dict[Choice, Evaluation]  # for every choice, the evaluation with the most samples of it


def search(
    now: Evaluation, samples: int, drop: Drop, is_settled: Callable[[Evaluation], bool] = lambda _: False
) -> SearchResult:
    """Drop choices and double the samples, up to `samples`, until one is left or the rest `is_settled`."""
    last_seen = dict.fromkeys(now.choices, now)
    while now.samples < samples:
        now = drop(now)
        if now.is_decided or is_settled(now):
            break
        now = now.more(min(now.samples, samples - now.samples))
        last_seen |= dict.fromkeys(now.choices, now)
    return SearchResult(now, last_seen)


def trailing(errors: float, samples: int, keep: Iterable[CardsLike] = ()) -> Drop:
    """Drops what is that many standard errors behind the best, but for the choices in `keep`."""
    keep = tuple(keep)
    # A pass starts with dozens of lines, so the field also shrinks as the samples grow.
    return lambda now: now.contenders(errors, most=max(3, samples // now.samples), keep=keep)


def narrow(
    evaluation: Evaluation, samples: int, keep: Iterable[CardsLike] = (), errors: float = 2.2
) -> Evaluation:
    """The search for the best choice alone."""
    return search(evaluation, samples, trailing(errors, samples, keep)).final
