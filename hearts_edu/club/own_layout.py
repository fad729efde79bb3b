"""The columns of the club's own file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from hearts_edu.club.results import GameResult

FORMAT = 2
HEADINGS = (
    *("Game", "Date"),
    *(f"{word} {seat}" for seat in range(1, 5) for word in ("Player", "Total")),
    *("Knockout", "Stage", "Advance", "Table in draw"),
)


def rows(results: Sequence[GameResult], notes: Sequence[Sequence[str]] = ()) -> Iterator[Sequence[object]]:
    """In format 1 wherever that can hold them, so that hearts-edu 0.1 can open the file too."""
    is_later = any(result.written.table or None in result.totals for result in results)
    own = HEADINGS if is_later else HEADINGS[:-1]
    added = list(dict.fromkeys(label for result in results for label, _ in result.extras))
    yield from notes
    yield [*own, *added, f"Club format {FORMAT if is_later else 1}"]
    for number, result in enumerate(results, 1):
        game = result.written
        pairs = zip(game.names, map(_number, game.totals), strict=True)
        event = [game.knockout, *map(_number, (game.stage, game.advance, game.table))]
        cells = [number, game.date, *(cell for pair in pairs for cell in pair), *event]
        yield [*cells[: len(own)], *(dict(result.extras).get(label, "") for label in added), ""]


def _number(text: str) -> int | str:
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 16 else text
