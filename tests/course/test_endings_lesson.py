"""What lesson 13 says about its positions is proved, for every layout that fits what South has seen."""

import re
from functools import cache, reduce

import pytest

from hearts_edu.course.kinds import PlayToGoal
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.engine.endings import Ending, solve, targets
from hearts_edu.lab import evidence
from hearts_edu.records.dealing.chances import chance_that
from hearts_edu.rules import SUITS, Card, Cards, View, cards
from tests.course.test_defence import every_line

LESSON = read_lesson("13-endings")
EXERCISES, REPLAY = LESSON.exercises, LESSON.replays["two-strips"]
GOALS = [name for name, found in EXERCISES.items() if isinstance(found, PlayToGoal)]
NO_TRICK = targets.take_no_trick()


@cache
def lines(name):
    return list(every_line(EXERCISES[name]))


def words_of(name):
    if name not in EXERCISES:
        return " ".join(REPLAY.options["notes"].values())
    found = EXERCISES[name]
    remarks = found.slips if isinstance(found, PlayToGoal) else found.wrong
    return " ".join([found.ask, *found.hints, found.why, *remarks.values()])


def view_of(name):
    return EXERCISES[name].view if name in EXERCISES else REPLAY.deal.history()[28].view("S")


def then(view, played):
    return reduce(View.play, cards(played), view)


def out(view, clubs, diamonds, hearts, spades):
    """Each suit's cards that are still out, or how many of them."""
    held = [view.unseen.of(suit) for suit in SUITS]
    said = (clubs, diamonds, hearts, spades)
    return all(len(a) == b if isinstance(b, int) else a == cards(b) for a, b in zip(held, said, strict=True))


def surely(view, words):
    return chance_that(words, view=view) == 1


def maybe(view, words):
    return chance_that(words, view=view) > 0


def shown_out(view, seats, suits):
    return all(suit in view.voids[seat] for seat in seats for suit in suits)


def ending(view, target, played="", tricks=None):
    return reduce(Ending.play, cards(played), solve(view, target, tricks))


def is_exit(view, card):
    return ending(view, NO_TRICK, card, tricks=1).is_forced


def must_win(view, card):
    return ending(view, targets.take_a_trick(), card, tricks=1).is_forced


def under(view, card):
    return Cards(mine for mine in view.hand.of(Card(card).suit) if mine < Card(card))


