"""The leader's forms, without a browser."""

import io
import zipfile

import pytest

from hearts_edu.records import Record, to_bytes
from hearts_edu.rules import Deal, Rules
from hearts_edu.workshop import Leader, Workshop, score
from tests.ui.uploading import send_files
from tests.workshop.room import INTRO, chat, hand_in
from tests.workshop.test_typed import workbook

FORM = {"name": "Tuesday", "seed": 1, "link": "", "code": "", "plan": "intro", "lessons": [], "rules": {}}
FORM |= {"deals": "", "files": [], "opponents": "", "advanced": False}


class Watched(Leader):
    """Keeps what it would send to the browser."""

    def tell(self, kind, data=None, **content):
        self.told = kind, data


@pytest.fixture
def leader(pack):
    widget = Watched(pack.folder.parent)
    widget.receive("open", {"name": "intro"})
    return widget


def test_the_form_makes_a_pack_from_a_file_of_deals_and_house_rules(leader):
    deal = Deal.random(5, "hold", Rules(jack_of_diamonds=True))
    file = ("mine.hearts", to_bytes(Record(deals=[deal]), ".hearts"))
    send_files(leader, "make", file, **FORM | {"opponents": "beginner", "advanced": True})
    assert leader.state["packs"] == ["Tuesday", "intro"]
    made = Workshop(1, rules=deal.rules, own_deals=[deal], opponents="beginner", advanced=True)
    assert leader.state["pack"]["code"] == made.code


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": "intro"}, "never overwritten"),
        ({"name": "../up"}, "short name"),
        ({"code": "PACK1-ABC"}, "mistyped"),
        ({"deals": "Ann,Bo,Cy,Di\n13,13,0,0"}, "scores but no cards"),
    ],
)
def test_a_bad_form_makes_nothing(leader, tmp_path, change, message):
    with pytest.raises(ValueError, match=message):
        leader.receive("make", FORM | change)
    assert [path.name for path in tmp_path.iterdir()] == ["intro"]


def test_results_are_pasted_uploaded_and_typed_and_outlast_the_kernel(leader, tmp_path):
    leader.receive("paste", {"text": chat(hand_in("Bo", count=1))})
    send_files(leader, "upload", ("ann.txt", hand_in("Ann").code.encode()))
    leader.receive("type", {"form": "shows-of-hands.csv", "key": ["1", "A"], "column": 3, "value": "4"})
    later = Watched(tmp_path)
    later.receive("open", {"name": "intro"})
    assert later.state == leader.state
    assert later.state["tally"] == {"people": [["Ann", 2], ["Bo", 1]], "leftOut": [], "shows": 1, "notes": []}
    later.receive("export", {"name": "standings.csv", "hide": False})
    assert b"Ann" in later.told[1]
    later.receive("zip", {})
    archive = zipfile.ZipFile(io.BytesIO(later.told[1]))
    assert archive.read("intro/results/ann.txt").decode() == hand_in("Ann").code


SHEET = "Table,Deal,North,East,South,West\n1,1,13,5,0,8\n2,1,2,5,19,0\n"


def norths(pack):
    results = score(pack.folder)
    entries = [standing.entry for standing in results.standings.get("cards", [])]
    return sorted(entry.scores[1] for entry in entries if entry.seat == "N"), list(map(str, results.notes))


@pytest.mark.parametrize(
    ("name", "saved"), [("a.csv", str.encode), ("scores.csv", str.encode), ("z.xlsx", workbook)]
)
def test_an_uploaded_sheet_is_seen_corrected_removed_and_put_back(leader, pack, name, saved):
    send_files(leader, "upload", (name, saved(SHEET)))
    assert leader.state["forms"]["scores.csv"][0] == ["1", "1", "13", "5", "0", "8"]
    for column, value in ((2, "5"), (3, "13")):
        leader.receive("type", {"form": "scores.csv", "key": ["1", "1"], "column": column, "value": value})
    assert norths(pack) == ([2, 5], [])
    ((kept, holds),) = leader.state["files"]["added"]
    assert holds == "scores of tables 1 and 2"
    leader.receive("see", {"name": kept})
    assert b"1,1,5,13,0,8" in leader.told[1]
    leader.receive("remove", {"name": kept})
    assert (norths(pack), leader.state["forms"]["scores.csv"]) == (([], []), [])
    leader.receive("put_back", {"name": kept})
    assert norths(pack) == ([2, 5], [])


@pytest.mark.parametrize(
    ("name", "rows", "counted", "removed"),
    [
        ("fixed.csv", "1,1,5,13,0,8\n2,1,2,5,19,0", [2, 5], ["scores-2.csv"]),
        ("scores.csv", "1,1,5,13,0,8\n3,1,2,5,19,0", [2, 5], ["scores-2.csv"]),
        ("scores.csv", "3,1,5,13,0,8", [2, 5, 13], []),
    ],
)
def test_a_corrected_sheet_replaces_its_first_version_and_no_other(
    leader, pack, name, rows, counted, removed
):
    send_files(leader, "upload", ("scores.csv", SHEET.encode()))
    send_files(leader, "upload", (name, f"{SHEET.splitlines()[0]}\n{rows}".encode()))
    assert (norths(pack), leader.state["files"]["removed"]) == ((counted, []), removed)


def test_an_upload_takes_an_encoding_and_a_file_that_it_does_not_fit_stops_no_other(leader):
    named = ("b.csv", f"{SHEET}\n1,Names,太郎,Bo,Cy,Di".encode("shift-jis"))
    send_files(leader, "upload", ("a.csv", b"\xff\xff"), named, encoding="shift-jis")
    assert [name for name, _ in leader.state["files"]["added"]] == ["b.csv"]
    assert "太郎" in dict(leader.state["tally"]["people"])


def test_a_paste_with_no_code_and_a_debrief_with_no_results_say_so(leader):
    with pytest.raises(ValueError, match="no result code"):
        leader.receive("paste", {"text": f"The code is {INTRO.code}"})
    with pytest.raises(ValueError, match="no results yet"):
        leader.receive("debrief", {"hide": False})
