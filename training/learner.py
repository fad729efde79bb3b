"""A network being fitted: exact weights beside the integers, and the step that moves both."""

from __future__ import annotations

from pathlib import Path

import numba
import numpy as np

from hearts_edu.engine.compiled.features import (
    ROWS,
    card_features,
    position_features,
)
from hearts_edu.engine.compiled.jit import Array, decay, kernel, lowest
from hearts_edu.engine.compiled.policy import LANES, UNIT, value_cards
from hearts_edu.engine.weights import LEVELS, aligned

_SIGNS = np.array([1, -1] * (LANES // 2), np.float32)
Rate = tuple[float, float]  # a step's size, and the sightings that each row starts with
_fast = numba.njit(_nrt=False, error_model="numpy", fastmath=True)


@_fast
def _add_rows(weights: Array, rows: tuple[int, ...], total: Array) -> None:
    for row in rows:
        for lane in range(LANES):
            total[lane] += np.float32(weights[np.uint64(row), lane]) * np.float32(1 / UNIT)


@_fast
def _move_rows(net: tuple[Array, ...], rows: tuple[int, ...], step: Array, share: float, rate: Rate) -> None:
    """A row moves less the more often it has been seen."""
    weights, exact, seen = net
    for row in rows:
        own = np.uint64(row) % np.uint64(ROWS)
        seen[own] += share
        pace = np.float32(rate[0] / np.sqrt(seen[own] + rate[1]))
        for lane in range(LANES):
            moved = exact[own, lane] + pace * step[lane]
            exact[own, lane] = moved
            weights[np.uint64(row), lane] = np.int16(np.rint(moved * np.float32(UNIT)))


@_fast
def _descend(
    net: tuple[Array, ...], board: Array, cards: int, errors: Array, room: Array, rate: Rate
) -> None:
    """Raise the value of each of `cards` in proportion to its error."""
    position, gates, hidden, position_step, gate_step = room[0], room[1], room[2], room[3], room[4]
    rows, gate_rows, facts = position_features(board)
    for lane in range(LANES):
        position[lane], gates[lane], position_step[lane], gate_step[lane] = 0, _SIGNS[lane], 0, 0
    _add_rows(net[0], rows, position)
    _add_rows(net[0], gate_rows, gates)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        card_rows, error = card_features(board, facts, card), np.float32(errors[card])
        for lane in range(LANES):
            hidden[lane] = position[lane]
        _add_rows(net[0], card_rows, hidden)
        for lane in range(LANES):
            gate_step[lane] += error * max(hidden[lane], np.float32(0))
            hidden[lane] = error * gates[lane] if hidden[lane] > 0 else np.float32(0)
            position_step[lane] += hidden[lane]
        _move_rows(net, card_rows, hidden, 0.6, rate)
    _move_rows(net, rows, position_step, 1.0, rate)
    _move_rows(net, gate_rows, gate_step, 1.0, rate)


_NET = "Tuple((i2[:, ::1], f4[:, ::1], f8[::1]))"


@kernel(f"f8({_NET}, i8[:, ::1], i8[::1], f4[:, :, ::1], f8)")
def fit_rewards(net: tuple[Array, ...], boards: Array, options: Array, trials: Array, rate: float) -> float:
    """Weighted least squares on the differences between each board's options. Returns the mean squared error.

    `trials[board, n]` is the weight and the reward of that board's n-th option.
    """
    values, errors, room, loss = np.zeros(52), np.zeros(52), np.zeros((5, LANES), np.float32), 0.0
    for number in range(len(boards)):
        value_cards(boards[number], net[0], options[number], values)
        cards, place, mean, total = options[number], 0, 0.0, 0.0
        while cards:
            share, reward = trials[number, place, 0], trials[number, place, 1]
            errors[lowest(cards)] = reward - values[lowest(cards)]
            mean, total = mean + share * errors[lowest(cards)], total + share
            cards, place = cards & (cards - 1), place + 1
        cards, place = options[number], 0
        while cards:
            error = errors[lowest(cards)] - mean / total
            errors[lowest(cards)] = trials[number, place, 0] * error
            loss += trials[number, place, 0] * error * error
            cards, place = cards & (cards - 1), place + 1
        _descend(net, boards[number], options[number], errors, room, (rate, 10_000.0))
    return loss / len(boards)


@kernel(f"f8({_NET}, i8[:, ::1], i8[::1], i8[::1], f8, f8)")
def fit_choices(
    net: tuple[Array, ...], boards: Array, options: Array, chosen: Array, looseness: float, rate: float
) -> float:
    """Make each chosen card likelier. Returns the share that the network already liked best."""
    values, errors, room, right = np.zeros(52), np.zeros(52), np.zeros((5, LANES), np.float32), 0
    for number in range(len(boards)):
        best = value_cards(boards[number], net[0], options[number], values)
        right += values[chosen[number]] == best
        cards, total = options[number], 0.0
        while cards:
            total += decay((best - values[lowest(cards)]) / looseness)
            cards &= cards - 1
        cards = options[number]
        while cards:
            card = lowest(cards)
            errors[card] = (card == chosen[number]) - decay((best - values[card]) / looseness) / total
            cards &= cards - 1
        if rate:
            _descend(net, boards[number], options[number], errors, room, (rate, 300.0))
    return right / len(boards)


def all_levels(path: Path) -> Array:
    """The weights stored in `path`, or blank ones if the features have changed since."""
    weights = np.zeros((len(LEVELS) * ROWS, LANES), np.int16)
    if path.exists():
        with np.load(path) as stored:
            weights = stored["weights"] if stored["weights"].shape == weights.shape else weights
    return aligned(weights)


def rows_of(weights: Array, level: str) -> Array:
    return weights.reshape(len(LEVELS), ROWS, LANES)[LEVELS.index(level)]


def fresh(weights: Array, level: str, seed: int, spread: float = 0.015) -> tuple[Array, Array, Array]:
    """A network to fit, which starts that level's rows of `weights` again from random numbers."""
    exact = aligned(np.random.default_rng(seed).normal(0, spread, (ROWS, LANES)).astype(np.float32))
    rows_of(weights, level)[:] = np.rint(exact * UNIT)
    return weights, exact, np.zeros(ROWS)


def store(path: Path, net: tuple[Array, ...], level: str) -> None:
    """Write that level into `path`, beside the others. Rows that were never seen are cleared."""
    weights = all_levels(path)
    rows_of(weights, level)[:] = rows_of(net[0], level) * (net[2] > 0)[:, None]
    np.savez_compressed(path, weights=weights)
