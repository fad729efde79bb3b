"""The `hearts-edu` command. Each module in this package with a `register` function adds its subcommands."""

from __future__ import annotations

import argparse
import codecs
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hearts-edu",
        description="Learn and teach Hearts. With no command, opens the course in JupyterLab.",
    )
    parser.add_argument("--version", action="version", version=f"hearts-edu {version('hearts-edu')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(__path__):
        if register := getattr(import_module(f"{__name__}.{found.name}"), "register", None):
            register(commands)
    return parser


def _suit_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = dict(zip("♣♦♥♠", "CDHS", strict=True))
    return "".join(letters.get(each, "?") for each in error.object[error.start : error.end]), error.end


def _keep_suits_readable() -> None:
    """Files and pipes get UTF-8, as Windows' own encoding has no suits. A terminal with none gets letters."""
    codecs.register_error("suit-letters", _suit_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="suit-letters")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "lab")
    _keep_suits_readable()
    args = build_parser().parse_args(words)
    try:
        return args.run(args) or 0
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        message = f"{error.filename}: {error.strerror}." if error.filename else str(error)
    except ValueError as error:
        message = str(error)
    except KeyboardInterrupt:
        return 130
    print(f"hearts-edu: {message}", file=sys.stderr)
    return 1
