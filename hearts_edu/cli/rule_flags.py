"""The house-rule flags, and the FILE argument, that the commands share."""

from __future__ import annotations

import argparse
import os
import sys
from typing import TYPE_CHECKING, Any

from hearts_edu.cli import file_args, terminal
from hearts_edu.rules.options import HOUSE_RULES, OPTIONS, PRESETS, Rules

if TYPE_CHECKING:
    from hearts_edu.records import Record


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules")
    group.add_argument("--rules", "--preset", choices=PRESETS, help="start from this preset")
    for name, rule in HOUSE_RULES.items():
        flag = f"--{name.replace('_', '-')}"
        if rule.is_switch:
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=rule.help)
        elif rule.choices:
            group.add_argument(flag, type=type(rule.default), choices=list(rule.choices), help=rule.help)
        else:
            group.add_argument(flag, type=int, metavar="N", help=rule.help)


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
    parser.add_argument("--lenient", action="store_true", help="take rows that don't add up as written")
    parser.add_argument("--game", type=int, metavar="N", help="which of a sheet's games to read, from 1")
    file_args.add_encoding(parser)
    add_rule_flags(parser)


def read_file(args: argparse.Namespace) -> Record:
    """The record in FILE, under the rule flags."""
    from hearts_edu import records
    from hearts_edu.records import limits, share
    from hearts_edu.support import codes

    rules = rules_for_file(args)
    options = {name: getattr(args, name) for name in ("reading", "lenient", "encoding", "game")}
    if args.file == "-":
        data = sys.stdin.buffer.read(limits.MOST_BYTES + 1)
        record = records.read_bytes(data, "standard input", rules, **options)
    elif codes.find_codes(share.KIND, args.file) and not os.path.exists(args.file):
        record = records.read_text(args.file, rules, name="FILE")
    else:
        record = records.read(args.file, rules, **options)
    terminal.note(*record.remarks)
    return record
