import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser

import pytest

import hearts_edu as he
from hearts_edu.course import progress_widgets
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import Store
from hearts_edu.players import play_out
from hearts_edu.rules import SEATS
from hearts_edu.ui import figures
from hearts_edu.ui.coach.pictures import counting_panel
from hearts_edu.ui.coach.report import report_page
from hearts_edu.ui.figures.record_page import record_page
from hearts_edu.ui.lab import showing

NAME = '<b>&"{{x}}'
NAMES = {seat: NAME + seat for seat in SEATS}
DEAL = play_out(he.Deal.random(3, "left"), he.bot("random"))
RECORD = he.Record([DEAL, DEAL], names=NAMES, notes={(0, 0): NAME}, title=NAME)
LESSON = replace(read_lesson("01-tricks"), title=NAME, summary=NAME)
QUIETLY = {"deals": 2, "workers": 1, "progress": False}


def review():
    return he.review(DEAL, "S", names=NAMES, samples=16)


def experiment():
    against = he.bot("random").named(NAME)
    return he.experiment("steady", "random", cases={NAME: "South has QS"}, against=against, **QUIETLY)


def course_map():
    made = progress_widgets.course_map()
    made._files = [LESSON]
    made.refresh()
    return made


def lesson_end():
    exercises = {name: replace(each, title=NAME) for name, each in LESSON.exercises.items()}
    return progress_widgets.LessonEnd(replace(LESSON, exercises=exercises), Store())


PAGES = {
    "record": lambda: RECORD._repr_html_(),
    "match": lambda: he.match(he.bot("steady").named(NAME), "random", **QUIETLY)._repr_html_(),
    "experiment": lambda: showing.parts(experiment())[0]._repr_html_(),
    "counting": lambda: counting_panel(DEAL.history()[40].view("S"), NAMES).html,
    "review": lambda: review()._repr_html_(),
    "report": lambda: report_page(review()),
    "replays": lambda: record_page(RECORD, [1, 2]),
    "figures": lambda: figures.page("Two", {NAME: figures.figure(), "other": figures.figure()}),
    "map": lambda: course_map().markup,
    "map not run": lambda: course_map().fallback(),
    "lesson's end": lambda: lesson_end().markup,
}


@pytest.mark.parametrize("page", PAGES)
def test_a_users_text_stays_text(page):
    markup, read, parser = PAGES[page](), [], HTMLParser()
    parser.handle_data = read.append
    parser.feed(markup)
    assert NAME in "".join(read)
    assert "<b>&" not in markup.replace("<b>&lt;", "") and "&amp;lt;b" not in markup


def test_no_lessons_first_table_waits_for_jinja():
    code = """
import sys, hearts_edu as he
from hearts_edu.course.lesson_file import lesson_names
for lesson in map(he.lesson, lesson_names()):
    lesson.exercise(next(iter(lesson._file.exercises)))._repr_mimebundle_()
    assert "jinja2" not in sys.modules, lesson
"""
    subprocess.run([sys.executable, "-c", code], check=True)
