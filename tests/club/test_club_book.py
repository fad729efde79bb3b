import errno
import shutil
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from hearts_edu.cli import main
from hearts_edu.club import book as book_module
from hearts_edu.club.book import Book
from hearts_edu.club.entrants import names_in, names_in_words
from hearts_edu.club.knockout import knockouts, through
from hearts_edu.club.results import BOT, LIVE_GAME, GameResult
from hearts_edu.club.sheet import ResultsSheet
from hearts_edu.club.standings import ladder, league
from hearts_edu.club.upkeep import faults
from hearts_edu.support.safe_text import csv_bytes

STORED = Path(__file__).parents[1] / "stored"
TOTALS = (34, 61, 104, 61)


@pytest.fixture
def book(tmp_path):
    return Book(tmp_path / "club.csv")


def game(names, totals=TOTALS, date=""):
    return GameResult(tuple(BOT if name == "-" else name for name in names), tuple(totals), date)


def cup(book):
    return knockouts(book.read().results)[-1]


def play_stage(book):
    """The first seat wins each table, and the second is runner-up."""
    for table in cup(book).stages[-1]:
        if not through(table):
            book.settle(GameResult(table.names, (10, 30, 64, 104), "2026-05-01"))


def correct(book, table, **changes):
    number = book.read().results.index(table) + 1
    return book.correct(number, table.written._replace(**changes))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_games_are_rated_in_the_order_of_play_and_tables_keep_their_numbers(book, order):
    book.start_knockout(list("ABCDEFGH"), 2)
    drawn = cup(book).stages[0]
    games = [*(GameResult(table.names, (10, 30, 64, 104)) for table in drawn), game("HGAB")]
    for n in order:
        (book.settle if n < 2 else book.add)(games[n])
    assert ladder(book.read().results) == ladder(games[n] for n in order)
    assert [table.names for table in cup(book).stages[0]] == [table.names for table in drawn]
    assert cup(book).stages[1][0].names == tuple(table.names[n] for n in (0, 1) for table in drawn)


def test_a_knockout_from_the_first_release_is_played_on_and_gives_the_stored_format_2(book):
    shutil.copy(STORED / "club-1.csv", book.path)
    book.add(
        GameResult.typed(["Learner A", "Learner B", "Learner C", ""], ["101", "40", "41", ""], "2026-03-18")
    )
    book.settle(GameResult.typed(["Learner B", "Learner A", "", ""], ["104", "52", "", ""], "2026-03-24"))
    stored = Book(STORED / "club-2.csv").read()
    assert (
        book.read() == stored and csv_bytes(stored.rows()).splitlines()[1:] == book.stored().splitlines()[1:]
    )
    assert [[t.people for t in stage] for stage in knockouts(stored.results)[0].stages] == [
        [["Learner E", "Learner D", "Learner C"], ["Learner B", "Learner A"]],
        [["Learner E", "Learner A"]],
    ]


def test_a_bot_needs_no_total_and_then_takes_no_place(book):
    result = GameResult.typed(["A", "B", "C", ""], ["30", "101", "50", ""])
    assert "A 30, C 50 and B 101." in book.add(result) and not result.doubt
    assert [(line.name, line.points) for line in league(book.read().results)] == [
        ("A", 3),
        ("C", 2),
        ("B", 1),
    ]
    with pytest.raises(ValueError, match="C has no total"):
        GameResult.typed(["A", "B", "C", ""], ["30", "101", "", "5"])


@pytest.mark.parametrize(
    ("date", "is_new"),
    [
        ("2026-03-04", False),
        ("", False),
        ("04/03/2026", False),
        ("4 Mar", False),
        ("2026-03-11", True),
        ("2026-04-03", True),
        ("11 March", True),
        ("4/3/2025", True),
        ("Week 3", True),
    ],
)
def test_an_import_tells_games_apart_by_date_and_names_what_it_leaves_out(book, date, is_new):
    book.add(game("PQRS", date="2026-03-04"))
    said = book.add_all(ResultsSheet((replace(game("SRQP", TOTALS[::-1], date), place="row 7"),)))
    assert len(book.read().results) == 1 + is_new
    assert "P 34, Q 61, S 61 and R 104 (row 7" in said and "game 1" in said
    assert ("already here" in said) != is_new


