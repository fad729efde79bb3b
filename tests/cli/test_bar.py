"""Where the bar's links go, and where the course opens."""

import shutil

import pytest

from hearts_edu.cli.bar import SECTIONS, links
from hearts_edu.cli.bookmark import BOOKMARK, keep_bookmark, read_bookmark, saved_progress, where_to_open
from hearts_edu.cli.material import MAP, originals, shipped
from hearts_edu.course.progress import SHOWN, SOLVED, Progress, Store
from hearts_edu.course.route import PLACEMENT
from hearts_edu.support.syllabus import lesson_names
from tests.course.sample import STORED, solving

NAMES = lesson_names()
PAGES = [f"lessons/{name}.ipynb" for name in NAMES]


@pytest.fixture
def course(tmp_path):
    for name in [*shipped(originals()), "notebooks/my-games.ipynb"]:
        (tmp_path / "my course" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "my course" / name).touch()
    return tmp_path / "my course"


def marked(bar):
    return [(link["label"], link["current"]) for link in bar if link["current"] != "false"]


def test_each_page_of_the_course_has_the_whole_bar_with_one_link_marked(course):
    for page in shipped(course):
        bar = links(course, page)
        assert [link["label"] for link in bar] == list(SECTIONS)
        assert len(marked(bar)) == 1, f"Give {page} a place in SECTIONS."
    assert marked(links(course, "notebooks/play.ipynb")) == [("Play", "page")]
    assert marked(links(course, PAGES[3])) == [("Course", "true")]
    assert marked(links(course, "notebooks/club.ipynb")) == [("Teach", "true")]


def test_the_links_stay_in_the_copy_that_the_page_is_in(course):
    bar = links(course.parent, "my course/mine/notes.ipynb")
    assert (bar[0]["path"], marked(bar)) == (f"my course/{MAP}", [])
    assert links(course, "")[0]["path"] == MAP


def test_an_old_copy_gets_no_link_to_a_notebook_that_it_lacks(course):
    for name in ("my-games", "teach"):
        (course / "notebooks" / f"{name}.ipynb").unlink()
    bar = {link["label"]: link["path"] for link in links(course, PAGES[0])}
    assert list(bar) == ["Course", "Play", "Practice", "Explore", "Teach"]
    assert bar["Teach"] == "notebooks/leader.ipynb"


@pytest.mark.parametrize("path", ["other.ipynb", "x/../my course/a.ipynb", "\0", "x" * 5000])
def test_a_page_outside_any_course_has_no_bar(course, path):
    assert links(course.parent, path) == []


def test_a_new_learner_starts_on_lesson_1(course):
    assert where_to_open(course, Progress()) == (PAGES[0], 1)


def test_the_last_page_opens_again_unless_it_was_only_the_glossary(course):
    for page in (PAGES[0], "notebooks/play.ipynb", "notebooks/glossary.ipynb", "notebooks", "gone.ipynb"):
        keep_bookmark(course, page)
    assert where_to_open(course, solving(NAMES[0])).page == "notebooks/play.ipynb"


def test_a_lesson_opens_at_its_first_unsolved_exercise_and_a_complete_one_gives_way_to_the_next(course):
    keep_bookmark(course, PAGES[0])
    begun = Progress({NAMES[0]: {"first-card": SOLVED, "who-takes-it": SHOWN}})
    assert where_to_open(course, begun) == (PAGES[0], 2)
    keep_bookmark(course, PAGES[3])
    assert where_to_open(course, solving(*NAMES[3:5])) == (PAGES[5], 1)
    assert where_to_open(course, solving(*NAMES[1:])) == (PAGES[0], 1)
    assert where_to_open(course, solving(*NAMES)).page == MAP


def test_with_no_bookmark_progress_says_where_they_were(course):
    assert where_to_open(course, Progress({NAMES[0]: {"x": 0}, NAMES[4]: {"x": 0}})).page == PAGES[4]
    assert where_to_open(course, Progress({PLACEMENT: dict.fromkeys(NAMES[:2], SOLVED)})).page == PAGES[2]


def test_the_quiz_once_taken_gives_way_to_the_lesson_that_it_chose(course):
    keep_bookmark(course, "notebooks/placement.ipynb")
    assert where_to_open(course, Progress()).page == "notebooks/placement.ipynb"
    placed = Progress({NAMES[0]: {"first-card": SOLVED}, PLACEMENT: dict.fromkeys(NAMES[:10], SOLVED)})
    assert where_to_open(course, placed).page == PAGES[11]


def test_a_released_bookmark_opens(course):
    (course / BOOKMARK).parent.mkdir()
    shutil.copy(STORED / "bookmark-1.json", course / BOOKMARK)
    assert read_bookmark(course) == "notebooks/practice.ipynb"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"format": 1, "page": 7}',
        '{"format": 1, "page": "notebooks/gone.ipynb"}',
        '{"format": 1, "page": "../my course/notebooks/play.ipynb"}',
        '{"format": 2, "page": "notebooks/play.ipynb"}',
    ],
)
def test_a_bookmark_that_is_no_use_is_passed_over(course, text):
    (course / BOOKMARK).parent.mkdir()
    (course / BOOKMARK).write_text(text)
    assert where_to_open(course, Progress()).page == PAGES[0]


def test_damaged_progress_is_left_for_a_page_to_report():
    store = Store()
    store.read()
    store.path.write_text("{")
    assert saved_progress() == Progress()
    assert store.path.read_text() == "{"
