"""From a finished deal to its slips, and from those to puzzles."""

import shutil
from dataclasses import replace

import nbformat
import pytest

import hearts_edu as he
from hearts_edu.course.own_puzzles import own_puzzles
from hearts_edu.course.progress import Progress
from hearts_edu.history.entries import MOST_LOST, PARTS, ChargedSlip, KeptDeal
from hearts_edu.history.grading import as_judged
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.my_games import MyGames
from hearts_edu.players import play_out
from hearts_edu.players.custom_players import seen_from_south
from scripts.run_notebooks import REPOSITORY
from tests.course.sample import STORED
from tests.history.playing import costing, entry, finished, keep, kept


@pytest.fixture
def stored():
    path = HistoryStore().path
    path.parent.mkdir(parents=True)
    shutil.copy(STORED / "history-1.json", path)


def test_a_blunder_is_charged_to_its_part_and_comes_back_as_a_puzzle():
    # East is last to the second trick, and takes the Q♠ with the A♠ though the 2♠ would do.
    hands = "N:Q9876.AKQJ.AK.43 A2.5432.5432.765 543.T98.T987.AKQ KJT.76.QJ6.JT982"
    deal = he.Deal.from_hands(hands, "hold")
    for card in he.cards("2C 4C 7C AC 5S KS QS AS"):
        deal = deal.play(card)
    keep(KeptDeal.of(play_out(deal, "steady"), "E", 1))
    MyGames().review()
    grading = kept()[0].grading
    assert [(slip.part, slip.grade) for slip in grading.slips if slip.trick == 2] == [("follow", "blunder")]
    assert sum(map(grading.lost_on, PARTS)) == pytest.approx(grading.lost)
    (puzzle,) = (each for each in own_puzzles() if each.name.endswith("-E2"))
    assert (puzzle.deal.view("S").hand, puzzle.answers) == (deal.history()[7].hands["E"], (he.cards("2S"),))
    assert puzzle.why.endswith("At the table you played A♠.")


def test_a_game_that_is_as_good_as_lost_is_judged_by_its_points():
    def judged(*totals):
        deal = finished(1).with_totals(dict(zip("NESW", totals, strict=True)))
        return as_judged(KeptDeal.of(deal, "S", 1)).totals

    assert judged(40, 45, 42, 60) == {"N": 40, "E": 45, "S": 42, "W": 60}
    assert judged(5, 45, 90, 60) is None


def test_one_choice_counts_for_no_more_than_the_page_says():
    grading = costing(0)._replace(slips=(ChargedSlip(6, "moons", "shooting the moon", 20.5, "blunder"),))
    assert grading.lost == grading.lost_on("moons") == MOST_LOST
    cells = nbformat.read(REPOSITORY / "notebooks" / "my-games.ipynb", 4).cells
    assert any(f"counts for more than {MOST_LOST:g} points" in cell.source for cell in cells)


@pytest.mark.parametrize("seat", "NEW")
def test_a_turned_deal_gives_south_the_learners_cards_and_totals(seat):
    deal = finished(1).with_totals({"N": 1, "E": 2, "S": 3, "W": 4})
    turned = seen_from_south(deal, he.Seat(seat))
    for part in ("dealt", "passes", "totals", "scores"):
        assert getattr(turned, part)["S"] == getattr(deal, part)[seat]
    assert turned.played == deal.played


def test_a_deal_that_cannot_be_reviewed_is_named_and_not_tried_for_ever():
    keep(entry(1, code="DEAL1-NONSENSE"))
    games = MyGames()
    games.review()
    state = games.children[0].state
    assert state["review"]["waiting"] == 0
    assert "Deal 1 can't be reviewed" in state["notices"][0][1]
    with pytest.raises(ValueError, match="code"):
        games.explore(1)


def test_the_stored_history_opens_whole(stored):
    assert HistoryStore().read().to_json() == (STORED / "history-1.json").read_text(encoding="utf-8")
    frame = MyGames().frame
    assert list(frame.source) == ["table", "table", "shared", "recorded"]
    assert list(frame.unaided) == [True, False, False, True]
    assert [each.deal.scores[each.seat] for each in kept() if each.seat] == list(frame.score.dropna())
    assert [puzzle.deal.phase for puzzle in own_puzzles()] == ["pass", "play"]


def test_a_stored_try_at_a_mistake_still_names_its_puzzle(stored):
    (tried,) = Progress.from_json((STORED / "progress-1-placed.json").read_bytes()).puzzles
    assert tried == own_puzzles()[0].name


def test_a_damaged_puzzle_is_left_out_and_erasing_takes_the_rest(stored):
    first = kept()[0]
    damaged, sound = first.grading.puzzles
    grading = first.grading._replace(puzzles=(damaged._replace(position="?"), sound))
    HistoryStore().change(lambda _: History.of([replace(first, grading=grading)]))
    assert [puzzle.name for puzzle in own_puzzles()] == [f"mine/{first.key}-E{sound.trick}"]
    HistoryStore().change(History.afresh)
    assert own_puzzles() == []
