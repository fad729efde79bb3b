"""How much each card held or passed says about a seat's aim, by logistic regression on the bots' deals."""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.weights import LEVELS

TRUST = 0.7  # in a pass: people don't pass just as the bots do


def _logistic(features: np.ndarray, labels: np.ndarray, offset: np.ndarray | float = 0.0) -> np.ndarray:
    """Newton's method, with a slight pull towards 0."""
    slopes, pull = np.zeros(features.shape[1]), 2 * np.eye(features.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-features @ slopes - offset))
        curve = (features.T * chance * (1 - chance)) @ features + pull
        slopes += np.linalg.solve(curve, features.T @ (labels - chance) - pull @ slopes)
    return slopes


def intent_odds(starts: np.ndarray, moves: np.ndarray) -> dict[str, np.ndarray]:
    """Factors on the odds, as `engine.intents` and `compiled.reading` use them."""
    deals, steps = np.arange(len(starts))[:, None], starts[:, at.PASS_STEP, None]
    aims, passes = starts[:, at.AIM : at.AIM + 4], np.broadcast_to(steps > 0, (len(starts), 4))
    passed = np.eye(52)[moves[:, :12].reshape(-1, 4, 3)].sum(axis=2) * passes[..., None]
    dealt = starts[:, at.HAND : at.HAND + 4, None] >> np.arange(52) & 1
    held = dealt - passed + passed[deals, (np.arange(4) - steps) % 4]
    lengths = np.eye(14)[held.reshape(-1, 4, 4, 13).sum(axis=3).astype(int)].sum(axis=2)
    hands, shoots = np.concatenate([held, lengths], axis=2), aims == at.FOR_THE_MOON
    by_hand = _logistic(hands.reshape(-1, 66), shoots.ravel())
    slopes = {"moon": _logistic(passed[passes], shoots[passes], hands[passes] @ by_hand)}
    plain = passes & (aims == at.FOR_ITSELF) & (starts[:, at.LEVEL : at.LEVEL + 4] == LEVELS.index("steady"))
    for name, aiming in (("to_low", aims == steps), ("to_ally", (aims != steps) & (aims & 3 > 0))):
        aiming &= passes
        both = aiming | plain
        slopes[name] = _logistic(passed[both], aiming[both], np.log(aiming.sum() / plain.sum()))
    return {"hand": np.exp(by_hand)} | {name: np.exp(TRUST * each) for name, each in slopes.items()}
