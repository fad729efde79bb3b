"""A class's progress codes, found in files and pasted text, and settled into one for each learner."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from hearts_edu.classroom import senders
from hearts_edu.course.progress import CODE_KIND, Progress, ProgressWithName, read_code
from hearts_edu.course.route import without_placement
from hearts_edu.records.errors import RecordError
from hearts_edu.records.limits import check_size
from hearts_edu.records.text import mend, plain
from hearts_edu.support import codes
from hearts_edu.support.names import clean_name, name_key
from hearts_edu.workshop import folder

PASTED = "Pasted text"
MOST_CODES = 5000
_LONGEST_CODE = 40_000
_IN_THE_CODE, _BY_FILE, _BESIDE = "the code", "the file's name", "the text beside the code"


@dataclass(frozen=True)
class Learner:
    name: str
    named_by: str  # empty if no name was found
    place: str
    progress: Progress


class Roll:
    """`remarks` names each file or code that isn't counted, with the cause."""

    def __init__(self) -> None:
        self.remarks: list[str] = []
        self._sent: list[Learner] = []

    def add_path(self, path: Path, encoding: str | None = None) -> None:
        """A file, or every file in a folder."""
        if not path.exists():
            raise ValueError(f"There is no file or folder called {path}.")
        for file in folder.files_in(path) if path.is_dir() else [path]:
            name = folder.name_of(file, path) if path.is_dir() else file.name
            try:
                check_size(file.stat().st_size)
                self.add_file(name, file.read_bytes(), encoding)
            except (OSError, RecordError) as error:
                self.remarks.append(f"{name} is not counted: {getattr(error, 'strerror', error)}")

    def add_file(self, name: str, data: bytes, encoding: str | None = None) -> None:
        name, remarks = clean_name(name), list[str]()
        try:
            parts = folder.parts_in(name, data, remarks, encoding)
        except RecordError as error:
            self.remarks.append(f"{name} is not counted: {error}")
            return
        self.remarks += [f"{name}: {remark}" for remark in remarks]
        if not self.add_text("\n".join(part.content for part in parts), name):
            self.remarks.append(f"{name} has no progress code in it.")

    def add_text(self, text: str, file: str = "") -> bool:
        """False if it has no code, whole or damaged."""
        (_, opening), *pieces = codes.pieces(CODE_KIND, plain(f".{mend(text)}")[1:])
        if len(pieces) + len(self._sent) > MOST_CODES:
            raise ValueError(
                f"That is over {MOST_CODES:,} codes, which is the limit. Take a class at a time."
            )
        found = [_read(piece) for _, piece in pieces]
        if not found:
            return False
        beside = senders.beside_codes([opening, *(rest for _, rest in found)])
        by_file = senders.in_file_name(file) if len(found) == 1 else ""
        for (line, _), (read, _), near in zip(pieces, found, beside, strict=True):
            place = f"{file or PASTED}, line {line}"
            if isinstance(read, ValueError):
                whose = f" (probably {by_file or near})" if by_file or near else ""
                self.remarks.append(f"{place}{whose} is not counted. {read}")
                continue
            names = ((read.name, _IN_THE_CODE), (by_file, _BY_FILE), (near, _BESIDE), (place, ""))
            name, named_by = next(pair for pair in names if pair[0])
            if named_by == _BY_FILE and near and name_key(near) != name_key(name):
                self.remarks.append(f"{place} is counted as {name}, from its file's name, and not as {near}.")
            self._sent.append(Learner(name, named_by, place, without_placement(read.progress)))
        return True

    def settle(self) -> tuple[list[Learner], list[str]]:
        """One entry for each learner, under names that differ, in their order, and every remark."""
        remarks = list(self.remarks)
        by_name: dict[str, list[Learner]] = defaultdict(list)
        for new in self._sent:
            if not new.named_by:
                remarks.append(f"{new.place} has no name. Put one before the code, on the same line.")
            namesakes = by_name[name_key(new.name)]
            for number, old in enumerate(namesakes):
                # Progress only grows, so one person's later code holds all of their earlier one.
                if (both := old.progress.merged(new.progress)) in (old.progress, new.progress):
                    namesakes[number] = old if both == old.progress else replace(new, name=old.name)
                    if old.progress != new.progress:
                        remarks.append(f"{old.name} sent two codes. {namesakes[number].place} is the later.")
                    break
            else:
                if namesakes:
                    new = replace(new, name=f"{new.name} ({len(namesakes) + 1})")
                    remarks.append(
                        f"{new.place} is counted as another person, {new.name}, since it lacks results "
                        f"that {namesakes[0].place} has. If it is one person with two computers, "
                        "have them paste one code into the other's course map, and send the new one."
                    )
                namesakes.append(new)
        return [learner for name in sorted(by_name) for learner in by_name[name]], remarks


def _read(piece: str) -> tuple[ProgressWithName | ValueError, str]:
    """The code that starts a piece of text, and what follows it."""
    piece = re.sub(rf"(?i)^{CODE_KIND} ", CODE_KIND, piece)
    try:
        read = read_code(piece[:_LONGEST_CODE])
    except ValueError as error:
        return error, re.sub(r"(?i)^\S+(?:[\s>]+\S*[0-9A-Z]{8}-\S*)*", "", piece)
    length = len(read.code.replace("-", ""))
    return read, re.sub(rf"^(?:[^0-9A-Za-z]*[0-9A-Za-z]){{{length}}}", "", piece)
