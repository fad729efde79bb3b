"""The shape that every lesson has. nbval runs them, and test_lesson_answers.py checks their answers."""

import json
import re
from functools import cache
from html import unescape

import nbformat
import pytest

import hearts_edu as he
from hearts_edu.coach.themes import THEMES
from hearts_edu.course.kinds import PlayToGoal
from hearts_edu.course.lesson_file import lesson_names, read_lesson
from hearts_edu.course.progress import FIRST_TRY, Store
from scripts.list_lessons import with_lessons
from scripts.run_notebooks import REPOSITORY
from tests.course.sample import answer

NAMES = lesson_names()
each_lesson = pytest.mark.parametrize("name", NAMES)
file_of = cache(read_lesson)


@cache
def cells(path):
    return nbformat.read(REPOSITORY / path, as_version=4).cells


def source(name, kind):
    return "\n".join(cell.source for cell in cells(f"lessons/{name}.ipynb") if cell.cell_type == kind)


def called(name, method):
    return re.findall(rf'lesson\.{method}\("?([^")]*)', source(name, "code"))


def test_each_lesson_has_a_notebook_and_each_of_the_coachs_themes_has_a_lesson():
    assert sorted(path.stem for path in (REPOSITORY / "lessons").glob("*.ipynb")) == NAMES
    assert [int(name[:2]) for name in NAMES] == list(range(1, len(NAMES) + 1))
    assert {theme.lesson for theme in THEMES.values()} <= set(NAMES)


@each_lesson
def test_a_lesson_opens_with_its_aim_and_length_and_then_an_exercise(name):
    file, (_, opening, first, *_) = file_of(name), cells(f"lessons/{name}.ipynb")
    assert opening.source.startswith(f"# {int(name[:2])}. {file.title}\n")
    assert f"In **{file.minutes} minutes** you will" in opening.source
    assert 10 <= file.minutes <= 20
    assert file.summary
    assert f'he.lesson("{name}")' in first.source
    assert "lesson.exercise(" in first.source


@each_lesson
def test_a_lesson_ends_with_key_points_the_results_and_a_link_onward(name):
    *_, points, end, links = cells(f"lessons/{name}.ipynb")
    onward = [*NAMES, "practice"][NAMES.index(name) + 1]
    assert "## Key points" in points.source
    assert end.source == "lesson.end()"
    assert re.search(rf"\*\*Next: \[.*?\]\(\S*({onward}|practice)\.ipynb\)", links.source)


@each_lesson
def test_a_lesson_shows_five_or_more_exercises_of_several_kinds_in_order_and_guidance_fades(name):
    exercises = list(file_of(name).exercises.values())
    assert called(name, "exercise") == [exercise.name for exercise in exercises]
    assert len(exercises) >= 5
    assert len({exercise.kind for exercise in exercises}) >= 3
    assert (exercises[0].guidance, exercises[-1].guidance) == ("shown", "none")
    assert all(exercise.title for exercise in exercises)


@each_lesson
def test_a_lesson_has_a_replay_with_commentary_and_evidence_that_was_measured(name):
    replays = file_of(name).replays
    assert sorted(called(name, "replay")) == sorted(replays) != []
    assert all(len(replay.options["notes"]) >= 3 for replay in replays.values())
    shown = [cell for cell in cells(f"lessons/{name}.ipynb") if "lesson.evidence(" in cell.source]
    assert shown
    for cell in shown:
        assert re.search("Show the numbers.*95% interval", json.dumps(cell.outputs)), cell.source


@each_lesson
def test_no_answer_can_be_read_in_a_notebook(name):
    outputs = [output for cell in cells(f"lessons/{name}.ipynb") for output in cell.get("outputs", ())]
    stored = unescape(" ".join(str(part) for output in outputs for part in output.get("data", {}).values()))
    stored = " ".join(f"{stored} {source(name, 'markdown')}".replace("**", "").split())
    for exercise in file_of(name).exercises.values():
        ask, why = (" ".join(text.replace("**", "").split()) for text in (exercise.ask, exercise.why))
        assert ask in stored
        assert why not in stored
    assert not re.search(r"\.answers?\b|\.solution\b", source(name, "code"))


@each_lesson
def test_every_exercise_can_be_answered_at_its_table(name):
    lesson, exercises = he.lesson(name), file_of(name).exercises
    for exercise in exercises.values():
        assert exercise.hints or (isinstance(exercise, PlayToGoal) and not exercise.goal.can_fail)
        answer(lesson.exercise(exercise.name).flow, exercise)
    assert Store().read().lessons == {name: dict.fromkeys(exercises, FIRST_TRY)}


def stem(words):
    """So that "flushing the queen" matches "flush", and "guards" matches "guard"."""
    return re.sub(r"(?<=\w{3})(ing|ed|es|s|e)\b", "", words.lower())


@cache
def glossary():
    """Each row's words, and the lessons that it links to."""
    rows = re.findall(r"^\| \*\*(.+?)\*\* \|(.+)\|(.*)\|$", cells("notebooks/glossary.ipynb")[0].source, re.M)
    return [(head, meaning, re.findall(r"lessons/(.+?)\.ipynb", links)) for head, meaning, links in rows]


def terms(name):
    """A term is up to three words in bold, in lower case and in the middle of a sentence."""
    texts = [source(name, "markdown"), *(exercise.why for exercise in file_of(name).exercises.values())]
    bold = re.findall(r"\*\*(.+?)\*\*", "\n".join(texts))
    return {words for words in bold if re.fullmatch(r"[a-z][a-z'-]*( [a-z'-]+){0,2}", words)}


@each_lesson
def test_the_glossary_has_every_term_that_a_lesson_sets_in_bold(name):
    forms = [
        form
        for head, meaning, _ in glossary()
        for form in (*head.split(", "), *re.findall('"(.+?)"', meaning))
    ]
    known = {stem(form) for form in forms}
    assert sorted(term for term in terms(name) if stem(term) not in known) == []


def test_the_glossary_is_in_order_and_each_word_is_in_the_lesson_that_it_links_to():
    heads = [head.lower() for head, _, _ in glossary()]
    assert heads == sorted(heads)
    astray = [
        (head, name)
        for head, _, names in glossary()
        for name in names
        if stem(head.split(", ")[0].split()[0]) not in stem(source(name, "markdown"))
    ]
    assert astray == []
    assert {name for _, _, names in glossary() for name in names} >= set(filter(terms, NAMES))


def test_the_manual_lists_each_lesson_with_its_length():
    manual = (REPOSITORY / "docs" / "teacher.md").read_text(encoding="utf-8")
    assert with_lessons(manual) == manual, "Run `make notebooks`."
    assert all(f"(../lessons/{name}.ipynb)" in manual for name in NAMES)
