"""Codes: bytes as one line that survives a chat, an email or being read aloud.

A code is its kind, a version, and the bytes with a CRC-32 in Crockford's base 32:

>>> encode("NOTE", 1, b"hello")
'NOTE1-D1JPRV3F-RARSK6G'
>>> decode("NOTE", 1, f"Here it is: {_.lower()}. Enjoy!", "note code")
(1, b'hello')

The checksum catches every single wrong character and every swap of two neighbours. It is no signature:
anyone can make a code.
"""

from __future__ import annotations

import base64
import re
import unicodedata
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from hearts_edu.support.errors import CodeError as CodeError
from hearts_edu.support.errors import CodeTooNew, DamagedCode

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_RFC_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_CODE = str.maketrans(_RFC_DIGITS, DIGITS, "=")
_FROM_CODE = str.maketrans(DIGITS, _RFC_DIGITS)
LOOK_ALIKES = str.maketrans("OIL", "011", "-")
_GROUP = 8
_MOST_PIECES = 400


def encode(kind: str, version: int, payload: bytes) -> str:
    """`kind` is a word in capitals, such as DEAL, and `version` is 1 to 9."""
    if not re.fullmatch("[A-Z]+", kind) or not 1 <= version <= 9:
        raise ValueError(
            f"A code needs a kind in capitals and a version of 1 to 9, not {kind!r}, {version!r}."
        )
    head = f"{kind}{version}"
    check = zlib.crc32(head.encode() + payload).to_bytes(4, "little")
    body = base64.b32encode(payload + check).decode().translate(_TO_CODE)
    return "-".join([head, *(body[start : start + _GROUP] for start in range(0, len(body), _GROUP))])


def decode(kind: str, newest: int, text: str, what: str = "code") -> tuple[int, bytes]:
    """The version and bytes of the first code of this kind in `text`. `what` names it in messages.

    Letter case, line breaks, words around the code, and O for 0 or I for 1 make no difference.
    """
    head = f"{kind}1-" if newest == 1 else kind
    if not isinstance(text, str):
        raise CodeError(f"A {what} is text that starts with {head}, not a {type(text).__name__}.")
    plain = _plain(text)
    starts = list(islice(re.finditer(rf"{kind}([1-9IL])(?=([A-Z0-9\s-]*))", plain), 20))
    if not starts:
        raise CodeError(f"That isn't a {what}. A {what} starts with {head}.")
    for start in starts:
        version, body = int(start[1].translate(LOOK_ALIKES)), ""
        # A space may be a wrapped line or the code's end. The checksum tells which.
        for piece in start[2].split(maxsplit=_MOST_PIECES):
            body += "".join(piece.split()).translate(LOOK_ALIKES)
            if (payload := _checked(kind, version, body)) is None:
                continue
            if version > newest:
                raise CodeTooNew(f"This {what} was made by a newer hearts-edu. Update hearts-edu to open it.")
            return version, payload
    raise DamagedCode(f"This {what} is mistyped or cut short.", advice="Copy all of it again.")


def find_codes(kind: str, text: str) -> list[str]:
    """The text cut into pieces, each starting where a code of this kind does, ready for `decode`."""
    return re.split(rf"\b(?={kind}[1-9]-?[A-Z0-9]{{{_GROUP}}})", _plain(text))[1:]


def start_of(kind: str) -> re.Pattern[str]:
    """A code's first word, and enough after it to tell it from talk about codes."""
    return re.compile(rf"(?i){kind} ?([1-9])(?:-[0-9A-Z]|-?[\s>]*(?=[A-Z]{{0,7}}[0-9])[0-9A-Z]{{8}})")


def pieces(kind: str, text: str) -> Iterator[tuple[int, str]]:
    """All of the text, cut where each code starts, with the number of the line. The first piece has none."""
    # A break inside a code's first word is moved to after it, which keeps the lines' numbers.
    wrapped = "(?i)" + r"(?:\n[> ]*)?".join([*kind, "([1-9])", "-"])
    text = re.sub(wrapped, lambda head: f"{kind}{head[1]}-" + "\n" * head[0].count("\n"), text)
    line_ends = [found.start() for found in re.finditer("\n", text)]
    starts = [0, *(found.start() for found in start_of(kind).finditer(text))]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        yield bisect_left(line_ends, start) + 1, text[start:end]


def _plain(text: str) -> str:
    text = re.sub("[\u00ad\u200b-\u200f\u2060\ufeff]", "", unicodedata.normalize("NFKC", text))
    return re.sub("[\u2010-\u2015\u2212]", "-", text.replace(">", " ")).upper()


def _checked(kind: str, version: int, body: str) -> bytes | None:
    try:
        payload = base64.b32decode(body.translate(_FROM_CODE) + "=" * (-len(body) % 8))[:-4]
    except ValueError:
        return None
    # Comparing whole codes also covers the spare bits of the last character.
    return payload if encode(kind, version, payload).partition("-")[2].replace("-", "") == body else None


class Packer:
    """Packs small whole numbers into as few bytes as they need.

    >>> packer = Packer(); packer.put(2, 3); packer.put_number(-40)
    >>> unpacker = Unpacker(packer.to_bytes())
    >>> unpacker.take(3), unpacker.take_number(), unpacker.is_empty
    (2, -40, True)
    """

    def __init__(self) -> None:
        self._value, self._scale = 0, 1

    def put(self, value: int, size: int) -> None:
        """One of `size` choices, counted from 0."""
        if not 0 <= value < size:
            raise ValueError(f"{value} isn't one of {size} choices counted from 0.")
        self._value += value * self._scale
        self._scale *= size

    def put_number(self, number: int) -> None:
        """Any whole number. Those near 0 take least room."""
        rest = 2 * number if number >= 0 else -2 * number - 1
        while True:
            rest, digit = divmod(rest, 256)
            self.put(digit, 256)
            self.put(rest > 0, 2)
            if not rest:
                return

    def to_bytes(self) -> bytes:
        return self._value.to_bytes((self._value.bit_length() + 7) // 8, "little")


class Unpacker:
    """Takes back what a `Packer` was given, in the same order and with the same sizes."""

    def __init__(self, data: bytes) -> None:
        self._value = int.from_bytes(data, "little")

    def take(self, size: int) -> int:
        self._value, value = divmod(self._value, size)
        return value

    def take_number(self) -> int:
        rest, scale = self.take(256), 256
        while self.take(2):
            rest += self.take(256) * scale
            scale *= 256
        return -(rest + 1) // 2 if rest % 2 else rest // 2

    @property
    def is_empty(self) -> bool:
        return not self._value
