import pytest

from hearts_edu.club import Club
from hearts_edu.explorer import Explorer
from hearts_edu.support.errors import RecordError
from hearts_edu.ui.uploads import ENCODINGS, UploadPieces
from tests.ui.uploading import send_files

NAMES = {"mac-roman": "Zoë", "cp1250": "Łucja", "cp1251": "Иван", "shift-jis": "太郎"}


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ({"size": 5_000_001}, "a.csv: this is 6 MB, and the limit is 5 MB for one upload. Split it"),
        ({"size": 5_000_000}, "a.csv: this is 5 MB, and .* Upload it by itself"),
        ({"unreadable": True}, "a.csv: the browser couldn't open it"),
        ({}, "a.csv: part of it was lost"),
        ({"name": ""}, "Your text: part of it was lost"),
    ],
)
def test_a_file_that_did_not_come_is_refused_by_name_and_the_others_count(about, message):
    pieces = UploadPieces(5_000_000)
    for key in "aaBc":
        pieces.add({"id": key, "piece": "eHl6"})
    file = {"id": "B", "name": "a.csv", "size": 6, "unreadable": False}
    first, faulty, last = pieces.take([file | {"id": "a"}, file | about, file | {"id": "c", "size": 3}], "")
    assert (first.read(), first.encoding, last.read()) == (b"xyzxyz", None, b"xyz")
    with pytest.raises(RecordError, match=message):
        faulty.read()


@pytest.mark.parametrize("encoding", list(ENCODINGS)[1:])
def test_every_encoding_on_offer_reaches_the_explorer_and_the_club(encoding, tmp_path):
    name = NAMES.get(encoding, "Søren")
    explorer, club = Explorer(), Club(tmp_path / "club.csv")
    sheet = f"{name},Bo,Cy,Di\n" + "25,1,0,0\n" * 4
    for box in (explorer, club):
        send_files(box.children[0], "upload", ("a.csv", sheet.encode(encoding)), encoding=encoding)
    assert explorer.record.names["N"] == name
    desk = club.children[0]
    desk.receive("take", {"turn": desk.state["intake"]["turn"]})
    assert name in desk.state["people"]
