from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from hearts_edu.engine.sampling import RULES_ONLY, USUAL, Sampler, holder_chances, sample_hands
from hearts_edu.players import bot, play_out
from hearts_edu.rules import PASSINGS, SEATS, Deal, IllegalMove, Rules
from tests.rules import deals


def fitting_deals(view):
    """Every layout of the hidden cards under which the whole play was legal, found by trying them all."""
    first, second, third = view.others
    played = {seat: [card for player, card in view.plays if player is seat] for seat in SEATS}
    for one in combinations(view.unseen, view.hand_sizes[first]):
        rest = [card for card in view.unseen if card not in one]
        for two in combinations(rest, view.hand_sizes[second]):
            now = {
                view.seat: view.hand,
                first: one,
                second: two,
                third: tuple(c for c in rest if c not in two),
            }
            start = {seat: (*now[seat], *played[seat]) for seat in SEATS}
            if view.passed and not set(view.passed) <= set(start[view.passed_to]):
                continue
            try:
                deal = Deal.from_hands(start, None, view.rules)
                for card in view.played:
                    deal = deal.play(card)
            except IllegalMove:
                continue
            yield tuple(tuple(now[seat]) for seat in SEATS)


@pytest.mark.parametrize("seed", range(8))
def test_small_endings_are_sampled_as_exact_counting_says(seed):
    rules = (Rules(), Rules.preset("strict-queen"))[seed // 4]
    deal = deals.play_on(Deal.random(seed, PASSINGS[seed % 4], rules), deals.at_random(seed)).history()[
        41 + seed % 3
    ]
    view = deal.view(deal.turn)
    layouts = set(fitting_deals(view))
    each = 40
    hands = sample_hands(view, each * len(layouts), seed, RULES_ONLY)
    counts = Counter(tuple(map(tuple, sample.values())) for sample in hands)
    assert set(counts) == layouts
    chi_square, free = sum((count - each) ** 2 / each for count in counts.values()), len(layouts) - 1
    assert chi_square <= free + 4 * (2 * free) ** 0.5


def test_a_heart_led_unbroken_shows_a_hand_of_hearts():
    deal = deals.south_to_play(deals.ONLY_HEARTS, 2).play("2H")
    for hands in sample_hands(deal.view("W"), 50):
        assert {card.suit for card in hands["S"]} == {"H"}


def test_every_sample_fits_the_view():
    for seed in range(6):
        for deal in deals.play_on(Deal.random(seed, PASSINGS[seed % 4]), deals.at_random(seed)).history()[
            :-1:5
        ]:
            view = deal.view("S")
            for hands in sample_hands(view, 10, seed):
                assert {seat: len(hand) for seat, hand in hands.items()} == view.hand_sizes
                assert all(set(hands[seat]) <= set(view.possible[seat]) for seat in SEATS)


def test_samples_before_the_pass_are_whole_hands():
    view = Deal.random(1).view("S")
    for hands in sample_hands(view, 20):
        assert Deal.from_hands(hands).view("S") == view


def test_a_sample_does_not_depend_on_how_many_are_drawn():
    sampler = Sampler(play_out(Deal.random(3), bot("steady")).history()[20].view("S"), seed=4)
    assert (sampler.boards(30)[20:] == sampler.boards(10, first=20)).all()


def test_reading_the_pass_and_the_play_places_more_cards_rightly():
    gains = []
    for seed in range(40):
        deal = play_out(Deal.random(seed, PASSINGS[seed % 4]), bot("steady")).history()[20]
        right = [
            np.mean([sum(len(set(hands[s]) & set(deal.hands[s])) for s in "NEW") for hands in samples])
            for samples in (
                sample_hands(deal.view("S"), 30, seed, reading) for reading in (USUAL, RULES_ONLY)
            )
        ]
        gains.append(right[0] - right[1])
    assert np.mean(gains) > 3 * np.std(gains) / len(gains) ** 0.5


def test_a_passed_card_is_with_the_seat_that_received_it():
    deal = deals.passed(Deal.random(2, "right"))
    assert holder_chances(deal.view("S"), deal.passes["S"][0]) == {"N": 0, "E": 1, "S": 0, "W": 0}
