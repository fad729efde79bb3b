"""Sheets in the shapes that people keep by hand."""

import json

import pytest

from hearts_edu import records
from hearts_edu.cli import main
from hearts_edu.club.importing import read_results
from hearts_edu.records import Account, RecordError, read_text
from hearts_edu.rules import Rules
from tests.records.made import SAMPLES, TRICKS, TRICKS_SCORES, refusal, rows

THE_GAME = [53, 63, 103, 41]
TWO_RESULTS = [[34, 61, 104, 61], [20, 48, 57, 109]]
TOP = "Deal,Ann,Bo,Cy,Di\n"
DEALS = "1,2,10,14,0\n2,0,7,19,0\n3,4,13,0,9\n"
BARE = "2,10,14,0\n0,7,19,0\n4,13,0,9\n"


def sample(name, **options):
    return records.read(SAMPLES / "sheets" / name, **options)


def totals(record):
    return list(record.totals[-1].values())


def imported(text):
    sheet = read_results(text if isinstance(text, bytes) else text.encode(), "x")
    return [list(result.totals) for result in sheet.results], " ".join(sheet.remarks)


@pytest.mark.parametrize(
    ("name", "right", "remark"),
    [
        ("max.csv", [6, 30, 33, 9], ""),
        ("omit-zero.txt", [6, 30, 33, 9], ""),
        ("bullets-order.txt", [6, 30, 33, 9], ""),
        ("moon-word-only-last.csv", [28, 43, 33, 26], "deal 3 is read as a moon shot by Cy"),
        ("moon-written-as-26.csv", [49, 36, 44, 1], "deal 2 is read as a moon shot by Di"),
        ("start-right.csv", [7, 10, 34, 1], ""),
        ("player-moon.csv", THE_GAME, ""),
        ("totals-top.csv", THE_GAME, ""),
        ("across-total-first.csv", THE_GAME, ""),
        ("phone-plus.txt", THE_GAME, "column 10: it holds the totals"),
        ("two-row-totals.csv", [7, 7, 30, 8], ""),
        ("two-tables-pasted.csv", [7, 7, 30, 8], "Left out row 5"),
        ("workbook-with-other-games.xlsx", [7, 7, 30, 8], "not 'Whist'"),
    ],
)
def test_a_sample_gives_its_totals_and_says_what_it_left_out(name, right, remark):
    record = sample(name)
    assert (totals(record), record.names["N"], record.names["W"]) == (right, "Ann", "Di")
    assert remark in " ".join(record.remarks) if remark else not record.remarks


def test_starting_totals_are_no_deal_wherever_their_label_is():
    record = sample("start-right.csv")
    assert (list(record.start.values()), rows(record)) == ([5, 0, 20, 1], [[2, 10, 14, 0]])
    assert "label it Start" in str(refusal(TOP + "Anfang,5,0,20,1\n" + DEALS))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("phone-named-moon.txt", "row 3: 'Cy shot the moon, 26 each' tells of a moon"),
        ("moon-line.txt", "row 4: 'Cy shot the moon!' tells of a moon"),
        ("slash.csv", "row 2, North .Ann.: '2/2' isn't a whole number. It holds two"),
        ("five.csv", "row 1: this sheet has five players"),
        ("formula-uncached.xlsx", "row 2, West .Di.: this is a formula with no saved value"),
        ("some-json.json", "this is JSON, which is no format that the kit reads"),
        ("sjis.csv", "name its encoding"),
    ],
)
@pytest.mark.parametrize("lenient", [False, True])
def test_a_sample_is_refused_with_the_true_cause(name, message, lenient):
    with pytest.raises(RecordError, match=message) as caught:
        sample(name, lenient=lenient)
    assert not caught.value.slips


def test_a_japanese_sheet_reads_with_its_encoding():
    record = sample("sjis.csv", encoding="cp932")
    assert (totals(record), list(record.names.values())) == (THE_GAME, ["田中", "佐藤", "鈴木", "高橋"])


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("two-games-side.csv", [THE_GAME] * 2),
        ("two-games-nototal.csv", [THE_GAME] * 2),
        ("long-game-hand-player.csv", [[100, 2, 1, 1], [2, 104, 8, 16]]),
    ],
)
def test_several_games_are_several_games(name, games):
    assert "holds 2 games" in " ".join(sample(name).remarks) and sample(name) == sample(name, game=1)
    assert [totals(sample(name, game=number)) for number in (1, 2)] == games
    assert not sample(name, game=2).remarks
    assert imported((SAMPLES / "sheets" / name).read_bytes())[0] == games
    with pytest.raises(RecordError, match="there is no game 3: this holds 2 games"):
        sample(name, game=3)


