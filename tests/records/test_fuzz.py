"""Whatever comes in, the answer is a result or the reader's own error."""

import io
import re
import zipfile

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hearts_edu import records
from hearts_edu.records import ConstraintError, RecordError
from hearts_edu.support import codes
from tests.records.made import GAME, TRICKS, TRICKS_ONLY, played
from tests.records.test_dealing import MEANINGS
from tests.records.test_one_seat import TEXT
from tests.records.test_score_sheet import KEPT

FILES = [
    GAME[:700],
    TRICKS,
    TRICKS_ONLY,
    records.to_bytes(played(1), ".txt").decode(),
    records.share_code(played(1)),
    "Names: N Ann\nTotals: 1 2 3 4\nDeal 1\nScores: 0 5 8 13\nDeal 2 {x}\nScores: 0 26 26 26",
    *(KEPT[way] for way in ("totals", "a row of totals", "two header rows", "a row for each player")),
]
PIECES = st.sampled_from(
    [*'\n\t,;:."{}\\-?♠0', "", "QS", "2C", "13", "N", "Deal", "Start", "Total", "²", "9" * 5000]
)


@st.composite
def damaged(draw, texts):
    words = re.findall(r"\w+|\W", draw(st.sampled_from(texts)))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(words)))
        new = draw(PIECES | st.text(max_size=4) | st.sampled_from(words or [""]))
        words[start : start + draw(st.sampled_from([0, 1, 1, 2, 12, 1000]))] = [new]
    return "".join(words)


def read_or_refuse(data):
    try:
        record = records.read_bytes(data, "file")
    except RecordError as error:
        assert str(error).startswith("file") and len(str(error)) < 3000
    else:
        assert record.deals or record.scores
        assert records.read_bytes(records.to_bytes(record, ".hearts"), "copy") == record


@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_give_deals_or_a_record_error(data):
    read_or_refuse(data)


@settings(max_examples=400)
@given(damaged(FILES))
def test_a_damaged_file_gives_deals_or_a_record_error(text):
    read_or_refuse(text.encode())


BOOK = zipfile.ZipFile(io.BytesIO(records.to_bytes(records.read_text(TRICKS), ".xlsx")))
SHEET = "xl/worksheets/sheet1.xml"


@given(damaged([BOOK.read(SHEET).decode()]))
def test_a_damaged_workbook_gives_deals_or_a_record_error(sheet):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name in BOOK.namelist():
            archive.writestr(name, sheet if name == SHEET else BOOK.read(name))
    read_or_refuse(out.getvalue())


@given(st.binary(max_size=60))
def test_a_code_with_a_right_checksum_gives_a_deal_or_a_record_error(payload):
    read_or_refuse(codes.encode("DEAL", 1, payload).encode())


@settings(max_examples=150)
@given(damaged([TEXT]))
@example(TEXT)
def test_a_damaged_position_gives_a_view_or_a_record_error(text):
    try:
        view = records.position(text)
    except RecordError as error:
        assert str(error).startswith("Your position")
    else:
        assert records.position(records.position_text(view)) == view


@settings(max_examples=150)
@given(damaged([*MEANINGS, "South has .AKQJ.T9876.5432"]))
@example("South has the queen and three guards")
def test_a_damaged_constraint_gives_a_deal_that_fits_or_a_constraint_error(text):
    try:
        wanted = records.as_constraint(text)
        wanted.check()
    except ConstraintError as error:
        assert 0 < len(str(error)) < 3000
    else:
        assert wanted.matches(records.deal_where(text, seed=0))
