"""A tournament's page, opened from a file."""

import hearts_edu as he
from tests.browser.harness import expect


def test_the_page_ranks_the_players_and_replays_a_chosen_deal(browser, tmp_path):
    players = {"<b>Ann": "steady", "Bo": "random", "Cy": "beginner", "Di": "lowman"}
    result = he.tournament(players, 4, landmarks=())
    page = browser.page()
    page.set_viewport_size({"width": 360, "height": 800})
    page.goto(result.save(tmp_path / "results.html").as_uri())
    expect(page.get_by_role("cell", name="<b>Ann")).to_be_visible()
    plots = page.locator(".js-plotly-plot")
    expect(plots).to_have_count(3)
    for chart in (plots.nth(0), plots.nth(1)):
        expect(chart.locator(".ytick", has_text="<b>Ann")).to_be_visible()
    page.get_by_label("Show").select_option(index=3)
    expect(plots.last.get_by_text("Bo").first).to_be_visible()
    before = plots.last.text_content()
    plots.last.locator(".updatemenu-button", has_text="→").click()
    expect(plots.last).not_to_have_text(before)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
