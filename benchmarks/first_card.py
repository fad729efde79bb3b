"""Time and bytes until the first card of lesson 1 can be clicked in the app, beside an empty Voilà page.

    python -m benchmarks.first_card [--loads 5] [--commit 00ff043] [--profile]

The pages are loaded in turns, each with a new kernel and an empty browser cache, after one load that isn't
counted. Files are counted as sent, compressed or not. Processor time is that of the server, the kernel and
the browser together, which a busy machine stretches less than the clock.
"""

import argparse
import sys
import time
from contextlib import ExitStack, suppress
from typing import NamedTuple

import psutil

from benchmarks.released import unpacked
from hearts_edu.support.estimates import Estimate
from tests.browser.harness import Browser, Server
from tests.browser.server import app_command, spare_port

LESSON, CARD = "lessons/01-tricks.ipynb", 'button[data-legal="true"]'
EMPTY, NOW = "An empty Voilà page", "Lesson 1"
# Noted in the page, since Playwright looks less and less often while it waits.
STOPWATCH = """selector => new Promise(done => {
    const look = setInterval(() => {
        if (!document.querySelector(selector)?.checkVisibility()) return;
        clearInterval(look);
        requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
    }, 20);
})"""


class Load(NamedTuple):
    seconds: float
    processor: float
    megabytes: float


def stop_compiling():
    """The launchers compile the engine in the background, once, and lesson 1 doesn't use it."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "hearts_edu.engine.warmup" in child.cmdline():
                child.kill()


def processor_seconds():
    """By process, for all that this one has started."""
    spent = {}
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            spent[child.pid, child.name()] = sum(child.cpu_times()[:2])
    return spent


def listen(page):
    """A list that grows by (time, bytes, address) for each file and each message from the kernel."""
    arrivals, addresses = [], {}

    def asked(event):
        addresses[event["requestId"]] = event["request"]["url"].partition("?")[0]

    def loaded(event):
        arrivals.append((event["timestamp"], event["encodedDataLength"], addresses.get(event["requestId"])))

    def heard(event):
        frame = event["response"]
        size = len(frame["payloadData"]) * (1 if frame["opcode"] == 1 else 3 / 4)  # text, or else base 64
        arrivals.append((event["timestamp"], size, "from the kernel"))

    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.on("Network.requestWillBeSent", asked)
    session.on("Network.loadingFinished", loaded)
    session.on("Network.webSocketFrameReceived", heard)
    return arrivals


def load(browser, server, path, selector, profile=False):
    page = browser.page()
    arrivals, before, began = listen(page), processor_seconds(), time.monotonic()
    page.goto(server.link(f"voila/render/{path}"), wait_until="commit")
    seconds = page.evaluate(STOPWATCH, selector)
    spent = {process: now - before.get(process, 0) for process, now in processor_seconds().items()}
    result = Load(seconds, sum(spent.values()), sum(size for _, size, _ in arrivals) / 1e6)
    if profile:
        for when, size, address in arrivals:
            if size > 20_000:
                print(f"{when - began:6.2f} s {size / 1000:6.0f} kB  {address}")
        print(*(f"{name} {used:.2f} s" for (_, name), used in spent.items() if used > 0.1), result, sep=", ")
    page.context.close()
    server.end_kernels()
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--loads", type=int, default=5)
    parser.add_argument("--commit", default="00ff043", help="an earlier version to compare with")
    parser.add_argument("--profile", action="store_true", help="list what arrives when, for lesson 1 alone")
    args = parser.parse_args()
    with ExitStack() as stack:
        app = stack.enter_context(Server(app_command()))
        browser = stack.enter_context(Browser(app))
        if args.profile:
            stop_compiling()
            load(browser, app, LESSON, CARD)
            load(browser, app, LESSON, CARD, profile=True)
            return
        jupyter = [sys.executable, "-m", "jupyter_server", "--allow-root", f"--port={spare_port()}"]
        plain = stack.enter_context(Server([*jupyter, "--ip=127.0.0.1"]))
        old = stack.enter_context(Server(app_command(), env={"PYTHONPATH": str(unpacked(args.commit))}))
        stop_compiling()
        earlier = f"Lesson 1 at {args.commit}"
        pages = {
            EMPTY: (plain, plain.add(["6 * 7"]), ".jp-RenderedText"),
            earlier: (old, LESSON, CARD),
            NOW: (app, LESSON, CARD),
        }
        turns = [{name: load(browser, *page) for name, page in pages.items()} for _ in range(args.loads + 1)]
    report(turns[1:], earlier)


def report(turns, earlier):
    print(f"{'Means, with 95% intervals':36}{'seconds':>16}{'processor s':>16}{'MB':>16}")
    rows = {name: [turn[name] for turn in turns] for name in turns[0]}
    for name in (earlier, EMPTY):
        shares = [
            [ours / theirs for ours, theirs in zip(turn[NOW], turn[name], strict=True)] for turn in turns
        ]
        rows[f"Lesson 1 ÷ {name[0].lower()}{name[1:]}"] = shares
    for name, loads in rows.items():
        print(f"{name:36}" + "".join(f"{Estimate.of(column)!s:>16}" for column in zip(*loads, strict=True)))
    print("Target: half the earlier seconds and bytes.")


if __name__ == "__main__":
    main()
