"""Mine the practice puzzles from the bots' play, into hearts_edu/course/data/puzzles.yaml.

    python training/mine_puzzles.py            keep the file's puzzles, and top each theme up
    python training/mine_puzzles.py --reword   only renew their words, after a change to the coach
    python training/mine_puzzles.py --recheck  first mend the answers that fail, after a change to the engine

These are the cards and the passes: mine_endings.py finds the endings. Run rate_puzzles.py afterwards.
A puzzle is never dropped, since learners' progress is saved under its name. Each is saved as it is found, so
a run can be stopped, and taken up with another --seed.
Read every new reason: mend the coach, or add the puzzle to LEFT_OUT.
"""

import argparse
import re
from collections import Counter
from dataclasses import dataclass, field, replace

from puzzle_file import name_of, save

from hearts_edu.course.checking import faults
from hearts_edu.course.mining import Candidate, mine
from hearts_edu.course.puzzle_book import entries, read_entry
from hearts_edu.players.table_facts import lone_taker, queen_is_out
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES, SUITS, Rules, cards, sort_hand
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.words import listed

MARGIN = 1.2  # points that every other card loses, which is where the coach calls it a mistake
MOST_ALIKE = 6  # puzzles whose reasons differ only in their cards and seats
MOST_PASSES_ACCEPTED = 28  # of 286, so that a guess solves it less than once in ten

# The answer is right, but the reason doesn't teach why.
LEFT_OUT = {
    "p06aa48",
    "p2b2595",
    "p71cbbf",
    "p9da3a9",
    "pb0b4fd",
    "p14ff2c",
    "p97f079",
    "pde7062",
    "p66fe3b",
    "p24e35b",
}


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


def is_exposed(view):
    spades = view.hand.of(SPADES)
    return any(card >= QUEEN_OF_SPADES for card in spades) and sum(c < QUEEN_OF_SPADES for c in spades) < 3


def has_short_suit(view):
    """Of three cards or fewer, none of them small."""
    suits = [view.hand.of(suit) for suit in SUITS if suit is not SPADES]
    return not is_exposed(view) and any(1 < len(suit) <= 3 and min(suit).rank >= 7 for suit in suits)


def totals(*four):
    return {"totals": dict(zip("NESW", four, strict=True)), "bots": "lowman"}


MIXED = {"bots": {"S": "beginner", "E": "beginner"}}
PASSES = {"kind": "pass", "margin": 3, "samples": 256}
SEARCHES = [
    Search({"passing": 46}, 2000, PASSES | {"when": is_exposed}),
    Search({"passing": 61}, 2000, PASSES | {"when": has_short_suit}),
    Search({"ducking": 22, "free tricks": 22, "the queen": 22, "counting": 20, "exit cards": 14}, 200, MIXED),
    Search({"discarding": 22, "voids": 6, "the queen": 28}, 200, {"when": discards}),
    Search({"counting": 24, "exit cards": 18, "leading": 8, "voids": 8}, 200, {"when": leads}),
    Search({"leading hearts": 10}, 400, {"when": lambda v: leads(v) and v.legal_cards.of(HEARTS)}),
    Search({"pushing spades": 6}, 500, {"when": could_push}),
    Search({"queen guards": 10, "voids": 8}, 200, {"when": guarding, "passing": "hold"}),
    Search(
        {"shooting the moon": 14}, 300, {"bots": {"S": "shooter"}, "when": lambda v: lone_taker(v) == "S"}
    ),
    Search({"stopping the moon": 14}, 400, {"bots": {"W": "shooter", "E": "shooter"}, "when": threatened}),
    Search({"lowman": 9}, 100, totals(68, 74, 55, 42)),
    Search({"lowman": 13, "protecting high": 8}, 100, totals(48, 89, 62, 70)),
    Search({"protecting high": 10}, 100, totals(75, 58, 71, 92)),
    Search({"jack of diamonds": 12}, 150, {"rules": Rules(jack_of_diamonds=True)}),
]


def theme_of(advice):
    """A pass is filed under passing, whichever cards it turns on."""
    return "passing" if advice.view.phase == "pass" else advice.theme


def shape(reason):
    """The sentence that gives the idea, without its cards and seats."""
    sentences = reason.split(". ")
    idea = next((each for each in sentences if each.startswith("Pass the")), sentences[-2:][0])
    return re.sub(r"\S+[♣♦♥♠]|North|East|West|clubs|diamonds|spades", "", idea)


def is_plain_pass(advice):
    """Whether the reason is more than a hope of a moon, which a learner couldn't weigh from the hand."""
    is_long_shot = "slim chance" in advice.reason or re.search(
        r"you (almost never )?shoot the moon", advice.reason
    )
    return not is_long_shot and advice.theme != "shooting the moon"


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
    most = 2 if len(view.legal_cards) == 3 else len(view.legal_cards) // 2
    is_narrow = len(answers) <= most
    return is_narrow and len({answer[0].suit for answer in answers}) == 1


