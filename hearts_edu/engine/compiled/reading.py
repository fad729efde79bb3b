"""Weighs a guess at the hands by the play so far, and infers what each seat is playing for.

`beliefs[seat]` has a weight for each intent: the aim that the seat was given, the moon, and aiming at low. It
starts as their chances, and each card that the seat plays multiplies each by how likely that card was under
it. `suspicions[seat]` says which are open: a factor on the hand's odds of a moon attempt, the chance of
aiming at low, and that aim.
"""

from __future__ import annotations

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import HEARTS, POINT_CARDS, SUIT, legal, move, open_play, suit_of
from hearts_edu.engine.compiled.jit import Array, count, inner, length, lowest, uniform
from hearts_edu.engine.compiled.policy import likelihood

AS_GIVEN, MOON, LOW = range(3)
MOON_FACTOR, LOW_CHANCE, LOW_AIM = range(3)
_LEAST, _MOST = 0.003, 0.8  # no hand makes a moon attempt impossible, or certain
# The chances at each card of starting on a moon and of giving it up. With 13 points, less can be lost.
_CHANGES, _CHANGES_FROM_13 = (0.002, 0.06), (0.06, 0.01)
_WITH_THE_BEST_HEART, _WITHOUT_IT = 2.5, 0.5
_WILD = 4  # times the usual whim, since people shoot in many ways
_PLAIN = 0.4  # the share of a shooter's cards that simply grab, whatever the network would do


@inner
def _moon_odds(hand: int, hand_odds: Array) -> float:
    """`hand_odds` has a factor for each card, and then one for each length of a suit."""
    odds = 1.0
    for suit in range(4):
        odds *= hand_odds[52 + count(hand >> 13 * suit & SUIT)]
    while hand:
        odds *= hand_odds[lowest(hand)]
        hand &= hand - 1
    return odds


@inner
def suspect(board: Array, suspicions: Array, hand_odds: Array, beliefs: Array) -> None:
    """Start the beliefs from the hands."""
    for seat in range(4):
        moon, low = 0.0, suspicions[seat, LOW_CHANCE]
        if suspicions[seat, MOON_FACTOR]:
            odds = suspicions[seat, MOON_FACTOR] * _moon_odds(board[at.HAND + seat], hand_odds)
            moon = _LEAST + _MOST * odds / (_MOST + odds)
        beliefs[seat, MOON], beliefs[seat, LOW] = moon, (1 - moon) * low
        beliefs[seat, AS_GIVEN] = (1 - moon) * (1 - low)


@inner
def _aim(board: Array, suspicions: Array, seat: int, intent: int) -> int:
    if intent == AS_GIVEN:
        return int(board[at.AIM + seat])
    return at.FOR_THE_MOON if intent == MOON else int(suspicions[seat, LOW_AIM])


@inner
def _grabs(board: Array, card: int) -> float:
    """How likely `card` is from one who leads winners, wins what it can, and sheds no points."""
    allowed, top = legal(board), board[at.TOP]
    liked = 0
    if not board[at.COUNT]:
        for suit in range(4):
            whole = SUIT << 13 * suit
            beaten = length(board[at.OUT] & ~board[at.HAND + board[at.TURN]] & whole)
            liked |= (allowed & whole) >> beaten << beaten
    elif allowed & SUIT << 13 * suit_of(top):
        liked = allowed >> top << top
    else:
        liked = allowed & ~POINT_CARDS
    liked = liked or allowed
    return (liked >> card & 1) / count(liked)


@inner
def _hope(board: Array, seat: int) -> float:
    """A seat that keeps on for the moon has reason to hope: most often, the best heart that is left."""
    own, live = board[at.HAND + seat] & HEARTS, board[at.OUT] & HEARTS
    if not own:
        return 1.0
    return _WITH_THE_BEST_HEART if length(own) == length(live) else _WITHOUT_IT


@inner
def replay(
    board: Array,
    seat: int,
    played: Array,
    suspicions: Array,
    beliefs: Array,
    weights: Array,
    values: Array,
    looseness: float,
    whim: float,
) -> float:
    """Play the cards so far from the start of the deal. Returns how likely the others were to play them."""
    if board[at.PASSING]:
        return 1.0
    open_play(board)
    for card in played:
        mover = board[at.TURN]
        if whim < 1 and mover != seat:
            if suspicions[mover, MOON_FACTOR]:
                starts, gives_up = _CHANGES_FROM_13 if board[at.POINTS + mover] >= 13 else _CHANGES
                change = starts * beliefs[mover, AS_GIVEN] - gives_up * beliefs[mover, MOON]
                beliefs[mover, MOON] += change
                beliefs[mover, AS_GIVEN] -= change
            given, scorers = board[at.AIM + mover], board[at.SCORERS]
            for intent in range(3):
                if not beliefs[mover, intent]:
                    continue
                board[at.AIM + mover] = _aim(board, suspicions, mover, intent)
                if intent == MOON:
                    fit = likelihood(board, weights, card, values, 2 * looseness, min(_WILD * whim, 1.0))
                    fit += _PLAIN * (_grabs(board, card) - fit)
                else:
                    # The policy may shoot unbidden, but not if it is told that the points are split.
                    board[at.SCORERS] = 15 if suspicions[mover, MOON_FACTOR] and scorers else scorers
                    fit = likelihood(board, weights, card, values, looseness, whim)
                beliefs[mover, intent] *= fit
                board[at.AIM + mover], board[at.SCORERS] = given, scorers
        move(board, card)
    chance = 1.0
    for other in range(4):
        if board[at.POINTS + other]:
            beliefs[other, MOON] *= _hope(board, other)
        chance *= beliefs[other, AS_GIVEN] + beliefs[other, MOON] + beliefs[other, LOW]
    return chance


@inner
def draw_intents(board: Array, suspicions: Array, beliefs: Array, stream: Array) -> None:
    for seat in range(4):
        given, moon = beliefs[seat, AS_GIVEN], beliefs[seat, MOON]
        point = uniform(stream) * (given + moon + beliefs[seat, LOW])
        board[at.AIM + seat] = _aim(board, suspicions, seat, (point >= given) + (point >= given + moon))
