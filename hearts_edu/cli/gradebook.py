"""`hearts-edu gradebook`."""

from __future__ import annotations

import argparse
from pathlib import Path

from hearts_edu.cli.file_args import add_encoding
from hearts_edu.cli.terminal import add_command, note, print_table


def register(commands: argparse._SubParsersAction) -> None:
    parser = add_command(commands, "gradebook", run, "make a gradebook from a class's progress codes")
    parser.add_argument("sources", nargs="+", metavar="FILE", help="files or folders that hold the codes")
    parser.add_argument(
        "-o", "--output", default="gradebook.csv", metavar="CSV", help="the chart is written beside it"
    )
    parser.add_argument("--lessons", nargs="+", default=(), metavar="YAML", help="your own lesson files")
    add_encoding(parser)


def run(args: argparse.Namespace) -> None:
    from hearts_edu.classroom import gradebook
    from hearts_edu.ui.figures import save_html

    sheet = Path(args.output).expanduser()
    chart = sheet.with_name(f"{sheet.stem}-missed.html")
    sources = [Path(source).expanduser() for source in args.sources]
    if sheet.exists() and not sheet.read_bytes().removeprefix(b"\xef\xbb\xbf").startswith(b"Name,Solved,"):
        raise ValueError(f"{sheet} is there already, and isn't a gradebook. Give --output another name.")
    book = gradebook(sources, args.lessons, args.encoding)
    note(*book.remarks)
    headings = list(book.rows[0])[:5]
    print_table([headings, *([str(row[name]) for name in headings] for row in book.rows)], 1)
    book.to_csv(sheet)
    save_html(chart, "The exercises missed most", book.figure())
    print(f"\nWrote {sheet}. Open {chart} for the exercises that were missed most.")
