"""A whole record as one offline page."""

from __future__ import annotations

import html
from collections.abc import Sequence
from typing import Any

from hearts_edu.records import Record
from hearts_edu.rules.words import counted, listed
from hearts_edu.ui.figures.games import game_chart
from hearts_edu.ui.figures.pages import page
from hearts_edu.ui.figures.replays import replay

MOST_REPLAYS = 100  # Each adds about 120 KB to a page.


def deal_label(record: Record, number: int) -> str:
    """Enough to tell a deal from the others in a list."""
    deal = record.deals[number - 1]
    if not deal.is_over:
        return f"Deal {number}: not finished"
    if deal.shooter:
        return f"Deal {number}: {record.names[deal.shooter]} shot the moon"
    most = max(deal.points.values())
    takers = [record.names[seat] for seat, points in deal.points.items() if points == most]
    each = " each" if len(takers) > 1 else ""
    return f"Deal {number}: {listed(takers)} took {counted(most, 'point')}{each}"


def record_page(record: Record, numbers: Sequence[int], seat: str | None = None, title: str = "") -> str:
    """Replays of the deals with these numbers, and the chart of the game if there is one."""
    parts: list[Any] = [f"<p>{html.escape(record.notes[0, 0])}</p>"] if (0, 0) in record.notes else []
    replays = [replay(record, number=number, seat=seat) for number in numbers]
    if replays:
        parts.append({deal_label(record, n): each for n, each in zip(numbers, replays, strict=True)})
    if not record.deals or (record.is_game and len(replays) > 1 and record.scores):
        parts.append(game_chart(record))
    return page(record.title or title or "Hearts", *parts)
