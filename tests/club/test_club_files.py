import re
import shutil
from pathlib import Path

import pytest

from hearts_edu import records
from hearts_edu.cli import main
from hearts_edu.club.book import Book
from hearts_edu.club.importing import Unsettled, read_results
from hearts_edu.club.knockout import knockouts, through
from hearts_edu.club.results import GameResult
from hearts_edu.records import Record, RecordError
from hearts_edu.support.safe_text import csv_bytes, xlsx_bytes

TOP = Path(__file__).parents[2]
STORED = TOP / "tests" / "stored" / "club-1.csv"
HEAD = "Player 1,Total 1,Player 2,Total 2,Player 3,Total 3,Player 4,Total 4\n"
GAMES = ["P 34, Q 61, S 61 and R 104", "T 20, Q 48, S 57 and P 109"]


def games(text):
    return [str(result) for result in read_results(text.encode(), "in.csv").results]


@pytest.fixture
def book(tmp_path):
    return Book(shutil.copy(STORED, tmp_path / "club.csv"))


def test_the_stored_file_opens_and_is_written_again_the_same(book):
    sheet = book.read()
    assert str(sheet.results[1]) == "Learner E 20, Learner B 48, Bot 57 and Learner A 109"
    assert [through(table) for table in knockouts(sheet.results)[0].tables] == [["Learner E"], []]
    assert csv_bytes(sheet.rows()).splitlines() == STORED.read_bytes().splitlines()
    assert read_results(xlsx_bytes(sheet.rows()), "club.xlsx") == sheet


