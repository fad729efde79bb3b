"""Play with real cards: the scores and shows of hands that a leader types."""

import io
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

from hearts_edu.workshop import paper_forms, score
from tests.records.made import SAMPLES
from tests.workshop.room import names, scored

SHEET = """\
Table,Deal,North,East,South,West
1,names,Ann,Bo,Zoë,Di
1,1,13,5,0,8
1,2,0,26,26,26
2,1,2,5,19,0
2,2,1,2,3,20
"""
MATCHPOINTS = {"Ann": 1, "Bo": 0.5, "Zoë": 1, "Di": 0}
MATCHPOINTS |= {"Table 2 North": 1, "Table 2 East": 1.5, "Table 2 South": 1, "Table 2 West": 2}
SHOWS = "Deal,Choice,Cards,Hands\n"


def workbook(text):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(out)
    return out.getvalue()


SAVED = {
    "plain.csv": SHEET,
    "semicolons.csv": SHEET.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": SHEET.replace(",", "\t").encode("utf-16"),
    "spaces.txt": SHEET.replace(",", "   "),
    "titled.csv": "Tuesday class,,,,,\n\n" + SHEET.replace("\n2,1", "\n,,,,,\n2,1"),
    "letters.csv": SHEET.replace("Table,Deal,North,East,South,West", "table, deal, N, E, S, W"),
    "reordered.csv": "\n".join(",".join(line.split(",")[::-1]) for line in SHEET.splitlines()),
    "table-once.csv": SHEET.replace("\n1,1", "\n,Deal 1").replace("\n1,2", "\n,2").replace("\n2,2", "\n,2"),
    "wrapped-cell.csv": SHEET.replace(",Bo,", ',"Bo\n",'),
    "book.xlsx": workbook(SHEET),
}


@pytest.mark.parametrize("name", SAVED)
def test_typed_scores_are_ranked_seat_by_seat_however_they_are_saved(pack, name):
    results = scored(pack, SAVED[name], name)
    assert {each.entry.name: each.matchpoints for each in results.standings["cards"]} == MATCHPOINTS
    encoding = {"semicolons.csv": "cp1252", "unicode.txt": "utf-16"}.get(name)
    assert [f"read as {encoding}." in note.cause for note in results.notes] == ([True] if encoding else [])


def test_blank_forms_hold_no_result_and_no_fault(made_pack):
    results = score(made_pack.folder)
    assert (results.is_empty, results.notes) == (True, [])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("3,1,13,5,0,7", "row 7 (table 3, deal 1): the scores (13, 5, 0 and 7) add up to 25"),
        ("3,1,13,5,,7", "add up to 25"),
        ("3,1,13,five,0,8", "East: 'five' isn't a whole number"),
        ("3,1,7,7,6,6", "whoever takes the queen"),
        ("3,9,13,5,0,8", "there is no deal '9'"),
        ("1,1,5,13,0,8", "already has other scores"),
    ],
)
def test_a_bad_row_is_named_and_the_other_rows_count(pack, row, message):
    results = scored(pack, SHEET + row, "scores.csv")
    assert {each.entry.name: each.matchpoints for each in results.standings["cards"]} == MATCHPOINTS
    (note,) = results.notes
    assert str(note).startswith("scores.csv, row 7")
    assert message in str(note)


def test_names_at_a_mistyped_table_are_not_lost_in_silence(pack):
    (note,) = scored(pack, SHEET.replace("1,names", "11,names"), "scores.csv").notes
    assert str(note) == "Table 11 has names but no scores."


def test_shows_of_hands_are_counted_and_bad_ones_named(pack):
    results = scored(pack, SHOWS + "1,A,,7\n1,b,,0\n2,A,,-1\n2,Z,,3\n1,A,,8\n", "shows-of-hands.csv")
    assert results.shows == {(1, 0): 7, (1, 1): 0}
    causes = ["isn't a number of hands", "not 'z'", "already has another count"]
    assert all(cause in str(note) for cause, note in zip(causes, results.notes, strict=True))


def test_typing_a_cell_keeps_the_others_and_names_stay_text(pack):
    file = pack.results / "scores.csv"
    scored(pack, SHEET, file.name)
    paper_forms.type_in(file, ["2", "names"], 4, "=1+1")
    for column, value in enumerate(["13", "13", "0", "0"], 2):
        paper_forms.type_in(file, ["9", "1"], column, value)
    assert "'=1+1" in file.read_text(encoding="utf-8")
    results = score(pack.folder)
    assert {"=1+1", "Zoë", "Table 9 West"} < set(names(results))
    assert not results.notes


def test_typing_keeps_a_title_and_a_column_that_the_leader_added(pack):
    file = pack.results / "scores.csv"
    file.write_text("Tuesday class\nNote;Deal;Table;West;North;East;South\nlate start;1;1;8;13;5;\n")
    paper_forms.type_in(file, ["1", "1"], 4, "0")
    paper_forms.type_in(file, ["2", "names"], 2, "Ann")
    assert file.read_text().splitlines() == [
        "Tuesday class",
        "Note,Deal,Table,West,North,East,South",
        "late start,1,1,8,13,5,0",
        ",names,2,,Ann",
    ]
    assert [
        row.cells for row in paper_forms.read_form(paper_forms.rows_in(file.read_text("utf-8-sig")))[1]
    ] == [
        ["1", "1", "13", "5", "0", "8"],
        ["2", "names", "Ann", "", "", ""],
    ]


def test_a_form_without_its_headings_is_not_typed_over(pack):
    file = pack.results / "scores.csv"
    file.write_text("1,1,13,5,0,8\n")
    with pytest.raises(ValueError, match="must have the headings Table, Deal"):
        paper_forms.type_in(file, ["1", "1"], 2, "0")
    assert file.read_text() == "1,1,13,5,0,8\n"


def test_a_blank_a_dash_and_moon_count_as_on_a_score_sheet(pack):
    text = (SAMPLES / "club" / "workshop-scores.csv").read_text() + "3,1,0,0,26,0\n"
    results = scored(pack, text, "scores.csv")
    scores = {each.entry.name: dict(each.entry.scores) for each in results.standings["cards"]}
    assert (scores["Eli"], scores["Gus"]) == ({1: 13, 2: 0}, {1: 0, 2: 13})
    assert (scores["Table 2 North"][1], scores["Table 3 North"][1]) == (0, 26)
    assert [str(note) for note in results.notes] == ["Table 3's deal 1 is read as a moon: 26, 26, 0 and 26."]


def test_two_writers_lose_no_entry(tmp_path):
    file = tmp_path / "scores.csv"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda table: paper_forms.type_in(file, [str(table), "1"], 2, "13"), range(1, 25)))
    assert len(file.read_text().splitlines()) == 25
