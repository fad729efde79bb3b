"""Why to pass these three cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from hearts_edu.coach.contrast import Contrast
from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Story
from hearts_edu.players.reading import QUEEN_CATCHERS, small_spades
from hearts_edu.rules import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    QUEEN,
    QUEEN_OF_SPADES,
    SPADES,
    Card,
    Cards,
    cards,
)


class _Point(NamedTuple):
    """One thing that a pass does."""

    about: list[Card]
    theme: str
    notice: str
    idea: str
    clause: str


def passing(contrast: Contrast) -> Story:
    best, rival = (cards(choice) for choice in contrast.choices)
    opening = f"pass {the(sorted(best, key=lambda card: -card.index))}"
    if contrast.cause == "moon" and contrast.means("moon")[0] >= 0.15:
        return _for_the_moon(contrast, best, opening)
    differing = [card for card in (*best, *rival) if (card in best) != (card in rival)]
    given, kept = list(_given(contrast, best)), list(_kept(contrast, best, rival))
    # First comes what sets this pass apart from the other.
    points = sorted(
        [*given[:1], *kept, *given[1:]], key=lambda p: not any(card in differing for card in p.about)
    )
    clauses = [point.clause for point in points[:2]]
    return Story(points[0].theme, points[0].notice, points[0].idea, f"{opening}: {', and '.join(clauses)}")


def _for_the_moon(contrast: Contrast, best: Cards, opening: str) -> Story:
    hand, say = contrast.view.hand, contrast.say
    strong = sorted([card for card in hand if card.rank >= JACK and card not in best], reverse=True)
    hearts = [card for card in best.of(HEARTS) if card.rank < JACK]
    danger = (
        "a small heart is the card most likely to spoil it"
        if hearts
        else "keep the cards that can win tricks"
    )
    return Story(
        "shooting the moon",
        say.holds(*strong[:6])
        if strong
        else say.whole_suit(max(hand, key=lambda c: len(hand.of(c.suit))).suit),
        "a hand that can win most tricks may shoot the moon: take all 26 points, which then count against the others",
        f"{opening}, with a moon (taking all 26 points) in mind: {danger}",
    )


def _given(contrast: Contrast, best: Cards) -> Iterator[_Point]:
    say, hand = contrast.say, contrast.view.hand
    rest = Cards([card for card in hand if card not in best])
    big = [card for card in reversed(best.of(SPADES)) if card.rank >= QUEEN]
    if big:
        short = len(small_spades(hand)) <= 3
        if QUEEN_OF_SPADES in big:
            clause = (
                "a few spade leads could force you to take the Q♠ yourself"
                if short
                else "someone else gets the worry of the Q♠"
            )
        else:
            clause = f"{the(big)} could be forced to win a trick with the Q♠ in it"
        idea = "the Q♠, K♠ and A♠ are safe only with plenty of smaller spades to play first"
        yield _Point(big, "queen guards", say.guards(*big), idea, clause)
    for suit in sorted(
        (CLUBS, DIAMONDS, HEARTS, SPADES), key=lambda suit: (bool(rest.of(suit)), -len(best.of(suit)))
    ):
        gone, left = [card for card in reversed(best.of(suit)) if card not in big], rest.of(suit)
        if not gone:
            continue
        notice = say.whole_suit(suit)
        goal = "the Q♠" if QUEEN_OF_SPADES in rest and suit is not SPADES else "dangerous cards"
        empty = "once you have none of a suit, each lead of it lets you throw a card away"
        if not left:
            clause = f"with no {suit.plural} you can throw away {goal} when they are led"
            yield _Point(gone, "passing", notice, empty, clause)
        elif suit is HEARTS and left[-1] > gone[-1] and left[-1].rank >= JACK:
            idea = "pass a heart that you can beat, and its new owner will find it hard to take all 26 points"
            clause = f"your {left[-1]} can beat {the(gone[-1])}, which covers you against a moon (one player taking every point)"
            yield _Point(gone, "covering", notice, idea, clause)
        elif gone[0].rank >= 9:
            idea = "big cards are most dangerous in a suit where you have few small ones to play first"
            tricks = "tricks full of hearts" if suit is HEARTS else "tricks that others throw points on"
            yield _Point(
                gone, "passing", notice, idea, f"{the([c for c in gone if c.rank >= 9])} could win {tricks}"
            )
        else:
            soon = "soon" if len(left) <= 2 else "sooner"
            clause = f"you will run out of {suit.plural} {soon}, so that you can throw away {goal}"
            yield _Point(gone, "passing", notice, empty, clause)


def _kept(contrast: Contrast, best: Cards, rival: Cards) -> Iterator[_Point]:
    say, hand = contrast.say, contrast.view.hand
    kept = [card for card in rival if card not in best]
    guards = [card for card in small_spades(hand) if card not in best]
    big = [
        card
        for card in reversed(hand.of(SPADES))
        if card in kept and card in (QUEEN_OF_SPADES, *QUEEN_CATCHERS)
    ]
    if contrast.cause == "jack" and (
        diamonds := [card for card in kept if card.suit is DIAMONDS and card >= JACK_OF_DIAMONDS]
    ):
        idea = "whoever takes the J♦ scores 10 fewer, so big diamonds are worth keeping"
        clause = f"keeping {the(diamonds)} helps you to win the J♦, for 10 off your score"
        yield _Point(diamonds, "jack of diamonds", say.whole_suit(DIAMONDS), idea, clause)
    if big and len(guards) >= 3:
        idea = (
            "with plenty of smaller spades to play first, a big spade is safer in your hand than in another"
        )
        yield _Point(big, "queen guards", say.guards(*big), idea, f"{the(big)} can stay, with so many guards")
    if small := small_spades(kept):
        idea = "small spades protect you from the Q♠, whether you hold her or are passed her"
        clause = f"keeping {the(small)} gives you a safe card when spades are led"
        yield _Point(small, "queen guards", say.whole_suit(SPADES), idea, clause)
    if contrast.cause == "their moon" and (
        hearts := [c for c in kept if c.suit is HEARTS and c.rank >= JACK]
    ):
        idea = "a big heart lets you take a trick from a player who is trying for all 26 points"
        clause = f"keeping {the(max(hearts))} lets you stop a moon (one player taking every point)"
        yield _Point(hearts, "covering", say.whole_suit(HEARTS), idea, clause)
    if tiny := [card for card in kept if card.rank <= 5 and card.suit is not SPADES]:
        idea = "small cards are the ones that let you lose tricks"
        yield _Point(tiny, "passing", say.holds(*tiny), idea, f"{the(tiny)} can stay to lose tricks for you")
