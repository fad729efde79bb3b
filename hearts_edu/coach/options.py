"""A choice's figures, as a row of `advice.options`."""

from __future__ import annotations

from typing import Any

from hearts_edu.coach.weighing import Weighing, expected
from hearts_edu.engine.evaluation import Choice
from hearts_edu.support.estimates import Z95


def option_row(weighing: Weighing, choice: Choice) -> dict[str, Any]:
    row: dict[str, Any] = {"choice": choice}
    for name in ("points", "win"):
        known = name == "points" or weighing.view.totals
        mean, error = expected(weighing, choice, name) if known else (float("nan"), 0.0)
        low, high = mean - Z95 * error, mean + Z95 * error
        if known and name == "win":
            low, high = max(low, 0.0), min(high, 1.0)
        elif known and not weighing.view.rules.jack_of_diamonds:
            low = max(low, 0.0)
        row |= {name: mean, f"{name}_low": low, f"{name}_high": high}
    (loss, error), outcomes = weighing.gap(choice), weighing.outcomes[choice]
    loss = max(loss, 0.0)
    row |= {"loss": loss, "loss_low": max(loss - Z95 * error, 0.0), "loss_high": loss + Z95 * error}
    queen = float((outcomes.queen_taker == weighing.view.seat.number).mean())
    row |= {"grade": weighing.grade(choice), "queen": queen, "samples": len(outcomes.results)}
    mean, error = expected(weighing, choice, "setback")
    row |= {"setback": mean, "setback_low": mean - Z95 * error, "setback_high": mean + Z95 * error}
    moon = float((outcomes.shooter == weighing.view.seat.number).mean())
    return row | {"moon": moon, "their_moon": float((outcomes.shooter >= 0).mean()) - moon}
