"""Cards and suits, and how to read them from text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NoReturn, TypeAlias

from hearts_edu.rules.shown import Shown


class Suit(StrEnum):
    """A suit, equal to its letter."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self)]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


SUITS = CLUBS, DIAMONDS, HEARTS, SPADES = Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES
RANK_LETTERS = "23456789TJQKA"
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905


class Card(Shown):
    """One of the 52 cards. Cards compare by rank, aces high, so `max(hand)` is a biggest card.

    >>> Card("QS"), Card("10 of hearts").name, Card("♦a") > Card("KD")
    (Q♠, 'Ten of hearts', True)
    """

    __slots__ = ("_order", "code", "index", "name", "points", "rank", "suit")
    rank: int  # 2 to 14
    suit: Suit
    points: int  # 1 for a heart and 13 for Q♠. J♦ is an ordinary card until the deal is scored.
    index: int  # place in PACK, and bit in a bitboard
    code: str  # "QS", "TH"
    name: str  # "Queen of spades"
    _order: int

    def __new__(cls, text: Card | str) -> Card:
        if isinstance(text, Card):
            return text
        card = (_SPELLINGS.get(text) or _SPELLINGS.get(_squeeze(text))) if isinstance(text, str) else None
        if card is None:
            raise ValueError(
                f"{text!r} isn't a card. Write a rank (2 to 10, J, Q, K or A) "
                "and a suit (C, D, H or S), like QS or 10♥."
            )
        return card

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card can't be changed.")

    # There is one object per card, so equality is identity. The hash is fixed so that sets of
    # cards come out in the same order on every run.
    def __hash__(self) -> int:
        return self.index

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self.code,)

    def __lt__(self, other: Card) -> bool:
        return self._order < other._order if isinstance(other, Card) else NotImplemented

    def __le__(self, other: Card) -> bool:
        return self._order <= other._order if isinstance(other, Card) else NotImplemented

    @property
    def rank_text(self) -> str:
        """The rank as a card's corner shows it."""
        return self.code[0].replace("T", "10")

    def __repr__(self) -> str:
        return self.rank_text + self.suit.symbol


class Cards(tuple[Card, ...], Shown):
    """A tuple of cards that draws itself in a notebook."""

    __slots__ = ()

    def of(self, suit: Suit | str) -> Cards:
        return Cards([card for card in self if card.suit == suit])

    @property
    def points(self) -> int:
        return sum([card.points for card in self])

    @property
    def pbn(self) -> str:
        """Spades, hearts, diamonds and clubs, like "AK..QJ.T"."""
        return ".".join("".join(c.code[0] for c in sorted(self.of(s), reverse=True)) for s in SUITS[::-1])

    def __repr__(self) -> str:
        return " ".join(map(repr, self)) or "no cards"


CardsLike: TypeAlias = str | Card | Iterable[Card | str]


def _make(index: int) -> Card:
    suit, step = SUITS[index // 13], index % 13
    code = RANK_LETTERS[step] + suit
    card = object.__new__(Card)
    for name, value in {
        "rank": step + 2,
        "suit": suit,
        "points": 13 if code == "QS" else int(suit is HEARTS),
        "index": index,
        "code": code,
        "name": f"{_RANK_NAMES[step].capitalize()} of {suit.plural}",
        "_order": step * 4 + index // 13,
    }.items():
        object.__setattr__(card, name, value)
    return card


def _spellings(card: Card) -> set[str]:
    ranks = {card.code[0], card.rank_text, _RANK_NAMES[card.rank - 2]}
    suit = card.suit
    suits = {suit.value, suit.symbol, "♧♢♡♤"[card.index // 13], suit.singular, suit.plural}
    forms = {form for r in ranks for s in suits for form in (r + s, s + r, f"{r}of{s}")}
    return {form.upper() for form in forms}


def _plain(text: str) -> str:
    """Undo what phones do to text: emoji suits, wide letters and invisible marks."""
    text = unicodedata.normalize("NFKC", text).replace("❤", "♥")
    return re.sub("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]", "", text)


def _squeeze(text: str) -> str:
    return re.sub(r"[\s_-]", "", _plain(text)).upper()


PACK = Cards(_make(index) for index in range(52))
_SPELLINGS = {spelling: card for card in PACK for spelling in _spellings(card)}
TWO_OF_CLUBS, JACK_OF_DIAMONDS = Card("2C"), Card("JD")
QUEEN_OF_SPADES, KING_OF_SPADES, ACE_OF_SPADES = Card("QS"), Card("KS"), Card("AS")


def cards(given: CardsLike) -> Cards:
    """Read several cards, keeping their order.

    >>> cards("Q♠ 10h, two of clubs")
    Q♠ 10♥ 2♣
    """
    if isinstance(given, Card):
        return Cards([given])
    if not isinstance(given, str):
        if not isinstance(given, Iterable):
            raise ValueError(f"{given!r} isn't a list of cards. Write them like 'QS 10H 2C'.")
        return Cards([Card(card) for card in given])
    # Symbols end a card even when no space follows: "Q♠10♥".
    text = re.sub(r"(?<=[\dTJQKAtjqka])([♣♦♥♠])(?=\w+[♣♦♥♠])", r"\1 ", _plain(given))
    words = re.findall(r"[^\s,;]+", text)
    found = []
    while words:
        size = next((n for n in (1, 2, 3) if _squeeze("".join(words[:n])) in _SPELLINGS), 1)
        found.append(Card("".join(words[:size])))
        del words[:size]
    return Cards(found)


def sort_hand(hand: Iterable[Card]) -> Cards:
    """By suit (clubs, diamonds, hearts, spades), then from small to big."""
    return Cards(sorted(hand, key=lambda card: card.index))


def hand_order(hand: Iterable[Card]) -> Cards:
    """As a player sorts a hand: black and red suits in turn, each from small to big."""
    return Cards(sorted(hand, key=lambda card: ("CDSH".index(card.suit), card.rank)))
