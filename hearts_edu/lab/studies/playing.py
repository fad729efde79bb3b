"""Playing for few points: ducking, leading, the queen and counting."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from hearts_edu.lab.studies.design import (
    STEADY,
    Setting,
    either_way,
    queen_is_unplayed,
    seeing_less,
    south_has_the_queen,
    study,
)
from hearts_edu.lab.studies.habits import (
    discard_a_void_suit,
    duck_small,
    duck_when_last,
    from_length,
    hold_the_queen,
    late_lead,
    lead_small_from_length,
    only_exit,
    risk_a_big_spade,
    small_on_the_first_trick,
    spade_lead,
)
from hearts_edu.players import Bot, tactical_bot
from hearts_edu.rules import HEARTS, PACK, QUEEN_OF_SPADES, Cards, Rules, Trick, View

_RANDOM = tactical_bot("random")
_AVOIDING = "lead_small drop_the_queen duck follow_small discard_the_queen discard_a_heart discard_big"


def _forgetting(forgotten: Cards, tricks: bool, view: View) -> View:
    """As if these cards had not been played, and if `tricks`, nobody had been seen to run out of a suit."""
    played = Cards([card for card in view.played if card not in forgotten or card in view.trick.cards])
    earlier = tuple(Trick(trick.taker) for trick in view.tricks) if tricks else view.tricks
    return replace(view, played=played, tricks=earlier)


def _forgetful(forgotten: Cards, tricks: bool = False) -> Bot:
    return seeing_less(STEADY, partial(_forgetting, forgotten, tricks))


def _pushing(holding: str) -> dict[str, Any]:
    return either_way(STEADY, spade_lead.but(holding=holding), push=(True, False))


STUDIES = (
    study(
        "avoid-points",
        "Does it matter which card you play?",
        "trying to lose tricks and give points away",
        "playing any legal card",
        changed=_RANDOM.plus(*_AVOIDING.split()),
        usual=_RANDOM,
        against=("beginner", "random"),
        deals=1000,
    ),
    study(
        "forced-queen-lead",
        "How often do unbroken hearts force someone to lead the queen?",
        "playing by the standard rules",
        "the strict-queen rules",
        usual_start=lambda deal: deal.with_rules(Rules.preset("strict-queen")),
        measures="forced_queens",
        cases={
            "any": Setting("over all deals", deals=1000),
            "hearts": Setting(
                "when you are dealt the queen and seven or more hearts, with no pass",
                where="South has the queen and at least 7 hearts",
                passings=("hold",),
                deals=400,
            ),
        },
    ),
    study(
        "duck-big",
        "Which card should you duck with?",
        "ducking with your biggest losing card",
        "your smallest",
        usual=STEADY.swap("duck", duck_small),
        deals=1500,
    ),
    study(
        "free-first-trick",
        "Should you play a big club on the first trick?",
        "playing your biggest club on the first trick",
        "your smallest",
        usual=STEADY.swap("use_the_free_trick", small_on_the_first_trick),
        only_while=lambda deal: not deal.tricks,
        deals=3000,
    ),
    study(
        "last-to-a-clean-trick",
        "Should you take a trick with no points in it, when you play last?",
        "playing your biggest card when last to a trick with no points",
        "ducking",
        usual=STEADY.swap("win_a_clean_trick", duck_when_last),
        deals=3000,
    ),
    study(
        "big-early",
        "From a long suit, should the big cards go first?",
        "playing the biggest of four or more clubs or diamonds early",
        "the smallest",
        only_while=lambda deal: len(deal.tricks) < 6,
        cases={
            when: Setting(words, **either_way(STEADY, from_length.but(when=when), pick=(max, min)))
            for when, words in {"following": "when following suit", "leading": "when leading"}.items()
        },
        deals=4000,
    ),
    study(
        "lead-small-from-length",
        "Should you lead small cards from a long suit?",
        "leading the smallest card of a long suit",
        "spades, short suits and safe cards",
        changed=STEADY.plus(lead_small_from_length),
        deals=2500,
    ),
    study(
        "short-suits-first",
        "Should you play out a short suit early?",
        "leading out a short suit early, from the top",
        "making the safest lead",
        usual=STEADY.without("lead_short_suit"),
        deals=5000,
    ),
    study(
        "exit-cards",
        "Should you save your only exit card for the end?",
        "saving your only exit card until trick 9",
        "using it at the first chance",
        only_while=lambda deal: len(deal.tricks) < 8,
        cases={
            when: Setting(
                words,
                changed=STEADY.plus(only_exit.but(when=when, save=True)),
                usual=STEADY.plus(only_exit.but(when=when, save=False), before="lead_no_big_spade"),
            )
            for when, words in {
                "follow": "when you could duck with another card",
                "lead": "when leading",
            }.items()
        },
        deals=3500,
    ),
    study(
        "get-off-lead",
        "Late in a deal, should you give the lead away?",
        "leading an exit card in the last five tricks",
        "a card that is sure to win",
        **either_way(STEADY, late_lead, leave=(True, False)),
        deals=3000,
    ),
    study(
        "drop-the-queen",
        "Should you get rid of the queen at the first chance?",
        "giving the queen away at the first chance",
        "holding her until trick 10",
        usual=STEADY.plus(hold_the_queen),
        only_while=south_has_the_queen,
        measures="points queens",
        deals=8000,
    ),
    study(
        "push-spades",
        "Should you lead small spades to force the queen out?",
        "leading a spade below the queen at every chance",
        "another suit",
        only_while=queen_is_unplayed,
        measures="points queens",
        cases={
            "no-big-spade": Setting("with no big spade", **_pushing("neither"), deals=4000),
            "ace-or-king": Setting("holding A♠ or K♠", **_pushing("ace or king")),
            "queen": Setting("holding the queen", **_pushing("queen"), only_while=south_has_the_queen),
            "hold": Setting(
                "with no big spade on a deal with no pass",
                **_pushing("neither"),
                passings=("hold",),
                where="South has no big spades",
                deals=2000,
            ),
        },
        deals=3000,
    ),
    study(
        "stay-under-the-queen",
        "Is A♠ or K♠ safe to play when someone after you may have the queen?",
        "staying under the queen",
        "playing A♠ or K♠ while she may come after you",
        usual=STEADY.swap("stay_under_the_queen", risk_a_big_spade),
        only_while=queen_is_unplayed,
        measures="points queens",
        deals=5000,
    ),
    study(
        "hold-deals",
        "Stuck with the queen on a deal with no pass, should you make a void?",
        "leading out a short suit when you are stuck with the queen and one to three guards",
        "making the safest lead",
        usual=STEADY.without("lead_short_suit"),
        where="South has the queen and 1 to 3 guards",
        passings=("hold",),
        only_while=south_has_the_queen,
        measures="points queens",
        deals=5000,
    ),
    study(
        "counting",
        "What is it worth to remember the cards?",
        "remembering",
        "forgetting",
        cases={
            "everything": Setting("for every card played", usual=_forgetful(PACK, tricks=True), deals=1200),
            "queen": Setting("for whether the queen has gone", usual=_forgetful(Cards([QUEEN_OF_SPADES]))),
            "hearts": Setting("for which hearts have gone", usual=_forgetful(PACK.of(HEARTS))),
            "voids": Setting("for who has run out of a suit", usual=_forgetful(Cards(), tricks=True)),
        },
        deals=2000,
    ),
    study(
        "shed-a-void-suit",
        "Once someone has run out of a suit, should you get rid of yours?",
        "discarding from a suit that someone else has run out of",
        "your most dangerous card",
        changed=STEADY.plus(discard_a_void_suit, before="discard_danger"),
        deals=1500,
    ),
)
