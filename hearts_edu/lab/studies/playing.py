"""Playing for few points: ducking, leading, the queen and counting."""

from __future__ import annotations

from functools import partial

from hearts_edu.lab.studies import forks
from hearts_edu.lab.studies.design import (
    WITH_A_PASS,
    Setting,
    Way,
    either,
    keeping,
    passing,
    policy_card,
    queen_is_unplayed,
    south_has_the_queen,
    study,
    ways,
)
from hearts_edu.players import Tactic, tactical_bot
from hearts_edu.rules import HEARTS, PACK, QUEEN_OF_SPADES, Card, Cards, Rules, View

_ANY_CARD = Tactic("any_card", "Play any legal card.", "play", None, tactical_bot("random").choose_card)
_SHORT_SUITS = {
    words: either(forks.short_suit, "lead", most=most)
    for most, words in {3: "of up to three cards", 2: "of one or two cards", 1: "of one card"}.items()
}


def _forgetting(forgotten: Cards, voids: bool, view: View) -> Card:
    return policy_card(view, forgotten=forgotten, forgets_voids=voids)


def _forgetful(forgotten: Cards, voids: bool = False) -> Way:
    return Way(
        [Tactic("forget", "Play, knowing less.", "play", None, partial(_forgetting, forgotten, voids))]
    )


