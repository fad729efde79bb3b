"""`hearts-edu replay`: a file's deals as a web page that works offline."""

from __future__ import annotations

import argparse
import os
from pathlib import Path
from typing import Any

from hearts_edu.cli.file_args import check_output, deal_numbers
from hearts_edu.cli.rule_flags import add_file_argument, read_file
from hearts_edu.cli.terminal import add_command, note
from hearts_edu.rules.words import counted


def register(commands: Any) -> None:
    parser = add_command(
        commands,
        "replay",
        run,
        "save a file's deals as a web page that replays them",
        "Save one web page that works offline, with a replay of each deal and the game's chart.",
    )
    add_file_argument(parser)
    parser.add_argument("-o", "--output", metavar="OUT.html", required=True, help="the page to write")
    parser.add_argument("--deals", "--deal", metavar="N", help="only these deals, such as 3, or 1-10,15")
    parser.add_argument("--seat", help="show only what this seat knew: N, E, S, W or a player's name")


def run(args: argparse.Namespace) -> None:
    record = read_file(args)
    check_output(args, "replay.html")

    from hearts_edu.records.text import read_seat
    from hearts_edu.support.atomic import write_atomic
    from hearts_edu.ui.figures.record_page import MOST_REPLAYS, record_page

    count = len(record.deals)
    numbers = deal_numbers(args.deals, count) if args.deals else list(range(1, min(count, MOST_REPLAYS) + 1))
    seat = args.seat and read_seat(args.seat, record.names)
    title = Path(args.file).name if os.path.isfile(os.path.expanduser(args.file)) else ""
    write_atomic(args.output, record_page(record, numbers, seat, title))
    if not args.deals and count > MOST_REPLAYS:
        note(f"these are the first {MOST_REPLAYS} of {count} deals. Choose with --deals.")
    held = counted(len(numbers), "deal") if numbers else "the chart, as a score sheet has no cards to replay"
    print(f"Wrote {args.output}, with {held}. Open it in any browser.")
