"""The worker's dealings with the club's file: adding live games once each, and reading the standings."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from contextlib import suppress

from hearts_edu.club.book import Book
from hearts_edu.club.knockout import Knockout, bracket, knockouts, through, waiting_table
from hearts_edu.club.results import BOT, LIVE_GAME, AlreadySaved, GameResult
from hearts_edu.club.standings import ladder_chart, league_chart
from hearts_edu.rooms.store import Data
from hearts_edu.support.safe_text import csv_bytes


def catch_up(file: str, games: Sequence[Data]) -> Data:
    """Add those of `games` that the file lacks, and say what it then holds."""
    book, saved, problem = Book(file), [], ""
    try:
        # In order, and no further than a failure, since the ladder depends on the order of play.
        for game in games:
            _add_once(book, game)
            saved.append(game["id"])
    except (ValueError, OSError) as error:
        problem = f"A finished game isn't in the club's file yet, and is kept until it is. {_words(error)}"
    try:
        results = book.read().results
    except (ValueError, OSError) as error:
        return {"saved": saved, "problem": problem or _words(error), "standings": None}
    latest = next(reversed(knockouts(results)), None)
    standings = {
        "ladder": ladder_chart(results)._asdict(),
        "league": league_chart(results)._asdict(),
        "knockout": latest and bracket(latest),
        "due": [_due(latest, table) for table in latest.tables if not through(table)] if latest else [],
    }
    bad_row = next((result.fault for result in results if result.fault), "")
    bad_row = bad_row and f"A row of {book.path.name} needs correcting in the club's notebook: {bad_row}"
    return {"saved": saved, "problem": problem or bad_row, "standings": standings}


def draw_knockout(file: str, names: Sequence[str], advance: int) -> str:
    """Returns its name."""
    book = Book(file)
    book.start_knockout(names, advance, seed=secrets.randbits(48))
    return knockouts(book.read().results)[-1].name


def call_off(file: str) -> None:
    Book(file).call_off()


def results_file(file: str) -> bytes:
    return csv_bytes(Book(file).read().rows())


def _add_once(book: Book, game: Data) -> None:
    """The row carries the game's id, so a crash between writing it and noting that can't count it twice."""
    results = book.read().results
    if any(dict(other.extras).get(LIVE_GAME) == game["id"] for other in results):
        return
    extras = ((LIVE_GAME, game["id"]),)
    result = GameResult(tuple(game["names"]), tuple(game["totals"]), game["date"], extras=extras)
    # The worker of a server that was killed may have got there first.
    with suppress(AlreadySaved):
        if game["knockout"] and waiting_table(results, result.company):
            book.settle(result)
        elif not game["is_tie_break"]:
            # So a game whose knockout was called off meanwhile still counts.
            book.add(result)


def _due(knockout: Knockout, table: GameResult) -> Data:
    """A knockout's table that has yet to play, or with `totals` one that is tied."""
    return {
        "knockout": knockout.name,
        "stage": table.stage,
        "title": knockout.title(table.stage),
        "is_final": len(knockout.stages[table.stage - 1]) == 1,
        "names": list(table.names),
        "people": [name for name in table.names if name != BOT],
        "totals": [total or 0 for total in table.totals],
        "advance": table.advance,
    }


def _words(error: ValueError | OSError) -> str:
    return f"{error.filename}: {error.strerror}." if isinstance(error, OSError) else str(error)
