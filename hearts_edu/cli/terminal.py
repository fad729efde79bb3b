"""What the commands share: how one is declared, and how notes and tables are printed."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from typing import Any


def add_command(
    commands: Any, name: str, run: Any, summary: str, more: str = "", **options: Any
) -> argparse.ArgumentParser:
    """`summary` stands in the list of commands, and in the command's own help unless there is `more`."""
    description = more or f"{summary[0].upper()}{summary[1:]}."
    parser: argparse.ArgumentParser = commands.add_parser(
        name, help=summary, description=description, **options
    )
    parser.set_defaults(run=run, command=name)
    return parser


def note(*remarks: str) -> None:
    for remark in filter(None, remarks):
        print(f"Note: {remark}", file=sys.stderr)


def print_table(rows: Sequence[Sequence[str]], words: int) -> None:
    """The first `words` columns are lined up on the left, and the numbers after them on the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join([*map(str.ljust, row[:words], widths), *map(str.rjust, row[words:], widths[words:])]))
