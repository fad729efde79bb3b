"""`hearts-edu assignments`."""

from __future__ import annotations

import argparse
from pathlib import Path

from hearts_edu.cli.material import originals
from hearts_edu.cli.terminal import add_command


def register(commands: argparse._SubParsersAction) -> None:
    summary = "write the three assignments, and make the students' versions from the teacher's"
    parser = add_command(commands, "assignments", run, summary)
    parser.add_argument("folder", metavar="DIR", help="your course's folder; DIR/source is never overwritten")


def run(args: argparse.Namespace) -> None:
    from hearts_edu.classroom.assignments import SOURCE, set_out

    folder = Path(args.folder).expanduser()
    written = set_out(originals() / "assignments", folder)
    print("Give these to the students:", *written, sep="\n  ")
    print(f"Yours, with the solutions, are in {folder / SOURCE}. If you edit them, run this command again.")
