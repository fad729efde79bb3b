"""Time from a click on a card to the repaint that shows it played, in JupyterLab.

    python -m benchmarks.click [--deals 3]

The baseline is a plain ipywidgets button that changes its own label: the least that any widget can take.
Both are timed in the page, from the click to the frame after the change, in turns.
"""

import argparse
import random
import statistics

from tests.browser.harness import Browser, Server, expect

CELLS = [
    "import hearts_edu as he, ipywidgets\n"
    "plain = ipywidgets.Button(description='0')\n"
    "plain.on_click(lambda _: setattr(plain, 'description', str(int(plain.description) + 1)))\n"
    "plain",
    "he.Table([he.Deal.random(seed, passing='hold') for seed in range({deals})], speed='fast')",
]
TIMED_CLICK = """(button, watched) => new Promise(done => {
    const target = watched ? document.querySelector(watched) : button;
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        // A task queued in an animation frame runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    watcher.observe(target, {childList: true});
    const start = performance.now();
    button.click();
})"""


def summary(times):
    draw = random.Random(0)
    medians = sorted(statistics.median(draw.choices(times, k=len(times))) for _ in range(2000))
    slow = statistics.quantiles(times, n=20)[-1]
    return (
        f"median {statistics.median(times):.0f} ms (95% interval {medians[50]:.0f} to {medians[-51]:.0f}), "
        f"95th percentile {slow:.0f} ms, {len(times)} clicks"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=3)
    deals = parser.parse_args().deals
    cards, plain = [], []
    with Server() as server, Browser(server) as browser:
        page = browser.lab([cell.format(deals=deals) for cell in CELLS]).page
        table = page.locator(".he-table")
        for deal in range(deals):
            if deal:
                table.get_by_role("button", name="Next deal").click()
            for _ in range(13):
                expect(table).to_have_attribute("data-awaits", "play")
                page.wait_for_function("!document.querySelector('.he').getAnimations({subtree: true}).length")
                plain.append(page.locator(".jupyter-button").evaluate(TIMED_CLICK, None))
                card = table.locator('[data-legal="true"]').first
                cards.append(card.evaluate(TIMED_CLICK, '.he-slot[data-side="bottom"]'))
    print("A card on the table:", summary(cards))
    print("A plain button:     ", summary(plain))
    print("Target: under 100 ms.")


if __name__ == "__main__":
    main()
