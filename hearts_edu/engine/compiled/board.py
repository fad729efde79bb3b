"""The rules on bitboards: a copy of `rules/`, tested against it move for move."""

from __future__ import annotations

from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.compiled.jit import Array, count, draw, inner

SUIT = (1 << 13) - 1
ALL = (1 << 52) - 1
DIAMONDS, HEARTS, SPADES = SUIT << 13, SUIT << 26, SUIT << 39
ACES = (1 << 12) | (1 << 25) | (1 << 38) | (1 << 51)
QUEEN_INDEX, JACK_INDEX = 49, 22
QUEEN, JACK = 1 << QUEEN_INDEX, 1 << JACK_INDEX
POINT_CARDS = HEARTS | QUEEN


@inner
def suit_of(card: int) -> int:
    return (card * 79) >> 10  # card // 13 for 0 to 51, without a signed division


@inner
def copy(source: Array, target: Array) -> None:
    for place in range(at.SIZE):
        target[place] = source[place]


@inner
def legal(board: Array) -> int:
    """The cards that the seat in turn may play, or add to its pass."""
    hand, rules = board[at.HAND + (board[at.TURN] & 3)], board[at.RULES]
    if board[at.COUNT]:
        following = hand & (SUIT << 13 * suit_of(board[at.TOP]))
        if following:
            return following
        if board[at.TRICKS] == 0 and not rules & at.FIRST_TRICK_POINTS and hand & ~POINT_CARDS:
            return hand & ~POINT_CARDS
        return hand
    if board[at.BROKEN] or board[at.PASSING]:
        return hand
    if board[at.TRICKS] == 0:
        return 1
    if hand & ~POINT_CARDS:
        return hand & ~(POINT_CARDS if rules & at.QUEEN_NEEDS_BREAK else HEARTS)
    return QUEEN if hand & QUEEN and not rules & at.HEARTS_INSTEAD else hand


@inner
def distinct(board: Array, cards: int) -> int:
    """The smallest of each run in `cards`. Cards with nothing live between them are equivalent."""
    plain = cards & ~(QUEEN | JACK if board[at.RULES] & at.JACK_COUNTS else QUEEN)
    live = board[at.OUT] | (1 << board[at.TOP] if board[at.COUNT] else 0)
    gaps = ALL & ~live & ~ACES
    # Adding carries each card's bit up through the gap above it, to the next live card of its suit.
    return cards & ~((((plain & ~ACES) << 1) + gaps) & plain)


@inner
def open_play(board: Array) -> None:
    board[at.PASSING] = 0
    for seat in range(4):
        if board[at.HAND + seat] & 1:
            board[at.TURN] = seat


@inner
def _add_to_pass(board: Array, seat: int, bit: int) -> None:
    board[at.PASSED + seat] |= bit
    if count(board[at.PASSED + seat]) < 3:
        return
    board[at.TURN] = (seat + 1) & 3
    if board[at.PASSED + board[at.TURN]]:
        for giver in range(4):
            board[at.HAND + ((giver + board[at.PASS_STEP]) & 3)] |= board[at.PASSED + giver]
        open_play(board)


@inner
def _take_trick(board: Array) -> None:
    taker, trick, number = board[at.TAKER] & 3, board[at.TRICK], board[at.TRICKS]
    points = count(trick & HEARTS) + 13 * (trick >> QUEEN_INDEX & 1)
    board[at.POINTS + taker] += points
    board[at.SCORERS] |= (points > 0) << taker
    board[at.TAKERS] |= taker << 2 * number
    board[at.QUEEN_TRICK] += number * (trick >> QUEEN_INDEX & 1)
    board[at.JACK_TAKER] += taker * (trick >> JACK_INDEX & 1)
    board[at.TRICKS] = number + 1
    board[at.TURN] = taker
    board[at.COUNT] = board[at.TRICK] = 0


@inner
def _note_tells(board: Array, seat: int, card: int, top: int, shows_out: bool) -> None:
    suit, leads, tricks = suit_of(card), board[at.COUNT] == 0, board[at.TRICKS]
    board[at.SHED] |= shows_out << (suit * 4 + seat)
    board[at.CLEARED] |= ((shows_out & (tricks > 0)) | (top > QUEEN_INDEX) & (not leads)) << seat
    board[at.PUSHED] |= (leads & (suit == 3) & (card < QUEEN_INDEX)) << seat
    board[at.BOLD] |= (leads & (card - 13 * suit >= 9) & ((tricks > 3) | (card >= QUEEN_INDEX))) << seat


@inner
def move(board: Array, card: int) -> None:
    """Play a legal card, or add it to the pass. Seats pass in turn, clockwise."""
    seat, bit = board[at.TURN] & 3, 1 << card
    board[at.HAND + seat] ^= bit
    if board[at.PASSING]:
        _add_to_pass(board, seat, bit)
        return
    board[at.OUT] ^= bit
    board[at.TRICK] |= bit
    board[at.BROKEN] |= bit & (POINT_CARDS if board[at.RULES] & at.QUEEN_BREAKS else HEARTS) != 0
    top = board[at.TOP] if board[at.COUNT] else card
    shows_out = suit_of(card) != suit_of(top)
    board[at.VOIDS] |= shows_out << (suit_of(top) * 4 + seat)
    _note_tells(board, seat, card, top, shows_out)
    wins = (card >= top) & (not shows_out)
    board[at.TOP] = card if wins else top
    board[at.TAKER] = seat if wins else board[at.TAKER]
    board[at.COUNT] += 1
    board[at.TURN] = (seat + 1) & 3
    if board[at.COUNT] == 4:
        _take_trick(board)


@inner
def shuffle(board: Array, rules: int, pass_step: int, stream: Array) -> None:
    """Start a random deal."""
    for place in range(at.SIZE):
        board[place] = 0
    board[at.OUT] = ALL
    north = east = south = 13
    for card in range(52):
        # Each card goes to one of the empty places left in the hands.
        place = (draw(stream) * (52 - card)) >> 32
        seat = (place >= north) + (place >= north + east) + (place >= north + east + south)
        board[at.HAND + (seat & 3)] |= 1 << card
        north, east, south = north - (seat == 0), east - (seat == 1), south - (seat == 2)
    board[at.RULES], board[at.PASS_STEP], board[at.PASSING] = rules, pass_step, pass_step != 0
    if not pass_step:
        open_play(board)


@inner
def record(board: Array, result: Array) -> None:
    result[at.RESULT_SHOOTERS] = 0
    for seat in range(4):
        result[seat] = board[at.POINTS + seat]
        result[at.RESULT_SHOOTERS] |= (board[at.AIM + seat] == at.FOR_THE_MOON) << seat
    result[at.RESULT_TAKERS] = board[at.TAKERS]
    result[at.RESULT_QUEEN_TRICK] = board[at.QUEEN_TRICK]
    result[at.RESULT_JACK_TAKER] = board[at.JACK_TAKER]
