"""Plotly's figures stay live and keep their size, in a cell, in a widget and in a saved page."""

import pytest

import hearts_edu as he
from hearts_edu.ui.figures.pages import save_html
from tests.browser.harness import expect

CELLS = [
    """
import ipywidgets
import hearts_edu as he
from hearts_edu.ui.figures import FigureBox
figure = he.replay(he.Deal.random(seed=7, passing="hold").play("2C"))
figure.show(config={"responsive": True}, auto_play=False)  # as older notebooks store it
""",
    "ipywidgets.Tab([ipywidgets.HTML(), FigureBox(figure)], titles=['Elsewhere', 'Boxed'])",
]
FIGURE = he.replay(he.Deal.random(seed=7, passing="hold").play("2C"))
FITS = """([plot, height]) => {
    const drawn = plot.querySelector(".main-svg").getBoundingClientRect();
    return drawn.height === height && plot.clientHeight === height
        && Math.abs(drawn.width - plot.clientWidth) < 2 && drawn.right <= innerWidth;
}"""


def step_through_at_each_width(page, plot):
    for width in (1280, 360, 900):
        page.set_viewport_size({"width": width, "height": 900})
        for arrow, words in (("→", "leads 2♣"), ("←", "nobody passes")):
            page.wait_for_function(FITS, arg=[plot.element_handle(), FIGURE.layout.height], timeout=20_000)
            plot.locator(".updatemenu-button", has_text=arrow).click()
            expect(plot.get_by_text(words)).to_be_visible()
    # In one go, so that Pause always finds a frame still to be played.
    plot.evaluate(
        """plot => [...plot.querySelectorAll(".updatemenu-button")]
            .filter(button => ["Play", "Pause"].includes(button.textContent))
            .forEach(button => button.dispatchEvent(new MouseEvent("click")))"""
    )
    page.wait_for_timeout(200)


@pytest.mark.parametrize("where", ["voila", "lab"])
@pytest.mark.slow
def test_a_replay_steps_and_keeps_its_size_in_a_cell_and_in_a_widget(browser, where):
    tab = getattr(browser, where)(CELLS)
    page, said = tab.page, []
    page.on("console", lambda message: said.append(message.text))
    plots = page.locator(".js-plotly-plot")
    expect(plots).to_have_count(2)
    step_through_at_each_width(page, plots.first)
    for name in ("Boxed", "Elsewhere", "Boxed"):
        page.get_by_text(name, exact=True).click()
    step_through_at_each_width(page, plots.last)
    expect(page.locator("img.plot-img[src]")).to_have_count(0)
    assert tab.errors == []
    assert [text for text in said if "Invalid color" in text] == []


def test_a_replay_steps_and_keeps_its_size_in_a_saved_page(browser, tmp_path):
    page, errors = browser.page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(save_html(tmp_path / "replay.html", "A replay", FIGURE).as_uri())
    step_through_at_each_width(page, page.locator(".js-plotly-plot"))
    assert errors == []
