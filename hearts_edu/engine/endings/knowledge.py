"""What a seat knows of the cards left, in a form that forgets all that can no longer matter.

A suit is `bytes`, one for each card left, smallest first. A byte's low four bits say who may hold the card,
counting places clockwise from the viewer, who is place 0. Its high bits are a tag: 0, or which watched card
it is. All that a play gives away is of the form "this seat has none of those", so the bytes and the sizes of
the hands describe exactly the layouts that fit.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from hearts_edu.rules import QUEEN_OF_SPADES, SUITS, Card, Cards, Rules, Seat, Trick, View, cards, sort_hand
from hearts_edu.rules.legal import breaks_hearts, legal_cards, ruled_out

MINE, QUEEN_TAG, MOST_TAGS = 1, 1, 15
NO_SUIT, UNBEATABLE = -1, 13
FORGETTING = bytes(byte if byte & MINE else byte | 0b1110 for byte in range(256))

# The rules tell five kinds of card apart: the four suits, and the queen. One card stands for each.
_KINDS = Cards((*cards("3C 3D 3H 3S"), QUEEN_OF_SPADES))
QUEEN_KIND = 4

# Hall's condition: no group of hidden hands may be the only home of more cards than it has room for.
# Each group has a byte of one integer, so a subtraction checks all eight, by leaving each top bit set.
_GROUPS = range(0, 16, 2)
FITS = sum(0x80 << 4 * group for group in _GROUPS)
ROOM_FOR_ONE = [sum(1 << 4 * group for group in _GROUPS if group >> place & 1) for place in range(4)]

_remembered = lru_cache(maxsize=1 << 14)


def suits_of(view: View, watched: Sequence[Card]) -> tuple[bytes, ...]:
    held = [set(view.possible[view.seat.after(place)]) for place in range(4)]
    tags = {card: tag for tag, card in enumerate(watched, 1)}

    def byte(card: Card) -> int:
        return tags.get(card, 0) << 4 | sum((card in held[place]) << place for place in range(4))

    left = sort_hand((*view.hand, *view.unseen))
    return tuple(bytes(map(byte, left.of(suit))) for suit in SUITS)


def room_of(view: View) -> int:
    return FITS + sum(view.hand_sizes[view.seat.after(place)] * ROOM_FOR_ONE[place] for place in range(4))


@_remembered
def room_needed(suit: bytes) -> int:
    return sum(1 << 4 * group for byte in suit for group in _GROUPS if not byte & 15 & ~group)


@_remembered
def plays(suit: bytes, place: int, height: int, later: int) -> tuple[tuple[bytes, int, bool, int], ...]:
    """The different ways to play from a suit whose first `height` cards lose to the trick's top card.

    Each is the suit without the card, the new height, whether the card is now on top, and its tag.
    `later` hidden hands have yet to play to the trick.
    """
    ways = []
    for (byte, wins), run in groupby(range(len(suit)), lambda at: (suit[at], at >= height)):
        if not byte >> place & 1:
            continue
        # Touching cards are equivalent, but another hidden hand may play one under or over the winner.
        spots = list(run)
        reach = later if wins and byte & 15 != 1 << place else 0
        different = {(min(at - spots[0], reach), min(spots[-1] - at, reach)): at for at in spots}
        for at in different.values():
            ways.append((suit[:at] + suit[at + 1 :], at if wins else height - 1, wins, byte >> 4))
    if place == 0 and height:
        # The viewer's likeliest cards first: the biggest that loses, then the biggest that wins.
        ways.reverse()
        ways.sort(key=lambda way: way[2])
    return tuple(ways)


@_remembered
def can_duck(suit: bytes) -> bool:
    """Whether the viewer has a smaller card for every lead of this suit, however often it is led."""
    mine = [at for at, byte in enumerate(suit) if byte & MINE]
    theirs = [at for at, byte in enumerate(suit) if not byte & MINE]
    return all(small < big for small, big in zip(mine, theirs, strict=False))


@_remembered
def kinds_held(suit: bytes, number: int) -> int:
    return sum({1 << (QUEEN_KIND if byte >> 4 == QUEEN_TAG else number) for byte in suit if byte & MINE})


def _trick(led: int) -> Trick:
    return Trick(Seat.N) if led == NO_SUIT else Trick(Seat.N).add(_KINDS[led])


def legal_kinds(held: int, led: int, first_trick: bool, broken: bool, rules: Rules) -> int:
    hand = Cards(card for kind, card in enumerate(_KINDS) if held >> kind & 1)
    return sum(1 << _KINDS.index(card) for card in legal_cards(hand, _trick(led), first_trick, broken, rules))


def breaking_kinds(rules: Rules) -> tuple[bool, ...]:
    return tuple(breaks_hearts(card, rules) for card in _KINDS)


def giveaways(
    place: int, led: int, first_trick: bool, broken: bool, rules: Rules
) -> list[list[tuple[int, bytes]]]:
    """For each kind that a hidden hand might play: the suits that it tells of, and how their bytes change."""
    found = []
    for card in _KINDS:
        gone = ruled_out(card, _trick(led), first_trick, broken, rules)
        queen = QUEEN_OF_SPADES in gone
        lacks = [(kind in gone, queen and kind.suit is QUEEN_OF_SPADES.suit) for kind in _KINDS[:4]]
        found.append([(number, _without(place, *each)) for number, each in enumerate(lacks) if any(each)])
    return found


@cache
def _without(place: int, plain: bool, queen: bool) -> bytes:
    return bytes(
        byte & ~(1 << place) if (queen if byte >> 4 == QUEEN_TAG else plain) else byte for byte in range(256)
    )
