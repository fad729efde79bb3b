"""Mine endings that the solver proves, and add them to hearts_edu/course/data/puzzles.yaml.

    python training/mine_endings.py            keep the file's endings, and top each goal up
    python training/mine_endings.py --reword   only renew their words

Each is saved as it is found, so a run can be stopped, and taken up with another --seed. Run rate_puzzles.py
afterwards.
"""

import argparse
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from ending_words import idea, words
from proofs import OBVIOUS, played_by, winning_lines
from puzzle_file import name_of, save

from hearts_edu.course.checking import faults
from hearts_edu.course.goals import YOU, read_goal
from hearts_edu.course.kinds.goal import PlayToGoal, solve
from hearts_edu.course.layouts import layouts
from hearts_edu.course.mining import self_play
from hearts_edu.course.positions import codes, write_position
from hearts_edu.course.puzzle_book import entries, read_entry, tag_in
from hearts_edu.engine import endings
from hearts_edu.engine.endings import targets
from hearts_edu.players import bot
from hearts_edu.players.table_facts import jack_is_live, lone_taker
from hearts_edu.rules import QUEEN_OF_SPADES, SEATS, Rules
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.words import counted

TRICKS = range(3, 6)  # left to play
MOST_LUCK = 0.34  # the chance that random cards reach the goal
LONGEST_REFUTATION = 4  # tricks, since the reason tells each
MOST_POINTS = 5
MOST_POSITIONS = 400  # in a first proof. One that needs more is slow to find, and too much for a person
LAYOUTS = 10
THEMES = {
    "avoid QS": "the queen",
    "take JD": "jack of diamonds",
    "shoot the moon": "shooting the moon",
    "stop the moon": "stopping the moon",
}


def no_moon(view):
    """Two seats have points, so that taking few can't help a moon."""
    return sum(map(bool, view.points.values())) > 1


def first_look(view, target):
    return endings.solve(view, target, most_positions=MOST_POSITIONS)


def no_points(view):
    return ("take no points", targets.at_most(0)) if no_moon(view) else None


def fewest_points(view):
    if not no_moon(view):
        return None
    least = next((n for n in range(MOST_POINTS + 1) if first_look(view, targets.at_most(n)).is_forced), 0)
    return (f"take at most {counted(least, 'point')}", targets.at_most(least)) if least else None


def no_queen(view):
    return ("avoid QS", targets.avoid("QS")) if QUEEN_OF_SPADES not in view.played else None


def jack(view):
    return ("take JD", targets.take("JD")) if jack_is_live(view) else None


def moon(view):
    return ("shoot the moon", targets.shoot_the_moon()) if lone_taker(view) is YOU else None


def no_moon_for_them(view):
    return ("stop the moon", targets.stop_the_moon()) if lone_taker(view) not in (None, YOU) else None


@dataclass(frozen=True)
class Hunt:
    family: str  # how its goals begin
    quota: int
    goal: Callable  # its phrase and its target for a view, or None if there is none
    deals: int  # the most to play
    dealing: dict = field(default_factory=dict)  # for `self_play`


MIXED = {"bots": {"S": "beginner", "E": "beginner"}}
HUNTS = [
    Hunt("take JD", 12, jack, 2500, {"rules": Rules(jack_of_diamonds=True)}),
    Hunt("stop the moon", 8, no_moon_for_them, 2500, {"bots": {"W": "shooter", "E": "shooter"}}),
    Hunt("shoot the moon", 4, moon, 1500, {"bots": {"S": "shooter"}}),
    Hunt("avoid QS", 6, no_queen, 1500, MIXED),
    Hunt("take no points", 60, no_points, 10000, MIXED),
    Hunt("take at most", 74, fewest_points, 10000, MIXED),
]


def draft(deal, goal):
    bots = dict.fromkeys(SEATS, "steady")
    if goal == "stop the moon":
        bots[lone_taker(deal.view(YOU))] = "shooter"
    return PlayToGoal(
        name="", place="", deal=deal, ask="", why="", goal=read_goal(goal), solution=(), bots=bots
    )


