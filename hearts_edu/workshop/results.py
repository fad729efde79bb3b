"""Everything in a pack's results folder, checked and scored."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from hearts_edu.records import grid, text
from hearts_edu.records.atomic import write_atomic
from hearts_edu.records.errors import RecordError
from hearts_edu.records.limits import check_size
from hearts_edu.rules import SEATS, Seat
from hearts_edu.rules.words import counted
from hearts_edu.workshop import typed
from hearts_edu.workshop.design import SEAT, Workshop
from hearts_edu.workshop.handins import HandIn, alias, clean_name, name_key
from hearts_edu.workshop.inbox import Inbox, Note
from hearts_edu.workshop.pack import Pack, open_pack
from hearts_edu.workshop.standings import CARDS, SCREEN, Entry, Standing, rank, result_of

LEFT_OUT = "left-out.txt"  # a name on each line
_LITTER = re.compile(r"(?i)[.]|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$")


@dataclass(frozen=True, repr=False)
class Results:
    pack: Pack
    hand_ins: list[HandIn]
    standings: dict[str, list[Standing]]  # by way of playing; none is empty
    shows: Mapping[tuple[int, int], int]  # hands raised, by deal and the choice's place
    notes: list[Note]
    left_out: list[str]

    @property
    def is_empty(self) -> bool:
        return not self.standings and not any(self.shows.values())

    def __repr__(self) -> str:
        people = sum(map(len, self.standings.values()))
        return f"<Results: {counted(people, 'player')}, {counted(len(self.notes), 'note')}>"


def score(folder: str | os.PathLike[str]) -> Results:
    """Replay and rank what is in a pack's results folder. What can't be counted is named in the notes."""
    pack = open_pack(folder)
    inbox, forms = Inbox(pack.workshop), typed.Typed(pack.workshop, pack.questions)
    for file in _files(pack.results):
        source = clean_name(file.relative_to(pack.results).as_posix())
        try:
            check_size(file.stat().st_size)
            _read(source, file.read_bytes(), inbox, forms)
        except (RecordError, OSError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
            inbox.notes.append(Note("refused", source, "", cause[0].upper() + cause[1:]))
    hand_ins, notes = inbox.settle()
    notes += [Note("check", "", "", f"Table {table} has names but no scores.") for table in forms.unscored]
    unwanted = set(map(name_key, _left_out(pack)))
    everyone = [*map(_on_screen, hand_ins), *_with_cards(forms)]
    entries = [entry for entry in everyone if name_key(entry.name) not in unwanted]
    ways = {way: [entry for entry in entries if entry.way == way] for way in (SCREEN, CARDS)}
    return Results(
        pack,
        [hand_in for hand_in in hand_ins if name_key(hand_in.name) not in unwanted],
        {way: rank(group, pack.workshop) for way, group in ways.items() if group},
        forms.shows,
        [note for note in notes if name_key(note.name) not in unwanted],
        [entry.name for entry in everyone if name_key(entry.name) in unwanted],
    )


def keep(pack: Pack, name: str, content: bytes) -> Path:
    """Put a file in the results folder, under a name that no other has."""
    stem, suffix = os.path.splitext(re.sub(r"[^\w .()-]", "_", name)[-60:].strip(" .") or "hand-in.txt")
    pack.results.mkdir(exist_ok=True)
    file, number = pack.results / f"{stem}{suffix}", 1
    while file.exists() or file.name == LEFT_OUT:
        number += 1
        file = pack.results / f"{stem}-{number}{suffix}"
    write_atomic(file, content)
    return file


def leave_out(pack: Pack, name: str, out: bool) -> None:
    """Stop counting someone, or count them again. Their hand-in stays where it is."""
    names = [each for each in _left_out(pack) if name_key(each) != name_key(name)] + [name] * out
    write_atomic(pack.results / LEFT_OUT, "".join(f"{each}\n" for each in names))


def _left_out(pack: Pack) -> list[str]:
    file = pack.results / LEFT_OUT
    lines = text.mend(text.decode(file.read_bytes(), [])).split("\n") if file.is_file() else []
    return list(filter(None, map(clean_name, lines)))


def _files(folder: Path) -> list[Path]:
    """In the order of their names and numbers, so that pasted-2 comes before pasted-10."""

    def order(file: Path) -> list[str]:
        return [re.sub("[0-9]+", lambda number: number[0].zfill(20), str(file.with_suffix(""))), file.suffix]

    found = (file for file in folder.rglob("*") if file.is_file() and file != folder / LEFT_OUT)
    return sorted((f for f in found if not any(map(_LITTER.match, f.relative_to(folder).parts))), key=order)


def _read(source: str, data: bytes, inbox: Inbox, forms: typed.Typed) -> None:
    if not data.startswith(b"PK\x03\x04"):
        content = text.mend(text.decode(data, []))
        parts = [(source, content, typed.rows_in(content))]
    elif source.lower().endswith(".xlsx"):
        sheets = grid.workbook_sheets(data).items()
        parts = [(f"{source}, sheet {name}", _as_text(rows), rows) for name, rows in sheets]
    else:
        raise RecordError("this isn't a text file. Unzip it, or open it and paste its text.")
    found = False
    for place, content, rows in parts:
        if form := typed.read_form(rows):
            inbox.notes += [Note("refused", "", "", f"{place}, {error}") for error in forms.add(*form)]
        found = inbox.add(place, content) or bool(form) or found
    if not found:
        raise RecordError(
            "there is no result code in this, and no sheet with the headings of "
            f"{typed.SCORES} or {typed.SHOWS}."
        )


def _as_text(rows: list[grid.Row]) -> str:
    return "\n".join(", ".join(row.cells) for row in rows)


def _entry(
    workshop: Workshop, who: tuple[str, str], seat: Seat, played: Mapping[int, Mapping[str, int]], check: str
) -> Entry:
    results = {n: result_of(workshop.deals[n - 1].deal, scores, seat) for n, scores in played.items()}
    own = {number: scores[seat] for number, scores in played.items()}
    return Entry(*who, CARDS if check == "typed" else SCREEN, seat, own, results, check)


def _on_screen(hand_in: HandIn) -> Entry:
    played = {number: deal.scores for number, deal in enumerate(hand_in.deals, 1)}
    check = "verified" if hand_in.is_verified else "unverified"
    return _entry(hand_in.workshop, (hand_in.name, alias(hand_in.ticket)), SEAT, played, check)


def _with_cards(forms: typed.Typed) -> Iterator[Entry]:
    for place, table in enumerate(dict.fromkeys(table for table, _ in forms.scores), 1):
        played = {number: scores for (at, number), scores in forms.scores.items() if at == table}
        for seat, name in zip(SEATS, forms.names.get(table, [""] * 4), strict=True):
            # A table may be named after someone at it, so only a number is safe in an alias.
            hidden = f"Table {table if table.isdecimal() else f'no. {place}'} {seat.full_name}"
            who = name or f"Table {table} {seat.full_name}", hidden
            yield _entry(forms.workshop, who, seat, played, "typed")
