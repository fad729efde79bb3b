"""Passing for few points."""

from __future__ import annotations

from functools import partial

from hearts_edu.lab.studies.design import (
    STEADY,
    WITH_A_PASS,
    Setting,
    keeping,
    passing,
    queen_is_unplayed,
    study,
)
from hearts_edu.players import tactic
from hearts_edu.players.table_facts import BIG_SPADES, of
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, PASSINGS, SPADES, Card, View

_GUARDS = ("no guards", "one guard", "two guards", "three guards", "four guards", "five or more guards")
_SMALL = ("no small spades", "one small spade", "two", "three", "four or more")
_study = partial(study, passings=WITH_A_PASS)


def _short_big_cards(view: View) -> list[Card]:
    suits = [of((*view.hand, *view.passed), suit) for suit in (HEARTS, DIAMONDS, CLUBS)]
    big = [card for held in suits if len(held) <= 2 for card in held if card.rank >= 10]
    return sorted((card for card in big if card in view.hand), reverse=True)


@tactic("Pass a ten or better from a suit of one or two cards.", "pass")
def pass_short_big(view: View) -> list[Card]:
    return _short_big_cards(view)


@tactic("Keep a ten or better in a suit of one or two cards.", "keep")
def keep_short_big(view: View) -> list[Card]:
    return _short_big_cards(view)


@tactic("Pass all your clubs or all your diamonds, big or small, if they fit.", "pass")
def pass_any_void(view: View) -> list[Card]:
    suits = [of(view.hand, suit) for suit in (DIAMONDS, CLUBS)]
    return min((held for held in suits if 0 < len(held) <= 3 - len(view.passed)), key=len, default=[])


@tactic("Pass a 2, 3 or 4 that isn't a spade.", "pass")
def pass_a_small_card(view: View) -> Card | None:
    return min((card for card in view.hand if card.rank <= 4 and card.suit is not SPADES), default=None)


@tactic("Pass your biggest club.", "pass")
def pass_a_big_club(view: View) -> Card:
    return of(view.hand, CLUBS)[-1]


@tactic("Pass all your spades.", "pass")
def pass_all_spades(view: View) -> list[Card]:
    return of(view.hand, SPADES)[::-1]


@tactic("Keep the big spades that you haven't passed, but not the small ones.", "keep")
def keep_only_big_spades(view: View) -> list[Card]:
    return [card for card in BIG_SPADES if card in view.hand]


STUDIES = (
    _study(
        "good-pass",
        "How much does the pass matter?",
        "choosing your pass with care",
        "passing any three cards",
        usual=STEADY.without(*(one for one in STEADY.tactics if one.when in ("pass", "keep"))),
        deals=500,
    ),
    _study(
        "queen-guards",
        "How many guards does the queen need?",
        "keeping the queen",
        "passing her",
        changed=keeping("QS"),
        usual=passing("QS"),
        measures="points queens",
        cases={
            str(guards): Setting(f"with {words}", where=f"South has the queen and {words}", deals=deals)
            for guards, (words, deals) in enumerate(
                zip(_GUARDS, (600, 600, 1500, 6000, 3000, 1500), strict=True)
            )
        },
    ),
    _study(
        "big-spade-guards",
        "How many small spades do A♠ and K♠ need?",
        "keeping A♠ or K♠ without the queen",
        "passing it",
        changed=keeping("AS KS"),
        usual=passing("AS KS"),
        measures="points queens",
        cases={
            str(small): Setting(
                f"with {words}" + " small spades" * (small > 1),
                where=f"South has the ace or king of spades, no queen and {words}"
                + " small spades" * (small > 1),
                deals=deals,
            )
            for small, (words, deals) in enumerate(zip(_SMALL, (300, 400, 1200, 2000, 1000), strict=True))
        },
    ),
    _study(
        "pass-ace-king",
        "With A♠, K♠, the queen and small spades, should the ace and king go?",
        "passing A♠ and K♠ when you also hold the queen and three or four small spades",
        "keeping them",
        changed=passing("AS KS", keeping("QS")),
        usual=keeping("AS KS QS"),
        where="South has AS KS QS and 3 or 4 small spades",
        deals=1000,
    ),
    _study(
        "pass-for-a-void",
        "Should you pass away a whole suit?",
        "passing all your clubs or all your diamonds, big or small",
        "your most exposed big cards",
        changed=STEADY.swap("pass_for_a_void", pass_any_void),
        usual=STEADY.without("pass_for_a_void"),
        deals=3000,
    ),
    _study(
        "pass-short-big",
        "Should you pass big cards from your short suits?",
        "passing a ten or better from a suit of one or two cards",
        "keeping it",
        changed=STEADY.plus(pass_short_big, before="pass_for_a_void"),
        usual=STEADY.plus(keep_short_big, before="pass_for_a_void"),
        deals=3500,
    ),
    _study(
        "keep-small-cards",
        "Should you keep your 2s, 3s and 4s?",
        "keeping your 2s, 3s and 4s",
        "passing one of them",
        usual=STEADY.plus(pass_a_small_card, before="pass_for_a_void"),
        deals=1000,
    ),
    study(
        "big-club",
        "Does the direction of the pass matter for a big club?",
        "passing your biggest club, a queen or better",
        "keeping such clubs",
        changed=STEADY.plus(pass_a_big_club, before="pass_for_a_void"),
        usual=keeping("QC KC AC"),
        where="South has QC, KC or AC",
        cases={way: Setting(f"to the {way}", passings=(way,)) for way in ("left", "right")},
        deals=1500,
    ),
    _study(
        "pass-all-spades",
        "Is it safe to pass away all your spades?",
        "passing all your spades when you have three or fewer",
        "keeping the small ones",
        changed=STEADY.plus(pass_all_spades),
        where="South has 1 to 3 spades",
        measures="points queens",
        deals=700,
    ),
    _study(
        "keep-small-spades",
        "Are spades below the queen worth keeping?",
        "keeping your spades below the queen",
        "letting them go like any other card",
        cases={
            "passing": Setting("in the pass", usual=STEADY.swap("keep_guards", keep_only_big_spades)),
            "discarding": Setting(
                "when discarding",
                usual=STEADY.without("keep_small_spades"),
                passings=PASSINGS,
                only_while=queen_is_unplayed,
            ),
        },
        deals=5000,
    ),
)
