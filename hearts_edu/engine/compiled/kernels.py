"""The compiled functions that Python calls. Importing this module compiles or loads them all."""

from __future__ import annotations

import numpy as np

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import copy, distinct, legal, move, record, shuffle
from hearts_edu.engine.compiled.jit import Array, any_of, kernel, lowest, uniform
from hearts_edu.engine.compiled.policy import choose, play_out, value_cards
from hearts_edu.engine.compiled.reading import draw_intents, replay, suspect
from hearts_edu.engine.compiled.sampler import count_ways, deal_hidden

_WEIGHTS = "i2[:, ::1]"


@kernel("UniTuple(i8, 2)(i8[::1])")
def options(board: Array) -> tuple[int, int]:
    """The legal cards, and the smallest of each run among them."""
    cards = legal(board)
    return cards, distinct(board, cards)


@kernel("void(i8[::1], i8)")
def play(board: Array, card: int) -> None:
    move(board, card)


@kernel(f"i8(i8[::1], {_WEIGHTS})")
def policy_choice(board: Array, weights: Array) -> int:
    return choose(board, weights)


@kernel(f"f8[::1](i8[::1], {_WEIGHTS}, i8)")
def policy_values(board: Array, weights: Array, cards: int) -> Array:
    values = np.zeros(52)
    value_cards(board, weights, cards, values)
    return values


@kernel(
    "i8[:, ::1](i8[::1], i8, i8[::1], i8[::1], f8[:, ::1], i8[::1], f8[:, ::1], f8[::1],"
    f"{_WEIGHTS}, u8[::1], i8, f8, f8)"
)
def sample(
    start: Array,
    seat: int,
    played: Array,
    unseen: Array,
    odds: Array,
    sizes: Array,
    suspicions: Array,
    hand_odds: Array,
    weights: Array,
    seeds: Array,
    tries: int,
    looseness: float,
    whim: float,
) -> Array:
    """One board for each seed, with hands and aims, or none if the cards can't be dealt.

    Each is picked from its own `tries` deals, by how well they explain the play. The boards are
    therefore independent, and the usual standard error is the right one.
    """
    ways = np.zeros((len(unseen) + 1, 14, 14))
    count_ways(odds, sizes, ways)
    boards = np.zeros((len(seeds) if ways[0, sizes[0], sizes[1]] else 0, at.SIZE), np.int64)
    trial, values, stream = np.zeros(at.SIZE, np.int64), np.zeros(52), np.zeros(1, np.uint64)
    beliefs = np.zeros((4, 3))
    for number in range(len(boards)):
        stream[0], total = seeds[number], 0.0
        for _ in range(tries):
            copy(start, trial)
            deal_hidden(trial, seat, unseen, odds, sizes, ways, stream)
            suspect(trial, suspicions, hand_odds, beliefs)
            chance = replay(trial, seat, played, suspicions, beliefs, weights, values, looseness, whim)
            total += chance
            if uniform(stream) * total <= chance:
                draw_intents(trial, suspicions, beliefs, stream)
                copy(trial, boards[number])
        # The others pass without seeing this seat's pass, so theirs is settled here, once.
        board = boards[number]
        while board[at.PASSING] and board[at.TURN] != seat:
            move(board, choose(board, weights))
    return boards


@kernel(f"i4[:, :, ::1](i8[:, ::1], i8, i8[::1], i8[::1], {_WEIGHTS})")
def try_choices(boards: Array, seat: int, choices: Array, aims: Array, weights: Array) -> Array:
    """The result of each choice (a card, or three to pass) on each board, played on with its aim."""
    results = np.zeros((len(choices), len(boards), at.RESULT_SIZE), np.int32)
    board = np.zeros(at.SIZE, np.int64)
    for number in range(len(boards)):
        for option in range(len(choices)):
            copy(boards[number], board)
            board[at.AIM + seat] = aims[option]
            cards = choices[option]
            while cards:
                move(board, lowest(cards))
                cards &= cards - 1
            play_out(board, weights)
            record(board, results[option, number])
    return results


@kernel(f"i4[:, ::1](i8, i8, i8, {_WEIGHTS}, b1, u8)")
def play_deals(deals: int, rules: int, pass_step: int, weights: Array, at_random: bool, seed: int) -> Array:
    """The results of whole shuffled deals, played by the policy or with random cards."""
    results = np.zeros((deals, at.RESULT_SIZE), np.int32)
    board, stream = np.zeros(at.SIZE, np.int64), np.zeros(1, np.uint64)
    stream[0] = seed
    for number in range(deals):
        shuffle(board, rules, pass_step, stream)
        while board[at.TRICKS] < 13:
            move(board, any_of(legal(board), stream) if at_random else choose(board, weights))
        record(board, results[number])
    return results


@kernel("i8[:, ::1](i8, i8, i8, u8)")
def shuffled(deals: int, rules: int, pass_step: int, seed: int) -> Array:
    """The first boards of random deals."""
    boards, stream = np.zeros((deals, at.SIZE), np.int64), np.zeros(1, np.uint64)
    stream[0] = seed
    for number in range(deals):
        shuffle(boards[number], rules, pass_step, stream)
    return boards


@kernel(f"Tuple((i4[:, ::1], i1[:, ::1]))(i8[:, ::1], {_WEIGHTS})")
def play_boards(boards: Array, weights: Array) -> tuple[Array, Array]:
    """Each board's result, and the moves that lead to it, passes first and then -1 to fill the row."""
    results = np.zeros((len(boards), at.RESULT_SIZE), np.int32)
    moves, board = np.empty((len(boards), at.MOVES), np.int8), np.zeros(at.SIZE, np.int64)
    for number in range(len(boards)):
        copy(boards[number], board)
        for turn in range(at.MOVES):
            card = choose(board, weights) if board[at.TRICKS] < 13 else -1
            moves[number, turn] = card
            if card >= 0:
                move(board, card)
        record(board, results[number])
    return results, moves
