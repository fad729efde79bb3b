"""Why one card is better to throw away than another."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.reading import BIG_SPADES, QUEEN_CATCHERS
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES

_WORST_FIRST = "a card of another suit can't win the trick, so throw the one most likely to hurt you later"


def discard(c: Case) -> Story:
    return _spades(c) or _void(c) or _danger(c)


def _spades(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if best is QUEEN_OF_SPADES:
        taker = say.who(c.trick.taker) if c.last else "whoever wins the trick"
        return Story(
            "the queen",
            f"{say.cannot_follow()}, so you may play any card and can't win this trick",
            _WORST_FIRST,
            f"throw away the Q♠ while you can: her 13 points go to {taker}",
        )
    if best in QUEEN_CATCHERS and c.queen_out:
        return Story(
            "the queen",
            f"{say.cannot_follow()}, and {say.still_out(QUEEN_OF_SPADES)}",
            "a spade above the Q♠ can be forced to win a trick with her in it",
            f"throw away {the(best)} before a spade lead makes it catch her",
        )
    if rival is QUEEN_OF_SPADES:
        return Story(
            "queen guards",
            say.guards(rival),
            "while you hold the Q♠ nobody can drop her on you, so she need not be the first card to go",
            f"throw away {the(best)} first: it is the bigger danger, and the Q♠ can wait for another chance",
        )
    big = [card for card in BIG_SPADES if card in c.view.hand]
    if rival.suit is SPADES and best.suit is not SPADES and big and rival not in big and c.cause == "queen":
        return Story(
            "queen guards",
            say.guards(*big),
            "each small spade lets you follow one spade lead without playing a big one",
            f"throw away {the(best)}, and keep {the(rival)} to play when spades are led",
        )
    return None


def _void(c: Case) -> Story | None:
    best, suit = c.best, c.best.suit
    if c.held(suit) > 2 or c.out(suit) < 3 or c.rival.suit is suit or len(c.view.hand) < 5:
        return None
    if c.is_big(best) and not c.is_big(c.rival):
        return None
    if c.held(suit) == 2 and (not c.has_queen or c.held(c.rival.suit) <= 2):
        return None
    goal = "the Q♠" if c.has_queen and suit is not SPADES else "another dangerous card"
    plan = "to empty the suit: next time" if c.held(suit) == 1 else "to start emptying the suit: then, when"
    return Story(
        "voids",
        f"{c.say.cannot_follow()}, and {c.say.whole_suit(suit)}",
        "each suit that you empty gives you more chances to throw cards away",
        f"throw away {the(best)} {plan} {suit.plural} are led, you can get rid of {goal}",
    )


def _danger(c: Case) -> Story:
    say, best, rival = c.say, c.best, c.rival
    opening = f"throw away {the(best)}"
    if not c.out(rival.suit) and c.out(best.suit):
        return Story(
            "counting",
            say.left(rival.suit),
            "a card can win a trick only if its suit is led",
            f"{opening}, which could still win a trick: {the(rival)} is harmless unless you lead it yourself",
        )
    if best.suit is rival.suit and best > rival:
        return Story(
            "discarding",
            f"{say.cannot_follow()}, and {say.beaten_by(best)}",
            _WORST_FIRST,
            f"{opening}, and keep the smaller {rival}, which has more hope of losing a trick",
        )
    if c.is_small(rival) and not c.is_small(best):
        return Story(
            "discarding",
            f"{say.cannot_follow()}, and {say.beaten_by(best)}",
            _WORST_FIRST,
            f"{opening} before it wins you a trick, and keep {the(rival)}, which is good for losing one",
        )
    cover = [card for card in c.view.hand.of(rival.suit) if card < rival and c.is_small(card)]
    if cover and best.suit is not rival.suit and c.below(best):
        return Story(
            "discarding",
            f"{say.whole_suit(best.suit)}",
            "a big card is less dangerous when you have small ones of its suit to play first",
            f"{opening}: {the(rival)} can wait, since you have {the(cover[:2])} to play when "
            f"{rival.suit.plural} are led",
        )
    if best.suit is HEARTS and c.below(best):
        return Story(
            "discarding",
            f"{say.cannot_follow()}, and {say.beaten_by(best)}",
            _WORST_FIRST,
            f"{opening}: someone else takes its point, and it can't win you a trick full of hearts later",
        )
    if c.below(best) and c.out(best.suit):
        return Story(
            "discarding",
            f"{say.cannot_follow()}, and {say.beaten_by(best)}",
            _WORST_FIRST,
            f"{opening} before it wins you a trick with points in it: here it is a bigger danger than {the(rival)}",
        )
    if not c.out(best.suit):
        return Story(
            "exit cards",
            say.left(best.suit),
            "a suit that only you hold wins every trick that you lead it to",
            f"{opening}, which could never get you off the lead, and keep {the(rival)}",
        )
    return Story(
        "discarding",
        f"{say.cannot_follow()}, and {say.whole_suit(best.suit)}",
        "throw the card that your hand will miss least",
        f"{opening}: you can spare it more easily than {the(rival)}",
    )
