"""A learner takes a lesson under `hearts-edu app`, and begins another in JupyterLab."""

import re
import sys

import pytest

from hearts_edu.cli.launch import jupyter_environment
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import Progress
from hearts_edu.rules import cards
from tests.browser.harness import expect
from tests.browser.server import Server, spare_port
from tests.browser.test_table import awaiting, press, violations
from tests.course.sample import STORED

LESSON = "11-jack-of-diamonds"  # it has every kind of exercise
MAP, PRACTICE = "notebooks/course-map.ipynb", "notebooks/practice.ipynb"
APP = [sys.executable, "-m", "hearts_edu", "app", "--no-browser", "--folder=."]
FAST = "localStorage.setItem('hearts-edu:1:prefs', JSON.stringify({speed: 'fast'}))"


def click_cards(table, named):
    for card in cards(named):
        press(table, card.name)


def play(table, named):
    for card in cards(named):
        awaiting(table, "play")
        click_cards(table, [card])
        expect(table.locator(".he-hand").get_by_role("button", name=card.name)).to_have_count(0)


def pass_left(table, named):
    awaiting(table, "pass")
    click_cards(table, named)
    press(table, "Pass left")


# For each kind: the exercise, how it is answered, a wrong answer, what that shows, and the right answer.
ANSWERS = [
    ("a-trick-worth-taking", play, "2D", "East takes J♦", "KD"),
    ("below-zero", press, "3", "holding it earns nothing", "-7"),
    ("a-new-pass", pass_left, "QD KD AD", "takes J♦ in trick", "9H QH KH"),
    ("draw-the-ace", play, "JD", "West takes J♦", "2D TH JD"),
    ("who-has-the-jack", press, "North", "North has already failed to follow diamonds", "East"),
]


@pytest.mark.slow
def test_each_kind_of_exercise_is_answered_wrongly_then_rightly_and_the_map_shows_it(browser):
    exercises = read_lesson(LESSON).exercises
    assert len({exercises[name].kind for name, *_ in ANSWERS}) == 5
    with Server([*APP, f"--port={spare_port()}"]) as app:
        page, errors = browser.page(reduced_motion="reduce"), []
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.add_init_script(FAST)
        page.goto(app.link(f"voila/render/lessons/{LESSON}.ipynb"), wait_until="commit")
        expect(page.get_by_text("0 of 8 exercises solved")).to_be_visible(timeout=90_000)
        expect(page.locator(".he-hand button").first).to_be_in_viewport()

        for name, give, wrong, shown, right in ANSWERS:
            table = page.locator(".he-table").nth(list(exercises).index(name))
            panel = table.locator(".he-above .he-panel")
            give(table, wrong)
            expect(panel).to_have_attribute("data-tone", "bad")
            expect(panel).to_contain_text(shown)
            press(table, "Try again")
            expect(panel).to_have_attribute("data-tone", "info")
            give(table, right)
            expect(panel).to_have_attribute("data-tone", "good")
            expect(panel).to_contain_text(exercises[name].why)
        expect(page.get_by_text("5 of 8 exercises solved")).to_be_visible()
        expect(page.locator(".js-plotly-plot .slider-container")).to_be_visible()

        page.get_by_role("link", name="Course map").click()
        solved = page.locator('.he-map [data-state="solved"].he-dot')
        expect(solved).to_have_count(5, timeout=90_000)
        box = page.get_by_label("Paste a progress code")
        box.fill("PROG1-NONSENSE")
        press(page, "Add this progress")
        expect(page.get_by_text("mistyped or cut short")).to_be_visible()
        box.fill((STORED / "progress-code-1.txt").read_text(encoding="utf-8"))
        press(page, "Add this progress")
        expect(solved).to_have_count(6)
        carried = Progress.from_code(page.get_by_label("Your progress code").input_value())
        assert (len(carried.lessons[LESSON]), len(carried.lessons["01-tricks"])) == (5, 2)
        assert violations(page) == []
        assert errors == []


@pytest.mark.slow
def test_the_browser_carries_progress_to_a_new_binder_until_the_learner_starts_afresh(browser):
    page, port = browser.page(reduced_motion="reduce"), spare_port()

    def binder(user):
        env = {"BINDER_LAUNCH_HOST": "binder", "JUPYTERHUB_USER": user}
        command = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
        return Server([*command, f"--ServerApp.base_url=/user/{user}/"], env=jupyter_environment({}) | env)

    with binder("one") as first:
        page.goto(first.link(f"voila/render/{first.add(PRACTICE)}"))
        press(page, "Hint")
        page.wait_for_function("localStorage['hearts-edu:1:progress:binder']?.includes('owed')")
        page.goto("about:blank")
    with binder("two") as second:
        page.goto(second.link(f"voila/render/{second.add(PRACTICE)}"))
        tally = page.locator(".he-below")
        expect(tally).to_contain_text("1 puzzle will come back", timeout=90_000)
        other = page.context.new_page()
        other.goto(second.link(f"voila/render/{second.add(MAP)}"))
        press(other, "Start afresh")
        expect(other.get_by_role("button", name="Keep my progress")).to_be_focused()
        expect(other.get_by_text("1 to come back")).to_be_visible()
        press(other, "Erase my progress")
        expect(other.get_by_text("1 to come back")).to_have_count(0)
        expect(tally).not_to_contain_text("will come back")
        assert page.evaluate("JSON.parse(localStorage['hearts-edu:1:progress:binder']).puzzles") == {}


@pytest.mark.slow
def test_in_lab_enter_adds_an_emailed_code_and_a_link_on_the_map_opens_its_lesson(browser):
    page = browser.lab(MAP).page
    code = (STORED / "progress-code-1.txt").read_text(encoding="utf-8")
    box, added = page.get_by_label("Paste a progress code"), page.get_by_text("Added your results for 4")
    box.fill("> " + "\n> ".join(re.findall(".{1,60}", code)))
    box.press("Enter")
    expect(added).to_be_visible()
    box.fill("PROG1-NONSENSE")
    box.press("Enter")
    expect(page.get_by_text("mistyped or cut short")).to_be_visible()
    expect(added).to_have_count(0)
    page.locator(".he-map").get_by_role("link", name="Ducking").click()
    expect(page.get_by_role("tab", name="03-ducking.ipynb")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.slow
def test_in_lab_the_first_card_is_played_without_scrolling_on_a_laptops_screen(browser):
    page = browser.lab("lessons/01-tricks.ipynb", run=False, width=1366, height=700).page
    page.locator(".jp-NotebookPanel-toolbar").get_by_text("▶ Start").click()
    table = page.locator(".he-table").first
    card = table.get_by_role("button", name="Queen of clubs")
    expect(card).to_be_in_viewport(ratio=0.5, timeout=90_000)
    card.click()
    expect(table.get_by_text(re.compile("Those four cards.*are a trick")).first).to_be_in_viewport()
