import json
import re

import pytest

import hearts_edu as he
from hearts_edu.cli import main
from hearts_edu.ui.figures import record_page
from tests.ui.figures.deals import NAMES, game, played


@pytest.fixture
def file(tmp_path):
    he.write(tmp_path / "game.hearts", he.Record(game(3).deals, names=NAMES))
    return tmp_path / "game.hearts"


def replay(file, *flags):
    """The figures on the page that the command writes."""
    out = file.with_name("out.html")
    assert main(["replay", str(file), "-o", str(out), *flags]) == 0
    stored = re.findall('<script type="application/json">(.*?)</script>', out.read_text(encoding="utf-8"))
    return [json.loads(text) for text in stored]


def test_a_game_gives_a_replay_of_each_deal_and_its_chart(file):
    *replays, chart = replay(file)
    assert [len(each["frames"]) for each in replays] == [55] * 3
    assert [line["y"][-1] for line in chart["data"][:4]] == list(game(3).totals.values())


def test_a_deal_and_a_seat_can_be_chosen_by_number_and_name(file):
    expected = he.replay(he.read(file), number=2, seat="E")
    assert replay(file, "--deal", "2", "--seat", "bo") == [json.loads(expected.to_json())]


def test_a_long_file_says_which_deals_are_left_out(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(record_page, "MOST_REPLAYS", 2)
    he.write(tmp_path / "many.hearts", [played(seed, cards=1) for seed in range(3)])
    assert len(replay(tmp_path / "many.hearts")) == 2
    assert "first 2 of 3 deals" in capsys.readouterr().err


def test_a_score_sheet_gives_its_chart(tmp_path, capsys):
    (tmp_path / "sheet.csv").write_text("Ann,Bo,Cy,Di\n4,13,9,0\n0,5,3,18\n")
    (chart,) = replay(tmp_path / "sheet.csv")
    assert chart["data"][3]["y"] == [0, 0, 18]
    assert "no cards to replay" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--deals", "2-9"], "from 1 to 3"),
        (["--deals", "x"], "from 1 to 3"),
        (["--seat", "Ed"], "isn't a seat or a player"),
        (["-o", "~/game.hearts"], "the file being read"),
        (["-o", "game.hearts"], "the file being read"),
        (["-o", "missing/out.html"], "missing/out.html"),
    ],
)
def test_bad_input_gets_one_message_and_changes_no_file(file, flags, message, capsys, monkeypatch):
    monkeypatch.chdir(file.parent)
    monkeypatch.setenv("HOME", str(file.parent))
    before = file.read_bytes()
    assert main(["replay", file.name, "-o", "out.html", "--deals", "1", *flags]) == 1
    assert message in capsys.readouterr().err
    assert list(file.parent.iterdir()) == [file] and file.read_bytes() == before
