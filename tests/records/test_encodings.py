"""Bytes become text in one way for every reader, and errors are told apart by type."""

import pickle

import pytest

from hearts_edu import records
from hearts_edu.cli import main
from hearts_edu.club.book import Book
from hearts_edu.club.importing import read_results
from hearts_edu.records import RecordError
from hearts_edu.support import codes
from hearts_edu.support.decoding import decode
from hearts_edu.support.errors import DamagedCode, TooNew, UnreadableText, WrongKind
from tests.records.made import TRICKS, played

WESTERN, RUSSIAN = ["Søren", "Åsa", "Zoë", "José"], ["Иван", "Ольга", "Пётр", "Анна"]


def sheet(names):
    return ",".join(["Deal", *names]) + "\r1,0,5,8,13\r2,13,13,0,0\r"


def club_sheet(names):
    headings = ",".join(f"Player {n},Total {n}" for n in range(1, 5))
    return f"{headings},Club format 1\n" + ",".join(map("{},{}".format, names, (10, 20, 26, 100))) + "\n"


@pytest.mark.parametrize(
    ("saved", "remarked"),
    [
        ("utf-8", ""),
        ("utf-8-sig", ""),
        ("utf-16", "utf-16"),
        ("utf-16-be", "utf-16-be"),
        ("cp1252", "cp1252"),
    ],
)
def test_a_remark_names_any_encoding_but_utf_8(saved, remarked):
    record = records.read_bytes(sheet(WESTERN).encode(saved))
    assert list(record.names.values()) == WESTERN
    said = [remark.split(".")[0] for remark in record.remarks if "UTF-8" in remark]
    assert said == ([f"The file isn't UTF-8, so it is read as {remarked}"] if remarked else [])


@pytest.mark.parametrize("names", [["Nguyễn", "Søren", "Ñuño", "Иван"], ["😀", "Bo", "ÉLODIE", "Иван"]])
def test_utf_8_keeps_names_from_several_languages(names):
    text = f"Format: 1\nNames: {', '.join(names)}\nDeal 1\nScores: 0 5 8 13\n"
    assert list(records.read_bytes(text.encode()).names.values()) == names


@pytest.mark.parametrize(("names", "encoding"), [(WESTERN, "mac-roman"), (RUSSIAN, "cp1251")])
def test_a_named_encoding_is_used(names, encoding, tmp_path):
    (file := tmp_path / "old.csv").write_bytes(sheet(names).encode(encoding))
    assert list(records.read(file, encoding=encoding).names.values()) == names
    (result,) = read_results(club_sheet(names).encode(encoding), "old.csv", encoding=encoding).results
    assert list(result.names) == names


def test_the_clubs_file_keeps_its_names_though_the_encoding_is_named_after_it_is_saved_again(tmp_path):
    (file := tmp_path / "club.csv").write_bytes(club_sheet(WESTERN).encode("mac-roman"))
    for date in ("May", "June"):
        game = ["Zoë=1", "Åsa=2", "Bot=1", "Bot=100", "--date", date]
        assert main(["club", "add", *game, "--file", str(file), "--encoding", "mac-roman"]) == 0
    assert [result.people for result in Book(file).read().results] == [WESTERN, *[["Zoë", "Åsa"]] * 2]


def test_bytes_that_cant_be_read_are_refused_with_the_way_out():
    data = sheet(RUSSIAN).encode("cp1251")
    with pytest.raises(UnreadableText, match=r"^old.csv: .* name its encoding"):
        records.read_bytes(data, "old.csv")
    with pytest.raises(UnreadableText, match=r"^old.csv: this isn't utf-8 text"):
        read_results(data, "old.csv", encoding="utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "hex", "", 8])
def test_a_wrong_encoding_is_named(encoding):
    with pytest.raises(ValueError, match=f"{encoding!r} isn't an encoding"):
        records.read_bytes(TRICKS.encode(), encoding=encoding)


def test_text_and_bytes_are_read_alike_and_anything_else_is_told_why_not(tmp_path):
    assert records.read_text(TRICKS.encode()) == records.read_bytes(TRICKS) == records.read_text(TRICKS)
    for reader in (records.read_text, records.read_bytes, records.position, records.position_text):
        for wrong in (None, 5, tmp_path, played(1)):
            with pytest.raises(RecordError, match=f"not a {type(wrong).__name__}"):
                reader(wrong)


@pytest.mark.parametrize(
    ("text", "kind", "start"),
    [
        ("Format: 2\nN: AJ7654.874.852.9", TooNew, "x, line 1: this is format 2"),
        (codes.encode("DEAL", 2, b"later"), TooNew, "x: This share code was made by a newer"),
        (club_sheet(WESTERN).replace("format 1", "format 3"), TooNew, "x: this was saved by a newer"),
        (records.share_code(played(1))[:-1], DamagedCode, "x: This share code is mistyped"),
        ("%PDF", WrongKind, "x: this is a PDF"),
    ],
)
def test_each_kind_of_trouble_has_its_type(text, kind, start):
    with pytest.raises(kind, match=f"^{start}"):
        read_results(text.encode(), "x")


def test_an_error_holds_its_parts_even_in_another_process():
    with pytest.raises(RecordError) as caught:
        records.read_text("Names: S Ann\nS: AJ7654.874.85.9\nN: ...2\nE: ...3\nW: ...4", name="x")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.source, error.place, error.seat, error.who) == ("x", "line 2", "S", "South (Ann)")
    assert str(error) == f"x, line 2, South (Ann): {error.cause}" == str(caught.value)


TINY = ["É", "Zoë\n", "Määttä\n", "Päivi Määttä\n", "Þórður", "O’Neil – “x”\n", "Éé\r\nÅsa\r\n", "Ñuño\n"]


@pytest.mark.parametrize("text", [*TINY, "ÅÄÖ😀", "Ã©", "田", "Иван\r", "\x07é", "charset=cp1252 é"])
def test_valid_utf_8_is_always_utf_8(text):
    assert (decode(text.encode(), remarks := []), remarks) == (text, [])


@pytest.mark.parametrize("text", TINY)
@pytest.mark.parametrize("saved", ["cp1252", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_of_one_name_reads_in_any_usual_encoding(text, saved):
    assert decode(text.encode(saved), []) == text


@pytest.mark.parametrize(
    "data",
    [
        sheet(WESTERN).encode("mac-roman"),
        sheet(["Ann", "Bo", "Zoë", "José"]).encode("mac-roman"),
        sheet(WESTERN).encode() + b"\0\0\0",
        sheet(WESTERN).encode() + b"\x1a",
        sheet(WESTERN).encode("utf-16-le"),
    ],
)
def test_what_old_programs_saved_is_read_unasked(data):
    assert list(records.read_bytes(data).names.values())[2:] == ["Zoë", "José"]


@pytest.mark.parametrize("club", ["♣".encode().decode("cp1252"), "\x05"])
def test_suit_symbols_that_an_old_program_has_garbled_are_read(club):
    assert records.read_text(TRICKS.replace("C", club)) == records.read_text(TRICKS)
