"""What My games shows, and everything that can be done there. Plain Python, with no widget."""

from __future__ import annotations

from typing import Any

from hearts_edu.course.own_puzzles import stored_puzzles
from hearts_edu.course.progress import Progress, Store
from hearts_edu.history.entries import PARTS, KeptDeal
from hearts_edu.history.marks import scale
from hearts_edu.history.store import BROWSER_DEALS, BROWSER_SIZE, MOST_DEALS, History, HistoryStore
from hearts_edu.my_games import adding, words
from hearts_edu.my_games.backlog import Backlog
from hearts_edu.my_games.next_step import next_step
from hearts_edu.my_games.skill import Skill, lost_in
from hearts_edu.records import Record
from hearts_edu.rules import SEATS, Seat
from hearts_edu.ui.uploads import Upload

_PAGE = 10  # deals


class GamesDesk:
    def __init__(self) -> None:
        self.store, self.progress = HistoryStore(), Store()
        self.backlog = Backlog(self.store)
        self.tab, self.page = "skill", 0
        self.opened: str | None = None  # the key of the deal that is in the explorer
        self.unseated: list[Record] = []  # uploads that wait to be told the learner's seat
        self.notices: list[tuple[str, str]] = []  # each a tone and its words
        self.is_erasing = False
        self._news = ""

    def upload(self, files: list[Upload]) -> None:
        """A file that is refused doesn't hold up the others."""
        for file in files:
            try:
                if adding.is_history(file.read()):
                    self.notices.append(("good", adding.add_to(self.store, adding.carried(file))))
                else:
                    self.unseated += adding.games_in(file)
            except ValueError as error:
                self.notices.append(("bad", str(error)))

    def seat_upload(self, title: str, seat: str | None) -> None:
        """With no seat, it isn't added. `title` keeps a second click from answering for the next file."""
        if not self.unseated or self.unseated[0].title != title:
            return
        record = self.unseated.pop(0)
        if not seat:
            return
        seated, name = [(record, Seat(seat))], record.names[Seat(seat)]
        # A season's file would otherwise ask once for each game.
        if name != Seat(seat).full_name:
            seated += [(each, own) for each in self.unseated if (own := adding.seat_named(each, name))]
            self.unseated = [each for each in self.unseated if not adding.seat_named(each, name)]
        self.notices.append(("good", self.add(seated)))

    def add(self, seated: list[tuple[Record, Seat]]) -> str:
        return adding.add_to(self.store, adding.recorded(seated, self.store.read()))

    def claim(self, game: str, seat: str) -> None:
        chosen = Seat(seat).value if seat else ""
        self.store.add(lambda history: history.with_seat(game, chosen))

    def erase(self) -> None:
        self.store.add(History.afresh)
        self.notices.append(("good", "Your games are erased, and so are the puzzles that came from them."))

    def game_of(self, key: str) -> tuple[Record, int]:
        """The kept deals of one deal's game, with the coach's slips as notes, and its number among them."""
        deals = self.store.read().deals
        if key not in deals:
            raise ValueError("That deal has been erased on another page.")
        game = [entry for entry in deals.values() if entry.game == deals[key].game]
        notes = {
            (number, slip.trick): words.slip_note(slip)
            for number, entry in enumerate(game, 1)
            for slip in (entry.grading.slips if entry.grading else ())
        }
        names = dict(zip(SEATS, deals[key].names, strict=True))
        record = Record([entry.deal for entry in game], names=names, title="My game", notes=notes)
        return record, game.index(deals[key]) + 1

    def state(self, history: History, skill: Skill) -> dict[str, Any]:
        """As `web/my_games/state.ts` describes it."""
        entries, progress = list(history.deals.values()), self.progress.read()
        self._news = self.store.take_news() or self._news
        self.page = max(min(self.page, (len(entries) - 1) // _PAGE), 0)
        newest = list(enumerate(entries, 1))[::-1][self.page * _PAGE :][:_PAGE]
        warnings = [self._news] + [
            f"Deal {number} can't be reviewed. {self.backlog.faults[entry.key]}"
            for number, entry in enumerate(entries, 1)
            if entry.key in self.backlog.faults
        ]
        if len(entries) >= MOST_DEALS:
            warnings.append(f"My games is full, at {MOST_DEALS:,} deals. Each new one replaces the oldest.")
        waiting = len(self.backlog.waiting(history))
        asked = self.unseated[0] if self.unseated else None
        return {
            "deals": len(entries),
            "needed": scale().needed,
            "inBrowser": f"up to {BROWSER_DEALS} deals, or {BROWSER_SIZE // 1_000_000} MB",
            "tab": self.tab,
            "notices": [*(("warn", text) for text in warnings if text), *self.notices],
            "review": {"waiting": waiting, "done": self.backlog.done},
            # Until the deals are reviewed, it would ask for more of them.
            "step": None if waiting and skill.still_needed else next_step(skill, progress)._asdict(),
            "puzzles": _puzzles(history, progress),
            "verdict": words.verdict(skill),
            "leftOut": words.left_out(entries),
            "counts": words.counts(entries),
            "numbers": None if skill.still_needed else _numbers(skill),
            "rows": [_row(number, entry) for number, entry in newest],
            "page": self.page,
            "pages": -(-len(entries) // _PAGE),
            "opened": words.whereabouts(entries, self.opened) if self.opened else None,
            "asking": asked and _question(asked),
            "isErasing": self.is_erasing,
        }


def _puzzles(history: History, progress: Progress) -> dict[str, int]:
    tried = [progress.puzzles.get(name) for name in stored_puzzles(history)]
    return {"all": len(tried), "solved": sum(1 for each in tried if each and not each.owed)}


def _numbers(skill: Skill) -> dict[str, Any]:
    marks = sorted(scale().bots.items(), key=lambda pair: pair[1].lost)
    played = [mark.deals for _, mark in marks]
    own = [skill.lost, *(lost_in(skill.latest, part) for part in PARTS)]
    return {
        "headings": ["Points lost a deal", "In all", *words.PART_NAMES.values()],
        "rows": [
            ["You", *(f"{each.mean:.1f} ± {each.margin():.1f}" for each in own)],
            *(
                [name, f"{mark.lost:.1f} ± {mark.margin:.1f}", *(f"{mark.parts[p]:.1f}" for p in PARTS)]
                for name, mark in marks
            ),
        ],
        "caption": f"Each ± is a 95% interval. Each bot played {min(played)} to {max(played)} deals.",
    }


def _row(number: int, entry: KeptDeal) -> dict[str, Any]:
    return {
        "number": number,
        "key": entry.key,
        "game": entry.game,
        "when": entry.played,
        "company": words.company(entry),
        "score": entry.score if entry.seat else None,
        "lost": f"{entry.grading.lost:.1f}" if entry.grading else None,
        "remarks": words.remarks(entry),
        "seat": entry.seat,
        "seats": None
        if entry.source == "table"
        else [(s, name) for s, name, bot in zip(SEATS, entry.names, entry.bots, strict=True) if not bot],
    }


def _question(record: Record) -> dict[str, Any]:
    seats = [
        (s, name if name == s.full_name else f"{name} ({s.full_name})")
        for s in SEATS
        for name in [record.names[s]]
    ]
    return {"title": record.title, "deals": len(record.deals), "seats": seats, "remarks": record.remarks}
