import copy

import pytest

from hearts_edu.rules import PACK, Card, Seat, cards


def test_the_pack_has_52_different_cards_and_26_points():
    assert (len(set(PACK)), PACK.points) == (52, 26)


def test_every_card_reads_back_from_each_way_that_it_is_shown():
    for card in PACK:
        assert Card(card.code) is Card(repr(card)) is Card(card.name) is copy.deepcopy(card) is card


@pytest.mark.parametrize(
    "text", ["TH", "10h", " h10 ", "10 ♥", "♡T", "10♥\ufe0f", "10❤\ufe0f", "１０Ｈ", "ten-of-hearts"]
)
def test_a_card_is_read_as_people_type_it(text):
    assert Card(text).name == "Ten of hearts"


@pytest.mark.parametrize("text", ["", "1H", "11S", "QX", "Q", "QS KS", None, 12])
def test_what_is_no_card_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match=r"isn't a card.*like QS or 10♥"):
        Card(text)


@pytest.mark.parametrize(
    "given",
    [
        "Q♠ 10h 2C",
        "QS,TH;2c",
        "Q♠10♥2♣",
        "♠Q ♥10 ♣2",
        "Q ♠ 10 ♥ 2 ♣",
        "queen of spades\nTH 2C",
        ["QS", Card("TH"), "2C"],
    ],
)
def test_several_cards_are_read_in_order(given):
    assert cards(given) == (Card("QS"), Card("TH"), Card("2C"))


def test_the_bad_card_in_a_list_is_named():
    with pytest.raises(ValueError, match="'1H' isn't a card"):
        cards("QS 1H 2C")
    with pytest.raises(ValueError, match="7 isn't a list of cards"):
        cards(7)


def test_aces_are_biggest():
    assert sorted(cards("AC 2S KH 10D")) == list(cards("2S 10D KH AC"))


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError, match="can't be changed"):
        Card("QS").points = 0


def test_a_seat_is_its_letter_and_left_plays_next():
    assert (Seat(" south "), Seat.S.left, Seat.S.across, Seat.S.right) == ("S", "W", "N", "E")
