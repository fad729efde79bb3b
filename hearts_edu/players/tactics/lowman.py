"""Lowman play, after spectre's essay: the other three aim at low, and keep high in the game."""

from __future__ import annotations

from hearts_edu.players.standing import (
    is_taking,
    leaders,
    targets,
    will_take,
    would_end_game,
    would_lose_game,
)
from hearts_edu.players.table_facts import (
    BIG_SPADES,
    can_give_queen,
    is_last,
    losers,
    may_hold_queen,
    of,
    other_than,
    queen_is_out,
    winners,
)
from hearts_edu.players.tactic import tactic
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, SPADES, Card, View


def _can_wait(view: View, guards: int, until: int) -> bool:
    """Whether there is time for another chance, and the queen won't be forced out first."""
    guarded = len(of(view.hand, SPADES)) > guards or not of(view.unseen, SPADES)
    return guarded and view.trick_number <= until


def _all_but_queen(view: View) -> list[Card]:
    return other_than(view.legal_cards, QUEEN_OF_SPADES)


@tactic(
    "Pass a heart that you can beat, so that the receiver can't shoot the moon.", "pass", "covering the pass"
)
def cover_the_pass(view: View, length: int = 4) -> Card | None:
    hearts = of(view.hand, HEARTS)
    # With fewer hearts, the one kept has too few small ones under it, and takes points of its own.
    return (
        hearts[-2] if len(hearts) >= length and hearts[-2].rank > 7 and not of(view.passed, HEARTS) else None
    )


@tactic("Keep the heart that beats the one you passed.", "keep", "covering the pass")
def keep_the_cover(view: View) -> list[Card] | None:
    return of(view.hand, HEARTS)[-1:] if of(view.passed, HEARTS) else None


@tactic("Don't pass the queen to high, unless she is your only spade.", "keep", "protecting high")
def pass_high_no_queen(view: View) -> Card | None:
    spades = of(view.hand, SPADES)
    exposed = view.passed_to in view.high and view.seat not in view.high
    return QUEEN_OF_SPADES if exposed and QUEEN_OF_SPADES in spades and len(spades) > 1 else None


@tactic("Keep a guarded queen to aim at low, and don't land her on an ally.", "keep", "lowman")
def keep_the_queen_for_low(view: View, guards: int = 3) -> Card | None:
    guarded = QUEEN_OF_SPADES in view.hand and len(of(view.hand, SPADES)) > guards
    return QUEEN_OF_SPADES if guarded and targets(view) and view.passed_to not in targets(view) else None


@tactic("Low looks set to take this trick, so give low the queen.", "play", "lowman")
def hit_low(view: View) -> Card | None:
    return QUEEN_OF_SPADES if can_give_queen(view) and will_take(view, targets(view)) else None


@tactic("Hold the queen for low: on anyone else she is wasted.", "discard", "lowman")
def hold_the_queen_for_low(view: View, guards: int = 0, until: int = 11) -> list[Card] | None:
    if not can_give_queen(view) or not targets(view) or will_take(view, targets(view)):
        return None
    return _all_but_queen(view) if _can_wait(view, guards, until) else None


@tactic("An ally has played a big spade. Spare them, and keep the queen for low.", "follow", "lowman")
def spare_allies(view: View, guards: int = 1, until: int = 11) -> list[Card] | None:
    if not can_give_queen(view) or not targets(view) or is_taking(view, targets(view)):
        return None
    return _all_but_queen(view) if _can_wait(view, guards, until) else None


@tactic("You are low: keep the queen for a near rival, not for high.", "play", "playing as low")
def aim_at_a_rival(view: View, guards: int = 2, until: int = 8) -> list[Card] | None:
    if not can_give_queen(view) or view.seat not in leaders(view) or not is_taking(view, view.high):
        return None
    if would_end_game(view, view.trick.taker, 13) or len(view.high) > 1 or not _can_wait(view, guards, until):
        return None
    return _all_but_queen(view)


