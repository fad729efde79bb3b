"""Playing for the game: whom to aim at, and whom to protect."""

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
    at_low,
    either,
    queen_is_unplayed,
    south_has_the_queen,
    study,
    totals,
    ways,
)
from hearts_edu.players import TACTICS
from hearts_edu.rules import Rules, Seat

CHASING = anywhere(60, 45, 62, 66)  # South is second, 15 behind low
HIGH_AT_RISK = anywhere(68, 58, 72, 90)
AT_LOW = Way(target=at_low)
at_the_table = partial(study, measures="win", totals=CHASING)
_with_the_queen = partial(at_the_table, only_while=south_has_the_queen)
_GUARDED = {"a guard": 1, "two guards": 2, "three guards": 3}
_HOLDING = {
    f"while she has {words}, up to trick {until},": either(
        forks.queen_for, "play", guards=guards, until=until
    )
    for words, guards in _GUARDED.items()
    for until in (6, 10)
}


def _while_guarded(fork: Callable[..., Fork], when: str, **settings: object) -> dict[str, Options]:
    return {
        f"while the queen has {words} to spare": either(fork, when, guards=guards, **settings)
        for words, guards in _GUARDED.items()
    }


def _aiming(one: tuple[int, ...], other: tuple[int, ...]) -> Options:
    return ways(forks.aim_the_queen.but(places=one), forks.aim_the_queen.but(places=other))


def _allies(changed: str, usual: str = "") -> Options:
    """South, East and West are strong, and on each side these of them aim at low."""
    return {
        side: {Seat(seat): AT_LOW if seat in aiming else Way() for seat in "SEW"}
        for side, aiming in {"changed": changed, "usual": usual}.items()
    }


