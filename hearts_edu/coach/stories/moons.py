"""Shooting the moon, giving it up, and stopping someone else's."""

from __future__ import annotations

from hearts_edu.coach.contrast import Contrast
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.standing import winners_over_a_moon
from hearts_edu.players.table_facts import lone_taker
from hearts_edu.rules import HEARTS, SUITS, Seat

NO_POINTS_YET = "nobody has taken a point yet"


def shoot(c: Case) -> Story | None:
    say, view, how = c.say, c.view, _how_to_shoot(c)
    if not how and c.contrast.means("moon")[0] < 0.15:
        return None  # too slim a chance to be the plan, with no step to show for it
    how = how or f"{c.do}, and keep the {c.rival}, which is the more use for that later"
    notice = say.every_point(view.seat) if view.points[view.seat] else NO_POINTS_YET
    masters = [card for card in view.hand if not c.above(card)]
    masters = [card for card in masters if card.suit is not c.trick.suit or not c.trick.beats(card)]
    longest = max(SUITS, key=c.held)
    if c.held(longest) >= max(5, c.out(longest) - 1) or (c.held(longest) >= 5 and len(masters) < 3):
        masters = masters if len(masters) > 1 else []
        notice += f", {say.length(longest)}" if masters else f", and {say.length(longest)}"
    if masters:
        notice += f", and {say.unbeatable(*sorted(masters)[-4:])}"
    likely = c.contrast.means("moon")[0] >= 0.3
    plan = "try to shoot the moon (take all 26 points)" if likely else "keep a moon (all 26 points) possible"
    idea = "if you take every heart and the Q♠ you shoot the moon, and end 26 points ahead of everyone else"
    return Story("shooting the moon", notice, idea, f"{plan}: {how}", the_gamble(c.contrast))


def the_gamble(contrast: Contrast) -> str:
    """What a try for the moon risks, and why it is worth that."""
    stake = contrast.say.stake()
    if contrast.gain("bare queen") >= 0.08:
        risk = "a try that fails often leaves you with the Q♠"
        return (
            f"{risk}, but {stake}, so it is worth the risk"
            if stake
            else f"{risk}, but the prize outweighs that"
        )
    return (
        f"{stake}, so even a small chance of it counts for a lot"
        if stake and contrast.means("moon")[0] < 0.3
        else ""
    )


def _how_to_shoot(c: Case) -> str:
    best, rival = c.best, c.rival
    ripens = (
        rival.suit is not best.suit and c.held(rival.suit) > c.held(best.suit) and c.held(rival.suit) >= 3
    )
    later = f"your {rival} can become a winner once the others run out of {rival.suit.plural}"
    if c.discarding:
        if rival.points and not best.points:
            return f"{c.do}, since a point given to anyone else would end the try"
        if c.above(best) > c.above(rival):
            return f"{c.do}, which could lose a trick that you need, and keep the {rival}"
        if ripens:
            return f"{c.do} from your shorter suit, as {later}"
    elif (
        best.suit is HEARTS
        and not c.is_sure(best)
        and not c.trick.beats(best)
        and c.above(best) > c.above(rival)
    ):
        return f"risk the {best} now, while the others may still play under it to avoid points"
    elif c.best_wins - c.rival_wins > 0.1:
        if c.leading:
            return (
                f"{c.do} and {'' if c.is_sure(best) else 'hope to '}stay on lead, "
                f"as the {rival} is {'sure' if c.above(rival) and not c.below(rival) else 'more likely'} to "
                "be beaten"
            )
        prize = "the points in it" if c.trick.points else "the lead"
        return f"{c.do} to {'win' if c.is_sure(best) else 'try for'} this trick, and {prize}"
    elif c.best_wins < 0.5 and not c.trick.points and not best.points:
        has = "may well have" if c.dump(c.behind, best.suit) else "has"
        lose = f"let the {best} lose now, on a trick that {has} no points"
        if c.rival_wins - c.best_wins > 0.1:
            return f"{lose}, and save the {rival} for a trick that has some"
        if ripens:
            return f"{lose}, as it will always be a weak card, while {later}"
    if best.suit is rival.suit and best < rival and c.above(best) > c.above(rival):
        return f"{c.do}, and save the bigger {rival} to win a later trick"
    if c.leading and not c.out(best.suit) and c.out(rival.suit):
        return f"{c.do} first, since nobody can follow suit and they may throw away cards that could stop you"
    is_cashing = c.leading and best.suit is not rival.suit and not c.above(best) and not c.above(rival)
    if is_cashing and any(map(c.above, c.view.hand.of(rival.suit))):
        return f"{c.do} first, so that the others may throw away {rival.suit.plural} that could stop you"
    if c.leading and c.out(best.suit) and c.is_big(best) and c.held(best.suit) > c.held(rival.suit):
        return f"{c.do} first, to draw out the others' {best.suit.plural}"
    if c.leading and not c.above(rival) and rival.suit is not best.suit:
        return f"{c.do} first, and keep the {rival} to win the lead back if you lose it"
    return ""


