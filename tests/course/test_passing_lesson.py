"""The answers of lesson 14 that `exercises check` takes on trust."""

from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.engine.evaluation import evaluate
from hearts_edu.rules import SEATS, Seat, cards

EXERCISES = read_lesson("14-advanced-passing").exercises


def test_the_engine_clearly_prefers_the_club_two_to_the_other_small_cards():
    exercise = EXERCISES["a-card-to-spare"]
    passes = {option: cards(f"KH QH {option}") for option in exercise.options}
    found, best = evaluate(exercise.view, 2000, choices=passes.values()), passes.pop(exercise.answer)
    for other in passes.values():
        loss, error = found.loss(other, best)
        assert loss - 2 * error > 0.5


def test_the_player_on_your_left_plays_after_you_unless_they_lead():
    orders = [[leader.after(steps) for steps in range(4)] for leader in SEATS]
    after_you = sum(order.index(Seat.W) > order.index(Seat.S) for order in orders)
    assert EXERCISES["playing-after-you"].answer == after_you
