"""The pages that `hearts-edu app` and `hearts-edu` open."""

import re
import time

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from scripts.run_notebooks import METADATA
from tests.browser.harness import expect

CARD = re.compile(r"^\w+ of (clubs|diamonds|hearts|spades)")
# Stretches each of the widget manager's 100 ms naps past its deadline, as a busy page does.
OVERSLEEP = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...more) => wait(then, ms === 100 ? 5000 : ms, ...more);
}"""
LINKED = {
    "lessons/x-one.ipynb": "# One\n[Next lesson](x-two.ipynb)",
    "lessons/x-two.ipynb": "# Two\n[A tool](../notebooks/x-three.ipynb)",
    "notebooks/x-three.ipynb": "# Three",
}


def write_linked_notebooks(folder):
    for name, text in LINKED.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for_lab = new_code_cell("'for' + 'programmers'", metadata={"tags": ["lab-only"]})
        cells = [new_markdown_cell(text), for_lab, new_code_cell("6 * 7")]
        nbformat.write(new_notebook(cells=cells, metadata=METADATA), folder / name)


def follow_the_links(page):
    for link, heading in (("Next lesson", "Two"), ("A tool", "Three")):
        page.get_by_role("link", name=link).click()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()


@pytest.mark.slow
def test_the_app_opens_on_a_live_table_with_no_code_and_its_links_work(app, browser):
    page = browser.page()
    page.add_init_script(OVERSLEEP)
    page.goto(re.search(r"http://\S+", app.log.read_text())[0])
    card, missing = page.get_by_role("button", name=CARD), page.get_by_text("model not found")
    expect(card.or_(missing).first).to_be_in_viewport(timeout=90_000)
    assert not missing.count()
    expect(page.locator("body")).not_to_contain_text(
        re.compile("import hearts_edu|Run All Cells"), use_inner_text=True
    )

    # No token from here on, as after any click on a link.
    write_linked_notebooks(app.root)
    page.goto(f"{app.url}voila/render/lessons/x-one.ipynb")
    follow_the_links(page)
    expect(page.get_by_text("42")).to_be_visible()
    expect(page.get_by_text("forprogrammers")).to_have_count(0)

    page.goto(f"{app.url}voila/tree")
    expect(page.get_by_text("lessons")).to_be_visible()
    browser.watch.expect("missing.ipynb")
    page.goto(f"{app.url}voila/render/lessons/missing.ipynb")
    expect(page.get_by_text("404")).to_be_visible()


def kernels_left(server, expected):
    deadline = time.monotonic() + 30
    while (count := len(server.api("api/kernels"))) != expected and time.monotonic() < deadline:
        time.sleep(0.2)
    return count


def test_pages_that_are_left_leave_no_kernel_even_while_they_load(app, browser):
    app.end_kernels()
    write_linked_notebooks(app.root)
    slow = app.add(["import time; time.sleep(2)", "1"])
    page = browser.page()
    page.goto(app.link(f"voila/render/{slow}"), wait_until="commit")
    page.locator("#jupyter-config-data").wait_for(state="attached")
    page.goto(f"{app.url}voila/render/lessons/x-one.ipynb")
    follow_the_links(page)
    page.go_back()
    expect(page.get_by_text("42")).to_be_visible()
    assert kernels_left(app, 1) == 1
    page.goto("about:blank")
    assert kernels_left(app, 0) == 0
    assert "Traceback" not in app.log.read_text()


def test_in_lab_start_waits_for_a_kernel_that_is_still_starting(browser):
    page, held = browser.page(), []
    page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    page.goto(browser.server.link(f"lab/workspaces/early/tree/{browser.server.add(['print(6 * 7, 0)'])}"))
    page.get_by_text("▶ Start").click()
    while not held:
        page.wait_for_timeout(100)
    held[0].continue_()
    expect(page.get_by_text("42 0")).to_be_visible()


@pytest.mark.slow
def test_in_lab_start_runs_every_cell_and_returns_to_the_top_and_links_work(browser):
    filler = [new_markdown_cell("More to read.\n\n" * 20) for _ in range(3)]
    first = new_markdown_cell("# Top\n[Begin](lessons/x-one.ipynb)")
    tab = browser.lab([first, *filler, "print('all', 'run')"], run=False)
    tab.page.get_by_text("▶ Start").click()
    expect(tab.page.get_by_text("all run")).to_be_attached()
    expect(tab.page.get_by_role("heading", name="Top")).to_be_in_viewport()
    expect(tab.page.get_by_text("news")).to_have_count(0)

    write_linked_notebooks(tab.file.parent)
    tab.page.get_by_role("link", name="Begin").click()
    follow_the_links(tab.page)
