"""Which deals a table keeps, and what it notes about them."""

import subprocess
import sys

import pytest

import hearts_edu as he
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.rules.settled import is_settled
from tests.course.sample import FILE
from tests.history.playing import finished, kept
from tests.ui.tables import MOON_HANDS, finish_deal, held, move


def test_each_deal_of_a_game_is_kept_with_its_seat_company_rules_and_totals():
    flow = he.Table(seed=3, seat="E", opponents="beginner", rules=he.Rules(target=1)).flow
    move(flow)
    assert kept() == []
    finish_deal(flow)
    (entry,) = kept()
    assert (entry.deal, entry.seat, entry.bots) == (flow.deal, "E", ("beginner", "", "beginner", "beginner"))
    assert (entry.score, entry.winners) == (flow.deal.scores["E"], "".join(flow.game.winners))
    assert entry.is_unaided


def test_the_deals_of_one_game_go_together_in_order():
    flow = he.Table(seed=3).flow
    finish_deal(flow)
    flow.next_deal()
    finish_deal(flow)
    first, second = kept()
    assert (first.deal, second.deal) == flow.finished
    assert first.game == second.game


@pytest.mark.parametrize("going_back", ["undo", "again"])
def test_the_first_finish_of_the_same_cards_stands(going_back):
    flow = he.Table(held()).flow
    finish_deal(flow)
    before = kept()
    getattr(flow, going_back)()
    flow.autoplay("random")
    assert kept() == before
    assert before[0].is_unaided


@pytest.mark.parametrize("going_back", ["undo", "again"])
def test_going_back_is_noted_even_across_a_reload(going_back):
    first = he.Table(seed=3)
    move(first.flow)
    move(first.flow)
    getattr(first.flow, going_back)()
    second = he.Table(seed=3)
    second.receive("resume", first.save)
    finish_deal(second.flow)
    second.flow.next_deal()
    finish_deal(second.flow)
    assert [entry.helps for entry in kept()] == [("undo",), ()]


def test_a_hint_is_noted():
    flow = he.Table(held()).flow
    flow.press("Hint")
    flow.clear()
    while flow.awaits:
        move(flow)
    assert kept()[0].helps == ("hints",)


def test_a_move_that_is_stopped_and_then_changed_counts_as_a_hint():
    flow = he.Table(he.Deal.random(7)).flow
    doubtful = flow.view.hand[:3]
    flow.intercept(lambda tried: tried.cards == doubtful)
    flow.pass_cards(doubtful)
    finish_deal(flow)
    assert kept()[0].helps == ("hints",)


def test_a_bots_play_or_a_deal_taken_up_part_way_is_not_the_learners_skill():
    he.Table(held(1)).flow.autoplay()
    finish_deal(he.Table(finished(2).history()[8]).flow)
    assert [(each.helps, each.skipped, each.is_unaided) for each in kept()] == [
        (("autoplay",), 0, False),
        ((), 3, False),
    ]


def test_a_deal_that_is_finished_early_is_still_the_learners_own():
    flow = he.Table(he.Deal.from_hands(MOON_HANDS, "hold")).flow
    while not is_settled(flow.deal):
        move(flow)
    assert not flow.deal.is_over
    flow.finish()
    assert [(each.deal, each.is_unaided) for each in kept()] == [(flow.deal, True)]


def test_a_moon_is_kept_once_its_scoring_is_chosen():
    finish_deal(he.Table(he.Deal.from_hands(MOON_HANDS, "hold", he.Rules(moon="choose"))).flow)
    assert [(each.shooter, each.scores) for each in kept()] == [("S", (26, 26, 0, 26))]


def test_a_shared_screens_deal_is_nobodys_yet():
    finish_deal(he.Table(held(), people=["Ann", "Bo"]).flow)
    (entry,) = kept()
    assert (entry.seat, entry.source, entry.names) == ("", "shared", ("Bo", "East", "Ann", "West"))


def test_a_deal_that_arrives_finished_is_not_kept_nor_brought_back_after_erasing():
    first = he.Table(held())
    finish_deal(first.flow)
    HistoryStore().change(History.afresh)
    he.Table(held()).receive("resume", first.save)
    he.Table(finished(1))
    assert kept() == []


def test_exercises_what_ifs_and_tables_told_not_to_keep_nothing():
    explorer = he.Explorer(finished(1))
    explorer.act("branch", {"played": 4, "seat": "S"})
    for table in (he.lesson(FILE).exercise("duck"), explorer.table, he.Table(held(), keep=False)):
        table.flow.autoplay()
        assert table.deal.is_over
    assert kept() == []


def test_a_file_that_cannot_be_written_is_said_and_the_game_goes_on():
    HistoryStore().path.mkdir(parents=True)
    flow = he.Table(seed=3).flow
    finish_deal(flow)
    assert "Your history can't be saved" in flow.panels["history"].text
    flow.next_deal()


KEEP_ONE = """
import sys
import hearts_edu as he
from hearts_edu.course.own_puzzles import own_puzzles
from hearts_edu.history.store import HistoryStore

he.Table(seed=1).flow.autoplay()
own_puzzles()
assert len(HistoryStore().read().deals) == 1
assert not {"numba", "pandas", "scipy"} & set(sys.modules)
"""


def test_keeping_a_deal_loads_no_engine():
    subprocess.run([sys.executable, "-c", KEEP_ONE], check=True)
