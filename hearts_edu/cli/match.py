"""`hearts-edu match`: any four players on duplicate deals."""

from __future__ import annotations

import argparse
import json
import runpy
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from hearts_edu.cli.rule_flags import add_rule_flags, rules_from
from hearts_edu.cli.terminal import add_command


def register(commands: Any) -> None:
    parser = add_command(
        commands,
        "match",
        run,
        "play bots, or your own player, against each other",
        "Play each deal four times, with the seats rotated, and compare the players' points.",
        epilog="Example: hearts-edu match mybot.py:MyBot steady --deals 1000",
    )
    parser.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help="four players, or two for one against three. Each is random, beginner, steady, lowman, shooter, "
        "strong, expert, or your own as FILE.py:NAME or MODULE:NAME (this runs that file)",
    )
    parser.add_argument("--deals", type=int, default=500, metavar="N", help="how many deals (default 500)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="which deals (default 0)")
    parser.add_argument("--workers", type=int, metavar="N", help="how many cores (default: all)")
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
    add_rule_flags(parser)


def _load(word: str) -> Any:
    """What FILE.py:NAME or MODULE:NAME stands for. Any other word is a bot's name."""
    source, _, name = word.rpartition(":")
    if word.endswith(".py") or (source and not name):
        raise ValueError(f"Say which class or bot in the file to use, like {word.rstrip(':')}:MyBot.")
    if not source:
        return word
    is_file = source.endswith(".py")
    if is_file and not Path(source).is_file():
        raise ValueError(f"There is no file {source}.")
    # So that a player can import the files beside it.
    sys.path.append(str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        found = runpy.run_path(source) if is_file else vars(import_module(source))
    except Exception as error:
        raise ValueError(f"{source} couldn't be loaded. {type(error).__name__}: {error}") from error
    if name not in found:
        raise ValueError(f"{source} has nothing called {name}.")
    return found[name]


def run(args: argparse.Namespace) -> None:
    from hearts_edu.players import match

    loaded = {word: _load(word) for word in dict.fromkeys(args.players)}
    players = [loaded[word] for word in args.players]
    result = match(players, deals=args.deals, seed=args.seed, rules=rules_from(args), workers=args.workers)
    if args.json:
        print(json.dumps({"deals": result.deals, "seed": result.seed, "players": result.rows()}))
    else:
        print(result)
