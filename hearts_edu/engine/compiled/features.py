"""What the playout policy looks at. Each feature is a row of its weights.

Features use only what the seat in turn knows: its own hand, the cards it passed and received, and who played
what. Each level has a network, in which leading, following, discarding and passing each have their own block
of rows. Clubs and diamonds share their rows, so that what is learned of one holds for the other.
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
# The features before `_DEPTH` also have a row for the gates, `_GATES` further on.
_SIZES = (
    864, 240, 104, 256, 128,
    576, 288, 448, 320, 256, 192, 192,
    208, 384, 720, 672, 448, 448, 192, 486, 576,
)  # fmt: skip
(
    _HOLDING, _QUEEN, _STAGE, _TRICK, _WHERE,
    _DEPTH, _VOIDS, _MOON, _TARGET, _MINORS, _THREAT, _TOP,
    _CARD, _STANDING, _LENGTH, _DANGER, _SHOOTING, _AIMING, _LEFT, _SEATS, _GIFTS, _GATES,
) = accumulate(_SIZES, initial=0)  # fmt: skip
BLOCK = _GATES + _DEPTH
ROWS = 4 * BLOCK  # in one level's network


@inner
def _others(seats: int, seat: int) -> int:
    """From a bit for each seat to three bits, starting on this seat's left."""
    return (seats & 15) * 17 >> (seat + 1) & 7


@inner
def _grades(some: int, most: int) -> int:
    """0 to 26: for each of three seats, 2 if it is in `most`, or else 1 if it is in `some`."""
    in_base_three = 0xDCA94310
    return (in_base_three >> 4 * (some | most) & 15) + (in_base_three >> 4 * most & 15)


@inner
def _suit_rows(board: Array, mine: int, theirs: int, suit: int) -> tuple[int, int, int]:
    """How the suit's end cards stand against those still out, how the next ones do, and who is void."""
    held, out, sort = mine >> 13 * suit & SUIT, theirs >> 13 * suit & SUIT, max(suit - 1, 0)
    size, under, over = count(held), count(out & ((held & -held) - 1)), count(out >> length(held))
    ends = (min(under, 3) * 3 + min((count(out) - under + 1) >> 1, 2)) * 4 + min(over, 3)
    upper, lower = held & (held - 1), held & ~(1 << length(held) >> 1)
    third = lower & ~(1 << length(lower) >> 1)
    inside = min(count(out & ((upper & -upper) - 1)), 3) * 4 + min(count(out >> length(lower)), 3)
    inside = inside * 2 + (count(out >> length(third)) < 2)
    voids = _others(board[at.VOIDS] >> 4 * suit, board[at.TURN] & 3)
    return (
        _HOLDING + (sort * 6 + min(size, 5)) * 48 + ends,
        _DEPTH + sort * 192 + ((min(size, 7) - 2) * 32 + inside if size > 1 else 0),
        _VOIDS + (sort * 8 + voids) * 12 + min(count(out), 11),
    )


@inner
def _whereabouts(board: Array, mine: int, index: int) -> int:
    """0 gone, 1 in this hand, 2 on the table, 3 still out."""
    return (
        (mine >> index & 1) + 2 * (board[at.TRICK] >> index & 1) + 3 * ((board[at.OUT] ^ mine) >> index & 1)
    )


@inner
def _queen_clues(board: Array, seat: int, queen: int) -> int:
    """0 to 31: who may have the queen, as far as the pass and the play tell."""
    clues = _grades(_others(board[at.PUSHED], seat), _others(board[at.CLEARED], seat))
    if board[at.PASSED + seat] & QUEEN:
        clues = 26 + board[at.PASS_STEP]
    return clues if queen == 3 else 30 + (queen == 1)


@inner
def _threat(board: Array, seat: int, moon: int, later: int) -> int:
    """0 to 191: how the one seat with points has played, or before that, who has led big cards."""
    scorer = lowest(board[at.SCORERS] | 8)
    points = board[at.POINTS + scorer]
    taken = 3 * (points >= 13) + min((points - 13 * (points >= 13)) >> 1, 2)
    signs = (board[at.BOLD] >> scorer & 1) * 2 + (board[at.VOIDS] >> (8 + scorer) & 1)
    threat = (((moon - 1) * 6 + taken) * 2 + (later >> scorer & 1)) * 4 + signs
    # A seat is never later than itself, so rows 4 to 7 and 12 are free.
    return threat if 0 < moon < 5 else (12 if moon else 4 + min(count(_others(board[at.BOLD], seat)), 3))


