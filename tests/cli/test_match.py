import json
import sys

import pytest

from hearts_edu.cli import main

PLAYERS = """
class Mine:
    def choose_pass(self, view):
        return view.hand[:3]

    def choose_card(self, view):
        return min(view.legal_cards)

class Cheat(Mine):
    def choose_card(self, view):
        return view.hand[0]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(PLAYERS)
    (tmp_path / "broken.py").write_text("def (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])


def test_a_match_prints_intervals_and_its_rules(capsys):
    assert main(["match", "steady", "random", "--deals", "8", "--jack-of-diamonds"]) == 0
    out = capsys.readouterr().out
    assert "steady beats random by" in out
    assert "±" in out
    assert "jack_of_diamonds=True" in out


def test_a_class_in_a_file_plays_on_several_workers(capsys):
    words = ["mine.py:Mine", "steady", "lowman", "mine.py:Mine", "--deals", "8", "--workers", "2", "--json"]
    assert main(["match", *words]) == 0
    rows = json.loads(capsys.readouterr().out)["players"]
    assert {row["player"]: row["seats"] for row in rows} == {"Mine": 2, "steady": 1, "lowman": 1}


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("mine.py:Cheat", "DEAL1-"),
        ("mine.py", "like mine.py:MyBot"),
        ("mine.py:Yours", "nothing called Yours"),
        ("missing.py:Mine", "no file missing.py"),
        ("broken.py:Mine", "SyntaxError"),
        ("no_such_module:Mine", "couldn't be loaded"),
        ("stedy", "The bots are"),
    ],
)
def test_a_bad_player_gets_one_message(player, words, capsys):
    assert main(["match", player, "steady", "--deals", "4"]) == 1
    out, err = capsys.readouterr()
    assert words in err
    assert (out, err.count("\n")) == ("", 1)
