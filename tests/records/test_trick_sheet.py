import io
import re

import pytest
from openpyxl import Workbook

from hearts_edu.records import RecordError, read, read_bytes, read_text, to_bytes
from hearts_edu.rules import Rules
from tests.records.made import (
    GAME,
    GAME_SCORES,
    SAMPLES,
    TRICKS,
    TRICKS_ONLY,
    TRICKS_SCORES,
    played,
    refusal,
    rows,
)

HEADER, *BODY = TRICKS.splitlines()
DEALS = read_text(TRICKS_ONLY).deals
FOUR = to_bytes(read_text(GAME).deals, ".csv").decode().splitlines()


def lines(*parts):
    return "\n".join(parts)


def columns(*order):
    return lines(*(",".join(line.split(",")[at] for at in order) for line in TRICKS.splitlines()))


def workbook(**sheets):
    book = Workbook()
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append([float(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(out := io.BytesIO())
    return out.getvalue()


SAVED = {
    **{f"split by {mark!r}": TRICKS.replace(",", mark) for mark in ("\t", ";", "|", " ", "   ", ", ", " ; ")},
    "a table in a chat": lines(*(f"| {line.replace(',', ' | ')} |" for line in (HEADER, "-,-,-,-,-", *BODY))),
    "every cell quoted": re.sub(r"\w+", r'"\g<0>"', TRICKS),
    "every line quoted": re.sub(r".+", r'"\g<0>"', TRICKS),
    "a hint for Excel": "sep=;\n" + TRICKS.replace(",", ";"),
    "small letters": TRICKS.lower(),
    "words": TRICKS.replace("QS", "Queen of Spades").replace("TS", "spades 10").replace("2C", "♣️2"),
    "titles and empty rows": lines(
        "Club night, 3 May", "2024,5,3", "", HEADER, ",,,,", *BODY[:5], "", *BODY[5:]
    ),
    "columns in any order": columns(4, 1, 0, 3, 2),
    "no trick column": columns(1, 2, 3, 4),
    "no header": lines(*BODY),
    "a column of leads": lines(HEADER + ",Led,Points", *(line + ",2C,0" for line in BODY)),
    "an empty first column": lines(*("," + line for line in TRICKS.splitlines())),
    "a sum at the foot": lines(TRICKS, "Points,0,5,8,13", "Thanks all!"),
    "the header again": lines(HEADER, *BODY[:6], HEADER, *BODY[6:]),
    "sorted as text": lines(HEADER, *sorted(BODY)),
    "counted from 0": lines(",N,E,S,W", *(f"{at},{line.split(',', 1)[1]}" for at, line in enumerate(BODY))),
    "initials that spell cards": lines("Trick,AS,JD,KH,QC", *BODY),
    "some such initials": lines("Trick,JD,Bo,Cy,AH", *BODY),
    "a mistyped seat": columns(0, 1, 3, 2, 4).replace("West", "Wset"),
    "a row for each seat": lines(
        *map(",".join, zip(*(line.split(",") for line in TRICKS.split()), strict=True))
    ),
    "quoted in a reply": "> " + TRICKS.replace("\n", "\n> "),
    "a stray quote": lines(HEADER + ",Note", BODY[0] + ',"oops', *BODY[1:]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_reads_the_same_however_it_is_saved(way):
    assert read_text(SAVED[way]).deals == DEALS


@pytest.mark.parametrize("name", ["tricks.csv", "tricks-excel.csv"])
def test_a_sheet_does_not_show_the_pass(name):
    record = read(SAMPLES / name)
    assert (rows(record), record.deals[0].passing, record.deals[0].totals) == ([TRICKS_SCORES], None, None)


@pytest.mark.parametrize(
    "header",
    [
        "Trick,Ann,Bo,S,Di",
        "#,North (Ann),E: Bo,S (S),Di (W)",
        "Trick,N,E,S,W\n,Ann,Bo,S,Di",
        "Club night\n,Ann,Bo,S,Di\nTrick,N,E,S,W",
    ],
)
def test_players_names_are_taken_clockwise(header):
    record = read_text(lines(header, *BODY))
    assert (list(record.names.values()), record.deals) == (["Ann", "Bo", "S", "Di"], DEALS)


@pytest.mark.parametrize(
    "text",
    [
        lines(*FOUR),
        lines(*(line.split(",", 1)[1] for line in FOUR)),
        lines(*(line.split(",", 2)[2] for line in FOUR)),
        lines(FOUR[0], *(line if ",1," in line else line[1:] for line in FOUR[1:])),
        lines(FOUR[0], "#N/A" + FOUR[1][1:], *FOUR[2:]),
        lines(FOUR[0], *FOUR[:0:-1]),
        lines(FOUR[0], *sorted(FOUR[1:], key=lambda line: int(line.split(",")[1]))),
    ],
    ids=[
        "in full",
        "no deal column",
        "only cards",
        "merged deal cells",
        "a stray deal cell",
        "last first",
        "sorted by trick",
    ],
)
def test_several_deals_are_a_game_whose_totals_carry(text):
    record = read_text(text)
    assert rows(record) == GAME_SCORES
    assert record.deals[1].totals == {"N": 2, "E": 10, "S": 14, "W": 0}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            (SAMPLES / "bad-card-twice.csv").read_text(),
            "row 10, East: 2♦ was already played in trick 2, by North",
        ),
        ((SAMPLES / "bad-card-twice.csv").read_text(), "trick 9 too. 6♥ is missing"),
        ((SAMPLES / "bad-revoke.csv").read_text(), "row 3, East: in trick 2, East can't play 5♠: diamonds"),
        (TRICKS.replace("9D", "1D"), "row 7, East: '1D' isn't a card"),
        (TRICKS.replace("9D", ""), "row 7, East: the card is missing"),
        (TRICKS.replace("6C,5C,2C", "x,y,2C"), "row 2, North: 'x' isn't a card"),
        (re.sub(r"(?<=[2-9TJQKA])[CDHS]\b", "?", TRICKS), "row 2, North: '6?' has lost its suit"),
        (lines(HEADER, *BODY[:4], *BODY[5:]), "row 6: trick 5 of deal 1 is missing"),
        (lines(HEADER, *BODY[1:]), "row 2: trick 1 of deal 1 is missing"),
        (lines(HEADER, *BODY[:12]), "row 13: trick 13 of deal 1 is missing"),
        (lines(*columns(1, 2, 3, 4).splitlines()[:12]), "row 12: deal 1 has only 11 tricks"),
        (lines(HEADER, *BODY[:5], *BODY[4:]), "row 7: there is already a trick 5"),
        (lines(*FOUR[:20], *FOUR[21:]), "row 21: trick 7 of deal 2 is missing"),
        (TRICKS.replace("2C", "X").replace("3C", "2C").replace("X", "3C"), "row 2: the two of clubs starts"),
        (TRICKS.replace("West", "East"), "row 1, East: two columns have this seat"),
        (lines("Trick,North,South,Cy,Di", *BODY), "row 1: it isn't clear who sat where"),
        (lines("Trick,Ann,Bo,Ann,Di", *BODY), "row 1: two columns are headed 'Ann'"),
        (lines("Trick,1st,2nd,3rd,4th", *BODY), "row 1: these columns seem to be in the order of play"),
        (
            lines(*(line.replace(",", ",S,", 1) for line in BODY)),
            "row 1: these columns seem to be in the order",
        ),
        (columns(0, 1, 2, 3), "row 1: a trick sheet has a column for each of four players, and this has 3"),
    ],
    ids=lambda value: value[:40] if "\n" not in value else "",
)
def test_a_fault_is_named_with_its_row_and_seat(text, message):
    assert message in str(refusal(text))


@pytest.mark.parametrize("option", ["queen_breaks_hearts", "points_on_first_trick"])
def test_play_that_needs_other_rules_says_which_and_how_to_pass_them(option):
    rules = Rules().but(**{option: True})
    for deal in (played(seed, passing=None, rules=rules) for seed in range(400)):
        try:
            deal.with_rules(Rules())
        except ValueError:
            break
    text = to_bytes(deal, ".csv").decode()
    error = refusal(text)
    assert f"rules=he.Rules({option}=True)" in str(error) and f"--{option.replace('_', '-')}" in str(error)
    assert read_text(text, error.rules).deals == (deal,)


def test_a_revoke_gets_no_advice_about_rules():
    assert refusal((SAMPLES / "bad-revoke.csv").read_text()).rules is None


def test_rules_written_above_the_header_are_used():
    assert rows(read_text("Rules: jack of diamonds\n" + TRICKS)) == [[0, 5, -2, 13]]


def test_a_workbook_is_read_past_its_other_sheets_and_whatever_its_name():
    record = read_bytes(workbook(About="Our club", Scores="A,B,C,D\n0,5,8,13", Cards=TRICKS), "tricks.csv")
    assert record.deals == DEALS
    assert "not 'About' and 'Scores'" in record.remarks[0]


def test_a_workbook_may_have_a_sheet_for_each_deal():
    assert rows(read_bytes(workbook(One=TRICKS, Two=TRICKS), "x")) == [TRICKS_SCORES] * 2
    with pytest.raises(RecordError, match="x, sheet 'Two', row 7, East: '1D'"):
        read_bytes(workbook(One=TRICKS, Two=TRICKS.replace("9D", "1D")), "x")


def test_text_pasted_into_a_workbooks_first_column_is_read():
    assert read_bytes(workbook(One=TRICKS.replace(",", ";")), "x").deals == DEALS
