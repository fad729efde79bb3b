"""Reviews of deals and games, their words, charts and report, and the counting aid."""

import re

import pytest

import hearts_edu as he
from hearts_edu.coach import GRADES, THEMES, summary
from hearts_edu.coach.counting import queen_chances, where_is_the_queen
from hearts_edu.players import bot, play_game, play_out
from hearts_edu.rules import Card
from tests.coach.positions import careless, dealt, king_before_the_queen, last_chance_for_high

QUICK = {"samples": 256, "progress": False}
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def one():
    return he.review(careless(), **QUICK)


@pytest.fixture(scope="module")
def game():
    players = {seat: bot("random" if seat == "S" else "steady") for seat in "NESW"}
    played = play_game(he.Game(he.Rules(target=40)), players, 2)
    return he.review(played, names={"S": HOSTILE, "W": HOSTILE + "w"}, **QUICK)


def test_there_is_a_row_for_the_pass_and_for_each_card(one):
    rows, deal = one.decisions, careless()
    assert list(rows.trick) == list(range(14))
    assert set(rows.played[0]) == set(deal.passes["S"])
    assert list(rows.played[1:]) == [card for seat, card in deal.plays if seat == "S"]
    assert set(rows.grade) <= set(GRADES) and rows.grade.iloc[-1] == "forced"
    assert (rows.loss >= 0).all() and (rows.measure == "setback").all()
    assert rows.reason.str.endswith(".").all() and rows.win.isna().all()


def test_what_came_later_never_changes_a_grade(one):
    early = he.review(careless().history()[24], **QUICK)
    assert early.split is None and len(early.decisions) == 7
    assert early.decisions.equals(one.decisions[:7])


def test_luck_and_decisions_add_up_to_the_score(one, game):
    assert sum(one.split) == pytest.approx(careless().scores["S"])
    assert sum(game.split) == pytest.approx(sum(part.deal.scores["S"] for part in game.deals))
    dearer = [each.advice.weighing.gap(each.played, "points")[0] for _, each in one.mistakes]
    assert one.split.decisions == pytest.approx(sum(dearer)) and dearer
    # This deal gave up a moon, so the losses come to more than the score shows.
    lost = round(sum(each.loss for _, each in one.mistakes))
    assert f"they cost about {lost} points" in summary.luck(one)
    words = summary.luck(game)
    score, usual = map(int, re.search(r"scored (\d+),.*? about (\d+)", words).groups())
    moves = re.findall(r"(cost|saved) you about (\d+)", words)
    assert usual + sum(int(size) * (1 if way == "cost" else -1) for way, size in moves) == score


def test_points_saved_by_throwing_the_game_away_are_not_praised():
    found = he.review(play_out(last_chance_for_high().play("QS"), bot("steady")), **QUICK)
    assert found.split.decisions < 0
    assert summary.luck(found).endswith("but they hurt your chance of winning the game.")


def test_careless_play_is_blamed_more_than_good_play():
    def blame(deals):
        return he.review(deals, **QUICK).split.decisions

    good = [play_out(he.Deal.random(seed, "left"), bot("expert")) for seed in range(2)]
    assert blame([careless(seed) for seed in range(2)]) > blame(good) + 5


def test_a_game_is_judged_by_winning_and_names_the_costliest_habits(game):
    assert len(game.deals) > 1 and (game.decisions.measure == "win").all()
    costs = [habit.cost for habit in game.habits]
    assert costs[1:] and costs == sorted(costs, reverse=True)
    assert sum(habit.times for habit in game.habits) == len(game.mistakes)
    assert all(habit.theme is THEMES[habit.worst[1].theme] for habit in game.habits)
    assert summary.lesson_title(game.habits[0].theme.lesson) in summary.as_text(game)


def test_charts_end_at_the_real_result_and_mark_each_mistake(one, game):
    line, slips = one.chart().data
    assert line.y[-1] == careless().scores["S"]
    assert sum(size > 0 for size in slips.marker.size) == len(one.mistakes)
    assert game.chart().data[0].y[-1] == 0  # South lost
    assert game.chart(2).data[0].y[-1] == game.part(2).deal.scores["S"]
    with pytest.raises(ValueError, match="no deal 99"):
        game.chart(99)


def test_the_replay_marks_the_mistakes(one):
    drawn = one.replay().to_json()
    assert all(each.grade.capitalize() in drawn for _, each in one.mistakes)


def test_the_report_is_one_offline_file_in_which_names_stay_text(game, tmp_path):
    page = game.save(tmp_path / "review.html").read_text(encoding="utf-8")
    assert [path.name for path in tmp_path.iterdir()] == ["review.html"]
    assert not re.search(r"<(script|link|img)[^>]* (src|href)=\"?http", page)
    assert all(words in page for words in ("What to work on", "chance of winning as the game", "Replay"))
    for markup in (page, game._repr_html_()):
        assert HOSTILE not in markup and "&lt;img" in markup


@pytest.mark.parametrize(("path", "named"), [(None, "None"), ("", "''"), (3.5, "a float")])
def test_saving_asks_for_the_name_of_a_file(one, path, named):
    with pytest.raises(ValueError, match=f"name of the file to write, in quotes, not {named}"):
        one.save(path)


def test_progress_is_reported_and_a_seat_may_go_by_name():
    steps = []
    found = he.review(
        careless(), "ann", names={"E": "Ann"}, samples=16, progress=lambda *at: steps.append(at)
    )
    assert found.seat == "E" and steps == [(done, 14) for done in range(1, 15)]


@pytest.mark.parametrize(
    ("played", "options", "words"),
    [
        (careless(), {"seat": "Bo"}, "isn't a seat or a player"),
        (careless(), {"only": [2]}, "no deal 2"),
        (he.Deal.random(1, "left"), {}, "nothing to review"),
        (he.Game(), {}, "no deal to review"),
    ],
)
def test_what_cannot_be_reviewed_is_explained(played, options, words):
    with pytest.raises(ValueError, match=words):
        he.review(played, **options)


def test_the_counting_aid_places_the_queen_from_what_the_seat_has_seen():
    view = king_before_the_queen().view("S")
    chances = queen_chances(view)
    assert set(chances) == set("NEW") and sum(chances.values()) == pytest.approx(1)
    assert where_is_the_queen(view).startswith("Who has the Q♠? Roughly:")
    deal = last_chance_for_high()
    assert where_is_the_queen(deal.view("S")) == "You hold the Q♠."
    assert where_is_the_queen(deal.play("QS").view("N"), {"E": "Ann"}) == "Ann took the Q♠."


def test_a_seat_that_has_shown_out_of_spades_cannot_have_the_queen():
    east = "AC KC QC 2D 3D 4D 5D 6D 7D 2H 3H 4H 5H"
    deal = dealt("2C 3C QC 4C 2D 8D AD 9D 5S 6S 2H", W="2C 5S AD", N="3C 6S QS 9D", E=east, S="4C 7S 8D")
    assert set(queen_chances(deal.view("S"))) == {"N", "W"}


def test_a_passed_queen_is_known_to_be_with_her_new_owner():
    deal = he.Deal.random(1, "left")
    owner = deal.holder_of(Card("QS"))
    for seat in "NESW":
        deal = deal.pass_cards(seat, sorted(deal.dealt[seat], key=lambda card: card.points)[-3:])
    assert where_is_the_queen(deal.view(owner)) == f"{owner.left.full_name} has the Q♠: you passed her."
