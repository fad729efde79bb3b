"""`hearts-edu workshop new` and `hearts-edu workshop score`."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING

from hearts_edu.cli import rule_flags
from hearts_edu.cli.file_args import add_encoding
from hearts_edu.cli.terminal import add_command, note
from hearts_edu.rules import Deal
from hearts_edu.rules.words import counted

if TYPE_CHECKING:
    from hearts_edu.workshop.design import Workshop
    from hearts_edu.workshop.results import Results


def register(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "workshop", help="prepare a workshop, or score one", description="Prepare a workshop, or score one."
    )
    actions = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    about = "write a pack: run sheet, handout, answer key and the learners' notebook"
    new = add_command(actions, "new", run_new, about)
    new.add_argument("folder", metavar="DIR", help="a new folder; a pack is never overwritten")
    new.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same pack (default: 1)")
    new.add_argument("--plan", help="intro (45 minutes, the default), moon (90) or lowman (a half day)")
    new.add_argument("--link", default="", metavar="URL", help="where learners join; printed with a QR code")
    new.add_argument(
        "--lessons", nargs="+", metavar="N", help="teach these instead, as in 3 4 my-lesson.yaml"
    )
    new.add_argument("--deals", metavar="FILE", help="play the deals in this file instead")
    new.add_argument(
        "--opponents", metavar="BOT", help="beginner, steady, lowman, shooter or strong, in every deal"
    )
    new.add_argument("--advanced", action="store_true", help="hide the points until each deal is over")
    new.add_argument("--code", help="make the pack again from its workshop code")
    add_encoding(new)
    rule_flags.add_rule_flags(new)

    score = add_command(actions, "score", run_score, "score what is in DIR/results/, and write the debrief")
    score.add_argument("folder", metavar="DIR", help="the pack")
    score.add_argument("--hide-names", action="store_true", help="show numbers in place of names")
    add_encoding(score)


def _workshop(args: argparse.Namespace) -> Workshop:
    from hearts_edu import records
    from hearts_edu.workshop.design import Workshop, deals_in

    given = rule_flags.rules_for_file(args)
    if args.code:
        choices = (args.plan, args.lessons, args.deals, args.opponents, args.advanced)
        if any(choices) or args.seed is not None or given:
            raise ValueError(
                "A workshop code holds the seed, plan, deals and rules. Give only --link with it."
            )
        return Workshop.from_code(args.code)
    deals: tuple[Deal, ...] = ()
    if args.deals:
        record = records.read(args.deals, given, encoding=args.encoding)
        note(*record.remarks)
        deals = deals_in(record, args.deals)
    return Workshop(
        seed=1 if args.seed is None else args.seed,
        plan=args.plan or "intro",
        lessons=args.lessons or (),
        rules=deals[0].rules if deals else rule_flags.rules_from(args),
        own_deals=deals,
        opponents=args.opponents,
        advanced=args.advanced,
    )


def run_new(args: argparse.Namespace) -> None:
    from hearts_edu.workshop import new_pack
    from hearts_edu.workshop.plans import plan_of

    pack = new_pack(args.folder, _workshop(args), args.link)
    plan = plan_of(pack.workshop)
    print(
        f"{plan.title}: {plan.minutes} minutes, {counted(len(pack.workshop.deals), 'deal')}.\n"
        f"Workshop code: {pack.workshop.code}\n\n"
        f"In {pack.folder}:\n"
        "  run-sheet.html   start here: the timetable, talking points and joining page\n"
        "  handout.html     print one for each learner\n"
        "  key.html         the answers, for you only\n"
        "  workshop.ipynb   the learners' notebook, with the code filled in\n"
        "  results/         put hand-ins or a chat log here, or fill in its two sheets\n\n"
        f"Afterwards, run: hearts-edu workshop score {pack.folder}"
    )
    if not pack.link:
        print("No --link was given, so the run sheet has no link or QR code.")


def run_score(args: argparse.Namespace) -> None:
    from hearts_edu.workshop import Debrief, score

    results = score(args.folder, encoding=args.encoding)
    labels = {"refused": "Not counted", "repeated": "Counted once", "check": "Check"}
    notes = [f"{labels[each.kind]}: {each}" for each in results.notes]
    if results.is_empty:
        advice = "Put hand-ins or a chat log there, or fill in scores.csv."
        raise ValueError(
            "\n".join([f"There is nothing to score in {results.pack.results}. {advice}", *notes])
        )
    _print_standings(results, args.hide_names)
    sys.stdout.flush()
    for line in notes:
        print(line, file=sys.stderr)
    page, *sheets = Debrief(results, args.hide_names).save()
    print(f"\nOpen {page} for the projector. The tables are in {' and '.join(file.name for file in sheets)}.")


def _print_standings(results: Results, hide_names: bool) -> None:
    for way, standings in results.standings.items():
        print(f"{counted(len(standings), 'player')} {'on screens' if way == 'screen' else 'with real cards'}")
        print("Place  Matchpoints  Deals  Name")
        for standing in standings:
            entry = standing.entry
            name = entry.alias if hide_names else entry.name
            if entry.check == "unverified":
                name += " (unverified)"
            print(f"{standing.place:>5}  {standing.matchpoints:>11.1f}  {len(entry.results):>5}  {name}")
