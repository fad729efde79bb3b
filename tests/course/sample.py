"""A teacher's file with one exercise of each kind, and a learner who answers them."""

from pathlib import Path

from hearts_edu.course.kinds import Choose, GuessTheCards, NumberQuestion, PlayToGoal
from hearts_edu.course.lesson_file import read_lesson, read_text
from hearts_edu.course.progress import SOLVED, Progress

STORED = Path(__file__).parents[1] / "stored"
FILE = STORED / "lesson-1.yaml"
TEXT = FILE.read_text(encoding="utf-8")


def edited(old, new):
    """The file's text with the first `old` replaced."""
    assert old in TEXT
    return TEXT.replace(old, new, 1)


def exercise(name, old="", new=""):
    return read_text(edited(old, new), "club.yaml").exercises[name]


def said(flow):
    return flow.panels["exercise"].text


def labels(flow):
    return [button.label for button in flow.panels["exercise"].buttons if button.when()]


def choose(flow, choice):
    flow.pass_cards(choice) if flow.awaits == "pass" else flow.play(choice[0])


def answer(flow, exercise):
    """Give the right answer."""
    if isinstance(exercise, Choose):
        choose(flow, exercise.answers[0])
    elif isinstance(exercise, PlayToGoal):
        line = list(exercise.solution)
        while flow.awaits:
            size = 3 if flow.awaits == "pass" else 1
            choose(flow, line[:size])
            del line[:size]
    elif isinstance(exercise, NumberQuestion):
        flow.press("Check", exercise.shown(exercise.answer))
    elif isinstance(exercise, GuessTheCards):
        for guess in exercise.guesses:
            choose(flow, guess.answers[0])
            flow.press(labels(flow)[0])
    else:
        flow.press(exercise.answer)


def solving(*lessons):
    """The progress of someone who has completed these lessons."""
    return Progress({name: dict.fromkeys(read_lesson(name).exercises, SOLVED) for name in lessons})
