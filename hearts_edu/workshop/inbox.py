"""Finding hand-ins in files and chat logs, and deciding which of them count."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

from hearts_edu.records.text import plain
from hearts_edu.rules.words import counted, listed
from hearts_edu.support import codes
from hearts_edu.support.errors import DamagedCode
from hearts_edu.workshop.damaged import Damaged
from hearts_edu.workshop.design import Workshop
from hearts_edu.workshop.handins import KIND, VERSION, HandIn, Refused, alias, name_in, name_key

_HEADLESS = re.compile(r"(?i)(?<![\w-])(?!PACK|DEAL)\w{0,8}((?:-[0-9A-Z]{8}){3,})")
_LONGEST_CODE = 4000
_ASK_AGAIN = "Ask them to send it again."


@dataclass(frozen=True)
class Note:
    """Something for the leader to know. `kind` is "refused", "repeated" or "check"."""

    kind: str
    place: str
    name: str
    cause: str
    is_awaited: bool = False  # a code that its owner should send again

    def __str__(self) -> str:
        whose = f" ({self.name})" if self.name else ""
        return f"{self.place}{whose}: {self.cause}" if self.place else self.cause


# The leader's notebook reads the whole folder again after each change.
_replayed = lru_cache(maxsize=2048)(HandIn.read)


class Inbox:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.notes: list[Note] = []
        self._kept: dict[int, tuple[str, HandIn]] = {}  # by ticket, with the place where it was found
        self._names: dict[int, dict[str, str]] = defaultdict(dict)  # every name on each ticket, by its key
        self._codes: dict[int, set[str]] = defaultdict(set)  # every whole code on each ticket
        self._refused: set[str] = set()  # each is named once, however often the chat is pasted
        self._damaged: dict[Note, tuple[Damaged, int]] = {}  # with when it came, as the count of codes so far
        self._came: dict[int, int] = {}  # the same for each ticket's longest code
        self.count = 0  # of codes, good and bad

    def add(self, source: str, content: str) -> bool:
        """Take every code in a text. False if it has none, good or bad."""
        found = False
        for line, piece in codes.pieces(KIND, plain(f".{content}")[1:]):
            found = self._add_piece(f"{source}, line {line}", piece) or found
        return found

    def _add_piece(self, place: str, piece: str) -> bool:
        code = ""
        if codes.start_of(KIND).match(piece):
            self.count += 1
            try:
                piece = re.sub(rf"(?i)^{KIND} ", KIND, piece)
                code = codes.encode(KIND, *codes.decode(KIND, VERSION, piece[:_LONGEST_CODE], "result code"))
                self._take(place, code, _replayed(code, self.workshop))
            except Refused as error:
                self._refuse(code, Note("refused", place, error.name, str(error)))
            except codes.CodeError as error:
                name = name_in(piece)
                note = Note("refused", place, name and f"probably {name}", error.cause)
                self._refuse_damaged(piece, replace(note, is_awaited=isinstance(error, DamagedCode)))
                return True
        strays = [run for run in _HEADLESS.findall(piece) if run.upper() not in code]
        if strays:
            self.count += 1
            cause = f"The code with {strays[0][1:9]} in it has lost its start."
            note = Note("refused", f"{place} or later", "", cause, is_awaited=True)
            self._refuse_damaged(piece[piece.index(strays[0]) :], note)
        return bool(code or strays)

    def _refuse(self, code: str, note: Note) -> None:
        if code not in self._refused:
            self._refused.add(code)
            self.notes.append(note)

    def _refuse_damaged(self, piece: str, note: Note) -> None:
        damaged = Damaged.read(piece[:_LONGEST_CODE])
        self._damaged.setdefault(note, (damaged, self.count))
        self._refuse(damaged.start, note)

    def _take(self, place: str, code: str, new: HandIn) -> None:
        self._codes[new.ticket].add(code)
        self._names[new.ticket][name_key(new.name)] = new.name
        if new.ticket not in self._kept:
            self._kept[new.ticket] = place, new
            self._came[new.ticket] = self.count
            return
        old_place, old = self._kept[new.ticket]
        if any(first != second for first, second in zip(old.deals, new.deals, strict=False)):
            cause = f"They have played the same deal again, differently. Their code at {old_place} counts."
            self._refuse(code, Note("refused", place, new.name, cause))
            return
        if len(new.deals) > len(old.deals):
            self._came[new.ticket] = self.count
        if len(new.deals) > len(old.deals) or (new.deals == old.deals and new.name != old.name):
            self._kept[new.ticket] = place, new
            (old_place, old), (place, new) = (place, new), (old_place, old)
        cause = f"Repeated. Their code at {old_place}, with {counted(len(old.deals), 'deal')}, counts."
        self.notes.append(Note("repeated", place, new.name, cause))

    def _followed_up(self, note: Note) -> Note:
        """So that the leader doesn't go on asking for a damaged code that has been sent again."""
        if not note.is_awaited:
            return note
        damaged, came = self._damaged[note]
        for ticket, (place, hand_in) in self._kept.items():
            if damaged.is_answered_by(hand_in, self._codes[ticket], self._came[ticket] > came):
                instead = f"Their code at {place}, with {counted(len(hand_in.deals), 'deal')}, counts."
                return replace(note, kind="repeated", cause=f"{note.cause} {instead}", is_awaited=False)
        for _, hand_in in self._kept.values():
            if damaged.is_from(hand_in):
                so_far = (
                    f"Only their earlier code, with {counted(len(hand_in.deals), 'deal')}, counts so far."
                )
                return replace(note, cause=f"{note.cause} {so_far} {_ASK_AGAIN}")
        return replace(note, cause=f"{note.cause} {_ASK_AGAIN}")

    def settle(self) -> tuple[list[HandIn], list[Note]]:
        """One hand-in for each learner, under names that differ, and every note."""
        hand_ins, notes = [], list(map(self._followed_up, self.notes))
        seen: dict[str, int] = defaultdict(int)
        for place, hand_in in self._kept.values():
            seen[key := name_key(hand_in.name)] += 1
            if seen[key] > 1:
                hand_in = replace(hand_in, name=f"{hand_in.name} ({seen[key]})")
                cause = (
                    "This name joined more than once, so each is counted as another person. "
                    f"This one's screen says {alias(hand_in.ticket)}. "
                    "If it is one person's second try, leave it out."
                )
                notes.append(Note("check", place, hand_in.name, cause))
            if others := [name for other, name in self._names[hand_in.ticket].items() if other != key]:
                cause = (
                    f"The same play was also handed in as {listed(others)}, and counts once. "
                    "Either they changed their name, or one has used the other's code."
                )
                notes.append(Note("check", place, hand_in.name, cause))
            if not hand_in.is_verified:
                cause = (
                    "Unverified: it was played against another version of the bots. "
                    "The play is legal and is counted, but the bots' cards can't be checked."
                )
                notes.append(Note("check", place, hand_in.name, cause))
            hand_ins.append(hand_in)
        return hand_ins, notes
