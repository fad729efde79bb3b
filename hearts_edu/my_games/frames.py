"""The history as a table, for pandas or a spreadsheet."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from hearts_edu.history.entries import PARTS, KeptDeal
from hearts_edu.history.store import History
from hearts_edu.records.house_rules import write_rules
from hearts_edu.support.safe_text import csv_bytes

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {
    **{"deal": "int64", "game": "int64", "when": "datetime64[s, UTC]", "source": "string", "seat": "string"},
    **{"opponents": "string", "rules": "string", "passing": "string", "total": "Int64", "score": "Int64"},
    **{"took_queen": "boolean", "moon": "boolean", "won": "boolean", "help": "string", "unaided": "bool"},
    **dict.fromkeys(["lost", *(f"lost_{part}" for part in PARTS), "luck"], "Float64"),
    "code": "string",
}


def history_frame(history: History) -> pd.DataFrame:
    """A row for each deal, oldest first. `total` is the learner's before it. What isn't known is missing."""
    import pandas as pd

    return pd.DataFrame(_rows(history), columns=list(_COLUMNS), dtype=object).astype(_COLUMNS)


def history_csv(history: History) -> bytes:
    rows = [[_cell(row.get(name)) for name in _COLUMNS] for row in _rows(history)]
    return csv_bytes([list(_COLUMNS), *rows])


def _cell(value: object) -> str | float:
    if value is None:
        return ""
    return value if type(value) is int or type(value) is float else str(value)


def _rows(history: History) -> list[dict[str, Any]]:
    games: dict[str, int] = {}
    return [
        {"deal": number, "game": games.setdefault(entry.game, len(games) + 1), **_row(entry)}
        for number, entry in enumerate(history.deals.values(), 1)
    ]


def _row(entry: KeptDeal) -> dict[str, Any]:
    deal, seat, grading = entry.deal, entry.seat, entry.grading
    row: dict[str, Any] = {
        "when": datetime.fromtimestamp(entry.played // 1000, UTC),
        "source": entry.source,
        "opponents": " ".join(entry.opponents) or None,
        "rules": write_rules(deal.rules),
        "passing": deal.passing,
        "help": " ".join(entry.helps) or None,
        "unaided": entry.is_unaided,
        "code": entry.code,
    }
    if seat:
        row |= {"seat": seat, "total": deal.totals and deal.totals[seat], "score": entry.score}
        row |= {"took_queen": entry.queen == seat, "moon": entry.shooter == seat}
        row |= {"won": seat in entry.winners if entry.winners else None}
    if grading:
        row |= {"lost": round(grading.lost, 2), "luck": grading.luck}
        row |= {f"lost_{part}": round(grading.lost_on(part), 2) for part in PARTS}
    return row
