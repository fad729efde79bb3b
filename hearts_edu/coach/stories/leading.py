"""Why one lead beats another."""

from __future__ import annotations

from hearts_edu.coach.facts import the
from hearts_edu.coach.stories.case import Case, Story, by_the_numbers, keeping_a_guard
from hearts_edu.coach.stories.following import take_her_now
from hearts_edu.players.table_facts import QUEEN_CATCHERS
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES

_SAVE_SMALLEST = "use a middling card while it can still lose, and save your smallest"


def lead(c: Case) -> Story:
    stories = (_big_spades, _into_a_void, _small_spades, _void, _lose, _win, _keep_small)
    return next(filter(None, (story(c) for story in stories)), None) or _other(c)


def _lead_best(c: Case) -> str:
    """The best lead, with what can be said for it."""
    if c.above(c.best) and not c.below(c.best):
        return f"{c.do}, which someone has to beat"
    if c.queen_out and c.best.suit is SPADES and c.best < QUEEN_OF_SPADES:
        return f"{c.do}, which is too small to catch the Q♠"
    if c.best_wins < 0.35:
        return f"{c.do}, which will probably be beaten"
    if c.best.suit is not HEARTS and c.all_follow(c.best.suit):
        return f"{c.do}, since everyone can probably follow {c.best.suit.plural}"
    if c.rival_wins - c.best_wins > 0.1:
        return f"{c.do}, which has some hope of being beaten"
    return c.do


