"""Everything in a pack's results folder, checked and scored."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from hearts_edu.records.errors import RecordError
from hearts_edu.records.sheets.grid import Row
from hearts_edu.rules import SEATS, Seat
from hearts_edu.rules.words import capital, counted, listed
from hearts_edu.support.decoding import check_encoding
from hearts_edu.workshop import paper_forms
from hearts_edu.workshop.design import SEAT, Workshop
from hearts_edu.workshop.folder import files_in, keep, name_of, parts_of
from hearts_edu.workshop.handins import HandIn, alias, name_key
from hearts_edu.workshop.inbox import Inbox, Note
from hearts_edu.workshop.left_out import NAMES as LEFT_OUT
from hearts_edu.workshop.left_out import LeftOut, Participant, write_names
from hearts_edu.workshop.pack import Pack, open_pack
from hearts_edu.workshop.standings import CARDS, SCREEN, LearnerResults, WorkshopStanding, rank, result_of

__all__ = ["LEFT_OUT", "Results", "keep", "leave_out", "score", "shared_name"]


@dataclass(frozen=True, repr=False)
class Results:
    pack: Pack
    hand_ins: list[HandIn]
    standings: dict[str, list[WorkshopStanding]]  # by way of playing; none is empty
    shows: Mapping[tuple[int, int], int]  # hands raised, by deal and the choice's place
    notes: list[Note]
    left_out: list[str]
    people: Sequence[Participant] = ()  # counted or not
    files: Mapping[Path, str] = field(default_factory=dict)  # what each holds, in words
    rows: paper_forms.Rows = field(default_factory=dict)

    @property
    def is_empty(self) -> bool:
        return not self.standings and not any(self.shows.values())

    def __repr__(self) -> str:
        people = sum(map(len, self.standings.values()))
        return f"<Results: {counted(people, 'player')}, {counted(len(self.notes), 'note')}>"


def score(folder: str | os.PathLike[str], *, encoding: str | None = None) -> Results:
    """Replay and rank what is in a pack's results folder. What can't be counted is named in the notes."""
    check_encoding(encoding)
    pack = open_pack(folder)
    inbox, forms = Inbox(pack.workshop), paper_forms.Typed(pack.workshop, pack.questions)
    files = dict.fromkeys(files_in(pack.results), "nothing that can be counted")
    for file in files:
        source = name_of(file, pack.results)
        try:
            files[file] = _read(file, source, inbox, forms, encoding) or files[file]
        except (RecordError, OSError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
            inbox.notes.append(Note("refused", source, "", capital(cause)))
    hand_ins, notes = inbox.settle()
    doubts = [f"Table {table} has names but no scores." for table in forms.unscored]
    doubts += [f"Table {table} has two different rows of names. The last is used." for table in forms.renamed]
    notes += [Note("check", "", "", doubt) for doubt in (*doubts, *forms.remarks)]
    everyone = _told_apart([*map(_on_screen, hand_ins), *_with_cards(forms)])
    remarks: list[str] = []
    unwanted = LeftOut.read(pack, remarks)
    notes += [Note("check", LEFT_OUT, "", remark) for remark in remarks]
    entries = [entry for person, entry in everyone.items() if person not in unwanted]
    ways = {way: [entry for entry in entries if entry.way == way] for way in (SCREEN, CARDS)}
    on_screens = dict(zip(everyone, hand_ins, strict=False))
    return Results(
        pack,
        [hand_in for person, hand_in in on_screens.items() if person not in unwanted],
        {way: rank(group, pack.workshop) for way, group in ways.items() if group},
        forms.shows,
        _still_wanted(notes, list(on_screens), unwanted),
        [person.name for person in everyone if person in unwanted],
        list(everyone),
        files,
        forms.rows,
    )


def leave_out(pack: Pack, name: str, out: bool) -> None:
    """Stop counting someone, or count them again. Their hand-in stays where it is.

    A name as the standings show it means that one person, and any other means everyone so called.
    """
    everyone, before = score(pack.folder).people, LeftOut.read(pack, [])
    meant = [person for person in everyone if name_key(person.name) == name_key(name)]
    if meant:
        before.change(pack, meant[0], out, everyone)
    else:
        others = [each for each in before.names if name_key(each) != name_key(name)]
        write_names(pack, [*others, name] if out else others)


def shared_name(name: str) -> str:
    """The same for namesakes on screens, who are Ann, Ann (2) and so on."""
    return name_key(re.sub(r" \([0-9]+\)$", "", name))


def _still_wanted(notes: list[Note], on_screens: list[Participant], unwanted: LeftOut) -> list[Note]:
    """Without the notes on people who are left out, unless one may be about a namesake who isn't."""
    gone = {*map(name_key, unwanted.names), *(name_key(p.given) for p in on_screens if p in unwanted)}
    gone -= {shared_name(person.given) for person in on_screens if person not in unwanted}
    return [note for note in notes if name_key(note.name.removeprefix("probably ")) not in gone]


