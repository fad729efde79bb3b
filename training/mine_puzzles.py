"""Mine the practice puzzles from the bots' play, into hearts_edu/course/data/puzzles.yaml.

    python training/mine_puzzles.py            keep the file's puzzles, and top each theme up
    python training/mine_puzzles.py --reword   only renew their words, after a change to the coach
    python training/mine_puzzles.py --recheck  first mend the answers that fail, after a change to the engine

A puzzle is never dropped, since learners' progress is saved under its name.
Without a file it starts from nothing. Read every new reason: mend the coach, or add the puzzle to LEFT_OUT.
"""

import argparse
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from hearts_edu.coach import THEMES
from hearts_edu.course.checking import faults
from hearts_edu.course.lesson_file import read_text
from hearts_edu.course.mining import Candidate, mine
from hearts_edu.players import bot
from hearts_edu.players.table_facts import lone_taker, queen_is_out
from hearts_edu.records import share_code
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES, Rules, cards
from hearts_edu.rules.chance import derive_seed
from hearts_edu.support.atomic import write_atomic

FILE = Path(__file__).parent.parent / "hearts_edu/course/data/puzzles.yaml"
HEAD = "# Written by training/mine_puzzles.py.\nformat: 2\ntitle: Practice\nexercises:\n"
MARGIN = 1.2  # points that every other card loses, which is where the coach calls it a mistake
MOST_ALIKE = 3  # puzzles whose reasons differ only in their cards and seats
MOST_PASSES_ACCEPTED = 12

# The answer is right, but the reason doesn't teach why.
LEFT_OUT = {"p06aa48", "p2b2595", "p71cbbf", "p9da3a9", "pb0b4fd", "p14ff2c", "p97f079", "pde7062", "p66fe3b"}


@dataclass(frozen=True)
class Search:
    quotas: dict  # how many puzzles of each theme
    deals: int  # the most to play
    options: dict = field(default_factory=dict)  # for `mine`


def early(view):
    return view.trick_number <= 11


def leads(view):
    return early(view) and not view.trick.cards


def discards(view):
    return early(view) and view.trick.suit and not view.hand.of(view.trick.suit)


def could_push(view):
    return leads(view) and queen_is_out(view) and view.hand.of(SPADES) and view.trick_number >= 3


def guarding(view):
    return (
        early(view)
        and QUEEN_OF_SPADES not in view.played
        and max(view.hand.of(SPADES), default=None) in (cards("QS KS AS"))
    )


def threatened(view):
    return early(view) and lone_taker(view) not in (None, view.seat)


def totals(*four):
    return {"totals": dict(zip("NESW", four, strict=True)), "bots": "lowman"}


MIXED = {"bots": {"S": "beginner", "E": "beginner"}}
SEARCHES = [
    Search({"ducking": 12, "free tricks": 12, "the queen": 14, "counting": 12, "exit cards": 8}, 120, MIXED),
    Search({"discarding": 10, "voids": 3, "the queen": 16}, 200, {"when": discards}),
    Search({"counting": 12, "exit cards": 10, "leading": 6, "voids": 4}, 200, {"when": leads}),
    Search({"leading hearts": 6}, 400, {"when": lambda v: leads(v) and v.legal_cards.of(HEARTS)}),
    Search({"pushing spades": 6}, 500, {"when": could_push}),
    Search({"queen guards": 5, "voids": 6}, 300, {"when": guarding, "passing": "hold"}),
    Search({"shooting the moon": 9}, 300, {"bots": {"S": "shooter"}, "when": lambda v: lone_taker(v) == "S"}),
    Search({"stopping the moon": 9}, 400, {"bots": {"W": "shooter", "E": "shooter"}, "when": threatened}),
    Search({"lowman": 5}, 150, totals(68, 74, 55, 42)),
    Search({"lowman": 9, "protecting high": 3}, 150, totals(48, 89, 62, 70)),
    Search({"protecting high": 6}, 150, totals(75, 58, 71, 92)),
    Search({"jack of diamonds": 8}, 150, {"rules": Rules(jack_of_diamonds=True)}),
    Search({"passing": 8}, 150, {"kind": "pass", "margin": 3, "when": lambda view: True}),
]


def theme_of(advice):
    """A pass is filed under passing, whichever cards it turns on."""
    return "passing" if advice.view.phase == "pass" else advice.theme


def shape(advice):
    return re.sub(r"\S+[♣♦♥♠]|North|East|West|clubs|diamonds|spades", "", advice.reason.split(". ")[-2:][0])


def name_of(candidate):
    """From the position alone, since a learner's progress is saved under it."""
    return f"p{derive_seed(share_code(candidate.deal)) % 16**6:06x}"


