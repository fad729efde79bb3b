import io
import json
import sys

import pytest

from hearts_edu.cli import main
from hearts_edu.records import share_code, write
from tests.records.made import GAME_SCORES, SAMPLES, TRICKS, played


def score(capsys, *words):
    status = main(["score", *map(str, words)])
    return status, *capsys.readouterr()


def scores(capsys, *words):
    deals = json.loads(score(capsys, *words, "--json")[1])["deals"]
    return [deal["scores"] and [deal["scores"][seat] for seat in "NESW"] for deal in deals]


def test_json_has_each_deals_scores(capsys):
    assert scores(capsys, SAMPLES / "game.hearts") == GAME_SCORES


def test_the_sheet_shows_scores_totals_moons_and_standings(capsys):
    status, out, err = score(capsys, SAMPLES / "game.hearts")
    assert (status, err) == (0, "")
    assert "3 26 26 0 26 | 28 43 33 26 South shot the moon" in " ".join(out.split())
    assert out.endswith("Low: North. High: East.\n")


def test_a_rule_flag_changes_only_its_own_option(capsys, tmp_path):
    (path := tmp_path / "a.csv").write_text("Rules: target 50\n" + TRICKS)
    assert scores(capsys, path, "--jack-of-diamonds") == [[0, 5, -2, 13]]
    assert "jack_of_diamonds=yes, target=50" in score(capsys, path, "--jack-of-diamonds")[1]
    assert "Rules: standard\n" in score(capsys, path, "--rules", "standard")[1]


def test_an_unfinished_deal_has_no_scores(capsys, tmp_path):
    write(tmp_path / "a.hearts", [played(1, 9), played(2)])
    assert scores(capsys, tmp_path / "a.hearts") == [None, list(played(2).scores.values())]
    assert "not finished: 2 of 13 tricks" in score(capsys, tmp_path / "a.hearts")[1]


def test_file_may_be_a_share_code_or_standard_input(capsys, monkeypatch):
    assert scores(capsys, share_code(played(2))) == [list(played(2).scores.values())]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TRICKS.encode())))
    assert scores(capsys, "-") == [[0, 5, 8, 13]]


def test_a_name_cannot_steer_the_terminal(capsys, tmp_path):
    (path := tmp_path / "a.csv").write_text("\x1b[2JAnn,Bo,Cy,Di\n0,5,8,13")
    out = score(capsys, path)[1]
    assert "Ann" in out and "\x1b" not in out


@pytest.mark.parametrize("words", [["bad-revoke.csv"], ["none.csv"], ["tricks.csv", "--target", "0"]])
def test_bad_input_prints_one_message_and_fails(capsys, words):
    status, out, err = score(capsys, SAMPLES / words[0], *words[1:])
    assert (status, out, err.count("\n")) == (1, "", 1)
