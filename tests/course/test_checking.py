"""The checker refuses each kind of unsound exercise, and the command reports it."""

import pytest

import hearts_edu as he
from hearts_edu.cli import main
from hearts_edu.course.checking import faults
from hearts_edu.course.lesson_file import read_lesson, read_text
from tests.course.sample import TEXT, edited, exercise


@pytest.mark.parametrize("name", ["duck", "clean", "taker", "passed"])
def test_a_sound_exercise_has_no_faults(name):
    assert faults(exercise(name)) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("duck", "answer: 6S 3S 2S", "answer: 6S 3S 2S AS", "A♠ is accepted, but it is 1"),
        ("duck", "answer: 6S 3S 2S", "answer: 6S\n    close: 3S 2S KS", "so leave it out of 'close:'"),
        ("duck", "answer: 6S 3S 2S", "answer: 2S", "so list it in 'answer:'"),
        ("duck", "answer: 6S 3S 2S", "answer: 6S 3S 2S\n    close: KS AS", "no choice is wrong"),
        ("clean", "solution: 6C 9H 9C", "solution: 9C", "This line reaches it: 'solution: 6C"),
        ("clean", "solution: 6C 9H 9C", "solution: 6C", "runs out of cards"),
        ("clean", "goal: take no points", "goal: shoot the moon", "No line that was tried reaches it"),
        ("clean", "goal: take no points", "goal: take at most 25 points", "random cards reached the goal"),
        ("taker", "answer: W", "answer: N", "given as North, but played out it is West"),
        ("passed", "card: QS\n    answer: W", "card: QS\n    answer: N", "but West holds Q♠"),
        ("passed", "card: QS\n    answer: W", "card: JS\n    answer: W", "West is right only"),
    ],
)
def test_an_unsound_exercise_is_named_with_its_fault(name, old, new, fault):
    found = faults(exercise(name, old, new))
    assert any(fault in line for line in found), found
    assert all(line.startswith("club.yaml, line ") and f", {name}: " in line for line in found)


def test_a_prediction_that_depends_on_hidden_cards_is_refused():
    (fault,) = faults(exercise("taker", "played: 2C KC JC AS", "played: 2C"))
    assert "from what South can see, West is right only" in fault


def run(capsys, *words):
    code = main(["exercises", *map(str, words)])
    printed = capsys.readouterr()
    return code, printed.out + printed.err


def test_check_fails_on_a_wrong_answer_and_update_mends_that_line_alone(tmp_path, capsys):
    file = tmp_path / "club.yaml"
    file.write_text(edited("answer: 6S 3S 2S", "answer: AS"), encoding="utf-8")
    code, printed = run(capsys, "check", file, "duck", "taker")
    assert (code, printed.splitlines()[-1]) == (1, "Checked 2 exercises and 0 replays: 1 to mend.")

    assert run(capsys, "check", file, "duck", "--update")[0] == 0
    assert {card for (card,) in read_lesson(file).exercises["duck"].answers} == set(he.cards("6S 3S 2S"))
    pairs = zip(TEXT.splitlines(), file.read_text(encoding="utf-8").splitlines(), strict=True)
    assert {old for old, new in pairs if old != new} <= {"    answer: 6S 3S 2S"}


def test_what_find_prints_can_be_pasted_into_a_file_and_is_sound(capsys):
    code, printed = run(capsys, "find", "--count", 1, "--margin", 4, "--tricks", "3-9", "--pass", "hold")
    (found,) = read_text("exercises:\n" + printed[printed.index("  found-0-1:") :], "x").exercises.values()
    assert (code, faults(found)) == (0, [])
    assert 3 <= found.view.trick_number <= 9


def test_show_describes_each_kind(tmp_path, capsys):
    file = tmp_path / "club.yaml"
    file.write_text(TEXT, encoding="utf-8")
    code, printed = run(capsys, "show", file, "duck", "clean", "taker", "passed")
    assert code == 0
    for line in ("You take Q♠", "The goal is reached.", "Played out: West", "Q♠ is with: W 100%"):
        assert line in printed


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["check", "01-trick"], "Did you mean '01-tricks'?"),
        (["check", "01-tricks", "first-cart"], "Did you mean 'first-card'?"),
        (["check", "nowhere.yaml"], "nowhere.yaml can't be opened"),
        (["find", "--theme", "duckin"], "Did you mean 'ducking'?"),
        (["find", "--totals", "1,2,3"], "--totals needs four numbers"),
    ],
)
def test_bad_input_prints_one_line(capsys, words, message):
    code, printed = run(capsys, *words)
    assert (code, len(printed.splitlines())) == (1, 1)
    assert message in printed