def test_the_manuals_examples_give_one_game():
    found = re.findall(
        r"```results\n(.*?)```", (TOP / "docs/reference/club.md").read_text("utf-8"), re.DOTALL
    )
    assert [games(text) for text in found] == [["Learner A 34, Bot 61, Learner B 61 and Learner C 104"]] * 3


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "P,34,Q,61,R,104,S,61\nT,20,Q,48,S,57,P,109",
        "Club night\n\n" + "name;score;" * 4 + "\nP;34;Q;61;R;104;S;61\nT;20;Q;48;S;57;P;109",
        "North,East,South,West,W total,S total,E total,N total\nP,Q,R,S,61,104,61,34\nT,Q,S,P,109,57,48,20",
        "Game," + HEAD + "2,T,20,Q,48,S,57,P,109\n1,P,34,Q,61,R,104,S,61",
        "Date,P,Q,R,S,T\n3 May,34,61,104,61,\n4 May,109,48,-,57,20\nTotal,143,109,104,118,20",
        "P,Q,R,S,T\n34,61,104,61,\n109,48,,57,20",
        "Date,Player,Total\n3 May,P,34\n,Q,61\n,R,104\n,S,61\n,T,20\n,Q,48\n,S,57\n,P,109",
        "Game,Name,Score\n1,P,34\n2,P,109\n1,Q,61\n2,Q,48\n1,R,104\n1,S,61\n2,S,57\n2,T,20",
        "Game,Name,Score\n01,P,34\n1,Q,61\n１,R,104\n1,S,61\n2,P,109\n2,Q,48\n2,S,57\n2,T,20",
    ],
)
def test_every_layout_gives_the_same_games(text):
    assert games(text) == GAMES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "P,34,Q,6l,R,104,S,61", "in.csv, row 2: Q's total, '6l', isn't a whole number"),
        (HEAD + "P,34,Q,,R,104,S,61", "row 2: Q has no total"),
        (HEAD + "P,34,p,61,R,104,S,61", "row 2: p is named twice"),
        (HEAD + "P,34,,61,R,104,S,61", "row 2: Player 2 has no name"),
        (HEAD + "P,34,Bot,61,bot 2,104,Bot,61", "row 2: Give at least two people"),
        ("Game,Player,Total\n1,P,34\n2,Q,61\n2,R,104", "row 2, in the game '1': A game has four"),
        ("Game,Player,Total\n1,,34", "row 2: this total has no player"),
        ("Date,P,Q,R,S,T\nx,34,61,104,61,3", "row 2: A game has four players, and this has 5"),
        ("Date,P,Q,R,S,T\nx,34,6l,104,61,\ny,9,,3,101,17", "row 2: .* this has 3: P, R and S"),
        ("Game,Player,Total\n,P,34\n1,Q,61", "row 2: A game has four players, and this has 1: P"),
        (STORED.read_text().replace("4,,Learner B", "4,,Learner E"), "in.csv, row 5: Learner E is at two"),
        (STORED.read_text().replace("format 1", "format 3"), "newer hearts-edu"),
        (STORED.read_text().replace("Total 3", "Oops"), "row 1: a column is missing"),
        ("Game,P,Q,R,S\n1,4,13,9,0\n2,0,5,3,17", "add up to 25"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(RecordError, match=message):
        games(text)


def test_a_recorded_game_and_its_score_sheet_give_its_final_totals():
    game = Record(records.example("game").deals, names=dict(zip("NESW", "PQRT", strict=True)))
    sheet = Record(scores=game.scores, names=game.names)
    for data in (records.to_bytes(game, ".hearts"), records.to_bytes(sheet, ".xlsx")):
        assert read_results(data, "game").results == (
            GameResult(tuple("PQRT"), tuple(game.totals[-1].values())),
        )


def test_a_game_that_is_unnamed_or_not_over_is_left_to_a_person():
    with pytest.raises(Unsettled, match="nobody has reached 100") as caught:
        games("Deal,P,Q,R,T\n1,4,13,9,0\n2,0,5,3,18")
    assert (caught.value.names, caught.value.totals) == (list("PQRT"), [4, 18, 12, 18])
    with pytest.raises(Unsettled, match="doesn't name all four"):
        read_results(records.to_bytes(records.example("game").deals, ".hearts"), "game")


def test_edits_made_in_a_spreadsheet_are_kept_and_names_stay_text(book):
    text = STORED.read_text().replace("format 1", "format 1,Room").replace("61,,,,", "61,,,,,Attic")
    book.path.write_text("Our club\n" + text)
    said = book.add(GameResult.typed(["learner  a", "=1+1", "", "Zoë"], ["1", "2", "3", "98"]))
    assert "New to the club: =1+1 and Zoë." in said
    sheet = book.read()
    assert sheet.notes == (("Our club",),) and sheet.results[0].extras == (("Room", "Attic"),)
    assert sheet.results[-1].names == ("Learner A", "=1+1", "Bot", "Zoë")
    assert ",'=1+1," in book.path.read_text("utf-8")


@pytest.mark.parametrize("label", ["Day", "No", "Points", "Name", "Date"])
def test_an_added_column_is_kept_though_it_is_headed_like_one_of_the_clubs(book, label):
    text = STORED.read_text().replace("format 1", f"format 1,{label}").replace("61,,,,", "61,,,,,Tuesday")
    book.path.write_text(text)
    book.add(GameResult(tuple("PQRS"), (1, 2, 3, 98)))
    first = book.read().results[0]
    assert (first.date, first.extras) == ("2026-03-03", ((label, "Tuesday"),))


def test_a_note_that_has_moved_above_the_headings_is_not_taken_for_them(book):
    book.path.write_text(STORED.read_text() + "Hands,are dealt at seven\n")
    book.add(GameResult(tuple("PQRS"), (1, 2, 3, 98)))
    sheet = book.read()
    assert sheet.notes == (("Hands", "are dealt at seven"),) and len(sheet.results) == 5


def test_a_file_that_is_not_the_clubs_own_is_never_written(book):
    for text in ("Date,P,Q,R,S\nx,34,61,104,61", "a letter"):
        book.path.write_text(text)
        with pytest.raises(ValueError, match=r"club\.csv"):
            book.add(GameResult(tuple("PQRS"), (1, 2, 3, 4)))
        assert book.path.read_text() == text


def test_the_commands_keep_a_club_from_the_first_game_to_a_champion(tmp_path, monkeypatch, capsys):
    def run(line, status=0):
        assert main(["club", *line.split()]) == status
        return "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    assert "There is no club.csv" in run("ladder", 1)
    assert "Game 1 is saved" in run("add P=34 Q=61 R=104 S=61")
    assert "already here" in run("add P=34 Q=61 R=104 S=61", 1)
    Path("in.csv").write_text(HEAD + "P,34,Q,61,R,104,S,61\nT,20,Q,48,S,57,P,109")
    assert "Added 1 game. Left out 1" in run("import in.csv")
    records.write("game.hearts", records.example("game").deals)
    assert "--names" in run("import game.hearts", 1)
    assert "Added 1 game." in run("import game.hearts --names P Q Bot Bot")
    run("remove 3")
    assert run("games").count("\n") == 2
    assert run("league").splitlines()[1].split() == ["1", "Q", "3.5", "2", "0", "54.5"]
    assert run("ladder").splitlines()[1].split()[:2] == ["1", "T"]
    assert "go through with no game" in run("draw P Q R S T")
    assert "isn't over" in run("draw P Q", 1)
    for _ in range(2):
        table = next(r for r in Book("club.csv").read().results if r.knockout and not through(r))
        said = run("add --knockout " + " ".join(f"{name}={n}" for n, name in enumerate(table.names)))
    assert "isn't a multiple of 26" in said
    assert f"{table.names[0]} wins the knockout!" in run("knockout")


@pytest.mark.parametrize(
    ("text", "is_remarked"),
    [
        ("Date,P,Q,R,T\n1 May,34,61,104,\n2 May,20,9,101,52", True),
        ("Date,P,Q,R,Bot\n1 May,34,61,104,", True),
        ("Game,Player,Total\n1,P,34\n1,Q,61\n1,R,104", True),
        (HEAD + "P,34,Q,61,R,104,,", False),
    ],
)
def test_a_short_table_is_imported_with_no_total_for_its_bot(text, is_remarked):
    sheet = read_results(text.encode(), "short.csv")
    assert str(sheet.results[0]) == "P 34, Q 61 and R 104"
    assert any("fewer than four totals" in remark for remark in sheet.remarks) == is_remarked
