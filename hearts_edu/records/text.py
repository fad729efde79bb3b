"""Text as people save and type it: stray marks, cards, seats and numbers."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from hearts_edu.records.errors import quoted
from hearts_edu.rules import PACK, SEATS, Card, Cards, Seat, cards, sort_hand
from hearts_edu.rules.hands import read_hand
from hearts_edu.rules.words import listed

_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\u202a\u202c\u202d", "")
    | dict(zip("“”„‘’♤♡♢♧❤", '"""\'\'♠♥♦♣♥', strict=True))
)
_DOS_SUITS = str.maketrans("\x03\x04\x05\x06", "♥♦♣♠", "\x1a")
_CODES = {card.code: card for card in PACK}
_SEATS = {word.lower(): seat for seat in SEATS for word in (seat.value, seat.full_name)}
_SUIT_RUN = r"([♠♥♦♣]|(?:spade|heart|diamond|club)s?\b|\b[SHDC](?=\s*:))\s*:?"
_LONGEST_CARDS = 2000


def mend(text: str) -> str:
    """With one kind of line end, and suit symbols as they were before an old program saved them."""
    if "â™" in text or text.startswith("ï»¿"):  # UTF-8 that was opened as Windows text and saved again
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    if re.search("[\x03-\x06\x1a]", text):
        text = text.translate(_DOS_SUITS)
    return re.sub("\r*\n|[\r\x85\u2028\u2029]", "\n", re.sub("\r{3,}", "\r\r", text)).lstrip("\ufeff")


def plain(text: str) -> str:
    """Without what phones and word processors add. Not for names and notes, which stay as typed."""
    return (text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)).strip()


def card_in(text: str) -> Card | None:
    """The card that is the whole of `text`, if it is one."""
    return _CODES.get(text) or (_loose_card(text) if 1 < len(text) < 40 else None)


@lru_cache(maxsize=4096)
def _loose_card(text: str) -> Card | None:
    try:
        return Card(re.sub(r"(?i)^the\s+", "", plain(text).strip("'\".,;* ")))
    except ValueError:
        return None


def read_cards(text: str) -> Cards:
    """Cards in the order written.

    >>> read_cards("the queen of spades, 10h and 2 ♣.")
    Q♠ 10♥ 2♣
    """
    with suppress(KeyError):
        return Cards([_CODES[word] for word in text.split()])
    _check_length(text)
    text = re.sub(r"(?i)\b(?:the|and|then)\b|[-|/&\"'*.]", " ", plain(text))
    if re.match(r"\s*[♠♥♦♣]", text):
        text = re.sub("(?=[♠♥♦♣])", " ", text)
    return cards(text)


def read_any_hand(text: str) -> Cards:
    """A sorted hand, from PBN, from cards, or suit by suit.

    >>> read_any_hand("♠ A K  ♥ -  ♦ Q10  ♣ 2"), read_any_hand("AK..QT.2")
    (2♣ 10♦ Q♦ K♠ A♠, 2♣ 10♦ Q♦ K♠ A♠)
    """
    _check_length(text)
    text = plain(text)
    if text.count(".") > 1 and not re.search("(?i)[shdc♠♥♦♣]", text):
        return read_hand(text.removesuffix(".") if text.count(".") == 4 else text)
    first, *runs = re.split(_SUIT_RUN, text, flags=re.IGNORECASE)
    if runs and not first:
        with suppress(ValueError):
            return sort_hand(
                Card(rank + suit)
                for suit, ranks in zip(runs[::2], runs[1::2], strict=True)
                for rank in re.findall(r"10|[^\s,;.-]", re.sub("(?i)none|void", "", ranks))
            )
    return sort_hand(read_cards(text))


def _check_length(text: str) -> None:
    if len(text) > _LONGEST_CARDS:
        raise ValueError(f"{quoted(text)} is too long to be the cards of one deal.")


def seat_in(text: str, names: Mapping[str, str] | None = None) -> Seat | None:
    """The seat that `text` names, by its letter, its name or its player's."""
    word = plain(text).casefold()
    if seat := _SEATS.get(word):
        return seat
    called = [seat for seat, name in (names or {}).items() if plain(name).casefold() == word]
    return Seat(called[0]) if len(called) == 1 else None


def read_seat(given: object, names: Mapping[Any, str]) -> Seat:
    """As `seat_in`, for where a seat is needed."""
    if seat := seat_in(str(given), names):
        return seat
    raise ValueError(
        f"{given!r} isn't a seat or a player. Give N, E, S or W, or {listed(names.values(), 'or')}."
    )


@lru_cache(maxsize=4096)
def number_in(text: str) -> int | None:
    """The whole number that is all of `text`, as a spreadsheet may show it.

    >>> [number_in(text) for text in ("13", "+5", "−26", "(10)", "4,00", "4.5")]
    [13, 5, -26, -10, 4, None]
    """
    # Three zeros after the mark could be thousands.
    found = re.fullmatch(r"'?([-+(]?) ?([0-9]{1,15})(?:[.,]0{0,2}|[.,]0{4,})?(\)?)", plain(text))
    if not found or (found[1] == "(") != (found[3] == ")"):
        return None
    return -int(found[2]) if found[1] in ("-", "(") else int(found[2])
