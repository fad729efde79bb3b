"""Every finished deal of a room, as .hearts text for the explorer and pandas."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from hearts_edu.records import Record, to_bytes
from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rules import SEATS, Deal, Seat

if TYPE_CHECKING:
    from hearts_edu.rooms.line import Line


class TablePlay(NamedTuple):
    number: int
    names: Mapping[Seat, str] | None
    deals: Sequence[Deal]


def as_one_file(tables: Sequence[TablePlay]) -> bytes:
    """A file has one set of names, so where they differ, each deal's note says who played it."""
    deals, notes = [], {}
    for table in tables:
        who = ", ".join(f"{seat.full_name} {table.names[seat]}" for seat in SEATS) if table.names else ""
        for number, deal in enumerate(table.deals, 1):
            deals.append(deal)
            notes[len(deals), 0] = f"Table {table.number}, deal {number}" + (f": {who}" if who else "")
    names = tables[0].names if all(table.names == tables[0].names for table in tables) else None
    return to_bytes(Record(deals, names=names, notes=notes), ".hearts")


def as_zip(tables: Sequence[TablePlay]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for place, table in enumerate(tables, 1):
            record = Record(table.deals, names=table.names, title=f"Table {table.number}")
            archive.writestr(f"{place:03}-table-{table.number}.hearts", to_bytes(record, ".hearts"))
    return out.getvalue()


class Downloads(Activity):
    name = "downloads"

    def host_actions(self) -> Actions:
        return {"download_deals": self._download}

    def _download(self, line: Line, data: dict[str, Any]) -> None:
        tables = self._play(with_names=data.get("names") is True)
        if not tables:
            raise ValueError("No deal has been finished yet.")
        write, name = (as_zip, "live-deals.zip") if data.get("zip") else (as_one_file, "live-deals.hearts")
        self.room.ask(write, tables, then=lambda content: line.download(name, content), line=line)

    def _play(self, with_names: bool) -> list[TablePlay]:
        # A learner's later table takes up their earlier one, and holds its deals too.
        latest = {
            table.tag.get("learner", table.id): TablePlay(
                table.number, table.names if with_names else None, table.session.progress.finished
            )
            for table in (*self.room.past_tables(), *self.room.tables.values())
            if table.session and table.session.progress.finished
        }
        return list(latest.values())
