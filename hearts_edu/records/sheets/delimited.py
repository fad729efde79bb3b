"""A sheet in a text, whether a spreadsheet saved it or someone typed it into a message."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hearts_edu.records.errors import fault, quoted
from hearts_edu.records.sheets.grid import MOST_COLUMNS, SAMPLE, Row, has_values, is_value
from hearts_edu.records.sheets.header import kind_of
from hearts_edu.records.text import plain
from hearts_edu.support.safe_text import unescape_cell

_WIDE_GAP, _GAP = r"\s{2,}|\t", r"\s+"
_SAVED = ("\t", ",", ";", "|")  # these keep their empty cells, and so their columns
_SEPARATORS = (*_SAVED, _WIDE_GAP, _GAP, ":", "/", "-")
_NUMBERED = r"(?i:deal|hand|round|trick) ?\d+"
_NAMED_SCORE = r"([^\W\d](?:[^\d,;:=]{0,40}[^\d,;:=\s-])?)(?:\s*[:=]\s*|\s+)(-?\d+)"
_NAMED_LINE = re.compile(rf"(?:(?:{_NUMBERED}|\d+)[:.)]?\s+)?" + r"[,;\s]+".join([_NAMED_SCORE] * 4) + r"\.?")


def text_rows(text: str) -> list[Row] | None:
    """The rows under whichever separator gives most cards and numbers, or None if none gives any."""
    text = re.sub(r"(?m)^(?:> ?)+", "", text) if re.search(r"(?m)^>.*\n>", text) else text
    sample = list(islice(filter(str.strip, text[:100_000].split("\n")), SAMPLE))
    if sum(bool(_named_scores(line)) for line in sample) > sum(map(_is_bare_row, sample)):
        return _named_rows(text)
    start = "\n".join(sample)
    if all(re.fullmatch(r'"[^"]*"[;,\s]*', line) for line in sample[:-1] or [start]):
        # A spreadsheet that expected another separator keeps each whole line in one cell.
        text, start = (re.sub(r'(?m)^"|"[;, \t]*$', "", part) for part in (text, start))
    fits = {separator: _fit(_split(start, separator)) for separator in _SEPARATORS}
    # A real separator comes before spaces, unless it does much worse.
    best = next(separator for separator, fit in fits.items() if fit >= 0.6 * max(fits.values()))
    return _lined_up(list(_split(text, best)), text, best) if fits[best] else None


def _fit(rows: Iterable[Row]) -> int:
    return sum(
        sum(is_value(cell) or cell.endswith("?") for cell in cells)
        for _, cells, *_ in rows
        if len(cells) >= 3 and has_values(cells)
    )


def _split(text: str, separator: str) -> Iterator[Row]:
    table: Iterable[list[str]]
    if separator == _WIDE_GAP:
        table = (re.split(separator, line.strip()) for line in text.split("\n"))
    elif separator == _GAP:
        text = re.sub(r"(?m)^ | $", "", re.sub(r"[^\S\n]+", " ", text))
        table = _parse(re.sub(rf"(?m)^({_NUMBERED})[:.)]? ", r'"\1" ', text), " ")
    else:
        table = _parse(text, separator)
    for number, cells in enumerate(table, 1):
        if "".join(cells).strip(" \t\xa0-:=_+"):
            cells = _label_apart([cell.strip() for cell in cells[:MOST_COLUMNS]])
            yield Row(f"row {number}", [unescape_cell(c) if c[:1] == "'" else c for c in cells], number)


def _parse(text: str, separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        pass
    # One stray quote must not swallow the rows after it.
    table = []
    for line in text.split("\n"):
        try:
            table.append(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        except csv.Error:
            table.append(line.split(separator))
    return table


def _label_apart(cells: list[str]) -> list[str]:
    """A typed row has no separator after its label.

    >>> _label_apart(["Deal 1: 4", "13"]), _label_apart(["Ann:", "4"])
    (['Deal 1', '4', '13'], ['Ann', '4'])
    """
    if cells[0].isalnum() or len(cells) < 2 or not is_value(cells[1]):
        return cells
    found = re.fullmatch(r"(.{1,60}?)(?::|[:.)]\s+(\S+))", cells[0])
    if not found or (found[2] and not is_value(found[2])):
        return cells
    return [*filter(None, found.groups()), *cells[1:]]


def _lined_up(rows: list[Row], text: str, separator: str) -> list[Row]:
    """With each name over its own column, though the names were typed otherwise than the rows."""
    first = next((at for at, row in enumerate(rows[:SAMPLE]) if has_values(row.cells)), 0)
    if not first:
        return rows
    place, labels, *_ = rows[first - 1]
    body = [row.cells for row in rows[first:SAMPLE] if has_values(row.cells)]
    numbered = _are_numbered(body)
    if separator not in _SAVED and len(body[0]) == 4 + numbered:
        line = next(islice(io.StringIO(text), int(place.split()[1]) - 1, None), "")
        ways = (row.cells for way in (",", ";", _WIDE_GAP, _GAP) for row in _split(line, way))
        labels = next((cells for cells in ways if len(cells) in (4, len(body[0]))), labels)
        if separator == _GAP and len(labels) > len(body[0]) and not kind_of(labels[-1]):
            raise fault(
                place, f"{quoted(line.strip())} isn't clearly four names. Put commas between the names."
            )
    if numbered and len(labels) == 4 and all(labels) and not kind_of(labels[0]):
        labels = ["#", *labels]
    rows[first - 1] = Row(place, labels)
    return rows


def _are_numbered(body: Sequence[Sequence[str]]) -> bool:
    """Whether the rows are counted from 1, and have four values after that."""
    return all(
        len(cells) > 4 and re.findall("[0-9]+", cells[0]) == [str(count)] and is_value(cells[4])
        for count, cells in enumerate(body[:2], 1)
    )


def _named_scores(line: str) -> dict[str, str]:
    """
    >>> _named_scores("Deal 2: Ann 4, Bo: 13, Mary Jo 9, Di 0")
    {'Ann': '4', 'Bo': '13', 'Mary Jo': '9', 'Di': '0'}
    """
    found = _NAMED_LINE.fullmatch(plain(line)) if len(line) < 250 else None
    scores = dict(zip(found.groups()[::2], found.groups()[1::2], strict=True)) if found else {}
    return scores if len(scores) == 4 else {}


def _is_bare_row(line: str) -> bool:
    return not _named_scores(line) and len(re.findall(r"\d+", line[:250])) > 3


def _named_rows(text: str) -> list[Row]:
    """Lines like "Ann 4, Bo 13, Cy 9, Di 0", in which the names may come in any order."""
    rows: list[Row] = []
    for number, line in enumerate(text.split("\n"), 1):
        place, named = f"row {number}", _named_scores(line)
        if not named and rows and len(re.findall(r"\d+", line)) > 2:
            raise fault(place, f"{quoted(line)} isn't four names, each with a score, as the rows above are.")
        if not named:
            continue
        rows = rows or [Row(place, ["", *named])]
        scores = {name.casefold(): score for name, score in named.items()}
        if missing := [name for name in rows[0].cells[1:] if name.casefold() not in scores]:
            raise fault(place, f"there is no score for {quoted(missing[0])}. Spell each name one way.")
        rows.append(Row(place, ["", *(scores[name.casefold()] for name in rows[0].cells[1:])]))
    return rows
