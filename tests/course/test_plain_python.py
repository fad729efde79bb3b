"""A course that runs in the browser alone will have no numba, threads or widget libraries."""

import subprocess
import sys

from scripts.run_notebooks import REPOSITORY

RUN_EACH_KIND = """
import sys, threading

def refuse(*_):
    raise AssertionError("A thread was started.")

threading.Thread.start = refuse

from hearts_edu.course.kinds import KINDS, ExerciseTable
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import FIRST_TRY, MISSED
from tests.course.sample import answer, choose

exercises = read_lesson("11-jack-of-diamonds").exercises
exercises |= read_lesson("tests/stored/lesson-2-questions.yaml").exercises
assert set(map(type, exercises.values())) == set(KINDS)

def put(exercise, results):
    table = ExerciseTable(exercise)
    table.put(exercise, "", lambda result: results.append(result) or "")
    return table.flow

for exercise in exercises.values():
    answer(put(exercise, results := []), exercise)
    assert results == [FIRST_TRY], exercise
choose(put(exercises["wait-for-it"], results := []), ["KD"])
assert results == [MISSED]

loaded = {"numba", "anywidget", "ipywidgets", "IPython", "traitlets", "scipy", "plotly"} & set(sys.modules)
assert not loaded, loaded
"""


def test_exercises_run_with_no_numba_thread_or_widget_library():
    subprocess.run([sys.executable, "-c", RUN_EACH_KIND], cwd=REPOSITORY, check=True)
