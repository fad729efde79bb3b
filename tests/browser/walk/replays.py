"""Every control of a replay, which is a plotly figure and so has words but no roles."""

import re

from tests.browser.harness import expect
from tests.browser.walk.seeing import drawn, seen

_PLAYED = re.compile(r"(?:lead|play|discard)s? (10|[2-9JQKA])([♣♦♥♠])")


def replays(scope):
    return scope.locator(".js-plotly-plot:has(.slider-container)")


def caption(replay):
    return replay.locator("text", has_text=re.compile(r"The pass|Trick \d|The scores")).last


def step_through(replay, *, play=True):
    """Use the arrows, the slider and Play. After each, the table is still there and shows the next card."""
    height = drawn(replay).bounding_box()["height"]

    def control(label):
        return replay.locator(".updatemenu-button", has_text=label)

    def moved_by(action):
        before = caption(replay).text_content()
        action()
        expect(caption(replay)).not_to_have_text(before)
        assert abs(drawn(replay).bounding_box()["height"] - height) < 2
        return seen(caption(replay)).text_content()

    def slide(share):
        rail = seen(replay.locator(".slider-rail-touch-rect"))
        box = rail.bounding_box()
        rail.click(position={"x": box["width"] * share, "y": box["height"] / 2}, force=True)

    moved_by(control("→").click)
    middle = moved_by(lambda: slide(0.43))
    played = _PLAYED.search(moved_by(control("→").click))
    assert played, f"No card follows {middle!r}"
    # The cards of the trick are drawn after those of the hands.
    seen(replay.locator(".bartext").filter(has_text=re.compile(f"^{played[1]}{played[2]}$")).last)
    assert moved_by(control("←").click) == middle
    if not play:
        return
    if control(re.compile("Note|Mark")).count():
        moved_by(control(re.compile("Note|Mark")).click)
        moved_by(lambda: slide(0.21))
    moved_by(control("Play").click)
    control("Pause").click()
    drawn(replay)
