"""Why one card of the suit led beats another."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.reading import QUEEN_CATCHERS
from hearts_edu.rules import QUEEN_OF_SPADES
from hearts_edu.rules.words import counted


def follow(c: Case) -> Story:
    if story := _big_spades(c) or _first_trick(c):
        return story
    best_loses, rival_loses = c.trick.beats(c.best), c.trick.beats(c.rival)
    if best_loses:
        return _both_lose(c) if rival_loses else _duck(c)
    return _go_over(c) if rival_loses or c.best > c.rival else _stay_small(c)


def _big_spades(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if best is QUEEN_OF_SPADES and c.trick.beats(best):
        return Story(
            "the queen",
            f"{say.top()}, and {say.holds(best)}",
            "a bigger spade on the table is a chance to get rid of your worst card",
            "drop the Q♠ under it: she can't win this trick, so her 13 points go to someone else",
        )
    if best is QUEEN_OF_SPADES:
        catchers = [card for card in QUEEN_CATCHERS if card in c.view.unseen]
        if catchers and c.best_wins < 0.8:
            return Story(
                "the queen",
                f"{say.still_out(*catchers)}, and {say.to_play(*c.behind)}",
                "someone with no small spades left has to play a big one",
                f"play the Q♠ now, while {the(catchers, 'or')} may have to take her",
            )
        return Story(
            "the queen",
            say.guards(best),
            "when you can't escape the Q♠, take her on the trick that costs least",
            f"play the Q♠ and take her now: she is likely to be yours anyway, and you keep {the(rival)}",
        )
    if rival is QUEEN_OF_SPADES and not c.trick.beats(rival):
        fate = "she would win this trick" if c.rival_wins > 0.97 else "she could win this trick"
        return Story(
            "the queen",
            f"{say.holds(rival)}, and {say.top()}",
            "the Q♠ is safe to play only when a bigger card will take the trick",
            f"play {the(best)} and keep her back: {fate} and cost you 13 points",
        )
    if c.queen_behind and rival in QUEEN_CATCHERS and best < QUEEN_OF_SPADES and not c.trick.beats(rival):
        return Story(
            "the queen",
            f"{say.still_out(QUEEN_OF_SPADES)}, and {say.to_play(*c.queen_behind)}",
            "a spade above the Q♠ invites her owner to drop her on it",
            f"stay under her with {the(best)}: if you play {the(rival)}, she can be dropped on it",
        )
    if best not in QUEEN_CATCHERS or rival > QUEEN_OF_SPADES or c.trick.beats(best):
        return None
    if c.has_queen:
        return Story(
            "queen guards",
            say.guards(QUEEN_OF_SPADES),
            "nobody can drop the Q♠ on you while you hold her yourself",
            f"play {the(best)}, which can't catch her, and keep {the(rival)} for the next spade trick",
        )
    if c.queen_out and not c.queen_behind:
        safe = say.last() if c.last else "nobody who plays after you can have her"
        return Story(
            "the queen",
            f"{say.still_out(QUEEN_OF_SPADES)}, but {say.note('no_queen_behind', safe)}",
            "get rid of a big spade at a moment when the Q♠ can't land on it",
            f"get rid of {the(best)} now, when she can't be dropped on it",
        )
    if c.queen_out:
        return Story(
            "the queen",
            f"{say.guards(best)}, and {say.still_out(QUEEN_OF_SPADES)}",
            "a big spade that will be forced out anyway is best played when few players come after you",
            f"risk {the(best)} now: she could land on it, but keeping it for later is the bigger danger",
        )
    return None


def _first_trick(c: Case) -> Story | None:
    if c.view.tricks or c.view.rules.points_on_first_trick or c.trick.points or c.best < c.rival:
        return None
    return Story(
        "free tricks",
        c.say.first_trick(),
        "a trick that can't cost you anything is the time to spend a big card",
        f"use this free trick to get rid of {the(c.best)}, and keep the smaller {c.rival} for when points can fall",
    )


def _both_lose(c: Case) -> Story:
    if c.best > c.rival:
        return Story(
            "ducking",
            f"{c.say.top()}, and you have more than one card under it",
            "when several cards lose the trick, spend the one you least want to keep",
            f"duck (play under it) with {the(c.best)}: it loses just as surely as {the(c.rival)}, "
            "which is the safer card to keep",
        )
    return Story(
        "following suit",
        f"{c.say.top()}, and {c.say.beaten_by(c.rival)}",
        "a bigger card is worth keeping when you may want to win a trick later",
        f"play {the(c.best)}: both cards lose this trick, and {the(c.rival)} may win one that you want",
    )


def _duck(c: Case) -> Story:
    say, suit, duck = c.say, c.best.suit, f"duck with {the(c.best)}, which can't win the trick"
    if c.trick.points:
        would = "would" if c.rival_wins > 0.97 else "could"
        prize = "the Q♠" if QUEEN_OF_SPADES in c.trick.cards else "the points"
        return Story(
            "ducking",
            f"{say.top()}, and {say.at_stake('it')}",
            "let someone else win a trick that has points in it",
            f"duck (play under it) with {the(c.best)}: {the(c.rival)} {would} take the trick, and {prize} with it",
        )
    if voids := c.void_behind(suit):
        return Story(
            "counting",
            f"{say.void(voids, suit)}, and {say.to_play(*voids)}",
            "a player who has run out of the suit can throw points on whoever wins the trick",
            f"{duck}: {the(c.rival)} invites {say.who(*voids)} to throw {c.dump(voids)} on it",
        )
    if c.behind and (c.out(suit) <= 2 * len(c.behind) + 2 or c.contrast.gain("queen now") < -0.04):
        return Story(
            "counting",
            f"{say.left(suit)}, and {say.to_play(*c.behind)}",
            "when a suit is running short, someone may have none and throw points on the trick",
            f"{duck}: anyone who is out of {suit.plural} could throw {c.dump(list(c.behind))} on {the(c.rival)}",
        )
    return Story(
        "exit cards",
        f"{say.at_stake()}, but whoever wins it must lead to the next one",
        "even a harmless trick is worth losing when you would rather not lead",
        f"{duck}: your hand does better when someone else leads",
    )


def _go_over(c: Case) -> Story:
    say, best, rival, suit = c.say, c.best, c.rival, c.best.suit
    keep = f"keep {the(rival)} to lose a later trick" if c.above(rival) else f"keep {the(rival)}"
    if not c.trick.beats(rival) and c.rival_wins > 0.8 and (c.trick.points or not c.last):
        surely = "yours" if c.last or not c.above(rival) else "probably yours"
        return Story(
            "free tricks",
            f"{say.last() if c.last else say.beaten_by(rival)}, so the trick is {surely} "
            f"{'whatever you play' if min(c.view.legal_cards) >= rival else 'if you go over ' + the(c.trick.top or best)}",
            "if you are going to win a trick anyway, win it with a card you want to be rid of",
            f"win it with {the(best)}, and keep the smaller {rival}, which has more hope of losing a trick later",
        )
    if c.trick.points:
        price = counted(c.trick.points + best.points, "point")
        return Story(
            "ducking",
            f"{say.at_stake()}, and {say.beaten_by(best)}",
            "a big card will win a trick sooner or later, so choose a cheap one",
            f"play {the(best)} and {keep}: {price} {'now' if c.last else 'or so now'} is cheaper than "
            f"what {the(best)} could catch later",
        )
    if c.last:
        return Story(
            "free tricks",
            f"{say.last()}, and {say.at_stake()}",
            "a trick that can't cost you anything is the time to spend a big card",
            f"win it for free with {the(best)}, and {keep}",
        )
    if not c.void_behind(suit) and c.out(suit) >= 2 * len(c.behind) + 1:
        return Story(
            "free tricks",
            f"{say.at_stake()}, and {say.left(suit)}",
            "play big cards early, while the others can still follow suit",
            f"get rid of {the(best)} now, while {say.who(*c.behind)} can probably follow suit, and {keep}",
        )
    return Story(
        "free tricks",
        f"{say.beaten_by(best)}, and {say.at_stake()} so far",
        "a big card will win a trick sooner or later, so choose a cheap one",
        f"risk {the(best)} now and {keep}: points may fall on this trick, but it is more dangerous to wait",
    )


def _stay_small(c: Case) -> Story:
    say, best, rival = c.say, c.best, c.rival
    if c.rival_wins - c.best_wins > 0.05:
        danger = say.at_stake() if c.trick.points else say.to_play(*c.behind)
        return Story(
            "ducking",
            f"{danger}, and {say.beaten_by(best)}",
            "when you have to go over the top card, leave room for someone to go over you",
            f"play {the(best)}: it is more likely than {the(rival)} to be beaten, so that the trick isn't yours",
        )
    return Story(
        "following suit",
        f"{say.top()}, and {say.beaten_by(rival)}",
        "a bigger card is worth keeping when you may want to win a trick later",
        f"play {the(best)}: it is enough here, and {the(rival)} may win a trick that you want later",
    )
