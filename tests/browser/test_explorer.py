from pathlib import Path

import pytest

import hearts_edu as he
from hearts_edu.cli import main
from tests.browser.harness import expect

SAMPLES = Path(__file__).parents[1] / "records" / "samples"
DEAL = he.read(SAMPLES / "tricks.csv").deals[0]


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def downloaded(page, scope, name):
    with page.expect_download() as download:
        press(scope, name)
    return he.read(download.value.path())


def upload(page, name):
    with page.expect_file_chooser() as chooser:
        press(page, "Upload a file")
    chooser.value.set_files(SAMPLES / name)


def assert_live_chart(page):
    """The chart is drawn, not a still picture, and all of it is inside the box that holds it."""
    chart = page.locator(".jupyter-widgets .js-plotly-plot .main-svg").first
    expect(chart).to_be_visible()
    expect(page.locator(".jupyter-widgets img.plot-img:visible")).to_have_count(0)
    page.wait_for_function(
        """chart => {
            const [drawn, box] = [chart, chart.closest(".widget-output")].map(e => e.getBoundingClientRect());
            return drawn.height > 200 && drawn.bottom <= box.bottom + 1 && drawn.right <= box.right + 1;
        }""",
        arg=chart.element_handle(),
    )


@pytest.mark.slow
def test_a_sheet_is_uploaded_stepped_through_and_branched(browser):
    tab = browser.lab(["import hearts_edu as he", "explorer = he.Explorer()\nexplorer"])
    page, caption = tab.page, tab.page.locator(".hx-caption")
    upload(page, "bad-revoke.csv")
    read = page.get_by_role("region", name="What was read")
    expect(read.get_by_role("alert")).to_contain_text("bad-revoke.csv, row 3")
    for row, card in [(3, "6D"), (4, "5S")]:
        read.get_by_label(f"Row {row}, column 3").fill(card)
        page.keyboard.press("Enter")
    press(read, "That looks right")
    expect(caption).to_contain_text("The pass wasn't recorded")

    # The first lead after trick 1 where there was a choice.
    count = next(n for n in range(4, 52, 4) if len(DEAL.history()[n].legal_cards) > 1)
    before, (seat, card) = DEAL.history()[count], DEAL.plays[count]
    for _ in range(count // 4):
        press(page, "Next trick")
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text(f"{seat.full_name} leads {card}")
    expect(page.locator(".hx-trick .he-card")).to_have_attribute("data-card", card.code)
    expect(page.locator(".hx-hand [data-card]")).to_have_count(51 - count)
    page.get_by_label("Show", exact=True).select_option(seat)
    expect(page.locator(".hx-hand [data-card]")).to_have_count(len(before.hands[seat]) - 1)
    assert tab.python("print(explorer.deal.played)") == str(he.cards(DEAL.played[: count + 1]))

    press(page, f"What if? Take back {card}")
    other = next(each for each in reversed(before.legal_cards) if each is not card)
    page.locator(".he-table[data-awaits=play]").wait_for()
    page.locator(f".he-hand [data-card='{other.code}']").click(position={"x": 8, "y": 20})
    mine, real = (page.get_by_role("group", name=name) for name in ("Your line", "As played"))
    expect(mine.locator(f"[data-count='{count + 1}'][data-new]")).to_have_text(str(other))
    press(page, "Let a bot finish for me")
    expect(page.get_by_text("in your line")).to_be_visible()
    assert downloaded(page, real, "Download deal").deals == (DEAL,)
    (line,) = downloaded(page, mine, "Download deal").deals
    assert line.is_over and line.played[: count + 1] == (*before.played, other)
    assert not tab.errors


@pytest.mark.slow
def test_the_notebook_works_in_voila_on_a_phone(browser):
    page = browser.voila("notebooks/explorer.ipynb", width=360, height=740).page
    press(page, "Copy share code")
    code = page.get_by_role("textbox", name="Copy share code").input_value()
    assert he.from_share_code(code).shooter
    expect(page.get_by_text("took_queen")).to_have_count(0)  # from a cell that is only for Lab
    assert page.evaluate("[...document.querySelectorAll('.hx')].every(e => e.scrollWidth <= e.clientWidth)")

    press(page, "Paste")
    page.get_by_label("Paste a share code").fill("Deal,Ann,<b>Bo,Cy,Di\nStart,0,13,26,13\n1,0,26,26,26")
    press(page, "Open")
    press(page, "Each row is the running totals")
    expect(page.get_by_role("group", name="Score sheet")).to_contain_text("26 (+13)")
    expect(page.locator(".jupyter-widgets .legendtext")).to_have_text(["Ann", "<b>Bo", "Cy", "Di"])
    assert_live_chart(page)
    press(page, "From one seat")
    expect(page.locator(".jupyter-widgets .js-plotly-plot")).to_have_count(0)
    press(page, "From one seat")
    assert_live_chart(page)

    press(page, "From one seat")
    page.get_by_text("Totals and house rules").click()
    page.get_by_label("J♦ scores −10").check()
    page.get_by_label("Or type the cards").fill("East: K3.QJ62.T9.Q8754\n1. N: 2C")
    press(page, "Enter")
    expect(page.get_by_label("Your seat")).to_have_value("E")
    expect(page.get_by_label("J♦ scores −10")).to_be_checked()
    press(page, "Start again")
    expect(page.get_by_text("13 cards")).to_be_visible()
    page.get_by_label("The pass").select_option("left")
    page.get_by_label("Or type the cards").fill("AJ7654.874.852")
    press(page, "Enter")
    expect(page.get_by_role("alert").filter(has_text="four suits")).to_be_visible()
    page.get_by_label("Or type the cards").fill("AJ7654.874.852.")
    press(page, "Enter")
    press(page, "Nine of clubs")
    expect(page.get_by_text("three cards that you passed")).to_be_visible()
    expect(page.get_by_role("group", name="Your hand").get_by_role("img")).to_have_count(13)
    page.get_by_label("Or type the cards").fill("AS JS 9C KS QH QC")
    press(page, "Enter")
    expect(page.get_by_text("Who led the 2♣?")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="From one seat").click(timeout=90_000)
    press(page, "Bring it back")
    press(page, "West")
    expect(page.get_by_role("group", name="Your hand").get_by_role("img")).to_have_count(13)


def test_a_saved_replay_plays_offline_with_no_kernel(browser, tmp_path):
    assert main(["replay", str(SAMPLES / "game.hearts"), "-o", str(tmp_path / "out.html")]) == 0
    page, asked = browser.page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((tmp_path / "out.html").as_uri())
    table = page.locator(".figure").first
    page.get_by_label("Show").select_option(index=1)
    expect(table).to_contain_text("Deal 2 · The pass")
    table.locator(".updatemenu-button", has_text="→").click()
    expect(table).to_contain_text("starts, with the 2♣")
    table.locator(".updatemenu-button", has_text="Play").click()
    expect(table).to_contain_text("East plays 3♣")
    assert len(asked) == 1 and not page.locator(".modebar-btn").count()
