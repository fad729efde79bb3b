"""The plan behind a pass: the spades, the dangerous suit, the way out, and the direction."""

from __future__ import annotations

from hearts_edu.coach.contrast import Contrast
from hearts_edu.coach.facts import Facts, big_first, some, the
from hearts_edu.coach.headlines import moon_rates
from hearts_edu.coach.stories.case import Story
from hearts_edu.coach.stories.moons import the_gamble
from hearts_edu.coach.weighing import Weighing
from hearts_edu.players.table_facts import BIG_SPADES, small_spades
from hearts_edu.rules import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    JACK_OF_DIAMONDS,
    KING,
    QUEEN_OF_SPADES,
    SPADES,
    SUITS,
    TWO_OF_CLUBS,
    Card,
    Cards,
    Suit,
    cards,
)
from hearts_edu.rules.words import listed

# Chances of a moon: under the one it is only a bonus, and over the other the plan.
_SLIM, _A_REAL_TRY = 0.06, 0.2
_SMALL, _BIG = 6, 9  # up to the one a card usually loses its trick, and from the other it often has to win
_IDEAS = {
    "queen guards": "the Q♠, K♠ and A♠ are safe only with plenty of small spades to play first",
    "covering": "one big card, best of all a heart, can take a point from a player who is trying for all 26",
    "jack of diamonds": "whoever takes the J♦ scores 10 fewer, so big diamonds are worth keeping",
    "lowman": "a pass also decides who gets your dangerous cards, so look at the totals first",
    "protecting high": "while you are behind you need the game to go on, so mind what you pass to high",
    "passing": "pass big cards that have no small ones beside them, and empty a suit if you can",
    "shooting the moon": "a hand that can win most tricks may take all 26 points, which then count against "
    "the others",
}


class PassPlan:
    """A pass, and the hand that it leaves. `contrast` sets it beside a worse pass, if there is one."""

    def __init__(self, say: Facts, weighing: Weighing, best: Cards, contrast: Contrast | None) -> None:
        self.say, self.view, self.best, self.contrast = say, say.view, best, contrast
        self.hand = say.view.hand
        self.rest = Cards([card for card in self.hand if card not in best])
        self.rival = cards(contrast.choices[1]) if contrast else best
        self.cause = contrast.cause if contrast else ""
        # Where the two differ.
        self.given = [card for card in big_first(best) if card not in self.rival]
        self.kept = sorted((card for card in self.rival if card not in best), reverse=True)
        # What every pass as good as this one agrees on: the cards that go, and those that stay.
        good = [set(best), *(set(cards(each)) for each in weighing.ranked if weighing.grade(each) == "good")]
        self.core = set.intersection(*good)
        self._optional = set.union(*good)

    def keep(self, *kept: Card) -> str:
        """Only a card that no good pass gives up is one that must be kept."""
        return f"{'you are left with' if self._optional & set(kept) else 'keep'} {the(kept)}"

    def cover(self, card: Card) -> list[Card]:
        """The small cards that can be played before this one."""
        return [other for other in self.rest.of(card.suit) if other.rank <= _SMALL and other < card]


