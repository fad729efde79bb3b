"""Reasons that come from the scoring: the totals, and the jack of diamonds."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.standing import would_lose_game
from hearts_edu.rules import DIAMONDS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES


def for_the_game(c: Case) -> Story | None:
    """When it matters more who takes the points than how many this seat does."""
    say, view, best, rival = c.say, c.view, c.best, c.rival
    hit, spared, totals = c.contrast.hit, c.contrast.spared, c.view.totals
    assert totals
    holding = rival is QUEEN_OF_SPADES and not c.leading and c.trick.beats(rival)
    at_risk = min(13, 26 - sum(view.points.values()))
    if c.contrast.gain("points", spared) < -0.3 and would_lose_game(view, spared, at_risk):
        name = say.who(spared)
        if holding:
            how = (
                f"{c.verb} {the(best)} and hold the Q♠ back: on {name} she would end the game with you behind"
            )
        elif c.best_wins - c.rival_wins > 0.3:
            how = f"{c.verb} {the(best)} and take this trick yourself, to keep points away from {name}"
        else:
            how = f"{c.verb} {the(best)}, which sends fewer points to {name} and so keeps the game going"
        idea = "while you are behind you need the game to go on, even if that costs you points"
        return Story("protecting high", say.near_the_end(spared), idea, how)
    if c.contrast.gain("points", hit) < 0.3:
        return None
    name = say.who(hit)
    if view.seat in view.low and totals[hit] + view.points[hit] + at_risk >= view.rules.target:
        idea = "while you have the best total, you want the game to end"
        how = f"{c.verb} {the(best)}, which sends more points to {name} and may end the game while you are ahead"
        return Story("lowman", say.near_the_end(hit), idea, how)
    if totals[hit] >= totals[spared]:
        return None
    if best is QUEEN_OF_SPADES and c.trick.taker is hit and c.trick.beats(best):
        how = f"give {name} the Q♠ now, while {say.top()}"
    elif holding and c.trick.taker is not hit:
        how = f"{c.verb} {the(best)} and save the Q♠ for {name}: {say.top()}, so she would probably hit the wrong player"
        how = how.replace(" probably", "") if c.last else how
    elif best.points and c.trick.taker is hit and c.trick.beats(best):
        how = f"{c.verb} {the(best)} while {say.top()}: each point for {name} helps you"
    elif c.leading and rival.suit in view.voids[hit] and best.suit not in view.voids[hit]:
        how = f"lead {the(best)}, a suit that {name} may have to follow: {say.void([hit], rival.suit)}, so can't win that suit"
    elif c.trick.taker is hit and c.trick.beats(best) and not c.trick.beats(rival):
        how = f"{c.verb} {the(best)} and leave this trick to {name}, who is winning it so far"
    else:
        how = f"{c.verb} {the(best)}: it steers more of the points to {name} than {the(rival)} does"
    idea = "points help you most when they go to the player you have to beat"
    return Story("lowman", say.standing(hit), idea, how)


def jack(c: Case) -> Story:
    say, best, rival = c.say, c.best, c.rival
    idea = "whoever takes the J♦ scores 10 fewer, which is worth a few hearts"
    if JACK_OF_DIAMONDS in c.trick.cards:
        notice = say.note("in_trick", "the J♦ is in this trick", cards=[JACK_OF_DIAMONDS])
        why = (
            f"play {the(best)} to {'win' if c.best_wins > 0.97 else 'try for'} it: it takes 10 off your score"
        )
    elif JACK_OF_DIAMONDS in c.view.hand:
        notice = say.beaten_by(JACK_OF_DIAMONDS)
        if best is JACK_OF_DIAMONDS:
            sure = "wins" if c.best_wins > 0.97 else "has its best chance to win"
            why = f"{c.verb} the J♦ now, when it {sure} the trick and take{'s' if sure == 'wins' else ''} 10 off your score"
        elif rival is JACK_OF_DIAMONDS:
            why = f"{c.verb} {the(best)}, and save the J♦ (worth 10 off your score) until it can win a trick"
        elif best.suit is DIAMONDS and c.leading and c.above(JACK_OF_DIAMONDS):
            why = f"lead {the(best)} to draw out the bigger diamonds, so that your J♦ can win 10 off your score later"
        elif rival.suit is DIAMONDS and best.suit is not DIAMONDS and c.above(JACK_OF_DIAMONDS):
            why = f"{c.verb} {the(best)}, and keep {the(rival)} so that your J♦ (10 off your score) isn't forced out early"
        elif c.is_big(rival) and c.rival_wins >= c.best_wins:
            why = f"{c.verb} {the(best)}, and keep {the(rival)} to win the lead later, when your J♦ can win 10 off your score"
        else:
            why = f"{c.verb} {the(best)}: it gives you more chance to win a trick with the J♦, for 10 off your score"
    else:
        notice = f"{say.still_out(JACK_OF_DIAMONDS)}, and it takes 10 off the score of whoever wins it"
        if rival.suit is DIAMONDS and rival > JACK_OF_DIAMONDS:
            why = f"{c.verb} {the(best)}, and keep {the(rival)} to catch the J♦ when it is played"
        elif best.suit is DIAMONDS and best > JACK_OF_DIAMONDS and c.best_wins > 0.3:
            why = f"{c.verb} {the(best)}: the J♦ may have to fall under it"
        elif c.is_big(rival):
            why = f"{c.verb} {the(best)}, and keep {the(rival)} to win a late trick, where the J♦ often falls"
        else:
            why = f"{c.verb} {the(best)} and keep {the(rival)}: that leaves you better placed to win the J♦"
    return Story("jack of diamonds", notice, idea, why)