def bears_out(candidate):
    """Whether the coach's reason sets an answer against a choice that the puzzle refuses."""
    advice, answers = candidate.explanation, candidate.answers
    return advice.rival and cards(advice.best) in answers and cards(advice.rival) not in answers


def is_one_idea(candidate):
    answers, view = candidate.answers, candidate.view
    if not bears_out(candidate):
        return False
    if view.phase == "pass":
        return len(answers) <= MOST_PASSES_ACCEPTED and set.intersection(*map(set, answers))
    # Otherwise a guess would solve it.
    is_narrow = 2 * len(answers) <= len(view.legal_cards) + (len(view.legal_cards) == 3)
    return is_narrow and len({answer[0].suit for answer in answers}) == 1


def difficulty(candidate):
    fooled = candidate.fooled
    if candidate.advice.theme == "shooting the moon" and candidate.view.phase == "play":
        return "medium" if cards(bot("shooter").choose_card(candidate.view)) in candidate.answers else "hard"
    if "steady" in fooled and "lowman" in fooled:
        return "hard"
    return "medium" if fooled and candidate.margin < 4 else "easy"


def question(candidate):
    view = candidate.view
    if view.phase == "pass":
        way = "across" if view.passing == "across" else f"to the {view.passing}"
        return f"You are passing {way}. Which three cards do you choose?"
    context = "Play to win the game, so look at the totals. " * bool(view.totals)
    context += "In this game the J♦ takes 10 off your score. " * view.rules.jack_of_diamonds
    follows = view.legal_cards[0].suit is view.trick.suit
    return (
        f"{context}Which card do you {'play' if follows else 'throw away' if view.trick.cards else 'lead'}?"
    )


def entry(candidate, level, old=None):
    advice, bots = candidate.explanation, None
    # A wrong answer is played out by bots, and a moon needs one that is trying for it.
    if advice.theme == "shooting the moon" and advice.weighing.outcomes[advice.best].shooting:
        bots = {"S": "shooter"}
    elif advice.theme == "stopping the moon" and (threat := lone_taker(advice.view)):
        bots = {str(threat): "shooter"}
    fields = {"theme": theme_of(advice), "difficulty": level, "ask": question(candidate), "bots": bots}
    if old and old.others != "selfish":
        fields["ask"] = old.ask
    if old and not bears_out(candidate):
        print(f"{old.name} keeps its words, since the coach's don't fit its answers. Read them.")
        fields |= {"theme": old.theme, "hints": list(old.hints), "why": old.why}
    return candidate.yaml(name_of(candidate), **fields)


def exercises(*entries):
    return list(read_text(HEAD + "\n".join(entries), FILE.name).exercises.values())


class Collection:
    def __init__(self):
        self.entries, self.themes, self.shapes = {}, Counter(), Counter()

    def add(self, candidate, level, old=None):
        text = entry(candidate, level, old)
        theme = next(name for name in THEMES if name.lower() == exercises(text)[0].theme)
        self.entries[name_of(candidate)] = list(THEMES).index(theme), text
        self.themes[theme] += 1
        self.shapes[shape(candidate.advice)] += 1

    def save(self):
        write_atomic(FILE, HEAD + "\n".join(text for _, text in sorted(self.entries.values())) + "\n")

    def top_up(self, search, seed):
        def is_short(theme):
            return self.themes[theme] < search.quotas.get(theme, 0)

        def wanted(advice):
            return is_short(theme_of(advice)) and self.shapes[shape(advice)] < MOST_ALIKE

        found = mine(seed, search.deals, wanted=wanted, **{"when": early, "margin": MARGIN} | search.options)
        while any(map(is_short, search.quotas)) and (candidate := next(found, None)):
            if name_of(candidate) in {*self.entries, *LEFT_OUT} or not is_one_idea(candidate):
                continue
            level = difficulty(candidate)
            if not faults(*exercises(entry(candidate, level))):
                self.add(candidate, level)
                self.save()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--reword", action="store_true")
    parser.add_argument("--recheck", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    puzzles = Collection()
    for old in read_text(FILE.read_text("utf-8"), FILE.name).exercises.values() if FILE.exists() else ():
        listed = None if args.recheck and faults(old) else (old.answers, old.close)
        puzzles.add(Candidate(old.deal, others=old.others, listed=listed), old.difficulty, old)
    for number, search in enumerate([] if args.reword else SEARCHES):
        puzzles.top_up(search, derive_seed("puzzles", args.seed, number))
        print(", ".join(f"{theme} {puzzles.themes[theme]}" for theme in search.quotas), flush=True)
    puzzles.save()
    print(f"{len(puzzles.entries)} puzzles.")


if __name__ == "__main__":
    main()
