"""The chance of winning the game, from the four totals and the rules. Needs no numba.

A small network stands in for playing the game out many times, at tables of equal and of unequal players.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from hearts_edu.engine.weights import fitted
from hearts_edu.rules import BySeat, Rules
from hearts_edu.rules.options import check_rules
from hearts_edu.rules.scoring import check_totals

_OTHERS = np.array([[other for other in range(4) if other != seat] for seat in range(4)])


def features(totals: np.ndarray, rules: Rules) -> np.ndarray:
    """The network's inputs for each row of totals and each seat."""
    own = totals[:, :, None].astype(float)
    others = np.sort(totals[:, _OTHERS], axis=2)
    gaps = others - own
    room = np.maximum(rules.target - np.concatenate([own, others], axis=2), 0)
    least = room.min(axis=2, keepdims=True)
    # Totals drift apart with the square root of the play that is left.
    spread = np.sqrt(least + 8) * 5
    flags = [rules.jack_of_diamonds, rules.moon == "subtract", rules.moon == "choose", rules.advance == 2]
    return np.concatenate(
        [
            np.clip(gaps / spread, -4, 4),
            gaps / (np.abs(gaps) + 3),
            gaps / (np.abs(gaps) + 13),
            13 / (room + 13) * 2,
            4 / (least + 4),
            np.clip((least - 13) / 4, -1, 1),
            np.clip((least - 26) / 4, -1, 1),
            np.broadcast_to(np.array(flags, float), (*own.shape[:2], 4)),
        ],
        axis=2,
    )


def settled(totals: np.ndarray, rules: Rules) -> tuple[np.ndarray, np.ndarray]:
    """For each row of totals: whether the game is over, and which seats have won if it is."""
    order = np.sort(totals, axis=1)
    cut = order[:, rules.advance]
    return (order[:, 3] >= rules.target) & (order[:, rules.advance - 1] < cut), totals < cut[:, None]


def win_array(totals: np.ndarray, rules: Rules) -> np.ndarray:
    """Each seat's chance, for totals of shape (n, 4). A row adds up to the number of winners."""
    totals, net = np.asarray(totals, np.int64).reshape(-1, 4), fitted("winning")
    over, won = settled(totals, rules)
    layer = features(totals[~over], rules)
    layer = layer.reshape(-1, layer.shape[2])
    for depth in "01":
        layer = np.maximum(layer @ net["weights" + depth] + net["bias" + depth], 0)
    odds = np.exp(np.clip(layer @ net["weights2"] + net["bias2"], -12, 12)).reshape(-1, 4)
    for _ in range(6):
        # Scale the odds until the chances add up.
        chances = odds / (1 + odds)
        excess = chances.sum(axis=1, keepdims=True) - rules.advance
        slope = (chances * (1 - chances)).sum(axis=1, keepdims=True)
        odds = odds * np.exp(np.clip(-excess / slope, -1, 1))
    result = won.astype(float)
    # Processors differ in the last digits, and a bot must choose alike on all of them.
    result[~over] = np.clip(np.round(odds / (1 + odds), 6), 1e-6, 1 - 1e-6)
    return result


def model_digest() -> str:
    """Stands for the fitted numbers of the model."""
    arrays = sorted(fitted("winning").items())
    return hashlib.sha256(b"".join(array.tobytes() for _, array in arrays)).hexdigest()


def win_chances(totals: Mapping[Any, int], rules: Rules | None = None) -> BySeat[float]:
    """
    >>> win_chances({"N": 0, "E": 0, "S": 0, "W": 0})
    {'N': 0.25, 'E': 0.25, 'S': 0.25, 'W': 0.25}
    """
    row = win_array(np.array([list(check_totals(totals).values())]), check_rules(rules))[0]
    return BySeat.of(row.tolist())
