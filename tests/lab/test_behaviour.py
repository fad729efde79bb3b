"""Each experiment's bots do what its words say, at the first choice on which its two plays differ.

A check gets the view, the choice with the advice (`a`), and the choice without it (`b`).
"""

from importlib import import_module
from pathlib import Path

import pytest

from hearts_edu.lab.aiming import Aiming
from hearts_edu.lab.results import shipped
from hearts_edu.lab.studies import STUDIES
from hearts_edu.rules import Card, Cards, Seat, cards

Q, J = Card("QS"), Card("JD")
CATCHERS = set(cards("AS KS"))


def leading(v):
    return v.phase == "play" and not v.trick.cards


def discarding(v):
    return bool(v.trick.cards) and not v.hand.of(v.trick.suit)


def loses(v, card):
    return v.trick.beats(card)


def is_exit(v, card):
    return bool(v.unseen.of(card.suit)) and card < min(v.unseen.of(card.suit))


def place(v, seat):
    return sorted(v.totals.values()).index(v.totals[seat]) + 1


def may_take(v):
    return {place(v, seat) for seat in (v.trick.taker, *v.trick.waiting) if seat is not v.seat}


def pushes(v, a, b):
    return leading(v) and a.suit == "S" and a < Q and b.suit != "S" and Q not in v.played


def pushes_with_no_big_spade(v, a, b):
    return pushes(v, a, b) and not {Q, *CATCHERS} & set(v.hand)


def from_length(v, a, b):
    held = v.hand.of(a.suit)
    return len(held) >= 4 and (a, b) == (max(held), min(held))


def makes_a_void(v, a, b):
    return leading(v) and len(v.hand.of(a.suit)) <= 3 and a == max(v.hand.of(a.suit))


def saves_exit(v, a, b):
    return [card for card in v.hand if is_exit(v, card)] == [b] and v.trick_number < 9


def aims(wanted, other):
    """One way gives the queen where a player in the wanted places may take her, or the other way does."""
    return lambda v, a, b: Q in (a, b) and loses(v, Q) and may_take(v) & (wanted if a is Q else other)


def holds_for_low(v, a, b):
    return b is Q and loses(v, Q) and v.seat not in v.low and v.totals[v.seat] > min(v.totals.values())


def first_heart(v, heart, other, taker):
    on_trick = discarding(v) and not v.hearts_broken and place(v, v.trick.taker) == taker
    return on_trick and heart.suit == "H" and other.suit != "H"


def covers(v, a, suit, rank):
    held = v.hand.of(suit)
    return len(held) > 1 and held[rank] in a and held[-1] not in a


def lone_taker(v, a, b):
    return [seat for seat, points in v.points.items() if points] in [[seat] for seat in v.others]


def would_put_out(v, points):
    return v.totals[v.trick.taker] + v.points[v.trick.taker] + v.trick.points + points >= 100


def rescues(v, a, b):
    return would_put_out(v, 0) and v.trick.points and not loses(v, a)


def spares(v, a, b):
    given = [card.points * loses(v, card) for card in (a, b)]
    return given[0] < given[1] and would_put_out(v, b.points)


def passes_for_the_moon(v, a, b):
    return sum(card.rank for card in a) < sum(card.rank for card in b)


def queen_and_guards(v, a, b):
    return a == v.hand.of("S") and Q in b and len(b.of("S")) < 3


def big_diamond(cards):
    return any(card.suit == "D" and card >= J for card in ([cards] if isinstance(cards, Card) else cards))