def passing(say: Facts, weighing: Weighing, best: Cards, contrast: Contrast | None = None) -> Story:
    plan = PassPlan(say, weighing, best, contrast)
    (moon,) = moon_rates(say.view.seat, [weighing.outcomes[best]])
    # A pass that gives up a top card is for safety first, whatever chance of a moon it leaves.
    is_for_it = (
        plan.cause == "moon"
        and QUEEN_OF_SPADES not in best
        and moon >= _SLIM
        and all(card.rank < KING for card in best)
    )
    opening = f"pass {the(big_first(best))}"
    if moon >= _A_REAL_TRY or (is_for_it and contrast and contrast.gain("moon") > 0):
        theme, gamble = "shooting the moon", the_gamble(contrast) if contrast else ""
        return Story(
            theme,
            _the_spades(plan),
            _IDEAS[theme],
            f"{opening} {_for_the_moon(plan, moon)}{_voids(plan, moon)}",
            gamble,
        )
    suits = [suit for suit in (SPADES, HEARTS, DIAMONDS, CLUBS) if best.of(suit)]
    clauses = [_spades_go(plan) if suit is SPADES else _suit_goes(plan, suit) for suit in suits]
    why = (
        f"{opening}: {'; '.join(clauses[:-1])}; and {clauses[-1]}"
        if len(clauses) > 1
        else f"{opening}: {clauses[0]}"
    )
    theme, keeping = _keeping(plan) or ("passing", _way_out(plan))
    notice = _the_spades(plan)
    if any(card in BIG_SPADES for card in plan.given):
        theme = "queen guards"
    elif worst := [suit for suit in suits if suit is not SPADES and best.of(suit)[-1].rank >= _BIG]:
        notice += f", and {say.whole_suit(min(worst, key=lambda suit: len(plan.cover(best.of(suit)[-1]))))}"
    if contrast and plan.cause in ("hit", "end") and contrast.protects:
        theme, notice = "protecting high", f"{say.near_the_end(contrast.spared)}, and {_the_spades(plan)}"
        keeping = f"this pass also keeps points from {say.who(contrast.spared)}, so that the game may go on"
        if (
            big := [card for card in plan.kept if card in BIG_SPADES]
        ) and contrast.spared is say.view.passed_to:
            keeping = (
                f"{plan.keep(*big)}, which could land {say.who(contrast.spared)} with the Q♠ and end the game"
            )
    elif (
        contrast
        and plan.cause in ("hit", "end")
        and contrast.hits_a_rival
        and contrast.gain("points", contrast.hit) >= 0.5
    ):
        theme, notice = "lowman", f"{say.standing(contrast.hit, contrast.spared)}, and {_the_spades(plan)}"
        keeping = f"this pass also sends more points to {say.who(contrast.hit)}"
    return Story(theme, notice, _IDEAS[theme], why, keeping)


def _the_spades(plan: PassPlan) -> str:
    spades = plan.hand.of(SPADES)
    big = [card for card in spades if card in BIG_SPADES]
    if not big:
        return "you have no spade that can catch the Q♠" if spades else "you have no spades to worry about"
    is_enough = len(small_spades(plan.rest)) >= 3 and all(card in plan.rest for card in big)
    return plan.say.guards(*big) + (", which is enough here" if is_enough else "")


def _spades_go(plan: PassPlan) -> str:
    gone, left = plan.best.of(SPADES), plan.rest.of(SPADES)
    big = big_first(card for card in gone if card in BIG_SPADES)
    if not big:
        if len(left) > 2:
            return f"you can spare {the(big_first(gone))} from a long suit"
        return _shortened(plan, SPADES) if left else _emptied(plan, SPADES)
    guards = len(small_spades(plan.hand))
    lead = "the first spade lead" if not guards else f"{some(guards + 1, 'spade lead')}"
    if QUEEN_OF_SPADES not in big:
        words = f"{lead} could force {the(big, 'or')} to win a trick with the Q♠ in it"
        if QUEEN_OF_SPADES in left:
            words = f"{the(big)} would leave you on lead with the Q♠ still to get rid of"
    elif guards <= 3:
        words = f"{lead} could force you to take the Q♠ yourself"
    else:
        words = "even with guards, the Q♠ is yours unless you get a chance to throw her away"
    if QUEEN_OF_SPADES in big and plan.view.passing == "right" and plan.view.passed_to:
        words += (
            f", and she does least harm with {plan.say.who(plan.view.passed_to)}, who plays just before you"
        )
    if not left and small_spades(gone):
        return f"{words}, and with no spades left you can throw a card away whenever they are led"
    return f"{words}, and you then need fewer guards" if small_spades(gone) else words


