"""`hearts-edu score`: the score sheet of a file."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING, Any

from hearts_edu.cli.rule_flags import add_file_argument, read_file
from hearts_edu.cli.terminal import add_command
from hearts_edu.rules import SEATS
from hearts_edu.rules.scoring import high_seats, low_seats
from hearts_edu.rules.words import listed

if TYPE_CHECKING:
    from hearts_edu.records import Record


def register(commands: Any) -> None:
    parser = add_command(
        commands,
        "score",
        run,
        "check a file of deals and print its score sheet",
        "Check every card or row in a file, and print the score sheet.",
    )
    add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")


def run(args: argparse.Namespace) -> None:
    record = read_file(args)
    if args.json:
        print(json.dumps({"deals": _rows(record), "names": record.names, "winners": record.winners}))
    else:
        print(_sheet(record))


def _rows(record: Record) -> list[dict[str, Any]]:
    """Each deal's scores and the totals after it. An unfinished deal has neither."""
    finished = iter(zip(record.scores, record.totals, strict=True))
    rows = []
    for is_over in [deal.is_over for deal in record.deals] or [True] * len(record.scores):
        scores, totals = next(finished) if is_over else (None, None)
        rows.append({"scores": scores, "totals": totals if record.is_game else None})
    return rows


def _printable(text: str) -> str:
    """A name can't move the cursor or change the terminal's colours."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _sheet(record: Record) -> str:
    from hearts_edu.records.house_rules import write_rules

    names = {seat: _printable(record.names[seat]) for seat in SEATS}
    widths = [max(len(name), 5) for name in names.values()]

    def line(label: object, *groups: Any) -> str:
        cells = ["  ".join(f"{group[s]:>{widths[s.number]}}" for s in SEATS) for group in groups if group]
        return f"{label!s:<6}" + "  |  ".join(cells)

    lines = [_printable(record.title)] if record.title else []
    mixed = any(deal.rules != record.rules for deal in record.deals)
    lines += [f"Rules: {'they differ from deal to deal' if mixed else write_rules(record.rules)}", ""]
    if record.is_game:
        lines.append(f"{'':<6}{'Scores':<{sum(widths) + 6}}  |  Totals")
    lines.append(line("Deal", names, record.is_game and names))
    if record.is_game and record.start and any(record.start.values()):
        lines.append(line("Start", dict.fromkeys(SEATS, ""), record.start))
    for number, row in enumerate(_rows(record), 1):
        deal = record.deals[number - 1] if record.deals else None
        if deal and not deal.is_over:
            why = (
                "the shooter has yet to choose"
                if deal.phase == "moon"
                else f"{len(deal.tricks)} of 13 tricks"
            )
            lines.append(f"{number:<6}not finished: {why}")
        else:
            moon = f"   {names[deal.shooter]} shot the moon" if deal and deal.shooter else ""
            lines.append(line(number, row["scores"], row["totals"]) + moon)
    if not record.is_game and len(record.scores) > 1:
        lines.append(line("Sum", {seat: sum(scores[seat] for scores in record.scores) for seat in SEATS}))
    elif record.winners:
        lines += ["", f"{listed(names[seat] for seat in record.winners)} won."]
    elif record.is_game and record.scores and (low := low_seats(record.totals[-1])):
        high = high_seats(record.totals[-1])
        lines += ["", f"Low: {listed(names[s] for s in low)}. High: {listed(names[s] for s in high)}."]
    return "\n".join(lines)
