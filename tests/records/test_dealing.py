from collections import Counter
from math import comb

import pytest

from hearts_edu.records import ConstraintError, as_constraint, deal_where, deals_where, holds
from hearts_edu.rules import SEATS, SUITS, Card, Deal, Rules, cards

HANDS = comb(52, 13)
SHUFFLED = [Deal.random(seed) for seed in range(1500)]


def has(deal, seat, text):
    return sum(card in deal.dealt[seat] for card in cards(text))


def length(deal, seat, suit):
    return len(deal.dealt[seat].of(suit))


MEANINGS = {
    "South has the queen and three guards": lambda d: has(d, "S", "QS") and length(d, "S", "S") == 4,
    "I have at least 4 guards with Q♠": lambda d: has(d, "S", "QS") and length(d, "S", "S") >= 5,
    "West is void in clubs": lambda d: not length(d, "W", "C"),
    "West isn't void in clubs or diamonds.": lambda d: length(d, "W", "C") and length(d, "W", "D"),
    "South has the bare queen": lambda d: has(d, "S", "QS") and length(d, "S", "S") == 1,
    "South has A K Q of spades": lambda d: has(d, "S", "AS KS QS") == 3,
    "N has the ace or king of spades but not the queen": lambda d: (
        has(d, "N", "AS KS") and not has(d, "N", "QS")
    ),
    "South doesn't have AS or KS": lambda d: not has(d, "S", "AS KS"),
    "East has 2 to 4 hearts, and West has 5+ clubs": lambda d: (
        2 <= length(d, "E", "H") <= 4 < length(d, "W", "C")
    ),
    "East has fewer than 3 hearts and no aces": lambda d: (
        length(d, "E", "H") < 3 and not has(d, "E", "AS AH AD AC")
    ),
    "South has the 2 of clubs and 2 diamonds": lambda d: has(d, "S", "2C") and length(d, "S", "D") == 2,
    "South has one or three hearts below the 5": lambda d: has(d, "S", "2H 3H 4H") in (1, 3),
    "South has no big spades": lambda d: not has(d, "S", "QS KS AS"),
    "East or West has the queen": lambda d: has(d, "E", "QS") or has(d, "W", "QS"),
    "North and South have a heart": lambda d: length(d, "N", "H") and length(d, "S", "H"),
    "South has a singleton": lambda d: any(length(d, "S", suit) == 1 for suit in SUITS),
    "someone has 6 or more hearts": lambda d: any(length(d, seat, "H") >= 6 for seat in SEATS),
    "nobody is void in spades": lambda d: all(length(d, seat, "S") for seat in SEATS),
}


@pytest.mark.parametrize("text", MEANINGS)
def test_a_constraint_means_what_it_says_and_has_the_chance_that_shuffling_gives(text):
    wanted, means = as_constraint(text), MEANINGS[text]
    assert all(map(means, deals_where(text, 20)))
    found = [bool(means(deal)) for deal in SHUFFLED]
    assert [wanted.matches(deal) for deal in SHUFFLED] == found
    expected = wanted.chance * len(found)
    assert abs(sum(found) - expected) < 4 * (expected * (1 - wanted.chance)) ** 0.5


def test_chances_are_exact():
    assert as_constraint("West is void in clubs").chance == pytest.approx(comb(39, 13) / HANDS, rel=1e-12)
    rare = "South has the ace, king and queen of spades and three or four small spades"
    ways = comb(10, 3) * comb(39, 7) + comb(10, 4) * comb(39, 6)
    assert as_constraint(rare).chance == pytest.approx(ways / HANDS, rel=1e-12)
    assert as_constraint("North has 13 spades; East has 13 hearts; South has 13 clubs").count == 1


def test_matching_deals_are_equally_likely():
    deals = deals_where("South has the queen and at least 3 guards; West has at most 1 spade", 3000, seed=1)
    seen = Counter((length(deal, "S", "S"), length(deal, "W", "S")) for deal in deals)
    ways = {
        (s, w): comb(12, s - 1) * comb(39, 13 - s) * comb(13 - s, w) * comb(26 + s, 13 - w)
        for s in range(4, 14)
        for w in (0, 1)
    }
    for shape, count in ways.items():
        expected = len(deals) * count / sum(ways.values())
        assert abs(seen[shape] - expected) < 4 * expected**0.5 + 1
    # Nothing tells North from East, or one club from another.
    for card in cards("2C AC"):
        holders = Counter(deal.holder_of(card) for deal in deals)
        assert abs(holders["N"] - holders["E"]) < 4 * (holders["N"] + holders["E"]) ** 0.5


def test_a_seed_gives_the_same_deal_everywhere():
    deal = deal_where(
        "South has the queen and three guards", 1, "hold", Rules(target=50), dict.fromkeys(SEATS, 3)
    )
    assert deal.dealt["S"].pbn == "Q642.Q982.T.QT84"
    assert (deal.passing, deal.rules.target, deal.totals["N"]) == ("hold", 50, 3)


def test_the_structured_forms_agree_with_the_sentence():
    count = as_constraint("South has the queen and 3 guards. West is not void in clubs").count
    assert (holds("S", Card("QS")) & holds("S", "spades", 4) & ~holds("W", "♣", 0)).count == count
    assert as_constraint({"S": "QS and 4 spades", "W": "at least 1 club"}).count == count
    assert holds(["E", "W"], "QS").count == (holds("E", "QS") | holds("W", "QS")).count


def test_a_whole_hand_may_be_given():
    assert deal_where("South has .AKQJ.T9876.5432", 1).dealt["S"].pbn == ".AKQJ.T9876.5432"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("South has QS and 2 clubs; West has QS", "“South: qs” and “West: qs” can't both be true"),
        ("South has 8 hearts and 6 clubs", "can't both be true"),
        ("everyone is void in clubs", "can't all be true"),
        ("South has 14 hearts", "can never be true"),
        ("South has a banana", "'a banana' isn't understood"),
        ("the queen", "whose hand"),
        ("South has three guards", "Guards need the queen"),
        ("South has the queen and the ace of hearts", "which queen is meant"),
    ],
)
def test_an_impossible_or_unclear_constraint_is_refused(text, message):
    with pytest.raises(ConstraintError, match=message):
        deal_where(text, seed=1)
