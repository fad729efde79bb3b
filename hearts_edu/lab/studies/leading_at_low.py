"""The tactics of lowman play: seating, leads, breaking hearts and the pass."""

from __future__ import annotations

from functools import partial

from hearts_edu.lab.studies.design import (
    LOWMAN,
    WITH_A_PASS,
    Setting,
    anywhere,
    either_way,
    keeping,
    passing,
    queen_is_unplayed,
    study,
    totals,
)
from hearts_edu.lab.studies.habits import first_heart, lead_lows_void, lead_what_you_passed, spade_lead
from hearts_edu.lab.studies.lowman import HIGH_AT_RISK, at_the_table
from hearts_edu.players import tactic
from hearts_edu.players.table_facts import BIG_SPADES, of, small_spades
from hearts_edu.players.tactic import Answer
from hearts_edu.rules import CLUBS, DIAMONDS, QUEEN_OF_SPADES, SPADES, Card, Deal, Rules, Seat, View

_LOW_ON_THE_RIGHT, _LOW_ACROSS, _LOW_ON_THE_LEFT = (
    totals(60, 62, 45, 62),
    totals(60, 45, 62, 62),
    totals(60, 62, 62, 45),
)
_HIGH_ON_THE_LEFT = (*totals(68, 58, 72, 90), *totals(68, 72, 58, 90))
_STRICT = Rules.preset("strict-queen")
_PUSHING = either_way(LOWMAN, spade_lead, push=(True, False))
_NO_HEART_FOR_LOW = either_way(LOWMAN, first_heart, give=(False, True))
_ALLIES = dict.fromkeys((Seat.S, Seat.E, Seat.W), LOWMAN)
_hitting_low = partial(at_the_table, measures="low_queens win")


def _nothing_scored(deal: Deal) -> bool:
    return not deal.hearts_broken and queen_is_unplayed(deal)


def _passed_a_big_spade(deal: Deal) -> bool:
    passed = deal.passes[Seat.S]
    return queen_is_unplayed(deal) and (not passed or any(card in passed for card in BIG_SPADES))


@tactic("Once low has run out of spades, lead one below the queen, or lead another suit.", "lead")
def spades_at_lows_void(view: View, push: bool = True) -> Answer:
    return spade_lead.function(view, push) if SPADES in view.voids[view.low[0]] else None


@tactic("Pass the queen with two guards.", "pass")
def pass_queen_and_guards(view: View) -> list[Card]:
    guards = [card for card in view.hand if card in BIG_SPADES and card is not QUEEN_OF_SPADES]
    return [QUEEN_OF_SPADES, *small_spades(view.hand)[::-1], *guards]


@tactic("Pass the smallest cards of your shorter suit, clubs or diamonds.", "pass")
def pass_small_cards(view: View) -> list[Card]:
    shorter = min((of(view.hand, suit) for suit in (DIAMONDS, CLUBS)), key=lambda held: len(held) or 13)
    return shorter if shorter and shorter[0].rank <= 6 else []


