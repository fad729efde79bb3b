"""The SQLite file in which rooms outlive their server."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from hearts_edu.support.errors import RecordError, TooNew

Data: TypeAlias = dict[str, Any]
STORE_VERSION = 1
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE entries (room TEXT, kind TEXT, id, data TEXT NOT NULL, PRIMARY KEY (room, kind, id));
    PRAGMA user_version = {STORE_VERSION};
    COMMIT;
"""


class RoomStore:
    """JSON entries by room, kind and id. Changes are noted as they are made, and written together."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._noted: dict[tuple[str, str, object], Callable[[], Data] | None] = {}
        # It holds every seat's secret and every hand.
        path.touch(mode=0o600)
        self._db = sqlite3.connect(path, timeout=1)
        try:
            self._prepare()
        except (sqlite3.DatabaseError, TooNew) as error:
            self._db.close()
            if isinstance(error, TooNew):
                raise
            advice = "Move it away, or give another --folder."
            raise RecordError(f"this can't be opened as rooms ({error}).", str(path), advice=advice) from None

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > STORE_VERSION:
            raise TooNew("a newer hearts-edu made this.", str(self.path), advice="Upgrade to open its rooms.")
        if version == 0:
            self._db.executescript(_SCHEMA)
        # A commit then outlives the process, and no table waits for the disk.
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")

    def read(self, room: str, kind: str) -> dict[Any, Data]:
        """By id, in order, with any changes that have yet to be written."""
        rows = self._db.execute("SELECT id, data FROM entries WHERE room = ? AND kind = ?", (room, kind))
        found = {key: json.loads(data) for key, data in rows}
        found |= {key[2]: make and make() for key, make in self._noted.items() if key[:2] == (room, kind)}
        return {key: found[key] for key in sorted(found) if found[key] is not None}

    def room_codes(self) -> list[str]:
        rows = self._db.execute("SELECT room FROM entries WHERE kind = 'room' ORDER BY rowid")
        return [code for (code,) in rows]

    def note(self, room: str, kind: str, key: object, make: Callable[[], Data] | None) -> None:
        """`make` gives the entry when it is written. With None, the entry is deleted."""
        self._noted[room, kind, key] = make

    def erase(self, room: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM entries WHERE room = ?", (room,))

    @property
    def has_changes(self) -> bool:
        return bool(self._noted)

    def commit(self) -> None:
        """Write all the changes, or raise and write none."""
        with self._db:
            for key, make in self._noted.items():
                if make is None:
                    self._db.execute("DELETE FROM entries WHERE room = ? AND kind = ? AND id = ?", key)
                else:
                    self._db.execute(
                        "INSERT INTO entries VALUES (?, ?, ?, ?)"
                        " ON CONFLICT (room, kind, id) DO UPDATE SET data = excluded.data",
                        (*key, json.dumps(make())),
                    )
        self._noted.clear()

    def forget_changes(self) -> None:
        self._noted.clear()

    def close(self) -> None:
        self._db.close()
