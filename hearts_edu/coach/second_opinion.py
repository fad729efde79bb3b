"""Whether a choice is worse only because of who is taken to play on."""

from __future__ import annotations

from dataclasses import replace

from hearts_edu.coach.equivalence import plainest
from hearts_edu.coach.weighing import INACCURACY, SURE, Weighing
from hearts_edu.engine.evaluation import Choice, Evaluation, evaluate
from hearts_edu.engine.others import Others, manners
from hearts_edu.engine.search import search
from hearts_edu.rules import Card
from hearts_edu.rules.chance import derive_seed

_FIRST_SAMPLES, _MOST_SAMPLES = 96, 768
PLAYERS = {"beginner": "beginners", "steady": "steady players", "strong": "strong players"}


def softened(weighing: Weighing, choice: Choice, others: Others, seed: int = 0) -> Weighing:
    """With a softer grade for `choice`, if it is about as good as the best against another level of play."""
    if not weighing.is_worse(choice):
        return weighing
    assumed = {manners(others)[seat].level for seat in weighing.view.others}
    for level in PLAYERS:
        if {level} != assumed and _is_excused(weighing, choice, others, level, seed):
            return replace(weighing, excuses=weighing.excuses | dict.fromkeys(weighing.runs[choice], level))
    return weighing


def _is_excused(weighing: Weighing, choice: Choice, others: Others, level: str, seed: int) -> bool:
    view, twins = plainest(weighing.view)
    best, played = (twins[each] if isinstance(each, Card) else each for each in (weighing.best, choice))
    loss, error = weighing.gap(choice)
    near = INACCURACY * weighing.unit

    def is_plain(now: Evaluation) -> bool:
        there, its_error = now.loss(played, against=best)
        return abs(there - near) > SURE * its_error

    seed = derive_seed("second opinion", seed, len(view.played))
    first = evaluate(
        view,
        _FIRST_SAMPLES,
        seed,
        measure=weighing.measure,
        others=others,
        level=level,
        choices=[best, played],
    )
    final = search(first, _MOST_SAMPLES, lambda now: now, is_plain).final
    there, its_error = final.loss(played, against=best)
    # The two losses must really differ, or noise alone would excuse every small slip.
    return there < near and loss - there > SURE * (error**2 + its_error**2) ** 0.5