CHECKS = {
    "duck-big": lambda v, a, b: loses(v, a) and loses(v, b) and a > b == min(v.legal_cards),
    "free-first-trick": lambda v, a, b: not v.tricks and (a, b) == (max(v.legal_cards), min(v.legal_cards)),
    "last-to-a-clean-trick": lambda v, a, b: (
        len(v.trick.cards) == 3 and not v.trick.points and loses(v, b) and not loses(v, a)
    ),
    "big-early/following": lambda v, a, b: from_length(v, a, b) and v.trick.suit is a.suit,
    "big-early/leading": lambda v, a, b: from_length(v, a, b) and leading(v),
    "lead-small-from-length": lambda v, a, b: (
        leading(v) and len(v.hand.of(a.suit)) >= 4 and a == min(v.hand.of(a.suit))
    ),
    "short-suits-first": makes_a_void,
    "exit-cards/follow": lambda v, a, b: saves_exit(v, a, b) and v.trick.suit is a.suit and loses(v, a),
    "exit-cards/lead": lambda v, a, b: saves_exit(v, a, b) and leading(v),
    "get-off-lead": lambda v, a, b: (
        leading(v) and v.trick_number > 8 and is_exit(v, a) and all(b > c for c in v.unseen.of(b.suit))
    ),
    "drop-the-queen": lambda v, a, b: a is Q and loses(v, Q),
    "push-spades/no-big-spade": pushes_with_no_big_spade,
    "push-spades/ace-or-king": lambda v, a, b: pushes(v, a, b) and CATCHERS & set(v.hand) and Q not in v.hand,
    "push-spades/queen": lambda v, a, b: pushes(v, a, b) and Q in v.hand,
    "push-spades/hold": lambda v, a, b: pushes_with_no_big_spade(v, a, b) and v.passing == "hold",
    "stay-under-the-queen": lambda v, a, b: b in CATCHERS and (a < Q or loses(v, a)) and Q in v.unseen,
    "hold-deals": lambda v, a, b: makes_a_void(v, a, b) and Q in v.hand and v.passing == "hold",
    "counting/everything": lambda v, a, b: v.tricks,
    "counting/queen": lambda v, a, b: Q in v.played,
    "counting/hearts": lambda v, a, b: v.played.of("H"),
    "counting/voids": lambda v, a, b: any(v.voids.values()),
    "shed-a-void-suit": lambda v, a, b: discarding(v) and any(a.suit in v.voids[s] for s in v.others),
    "good-pass": lambda v, a, b: v.phase == "pass",
    **{
        f"queen-guards/{n}": lambda v, a, b, n=n: (
            Q in b and Q not in a and min(len(v.hand.of("S")) - 1, 5) == n
        )
        for n in range(6)
    },
    **{
        f"big-spade-guards/{n}": lambda v, a, b, n=n: (
            CATCHERS & set(b)
            and not CATCHERS & set(a)
            and Q not in v.hand
            and min(len(set(v.hand.of("S")) - CATCHERS), 4) == n
        )
        for n in range(5)
    },
    "pass-ace-king": lambda v, a, b: set(a.of("S")) == CATCHERS and not b.of("S") and Q in v.hand,
    "pass-for-a-void": lambda v, a, b: any(v.hand.of(s) and a.of(s) == v.hand.of(s) for s in "CD"),
    "pass-short-big": lambda v, a, b: any(
        c.rank >= 10 and len(v.hand.of(c.suit)) <= 2 for c in set(a) - set(b)
    ),
    "keep-small-cards": lambda v, a, b: min(set(b) - set(a)).rank <= 4,
    "big-club": lambda v, a, b: max(v.hand.of("C")) in set(a) - set(b) and max(a.of("C")).rank >= 12,
    "pass-all-spades": lambda v, a, b: a.of("S") == v.hand.of("S") != b.of("S"),
    "keep-small-spades/passing": lambda v, a, b: any(c.suit == "S" and c < Q for c in set(b) - set(a)),
    "keep-small-spades/discarding": lambda v, a, b: discarding(v) and b.suit == "S" != a.suit and b < Q,
    "pick-your-moons": lambda v, a, b: v.phase != "pass" or passes_for_the_moon(v, a, b),
    "moon-hands": lambda v, a, b: v.phase != "pass" or passes_for_the_moon(v, a, b),
    "pass-for-the-moon": passes_for_the_moon,
    "lose-losers-early": lambda v, a, b: leading(v) and not a.points and a < max(v.unseen.of(a.suit)),
    "give-up-the-moon": lambda v, a, b: v.phase == "play" and not any(v.points[s] for s in v.others),
    "no-moon-into-a-loss": lambda v, a, b: (
        max(v.totals.values()) + 26 >= 100 and min(v.totals.values()) + 26 < v.totals[v.seat]
    ),
    "cover-the-pass": lambda v, a, b: covers(v, a, "H", -2),
    "cover-in-long-suit": lambda v, a, b: any(covers(v, a, s, -2) and len(v.hand.of(s)) > 2 for s in "CD"),
    "pass-a-small-heart": lambda v, a, b: covers(v, a, "H", 0) and min(a.of("H")).rank <= 6,
    "stop-the-moon": lone_taker,
    "keep-a-stopper": lone_taker,
    "hold-queen-for-low": holds_for_low,
    "lead-size": holds_for_low,
    "spare-allies": lambda v, a, b: b is Q and v.trick.top in CATCHERS and v.trick.taker not in v.low,
    "take-points-for-high": rescues,
    "spare-high": spares,
    "protect-high-games": lambda v, a, b: rescues(v, a, b) or spares(v, a, b),
    "queen-before-high": lambda v, a, b: a is Q and loses(v, Q) and 2 in may_take(v),
    "as-low-spare-high": lambda v, a, b: v.seat in v.low and aims({2, 3}, {4})(v, a, b),
    "finish-the-game": lambda v, a, b: v.seat in v.low and aims({4}, {2})(v, a, b),
    "aim-at-second": lambda v, a, b: v.seat in v.low and b is Q and loses(v, Q),
    "two-advance": lambda v, a, b: v.rules.advance == 2 and place(v, v.seat) == 3 and aims({2}, {1})(v, a, b),
    "spade-lead/right": lambda v, a, b: pushes_with_no_big_spade(v, a, b) and v.low == (v.seat.right,),
    "spade-lead/across": lambda v, a, b: pushes_with_no_big_spade(v, a, b) and v.low == (v.seat.across,),
    "spade-lead/left": lambda v, a, b: pushes_with_no_big_spade(v, a, b) and v.low == (v.seat.left,),
    "spade-lead/passed": lambda v, a, b: (
        pushes(v, a, b) and v.low == (v.seat.left,) == (v.passed_to,) and max(v.passed.of("S")) >= Q
    ),
    "spades-at-lows-void": lambda v, a, b: pushes(v, a, b) and "S" in v.voids[v.low[0]],
    "spades-free-low": lambda v, a, b: pushes_with_no_big_spade(v, a, b) and v.low == (v.seat.right,),
    "push-spades-as-low": lambda v, a, b: pushes_with_no_big_spade(v, a, b) and v.seat in v.low,
    "mind-the-seating": lambda v, a, b: (
        leading(v) and b.suit == "S" != a.suit and (v.seat.right in v.low or Q in v.passed)
    ),
    "avoid-lows-void": lambda v, a, b: leading(v) and b.suit in v.voids[v.low[0]],
    "set-low-up": lambda v, a, b: leading(v) and v.passed_to in v.low and a == min(v.hand.of(a.suit)),
    "keep-hearts-unbroken": lambda v, a, b: first_heart(v, b, a, 1),
    "unbroken-moons": lambda v, a, b: first_heart(v, b, a, 1),
    "break-hearts-for-high": lambda v, a, b: first_heart(v, a, b, 4),
    "lead-highs-void": lambda v, a, b: leading(v) and a.suit in v.voids[v.high[0]],
    "pass-high-no-queen": lambda v, a, b: v.passed_to in v.high and Q in b and Q not in a,
    "guards-for-high": lambda v, a, b: v.passed_to in v.high and queen_and_guards(v, a, b),
    "queen-to-an-ally": lambda v, a, b: v.passed_to not in v.low and queen_and_guards(v, a, b),
    "pass-small-to-an-ally": lambda v, a, b: v.passed_to not in v.low and Q not in a and min(a).rank <= 6,
    "jack-chase": lambda v, a, b: J not in v.played or J in v.trick.cards,
    "jack-keep-catchers": lambda v, a, b: big_diamond(b) and not big_diamond(a) and J not in v.hand,
    "jack-keep": lambda v, a, b: J in b and J not in a,
    "jack-save/jack": lambda v, a, b: J in v.legal_cards and a is not J and big_diamond(b),
    "jack-save/catchers": lambda v, a, b: big_diamond(b) and not big_diamond(a) and J in v.unseen,
    "avoid-points": lambda v, a, b: v.phase == "play",
    "wait-for-the-ace": lambda v, a, b: b is Q and discarding(v) and set(v.passed) >= CATCHERS,
    "pass-by-rule": lambda v, a, b: v.phase == "pass",
    "queen-three-guards": lambda v, a, b: Q in set(b) - set(a) and len(v.hand.of("S")) == 4,
    "queen-four-guards": lambda v, a, b: Q in set(b) - set(a) and len(v.hand.of("S")) == 5,
    "play-big-on-trust": lambda v, a, b: a in CATCHERS and b < Q and v.low[0] in v.trick.waiting,
    "be-patient": lambda v, a, b: b is Q and discarding(v) and v.trick.taker not in v.low,
    "let-high-lead": lambda v, a, b: b is Q and v.trick.taker is v.trick.leader in v.high,
    "spades-free-allies": lambda v, a, b: pushes_with_no_big_spade(v, a, b) and v.low == (v.seat.left,),
    "attack-lows-discard": lambda v, a, b: leading(v) and a.suit is dict(v.tricks[0].plays)[v.low[0]].suit,
    "cover-among-coverers": lambda v, a, b: covers(v, a, "H", -2),
}
# Each advanced lesson keeps its checks in a file of its own.
for _path in sorted(Path(__file__).parent.glob("behaviour_*.py")):
    CHECKS |= import_module(f"tests.lab.{_path.stem}").CHECKS
