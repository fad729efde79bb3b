"""Which cards may be played, and what a refusal says."""

import pytest

from hearts_edu.rules import Deal, IllegalMove, Rules, cards, sort_hand
from tests.rules import deals
from tests.rules.deals import played, south_to_play

STRICT = Rules.preset("strict-queen")


def plain(text="", rules=None):
    return played(Deal.from_hands(deals.PLAIN, "hold", rules), text)


def refusal(deal, card):
    with pytest.raises(IllegalMove) as refused:
        deal.play(card)
    return str(refused.value)


def test_the_two_of_clubs_leads_first():
    assert (plain().turn, plain().legal_cards) == ("E", cards("2C"))
    assert (
        refusal(plain(), "AC") == "East can't lead A♣: the first trick starts with the two of clubs. Lead 2♣."
    )


def test_a_player_must_follow_suit():
    assert refusal(plain("2C"), "AD") == (
        "South can't play A♦: clubs were led, and a player who has one must follow suit. Play 3♣, 6♣ or J♣."
    )


def test_a_card_must_be_in_the_hand():
    assert refusal(plain("2C"), "QC") == "South can't play Q♣: it isn't in that hand. Play 3♣, 6♣ or J♣."
    assert "it isn't in that hand" in refusal(plain("2C"), "2C")


def test_the_biggest_card_of_the_suit_led_takes_the_trick_and_leads():
    deal = plain("2C 3C QC 9C  4C AS TC JC")
    assert [trick.taker for trick in deal.tricks] == ["W", "S"]
    assert deal.turn == "S"


@pytest.mark.parametrize("card", ["QS", "2H"])
def test_no_points_may_be_discarded_on_the_first_trick(card):
    message = refusal(south_to_play(deals.NO_CLUBS, 1), card)
    assert message.endswith("no points may be played on the first trick. Play J♦ or 2♠.")


def test_the_jack_of_diamonds_may_be_discarded_on_the_first_trick_even_when_it_scores():
    assert south_to_play(deals.NO_CLUBS, 1, Rules(jack_of_diamonds=True)).legal_cards == cards("JD 2S")


def test_a_house_rule_allows_points_on_the_first_trick():
    deal = south_to_play(deals.NO_CLUBS, 1, Rules(points_on_first_trick=True))
    assert deal.legal_cards == sort_hand(cards(deals.NO_CLUBS))


def test_a_hand_of_point_cards_may_play_any_on_the_first_trick_and_a_heart_breaks_hearts():
    deal = south_to_play(deals.ONLY_POINTS, 1)
    assert deal.legal_cards == deal.hands["S"]
    assert deal.play("2H").hearts_broken
    assert not deal.play("QS").hearts_broken


def test_hearts_may_not_be_led_until_broken():
    deal = south_to_play(deals.QUEEN_JACK_AND_HEARTS, 2)
    assert refusal(deal, "2H") == "South can't lead 2♥: hearts aren't broken yet. Lead J♦ or Q♠."


def test_a_discarded_heart_breaks_hearts():
    deal = plain("2C 3C QC 9C  4C 4H TC JC")
    assert deal.hearts_broken
    assert deal.legal_cards == deal.hands["S"]


def test_a_hand_of_hearts_may_lead_any_and_breaks_hearts():
    deal = south_to_play(deals.ONLY_HEARTS, 2)
    assert not deal.hearts_broken
    assert deal.legal_cards == deal.hands["S"]
    assert deal.play("5H").hearts_broken


@pytest.mark.parametrize(("rules", "broken"), [(Rules(), False), (STRICT, True)])
def test_the_queen_breaks_hearts_only_by_a_house_rule(rules, broken):
    assert plain("2C 3C QC 9C  KS 4S QS 2S", rules).hearts_broken is broken


def test_under_strict_queen_she_waits_for_hearts_to_be_broken_and_the_jack_is_a_plain_card():
    deal = south_to_play(deals.QUEEN_JACK_AND_HEARTS, 2, STRICT.but(jack_of_diamonds=True))
    assert refusal(deal, "QS") == (
        "South can't lead Q♠: under these house rules the queen can't be led until hearts are broken. "
        "Lead J♦."
    )


@pytest.mark.parametrize("rules", [Rules(), Rules(queen_lead_needs_break=True)])
def test_with_only_the_queen_and_hearts_the_queen_must_be_led(rules):
    assert south_to_play(deals.QUEEN_AND_HEARTS, 2, rules).legal_cards == cards("QS")


@pytest.mark.parametrize("rules", [STRICT, Rules(hearts_lead_instead_of_queen=True)])
def test_a_house_rule_lets_a_heart_be_led_instead_of_the_queen(rules):
    deal = south_to_play(deals.QUEEN_AND_HEARTS, 2, rules)
    assert deal.legal_cards == deal.hands["S"]


def test_the_queen_need_not_be_dropped_at_the_first_chance():
    deal = plain("2C 3C QC 9C  9D 2D QD AD  KD TD 5D 4D  JD 2H 8D 6D  7D 3S 4S")
    assert (deal.turn, deal.legal_cards) == ("E", deal.hands["E"])
    assert deal.play("8S").holder_of("QS") == "E"


def test_a_refused_card_changes_nothing():
    deal = plain("2C")
    refusal(deal, "AD")
    assert deal == plain("2C")
