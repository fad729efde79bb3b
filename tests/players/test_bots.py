import hashlib
import pickle
import subprocess
import sys
from itertools import product

import pytest

from hearts_edu.players import (
    BOTS,
    BOTS_VERSION,
    ENGINE_BOTS,
    TACTICS,
    best_moon_choice,
    bot,
    match,
    play_out,
    step,
    tactic,
)
from hearts_edu.rules import PASSINGS, SEATS, Card, Deal, IllegalMove, Rules
from hearts_edu.rules.options import MOON_RULES, SWITCHES
from tests.players.positions import passing, south

SIMPLE = [name for name in BOTS if name not in ENGINE_BOTS]
TOTALS = [None, (0, 0, 0, 0), (20, 45, 45, 60), (88, 40, 96, 70), (-12, 99, 99, -12)]
ALL_RULES = [
    Rules(**dict(zip(SWITCHES, switches, strict=True)), moon=moon, advance=advance)
    for switches in product((False, True), repeat=len(SWITCHES))
    for moon in MOON_RULES
    for advance in (1, 2)
]
# When this changes, raise BOTS_VERSION, add a line, and run `hearts-edu claims --measure`.
FINGERPRINTS = {1: "4dea4822001f65a5"}
SUITED = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def varied_deal(number, rules):
    totals = TOTALS[number % len(TOTALS)]
    return Deal.random(
        number, PASSINGS[number // 3 % 4], rules, totals and dict(zip(SEATS, totals, strict=True))
    )


def test_bots_play_legally_under_every_rule_and_only_change_with_their_version():
    played = hashlib.sha256()
    for number, rules in enumerate(ALL_RULES * 4):
        players = {seat: bot(SIMPLE[(number // 5 + seat.number) % len(SIMPLE)], 3) for seat in SEATS}
        deal = play_out(varied_deal(number, rules), players)
        played.update(f"{deal.passes} {deal.played} {deal.moon_choice}".encode())
    assert played.hexdigest()[:16] == FINGERPRINTS[BOTS_VERSION]


@pytest.mark.parametrize("name", SIMPLE)
@pytest.mark.parametrize("way", ["left", "hold", None])
def test_bots_cope_with_hands_of_one_suit(name, way):
    assert play_out(Deal.from_hands(SUITED, way, totals={"N": 1, "E": 2, "S": 3, "W": 99}), bot(name)).is_over


@pytest.mark.parametrize("name", SIMPLE)
def test_a_choice_depends_on_the_seed_and_the_view_alone(name):
    deal = play_out(varied_deal(2, Rules()), bot(name, 5))
    for before, card in reversed(list(zip(deal.history(), deal.played, strict=False))):
        assert bot(name, 5).choose_card(before.view(before.turn)) is card


def test_the_random_bot_follows_its_seed_and_favours_no_card():
    view = south("2D 3D 4D 5D")
    counts = [[bot("random", seed).choose_card(view) for seed in range(400)].count(c) for c in view.hand]
    assert min(counts) > 70


def test_each_bot_of_the_ladder_beats_the_one_before():
    for better, worse in [("beginner", "random"), ("steady", "beginner")]:
        assert match(better, worse, deals=40, workers=1).margin().interval()[1] < 0


def test_the_shooter_shoots_far_more_than_steady():
    moons = {row.player: row.moons for row in match("shooter", "steady", deals=120, workers=1).standings}
    assert moons["shooter"] > 0.03 > 3 * moons["steady"]


def test_three_lowman_bots_give_low_the_queen_more_often():
    def queens(name):
        players = {"N": bot("steady"), "E": bot(name), "S": bot(name), "W": bot(name)}
        deals = [
            Deal.random(n, PASSINGS[n % 4], totals={"N": 20, "E": 40, "S": 40, "W": 40}) for n in range(250)
        ]
        return sum(play_out(deal, players).taker_of("QS") == "N" for deal in deals)

    assert queens("lowman") > 1.2 * queens("steady")


def test_every_tactic_is_used_by_a_bot_and_has_a_sentence():
    assert {used.name for name in SIMPLE for used in bot(name).tactics} == set(TACTICS)
    assert all(one.reason[0].isupper() and one.reason.endswith(".") and one.theme for one in TACTICS.values())


@pytest.mark.parametrize(
    ("totals", "advance", "choice"),
    [
        (None, 1, "add"),
        ((90, 50, 50, 60), 1, "add"),
        ((90, 20, 50, 60), 1, "subtract"),
        ((90, 34, 50, 60), 1, "subtract"),
        ((90, 20, 50, 60), 2, "add"),
    ],
)
def test_the_moon_is_added_only_when_that_leaves_the_shooter_winning(totals, advance, choice):
    by_seat = totals and dict(zip(SEATS, totals, strict=True))
    deal = Deal.from_hands(SUITED, "hold", Rules(moon="choose", advance=advance), by_seat)
    while deal.phase == "play":
        deal = step(deal, bot("steady"))
    assert best_moon_choice(deal.view("W")) == step(deal, bot("steady")).moon_choice == choice


def test_a_seat_cannot_move_out_of_turn():
    with pytest.raises(IllegalMove, match="it is West's turn"):
        step(Deal.from_hands(SUITED, "hold"), bot("steady"), "N")


@tactic("Play your biggest card.")
def go_big(view):
    return max(view.legal_cards)


def test_a_tactic_can_be_added_dropped_or_swapped_and_the_old_bot_stays():
    steady, view = bot("steady"), south("3H 9H KH", "TH")
    assert steady.plus(go_big).choose_card(view) == Card("KH")
    assert steady.plus(go_big, before="follow_small").choose_card(view) == Card("9H")
    assert steady.without("duck").choose_card(view) == Card("3H")
    assert steady.swap("duck", go_big).explain(view).reason == "Play your biggest card."
    assert steady.choose_card(view) == Card("9H")


def test_a_tactic_takes_other_settings():
    bold = bot("steady").swap("pass_the_queen", TACTICS["pass_the_queen"].but(guards=3))
    assert Card("QS") not in bold.choose_pass(passing("Q432.K32.A32.K32"))
    with pytest.raises(ValueError, match="no setting 'gaurds'"):
        TACTICS["pass_the_queen"].but(gaurds=3)


def test_a_bot_survives_pickling():
    view = south("3H 9H KH", "TH")
    assert pickle.loads(pickle.dumps(bot("lowman"))).explain(view) == bot("lowman").explain(view)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: bot("stedy"), "The bots are random"),
        (lambda: bot("steady").without("dcuk"), "Did you mean 'duck'"),
        (lambda: bot("steady").plus(len), "isn't a tactic"),
        (lambda: tactic(len), "needs its reason"),
        (lambda: tactic("Why.", when="leading"), "when must be"),
        (
            lambda: bot("steady").plus(tactic("Why.")(lambda v: True)).choose_card(south("2D 3D")),
            "Return a card",
        ),
        (
            lambda: bot("steady").plus(tactic("Why.")(lambda v: "AS")).choose_card(south("2D 3D")),
            "can't be played",
        ),
        (lambda: bot("steady").choose_pass(south("2D 3D")), "no pass to choose"),
    ],
)
def test_a_mistake_says_what_to_do(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


def test_the_simple_bots_load_no_heavy_library():
    code = "import sys, hearts_edu as he; he.bot('lowman'); "
    code += "print({'numba', 'numpy', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