def test_an_import_gives_the_warnings_that_the_form_gives(book):
    book.start_knockout(list("PQRS"), 1, "Cup")
    said = book.add_all(
        ResultsSheet((game("PQRS"), replace(game("PQRT", (340, 61, 104, 61)), place="row 3")))
    )
    for words in (
        "New to the club: T.",
        "their game in Cup",
        "(row 3) is added. P's total, 340",
        "multiple of 26",
    ):
        assert words in said


@pytest.mark.parametrize(
    ("totals", "words"),
    [
        ((4, 13, 9, 0), "one deal's scores"),
        ((0, 26, 26, 26), "one deal's scores"),
        ((4, 13, 9, None), "one deal's scores"),
        ((30, 20, 2, 52), "Nobody has reached 100"),
        ((340, 20, 22, 8), "P's total, 340"),
        ((-340, 104, 2, 0), "far below zero"),
        ((34, 61, 104, 60), "add up to 259"),
        ((125, 5, 0, 0), ""),
        ((-26, 104, 26, 0), ""),
    ],
)
def test_totals_that_no_usual_game_ends_with_are_doubted(totals, words):
    doubt = game("PQR-", totals).doubt
    assert words in doubt and bool(doubt) == bool(words)


def test_a_correction_keeps_the_games_place_or_moves_it(book):
    first, second = game("PQRS"), game("QPST")
    book.add(replace(first, extras=(("Room", "Attic"),)))
    book.add(second)
    right = game("PQRS", (61, 34, 104, 61), "today")
    book.correct(1, right.written)
    assert book.read().results == (replace(right, extras=(("Room", "Attic"),)), second)
    book.correct(2, second.written, move_to=1)
    assert ladder(book.read().results) == ladder([second, right])


@pytest.mark.parametrize(
    ("totals", "released"),
    [("11 29 64 104", 0), ("30 10 64 104", 0), ("10 64 30 104", 2), ("10 47 47 104", 3)],
    ids=["same order", "winner and runner-up", "another goes through", "a tie"],
)
def test_correcting_an_earlier_stage_undoes_only_the_games_that_it_must(book, totals, released):
    book.start_knockout(list("ABCDEFGHIJKLMNOP"), 2)
    for _ in range(3):
        play_stage(book)
    said = correct(book, cup(book).stages[0][0], totals=totals.split())
    results = book.read().results
    assert said.count("ordinary game") == released == sum(not result.knockout for result in results)
    assert sum(bool(result.totals) for result in results) == 7 and not faults(results)
    for _ in range(3):
        play_stage(book)
    assert cup(book).champion


def test_a_name_that_is_corrected_at_one_table_is_corrected_at_the_later_ones(book):
    book.start_knockout(list("ABCDEF"), 1)
    play_stage(book)
    play_stage(book)
    table = cup(book).stages[0][0]
    correct(book, table, names=("Zed", *table.names[1:]))
    assert cup(book).champion == "Zed"
    with pytest.raises(ValueError, match="at two tables"):
        correct(book, cup(book).stages[0][1], names=("Zed", "X", "Y", BOT))


@pytest.mark.parametrize(
    ("old", "new", "number", "counted"),
    [
        ("Learner B,48", "Learner B,4B", 2, 2),
        ("Learner B,48", "Learner A,48", 2, 2),
        ("Learner B,48", ",48", 2, 2),
        ("Learner D,102", "Learner D,", 3, 2),
        ("18,Spring,1,1", "18,Spring,one,1", 3, 2),
        ("18,Spring,1,1", "18,Spring,2,1", 3, 3),
        ("4,,Learner B", "4,,Learner E", 4, 3),
    ],
)
def test_a_bad_row_is_named_kept_and_corrected_while_the_others_count(book, old, new, number, counted):
    sound = Book(STORED / "club-1.csv").read().results
    book.path.write_text((STORED / "club-1.csv").read_text().replace(old, new))
    results = book.read().results
    assert list(faults(results)) == [number] and f"row {number + 1}" in faults(results)[number]
    assert sum(result.is_finished for result in results) == counted and ladder(results)
    book.add(game("PQRS"))
    assert new in book.path.read_text("utf-8")
    book.correct(number, sound[number - 1].written)
    assert ladder(book.read().results) == ladder([*sound, game("PQRS")])
    assert not faults(book.read().results) and len(cup(book).tables) == 2