def question(candidate):
    view = candidate.view
    context = "Play to win the game, so look at the totals. " if view.totals else ""
    if view.rules.jack_of_diamonds:
        context += "In this game the J♦ takes 10 off your score. "
    if view.phase == "pass":
        way = "across" if view.passing == "across" else f"to the {view.passing}"
        return f"{context}You are passing {way}. Which three cards do you choose?"
    if not view.trick.cards:
        return f"{context}Which card do you lead?"
    follows = view.legal_cards[0].suit is view.trick.suit
    return f"{context}Which card do you {'play' if follows else 'throw away'}?"


def coach_first(candidate):
    """With the choice that the reason explains as the first answer, which is the one that is shown."""
    best = set(cards(candidate.advice.best))
    answers = tuple(sorted(candidate.answers, key=lambda answer: set(answer) != best))
    return replace(candidate, listed=(answers, candidate.close))


def pass_reason(candidate):
    """The coach's, made true of every accepted pass: it doesn't say to keep a card that one gives away."""
    answers = [set(answer) for answer in candidate.answers]

    def is_contradicted(sentence):
        kept = re.match(r"(?:Keep|You are left with) the (.*?)[:,] (?:which|spades)", sentence)
        return kept and any(str(card) in kept[1] for answer in answers for card in answer)

    sentences = [
        each for each in re.split(r"(?<=\.) ", candidate.explanation.reason) if not is_contradicted(each)
    ]
    if answers[1:] and (shared := set.intersection(*answers)):
        sentences.append(f"Each of the best passes gives away the {listed(sort_hand(shared))}.")
    return " ".join(sentences)


def entry(candidate, old=None):
    candidate = coach_first(candidate)
    advice, bots = candidate.explanation, None
    # A wrong answer is played out by bots, and a moon needs one that is trying for it.
    if advice.theme == "shooting the moon" and advice.weighing.outcomes[advice.best].shooting:
        bots = {"S": "shooter"}
    elif advice.theme == "stopping the moon" and (threat := lone_taker(advice.view)):
        bots = {str(threat): "shooter"}
    level = old.difficulty if old else None
    fields = {"theme": theme_of(advice), "difficulty": level, "ask": question(candidate), "bots": bots}
    if candidate.view.phase == "pass":
        fields |= {
            "why": pass_reason(candidate),
            "theme": "covering" if advice.theme == "covering" else "passing",
        }
    if old and old.others != "selfish":
        fields["ask"] = old.ask
    if old and not bears_out(candidate):
        print(f"{old.name} keeps its words, since the coach's don't fit its answers. Read them.")
        fields |= {"theme": old.theme, "hints": list(old.hints), "why": old.why}
    return candidate.yaml(name_of(candidate.deal), **fields)


def quota_of(puzzle):
    return "passing" if puzzle.kind == "pass" else puzzle.theme


def top_up(search, seed, puzzles):
    themes = Counter(map(quota_of, puzzles.values()))
    shapes = Counter(shape(puzzle.why) for puzzle in puzzles.values())

    def is_short(theme):
        return themes[theme.lower()] < search.quotas.get(theme, 0)

    def wanted(advice):
        is_new = is_short(theme_of(advice)) and shapes[shape(advice.reason)] < MOST_ALIKE
        return is_new and (advice.view.phase == "play" or is_plain_pass(advice))

    found = mine(seed, search.deals, wanted=wanted, **{"when": early, "margin": MARGIN} | search.options)
    while any(map(is_short, search.quotas)) and (candidate := next(found, None)):
        if name_of(candidate.deal) in {*entries(), *LEFT_OUT} or not is_one_idea(candidate):
            continue
        puzzle = read_entry(text := entry(candidate))
        if not faults(puzzle):
            save({puzzle.name: text})
            puzzles[puzzle.name] = puzzle
            themes[quota_of(puzzle)] += 1
            shapes[shape(puzzle.why)] += 1
    print(", ".join(f"{theme} {themes[theme]}" for theme in search.quotas), flush=True)


def reword(old, recheck):
    known = None if recheck and faults(old) else (old.answers, old.close)
    save({old.name: entry(Candidate(old.deal, others=old.others, listed=known), old)})


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--reword", action="store_true")
    parser.add_argument("--recheck", action="store_true")
    parser.add_argument("--seed", type=int, default=6)
    args = parser.parse_args()
    puzzles = {each.name: each for each in map(read_entry, entries().values()) if each.kind != "goal"}
    if args.reword or args.recheck:
        for old in puzzles.values():
            reword(old, args.recheck)
    if not args.reword:
        for number, search in enumerate(SEARCHES):
            top_up(search, derive_seed("puzzles", args.seed, number), puzzles)
    print(f"{len(puzzles)} cards and passes.")


if __name__ == "__main__":
    main()
