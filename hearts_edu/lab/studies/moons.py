"""Shooting the moon, and stopping it. A moon changes every score, so these count `margin`, not `points`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from hearts_edu.lab.studies.design import SHOOTER, STEADY, WITH_A_PASS, Setting, anywhere, seeing_less, study
from hearts_edu.players import TACTICS, Bot, Tactic, tactic
from hearts_edu.players.table_facts import of
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, Card, Deal, Seat, Suit, View

_PLAYS = ("lose_losers_early", "cash_winners", "win_for_the_moon", "discard_for_the_moon")
_STRONG = "South has at least 6 cards above the ten"
_defence = partial(study, against=("shooter", "steady"), measures="moons_conceded margin")


def _stubborn(*names: str) -> Bot:
    bot = SHOOTER
    for name in names:
        bot = bot.swap(name, TACTICS[name].but(stubborn=True))
    return bot


def _passed_for_the_moon(deal: Deal) -> bool:
    if deal.phase == "pass" or deal.played:
        return True
    return bool(TACTICS["pass_for_the_moon"](deal.restart().view(Seat.S)))


def _long_suit(view: View) -> Suit:
    return max((DIAMONDS, CLUBS), key=lambda suit: len(of((*view.hand, *view.passed), suit)))


@tactic("Pass your second biggest heart.", "pass")
def pass_a_beaten_heart(view: View) -> Card:
    return of(view.hand, HEARTS)[-2]


@tactic("Pass your smallest heart.", "pass")
def pass_a_small_heart(view: View) -> Card:
    return of(view.hand, HEARTS)[0]


@tactic("Pass the second biggest card of your long suit.", "pass")
def pass_from_length(view: View) -> list[Card]:
    return of(view.hand, _long_suit(view))[-2:-1]


@tactic("Keep the biggest card of your long suit.", "keep")
def keep_the_top_of_length(view: View) -> list[Card]:
    return of(view.hand, _long_suit(view))[-1:]


def _covering(give: Tactic, keep: Tactic = TACTICS["keep_the_cover"]) -> Bot:
    return STEADY.plus(give, keep, before="pass_for_a_void")


STUDIES = (
    study(
        "pick-your-moons",
        "Does it pay to go for the moon with the right hands?",
        "going for the moon with a promising hand",
        "never trying",
        changed=SHOOTER,
        measures="margin moons",
        deals=2000,
    ),
    study(
        "moon-hands",
        "Which hands can shoot the moon?",
        "going all out for the moon",
        "playing safe",
        changed=_stubborn("pass_for_the_moon", *_PLAYS),
        passings=WITH_A_PASS,
        measures="margin moons",
        cases={
            "ordinary": Setting(
                "with up to four cards above the ten", where="South has 0 to 4 cards above the ten"
            ),
            "good": Setting("with five or six", where="South has 5 or 6 cards above the ten"),
            "big": Setting("with seven or more", where="South has at least 7 cards above the ten"),
            "hearts": Setting(
                "with five or more hearts headed by A♥ K♥ Q♥",
                where="South has AH KH QH and at least 5 hearts",
            ),
        },
        deals=400,
    ),
    study(
        "pass-for-the-moon",
        "Should a hand that may shoot pass its weak cards?",
        "passing the weak cards from a hand that may shoot",
        "the big ones",
        changed=SHOOTER,
        usual=SHOOTER.without("pass_for_the_moon"),
        passings=WITH_A_PASS,
        measures="moons margin",
        deals=4000,
    ),
    study(
        "lose-losers-early",
        "Should a shooter give up its weak cards early?",
        "leading a weak card early in a moon attempt",
        "leading winners first",
        changed=SHOOTER,
        usual=SHOOTER.without("lose_losers_early"),
        where=_STRONG,
        only_while=lambda deal: len(deal.tricks) <= 4,
        measures="moons margin",
        deals=4000,
    ),
    study(
        "give-up-the-moon",
        "Should a shooter give up when the hand turns out weak?",
        "giving up a moon attempt when too many weak cards are left",
        "going on until someone else takes a point",
        changed=SHOOTER,
        usual=_stubborn(*_PLAYS),
        where=_STRONG,
        passings=WITH_A_PASS,
        only_while=_passed_for_the_moon,
        measures="margin moons",
        deals=4000,
    ),
    study(
        "no-moon-into-a-loss",
        "Should you shoot when the moon would end the game with you behind?",
        "not going for a moon that would end the game with you behind",
        "going for it",
        changed=SHOOTER,
        usual=seeing_less(SHOOTER, lambda view: replace(view, totals=None)),
        where=_STRONG,
        totals=anywhere(62, 35, 55, 76),
        measures="win points",
        deals=1000,
    ),
    _defence(
        "cover-the-pass",
        "Should you always pass a heart that you can beat?",
        "passing your second biggest heart and keeping the biggest",
        "making the usual pass",
        changed=_covering(pass_a_beaten_heart),
        where="South has at least 2 hearts",
        passings=WITH_A_PASS,
        deals=2500,
    ),
    _defence(
        "cover-in-long-suit",
        "With no heart to spare, should you cover the pass in your long suit?",
        "passing a card that you can beat in your long suit, when you have no heart to spare",
        "making the usual pass",
        changed=_covering(pass_from_length, keep_the_top_of_length),
        where="South has at most 1 heart",
        passings=WITH_A_PASS,
        deals=1200,
    ),
    _defence(
        "pass-a-small-heart",
        "Does passing a small heart stop moons?",
        "passing your smallest heart and keeping the biggest",
        "making the usual pass",
        changed=_covering(pass_a_small_heart),
        where="South has at least 2 hearts and a small heart",
        passings=WITH_A_PASS,
        deals=1800,
    ),
    _defence(
        "stop-the-moon",
        "Is it worth taking points to stop a moon?",
        "working to stop a player who has every point so far",
        "ducking as usual",
        usual=STEADY.without("stop_the_moon", "keep_a_stopper"),
        deals=3000,
    ),
    _defence(
        "keep-a-stopper",
        "Should you keep a big card to stop a moon?",
        "keeping a card that can win a trick, once one player has every point",
        "getting rid of it",
        usual=STEADY.without("keep_a_stopper"),
        deals=3000,
    ),
)
