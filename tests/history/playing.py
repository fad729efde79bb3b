"""Finished deals, and histories made of them."""

from dataclasses import replace
from functools import cache

import hearts_edu as he
from hearts_edu.engine.version import WEIGHTS_VERSION
from hearts_edu.history.entries import MOST_LOST, ChargedSlip, Grading, KeptDeal
from hearts_edu.history.grading import GRADING_VERSION
from hearts_edu.history.store import HistoryStore
from hearts_edu.players import play_out


@cache
def finished(seed, passing="left"):
    return play_out(he.Deal.random(seed, passing), "beginner")


@cache
def _entry(seed):
    return KeptDeal.of(finished(seed), "S", 1, bots=dict.fromkeys("NEW", "steady"))


def entry(seed, **changes):
    return replace(_entry(seed), **{"played": seed + 1, "changed": seed + 1, **changes})


def costing(lost, theme="ducking", part="follow"):
    """In as few slips as can count for that much."""
    whole, rest = divmod(float(lost), MOST_LOST)
    slips = tuple(
        ChargedSlip(3, part, theme, cost, "mistake") for cost in [*[MOST_LOST] * int(whole), rest] if cost
    )
    return Grading(GRADING_VERSION, WEIGHTS_VERSION, 0.0, slips)


def many(losses, theme="ducking", **changes):
    """One deal under many keys, for what needs only the stored results."""
    return [
        entry(0, key=f"{n:016x}", played=n + 1, grading=costing(lost, theme), **changes)
        for n, lost in enumerate(losses)
    ]


def keep(*entries):
    return HistoryStore().add(lambda history: history.with_deals(entries))


def kept():
    return list(HistoryStore().read().deals.values())
