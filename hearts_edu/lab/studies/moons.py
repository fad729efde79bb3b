"""Shooting the moon, and stopping it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from hearts_edu.lab.studies.design import (
    WITH_A_PASS,
    Fork,
    Options,
    Setting,
    Way,
    anywhere,
    at_the_moon,
    either,
    keeping,
    passing,
    policy_card,
    policy_pass,
    study,
    ways,
)
from hearts_edu.lab.studies.forks import and_the_rest, outside
from hearts_edu.lab.studies.passing import room_in_the_pass
from hearts_edu.players import tactic
from hearts_edu.players.standing import winners_over_a_moon
from hearts_edu.players.table_facts import is_master, losers, of
from hearts_edu.players.tactic import situation
from hearts_edu.players.tactics.moon_defence import keep_a_stopper, stop_the_moon
from hearts_edu.players.tactics.shooting import is_shooting, weak_cards, weakness
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, PACK, SPADES, Card, Deal, Seat, View

_BIG_HAND = "South has at least 7 cards above the ten"
_MOON_HAND = "South has AH KH and at least 5 hearts and at least 6 cards above the ten"
_ALL_OUT = Way(target=at_the_moon)
_ALARMS = {"one heart": 1, "three hearts": 3, "five hearts": 5, "eight hearts": 8}
_NO_RUN = 14  # tricks: the alarm goes by hearts alone
_defence = partial(study, weak="shooter", measures="setback moons_conceded")


@tactic("With few enough losers left, pass for the moon.", "pass")
def pass_to_shoot(view: View, limit: int = 99) -> Sequence[Card]:
    passed = policy_pass(view, target=view.seat)
    kept = [card for card in view.hand if card not in passed]
    return passed if weakness(kept, [card for card in PACK if card not in kept]) <= limit else ()


@tactic("With few enough losers left, and every point so far, play for the moon.")
def play_to_shoot(view: View, limit: int = 3) -> Card | None:
    is_on = sum(view.points.values()) == view.points[view.seat] and weakness(view.hand, view.unseen) <= limit
    return policy_card(view, target=view.seat) if is_on else None


@tactic("Don't take the last heart of a moon that would end the game with you behind.")
def spoil_a_losing_moon(view: View) -> list[Card] | None:
    if not winners_over_a_moon(view) or sum(view.points.values()) > view.points[view.seat]:
        return None
    if situation(view) == "discard":
        return of(view.legal_cards, HEARTS)
    return losers(view) if view.trick.points else None


def loser_first(view: View) -> Fork:
    """Early in a moon attempt, lead a weak card."""
    if len(view.tricks) > 4 or view.hearts_broken or not is_shooting(view, stubborn=True):
        return None
    weak = [
        c
        for suit in (CLUBS, DIAMONDS, SPADES)
        for c in weak_cards(of(view.hand, suit), of(view.unseen, suit))
    ]
    legal = view.legal_cards
    return [c for c in legal if c in weak and not c.points], [c for c in legal if is_master(view, c)]


def pay_to_stop(view: View, hearts: int) -> Fork:
    """Take a heart, or give one to someone else, when one player has every point."""
    card = stop_the_moon.function(view, hearts, _NO_RUN)
    if not card:
        return None
    if situation(view) == "discard":
        return card, outside(view, HEARTS)
    return card, losers(view) if view.trick.cards else [c for c in view.legal_cards if not is_master(view, c)]


def stopper(view: View, hearts: int) -> Fork:
    """Discard no card that could win a trick from a player who has every point."""
    return and_the_rest(view, keep_a_stopper.function(view, hearts, _NO_RUN))  # type: ignore[arg-type]


def _suit_to_cover(view: View, hearts: bool) -> list[Card]:
    held = of(view.hand, HEARTS) if hearts else max((of(view.hand, s) for s in (DIAMONDS, CLUBS)), key=len)
    return held if len(held) > 1 and room_in_the_pass(view) else []


def _cover(view: View, hearts: bool, place: int) -> list[Card]:
    held = _suit_to_cover(view, hearts)
    return held and [held[place]]


def _no_cover(view: View, hearts: bool) -> list[Card]:
    """What to keep, if the usual pass would be covered."""
    held, usual = _suit_to_cover(view, hearts), policy_pass(view)
    return held[:-1] if held and held[-1] not in usual else []


def _covering(place: int = -2, hearts: bool = True) -> Options:
    cover = (keeping(_cover, hearts=hearts, place=-1), passing(_cover, hearts=hearts, place=place))
    return ways(cover, keeping(_no_cover, hearts=hearts))


def _among_coverers(sides: Options) -> Options:
    others = dict.fromkeys((Seat.N, Seat.E), sides["changed"])
    return {side: others | {Seat.S: way} for side, way in sides.items()}


def _all_out_with(sides: Options) -> Options:
    return {side: way._replace(target=at_the_moon) for side, way in sides.items()}


def _nobody_else_has_scored(deal: Deal) -> bool:
    return sum(deal.points.values()) == deal.points[Seat.S]


def _points_are_not_split(deal: Deal) -> bool:
    return list(deal.points.values()).count(0) >= 3


STUDIES = (
    study(
        "pick-your-moons",
        "Does it pay to go for the moon with the right hands?",
        "going for the moon",
        "playing as usual",
        readings={
            f"with {words}, a heart counting as two,": ways(
                (pass_to_shoot.but(limit=limit), play_to_shoot.but(limit=limit))
            )
            for limit, words in {
                1: "one loser at most",
                3: "up to three losers",
                5: "up to five losers",
            }.items()
        },
        measures="setback moons",
    ),
    study(
        "moon-hands",
        "Should you go all out for the moon?",
        "going all out for the moon",
        "playing as usual",
        changed=_ALL_OUT,
        passings=WITH_A_PASS,
        measures="setback moons",
        cases={
            "ordinary": Setting(
                "with up to four cards above the ten", where="South has 0 to 4 cards above the ten"
            ),
            "good": Setting(
                "with five or six cards above the ten", where="South has 5 or 6 cards above the ten"
            ),
            "big": Setting("with seven or more cards above the ten", where=_BIG_HAND),
            "hearts": Setting(
                "with five or more hearts headed by A♥ K♥ Q♥",
                where="South has AH KH QH and at least 5 hearts",
            ),
        },
    ),
    study(
        "pass-for-the-moon",
        "Should a hand that means to shoot pass its weak cards?",
        "passing the weak cards from a big hand with long hearts that goes for the moon",
        "the three biggest",
        **_all_out_with(ways(usual=passing(lambda view: sorted(view.hand)[-3:]))),
        where=_MOON_HAND,
        passings=WITH_A_PASS,
        measures="setback moons",
    ),
    study(
        "lose-losers-early",
        "Should a shooter give up its weak cards early?",
        "leading a weak card early in a moon attempt",
        "leading winners first",
        **_all_out_with(either(loser_first, "lead")),
        where=_MOON_HAND,
        only_while=lambda deal: len(deal.tricks) <= 4,
        measures="setback moons",
    ),
    study(
        "give-up-the-moon",
        "Should a shooter give up when the hand turns out weak?",
        "giving up a moon attempt",
        "going on until someone else takes a point",
        readings={
            f"with more than {words} losers left, a heart counting as two,": ways(
                (pass_to_shoot, play_to_shoot.but(limit=limit)), (pass_to_shoot, play_to_shoot.but(limit=99))
            )
            for limit, words in {2: "two", 4: "four", 6: "six"}.items()
        },
        where=_BIG_HAND,
        passings=WITH_A_PASS,
        only_while=_nobody_else_has_scored,
        measures="setback moons",
    ),
    study(
        "no-moon-into-a-loss",
        "Should you shoot when the moon would end the game with you behind?",
        "not going for a moon that would end the game with you behind",
        "going for it",
        changed=Way([spoil_a_losing_moon]),
        usual=_ALL_OUT,
        yes=-1,
        where=_MOON_HAND,
        totals=anywhere(62, 35, 55, 76),
        measures="win points",
    ),
    _defence(
        "cover-the-pass",
        "Should you pass a heart that you can beat?",
        "passing your second biggest heart and keeping the biggest",
        "a pass that isn't covered",
        **_covering(),
        passings=WITH_A_PASS,
        cases={
            "short": Setting("with two or three hearts", where="South has 2 or 3 hearts"),
            "long": Setting("with four or more hearts", where="South has at least 4 hearts"),
        },
        confirmed=("long",),
    ),
    study(
        "cover-among-coverers",
        "If others cover their passes, need you cover yours?",
        "covering with four or more hearts, when the two players who don't get your pass cover theirs",
        "leaving it to them",
        **_among_coverers(_covering()),
        where="South has at least 4 hearts",
        passings=("left",),
        weak="shooter",
        measures="moons_conceded setback",
    ),
    _defence(
        "cover-in-long-suit",
        "With no heart to spare, should you cover the pass in your long suit?",
        "passing a card that you can beat in your long suit, when you have no heart to spare",
        "a pass that isn't covered",
        **_covering(hearts=False),
        where="South has at most 1 heart",
        passings=WITH_A_PASS,
    ),
    _defence(
        "pass-a-small-heart",
        "Should you pass a small heart, to stop moons?",
        "passing your smallest heart and keeping the biggest",
        "a pass that isn't covered",
        **_covering(place=0),
        where="South has at least 2 hearts and a small heart",
        passings=WITH_A_PASS,
    ),
    _defence(
        "stop-the-moon",
        "Is it worth taking points to stop a moon?",
        "working to stop a player who has every point so far",
        "ducking",
        readings={
            f"and {words} or more": either(pay_to_stop, "play", hearts=n) for words, n in _ALARMS.items()
        },
        only_while=_points_are_not_split,
        confirmed=("",),
    ),
    _defence(
        "keep-a-stopper",
        "Should you keep a big card to stop a moon?",
        "keeping a card that can win a trick, with its guards, once one player has every point",
        "discarding one of them",
        readings={
            f"and {words} or more": either(stopper, "discard", hearts=n) for words, n in _ALARMS.items()
        },
        only_while=_points_are_not_split,
    ),
)
