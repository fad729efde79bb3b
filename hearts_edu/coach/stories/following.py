"""Why one card of the suit led beats another."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.table_facts import QUEEN_CATCHERS
from hearts_edu.rules import QUEEN_OF_SPADES, SPADES

_FREE = "a trick that can't cost you anything is the time to get rid of a big card"
_CHEAP = "a big card will win a trick sooner or later, so choose a cheap one"
_INVITES = "a spade bigger than the Q♠ invites her owner to drop her on it"


def follow(c: Case) -> Story:
    if story := _the_queen(c) or _catchers(c) or _first_trick(c):
        return story
    best_loses, rival_loses = c.trick.beats(c.best), c.trick.beats(c.rival)
    if best_loses:
        return _both_lose(c) if rival_loses else _duck(c)
    return _go_over(c) if c.best > c.rival else _stay_small(c)


def take_her_now(c: Case) -> Story:
    """For the rare position in which it is right to win the queen with herself."""
    anyway = c.contrast.means("queen")[1] > 0.6
    return Story(
        "the queen",
        c.say.guards(QUEEN_OF_SPADES),
        "when you can't escape the Q♠, take her on the trick that costs least",
        f"{c.do} now, though you may take her: "
        + ("she is likely to be yours anyway" if anyway else "holding on to her is worse")
        + (f", and the {c.rival} may lose a later trick for you" if c.above(c.rival) else ""),
    )


def _the_queen(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if best is QUEEN_OF_SPADES and c.trick.beats(best):
        return Story(
            "the queen",
            f"{say.top()}, and {say.holds(best)}",
            "a bigger spade on the table is a chance to get rid of your worst card",
            "play the Q♠ under it: she can't win this trick, so her 13 points go to someone else",
        )
    if best is QUEEN_OF_SPADES:
        catchers = [card for card in QUEEN_CATCHERS if card in c.view.unseen]
        if not catchers or c.best_wins > 0.8:
            return take_her_now(c)
        return Story(
            "the queen",
            f"{say.still_out(*catchers)}, and {say.to_play(*c.behind)}",
            "someone with no small spades left has to play a big one",
            f"play the Q♠ now: whoever has {the(catchers, 'or')} may have no other spade, "
            "and must then take her",
        )
    if rival is not QUEEN_OF_SPADES:
        return None
    if c.trick.beats(rival):
        return Story(
            "queen guards",
            say.guards(rival),
            "while you hold the Q♠ nobody can drop her on you, so she need not be the first card to go",
            f"play the {best} and keep the Q♠ for now: while you hold her, you choose where she goes",
        )
    return Story(
        "the queen",
        f"{say.holds(rival)}, and no bigger spade is on the table",
        "the Q♠ is safe to play only when a bigger card will take the trick",
        f"play the {best} and keep the Q♠ back: she {c.would(rival)} win this trick and cost you 13 points",
    )


def _catchers(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if c.queen_behind and rival in QUEEN_CATCHERS and best < QUEEN_OF_SPADES and not c.trick.beats(rival):
        who = "one of them" if len(c.queen_behind) > 1 else say.who(*c.queen_behind)
        return Story(
            "the queen",
            f"{say.still_out(QUEEN_OF_SPADES)}, and {say.to_play(*c.queen_behind)}",
            _INVITES,
            f"play the {best}, which is too small to catch her: {who} could drop her on the {rival}",
        )
    if best not in QUEEN_CATCHERS or rival > QUEEN_OF_SPADES or c.trick.beats(best):
        return None
    if c.has_queen:
        return Story(
            "queen guards",
            say.guards(QUEEN_OF_SPADES),
            "nobody can drop the Q♠ on you while you hold her yourself",
            f"play the {best}, since nobody can drop her on it, "
            f"and keep the {rival} for the next spade trick",
        )
    if not c.queen_out:
        return None
    if not c.queen_behind:
        safe = "you play last" if c.last else "nobody who plays after you can have her"
        return Story(
            "the queen",
            f"{say.still_out(QUEEN_OF_SPADES)}, but {safe}",
            "get rid of a big spade at a moment when the Q♠ can't land on it",
            f"get rid of the {best} now, when she can't be dropped on it",
        )
    return Story(
        "the queen",
        f"{say.guards(best)}, and {say.still_out(QUEEN_OF_SPADES)}",
        "a big spade that will be forced out anyway is best played before it is your only one",
        f"risk the {best} now: she could land on it, but keeping it for later is the bigger danger",
    )


def _first_trick(c: Case) -> Story | None:
    if c.view.tricks or c.view.rules.points_on_first_trick or c.trick.points or c.best < c.rival:
        return None
    return Story(
        "free tricks",
        "points aren't allowed on the first trick",
        _FREE,
        f"use this free trick to get rid of the {c.best}, "
        f"and keep the smaller {c.rival} for when tricks can cost you",
    )


def _both_lose(c: Case) -> Story:
    notice = f"{c.say.top()}, and you have more than one card under it"
    if c.best in QUEEN_CATCHERS and c.queen_out:
        return Story(
            "the queen",
            f"{c.say.top()}, and {c.say.still_out(QUEEN_OF_SPADES)}",
            "get rid of a big spade at a moment when the Q♠ can't land on it",
            f"play the {c.best} under it: it is bigger than she is, so on a later trick it could catch her",
        )
    top = max(card for card in c.view.legal_cards if c.trick.beats(card))
    if c.best > c.rival:
        return Story(
            "ducking",
            notice,
            "when several cards lose the trick, play the one you least want to keep",
            f"duck (play under it) with the {c.best}: it loses just as surely as the {c.rival}, "
            "and the smaller card is safer to keep",
            f"hold on to the {top} for now, in case it can stop someone taking all 26 points"
            if top is not c.best and c.contrast.counts("their moon")
            else "",
        )
    return Story(
        "following suit",
        notice,
        "a bigger card is worth keeping when you may want to win a trick later",
        f"play the {c.best}: both cards lose this trick, and the {c.rival} is worth keeping "
        + c.use_of_a_winner(),
    )


def _duck(c: Case) -> Story:
    say, best, rival, suit = c.say, c.best, c.rival, c.best.suit
    duck = f"duck (play under the {c.trick.top}) with the {best}"
    if c.trick.points:
        prize = "her 13 points" if QUEEN_OF_SPADES in c.trick.cards else "every point in it"
        if c.contrast.gain("stuck") < -0.25:
            prize += ", and leave you with no good lead"
        elif c.cause == "queen" and c.queen_behind and c.contrast.gain("queen now") < -0.1:
            prize = "the Q♠ might be dropped on it too"
        return Story(
            "ducking",
            say.at_stake(),
            "let someone else win a trick that has points in it",
            f"{duck}: the {rival} {c.would(rival)} win the trick, and {prize}",
        )
    # Where the queen comes later, the harm is in having the lead, and not in what may be thrown now.
    is_the_lead = c.cause == "queen" and c.contrast.gain("queen now") > -0.02
    if not is_the_lead and (voids := c.dumpers(suit)):
        return Story(
            "counting",
            f"{say.void(voids, suit)}, and {'play' if len(voids) > 1 else 'plays'} after you",
            "a player who has run out of the suit can throw points on whoever wins the trick",
            f"{duck}: the {rival} invites {say.any_of(voids)} to throw {c.dump(voids, suit)} on it",
        )
    dump = c.dump(c.behind, suit)
    if dump and not is_the_lead and (not c.all_follow(suit) or c.contrast.gain("queen now") < -0.03):
        danger = f"anyone who is out of {suit.plural} could throw {dump} on the {rival}"
        if not c.out(suit):
            danger = f"the {rival} would win the trick, and {say.any_of(c.behind)} could throw {dump} on it"
        return Story(
            "counting",
            f"{say.left(suit)}, and {say.to_play(*c.behind)}",
            "someone who plays after you may have none of the suit, and throw points on the trick",
            f"{duck}: {danger}",
        )
    leads = [card for card in c.view.hand if card is not rival and (c.view.hearts_broken or not card.points)]
    trouble = (
        "you are safer following someone else's lead than making your own"
        if any(map(c.is_small, leads))
        else "you would have no safe small card that you may lead"
    )
    return Story(
        "exit cards",
        f"{say.at_stake()}, but whoever wins it must lead to the next one",
        "even a harmless trick is worth losing when you would rather not lead",
        f"{duck}: {trouble}",
    )


def _go_over(c: Case) -> Story:
    say, best, rival, suit = c.say, c.best, c.rival, c.best.suit
    keep = f"keep the {rival} to lose a later trick" if c.above(rival) else f"keep the smaller {rival}"
    if c.last and not c.trick.points:
        return Story(
            "free tricks",
            f"you play last, and {say.at_stake()}",
            _FREE,
            f"win it for free with the {best}, and {keep}",
        )
    if suit is SPADES and c.queen_behind and best < QUEEN_OF_SPADES and c.big_spades:
        return Story(
            "the queen",
            f"{say.still_out(QUEEN_OF_SPADES)}, and {say.to_play(*c.queen_behind)}",
            "while the Q♠ may come after you, play your biggest spade that is under her",
            f"play the {best}, which is too small to catch her, and {keep}",
        )
    if c.rival_wins > 0.75:
        return Story(
            "free tricks",
            f"you play last, and {say.top()}" if c.last else say.top(),
            "if you are going to win a trick anyway, win it with a card you want to be rid of",
            f"the {rival} would {'' if c.is_sure(rival) else 'probably '}win this trick too, "
            f"so get rid of the bigger {best} and {keep}",
        )
    if c.trick.points:
        return Story(
            "free tricks",
            f"{say.at_stake()}, and {say.size(best, to_win=True)}",
            _CHEAP,
            f"accept a few points now with the {best}, and {keep}: "
            f"the {best} is likely to win a trick anyway, and a later one could cost more"
            if c.trick.points < 13
            else f"play the {best} and {keep}: ducking now would leave you to win worse tricks later",
        )
    if c.all_follow(suit):
        return Story(
            "free tricks",
            f"{say.at_stake()}, and {say.left(suit)}",
            "play big cards early, while the others can still follow suit",
            f"get rid of the {best} now, while {say.who(*c.behind)} can probably follow suit, and {keep}",
        )
    later = (
        "the longer you hold a big card, the more points it can catch"
        if c.is_big(best)
        else "a middling card gets harder to lose with as its suit runs out"
    )
    return Story(
        "free tricks",
        f"{say.at_stake()}, and {say.size(best, to_win=True)}",
        "a card that may have to win a trick is best played on a cheap one",
        f"risk the {best} now, and {keep}: {later}",
    )


def _stay_small(c: Case) -> Story:
    say, best, rival = c.say, c.best, c.rival
    if c.rival_wins - c.best_wins > 0.05:
        risky = c.trick.points or (c.dump(c.behind, best.suit) and not c.all_follow(best.suit))
        spares = "take the trick and any points in it" if risky else "have to lead next"
        return Story(
            "ducking",
            f"{say.to_play(*c.behind)}, and {say.size(best, to_lose=True)}",
            "when you go over the top card, leave room for someone to go over you",
            f"play the {best}: it is more likely than the {rival} to be beaten, "
            f"and then someone else will {spares}",
        )
    return Story(
        "following suit",
        f"{say.top()}, and {say.size(rival, to_win=True)}",
        "a bigger card is worth keeping when you may want to win a trick later",
        f"play the {best}, which does as much here, and keep the {rival} {c.use_of_a_winner()}",
    )
