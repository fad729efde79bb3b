"""The shape of a hand, such as 4-3-3-3, and the way that a suit splits among the seats."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from hearts_edu.records.dealing.constraints import Constraint, all_of, holds, one_of_distinct
from hearts_edu.records.dealing.counting import ConstraintError
from hearts_edu.records.errors import quoted
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, SEATS, SPADES, Seat, Suit

_LENGTH = "(?:[0-9]{1,2}|x)"
# Too few or too many lengths are matched as well, so that the error can say so.
_JOINED = rf"{_LENGTH}(?: ?[-=/] ?{_LENGTH}){{2,12}}"
PATTERN = rf"(?:{_JOINED}|{_LENGTH}(?:(?:, ?| ){_LENGTH}){{3}}|[0-9x]{{4}})(?![0-9x])"
_AS_WRITTEN = (SPADES, HEARTS, DIAMONDS, CLUBS)  # the order of a PBN hand
_Lengths = tuple[int, ...]


def shaped(seat: str, *shapes: str) -> Constraint:
    """A hand of one of these shapes: 5-4-3-1 in any order of suits, or 5=4=3=1 from spades down to clubs.

    An x stands for any length.

    >>> f"{shaped('S', '4-3-3-3').chance:.2%}, {shaped('S', '4=3=3=3').chance:.2%}"
    '10.54%, 2.63%'
    """
    fitting: set[_Lengths] = set()
    for shape in shapes:
        lengths = _lengths(shape)
        if len(lengths) != 4:
            raise ConstraintError(f"{quoted(shape)} isn't a shape: give a length for each of the four suits.")
        _check_total(shape, lengths, "a hand")
        fitting.update(_fitting(lengths, [13], in_order="=" in shape))
    each = [
        all_of([holds(seat, suit, length) for suit, length in zip(_AS_WRITTEN, found, strict=True)])
        for found in sorted(fitting)
    ]
    return one_of_distinct(f"{Seat(seat).full_name} is {' or '.join(shapes)}", each)


def split(suit: Suit, *splits: str) -> Constraint:
    """A suit that lies in one of these ways, in any order, among all four seats or all but South.

    >>> f"{split(CLUBS, '4-3-3-3').chance:.2%}"
    '10.54%'
    """
    fitting: set[_Lengths] = set()
    for way in splits:
        lengths = _lengths(way)
        if "=" in way:
            raise ConstraintError(f"A split such as {quoted(way)} can't name seats. Write what each one has.")
        if len(lengths) not in (3, 4):
            raise ConstraintError(
                f"{quoted(way)} isn't a split: give four lengths, or three for the seats other than South."
            )
        if len(lengths) != len(_lengths(splits[0])):
            raise ConstraintError(f"Give {quoted(splits[0])} and {quoted(way)} for the same number of seats.")
        _check_total(way, lengths, "a suit")
        fitting.update(_fitting(lengths, [13] if len(lengths) == 4 else range(14), in_order=False))
    seats = SEATS if len(_lengths(splits[0])) == 4 else (Seat.W, Seat.N, Seat.E)
    each = [
        all_of([holds(seat, suit, length) for seat, length in zip(seats, found, strict=True)])
        for found in sorted(fitting)
    ]
    return one_of_distinct(f"{suit.plural} split {' or '.join(splits)}", each)


def _lengths(text: str) -> list[int | None]:
    if not re.fullmatch(PATTERN, text):
        raise ConstraintError(f"{quoted(text)} isn't a shape. Write one like 4-3-3-3.")
    if "=" in text and re.search("[-/]", text):
        raise ConstraintError(
            f"{quoted(text)} mixes = with other marks. Write 5-4-3-1 for the suits in any order, "
            "or 5=4=3=1 for spades, hearts, diamonds and clubs."
        )
    parts = list(text) if text.isalnum() else re.findall(_LENGTH, text)
    return [None if part == "x" else int(part) for part in parts]


def _check_total(text: str, lengths: Sequence[int | None], whole: str) -> None:
    total = sum(length or 0 for length in lengths)
    is_complete = len(lengths) == 4 and None not in lengths
    if total > 13 or (is_complete and total < 13):
        raise ConstraintError(f"{quoted(text)} adds up to {total}, but {whole} has 13 cards.")


def _fitting(lengths: Sequence[int | None], totals: Sequence[int], in_order: bool) -> Iterator[_Lengths]:
    needed = Counter(length for length in lengths if length is not None)
    for found in product(range(14) if None in lengths else needed, repeat=len(lengths)):
        if sum(found) not in totals:
            continue
        if in_order:
            fits = all(length in (None, each) for length, each in zip(lengths, found, strict=True))
        else:
            fits = needed <= Counter(found)
        if fits:
            yield found
