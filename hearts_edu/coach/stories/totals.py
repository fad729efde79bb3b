"""When it matters more who takes the points than how many this seat does."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.standing import would_end_game
from hearts_edu.players.table_facts import QUEEN_CATCHERS
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES, Seat


def for_the_game(c: Case) -> Story | None:
    say, view, totals = c.say, c.view, c.view.totals
    hit, spared = c.contrast.hit, c.contrast.spared
    assert totals
    if story := _protecting(c, _spare(c, spared)) or _aiming(c, _aim(c, hit)):
        return story
    # Where the best card also saves this seat points, that is plainer than a distant effect on another.
    if c.contrast.gain("points") >= -0.3 and (
        story := _protecting(c, _drift(c, spared, "fewer")) or _aiming(c, _drift(c, hit, "more"))
    ):
        return story
    if not c.contrast.trades_points:
        return None
    rival = min(view.others, key=totals.__getitem__)
    return Story(
        "lowman",
        say.standing(rival),
        "with totals, what counts is where everyone stands after the deal, and not just your own points",
        f"{c.do}: it risks more points than the {c.rival}, but more often leaves the totals in your favour",
    )


def _protecting(c: Case, how: str) -> Story | None:
    if not how or not c.contrast.protects:
        return None
    idea = "while you are behind you need the game to go on, even if that costs you points"
    why = f"{how}: you don't want the game to end while you are behind"
    return Story("protecting high", c.say.near_the_end(c.contrast.spared), idea, why)


def _aiming(c: Case, how: str) -> Story | None:
    say, view, hit = c.say, c.view, c.contrast.hit
    if not how or c.contrast.gain("points", hit) < 0.2:
        return None
    if view.seat in view.low and would_end_game(view, hit, c.contrast.at_risk):
        idea = "while you have the best total, you want the game to end"
        why = f"{how}: points for {say.who(hit)} could end the game while you are ahead"
        return Story("lowman", say.near_the_end(hit), idea, why)
    idea = "points help you most when they go to the player you have to beat"
    return (
        Story("lowman", say.standing(hit, c.contrast.spared), idea, how) if c.contrast.hits_a_rival else None
    )


def _holds_back(c: Case) -> bool:
    return c.rival is QUEEN_OF_SPADES and c.trick.beats(c.rival)


def _spare(c: Case, seat: Seat) -> str:
    """How the best card keeps points from this seat."""
    name = c.say.who(seat)
    if c.contrast.gain("moon", seat) > 0.2:
        return (
            f"{c.do} and let {name} shoot the moon by taking all 26 points, which {name} then doesn't score"
        )
    if c.contrast.gain("bare queen") > 0.3 and c.contrast.gain("queen", seat) < -0.2 and not _holds_back(c):
        return f"{c.do} and be ready to take the Q♠ yourself, so that she doesn't land on {name}"
    if _holds_back(c):
        winning = f", as {name} is winning this trick" if c.trick.taker is seat else ""
        return f"{c.do} and hold the Q♠ back, so that she doesn't land on {name}{winning}"
    if c.best_wins - c.rival_wins > 0.3:
        if c.trick.points or c.dump(c.behind, c.best.suit):
            return f"{c.do} to take this trick yourself and keep points from {name}"
        return f"{c.do} to take the lead, so that you can choose a suit that {name} needn't win"
    if c.leading and c.best.suit in c.view.voids[seat] and c.rival.suit not in c.view.voids[seat]:
        return f"{c.do}, in a suit that {name} has run out of and so can't win"
    if c.discarding and c.rival.points and not c.best.points and c.trick.taker is seat:
        return f"{c.do} and not a heart while {name} is winning the trick"
    if c.best is QUEEN_OF_SPADES and c.trick.beats(c.best) and c.trick.taker is not seat:
        return f"{c.do} now, on a trick that {name} isn't winning"
    if c.leading and c.contrast.gain("trick", seat) < -0.15:
        return f"{c.do}, since {name} is less likely to have to win this trick than if you lead the {c.rival}"
    return ""


def _aim(c: Case, seat: Seat) -> str:
    """How the best card sends points to this seat."""
    say, best, rival, name = c.say, c.best, c.rival, c.say.who(seat)
    voids, is_taking = c.view.voids[seat], not c.leading and c.trick.taker is seat
    if best.points > rival.points and c.trick.beats(best):
        points = "her 13 points" if best is QUEEN_OF_SPADES else "its point"
        if is_taking:
            return f"{c.do} now: {name} is winning this trick, and {'gets' if c.last else 'may get'} {points}"
        if seat in c.behind:
            return f"{c.do} now: {name} has yet to play, and may have to win the trick and {points}"
    catchers = [card for card in QUEEN_CATCHERS if card in c.view.possible[seat]]
    if best is QUEEN_OF_SPADES and not c.trick.beats(best):
        hope = f"{c.do} now: {name} has yet to play, and may have to take her with {the(catchers, 'or')}"
        return hope if catchers and seat in c.behind else ""
    if _holds_back(c) and not is_taking:
        return f"{c.do}, and save the Q♠ for a trick that {name} wins"
    if is_taking and c.trick.beats(best) and not c.trick.beats(rival):
        return f"{c.do} and leave this trick to {name}, who is winning it{'' if c.last else ' so far'}"
    if c.leading and rival.suit in voids and best.suit not in voids:
        return (
            f"{c.do}, which {name} may have to beat: {say.void([seat], rival.suit)}, "
            f"so a {rival.suit.singular} lead would let {name} off"
        )
    pushing = c.leading and best.suit is SPADES and best < QUEEN_OF_SPADES and rival.suit is not SPADES
    if pushing and seat in c.queen_behind:
        return f"push spades by leading the {best}: {name} may be forced to win a trick with the Q♠ in it"
    if c.leading and rival.suit is SPADES and best.suit is not SPADES and c.queen_out:
        return (
            f"{c.do} and leave spades alone: "
            f"leading them tends to force the Q♠ onto someone other than {name}"
        )
    if c.contrast.gain("trick", seat) > 0.1:
        return f"{c.do}: it gives {name} more chance of having to win this trick than the {rival} does"
    if c.best_wins - c.rival_wins > 0.3 and c.contrast.gain("points", seat) > 1:
        return (
            f"{c.do} and try to have the next lead, so that you can choose a suit that {name} may have to win"
        )
    if c.discarding and c.has_queen and best.suit is not SPADES and c.held(best.suit) <= 2:
        return f"{c.do}: once your {best.suit.plural} are gone, you may be able to throw the Q♠ on {name}"
    return ""


def _drift(c: Case, seat: Seat, way: str) -> str:
    """For points that move over the rest of the deal, with no one trick to show for it."""
    name = c.say.who(seat)
    if way == "more" and c.discarding and c.view.hand.of(HEARTS) == (c.rival,) and c.trick.taker is not seat:
        return f"{c.do}, and save the {c.rival} to throw on a trick that {name} wins"
    can_beat = c.rival.suit not in c.view.voids[seat] and c.is_small(c.rival)
    if way == "more" and can_beat and c.risk(c.rival) < c.risk(c.best):
        return f"{c.do}, and keep the small {c.rival} for later, when {name} may have to beat it"
    return f"{c.do}, which over the rest of the deal sends {way} points to {name} than the {c.rival} does"
