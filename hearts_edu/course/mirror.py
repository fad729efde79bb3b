"""Widgets that keep the progress file and the browser's copy in step."""

from __future__ import annotations

from typing import Any

import traitlets

from hearts_edu.course.progress import Progress, Store
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.table import Flow
from hearts_edu.ui.mirror import HistoryMirror, Mirror
from hearts_edu.ui.mirror import account as account  # a release had it here
from hearts_edu.ui.table import Table
from hearts_edu.ui.widget import Widget


class ProgressMirror(Mirror[Progress]):
    kind, what = Progress, "progress"


class Mirrored(Widget):
    """A widget that records or shows progress."""

    mirror_key = traitlets.Unicode().tag(sync=True)
    _store: Store

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._mirror = ProgressMirror(self, self._store, self.synced)
        self.mirror_key = self._mirror.key

    def synced(self, progress: Progress) -> None:
        """The browser's copy has been merged in."""

    def publish(self, progress: Progress) -> None:
        """Have the browser keep this."""
        self._mirror.publish(progress)


class MirroredTable(Mirrored, Table):
    """A table for exercises whose results go to `store`. Their deals are not the learner's games.

    One that shows the learner's own puzzles is given the `history`, to keep in step too.
    """

    def __init__(self, flow: Flow, store: Store, history: HistoryStore | None = None) -> None:
        self._store = store
        super().__init__(flow, keep=False)
        if history:
            self.history_key = HistoryMirror(self, history, self.history_synced).key

    def history_synced(self, history: History) -> None:
        """The browser's copy of the history has been merged in."""
