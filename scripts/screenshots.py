"""Take the pictures in docs/images/ from the real product, in Chromium.

python -m scripts.screenshots [NAME...]
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from hearts_edu.workshop import new_pack
from scripts.run_notebooks import REPOSITORY
from tests.browser.harness import Browser, Server, expect
from tests.browser.server import app_command
from tests.browser.test_live_workshop import join, play_the_deal
from tests.browser.walk.pages import in_the_app
from tests.browser.walk.seeing import COACH_MS, button, drawn, figures, press, says
from tests.browser.walk.tables import tables
from tests.rooms.process import HostProcess
from tests.workshop.room import INTRO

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

# A bot's deals stand in for a learner's.
MY_GAMES = (
    "import hearts_edu as he\n"
    "from hearts_edu.my_games import MyGames\n"
    "games = MyGames()\n"
    "games.add(he.simulate(24, players='steady', seed=1), 'S')\n"
    "games.review()\n"
    "games"
)


def table_and_replay(browser: Browser) -> None:
    page = browser.voila(CELLS, width=1040, height=1400, reduced_motion="reduce").page
    table = page.locator(".he-table")
    expect(table).to_have_attribute("data-awaits", "play")
    for step in ("Hint", "Tell me the idea", "Show me what to do"):
        press(table, step)
    says(table, "Show the numbers")
    table.screenshot(path=IMAGES / "table.png")
    page.locator(".js-plotly-plot").screenshot(path=IMAGES / "replay.png")


def explorer(browser: Browser) -> None:
    page = in_the_app(browser, REPOSITORY / "notebooks" / "explorer.ipynb", width=1040, height=1400)
    cell = page.locator(".jp-CodeCell").filter(has=button(page, "Upload a file"))
    for step in ("Next trick", "Next trick", "Next card", "Next card"):
        press(cell, step)
    cell.screenshot(path=IMAGES / "explorer.png")


def my_games(browser: Browser) -> None:
    page = browser.voila([MY_GAMES], width=1040, height=1600).page
    says(page, "Your next step", timeout=COACH_MS)
    drawn(figures(page).last)
    page.locator(".jp-CodeCell").screenshot(path=IMAGES / "my-games.png")


def host(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pack = new_pack(Path(folder) / "tuesday", INTRO)
        with HostProcess(Path(folder) / "rooms", "--pack", str(pack.folder)) as process:
            page = browser.page(width=1040, height=760)
            page.goto(process.link)
            link = process.api("status")["rooms"][0]["joinLink"]
            phones = [join(browser, link, f"Learner {letter}") for letter in "ABC"]
            play_the_deal(tables(phones[0]))
            says(page.get_by_role("row", name="Learner A"), "1 of 2")
            page.screenshot(path=IMAGES / "host.png")
            browser.close_tabs()


PICTURES: dict[str, Callable[[Browser], None]] = {
    "table": table_and_replay,
    "explorer": explorer,
    "my-games": my_games,
    "host": host,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
    names = parser.parse_args().names or PICTURES
    with Server(app_command()) as server, Browser(server) as browser:
        for name in names:
            PICTURES[name](browser)
            browser.close_tabs()


if __name__ == "__main__":
    main()
