"""Positions for the coach's tests."""

import random

from hearts_edu.players import bot, play_out, step
from hearts_edu.rules import PACK, PASSINGS, SEATS, Deal, cards
from hearts_edu.rules.chance import shuffled
from hearts_edu.rules.options import MOON_RULES
from tests.rules.deals import EVERY_MIX


def varied(seed):
    """A deal under any rules, with totals half the time, at each decision of mixed players."""
    draw = random.Random(seed)
    rules = EVERY_MIX[seed % len(EVERY_MIX)].but(
        moon=MOON_RULES[seed % 3], advance=draw.choice([1, 1, 1, 2]), target=draw.choice([100, 100, 50])
    )
    least = draw.choice([None, None, 0, rules.target - 35])
    totals = None if least is None else {seat: draw.randrange(least, least + 35) for seat in SEATS}
    deal = Deal.random(seed, draw.choice(PASSINGS), rules, totals)
    kinds = ("steady", "steady", "beginner", "shooter", "random")
    players = {seat: bot(draw.choice(kinds), seed=seed) for seat in SEATS}
    while deal.phase in ("pass", "play"):
        seat = deal.turn or deal.yet_to_pass[0]
        yield deal, seat
        deal = step(deal, players[seat], seat)


def typed(deal, seat):
    """What that seat would type at a real table."""
    view = deal.view(seat)
    lines = [f"Seat: {seat}", f"Hand: {deal.dealt[seat]}", f"Pass: {deal.passing}"]
    if view.received:
        lines += [f"Passed: {view.passed}", f"Received: {view.received}"]
    if view.totals:
        lines.append("Totals: " + ", ".join(f"{s} {total}" for s, total in view.totals.items()))
    for number, trick in enumerate((*view.tricks, view.trick), 1):
        lines += [f"{number}. {trick.leader}: {trick.cards}"] * bool(trick.cards)
    return "\n".join(lines)


def dealt(played="", totals=None, rules=None, **hands):
    """A hold deal in which these seats have these cards, and the rest are shuffled."""
    known = {seat: list(cards(hands.get(seat, ""))) for seat in SEATS}
    rest = list(shuffled([card for card in PACK if not any(card in hand for hand in known.values())], 0))
    for hand in known.values():
        hand += [rest.pop() for _ in range(13 - len(hand))]
    deal = Deal.from_hands(known, "hold", rules, totals)
    for card in cards(played):
        deal = deal.play(card)
    return deal


def king_before_the_queen(**options):
    """South is second to a spade, with the K♠ and two small ones, and the Q♠ still out."""
    south = "KS 6S 3S 8H 5H 2H 9D 6D 3D 9C 7C 5C 4C"
    return dealt("2C AC 9C 3C 8S", S=south, N="2C", E="AC 8S", W="3C QS 2S", **options)


def last_chance_for_high():
    """South could throw the Q♠ on East's trick, which would end the game with North ahead."""
    south = "QS 9S 3S 9H 8H 5H 3H 2H 9C 7C 6C 5C 4C"
    hands = {"S": south, "W": "AC 2D", "N": "2C 5D", "E": "3C AD"}
    return dealt("2C 3C 9C AC 2D 5D AD", {"N": 40, "E": 87, "S": 55, "W": 60}, **hands)


def careless(seed=3, totals=None, passing="left"):
    """A finished deal in which South played at random."""
    players = {seat: bot("random" if seat == "S" else "steady", seed=seed) for seat in SEATS}
    return play_out(Deal.random(seed, passing, totals=totals), players)
