"""Each rule of thumb in the lessons' key points, and how often the coach agrees with it.

python -m tests.course.key_points    prints the figures
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import count, islice
from typing import NamedTuple

import hearts_edu as he
from hearts_edu.engine.boards import runs
from hearts_edu.lab.studies import (
    advanced_passing,
    endings,
    forks,
    jack,
    moons,
    odds,
    passing,
    table_forks,
    tells,
)
from hearts_edu.players import TACTICS, play_out
from hearts_edu.players.standing import will_take
from hearts_edu.players.table_facts import (
    QUEEN_CATCHERS,
    can_give_queen,
    is_last,
    lone_taker,
    losers,
    queen_is_out,
    small_spades,
)
from hearts_edu.players.tactic import situation
from hearts_edu.rules import PASSINGS, SEATS, BySeat, Card, Deal, Rules, cards

Q, J = Card("QS"), Card("JD")
POSITIONS, SAMPLES = 30, 384
CHASING, HIGH_AT_RISK, LEADING = (60, 45, 62, 66), (68, 58, 72, 90), (60, 70, 74, 90)


class Rule(NamedTuple):
    lesson: int
    words: str  # as in the key points
    when: str  # "pass", "lead", "follow", "discard", or "play" for any card
    follows: (
        Callable  # of a view: the cards that follow the rule, or for a pass a test of one. None elsewhere
    )
    evidence: str = ""  # the experiment that backs it, with "not" if the rule takes the other side
    totals: tuple = ()  # South's first
    where: str | None = None
    rules: Rules = Rules()
    others: str = "strong"
    setting: Callable = lambda view: view


def advice_of(fork, place=0, **settings):
    return lambda view: sides[place] if (sides := fork(view, **settings)) and all(sides) else None


def guards(view):
    return len(small_spades(view.hand))


def passes(given, where=lambda view: True, keep=False):
    def follows(view):
        held = [card for card in (given(view) if callable(given) else cards(given)) if card in view.hand]
        if held and where(view):
            return lambda three: set(held).isdisjoint(three) if keep else not set(held).isdisjoint(three)

    return follows


keeps = partial(passes, keep=True)


def sheds_a_catcher(view):
    held = [card for card in view.legal_cards if card in QUEEN_CATCHERS]
    is_safe = situation(view) == "discard" or (is_last(view) and not view.trick.points)
    return held if queen_is_out(view) and is_safe and guards(view) < 2 else None


def exits(view):
    sides = forks.late_lead(view)
    is_open = sides and all(sides) and all(len(view.unseen.of(card.suit)) < 2 for card in sides[1])
    return sides[0] if is_open and lone_taker(view) is not view.seat else None


def with_the_taker_at_risk(view):
    """A late position, with totals under which this trick would put its taker out."""
    taker, taken = view.trick.cards and view.trick.taker, sum(view.points.values()) + view.trick.points
    if not taker or not view.trick.points or taken < 23:
        return view
    low = next(seat for seat in view.others if seat is not taker)
    after = dict.fromkeys(SEATS, 75) | {view.seat: 62, low: 55, taker: 100 - view.trick.points}
    return replace(view, totals=BySeat.of(after[seat] - view.points[seat] for seat in SEATS))


def ducks_once_split(view):
    is_split = sum(map(bool, view.points.values())) > 1
    return (
        losers(view) if is_split and view.trick.points and len(losers(view)) < len(view.legal_cards) else None
    )


def heart_for_another(view):
    threat = lone_taker(view)
    if (
        threat not in (None, view.seat)
        and view.points[threat] >= 4
        and is_last(view)
        and view.trick.taker is not threat
    ):
        return [card for card in view.legal_cards if card.points]


def ends_it(view):
    high = view.high[0]
    return (
        [Q]
        if can_give_queen(view) and is_last(view) and view.trick.taker is high and not view.points[view.seat]
        else None
    )


def hits_second(view):
    second = sorted(SEATS, key=view.totals.__getitem__)[1]
    return [Q] if can_give_queen(view) and will_take(view, (second,)) else None


def cashes_the_jack(view):
    is_sure = (is_last(view) and not view.trick.beats(J)) or (
        not view.trick.cards and TACTICS["cash_the_jack"](view)
    )
    return [J] if J in view.legal_cards and is_sure and Q not in view.trick.cards else None


_jack = partial(Rule, 11, rules=Rules(jack_of_diamonds=True))
_lowman = partial(Rule, totals=CHASING, others="lowman")
_three_guards = partial(Rule, 14, where="South has the queen and 3 guards")
RULES = [
    Rule(3, "duck with the biggest card that still loses", "follow", advice_of(forks.duck_big), "duck-big"),
    Rule(3, "biggest club on the first trick", "follow", advice_of(forks.first_trick), "free-first-trick"),
    Rule(
        3,
        "when you are last to a clean trick",
        "follow",
        advice_of(forks.clean_trick, tricks=range(2, 9)),
        "last-to-a-clean-trick/early",
    ),
    Rule(3, "save your last exit card", "lead", advice_of(forks.only_exit), "exit-cards/lead"),
    Rule(
        3,
        "once the others can discard on your winners, use it to get off lead",
        "lead",
        exits,
        "get-off-lead",
    ),
    Rule(4, "lead them, to flush her out", "lead", advice_of(forks.spade_lead), "push-spades/no-big-spade"),
    Rule(
        4,
        "don't lead spades",
        "lead",
        lambda v: advice_of(forks.spade_lead, 1, holding="queen")(v) if guards(v) <= 3 else None,
        "not push-spades/queen",
    ),
    Rule(
        4,
        "discard her, or drop her",
        "play",
        lambda v: advice_of(forks.give_the_queen)(v) if guards(v) <= 3 else None,
        "drop-the-queen",
    ),
    Rule(4, "stay under her", "follow", advice_of(forks.under_the_queen), "stay-under-the-queen"),
    Rule(4, "be rid of it at the first safe moment", "play", sheds_a_catcher),
    Rule(
        4,
        "pass Q♠ with two guards or fewer, unless",
        "pass",
        passes("QS", lambda v: guards(v) <= 2 and sum(card.rank > 10 for card in v.hand) < 6),
        "not queen-guards/2",
    ),
    Rule(
        4,
        "with four or more, keep her",
        "pass",
        keeps("QS"),
        "queen-guards/4",
        where="South has the queen and at least 4 guards",
    ),
    Rule(
        5,
        "pass A♠ or K♠ with one small spade or none",
        "pass",
        passes("AS KS", lambda v: guards(v) <= 1 and Q not in v.hand),
        "not big-spade-guards/0",
    ),
    Rule(5, "keep your small spades", "pass", keeps(lambda v: small_spades(v.hand)), "not pass-all-spades"),
    Rule(
        5, "pass big cards from your short suits", "pass", passes(passing.short_big_cards), "pass-short-big"
    ),
    Rule(5, "keep your 2s, 3s and 4s", "pass", keeps(passing.small_cards), "keep-small-cards"),
    Rule(
        5,
        "lead your short suit",
        "lead",
        lambda v: (
            Q in v.hand
            and v.passing == "hold"
            and (s := forks.short_suit(v, 2))
            and v.legal_cards.of(s[0].suit)
        ),
        "hold-deals",
        where="South has the queen and 1 to 3 guards",
    ),
    Rule(
        7,
        "pass your losers",
        "pass",
        passes(lambda v: [c for c in v.hand if c.rank <= 9]),
        "pass-for-the-moon",
        where="South has AH KH QH and at least 8 cards above the ten",
    ),
    Rule(8, "once they are split, go back to ducking", "follow", ducks_once_split),
    Rule(8, "a heart on someone else's trick", "discard", heart_for_another, "stop-the-moon"),
    Rule(
        8, "keep a stopper with its guards", "discard", advice_of(moons.stopper, hearts=8), "keep-a-stopper"
    ),
    _lowman(
        9,
        "hold a guarded queen for low",
        "play",
        advice_of(table_forks.queen_for, guards=2),
        "hold-queen-for-low",
        where="South has the queen and at least 4 guards",
    ),
    _lowman(
        9,
        "spare an ally",
        "follow",
        advice_of(table_forks.spare_an_ally, guards=2),
        "spare-allies",
        where="South has the queen, at least 3 guards, and neither AS nor KS",
    ),
    _lowman(9, "push spades", "lead", advice_of(forks.spade_lead), "spade-lead/across"),
    _lowman(
        9,
        "don't lead a suit that low has run out of",
        "lead",
        lambda v: queen_is_out(v) and advice_of(table_forks.avoid_lows_void)(v),
        "avoid-lows-void",
    ),
    _lowman(
        10,
        "be patient with the queen",
        "discard",
        advice_of(table_forks.be_patient, guards=2),
        "be-patient",
        where="South has the queen and at least 4 guards",
    ),
    _lowman(
        10,
        "give high no points",
        "play",
        advice_of(table_forks.no_points_for_high),
        "spare-high",
        totals=HIGH_AT_RISK,
        where="South has the queen",
    ),
    _lowman(
        10,
        "late in a deal, take its last few points yourself",
        "follow",
        lambda v: v.totals and advice_of(table_forks.rescue)(v),
        "take-points-for-high",
        totals=(),
        setting=with_the_taker_at_risk,
    ),
    _lowman(
        10,
        "pass her guards too",
        "pass",
        lambda v: v.passed_to in v.high and (lambda three: Q not in three or bool(small_spades(three))),
        "guards-for-high",
        totals=HIGH_AT_RISK,
        where="South has the queen and 2 guards",
    ),
    _lowman(
        10,
        "end the game if that wins it",
        "play",
        ends_it,
        "finish-the-game",
        totals=LEADING,
        where="South has the queen",
    ),
    _lowman(
        10,
        "aim at whoever holds the place that you need",
        "play",
        hits_second,
        "two-advance",
        totals=(60, 35, 55, 70),
        rules=Rules(advance=2),
        where="South has the queen",
        others="strong",
    ),
    _jack("keep your catchers", "pass", keeps("QD KD AD", lambda v: J not in v.hand), "jack-keep-catchers"),
    _jack(
        "play small diamonds until the jack appears",
        "follow",
        lambda v: v.trick.suit is J.suit and advice_of(jack.hold_back, has_jack=False)(v),
        "jack-save/catchers",
    ),
    _jack("don't pass it", "pass", keeps("JD"), "jack-keep/long", where="South has JD"),
    _jack("play it when it is sure of the trick", "play", cashes_the_jack, where="South has JD"),
    Rule(
        12,
        "with four or fewer out, duck",
        "follow",
        advice_of(odds.take_or_duck, 1, out=range(5)),
        "not take-or-duck/few",
    ),
    Rule(
        12,
        "with five or more out, on a hold deal, play your big card",
        "follow",
        lambda v: v.passing == "hold" and advice_of(odds.take_or_duck, out=range(5, 14))(v),
        "take-or-duck/hold",
    ),
    Rule(
        13,
        "don't cash a master in a suit that nobody else holds",
        "lead",
        advice_of(endings.cash_first, 1, can_be_led=False),
        "not cash-first/dead",
    ),
    Rule(13, "lead the one that has no bigger card", "lead", advice_of(endings.spare_exit), "spare-exit"),
    Rule(13, "take a cheap one", "follow", advice_of(endings.win_now), "win-with-an-exit"),
    Rule(13, "discard a master in a suit", "discard", advice_of(endings.live_master), "discard-the-master"),
    Rule(
        14,
        "with five or more clubs, keep it",
        "pass",
        keeps("2C"),
        "not pass-club-two/long",
        where="South has 2C and at least 5 clubs",
    ),
    Rule(
        14,
        "pass a big heart that has no small one",
        "pass",
        passes(advanced_passing.big_hearts),
        "pass-big-heart/0",
        where="South has at least 1 big heart and no small hearts",
    ),
    Rule(
        14,
        "keep A♥ when you have five or more",
        "pass",
        keeps("AH"),
        "not pass-heart-ace/long",
        where="South has AH and at least 5 hearts",
    ),
    _three_guards(
        "passing right among good players, let a queen",
        "pass",
        passes("QS", lambda v: v.passing == "right"),
        "not queen-three-guards/right",
    ),
    Rule(
        14,
        "when the queen goes, keep her guards",
        "pass",
        lambda v: lambda three: Q in three and not small_spades(three),
        "queen-without-guards setback",
        where="South has the queen and 1 or 2 guards, and neither AS nor KS",
    ),
    _three_guards(
        "don't pass high a queen with three guards",
        "pass",
        keeps("QS", lambda v: v.passed_to in v.high),
        "not queen-for-the-totals/high",
        totals=HIGH_AT_RISK,
    ),
    _three_guards(
        "send her to a high whom she would put out",
        "pass",
        passes("QS", lambda v: v.passed_to in v.high),
        "queen-for-the-totals/high-as-low",
        totals=LEADING,
    ),
    Rule(
        15,
        "don't spend a guard on a bluff",
        "lead",
        advice_of(tells.bluff, 1, guards=range(2, 4)),
        "not spade-bluff/few",
        where="South has the queen and 3 guards",
    ),
]
# The other key points are facts, clues or sums, and pick out no card.
NOT_RULES = """
    a void lets you discard | are never exits
    | each guard buys you | most dangerous on your left | remember what you passed
    | passing a heart that you can beat | count losers | run your long suit
    | never discard a point | check that your moon | is probably shooting | work out the totals first
    | finish lowest | easiest to deliver | take away the exit cards | a low who may be stuck
    | holding it earns nothing | count the diamonds | ask for the review
    | seldom splits evenly | pass to make voids | most vacant places | is the least likely to have her
    | stop and count | would cost more than the discards | strip their safe leads first
    | denies the queen | less of a risk | weaker hints | vary which you play
