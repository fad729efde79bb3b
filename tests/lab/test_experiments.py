import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest
from platformdirs import user_cache_path

import hearts_edu as he
from hearts_edu.lab.running import read_journal
from hearts_edu.players import PlayerFault

QUIET = {"workers": 1, "progress": False}
TOTALS = {"N": 75, "E": 88, "S": 85, "W": 90}


def small(**options):
    return he.experiment("beginner", "random", against="random", deals=250, **{"progress": False, **options})


@pytest.fixture(scope="module")
def alone():
    return small(workers=1)


class Inline:
    """An executor that counts its batches, and can be interrupted when some have been done."""

    def __init__(self, stop_after=None):
        self.stop_after, self.batches = stop_after, 0

    def submit(self, function, *args):
        self.batches += 1
        future = Future()
        if self.stop_after is None or self.batches <= self.stop_after:
            future.set_result(function(*args))
        else:
            future.set_running_or_notify_cancel()
            threading.Timer(0.2, future.set_exception, [KeyboardInterrupt()]).start()
        return future


def journals():
    return list((user_cache_path("hearts-edu") / "experiments").glob("*"))


def test_any_number_of_workers_and_any_executor_give_the_same_result(alone):
    pd.testing.assert_frame_equal(small(workers=2), alone)
    with ThreadPoolExecutor(3) as threads:
        pd.testing.assert_frame_equal(small(executor=threads), alone)
    assert small(workers=1, seed=1).effect[0] != alone.effect[0]


def test_a_constraint_that_has_been_counted_goes_to_other_workers():
    one, two = (small(where="South has the queen and 3 guards", workers=workers) for workers in (1, 2))
    pd.testing.assert_frame_equal(one, two)


def test_a_dask_cluster_gives_the_same_result(alone):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        with distributed.get_task_stream(client) as stream:
            pd.testing.assert_frame_equal(small(executor=client), alone)
        assert len(stream.data) == 3


def test_an_interrupted_run_goes_on_where_it_stopped(alone):
    with pytest.raises(KeyboardInterrupt):
        small(executor=Inline(stop_after=2))
    with journals()[0].open("a") as file:
        file.write('\n{"format": 1, "first": 200, "rows": [[2')
    rest = Inline()
    pd.testing.assert_frame_equal(small(executor=rest), alone)
    assert (rest.batches, journals()) == (1, [])


def test_a_run_is_resumed_by_a_new_process_but_not_after_its_tactic_has_changed(tmp_path):
    script = """
import os, sys
from hearts_edu import tactic
from hearts_edu.lab import experiment, running

LIMIT = int(sys.argv[1])

@tactic("Lead big.", when="lead")
def lead_big(view):
    return max(view.legal_cards) if view.trick_number < LIMIT else None

note = running._note
running._note = lambda *entry: (note(*entry), print(entry[1], flush=True), os._exit(0))
experiment(lead_big, "random", against="random", deals=300, workers=1, progress=False)
"""
    starts = [subprocess.check_output([sys.executable, "-c", script, limit], text=True) for limit in "556"]
    assert list(map(int, starts)) == [0, 100, 0]


def test_saved_batches_that_no_longer_replay_are_thrown_away(alone):
    with pytest.raises(KeyboardInterrupt):
        small(executor=Inline(stop_after=2))
    journals()[0].write_text('{"format": 1, "first": 0, "rows": [[0, [99], [0]]]}')
    pd.testing.assert_frame_equal(small(workers=1), alone)


def test_a_stored_journal_opens():
    done = read_journal(Path(__file__).parents[1] / "stored" / "experiment-journal-1.jsonl")
    assert done == {0: [(3, [13.0], [0.0]), (41, [1.0], [4.0])], 100: []}


def test_a_run_needs_nowhere_to_write(alone):
    user_cache_path("hearts-edu").parent.mkdir(parents=True, exist_ok=True)
    user_cache_path("hearts-edu").write_text("a file, where the folder would go")
    pd.testing.assert_frame_equal(small(workers=1), alone)


def test_there_is_a_row_for_each_case_opponent_and_measure_and_its_deal_fits():
    result = he.experiment(
        "steady",
        "random",
        where="South has the queen",
        cases={"short": "South has 2 spades", "long": "South has 6 spades"},
        against=["random", "beginner"],
        measure=["points", "low_queens"],
        totals=TOTALS,
        passing="across",
        rules=he.Rules(jack_of_diamonds=True),
        deals=4,
        **QUIET,
    )
    assert list(result.case) == ["short"] * 4 + ["long"] * 4
    assert result.arises[0] == pytest.approx(0.0316, abs=1e-4)
    for row in result.itertuples():
        deal, other = he.from_share_code(row.example), he.from_share_code(row.example_without)
        assert len(deal.dealt["S"].of("S")) == {"short": 2, "long": 6}[row.case]
        assert he.Card("QS") in deal.dealt["S"] and deal.dealt == other.dealt and deal != other
        assert (deal.passing, deal.totals, deal.rules.jack_of_diamonds) == ("across", TOTALS, True)
    assert "too few to judge" in result.sentences[0]


def test_whole_games_are_won_or_lost_and_a_single_deal_asks_the_model():
    options = {"measure": "win", "totals": TOTALS, "deals": 40, "against": "random", **QUIET}
    games, deals = (he.experiment("steady", "random", games=games, **options) for games in (True, False))
    wins = games.with_it[0] * games.times[0] / 100
    assert wins == pytest.approx(round(wins), abs=0.001)
    assert games.effect[0] > 0 < deals.ci_low[0]


def test_several_seats_can_change_at_once():
    change = dict.fromkeys(("south", "E", "W"), "beginner")
    result = he.experiment(
        change, "random", against="random", measure=lambda d: d.scores["N"], deals=80, **QUIET
    )
    assert result.ci_low[0] > 0


def test_a_player_that_keeps_notes_sees_each_deal_from_its_start():
    class Counter:
        def choose_pass(self, view):
            self.played = 0
            return view.hand[:3]

        def choose_card(self, view):
            assert self.played == len(view.tricks)
            self.played += 1
            return view.legal_cards[0]

    assert he.experiment(Counter, passing="left", deals=12, **QUIET).times[0] == 12


def test_a_faulty_tactic_is_reported_with_the_position():
    @he.tactic("Divide by nothing.", when="lead")
    def broken(view):
        return 1 / 0

    with pytest.raises(PlayerFault, match="ZeroDivisionError in broken") as caught:
        he.experiment(broken, deals=20, **QUIET)
    assert he.from_share_code(caught.value.code).turn == "S"


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        (lambda view: None, {}, "isn't a tactic"),
        ("stedy", {}, "no bot called"),
        ("steady", {"measure": "wins"}, "no measure 'wins'"),
        ("steady", {"measure": "low_queens"}, "needs a low and a high"),
        ("random", {"measure": lambda deal: None}, "must return a number"),
        ("steady", {"deals": 0}, "deals must be a whole number"),
        ("steady", {"against": []}, "against is an empty list"),
        ("steady", {"where": "South has 14 spades"}, "No deal fits"),
        ("steady", {"totals": {**TOTALS, "W": 120}}, "already over"),
        ("steady", {"executor": 4}, "executor must be"),
        ({"S": "steady"}, {"baseline": {"N": "random"}}, "same seats"),
    ],
)
def test_a_mistake_says_what_to_do(change, options, words):
    with pytest.raises(ValueError, match=words):
        he.experiment(change, **{"deals": 2, **QUIET, **options})