@pytest.mark.parametrize(
    ("name", "cause", "as_written"),
    [
        ("one-slip-in-totals.csv", "row 4: .* 2 hearts too few", [25, 16, 104, 9]),
        ("sun-39.csv", "row 3: .* looks like shooting the sun", [4, 44, 56, 39]),
        ("exactly-100-drops-to-50.csv", "row 5: .* looks like a drop from exactly 100", [63, 10, 6, 1]),
    ],
)
def test_a_slip_is_explained_and_can_be_taken_as_written(name, cause, as_written):
    with pytest.raises(RecordError, match=f"{cause}.*--lenient") as caught:
        sample(name)
    record = sample(name, lenient=True)
    assert caught.value.slips and totals(record) == as_written
    assert caught.value.cause in record.remarks[0]


@pytest.mark.parametrize("name", ["grand-total", "unlabelled-sum", "wins-row", "hands-col"])
def test_a_clubs_summary_is_no_game(name):
    games, remarks = imported((SAMPLES / "club" / f"{name}.csv").read_bytes())
    assert games == TWO_RESULTS and "Left out" in remarks


def test_two_games_that_differ_by_one_deal_are_not_running_totals():
    assert len(imported("Date,P,Q,R,T\n1 May,34,61,104,61\n2 May,34,87,104,61")[0]) == 2


def test_a_club_may_have_a_row_for_each_player():
    results = read_results((SAMPLES / "club" / "players-down4.csv").read_bytes(), "x").results
    assert [result.names for result in results] == [("Ann", "Bo", "Cy", "Di")] * 4
    assert [list(result.totals) for result in results] == [*TWO_RESULTS, [44, 102, 70, 18], [50, 30, 75, 105]]


def test_a_club_takes_the_written_totals_of_a_game_with_slips_and_warns():
    text = (SAMPLES / "sheets" / "totals-top.csv").read_text().replace("4,4,13", "4,4,12")
    games, remarks = imported(text)
    assert games == [THE_GAME] and "Bo's 12 should be 13" in remarks


@pytest.mark.parametrize(
    "text",
    [
        "Ann Bo Cy Di\n" + BARE.replace(",", " ") + "Total 6 30 33 9",
        "Ann Bo Cy Di\n" + BARE.replace(",", " ") + "Grand total: 6 30 33 9",
        "Ann Bo Cy Di\nTotal 6 30 33 9\n" + BARE.replace(",", " "),
        "Ann, Bo, Cy, Di\n" + BARE + "Total: 6, 30, 33, 9",
        "Ann, Bo, Cy, Di\n" + BARE + "Total 6, 30, 33, 9",
        "Ann,Bo,Cy,Di\n" + BARE + "Total,6,30,33,9",
        "Ann\tBo\tCy\tDi\n" + BARE.replace(",", "\t") + "6\t30\t33\t9\tTotal",
        "Ann Bo Cy Di\n- 2 10 14 0\n- 0 7 19 0\n- 4 13 0 9",
        "Ann Bo Cy Di\n• 2, 10, 14, 0\n• 0, 7, 19, 0\n• 4, 13, 0, 9",
        TOP + DEALS + "Summe,6,30,33,9\nSchnitt,2,10,11,3\nPlatz,1,3,4,2",
        TOP + DEALS + "Behind,0,24,27,3".replace("Behind", "Total,6,30,33,9\nBehind"),
        TOP + DEALS.replace("\n3,", "\n" + TOP + "3,"),
        TOP + DEALS.replace("\n3,4,13,0,9", "\nDeal,Di,Cy,Bo,Ann\n3,9,0,13,4"),
        "Ann,Bo,Cy,Di,,Ann,Bo,Cy,Di\n2,10,14,0,,2,10,14,0\n0,7,19,0,,2,17,33,0\n4,13,0,9,,6,30,33,9",
        "Ann - 2, Bo - 10, Cy - 14, Di - 0\nCy - 19, Bo - 7\nBo - 13, Di - 9, Ann - 4",
        "2 Ann, 10 Bo, 14 Cy, 0 Di\n19 Cy, 7 Bo\n13 Bo, 9 Di, 4 Ann",
        "Ann,Bo,Cy,Di\n" + BARE + "\nPlayer,Total\nAnn,6\nBo,30\nCy,33\nDi,9",
        "Runde,Spieler,Punkte\n1,Ann,2\n1,Bo,10\n1,Cy,14\n1,Di,0\n2,Bo,7\n2,Cy,19\n3,Ann,4\n3,Bo,13\n3,Di,9",
        "Ann,2,Bo,10,Cy,14,Di,0\nCy,19,Bo,7\nBo,13,Di,9,Ann,4",
        "Ann 2, Bo 10, Cy 14, Di 0\nBo 7 and Cy 19\nAnn: 4 Bo: 13 Di: 9\nTotal: Ann 6, Bo 30, Cy 33, Di 9",
    ],
)
def test_other_shapes_of_one_game(text):
    record = read_text(text, account=(account := Account()))
    assert (totals(record), list(record.names.values())) == ([6, 30, 33, 9], ["Ann", "Bo", "Cy", "Di"])
    assert (len(record.scores), len(account.games)) == (3, 1)