def give_up(c: Case) -> Story | None:
    """For a seat that has every point so far, and does better not to try for the rest."""
    say, view = c.say, c.view
    if lone_taker(view) is not view.seat or c.contrast.gain("moon") > -0.1:
        return None
    if view.totals and (won := winners_over_a_moon(view)):
        high = max(view.others, key=view.totals.__getitem__)
        return Story(
            "shooting the moon",
            f"{say.every_point(view.seat)}, but {say.near_the_end(high)}",
            "a moon adds 26 to the others, which can end the game before you are ahead",
            f"{c.do} and don't take all 26 points: that moon would end the game "
            f"with {say.who(*won)} ahead of you",
        )
    losers = [card for card in view.hand if c.above(card)]
    if not losers or c.contrast.means("moon")[0] >= 0.1:
        return None
    weak = max(losers, key=lambda card: (card.suit is HEARTS, c.above(card)))
    return Story(
        "shooting the moon",
        f"{say.every_point(view.seat)}, but {say.size(weak)}",
        "a try for all 26 points that just fails is the worst result there is",
        f"give up on the moon (all 26 points): {c.do}, and take as few more as you can",
    )


def let_it_go(c: Case) -> Story | None:
    """For when stopping a moon means taking most of the points."""
    threat, contrast = lone_taker(c.view), c.contrast
    if not threat or threat is c.view.seat or contrast.weighing.measure != "setback":
        return None
    if c.cause != "their moon" or contrast.gain("their moon") < 0.05:
        return None
    return Story(
        "stopping the moon",
        f"{c.say.every_point(threat)}, and could shoot the moon by taking all 26",
        "a moon hurts three players alike, but the points that it takes to stop one fall on you alone",
        f"{c.do}, even if you let {c.say.who(threat)} shoot the moon: "
        "stopping it would leave you with most of the points, far behind everyone",
    )


def stop(c: Case) -> Story | None:
    threat = lone_taker(c.view)
    if threat and threat is not c.view.seat:
        notice = f"{c.say.every_point(threat)}, and could shoot the moon by taking all 26"
    else:
        threat = c.contrast.shooter
        notice = (
            f"{NO_POINTS_YET}, so {c.say.who(threat) if threat else 'someone'} could still shoot the moon "
            "by taking all 26"
        )
        if c.trick.points:
            notice = f"{c.say.at_stake()}, and {notice}"
    idea = "a moon puts you 26 points behind, and a single point taken by anyone else stops it"
    how = _how_to_stop(c, threat)
    return Story("stopping the moon", notice, idea, how) if how else None


def _how_to_stop(c: Case, threat: Seat | None) -> str:
    best, rival, name = c.best, c.rival, c.say.who(threat) if threat else "a shooter"
    is_taking = threat and c.contrast.means("trick", threat)[0] > 0.75
    if threat and (c.trick.points or best.points) and c.best_wins > 0.5 and c.best_wins > c.rival_wins:
        does = "stops" if c.is_sure(best) else "should stop"
        return f"{c.do} and take some points on purpose: that {does} the moon, and is cheaper than 26"
    if threat and c.discarding and best.points and not rival.points and not is_taking:
        if c.last and threat:
            return f"{c.do}: {c.say.who(c.trick.taker)} wins this trick, so {name} can't have every point"
        return f"{c.do}: if anyone but {name} wins this trick, that point stops the moon"
    if threat and c.leading and best.suit is HEARTS and rival.suit is not HEARTS:
        return f"{c.do}: if anyone but {name} wins this trick, the moon is stopped"
    if c.discarding and rival.points and not best.points and is_taking and not c.is_big(rival):
        return f"{c.do}, and save the {rival} for a trick that {name} doesn't win"
    if c.trick.points and not c.trick.beats(best) and c.trick.beats(rival):
        return f"{c.do}: it beats the {c.trick.top}, so it may keep these points from {name}"
    could_stop = c.below(rival) and (c.above(rival) <= 2 or rival.rank >= 10)
    if could_stop and (c.risk(rival) > c.risk(best) or (rival.suit is HEARTS and best.suit is not HEARTS)):
        return f"{c.do}, and keep the {rival} as a stopper: a card that may win a trick with a point in it"
    if big := c.guarded():
        return (
            f"{c.do}, and keep the {rival} to play when {rival.suit.plural} are first led, "
            f"so that your {big} is still there to win a point later"
        )
    would_lead = not threat or c.contrast.means("trick", threat)[1] > 0.3
    if would_lead and c.best_wins > 0.5 and c.best_wins - c.rival_wins > 0.2:
        aim = "win" if c.is_sure(best) else "try for"
        return f"{c.do} to {aim} this trick, so that you choose the next lead and {name} doesn't"
    if c.leading and c.out(best.suit) < min(6, c.out(rival.suit)) and c.dump(c.behind, best.suit):
        return (
            f"{c.do}: someone may be out of {best.suit.plural}, "
            f"and throw a point on a trick that {name} doesn't win"
        )
    is_shorter = c.held(best.suit) < min(3, c.held(rival.suit))
    if is_shorter and c.view.hand.of(HEARTS) and best.suit is not HEARTS:
        return (
            f"{c.do}: once your {best.suit.plural} are gone, "
            f"you can throw a heart to someone other than {name}"
        )
    if c.below(rival) and rival.suit is best.suit and rival > best:
        return f"{c.do}, and keep the bigger {rival}, which has more hope of taking a point from {name}"
    return ""
