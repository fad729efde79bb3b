"""The house-rule flags, and the FILE argument, that the commands share."""

from __future__ import annotations

import argparse
import os
import sys
from typing import TYPE_CHECKING, Any

from hearts_edu.rules.options import MOON_RULES, OPTIONS, PRESETS, SWITCHES, Rules

if TYPE_CHECKING:
    from hearts_edu.records import Record

_HELP = {
    "queen_breaks_hearts": "playing the queen of spades breaks hearts",
    "queen_lead_needs_break": "the queen may not be led until hearts are broken",
    "hearts_lead_instead_of_queen": "with only the queen and hearts left, a heart may be led",
    "points_on_first_trick": "point cards may be discarded on the first trick",
    "jack_of_diamonds": "the jack of diamonds scores -10",
}


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    group.add_argument("--rules", "--preset", choices=PRESETS, help="start from this preset")
    for name in SWITCHES:
        group.add_argument(
            f"--{name.replace('_', '-')}", action=argparse.BooleanOptionalAction, help=_HELP[name]
        )
    group.add_argument("--moon", choices=MOON_RULES, help="26 to the others, 26 off, or the shooter's choice")
    group.add_argument("--target", type=int, metavar="N", help="the total that ends the game")
    group.add_argument("--advance", type=int, choices=(1, 2), help="how many players win")


def _changes(args: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in OPTIONS if getattr(args, name) is not None}


def rules_from(args: argparse.Namespace) -> Rules:
    """The rules that the flags ask for: the standard ones, without any."""
    return Rules.preset(args.rules or "standard", **_changes(args))


def rules_for_file(args: argparse.Namespace) -> Rules | dict[str, Any] | None:
    """What to read a file under. A flag changes one of the file's rules, and --rules replaces them all."""
    return rules_from(args) if args.rules else _changes(args) or None


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    """FILE, with the rule flags and --reading. `read_file` reads it."""
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a .hearts file, a sheet, OpenSpiel histories, a share code, or - for standard input",
    )
    parser.add_argument("--reading", choices=("scores", "totals"), help="what a score sheet's rows hold")
    add_rule_flags(parser)


def read_file(args: argparse.Namespace) -> Record:
    """The record in FILE, under the rule flags."""
    from hearts_edu import records
    from hearts_edu.records import limits, share
    from hearts_edu.support import codes

    rules = rules_for_file(args)
    if args.file == "-":
        data = sys.stdin.buffer.read(limits.MOST_BYTES + 1)
        record = records.read_bytes(data, "standard input", rules, reading=args.reading)
    elif codes.find_codes(share.KIND, args.file) and not os.path.exists(args.file):
        record = records.read_text(args.file, rules, name="FILE")
    else:
        record = records.read(args.file, rules, reading=args.reading)
    for remark in record.remarks:
        print(f"Note: {remark}", file=sys.stderr)
    return record
