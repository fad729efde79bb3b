"""Winning the jack of diamonds, under the house rule that makes it worth having."""

from __future__ import annotations

from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.rules import DIAMONDS, JACK_OF_DIAMONDS

_WORTH = "which takes 10 off the score of whoever wins it"


def jack(c: Case) -> Story:
    if JACK_OF_DIAMONDS in c.trick.cards:
        notice = f"this trick holds the J♦, {_WORTH}"
        why = f"{c.do} to {'win' if c.is_sure(c.best) else 'try for'} it"
    elif JACK_OF_DIAMONDS in c.view.hand:
        notice, why = f"you hold the J♦, {_WORTH}", _holding(c)
    else:
        notice, why = f"{c.say.still_out(JACK_OF_DIAMONDS)}, {_WORTH}", _hunting(c)
    return Story("jack of diamonds", notice, "the J♦ is worth a few hearts, so plan how to win it", why)


def _holding(c: Case) -> str:
    best, rival, threats = c.best, c.rival, c.above(JACK_OF_DIAMONDS)
    if best is JACK_OF_DIAMONDS:
        if c.is_sure(best):
            return f"{c.do} now, when it is sure to win the trick"
        return f"{c.do} now: a bigger diamond could beat it, but you may not get a better chance"
    if rival is JACK_OF_DIAMONDS:
        lost = c.trick.beats(rival)
        danger = "played now, it goes to someone else" if lost else "a bigger diamond could beat it now"
        return f"{c.do}, and save the J♦: {danger}"
    if best.suit is DIAMONDS and c.leading and threats:
        return f"{c.do} to draw out the bigger diamonds, so that your J♦ can win later"
    if rival.suit is DIAMONDS and best.suit is not DIAMONDS and threats:
        return f"{c.do}, and keep the {rival} to play when diamonds are led, so that your J♦ can wait"
    if c.best_wins - c.rival_wins > 0.2:
        return f"{c.do} to try for the next lead, since the J♦ can win only when diamonds are led"
    if c.is_big(rival) or not c.above(rival):
        return f"{c.do}, and keep the {rival} to win the lead later, when you can lead the J♦ yourself"
    return f"{c.do} and keep the {rival}: the J♦ then more often lasts until it can win a trick"


def _hunting(c: Case) -> str:
    best, rival = c.best, c.rival
    catchers = [card for card in c.view.hand.of(DIAMONDS) if card > JACK_OF_DIAMONDS]
    if rival in catchers and (best not in catchers or best < rival):
        return f"{c.do}, and keep the {rival} to catch the J♦ when it is played"
    if best in catchers and not c.discarding and not c.trick.beats(best):
        must = "has" if c.leading and c.out(DIAMONDS) == 1 else "may have"
        return f"{c.do}: the J♦ {must} to be played under it"
    if catchers and rival.suit is DIAMONDS and best.suit is not DIAMONDS:
        return f"{c.do}, and keep the {rival} to play first, so that your {catchers[-1]} can wait for the J♦"
    return _late(c)


def _late(c: Case) -> str:
    if c.best_wins - c.rival_wins > 0.2:
        return f"{c.do} and try to keep winning tricks: the J♦ may then fall on one of them"
    if c.is_big(c.rival) or not c.above(c.rival) or (c.rival.suit is c.best.suit and c.rival > c.best):
        return f"{c.do}, and keep the {c.rival} to win a late trick, where the J♦ often falls"
    return f"{c.do} and keep the {c.rival}: you then more often win the trick on which the J♦ falls"
