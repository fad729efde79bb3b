"""The bar on every page, and coming back to where one left off."""

import re

import pytest

from hearts_edu.cli.bar import SECTIONS
from hearts_edu.cli.bookmark import read_bookmark
from tests.browser.harness import PATIENCE_MS, Server, expect
from tests.browser.server import REPOSITORY, app_command
from tests.browser.walk.lessons import answer_rightly, exercises_of
from tests.browser.walk.pages import LESSONS, bar, in_the_app, title
from tests.browser.walk.seeing import press, says, seen
from tests.browser.walk.tables import tables
from tests.home import private_home

GLOSSARY, TEACH = (REPOSITORY / "notebooks" / f"{name}.ipynb" for name in ("glossary", "teach"))


def go_to_teach(page):
    links = bar(page).get_by_role("link")
    expect(links).to_have_text(list(SECTIONS))
    for link in links.all():
        expect(link).to_be_in_viewport(ratio=1)
        assert link.evaluate("link => link.scrollWidth <= link.clientWidth")
    assert bar(page).bounding_box()["height"] < 40
    links.last.click()
    seen(page.get_by_role("heading", level=1, name=title(TEACH)), timeout=PATIENCE_MS)
    expect(bar(page).locator("[aria-current=page]")).to_have_text("Teach")


def test_the_bar_fits_a_phone_and_leads_on(browser):
    page = in_the_app(browser, GLOSSARY, width=320, height=640)
    page.get_by_role("row").last.scroll_into_view_if_needed()
    go_to_teach(page)


@pytest.mark.slow
def test_in_lab_the_bar_opens_a_tab_and_keeps_the_place(app, browser):
    page = browser.page()
    page.goto(app.link("lab/workspaces/bar/tree/notebooks/glossary.ipynb"))
    seen(bar(page), timeout=PATIENCE_MS)
    with page.expect_response(lambda reply: reply.status == 204 and "teach.ipynb" in reply.url):
        go_to_teach(page)
    expect(page.get_by_role("tab", name="glossary.ipynb")).to_be_visible()
    assert read_bookmark(app.root) == "notebooks/teach.ipynb"


@pytest.mark.slow
def test_the_app_opens_again_at_the_first_unsolved_exercise_with_the_others_marked(app, browser):
    page = in_the_app(browser, LESSONS[0])
    for table, exercise in zip(tables(page).all()[:2], exercises_of(LESSONS[0]), strict=False):
        answer_rightly(table, exercise)
    page.close()

    same_user = private_home(app.home)
    del same_user["JUPYTER_RUNTIME_DIR"]
    with Server([*app_command(), f"--folder={app.root}"], env=same_user) as tomorrow:
        page = browser.page()
        page.goto(re.search(r"http://\S+", tomorrow.log.read_text())[0])
        expect(page.locator(".he-title", has_text="Exercise 3 of 7")).to_be_in_viewport(timeout=PATIENCE_MS)
        expect(page.locator(".he-title", has_text="✓ Solved")).to_have_count(2)
        press(tables(page).nth(1), "Show the answer")
        says(tables(page).nth(1), "The answer: West")
        page.close()
