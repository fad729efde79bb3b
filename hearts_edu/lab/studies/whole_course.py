"""The course beside its sources: two bots, each with only what it was told."""

from __future__ import annotations

from hearts_edu.lab.studies import forks
from hearts_edu.lab.studies.design import Way, keeping, passing, side, study, totals
from hearts_edu.lab.studies.passing import short_big_cards, small_cards
from hearts_edu.players import TACTICS, Bot, Tactic, tactical_bot


def _follower(name: str, *told: Tactic | str) -> Way:
    """Where its teaching is silent, it plays as the beginner does."""
    tactics = [tactic for each in told for tactic in (each.split() if isinstance(each, str) else [each])]
    return Way(bot=Bot(name, [*tactics, *tactical_bot("beginner").tactics]))


_COURSE = _follower(
    "the course",
    TACTICS["pass_the_queen"].but(guards=3),
    TACTICS["pass_big_spades"].but(guards=2),
    "keep_guards",
    keeping(small_cards),
    "pass_exposed_cards protect_high hit_low",
    TACTICS["hold_the_queen_for_low"].but(guards=1, until=10),
    """spare_allies drop_the_queen discard_the_queen lead_no_big_spade lead_no_dead_suit hold_back_the_queen
    stop_the_moon keep_a_stopper avoid_lows_void set_low_up push_spades lead_short_suit save_guards""",
    side(forks.only_exit, "lead"),
    "use_the_free_trick win_a_clean_trick stay_under_the_queen shed_a_big_spade duck discard_big_spade",
)
# Where the two guides disagree, it goes by the essay. It has the readings that did best in the pilot.
_GUIDES = _follower(
    "the guides",
    "pass_high_no_queen pass_the_queen",
    TACTICS["pass_big_spades"].but(guards=3),
    "keep_guards cover_the_pass keep_the_cover pass_for_a_void",
    keeping(small_cards),
    passing(short_big_cards),
    "protect_high rescue_high hit_low",
    TACTICS["hold_the_queen_for_low"].but(guards=1, until=10),
    """spare_allies aim_at_a_rival drop_the_queen discard_the_queen hold_back_the_queen stop_the_moon
    keep_a_stopper avoid_lows_void mind_the_seating set_low_up lead_highs_void push_spades lead_short_suit""",
    side(forks.small_from_length, "lead", after_the_queen=True),
    side(forks.from_length, "follow"),
    "keep_hearts_unbroken break_hearts_for_high",
    side(forks.a_void_suit, "discard", under=3),
)

STUDIES = (
    study(
        "whole-course",
        "Does the course teach a better game than the guides that it started from?",
        "following only the lessons' key points for a whole game",
        "only the two guides",
        changed=_COURSE,
        usual=_GUIDES,
        totals=totals(0, 0, 0, 0),
        games=True,
        measures="win setback",
        weak="steady",
    ),
)
