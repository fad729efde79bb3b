"""Opening the course's notebooks as a learner does, and what holds for every one of them."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat

from tests.browser.harness import PATIENCE_MS, expect
from tests.browser.server import REPOSITORY
from tests.browser.walk.seeing import drawn, figures, seen

LESSONS = sorted((REPOSITORY / "lessons").glob("*.ipynb"))
NOTEBOOKS = sorted((REPOSITORY / "notebooks").glob("*.ipynb"))
_BROKEN = re.compile("Loading widget|model not found|Error displaying|Traceback|There was an error when")


def _address(notebook):
    return notebook.relative_to(REPOSITORY).as_posix()


def title(notebook):
    text = "\n".join(cell.source for cell in _cells(notebook) if cell.cell_type == "markdown")
    return re.search("^# (.+)", text, re.MULTILINE)[1]


def _cells(notebook):
    return nbformat.read(notebook, 4).cells


def bar(page):
    return page.get_by_role("navigation", name="Hearts")


def in_the_app(browser, notebook, **options):
    page = browser.page(reduced_motion="reduce", **options)
    page.goto(browser.server.link(f"voila/render/{_address(notebook)}"))
    cells = [cell for cell in _cells(notebook) if "lab-only" not in cell.metadata.get("tags", [])]
    _look_over(page, browser.server, notebook, cells)
    return page


def in_lab(browser, notebook, **options):
    page = browser.page(reduced_motion="reduce", **options)
    page.goto(browser.server.link(f"lab/workspaces/{notebook.stem}/tree/{_address(notebook)}"))
    expect(page.get_by_text(re.compile(r"\| Idle"))).to_be_visible(timeout=PATIENCE_MS)
    page.get_by_role("toolbar").get_by_text("▶ Start").click()
    # Stored outputs are pictures, so a button among them shows that the cells have begun to run.
    expect(page.locator(".jp-OutputArea button").first).to_be_attached(timeout=PATIENCE_MS)
    expect(page.get_by_text("[*]:")).to_have_count(0, timeout=3 * PATIENCE_MS)
    _look_over(page, browser.server, notebook, _cells(notebook))
    return page


def _look_over(page, server, notebook, cells):
    """Each cell that should show something does, each figure is drawn, and each link leads somewhere."""
    seen(page.get_by_role("heading", name=title(notebook)).first, timeout=PATIENCE_MS)
    expect(bar(page).locator("a:not([aria-current=false])")).to_have_count(1)
    showing = page.locator(".jp-CodeCell").filter(has=page.locator(".jp-OutputArea-output"))
    expect(showing).to_have_count(sum(bool(cell.get("outputs")) for cell in cells), timeout=PATIENCE_MS)
    for cell in showing.all():
        seen(cell.locator(".jp-OutputArea").first, width=200, height=14)
    expect(page.get_by_text(_BROKEN).filter(visible=True)).to_have_count(0)
    expect(page.locator(".he-figure[data-waiting]")).to_have_count(0, timeout=PATIENCE_MS)
    for figure in figures(page).all():
        drawn(figure)
    for link in page.locator(".jp-Cell a[href*='.ipynb']").evaluate_all("all => all.map(a => a.href)"):
        path = Path(*Path(unquote(urlsplit(link).path)).parts[-2:])
        assert (server.root / path).is_file(), f"{link} leads nowhere"


def follow(page, link, notebook):
    """Click a link, and arrive at that notebook with no question asked."""
    page.get_by_role("link", name=link).last.click()
    heading = page.get_by_role("heading", level=1, name=title(notebook))
    seen(heading, timeout=PATIENCE_MS)
    expect(page.get_by_role("dialog")).to_have_count(0)
