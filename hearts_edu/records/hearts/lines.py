"""The lines of a typed record, and the values that they hold. Shared by .hearts files and typed positions."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from hearts_edu.records.errors import fault, quoted
from hearts_edu.records.text import card_in, number_in, plain, read_cards, seat_in
from hearts_edu.rules import PASSINGS, SEATS, BySeat, Card, Cards, Seat
from hearts_edu.rules.words import listed

NOT_GIVEN = ("", "-", "?", "unknown", "not known")
_NOTE = re.compile(r"\{((?:[^\\}]++|\\.)*+)(\}?)", re.DOTALL)
_MARGIN = re.compile(r"[\s>•*\ufeff\u200b]*(?:[-–] )?")
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_TRICK = re.compile(r"(?:trick\s*|t|#)?\(?([0-9]{1,2})(?:\s*[.):-]+|\s|$)\s*(.*)", re.IGNORECASE)
_PASS_WORDS = {"l": "left", "r": "right", "opposite": "across", "none": "hold", "no": "hold", "keep": "hold"}


class TextLine(NamedTuple):
    place: str
    text: str  # as typed, without notes or an email's quoting
    notes: list[str]


def read_lines(text: str) -> Iterator[TextLine]:
    """The lines that hold anything. A note in braces may run over several, and belongs to its first."""
    start, number = 0, 1
    while start < len(text):
        end, kept, notes, first = _line_end(text, start), "", [], start
        is_comment = re.match(r"[\s>]*(?:#(?![0-9])|//|```)", text[start:end])
        while not is_comment and (brace := text.find("{", start, end)) >= 0:
            note = _NOTE.match(text, brace)
            if not note or not note[2] or re.search(r"(?<!\\)\{", note[1]):
                raise fault(f"line {number}", "a note starts with { but isn't closed with }.")
            body = re.sub(r"\n[ \t>]*", " ", note[1])
            notes.append(re.sub(r"\\([\\{}n]|u[02]0[0-9a-f]{2})", _unescape, body))
            kept, start = f"{kept}{text[start:brace]} ", note.end()
            end = end if start <= end else _line_end(text, start)
        kept = _MARGIN.sub("", kept + text[start:end], count=1).rstrip()
        if not is_comment and (notes or kept.strip("-=_~ ")):
            yield TextLine(f"line {number}", kept, notes)
        number += 1 + (text.count("\n", first, end) if notes else 0)
        start = end + 1


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def write_note(text: str) -> str:
    text = re.sub(r"[\\{}]", r"\\\g<0>", text).replace("\n", r"\n")
    return "{" + re.sub("[\x00-\x1f\x85\u2028\u2029]", lambda m: f"\\u{ord(m[0]):04x}", text) + "}"


def _unescape(found: re.Match[str]) -> str:
    return chr(int(found[1][1:], 16)) if len(found[1]) > 1 else found[1].replace("n", "\n")


def split_label(text: str) -> tuple[str, str]:
    """The label of a line like "Pass: left", in small letters, and the rest as typed."""
    label, *rest = re.split("[:=：]", text, maxsplit=1)
    return " ".join(plain(label).lower().split()), "".join(rest).strip()


def read_words(text: str) -> str:
    """A title or a name. In double quotes, it may hold any character."""
    if re.fullmatch(_QUOTED, text := text.strip()):
        with suppress(ValueError):
            return str(json.loads(text)).encode(errors="replace").decode()
    return text


def write_words(text: str, special: str = "") -> str:
    if text.isprintable() and not set(text) & set('"{}' + special):
        return text
    # Braces would start a note.
    return (
        json.dumps(text, ensure_ascii=not text.isprintable()).replace("{", r"\u007b").replace("}", r"\u007d")
    )


def read_names(text: str) -> dict[Seat, str]:
    """Names with their seats, or four names clockwise from North.

    >>> read_names("S Ann, W: Bo"), read_names("Ann, Bo, Cy, Di")["W"]
    ({'S': 'Ann', 'W': 'Bo'}, 'Di')
    """
    items = [item.strip() for item in re.findall(rf"(?:{_QUOTED}|[^,;\t])+", text[:20_000]) if item.strip()]
    seated = [
        re.fullmatch(r"(?i)(north|east|south|west|[nesw])(?:\s*[:=]\s*|\s+)(.+)", item) for item in items
    ]
    if items and all(seated):
        names = {Seat(found[1]): read_words(found[2]) for found in seated if found}
        if len(names) == len(items):
            return names
    elif len(items := items[0].split() if len(items) == 1 else items) == 4:
        return dict(zip(SEATS, map(read_words, items), strict=True))
    raise ValueError("give four names clockwise from North, like 'Ann, Bo, Cy, Di', or like 'N Ann, S Cy'.")


def read_numbers(text: str, names: Mapping[str, str] | None = None) -> BySeat[int]:
    """Four totals or scores, by seat, by name, or clockwise from North."""
    text = plain(text).removesuffix(".")
    bare = [number_in(word) for word in re.split(r"[\s,;/]+", text)]
    if len(bare) == 4 and None not in bare:
        return BySeat.of(number or 0 for number in bare)
    pair = r"[\s,;/]*([^,;]+?)(?:\s*[:=]\s*|\s*)([-+]?[0-9]{1,15})(?=$|[\s,;/])"
    for items in (re.split("[,;]", text[:400]), [found[0] for found in re.finditer(pair, text[:400])]):
        pairs = [re.fullmatch(pair, item.strip()) for item in items]
        found = {seat_in(pair[1], names): int(pair[2]) for pair in pairs if pair}
        if len(items) == 4 and set(found) == set(SEATS):
            return BySeat.of(found[seat] for seat in SEATS)
    raise ValueError(f"give a whole number for each seat, like 'N 34, E 61, S 40, W 88', not {quoted(text)}.")


def write_numbers(numbers: Mapping[str, int]) -> str:
    return ", ".join(f"{seat} {numbers[seat]}" for seat in SEATS)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def read_passing(text: str) -> str | None:
    word = re.sub(r"^(?:to )?(?:the )?| pass$", "", plain(text).lower().removesuffix("."))
    if word in NOT_GIVEN:
        return None
    if (word := _PASS_WORDS.get(word, word)) not in PASSINGS:
        raise ValueError(f"{quoted(text)} isn't a way to pass. Write {listed(PASSINGS, 'or')}.")
    return word


def split_trick(text: str) -> tuple[int, str] | None:
    """The number of a line like "3. W: 3S 4S 8S 2S", and the rest."""
    found = _TRICK.fullmatch(plain(text))
    return (int(found[1]), found[2]) if found else None


def split_leader(text: str, names: Mapping[str, str] | None = None) -> tuple[Seat | None, str]:
    """The seat that starts "W: 3S 4S 8S 2S", if one does, and the rest."""
    who, colon, rest = text.partition(":")
    if colon:
        if not (seat := seat_in(re.sub(r"(?i)\b(?:leads?|led)\b", "", who), names)):
            raise ValueError(f"{quoted(who)} isn't a seat or a player. The seats are N, E, S and W.")
        return seat, rest
    first, *others = re.split(r"(?i)[\s,;-]+(?:(?:leads|led)\b)?", text, maxsplit=1)
    if others and (seat := seat_in(first, names)):
        # In "S 2 S 3", the S is a suit.
        with suppress(ValueError):
            if seat is Seat.S and read_cards(text):
                return None, text
        return seat, others[0]
    return None, text


def read_trick_cards(place: str, leader: Seat | None, text: str) -> Cards:
    """At most four cards. A wrong one is blamed on its seat, where that is known."""
    try:
        cards = read_cards(text)
    except ValueError as error:
        words = re.split(r"[\s,;]+", text.strip())
        wrong = [step for step, word in enumerate(words[:4]) if not card_in(word)]
        # A card may be several words, like "10 H", and then a word's place says nothing of its seat.
        is_clear = len(wrong) == 1 and len(words) <= 4
        raise fault(place, error, leader.after(wrong[0]) if leader and is_clear else None) from None
    if len(cards) > 4:
        raise fault(place, f"a trick has four cards, and this line has {len(cards)}.")
    return cards
