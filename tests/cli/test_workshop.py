import json

import pytest

import hearts_edu as he
from hearts_edu.cli import main
from hearts_edu.workshop import Workshop
from tests.workshop.room import INTRO, chat, hand_in


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(capsys, line):
    return main(["workshop", *line.split()]), *capsys.readouterr()


def test_a_pack_is_made_scored_and_never_overwritten(capsys, tmp_path):
    status, out, _ = run(capsys, "new class --seed 1")
    assert (status, f"Workshop code: {INTRO.code}" in out) == (0, True)
    status, _, err = run(capsys, "score class")
    assert (status, "nothing to score" in err) == (1, True)

    log = chat(hand_in("Bo", "beginner"), hand_in("Ann")) + hand_in("Cy").code[:-3]
    (tmp_path / "class/results/chat.txt").write_text(log)
    status, out, err = run(capsys, "score class")
    assert status == 0
    assert [line.split() for line in out.splitlines()[2:4]] == [
        ["1", "2.0", "2", "Ann"],
        ["2", "0.0", "2", "Bo"],
    ]
    assert err.startswith("Not counted: chat.txt, line 5 (probably Cy)")
    assert "Ann" in (tmp_path / "class/debrief.html").read_text(encoding="utf-8")
    assert "Ann" not in run(capsys, "score class --hide-names")[1]
    assert "Ann" not in (tmp_path / "class/standings.csv").read_text(encoding="utf-8")

    assert "never overwritten" in run(capsys, "new class --seed 2")[2]
    assert (tmp_path / "class/results/chat.txt").read_text() == log
    assert "Did you mean class?" in run(capsys, "score class/results")[2]


def test_options_reach_the_code_and_the_code_makes_the_pack_again(capsys, tmp_path):
    he.write("mine.hearts", [deal := he.Deal.random(5, "hold", he.Rules(jack_of_diamonds=True))])
    run(capsys, "new a --seed 4 --lessons 3 11 --deals mine.hearts --opponents beginner --advanced")
    code = json.loads((tmp_path / "a/workshop.json").read_text())["code"]
    assert Workshop.from_code(code) == Workshop(4, "intro", (3, 11), deal.rules, (deal,), "beginner", True)
    run(capsys, f"new b --code {code}")
    assert (tmp_path / "b/handout.html").read_bytes() == (tmp_path / "a/handout.html").read_bytes()


def test_a_flag_that_names_a_standard_rule_still_changes_the_files(capsys, tmp_path):
    he.write("mine.hearts", [he.Deal.random(5, "hold", he.Rules(jack_of_diamonds=True, target=50))])
    run(capsys, "new a --deals mine.hearts --no-jack-of-diamonds")
    code = json.loads((tmp_path / "a/workshop.json").read_text())["code"]
    assert Workshop.from_code(code).rules == he.Rules(target=50)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("new a --plan bridge", "no plan called 'bridge'"),
        ("new a --lessons 99", "no lesson '99'"),
        ("new a --deals missing.hearts", "missing.hearts"),
        (f"new a --code {INTRO.code} --seed 2", "Give only --link"),
        ("score a", "there is no such folder"),
        ("score .", "it has no workshop.json"),
    ],
)
def test_bad_input_gets_one_message_and_makes_nothing(capsys, tmp_path, line, message):
    status, out, err = run(capsys, line)
    assert (status, out, err.count("\n"), list(tmp_path.iterdir())) == (1, "", 1, [])
    assert message in err
