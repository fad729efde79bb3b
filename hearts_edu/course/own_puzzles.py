"""The learner's own mistakes as practice puzzles, from the answer keys that My games has stored."""

from __future__ import annotations

import logging
from functools import lru_cache

from hearts_edu.coach.themes import THEMES
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds import Choose, Exercise
from hearts_edu.course.kinds.passing import Pass
from hearts_edu.history.entries import KeptDeal, OwnPuzzle
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.players import BOTS, ENGINE_BOTS
from hearts_edu.records import from_share_code
from hearts_edu.rules import SEATS, Cards, cards, sort_hand
from hearts_edu.rules.words import listed

PREFIX = "mine/"
MOST_PUZZLES = 500  # the newest: each takes a millisecond or so to set up


def stored_puzzles(history: History) -> dict[str, tuple[KeptDeal, OwnPuzzle]]:
    """By name, newest first."""
    found = [
        (f"{PREFIX}{entry.key}-{entry.seat}{puzzle.trick}", (entry, puzzle))
        for entry in reversed(list(history.deals.values()))
        if entry.grading
        for puzzle in entry.grading.puzzles
    ]
    return dict(found[:MOST_PUZZLES])


def own_puzzles() -> list[Exercise]:
    """Newest first. A puzzle keeps its name for as long as its deal is kept."""
    found = []
    for name, (_, puzzle) in stored_puzzles(HistoryStore().read()).items():
        try:
            found.append(_exercise(name, puzzle))
        except ValueError as error:
            # One damaged line of the history must not close the whole of practice.
            logging.getLogger(__name__).warning(
                "The puzzle %s is damaged, so it is left out: %s", name, error
            )
    return found


def _choices(written: str) -> tuple[Cards, ...]:
    return tuple(sort_hand(cards(choice)) for choice in written.split(",") if choice)


@lru_cache(maxsize=MOST_PUZZLES)
def _exercise(name: str, puzzle: OwnPuzzle) -> Exercise:
    deal, (played,) = from_share_code(puzzle.position), _choices(puzzle.played)
    is_pass = deal.phase == "pass"
    question = "Which three cards do you pass?" if is_pass else "Which card do you play?"
    aim = " Look at the totals, and play to win the game." if puzzle.measure == "win" else ""
    # Playing an answer out needs no engine.
    others = puzzle.others if puzzle.others in BOTS and puzzle.others not in ENGINE_BOTS else "steady"
    return (Pass if is_pass else Choose)(
        name=name,
        place="My games",
        deal=deal,
        ask=f"This is from one of your own games. {question}{aim}",
        why=f"{puzzle.why}\nAt the table you {'passed' if is_pass else 'played'} {listed(played)}.",
        hints=tuple(puzzle.hints.splitlines()),
        bots={**dict.fromkeys(SEATS, others), YOU: "steady"},
        theme=puzzle.theme if puzzle.theme in THEMES else "",
        answers=_choices(puzzle.answers),
        close=_choices(puzzle.close),
        wrong={} if is_pass else {played[0].code: "That is the card that you chose at the table."},
        measure=puzzle.measure,
        others=puzzle.others,
    )
