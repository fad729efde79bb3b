"""Why one card is better to throw away than another."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story, keeping_a_guard
from hearts_edu.players.table_facts import QUEEN_CATCHERS
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES

_WORST_FIRST = "a card of another suit can't win the trick, so throw the one most likely to hurt you later"


def discard(c: Case) -> Story:
    return _spades(c) or _dead_suit(c) or _void(c) or _danger(c) or _spare(c)


def _spades(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if best is QUEEN_OF_SPADES:
        taker = say.who(c.trick.taker) if c.last else "whoever wins the trick"
        return Story(
            "the queen",
            f"{say.cannot_follow()}, so nothing you play can win this trick",
            _WORST_FIRST,
            f"throw away the Q♠ while you can: her 13 points go to {taker}",
        )
    if best in QUEEN_CATCHERS and c.queen_out:
        return Story(
            "the queen",
            say.cannot_follow(say.still_out(QUEEN_OF_SPADES)),
            "a spade bigger than the Q♠ can be forced to win a trick with her in it",
            f"{c.do}: it is bigger than she is, so it could be forced to win a trick with her in it",
        )
    if rival is QUEEN_OF_SPADES:
        first = f"{c.do} first" + ", before it wins you a trick" * bool(c.below(best))
        return Story(
            "queen guards",
            f"{say.holds(rival)}, but {say.size(best)}" if c.is_big(best) else say.holds(rival),
            "while you hold the Q♠ nobody can drop her on you, so she need not be the first card to go",
            f"{first}: the Q♠ can wait for another chance, and nobody can drop her on you meanwhile",
        )
    return keeping_a_guard(c, f"{c.do}, and keep the {rival} to play when spades are led")


def _dead_suit(c: Case) -> Story | None:
    """One of the two cards is of a suit that nobody else holds."""
    if not c.out(c.rival.suit) and c.below(c.best):
        return Story(
            "counting",
            c.say.left(c.rival.suit),
            "a card can win a trick only if its suit is led",
            f"{c.do}, which could still win a trick: the {c.rival} is harmless unless you lead it yourself",
        )
    if not c.out(c.best.suit) and c.above(c.rival):
        return Story(
            "exit cards",
            c.say.left(c.best.suit),
            "a suit that only you hold wins every trick that you lead it to",
            f"{c.do}, which would win the trick if you had to lead it, "
            f"and keep the {c.rival}, which can be beaten",
        )
    return None


def _void(c: Case) -> Story | None:
    best, suit = c.best, c.best.suit
    if c.held(suit) > 2 or c.out(suit) < 3 or c.rival.suit is suit or len(c.view.hand) < 5:
        return None
    if c.is_big(best) and (not c.is_big(c.rival) or len(c.view.hand) < 9):
        return None
    if c.held(suit) == 2 and (c.is_big(best) or c.held(c.rival.suit) <= 2):
        return None
    others = [card for card in c.view.hand if card.suit is not suit and c.is_big(card)]
    worst = [card for card in c.big_spades if suit is not SPADES] or sorted(others, reverse=True)
    if not worst:
        return None
    plan = "to empty the suit: next time" if c.held(suit) == 1 else "to start emptying the suit: then, when"
    return Story(
        "voids",
        c.say.cannot_follow(c.say.whole_suit(suit)),
        "each suit that you empty gives you more chances to throw cards away",
        f"{c.do} {plan} {suit.plural} are led, you can get rid of the {worst[0]} too",
    )


def _danger(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if not c.below(best):
        return None
    notice = say.cannot_follow(say.size(best))
    cover, own_cover = (
        [card for card in c.view.hand.of(each.suit) if card < each and c.is_small(card)]
        for each in (rival, best)
    )
    if best.suit is rival.suit:
        if best < rival:
            return None
        why = f"{c.do} before it wins you a trick, and keep the smaller {rival}, which is less likely to"
    elif c.is_small(rival) and not c.is_small(best):
        why = f"{c.do} before it wins you a trick, and keep the {rival}, which is good for losing one"
    elif c.is_big(rival) and len(cover) > len(own_cover):
        return Story(
            "discarding",
            say.cannot_follow(say.whole_suit(best.suit)),
            "a big card is less dangerous when you have small ones of its suit to play first",
            f"{c.do} before it wins you a trick: the {rival} can wait, since you have {the(cover[:2])} "
            f"to play when {rival.suit.plural} are led",
        )
    elif best.suit is HEARTS:
        why = f"{c.do}: someone else takes its point, and it can't win you a trick full of hearts later"
    elif c.out(best.suit) < c.out(rival.suit):
        notice = say.cannot_follow(say.left(best.suit))
        why = f"{c.do}: if it won a trick, anyone who is out of {best.suit.plural} could throw points on it"
        if not c.dump(c.view.others, best.suit):
            why = f"{c.do} before it wins you a trick and leaves you to lead"
    else:
        why = f"{c.do} before {best.suit.plural} are led and it wins you a trick"
    return Story("discarding", notice, _WORST_FIRST, why)


def _spare(c: Case) -> Story:
    """The best card is no danger, so the point is to keep the other."""
    say, rival = c.say, c.rival
    if bigger := c.big_over(rival):
        notice = say.whole_suit(rival.suit)
        use = (
            f"to play when {rival.suit.plural} are led, "
            f"so that your {bigger[-1]} doesn't have to win the trick"
        )
    elif c.is_big(rival):
        notice, use = say.size(rival), c.use_of_a_winner()
    else:
        notice = say.size(rival)
        use = "as a way to lose a later trick" if c.above(rival) else "since nobody else can lead its suit"
    return Story(
        "discarding",
        say.cannot_follow(notice),
        "when no card is a danger, throw the one that your hand will miss least",
        f"{c.do}, which you can spare, and keep the {rival} {use}",
    )