@inner
def _minors(board: Array, mine: int, theirs: int, jack: int) -> int:
    """0 to 255: how diamonds stand if the jack counts, and otherwise how clubs differ from diamonds."""
    if jack:
        big = count(mine & BIG_DIAMONDS) * 4 + count(theirs & BIG_DIAMONDS)
        return jack * 64 + big * 4 + min(count(mine & DIAMONDS & (JACK - 1)), 3)
    shape = (min(count(mine & SUIT), 4) * 4 + min(count(mine & DIAMONDS), 3)) * 2 + (mine & 1)
    return 0 if board[at.TRICKS] else 1 + shape


@inner
def position_features(board: Array) -> Any:
    """The rows that describe the position, the gates' rows, and the facts that `card_features` needs."""
    seat = board[at.TURN] & 3
    mine, passed, trick = board[at.HAND + seat], board[at.PASSED + seat], board[at.TRICK]
    theirs, place, scorers, top = board[at.OUT] ^ mine, board[at.COUNT], board[at.SCORERS], board[at.TOP]
    led = SUIT << 13 * suit_of(top)
    kind = DISCARD - (mine & led != 0) if place else PASS * board[at.PASSING]
    block = board[at.LEVEL + seat] * ROWS + kind * BLOCK
    taker = (board[at.TAKER] - seat) & 3 if place else 0
    later = ((1 << 3 - place) - 1) << (seat + 1)
    later = (later | later >> 4) & 15

    # 0 nobody has points, 1 only this seat, 2 to 4 only one other, 5 they are split.
    moon = 5 if scorers & (scorers - 1) else (1 + ((lowest(scorers) - seat) & 3) if scorers else 0)
    aim = board[at.AIM + seat]
    shooting = (aim == at.FOR_THE_MOON) & (moon < 2)
    target, mood = aim & 3, moon + 6 * shooting
    queen = _whereabouts(board, mine, QUEEN_INDEX)
    jack = _whereabouts(board, mine, JACK_INDEX) if board[at.RULES] & at.JACK_COUNTS else 0
    stake = min(count(trick & HEARTS), 3)
    on_table = (stake * 2 + (queen == 2)) * 2 + (moon == 1 + taker)
    trick_row = (place * 16 + on_table) * 4 + (board[at.TRICKS] == 0) * 2 + (jack == 2)
    # How the card on top stands against those still out.
    on_top = min(count((theirs & led) >> top), 3) * 4 + min(count(theirs & led & ((1 << top) - 1)), 3)
    top_row = (place * 3 + max(suit_of(top) - 1, 0)) * 16 + on_top if place else 0
    received = board[at.PASSED + ((seat - board[at.PASS_STEP]) & 3)]
    if kind == PASS:
        # There is no trick yet, so its features describe the pass so far instead.
        place, taker, received = count(passed), board[at.PASS_STEP], 0
        covered = (passed & HEARTS != 0) + (passed & HEARTS != 0) * (mine & HEARTS > passed & HEARTS)
        trick_row = ((place * 4 + taker) * 3 + covered) * 4 + count(passed & BIG_SPADES)

    spades = (min(count(mine & SMALL_SPADES), 4) * 3 + count(mine & BIG_SPADES)) * 4
    spades += min(count(theirs & SMALL_SPADES) // 3, 3)
    hearts = ((count(theirs & HEARTS) >> 1) * 2 + (queen == 0)) * 4 + board[at.BROKEN] * 2
    hearts += board[at.RULES] & at.HEARTS_INSTEAD != 0
    c, d = _suit_rows(board, mine, theirs, 0), _suit_rows(board, mine, theirs, 1)
    h, s = _suit_rows(board, mine, theirs, 2), _suit_rows(board, mine, theirs, 3)
    rows = (
        block + c[0], block + d[0], block + h[0], block + s[0],
        block + _QUEEN + queen * 60 + spades,
        block + _STAGE + mood * 13 + board[at.TRICKS],
        block + _TRICK + trick_row,
        block + _WHERE + place * 32 + _queen_clues(board, seat, queen),
        block + c[1], block + d[1], block + h[1], block + s[1],
        block + c[2], block + d[2], block + h[2], block + s[2],
        block + _MOON + mood * 56 + hearts,
        block + _TARGET + (((target + 4 * shooting) * 4 + place) * 4 + taker) * 4 + queen,
        block + _MINORS + _minors(board, mine, theirs, jack),
        block + _THREAT + _threat(board, seat, moon, later),
        block + _TOP + top_row,
    )  # fmt: skip
    gates = (
        rows[0] + _GATES, rows[1] + _GATES, rows[2] + _GATES, rows[3] + _GATES,
        rows[4] + _GATES, rows[5] + _GATES, rows[6] + _GATES, rows[7] + _GATES,
    )  # fmt: skip
    victim = 1 << ((seat + target) & 3)
    floor = top if kind == FOLLOW else (52 if kind == DISCARD else -1)
    situation = (queen * 4 + place, mood * 2 + (stake > 0 or queen == 2), target * 2 + (queen & 1))
    facts = (block, mine, theirs, received, floor, later, victim, target == taker, jack, shooting, situation)
    return rows, gates, facts


@inner
def card_features(board: Array, facts: Any, card: int) -> Any:
    block, mine, theirs, received, floor, later, victim, victim_taking, jack, shooting, situation = facts
    seat, suit, bit = board[at.TURN] & 3, suit_of(card), 1 << card
    whole, sort = SUIT << 13 * suit, max(suit - 1, 0)
    held, out = mine & whole, theirs & whole
    under = count(out & (bit - 1))
    over, wins = count(out) - under, card > floor
    # 0 plain, 1 heart, 2 small spade, 3 the queen, 4 a bigger spade, 5 J♦, 6 a bigger diamond.
    role = sort + (card >= QUEEN_INDEX) + (card > QUEEN_INDEX)
    role += (jack != 0) * (5 * (card == JACK_INDEX) + 6 * (bit & BIG_DIAMONDS != 0))
    role = role * 2 + wins
    voids = board[at.VOIDS] >> 4 * suit
    # 0 has played and is losing, 1 is taking the trick, 2 has yet to play, 3 and is void.
    victim_stands = 2 + (voids & victim != 0) if later & victim else 0 + victim_taking
    shape = (min(count(held), 5) - 1) * 4 + min(count(held & (bit - 1)), 3)
    # How the rest of the suit would stand without this card, and how it stands against the pass.
    rest, known = held ^ bit, out & board[at.PASSED + seat]
    left = min(count(out & ((rest & -rest) - 1)), 7) * 4 + min(count(out >> length(rest)), 3)
    gifts = (
        (board[at.PASS_STEP] * 4 + count(received & whole)) * 4 + (known > bit) * 2 + (known & (bit - 1) != 0)
    )
    short = _grades(_others(board[at.SHED] >> 4 * suit, seat), _others(voids, seat))
    return (
        block + _CARD + (card * 2 + wins) * 2 + shooting,
        block + _STANDING + ((sort * 8 + min(under, 7)) * 8 + min(over, 7)) * 2 + wins,
        block + _LENGTH + (sort * 20 + shape) * 12 + min(under + over, 11),
        block + _DANGER + (role * 16 + situation[0]) * 3 + min(count(voids & later), 2),
        block + _SHOOTING + (role * 16 + situation[1]) * 2 + (over == 0),
        block + _AIMING + (role * 8 + situation[2]) * 4 + (victim_stands if situation[2] > 1 else 0),
        block + _LEFT + (sort * 2 + wins) * 32 + left,
        block + _SEATS + ((sort * 27 + short) * 3 + min(under, 2)) * 2 + (over == 0),
        block + _GIFTS + (sort * 64 + gifts) * 3 + min(count(whole & ~board[at.OUT]) >> 2, 2),
    )
