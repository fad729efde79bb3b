"""Why to pass these three cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from hearts_edu.coach.contrast import Contrast
from hearts_edu.coach.facts import Facts, big_first, the
from hearts_edu.coach.stories.case import Story
from hearts_edu.players.table_facts import BIG_SPADES, small_spades
from hearts_edu.rules import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    TWO_OF_CLUBS,
    Card,
    Cards,
    cards,
)
from hearts_edu.rules.words import listed

_BIG = 9  # from this rank up, a card often has to win a trick
_EMPTY = "once you have none of a suit, each lead of it lets you throw a card away"


class _Point(NamedTuple):
    """One thing that a pass does, or one reason for keeping some cards."""

    about: list[Card]
    theme: str
    notice: str
    idea: str
    clause: str = ""  # why these cards go


def passing(contrast: Contrast) -> Story:
    best, rival = (cards(choice) for choice in contrast.choices)
    opening = f"pass {the(big_first(best))}"
    if contrast.cause == "moon":
        return _for_the_moon(contrast, best, opening)
    given = list(_given(contrast.say, best))
    # What to notice is what sets this pass apart from the other.
    apart = [point for point in given if any(card not in rival for card in point.about)]
    kept = list(_kept(contrast, best, [card for card in big_first(rival) if card not in best]))
    spades = [point for point in apart if point.theme == "queen guards" and contrast.cause != "jack"]
    first = [*spades, *kept, *apart][0]
    *clauses, last = [point.clause for point in given]
    why = f"{opening}: {', '.join([*clauses, f'and {last}']) if clauses else last}"
    if contrast.cause == "hit" and contrast.hits_a_rival:
        idea = "a pass also decides who gets your dangerous cards, so look at the totals first"
        return Story("lowman", contrast.say.standing(contrast.hit, contrast.spared), idea, why)
    return Story(first.theme, first.notice, first.idea, why)


def _for_the_moon(contrast: Contrast, best: Cards, opening: str) -> Story:
    view, say = contrast.view, contrast.say
    rest = Cards([card for card in view.hand if card not in best])
    strong = big_first(sorted(card for card in rest if card.rank >= JACK)[-6:])
    longest = max(SUITS, key=lambda suit: len(rest.of(suit)))
    notice = (
        f"{say.holds(*strong)}, which can win many tricks" if len(strong) >= 4 else say.whole_suit(longest)
    )
    if contrast.trades_points and view.totals and view.low:
        notice = say.standing(min(view.others, key=view.totals.__getitem__))
    if any(card.rank < JACK for card in best.of(HEARTS)):
        aim = "a heart that can be beaten is the card most likely to spoil it"
    else:
        few = len(strong) < 4 or any(card.rank >= JACK for card in best)
        aim = f"your {longest.plural if few else 'big cards'} are what you need most for it"
    likely = contrast.means("moon")[0] >= 0.3
    plan = (
        "and try to shoot the moon (take all 26 points)"
        if likely
        else "to keep a moon (all 26 points) possible"
    )
    idea = "a hand that can win most tricks may take all 26 points, which then count against the others"
    return Story("shooting the moon", notice, idea, f"{opening} {plan}: {aim}")


def _given(say: Facts, best: Cards) -> Iterator[_Point]:
    """Between them, these account for all three cards."""
    hand = say.view.hand
    rest, untold = Cards([card for card in hand if card not in best]), big_first(best)

    def take(wanted: list[Card]) -> list[Card]:
        untold[:] = [card for card in untold if card not in wanted]
        return wanted

    if big := take([card for card in untold if card in BIG_SPADES]):
        if QUEEN_OF_SPADES not in big:
            clause = f"{the(big)} could be forced to win a trick with the Q♠ in it"
        elif len(small_spades(hand)) <= 3:
            clause = "a few spade leads could force you to take the Q♠ yourself"
        else:
            clause = "someone else gets the worry of the Q♠"
        idea = "the Q♠, K♠ and A♠ are safe only with plenty of small spades to play first"
        yield _Point(big, "queen guards", say.guards(*big), idea, clause)
    emptied = take([card for card in untold if not rest.of(card.suit)])
    hearts = rest.of(HEARTS)
    if (
        hearts
        and hearts[-1].rank > JACK
        and all(card < hearts[-1] and card.rank < JACK for card in best.of(HEARTS))
    ):
        covered = take([card for card in untold if card.suit is HEARTS])
    else:
        covered = []
    if high := take([card for card in untold if card.rank >= _BIG]):
        idea = "big cards are most dangerous in a suit where you have few small ones to play first"
        these = "all three" if len(high) == 3 else the(high)
        suit = min((card.suit for card in high), key=lambda suit: sum(k.rank < _BIG for k in hand.of(suit)))
        yield _Point(
            high, "passing", say.whole_suit(suit), idea, f"{these} could win tricks that you don't want"
        )
    if covered:
        idea = "pass a heart that you can beat, and its new owner will find it hard to take all 26 points"
        clause = (
            f"whoever gets {the(covered)} will find it hard to take every point, as you keep the {hearts[-1]}"
        )
        yield _Point(covered, "covering", say.whole_suit(HEARTS), idea, clause)
    if TWO_OF_CLUBS in untold:
        idea = "the first trick is nearly always safe, so it is a pity to spend it on the 2♣"
        clause = "without the 2♣ you can play a bigger club on the first trick"
        yield _Point(take([TWO_OF_CLUBS]), "passing", say.whole_suit(CLUBS), idea, clause)
    if short := [*emptied, *untold]:
        aims = [
            f"{amount} {listed(dict.fromkeys(card.suit.plural for card in group), joiner)}"
            for amount, joiner, group in (("no", "or", emptied), ("fewer", "and", untold))
            if group
        ]
        goal = "the Q♠" if QUEEN_OF_SPADES in rest and short[0].suit is not SPADES else "bad cards"
        clause = f"with {' and '.join(aims)} you get an earlier chance to throw {goal} away"
        yield _Point(short, "passing", say.whole_suit(short[0].suit), _EMPTY, clause)


def _kept(contrast: Contrast, best: Cards, kept: list[Card]) -> Iterator[_Point]:
    """Why to keep the cards that the rival would pass."""
    say, hand = contrast.say, contrast.view.hand
    rest = Cards([card for card in hand if card not in best])
    diamonds = [card for card in kept if card.suit is DIAMONDS and card >= JACK_OF_DIAMONDS]
    if contrast.cause == "jack" and diamonds:
        idea = "whoever takes the J♦ scores 10 fewer, so big diamonds are worth keeping"
        if diamonds == [JACK_OF_DIAMONDS]:
            notice = "you hold the J♦, which takes 10 off the score of whoever wins it"
        else:
            big = [card for card in diamonds if card is not JACK_OF_DIAMONDS]
            notice = f"{say.holds(*big)}, which can help you to win the J♦ for 10 off your score"
        yield _Point(diamonds, "jack of diamonds", notice, idea)
    stoppers = [card for card in kept if card.rank > JACK or (card.suit is HEARTS and card.rank == JACK)]
    if contrast.cause == "their moon" and stoppers:
        stopper = max(stoppers, key=lambda card: (card.suit is HEARTS, card.rank))
        idea = "one big card, best of all a heart, can take a point from a player who is trying for all 26"
        notice = f"{say.holds(stopper)}, which may stop another player from taking every point"
        yield _Point(stoppers, "covering", notice, idea)
    if (big := [card for card in kept if card in BIG_SPADES]) and len(small_spades(rest)) >= 3:
        idea = "with plenty of small spades to play first, a big spade is fairly safe to keep"
        yield _Point(big, "queen guards", f"{say.guards(*big)}, which is usually enough", idea)
    if small := small_spades(kept):
        idea = "small spades protect you from the Q♠, whether you hold her or are passed her"
        notice = f"{say.holds(*small)}, and spades under the Q♠ are worth keeping for when spades are led"
        yield _Point(small, "queen guards", notice, idea)
    if tiny := [card for card in kept if card.rank <= 5 and card.suit is not SPADES]:
        notice = f"{say.holds(*tiny)}, and such small cards are worth keeping to lose tricks with"
        yield _Point(tiny, "passing", notice, "pass the cards that win tricks, and keep those that lose them")
    for card in kept:
        cover = [other for other in rest.of(card.suit) if other.rank <= 6]
        if card.rank >= _BIG and card.suit is not SPADES and len(cover) >= 2:
            notice = f"your {card} is fairly safe, with {the(cover[:3])} to play before it"
            idea = "a big card is less dangerous when you have small ones of its suit to play first"
            yield _Point([card], "passing", notice, idea)
