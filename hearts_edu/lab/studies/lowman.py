"""Playing for the game: whom to aim at, and whom to protect."""

from __future__ import annotations

from functools import partial
from typing import Any

from hearts_edu.lab.studies.design import (
    LOWMAN,
    STEADY,
    Setting,
    anywhere,
    south_has_the_queen,
    study,
    totals,
)
from hearts_edu.lab.studies.habits import aim_the_queen
from hearts_edu.players import Bot
from hearts_edu.rules import Rules, Seat

CHASING = anywhere(60, 45, 62, 66)  # South is second, 15 behind low
HIGH_AT_RISK = anywhere(68, 58, 72, 90)
at_the_table = partial(study, against=("lowman", "steady"), measures="win", totals=CHASING, bot=LOWMAN)
_with_the_queen = partial(at_the_table, only_while=south_has_the_queen)
_SPARING = STEADY.plus("protect_high")
_RESCUING = _SPARING.plus("rescue_high")


def _aiming(*places: int) -> Bot:
    return STEADY.plus(aim_the_queen.but(places=places))


def _allies(seats: str) -> dict[str, Any]:
    return {
        "changed": {Seat(seat): LOWMAN if seat in seats else STEADY for seat in "SEW"},
        "usual": {Seat(seat): STEADY for seat in "SEW"},
    }


STUDIES = (
    study(
        "target-low",
        "What happens when the others aim at low?",
        "aiming at a low who is 15 points ahead, for one deal",
        "everyone playing for few points",
        totals=totals(60, 45, 60, 60),
        against=("steady", "lowman"),
        measures="low_wins win low_queens",
        cases={
            "one": Setting("with you alone doing it", **_allies("S")),
            "two": Setting("with two of you", **_allies("SE")),
            "three": Setting("with all three", **_allies("SEW")),
        },
        deals=1000,
    ),
    study(
        "target-low-games",
        "Does aiming at low work over whole games?",
        "all three aiming at whoever is low, to the end of a game that one led by 15",
        "everyone playing for few points",
        **_allies("SEW"),
        totals=totals(60, 45, 60, 60),
        against=("steady", "lowman"),
        measures="low_wins win best_total",
        games=True,
        deals=700,
    ),
    at_the_table(
        "join-in",
        "Is it in your own interest to aim at low?",
        "playing lowman for one deal, from 15 points behind",
        "playing for few points",
        usual=STEADY,
        measures="win points",
        deals=3000,
    ),
    at_the_table(
        "join-in-games",
        "Is it in your own interest to aim at low, over whole games?",
        "playing lowman to the end of the game, from 15 points behind",
        "playing for few points",
        usual=STEADY,
        games=True,
        deals=1200,
    ),
    _with_the_queen(
        "hold-queen-for-low",
        "Should you hold the queen for low?",
        "holding the queen for low",
        "giving her to anyone at the first chance",
        usual=LOWMAN.without("hold_the_queen_for_low", "spare_allies"),
        measures="win points low_queens",
        deals=15000,
    ),
    _with_the_queen(
        "spare-allies",
        "Should you spare an ally who plays A♠ or K♠?",
        "sparing an ally who plays A♠ or K♠",
        "dropping the queen on them",
        usual=LOWMAN.without("spare_allies"),
        # Bots pass A♠ and K♠ away, so this seldom arises after a pass.
        where="South has the queen, at least 2 guards, and neither AS nor KS",
        passings=("hold",),
        measures="win points low_queens",
        deals=4000,
    ),
    _with_the_queen(
        "lead-size",
        "How far ahead must low be before it pays to hold the queen for them?",
        "holding the queen for low",
        "giving her to anyone at the first chance",
        usual=LOWMAN.without("hold_the_queen_for_low", "spare_allies"),
        measures="win points",
        cases={
            str(gap): Setting(f"with low {gap} points ahead of you", totals=anywhere(60, 60 - gap, 62, 66))
            for gap in (2, 15, 45)
        },
        deals=5000,
    ),
    at_the_table(
        "take-points-for-high",
        "Should you take points yourself to keep high in the game?",
        "taking points that would put high out while you are behind",
        "letting high have them",
        changed=_RESCUING,
        usual=_SPARING,
        totals=anywhere(68, 58, 72, 96),
        measures="win points",
        deals=4000,
    ),
    at_the_table(
        "spare-high",
        "Should you keep points away from a high who is close to 100?",
        "giving high no points that would end the game with you behind",
        "giving points to anyone",
        changed=_SPARING,
        usual=STEADY,
        totals=HIGH_AT_RISK,
        measures="win points",
        deals=2500,
    ),
    _with_the_queen(
        "queen-before-high",
        "With high close to 100, should the queen go to whoever else will take her?",
        "letting second have the queen too, when high is on 90",
        "holding her for low alone",
        changed=_aiming(1, 2),
        usual=_aiming(1),
        totals=anywhere(72, 58, 68, 90),
        deals=7000,
    ),
    at_the_table(
        "protect-high-games",
        "Does protecting high work over whole games?",
        "protecting a high who starts on 90, to the end of the game",
        "playing for few points",
        changed=_RESCUING,
        usual=STEADY,
        totals=HIGH_AT_RISK,
        games=True,
        deals=2500,
    ),
    _with_the_queen(
        "as-low-spare-high",
        "When you are low, who should get the queen?",
        "aiming the queen at second or third when you are low",
        "at high, who is on 78",
        changed=_aiming(2, 3),
        usual=_aiming(4),
        cases={
            "close": Setting("with second 6 points behind you", totals=anywhere(50, 56, 60, 78)),
            "far": Setting("with second 31 behind", totals=anywhere(25, 56, 60, 78)),
        },
        deals=6000,
    ),
    _with_the_queen(
        "finish-the-game",
        "When you are low and high is close to 100, should you finish the game?",
        "aiming the queen at a high on 90, when you lead by 10",
        "at second",
        changed=_aiming(4),
        usual=_aiming(2),
        totals=anywhere(60, 70, 74, 90),
        deals=4000,
    ),
    _with_the_queen(
        "aim-at-second",
        "When you are low, should you hold the queen for your nearest rival?",
        "holding the queen for second, when you lead by 6",
        "giving her to anyone at the first chance",
        changed=_aiming(2),
        usual=STEADY,
        totals=anywhere(50, 56, 70, 78),
        measures="win points",
        deals=6000,
    ),
    _with_the_queen(
        "two-advance",
        "When two advance and you are third, who should get the queen?",
        "aiming the queen at second when two advance and you are third",
        "at a low who is far ahead",
        changed=_aiming(2),
        usual=_aiming(1),
        rules=Rules(advance=2),
        totals=anywhere(60, 35, 55, 70),
        deals=5000,
    ),
    at_the_table(
        "queen-cost",
        "What does one queen do to your chance of winning?",
        "playing on from level totals of 60",
        "from 13 points behind",
        bot=STEADY,
        totals=totals(60, 60, 60, 60),
        usual_start=lambda deal: deal.with_totals(*totals(73, 60, 60, 60)),
        games=True,
        deals=300,
    ),
    at_the_table(
        "moon-from-behind",
        "What does one moon do to your chance of winning?",
        "playing on after a moon shot from 20 points behind",
        "without it",
        bot=STEADY,
        totals=totals(70, 76, 76, 76),
        usual_start=lambda deal: deal.with_totals(*totals(70, 50, 50, 50)),
        games=True,
        deals=150,
    ),
)