# These swap a whole way of playing: `strong` aiming at low in so many seats, or a bot built from tactics.
AIMING = {"target-low": 1, "target-low-games": 3, "trust": 3, "join-in": 1, "join-in-games": 1}
# These change the table, and not a player. A check gets the two deals.
TABLES = {
    "forced-queen-lead": lambda a, b: (
        b.rules.hearts_lead_instead_of_queen > a.rules.hearts_lead_instead_of_queen
    ),
    "trap-low": lambda a, b: Q in a.dealt[a.low[0]] and b.rules.hearts_lead_instead_of_queen,
    "queen-seat": lambda a, b: Q in a.dealt["S"] and a.low[0].left is Seat.S is b.low[0].right,
    "lead-lost": lambda a, b: max(a.totals.values()) == 91 and max(b.totals.values()) == 78,
    "queen-cost": lambda a, b: b.totals == a.totals.but(Seat.S, a.totals["S"] + 13),
    "moon-from-behind": lambda a, b: all(a.totals[s] == b.totals[s] + 26 * (s != "S") for s in "NESW"),
}


def first_difference(one, other):
    if one.passes != other.passes:
        return one.restart().view("S"), Cards(one.passes["S"]), Cards(other.passes["S"])
    at = next(n for n in range(52) if one.played[n] is not other.played[n])
    before = one.history()[at]
    assert before.turn is Seat.S
    return before.view("S"), one.played[at], other.played[at]


