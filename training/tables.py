"""The tables at which the policy trains, and what a seat earns at them."""

from __future__ import annotations

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import ACES, HEARTS, shuffle
from hearts_edu.engine.compiled.jit import Array, count, draw, inner, uniform
from hearts_edu.engine.weights import LEVELS

STEADY, BEGINNER = LEVELS.index("steady"), LEVELS.index("beginner")
TARGET_SHARE = 0.75  # what a point on the target is worth, against one of a seat's own
MOON_BONUS = 26.0  # on top of the moon's real worth, for a seat told to shoot


@inner
def _score(board: Array, seat: int) -> float:
    """A seat's score, with a moon as -13 and 13: the same gaps as 0 and 26, at the usual sum."""
    points, scorers = board[at.POINTS + seat], board[at.SCORERS]
    if not scorers & (scorers - 1):
        points = -13 if points else 13
    if board[at.RULES] & at.JACK_COUNTS and board[at.JACK_TAKER] == seat:
        points -= 10
    return float(points)


@inner
def reward_of(board: Array, seat: int) -> float:
    aim, own = board[at.AIM + seat], _score(board, seat)
    if aim == at.FOR_THE_MOON:
        return MOON_BONUS * (board[at.POINTS + seat] == 26) - own
    if aim == at.FOR_ITSELF:
        return -own
    return (TARGET_SHARE * _score(board, (seat + aim) & 3) - own) / (1 + TARGET_SHARE / 3)


@inner
def _strongest(board: Array) -> int:
    """The seat with the best hand for a moon."""
    best = 0
    for seat in range(4):
        hand = board[at.HAND + seat]
        big = 3 * count(hand & ACES) + 2 * count(hand & ACES >> 1) + count(hand & ACES >> 2)
        best = max(best, (2 * big + count(hand & HEARTS)) * 4 + seat)
    return best & 3


@inner
def set_table(board: Array, steady_share: float, stream: Array) -> int:
    """A deal under mixed rules, with mixed levels and aims. Returns the seat that learns."""
    rules = 0
    for option in range(5):
        rules |= (uniform(stream) < 0.12) << option
    shuffle(board, rules, draw(stream) & 3, stream)
    company, mood, low, learner = uniform(stream), uniform(stream), draw(stream) & 3, draw(stream) & 3
    for seat in range(4):
        if company < steady_share:
            board[at.LEVEL + seat] = STEADY
        elif company < steady_share + 0.15:
            board[at.LEVEL + seat] = (draw(stream) * 3) >> 32
        if mood < 0.12:
            board[at.AIM + seat] = (low - seat) & 3
        elif mood < 0.18:
            board[at.AIM + seat] = draw(stream) & 3
    if uniform(stream) < 0.2:
        shooter = _strongest(board)
        board[at.AIM + shooter] = at.FOR_THE_MOON
        learner = shooter if uniform(stream) < 0.5 else learner
    board[at.LEVEL + learner] = 0
    for seat in range(4):
        if board[at.LEVEL + seat] == BEGINNER:
            board[at.AIM + seat] = at.FOR_ITSELF
    return learner
