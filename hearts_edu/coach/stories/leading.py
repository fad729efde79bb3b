"""Why one lead beats another."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story
from hearts_edu.players.reading import BIG_SPADES, QUEEN_CATCHERS
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES

_LOSE_IT = "lead a card that someone else will have to beat"


def lead(c: Case) -> Story:
    return (
        _big_spades(c) or _into_a_void(c) or _small_spades(c) or _void(c) or _lose(c) or _win(c) or _other(c)
    )


def _safety(c: Case) -> str:
    """What can be said for the best lead, as a clause that follows the card."""
    if c.above(c.best) and not c.below(c.best):
        return ", which someone has to beat"
    if c.best_wins < 0.35:
        return ", which will probably be beaten"
    if c.best.suit is not HEARTS and c.out(c.best.suit) >= 7 and not c.void_behind(c.best.suit):
        return ", in a suit that everyone can probably follow"
    return ""


def _big_spades(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    catchers = [card for card in QUEEN_CATCHERS if card in c.view.unseen]
    if best is QUEEN_OF_SPADES:
        if catchers and c.best_wins < 0.9:
            return Story(
                "counting",
                f"{say.left(SPADES)}, and {say.beaten_by(best)}",
                "a player with only big spades left has to play one, whatever is led",
                f"lead the Q♠ herself: {the(catchers, 'or')} {'has' if not c.below(best) else 'may have'} to take her",
            )
        return Story(
            "the queen",
            say.beaten_by(best),
            "when you can't escape the Q♠, take her on the trick that costs least",
            f"lead the Q♠ and take her now: she is likely to be yours anyway, and you keep {the(rival)}",
        )
    if rival is QUEEN_OF_SPADES and c.rival_wins > 0.2:
        return Story(
            "the queen",
            say.beaten_by(rival),
            "the Q♠ is best played on someone else's trick",
            f"lead {the(best)}{_safety(c)}: if you lead the Q♠, the others can play under her and leave you "
            "her 13 points",
        )
    if rival in QUEEN_CATCHERS and c.queen_out and best not in QUEEN_CATCHERS:
        return Story(
            "the queen",
            f"{say.still_out(QUEEN_OF_SPADES)}, and {say.holds(rival)}",
            "a spade above the Q♠ invites her owner to drop her on it",
            f"lead {the(best)}{_safety(c)}: {the(rival)} would let her owner drop the Q♠ on you",
        )
    return None


def _into_a_void(c: Case) -> Story | None:
    say, best, rival, suit = c.say, c.best, c.rival, c.rival.suit
    if not c.out(suit) and c.out(best.suit):
        return Story(
            "counting",
            say.left(suit),
            "a suit that only you hold wins the trick, and everyone else throws what they like on it",
            f"lead {the(best)}{_safety(c)}: {the(rival)} is sure to win, and all three could throw points on it",
        )
    voids = c.void_behind(suit)
    if c.rival_wins - c.best_wins < 0.1 and (c.rival_wins < 0.3 or c.void_behind(best.suit)):
        return None
    if voids:
        dump = c.dump(voids)
        queen = f", and {say.still_out(QUEEN_OF_SPADES)}" if dump != "points" else ""
        return Story(
            "counting",
            say.void(voids, suit) + queen,
            "a player who has run out of the suit can throw points on whoever wins the trick",
            f"lead {the(best)}{_safety(c)}: {the(rival)} {'could' if c.above(rival) else 'would'} win the trick "
            f"while {say.who(*voids)} {'throw' if voids[1:] else 'throws'} {dump} on it",
        )
    if suit is not HEARTS and suit is not best.suit and c.out(suit) <= 5:
        return Story(
            "counting",
            say.left(suit),
            "when a suit is running short, someone may have none and throw points on the trick",
            f"lead {the(best)}{_safety(c)}: {the(rival)} {'could' if c.above(rival) else 'would'} win the trick, "
            f"and anyone who is out of {suit.plural} can throw {c.dump(list(c.behind))} on it",
        )
    return None


def _small_spades(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    big = [card for card in BIG_SPADES if card in c.view.hand]
    if best.suit is SPADES and best < QUEEN_OF_SPADES and c.queen_out and rival.suit is not SPADES:
        return Story(
            "pushing spades",
            f"{say.still_out(QUEEN_OF_SPADES)}, and {say.whole_suit(SPADES) if big else say.no_big_spade()}",
            "each spade lead uses up a spade that protects the Q♠, until she has to be played",
            f"push spades with {the(best)}: it is too small to catch her, and it helps to force her out "
            "before she can be thrown on you",
        )
    live = c.queen_out or c.has_queen
    if rival.suit is SPADES and best.suit is not SPADES and big and rival not in big and live:
        if c.cause != "queen":
            return None
        return Story(
            "queen guards",
            say.guards(*big),
            "each small spade lets you follow one spade lead without playing a big one",
            f"lead {the(best)} and leave spades alone: leading {the(rival)} uses up a guard that you may need",
        )
    return None


def _void(c: Case) -> Story | None:
    best, suit = c.best, c.best.suit
    if c.held(suit) > 2 or c.held(suit) >= c.held(c.rival.suit) or c.out(suit) < 4 or len(c.view.hand) < 6:
        return None
    worst = [card for card in BIG_SPADES if card in c.view.hand and (c.has_queen or c.queen_out)]
    if suit is SPADES or (not worst and (c.held(suit) == 2 or c.rival_wins - c.best_wins > 0.25)):
        return None
    goal = the(worst[0]) if worst else "a dangerous card"
    plan = "to empty the suit: next time" if c.held(suit) == 1 else "to start emptying the suit: then, when"
    return Story(
        "voids",
        c.say.whole_suit(suit) + (f", and {c.say.holds(worst[0])}" if worst else ""),
        "once you have none of a suit, each lead of it lets you throw a card away",
        f"lead {the(best)} {plan} {suit.plural} are led, you can throw away {goal}",
    )


def _lose(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if c.rival_wins - c.best_wins < 0.1:
        return None
    if rival.suit is HEARTS:
        return Story(
            "leading hearts",
            say.beaten_by(rival),
            "whoever wins a trick of hearts takes up to four points",
            f"lead {the(best)}{_safety(c)}: {the(rival)} is more likely to win the trick, with every heart in it",
        )
    if not c.below(best):
        return Story(
            "exit cards",
            say.beaten_by(best),
            "an exit card is one that is sure to lose, so that someone else has to lead",
            f"exit with {the(best)}: someone else must win this trick and lead to the next",
        )
    return Story(
        "leading",
        f"{say.beaten_by(best)}, while {say.beaten_by(rival)}",
        _LOSE_IT,
        f"lead {the(best)}, which is more likely to lose the trick and pass the lead to someone else",
    )


def _win(c: Case) -> Story | None:
    say, best, rival, suit = c.say, c.best, c.rival, c.best.suit
    if c.best_wins - c.rival_wins < 0.1 and not (c.is_big(best) and c.best_wins > 0.5):
        return None
    keep = f", and keep {the(rival)} to lose the lead with later" if c.is_small(rival) else ""
    if suit is not HEARTS and c.out(suit) >= 6 and not c.void_behind(suit):
        return Story(
            "free tricks",
            say.left(suit)
            + (f", and {say.holds(QUEEN_OF_SPADES)}, so she can't land on you" if c.has_queen else ""),
            "play big cards early, while the others can still follow suit",
            f"lead {the(best)} now, while everyone can probably follow suit and can't throw points on it{keep}",
        )
    if not c.out(suit):
        return None
    return Story(
        "exit cards",
        say.beaten_by(best),
        "a big card will win a trick sooner or later, so play it while you still have a way to lose the lead",
        f"get {the(best)} out of the way now, before it can leave you stuck on lead{keep}",
    )


def _other(c: Case) -> Story:
    say, best, rival = c.say, c.best, c.rival
    bigger = [card for card in c.view.hand.of(rival.suit) if card > rival and c.is_big(card)]
    if best.suit is rival.suit and best > rival:
        return Story(
            "exit cards",
            say.beaten_by(best),
            "spend a middling card while it can still lose, and save your smallest",
            f"lead {the(best)}, and keep the smaller {rival} for when you need to be sure of losing a trick",
        )
    if bigger and best.suit is not rival.suit and c.is_small(rival):
        return Story(
            "exit cards",
            say.whole_suit(rival.suit),
            "a small card is worth keeping when it protects a big one of the same suit",
            f"lead {the(best)}{_safety(c)}: you need {the(rival)} to play when {rival.suit.plural} are led, "
            f"or {the(bigger[-1])} may have to win the trick",
        )
    if c.is_small(rival) and c.below(best) > c.below(rival):
        return Story(
            "exit cards",
            say.beaten_by(rival),
            "spend a middling card while it can still lose, and save your smallest",
            f"lead {the(best)}{_safety(c)}, and keep {the(rival)} for when you need to be sure of losing a trick",
        )
    if best.suit is HEARTS and c.is_small(best):
        return Story(
            "leading hearts",
            say.beaten_by(best),
            "a small heart makes the others take points, and uses up hearts that could be thrown on you",
            f"lead {the(best)}: someone else should win it, and those hearts can't be thrown on you later",
        )
    return Story(
        "leading",
        say.beaten_by(best),
        _LOSE_IT
        if c.best_wins < 0.35
        else "when no lead is safe, choose the one that leaves you the best hand",
        f"lead {the(best)}{_safety(c)}, and leave {the(rival)} for later",
    )
