"""`hearts-edu exercises`: check a lesson's file, look into a position, or find good ones."""

from __future__ import annotations

import argparse
import re
from itertools import islice
from typing import Any

from hearts_edu.cli.file_args import add_encoding
from hearts_edu.cli.terminal import add_command, note
from hearts_edu.engine.others import OTHERS


def register(commands: Any) -> None:
    parser = commands.add_parser("exercises", help="check, inspect or find exercises for a lesson")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    check = add_command(actions, "check", _check, "check that each exercise in a file is sound")
    check.add_argument("file", help="a .yaml file, or one of the course's lessons, like 01-tricks")
    check.add_argument("names", nargs="*", metavar="NAME", help="only these exercises")
    check.add_argument(
        "--update",
        action="store_true",
        help="write the engine's answers into card and pass exercises that fail",
    )

    show = add_command(actions, "show", _show, "print a position, the engine's values and the coach's reason")
    show.add_argument("source", help="a share code, or a lesson's file")
    show.add_argument("names", nargs="*", metavar="NAME", help="only these exercises of the file")
    show.add_argument(
        "--guess",
        action="store_true",
        help="print the whole deal as a guess exercise, with experts playing what is left of it",
    )
    show.add_argument(
        "--tricks", type=_numbers, default=[0, 13], metavar="FROM-TO", help="for --guess; 0 is the pass"
    )

    find = add_command(actions, "find", _find, "search the bots' play for positions with a clearly best idea")
    find.add_argument("--kind", choices=("card", "pass"), default="card")
    find.add_argument("--theme", help="one of the coach's themes, like ducking")
    find.add_argument("--where", help="the hands as dealt, like 'South has the queen and two guards'")
    find.add_argument("--tricks", type=_numbers, default=[1, 13], metavar="FROM-TO", help="like 2-6")
    find.add_argument("--pass", dest="passing", choices=("left", "right", "across", "hold"))
    find.add_argument("--rules", default="standard", help="like 'strict-queen' or 'jack of diamonds'")
    find.add_argument("--totals", type=_numbers, metavar="N,E,S,W", help="like 34,61,40,88")
    find.add_argument("--bots", default="steady", help="who plays up to the position (default: steady)")
    find.add_argument("--margin", type=float, default=1.5, help="points that a wrong card must lose (1.5)")
    find.add_argument("--count", type=int, default=3, help="how many to print (3)")
    find.add_argument("--deals", type=int, default=200, help="how many deals to search at most (200)")
    find.add_argument("--seed", type=int, default=0)

    for action in (check, show):
        add_encoding(action)
    for action in (show, find):
        action.add_argument(
            "--measure", choices=("setback", "points", "win"), help="default: win with totals, else setback"
        )
        action.add_argument("--others", choices=OTHERS, default="selfish", help="how they play")


def _numbers(text: str) -> list[int]:
    if not re.fullmatch(r"-?\d+([-, ]+\d+)*", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} should be whole numbers, like 2-6 or 34,61,40,88")
    return [int(number) for number in re.findall(r"(?<!\d)-?\d+", text)]


def _chosen(source: str, args: argparse.Namespace) -> tuple[Any, list[Any]]:
    """A lesson's file, and those of its exercises that were asked for."""
    from hearts_edu.course.lesson_file import read_lesson

    remarks: list[str] = []
    file = read_lesson(source, args.encoding, remarks)
    note(*remarks)
    return file, [file.find("exercise", name, file.exercises) for name in args.names or file.exercises]


def _check(args: argparse.Namespace) -> int:
    from hearts_edu.course.checking import faults, replay_faults, update
    from hearts_edu.course.kinds import Choose
    from hearts_edu.course.lesson_file import find
    from hearts_edu.rules.words import counted, listed

    file, chosen = _chosen(args.file, args)
    replays = {} if args.names else file.replays
    failed = 0
    for exercise in chosen:
        found = faults(exercise)
        if found and args.update and isinstance(exercise, Choose):
            before, exercise = exercise.answers, update(find(args.file), exercise, args.encoding)
            args.encoding = "utf-8"  # as it has just been saved
            change = f"the answer was {listed(before, 'or')}, and is now {listed(exercise.answers, 'or')}"
            print(f"{exercise.name}: {change}. Check that its words still fit.")
            found = faults(exercise)
        print("\n".join(found) or f"{exercise.name}: sound", flush=True)
        failed += bool(found)
    for name, replay in replays.items():
        found = replay_faults(replay)
        print("\n".join(found) or f"{name}: sound")
        failed += bool(found)
    checked = f"{counted(len(chosen), 'exercise')} and {counted(len(replays), 'replay')}"
    print(f"Checked {checked}: {f'{failed} to mend' if failed else 'all sound'}.")
    return int(bool(failed))


def _show(args: argparse.Namespace) -> None:
    from hearts_edu.course.annotating import annotated, played_by_experts
    from hearts_edu.course.checking import inspect, inspect_position
    from hearts_edu.course.kinds.guess import GuessTheCards
    from hearts_edu.records import from_share_code

    def as_guess(deal: Any, name: str) -> str:
        whole = played_by_experts(deal, args.measure, args.others)
        return annotated(whole, args.measure, args.others, name, range(args.tricks[0], args.tricks[-1] + 1))

    if re.match(r"\s*DEAL\d+-", args.source, re.IGNORECASE) and "." not in args.source:
        deal = from_share_code(args.source)
        print(as_guess(deal, "my-deal") if args.guess else inspect_position(deal, args.measure, args.others))
        return
    for exercise in _chosen(args.source, args)[1]:
        if not args.guess:
            print(f"== {exercise.name}\n{inspect(exercise)}\n", flush=True)
        elif not exercise.has_position:
            note(f"{exercise.name} has no position, so there are no cards to guess.")
        else:
            deal = exercise.whole if isinstance(exercise, GuessTheCards) else exercise.deal
            print(as_guess(deal, exercise.name), flush=True)


def _find(args: argparse.Namespace) -> None:
    from hearts_edu.coach import THEMES
    from hearts_edu.course.fields import suggestion
    from hearts_edu.course.mining import mine
    from hearts_edu.records.house_rules import read_rules
    from hearts_edu.rules import SEATS

    if args.theme and args.theme not in THEMES:
        raise ValueError(f"There is no theme {args.theme!r}. {suggestion(args.theme, THEMES)}")
    if args.totals and len(args.totals) != 4:
        raise ValueError("--totals needs four numbers, for North, East, South and West.")
    first, last = args.tricks[0], args.tricks[-1]
    candidates = mine(
        args.seed,
        args.deals,
        when=lambda view: args.kind == "pass" or first <= view.trick_number <= last,
        rules=read_rules(args.rules),
        totals=dict(zip(SEATS, args.totals, strict=True)) if args.totals else None,
        **{name: getattr(args, name) for name in ("kind", "theme", "margin", "measure", "others")},
        **{name: getattr(args, name) for name in ("where", "passing", "bots")},
    )
    found = 0
    for found, candidate in enumerate(islice(candidates, max(args.count, 0)), 1):
        print(f"{candidate}\n\n{candidate.yaml(f'found-{args.seed}-{found}')}\n", flush=True)
    if not found:
        raise ValueError("No such position was found. Try more --deals, or a smaller --margin.")