def test_two_live_games_with_the_same_totals_are_two_games(book):
    one, other = (replace(game("PQRS"), extras=((LIVE_GAME, mark),)) for mark in ("a1", "b2"))
    book.start_knockout(list("PQRS"), 1)
    book.add(one)
    book.settle(other)
    assert [result.extras for result in book.read().results] == [one.extras, other.extras]
    with pytest.raises(ValueError, match="already here"):
        book.add(other)


@pytest.mark.parametrize(
    "text",
    [
        "A, B\nC, D",
        "A,B,\r\nC,D\n",
        "A\nB\nC; D",
        "A\tB\nC\tD",
        "1. A\n2. B\n- C\n• D",
        "A, B, C and D",
        "A、B\nC，D",
    ],
)
def test_lines_and_commas_both_part_names(text):
    assert names_in(text)[0] == list("ABCD")


def test_a_name_keeps_its_comma_in_quotes_or_as_a_members_and_a_doubtful_reading_is_told():
    assert names_in('"Lee, Jo"\nkim, al', ["Kim, Al"]) == (["Lee, Jo", "kim, al"], "")
    assert "They are Lee, Jo, Kim and Al" in names_in("Lee, Jo\nKim, Al")[1]
    assert names_in_words(["A,", "B,", "C"]) == names_in_words(["A,B,C"]) == (list("ABC"), "")
    assert names_in_words(["A, B", "C, D"], list("ABCD"))[0] == list("ABCD")
    assert names_in_words(["Lee, Jo", "Al"]) == (
        ["Lee, Jo", "Al"],
        'Drawn as one person each, comma and all: "Lee, Jo".',
    )


@pytest.mark.parametrize("refused", ["FileLock", "write_atomic"])
@pytest.mark.parametrize("code", [errno.EACCES, errno.EROFS])
def test_a_read_only_folder_is_named_as_the_cause(book, monkeypatch, refused, code):
    def refuse(path, *_):
        raise OSError(code, "Refused", str(path))

    # Tests may run as root, whom no folder refuses.
    monkeypatch.setattr(book_module, refused, refuse)
    monkeypatch.setattr(book_module.os, "access", lambda *_: False)
    with pytest.raises(ValueError, match=r"^club.csv can't be saved, since its folder, .* is read-only"):
        book.add(game("PQRS"))


def test_the_commands_correct_a_game_and_start_a_season(tmp_path, monkeypatch, capsys):
    def run(line, status=0):
        assert main(["club", *line.split()]) == status
        return "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    assert "one deal's scores" in run("add P=4 Q=13 R=9 S=0")
    assert "Game 1 is now P 34, Q 61 and R 104." in run("correct 1 P=34 Q=61 R=104")
    run("add P=20 Q=101 --date May")
    Path("club.csv").write_text(Path("club.csv").read_text("utf-8").replace("101", "1o1"), "utf-8")
    assert "club correct 2" in (said := run("ladder")) and "Rating" in said and " R " in said
    run("correct 2 P=20 Q=101 --move-to 1")
    assert "1  P 20 and Q 101  (May)" in run("games")
    assert "for 3 people" in run("draw P, Q, R") and "isn't over" in run("new-season", 1)
    assert "wins the knockout" in run("add --knockout P=9 Q=104 R=17")
    assert "club-season-1.csv" in run("new-season") and not run("games")
    assert "no games yet" in run("new-season", 1)
    assert run("games --file club-season-1.csv").count("\n") == 3
