"""Codes and packs that an earlier version wrote must open whole. Never write these examples again."""

import hashlib
import json
import re
import shutil

import pytest

from hearts_edu.rules import SEATS, Rules, cards
from hearts_edu.workshop import Workshop, bank, score
from hearts_edu.workshop.handins import HandIn
from scripts.run_notebooks import REPOSITORY
from tests.workshop.room import scored

STORED = REPOSITORY / "tests" / "stored"
CODES = [
    stored
    for version in (1, 3)
    for stored in json.loads((STORED / f"workshop-codes-{version}.json").read_text(encoding="utf-8"))
]


def described(hand_in):
    workshop = hand_in.workshop
    return {
        "learner": f"{hand_in.name}, ticket {hand_in.ticket}, bots {hand_in.bots_version}",
        "plan": f"{workshop.plan}, lessons {workshop.lessons}, advanced {workshop.advanced}",
        "deals": [
            {
                "setting": f"lesson {each.lesson}, {each.opponents} bots, {deal.passing}",
                "rules": ", ".join(f"{k}={v}" for k, v in deal.rules.changes_from(Rules()).items()),
                "totals": deal.totals and " ".join(str(deal.totals[seat]) for seat in SEATS),
                "hands": deal.pbn,
                "passes": " ".join(card.code for seat in SEATS for card in deal.passes[seat] or ()),
                "played": " ".join(card.code for card in deal.played),
                "scores": " ".join(str(deal.scores[seat]) for seat in SEATS),
            }
            for each, deal in zip(workshop.deals, hand_in.deals, strict=True)
        ],
    }


def shelves():
    deals = [deal for lesson in range(1, 12) for deal in bank.shelf(lesson, Rules())]
    lines = [f"{deal.pbn} {deal.passing} {deal.totals and list(deal.totals.values())}" for deal in deals]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def test_the_deals_that_codes_point_to_never_change():
    assert shelves() == "c744e2319f9d8969"


@pytest.mark.parametrize("stored", CODES, ids=lambda stored: stored["workshop code"][:20])
def test_a_stored_workshop_code_and_its_result_code_give_the_same_deals_and_play(stored):
    workshop = Workshop.from_code(stored["workshop code"])
    assert described(HandIn.read(stored["result code"], workshop)) == stored["holds"]


def test_released_hand_ins_are_written_as_before_and_stay_verified():
    for stored in (stored for stored in CODES if stored["result code"].startswith("RESULT1-")):
        hand_in = HandIn.read(stored["result code"], Workshop.from_code(stored["workshop code"]))
        assert hand_in.is_verified and hand_in.code == stored["result code"]


def test_a_stored_pack_opens_with_its_questions_and_every_kind_of_result():
    results = score(STORED / "workshop-pack-1")
    assert (results.pack.link, results.left_out) == ("https://example.org/hearts", ["Leader"])
    assert [(each.view.trick_number, each.choices) for each in results.pack.questions] == [
        (4, (cards("2S"), cards("10S"))),
        (9, (cards("JC"), cards("JH"), cards("8S"), cards("QS"))),
    ]
    assert [(s.entry.name, s.entry.scores, s.matchpoints) for s in results.standings["screen"]] == [
        ("Ann", {1: 1, 2: 10}, 3),
        ("Bo", {1: 9, 2: 23}, 1),
        ("Di", {1: 12}, 0),
    ]
    with_cards = {s.entry.name: s.entry.scores[1] for s in results.standings["cards"]}
    assert (with_cards["Eli"], with_cards["Table 2 West"], len(with_cards)) == (13, 26, 8)
    assert results.shows == {(1, 0): 5, (1, 1): 3}
    assert not [note for note in results.notes if note.kind == "refused"]


def test_a_stored_list_of_people_leaves_them_out(tmp_path):
    folder = shutil.copytree(STORED / "workshop-pack-1", tmp_path / "pack")
    shutil.copy(STORED / "workshop-left-out-1.json", folder / "results" / "left-out.json")
    assert score(folder).left_out == ["Bo", "Leader", "Fay"]


def test_the_manuals_code_and_sheets_are_read(pack):
    manual = (REPOSITORY / "docs" / "reference" / "workshops.md").read_text(encoding="utf-8")
    assert Workshop.from_code(re.search("PACK1-[0-9A-Z]+", manual)[0]) == pack.workshop
    for number, sheet in enumerate(re.findall("(?s)```csv\n(.*?)```", manual)):
        results = scored(pack, sheet, f"{number}.csv")
    assert (len(results.standings["cards"]), sum(results.shows.values()), results.notes) == (8, 8, [])
