"""From the rules' objects to the engine's arrays, and back."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.warmup import kernels
from hearts_edu.rules import PACK, SEATS, Card, Cards, Deal, Rules, View
from hearts_edu.rules.position import Position
from hearts_edu.rules.scoring import ALL_POINTS, JACK_SCORE
from hearts_edu.rules.seats import PASS_STEPS


def bits(cards: Iterable[Card]) -> int:
    return sum([1 << card.index for card in cards])


def cards_in(bitboard: int) -> Cards:
    return Cards([card for card in PACK if int(bitboard) >> card.index & 1])


def rule_bits(rules: Rules) -> int:
    return (
        at.QUEEN_BREAKS * rules.queen_breaks_hearts
        + at.QUEEN_NEEDS_BREAK * rules.queen_lead_needs_break
        + at.HEARTS_INSTEAD * rules.hearts_lead_instead_of_queen
        + at.FIRST_TRICK_POINTS * rules.points_on_first_trick
        + at.JACK_COUNTS * rules.jack_of_diamonds
    )


def _blank(position: Position) -> np.ndarray:
    board = np.zeros(at.SIZE, np.int64)
    board[at.RULES] = rule_bits(position.rules)
    board[at.PASS_STEP] = PASS_STEPS[position.passing or "hold"]
    board[at.PASSING] = position.phase == "pass"
    board[at.OUT] = bits(PACK)
    for seat, card in position.plays:
        board[at.HAND + seat.number] |= 1 << card.index
    if position.phase != "pass":
        board[at.TURN] = (position.tricks[0] if position.tricks else position.trick).leader.number
    return board


def known_start(view: View) -> np.ndarray:
    """The board before the first card, lacking the cards that `view` has not seen."""
    board = _blank(view)
    board[at.HAND + view.seat.number] |= bits(view.hand)
    if view.phase == "pass":
        board[at.TURN] = view.seat.left.number
    elif view.received_from:
        board[at.PASSED + view.seat.number] = bits(view.passed)
        board[at.PASSED + view.received_from.number] = bits(view.received)
    return board


def board_of(position: Deal | View) -> np.ndarray:
    """The board as it stands. A view's has the other hands empty, which the policy never looks at."""
    if isinstance(position, View):
        board = known_start(position)
        if position.phase == "pass":
            board[at.TURN] = position.seat.number
    else:
        board = _blank(position)
        for seat in SEATS:
            board[at.HAND + seat.number] |= bits(position.hands[seat])
            board[at.PASSED + seat.number] = 0 if position.phase == "pass" else bits(position.passes[seat])
    play = kernels().play
    for card in position.played:
        play(board, card.index)
    return board


def runs(view: View) -> tuple[Cards, ...]:
    """The legal cards, grouped so that the cards of a group are equivalent."""
    _, smallest = kernels().options(board_of(view))
    groups: list[list[Card]] = []
    for card in view.legal_cards:
        if smallest >> card.index & 1:
            groups.append([])
        groups[-1].append(card)
    return tuple(Cards(group) for group in groups)


def scores_of(results: np.ndarray, rules: Rules, moon: str = "add") -> np.ndarray:
    """The four scores of each playout, with moons scored by `moon`."""
    points = results[..., :4]
    shot = points.max(axis=-1, keepdims=True) == ALL_POINTS
    scores = np.where(shot, -points if moon == "subtract" else ALL_POINTS - points, points)
    if rules.jack_of_diamonds:
        scores = scores + JACK_SCORE * (results[..., at.RESULT_JACK_TAKER, None] == np.arange(4))
    return scores
