import json
import sys
from collections import Counter
from itertools import combinations

import numpy as np
import psutil
import pytest

import hearts_edu as he
from hearts_edu.cli import main
from hearts_edu.players.tournaments.entrant_process import EntrantLimits, EntrantProcess, Mishap
from hearts_edu.players.tournaments.entries import entries
from hearts_edu.players.tournaments.ratings import Ratings
from hearts_edu.players.tournaments.schedule import sections
from hearts_edu.rules import Deal
from tests.players.entrants import bot_file, notebook, write_all

BUILT_IN = ["steady", "beginner", "random", "shooter", "lowman"]
ON_TRICK_3 = "return {} if view.trick_number == 3 else min(view.legal_cards)"
HOSTILE = "<b>$x$"


@pytest.fixture(scope="module")
def rough(tmp_path_factory):
    files = {
        "noisy.py": bot_file("print('hi'); os.write(1, b'hi'); return min(view.legal_cards).code"),
        "raises.py": bot_file(ON_TRICK_3.format("random.choice([])")),
        "cheats.py": bot_file(ON_TRICK_3.format("view.played[0]")),
        "dies.py": bot_file(ON_TRICK_3.format("os._exit(7)")),
        "broken.py": "import nothing_of_the_kind",
    }
    folder, before = write_all(tmp_path_factory.mktemp("class"), files), set(psutil.Process().children())
    given = {path.stem.replace("noisy", HOSTILE): path for path in sorted(folder.iterdir())}
    result = he.tournament(given, 3, seconds=60, workers=1)
    assert set(psutil.Process().children()) <= before
    return result


def test_each_fault_is_named_with_its_cause_and_position_and_the_rest_go_on(rough):
    faults = rough.faults.set_index("player")
    assert faults.kind.to_dict() == {
        "broken": "load",
        "cheats": "illegal",
        "dies": "crash",
        "raises": "error",
    }
    assert "ModuleNotFoundError in broken.py, line 1" in faults.cause["broken"]
    assert "on trick 3, raised IndexError in choose_card, line 6" in faults.cause["raises"]
    assert "exit code 7" in faults.cause["dies"] and "can't" in faults.cause["cheats"]
    assert faults.times.to_dict() == {"broken": 1, "cheats": 12, "dies": 2, "raises": 12}
    for fault in faults.drop("broken").itertuples():
        position = he.from_share_code(fault.code)
        assert (position.trick_number, position.turn) == (3, fault.seat) and fault.code in repr(rough)
    share = rough.table.set_index("player").fallback
    assert (share[HOSTILE], share["broken"], share["raises"]) == (0, 1, 1 / 14) and 0.8 < share["dies"] < 1


def test_worst_deals_seat_the_entrant_south(rough):
    worst = rough.worst_deals(HOSTILE)
    assert len(worst) == 10 and worst[0].scores["S"] > worst[-1].scores["S"]
    for before, card in zip(worst[0].history(), worst[0].played, strict=False):
        assert before.turn != "S" or card is min(before.legal_cards)


def test_the_page_has_everything_and_names_stay_text(rough, tmp_path):
    page = rough.save(tmp_path / "page.html").read_text("utf-8")
    assert "Who beats whom" in page and "ModuleNotFoundError" in page and "<option>raises (3): scored" in page
    assert HOSTILE not in page + rough._repr_html_() and "&lt;b&gt;$x$" in page


def test_saving_the_page_asks_for_the_name_of_a_file(rough):
    with pytest.raises(ValueError, match="name of the file to write, in quotes, not None"):
        rough.save(None)


def started(tmp_path, text, seconds=60, megabytes=1000):
    entry = entries(write_all(tmp_path, {"one.py": text}), ())[0]
    return EntrantProcess(entry, EntrantLimits(seconds, megabytes), 0)


@pytest.mark.parametrize(
    ("card", "seconds", "kind"),
    [
        ("time.sleep(60)", 0.3, "time"),
        ("sum(range(10**10))", 0.3, "time"),  # one call, which no thread or signal interrupts
        pytest.param(
            "bytearray(10**10)",
            60,
            "memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux refuses at once"),
        ),
        (
            "m = mmap.mmap(-1, 150 << 20); [m.write(b'x' * 2**20) for _ in range(150)]; time.sleep(60)",
            50,
            "memory",
        ),
    ],
)
def test_an_entrant_is_held_to_its_limits(tmp_path, card, seconds, kind):
    process = started(tmp_path, bot_file(card), seconds, 100)
    with pytest.raises(Mishap) as caught:
        process.choose_card(Deal.random(1, "hold").view("S"))
    process.close()
    assert caught.value.kind == kind


def test_an_entrant_that_hangs_while_loading_is_ended(tmp_path):
    with pytest.raises(Mishap, match=r"took more than 0\.2 s") as caught:
        started(tmp_path, "import time; time.sleep(60)", 0.02)
    assert caught.value.kind == "load"


def test_the_clock_stops_for_an_import(tmp_path):
    write_all(tmp_path, {"_slow.py": "import time; time.sleep(1.5)"})
    process = started(tmp_path, bot_file("import _slow; return '2C'"), 1)
    assert process.choose_card(Deal.random(1, "hold").view("S")) is he.Card("2C")
    process.close()


