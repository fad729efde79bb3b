"""What a lead, a duck or a discard gives away, and whether it pays to mislead."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from hearts_edu.lab.playthrough import Seating
from hearts_edu.lab.studies.design import (
    Fork,
    Options,
    Setting,
    Way,
    either,
    queen_is_unplayed,
    side,
    south_has_the_queen,
    study,
)
from hearts_edu.lab.studies.forks import outside, under_the_queen
from hearts_edu.lab.surveys import Sightings, by_sign
from hearts_edu.players.table_facts import (
    QUEEN_CATCHERS,
    after_me,
    can_give_queen,
    losers,
    may_hold_queen,
    of,
    small_spades,
    winners,
)
from hearts_edu.rules import QUEEN_OF_SPADES, SEATS, SPADES, Card, Deal, Seat, Trick, View


class SeenCard(NamedTuple):
    """A card that one of South's opponents played, and what lay behind it."""

    card: Card
    trick: Trick  # before the card
    kept: frozenset[Card]  # that player's hand after it
    hidden: frozenset[Card]  # all three hands after it
    yours: frozenset[Card]

    @property
    def is_lead(self) -> bool:
        return not self.trick.cards

    @property
    def is_discard(self) -> bool:
        return not self.is_lead and self.card.suit is not self.trick.suit

    @property
    def is_duck(self) -> bool:
        return self.card.suit is self.trick.suit and self.trick.beats(self.card)

    @property
    def rivals(self) -> list[Card]:
        """The hidden cards of its suit that could have been played to the same end, from small to big."""
        suit = sorted(of(self.hidden, self.card.suit))
        return [card for card in suit if self.trick.beats(card)] if self.is_duck else suit

    def is_apart_from(self, other: Card) -> bool:
        """Whether one of South's cards lies between the two, which proves that they don't touch."""
        small, big = sorted([self.card, other])
        return any(small < card < big for card in of(self.yours, other.suit))


def seen_cards(deal: Deal, last_trick: int = 9) -> Iterator[SeenCard]:
    """From trick 2, since the first has rules of its own. In the last tricks there is little choice."""
    hands = {seat: {card for player, card in deal.plays[4:] if player is seat} for seat in SEATS}
    for whole in deal.tricks[1:last_trick]:
        trick = Trick(whole.leader)
        for seat, card in whole.plays:
            hands[seat].remove(card)
            if seat is not Seat.S:
                hidden = frozenset().union(*(hands[other] for other in SEATS if other is not Seat.S))
                yield SeenCard(card, trick, frozenset(hands[seat]), hidden, frozenset(hands[Seat.S]))
            trick = trick.add(card)


def _outside_spades(deal: Deal) -> list[SeenCard]:
    """The queen gives spades habits of their own."""
    return [seen for seen in seen_cards(deal) if seen.card.suit is not SPADES]


def _offers_the_queen(card: Card, before: Sequence[Card]) -> bool:
    """Whether whoever followed with this card could have given her away instead."""
    led = before[0].suit
    return card.suit is not led or any(other in QUEEN_CATCHERS for other in of(before, led))


def spade_tell(deal: Deal, table: Seating) -> Sightings:
    leads = [seen for seen in seen_cards(deal, 5) if seen.is_lead and QUEEN_OF_SPADES in seen.hidden]
    return by_sign(*((bool(small_spades([seen.card])), QUEEN_OF_SPADES in seen.kept) for seen in leads))


def missed_chance(deal: Deal, table: Seating) -> Sightings:
    plays = [seen for seen in seen_cards(deal) if not seen.is_lead and QUEEN_OF_SPADES in seen.hidden]
    return by_sign(
        *((_offers_the_queen(seen.card, seen.trick.cards), QUEEN_OF_SPADES in seen.kept) for seen in plays)
    )


def lead_tell(deal: Deal, table: Seating) -> Sightings:
    return _either_side(deal, lambda seen: seen.is_lead)


def duck_tell(deal: Deal, table: Seating) -> Sightings:
    smaller, bigger = _either_side(deal, lambda seen: seen.is_duck)
    return bigger, smaller


def discard_tell(deal: Deal, table: Seating) -> Sightings:
    smaller, bigger = _either_side(deal, lambda seen: seen.is_discard)
    return bigger, smaller


def _either_side(deal: Deal, is_counted: Callable[[SeenCard], bool]) -> Sightings:
    """Whether the player had each smaller card, and each bigger one, of those that can't be touching."""
    return by_sign(
        *(
            (card < seen.card, card in seen.kept)
            for seen in filter(is_counted, _outside_spades(deal))
            for card in seen.rivals
            if seen.is_apart_from(card)
        )
    )


def touching_tell(deal: Deal, table: Seating) -> Sightings:
    return by_sign(
        *(
            (card > seen.card, card in seen.kept)
            for seen in _outside_spades(deal)
            if seen.is_duck
            for card in seen.rivals
            if abs(card.rank - seen.card.rank) == 1
        )
    )


def pushers(view: View) -> set[Seat]:
    """Who has led a spade below the queen."""
    return {trick.leader for trick in view.tricks if small_spades(trick.cards[:1])}


def deniers(view: View) -> set[Seat]:
    """Who has pushed spades, or since the first trick has missed a chance to give the queen away."""
    return pushers(view) | {
        seat
        for trick in view.tricks[1:]
        for place, (seat, card) in enumerate(trick.plays)
        if place and _offers_the_queen(card, trick.cards[:place])
    }