# fmt: off
FACTS = {
    "cash-then-exit": {
        "3♣, four diamonds (7♦, 10♦, J♦ and K♦) and seven hearts. Nobody else has a spade":
            lambda v: out(v, "3C", "7D TD JD KD", 7, 0),
        "3♦ will lose the lead": lambda v: [c for c in v.hand if is_exit(v, c)] == [Card("3D")],
        "9♣ took away 3♣": lambda v: ending(v, targets.take("3C"), "9C", tricks=1).is_forced,
        "no time to play 9♣ before 3♦ stops being an exit":
            lambda v: not is_exit(then(v, "9S 7D TD JD 9C 3C KD 3H"), "3D"),
        "the queen takes her own trick": lambda v: must_win(v, "QS"),
    },
    "a-sure-exit": {
        "four clubs (4♣, 6♣, 8♣ and K♣), seven hearts (2♥, and six above your 3♥) and 4♦":
            lambda v: out(v, "4C 6C 8C KC", "4D", "2H 5H 6H 7H 8H TH KH", 0),
        "only one of them can duck with 2♥": lambda v: is_exit(v, "3H"),
        "one player could hold all four clubs":
            lambda v: maybe(v, "West has 4 clubs") and not is_exit(v, "5C"),
    },
    "which-exit": {
        "Both 4♣ and 2♦ are sure to lose this trick":
            lambda v: [c for c in v.hand if is_exit(v, c)] == list(cards("4C 2D")),
        "4♦ and 10♦, four clubs that all beat yours, four spades and five hearts":
            lambda v: out(v, "5C 6C 9C AC", "4D TD", 5, 4),
        "2♦ was your only card that could get under 4♦": lambda v: under(v, "4D") == cards("2D"),
        "A player who holds both diamonds": lambda v: maybe(v, "East has 2 diamonds"),
        "A♦ has to win. North has shown out of diamonds, and can discard a heart":
            lambda v: must_win(v, "AD") and shown_out(v, "N", "D") and maybe(v, "North has at least 1 heart"),
    },
    "count-north": {
        "East and West have both shown out of clubs and of spades": lambda v: shown_out(v, "EW", "CS"),
        "7♣, 8♣, Q♣, Q♠, four diamonds and four hearts": lambda v: out(v, "7C 8C QC", 4, 4, "QS"),
        "North hasn't shown out of hearts": lambda v: not shown_out(v, "N", "H"),
        "How many hearts does North hold?":
            lambda v: surely(v, f"North has {EXERCISES['count-north'].answer} hearts"),
    },
    "throw-north-in": {
        "The same position": lambda v: v == view_of("count-north"),
        "North holds 7♣, 8♣, Q♣ and Q♠": lambda v: surely(v, "North has 7C 8C QC QS"),
        "North wins 3♣": lambda v: ending(v, targets.give("3C", "N"), "3C", tricks=1).is_forced,
        "North had to take every trick that was left":
            lambda v: ending(then(v, "9C 3H 7C 6D"), NO_TRICK & targets.give("QS", "N"), "3C").is_certain,
    },
    "pay-now": {
        "You play last to this trick": lambda v: len(v.trick.cards) == 3,
        "five hearts (2♥, 7♥, 8♥, J♥ and K♥), two clubs, 7♠ and J♠":
            lambda v: out(v, 2, 0, "2H 7H 8H JH KH", "7S JS"),
        "North has no hearts, and has both the spades": lambda v: surely(v, "North has 0 hearts and 7S JS"),
        "East and West have three cards each": lambda v: v.hand_sizes["E"] == v.hand_sizes["W"] == 3,
        "A♥ cost three points": lambda v: then(v, "AH").points["S"] - v.points["S"] == 3,
        "one of them had to beat it": lambda v: is_exit(then(v, "AH"), "3H"),
        "North wins it": lambda v: ending(then(v, "AH"), targets.give("6S", "N"), "6S", tricks=1).is_forced,
        "she takes her own trick": lambda v: must_win(then(v, "AH"), "QS"),
    },
    "see-it-coming": {
        "West is winning this trick, and you may discard":
            lambda v: v.trick.taker == "W" and len(v.trick.cards) == 3 and v.legal_cards == v.hand,
        "West's other four cards are 6♦, 10♦, J♦ and K♦, since North and East have shown out of diamonds":
            lambda v: shown_out(v, "NE", "D") and surely(v, "West has 6D TD JD KD") and len(v.unseen) == 12,
        "only two of yours can duck": lambda v: under(v, "JD") == cards("2D 8D"),
        "2♦ was your only card that could get under West's 6♦": lambda v: under(v, "6D") == cards("2D"),
        "West could never lose the lead": lambda v: ending(then(v, "QD"), NO_TRICK).is_forced,
    },
    "strip-east": {
        "three small spades, four clubs, two hearts, 7♦, J♦ and A♦":
            lambda v: out(v, 4, "7D JD AD", 2, "2S 4S 7S"),
        "North and West have shown out of diamonds": lambda v: shown_out(v, "NW", "D"),
        "East has three diamonds": lambda v: surely(v, "East has 7D JD AD"),
        "Only East can take the lead from you": lambda v: must_win(v, "AS") and shown_out(v, "NW", "D"),
        "East's fourth card may be a spade": lambda v: maybe(v, "East has 1 spade"),
        "A♠ stripped East of any spade": lambda v: not maybe(v, "East has at least 2 spades"),
        "she takes her own trick": lambda v: must_win(v, "QS"),
    },
    "the replay": {
        "North and East have shown out of both black suits": lambda v: shown_out(v, "NE", "CS"),
        "West's six cards are the five clubs still out, and Q♠":
            lambda v: len(v.unseen.of("C")) == 5 and surely(v, "West has 5 clubs and QS"),
        "4♣ would lose the lead now": lambda v: is_exit(v, "4C"),
        "So the big clubs go first":
            lambda v: ending(v, targets.give("QS", "W")).forcing_cards == cards("TC JC"),
        "If West won and led a small club back, you would win with J♣":
            lambda v: ending(v, targets.give("QS", "W"), "TC KC 3D 2D 5C 2H 7D").forcing_cards == cards("JC"),
        "It cost you one point": lambda v: REPLAY.deal.points["S"] - v.points["S"] == 1,
    },
}
# fmt: on

