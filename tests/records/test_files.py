import csv
import io
import os
import warnings
import zipfile

import pytest
from openpyxl import load_workbook

from hearts_edu.records import (
    Record,
    RecordError,
    RecordWarning,
    example,
    losses,
    read,
    read_bytes,
    read_text,
    to_bytes,
    write,
)
from hearts_edu.records.limits import MOST_BYTES
from hearts_edu.rules import Game, Rules
from tests.records.made import AWKWARD, GAME, GAME_SCORES, TRICKS, played, rows

SHEETS = [".csv", ".tsv", ".xlsx"]


@pytest.mark.parametrize("suffix", [".hearts", ".TXT", *SHEETS])
def test_every_format_keeps_the_play_and_is_told_by_its_content(tmp_path, suffix):
    record = read_text(GAME)
    with warnings.catch_warnings(action="ignore"):
        write(tmp_path / f"game{suffix}", record)
    copy = read((tmp_path / f"game{suffix}").rename(tmp_path / "game.dat"))
    assert rows(copy) == GAME_SCORES
    assert [deal.plays for deal in copy.deals] == [deal.plays for deal in record.deals]
    assert os.listdir(tmp_path) == ["game.dat"]


@pytest.mark.parametrize("suffix", SHEETS)
@pytest.mark.parametrize("text", AWKWARD)
def test_a_sheet_keeps_names_and_notes_and_none_is_a_formula(suffix, text):
    words = {"names": {"N": text, "S": "Cy"}, "title": text}
    notes = dict.fromkeys([(0, 0), (1, 0)], text)
    for record in (
        Record([played(1, passing=None)], notes=notes | {(1, 5): text}, **words),
        Record(scores=read_text(GAME).scores, start={"N": -5, "E": 0, "S": 3, "W": 9}, notes=notes, **words),
    ):
        data = to_bytes(record, suffix)
        assert not losses(record, suffix)
        assert read_bytes(data, "copy") == record
        if suffix == ".xlsx":
            assert all(
                cell.data_type != "f" for row in load_workbook(io.BytesIO(data)).active for cell in row
            )
        else:
            table = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=",\t"[suffix == ".tsv"])
            assert all(cell[:1] not in tuple("=+-@") for row in table if row[0] != "Start" for cell in row)


def test_a_sheet_keeps_a_shooters_choice():
    rules = Rules(moon="choose")
    deal = example("moon").deals[0].with_rules(rules).choose_moon("subtract")
    assert rows(read_bytes(to_bytes(deal, ".csv"), "copy", rules)) == [[0, 0, -26, 0]]
    with pytest.raises(RecordError, match="--moon choose"):
        read_bytes(to_bytes(deal, ".csv"), "copy")


def test_what_a_format_cannot_hold_is_said(tmp_path):
    deals = [
        played(1, rules=Rules(target=50), totals={"N": 1, "E": 2, "S": 3, "W": 4}),
        played(2, 7, rules=Rules(target=50)),
    ]
    with pytest.warns(RecordWarning, match=r"target=50\)\), the pass, the totals and 1 unfinished deal"):
        write(tmp_path / "a.csv", deals)
    assert losses(
        Record([played(1, passing=None, rules=Rules(queen_breaks_hearts=True))], title="x"), ".txt"
    ) == [
        "an unknown pass (it is written as a hold)",
        "the title",
    ]
    with warnings.catch_warnings(action="error"):
        write(tmp_path / "a.hearts", deals)


def test_a_game_can_be_written():
    game = Game().add(played(1)).add(played(2, passing="right"))
    assert read_bytes(to_bytes(game, ".hearts"), "copy").deals == game.deals


@pytest.mark.parametrize(
    ("name", "what", "message"),
    [
        ("a.pdf", played(1), "must end in .hearts"),
        ("a.csv", played(1, 7), "only deals with all 13 tricks"),
        ("a.txt", read_text("N,E,S,W\n0,5,8,13"), "needs cards"),
        ("a.hearts", [], "no deals"),
        ("a.hearts", ["QS"], "holds deals, not a str"),
    ],
)
def test_a_refused_write_leaves_the_old_file(tmp_path, name, what, message):
    (tmp_path / name).write_text("old")
    with pytest.raises(RecordError, match=message):
        write(tmp_path / name, what)
    assert (tmp_path / name).read_text() == "old"


def test_a_write_that_fails_half_way_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.hearts").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"a\.hearts"):
        write(path, played(1))
    assert (path.read_text(), os.listdir(tmp_path)) == ("old", ["a.hearts"])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes.")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "a.hearts")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write(pipe, played(1))
        assert pipe.is_fifo() and reader.read() == to_bytes(played(1), ".hearts")


def test_names_are_given_by_seat_and_a_missing_one_is_the_seats():
    assert Record([played(1)], names={"N": None}).names["N"] == "North"
    with pytest.raises(ValueError, match="names by seat"):
        Record([played(1)], names=["Ann", "Bo", "Cy", "Di"])


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "big.csv", "wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(RecordError, match=r"big\.csv: this is 101 MB, and the limit is 100 MB"):
        read(tmp_path / "big.csv")


def test_a_workbook_that_unpacks_to_more_than_the_limit_is_refused_unread():
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "x")
        archive.filelist[0].file_size = MOST_BYTES + 1
    with pytest.raises(RecordError, match="this workbook unpacks to 101 MB"):
        read_bytes(out.getvalue(), "big.xlsx")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "this is empty"),
        (b"Dear diary", "there is no deal here"),
        (b"%PDF-1.7", "this is a PDF"),
        (b"\xd0\xcf\x11\xe0", "this workbook is damaged, cut short or locked"),
        (b"abc\0\1\2def", "this isn't a text file"),
        (to_bytes(read_text(TRICKS), ".xlsx")[:-30], "this workbook is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_told_so(data, message):
    with pytest.raises(RecordError, match=f"^x: {message}"):
        read_bytes(data, "x")


def test_a_missing_file_or_a_folder_is_a_record_error(tmp_path):
    with pytest.raises(RecordError, match="no such file"):
        read(tmp_path / "none.csv")
    with pytest.raises(RecordError, match="can't be opened"):
        read(tmp_path)
