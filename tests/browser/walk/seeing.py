"""What a person can do with a page, and what it means for them to see something on it."""

import re
from pathlib import Path

from tests.browser.harness import expect

CARD = re.compile(r"^\w+ of (clubs|diamonds|hearts|spades)$")
# The coach's first answer may wait for numba to compile.
COACH_MS = 240_000


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def click(control):
    # A table takes one click at a time, and its answer to the last may show before it is ready for more.
    expect(control.page.locator("[data-busy], [aria-busy=true]")).to_have_count(0, timeout=COACH_MS)
    control.click()


def press(scope, name):
    click(button(scope, name))


def seen(thing, *, width=8, height=8, timeout=None):
    """Scrolled to, it is on screen, at least this big, and not cut off by a box around it."""
    expect(thing).to_be_visible(timeout=timeout)
    # Tried again because a page may redraw or move it meanwhile. A box that hides its overflow can be
    # scrolled by a script but not by a person, so it is put back.
    shown = """(element, [width, height]) => new Promise(resolve => {
        const clips = [];
        for (let box = element.parentElement; box; box = box.parentElement) {
            if (getComputedStyle(box).overflowY === "hidden") clips.push([box, box.scrollTop]);
        }
        const deadline = performance.now() + 1000;
        // Playwright puts no time limit on a script, and an observer may never report.
        setTimeout(resolve, 5000, "an unknown number of its");
        const look = new IntersectionObserver(([{intersectionRect: part, boundingClientRect: all}]) => {
            look.disconnect();
            const whole = part.height >= 0.9 * Math.min(all.height, innerHeight / 2);
            const fits = whole && part.width >= width && part.height >= height;
            if (fits || !element.isConnected || performance.now() > deadline) {
                resolve(fits ? "" : `${part.width} × ${part.height} of its ${all.width} × ${all.height}`);
            } else requestAnimationFrame(again);
        });
        const again = () => {
            element.scrollIntoView({block: "center", behavior: "instant"});
            for (const [box, top] of clips) box.scrollTop = top;
            look.observe(element);
        };
        again();
    })"""
    for _ in range(10):
        if not (showing := thing.evaluate(shown, [width, height])):
            return thing
    raise AssertionError(f"Only {showing} pixels are on screen: {thing}")


def says(scope, words, **options):
    """These words are there to be read, and not only to be heard by a screen reader."""
    unspoken = scope.locator(":not([role=log], [role=log] *)")
    return seen(scope.get_by_text(words).and_(unspoken).filter(visible=True).first, **options)


def figures(scope):
    return scope.locator(".js-plotly-plot")


def drawn(figure):
    """A figure is on screen, with marks in it, and the page has made room for all of it."""
    seen(figure.locator(".main-svg").first, width=250, height=150)
    seen(figure, width=250, height=150)
    expect(figure.locator(".trace").first).to_be_attached()
    return figure


def download(scope, name):
    """Press a button, and return the file that the browser saves, under its own name."""
    control = button(scope, name)
    with control.page.expect_download() as started:
        click(control)
    saved = Path(started.value.path())
    named = saved.with_name(f"{saved.name}-{started.value.suggested_filename}")
    started.value.save_as(named)
    assert named.stat().st_size, f"{name} saved an empty file"
    return named


def upload(scope, name, file):
    control = button(scope, name)
    with control.page.expect_file_chooser() as chooser:
        click(control)
    chooser.value.set_files(file)


def new_tab(scope, name):
    """Press a button, and return the tab that it opens."""
    control = button(scope, name)
    with control.page.expect_popup() as opened:
        click(control)
    return opened.value


def unfold(scope, summary):
    """Open a fold, and see that it has grown."""
    line = scope.locator("summary", has_text=summary).first
    closed = line.bounding_box()["height"]
    click(line)
    seen(line.locator(".."), height=closed + 12)
