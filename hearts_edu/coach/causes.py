"""Splits the gap between two choices into its causes."""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.outcomes import Outcomes, totals_of
from hearts_edu.rules import QUEEN_OF_SPADES
from hearts_edu.rules.scoring import JACK_SCORE

CAUSES = ("moon", "their moon", "queen", "hearts", "jack", "hit", "end")


def split(ours: Outcomes, theirs: Outcomes, measure: str) -> dict[str, float]:
    """How much worse `theirs` is for each cause, in the measure. The parts add up to the whole gap."""
    return {cause: float(part.mean()) for cause, part in by_sample(ours, theirs, measure).items()}


def by_sample(ours: Outcomes, theirs: Outcomes, measure: str) -> dict[str, np.ndarray]:
    """The same, for each sample.

    A sample in which the two differ over a moon counts wholly towards that. In the rest, this seat's own
    points come first. With totals, what is left is who else is "hit", or the "end" where a game is at stake.
    """
    me, rules = ours.view.seat.number, ours.view.rules
    extra = theirs.cost(measure) - ours.cost(measure)
    own_moon = (ours.shooter == me) != (theirs.shooter == me)
    alike = ours.shooter == theirs.shooter
    calm = alike & (ours.shooter < 0)
    worth = _point_worth(ours, theirs) if measure == "win" else 1.0
    queens = (theirs.queen_taker == me).astype(int) - (ours.queen_taker == me)
    jacks = (theirs.jack_taker == me).astype(int) - (ours.jack_taker == me)
    parts = {
        "moon": extra * own_moon,
        "their moon": extra * (~alike & ~own_moon),
        "queen": worth * QUEEN_OF_SPADES.points * queens * calm,
        "hearts": worth * (theirs.hearts[:, me] - ours.hearts[:, me]) * calm,
        "jack": worth * JACK_SCORE * jacks * alike * rules.jack_of_diamonds,
    }
    if measure == "win":
        rest, ends = extra - sum(parts.values()), ends_the_game(ours) | ends_the_game(theirs)
        parts |= {"hit": rest * ~ends, "end": rest * ends}
    return {cause: parts.get(cause, np.zeros(len(extra))) for cause in CAUSES}


def ends_the_game(out: Outcomes) -> np.ndarray:
    """In each playout, whether somebody reaches the target."""
    rules, before = out.view.rules, np.array(list(totals_of(out.view).values()))
    # Only a moon that is added moves the others' totals.
    scores = out.scores if rules.moon == "add" else out.scores - 26 * (out.shooter >= 0)[:, None]
    return (before + scores).max(axis=1) >= rules.target


def _point_worth(*both: Outcomes) -> float:
    """The chance of winning that each of this seat's own points costs in these playouts, moons aside."""
    points = np.concatenate([out.points[out.shooter < 0] for out in both])
    wins = np.concatenate([out.win[out.shooter < 0] for out in both])
    if len(set(points.tolist())) < 2:
        return 0.0
    return max(float(-np.cov(points, wins)[0, 1] / points.var(ddof=1)), 0.0)
