"""How a position is laid out as an array of integers, for Python and the kernels alike.

A set of cards is a bitboard: bit `card.index`. A seat is `seat.number`.
"""

# One place per seat.
HAND, POINTS, PASSED, AIM = 0, 4, 8, 12
RULES = 16
PASS_STEP = 17  # seats from passer to receiver; 0 for no pass
PASSING = 18  # 1 until all have passed
TURN = 19
COUNT = 20  # cards in the trick
TOP = 21  # the card winning the trick
TAKER = 22
TRICK = 23
OUT = 24  # every card not yet played
BROKEN = 25
TRICKS = 26
VOIDS = 27  # bit suit * 4 + seat
SCORERS = 28  # a bit for each seat that has points
TAKERS = 29  # two bits for each finished trick
QUEEN_TRICK = 30  # counted from 0
JACK_TAKER = 31
LEVEL = 32  # one place per seat: which network plays it
# What the play has given away, for the policy to read.
SHED = 36  # bit suit * 4 + seat: has discarded from that suit
CLEARED = 37  # a bit for each seat that can't have the queen, or has let a chance to drop her go by
PUSHED = 38  # for each that has led a small spade
BOLD = 39  # for each that has led a jack or bigger, once tricks were likely to have points
SIZE = 40

MOVES = 12 + 52  # the most in a deal: four passes, and the play

# The bits of RULES.
QUEEN_BREAKS, QUEEN_NEEDS_BREAK, HEARTS_INSTEAD, FIRST_TRICK_POINTS, JACK_COUNTS = 1, 2, 4, 8, 16

# What a seat plays for. 1 to 3 mean against the seat that many places to its left.
FOR_ITSELF, FOR_THE_MOON = 0, 4

# The columns of a playout's result. The first four are the seats' points.
RESULT_TAKERS, RESULT_QUEEN_TRICK, RESULT_JACK_TAKER = 4, 5, 6
RESULT_SHOOTERS = 7  # a bit for each seat that was told to play for the moon
RESULT_SIZE = 8
