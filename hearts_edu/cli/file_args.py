"""Checks on the --deals and --output flags that `replay` and `review` share."""

from __future__ import annotations

import argparse
import os
import re


def check_output(args: argparse.Namespace, example: str) -> None:
    """Refuse an --output that would replace FILE."""
    paths = [os.path.expanduser(path) for path in (args.file, args.output or "")]
    if all(map(os.path.isfile, paths)) and os.path.samefile(*paths):
        raise ValueError(f"{args.output} is the file being read. Give the page another name, like {example}.")


def deal_numbers(text: str, count: int) -> list[int]:
    if not count:
        raise ValueError("A score sheet has no cards to replay. Leave out --deals to get its chart.")
    found: list[int] = []
    for part in text.split(","):
        span = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:-\s*([0-9]{1,9})\s*)?", part)
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= count:
            raise ValueError(
                f"--deals takes numbers from 1 to {count}, or spans like 1-{count}, not {part!r}."
            )
        found += range(int(span[1]), int(span[2] or span[1]) + 1)
    return list(dict.fromkeys(found))


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help="of a text file that reads wrongly, such as mac-roman or cp1251"
    )
