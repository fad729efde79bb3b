"""A sheet in a text, whether a spreadsheet saved it or someone typed it into a message."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from hearts_edu.records.errors import fault, quoted
from hearts_edu.records.sheets.grid import SAMPLE, Row, has_values, is_value
from hearts_edu.records.sheets.header import COUNTERS, kind_of
from hearts_edu.records.text import plain
from hearts_edu.support.safe_text import unescape_cell

_WIDE_GAP, _GAP, _SUM = r"\s{2,}|\t", r"\s+", r"[\s+=]+"
_SAVED = ("\t", ",", ";", "|")  # these keep their empty cells, and so their columns
_SEPARATORS = (*_SAVED, _WIDE_GAP, _GAP, ":", "/", "-", _SUM)
# With four numbers after it, a dash is no score of 0.
_BULLET = r"(?m)^ {0,8}[-–*•·] +(?=(?:-?[0-9]+[,; ]+){3}-?[0-9]+ *$)"
_NUMBERED = r"(?i:deal|hand|round|trick|game) ?\d+"
_PAIR = r"([^\W\d](?:[^\d,;:=]{0,40}[^\d,;:=\s-])?)(?:\s*[:=]\s*|\s+-\s+|\s+)([-+]?\d+)"
_PAIRS = re.compile(
    rf"(?:({_NUMBERED}|\d+|[^,;]{{1,40}}?(?=: ))[:.)]?\s+)?((?:{_PAIR}(?:[,;/|\s]+(?:and )?|\.?$))+)"
)


def text_rows(text: str) -> list[Row]:
    """The rows under whichever separator gives most cards, numbers and headings. None may give any."""
    text = re.sub(r"(?m)^(?:> ?)+", "", text) if re.search(r"(?m)^>.*\n>", text) else text
    text = re.sub(_BULLET, "", text)
    sample = list(islice(filter(str.strip, text[:100_000].split("\n")), SAMPLE))
    start = "\n".join(sample)
    if all(re.fullmatch(r'"[^"]*"[;,\s]*', line) for line in sample[:-1] or [start]):
        # A spreadsheet that expected another separator keeps each whole line in one cell.
        text, start = (re.sub(r'(?m)^"|"[;, \t]*$', "", part) for part in (text, start))
    for separator in _SAVED:
        if any(sum(bool(kind_of(cell)) for cell in row.cells) >= 8 for row in _split(start, separator)):
            return list(_split(text, separator))  # a form, such as the club's file, whatever its rows hold
    named = [len(_named_scores(line)) > 3 for line in sample]
    bare = [
        not is_named and len(re.findall(r"\d+", line[:250])) > 3
        for is_named, line in zip(named, sample, strict=True)
    ]
    if sum(named) > sum(bare):
        lines = enumerate(map(str.strip, text.split("\n")), 1)
        return [Row(f"row {n}", _named_scores(line) or [line], n) for n, line in lines if line]
    fits = {separator: _fit(_split(start, separator)) for separator in _SEPARATORS}
    # A real separator comes before spaces, unless it does much worse.
    best = next(separator for separator, fit in fits.items() if fit >= 0.6 * max(fits.values()))
    if not fits[best]:  # A person may yet say what two columns hold.
        best = max(_SAVED, key=start.count)
        if sum(is_value(row.cell(1)) for row in _split(start, best)) < 4:
            return []
    return _lined_up(list(_split(text, best)), text, best)


def _fit(rows: Iterable[Row]) -> int:
    fit = 0
    for row in (row for row in rows if len(row.cells) >= 3):
        values = sum(is_value(cell) or cell.endswith("?") for cell in row.cells)
        headings = sum(bool(kind_of(cell)) for cell in row.cells)
        if has_values(row.cells):
            fit += values
        elif headings > 1:
            fit += headings
    return fit


def _split(text: str, separator: str) -> Iterator[Row]:
    table: Iterable[list[str]]
    if separator in (_WIDE_GAP, _SUM):
        table = (re.split(separator, line.strip()) for line in text.split("\n"))
    elif separator == _GAP:
        text = re.sub(r"(?m)^ | $", "", re.sub(r"[^\S\n]+", " ", text))
        # A label may be several words.
        label = (
            rf"(?m)^({_NUMBERED}|[^\W\d]{{1,20}}(?: (?!moon)[^\W\d]{{1,20}}){{1,3}}(?=:? -?\d+ -?\d))[:.)]? "
        )
        table = _parse(re.sub(label, r'"\1" ', text), " ")
    else:
        table = _parse(text, separator)
    for number, cells in enumerate(table, 1):
        if "".join(cells).strip(" \t\xa0-:=_+"):
            cells = _label_apart([cell.strip() for cell in cells])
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
    if (":" not in cells[0] and " " not in cells[0]) or len(cells) < 2 or not is_value(cells[1]):
        return cells
    found = re.fullmatch(r"(.{1,60}?)(?::|(?:[:.)]|(?<=(?i:total)))\s+(\S+))", cells[0])
    if not found or (found[2] and not is_value(found[2])):
        return cells
    return [*filter(None, found.groups()), *cells[1:]]


def _lined_up(rows: list[Row], text: str, separator: str) -> list[Row]:
    """With each name over its own column, though the names or a label were typed otherwise than the rows."""
    first = next((at for at, row in enumerate(rows[:SAMPLE]) if has_values(row.cells)), 0)
    ends = (*rows[first:SAMPLE], *rows[SAMPLE:][-SAMPLE:])
    body = [row.cells for row in ends if has_values(row.cells)]
    if not body:
        return rows
    numbered = all(
        len(cells) > 4 and re.findall("[0-9]+", cells[0]) == [str(count)] and is_value(cells[4])
        for count, cells in enumerate(body[:2], 1)
    )
    top = rows[first - 1]
    is_typed = separator not in _SAVED or (
        len(top.cells) == 1 and top.text.istitle() and top.text.count(" ") == 3
    )
    if first and is_typed and len(body[0]) == (5 if numbered else 4):
        line = next(islice(io.StringIO(text), top.number - 1, None), "")
        ways = (row.cells for way in (",", ";", _WIDE_GAP, _GAP) for row in _split(line, way))
        labels = next((cells for cells in ways if len(cells) in (4, len(body[0]))), top.cells)
        if separator == _GAP and len(labels) > len(body[0]) and not kind_of(labels[-1]):
            cause = f"{quoted(line.strip())} isn't clearly four names. Put commas between the names."
            raise fault(top.place, cause)
        rows[first - 1] = top = top._replace(cells=labels)
    has_bare_names = (
        len(top.cells) == 4
        and all(top.cells)
        and top.cells[0].lower() != "date"
        and kind_of(top.cells[0]) not in COUNTERS
    )
    has_labels = any(
        len(cells) == 5 and cells[0] and not is_value(cells[0]) and is_value(cells[4]) for cells in body
    )
    if (has_bare_names and first and (numbered or has_labels)) or (
        has_labels and len(body[0]) == 4 and not first
    ):
        # Rows of four make way for the others' labels, such as Total.
        return [
            row._replace(cells=["", *row.cells]) if _lacks_label(row.cells, numbered) else row for row in rows
        ]
    return rows


def _lacks_label(cells: Sequence[str], numbered: bool) -> bool:
    if is_value(cells[0]):
        return not numbered and not (len(cells) > 4 and is_value(cells[4]))
    return len(cells) == 4


def _named_scores(line: str) -> list[str]:
    """A label, and then each name with its score.

    >>> _named_scores("- Deal 2: Ann 4, Bo: 13, Mary Jo 9")
    ['Deal 2', 'Ann', '4', 'Bo', '13', 'Mary Jo', '9']
    """
    line = re.sub(
        r"(?i) \((?:pass )?(?:left|right|across|hold)\)$| (?:pts|points)\b",
        "",
        plain(line[:250]).lstrip("-*•· "),
    )
    if re.fullmatch(r"(?:\d+ [^\W\d]+(?:[,;] ?|$)){2,4}", line):
        line = re.sub(r"(\d+) (\w+)", r"\2 \1", line)
    found = _PAIRS.fullmatch(line) if len(line) < 200 else None
    pairs = re.findall(rf"(?:and )?{_PAIR}", found[2]) if found else []
    if not found or sum(kind_of(name) in (*COUNTERS, "name", "score") for name, _ in pairs) > len(pairs) / 2:
        return []
    return [found[1] or "", *(cell for pair in pairs for cell in pair)]