STUDIES = (
    at_the_table(
        "queen-seat",
        "From which seat is the queen easiest to give to low?",
        "holding the queen on low's left",
        "on low's right",
        where="South has the queen",
        passings=("hold",),
        totals=_LOW_ON_THE_RIGHT,
        usual_start=lambda deal: deal.with_totals(_LOW_ON_THE_LEFT[0]),
        measures="low_queens",
        deals=800,
    ),
    _hitting_low(
        "spade-lead",
        "Should you push spades when you are chasing low?",
        "leading small spades while you hold no big one",
        "another suit",
        **_PUSHING,
        only_while=queen_is_unplayed,
        cases={
            "right": Setting("with low on your right", totals=_LOW_ON_THE_RIGHT),
            "across": Setting("with low across", totals=_LOW_ACROSS, deals=1500),
            "left": Setting("with low on your left", totals=_LOW_ON_THE_LEFT),
            "passed": Setting(
                "after passing a big spade to low on your left",
                totals=_LOW_ON_THE_LEFT,
                passings=("left",),
                where="South has a big spade",
                only_while=_passed_a_big_spade,
                deals=2000,
            ),
        },
        deals=3500,
    ),
    _hitting_low(
        "spades-at-lows-void",
        "Is it bad to lead spades when low has none?",
        "leading a small spade after low has run out of spades",
        "another suit",
        **either_way(LOWMAN, spades_at_lows_void, push=(True, False)),
        where="North has at most 1 spade and no queen; South has no big spades and at least 3 spades",
        passings=("hold",),
        totals=_LOW_ACROSS,
        only_while=queen_is_unplayed,
        deals=1200,
    ),
    study(
        "spades-free-low",
        "Does a spade lead let a low on your right get rid of A♠ or K♠?",
        "leading small spades when low is on your right with A♠ or K♠, and without the queen",
        "another suit",
        **_PUSHING,
        against=("lowman", "steady"),
        where="East has AS or KS; East has no queen; South has no big spades",
        passings=("hold",),
        totals=_LOW_ON_THE_RIGHT,
        only_while=queen_is_unplayed,
        measures="low_sheds low_queens",
        deals=800,
    ),
    at_the_table(
        "push-spades-as-low",
        "Should low push spades?",
        "leading small spades when you are low and hold no big one",
        "another suit",
        **_PUSHING,
        totals=anywhere(45, 60, 62, 66),
        only_while=queen_is_unplayed,
        measures="win queens",
        deals=1500,
    ),
    at_the_table(
        "mind-the-seating",
        "Does it help to know where low sits, and who has the queen?",
        "not pushing spades with low on your right, or after passing the queen to an ally",
        "pushing them regardless",
        usual=LOWMAN.without("mind_the_seating"),
        only_while=queen_is_unplayed,
        measures="win low_queens",
        deals=3000,
    ),
    _hitting_low(
        "avoid-lows-void",
        "Is it bad to lead a suit that low has run out of?",
        "avoiding a suit that low has run out of",
        "leading it",
        usual=LOWMAN.plus(lead_lows_void),
        only_while=queen_is_unplayed,
        deals=3000,
    ),
    _hitting_low(
        "set-low-up",
        "Should you lead the suit in which you passed low big cards?",
        "leading small in a suit in which you passed low a big card",
        "making the usual lead",
        changed=LOWMAN.plus(lead_what_you_passed),
        usual=LOWMAN.without("set_low_up"),
        passings=WITH_A_PASS,
        only_while=lambda deal: queen_is_unplayed(deal) and Seat.S.passes_to(str(deal.passing)) in deal.low,
        deals=6000,
    ),
    _hitting_low(
        "keep-hearts-unbroken",
        "Should you avoid breaking hearts on low's trick?",
        "keeping hearts unbroken on low's trick",
        "giving low a heart",
        **_NO_HEART_FOR_LOW,
        only_while=_nothing_scored,
        cases={
            "standard": Setting("under the standard rules", deals=10000),
            "strict-queen": Setting("under the strict-queen rules", rules=_STRICT),
        },
        deals=4000,
    ),
    at_the_table(
        "unbroken-moons",
        "Does leaving hearts unbroken let moons through?",
        "keeping hearts unbroken on low's trick",
        "giving low a heart",
        **_NO_HEART_FOR_LOW,
        only_while=_nothing_scored,
        against=("shooter", "lowman"),
        measures="moons_conceded win",
        deals=4000,
    ),
    study(
        "trap-low",
        "How often can three allies force low to lead the queen?",
        "playing by the standard rules when low is dealt the queen and there is no pass",
        "the strict-queen rules",
        changed=_ALLIES,
        usual=_ALLIES,
        where="North has the queen",
        passings=("hold",),
        totals=_LOW_ACROSS,
        usual_start=lambda deal: deal.with_rules(_STRICT),
        measures="forced_queens",
        deals=500,
    ),
    at_the_table(
        "break-hearts-for-high",
        "Should you break hearts on high's trick?",
        "breaking hearts on the trick of a high who is on 90",
        "discarding something else",
        **either_way(LOWMAN, first_heart.but(place=4), give=(True, False)),
        totals=HIGH_AT_RISK,
        only_while=_nothing_scored,
        measures="high_queens win",
        deals=4000,
    ),
    at_the_table(
        "lead-highs-void",
        "Should you lead a suit that high has run out of?",
        "leading a suit that a high on 90 has run out of",
        "making the usual lead",
        usual=LOWMAN.without("lead_highs_void"),
        totals=HIGH_AT_RISK,
        only_while=queen_is_unplayed,
        measures="win high_queens",
        deals=4000,
    ),
    at_the_table(
        "pass-high-no-queen",
        "Should you keep a poorly guarded queen, rather than pass her to high?",
        "keeping the queen with one or two guards",
        "passing her to a high who is on 90",
        changed=keeping("QS", LOWMAN),
        usual=passing("QS", LOWMAN),
        where="South has the queen and 1 or 2 guards",
        passings=("left",),
        totals=_HIGH_ON_THE_LEFT,
        measures="win high_queens",
        deals=800,
    ),
    at_the_table(
        "guards-for-high",
        "If high gets the queen, should guards go with her?",
        "passing a high on 90 the queen with both her guards",
        "the queen alone",
        changed=LOWMAN.plus(pass_queen_and_guards),
        usual=passing("QS", LOWMAN),
        where="South has the queen and 2 guards",
        passings=("left",),
        totals=_HIGH_ON_THE_LEFT,
        measures="high_queens win",
        deals=800,
    ),
    _hitting_low(
        "queen-to-an-ally",
        "Should an ally get the queen's guards along with her?",
        "passing an ally the queen with both her guards",
        "the queen alone",
        changed=LOWMAN.plus(pass_queen_and_guards),
        usual=passing("QS", LOWMAN),
        where="South has the queen and 2 guards",
        passings=("left", "right"),
        totals=_LOW_ACROSS,
        deals=1000,
    ),
    _hitting_low(
        "pass-small-to-an-ally",
        "With a well-guarded queen, should you pass an ally small cards?",
        "passing an ally the small cards of a short suit while you keep a well-guarded queen",
        "making the usual pass",
        changed=LOWMAN.plus(pass_small_cards),
        where="South has the queen and at least 4 guards",
        passings=("left", "right"),
        totals=_LOW_ACROSS,
        deals=1500,
    ),
)
