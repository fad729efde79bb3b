"""The tactics of lowman play: seating, leads, breaking hearts and the pass. The strong table aims at low."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from hearts_edu.lab.studies import table_forks as forks
from hearts_edu.lab.studies.design import (
    Fork,
    Options,
    Setting,
    Way,
    anywhere,
    either,
    keeping,
    passing,
    queen_is_unplayed,
    side,
    totals,
    ways,
)
from hearts_edu.lab.studies.forks import spade_lead
from hearts_edu.lab.studies.lowman import AT_LOW, HIGH_AT_RISK, at_the_table
from hearts_edu.players.table_facts import BIG_SPADES, of, other_than
from hearts_edu.records import as_constraint, holds
from hearts_edu.rules import CLUBS, DIAMONDS, QUEEN_OF_SPADES, SPADES, Card, Deal, Rules, Seat, View

_LOW_ON_THE_RIGHT, _LOW_ACROSS, _LOW_ON_THE_LEFT = (
    totals(60, 62, 45, 62),
    totals(60, 45, 62, 62),
    totals(60, 62, 62, 45),
)
_HIGH_ON_THE_LEFT = (*totals(68, 58, 72, 90), *totals(68, 72, 58, 90))
_STRICT = Rules.preset("strict-queen")
_PUSHING = either(spade_lead, "lead")
_NO_HEART_FOR_LOW = either(forks.no_first_heart, "discard")
_ALLIES = dict.fromkeys((Seat.S, Seat.E, Seat.W), AT_LOW)
_HOLDING_FOR_LOW = Way([side(forks.queen_for, "play")])
_WITH_HER_GUARDS = ways(
    passing(lambda view: of(view.hand, SPADES)),
    (keeping(lambda view: other_than(of(view.hand, SPADES), QUEEN_OF_SPADES)), passing("QS")),
)
_TWO_GUARDS = "South has the queen and 2 guards"
_SMALL_CARDS = "2C 3C 4C 2D 3D 4D 2H 3H 4H"
_hitting_low = partial(at_the_table, measures="win low_queens", allied=True)


def _nothing_scored(deal: Deal) -> bool:
    return not deal.hearts_broken and queen_is_unplayed(deal)


def _passed_a_big_spade(deal: Deal) -> bool:
    return queen_is_unplayed(deal) and any(card in deal.passes[Seat.S] for card in BIG_SPADES)


def _short_and_small(view: View) -> list[Card]:
    shorter = min((of(view.hand, suit) for suit in (DIAMONDS, CLUBS)), key=lambda held: len(held) or 13)
    return shorter if 0 < len(shorter) <= 3 and shorter[0].rank <= 6 else []


def _how_small(fork: Callable[..., Fork]) -> dict[str, Options]:
    return {
        "(your smallest)": either(fork, "lead"),
        "(when at most one card out is smaller)": either(fork, "lead", under=1),
    }


STUDIES = (
    _hitting_low(
        "queen-seat",
        "Is the queen easiest to give to low from low's left?",
        "holding the queen for low on low's left",
        "on low's right",
        changed=_HOLDING_FOR_LOW,
        usual=_HOLDING_FOR_LOW,
        where="South has the queen",
        passings=("hold",),
        totals=_LOW_ON_THE_RIGHT,
        usual_start=lambda deal: deal.with_totals(_LOW_ON_THE_LEFT[0]),
        measures="low_queens",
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
            "across": Setting("with low across", totals=_LOW_ACROSS),
            "left": Setting("with low on your left", totals=_LOW_ON_THE_LEFT),
            "passed": Setting(
                "after passing a big spade to low on your left",
                totals=_LOW_ON_THE_LEFT,
                passings=("left",),
                where="South has a big spade",
                only_while=_passed_a_big_spade,
            ),
        },
    ),
    _hitting_low(
        "spades-at-lows-void",
        "Is it bad to lead spades when low has none?",
        "leading a small spade after low has run out of spades",
        "another suit",
        **either(forks.spades_at_lows_void, "lead"),
        yes=-1,
        where="North has at most 1 spade and no queen; South has no big spades and at least 3 spades",
        passings=("hold",),
        totals=_LOW_ACROSS,
        only_while=queen_is_unplayed,
    ),
    _hitting_low(
        "spades-free-low",
        "Does a spade lead let a low on your right get rid of A♠ or K♠?",
        "leading small spades when low is on your right with A♠ or K♠, and without the queen",
        "another suit",
        **_PUSHING,
        yes=-1,
        where="East has AS or KS; East has no queen; South has no big spades",
        passings=("hold",),
        totals=_LOW_ON_THE_RIGHT,
        only_while=queen_is_unplayed,
        measures="low_sheds low_queens",
    ),
    _hitting_low(
        "spades-free-allies",
        "With low on your left, does a spade lead let your allies get rid of A♠ or K♠?",
        "leading small spades when low is on your left with the queen, and an ally has A♠ or K♠",
        "another suit",
        **_PUSHING,
        where="West has the queen and neither AS nor KS; South has no big spades",
        passings=("hold",),
        totals=_LOW_ON_THE_LEFT,
        only_while=queen_is_unplayed,
        measures="ally_sheds win",
    ),
    _hitting_low(
        "push-spades-as-low",
        "Should low push spades?",
        "leading small spades when you are low and hold no big one",
        "another suit",
        **_PUSHING,
        totals=anywhere(45, 60, 62, 66),
        only_while=queen_is_unplayed,
        measures="win queens",
    ),
    _hitting_low(
        "mind-the-seating",
        "Should you stop pushing spades because of where low sits, or who has the queen?",
        "not pushing spades with low on your right, or after passing the queen to an ally",
        "pushing them regardless",
        **either(forks.mind_the_seating, "lead"),
        only_while=queen_is_unplayed,
    ),
    _hitting_low(
        "avoid-lows-void",
        "Is it bad to lead a suit that low has run out of?",
        "avoiding a suit that low has run out of",
        "leading it",
        **either(forks.avoid_lows_void, "lead"),
        only_while=queen_is_unplayed,
        confirmed=("",),
    ),
    _hitting_low(
        "set-low-up",
        "Should you lead the suit in which you passed low big cards?",
        "leading a small card of a suit in which you passed low a big one",
        "another suit",
        readings=_how_small(forks.lead_what_you_passed),
        passings=("across",),
        totals=_LOW_ACROSS,
        only_while=queen_is_unplayed,
    ),
    _hitting_low(
        "attack-lows-discard",
        "Should you attack the suit that low discarded on the first trick?",
        "leading a small card of the suit that low discarded on the first trick",
        "another suit",
        readings=_how_small(forks.lead_lows_discard),
        where="West has no clubs",
        passings=("hold",),
        totals=_LOW_ON_THE_LEFT,
        only_while=queen_is_unplayed,
    ),
    _hitting_low(
        "keep-hearts-unbroken",
        "Should you avoid breaking hearts on low's trick?",
        "keeping hearts unbroken on low's trick",
        "giving low a heart",
        **_NO_HEART_FOR_LOW,
        only_while=_nothing_scored,
        cases={
            "standard": Setting("under the standard rules"),
            "strict-queen": Setting("under the strict-queen rules", rules=_STRICT),
        },
    ),
    at_the_table(
        "unbroken-moons",
        "Does leaving hearts unbroken let moons through?",
        "keeping hearts unbroken on low's trick",
        "giving low a heart",
        **_NO_HEART_FOR_LOW,
        yes=-1,
        only_while=_nothing_scored,
        weak="shooter",
        measures="moons_conceded win",
    ),
    at_the_table(
        "trap-low",
        "Can three allies force low to lead the queen?",
        "playing by the standard rules when low is dealt the queen and there is no pass",
        "the strict-queen rules",
        changed={
            seat: way._replace(tactics=_NO_HEART_FOR_LOW["changed"].tactics) for seat, way in _ALLIES.items()
        },
        usual=_ALLIES,
        where="North has the queen",
        passings=("hold",),
        totals=_LOW_ACROSS,
        usual_start=lambda deal: deal.with_rules(_STRICT),
        measures="forced_queens",
    ),
    at_the_table(
        "break-hearts-for-high",
        "Should you break hearts on high's trick?",
        "breaking hearts on the trick of a high who is on 90",
        "discarding something else",
        **either(forks.first_heart_for_high, "discard"),
        totals=HIGH_AT_RISK,
        only_while=_nothing_scored,
        measures="win high_queens",
    ),
    at_the_table(
        "lead-highs-void",
        "Should you lead a suit that high has run out of?",
        "leading a suit that a high on 90 has run out of",
        "another suit",
        **either(forks.lead_highs_void, "lead"),
        totals=HIGH_AT_RISK,
        only_while=queen_is_unplayed,
        measures="win high_queens",
    ),
    at_the_table(
        "pass-high-no-queen",
        "Should you keep a poorly guarded queen, rather than pass her to high?",
        "keeping the queen with one or two guards",
        "passing her to a high who is on 90",
        changed=Way([keeping("QS"), side(forks.no_points_for_high, "play")]),
        usual=Way([passing("QS"), side(forks.no_points_for_high, "play")]),
        where="South has the queen and 1 or 2 guards",
        passings=("left",),
        totals=_HIGH_ON_THE_LEFT,
        measures="win high_queens",
    ),
    at_the_table(
        "guards-for-high",
        "If high gets the queen, should guards go with her?",
        "passing a high on 90 the queen with both her guards",
        "the queen alone",
        **_WITH_HER_GUARDS,
        where=_TWO_GUARDS,
        passings=("left",),
        totals=_HIGH_ON_THE_LEFT,
        measures="win high_queens",
        confirmed=("",),
    ),
    _hitting_low(
        "queen-to-an-ally",
        "Should an ally get the queen's guards along with her?",
        "passing an ally the queen with both her guards",
        "the queen alone",
        **_WITH_HER_GUARDS,
        passings=("left", "right"),
        totals=_LOW_ACROSS,
        cases={
            "small": Setting(
                "with three or more 2s, 3s and 4s in other suits",
                where=as_constraint(_TWO_GUARDS) & holds("S", _SMALL_CARDS, at_least=3),
            ),
            "big": Setting(
                "with fewer than three 2s, 3s and 4s in other suits",
                where=as_constraint(_TWO_GUARDS) & holds("S", _SMALL_CARDS, at_most=2),
            ),
        },
    ),
    _hitting_low(
        "pass-small-to-an-ally",
        "With a well-guarded queen, should you pass an ally small cards?",
        "passing an ally the whole of a short suit with a small card in it, while you keep a well-guarded "
        "queen",
        "keeping the small card",
        **ways(
            (keeping("QS"), passing(_short_and_small)),
            (keeping("QS"), keeping(lambda view: _short_and_small(view)[:1])),
        ),
        where="South has the queen and at least 4 guards",
        passings=("left", "right"),
        totals=_LOW_ACROSS,
    ),
)
