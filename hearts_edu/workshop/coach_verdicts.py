"""The coach's view of South's choices, and how bots fare in South's seat."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from hearts_edu.coach import Advice, advise, grade
from hearts_edu.coach.second_opinion import softened
from hearts_edu.players import bot, play_out
from hearts_edu.rules import SEATS, BySeat, Cards, Deal, View, cards
from hearts_edu.support.estimates import Z95
from hearts_edu.workshop.design import BOT_SEED, SEAT, SetDeal

_WORDS = {"forced": "as good", "good": "as good", "unclear": "too close to call"}


@dataclass(frozen=True)
class Verdict:
    """On one card or pass. `loss` and its 95% `margin` are in points, or in chances in 100 of winning."""

    words: str
    is_fine: bool
    loss: float
    margin: float


def others_in(each: SetDeal) -> BySeat[str]:
    """Who the coach is told that the other three are."""
    return BySeat.of([each.opponents] * 4)


# The leader opens the debrief again and again as results come in, and most positions stay the same.
@lru_cache(maxsize=256)
def advice_on(view: View, others: BySeat[str]) -> Advice:
    return advise(view, others=others)


@lru_cache(maxsize=1024)
def verdict_on(view: View, others: BySeat[str], choice: Cards) -> Verdict:
    advice = advice_on(view, others)
    weighing, key = advice.weighing, choice if len(choice) > 1 else choice[0]
    if choice == cards(advice.best):
        return Verdict("best", True, 0, 0)
    if key in weighing.runs:
        mark, (loss, error) = softened(weighing, key, others).grade(key), weighing.gap(key)
    else:  # The coach weighs only the likelier passes unless it is asked.
        decision = grade(view, choice, others=others)
        mark, loss, error = decision.grade, decision.loss, decision.error
    scale = 100 if advice.measure == "win" else 1
    return Verdict(_WORDS.get(mark, mark), mark in _WORDS, scale * max(loss, 0), scale * Z95 * error)


@lru_cache(maxsize=64)
def played_by(each: SetDeal, south: str) -> Deal:
    """The deal with a bot in the learners' seat."""
    players = dict.fromkeys(SEATS, bot(each.opponents, BOT_SEED))
    return play_out(each.deal, players | {SEAT: bot(south, BOT_SEED)})
