"""One notebook of each kind in JupyterLab, started with its ▶ Start button."""

import pytest

from tests.browser.server import REPOSITORY
from tests.browser.walk.lessons import kinds_in, take
from tests.browser.walk.pages import LESSONS, follow, in_lab
from tests.browser.walk.tables import open_the_drawers, tables
from tests.browser.walk.tours import TOURS

# The table's deal is played to its end in the app.
IN_LAB = {name: TOURS[name] for name in ("course-map", "explorer", "leader", "placement")} | {
    "play": lambda page: open_the_drawers(tables(page).first)
}


def test_a_lesson_can_be_taken_and_leads_to_the_next(browser):
    page = in_lab(browser, LESSONS[0])
    take(page, LESSONS[0], kinds_in(LESSONS[0]), watch=True)
    follow(page, "Breaking hearts", LESSONS[1])


@pytest.mark.slow
@pytest.mark.parametrize("name", IN_LAB)
def test_a_notebook_can_be_used(browser, name):
    IN_LAB[name](in_lab(browser, REPOSITORY / "notebooks" / f"{name}.ipynb"))
