"""Why one card is better to throw away than another."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story, by_the_numbers, keeping_a_guard
from hearts_edu.players.table_facts import QUEEN_CATCHERS, lone_taker
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES

_WORST_FIRST = "a card of another suit can't win the trick, so throw the one most likely to hurt you later"


def discard(c: Case) -> Story:
    # Emptying a suit is the point only for a card that is no danger itself, or with the queen to throw.
    shape = (_danger, _void) if c.is_big(c.best) and not c.has_queen else (_void, _danger)
    stories = (_spades, _dead_suit, *shape, _spare)
    return next(filter(None, (story(c) for story in stories)), None) or by_the_numbers(c, "discarding")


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
    if best in QUEEN_CATCHERS and c.queen_out and rival not in QUEEN_CATCHERS:
        return Story(
            "the queen",
            say.cannot_follow(say.still_out(QUEEN_OF_SPADES)),
            "a spade bigger than the Q♠ can be forced to win a trick with her in it",
            f"{c.do}: it is bigger than she is, so it could be forced to win a trick with her in it",
        )
    if rival is QUEEN_OF_SPADES:
        first = f"{c.do} first, before it wins you a trick" if c.is_big(best) else f"{c.do} first"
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
    if c.held(suit) > 2 or c.out(suit) < 3 or c.rival.suit is suit or len(c.view.hand) < 6:
        return None
    if c.held(c.rival.suit) <= c.held(suit):
        return None
    if c.is_big(best) and (not c.is_big(c.rival) or len(c.view.hand) < 9):
        return None
    if c.held(suit) == 2 and c.is_big(best):
        return None
    others = [card for card in c.view.hand if card.suit is not suit and c.is_big(card)]
    worst = [card for card in c.big_spades if suit is not SPADES] or sorted(others, reverse=True)
    # While a moon threatens, the big cards are stoppers, and not to be rid of.
    if not worst or worst[0] is c.rival or (lone_taker(c.view) and c.contrast.means("their moon")[0] >= 0.1):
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
    is_riskier = c.risk(best) > c.risk(rival)
    if not c.below(best) or (c.is_small(best) and not is_riskier):
        return None
    notice = say.cannot_follow(say.size(best, to_win=True))
    before = (
        f"{c.do} before it wins you a trick"
        if c.is_big(best)
        else f"{c.do}, which could still win you a trick"
    )
    if best.suit is rival.suit:
        if best < rival:
            return None
        why = f"{before}, and keep the smaller {rival}, which is less likely to"
    elif c.is_small(rival) and is_riskier:
        why = f"{before}, and keep the {rival}, which is better for losing one"
    elif not c.is_small(rival) and len(c.cover(rival)) > len(c.cover(best)):
        return Story(
            "discarding",
            say.cannot_follow(say.whole_suit(best.suit)),
            "a big card is less dangerous when you have small ones of its suit to play first",
            f"{before}: the {rival} can wait, since you have {the(c.cover(rival)[:3])} "
            f"to play when {rival.suit.plural} are led",
        )
    elif best.suit is HEARTS:
        why = (
            f"{c.do}: a trick that it won would be full of hearts, while one won by the {rival} may have no "
            "points"
        )
    elif c.out(best.suit) < c.out(rival.suit) and c.dump(c.view.others, best.suit):
        voids = [seat for seat in c.view.others if best.suit in c.view.voids[seat]]
        notice = say.cannot_follow(
            say.void(voids[:1], best.suit) if voids else say.longer(rival.suit, best.suit)
        )
        why = f"{c.do}: if it won a trick, anyone who is out of {best.suit.plural} could throw points on it"
    elif c.out(best.suit) > c.out(rival.suit) and not is_riskier and c.is_big(best):
        notice = say.cannot_follow(say.longer(best.suit, rival.suit))
        why = f"{before}: {best.suit.plural} are more likely than {rival.suit.plural} to be led"
    elif is_riskier:
        why = f"{c.do}: it is more likely than the {rival} to win you a trick later"
    else:
        return None
    return Story("discarding", notice, _WORST_FIRST, why)


def _spare(c: Case) -> Story | None:
    """The best card is no danger, so the point is to keep the other."""
    say, best, rival = c.say, c.best, c.rival
    notice = say.size(rival)
    if big := c.guarded():
        notice = say.whole_suit(rival.suit)
        use = f"to play when {rival.suit.plural} are led, so that your {big} doesn't have to win the trick"
    elif c.is_big(rival) and c.risk(rival) > c.risk(best):
        use = c.use_of_a_winner()
    elif c.above(rival) and (c.risk(rival) < c.risk(best) or not c.above(best)):
        use = "as a way to lose a later trick"
    elif c.is_small(rival) and c.held(best.suit) > c.held(rival.suit) == 1:
        notice, use = say.whole_suit(best.suit), "as your way to lose the lead in a second suit"
    elif (
        best.suit is not rival.suit
        and c.held(best.suit) < c.held(rival.suit)
        and c.out(best.suit)
        and len(c.view.hand) > 5
    ):
        idea = "each suit that you empty gives you more chances to throw cards away"
        why = (
            f"{c.do} from your shorter suit: the sooner your {best.suit.plural} are gone, the sooner you "
            "can throw away more"
        )
        return Story("voids", say.cannot_follow(say.whole_suit(best.suit)), idea, why)
    else:
        return None
    return Story(
        "discarding",
        say.cannot_follow(notice),
        "when no card is a danger, throw the one that your hand will miss least",
        f"{c.do}, which you can spare, and keep the {rival} {use}",
    )
