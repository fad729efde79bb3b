"""OpenSpiel's Hearts was written by other people, so it can catch a misreading of the rules."""

import platform
import sys
from collections import Counter

import pytest

from hearts_edu.rules import PASSINGS, SEATS, Deal
from tests.rules import deals

if sys.platform == "win32" or (sys.platform, platform.machine()) == ("darwin", "x86_64"):
    pytest.skip("OpenSpiel isn't installed on Windows or Intel Macs", allow_module_level=True)

import pyspiel

DIRECTIONS = {"hold": 0, "left": 1, "across": 2, "right": 3}
QUEEN = 10 * 4 + 3
CRAFTED = (
    deals.ONLY_POINTS,
    deals.NO_CLUBS,
    deals.ONLY_HEARTS,
    deals.QUEEN_AND_HEARTS,
    deals.QUEEN_JACK_AND_HEARTS,
)


def action(card):
    return (card.rank - 2) * 4 + "CDHS".index(card.suit)


def is_heart(number):
    return number % 4 == 2


def start(deal):
    """OpenSpiel's state once the deal's cards have been dealt and passed."""
    rules = deal.rules
    options = {
        "qs_breaks_hearts": rules.queen_breaks_hearts,
        "can_lead_hearts_instead_of_qs": rules.hearts_lead_instead_of_queen,
        "no_pts_on_first_trick": not rules.points_on_first_trick,
        "jd_bonus": rules.jack_of_diamonds,
    }
    state = pyspiel.load_game("hearts", options).new_initial_state()
    state.apply_action(DIRECTIONS[deal.passing])
    for place in range(52):
        state.apply_action(action(deal.dealt[SEATS[place % 4]][place // 4]))
    for seat in SEATS:
        for card in deal.passes[seat]:
            assert action(card) in state.legal_actions()
            state.apply_action(action(card))
    return state


def allowed(state, plays, rules):
    """OpenSpiel always allows a queen lead, so queen_lead_needs_break takes that one lead away."""
    legal = state.legal_actions()
    broken = any(map(is_heart, plays))
    has_plain_card = any(number != QUEEN and not is_heart(number) for number in legal)
    if rules.queen_lead_needs_break and len(plays) % 4 == 0 and not broken and has_plain_card:
        legal = [number for number in legal if number != QUEEN]
    return sorted(legal)


def rare_cases(deal):
    hand = deal.hands[deal.turn]
    if all(card.points for card in hand):
        if deal.trick_number == 1:
            yield "only point cards on the first trick"
        elif not deal.trick.cards and not deal.hearts_broken:
            yield "the queen and hearts on lead" if hand.of("S") else "only hearts on lead"


def referee(deal, choose, seen):
    """Play the deal in both, and compare them at every turn."""
    state, plays = start(deal), []
    while not deal.is_over:
        assert state.current_player() == deal.turn.number, deal
        assert sorted(map(action, deal.legal_cards)) == allowed(state, plays, deal.rules), deal
        seen.update(rare_cases(deal))
        card = choose(deal)
        deal = deal.play(card)
        state.apply_action(action(card))
        plays.append(action(card))
    assert state.is_terminal()
    assert list(deal.scores.values()) == [26 - gain for gain in state.returns()], deal
    if deal.shooter:
        seen[f"a moon {'with' if deal.taker_of('JD') == deal.shooter else 'without'} the jack"] += 1


@pytest.mark.parametrize("mix", range(len(deals.EVERY_MIX)))
def test_legal_cards_and_scores_agree_with_openspiel(mix):
    rules, seen = deals.EVERY_MIX[mix], Counter()
    for number in range(40):
        seed = mix * 1000 + number
        deal = Deal.random(seed, PASSINGS[number % 4], rules)
        referee(deals.passed(deal, seed), deals.at_random(seed), seen)
    for number in range(30):
        seed = mix * 1000 + number
        referee(deals.south_holds(CRAFTED[number % 5], rules, seed), deals.at_random(seed), seen)
    for moon in (deals.moon(rules), deals.moon_without_the_jack(rules)):
        referee(moon.restart(), lambda deal, moon=moon: moon.played[len(deal.played)], seen)
    assert set(seen) == {
        "only point cards on the first trick",
        "only hearts on lead",
        "the queen and hearts on lead",
        "a moon with the jack",
        "a moon without the jack",
    }
