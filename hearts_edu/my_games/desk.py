"""Everything that can be done in My games. Plain Python, with no widget."""

from __future__ import annotations

from hearts_edu.course.progress import Store
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.my_games import adding, words
from hearts_edu.my_games.backlog import Backlog
from hearts_edu.records import Record
from hearts_edu.rules import SEATS, Seat
from hearts_edu.ui.uploads import Upload

PAGE = 10  # deals


class GamesDesk:
    def __init__(self) -> None:
        self.store, self.progress = HistoryStore(), Store()
        self.backlog = Backlog(self.store)
        self.tab, self.page = "skill", 0
        self.opened: str | None = None  # the key of the deal that is in the explorer
        self.unseated: list[Record] = []  # uploads that wait to be told the learner's seat
        self.notices: list[tuple[str, str]] = []  # each a tone and its words
        self.is_erasing = False
        self.news = ""  # the latest trouble with the file

    def catch_up(self) -> History:
        """The history as other pages have left it, which may lack the page or the deal that was on show."""
        history = self.store.read()
        self.news = self.store.take_news() or self.news
        self.page = max(min(self.page, (len(history.deals) - 1) // PAGE), 0)
        if self.opened not in history.deals:
            self.opened = None
        return history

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