def _suit_goes(plan: PassPlan, suit: Suit) -> str:
    gone, left = big_first(plan.best.of(suit)), plan.rest.of(suit)
    if plan.view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in gone:
        worth = "the J♦ takes 10 off for whoever wins it, but it is easier to catch than to win a trick with"
        return worth if left else f"{worth}, and {_emptied(plan, suit)}"
    if not left:
        return _emptied(plan, suit)
    if left[-1] > gone[0] and left[-1].rank >= _BIG and gone != [TWO_OF_CLUBS]:
        return _a_bigger_one_stays(plan, suit)
    if high := [card for card in gone if card.rank >= _BIG]:
        they = "them" if len(high) > 1 else "it"
        prize = (
            "a trick full of hearts"
            if suit is HEARTS
            else f"a {suit.singular} trick that others throw points on"
        )
        under = [card for card in plan.hand.of(suit) if card < high[-1]]
        if len(under) <= 1 and set(under) <= set(left):
            first = f"only the {under[0]}" if under else f"no smaller {suit.singular}"
            return f"with {first} to play before {they}, {the(high)} could soon win {prize}"
        if len(left) == 1 and (left[0].rank <= _SMALL + 1 or suit is CLUBS):
            return (
                f"without {the(gone)} you have only the {left[0]} in {suit.plural}, and will soon be out of "
                "them"
            )
        if all(card.rank <= _SMALL + 1 for card in left):
            return f"without {the(gone)}, every {suit.singular} that you keep is small"
        return f"{the(high)} could be left to win {prize}, once your smaller ones have gone"
    if gone == [TWO_OF_CLUBS]:
        return "without the 2♣ you can play a bigger club on the first trick"
    if (
        len(left) <= 2
        and len(plan.rival.of(suit)) <= len(gone)
        and not any(k.suit is suit for k in plan.kept)
    ):
        return _shortened(plan, suit)
    if gone[0].rank > _SMALL:
        are = "are" if len(gone) > 1 else "is"
        return f"{the(gone)} {are} too big to be sure of losing a {suit.singular} trick"
    return f"you can spare {the(gone)}"


def _a_bigger_one_stays(plan: PassPlan, suit: Suit) -> str:
    """The cards that go can't then be called too big."""
    gone, left = big_first(plan.best.of(suit)), plan.rest.of(suit)
    if suit is HEARTS and left[-1].rank > JACK:
        return _covered(plan)
    if not plan.core & set(gone) and not set(plan.given) & set(gone):
        return f"{the(gone)} {'are' if len(gone) > 1 else 'is'} no better than some others, but will do"
    if suit is CLUBS and TWO_OF_CLUBS not in left and gone[-1].rank >= _BIG:
        return f"of your big clubs, the {left[-1]} can go on the first trick, but {the(gone)} can't as well"
    if gone[0].rank <= _SMALL:
        return f"you can spare {the(gone)}"
    return f"without {the(gone)} you have fewer {suit.plural} that could be stuck with a late trick"


def _emptied(plan: PassPlan, suit: Suit) -> str:
    exposed = [card for card in plan.rest if card.rank >= JACK and len(plan.cover(card)) < 2]
    # The biggest club goes on the first trick.
    exposed = [card for card in exposed if card not in plan.rest.of(CLUBS)[-1:]]
    spades = [card for card in BIG_SPADES if card in plan.rest]
    worst = spades or sorted((card for card in exposed if card.suit is not SPADES), reverse=True)
    if plan.view.rules.jack_of_diamonds:
        worst = [card for card in worst if card.suit is not DIAMONDS]
    if plan.cause in ("moon", "their moon"):
        worst = []  # the big cards are being kept for that
    goal = the(worst[0]) if worst else "a bad card"
    return f"with no {suit.plural} left you can throw away {goal} when they are led"


def _shortened(plan: PassPlan, suit: Suit) -> str:
    return (
        f"with only {some(len(plan.rest.of(suit)), suit.singular)} left you will soon be free to throw "
        "cards away"
    )


def _covered(plan: PassPlan) -> str:
    gone, top = big_first(plan.best.of(HEARTS)), plan.rest.of(HEARTS)[-1]
    return f"whoever gets {the(gone)} will find it hard to take every point, as you keep the {top}"


