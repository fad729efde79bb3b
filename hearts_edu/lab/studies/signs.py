"""Claims about what the play gives away. Each is a survey: `doing` is the sign, and `instead` its absence."""

from __future__ import annotations

from itertools import pairwise

from hearts_edu.lab.playthrough import Seating, finished
from hearts_edu.lab.studies.design import WITH_A_PASS, Way, at_low, study, totals
from hearts_edu.lab.surveys import Sightings, by_sign
from hearts_edu.players import tactical_bot
from hearts_edu.rules import CLUBS, DIAMONDS, HEARTS, QUEEN_OF_SPADES, SEATS, SPADES, Cards, Deal, Seat
from hearts_edu.rules.chance import derive_seed

_BEGINNER = tactical_bot("beginner")
_AT_LOW = Way(target=at_low)


def _after_the_pass(deal: Deal, seat: Seat) -> Cards:
    return Cards(sorted({*deal.dealt[seat], *deal.received(seat)} - set(deal.passes[seat])))


def cards_or_player(deal: Deal, table: Seating) -> Sightings:
    other_cards = finished(Deal.random(derive_seed("other cards", deal.pbn), deal.passing), table)
    other_player = finished(deal.restart(), {**table, Seat.S: _BEGINNER})
    one, other = (abs(each.scores[Seat.S] - deal.scores[Seat.S]) for each in (other_cards, other_player))
    return [one], [other]


def first_discard(deal: Deal, table: Seating) -> Sightings:
    discard = dict(deal.tricks[0].plays)[Seat.N]
    if discard.suit is CLUBS:
        return [], []
    left = Cards([card for card in _after_the_pass(deal, Seat.N) if card is not discard])
    suits = [left.of(suit) for suit in (DIAMONDS, HEARTS, SPADES)]
    return by_sign(*((held[0].suit is discard.suit, held[0].rank > 6) for held in suits if held))


def suits_passed(deal: Deal, table: Seating) -> Sightings:
    passer = Seat.S.receives_from(str(deal.passing))
    hand, given = _after_the_pass(deal, passer), deal.passes[passer]
    return by_sign(*((bool(given.of(suit)), len(hand.of(suit)) <= 1) for suit in (CLUBS, DIAMONDS, HEARTS)))


def small_cards_passed(deal: Deal, table: Seating) -> Sightings:
    found = []
    for seat in SEATS:
        # The receiver has nothing to guess about a queen that it was dealt or passed.
        if QUEEN_OF_SPADES not in (*deal.dealt[seat.passes_to(str(deal.passing))], *deal.passes[seat]):
            small = [card for card in deal.passes[seat] if card.rank <= 4]
            found.append((len(small) >= 2, QUEEN_OF_SPADES in _after_the_pass(deal, seat)))
    return by_sign(*found)


def cashing(deal: Deal, table: Seating) -> Sightings:
    found = []
    for trick, following in pairwise(deal.tricks[:-1]):
        followers = {seat for seat, card in trick.plays[1:] if card.suit is trick.suit}
        if trick.taker is trick.leader and trick.cards[0].rank >= 10 and deal.low[0] in followers:
            is_smaller = following.suit is trick.suit and following.cards[0] < trick.cards[0]
            found.append((len(followers) == 1, is_smaller and following.taker is deal.low[0]))
    return by_sign(*found)


def queen_first(deal: Deal, table: Seating) -> Sightings:
    first = next(trick for trick in deal.tricks if trick.points)
    return by_sign((first.cards.points == 13, deal.shooter is first.taker))


def three_tricks(deal: Deal, table: Seating) -> Sightings:
    takers, hearts = set(), 0
    for trick in deal.tricks:
        takers |= {trick.taker} if trick.points else set()
        hearts += len(trick.cards.of(HEARTS))
        if len(takers) > 1:
            break
        if hearts >= 2:
            opened = all(early.taker is trick.taker for early in deal.tricks[:3])
            return by_sign((opened, deal.shooter is trick.taker))
    return [], []


STUDIES = (
    study(
        "cards-or-player",
        "Do the cards count for more than the player?",
        "when a strong player got other cards",
        "when a beginner played the same cards",
        observe=cards_or_player,
        measures="swing",
    ),
    study(
        "first-discard",
        "Does a discard on the first trick show a weak suit?",
        "in the suit that a player discarded on the first trick",
        "in their other suits",
        observe=first_discard,
        where="North has no clubs",
        passings=("hold",),
        measures="exposed",
    ),
    study(
        "suits-passed",
        "Do the cards that you are passed show where the passer is short?",
        "in a suit that you were passed",
        "in one that you weren't",
        observe=suits_passed,
        passings=WITH_A_PASS,
        measures="short",
    ),
    study(
        "small-cards-passed",
        "Is a pass of small cards a sign that the passer has the queen?",
        "after a player passed two cards under the 5",
        "after any other pass",
        observe=small_cards_passed,
        passings=WITH_A_PASS,
        weak="shooter",
        measures="has_queen",
    ),
    study(
        "cashing",
        "Is an ally who cashes a big card, in a suit that only low follows, about to throw low in?",
        "after an ally won with a big lead that only low followed",
        "when others followed too",
        observe=cashing,
        changed=_AT_LOW,
        usual=_AT_LOW,
        totals=totals(60, 45, 62, 62),
        weak="lowman",
        allied=True,
        measures="throws_in",
    ),
    study(
        "queen-first",
        "Is taking the queen before any heart a sign of a moon?",
        "when the first points taken were the queen alone",
        "when they had a heart in them",
        observe=queen_first,
        weak="shooter",
        measures="shoots",
    ),
    study(
        "three-tricks",
        "Is taking the first three tricks, and then the first hearts, a sign of a moon?",
        "when a player with every point and two hearts had taken the first three tricks",
        "when they hadn't",
        observe=three_tricks,
        weak="shooter",
        measures="shoots",
    ),
)