@pytest.mark.parametrize(
    "text",
    [
        TOP + DEALS + DEALS,
        TOP + DEALS + "Total,6,30,33,9\n" + DEALS + "Total,6,30,33,9\nBoth,12,60,66,18",
        TOP + DEALS + TOP.replace("Bo", "Ed") + DEALS,
        "Ann,Bo,Cy,Di\n" + BARE + "\nAnn,Bo,Cy,Di\n" + BARE,
        "Ann,Bo,Cy,Di\nGame 1\n" + BARE + "Game 2\n" + BARE,
        "Game,Ann,Bo,Cy,Di\n" + "".join(f"{game},{row}\n" for game in "AB" for row in BARE.split()),
        "Game," + TOP + "".join(f"{game},{row}\n" for game in "12" for row in DEALS.split()),
        "Ann,Bo,Cy,Di\n" + BARE + "New game\n" + BARE,
        "Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal\n" + "".join(f"{row},{row}\n" for row in BARE.split()),
        "Ann,Bo,Cy,Di,Ann,Bo,Cy,Di\n" + "".join(f"{row},{row}\n" for row in BARE.split()),
    ],
)
def test_other_shapes_of_two_games(text):
    assert [totals(read_text(text, game=number)) for number in (1, 2)] == [[6, 30, 33, 9]] * 2


def test_scores_beside_names_are_never_taken_by_their_order():
    assert "whose each score is" in str(refusal("2,Ann,10,Bo,14,Cy,0,Di\n19,Cy,7,Bo,0,Ann,0,Di"))


def test_a_summary_under_four_pairs_of_columns_is_no_game():
    top = "Date," + ",".join(f"Player {n},Total {n}" for n in range(1, 5))
    text = f"{top}\n3/3,P,34,Q,61,R,104,T,61\n4/3,P,20,Q,48,R,57,T,109\nTotal,P,54,Q,109,R,161,T,170"
    assert imported(text) == (TWO_RESULTS, "Left out row 4: it sums up the games.")


def test_an_unlabelled_row_that_a_deal_can_give_stays_a_deal():
    assert len(read_text("Ann,Bo,Cy,Di\n2,10,14,0\n2,10,14,0").scores) == 2
    assert len(read_text("Pass,Ann,Bo,Cy,Di\nleft,2,10,14,0\nright,2,10,14,0").scores) == 2
    assert len(read_text("Ann,Bo,Cy,Di\n2,10,14,0\n0,8,18,0\n1,9,16,0").scores) == 3
    assert len(read_text(TOP + "1,2,10,14,0\n2,0,8,18,0\nSchnitt,1,9,16,0").scores) == 2


