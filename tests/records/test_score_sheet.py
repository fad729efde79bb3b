from itertools import product

import pytest

from hearts_edu.records import read_text
from hearts_edu.records.scores import can_score
from hearts_edu.rules import SEATS, Rules
from hearts_edu.rules.scoring import score
from tests.records.made import GAME_SCORES, refusal, rows

HEADER = "Deal,Ann,Bo,Cy,Di\n"
SCORES = "1,2,10,14,0\n2,0,7,19,0\n3,26,26,0,26\n4,2,15,0,9\n"
TOTALS = "1,2,10,14,0\n2,2,17,33,0\n3,28,43,33,26\n4,30,58,33,35\n"
BOTH = "".join(
    "{},{},{},{},{},{},{},{},{}\n".format(a[0], *(n for pair in zip(a[1:], b[1:], strict=True) for n in pair))
    for a, b in zip(*([line.split(",") for line in text.split()] for text in (SCORES, TOTALS)), strict=True)
)


def typed(header, pattern):
    """The game as a message. `pattern` has a place for the deal's number, and then for each score."""
    return header + "".join(pattern.format(*line.split(",")) + "\n" for line in SCORES.split())


KEPT = {
    "scores": HEADER + SCORES,
    "totals": HEADER + TOTALS,
    "no deal column": "".join(line.split(",", 1)[1] + "\n" for line in (HEADER + TOTALS).split()),
    "an unknown word for deal": HEADER.replace("Deal", "Runde") + SCORES,
    "no word for deal": HEADER.replace("Deal", "") + SCORES,
    "typed on a phone": "Friday night\n" + (HEADER + SCORES).replace(",", " "),
    "a date in the title": "Club night,3,5,2024\n" + HEADER + SCORES,
    "a title with a colon": "Scores: 3 May 2024\n" + HEADER + SCORES,
    "wide brackets": "Deal,N（Ann）,E（Bo）,S（Cy）,W（Di）\n" + SCORES,
    "a sentence below": (HEADER + SCORES).replace(",", " ") + "See you on 10 May at 8",
    "a final deal": HEADER + SCORES.replace("\n4,", "\nFinal deal,"),
    "decimal commas": (HEADER + SCORES).replace(",", ";").replace(";26", ";26,00"),
    "blanks and dashes for 0": HEADER + SCORES.replace(",0\n", ",\n").replace(",0,", ",–,"),
    "blanks for an unchanged total": HEADER + TOTALS.replace("28,43,33", "28,43,"),
    "a starred moon": HEADER + SCORES.replace("26,0,26", "26,0*,26"),
    "a row of totals": HEADER + SCORES + "Total,30,58,33,35\nPlace,1,4,2,3\n",
    "an unlabelled row of totals": HEADER + SCORES + ",30,58,33,35\n",
    "a subtotal": HEADER + SCORES.replace("\n3,", "\nSubtotal,2,17,33,0\n3,"),
    "final totals": HEADER + TOTALS.replace("\n4,", "\nFinal,"),
    "a first row of zeros": HEADER + "0,0,0,0,0\n" + TOTALS,
    "rows that wait for deals": HEADER + SCORES + "5,,,,\n6,,,,\n",
    "formulas that wait for deals": HEADER + TOTALS + "5,30,58,33,35\n6,30,58,33,35\n",
    "a check column": "Deal,Ann,Bo,Cy,Di,Sum,Pass\n" + SCORES.replace("\n", ",26,left\n"),
    "newest first": HEADER + "\n".join(TOTALS.split()[::-1]),
    "score and total columns": "Deal,Ann,Ann total,Bo,Bo total,Cy,Cy total,Di,Di total\n" + BOTH,
    "two header rows": ",Ann,,Bo,,Cy,,Di,\nDeal" + ",Score,Total" * 4 + "\n" + BOTH,
    "a row for each player": "Player,1,2,3,4\nAnn,2,0,26,2\nBo,10,7,26,15\nCy,14,19,0,0\nDi,0,0,26,9\n",
    "a line for each player": "Ann: 2, 0, 26, 2\nBo: 10, 7, 26, 15\nCy: 14, 19, 0, 0\nDi: 0, 0, 26, 9\n",
    "numbered rows under the names alone": typed("Ann,Bo,Cy,Di\n", "{},{},{},{},{}"),
    "a numbered list": typed("Ann Bo Cy Di\n", "{}. {} {} {} {}"),
    "a numbered list with commas": typed("Ann, Bo, Cy, Di\n", "{}) {}, {}, {}, {}"),
    "rows labelled Deal": typed("Ann Bo Cy Di\n", "Deal {}: {} {} {} {}"),
    "commas between only the names": typed("Ann, Bo, Cy, Di\n", "{1} {2} {3} {4}"),
    "slashes": typed("Ann/Bo/Cy/Di\n", "{1}/{2}/{3}/{4}"),
    "hyphens": typed("Ann Bo Cy Di\n", "{1}-{2}-{3}-{4}"),
    "a name by each score": typed("Last night:\n", "Deal {}: Ann {}, Bo {}, Cy {}, Di {}"),
    "names in a new order": typed("", "Ann: {1} Bo: {2} Cy: {3} Di: {4}").replace(
        "Ann: 0 Bo: 7", "bo 7 ann 0"
    ),
}


