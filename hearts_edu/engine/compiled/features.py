"""What the playout policy looks at. Each feature is a row of its weights.

Features use only what the seat in turn knows: its own hand and pass, and the cards played.
Leading, following, discarding and passing each have their own block of rows.
"""

from __future__ import annotations

from itertools import accumulate
from typing import Any

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.board import (
    DIAMONDS,
    HEARTS,
    JACK,
    JACK_INDEX,
    QUEEN,
    QUEEN_INDEX,
    SPADES,
    SUIT,
    suit_of,
)
from hearts_edu.engine.compiled.jit import Array, count, inner, length, lowest

LEAD, FOLLOW, DISCARD, PASS = range(4)
BIG_SPADES, BIG_DIAMONDS = 3 << 50, 7 << 23
SMALL_SPADES = SPADES & (QUEEN - 1)

# Where each feature's rows start within a block, from how many values each one takes.
_SIZES = (1536, 420, 168, 672, 256, 320, 256, 208, 512, 1152, 896, 672, 896, 1024)
(
    _HOLDING, _QUEEN, _STAGE, _MOON, _TRICK, _TARGET, _JACK,
    _CARD, _STANDING, _LENGTH, _DANGER, _SHOOTING, _AIMING, _LEFT, BLOCK,
) = accumulate(_SIZES, initial=0)  # fmt: skip
ROWS = 4 * BLOCK
PER_POSITION, PER_CARD = 10, 7


@inner
def _holding(mine: int, theirs: int, suit: int) -> int:
    """A suit's length, and how its smallest and biggest cards stand against those still out."""
    held, out = mine >> 13 * suit & SUIT, theirs >> 13 * suit & SUIT
    under_smallest = count(out & ((held & -held) - 1))
    over_smallest = count(out) - under_smallest
    over_biggest = count(out >> length(held))
    standing = (min(under_smallest, 3) * 4 + min((over_smallest + 1) >> 1, 3)) * 4 + min(over_biggest, 3)
    return _HOLDING + (suit * 6 + min(count(held), 5)) * 64 + standing


@inner
def _whereabouts(board: Array, mine: int, index: int) -> int:
    """0 gone, 1 in this hand, 2 on the table, 3 still out."""
    return (
        (mine >> index & 1) + 2 * (board[at.TRICK] >> index & 1) + 3 * ((board[at.OUT] ^ mine) >> index & 1)
    )