@pytest.mark.parametrize(
    ("name", "case"),
    [
        (name, case)
        for name, study in STUDIES.items()
        for case in study.cases
        if not study.is_survey and name != "whole-course"
    ],
)
def test_the_bot_does_what_the_experiment_says(name, case):
    study = STUDIES[name]
    trial = study.trial(case, study.against[0])
    numbers = [row[0] for row in shipped()[trial.seed].rows]
    assert numbers
    if name in AIMING:
        start, aims = trial.start(0), [seat for seat, bot in trial.changed.items() if isinstance(bot, Aiming)]
        assert len(aims) == {"one": 1, "two": 2, "three": 3}.get(case, AIMING[name])
        assert {trial.changed[seat].target(start, seat) for seat in aims} == set(start.low)
        assert sum(isinstance(bot, Aiming) for bot in trial.usual.values()) == (name == "trust")
        return
    for pair in map(trial.pair, numbers):
        one, other = pair.changed[pair.parting], pair.usual[pair.parting]
        assert one.dealt == other.dealt
        if name in TABLES:
            assert TABLES[name](one, other)
        else:
            found = first_difference(one, other)
            assert CHECKS.get(study.key(case), CHECKS.get(name))(*found), found


@pytest.mark.parametrize(
    ("name", "played", "sightings"),
    [
        ("queen-first", lambda deal: next(t for t in deal.tricks if t.points).points == 13, 1),
        ("suits-passed", lambda deal: any(c.suit != "S" for c in deal.received("S")), None),
        (
            "first-discard",
            lambda deal: len(deal.dealt["N"].of(dict(deal.tricks[0].plays)["N"].suit)) > 1,
            None,
        ),
    ],
)
def test_a_survey_counts_a_deal_on_the_side_where_its_sign_puts_it(name, played, sightings):
    trial = STUDIES[name].trial("", "strong")
    for number in range(30):
        pair = trial.pair(number)
        _, seen, unseen = trial.row(number, pair)
        assert bool(seen) == played(pair.changed[0])
        assert sightings in (None, len(seen) + len(unseen))
