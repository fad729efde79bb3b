"""Shooting the moon, giving it up, and stopping someone else's."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.reading import lone_taker
from hearts_edu.rules import HEARTS
from hearts_edu.rules.scoring import add_scores, score, winners


def shoot(c: Case) -> Story:
    say, view, best, rival = c.say, c.view, c.best, c.rival
    so_far = say.every_point(view.seat) if view.points[view.seat] else say.no_points_yet()
    masters = sorted([card for card in view.hand if not c.above(card)], reverse=True)
    notice = f"{so_far}, and {say.unbeatable(*masters[:4])}" if masters else so_far
    plan = (
        "go for the moon (all 26 points)"
        if c.contrast.means("moon")[0] >= 0.3
        else "keep a moon (all 26 points) possible"
    )
    if not c.leading and not c.following:
        how = "a point given away would end it" if rival.points else f"you need {the(rival)} more"
        how = f"throw away {the(best)}, as {how}"
    elif c.best_wins - c.rival_wins > 0.1 and c.leading:
        how = f"lead {the(best)} to {'keep' if c.best_wins > 0.97 else 'try to keep'} the lead, since {the(rival)} could lose a trick that you need"
    elif c.best_wins - c.rival_wins > 0.1:
        prize = "its points" if c.trick.points else "the lead"
        how = f"play {the(best)} to win this trick and {prize}"
    elif c.best_wins < 0.5 and not c.trick.points and not best.points:
        how = f"get the weak {best} out of the way now, on a trick that may well have no points"
        how = how.replace("may well have", "has") if c.last else how
    elif best.suit is rival.suit and best < rival:
        how = f"{c.verb} {the(best)}, and save the bigger {rival} to win a later trick"
    elif c.leading and not c.above(best) and c.out(best.suit):
        how = f"lead {the(best)} first, to draw out the others' {best.suit.plural}"
    else:
        how = f"{c.verb} {the(best)} now, and keep {the(rival)} for later"
    idea = "if you take every heart and the Q♠ you shoot the moon, and end 26 points better off than everyone else"
    return Story("shooting the moon", notice, idea, f"{plan}: {how}")


def give_up(c: Case) -> Story | None:
    """For a seat that has every point so far, and does better not to try for the rest."""
    say, view = c.say, c.view
    if lone_taker(view) is not view.seat or c.contrast.gain("moon") > -0.1:
        return None
    if view.totals and view.rules.moon == "add":
        moon = score({seat: 26 * (seat is view.seat) for seat in view.points}, None, "add")
        won = winners(add_scores(view.totals, moon), view.rules)
        if won and view.seat not in won:
            return Story(
                "shooting the moon",
                f"{say.every_point(view.seat)}, but {say.near_the_end(view.high[0])}",
                "a moon adds 26 to the others, which can end the game before you are ahead",
                f"{c.verb} {the(c.best)} and let the moon go: it would end the game with {say.who(*won)} ahead of you",
            )
    losers = [card for card in view.hand if c.above(card)]
    if not losers or not c.contrast.theirs.shooting or c.contrast.ours.shooting:
        return None
    weak = max(losers, key=lambda card: (card.suit is HEARTS, c.above(card)))
    return Story(
        "shooting the moon",
        f"{say.every_point(view.seat)}, but {say.beaten_by(weak)}",
        "a try for all 26 points that just fails is the worst result there is",
        f"{c.verb} {the(c.best)}, and play to take as few more points as you can",
    )


def stop(c: Case) -> Story:
    say, view, best, rival = c.say, c.view, c.best, c.rival
    threat = lone_taker(view)
    if threat and threat is not view.seat:
        name = say.who(threat)
        notice = f"{say.every_point(threat)}, and could go on to shoot the moon by taking all 26"
    else:
        threat = c.contrast.shooter
        name = say.who(threat)
        notice = f"{say.no_points_yet()}, so someone could still shoot the moon by taking all 26"
    idea = "a moon costs you 26, and a single point taken by anyone else stops it"
    scoring = c.trick.points or best.points
    if scoring and c.best_wins > 0.5 and c.best_wins > c.rival_wins:
        does = "stops" if c.best_wins > 0.97 else "should stop"
        why = f"{c.verb} {the(best)} and take some points on purpose: that {does} the moon, which would cost you 26"
    elif best.points and not c.leading and not c.following and c.trick.taker is not threat:
        why = f"throw {the(best)} on this trick, which {name} isn't winning: a point for anyone else stops the moon"
    elif c.leading and best.suit is HEARTS and rival.suit is not HEARTS:
        why = f"lead {the(best)}: if anyone but {name} wins this trick, the moon is stopped"
    elif c.is_big(rival) and (rival.suit is not best.suit or rival > best):
        why = f"{c.verb} {the(best)} and keep {the(rival)} as a stopper: a card that can win a trick with a point in it"
    elif rival.points and not c.leading and not c.following:
        why = f"throw away {the(best)}, and save {the(rival)} for a trick that {name} doesn't win"
    elif rival.suit is not best.suit and (
        big := [k for k in view.hand.of(rival.suit) if k > rival and c.is_big(k)]
    ):
        why = (
            f"{c.verb} {the(best)}, and keep {the(rival)} to play under a bigger {rival.suit.singular}, "
            f"so that your {big[-1]} survives to win a trick"
        )
    elif c.best_wins - c.rival_wins > 0.2:
        why = f"{c.verb} {the(best)} to win this trick, so that you choose the next lead and {name} doesn't"
    else:
        why = f"{c.verb} {the(best)} and keep {the(rival)}: that leaves more chance of the points being split"
    return Story("stopping the moon", notice, idea, why)