def is_promising(ending):
    """Whether few first cards force the goal, all of one suit, and none of them settles it."""
    legal = ending.view.legal_cards
    right = ending.forcing_cards if ending.is_forced else ()
    is_narrow = 0 < 2 * len(right) <= len(legal) + 1 and len({card.suit for card in right}) == 1
    return is_narrow and not any(ending.play(card).is_certain for card in right)


def proof(puzzle, ending):
    """The winning lines, if each has choices that matter in at least two tricks."""
    lines = []
    for line in winning_lines(puzzle, ending):
        if len(line.forks) < 2:
            return None
        lines.append(line)
    return lines


def is_hard_enough(puzzle, lines):
    luck = sum(line.chance for line in lines)
    return luck <= MOST_LUCK and not all(played_by(puzzle, bot(name)) for name in OBVIOUS)


def entry(puzzle, goal, lines):
    """None unless the same short words are true of every winning line."""
    pairs = list({id(line.forks[1]): line.forks[:2] for line in lines}.values())
    told = words(goal, *pairs[0])
    lengths = [fork.refuted_in for fork in pairs[0]]
    if not 1 < max(lengths) <= LONGEST_REFUTATION or any(words(goal, *pair) != told for pair in pairs[1:]):
        return None
    themes = [idea(fork).theme for fork in pairs[0]]
    usual = "exit cards" if "exit cards" in themes else themes[0]
    fields = {
        "bots": {str(seat): name for seat, name in puzzle.bots.items() if name != "steady"},
        "theme": next((theme for start, theme in THEMES.items() if goal.startswith(start)), usual),
        **told,
        "difficulty": puzzle.difficulty,
    }
    rows = ["kind: goal", *write_position(puzzle.deal), f"goal: {goal}", f"solution: {codes(solve(puzzle))}"]
    rows += [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items() if value]
    return "\n".join([f"  {name_of(puzzle.deal)}:", *(f"    {row}" for row in rows)])


def found_at(deal, hunt):
    if deal.turn is not YOU or len(deal.hands[YOU]) not in TRICKS or len(deal.legal_cards) < 2:
        return None
    view = deal.view(YOU)
    with suppress(endings.TooHard):
        goal, target = hunt.goal(view) or (None, None)
        if not goal or not is_promising(ending := first_look(view, target)):
            return None
        # The proof holds however the hidden cards lie, so look for a way that makes the bots test it.
        for layout in chain([deal], layouts(deal, LAYOUTS)):
            puzzle = draft(layout, goal)
            lines = proof(puzzle, ending)
            if lines and is_hard_enough(puzzle, lines) and (text := entry(puzzle, goal, lines)):
                return text
    return None


def top_up(hunt, seed):
    count = sum(tag_in(text, "goal").startswith(hunt.family) for text in entries().values())
    for positions in self_play(seed, hunt.deals, **hunt.dealing):
        if count >= hunt.quota:
            break
        text = next(filter(None, (found_at(deal, hunt) for deal in positions)), None)
        if text and (puzzle := read_entry(text)).name not in entries() and not faults(puzzle):
            save({puzzle.name: text})
            count += 1
    print(f"{hunt.family}: {count}", flush=True)


def reword(name, text):
    puzzle = read_entry(text)
    if renewed := entry(puzzle, tag_in(text, "goal"), list(winning_lines(puzzle))):
        save({name: renewed})
    else:
        print(f"{name} keeps its words, since no new ones fit every winning line. Read them.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--reword", action="store_true")
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    if args.reword:
        for name, text in entries().items():
            if tag_in(text, "goal"):
                reword(name, text)
        return
    for hunt in HUNTS:
        top_up(hunt, derive_seed("endings", args.seed, hunt.family))


if __name__ == "__main__":
    main()
