"""Passing for few points."""

from __future__ import annotations

from functools import partial

from hearts_edu.lab.studies.design import (
    WITH_A_PASS,
    Options,
    Setting,
    either,
    keeping,
    passing,
    queen_is_unplayed,
    study,
    ways,
)
from hearts_edu.lab.studies.forks import spare_small_spades
from hearts_edu.players import TACTICS, tactical_bot
from hearts_edu.players.table_facts import BIG_SPADES, of, small_spades
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, PASSINGS, SPADES, Card, View

_GUARDS = ("no guards", "one guard", "two guards", "three guards", "four guards", "five or more guards")
_SMALL = (
    "no small spades",
    "one small spade",
    "two small spades",
    "three small spades",
    "four or more small spades",
)
_DIRECTIONS = {"left": "to the left", "across": "across", "right": "to the right"}
_KEEPING_HER = ways(keeping("QS"), passing("QS"))
_study = partial(study, passings=WITH_A_PASS)


def room_in_the_pass(view: View) -> int:
    """How many cards can go, once the big spades that are short of guards have had their places."""
    short = len(small_spades(view.hand)) < 4
    return 3 - short * len([card for card in BIG_SPADES if card in view.hand])


def short_big_cards(view: View) -> list[Card]:
    suits = [of(view.hand, suit) for suit in (HEARTS, DIAMONDS, CLUBS)]
    big = [card for held in suits if len(held) <= 2 for card in held if card.rank >= 10]
    return sorted(big, reverse=True)[: room_in_the_pass(view)]


def _whole_suit(view: View, has_small: bool, cards: int = 3) -> list[Card]:
    """The first so many cards of the clubs or diamonds, if all of them fit in the pass."""
    suits = [of(view.hand, suit) for suit in (DIAMONDS, CLUBS)]
    fitting = [held for held in suits if 0 < len(held) <= room_in_the_pass(view)]
    return min((held for held in fitting if (held[0].rank <= 6) == has_small), key=len, default=[])[:cards]


def _voiding(has_small: bool) -> Options:
    return ways(passing(_whole_suit, has_small=has_small), keeping(_whole_suit, has_small=has_small, cards=1))


def small_cards(view: View, most: int = 13) -> list[Card]:
    return sorted(card for card in view.hand if card.rank <= 4 and card.suit is not SPADES)[:most]


def _by_rule(name: str, guards: int = 4) -> Options:
    rule = tactical_bot(name)
    if name == "steady":
        for tactic in ("pass_the_queen", "pass_big_spades"):
            rule = rule.swap(tactic, TACTICS[tactic].but(guards=guards))
    return ways(passing(rule.choose_pass))


def _by_direction(guards: int) -> dict[str, Setting]:
    where = f"South has the queen and {guards} guards"
    return {
        way: Setting(f"on a pass {words}", passings=(way,), where=where) for way, words in _DIRECTIONS.items()
    }


STUDIES = (
    _study(
        "good-pass",
        "Does the pass matter?",
        "choosing your pass with care",
        "passing any three cards",
        **ways(usual=passing(tactical_bot("random").choose_pass)),
    ),
    _study(
        "pass-by-rule",
        "Is one rule for passing as good as judging each hand?",
        "passing by a fixed rule",
        "judging each hand",
        readings={
            "(big spades with under four guards, a void, then exposed cards)": _by_rule("steady"),
            "(big spades with under three guards, a void, then exposed cards)": _by_rule("steady", 3),
            "(big spades with under five guards, a void, then exposed cards)": _by_rule("steady", 5),
            "(your three biggest cards)": _by_rule("beginner"),
        },
    ),
    _study(
        "queen-guards",
        "Should you keep the queen?",
        "keeping the queen",
        "passing her",
        **_KEEPING_HER,
        measures="setback queens",
        cases={
            str(guards): Setting(f"with {words}", where=f"South has the queen and {words}")
            for guards, words in enumerate(_GUARDS)
        },
        confirmed=("2", "3", "4"),
    ),
    *(
        _study(
            f"queen-{count}-guards",
            f"With {count} guards, should you keep the queen?",
            f"keeping the queen with {count} guards",
            "passing her",
            **_KEEPING_HER,
            cases=_by_direction(guards),
        )
        for guards, count in {3: "three", 4: "four"}.items()
    ),
    _study(
        "big-spade-guards",
        "Should you keep A♠ or K♠?",
        "keeping A♠ or K♠ without the queen",
        "passing it",
        **ways(keeping("AS KS"), passing("AS KS")),
        measures="setback queens",
        cases={
            str(small): Setting(
                f"with {words}", where=f"South has the ace or king of spades, no queen and {words}"
            )
            for small, words in enumerate(_SMALL)
        },
        confirmed=("0", "3"),
    ),
    _study(
        "pass-ace-king",
        "With A♠, K♠, the queen and small spades, should the ace and king go?",
        "passing A♠ and K♠ when you also hold the queen and three or four small spades",
        "keeping them",
        **ways((keeping("QS"), passing("AS KS")), keeping("AS KS QS")),
        where="South has AS KS QS and 3 or 4 small spades",
        confirmed=("",),
    ),
    _study(
        "pass-for-a-void",
        "Should you pass away a whole suit?",
        "passing all your clubs or all your diamonds, if big spades leave room",
        "keeping the smallest of them",
        cases={
            "big": Setting("when they are all 7 or bigger", **_voiding(has_small=False)),
            "small": Setting("when one is under 7", **_voiding(has_small=True)),
        },
    ),
    _study(
        "pass-short-big",
        "Should you pass big cards from your short suits?",
        "passing a ten or better from a suit of one or two cards",
        "keeping it",
        **ways(passing(short_big_cards), keeping(short_big_cards)),
    ),
    _study(
        "keep-small-cards",
        "Should you keep your 2s, 3s and 4s?",
        "keeping your 2s, 3s and 4s",
        "passing the smallest",
        **ways(keeping(small_cards), passing(small_cards, most=1)),
    ),
    study(
        "big-club",
        "Should you pass a big club?",
        "passing your biggest club, a queen or better",
        "keeping such clubs",
        **ways(passing(lambda view: of(view.hand, CLUBS)[-1:]), keeping("QC KC AC")),
        where="South has QC, KC or AC",
        cases={way: Setting(f"to the {way}", passings=(way,)) for way in ("left", "right")},
    ),
    _study(
        "pass-all-spades",
        "Is it safe to pass away all your spades?",
        "passing all your spades when you have three or fewer",
        "keeping the small ones",
        **ways(passing(lambda view: of(view.hand, SPADES)), keeping(lambda view: small_spades(view.hand))),
        where="South has 1 to 3 spades and at least 1 small spade",
        measures="setback queens",
        confirmed=("",),
    ),
    _study(
        "keep-small-spades",
        "Are spades below the queen worth keeping?",
        "keeping your spades below the queen",
        "letting one go",
        cases={
            "passing": Setting(
                "in the pass",
                **ways(
                    keeping(lambda view: small_spades(view.hand)),
                    passing(lambda view: small_spades(view.hand)[-1:]),
                ),
            ),
            "discarding": Setting(
                "when discarding",
                **either(spare_small_spades, "discard"),
                passings=PASSINGS,
                only_while=queen_is_unplayed,
            ),
        },
    ),
)
