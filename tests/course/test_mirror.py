"""The browser's copy of progress, and what a reload must not forget."""

import json
import re

import pytest

import hearts_edu as he
from hearts_edu.course import course_map, practice, progress_code
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import FIRST_TRY, SOLVED, Progress, Store
from tests.course.sample import FILE, STORED, answer, exercise, said
from tests.course.test_progress import CODE, EXAMPLE, saved


class Storage(dict):
    """A browser's storage, with the browser's half of the exchange. Other pages get no storage events."""

    def open(self, widget):
        def hear(message, _buffers=None):
            if message["kind"] == "error":
                self["error"] = message["text"]
            elif message["kind"] == "mirror" and message["seen"] == self.get(widget.mirror_key, "null"):
                self[widget.mirror_key] = message["merged"]
            elif message["kind"] == "mirror":
                self.offer(widget)

        widget.send = hear
        self.offer(widget)
        return widget

    def offer(self, widget):
        widget._handle_custom_msg({"kept": self.get(widget.mirror_key, "null")}, [])

    @property
    def progress(self):
        return Progress.from_json(self["progress:local"])


@pytest.fixture(autouse=True)
def on_a_laptop(monkeypatch):
    for name in ("BINDER_LAUNCH_HOST", "BINDER_REPO_URL", "JUPYTERHUB_USER"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def browser():
    return Storage({"progress:local": (STORED / "progress-browser-1.json").read_text(encoding="utf-8")})


def start_afresh(browser):
    box = browser.open(progress_code())
    for action in ("ask", "erase"):
        box.receive(action, {})


@pytest.mark.parametrize(
    "page",
    [
        course_map,
        progress_code,
        practice,
        lambda: he.lesson(FILE).end(),
        lambda: he.lesson(FILE).exercise("duck"),
    ],
)
def test_every_page_merges_the_browsers_copy_with_the_file(browser, page):
    Store().change(lambda now: now.with_result("x", "y", SOLVED))
    browser.open(page())
    assert Store().read() == browser.progress == EXAMPLE.with_result("x", "y", SOLVED)


@pytest.mark.parametrize(("is_binder", "found"), [(True, {"lesson-1": {"duck": FIRST_TRY}}), (False, {})])
def test_a_new_binder_user_finds_the_progress_and_another_hub_user_does_not(monkeypatch, is_binder, found):
    browser = Storage()
    if is_binder:
        monkeypatch.setenv("BINDER_LAUNCH_HOST", "binder")
    monkeypatch.setenv("JUPYTERHUB_USER", "one")
    browser.open(he.lesson(FILE).exercise("duck")).flow.play("6S")
    Store().path.unlink()
    monkeypatch.setenv("JUPYTERHUB_USER", "two")
    browser.open(course_map())
    assert Store().read().lessons == found


def test_a_page_does_not_write_over_a_copy_that_it_has_not_seen(browser):
    table = browser.open(he.lesson(FILE).exercise("duck"))
    browser["progress:local"] = browser.progress.with_result("x", "y", SOLVED).to_json()
    table.flow.play("6S")
    assert browser.progress.lessons.keys() == {*EXAMPLE.lessons, "x", "lesson-1"}


def test_starting_afresh_asks_first(browser):
    box = browser.open(progress_code())
    for action in ("erase", "ask", "keep", "erase", "ask"):
        box.receive(action, {})
    assert "Erase your results" in box.markup
    assert Store().read() == browser.progress == EXAMPLE


def test_neither_an_open_page_nor_another_browser_brings_erased_progress_back(browser):
    table = browser.open(he.lesson(FILE).exercise("duck"))
    other = Storage(browser)
    start_afresh(browser)
    assert Store().read() == browser.progress == Progress()
    table.flow.play("6S")
    other.open(course_map())
    assert Store().read() == browser.progress == other.progress == Progress({"lesson-1": {"duck": FIRST_TRY}})


def test_an_erasing_reaches_an_older_file_but_spares_work_done_since(browser):
    browser.open(course_map())
    old = Store().path.read_bytes()
    start_afresh(browser)
    saved(old)
    browser.open(course_map())
    assert Store().read() == Progress()
    saved(json.dumps({**json.loads(old), "changed": browser.progress.erased + 1}).encode())
    browser.open(course_map())
    assert Store().read() == EXAMPLE


def test_a_quoted_code_from_a_one_line_box_is_added_even_after_starting_afresh(browser):
    start_afresh(browser)
    browser.open(progress_code()).receive("paste", {"code": "> " + " > ".join(re.findall(".{1,60}", CODE))})
    assert Store().read() == browser.progress == EXAMPLE


def test_a_damaged_copy_is_replaced_and_a_newer_one_left_alone():
    saved((STORED / "progress-1.json").read_bytes())
    damaged, newer = (Storage({"progress:local": text}) for text in ('{"format": 1}', '{"format": 2}'))
    damaged.open(course_map())
    assert damaged.progress == EXAMPLE
    newer.open(he.lesson(FILE).exercise("duck")).flow.play("6S")
    assert newer["progress:local"] == '{"format": 2}'
    assert "newer hearts-edu" in newer["error"]


def test_practice_on_a_wiped_server_moves_on_from_a_puzzle_that_the_browser_has_solved():
    browser = Storage()
    first = browser.open(practice(FILE)).practice
    answer(first.flow, first.puzzle)
    Store().path.unlink()
    second = browser.open(practice(FILE)).practice
    assert second.puzzle.name != first.puzzle.name
    assert second.flow.panels["tally"].text.startswith("**1 of 5** solved")


def test_a_practice_hint_counts_at_once_and_on_another_open_page():
    one, other = practice().practice, practice().practice
    one.flow.press("Hint")
    answer(other.flow, other.puzzle)
    assert Store().read().puzzles[one.puzzle.name].owed == 2


@pytest.mark.parametrize("aid", ["hint", "close"])
def test_a_reload_does_not_win_back_the_first_try(aid):
    name = "duck" if aid == "hint" else "bare"
    flow = he.lesson(FILE).exercise(name).flow
    if aid == "hint":
        flow.press("Another hint")
    else:
        flow.pass_cards("KS QS 2C")
    answer(he.lesson(FILE).exercise(name).flow, exercise(name))
    assert Store().read().result("lesson-1", name) == SOLVED


@pytest.mark.parametrize("number", [2, 4])
def test_a_right_no_is_not_greeted_with_yes(number):
    name = list(read_lesson("02-breaking-hearts").exercises)[number - 1]
    flow = he.lesson("02-breaking-hearts").exercise(name).flow
    flow.press("No")
    assert said(flow).startswith("**Right, the answer is no.**")


@pytest.mark.parametrize("name", read_lesson("11-jack-of-diamonds").exercises)
def test_a_solved_exercise_is_marked_on_screen_but_not_in_what_a_notebook_stores(name):
    fresh = Storage().open(he.lesson(11).exercise(name))
    assert "solved" not in said(fresh.flow).lower()
    Store().change(lambda now: now.with_result("11-jack-of-diamonds", name, FIRST_TRY))
    table = he.lesson(11).exercise(name)
    assert (repr(table), table.fallback()) == (repr(fresh), fresh.fallback())

    Storage().open(table)
    Storage().open(table)
    assert table.flow.panels["exercise"].title == "✓ Solved · " + fresh.flow.panels["exercise"].title
    table.flow.press("Show the answer")
    assert read_lesson(11).exercises[name].why.splitlines()[0] in said(table.flow)
    assert Store().read().result("11-jack-of-diamonds", name) == FIRST_TRY


def test_an_exercise_that_was_only_tried_or_is_under_way_is_not_marked():
    under_way = he.lesson(1).exercise("stay-under")
    under_way.flow.press("Hint")
    tried = Storage().open(he.lesson(1).exercise("stay-under"))
    Store().change(lambda now: now.with_result("01-tricks", "stay-under", SOLVED))
    for table in (tried, Storage().open(under_way)):
        assert table.flow.panels["exercise"].title.startswith("Exercise 4")