def trust_a_tell(view: View) -> Fork:
    """Play A♠ or K♠ if everyone after you who may have the queen has denied her."""
    sides = under_the_queen(view)
    suspects = {seat for seat in after_me(view) if may_hold_queen(view, seat)}
    return (sides[1], sides[0]) if sides and suspects <= deniers(view) else None


def trust_on_the_last_guard(view: View) -> Fork:
    """Trust a tell when staying under the queen would leave A♠ or K♠ bare."""
    return trust_a_tell(view) if len(small_spades(view.hand)) == 1 else None


def bluff(view: View, guards: range) -> Fork:
    """With the queen, and A♠ or K♠ still out, lead one small spade as if you were after her."""
    small = small_spades(view.legal_cards)
    if QUEEN_OF_SPADES not in view.hand or view.seat in pushers(view) or len(small) not in guards:
        return None
    return (small, outside(view, SPADES)) if any(card in view.unseen for card in QUEEN_CATCHERS) else None


def false_duck(view: View) -> Fork:
    """Duck with your second biggest loser, where a card that is still out lies between the two."""
    under = losers(view)
    if len(under) < 2 or can_give_queen(view) or not view.tricks:
        return None
    if not any(under[-2] < card < under[-1] for card in view.unseen.of(under[0].suit)):
        return None
    return [under[-2], *winners(view)], [under[-1], *winners(view)]


# East plays just before South, and so most often has to guess what South holds.
_BELIEVER = Way([side(trust_a_tell, "follow")])
_EXPERT_READER = {"experts": (Seat.E,)}
_FEW, _MANY = range(2, 4), range(4, 9)


def _bluffing(guards: range, is_believed: bool = False) -> Options:
    sides = either(bluff, "lead", guards=guards)
    if is_believed:
        sides = {name: {Seat.S: way, Seat.E: _BELIEVER} for name, way in sides.items()}
    return {"where": f"South has the queen and {guards[0]} to {guards[-1]} guards", **sides}


# A sign that denies a card is right where the card turns up less often.
_denial = partial(study, yes=-1)

STUDIES = (
    _denial(
        "spade-tell",
        "Does an early lead of a small spade deny the queen?",
        "after a lead of a small spade in tricks 2 to 5",
        "after any other lead",
        observe=spade_tell,
        measures="has_queen",
    ),
    _denial(
        "lead-tell",
        "In the other suits, does a lead deny the smaller cards?",
        "for a card below the one that they led, and not touching it",
        "for a card above it",
        observe=lead_tell,
        measures="has_card",
    ),
    _denial(
        "duck-tell",
        "Does a duck deny the bigger cards that would also have lost?",
        "for a bigger loser than the one that they ducked with, not touching it and not a spade",
        "for a smaller one",
        observe=duck_tell,
        measures="has_card",
    ),
    study(
        "touching-tell",
        "Do the bots give away their touching cards?",
        "for the card just above the one that they ducked with, spades aside",
        "for the card just below it",
        observe=touching_tell,
        measures="has_card",
    ),
    _denial(
        "discard-tell",
        "Does a discard deny the bigger cards of its suit?",
        "for a card above the one that they discarded, not touching it and not a spade",
        "for a card below it",
        observe=discard_tell,
        measures="has_card",
    ),
    _denial(
        "missed-chance",
        "Does a missed chance to give the queen away deny her?",
        "after a player discarded something else, or didn't drop her under A♠ or K♠",
        "after following suit with no such chance",
        observe=missed_chance,
        measures="has_queen",
    ),
    study(
        "trust-a-tell",
        "On your last guard, should you risk A♠ or K♠ if those after you have denied the queen?",
        "playing A♠ or K♠ on a hold deal when everyone after you has denied her",
        "staying under her with your last small spade",
        where="South has AS or KS; South has no queen; South has 1 or 2 small spades",
        passings=("hold",),
        only_while=queen_is_unplayed,
        measures="setback queens",
        **either(trust_on_the_last_guard, "follow"),
    ),
    study(
        "spade-bluff",
        "With the queen, should you lead a spade so as to seem not to have her?",
        "leading one small spade when you have the queen on a hold deal",
        "another suit",
        passings=("hold",),
        only_while=south_has_the_queen,
        cases={
            "few": Setting("with two or three guards", **_bluffing(_FEW)),
            "few-believed": Setting(
                "with two or three guards and a believer on your right", **_bluffing(_FEW, is_believed=True)
            ),
            "many": Setting("with four or more guards", **_bluffing(_MANY)),
            "many-believed": Setting(
                "with four or more guards and a believer on your right", **_bluffing(_MANY, is_believed=True)
            ),
            "many-expert": Setting(
                "with four or more guards and an expert on your right", **_bluffing(_MANY), **_EXPERT_READER
            ),
        },
    ),
    study(
        "false-duck",
        "Should you hide your biggest loser by ducking with the next one down?",
        "ducking with your second biggest loser when the two don't touch",
        "your biggest",
        cases={
            "unread": Setting("with nobody reading your ducks"),
            "expert": Setting("with an expert on your right", **_EXPERT_READER),
        },
        **either(false_duck, "follow"),
    ),
)
