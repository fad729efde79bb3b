"""A room's part in a club: rated games go into the club's file, and a knockout seats itself."""

from __future__ import annotations

import secrets
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from hearts_edu.club.book import Book
from hearts_edu.club.results import BOT, identity
from hearts_edu.records.record import totals_after
from hearts_edu.rooms import club_file
from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rooms.store import Data
from hearts_edu.rules import SEATS, Deal, Game
from hearts_edu.rules.words import listed
from hearts_edu.table import Panel, Viewer

if TYPE_CHECKING:
    from hearts_edu.rooms.line import Line
    from hearts_edu.rooms.people import Person
    from hearts_edu.rooms.table import RoomTable

LOOK_SECONDS = 5  # between looks at the file, which the club's notebook or a spreadsheet may change
BREAK_SECONDS = 15  # between a knockout's stages, so that the last table to finish sees its result
_TOP = 10  # rows of the standings that phones and the projector get
_CLUB_KINDS = ("ladder", "league", "tournament")


class LiveClub(Activity):
    """The memo may have the club's `file`, the games that are `unsaved`, and the `knockout` that is seated
    here, with its `entrants` as each drawn name's person.
    """

    name = "club"
    _standings: Data | None = None
    _problem = ""
    _seen: object = None  # the file's time and size when it was last read
    _is_watching = _is_reading = False
    _breaks = 0

    @property
    def _file(self) -> str:
        return self.memo.get("file") or str(self.room.store.path.with_name("club.csv"))

    @property
    def _is_on(self) -> bool:
        settings = self.room.settings
        return bool(self.memo) or settings.rated or settings.kind in _CLUB_KINDS

    def set_up(self, config: Data) -> None:
        book = Book(config["path"])
        book.check_writable()
        self.memo["file"] = str(book.path)
        self.save()
        self.room.configure(title="Hearts club", kind="ladder")

    def resume(self) -> None:
        self.configured()

    def configured(self) -> None:
        if self._is_on and not self._is_watching:
            self._is_watching = True
            self._look()

    def host_actions(self) -> Actions:
        return {
            "draw_knockout": self._draw,
            "seat_knockout": self._take_up,
            "seat_without": self._seat_without,
            "call_off_knockout": self._call_off,
            "download_results": self._download,
        }

    # Results.

    def game_over(self, table: RoomTable) -> None:
        due = table.tag.get("knockout")
        totals = table.session and totals_after(table.session.deal)
        if not totals or not (due or table.rated):
            return
        # As drawn, whoever has been renamed since. A bot that stood in played under the person's name.
        names = due["names"] if due else [table.players[seat] for seat in SEATS]
        game = {
            "id": secrets.token_hex(6),
            "names": names,
            "totals": [totals[seat] for seat in SEATS],
            "date": date.today().isoformat(),
            "knockout": bool(due),
            "is_tie_break": bool(due and due["totals"]),
        }
        self.memo.setdefault("unsaved", []).append(game)
        self.save()
        if due:
            table.fixed = False  # so that those who are out can play something else
            self._breaks += 1
            self.room.later(BREAK_SECONDS, self._end_break)
        self._read()

    def _look(self) -> None:
        self.room.later(LOOK_SECONDS, self._look)
        if self.memo.get("unsaved") or self._stamp() != self._seen:
            self._read()
        else:
            self._seat_due()  # The host may have closed a table, to have it played afresh.

    def _stamp(self) -> object:
        try:
            found = Path(self._file).stat()
        except OSError:
            return "missing"
        return found.st_mtime_ns, found.st_size

    def _read(self) -> None:
        if self._is_reading:
            return
        self._is_reading, self._seen = True, self._stamp()
        games = list(self.memo.get("unsaved", ()))
        self.room.ask(club_file.catch_up, self._file, games, then=self._take, failed=self._fail, slow=False)

    def _take(self, found: Data) -> None:
        self._is_reading, before = False, (self._standings, self._problem)
        self._standings, self._problem = found["standings"], found["problem"]
        if found["saved"]:
            self.memo["unsaved"] = [each for each in self.memo["unsaved"] if each["id"] not in found["saved"]]
            self.save()
        self._seat_due()
        if (self._standings, self._problem) != before:
            self.room.refresh()

    def _fail(self, text: str) -> None:
        self._is_reading, self._seen, self._problem = False, None, text
        self.room.refresh()

    def _read_again(self) -> None:
        self._seen = None
        self.configured()
        self._read()

    def _download(self, line: Line, _data: Data) -> None:
        name = Path(self._file).name
        self.room.ask(
            club_file.results_file, self._file, then=lambda csv: line.download(name, csv), line=line
        )

    # Knockouts.

    def _draw(self, line: Line, data: Data) -> None:
        advance = data.get("advance")
        if type(advance) is not int or advance not in (1, 2):
            raise ValueError("One or two go through from each table.")
        entrants = {person.name: person.id for person in self.room.people.values() if person.is_here}
        if len(entrants) < 2:
            raise ValueError("A knockout needs at least two people here.")

        def begin(name: str) -> None:
            self._run(name, entrants)

        self.room.ask(club_file.draw_knockout, self._file, list(entrants), advance, then=begin, line=line)

    def _take_up(self, _line: Line, _data: Data) -> None:
        """Seat a knockout that was drawn elsewhere, such as in the club's notebook."""
        if not self._standings or not self._standings["due"]:
            raise ValueError("No knockout is under way.")
        self._run(self._standings["knockout"]["name"], {})

    def _run(self, name: str, entrants: dict[str, int]) -> None:
        self.memo.update(knockout=name, entrants=entrants)
        self.save()
        self._read_again()
        self.room.refresh()

    def _call_off(self, line: Line, _data: Data) -> None:
        def end(_: None) -> None:
            for table in list(self.room.tables.values()):
                if "knockout" in table.tag and not table.is_over:
                    self.room.close_table(table)
            self._run("", {})

        self.room.ask(club_file.call_off, self._file, then=end, line=line)

    def joined(self, person: Person) -> None:
        self._seat_due()

    def renamed(self, person: Person, old: str) -> None:
        self._seat_due()

    def _end_break(self) -> None:
        self._breaks -= 1
        self._seat_due()

    def _unseated(self) -> list[Data]:
        """The knockout's tables that are due, and neither in play nor on their way into the file."""
        if not self._standings or self.memo.get("unsaved"):
            return []
        seated = [table.tag.get("knockout") for table in self.room.tables.values() if not table.is_over]
        ours = (due for due in self._standings["due"] if due["knockout"] == self.memo.get("knockout"))
        return [due for due in ours if due not in seated]

    def _person(self, name: str) -> Person | None:
        people = self.room.people
        namesakes = (person for person in people.values() if identity(person.name) == identity(name))
        return people.get(self.memo["entrants"].get(name)) or next(namesakes, None)

    def _missing(self, due: Data) -> list[str]:
        return [name for name in due["people"] if not self._person(name)]

    def _seat_due(self) -> None:
        for due in () if self._breaks else self._unseated():
            if not self._missing(due):
                self._seat(due)

    def _seat_without(self, _line: Line, data: Data) -> None:
        due = next((due for due in self._unseated() if due["people"] == data.get("people")), None)
        if not due:
            raise ValueError("That table isn't waiting any more.")
        if self._missing(due) == due["people"]:
            raise ValueError("Nobody from that table is here. Type its totals in the club's notebook.")
        self._seat(due)

    def _seat(self, due: Data) -> None:
        drawn = {seat: name for seat, name in zip(SEATS, due["names"], strict=True) if name != BOT}
        seats = {seat: person for seat, name in drawn.items() if (person := self._person(name))}
        self.memo["entrants"] |= {drawn[seat]: person.id for seat, person in seats.items()}
        self.save()
        rules = self.room.settings.rules.but(advance=due["advance"])
        start: Game | list[Deal] = Game(rules)
        if due["totals"]:
            totals = dict(zip(SEATS, due["totals"], strict=True))
            start = [Deal.random(secrets.randbits(48), "left", rules, totals)]
        self.room.open_table(seats, start, tag={"knockout": due}, fixed=True).begin()
        self.room.refresh()

    # What people see.

    def dress(self, table: RoomTable, viewer: Viewer) -> None:
        viewer.panels.pop("knockout", None)
        due = table.tag.get("knockout")
        if due and table.session and (table.is_over or not table.session.progress.earlier):
            text = _AFTERWARDS if table.is_over else _aim(due)
            viewer.panels["knockout"] = Panel(text, title=f"{due['knockout']}: {due['title']}", stays=True)

    def state(self, line: Line) -> Data | None:
        if not self._is_on:
            return None
        standings, kind = self._standings, self.room.settings.kind
        title = "League" if kind == "league" else "Ladder"
        knockout = standings and standings["knockout"]
        is_ours = bool(knockout and knockout["name"] == self.memo.get("knockout"))
        shown: Data = {"title": title, "chart": standings and standings[title.lower()], "knockout": None}
        if line.role == "host":
            waiting = [{"people": due["people"], "missing": self._missing(due)} for due in self._unseated()]
            return shown | {
                "knockout": knockout if is_ours or (knockout and not knockout["champion"]) else None,
                "isSeated": is_ours,
                "waiting": [each for each in waiting if each["missing"]],
                "file": self._file,
                "problem": self._problem,
            }
        if chart := shown["chart"]:
            own = identity(line.person.name) if line.person else None
            rows = [row for n, row in enumerate(chart["rows"]) if n < _TOP or identity(row[1]) == own]
            shown["chart"] = chart | {"rows": rows}
        if knockout and is_ours and line.person:
            return shown | {"news": self._news(knockout, line.person)}
        return shown | {"knockout": knockout if is_ours else None}

    def _news(self, knockout: Data, person: Person) -> str:
        """How the knockout stands for one person."""
        if knockout["champion"]:
            return f"{knockout['champion']} wins {knockout['name']}!"
        names = {name for name, id in self.memo["entrants"].items() if id == person.id}
        tables = (table for stage in reversed(knockout["stages"]) for table in stage["tables"])
        own = next((table for table in tables if names & set(table["names"])), None)
        if not own or not own["through"]:
            return ""
        if names & set(own["through"]):
            return "You are through. Your next table opens here when the others have finished."
        return f"Your knockout ends here. {listed(own['through'])} went through from your table."


_AFTERWARDS = "Stay on this page. If you have another table to play, it opens by itself."


def _aim(due: Data) -> str:
    if due["totals"]:
        return "It is a tie, so **one more deal** decides, from the same totals."
    if due["advance"] == 2:
        return "The **two** people with the smallest totals go through."
    prize = "wins the knockout" if due["is_final"] else "goes through"
    return f"The person with the **smallest total** {prize}."
