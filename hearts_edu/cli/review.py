"""`hearts-edu review`: the coach's grades for one seat of a file's deals."""

from __future__ import annotations

import argparse
import textwrap
from typing import Any

from hearts_edu.cli.file_args import check_output, deal_numbers
from hearts_edu.cli.rule_flags import add_file_argument, read_file
from hearts_edu.cli.terminal import add_command
from hearts_edu.engine.others import OTHERS, UNKNOWN

_MOST_SHOWN = 10


def register(commands: Any) -> None:
    parser = add_command(
        commands,
        "review",
        run,
        "grade one player's decisions in a file's deals",
        "Grade each decision on what the player knew then, and say what was luck.",
    )
    add_file_argument(parser)
    parser.add_argument("--seat", default="S", help="N, E, S, W or a player's name (default: S)")
    parser.add_argument("--deals", "--deal", metavar="N", help="only these deals, such as 3, or 1-10,15")
    parser.add_argument("-o", "--output", metavar="OUT.html", help="also save the report as a web page")
    parser.add_argument(
        "--all", action="store_true", help=f"list every mistake, not the costliest {_MOST_SHOWN}"
    )
    parser.add_argument(
        "--others",
        choices=OTHERS,
        default=UNKNOWN,
        help="how the others are taken to play: for themselves (selfish), together against low (lowman), "
        "or like a bot (default: their aims are guessed from their play)",
    )
    parser.add_argument("--samples", type=int, metavar="N", help="the most guesses that a close call gets")
    parser.add_argument("--seed", type=int, default=0, help="for the guesses at the hidden cards")


def run(args: argparse.Namespace) -> None:
    record = read_file(args)
    check_output(args, "review.html")

    from hearts_edu.coach import review, summary

    only = deal_numbers(args.deals, len(record.deals)) if args.deals and record.deals else None
    effort = {} if args.samples is None else {"samples": args.samples}
    found = review(record, args.seat, args.seed, others=args.others, only=only and sorted(only), **effort)
    for line in summary.as_text(found, None if args.all else _MOST_SHOWN).splitlines():
        print(textwrap.fill(line, 100, subsequent_indent="  " * line.startswith("- ")))
    if args.output:
        print(f"\nWrote {found.save(args.output)}. Open it in any browser.")
