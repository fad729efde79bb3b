"""Files and codes that an earlier version wrote must still open. Never write these examples again."""

from pathlib import Path

import pytest

import hearts_edu as he
from hearts_edu.ui.table import Flow
from hearts_edu.ui.table.controls import Controls
from tests.records.made import GAME_SCORES, rows

STORED = Path(__file__).parent / "stored"
NAMES = ["Ann", "Bo", "Zoë", "Di"]
RULES = he.Rules(jack_of_diamonds=True, moon="choose", target=50)


def text(name):
    return (STORED / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name", ["record-1.hearts", "trick-sheet.csv", "trick-sheet.tsv", "trick-sheet.xlsx"]
)
def test_a_stored_game_opens_with_its_names_and_notes(name):
    record = he.read(STORED / name)
    assert (rows(record), list(record.names.values()), record.title) == (GAME_SCORES, NAMES, "Club night")
    assert dict(record.notes) == {(1, 2): "A note on a trick.", (3, 0): "A moon."}


@pytest.mark.parametrize("name", ["record-1.hearts", "openspiel.txt"])
def test_a_stored_game_keeps_its_passes(name):
    record = he.read(STORED / name)
    assert rows(record) == GAME_SCORES
    assert [deal.passing for deal in record.deals] == ["left", "right", "across", "hold"]


@pytest.mark.parametrize("name", ["score-sheet.csv", "score-sheet.xlsx"])
def test_a_stored_score_sheet_opens(name):
    record = he.read(STORED / name)
    assert (rows(record), list(record.names.values())) == (GAME_SCORES, NAMES)
    assert record.totals[-1] == {"N": 35, "E": 58, "S": 53, "W": 36}


def test_a_stored_share_code_and_a_stored_position_hold_the_same_play():
    deal = he.from_share_code(text("share-code-1.txt"))
    assert (deal.rules, deal.totals) == (RULES, {"N": 34, "E": 41, "S": -10, "W": 48})
    assert deal.played == he.cards("2C 3C 4C QC 2D 4D")
    assert set(deal.passes["W"]) == set(he.cards("KS QH QC"))
    assert he.position(text("position.txt")) == deal.view("S")


def test_a_game_that_a_browser_saved_resumes():
    flow = Flow()
    Controls(flow).act("resume", {"saved": text("saved-game-1.txt"), "id": "a"})
    assert list(flow.game.totals.values()) == GAME_SCORES[0]
    assert (flow.deal.passing, len(flow.deal.played) >= 6) == ("right", True)
    assert flow.seating.kind("N") == "beginner"
