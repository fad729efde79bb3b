"""`hearts-edu club`: a club's results, ladder, league and knockouts."""

from __future__ import annotations

import argparse
import datetime
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hearts_edu.cli.file_args import add_encoding
from hearts_edu.cli.terminal import add_command, note, print_table

if TYPE_CHECKING:
    from hearts_edu.club.book import Book
    from hearts_edu.club.results import GameResult


def register(commands: Any) -> None:
    club = commands.add_parser(
        "club",
        help="keep a club's results, ladder, league and knockouts",
        description="Keep the results of four-player games in a CSV file, and rank the players.",
    ).add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, run: Any) -> Any:
        parser = add_command(club, name, run, summary)
        parser.add_argument("--file", default="club.csv", help="the club's file (default: %(default)s)")
        add_encoding(parser)
        return parser

    add = command("add", "add one game, by its final totals", _add)
    add.add_argument("seats", nargs="+", metavar="NAME=TOTAL", help="two to four; call a bot Bot")
    add.add_argument("--date", help="when it was played (default: today)")
    add.add_argument("--knockout", action="store_true", help="it is these people's game in the knockout")
    bring = command("import", "add the games in results sheets, recorded games or score sheets", _import)
    bring.add_argument("sources", nargs="+", metavar="SOURCE")
    bring.add_argument("--names", nargs=4, default=(), metavar="NAME", help="a game's players, from North")
    command("games", "list the games", _games)
    command("remove", "take out a game", _remove).add_argument("number", type=int, metavar="NUMBER")
    correct = command("correct", "put right a game's names, totals, date or place in the order", _correct)
    correct.add_argument("number", type=int, metavar="NUMBER")
    correct.add_argument("seats", nargs="*", metavar="NAME=TOTAL", help="all the players, as for add")
    correct.add_argument("--date", help="when it was played")
    correct.add_argument("--move-to", type=int, metavar="NUMBER", help="rate it as the game of this number")
    command("ladder", "print the ratings", _chart)
    command("league", "print the league standings", _chart)
    command("new-season", "put the results away in a file of their own, and start afresh", _new_season)
    draw = command("draw", "start a knockout", _draw)
    draw.add_argument("people", nargs="+", metavar="NAME")
    draw.add_argument("--advance", type=int, choices=(1, 2), default=2, help="from each table (default: 2)")
    draw.add_argument("--name", default="", help="what to call the knockout")
    draw.add_argument("--seed", type=int, default=0, help="orders those who are level or unrated")
    knockout = command("knockout", "print the latest knockout", _knockout)
    knockout.add_argument("--call-off", action="store_true", help="drop it, and keep its finished games")


def _book(args: argparse.Namespace) -> Book:
    from hearts_edu.club.book import Book

    # With `import`, --encoding is for the sources.
    return Book(args.file, None if args.command == "import" else args.encoding)


def _results(args: argparse.Namespace) -> tuple[GameResult, ...]:
    from hearts_edu.club.upkeep import faults

    book = _book(args)
    if not book.path.exists():
        raise ValueError(f"There is no {args.file}. Start it with `hearts-edu club add`, or give --file.")
    sheet = book.read()
    note(
        *sheet.remarks,
        *(f"{fault} Use `hearts-edu club correct {n}`." for n, fault in faults(sheet.results).items()),
    )
    return sheet.results


def _typed(seats: list[str], date: str = "") -> GameResult:
    from hearts_edu.club.results import GameResult

    if bare := [seat for seat in seats if "=" not in seat]:
        raise ValueError(f'Write each player as NAME=TOTAL, like "Player 1=34", not {bare[0]!r}.')
    names, totals = zip(*(seat.rsplit("=", 1) for seat in seats + ["="] * (4 - len(seats))), strict=True)
    return GameResult.typed(names, totals, date)


def _add(args: argparse.Namespace) -> None:
    result = _typed(args.seats, args.date or datetime.date.today().isoformat())
    book = _book(args)
    print(book.settle(result) if args.knockout else book.add(result))
    note(result.doubt)


def _import(args: argparse.Namespace) -> None:
    from hearts_edu.club.importing import Unsettled, read_results

    try:
        # All are read first, so that a bad file adds nothing.
        sheets = {
            name: read_results(Path(name).read_bytes(), name, args.names, encoding=args.encoding)
            for name in args.sources
        }
    except Unsettled as error:
        way = "To count it, use `hearts-edu club add`." if all(error.names) else "Give them with --names."
        raise error.amended(advice=way) from None
    for name, sheet in sheets.items():
        print(f"{name}: {_book(args).add_all(sheet)}")
        note(*sheet.remarks)


def _games(args: argparse.Namespace) -> None:
    for number, result in enumerate(_results(args), 1):
        if result.totals or result.fault:
            about = "".join(filter(str.isprintable, ", ".join(filter(None, [result.date, result.knockout]))))
            print(f"{number:>3}  {result}{f'  ({about})' if about else ''}")


def _remove(args: argparse.Namespace) -> None:
    print(_book(args).remove(args.number))


def _correct(args: argparse.Namespace) -> None:
    from hearts_edu.club.upkeep import index_of

    if not args.seats and args.date is None and args.move_to is None:
        raise ValueError("Say what is right: each player as NAME=TOTAL, --date or --move-to.")
    book = _book(args)
    results = book.read().results
    game = results[index_of(results, args.number)].written
    if args.seats:
        names, totals, *_ = _typed(args.seats).written
        game = game._replace(names=names, totals=totals)
    game = game if args.date is None else game._replace(date=args.date)
    print(book.correct(args.number, game, args.move_to))
    note(game.result().doubt)


def _new_season(args: argparse.Namespace) -> None:
    print(_book(args).new_season())


def _chart(args: argparse.Namespace) -> None:
    from hearts_edu.club.standings import ladder_chart, league_chart

    chart = (ladder_chart if args.command == "ladder" else league_chart)(_results(args))
    print_table([chart.headings, *chart.rows], words=2)
    print(f"\n{textwrap.fill(chart.note, 80)}")


def _draw(args: argparse.Namespace) -> None:
    from hearts_edu.club.entrants import names_in_words

    book = _book(args)
    people, remark = names_in_words(args.people, book.people())
    print(book.start_knockout(people, args.advance, args.name, args.seed), end="\n\n")
    note(remark)
    _print_knockout(args)


def _knockout(args: argparse.Namespace) -> None:
    if args.call_off:
        print(_book(args).call_off())
    else:
        _print_knockout(args)


def _print_knockout(args: argparse.Namespace) -> None:
    from hearts_edu.club.knockout import knockouts

    results = _results(args)
    if held_up := [result.knockout for result in results if result.knockout and result.fault]:
        raise ValueError(f"{held_up[-1]} can't be shown until its bad row is corrected.")
    if not (found := knockouts(results)):
        raise ValueError("The club has had no knockout. Start one with `hearts-edu club draw`.")
    knockout = found[-1]
    print(knockout.name)
    for stage, tables in enumerate(knockout.stages, 1):
        print(f"\n{knockout.title(stage)}")
        for number, table in enumerate(tables, 1):
            print(f"  Table {number}: {table}. {knockout.verdict(table)}")
    if not knockout.champion:
        print("\nGive each table's result with `hearts-edu club add --knockout`.")
