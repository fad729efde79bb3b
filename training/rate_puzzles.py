"""Rate the practice puzzles by how the bots fare on them, and give each its level.

    python training/rate_puzzles.py           have the bots try the puzzles that have no results yet
    python training/rate_puzzles.py --afresh  try them all, after a change to a bot or to the answers

Bots and puzzles are fitted together, on Elo's scale, with `steady` at 1200. A bot solves a puzzle as a
learner must: with an accepted answer, or by reaching an ending's goal. Two players are kept out of the fit,
to check it.
"""

import argparse
import json
import re
from math import comb

from proofs import played_by, winning_lines
from puzzle_file import save

from hearts_edu.course.kinds import DIFFICULTIES
from hearts_edu.course.puzzle_book import RATINGS, entries, read_entry
from hearts_edu.course.rating import chance, likeliest
from hearts_edu.players import bot
from hearts_edu.players.expert import Expert
from hearts_edu.rules import cards, sort_hand
from hearts_edu.rules.chance import derive_seed
from hearts_edu.support.atomic import write_atomic

SEED = 1
LEVELS = ("random", "beginner", "steady", "strong", "expert")
HELD_OUT = ("shooter", "hasty expert")
HASTY_SAMPLES = 4
ANCHOR = "steady", 1200
SPREAD = 400  # of the ratings, before any result is seen
ROUNDS = 40
LEVEL_STARTS = {"medium": 1150, "hard": 1400}


def luck(puzzle):
    """The exact chance that random cards solve it."""
    if puzzle.kind == "goal":
        return sum(line.chance for line in winning_lines(puzzle))
    view = puzzle.view
    return len(puzzle.answers) / (comb(len(view.hand), 3) if puzzle.kind == "pass" else len(view.legal_cards))


def solves(puzzle, player):
    if puzzle.kind == "goal":
        return played_by(puzzle, player)
    choose = player.choose_pass if puzzle.kind == "pass" else player.choose_card
    return sort_hand(cards(choose(puzzle.view))) in puzzle.answers


def results_on(puzzle):
    """The share solved by each of LEVELS, and then of HELD_OUT."""
    seed = derive_seed("rating", SEED, puzzle.name)
    players = [*(bot(name, seed) for name in (*LEVELS[1:], "shooter")), Expert(seed + 1, HASTY_SAMPLES)]
    return [round(luck(puzzle), 3), *(int(solves(puzzle, player)) for player in players)]


def fit(results):
    """The bots' ratings and the puzzles', each fitted to the other's in turn."""
    bots = dict.fromkeys(LEVELS, 0.0)
    for _ in range(ROUNDS):
        by_row = {
            row: likeliest([(bots[name], 1 - row[at]) for at, name in enumerate(LEVELS)], 0, SPREAD).value
            for row in set(map(tuple, results.values()))
        }
        puzzles = {name: by_row[tuple(row)] for name, row in results.items()}
        bots = {name: player_rating(at, results, puzzles).value for at, name in enumerate(LEVELS)}
    shift = ANCHOR[1] - bots[ANCHOR[0]]
    return [
        {name: round(round(value + shift, -1)) for name, value in each.items()} for each in (bots, puzzles)
    ]


def player_rating(column, results, puzzles):
    middle = sum(puzzles.values()) / len(puzzles)
    return likeliest([(puzzles[name], row[column]) for name, row in results.items()], middle, SPREAD)


def level_of(rating):
    return DIFFICULTIES[sum(rating >= start for start in LEVEL_STARTS.values())]


def with_level(entry, level):
    entry = re.sub(r"\n    difficulty: .*", "", entry)
    return re.sub(r"\n    theme: .*", lambda theme: f'{theme[0]}\n    difficulty: "{level}"', entry)


def write(results, bots, puzzles):
    head = {"format": 1, "command": "python training/rate_puzzles.py --afresh", "seed": SEED}
    head |= {"columns": [*LEVELS, *HELD_OUT], "bots": bots}
    rows = [
        f'"{name}": {json.dumps({"rating": puzzles[name], "solved": row})}' for name, row in results.items()
    ]
    write_atomic(RATINGS, json.dumps(head)[:-1] + ', "puzzles": {\n' + ",\n".join(rows) + "\n}}\n")


def report(results, puzzles):
    levels = {level: [name for name in puzzles if level_of(puzzles[name]) == level] for level in DIFFICULTIES}
    print("Puzzles:", ", ".join(f"{len(names)} {level}" for level, names in levels.items()))
    print("Ratings, and the share solved at each level (and predicted), with 95% intervals:")
    for column, player in enumerate((*LEVELS, *HELD_OUT)):
        rating, shares = player_rating(column, results, puzzles), []
        for names in filter(None, levels.values()):
            solved = sum(results[name][column] for name in names) / len(names)
            error = (solved * (1 - solved) / len(names)) ** 0.5
            predicted = sum(chance(rating.value, puzzles[name]) for name in names) / len(names)
            shares.append(f"{solved:4.0%} ±{1.96 * error:3.0%} ({predicted:3.0%})")
        print(f"  {player:13}{rating.value:5.0f} ±{1.96 * rating.error:3.0f}  ", "   ".join(shares))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--afresh", action="store_true")
    is_afresh = parser.parse_args().afresh or not RATINGS.exists()
    known = {} if is_afresh else json.loads(RATINGS.read_text(encoding="utf-8"))["puzzles"]
    texts = entries()
    results = {
        name: known[name]["solved"] if name in known else results_on(read_entry(text))
        for name, text in texts.items()
    }
    bots, puzzles = fit(results)
    write(results, bots, puzzles)
    save({name: with_level(text, level_of(puzzles[name])) for name, text in texts.items()})
    report(results, puzzles)


if __name__ == "__main__":
    main()
