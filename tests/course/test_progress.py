"""The progress file, the code that carries it, and the map that shows it."""

import os
import re
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from filelock import FileLock

import hearts_edu as he
from hearts_edu.course import course_map, progress_code
from hearts_edu.course.lesson_file import lesson_names, read_lesson
from hearts_edu.course.progress import FIRST_TRY, MISSED, SHOWN, SOLVED, Progress, Puzzle, Store
from hearts_edu.support import codes, kept_file
from tests.course.sample import FILE, STORED, answer, said

EXAMPLE = Progress(
    {
        "01-tricks": {"first-card": FIRST_TRY, "stay-under": SOLVED},
        "02-breaking-hearts": {"trapped": SHOWN, "first-pass": MISSED},
    },
    {"one": Puzzle(tries=1, owed=0, turn=1), "two": Puzzle(tries=1, owed=2, turn=2)},
)
CODE = (STORED / "progress-code-1.txt").read_text(encoding="utf-8").strip()
WRITER = """
import sys
from hearts_edu.course.progress import Store
store = Store()
print(flush=True)
input()
for number in range(25):
    store.change(lambda now: now.with_result(sys.argv[1], str(number), 2))
"""


def saved(data):
    path = Store().path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def solve_one():
    flow = he.lesson(FILE).exercise("duck").flow
    flow.play("6S")
    return said(flow)


def test_tests_keep_progress_in_a_home_of_their_own():
    assert Store().path.is_relative_to(os.environ["HOME"])
    assert Path(os.environ["HOME"]).parent.name.startswith("hearts-edu-homes-")


def test_the_stored_file_and_code_open():
    saved((STORED / "progress-1.json").read_bytes())
    assert Store().read() == Progress.from_code(CODE) == EXAMPLE


def test_two_open_lessons_keep_each_others_results():
    first, second = he.lesson("01-tricks"), he.lesson(FILE)
    tables = first.exercise("who-takes-it"), second.exercise("duck"), first.exercise("stay-under")
    tables[0].flow.press("West")
    tables[1].flow.play("6S")
    tables[2].flow.play("3C")
    assert Store().read().lessons == {
        "01-tricks": {"who-takes-it": FIRST_TRY, "stay-under": FIRST_TRY},
        "lesson-1": {"duck": FIRST_TRY},
    }


def test_two_kernels_that_save_at_the_same_time_lose_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", WRITER, "a"], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", WRITER, "b"], **pipes) as other,
    ):
        for writer in (one, other):
            writer.stdout.readline()
        for writer in (one, other):
            writer.stdin.write(b"\n")
            writer.stdin.flush()
    assert {name: len(results) for name, results in Store().read().lessons.items()} == {"a": 25, "b": 25}


def test_a_later_miss_takes_nothing_away():
    assert EXAMPLE.with_result("01-tricks", "first-card", MISSED) == EXAMPLE


@pytest.mark.parametrize(
    "data",
    [
        b"",
        EXAMPLE.to_json().encode()[:90],
        b"\xff\x00\x80",
        b"[1, 2]",
        b"[" * 100_000,
        b'{"format": Infinity, "lessons": {}, "puzzles": {}}',
        b'{"format": 1, "lessons": {"a": {"b": 9}}, "puzzles": {}}',
        b'{"format": 1, "lessons": {}, "puzzles": {"a": {"tries": 1, "owed": "2", "turn": 1}}}',
    ],
    ids=[
        "empty",
        "cut short",
        "binary",
        "other JSON",
        "deep",
        "no version",
        "no such result",
        "text for a number",
    ],
)
def test_a_damaged_file_is_kept_aside_with_a_message_and_the_lesson_goes_on(data):
    aside = saved(data).with_name("progress-damaged-1.json")
    assert f"damaged, so it starts afresh. The old file is kept as {aside}." in solve_one()
    assert aside.read_bytes() == data
    assert Store().read().result("lesson-1", "duck") == FIRST_TRY


