"""The files in a pack's results folder: reading, adding, correcting and removing them."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from hearts_edu.records import text
from hearts_edu.records.errors import RecordError, within
from hearts_edu.records.limits import check_size
from hearts_edu.records.sheets import grid, workbooks
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.decoding import decode
from hearts_edu.support.errors import WrongKind
from hearts_edu.workshop import left_out, paper_forms
from hearts_edu.workshop.handins import clean_name
from hearts_edu.workshop.inbox import Inbox
from hearts_edu.workshop.pack import Pack

REMOVED = "removed"  # beside the results folder, so that nothing is ever deleted
_LITTER = re.compile(r"(?i)[.]|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$")
_LISTS = (left_out.NAMES, left_out.PEOPLE)


class Part(NamedTuple):
    """A text file, or one sheet of a workbook."""

    sheet: str  # empty for a text file
    content: str
    rows: list[grid.Row]


def files_in(folder: Path) -> list[Path]:
    """In the order of their names and numbers, so that pasted-2 comes before pasted-10."""

    def order(file: Path) -> list[str]:
        return [re.sub("[0-9]+", lambda number: number[0].zfill(20), str(file.with_suffix(""))), file.suffix]

    lists = [folder / name for name in _LISTS]
    found = (file for file in folder.rglob("*") if file.is_file() and file not in lists)
    return sorted((f for f in found if not any(map(_LITTER.match, f.relative_to(folder).parts))), key=order)


def name_of(file: Path, folder: Path) -> str:
    return clean_name(file.relative_to(folder).as_posix())


def find(folder: Path, name: str) -> Path:
    for file in files_in(folder):
        if name_of(file, folder) == name:
            return file
    raise ValueError(f"{name} is no longer in {folder}. Reload the page to see what is.")


def parts_of(file: Path, remarks: list[str] | None = None, encoding: str | None = None) -> list[Part]:
    check_size(file.stat().st_size)
    return parts_in(file.name, file.read_bytes(), remarks, encoding)


def parts_in(name: str, data: bytes, remarks: list[str] | None, encoding: str | None) -> list[Part]:
    if not data.startswith(workbooks.STARTS):
        content = text.mend(decode(data, [] if remarks is None else remarks, encoding))
        return [Part("", content, paper_forms.rows_in(content))]
    if not name.lower().endswith(workbooks.SUFFIXES):
        raise WrongKind("this isn't a text file. Unzip it, or open it and paste its text.")
    sheets = workbooks.workbook_sheets(data).items()
    return [Part(name, "\n".join(", ".join(row.cells) for row in rows), rows) for name, rows in sheets]


def keep(pack: Pack, name: str, content: bytes) -> Path:
    """Put a file in the results folder, under a name that no other has."""
    file = _unused(pack.results, name)
    write_atomic(file, content)
    return file


def remove(pack: Pack, file: Path) -> None:
    file.rename(_unused(pack.folder / REMOVED, file.name))


def put_back(pack: Pack, file: Path) -> None:
    file.rename(_unused(pack.results, file.name))


def is_own_form(pack: Pack, file: Path) -> bool:
    return file.parent == pack.results and file.name in paper_forms.COLUMNS


def upload(pack: Pack, name: str, content: bytes, encoding: str | None = None) -> tuple[Path, list[Path]]:
    """Keep a file, and remove the sheets of which it is a newer version. Gives it, and those.

    Text whose `encoding` is named is kept as UTF-8, so that nobody need name it again.
    """
    if encoding and not content.startswith(workbooks.STARTS):
        with within(name):
            content = decode(content, [], encoding).encode("utf-8-sig")
    new = keep(pack, name, content)
    rows, replaced = _filled_rows(pack, new), []
    for old in files_in(pack.results) if rows else ():
        if old == new or is_own_form(pack, old) or not rows & (old_rows := _filled_rows(pack, old)):
            continue
        # Sharing a name isn't enough, since each table may send its own scores.csv.
        if old_rows <= rows or _is_named(old, name):
            remove(pack, old)
            replaced.append(old)
    return new, replaced


def as_text_files(pack: Pack, file: Path) -> None:
    """Put a CSV file for each sheet in a workbook's place. Saving the workbook would spoil its formulas."""
    parts = [part for part in parts_of(file) if part.rows]
    for part in parts:
        name = f"{file.stem} {part.sheet}.csv" if len(parts) > 1 else f"{file.stem}.csv"
        write_atomic(_unused(file.parent, name), paper_forms.sheet_bytes([row.cells for row in part.rows]))
    remove(pack, file)


def _filled_rows(pack: Pack, file: Path) -> set[tuple[str, ...]]:
    """Which rows of the forms a file fills. None for one with result codes, which is never replaced."""
    try:
        parts = parts_of(file)
    except (RecordError, OSError):
        return set()  # Scoring says what is wrong with it.
    forms = [form for part in parts if (form := paper_forms.read_form(part.rows))]
    if forms and any(Inbox(pack.workshop).add("", part.content) for part in parts):
        return set()
    return {
        (form, *paper_forms.row_key(row.cells))
        for form, rows in forms
        for row in rows
        if paper_forms.is_filled(form, row)
    }


def _is_named(file: Path, name: str) -> bool:
    """Whether `file` was uploaded as `name`. It got a number if that was taken."""
    return bool(re.fullmatch(rf"{re.escape(Path(_safe(name)).stem)}(-[0-9]+)?", file.stem))


def _safe(name: str) -> str:
    return re.sub(r"[^\w .()-]", "_", name)[-60:].strip(" .") or "hand-in.txt"


def _unused(folder: Path, name: str) -> Path:
    stem, suffix = os.path.splitext(_safe(name))
    folder.mkdir(exist_ok=True)
    file, number = folder / f"{stem}{suffix}", 1
    while file.exists() or file.name.lower() in _LISTS:
        number += 1
        file = folder / f"{stem}-{number}{suffix}"
    return file
