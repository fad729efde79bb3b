"""Where the cards are level: the habit that a teacher would have a learner keep anyway."""

from __future__ import annotations

from hearts_edu.coach import headlines
from hearts_edu.coach.weighing import INACCURACY, Weighing
from hearts_edu.players.table_facts import (
    is_last,
    lone_taker,
    losers,
    other_than,
    queen_is_out,
    risk,
    small_spades,
)
from hearts_edu.rules import QUEEN_OF_SPADES, SPADES, Card, View


def habit(weighing: Weighing, card: Card) -> str:
    """A sentence, or nothing where no habit fits `card` or one as good."""
    view, out = weighing.view, weighing.outcomes[card]
    wins = float((out.taker(view.trick_number) == view.seat.number).mean())
    if (out.shooter == view.seat.number).mean() >= 0.25:
        if wins < 0.5:
            return "lose your weak cards while the tricks have no points, and save your winners"
        return "keep winning tricks, and give no point away"
    if lone_taker(view) not in (None, view.seat) and (out.shooter >= 0).mean() >= headlines.REAL:
        is_keeping = any(risk(view, other) > max(risk(view, card), 0.5) for other in view.hand)
        return (
            "meanwhile, keep the cards that could win a trick and stop that moon"
            if is_keeping and wins < 0.5
            else ""
        )
    if not view.trick.cards:
        found = _leading(view, card, wins)
    else:
        found = _following(view, card) if card.suit is view.trick.suit else _discarding(view)
    if not found:
        return ""
    pick, words = found
    if lone_taker(view) and (weighing.outcomes[pick].shooter >= 0).mean() > (out.shooter >= 0).mean() + 0.005:
        return ""
    # A habit is for taking few points, so it must do that here.
    fewest = min(weighing.gap(each, "points")[0] for each in weighing.ranked)
    if max(weighing.gap(pick)[0] / weighing.unit, weighing.gap(pick, "points")[0] - fewest) >= INACCURACY:
        return ""
    return f"a good habit is to {words}" + ("" if pick is card else f", which here is the {pick}")


def _leading(view: View, card: Card, wins: float) -> tuple[Card, str] | None:
    if queen_is_out(view) and card.suit is SPADES and card < QUEEN_OF_SPADES:
        return card, "lead a spade that can't catch the Q♠, to force her out"
    if wins < 0.25:
        return card, "lead a card that will probably be beaten, as this one will"
    has_exit = any(view.unseen.of(other.suit) and risk(view, other) < 0.3 for other in view.hand)
    return (
        (card, "play a big card while you still have a small one to lose the lead with")
        if has_exit and wins > 0.5
        else None
    )


def _following(view: View, card: Card) -> tuple[Card, str] | None:
    safe, under = other_than(view.legal_cards, QUEEN_OF_SPADES), losers(view)
    if not view.tricks and not view.rules.points_on_first_trick:
        return safe[-1], "use the free first trick to get rid of your biggest club"
    if card in under:
        return (
            (under[-1], "duck with your biggest card that loses")
            if len(under) > 1
            else (card, "duck when you can")
        )
    if is_last(view) and not view.trick.points:
        return safe[-1], "spend your biggest card when you play last to a trick with no points"
    if queen_is_out(view) and card in small_spades(safe):
        return small_spades(safe)[-1], "get rid of your biggest spade that can't catch the Q♠"
    if card is not safe[0]:
        return card, "get rid of a bigger card first, and keep your smallest for later"
    return None


def _discarding(view: View) -> tuple[Card, str] | None:
    if QUEEN_OF_SPADES in view.legal_cards:
        return QUEEN_OF_SPADES, "throw away your most costly card while you can"
    worst = max(view.legal_cards, key=lambda card: (risk(view, card), card.points, card.rank))
    return (
        (worst, "throw away the card that beats most of those still out")
        if risk(view, worst) >= 0.5
        else None
    )
