"""Every other notebook, as `hearts-edu app` serves it."""

import pytest

from tests.browser.walk.pages import NOTEBOOKS, in_the_app
from tests.browser.walk.tours import TOURS


def test_each_tour_has_its_notebook():
    assert set(TOURS) <= {notebook.stem for notebook in NOTEBOOKS}


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_can_be_used(browser, notebook):
    page = in_the_app(browser, notebook)
    if tour := TOURS.get(notebook.stem):
        tour(page)
