"""What the bots do in the studies of reading and misleading. test_behaviour.py runs these."""

from hearts_edu.rules import Card, cards

QUEEN = Card("QS")
CATCHERS = set(cards("AS KS"))


def guards(view):
    return [card for card in view.hand.of("S") if card < QUEEN]


def has_denied(view, seat):
    for number, trick in enumerate(view.tricks):
        card, led = dict(trick.plays)[seat], trick.suit
        earlier = set(trick.cards[: trick.cards.index(card)])
        pushed = not earlier and card.suit == "S" and card < QUEEN
        missed = number > 0 and (card.suit != led or (led == "S" and earlier & CATCHERS))
        if pushed or missed:
            return True
    return False


def trusts(view, big, small):
    suspects = [seat for seat in view.trick.waiting if seat is not view.seat and "S" not in view.voids[seat]]
    is_exposed = view.trick.suit == "S" and QUEEN in view.unseen and guards(view) == [small]
    return is_exposed and big in CATCHERS and all(has_denied(view, seat) for seat in suspects)


def bluffs(view, spade, other, counts):
    has_her = QUEEN in view.hand and len(guards(view)) in counts and CATCHERS & set(view.unseen)
    return has_her and not view.trick.cards and spade in guards(view) and other.suit != "S"


def hides_a_loser(view, second, biggest):
    losing = [card for card in view.hand.of(view.trick.suit) if view.trick.beats(card)]
    # Either side may win the trick instead, where the bot prefers that to its duck.
    is_apart = any(losing[-2] < card < losing[-1] for card in view.unseen.of(view.trick.suit))
    return is_apart and second not in (*losing[:-2], losing[-1]) and biggest not in losing[:-1]


CHECKS = {
    "trust-a-tell": trusts,
    "spade-bluff/few": lambda v, a, b: bluffs(v, a, b, (2, 3)),
    "spade-bluff/few-believed": lambda v, a, b: bluffs(v, a, b, (2, 3)),
    "spade-bluff": lambda v, a, b: bluffs(v, a, b, range(4, 9)),
    "false-duck": hides_a_loser,
}
