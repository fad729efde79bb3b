"""Passing by direction, by the hearts kept, and for the totals.

The ideas come from `training/tally_passes.py`, which counts what the expert passes on other deals.
"""

from __future__ import annotations

from functools import partial

from hearts_edu.lab.studies.design import (
    WITH_A_PASS,
    Options,
    Setting,
    keeping,
    passing,
    study,
    totals,
    ways,
)
from hearts_edu.players import tactical_bot
from hearts_edu.players.table_facts import of, small_spades
from hearts_edu.rules import HEARTS, Card, View

# The totals of South, the receiver, and the other two.
RECEIVERS = {
    "low": (60, 45, 62, 66),
    "ally": (60, 62, 45, 66),
    "high": (68, 90, 58, 72),
    "high-as-low": (60, 90, 70, 74),
}
_RECEIVER_WORDS = {
    "low": "when you are behind and she goes to low",
    "ally": "when you are behind and she goes to an ally",
    "high": "when you are behind and she goes to a high on 90",
    "high-as-low": "when you are low and she goes to a high on 90",
}
_study = partial(study, passings=WITH_A_PASS)
# The pass goes across, so that no result comes from the direction, and the receiver is North.
_for_the_totals = partial(study, passings=("across",), measures="win", allied=True)


def big_hearts(view: View) -> list[Card]:
    return [card for card in of(view.hand, HEARTS) if card.rank > 10]


def _biggest_heart(view: View) -> list[Card]:
    return big_hearts(view)[-1:]


def _guards(view: View) -> list[Card]:
    return list(small_spades(view.hand))


def _letting_go(given: str) -> Options:
    return ways(passing(given), keeping(given))


def _by_length(card: str, suit: str) -> dict[str, Setting]:
    lengths = {"short": "one or two", "middling": "three or four", "long": "five or more"}
    return {
        name: Setting(f"with {words} {suit}", where=f"South has {card} and {words} {suit}")
        for name, words in lengths.items()
    }


def _to(receiver: str, words: str) -> Setting:
    south, north, *rest = RECEIVERS[receiver]
    return Setting(words, totals=totals(south, north, *rest) + totals(south, north, *reversed(rest)))


STUDIES = (
    _study(
        "pass-club-two",
        "Does it cost you to pass 2♣?",
        "passing 2♣",
        "keeping it",
        **_letting_go("2C"),
        yes=-1,
        cases=_by_length("2C", "clubs"),
    ),
    _study(
        "pass-club-three",
        "Does it cost you to pass 3♣ from short clubs?",
        "passing 3♣ when you have one or two clubs",
        "keeping it",
        **_letting_go("3C"),
        yes=-1,
        where="South has 3C and 1 or 2 clubs but not 2C",
    ),
    _study(
        "pass-big-heart",
        "Should you pass a big heart?",
        "passing your biggest heart, a jack or better",
        "keeping such hearts",
        **ways(passing(_biggest_heart), keeping(big_hearts)),
        cases={
            name: Setting(f"with {words}", where=f"South has at least 1 big heart and {words}")
            for name, words in {
                "0": "no small hearts",
                "1": "one small heart",
                "2": "two or more small hearts",
            }.items()
        },
    ),
    _study(
        "pass-heart-ace",
        "Should you pass A♥?",
        "passing A♥",
        "keeping it",
        **_letting_go("AH"),
        cases=_by_length("AH", "hearts"),
    ),
    _study(
        "big-spade-by-direction",
        "With two small spades, should you pass A♠ or K♠?",
        "passing A♠ or K♠ when you have two small spades and no queen",
        "keeping it",
        **_letting_go("AS KS"),
        where="South has the ace or king of spades, no queen and two small spades",
        cases={way: Setting(f"on a pass to the {way}", passings=(way,)) for way in ("left", "right")},
    ),
    _study(
        "queen-without-guards",
        "Does the queen hurt the receiver more without her guards?",
        "passing the queen and keeping her one or two guards",
        "sending them with her",
        **ways((passing("QS"), keeping(_guards)), (passing("QS"), passing(_guards))),
        where="South has the queen and 1 or 2 guards, and neither AS nor KS",
        measures="receiver_points setback",
    ),
    _study(
        "pass-to-hurt",
        "Do your three biggest cards hurt the receiver more?",
        "passing your three biggest cards",
        "the three that your own hand is best without",
        **ways(passing(tactical_bot("beginner").choose_pass)),
        measures="receiver_points setback",
    ),
    _for_the_totals(
        "queen-for-the-totals",
        "With three guards, should you pass the queen?",
        "passing the queen with three guards",
        "keeping her",
        **_letting_go("QS"),
        where="South has the queen and 3 guards",
        cases={name: _to(name, words) for name, words in _RECEIVER_WORDS.items()},
    ),
    _for_the_totals(
        "heart-ace-for-the-totals",
        "With three or four hearts, should you pass A♥ to a high on 90?",
        "passing A♥ from three or four hearts to a high on 90",
        "keeping it",
        **_letting_go("AH"),
        where="South has AH and 3 or 4 hearts",
        cases={"behind": _to("high", "when you are behind"), "low": _to("high-as-low", "when you are low")},
    ),
)
