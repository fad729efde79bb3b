"""Turns a deal's costliest mistakes into puzzles, with an answer key made as a lesson's is."""

from __future__ import annotations

from hearts_edu.course.goals import YOU
from hearts_edu.course.mining import Candidate
from hearts_edu.course.positions import codes
from hearts_edu.engine.others import UNKNOWN
from hearts_edu.history.entries import Grading, KeptDeal, OwnPuzzle
from hearts_edu.history.grading import as_judged
from hearts_edu.players.custom_players import seen_from_south
from hearts_edu.records import share_code
from hearts_edu.rules import Cards, Deal, Seat, cards, sort_hand

PUZZLES_A_DEAL = 2


def puzzles_from(entry: KeptDeal, grading: Grading) -> tuple[OwnPuzzle, ...]:
    mistakes = [slip for slip in grading.slips if slip.grade in ("mistake", "blunder")]
    costliest = sorted(mistakes, key=lambda slip: -slip.cost)[:PUZZLES_A_DEAL]
    deal = seen_from_south(as_judged(entry), Seat(entry.seat))
    return tuple(filter(None, (_puzzle(deal, slip.trick) for slip in costliest)))


def _puzzle(deal: Deal, trick: int) -> OwnPuzzle | None:
    """None unless fresh samples agree that the choice was clearly wrong, and on what is right."""
    if trick:
        position = next(each for each in deal.history()[4 * trick - 4 :] if each.turn is YOU)
        played = Cards([deal.played[len(position.played)]])
    else:
        position, played = deal.restart(), sort_hand(deal.passes[YOU])
    key = Candidate(position, others=UNKNOWN)
    if played in (*key.answers, *key.close):
        return None
    advice = key.advice.why_not(played)
    if sort_hand(cards(advice.best)) not in key.answers or advice.rival != advice.instead:
        return None
    return OwnPuzzle(
        trick=trick,
        position=share_code(position),
        played=codes(played),
        answers=",".join(map(codes, key.answers)),
        close=",".join(map(codes, key.close)),
        measure=advice.measure,
        others=UNKNOWN,
        theme=advice.theme or "",
        hints="\n".join(advice.hints[:-1]),
        why=advice.reason,
    )