"""


@cache
def _views(number, totals, where, rules):
    """South's decisions in one deal among strong players."""
    start = dict(zip("SNEW", totals, strict=True)) if totals else None
    options = f"key points {number}", PASSINGS[number % 4], rules, start
    deal = play_out(he.deal_where(where, *options) if where else Deal.random(*options), "strong")
    first = [deal.restart().view("S")] if deal.passing != "hold" else []
    return first + [each.view("S") for each in deal.history() if each.turn == "S" and each.legal_cards[1:]]


def _applying(rule):
    """At most one position from each deal."""
    for number in count():
        assert number < 4000, f"It hardly ever applies: {rule.words}"
        for view in map(rule.setting, _views(number, rule.totals, rule.where, rule.rules)):
            is_kind = (
                view.phase == "pass"
                if rule.when == "pass"
                else view.phase == "play" and rule.when in ("play", situation(view))
            )
            if is_kind and (follows := rule.follows(view)):
                if rule.when == "pass":
                    yield view, follows
                    break
                allowed = set(cards(follows))
                # Where every choice follows the rule, there is nothing to agree with.
                if any(allowed.isdisjoint(run) for run in runs(view)):
                    yield view, allowed.__contains__
                    break


def agreement(rule):
    """The share of positions in which the coach's choice, or one as good, follows the rule."""
    agreed = [
        any(map(follows, he.advise(view, samples=SAMPLES, others=rule.others).accepted))
        for view, follows in islice(_applying(rule), POSITIONS)
    ]
    return sum(agreed) / len(agreed)


if __name__ == "__main__":
    for rule in RULES:
        print(f"{agreement(rule):4.0%} of {POSITIONS}  lesson {rule.lesson}: {rule.words}", flush=True)
