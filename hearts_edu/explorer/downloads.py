"""The files that the explorer offers."""

from __future__ import annotations

import re
from pathlib import PurePath

from hearts_edu import records
from hearts_edu.explorer.desk import ExplorerDesk
from hearts_edu.records import Record
from hearts_edu.rules.words import listed
from hearts_edu.support.safe_text import csv_bytes
from hearts_edu.ui import figures
from hearts_edu.ui.figures.record_page import record_page
from hearts_edu.ui.figures.statistics import VIEWS

_FRAMES = {"deals": "deal_frame", "tricks": "trick_frame", "plays": "play_frame"}


def offered(desk: ExplorerDesk) -> list[tuple[str, str]]:
    """A label and a key for each download that suits the tab."""
    several = len(desk.record.deals) > 1
    if desk.tab == "step":
        everything = [("All deals", ".hearts")] if several else []
        sheet = [("Trick sheet (Excel)", ".xlsx")] if desk.record.scores else []
        return [("This deal", "deal"), ("Replay (web page)", "replay"), *everything, *sheet]
    if desk.tab == "game":
        return [
            ("Score sheet (Excel)", "scores"),
            ("Chart (web page)", "chart"),
            ("Game (.hearts)", ".hearts"),
        ]
    if desk.tab == "many":
        return [("Charts (web page)", "views"), *((f"{name.title()} (CSV)", name) for name in _FRAMES)]
    return []


def file_name(title: str, suffix: str) -> str:
    """
    >>> file_name("Friday: Ann & Bo/2", ".html")
    'friday-ann-bo-2.html'
    """
    return ("-".join(re.findall(r"\w+", title.lower()))[:60] or "hearts") + suffix


def one_deal(record: Record, number: int) -> Record:
    notes = {(1, trick): text for (deal, trick), text in record.notes.items() if deal == number}
    return Record([record.deals[number - 1]], names=record.names, title=record.title, notes=notes)


def review_page(desk: ExplorerDesk) -> str:
    """The coach's report on this deal, for the seat on show."""
    from hearts_edu.coach import review
    from hearts_edu.coach.played_out import until_settled
    from hearts_edu.ui.coach.report import report_page

    graded = review(desk.record, desk.seat or "S", only=[desk.number], progress=False)
    return report_page(until_settled(graded))


def download(desk: ExplorerDesk, what: str) -> tuple[str, bytes, str]:
    """A file's name and content, and a sentence on what it leaves out, if anything."""
    record = desk.record
    title = record.title or PurePath(desk.name).stem or "Hearts"
    this = f"deal {desk.number} {title}" if len(record.deals) > 1 else title
    if what == "deal":
        return file_name(this, ".hearts"), records.to_bytes(one_deal(record, desk.number), ".hearts"), ""
    if what == "replay":
        return file_name(this, ".html"), record_page(record, [desk.number], desk.seat, title).encode(), ""
    if what in ("chart", "views"):
        charts = [figures.game_chart(record)] if what == "chart" else [view(record) for view in VIEWS]
        return file_name(f"{what} {title}", ".html"), figures.page(title, *charts).encode(), ""
    if what in _FRAMES:
        frame = getattr(records, _FRAMES[what])(record)
        cells = frame.astype(object).where(frame.notna(), "").to_numpy().tolist()
        rows = [[cell if isinstance(cell, int | float) else str(cell) for cell in row] for row in cells]
        return file_name(f"{what} {title}", ".csv"), csv_bytes([list(frame.columns), *rows]), ""
    if what == "scores":
        if record.deals:
            record = Record(scores=record.scores, names=record.names, rules=record.rules, start=record.start)
        title, what = f"scores {title}", ".xlsx"
    name, lost = file_name(title, what), records.losses(record, what)
    remark = f"{name} has no place for {listed(lost)}. A .hearts file keeps everything." if lost else ""
    return name, records.to_bytes(record, what), remark