@inner
def position_features(board: Array) -> Any:
    """The rows that describe the position, and the facts that `card_features` needs from it."""
    seat = board[at.TURN] & 3
    mine, passed, trick = board[at.HAND + seat], board[at.PASSED + seat], board[at.TRICK]
    theirs, place, scorers = board[at.OUT] ^ mine, board[at.COUNT], board[at.SCORERS]
    following = mine & (SUIT << 13 * suit_of(board[at.TOP])) != 0
    kind = DISCARD - following if place else PASS * board[at.PASSING]
    block = kind * BLOCK
    taker = (board[at.TAKER] - seat) & 3 if place else 0

    # 0 nobody has points, 1 only this seat, 2 to 4 only one other, 5 they are split.
    moon = 5 if scorers & (scorers - 1) else (1 + ((lowest(scorers) - seat) & 3) if scorers else 0)
    aim = board[at.AIM + seat]
    shooting = (aim == at.FOR_THE_MOON) & (moon < 2)
    target, mood = aim & 3, moon * 2 + shooting
    queen = _whereabouts(board, mine, QUEEN_INDEX)
    known = board[at.PASS_STEP] if passed & theirs & QUEEN else 0
    jack = _whereabouts(board, mine, JACK_INDEX) if board[at.RULES] & at.JACK_COUNTS else 0
    stake = min(count(trick & HEARTS), 3)
    on_table = (stake * 2 + (queen == 2)) * 2 + (moon == 1 + taker)
    trick_row = (place * 16 + on_table) * 4 + (board[at.TRICKS] == 0) * 2 + (jack == 2)
    if kind == PASS:
        # There is no trick yet, so its features describe the pass so far instead.
        place, taker = count(passed), board[at.PASS_STEP]
        covered = (passed & HEARTS != 0) + (passed & HEARTS != 0) * (mine & HEARTS > passed & HEARTS)
        trick_row = ((place * 4 + taker) * 3 + covered) * 4 + count(passed & BIG_SPADES)

    spades = (min(count(mine & SMALL_SPADES), 4) * 3 + count(mine & BIG_SPADES)) * 4
    spades += min(count(theirs & SMALL_SPADES) // 3, 3)
    hearts = ((count(theirs & HEARTS) >> 1) * 2 + (queen == 0)) * 4 + board[at.BROKEN] * 2
    hearts += board[at.RULES] & at.HEARTS_INSTEAD != 0
    diamonds = (count(mine & BIG_DIAMONDS) * 4 + count(theirs & BIG_DIAMONDS)) * 4
    diamonds += min(count(mine & DIAMONDS & (JACK - 1)), 3)
    rows = (
        block + _holding(mine, theirs, 0),
        block + _holding(mine, theirs, 1),
        block + _holding(mine, theirs, 2),
        block + _holding(mine, theirs, 3),
        block + _QUEEN + (queen + known) * 60 + spades,
        block + _STAGE + mood * 14 + board[at.TRICKS],
        block + _MOON + mood * 56 + hearts,
        block + _TRICK + trick_row,
        block + _TARGET + (((target + 4 * shooting) * 4 + place) * 4 + taker) * 4 + queen,
        block + _JACK + (jack * 64 + diamonds if jack else 0),
    )
    later = ((1 << 3 - board[at.COUNT]) - 1) << (seat + 1)
    later = (later | later >> 4) & 15
    victim = 1 << ((seat + target) & 3)
    floor = board[at.TOP] if kind == FOLLOW else (52 if kind == DISCARD else -1)
    situation = (queen * 4 + place, mood * 2 + (stake > 0 or queen == 2), (target * 4 + queen) * 4)
    return rows, (block, mine, theirs, floor, later, victim, target == taker, jack, shooting, situation)


@inner
def card_features(board: Array, facts: Any, card: int) -> Any:
    block, mine, theirs, floor, later, victim, victim_taking, jack, shooting, situation = facts
    suit, bit = suit_of(card), 1 << card
    held, out = mine & (SUIT << 13 * suit), theirs & (SUIT << 13 * suit)
    under = count(out & (bit - 1))
    over, wins = count(out) - under, card > floor
    # 0 plain, 1 heart, 2 small spade, 3 the queen, 4 a bigger spade, 5 J♦, 6 a bigger diamond.
    role = max(suit - 1, 0) + (card >= QUEEN_INDEX) + (card > QUEEN_INDEX)
    role += (jack != 0) * (5 * (card == JACK_INDEX) + 6 * (bit & BIG_DIAMONDS != 0))
    role = role * 2 + wins
    void = board[at.VOIDS] >> 4 * (suit_of(floor) if 0 <= floor < 52 else suit) & later
    # 0 has played and is losing, 1 is taking the trick, 2 has yet to play, 3 and is void.
    victim_stands = 2 + (void & victim != 0) if later & victim else 0 + victim_taking
    shape = (min(count(held), 6) - 1) * 4 + min(count(held & (bit - 1)), 3)
    # How the rest of the suit would stand without this card, and how it stands against the pass.
    rest, known = held ^ bit, out & board[at.PASSED + (board[at.TURN] & 3)]
    left = min(count(out & ((rest & -rest) - 1)), 7) * 4 + min(count(out >> length(rest)), 3)
    return (
        block + _CARD + (card * 2 + wins) * 2 + shooting,
        block + _STANDING + ((suit * 8 + min(under, 7)) * 8 + min(over, 7)) * 2 + wins,
        block + _LENGTH + (suit * 24 + shape) * 12 + min(under + over, 11),
        block + _DANGER + (role * 16 + situation[0]) * 4 + count(void),
        block + _SHOOTING + (role * 24 + situation[1]) * 2 + (over == 0),
        block + _AIMING + role * 64 + situation[2] + (victim_stands if situation[2] >= 16 else 0),
        block + _LEFT + (suit * 2 + wins) * 128 + left * 4 + (known > bit) * 2 + (known & (bit - 1) != 0),
    )