STUDIES = (
    study(
        "target-low",
        "Does aiming at low cut low's chances?",
        "aiming at a low who is 15 points ahead, for one deal",
        "everyone playing for few points",
        totals=totals(60, 45, 60, 60),
        measures="low_wins win low_queens",
        cases={
            "one": Setting("with you alone doing it", **_allies("S")),
            "two": Setting("with two of you", **_allies("SE")),
            "three": Setting("with all three", **_allies("SEW")),
        },
    ),
    study(
        "target-low-games",
        "Does aiming at low work over whole games?",
        "all three aiming at whoever is low, to the end of a game that one led by 15",
        "everyone playing for few points",
        **_allies("SEW"),
        totals=totals(60, 45, 60, 60),
        measures="low_wins win best_total",
        games=True,
    ),
    study(
        "trust",
        "When you aim at low, does it matter that your allies do too?",
        "chasing a low who is 15 ahead with two allies who aim at low as you do",
        "two who play for few points",
        **_allies("SEW", "S"),
        totals=totals(60, 45, 60, 60),
        measures="win low_queens",
    ),
    at_the_table(
        "join-in",
        "Is it in your own interest to aim at low?",
        "aiming at low for one deal",
        "playing for few points",
        changed=AT_LOW,
        measures="win points",
        cases={
            str(gap): Setting(f"from {gap} points behind", totals=anywhere(60, 60 - gap, 62, 66))
            for gap in (2, 15, 30)
        },
    ),
    at_the_table(
        "join-in-games",
        "Is it in your own interest to aim at low, over whole games?",
        "aiming at low to the end of a game that you start 15 points behind,",
        "playing for few points",
        readings={
            "whenever you are behind": {"changed": AT_LOW},
            "whenever you are 12 or more behind": {"changed": Way(target=partial(at_low, behind=12))},
            "whenever you are 24 or more behind": {"changed": Way(target=partial(at_low, behind=24))},
        },
        games=True,
    ),
    _with_the_queen(
        "hold-queen-for-low",
        "Should you hold the queen for low?",
        "holding the queen for a low who is 15 ahead,",
        "giving her to anyone at the first chance",
        readings=_HOLDING,
        where="South has at least 4 spades",
        measures="win points low_queens",
        confirmed=("",),
    ),
    _with_the_queen(
        "spare-allies",
        "Should you spare an ally who plays A♠ or K♠?",
        "sparing an ally who plays A♠ or K♠,",
        "dropping the queen on them",
        readings=_while_guarded(forks.spare_an_ally, "follow"),
        # Most players pass A♠ and K♠ away, so this seldom arises after a pass.
        where="South has the queen, at least 2 guards, and neither AS nor KS",
        passings=("hold",),
        measures="win points low_queens",
        allied=True,
        confirmed=("",),
    ),
    at_the_table(
        "play-big-on-trust",
        "When low has the queen, can playing A♠ or K♠ on trust cost you 13 points?",
        "playing A♠ or K♠ ahead of a low who has the queen",
        "staying under her",
        **either(forks.play_big_on_trust, "follow"),
        yes=-1,
        where="North has the queen; South has AS or KS",
        passings=("hold",),
        totals=totals(60, 45, 62, 66),
        only_while=queen_is_unplayed,
        measures="queens win",
    ),
    _with_the_queen(
        "be-patient",
        "Should you keep the queen from an ally who may be setting low up?",
        "not discarding the queen on an ally's big lead in a suit that low still follows,",
        "discarding her",
        readings=_while_guarded(forks.be_patient, "discard"),
        where="South has the queen and at least 3 guards",
        measures="win low_queens",
        allied=True,
    ),
    _with_the_queen(
        "lead-size",
        "Does it pay to hold the queen for low?",
        "holding the queen for low",
        "giving her to anyone at the first chance",
        readings=_HOLDING,
        where="South has at least 4 spades",
        measures="win points",
        cases={
            str(gap): Setting(f"with low {gap} points ahead of you", totals=anywhere(60, 60 - gap, 62, 66))
            for gap in (2, 15, 45)
        },
    ),
    at_the_table(
        "take-points-for-high",
        "Should you take points yourself to keep high in the game?",
        "taking points that would put high out while you are behind",
        "letting high have them",
        **either(forks.rescue, "follow", TACTICS["protect_high"]),
        totals=anywhere(68, 58, 72, 96),
        measures="win points",
    ),
    at_the_table(
        "spare-high",
        "Should you keep points away from a high who is close to 100?",
        "giving high no points that would end the game with you behind",
        "giving them",
        **either(forks.no_points_for_high, "play"),
        totals=HIGH_AT_RISK,
        measures="win points",
        confirmed=("",),
    ),
    _with_the_queen(
        "let-high-lead",
        "Should high be free to lead big cards without being given the queen?",
        "sparing a high who leads a ten or better,",
        "giving high the queen",
        readings=_while_guarded(forks.spare_highs_lead, "play"),
        where="South has the queen and at least 3 guards",
        cases={
            "near": Setting("with high on 90", totals=HIGH_AT_RISK),
            "far": Setting("with high on 70", totals=anywhere(48, 38, 52, 70)),
        },
    ),
    _with_the_queen(
        "queen-before-high",
        "With high close to 100, should the queen go to whoever else will take her?",
        "letting second have the queen too, when high is on 90",
        "holding her for low alone",
        **_aiming((1, 2), (1,)),
        where="South has at least 4 spades",
        totals=anywhere(72, 58, 68, 90),
    ),
    at_the_table(
        "protect-high-games",
        "Does protecting high work over whole games?",
        "protecting a high who starts on 90, to the end of the game",
        "playing for few points",
        **ways((TACTICS["protect_high"], TACTICS["rescue_high"])),
        totals=HIGH_AT_RISK,
        games=True,
    ),
    _with_the_queen(
        "as-low-spare-high",
        "When you are low, should the queen go to second or third, and not to high?",
        "aiming the queen at second or third when you are low",
        "at high, who is on 78",
        **_aiming((2, 3), (4,)),
        where="South has at least 4 spades",
        cases={
            "close": Setting("with second 6 points behind you", totals=anywhere(50, 56, 60, 78)),
            "far": Setting("with second 31 points behind you", totals=anywhere(25, 56, 60, 78)),
        },
    ),
    _with_the_queen(
        "finish-the-game",
        "When you are low and high is close to 100, should you finish the game?",
        "aiming the queen at a high on 90, when you lead by 10",
        "at second",
        **_aiming((4,), (2,)),
        where="South has at least 4 spades",
        totals=anywhere(60, 70, 74, 90),
        confirmed=("",),
    ),
    at_the_table(
        "lead-lost",
        "If you lose the lead, is it worse to have pushed high close to 100?",
        "playing on from 8 points behind with high on 91",
        "with high on 78",
        yes=-1,
        totals=totals(64, 56, 66, 91),
        usual_start=lambda deal: deal.with_totals(*totals(64, 56, 66, 78)),
        games=True,
    ),
    _with_the_queen(
        "aim-at-second",
        "When you are low, should you hold the queen for your nearest rival?",
        "holding the queen for second when you lead by 6,",
        "giving her to anyone at the first chance",
        readings=_while_guarded(forks.queen_for, "play", places=(2,)),
        where="South has at least 4 spades",
        totals=anywhere(50, 56, 70, 78),
        measures="win points",
    ),
    _with_the_queen(
        "two-advance",
        "When two advance and you are third, should the queen go to second?",
        "aiming the queen at second when two advance and you are third",
        "at a low who is far ahead",
        **_aiming((2,), (1,)),
        where="South has at least 4 spades",
        rules=Rules(advance=2),
        totals=anywhere(60, 35, 55, 70),
        confirmed=("",),
    ),
    at_the_table(
        "queen-cost",
        "Can one queen cost you the game?",
        "playing on from level totals of 60",
        "from 13 points behind",
        totals=totals(60, 60, 60, 60),
        usual_start=lambda deal: deal.with_totals(*totals(73, 60, 60, 60)),
        games=True,
    ),
    at_the_table(
        "moon-from-behind",
        "Can one moon turn a game around?",
        "playing on after a moon shot from 20 points behind",
        "without it",
        totals=totals(70, 76, 76, 76),
        usual_start=lambda deal: deal.with_totals(*totals(70, 50, 50, 50)),
        games=True,
    ),
)
