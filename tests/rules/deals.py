"""Deals that reach the rules' rare corners, and ways to play them."""

import itertools
import random

from hypothesis import strategies as st

from hearts_edu.rules import PACK, PASSINGS, SEATS, Deal, Rules, cards
from hearts_edu.rules.chance import shuffled
from hearts_edu.rules.options import MOON_RULES, SWITCHES

PLAIN = "N:AJ7654.874.852.9 QT8.AKT.Q64.AKT2 92.953.AKJ73.J63 K3.QJ62.T9.Q8754"
# South's cards. Each hand with A♣ takes the first trick, and is then on lead.
ONLY_POINTS = "QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
NO_CLUBS = "QS 2S JD 2H 3H 4H 5H 6H 7H 8H 9H TH JH"
ONLY_HEARTS = "AC 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"
QUEEN_AND_HEARTS = "AC QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH"
QUEEN_JACK_AND_HEARTS = "AC QS JD 2H 3H 4H 5H 6H 7H 8H 9H TH JH"
UNBEATABLE = "AC KC QC AD KD QD AS KS QS AH KH QH JH"

EVERY_MIX = [
    Rules(**dict(zip(SWITCHES, values, strict=True)))
    for values in itertools.product((False, True), repeat=len(SWITCHES))
]


def south_holds(hand, rules=None, seed=0, passing="hold"):
    """A deal with these cards for South, and the rest shuffled."""
    rest = shuffled([card for card in PACK if card not in cards(hand)], seed)
    return Deal.from_hands({"S": hand, "N": rest[::3], "E": rest[1::3], "W": rest[2::3]}, passing, rules)


def played(deal, text):
    for card in cards(text):
        deal = deal.play(card)
    return deal


def smallest(deal):
    """The smallest legal card, and one without points if there is any."""
    return min(deal.legal_cards, key=lambda card: (card.points > 0, card))


def south_grabs(deal):
    return max(deal.legal_cards) if deal.turn == "S" else smallest(deal)


def at_random(seed):
    draw = random.Random(seed).random
    return lambda deal: deal.legal_cards[int(draw() * len(deal.legal_cards))]


def passed(deal, seed=0):
    for seat in deal.yet_to_pass:
        deal = deal.pass_cards(seat, shuffled(deal.hands[seat], seed)[:3])
    return deal


def play_on(deal, choose=smallest, until=lambda deal: False):
    deal = passed(deal)
    while deal.phase == "play" and not until(deal):
        deal = deal.play(choose(deal))
    return deal


def south_to_play(hand, trick, rules=None):
    return play_on(south_holds(hand, rules), until=lambda d: d.turn == "S" and d.trick_number >= trick)


def moon(rules=None):
    """South takes every trick, and so J♦ too."""
    return play_on(south_holds(UNBEATABLE, rules), south_grabs)


def moon_without_the_jack(rules=None):
    """North takes J♦ in a trick with no points, and South takes the rest."""
    hands = "N:234.234.J345.234 567.567.678.5678 AKQ.AKQJT.A2.AKQ 89TJ.89.9TQK.9TJ"
    deal = Deal.from_hands(hands, "hold", rules)
    return play_on(played(deal, "2C 5C AC 9C  2D 9D JD 6D  3D 7D AD TD"), south_grabs)


house_rules = st.builds(Rules.but, st.sampled_from(EVERY_MIX), moon=st.sampled_from(MOON_RULES))


@st.composite
def finished_deals(draw):
    """Deals played at random to the end. Half have a lopsided hand, which a shuffle seldom gives."""
    rules, seed = draw(house_rules), draw(st.integers(0, 10**6))
    crafted = (ONLY_POINTS, NO_CLUBS, ONLY_HEARTS, QUEEN_AND_HEARTS, QUEEN_JACK_AND_HEARTS, UNBEATABLE)
    if draw(st.booleans()):
        deal = south_holds(draw(st.sampled_from(crafted)), rules, seed)
    else:
        deal = Deal.random(seed, draw(st.sampled_from([*PASSINGS, None])), rules)
    return play_on(passed(deal, seed), at_random(seed))


seats = st.sampled_from(SEATS)
