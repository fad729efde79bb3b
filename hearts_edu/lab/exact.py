"""The claims that need no simulation: each is worked out from the rules, by trying every case."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import NamedTuple

from hearts_edu.records import as_constraint
from hearts_edu.rules import PACK, QUEEN_OF_SPADES, SEATS, BySeat, Card, Cards, Rules, Seat, Trick, cards
from hearts_edu.rules.legal import legal_cards
from hearts_edu.rules.scoring import ALL_POINTS, score


class Proof(NamedTuple):
    holds: bool
    sentence: str
    measure: str  # what `figure` counts
    figure: float


def _splits() -> Iterator[BySeat[int]]:
    """Every way in which the points can be shared out."""
    for *hearts, queen in product(range(14), range(14), range(14), range(4)):
        if sum(hearts) <= 13:
            yield BySeat.of(n + 13 * (at == queen) for at, n in enumerate([*hearts, 13 - sum(hearts)]))


def _legal(hand: Cards, trick: Trick) -> Cards:
    """Late in a deal, with hearts broken."""
    return legal_cards(hand, trick, False, True, Rules())


def one_heart() -> Proof:
    mine = [points for points in _splits() if points[Seat.S]]
    moons = sum(points[seat] == ALL_POINTS for points in mine for seat in SEATS if seat is not Seat.S)
    return Proof(
        not moons,
        f"A moon needs all {ALL_POINTS} points. Of the {len(mine):,} ways to share them out in which you "
        f"take at least one, {moons or 'none'} leave a moon for anyone else.",
        "moons left for others",
        moons,
    )


def ace_of_hearts() -> Proof:
    ace = Card("AH")
    led = Trick(Seat.S).add(ace)
    tricks = [led.add(a).add(b).add(c) for a, b, c in combinations([c for c in PACK if c is not ace], 3)]
    costs = [trick.points for trick in tricks]
    return Proof(
        all(trick.taker is Seat.S for trick in tricks) and min(costs) > 0,
        "Nothing beats A♥ when it is led, so you take a heart and nobody else can shoot. "
        f"The trick costs you from {min(costs)} to {max(costs)} points.",
        "most points paid",
        max(costs),
    )


def _low_gets_the_queen(hands: Mapping[Seat, Cards], trick: Trick, low: Seat) -> bool:
    """With best play on both sides: low against the other three."""
    if not trick.waiting:
        if QUEEN_OF_SPADES in trick.cards:
            return trick.taker is low
        trick = Trick(trick.taker)
    seat = trick.waiting[0]
    outcomes = (_after(hands, trick, card, low) for card in _legal(hands[seat], trick))
    return all(outcomes) if seat is low else any(outcomes)


def _after(hands: Mapping[Seat, Cards], trick: Trick, card: Card, low: Seat) -> bool:
    seat = trick.waiting[0]
    left = Cards([held for held in hands[seat] if held is not card])
    return _low_gets_the_queen({**hands, seat: left}, trick.add(card), low)


def strip_and_throw_in() -> Proof:
    hands = dict(zip(SEATS, map(cards, ("4C 5D QS", "5C 4H 5H", "AC 2D 6H", "3C QD KD")), strict=True))
    stripped, hasty = (_after(hands, Trick(Seat.S), Card(lead), Seat.W) for lead in ("AC", "2D"))
    return Proof(
        stripped and not hasty,
        f"It can be proved in an ending like this. You hold {hands[Seat.S]}, low holds {hands[Seat.W]}, and "
        f"your allies hold {hands[Seat.N]} and {hands[Seat.E]}. Lead A♣ and then 2♦, and low "
        f"{'takes the queen whatever low plays' if stripped else 'escapes'}. Lead 2♦ first, and low "
        f"{'still takes her' if hasty else 'wins it and escapes by leading 3♣'}.",
        "points forced on low",
        QUEEN_OF_SPADES.points * stripped,
    )


def near_miss() -> Proof:
    missed = [points for points in _splits() if ALL_POINTS not in points.values()]
    worst = max(score(points, None, "add")[Seat.S] for points in missed)
    return Proof(
        worst > QUEEN_OF_SPADES.points,
        f"Miss by one heart, and you score {worst} while the other three share {ALL_POINTS - worst}. "
        f"The moon would have given each of them {ALL_POINTS}, and you none.",
        "points for a near miss",
        worst,
    )


def three_guards() -> Proof:
    hand, led = cards("2D 3D 2S 3S 4S QS"), Trick(Seat.E).add(Card("5S"))
    leads = 1
    while (legal := _legal(hand, led)) != (QUEEN_OF_SPADES,) and QUEEN_OF_SPADES in legal:
        hand, leads = Cards([card for card in hand if card is not legal[0]]), leads + 1
    held = as_constraint("South has the queen and three guards")
    long = held & as_constraint(f"North, East or West has at least {leads} spades")
    share = long.count / held.count
    return Proof(
        QUEEN_OF_SPADES not in legal,
        f"Three guards last for {leads - 1} spade leads, and the next one forces the queen out. When you "
        f"are dealt three, someone else is dealt {leads} or more spades in {share:.0%} of deals.",
        "spade leads to force her",
        leads,
    )
