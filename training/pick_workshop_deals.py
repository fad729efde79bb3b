"""Pick the workshops' stored deals: shuffles on which playing as a lesson teaches pays, and results vary.

    python training/pick_workshop_deals.py 4

It prints the lines for 'deals:' in that lesson's file. Workshop codes point into those, so change none.
"""

import argparse
import random
from itertools import count
from statistics import fmean

from hearts_edu.engine.endings import solve, targets
from hearts_edu.players import play_out, tactical_bot
from hearts_edu.rules import SEATS, Card, Deal, Rules, cards
from hearts_edu.rules.chance import derive_seed, shuffled
from hearts_edu.workshop import bank
from hearts_edu.workshop.design import BOT_SEED, SEAT
from hearts_edu.workshop.questions import PASSING_LESSONS
from hearts_edu.workshop.standings import result_of

QUEEN, BIG_SPADES = Card("QS"), set(cards("QS KS AS"))
WAYS = ("left", "right", "across")


class SimulatedLearner:
    """Plays like one bot, but now and then like a beginner or at random."""

    def __init__(self, model, seed, slips=0.3):
        self.bots = [tactical_bot(name, seed) for name in (model, "beginner", "random")]
        self.seed, self.slips = seed, slips

    def _bot(self, view):
        draw = derive_seed(self.seed, view.hand) % 1000 / 1000
        usual, beginner, at_random = self.bots
        if draw >= self.slips:
            return usual
        return at_random if draw < self.slips / 2 else beginner

    def choose_pass(self, view):
        return self._bot(view).choose_pass(view)

    def choose_card(self, view):
        return self._bot(view).choose_card(view)


def played(deal, opponents, south):
    player = tactical_bot(south, BOT_SEED) if isinstance(south, str) else south
    return play_out(deal, dict.fromkeys(SEATS, tactical_bot(opponents, BOT_SEED)) | {SEAT: player})


def candidate(lesson, number):
    seed = derive_seed("workshop deals", lesson, number)
    draw, totals = random.Random(seed).random, None
    if lesson in (9, 10):
        # South is second. In lesson 10, one queen would put high out and end the game.
        low = 45 + int(draw() * 15)
        south = low + 5 + int(draw() * 8)
        high = 88 + int(draw() * 7) if lesson == 10 else south + 8 + int(draw() * 6)
        others = shuffled([low, south + 2 + int(draw() * 5), high], seed)
        totals = dict(zip("SNEW", [south, *others], strict=True))
    # Without a pass, everyone meets the same first decisions, so the debrief has more to compare.
    passing = WAYS[seed % 3] if lesson in (*PASSING_LESSONS, 7) else "hold"
    return Deal.random(seed, passing, bank.rules_for(lesson, Rules()), totals)


def has_the_cards(lesson, deal):
    hand = deal.dealt[SEAT]
    spades, hearts, big = hand.of("S"), hand.of("H"), BIG_SPADES & set(hand)
    # With more, shooting the moon might be better than what the lesson teaches.
    if lesson != 7 and sum(card.rank >= 12 for card in hand) > 4:
        return False
    match lesson:
        case 1 | 3:
            return not big
        case 2:
            return len(hearts) >= 4 and min(hearts).rank <= 4 and max(hearts).rank >= 12
        case 4:
            return bool(big) and 3 <= len(spades) <= 4
        case 5:
            return bool(big) and len(spades) <= 4
        case 6:
            shortest = {suit: min(len(deal.dealt[seat].of(suit)) for seat in SEATS) for suit in "CD"}
            return any(len(hand.of(suit)) >= 5 and shortest[suit] <= 1 for suit in "CD")
        case 7:
            return sum(card.rank >= 12 for card in hand) >= 6
        case 8:
            return any(sum(card.rank >= 12 for card in deal.dealt[seat]) >= 6 for seat in "NEW")
        case 9 | 10:
            return QUEEN in hand and len(spades) >= 4
        case 14:
            if Card("AH") not in hand or len(hearts) < 5:
                return False
            # The model bot's pass has to be one that the lesson teaches.
            return Card("AH") not in tactical_bot(bank.topic(lesson).model).choose_pass(deal.view(SEAT))
    return lesson != 11 or max(hand.of("D"), default=Card("2D")).rank >= 11


def has_an_ending(end):
    """Whether, at trick 9 or 10, only some of South's cards are sure to take no more points."""
    views = [each.view(SEAT) for each in end.history()[32:40] if each.turn is SEAT]
    return any(
        0 < len(solve(view, targets.at_most(0)).forcing_cards) < len(view.legal_cards) for view in views
    )


def teaches(lesson, deal):
    opponents, model = bank.topic(lesson).opponents, bank.topic(lesson).model
    plain = played(deal, opponents, bank.plainer_than(model))
    if lesson == 8 and plain.shooter in (None, SEAT):
        return False
    taught = played(deal, opponents, model)
    if taught.shooter is not (SEAT if lesson == 7 else None) or (plain.shooter and lesson != 8):
        return False
    if lesson == 11 and (taught.taker_of("JD") is not SEAT or plain.taker_of("JD") is SEAT):
        return False
    if lesson == 9 and taught.taker_of(QUEEN) not in deal.low:
        return False
    if lesson == 10 and result_of(deal, plain.scores, SEAT) > 0:
        return False

    def worth(end):
        """In points, taking a point to be worth one chance in a hundred."""
        result = result_of(deal, end.scores, SEAT)
        return result if deal.totals else -result

    gain = 12 if deal.totals else 7
    if worth(taught) - worth(plain) < gain:
        return False
    if lesson in PASSING_LESSONS:
        careless = deal.pass_cards(SEAT, tactical_bot("beginner").choose_pass(deal.view(SEAT)))
        if worth(taught) - worth(played(careless, opponents, model)) < gain:
            return False
    if lesson == 13 and not has_an_ending(taught):
        return False
    room = [worth(played(deal, opponents, SimulatedLearner(model, seed))) for seed in range(8)]
    repeatable = sum(result >= worth(taught) - 2 for result in room) >= 2
    return repeatable and len(set(room)) >= 4 and fmean(room) <= worth(taught) - 2


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lesson", type=int)
    parser.add_argument("--each", type=int, default=24, help="how many deals")
    args = parser.parse_args()
    deals = (candidate(args.lesson, number) for number in count())
    good = (deal for deal in deals if has_the_cards(args.lesson, deal) and teaches(args.lesson, deal))
    for _, deal in zip(range(args.each), good, strict=False):
        totals = [" ".join(map(str, deal.totals.values()))] if deal.totals else []
        print(" | ".join([deal.passing, deal.pbn, *totals]), flush=True)


if __name__ == "__main__":
    main()
