"""Deals for the figures' and the explorer's tests. They use no bot, so no change to one alters them."""

from hearts_edu import Deal, Game
from hearts_edu.rules import SEATS

NAMES = {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Di"}
TOTALS = {"N": 34, "E": 61, "S": 40, "W": 70}


def finish(deal, cards=52):
    """Each seat passes its biggest three, and then plays the middle one of its legal cards."""
    for seat in deal.yet_to_pass:
        deal = deal.pass_cards(seat, sorted(deal.hands[seat])[-3:])
    while len(deal.played) < cards:
        deal = deal.play(deal.legal_cards[len(deal.legal_cards) // 2])
    return deal


def played(seed=3, passing="left", cards=52, **options):
    return finish(Deal.random(seed, passing, **options), cards)


def moon(**options):
    """North holds every club, and takes every trick."""
    suits = dict(zip(SEATS, "CDHS", strict=True))
    hands = {seat: [rank + suit for rank in "23456789TJQKA"] for seat, suit in suits.items()}
    deal = Deal.from_hands(hands, "hold", **options)
    while deal.phase == "play":
        deal = deal.play(deal.legal_cards[0])
    return deal


def game(deals=4):
    made = Game()
    while len(made.deals) < deals and not made.is_over:
        made = made.add(finish(made.next_deal(seed=1)))
    return made
