"""Whether an exercise is sound: its answers are right, and can be found from what the learner sees."""

from __future__ import annotations

from collections.abc import Iterator

from hearts_edu.course.answer_key import Loss, losses
from hearts_edu.course.costs import cost_of
from hearts_edu.course.exercises import Choose, Exercise, PlayToGoal, Predict, Quiz, WhoHolds
from hearts_edu.course.goals import who
from hearts_edu.course.layouts import layouts
from hearts_edu.course.lesson_file import Replay
from hearts_edu.course.positions import codes
from hearts_edu.course.solving import attempts, follow, solve
from hearts_edu.rules import Cards

LIKELY = 0.75  # how often an answer that isn't sure must come true
_CLOSE_BY = 1.0  # points by which a choice listed as close may be clearly wrong
_LAYOUTS = 100
_MOST_NAMED = 4
# Not the seed that `find` and `show` use, so that luck which picked a position can't also pass it.
_SEED = 1


def faults(exercise: Exercise) -> list[str]:
    """What is wrong with an exercise, each with its place. Reading it has already shown it to be legal."""
    try:
        match exercise:
            case Choose():
                found = list(_choice(exercise))
            case PlayToGoal():
                found = list(_goal(exercise))
            case Predict():
                found = list(_prediction(exercise))
            case WhoHolds():
                found = list(_holder(exercise))
    except ValueError as error:
        found = [str(error)]
    if len(found) > _MOST_NAMED + 1:
        found[_MOST_NAMED:] = [f"and {len(found) - _MOST_NAMED} more like these."]
    return [f"{exercise.place}: {fault}" for fault in found]


def replay_faults(replay: Replay) -> list[str]:
    from hearts_edu.ui.figures import replay as draw

    try:
        draw(replay.deal, **replay.options)
    except ValueError as error:
        return [f"{replay.place}: {error}"]
    return []


def _choice(exercise: Choose) -> Iterator[str]:
    def is_confirmed(choice: Cards, loss: Loss) -> bool:
        if choice in exercise.answers:
            return loss.mean < loss.clear and loss.most < 2 * loss.equal and loss.least <= loss.equal
        if choice in exercise.close:
            return loss.most > 0.8 * loss.equal and loss.least < loss.clear + _CLOSE_BY
        return loss.least > loss.equal

    found = losses(exercise.view, exercise.measure, exercise.others, _SEED, is_confirmed)
    best = next(iter(found))
    for choice, loss in found.items():
        if is_confirmed(choice, loss):
            continue
        gap = "is the engine's best" if choice == best else f"is {loss} points worse than {best}"
        if choice in exercise.answers:
            yield f"{choice} is accepted, but it {gap}."
        else:
            where = "leave it out of 'close:'" if loss.verdict == "wrong" else f"list it in '{loss.verdict}:'"
            yield f"{choice} {gap}, so {where}."
    wrong = [choice for choice in found if choice not in (*exercise.answers, *exercise.close)]
    if not wrong:
        yield "no choice is wrong, so there is nothing to find."
    elif not cost_of(exercise, wrong[-1]):
        yield f"played out by the bots, even {wrong[-1]} costs nothing. Try other 'bots:'."


def _goal(exercise: PlayToGoal) -> Iterator[str]:
    try:
        lost = follow(exercise, exercise.solution)[1]
    except ValueError as error:
        lost = str(error)
    if lost:
        line = solve(exercise)
        other = (
            f"This line reaches it: 'solution: {codes(line)}'."
            if line
            else "No line that was tried reaches it."
        )
        fault = f"the solution doesn't reach the goal. {lost}" if exercise.solution else "it has no solution."
        yield f"{fault} {other}"
    elif exercise.goal.can_fail and not any(lost for _, lost in attempts(exercise, 60, sensible=False)):
        yield "random cards reached the goal 60 times out of 60, so there is nothing to find."


def _prediction(exercise: Predict) -> Iterator[str]:
    if (real := exercise.played_out(exercise.deal)[1]) != exercise.answer:
        yield f"the answer is given as {exercise.answer}, but played out it is {real}."
        return

    def comes_true(other: object) -> bool:
        try:
            return exercise.played_out(other)[1] == real  # type: ignore[arg-type]
        except ValueError:  # South's next cards aren't legal there
            return False

    yield from _knowable(exercise, sum(map(comes_true, layouts(exercise.deal, _LAYOUTS))) / _LAYOUTS)


def _holder(exercise: WhoHolds) -> Iterator[str]:
    from hearts_edu.engine.sampling import RULES_ONLY, USUAL, sample_hands

    holder = exercise.deal.holder_of(exercise.card)
    assert holder
    if who(holder) != exercise.answer:
        yield f"the answer is given as {exercise.answer}, but {who(holder)} holds {exercise.card}."
        return
    guesses = sample_hands(exercise.view, 600, _SEED, RULES_ONLY if exercise.sure else USUAL)
    yield from _knowable(exercise, sum(exercise.card in hands[holder] for hands in guesses) / len(guesses))


def _knowable(exercise: Quiz, share: float) -> Iterator[str]:
    if share < (1 if exercise.sure else LIKELY):
        advice = " If the question asks what is likely, add 'sure: no'." * exercise.sure
        yield f"from what South can see, {exercise.answer} is right only {share:.0%} of the time.{advice}"