@tactic(
    "More points for this player would end the game with you behind. Give none.", "play", "protecting high"
)
def protect_high(view: View) -> list[Card] | None:
    trick = view.trick
    if view.totals is None or not trick.cards or not would_lose_game(view, trick.taker, trick.points + 13):
        return None
    return [
        card
        for card in view.legal_cards
        if not (
            card.points
            and trick.beats(card)
            and would_lose_game(view, trick.taker, trick.points + card.points)
        )
    ]


@tactic("Take these points yourself, or the game ends with you behind.", "follow", "protecting high")
def rescue_high(view: View) -> Card | None:
    trick = view.trick
    if not trick.points or not would_lose_game(view, trick.taker, trick.points):
        return None
    if would_lose_game(view, trick.taker, 0) or would_lose_game(view, view.seat, trick.points):
        return None
    return max(other_than(winners(view), QUEEN_OF_SPADES), default=None)


@tactic("Low is winning this trick. Stay under, so that an ally can add points.", "follow", "setting low up")
def leave_low_on_top(view: View) -> Card | None:
    if is_last(view) or not view.tricks or not is_taking(view, targets(view)):
        return None
    return max(losers(view), default=None)


@tactic("Don't lead a suit that low has run out of: low would discard on you.", "lead", "setting low up")
def avoid_lows_void(view: View) -> list[Card] | None:
    gone = [suit for seat in targets(view) for suit in view.voids[seat]]
    return [card for card in view.legal_cards if card.suit not in gone] if gone else None


@tactic("Don't push spades with low on your right, or when an ally has the queen.", "lead", "seating")
def mind_the_seating(view: View) -> list[Card] | None:
    low = targets(view)
    if not low or not queen_is_out(view):
        return None
    hurts_an_ally = view.passed_to not in low if QUEEN_OF_SPADES in view.passed else view.seat.right in low
    return [card for card in view.legal_cards if card.suit is not SPADES] if hurts_an_ally else None


@tactic("Lead small where low holds big cards, so that low has to win the trick.", "lead", "setting low up")
def set_low_up(view: View) -> Card | None:
    low = targets(view)
    if not low:
        return None
    given = [card for card in view.passed if card not in view.played] if view.passed_to in low else []
    for card in sorted(view.legal_cards):
        out = of(view.unseen, card.suit)
        if card in BIG_SPADES or not out or any(card.suit in view.voids[seat] for seat in low):
            continue
        under = len([other for other in out if other.rank < card.rank])
        ally_is_void = any(card.suit in view.voids[seat] for seat in view.others)
        if (under == 0 and ally_is_void) or (under <= 1 and card.suit is not SPADES and of(given, card.suit)):
            return card
    return None


@tactic(
    "Don't break hearts on low's trick: low may be left with only the queen to lead.",
    "discard",
    "breaking hearts",
)
def keep_hearts_unbroken(view: View) -> list[Card] | None:
    if view.hearts_broken or view.rules.hearts_lead_instead_of_queen or not is_taking(view, targets(view)):
        return None
    if not may_hold_queen(view, view.trick.taker):
        return None
    return [card for card in view.legal_cards if card.suit is not HEARTS]


@tactic("Low looks set to take this trick, so add a heart to it.", "discard", "lowman")
def give_low_hearts(view: View) -> Card | None:
    return max(of(view.legal_cards, HEARTS), default=None) if will_take(view, targets(view)) else None


@tactic(
    "Lead a suit that high has run out of: high can't take it, and can discard.", "lead", "protecting high"
)
def lead_highs_void(view: View) -> list[Card] | None:
    if not queen_is_out(view):
        return None
    at_risk = [seat for seat in view.high if seat is not view.seat and would_lose_game(view, seat, 13)]
    return [card for card in view.legal_cards if any(card.suit in view.voids[seat] for seat in at_risk)]


@tactic("Break hearts on high's trick, so that high need not lead the queen.", "discard", "breaking hearts")
def break_hearts_for_high(view: View) -> Card | None:
    if view.hearts_broken or view.rules.hearts_lead_instead_of_queen or not targets(view):
        return None
    taker = view.trick.taker
    if view.high != (taker,) or not may_hold_queen(view, taker) or would_lose_game(view, taker, 1):
        return None
    return max(of(view.legal_cards, HEARTS), default=None)
