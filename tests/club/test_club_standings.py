import pytest
from openskill.models import PlackettLuce

from hearts_edu.club.book import Book
from hearts_edu.club.knockout import draw, knockouts, through
from hearts_edu.club.results import BOT, GameResult
from hearts_edu.club.standings import ladder, league, league_chart


def game(names, *totals):
    return GameResult(tuple(BOT if name == "-" else name for name in names), totals)


def ratings(*games):
    return {rung.name: rung.rating for rung in ladder(games)}


def test_the_smallest_total_gets_openskills_rating_for_first_place():
    model = PlackettLuce()
    in_order = [1000 + 40 * team[0].ordinal() for team in model.rate([[model.rating()] for _ in range(4)])]
    found = ratings(game("ABCD", 104, 10, 60, 34))
    assert list(found) == list("BDCA")
    assert list(found.values()) == pytest.approx(in_order, abs=0.5)


def test_tied_players_get_one_rating_and_place_wherever_they_sit():
    rungs = ladder([game("ABCD", 61, 34, 104, 61)])
    assert [(rung.place, rung.name) for rung in rungs] == [(1, "B"), (2, "A"), (2, "D"), (4, "C")]
    assert ladder([game("DCAB", 61, 104, 61, 34)]) == rungs


def test_bots_totals_change_no_rating():
    assert ratings(game("A-B-", 50, 0, 60, 100)) == ratings(game("AB--", 50, 60, 100, 55))


def test_finishing_ahead_of_a_stronger_player_earns_more():
    after = ratings(game("AB--", 1, 2, 3, 4), game("CA--", 1, 2, 3, 4), game("DB--", 1, 2, 3, 4))
    assert after["C"] > after["D"]


def test_league_points_are_shared_in_a_tie_and_bots_take_places():
    lines = league([game("ABCD", 34, 34, 104, 88), game("A-C-", 50, 10, 100, 100)])
    assert [(line.name, line.points, line.wins) for line in lines] == [
        ("A", 4.5, 1),
        ("B", 2.5, 1),
        ("D", 1, 0),
        ("C", 0.5, 0),
    ]


def test_level_points_go_by_fewer_games_and_then_share_a_place():
    rows = league_chart([game("ABCD", 1, 2, 3, 4), game("EFGD", 1, 2, 4, 3)]).rows
    assert [" ".join(row[:2]) for row in rows] == ["1= A", "1= E", "3= B", "3= F", "5 C", "6 D", "7 G"]


@pytest.mark.parametrize("advance", [1, 2])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 7, 9, 13, 17])
def test_a_knockout_of_any_size_ends_with_the_best_person_though_bots_win_tables(tmp_path, size, advance):
    book = Book(tmp_path / "club.csv")
    book.start_knockout([f"P{n}" for n in range(1, size + 1)], advance, seed=size)
    while not (knockout := knockouts(book.read().results)[0]).champion:
        for table in knockout.stages[-1]:
            if not through(table):
                book.settle(
                    GameResult(table.names, tuple(0 if n == BOT else int(n[1:]) for n in table.names))
                )
    assert knockout.champion == "P1"
    for stage, following in zip(knockout.stages, knockout.stages[1:], strict=False):
        sizes = [len(table.people) for table in stage]
        assert max(sizes) - min(sizes) <= 1 and sum(sizes) > 4 * (len(stage) - 1)
        going = [name for table in stage for name in through(table)]
        assert len(going) == advance * len(stage)
        assert sorted(going) == sorted(name for table in following for name in table.people)
        if advance == 2 and following[1:]:
            assert not any(set(through(old)) <= set(new.people) for old in stage for new in following)


def test_the_draw_keeps_the_best_apart_and_repeats_with_its_seed():
    past = [game("ABCD", 1, 2, 3, 4)]
    tables = draw("Cup", list("HGFEDCBA"), 2, past, seed=1)
    assert [table.names[:2] for table in tables] == [("A", "D"), ("B", "C")]
    assert draw("Cup", list("ABCDEFGH"), 2, past, seed=1) == tables
    assert len({tuple(draw("Cup", list("ABCDEFGH"), 2, past, seed)) for seed in range(9)}) > 1


def test_a_tie_for_going_through_waits_for_another_deal_and_counts_once(tmp_path):
    book = Book(tmp_path / "club.csv")
    book.start_knockout(list("ABCD"), 2)
    assert "A and B are tied" in book.settle(game("ABCD", 30, 30, 100, 100))
    assert ladder(book.read().results) == []
    assert "B wins the knockout" in book.settle(game("ABCD", 56, 30, 100, 100))
    assert {rung.games for rung in ladder(book.read().results)} == {1}


def test_a_result_that_later_games_rest_on_is_kept_until_they_are_taken_out(tmp_path):
    book = Book(tmp_path / "club.csv")
    book.start_knockout(list("ABCDEF"), 1)
    for number in range(3):
        book.settle(GameResult(book.read().results[number].names, (1, 2, 3, 4)))
    before = book.path.read_bytes()
    with pytest.raises(ValueError, match="Take that result out first"):
        book.remove(1)
    assert book.path.read_bytes() == before
    book.remove(3)
    book.remove(1)
    assert [bool(result.totals) for result in book.read().results] == [False, True]
    book.call_off()
    assert [(result.totals, result.knockout) for result in book.read().results] == [((1, 2, 3, 4), "")]


def test_a_knockout_game_that_was_first_added_as_an_ordinary_one_counts_once(tmp_path):
    book = Book(tmp_path / "club.csv")
    book.start_knockout(list("ABC"), 1, "Cup")
    assert "their game in Cup" in book.add(game("ABC-", 1, 2, 3, 4))
    book.settle(game("CBA-", 3, 2, 1, 4))
    assert [result.knockout for result in book.read().results] == ["Cup"]
