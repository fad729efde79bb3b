"""How strong the bots are, on duplicate deals with the seats rotated. Standard rules, no totals.

    python benchmarks/strength.py [CONTEST ...] [--deals 2000] [--seed 1] [--resume FILE]

Each shuffle is played once in each seating, and intervals are over shuffles. With --resume, results are
kept in FILE as they come, and a run that was stopped goes on from there.
"""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path

from ismcts import Ismcts, state_of
from released import ReleasedExpert
from tqdm import tqdm

from hearts_edu.engine.warmup import kernels
from hearts_edu.players import bot
from hearts_edu.rules import PASSINGS, QUEEN_OF_SPADES, SEATS, SPADES, Deal
from hearts_edu.support.estimates import Estimate


class Ducker:
    """Passes big cards, leads small, ducks, and discards its worst card."""

    @staticmethod
    def danger(card):
        return card is QUEEN_OF_SPADES, card.suit is SPADES and card > QUEEN_OF_SPADES, card.rank, card.points

    def choose_pass(self, view):
        return sorted(view.hand, key=self.danger)[-3:]

    def choose_card(self, view):
        legal, trick = view.legal_cards, view.trick
        if trick.suit and legal[0].suit is not trick.suit:
            return max(legal, key=self.danger)
        if losers := [card for card in legal if trick.beats(card)]:
            return max(losers, key=self.danger)
        safe = [card for card in legal if card is not QUEEN_OF_SPADES] or legal
        return max(safe) if len(trick.cards) == 3 else min(safe)


ONE_OF_FOUR, TWO_OF_FOUR = [("N", "E", "S", "W")], [("NS", "EW"), ("NE", "SW"), ("NW", "ES")]
# The challenger, its opponents, and the sets of seatings in which a shuffle is played.
CONTESTS = {
    "beginner-random": ("beginner", "random", ONE_OF_FOUR),
    "steady-beginner": ("steady", "beginner", ONE_OF_FOUR),
    "strong-steady": ("strong", "steady", ONE_OF_FOUR),
    "expert-steady": ("expert", "steady", ONE_OF_FOUR),
    "steady-ducker": ("steady", "ducker", ONE_OF_FOUR),
    "strong-ducker": ("strong", "ducker", ONE_OF_FOUR),
    "expert-ducker": ("expert", "ducker", ONE_OF_FOUR),
    "strong-released": ("strong", "released", TWO_OF_FOUR),
    "expert-released": ("expert", "released", TWO_OF_FOUR),
    "expert-ismcts": ("expert", "ismcts", TWO_OF_FOUR),
}


def player(name, seed):
    outsiders = {"ismcts": Ismcts, "released": ReleasedExpert, "ducker": lambda _: Ducker()}
    return outsiders[name](seed) if name in outsiders else bot(name, seed)


def decision(mover, deal, seat):
    """The function that chooses, and what it is given, which is made before the clock starts."""
    if isinstance(mover, Ismcts) and deal.phase == "play":
        return mover.card_for, state_of(deal)
    view = mover.view_of(deal, seat) if isinstance(mover, ReleasedExpert) else deal.view(seat)
    return mover.choose_pass if deal.phase == "pass" else mover.choose_card, view


def play(deal, names, seed, seconds):
    """The deal's scores. Each name's time on passes and unforced cards is added to `seconds`."""
    players = {seat: player(names[seat], 4 * seed + seat.number) for seat in SEATS}
    while not deal.is_over:
        is_pass = deal.phase == "pass"
        seat = deal.yet_to_pass[0] if is_pass else deal.turn
        choose, position = decision(players[seat], deal, seat)
        started = time.process_time()
        choice = choose(position)
        if is_pass or len(deal.legal_cards) > 1:
            seconds[names[seat]].append(time.process_time() - started)
        deal = deal.pass_cards(seat, choice) if is_pass else deal.play(choice)
    return deal.scores


def duplicate(contest, seed, number):
    challenger, opponent, rotations = CONTESTS[contest]
    deal = Deal.random(f"strength {seed} {number}", PASSINGS[number % 4])
    gaps, seconds = [], defaultdict(list)
    for seats in rotations[number // 4 % len(rotations)]:
        scores = play(
            deal, {seat: challenger if seat in seats else opponent for seat in SEATS}, number, seconds
        )
        own = sum(scores[seat] for seat in seats)
        gaps.append((sum(scores.values()) - own) / (4 - len(seats)) - own / len(seats))
    times = {name: 1000 * sum(taken) / len(taken) for name, taken in seconds.items()}
    return {"key": [contest, seed, number], "gap": sum(gaps) / len(gaps), "ms": times}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=", ".join(CONTESTS))
    parser.add_argument("--deals", type=int, default=2000, help="deals played in each contest")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", type=Path)
    args = parser.parse_args()
    lines = args.resume.read_text().splitlines() if args.resume and args.resume.exists() else []
    done = {tuple(row["key"]): row for row in map(json.loads, lines)}
    kernels()
    for contest in args.contests or CONTESTS:
        challenger, opponent, rotations = CONTESTS[contest]
        if opponent == "released":
            ReleasedExpert.warm_up()
        rows = []
        for number in tqdm(range(args.deals // len(rotations[0])), contest, leave=False, disable=None):
            if not (row := done.get((contest, args.seed, number))):
                row = duplicate(contest, args.seed, number)
                if args.resume:
                    with args.resume.open("a") as file:
                        print(json.dumps(row), file=file)
            rows.append(row)
        times = [
            f"{name} {Estimate.of([row['ms'][name] for row in rows])}" for name in (challenger, opponent)
        ]
        gap = Estimate.of([row["gap"] for row in rows])
        print(f"{challenger} scores {gap} a deal under {opponent}; ms a move: {', '.join(times)}", flush=True)


if __name__ == "__main__":
    main()