def test_an_entrant_sees_just_its_view_and_so_plays_as_it_would_in_the_referees_process():
    def results(player):
        return he.tournament({"one": player}, games=2, rules=he.Rules(target=40), seconds=60).tables

    assert (results(he.bot("lowman")) == results("lowman")).all()


def test_the_result_is_the_same_on_any_workers_even_for_a_bot_that_draws_lots_and_keeps_notes(
    tmp_path, capsys
):
    card = "self.n = random.randrange(9) + getattr(self, 'n', hash('a')); "
    card += "return view.legal_cards[self.n % len(view.legal_cards)]"
    write_all(tmp_path, {"ann.ipynb": notebook(bot_file(card), "my_bot = Mine()")})
    printed = []
    for workers in "12":
        assert (
            main(["tournament", str(tmp_path), "--deals=26", "--seconds=60", "--json", "--workers", workers])
            == 0
        )
        printed.append(json.loads(capsys.readouterr().out))
    assert printed[0] == printed[1] and printed[0]["faults"] == []
    assert [row["player"] for row in printed[0]["players"]][:2] == ["steady", "beginner"]


def test_with_four_players_the_margin_is_the_plain_paired_one():
    result = he.tournament(BUILT_IN[:4], 12, landmarks=())
    by_deal = result.results.pivot_table("points", "deal", "player")
    gaps = by_deal.steady - by_deal.drop(columns="steady").mean(axis=1)
    assert result.margin("steady") == pytest.approx((gaps.mean(), gaps.sem(), 12))
    pair = result.pairs.set_index(["player", "against"]).loc["random", "steady"]
    assert (pair.margin, pair.met, pair.result) == (pytest.approx(pair.margin_when_met), 48, "loses")


def test_in_games_the_most_wins_come_first():
    result = he.tournament(BUILT_IN[:4], games=2, rules=he.Rules(target=50), landmarks=())
    assert result.table.wins.sum() == 1 and result.table.wins.is_monotonic_decreasing
    assert "games won in a hundred" in repr(result) and result.worst_deals("random")[0].totals


def tables_of(players, deals, seed=0):
    plan = sections(players, deals, seed)
    found = [(n, table) for section in plan for n in section.numbers for table in section.tables(seed, n)]
    numbers = np.array([[number] * 4 for number, _ in found])
    return numbers, np.array([table for _, table in found]), sum(0 in section.numbers for section in plan)


@pytest.mark.parametrize("players", [4, 5, 7, 9, 30, 101])
def test_everyone_holds_every_hand_once_and_nobody_sits_twice_at_a_table(players):
    numbers, tables, _ = tables_of(players, 7)
    held = Counter(
        (n[0], seat, at) for n, table in zip(numbers, tables, strict=True) for seat, at in enumerate(table)
    )
    assert len(held) == 7 * 4 * players and set(held.values()) == {1}
    assert all(len(set(table)) == 4 for table in tables)


def test_in_a_class_of_thirty_every_pair_meets_about_as_often():
    met = Counter(pair for section in sections(30, 500, 0) for pair in combinations(section.players, 2))
    assert len(met) == 30 * 29 // 2 and max(met.values()) <= 5


def test_the_intervals_hold_the_true_strengths_whoever_sat_with_whom():
    draw, hits = np.random.default_rng(0), []
    for seed in range(30):
        numbers, tables, at_once = tables_of(21, 30, seed)
        truth, luck = draw.normal(0, 3, 21), draw.normal(0, 6, (30, 4))
        values = truth[tables] + luck[numbers[:, 0]] + draw.normal(0, 3, tables.shape)
        ratings = Ratings(numbers, tables, values, at_once)
        for at in range(21):
            low, high = ratings.margin(at).interval()
            hits.append(low < truth[at] - np.delete(truth, at).mean() < high)
    assert 0.92 < np.mean(hits) < 0.98


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        ([], {}, "1 to 1,000 entrants"),
        (["steady"] * 1001, {}, "1 to 1,000 entrants"),
        ("no-such-folder", {}, "no folder, file or bot"),
        (BUILT_IN, {"deals": 1}, "deals must be"),
        (BUILT_IN, {"deals": 10**9}, "at most"),
        (BUILT_IN, {"games": 0}, "games must be"),
        (BUILT_IN, {"seconds": float("nan")}, "seconds is"),
        (BUILT_IN, {"memory": 5}, "memory .* must be"),
        (BUILT_IN, {"fallback": "best"}, "no bot called"),
        (BUILT_IN, {"landmarks": ["best"]}, "no bot called"),
    ],
)
def test_a_tournament_that_cannot_be_played_says_why(players, options, words):
    with pytest.raises(ValueError, match=words):
        he.tournament(players, **options)


@pytest.mark.parametrize(
    ("more", "words"),
    [([], "has no entrants"), (["-o", "ann.py"], "ann.html"), (["-o", "x/y.html"], "no folder x")],
)
def test_the_command_refuses_before_it_plays(tmp_path, capsys, more, words):
    assert main(["tournament", str(tmp_path), *more]) == 1
    assert words in capsys.readouterr().err
