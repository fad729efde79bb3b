"""All that an author needs to know about an exercise or a position, as text."""

from __future__ import annotations

from collections import Counter

from hearts_edu.course.costs import cost_of
from hearts_edu.course.exercises import Choose, Exercise, PlayToGoal, Predict, WhoHolds, after
from hearts_edu.course.goals import YOU
from hearts_edu.course.layouts import layouts
from hearts_edu.course.mining import Candidate, describe
from hearts_edu.course.positions import codes, write_position
from hearts_edu.course.solving import attempts, follow, solve
from hearts_edu.engine.sampling import holder_chances
from hearts_edu.rules import Deal

_TRIES = 100
_MOST_PLAYED_OUT = 4


def inspect_position(deal: Deal, measure: str | None = None, others: str = "selfish") -> str:
    """With an exercise to paste if South has a choice to make, and otherwise just the position's fields."""
    if YOU in deal.yet_to_pass or deal.view(YOU).legal_cards:
        candidate = Candidate(deal, measure, others)
        return f"{candidate}\n\n{candidate.yaml()}"
    return "\n".join([describe(deal), "", *(f"    {line}" for line in write_position(deal))])


def inspect(exercise: Exercise) -> str:
    lines = [describe(exercise.deal)]
    match exercise:
        case Choose():
            lines = _choice(exercise)
        case PlayToGoal():
            lines += _goal(exercise)
        case Predict():
            seen = Counter(exercise.played_out(deal)[1] for deal in layouts(exercise.deal, _TRIES))
            lines.append(f"Played out: {exercise.played_out(exercise.deal)[1]}")
            lines.append(f"Over {_TRIES} ways that the hidden cards could lie: {dict(seen.most_common())}")
        case WhoHolds():
            chances = holder_chances(exercise.view, exercise.card)
            shares = ", ".join(f"{seat} {chances[seat]:.0%}" for seat in exercise.view.others)
            lines.append(f"From South's view, {exercise.card} is with: {shares}")
    return "\n".join(lines)


def _choice(exercise: Choose) -> list[str]:
    candidate = Candidate(exercise.deal, exercise.measure, exercise.others)
    deal = after(exercise.deal, exercise.answers[0])
    while deal.trick.cards:
        deal = exercise.stepped(deal)
    lines = [str(candidate), *(f"After the answer, the trick is {trick}" for trick in deal.tricks[-1:])]
    wrong = [choice for choice, loss in candidate.losses.items() if loss.verdict == "wrong"]
    for choice in wrong[:: -(-len(wrong) // _MOST_PLAYED_OUT) or 1]:
        cost = cost_of(exercise, choice)
        told = f"{cost.words}{' (Other hidden hands.)' * cost.is_redealt}" if cost else "No cost shows."
        lines.append(f"After {choice}: {told}")
    return [*lines, *(f"    {line}" for line in candidate.answer_lines())]


def _goal(exercise: PlayToGoal) -> list[str]:
    lucky = sum(not lost for _, lost in attempts(exercise, _TRIES, sensible=False))
    lines = [f"Random cards reach the goal {lucky} times in {_TRIES}."]
    line = exercise.solution or solve(exercise)
    if not line:
        return [*lines, "No line that was tried reaches it."]
    end, lost = follow(exercise, line)
    tricks = list(enumerate(end.tricks, 1))[len(exercise.deal.tricks) :]
    lines += [f"{n:3}. " + "  ".join(f"{seat}:{card}" for seat, card in trick.plays) for n, trick in tricks]
    return [*lines, lost or "The goal is reached.", f"    solution: {codes(line)}"]