def _read(file: Path, source: str, inbox: Inbox, forms: paper_forms.Typed, encoding: str | None) -> str:
    """Take in a file, and say what it holds."""
    found, codes_before = False, inbox.count
    holds: list[str] = []
    remarks: list[str] = []
    for part in parts_of(file, remarks, encoding):
        place = f"{source}, sheet {part.sheet}" if part.sheet else source
        if form := paper_forms.read_form(part.rows):
            inbox.notes += [
                Note("refused", "", "", str(error.within(place))) for error in forms.add(*form, file)
            ]
            holds += _about_sheet(*form)
        found = inbox.add(place, part.content) or bool(form) or found
    if not found:
        raise RecordError(
            "there is no result code in this, and no sheet with the headings of "
            f"{paper_forms.SCORES} or {paper_forms.SHOWS}."
        )
    inbox.notes += [Note("check", source, "", remark) for remark in remarks]
    if inbox.count > codes_before:
        holds.append(counted(inbox.count - codes_before, "result code"))
    return "; ".join(holds)


def _about_sheet(form: str, rows: Sequence[Row]) -> Iterator[str]:
    firsts = dict.fromkeys(
        paper_forms.row_key(row.cells)[0] or "?" for row in rows if paper_forms.is_filled(form, row)
    )
    if firsts:
        what = "scores of table" if form == paper_forms.SCORES else "shows of hands for deal"
        yield f"{what}{'s' if len(firsts) > 1 else ''} {listed(firsts)}"


def _told_apart(found: list[tuple[str, LearnerResults]]) -> dict[Participant, LearnerResults]:
    """Each key and entry, under a name and an alias that nobody else has."""
    given = Counter(name_key(entry.name) for _, entry in found)
    names: Counter[str] = Counter()
    aliases: Counter[str] = Counter()
    everyone = {}
    for key, entry in found:
        is_namesake = entry.way == CARDS and given[name_key(entry.name)] > 1
        name = _numbered(f"{entry.name} ({key})" if is_namesake else entry.name, names)
        everyone[Participant(key, entry.name, name)] = replace(
            entry, name=name, alias=_numbered(entry.alias, aliases)
        )
    return everyone


def _numbered(name: str, seen: Counter[str]) -> str:
    seen[key := name_key(name)] += 1
    return name if seen[key] == 1 else _numbered(f"{name} ({seen[key]})", seen)


def _entry(
    workshop: Workshop, who: tuple[str, str], seat: Seat, played: Mapping[int, Mapping[str, int]], check: str
) -> LearnerResults:
    results = {n: result_of(workshop.deals[n - 1].deal, scores, seat) for n, scores in played.items()}
    own = {number: scores[seat] for number, scores in played.items()}
    return LearnerResults(*who, CARDS if check == "typed" else SCREEN, seat, own, results, check)


def _on_screen(hand_in: HandIn) -> tuple[str, LearnerResults]:
    played = {number: deal.scores for number, deal in enumerate(hand_in.deals, 1)}
    check = "verified" if hand_in.is_verified else "unverified"
    who = hand_in.name, alias(hand_in.ticket)
    return f"ticket {hand_in.ticket}", _entry(hand_in.workshop, who, SEAT, played, check)


def _with_cards(forms: paper_forms.Typed) -> Iterator[tuple[str, LearnerResults]]:
    for place, table in enumerate(dict.fromkeys(table for table, _ in forms.scores), 1):
        played = {number: scores for (at, number), scores in forms.scores.items() if at == table}
        for seat, name in zip(SEATS, forms.names.get(table, [""] * 4), strict=True):
            # A table may be named after someone at it, so only a number is safe in an alias.
            hidden = f"Table {table if table.isdecimal() else f'no. {place}'} {seat.full_name}"
            who = name or f"Table {table} {seat.full_name}", hidden
            yield f"table {table} {seat.full_name}", _entry(forms.workshop, who, seat, played, "typed")
