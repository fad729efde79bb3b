"""Take the pictures in docs/images/ from the real product, in Chromium.

python -m scripts.screenshots
"""

from scripts.run_notebooks import REPOSITORY
from tests.browser.harness import Browser, Server, expect

IMAGES = REPOSITORY / "docs" / "images"
CELLS = [
    "import hearts_edu as he\n"
    "from hearts_edu import players, records\n"
    "deal = he.Deal.random(26, 'left')\n"
    "while deal.trick_number < 4 or deal.turn != 'S':\n"
    "    deal = players.step(deal, he.bot('steady'))\n"
    "he.Table(deal, seed=1, speed='fast')",
    "he.replay(records.example('moon'), start=22)",
]


def main():
    IMAGES.mkdir(exist_ok=True)
    with Server() as server, Browser(server) as browser:
        page = browser.voila(CELLS, width=1040, height=1400, reduced_motion="reduce").page
        table = page.locator(".he-table")
        expect(table).to_have_attribute("data-awaits", "play")
        table.get_by_role("button", name="Hint", exact=True).click()
        for step in ("Tell me the idea", "Show me what to do"):
            table.get_by_role("button", name=step).click()
        expect(table.get_by_text("Show the numbers")).to_be_visible()
        table.screenshot(path=IMAGES / "table.png")
        page.locator(".js-plotly-plot").screenshot(path=IMAGES / "replay.png")


if __name__ == "__main__":
    main()
