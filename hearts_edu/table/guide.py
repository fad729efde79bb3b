"""The guided game's commentary. It explains the rules at work, from what the learner can see."""

from __future__ import annotations

from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, Cards, View
from hearts_edu.rules.legal import breaks_hearts
from hearts_edu.rules.words import counted, listed
from hearts_edu.table import messages
from hearts_edu.table.viewer import Sight


def guide(sight: Sight) -> str:
    """What is going on, in a paragraph or two."""
    view = sight.view
    if sight.session.trick_on_felt:
        parts = _trick_taken(sight, view)
    elif view.is_over:
        parts = _deal_over(sight)
    elif sight.awaits == "pass":
        parts = _passing(sight, view)
    elif sight.awaits == "play":
        parts = [_opening(sight, view), *(_following(sight, view) if view.trick.cards else _leading(view))]
    elif sight.awaits == "moon":
        parts = ["All 26 points in one deal is a **moon**. Add 26 to the others, or take 26 off your total."]
    elif view.phase == "play":
        leads = f"{messages.does(sight, view.trick.leader, 'lead')} this trick, and play goes clockwise."
        parts = [_opening(sight, view), leads]
    else:
        parts = ["Everyone is choosing three cards to pass."]
    return "\n\n".join(filter(None, parts))


def _passing(sight: Sight, view: View) -> list[str]:
    assert view.passed_to
    assert view.received_from
    names = sight.seating.names
    return [
        f"Before play, you give three cards to {names[view.passed_to]} "
        f"and get three from {names[view.received_from]}.",
        "Points are bad, and big cards take the tricks that hold them. So give away big cards.",
    ]


def _opening(sight: Sight, view: View) -> str:
    if view.tricks:
        return ""
    if view.passing == "hold":
        return "This is a **hold** deal: nobody passes."
    return messages.received(sight)


def _leading(view: View) -> list[str]:
    if not view.played:
        return ["Whoever holds 2♣ plays it to start the deal, and that is you."]
    lead = "You took the last trick, so you **lead**: the others must follow your suit if they can."
    tip = "A small card is likely to lose the trick, which is usually what you want."
    if len(view.hand) == 1:
        return ["You took the last trick, so you lead your last card."]
    if view.hearts_broken:
        return [lead, f"Hearts are broken, so you may lead any card. {tip}"]
    if view.legal_cards.of(HEARTS):
        return [lead, "Hearts aren't broken, but you hold only cards with points, so you may lead a heart."]
    if view.legal_cards == (QUEEN_OF_SPADES,):
        return [lead, "Hearts aren't broken and Q♠ is your only other card, so you must lead her."]
    barred = "You can't lead a heart until hearts are **broken**. " if view.hand.of(HEARTS) else ""
    return [lead, barred + tip]


def _following(sight: Sight, view: View) -> list[str]:
    trick, legal = view.trick, view.legal_cards
    assert trick.suit
    led = f"{messages.did(sight, trick.leader, 'led')} {trick.cards[0]}."
    if not view.hand.of(trick.suit):
        if legal != view.hand:
            tip = "No points may be played on the first trick, so get rid of some other big card."
        elif QUEEN_OF_SPADES in legal:
            tip = "This is your chance to give Q♠, and her 13 points, to someone else."
        else:
            tip = "It is a chance to get rid of a heart or a big card."
        return [f"{led} You have no {trick.suit.plural}, so whatever you play can't take this trick.", tip]
    must = f"{led} You must **follow suit**"
    if len(legal) == 1:
        return [f"{must}, and {legal} is your only {trick.suit.singular}."]
    losers = Cards(card for card in legal if trick.beats(card))
    held = f"The trick holds {counted(trick.points, 'point')}. " if trick.points else ""
    if not view.tricks and not view.rules.points_on_first_trick and not trick.points:
        tip = "Points are kept off the first trick, so this is a good time to play your biggest club."
    elif losers == legal:
        tip = f"{held}None of yours beats {trick.top}, so you can safely play your biggest."
    elif losers:
        tip = f"{held}{trick.top} is winning. To stay under it, play {listed(losers, 'or')}."
    elif len(trick.cards) == 3:
        tip = f"{held}All of yours beat {trick.top} and you play last, so you will take it."
    else:
        tip = f"{held}All of yours beat {trick.top}. Someone after you may play a bigger one."
    return [f"{must} with a {trick.suit.singular}.", tip]


def _trick_taken(sight: Sight, view: View) -> list[str]:
    trick = view.tricks[-1]
    assert trick.suit
    costly = Cards(card for card in trick.cards if card.points)
    cost = (
        f"It costs {counted(trick.points, 'point')}, for {listed(costly)}."
        if costly
        else "It holds no points."
    )
    parts = [
        f"{trick.top} is the biggest {trick.suit.singular}, the suit led. "
        f"{messages.does(sight, trick.taker, 'take')} the trick. {cost}"
    ]
    if view.hearts_broken and not any(breaks_hearts(card, view.rules) for card in view.played[:-4]):
        parts.append("Hearts are now **broken**: from here on, anyone may lead one.")
    taken = view.points[trick.taker]
    if costly and 16 <= taken < 26 and taken == sum(view.points.values()):
        parts.append(
            f"{messages.does(sight, trick.taker, 'have', 'has')} every point so far. "
            "Taking all 26 is **shooting the moon**, which puts the shooter 26 ahead of everyone else."
        )
    return parts


def _deal_over(sight: Sight) -> list[str]:
    game = sight.session.progress.game
    scored = "Each player's points are written down as their score."
    if sight.deal.shooter:
        scored = (
            "One player took all 26 points. That is a **moon**, and it puts the shooter 26 ahead of the rest."
        )
    if game is None:
        return [scored, "The smaller your score, the better."]
    if game.is_over:
        return [scored, f"A total has reached {game.rules.target}, which ends the game. Small totals win."]
    return [
        scored,
        f"Scores add up to totals, and the game ends when one reaches {game.rules.target}. "
        "**Low** marks the smallest total, which is the best, and **high** the worst.",
    ]