def test_a_second_damaged_file_does_not_replace_the_first():
    for data in (b"one", b"two"):
        path = saved(data)
        assert "was damaged" in course_map().markup
    assert [file.read_bytes() for file in sorted(path.parent.glob("progress-damaged-*"))] == [b"one", b"two"]


def test_a_file_from_a_newer_version_is_left_alone():
    path = saved(b'{"format": 2}')
    assert "newer hearts-edu" in solve_one()
    assert path.read_bytes() == b'{"format": 2}'


def test_what_could_not_be_saved_is_reported_and_saved_later(monkeypatch):
    monkeypatch.setattr(kept_file, "LOCK_WAIT", 0)
    store = Store()
    with FileLock(saved(EXAMPLE.to_json().encode()).with_suffix(".lock")):
        store.change(lambda now: now.with_result("x", "y", SOLVED))
    assert "another window is holding it" in store.take_news()
    store.read()
    assert Store().read() == EXAMPLE.with_result("x", "y", SOLVED)


def test_a_folder_that_cannot_be_made_does_not_stop_a_lesson():
    folder = Store().path.parent
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.write_text("a file in the way")
    words = solve_one()
    assert words.startswith("**Yes.**")
    assert "Your progress can't be saved in" in words


def test_a_pasted_code_adds_to_what_is_here_and_the_box_then_offers_both():
    here = Progress().with_result("01-tricks", "stay-under", FIRST_TRY).with_result("x", "y", SOLVED)
    Store().change(lambda _: here)
    box = progress_code()
    box.receive("paste", {"code": CODE})
    both = Store().read()
    assert both.lessons == {
        **EXAMPLE.lessons,
        "01-tricks": {"first-card": FIRST_TRY, "stay-under": FIRST_TRY},
        "x": {"y": SOLVED},
    }
    assert both.puzzles == EXAMPLE.puzzles
    assert Progress.from_code(re.search('value="(PROG[^"]+)', box.markup)[1]) == both


def test_an_old_code_does_not_bring_a_solved_puzzle_back():
    later = EXAMPLE.with_puzzle("two", True).with_puzzle("two", True)
    assert later.merged(EXAMPLE) == later == EXAMPLE.merged(later)


def test_a_code_for_the_whole_course_survives_an_email():
    whole = Progress({name: dict.fromkeys(read_lesson(name).exercises, SOLVED) for name in lesson_names()})
    for name in read_lesson("puzzles").exercises:
        whole = whole.with_puzzle(name, len(name) % 2 == 0)
    quoted = "\r\n> ".join(re.findall(".{1,60}", whole.to_code().lower()))
    assert Progress.from_code(f"Here it is:\r\n> {quoted}\r\n\r\nSent from my phone") == whole


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "isn't a progress code"),
        (he.share_code(he.Deal.random(1)), "isn't a progress code"),
        (CODE[:-9], "mistyped or cut short"),
        (codes.encode("PROG", 3, b"later"), "newer hearts-edu"),
        (codes.encode("PROG", 1, b"not packed"), "doesn't hold any progress"),
        (codes.encode("PROG", 1, zlib.compress(b" " * 2_000_000)), "doesn't hold any progress"),
    ],
    ids=["nothing", "a deal", "cut short", "newer", "not packed", "huge"],
)
def test_a_bad_code_is_refused_and_changes_nothing(code, cause):
    saved(EXAMPLE.to_json().encode())
    with pytest.raises(ValueError, match=cause):
        progress_code().receive("paste", {"code": code})
    assert Store().read() == EXAMPLE


def test_the_map_marks_a_finished_lesson_and_points_to_the_next():
    page, lesson = course_map(), he.lesson("01-tricks")
    stored = page.fallback()
    assert re.findall('<li data-state="(.*?)"', page.markup)[:2] == ["next", "todo"]
    for name, exercise in read_lesson("01-tricks").exercises.items():
        answer(lesson.exercise(name).flow, exercise)
    page.receive("refresh", {})
    assert re.findall('<li data-state="(.*?)"', page.markup)[:2] == ["done", "next"]
    assert f"1 of {len(lesson_names())} lessons complete" in page.markup
    assert page.fallback() == stored
