"""Deals and helpers for the table's tests."""

from hearts_edu.rules import Deal
from hearts_edu.ui.table.scene import scene

# South leads 2♣, loses the first trick, and then can't help taking the other twelve.
MOON_HANDS = "N:65432.65432.432. JT987.JT987..A43 AKQ.AKQ.AKQJT9.2 ..8765.KQJT98765"


class Recorder:
    """Stands where the widget would, and keeps what it is sent."""

    def __init__(self, flow):
        self.flow, self.scenes, self.files, self.pages = flow, [], {}, {}
        flow.screen = self

    def draw(self, event):
        self.scenes.append(scene(self.flow, event))

    def download(self, name, data):
        self.files[name] = data

    def open_page(self, title, html):
        self.pages[title] = html

    @property
    def moves(self):
        return [drawn["event"]["kind"] for drawn in self.scenes if drawn["event"]["kind"] != "still"]


def held(seed=7, **options):
    return Deal.random(seed, passing="hold", **options)


def move(flow):
    """Make whatever move a person owes, with their biggest cards."""
    if flow.awaits == "uncover":
        flow.uncover()
    elif flow.awaits == "pass":
        flow.pass_cards(sorted(flow.view.hand)[-3:])
    elif flow.awaits == "moon":
        flow.choose_moon("add")
    else:
        flow.play(max(flow.view.legal_cards))


def finish_deal(flow):
    while flow.awaits:
        move(flow)