def test_a_moon_written_as_26_is_scored_by_the_house_rules():
    text = TOP + "1,0,0,26,0\n"
    assert rows(read_text(text, Rules(moon="subtract"))) == [[0, 0, -26, 0]]
    assert rows(read_text(TOP + "1,0,-10,26,0", Rules(jack_of_diamonds=True))) == [[26, 16, 0, 26]]
    assert "is a moon" in str(refusal(text, rules=Rules(moon="choose")))


def test_every_bad_row_is_named_with_its_likeliest_slip():
    error = refusal(TOP + "1,2,10,41,0\n2,0,7,19,0\n3,4,0,0,9\n4,26,26,26,26\n5,4,13,1,9")
    lines = [
        "slip for 14",
        "Row 4: .*queen of spades left out",
        "Row 5: .*a moon",
        "Row 6: .*1 heart too many",
    ]
    for line, words in zip(error.cause.splitlines(), lines, strict=True):
        assert all(part in line for part in words.split(".*"))


def test_a_bad_game_does_not_keep_another_from_being_read():
    text = TOP + DEALS.replace("19", "18") + DEALS
    assert "--game 2" in str(refusal(text)) and totals(read_text(text, game=2)) == [6, 30, 33, 9]


def test_a_trick_sheet_accounts_for_its_rows_and_may_hold_several_games():
    assert "row 15" in read_text(TRICKS + "Points,0,5,8,13").remarks[0]
    header, *tricks = TRICKS.split()
    text = "\n".join([f"Game,Deal,{header}", *(f"{game},1,{trick}" for game in (1, 2) for trick in tricks)])
    assert rows(read_text(text, game=2)) == [TRICKS_SCORES]


def test_the_command_takes_lenient_and_game(capsys):
    for name, flags, last in (
        ("sun-39.csv", ["--lenient"], 39),
        ("long-game-hand-player.csv", ["--game", "2"], 16),
    ):
        assert main(["score", str(SAMPLES / "sheets" / name), "--json", *flags]) == 0
        assert json.loads(capsys.readouterr().out)["deals"][-1]["totals"]["W"] == last


def test_the_account_of_a_refused_sheet_marks_its_rows_and_a_correction_mends_it():
    text = TOP + DEALS.replace("19", "18") + "Tea at 9"
    refusal(text, account=(account := Account()))
    (sheet,) = account.as_data()["sheets"]
    assert [column["role"] for column in sheet["columns"]] == ["deal", *["player"] * 4]
    assert [(row["role"], row["bad"]) for row in sheet["rows"]] == [
        ("header", False),
        ("deal", False),
        ("deal", True),
        ("deal", False),
        ("left out", False),
    ]
    mended = Account([{"place": "row 3", "column": 4, "value": "19"}])
    assert totals(read_text(text, account=mended)) == [6, 30, 33, 9]


@pytest.mark.parametrize(
    ("text", "said", "right"),
    [
        (TOP + DEALS + "4,1,1,1,1", {"row 5": "left out"}, [6, 30, 33, 9]),
        (TOP + "Anfang,5,0,20,1\n" + DEALS, {"row 2": "start"}, [11, 30, 53, 10]),
        (TOP + "Warm-up,5,0,20,1\n" + DEALS, {"row 2": "deal"}, [11, 30, 53, 10]),
        (TOP + DEALS, {"row 4": "new game"}, [2, 17, 33, 0]),
        ("Ann,Bo,Cy,Di,Ed\n2,10,13,0,1", {"column 5": "left out", "row 2": "deal"}, [2, 10, 13, 0]),
        (
            "Wer,Was\nAnn,2\nBo,10\nCy,14\nDi,0",
            {"row 1": "header", "column 1": "name", "column 2": "score"},
            [2, 10, 14, 0],
        ),
        (
            "Nr,Wer,Was\n1,Ann,2\n1,Bo,10\n1,Cy,14\n1,Di,0",
            {"column 2": "name", "column 3": "score"},
            [2, 10, 14, 0],
        ),
        ("Ann,2,0\nBo,1,7\nCy,1,9\nDi,0,0", {f"row {n}": "player" for n in (1, 2, 3, 4)}, [2, 8, 10, 0]),
    ],
)
def test_a_person_can_say_what_a_row_or_column_is(text, said, right):
    account = Account([{"place": place, "value": role} for place, role in said.items()])
    assert totals(read_text(text, lenient=True, account=account)) == right