@pytest.mark.parametrize("way", KEPT)
def test_a_score_sheet_reads_the_same_however_it_is_kept(way):
    record = read_text(KEPT[way])
    assert (rows(record), record.deals) == (GAME_SCORES, ())
    assert list(record.names.values()) == ["Ann", "Bo", "Cy", "Di"]
    assert record.totals[-1] == {"N": 30, "E": 58, "S": 33, "W": 35}


def test_a_name_of_two_words_is_kept_whole():
    assert read_text("Mary Ann  Bo  Cy  Di\n0 5 8 13").names["N"] == "Mary Ann"


def test_initials_that_spell_cards_are_names():
    assert read_text("AS,JD,KH,MB\n0,5,8,13").names["E"] == "JD"


def test_seats_may_come_in_any_order():
    assert rows(read_text("W,S,N,E\n13,8,0,5")) == [[0, 5, 8, 13]]


def test_a_sheet_with_no_header_says_what_was_assumed():
    record = read_text(SCORES)
    assert rows(record) == GAME_SCORES and "no header" in record.remarks[0]


def test_a_game_may_start_from_other_totals():
    record = read_text(HEADER + "Start,50,60,70,90\n1,52,70,71,103\n")
    assert (rows(record), record.start["W"], record.winners) == ([[2, 10, 1, 13]], 90, ("N",))


def test_if_both_readings_fit_the_reader_asks():
    text = HEADER + "Start,0,13,19,20\n1,0,26,26,26\n"
    error = refusal(text)
    assert error.readings == ("scores", "totals") and "reading='scores'" in str(error)
    assert rows(read_text(text, reading="scores")) == [[0, 26, 26, 26]]
    assert rows(read_text(text, reading="totals")) == [[0, 13, 7, 6]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + SCORES.replace("19", "18"), "row 3: the scores (0, 7, 18 and 0) add up to 25"),
        (
            HEADER + TOTALS.replace("58", "59"),
            "row 5: the changes in the totals (2, 16, 0 and 9) add up to 27",
        ),
        (HEADER + SCORES.replace("0,7,19,0", "7,7,6,6"), "row 3: no deal gives the scores (7, 7, 6 and 6)"),
        (HEADER + SCORES.replace("19", "l9"), "row 3, South (Cy): 'l9' isn't a whole number"),
        (HEADER + SCORES.replace("19", "19.5"), "row 3, South (Cy): '19.5' isn't a whole number"),
        (
            HEADER + SCORES + "Total,30,57,33,35",
            "row 6, East (Bo): the total is written as 57, but the deals come to 58",
        ),
        (HEADER + "5,50,60,70,28\n6,52,70,84,28\n", "If the game began from this row, label it Start"),
        ("Ann,Bo,Cy,Di\n4,13,9,0\n0 (4),5 (18),3 (12),18 (18)", "row 3, North (Ann): '0 (4)' isn't a whole"),
        ("Mary Ann Bo Cy Di\n0 5 8 13", "row 1: 'Mary Ann Bo Cy Di' isn't clearly four names"),
        ("Ann 0, Bo 5, Cy 8, Di 13\nAnn 0, Bob 5, Cy 8, Di 13", "row 2: there is no score for 'Bo'"),
        ("Ann,Bo,Cy\n13,13,0", "row 1: a score sheet has a column for each of four players, and this has 3"),
        ("Al,Bo,Cy,Di,Ed\n13,3,4,5,1\n1,2,13,6,4", "this sheet has five players"),
    ],
    ids=lambda value: value[:40] if "\n" not in value else "",
)
def test_a_wrong_row_is_named(text, message):
    assert message in str(refusal(text))


@pytest.mark.parametrize(
    ("body", "rules"),
    [
        ("1,−10,5,8,13\n2,0,1,12,3\n", Rules(jack_of_diamonds=True)),
        ("1,0,5,8,13\n2,0,(26),0,0\n", Rules(moon="subtract")),
        ("1,0,26,26,26\n2,0,0,26,26\n", Rules(moon="choose")),
    ],
)
def test_scores_that_need_other_rules_say_which(body, rules):
    assert refusal(HEADER + body).rules == rules
    assert len(read_text(HEADER + body, rules).scores) == 2


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(moon="subtract"), Rules(moon="choose", jack_of_diamonds=True)]
)
def test_a_row_is_accepted_exactly_when_the_rules_can_score_it(rules):
    real = set()
    for *hearts, queen, jack in product(range(14), range(14), range(14), range(4), SEATS):
        if sum(hearts) <= 13:
            points = {s: [*hearts, 13 - sum(hearts)][s.number] + 13 * (s.number == queen) for s in SEATS}
            for moon in ("add", "subtract") if rules.moon == "choose" else [rules.moon]:
                real.add(tuple(score(points, jack if rules.jack_of_diamonds else None, moon).values()))
    near = {(a + 1, b - 1, c, d) for a, b, c, d in real} | {(a, b, c, d + 1) for a, b, c, d in real}
    assert {row for row in real | near if can_score(row, rules)} == real