def _keeping(plan: PassPlan) -> tuple[str, str] | None:
    """A theme, and why to keep what the other pass gives up. That must not be true of what is passed."""
    kept, given, rest = plan.kept, plan.given, plan.rest
    if plan.cause == "jack" and (diamonds := [card for card in kept if card.suit is DIAMONDS]):
        if JACK_OF_DIAMONDS in diamonds:
            return (
                "jack of diamonds",
                f"{plan.keep(JACK_OF_DIAMONDS)}, which takes 10 off the score of whoever wins it",
            )
        if all(card.suit is not DIAMONDS or card < diamonds[0] for card in given):
            use = "which can help you to win the J♦ for 10 off your score"
            return "jack of diamonds", f"{plan.keep(*diamonds)}, {use}"
    if plan.contrast and plan.cause == "moon" and plan.contrast.gain("moon") > 0:
        slim = f"by holding {the(big_first(plan.kept))} you also have a slim chance of a moon (all 26 points)"
        return "shooting the moon", f"{slim}, and {gamble}" if (gamble := the_gamble(plan.contrast)) else slim
    if plan.cause == "their moon":
        for card in sorted(kept, key=lambda card: card.suit is not HEARTS):
            # Only another heart does a heart's job.
            peers = [other for other in given if other.suit is HEARTS] if card.suit is HEARTS else given
            is_best = all(other.rank < card.rank for other in peers)
            if is_best and (card.rank > JACK or (card.suit is HEARTS and card.rank > _SMALL)):
                return "covering", f"{plan.keep(card)}, which may stop another player from taking every point"
    if big := [card for card in kept if card in BIG_SPADES]:
        if QUEEN_OF_SPADES in big:
            after = plan.view.passed_to if plan.view.passing == "left" else None
            where = f", as {plan.say.who(after)} could from just after you" if after else ""
            return "queen guards", f"while you hold the Q♠ yourself, nobody can drop her on you{where}"
        if len(small_spades(rest)) >= 2 and not any(card in BIG_SPADES for card in given):
            return "queen guards", f"{the(big)} can stay for now, since you have small spades to play first"
    if (small := small_spades(kept)) and not small_spades(given):
        return "queen guards", f"{plan.keep(*small)}: spades under the Q♠ guard you if she is passed to you"
    for card in kept:
        if card.suit is not SPADES and (why := _is_safer(plan, card)):
            return "passing", why
    return None


def _is_safer(plan: PassPlan, card: Card) -> str:
    given = [other for other in plan.given if other.suit is not SPADES] or plan.given
    cover = plan.cover(card)
    if (
        card.rank <= _SMALL
        and card is not TWO_OF_CLUBS
        and all(other.rank > card.rank for other in plan.given)
    ):
        return f"{plan.keep(card)}, which is good for losing a trick"
    if card.rank >= _BIG and cover and all(len(plan.cover(other)) < len(cover) for other in given):
        return f"{plan.keep(card)}, which is safer with {the(cover[:3])} to play before it"
    first_is_free = not plan.view.rules.points_on_first_trick and TWO_OF_CLUBS not in plan.rest
    is_top_club = card is max(plan.rest.of(CLUBS), default=None) and not any(c.suit is CLUBS for c in given)
    if card.rank >= _BIG and is_top_club and first_is_free:
        return f"{plan.keep(card)}, which can go on the first trick for nothing"
    return ""


def _way_out(plan: PassPlan) -> str:
    exits = sorted(card for card in plan.rest if card.rank <= 4 and card is not TWO_OF_CLUBS)[:3]
    return f"you still have {the(exits)} to lose the lead with" if exits else ""


def _for_the_moon(plan: PassPlan, moon: float) -> str:
    best, rest = plan.best, plan.rest
    aim = (
        "and try to shoot the moon (take all 26 points)"
        if moon >= 0.3
        else "to keep a moon (all 26 points) possible"
    )
    longest = max(SUITS, key=lambda suit: len(rest.of(suit)))
    is_long = len(rest.of(longest)) >= 5
    strong = big_first(
        sorted(card for card in rest if card.rank > JACK and not (is_long and card.suit is longest))[-4:]
    )
    assets = [f"your {some(len(rest.of(longest)), longest.singular)}"] if is_long or not strong else []
    needs = " and ".join([*assets, *([the(strong)] if strong else [])])
    if any(card.rank <= JACK for card in best.of(HEARTS)):
        return (
            f"{aim}: a heart that can be beaten is the card most likely to spoil it, while {needs} can win "
            "tricks"
        )
    return f"{aim}: {needs} can win the tricks, and these three would be the least help"


def _voids(plan: PassPlan, moon: float) -> str:
    """What a pass for a slim moon does for safety too."""
    emptied = [suit.plural for suit in SUITS if plan.best.of(suit) and not plan.rest.of(suit)]
    return (
        f". With no {listed(emptied, 'or')} left, you can also play safe"
        if emptied and moon < _A_REAL_TRY
        else ""
    )
