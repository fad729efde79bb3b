"""The same deals at every table, so that tables can compare notes."""

from __future__ import annotations

import secrets

from hearts_edu.rooms.activity import Activity
from hearts_edu.rooms.people import Person
from hearts_edu.rooms.table import SEED_BITS, RoomTable
from hearts_edu.rules import Deal


class SameDeals(Activity):
    """The memo has a seed for each game in turn, and for each person how many of those they have reached."""

    name = "same_deals"

    def seed_for(self, table: RoomTable) -> int | None:
        """That of the first game that nobody at this table has seen."""
        if not self.room.settings.same_deals:
            return None
        seeds = self.memo.setdefault("seeds", [])
        number = max(map(self._reached, table.seats.values()))
        if number == len(seeds):
            seeds.append(secrets.randbits(SEED_BITS))
        for person in table.seats.values():
            self._reach(person, number)
        return seeds[number]

    def let_in(self, person: Person, table: RoomTable) -> None:
        """For someone who joins a game part-way."""
        if (number := self._game_at(table)) is not None:
            if self._reached(person) > number:
                raise ValueError(f"{person.name} may have seen this table's deals at another.")
            self._reach(person, number)

    def is_awaited(self, deal: Deal) -> bool:
        if not self.memo:
            return False
        finished = [
            (self._game_at(t), t, t.session.progress.finished) for t in self.room.tables.values() if t.session
        ]
        for game, _, deals in finished:
            if game is not None and (
                place := next((n for n, d in enumerate(deals, 1) if d.dealt == deal.dealt), 0)
            ):
                behind = any(g == game and len(done) < place and not t.is_over for g, t, done in finished)
                to_come = any(self._reached(person) <= game for person in self.room.people.values())
                return behind or (to_come and self.room.settings.same_deals)
        return False

    def _game_at(self, table: RoomTable) -> int | None:
        seeds, seed = self.memo.get("seeds", []), table.session and table.session.progress.seed
        return seeds.index(seed) if seed in seeds else None

    def _reached(self, person: Person) -> int:
        return self.memo.get("reached", {}).get(str(person.id), 0)

    def _reach(self, person: Person, number: int) -> None:
        self.memo.setdefault("reached", {})[str(person.id)] = number + 1
        self.save()