def _big_spades(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    catchers = [card for card in QUEEN_CATCHERS if card in c.view.unseen]
    if best is QUEEN_OF_SPADES:
        if not catchers or c.best_wins > 0.8:
            return take_her_now(c)
        fate = "may have no other spade, and must then take her" if c.below(best) else "has to take her"
        return Story(
            "counting",
            say.left(SPADES),
            "a player with only big spades left has to play one when spades are led",
            f"lead the Q♠ herself: whoever has {the(catchers, 'or')} {fate}",
        )
    if rival is QUEEN_OF_SPADES and c.rival_wins > 0.2:
        return Story(
            "the queen",
            say.size(rival),
            "the Q♠ is best played on someone else's trick",
            f"{_lead_best(c)}, and keep the Q♠ back: "
            f"she {c.would(rival)} win her own trick and cost you 13 points",
        )
    if rival in QUEEN_CATCHERS and c.queen_out and best not in QUEEN_CATCHERS:
        return Story(
            "the queen",
            f"{say.still_out(QUEEN_OF_SPADES)}, and {say.holds(rival)}",
            "a spade bigger than the Q♠ invites her owner to drop her on it",
            f"{_lead_best(c)}: the {rival} would let her owner drop the Q♠ on you",
        )
    return None


def _into_a_void(c: Case) -> Story | None:
    say, best, rival, suit = c.say, c.best, c.rival, c.rival.suit
    dump = c.dump(c.behind, suit)
    if not c.out(suit) and c.out(best.suit):
        spent = "cost you its own point" if rival.points else "leave you to lead again"
        opening = f"{c.do}, in a suit that someone has to follow" if c.best_wins > 0.9 else _lead_best(c)
        return Story(
            "counting",
            say.left(suit),
            "a suit that only you hold wins the trick, and everyone else throws what they like on it",
            f"{opening}: the {rival} would win, and "
            + ("the others could throw points on it" if dump else spent),
        )
    safer = c.rival_wins - c.best_wins >= 0.1
    is_longer = best.suit is not HEARTS and c.all_follow(best.suit) and not c.all_follow(suit)
    if not dump or not (safer or (c.rival_wins > 0.3 and is_longer)):
        return None
    voids = c.dumpers(suit)
    if dump == "the Q♠" and c.contrast.means("queen now")[1] < 0.02:
        return None  # whoever is out of the suit has had chances to throw her
    if voids and (dump != "the Q♠" or c.dump(voids, suit) == dump):
        dump = c.dump(voids, suit)
        return Story(
            "counting",
            say.void(voids, suit) + (f", and {say.still_out(QUEEN_OF_SPADES)}" if dump == "the Q♠" else ""),
            "a player who has run out of the suit can throw points on whoever wins the trick",
            f"{_lead_best(c)}: the {rival} {c.would(rival)} win the trick, "
            f"and {say.any_of(voids)} could throw {dump} on it",
        )
    if (suit is not HEARTS or dump == "the Q♠") and c.out(suit) <= 5:
        return Story(
            "counting",
            say.left(suit),
            "when a suit is running short, someone may have none and throw points on the trick",
            f"{_lead_best(c)}: the {rival} {c.would(rival)} win the trick, "
            f"and anyone who is out of {suit.plural} could throw {dump} on it",
        )
    return None


def _small_spades(c: Case) -> Story | None:
    say, best, rival, big = c.say, c.best, c.rival, c.big_spades
    is_push = best.suit is SPADES and best < QUEEN_OF_SPADES and c.queen_out and rival.suit is not SPADES
    if is_push and c.contrast.counts("queen"):
        mine = say.whole_suit(SPADES) if big else "all your spades are smaller than she is"
        return Story(
            "pushing spades",
            f"{say.still_out(QUEEN_OF_SPADES)}, and {mine}",
            "each spade lead uses up a spade that protects the Q♠, until she has to be played",
            f"push spades by leading the {best}: it is too small to catch her, and it helps to force her out "
            "before she can be thrown on you",
        )
    return keeping_a_guard(
        c, f"{c.do} and leave spades alone: you may need the {rival} to play when someone else leads them"
    )


def _void(c: Case) -> Story | None:
    suit, worst = c.best.suit, c.big_spades
    if c.held(suit) > 2 or c.held(suit) >= c.held(c.rival.suit) or c.out(suit) < 4 or len(c.view.hand) < 6:
        return None
    if suit is SPADES or c.rival_wins - c.best_wins > 0.25 or _takes_hearts(c):
        return None
    if c.best_wins > 0.5 and (c.contrast.gain("stuck") < -0.15 or not c.has_queen):
        return None  # the point is then to spend a winner, and save the exit
    if not worst and (c.held(suit) == 2 or not any(c.is_big(k) for k in c.view.hand if k is not c.best)):
        return None
    if worst and not c.contrast.counts("queen"):
        return None
    goal = the(worst[0]) if worst else "a big card"
    plan = "to empty the suit: next time" if c.held(suit) == 1 else "to start emptying the suit: then, when"
    return Story(
        "voids",
        c.say.whole_suit(suit) + (f", and {c.say.holds(worst[0])}" if worst else ""),
        "once you have none of a suit, each lead of it lets you throw a card away",
        f"{c.do} {plan} {suit.plural} are led, you can throw away {goal}",
    )


def _takes_hearts(c: Case) -> bool:
    """Whether the rival's fault is that it wins a trick of hearts."""
    return c.rival.suit is HEARTS and c.best.suit is not HEARTS and c.rival_wins > 0.5 and c.cause == "hearts"


def _lose(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if _takes_hearts(c) and c.rival_wins - c.best_wins < 0.1:
        return Story(
            "leading hearts",
            say.size(rival, to_win=True),
            "whoever wins a trick of hearts takes a point for every heart in it",
            f"{c.do}, which is a cheaper trick to win: the {rival} {c.would(rival)} win the trick too, "
            "with every heart in it",
        )
    if c.rival_wins - c.best_wins < 0.1:
        return None
    if rival.suit is HEARTS:
        wins = "would win" if c.is_sure(rival) else "is more likely to win"
        return Story(
            "leading hearts",
            say.size(rival) if c.is_big(rival) else say.size(best, to_lose=True),
            "whoever wins a trick of hearts takes a point for every heart in it",
            f"{_lead_best(c)}: the {rival} {wins} the trick, with every heart in it",
        )
    if not c.below(best):
        return Story(
            "exit cards",
            say.size(best),
            "an exit card is one that is sure to lose, so that someone else has to lead",
            f"{c.do} as your exit: someone else must win this trick, "
            "with any points in it, and lead to the next",
        )
    return Story(
        "leading",
        say.size(best, to_lose=True),
        "lead a card that someone else will have to beat",
        f"{c.do}: it is more likely than the {rival} to be beaten, so that someone else takes the trick",
    )


def _win(c: Case) -> Story | None:
    say, best, rival, suit = c.say, c.best, c.rival, c.best.suit
    if c.best_wins < 0.4 or not c.out(suit) or (c.best_wins - c.rival_wins < 0.1 and not c.is_big(best)):
        return None
    if suit is rival.suit and best < rival:
        return None
    is_riskier = c.risk(best) > c.risk(rival)
    keep = f", and keep the {rival} to lose a later trick" if c.above(rival) and is_riskier else ""
    if suit is not HEARTS and c.all_follow(suit) and (keep or not c.all_follow(rival.suit) or rival.points):
        return Story(
            "free tricks",
            say.left(suit) + (f", and {say.holds(QUEEN_OF_SPADES)} yourself" if c.has_queen else ""),
            "play big cards early, while the others can still follow suit",
            f"{c.do} now, while everyone can probably follow suit and so can't throw points on it{keep}",
        )
    if keep and c.is_small(rival):
        return Story(
            "exit cards",
            say.size(best, to_win=True),
            "play a card that is going to win while you still have a small one to lose the lead with",
            f"{c.do} now, and keep the {rival} as your exit: a small card to hand the lead to someone else",
        )
    if suit is not rival.suit and c.out(suit) > c.out(rival.suit) and c.rival_wins > 0.4:
        return Story(
            "counting",
            say.longer(suit, rival.suit),
            "when any lead may win the trick, choose the suit that most players can follow",
            f"{c.do}: either card may win, but the others are more likely to have to follow {suit.plural}",
        )
    if not keep:
        return None
    return Story(
        "free tricks",
        say.size(best, to_win=True),
        "a big card will win a trick sooner or later, so choose a cheap one",
        f"get the {best} out of the way now{keep}",
    )


def _keep_small(c: Case) -> Story | None:
    say, best, rival = c.say, c.best, c.rival
    if best.suit is rival.suit and best > rival and c.above(rival):
        return Story(
            "exit cards",
            say.size(best, to_lose=True),
            _SAVE_SMALLEST,
            f"{_lead_best(c)}, and keep the smaller {rival} for when you most need to lose a trick",
        )
    if best.suit is rival.suit or not c.is_small(rival):
        return None
    if big := c.guarded():
        return Story(
            "exit cards",
            say.whole_suit(rival.suit),
            "a small card is worth keeping when it protects a big one of the same suit",
            f"{_lead_best(c)}: you may need the {rival} when {rival.suit.plural} are led, "
            f"so that your {big} doesn't have to win the trick",
        )
    if c.risk(best) > c.risk(rival):
        return Story(
            "exit cards",
            say.size(rival),
            _SAVE_SMALLEST,
            f"{_lead_best(c)}, and keep the {rival} for when you most need to lose a trick",
        )
    return None


def _other(c: Case) -> Story:
    say, best, rival, suit = c.say, c.best, c.rival, c.best.suit
    if suit is HEARTS and rival.suit is not HEARTS and c.best_wins < 0.35 and not c.is_big(best):
        return Story(
            "leading hearts",
            say.size(best, to_lose=True),
            "a small heart makes the others take points, and uses up hearts that could be thrown on you",
            f"{c.do}: someone else should win the trick, and the hearts in it can't be thrown on you later",
        )
    if suit is rival.suit and best < rival and c.out(suit):
        return Story(
            "leading",
            say.size(best, to_lose=True),
            "lead a card that someone else may have to beat",
            f"{_lead_best(c)}: the {rival} is more likely to win the trick"
            if c.rival_wins - c.best_wins > 0.02
            else f"{c.do}, and keep the {rival} {c.use_of_a_winner()}",
        )
    if not c.out(suit) and not c.above(rival) and c.out(rival.suit):
        return Story(
            "counting",
            say.left(suit),
            "when every lead wins, the order decides what the others must play and what they may throw",
            f"{c.do} first: the others can then throw what they like, "
            "and may use up cards that would cost you later",
        )
    if not c.out(suit) and c.above(rival):
        return Story(
            "counting",
            say.left(suit),
            "the order matters: play your sure winners while you still have a way to lose the lead",
            f"{c.do} first, and keep the {rival} for afterwards, when it may hand the lead to someone else",
        )
    if suit is not rival.suit and c.best_wins < 0.35 and c.held(suit) < c.held(rival.suit):
        return Story(
            "voids",
            say.whole_suit(suit),
            "of two safe leads, choose the shorter suit: once it is gone, you can throw cards away",
            f"{_lead_best(c)}: it also brings you closer to having no {suit.plural}, "
            "so that you can throw a card away whenever they are led",
        )
    if c.best_wins < 0.35 and c.out(suit) > c.out(rival.suit) and c.rival_wins > c.best_wins + 0.02:
        return Story(
            "counting",
            say.longer(suit, rival.suit),
            "of two small leads, choose the suit in which more cards can beat you",
            f"{c.do}: it is more likely than the {rival} to be beaten, so that someone else takes the trick",
        )
    if c.is_small(best) and c.is_small(rival) and c.held(suit) > c.held(rival.suit) == 1:
        return Story(
            "exit cards",
            say.whole_suit(suit),
            "of two safe leads, choose the one that you can spare",
            f"{_lead_best(c)}, and keep the {rival} as your way to lose the lead in a second suit",
        )
    has_bigger = [c.view.hand.of(card.suit)[-1] > card for card in (best, rival)]
    if c.best_wins < 0.35 and c.above(rival) and has_bigger == [False, True]:
        return Story(
            "exit cards",
            say.whole_suit(rival.suit),
            "a small card is worth keeping when it protects a bigger one of the same suit",
            f"{_lead_best(c)}, and keep the {rival} to play in place of your "
            f"{c.view.hand.of(rival.suit)[-1]} "
            f"when {rival.suit.plural} are led",
        )
    return by_the_numbers(c, "leading")
