"""The deals that the coach has yet to review. They are taken one at a time, so that a page stays awake."""

from __future__ import annotations

from hearts_edu.history.entries import KeptDeal
from hearts_edu.history.grading import graded, is_current
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.my_games.puzzle_making import puzzles_from


class Backlog:
    def __init__(self, store: HistoryStore) -> None:
        self._store = store
        self.done = 0  # since it was last empty
        self.faults: dict[str, str] = {}  # why a deal can't be reviewed, by its key

    def waiting(self, history: History) -> list[KeptDeal]:
        """Newest first, since those say most about the learner now."""
        return [
            entry
            for entry in reversed(list(history.deals.values()))
            if entry.seat and not is_current(entry.grading) and entry.key not in self.faults
        ]

    def review_one(self) -> bool:
        """Whether more are waiting."""
        waiting = self.waiting(self._store.read())
        if waiting:
            self._review(waiting[0])
        self.done = self.done + 1 if waiting[1:] else 0
        return bool(waiting[1:])

    def _review(self, entry: KeptDeal) -> None:
        try:
            grading = graded(entry)
            grading = grading._replace(puzzles=puzzles_from(entry, grading))
        except ValueError as error:
            self.faults[entry.key] = str(error)
        else:
            self._store.add(lambda history: history.with_grading(entry, grading))
