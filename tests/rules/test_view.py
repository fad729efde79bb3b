"""What one seat knows, and following a deal from that seat alone."""

import pytest

from hearts_edu.rules import Deal, IllegalMove, Rules, View, cards
from tests.rules import deals
from tests.rules.deals import played

SOUTH = "92.953.AKJ73.J63"
PASS = {"passing": "left", "passed": "AD KD JC", "received": "AH KH TC", "leader": "E"}


def holders(view, card):
    return "".join(seat for seat in view.others if cards(card)[0] in view.possible[seat])


def test_failing_to_follow_shows_a_void():
    view = played(View.from_hand("S", SOUTH, leader="E"), "2C 3C QC 9C  4C 4H")
    assert view.voids == {"N": ("C",), "E": (), "S": (), "W": ()}
    assert holders(view, "AC") == "WE"
    assert view.hand_sizes == {"N": 11, "E": 12, "S": 12, "W": 11}


def test_a_passed_card_is_known_to_be_with_its_receiver():
    view = View.from_hand("S", SOUTH, **PASS)
    assert (holders(view, "AD"), holders(view, "2C"), holders(view, "QS")) == ("W", "E", "WNE")
    assert (view.passed_to, view.received_from) == ("W", "E")


def test_a_forced_play_gives_the_rest_of_the_hand_away():
    view = deals.south_to_play(deals.ONLY_POINTS, 1).play("2H").view("N")
    assert view.possible["S"] == tuple(card for card in view.unseen if card.points)
    view = deals.south_to_play(deals.ONLY_HEARTS, 2).play("2H").view("N")
    assert view.possible["S"] == view.unseen.of("H")


def test_a_play_that_house_rules_allow_gives_nothing_away():
    deal = deals.south_to_play(deals.NO_CLUBS, 1, Rules(points_on_first_trick=True))
    view = deal.play("2H").view("N")
    assert view.possible["S"] == tuple(card for card in view.unseen if card.suit != "C")


def test_a_hand_with_no_pass_yet_starts_at_the_pass():
    assert View.from_hand("S", SOUTH, passing="left") == Deal.from_hands(deals.PLAIN).view("S")


@pytest.mark.parametrize(
    ("hand", "options", "message"),
    [
        ("AS KS", {}, "South has 2 different cards: a hand has 13"),
        (SOUTH, {}, "Say who has the two of clubs"),
        (SOUTH, {"leader": "S"}, "South can't lead first"),
        (SOUTH, PASS | {"received": "AH KH 2C"}, "East can't lead first"),
        (SOUTH, PASS | {"passing": "hold"}, "Cards were passed, so say which way"),
        (SOUTH, PASS | {"passed": "AD KD"}, "South can't pass 2 cards"),
        (SOUTH, PASS | {"received": "AH KH AD"}, "must receive three cards that weren't in the hand"),
    ],
)
def test_an_impossible_start_is_refused_with_its_cause(hand, options, message):
    with pytest.raises(ValueError, match=message):
        View.from_hand("S", hand, **options)


@pytest.mark.parametrize(
    ("before", "card", "message"),
    [
        ("", "AC", "East can't lead A♣: the first trick starts with the two of clubs"),
        ("2C", "AH", "South can't play A♥: clubs were led"),
        ("2C 3C", "2C", "it was already played in trick 1"),
        ("2C 3C", "6C", "West can't play 6♣: it is in South's hand"),
        ("2C 3C QC", "JC", "North can't play J♣: South passed it to West"),
        ("2C 3C QC AS  4C", "AC", "North has already shown out of clubs"),
        ("2C 3C", "2D", "could then not be shared among the others"),
        ("2C 3C QC 9C", "2H", "could then not be shared among the others"),
    ],
)
def test_a_card_that_the_seat_knows_to_be_wrong_is_refused(before, card, message):
    with pytest.raises(IllegalMove, match=message):
        played(View.from_hand("S", SOUTH, **PASS), before).play(card)


def test_a_card_that_an_earlier_play_ruled_out_is_refused():
    view = played(View.from_hand("S", "AKQJT9..AKQJT.43", leader="E"), "2C 3C AC 5C  4H 2D 3H 9S")
    with pytest.raises(IllegalMove, match="an earlier play was legal only without that card"):
        view.play("4D")


def test_no_card_is_played_during_the_pass():
    with pytest.raises(IllegalMove, match="can't be played now: the deal is passing left"):
        View.from_hand("S", SOUTH, passing="left").play("2C")
