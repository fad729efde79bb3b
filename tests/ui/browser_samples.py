"""What Python really sends to the browser, printed as JSON for the tests under web/."""

import json

from hearts_edu.rules import Deal, Game, Rules
from hearts_edu.ui.table import Button, Panel, Table
from hearts_edu.ui.widget import card_art
from tests.ui.tables import MOON_HANDS, finish_deal, held


def sent(table, *steps):
    """Every scene of a table, with the save that stood beside it, from the first on."""
    updates = []

    def note(_change=None):
        updates.append({"scene": table.scene, "save": table.save})

    note()
    table.observe(note, "scene")
    for step in steps:
        step(table)
    return updates


def click(table, action, **data):
    table.receive(action, {**data, "step": table.scene["step"]})


def play(table):
    click(table, "play", cards=table.scene["legal"][:1])


def play_wrongly(table):
    click(table, "play", cards=[code for code in table.scene["hand"] if code not in table.scene["legal"]][:1])


def pass_three(table):
    click(table, "pass", cards=table.scene["hand"][:3])


def finish(table):
    finish_deal(table.flow)


def teach(table):
    table.flow.mark(table.view.hand[:1], "good", "best")
    table.flow.reveal()
    buttons = [Button("Go on", print, primary=True), Button("Not yet", print, when=lambda: False)]
    table.flow.show(Panel("Mind Q♠.", title="Look", details="<table></table>", buttons=buttons, above=True))


def samples():
    moon = Deal.from_hands(MOON_HANDS, "hold", Rules(moon="choose", jack_of_diamonds=True))
    last_deal = Game(totals={"N": 99, "E": 98, "S": 97, "W": 96})
    shared = Table(seed=3, people=["Ann", "Bo", "Cy", "Di"])
    return {
        "art": card_art(),
        "choices": shared.choices,
        "tables": {
            "passing": sent(Table(seed=3), pass_three),
            "playing": sent(Table(held(), speed="fast"), play),
            "refused": sent(Table(held()), play_wrongly),
            "confirming": sent(Table(held(), confirm=True, guided=True, resume="auto"), play),
            "teaching": sent(Table(held(), hide=["broken", "points", "lit"], resume="off"), teach),
            "shared": sent(shared, lambda table: click(table, "uncover")),
            "moon": sent(Table(moon), finish),
            "settled": sent(Table(moon), play, lambda table: click(table, "finish")),
            "game": sent(Table(last_deal, seed=3), finish),
        },
    }


if __name__ == "__main__":
    print(json.dumps(samples()))
