import pytest

from hearts_edu.club.book import Book
from hearts_edu.club.knockout import knockouts
from hearts_edu.club.results import GameResult
from hearts_edu.rooms import club_file
from hearts_edu.rooms.live_club import BREAK_SECONDS, LOOK_SECONDS
from hearts_edu.rules import Rules
from tests.rooms.kit import play_deal, play_game


@pytest.fixture
def club(open_venue, tmp_path):
    venue = open_venue({"club": {"path": str(tmp_path / "club.csv")}}, rules=Rules(target=10))
    venue.book = Book(tmp_path / "club.csv")
    return venue


def settle(venue, seconds=LOOK_SECONDS):
    venue.coach.work()
    venue.loop.wait(seconds)
    venue.coach.work()


def shown(caller):
    return caller.state["activities"]["club"]


def finish_tables(people):
    """Play every table that is open to its end."""
    while playing := [p for p in people if (table := p.state["me"]["table"]) and not table["over"]]:
        for person in [p for p in playing if p.scene["result"]]:
            person.next_deal()
        play_deal(playing)


def test_a_game_of_four_goes_into_the_file_once_even_through_a_crash(club):
    four, three = club.table(), club.table(3)
    play_game(four)
    play_game(three)
    totals = {seat["name"]: seat["total"] for seat in four[0].scene["seats"]}
    # The worker wrote the row, and the server was killed before it heard.
    club_file.catch_up(str(club.book.path), club.room.activities["club"].memo["unsaved"])
    club.restart()
    settle(club)
    (result,) = club.book.read().results
    assert result.people_totals == totals
    assert not club.room.activities["club"].memo["unsaved"]
    assert {row[1] for row in shown(four[0].again())["chart"]["rows"]} == set(totals)


def test_a_game_is_kept_until_the_file_can_take_it(club):
    club.book.path.write_text("Shopping\neggs\n")
    play_game(club.table())
    settle(club)
    assert "is kept until it is" in shown(club.host)["problem"]
    club.book.path.unlink()
    settle(club)
    assert len(club.book.read().results) == 1
    assert not shown(club.host)["problem"]


def test_a_rated_room_with_no_file_keeps_one_beside_the_store(venue):
    assert "club" not in venue.host.state["activities"]
    venue.host.do("configure", kind="league", rules={"target": 10})
    play_game(venue.table())
    settle(venue)
    assert len(Book(venue.path.with_name("club.csv")).read().results) == 1
    assert shown(venue.host)["title"] == "League"


@pytest.mark.parametrize(("advance", "finalists"), [(1, 2), (2, 4)])
def test_a_knockout_seats_each_stage_by_itself_until_someone_wins(club, advance, finalists):
    people = [club.join() for _ in range(7)]
    club.host.do("draw_knockout", advance=advance)
    settle(club)
    assert {table.session.deal.rules.advance for table in club.room.tables.values()} == {advance}
    club.host.do("rename", person=people[0].id, name="Renamed")
    for _ in range(20):  # Ties take more.
        finish_tables(people)
        settle(club, BREAK_SECONDS)
        (knockout,) = knockouts(club.book.read().results)
        if knockout.champion:
            break
    assert len(knockout.stages[1][0].people) == finalists
    assert shown(people[1])["news"] == f"{knockout.champion} wins Knockout 1!"
    assert len(club.book.read().results) == 3


def test_a_knockout_from_the_notebook_waits_for_its_people_and_a_tie_takes_one_more_deal(club):
    club.book.start_knockout(["Ann", "Bo", "Cy"], 1)
    people = [club.join("ann"), club.join("Bo")]
    settle(club)
    assert not club.room.tables
    club.host.do("seat_knockout")
    settle(club)
    assert [each["missing"] for each in shown(club.host)["waiting"]] == [["Cy"]]
    club.book.settle(GameResult(("Ann", "Bo", "Cy", "Bot"), (40, 40, 80, 100)))
    settle(club)
    people.append(club.join("Cy"))
    assert [person.scene["seats"][0]["total"] for person in people] == [40, 40, 80]
    assert "one more deal" in people[0].panel("knockout")["text"]
    play_deal(people)
    settle(club)
    (result,) = club.book.read().results
    assert sorted(result.totals) == sorted(seat["total"] for seat in people[0].scene["seats"])
    assert sum(result.totals) > 260


def test_a_table_can_start_without_someone_and_a_knockout_can_be_called_off(club):
    club.book.start_knockout(["Ann", "Bo", "Cy"], 1)
    ann = club.join("Ann")
    settle(club)
    club.host.do("seat_knockout")
    settle(club)
    club.host.do("seat_without", people=shown(club.host)["waiting"][0]["people"])
    assert ann.state["me"]["table"]["begun"]
    club.host.do("call_off_knockout")
    settle(club)
    assert not club.room.tables and not club.book.read().results
    assert "at least two" in club.host.attempt("draw_knockout", advance=1)
    assert club.host.attempt("draw_knockout", advance=True)
