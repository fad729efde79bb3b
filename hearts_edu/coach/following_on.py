"""How a deal's decisions follow on from each other: one chance missed again, and a change of plan."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from hearts_edu.coach.advice import Decision
from hearts_edu.coach.headlines import moon_rates
from hearts_edu.rules import Card

_ON, _OFF = 0.3, 0.1  # chances of a moon: between them, a plan stays as it was


def same_chances(errors: Sequence[Decision]) -> list[list[Decision]]:
    """Errors go together if they hold back the same best card, or keep missing the same moon."""
    chances: list[list[Decision]] = []
    for error in errors:
        chance = next((chance for chance in chances if any(_is_same(error, each) for each in chance)), None)
        if chance is None:
            chances.append([error])
        else:
            chance.append(error)
    return chances


def _is_same(later: Decision, earlier: Decision) -> bool:
    if not isinstance(earlier.played, Card):
        return False
    if later.advice.cause == earlier.advice.cause and later.advice.cause in ("moon", "their moon"):
        return True
    return later.best in earlier.advice.weighing.runs[earlier.advice.best]


def with_plans(graded: Sequence[Decision]) -> tuple[Decision, ...]:
    """With a sentence on each decision at which the coach takes up a try for the moon, or drops it."""
    told: list[Decision] = []
    before: Decision | None = None
    is_on = False
    for decision in graded:
        if decision.grade == "forced":
            told.append(decision)
            continue
        chance = _moon_chance(decision)
        now_on = (
            chance >= _ON
            or (is_on and chance >= _OFF)
            or (chance >= _OFF and decision.theme == "shooting the moon")
        )
        if before and now_on != is_on:
            why = _why(before, decision, now_on)
            decision = replace(
                decision, reason=f"The plan changes here: {why} {decision.reason}", new_plan=why
            )
        told.append(decision)
        before, is_on = decision, now_on
    return tuple(told)


def _moon_chance(decision: Decision) -> float:
    return moon_rates(decision.view.seat, [decision.advice.weighing.outcomes[decision.advice.best]])[0]


def _why(before: Decision, now: Decision, is_on: bool) -> str:
    view, was, chance = now.view, _moon_chance(before), _moon_chance(now)
    if any(view.points[seat] for seat in view.others):
        return "someone else has taken a point, so your moon is off."
    if before.view.phase == "pass":
        since = "with your hand as it is after the pass"
    else:
        since = f"with the cards that have fallen since your turn in trick {before.view.trick_number}"
    plan = "is worth trying" if is_on else "is no longer worth trying"
    return f"{since}, a moon {plan}. Its chance has gone from {was:.0%} to {chance:.0%}."
