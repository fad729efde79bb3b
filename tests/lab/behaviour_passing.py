"""What the bots do in the studies of advanced passing. test_behaviour.py runs these."""

from hearts_edu.rules import Card

Q = Card("QS")
LENGTHS = {"short": (1, 2), "middling": (3, 4), "long": range(5, 14)}
# Whether South is low, and the receiver's place in the totals.
RECEIVERS = {"low": (False, 1), "ally": (False, 3), "high": (False, 4), "high-as-low": (True, 4)}


def only_the_advice_passes(code, lengths):
    card = Card(code)
    return lambda v, a, b: card in a and card not in b and len(v.hand.of(card.suit)) in lengths


def passes_a_big_heart(small):
    def check(v, a, b):
        hearts = v.hand.of("H")
        is_case = min(sum(card.rank <= 6 for card in hearts), 2) == small
        return is_case and max(hearts) in a and all(card.rank <= 10 for card in b.of("H"))

    return check


def passes_a_catcher(way):
    def check(v, a, b):
        big = [card for card in v.hand.of("S") if card >= Q]
        is_case = v.passing == way and Q not in big and len(v.hand.of("S")) == len(big) + 2
        return is_case and set(big) <= set(a) - set(b)

    return check


def to(receiver, check):
    def standing(v):
        return v.seat in v.low, sorted(v.totals.values()).index(v.totals[v.passed_to]) + 1

    return lambda v, a, b: standing(v) == RECEIVERS[receiver] and check(v, a, b)


CHECKS = {
    **{f"pass-club-two/{name}": only_the_advice_passes("2C", each) for name, each in LENGTHS.items()},
    **{f"pass-heart-ace/{name}": only_the_advice_passes("AH", each) for name, each in LENGTHS.items()},
    **{f"pass-big-heart/{small}": passes_a_big_heart(small) for small in range(3)},
    **{f"big-spade-by-direction/{way}": passes_a_catcher(way) for way in ("left", "right")},
    **{f"queen-for-the-totals/{name}": to(name, only_the_advice_passes("QS", [4])) for name in RECEIVERS},
    "pass-club-three": only_the_advice_passes("3C", (1, 2)),
    "queen-without-guards": lambda v, a, b: list(a.of("S")) == [Q] and b.of("S") == v.hand.of("S"),
    "pass-to-hurt": lambda v, a, b: sorted(c.rank for c in a) == sorted(c.rank for c in v.hand)[-3:],
    "heart-ace-for-the-totals/behind": to("high", only_the_advice_passes("AH", (3, 4))),
    "heart-ace-for-the-totals/low": to("high-as-low", only_the_advice_passes("AH", (3, 4))),
}
