import os
import subprocess
import sys
from dataclasses import replace

import pytest

from hearts_edu.players import BOTS_VERSION, play_out, tactical_bot
from hearts_edu.rules import SEATS, Deal, Rules
from hearts_edu.support import codes
from hearts_edu.workshop import Workshop
from hearts_edu.workshop.handins import HandIn, Refused, check_name
from scripts.run_notebooks import REPOSITORY
from tests.ui.tables import MOON_HANDS
from tests.workshop.room import INTRO, hand_in, played

MOON = Workshop(1, "moon")


def finished(deal, opponents):
    return play_out(deal, tactical_bot(opponents, 0))


@pytest.mark.parametrize("plan", ["intro", "moon", "lowman"])
def test_a_code_holds_the_name_and_all_the_play_and_fits_in_a_chat_message(plan):
    workshop = Workshop(3, plan)
    sent = hand_in("Zoë 李-O'Neill", "random", workshop=workshop)
    assert HandIn.read(sent.code, workshop) == sent
    assert len(sent.code) < 300


def test_the_longest_code_fits_in_a_thousand_letters():
    workshop = Workshop(1, own_deals=[Deal.random(seed, "left") for seed in range(16)])
    sent = hand_in("𠮷" * 30, "random", workshop=workshop)
    assert HandIn.read(sent.code, workshop) == sent
    assert len(sent.code) < 1000


@pytest.mark.parametrize("choice", ["add", "subtract"])
def test_a_learners_way_of_scoring_a_moon_is_kept(choice):
    workshop = Workshop(1, own_deals=[Deal.from_hands(MOON_HANDS, "hold", Rules(moon="choose"))])
    deal = played(workshop.deals[0]).history()[-1].choose_moon(choice)
    assert HandIn.read(HandIn(workshop, "Ann", 1, (deal,)).code, workshop).deals[0].moon_choice == choice


def test_a_bots_way_of_scoring_a_moon_is_checked():
    hands = MOON_HANDS.replace("N:", "E:")
    workshop = Workshop(1, own_deals=[Deal.from_hands(hands, "hold", Rules(moon="choose"))])
    honest = played(workshop.deals[0])
    altered = honest.history()[-1].choose_moon("add" if honest.moon_choice == "subtract" else "subtract")
    with pytest.raises(Refused, match="West would score the moon the other way"):
        HandIn.read(HandIn(workshop, "Ann", 1, (altered,)).code, workshop)


def test_every_altered_card_of_a_bot_is_caught():
    each = INTRO.deals[0]
    honest, tried = played(each), 0
    for before, (seat, card) in zip(honest.history(), honest.plays, strict=False):
        if seat != "S" and (other := next((c for c in before.legal_cards if c != card), None)):
            altered = finished(before.play(other), each.opponents)
            slip = f"deal 1, {seat.full_name} would not play {other} in trick {before.trick_number}"
            with pytest.raises(Refused, match=slip):
                HandIn.read(HandIn(INTRO, "Ann", 1, (altered,)).code, INTRO)
            tried += 1
    assert tried > 15


def test_an_altered_pass_of_a_bot_is_caught():
    each = MOON.deals[0]
    kept = [card for card in each.deal.dealt["E"] if card not in played(each).passes["E"]]
    altered = finished(each.deal.pass_cards("E", kept[:3]), each.opponents)
    with pytest.raises(Refused, match="East would not pass"):
        HandIn.read(HandIn(MOON, "Ann", 1, (altered,)).code, MOON)


@pytest.mark.parametrize("version", [BOTS_VERSION - 1, BOTS_VERSION + 1])
def test_play_against_other_bots_is_read_and_marked_unverified(version):
    deals = tuple(finished(each.deal, "random") for each in MOON.deals)
    read = HandIn.read(HandIn(MOON, "Ann", 1, deals, version).code, MOON)
    assert (read.deals, read.is_verified) == (deals, False)


def test_a_code_from_another_pack_is_refused_by_name():
    for other in (Workshop(2), Workshop(1, advanced=True), Workshop(1, opponents="beginner")):
        with pytest.raises(Refused, match="another pack") as refusal:
            HandIn.read(hand_in("Ann", workshop=other).code, INTRO)
        assert refusal.value.name == "Ann"


def test_a_code_with_more_than_the_packs_play_or_with_none_is_refused():
    sent = hand_in("Ann")
    padded = codes.encode("RESULT", 1, codes.decode("RESULT", 1, sent.code)[1] + b"\7\7")
    for code in (padded, replace(sent, deals=sent.deals * 2).code):
        with pytest.raises(Refused, match="altered"):
            HandIn.read(code, INTRO)
    with pytest.raises(Refused, match="no finished deal"):
        HandIn.read(replace(sent, deals=()).code, INTRO)


def test_another_process_plays_the_same_cards_to_the_same_code():
    script = (
        "from tests.workshop.room import *; "
        "print(hand_in('Ann', 'random', workshop=Workshop(1, lessons=[5, 8, 10])).code)"
    )
    env = os.environ | {"PYTHONHASHSEED": "4321"}
    theirs = subprocess.check_output([sys.executable, "-c", script], cwd=REPOSITORY, env=env, text=True)
    ours = hand_in("Ann", "random", workshop=Workshop(1, lessons=[5, 8, 10]))
    assert theirs.strip() == ours.code
    assert all(ours.deals[0].passes[seat] for seat in SEATS)


def test_a_name_is_one_plain_line():
    assert check_name("  Ann \n\x1b[2J\u202eLee ") == "Ann [2JLee"
    assert HandIn.read(replace(hand_in("x"), name="A\x1b\nB").code, INTRO).name == "A B"
    for name, message in ((" \u200b", "Type your name"), ("x" * 31, "too long")):
        with pytest.raises(ValueError, match=message):
            check_name(name)
