"""`hearts-edu tournament`: a class's bots, from a folder."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from hearts_edu.cli.rule_flags import add_rule_flags, rules_from
from hearts_edu.cli.terminal import add_command, note


def register(commands: Any) -> None:
    parser = add_command(
        commands,
        "tournament",
        run,
        "rank any number of bots, from a folder of .py files or notebooks",
        "Rank the bots in a folder on duplicate deals. This runs their code. Each has a process of its own, "
        "which guards against accidents, and is no sandbox.",
        epilog="Example: hearts-edu tournament class-bots --deals 200 -o results.html",
    )
    add = parser.add_argument
    add(
        "folder",
        nargs="+",
        metavar="FOLDER",
        help="a .py file or notebook for each entrant, which sets my_bot",
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=int, default=500, metavar="N", help="how many deals (default 500)")
    length.add_argument("--games", type=int, metavar="N", help="play N whole games instead, and count wins")
    add("-o", "--output", type=Path, metavar="OUT.html", help="also write one offline page, with replays")
    add(
        "--landmarks",
        default="random,beginner,steady",
        metavar="BOTS",
        help="built-in bots that play too, or none (default %(default)s)",
    )
    add("--seconds", type=float, default=2, metavar="S", help="the time for a move (default 2)")
    add("--memory", type=int, default=1000, metavar="MB", help="each entrant's memory (default 1000)")
    add("--fallback", default="random", metavar="BOT", help="who moves for a faulty bot (default random)")
    add("--seed", type=int, default=0, metavar="N", help="which deals (default 0)")
    add("--workers", type=int, metavar="N", help="how many cores (default: all)")
    add("--json", action="store_true", help="print JSON, for scripts")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> None:
    from hearts_edu.players import tournament

    # Checked first, since the play may take many minutes.
    if args.output and args.output.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"The page is HTML, so give it a name like {args.output.stem or 'results'}.html.")
    if args.output and not args.output.expanduser().parent.is_dir():
        raise ValueError(f"There is no folder {args.output.parent} to write the page in.")
    result = tournament(
        # A folder may have a bot's name.
        [Path(word) if Path(word).exists() else word for word in args.folder],
        args.deals,
        games=args.games,
        seed=args.seed,
        rules=rules_from(args),
        landmarks=[name for name in args.landmarks.replace(",", " ").split() if name.lower() != "none"],
        seconds=args.seconds,
        memory=args.memory,
        fallback=args.fallback,
        workers=args.workers,
    )
    if args.json:
        faults = [fault._asdict() for fault in result.mishaps]
        print(
            json.dumps(
                {
                    f"{result.unit}s": result.count,
                    "seed": result.seed,
                    "players": result.rows(),
                    "faults": faults,
                }
            )
        )
    else:
        print(result)
    if args.output:
        note(f"The page is {result.save(args.output)}.")