STUDIES = (
    study(
        "avoid-points",
        "Does it matter which card you play?",
        "trying to lose tricks and give points away",
        "playing any legal card",
        **ways(usual=_ANY_CARD),
    ),
    study(
        "forced-queen-lead",
        "Can unbroken hearts force someone to lead the queen?",
        "playing by the standard rules",
        "the strict-queen rules",
        usual_start=lambda deal: deal.with_rules(Rules.preset("strict-queen")),
        measures="forced_queens",
        cases={
            "any": Setting("over all deals"),
            "hearts": Setting(
                "when you are dealt the queen and seven or more hearts on a hold deal",
                where="South has the queen and at least 7 hearts",
                passings=("hold",),
            ),
        },
    ),
    study(
        "duck-big",
        "Should you duck with your biggest losing card?",
        "ducking with your biggest losing card",
        "your smallest",
        **either(forks.duck_big, "follow"),
        confirmed=("",),
    ),
    study(
        "free-first-trick",
        "Should you play a big club on the first trick?",
        "playing your biggest club on the first trick",
        "your smallest",
        **either(forks.first_trick, "follow"),
        only_while=lambda deal: not deal.tricks,
        confirmed=("",),
    ),
    study(
        "last-to-a-clean-trick",
        "Should you take a trick with no points in it, when you play last?",
        "taking a clean trick with your biggest card when you play last",
        "ducking",
        cases={
            "early": Setting(
                "in tricks 2 to 5",
                **either(forks.clean_trick, "follow", tricks=range(2, 6)),
                only_while=lambda deal: len(deal.tricks) < 5,
            ),
            "late": Setting("from trick 6", **either(forks.clean_trick, "follow", tricks=range(6, 14))),
        },
    ),
    study(
        "big-early",
        "From a long suit, should the big cards go first?",
        "playing the biggest of four or more clubs or diamonds early",
        "the smallest",
        only_while=lambda deal: len(deal.tricks) < 6,
        cases={
            "following": Setting("when following suit", **either(forks.from_length, "follow")),
            "leading": Setting("when leading", **either(forks.from_length, "lead")),
        },
    ),
    study(
        "lead-small-from-length",
        "Should you lead small cards from a long suit?",
        "leading the smallest card of a suit",
        "another suit",
        readings={
            "of four or more": either(forks.small_from_length, "lead"),
            "of five or more": either(forks.small_from_length, "lead", length=5),
            "of four or more once the queen has gone": either(
                forks.small_from_length, "lead", after_the_queen=True
            ),
        },
    ),
    study(
        "short-suits-first",
        "Should you play out a short suit early?",
        "leading from the top of a club or diamond suit",
        "leading the longer of the two",
        readings=_SHORT_SUITS,
        only_while=lambda deal: len(deal.tricks) < 8,
        confirmed=("",),
    ),
    study(
        "exit-cards",
        "Should you save your only exit card for the end?",
        "saving your only exit card until trick 9",
        "using it at the first chance",
        only_while=lambda deal: len(deal.tricks) < 8,
        cases={
            "follow": Setting("when you could duck with another card", **either(forks.only_exit, "follow")),
            "lead": Setting("when leading", **either(forks.only_exit, "lead")),
        },
        confirmed=("lead",),
    ),
    study(
        "get-off-lead",
        "Late in a deal, should you give the lead away?",
        "leading an exit card in the last five tricks",
        "a card that is sure to win",
        **either(forks.late_lead, "lead"),
        confirmed=("",),
    ),
    study(
        "drop-the-queen",
        "Should you get rid of the queen at the first chance?",
        "giving the queen away at the first chance",
        "holding her until trick 10",
        **either(forks.give_the_queen, "play"),
        only_while=south_has_the_queen,
        measures="setback queens",
        confirmed=("",),
    ),
    study(
        "wait-for-the-ace",
        "Having passed A♠ and K♠, should you wait to drop the queen under them?",
        "holding a guarded queen for the A♠ and K♠ that you passed",
        "discarding her at the first chance",
        **either(forks.wait_for_a_catcher, "discard", keeping("QS"), passing("AS KS")),
        where="South has AS KS QS and 3 or 4 small spades",
        passings=WITH_A_PASS,
        only_while=south_has_the_queen,
        measures="setback queens",
    ),
    study(
        "push-spades",
        "Should you lead small spades to force the queen out?",
        "leading a spade below the queen at every chance",
        "another suit",
        only_while=queen_is_unplayed,
        measures="setback queens",
        cases={
            "no-big-spade": Setting("with no big spade", **either(forks.spade_lead, "lead")),
            "ace-or-king": Setting(
                "with A♠ or K♠", **either(forks.spade_lead, "lead", holding="ace or king")
            ),
            "queen": Setting(
                "with the queen",
                **either(forks.spade_lead, "lead", holding="queen"),
                only_while=south_has_the_queen,
            ),
            "hold": Setting(
                "with no big spade on a hold deal",
                **either(forks.spade_lead, "lead"),
                passings=("hold",),
                where="South has no big spades",
            ),
        },
        confirmed=("no-big-spade", "queen"),
    ),
    study(
        "stay-under-the-queen",
        "Is A♠ or K♠ safe to play when someone after you may have the queen?",
        "staying under the queen",
        "playing A♠ or K♠ while she may come after you",
        **either(forks.under_the_queen, "follow"),
        yes=-1,
        only_while=queen_is_unplayed,
        measures="setback queens",
        confirmed=("",),
    ),
    study(
        "hold-deals",
        "Stuck with the queen and one to three guards on a hold deal, should you make a void?",
        "leading from the top of a club or diamond suit",
        "leading the longer of the two",
        readings=_SHORT_SUITS,
        where="South has the queen and 1 to 3 guards",
        passings=("hold",),
        only_while=south_has_the_queen,
        measures="setback queens",
        confirmed=("",),
    ),
    study(
        "counting",
        "Is it worth remembering the cards?",
        "remembering",
        "forgetting",
        cases={
            "everything": Setting("for every card played", usual=_forgetful(PACK, voids=True)),
            "queen": Setting("for whether the queen has gone", usual=_forgetful(Cards([QUEEN_OF_SPADES]))),
            "hearts": Setting("for which hearts have gone", usual=_forgetful(PACK.of(HEARTS))),
            "voids": Setting("for who has run out of a suit", usual=_forgetful(Cards(), voids=True)),
        },
    ),
    study(
        "shed-a-void-suit",
        "Once someone has run out of a suit, should you get rid of yours?",
        "discarding from a suit that someone else has run out of",
        "from another suit",
        readings={
            "(any card)": either(forks.a_void_suit, "discard"),
            "(a card that could win a trick)": either(forks.a_void_suit, "discard", under=1),
            "(a card that beats three of those still out)": either(forks.a_void_suit, "discard", under=3),
        },
    ),
)
