"""`hearts-edu claims`: the guides' advice, and what measuring it showed."""

from __future__ import annotations

import argparse
import json
import shutil
import textwrap
from collections import Counter
from itertools import groupby
from typing import Any

from hearts_edu.cli.terminal import add_command, print_table


def register(commands: Any) -> None:
    parser = add_command(
        commands,
        "claims",
        run,
        "see which strategy advice holds",
        "List the guides' claims with their verdicts, or show the evidence for some of them.",
        epilog="Examples: hearts-edu claims --verdict fails; hearts-edu claims 15 queen-guards",
    )
    parser.add_argument("about", nargs="*", metavar="CLAIM", help="a claim's number, or an experiment's name")
    parser.add_argument("--verdict", metavar="WORD", help="list only the claims with this verdict")
    parser.add_argument("--json", action="store_true", help="print JSON, for scripts")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--experiments", action="store_true", help="list the experiments, by name")
    job.add_argument("--check", action="store_true", help="fail if any stored result is stale")
    job.add_argument("--refresh", action="store_true", help="run the experiments that are stale")
    job.add_argument(
        "--measure", action="store_true", help="run the experiments again (all: over an hour of one core)"
    )
    parser.add_argument("--workers", type=int, metavar="N", help="how many cores (default: all)")


def _say(text: str, first: str = "") -> None:
    width = max(min(shutil.get_terminal_size().columns, 110), len(first) + 20)
    print(textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * len(first)))


def _studies(about: list[str]) -> list[Any]:
    """The experiments that these claims and names stand for: all of them, if none is given."""
    from hearts_edu.lab.findings import studies_for
    from hearts_edu.lab.studies import STUDIES

    found = {study.name: study for word in about for study in studies_for(word)}
    return list((found or STUDIES).values())


def _measure(args: argparse.Namespace) -> None:
    from hearts_edu.lab import results

    studies = _studies(args.about)
    if not args.measure:
        studies = results.stale(studies)
    if args.check and studies:
        names = ", ".join(study.name for study in studies)
        raise ValueError(f"These results are stale: {names}. Run `hearts-edu claims --refresh`.")
    for number, study in enumerate(studies, 1):
        print(f"{study.name} ({number} of {len(studies)})", flush=True)
        results.measure(study, only_stale=not args.measure, workers=args.workers)
    print(f"Stored in {results.PATH}." if studies else "The stored results are up to date.")


def _list_claims(args: argparse.Namespace) -> None:
    from hearts_edu.lab.findings import claim_rows, unclaimed
    from hearts_edu.lab.verdicts import VERDICTS
    from hearts_edu.rules.words import listed

    wanted = args.verdict and " ".join(args.verdict.lower().replace("-", " ").split())
    if wanted and wanted not in VERDICTS:
        raise ValueError(f"There is no verdict {args.verdict!r}. Use {listed(map(repr, VERDICTS), 'or')}.")
    rows = [row for row in claim_rows() if not wanted or row["verdict"] == wanted]
    if args.json:
        print(json.dumps(rows))
        return
    for row in rows:
        _say(row["says"], f"{row['claim']:>2}  {row['verdict']:<17}")
    counts = Counter(row["verdict"] for row in rows)
    print()
    _say("; ".join(f"{verdict}: {counts[verdict]}" for verdict in VERDICTS if counts[verdict]) + ".")
    _say("These are results about bots. For a claim's evidence: hearts-edu claims NUMBER")
    _say(f"{len(unclaimed())} more experiments test the course's own advice: hearts-edu claims --experiments")


def _list_experiments(found: list[Any]) -> None:
    from hearts_edu.lab.studies import BASIC, GROUP_OF

    width = max(len(one.name) for one in found) + 2
    for group, own in groupby(found, lambda one: GROUP_OF[one.name]):
        if group != BASIC:
            print(f"\nFrom the lesson on {group}:")
        for one in own:
            _say(f"{one.title} {one.answer or one.sentence}", f"{one.name:<{width}}")


def _show(found: Any) -> None:
    _say(f"{found.name[0].upper()}{found.name[1:]}: {found.title}" if found.source else found.title)
    if found.source:
        _say(found.source, "Source: ")
    # An experiment's title is a question, so it gets an answer and no verdict.
    print(f"Verdict: {found.verdict}\n" if found.source else "")
    _say(found.answer or found.sentence)
    for account in found.accounts:
        _say(account.lead or account.sentence)
        if account.grid:
            print()
            print_table(account.grid, words=1)
    if rows := found.rows:
        cells = [
            ["Experiment", "Player", "Against", "Measure", "Effect", "95% interval", "Arises", "Deals"]
        ] + [
            [
                *(row["experiment"], row["player"], row["against"], row["measure"], f"{row['effect']:+.2f}"),
                *(
                    f"{row['ci_low']:+.2f} to {row['ci_high']:+.2f}",
                    f"{row['arises']:.1%}",
                    f"{row['deals']:,}",
                ),
            ]
            for row in rows
        ]
        print()
        print_table(cells, words=4)
        print()
        _say(f"{found.method} Each run's seed is its experiment and table, like {rows[0]['seed']!r}.")
        print(
            "A deal that shows it:", found.codes[0], "The same deal the other way:", found.codes[1], sep="\n"
        )


def run(args: argparse.Namespace) -> None:
    from hearts_edu.lab import evidence

    if args.verdict and (args.about or args.experiments or args.check or args.refresh or args.measure):
        raise ValueError("--verdict filters the list of claims, so give it on its own.")
    if args.check or args.refresh or args.measure:
        return _measure(args)
    if not args.about and not args.experiments:
        return _list_claims(args)
    names = [study.name for study in _studies(args.about)] if args.experiments else args.about
    found = [evidence(name) for name in names]
    if args.json:
        fields = ("name", "title", "answer", "verdict", "sentence", "method", "source", "rows")
        print(json.dumps([{field: getattr(one, field) for field in fields} for one in found]))
    elif args.experiments:
        _list_experiments(found)
    else:
        for place, one in enumerate(found):
            print(end="\n" if place else "")
            _show(one)