# South's cards in every line that wins, as far as they matter.
SURE_LINES = {
    "cash-then-exit": "9C 3D",
    "which-exit": "4C 2D",
    "throw-north-in": "9C 3C",
    "pay-now": "AH 3H QS",
    "see-it-coming": "QD 2D 8D",
    "strip-east": "AS KD 2D",
}


@pytest.mark.parametrize("name", [*EXERCISES, "the replay"])
def test_what_the_words_say_of_a_position_is_proved(name):
    assert [words for words in FACTS[name] if words not in words_of(name)] == []
    assert [words for words, holds in FACTS[name].items() if not holds(view_of(name))] == []


@pytest.mark.parametrize("name", GOALS)
def test_only_the_plan_that_is_explained_wins_and_every_other_line_gets_a_reason(name):
    found, sure = EXERCISES[name], cards(SURE_LINES[name])
    assert found.best_defence
    for line, end, lost in lines(name):
        assert (line[: len(sure)] != sure) is bool(lost), line
        assert bool(found.remark(end)) is bool(lost), line


# What the defence goes on to do, as a pattern over the plays that follow, in each line that gets the remark.
@pytest.mark.parametrize(
    ("name", "words", "plays"),
    [
        ("cash-then-exit", "They lead 3♣ to it", r"^S3D( \w+){3} .3C"),
        ("cash-then-exit", "They throw diamonds away", r"^S9S( \w+)? [WN].D"),
        ("cash-then-exit", "the last of their diamonds", r"^S9C(?=.*7D)(?=.*TD)(?=.*JD)(?=.*KD)( \w+){7} S"),
        ("which-exit", "wins with 10♦ and leads 4♦", r"^S2D WTD \w+ \w+ W4D"),
        ("which-exit", "ducks it with 4♦, while North discards a heart", r"^S.D \w+ N.H E4D$"),
        ("which-exit", "for this very trick, to get under 4♦", r"^S4C( \w+){3} .4D"),
        ("throw-north-in", "North leads a smaller club to it", r"^S3C( \w+){3} N[78]C \w+ S9C"),
        ("throw-north-in", "lets North discard the queen", r"S.H \w+ NQS \w+$"),
        ("pay-now", "The next heart throws you in", r"^S3H W.H \w+ \w+ SAH S.S"),
        ("pay-now", "leads the other spade straight back", r"^SAH S6S \w+ N.S \w+ N.S \w+ SQS"),
        ("pay-now", "North was winning the trick, and had a spade to lead", r"W3C N7C \w+ S6S N.S \w+ SQS"),
        (
            "see-it-coming",
            "West leads 6♦, 10♦ and J♦ in turn",
            r"^S.H W6D( \w+){3}( WTD( \w+){3}( WJD .*)?)?$",
        ),
        ("see-it-coming", "West leads two that are under Q♦", r"^S8D W6D \w+ \w+ (SQD$|S2D WTD)"),
        ("strip-east", "leads a diamond under your K♦", r"S2D \w+ \w+ E.D E[7J]D SKD"),
        ("strip-east", "can then throw you in with that spade", r"^SKD \w+ \w+ EAD( E7D( \w+){3})? E.S S.S"),
    ],
)
def test_a_remark_describes_what_the_learner_has_just_seen(name, words, plays):
    found = EXERCISES[name]
    ends = [end for _, end, lost in lines(name) if lost and words in found.remark(end)]
    assert ends
    for end in ends:
        seen = " ".join(f"{seat}{card.code}" for seat, card in end.plays[len(found.deal.played) :])
        assert re.search(plays, seen), seen


def test_cashing_in_the_first_exercise_costs_two_hearts_at_most():
    view = view_of("cash-then-exit")
    costs = [ending(view, targets.at_most(points), "9C").is_forced for points in (1, 2)]
    assert costs == [False, True]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("cash-first", "Only at a strong table, when others can lead its suit."),
        ("spare-exit", "Only at a strong table."),
        ("win-with-an-exit", "Only at a strong table."),
        ("discard-the-master", "Only at a weak table."),
    ],
)
def test_a_study_finds_what_the_lesson_says_of_it(name, answer):
    assert evidence(name).answer == answer


def test_south_never_gives_up_the_proof_in_the_replay():
    proof = solve(view_of("the replay"), targets.give("QS", "W"))
    for card in REPLAY.deal.played[REPLAY.options["start"] :]:
        assert proof.is_forced
        proof = proof.play(card)
    assert proof.outcome
