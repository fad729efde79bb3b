import io
import zipfile

import pytest

from hearts_edu.club.importing import read_results
from hearts_edu.records import RecordError, read, read_bytes
from hearts_edu.support.safe_text import xlsx_bytes
from tests.records.made import SAMPLES, rows

ROWS = [["Deal", "Ann", "Bo", "Cy", "Di"], [1, 2, 10, 14, 0], [2, 0, 7, 19, 0]]


def with_row(*cells):
    """A workbook with one more row, given as the XML of its cells."""
    row = "".join(f'<c r="{column}4"{cell}</c>' for column, cell in zip("ABCDE", cells, strict=False))
    return with_xml(f'<row r="4">{row}</row>')


def with_xml(xml):
    old = zipfile.ZipFile(io.BytesIO(xlsx_bytes(ROWS)))
    with zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", xml.encode() + b"</sheetData>"))
    return out.getvalue()


@pytest.mark.parametrize("suffix", [".xls", ".ods"])
def test_older_and_open_workbooks_are_read(suffix):
    record = read(SAMPLES / "sheets" / f"scores{suffix}")
    assert (rows(record), record.names["S"]) == ([[2, 10, 14, 0], [0, 7, 19, 0], [4, 13, 0, 9]], "Zoë")
    with pytest.raises(RecordError, match=r"row 4, .*a formula with no saved value"):
        read(SAMPLES / "sheets" / f"unsaved{suffix}")


@pytest.mark.parametrize(
    "cell", ["><f>B2</f><v/>", "><f>B2</f><v></v>", ' s="0" t="str"><f>B2</f>', '><f t="shared" si="0"/>']
)
def test_a_row_of_formulas_with_no_saved_values_is_never_blank(cell):
    for reader in (read_bytes, read_results):
        with pytest.raises(RecordError, match=r"row 4, .*a formula with no saved value"):
            reader(with_row(*[cell] * 5), "x")


def test_a_formula_is_read_by_its_saved_value_even_an_empty_or_a_wrong_one():
    saved = [f"><f>X</f><v>{value}</v>" for value in (3, 4, 13, 0, 9)]
    assert rows(read_bytes(with_row(*saved)))[2] == [4, 13, 0, 9]
    assert len(read_bytes(with_row(*[' t="str"><f>X</f><v></v>'] * 5)).scores) == 2
    with pytest.raises(RecordError, match="'#REF!' isn't a whole number"):
        read_bytes(with_row(*saved[:3], ' t="e"><f>X</f><v>#REF!</v>', saved[4]))


def test_unsaved_totals_are_left_out_with_a_remark():
    record = read_bytes(with_row(' t="str"><v>Total</v>', *["><f>SUM(B2:B3)</f><v/>"] * 4))
    assert len(record.scores) == 2 and "row 4: its formulas have no saved values" in record.remarks[0]


def test_one_far_off_cell_is_refused_before_room_is_made_for_it():
    with pytest.raises(RecordError, match="reaches to column XFD and row 9000"):
        read_bytes(with_xml('<row r="9000"><c r="XFD9000"><v>1</v></c></row>'))
