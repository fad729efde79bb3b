"""The playout policy: a very small network that values each card.

The rows of the position's features and the card's are summed, and lanes below zero are cleared. Each lane is
then multiplied by its gate, a second sum of rows that says how much that lane matters in this position, and
the products are added up. The weights are 16-bit integers, so a row is a few vector instructions and every
machine gets the same answer.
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
from hearts_edu.engine.compiled.jit import Array, apart, count, decay, length, lowest

LANES = 64
UNIT = 512  # a weight of this much is 1
POINT = UNIT * UNIT  # a value of this much is one point


@intrinsic
def value(typing: Any, weights: Any, position_rows: Any, gate_rows: Any, card_rows: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        whole = ir.IntType(32)
        vector, wide = ir.VectorType(ir.IntType(16), LANES), ir.VectorType(whole, LANES)
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        table = builder.bitcast(data, vector.as_pointer())

        def add_rows(total: Any, rows: Any) -> Any:
            for row in cgutils.unpack_tuple(builder, rows):
                total = builder.add(total, builder.load(builder.gep(table, [row]), align=2))
            return total

        zero = ir.Constant(vector, None)
        hidden = add_rows(add_rows(zero, args[1]), args[3])
        hidden = builder.select(builder.icmp_signed(">", hidden, zero), hidden, zero)
        gates = add_rows(ir.Constant(vector, [UNIT, -UNIT] * (LANES // 2)), args[2])
        products = builder.mul(builder.sext(hidden, wide), builder.sext(gates, wide))
        name = f"llvm.vector.reduce.add.v{LANES}i32"
        add_up = cgutils.get_or_insert_function(builder.module, ir.FunctionType(whole, [wide]), name)
        return builder.sext(builder.call(add_up, [products]), ir.IntType(64))

    return numba.int64(weights, position_rows, gate_rows, card_rows), emit


@apart
def choose(board: Array, weights: Array) -> int:
    cards = distinct(board, legal(board))
    if not cards & (cards - 1):
        return lowest(cards)
    rows, gates, facts = position_features(board)
    best = -(1 << 60)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # The card rides in the low bits, so that one max picks both and nothing branches.
        best = max(best, value(weights, rows, gates, card_features(board, facts, card)) * 64 + card)
    return best & 63


@apart
def value_cards(board: Array, weights: Array, cards: int, values: Array) -> float:
    """Write each card's value, in points, into `values`. Returns the best."""
    rows, gates, facts = position_features(board)
    best = -1e9
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        values[card] = value(weights, rows, gates, card_features(board, facts, card)) / POINT
        best = max(best, values[card])
    return best


@apart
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


@apart
def play_out(board: Array, weights: Array) -> None:
    while board[at.TRICKS] < 13:
        move(board, choose(board, weights))
