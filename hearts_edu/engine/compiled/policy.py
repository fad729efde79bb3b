"""The playout policy: a very small network that values each card, fitted by self-play.

A card's value is the sum of its features' rows, clipped lane by lane and added up. The weights are
16-bit integers, so a row is a few vector instructions and every machine gets the same answer.
"""

from __future__ import annotations

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import distinct, legal, move
from hearts_edu.engine.compiled.features import card_features, position_features
from hearts_edu.engine.compiled.jit import Array, count, decay, inner, length, lowest

LANES = 64  # the first half count when positive, the second half when negative
UNIT = 256  # a value of this much is one point


@intrinsic
def value(typing: Any, weights: Any, position_rows: Any, card_rows: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        short = ir.IntType(16)
        vector = ir.VectorType(short, LANES)
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        rows = builder.bitcast(data, vector.as_pointer())
        total = zero = ir.Constant(vector, None)
        for row in cgutils.unpack_tuple(builder, args[1]) + cgutils.unpack_tuple(builder, args[2]):
            total = builder.add(total, builder.load(builder.gep(rows, [row]), align=2))
        signs = ir.Constant(
            ir.VectorType(ir.IntType(1), LANES), [lane >= LANES // 2 for lane in range(LANES)]
        )
        counts = builder.xor(builder.icmp_signed(">", total, zero), signs)
        name = f"llvm.vector.reduce.add.v{LANES}i16"
        add_up = cgutils.get_or_insert_function(builder.module, ir.FunctionType(short, [vector]), name)
        return builder.sext(builder.call(add_up, [builder.select(counts, total, zero)]), ir.IntType(64))

    return numba.int64(weights, position_rows, card_rows), emit


@inner
def choose(board: Array, weights: Array) -> int:
    cards = distinct(board, legal(board))
    if not cards & (cards - 1):
        return lowest(cards)
    rows, facts = position_features(board)
    best = -(1 << 30)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # The card rides in the low bits, so that one max picks both and nothing branches.
        best = max(best, value(weights, rows, card_features(board, facts, card)) * 64 + card)
    return best & 63


@inner
def value_cards(board: Array, weights: Array, cards: int, values: Array) -> float:
    """Write each card's value, in points, into `values`. Returns the best."""
    rows, facts = position_features(board)
    best = -1e9
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        values[card] = value(weights, rows, card_features(board, facts, card)) / UNIT
        best = max(best, values[card])
    return best


@inner
def likelihood(
    board: Array, weights: Array, card: int, values: Array, looseness: float, whim: float
) -> float:
    """How likely the seat in turn is to play `card`.

    It favours good cards, less so the greater `looseness` (in points), and plays any card at all
    with chance `whim`. That keeps a beginner's odd play from ruling out the true hands.
    """
    allowed = legal(board)
    cards = distinct(board, allowed)
    if not cards & (cards - 1):
        return 1.0 / count(allowed)
    best = value_cards(board, weights, cards, values)
    first = length(cards & ((2 << card) - 1)) - 1
    above = cards >> (card + 1) << (card + 1)
    run = count((allowed & ((above & -above) - 1)) >> first)
    total = 0.0
    while cards:
        total += decay((best - values[lowest(cards)]) / looseness)
        cards &= cards - 1
    return (1 - whim) * decay((best - values[first]) / looseness) / (total * run) + whim / count(allowed)


@inner
def play_out(board: Array, weights: Array) -> None:
    while board[at.TRICKS] < 13:
        move(board, choose(board, weights))
