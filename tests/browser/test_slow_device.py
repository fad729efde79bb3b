"""Widgets on a device that is slow to run their scripts."""

import pytest

from tests.browser.walk.seeing import says, seen
from tests.browser.walk.tables import pass_cards, tables

SLOW_TABLE = """
import hearts_edu as he
class SlowTable(he.Table):
    _esm = "await new Promise(wake => setTimeout(wake, 2500));" + str(he.Table._esm)
SlowTable(seed=1, speed="fast")
"""


@pytest.mark.parametrize("front", ["voila", pytest.param("lab", marks=pytest.mark.slow)])
def test_a_table_whose_script_loads_late_still_hears_its_kernel(browser, front):
    page = getattr(browser, front)([SLOW_TABLE], reduced_motion="reduce").page
    table = seen(tables(page), timeout=90_000)
    pass_cards(table)
    says(table, "Trick 1 of 13")
