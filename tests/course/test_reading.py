"""A lesson's file, as a teacher types and saves it."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hearts_edu as he
from hearts_edu.course import LessonError
from hearts_edu.course.lesson_file import read_lesson, read_text
from hearts_edu.course.positions import write_position
from hearts_edu.players import play_out
from tests.course.sample import FILE, TEXT, edited, exercise


def contents(file):
    """All that was read, but for where it was in the file."""
    skipped = ("place", "goal", "question")
    exercises = [
        {name: value for name, value in vars(found).items() if name not in skipped}
        for found in file.exercises.values()
    ]
    return file.title, exercises, [(replay.deal, replay.options) for replay in file.replays.values()]


def test_each_format_keeps_its_own_default_measure():
    def measures(file):
        return [each.measure for each in file.exercises.values()]

    text = FILE.with_name("lesson-2.yaml").read_text(encoding="utf-8")
    assert measures(read_text(text, "new.yaml")) == ["setback", "points", "win"]
    for older in ("format: 1\n", ""):
        assert measures(read_text(text.replace("format: 2\n", older), "old.yaml")) == [
            "points",
            "points",
            "win",
        ]


def test_the_stored_file_opens():
    file = read_lesson(FILE)
    duck, bare, clean, taker, passed = file.exercises.values()
    assert (file.name, file.title, file.minutes) == ("lesson-1", "Club night", 10)
    assert [found.kind for found in file.exercises.values()] == ["card", "pass", "goal", "predict", "holder"]
    assert (duck.answers[0], len(duck.deal.played), len(duck.hints)) == (he.cards("6S"), 11, 2)
    assert (bare.deal.passing, bare.close) == ("left", (he.cards("2C QS KS"),))
    assert (clean.goal.phrases, clean.solution) == (("take no points",), he.cards("6C 9H 9C"))
    assert (taker.answer, taker.deal.totals["W"]) == ("West", 88)
    assert taker.deal.rules == he.Rules.preset("strict-queen")
    assert (passed.card, passed.options) == (he.Card("QS"), ("West", "North", "East"))
    assert file.replays["opening"].options["marks"] == {he.Card("AS"): "Void"}


def test_guidance_fades_through_a_file():
    guidance = [found.guidance for found in read_lesson(FILE).exercises.values()]
    assert guidance == ["shown", "asked", "asked", "asked", "none"]


def test_the_example_in_the_manual_is_the_stored_files_first_exercise():
    manual = (Path(__file__).parents[2] / "docs" / "teacher.md").read_text(encoding="utf-8")
    (shown,) = read_text(re.search("```yaml\n(.*?)```", manual, re.DOTALL)[1], "x").exercises.values()
    assert (shown.deal, shown.answers) == (exercise("duck").deal, exercise("duck").answers)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("    ", "\u00a0" * 4).encode(),
        TEXT.replace("\n", "  \n").encode(),
    ],
    ids=["windows", "bom", "utf-16", "pasted from a page", "trailing spaces"],
)
def test_how_a_file_was_saved_makes_no_difference(tmp_path, saved):
    (tmp_path / "club.yml").write_bytes(saved)
    assert contents(read_lesson(tmp_path / "club.yml")) == contents(read_lesson(FILE))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("answer: 6S 3S 2S", "answer: [6♠, 3s, 2S]"),
        ("answer: 6S 3S 2S", "Answer: 6S, 3S, 2S"),
        ("kind: card", "kind: Card"),
        ("TS 9S JS 5S", "10♠ 9♠ J♠ 5♠"),
        ("answer: W", "answer: west"),
        ("totals: {N: 34, E: 61, S: 40, W: 88}", "totals: North 34, East 61, South 40, West 88"),
        ("predict: who takes the trick", "predict: Who takes the trick?"),
        ("format: 1\n", ""),
    ],
)
def test_other_ways_to_type_a_field_mean_the_same(old, new):
    assert contents(read_text(edited(old, new), "club.yaml")) == contents(read_lesson(FILE))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 3", 1, "written for a newer hearts-edu"),
        ("format: 1", "```yaml\nformat: 1", 1, "Delete the lines that start with ```"),
        ("minutes: 10", "minutes: ten", 4, "isn't a whole number"),
        ("kind: card", "kind: quiz", 8, "Use card, pass, goal, predict, holder, choice, number or guess"),
        ("    kind: card\n", "", 7, "'kind:' is missing"),
        ("    kind: card", "\tkind: card", 8, "it has a tab"),
        ("title: Under the queen", "title: Tip: duck", 9, "must be in quotes"),
        ("title: Under the queen", "title: **Duck**", 9, "put quotes around"),
        ("N:Q5.QJT976", "N:Q4.QJT976", 10, "4♠"),
        ("TS 9S JS 5S", "TS 9S 5S JS", 13, "5♠"),
        ("      8S QS 7S\n", "      8S QS\n", 7, "South must be next to play"),
        ("answer: 6S 3S 2S", "anwser: 6S", 15, "Did you mean 'answer'?"),
        ("answer: 6S 3S 2S", "answer: 5H", 15, "must follow suit"),
        ("answer: 6S 3S 2S", "answer: 6S\n    answer: 3S", 16, "already on line 15"),
        ("answer: 6S 3S 2S", "answer: 6S\n    close: 6S", 16, "is in 'answer:' too"),
        ("theme: ducking", "measure: win", 16, "needs 'totals:'"),
        ("theme: ducking", "bots: expert", 16, "isn't known here"),
        ("    ask: You play last. Which spade?\n", "", 7, "'ask:' is missing"),
        ("AS KS: It", "AS JS: It", 24, "South doesn't hold J♠"),
        ("  bare:", "  duck:", 26, "already on line 7"),
        ("    pass: left\n", "", 26, "South must be about to pass"),
        ("close: 2C QS KS", "close: QS KS", 31, "three"),
        ("goal: take no points", "goal: be brilliant", 57, "Use one of: play; take no points"),
        ("goal: take no points", "goal: win the game", 57, "needs 'totals:'"),
        ("W: 88}", "}", 67, "each seat's total once"),
        ("answer: W", "answer: 13", 70, "isn't one of the options"),
        ("card: QS", "card: 9C", 82, "in South's hand"),
        ("AS: East has", "AH: East has", 95, "a card that was played"),
    ],
)
def test_a_fault_is_named_with_its_line_and_cause(old, new, line, cause):
    with pytest.raises(LessonError, match=rf"^club\.yaml, line {line}\b.*{re.escape(cause)}"):
        read_text(edited(old, new), "club.yaml")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"just some words", "lines of 'name: value'"),
        (b"PK\x03\x04\x00\x00\x08\x00" * 9, "isn't plain text"),
        (b"title: 'never closed\n", "never closes"),
        (b"title: " + b"[" * 500 + b"]" * 500, "too deep"),
        (b"#" * 2_000_001, "too big"),
    ],
    ids=["empty", "prose", "a zip", "an open quote", "brackets", "huge"],
)
def test_a_file_that_is_no_lesson_is_refused(tmp_path, data, cause):
    (tmp_path / "club.yaml").write_bytes(data)
    with pytest.raises(LessonError, match=rf"^club\.yaml.*{cause}"):
        he.lesson(tmp_path / "club.yaml")


def test_a_python_tag_is_only_text():
    assert exercise("duck", "title: Under the queen", "title: !!python/name:os.getcwd x").title == "x"


def test_a_mistyped_name_is_met_with_the_nearest():
    with pytest.raises(LessonError, match="Did you mean '02-breaking-hearts'"):
        he.lesson("breaking-hearts")
    with pytest.raises(LessonError, match=r"no exercise 'dock'\. Did you mean 'duck'"):
        he.lesson(FILE).exercise("dock")


@pytest.mark.parametrize("name", [4, "4", "04", "04-the-queen.ipynb", "../lessons/04-the-queen.ipynb"])
def test_a_lesson_goes_by_its_number_or_its_notebook(name):
    assert repr(he.lesson(name)) == repr(he.lesson("04-the-queen"))


@pytest.mark.parametrize("name", [0, 99, -4, 4.5, True, None, "", b"4", [4], "~nobody-at-all"])
def test_what_names_no_lesson_is_refused(name):
    with pytest.raises(LessonError, match="There is no lesson"):
        he.lesson(name)


def test_an_exercise_or_a_replay_goes_by_its_number():
    lesson = he.lesson(4)
    assert "Exercise 2 of" in lesson.exercise(2).flow.panels["exercise"].title
    assert lesson.exercise(2).flow.deal == lesson.exercise("keep-her").flow.deal
    for name in (0, 99, None, ["keep-her"]):
        for method in (lesson.exercise, lesson.replay):
            with pytest.raises(LessonError, match=r"has no (exercise|replay) "):
                method(name)


def test_a_file_in_another_encoding_is_remarked_on_and_can_be_named(tmp_path):
    path, remarks = tmp_path / "club.yaml", []
    path.write_bytes("title: Вечер в клубе\n".encode("cp1251"))
    assert read_lesson(path, "cp1251", remarks).title == "Вечер в клубе"
    assert "read as cp1251" in remarks[0]
    with pytest.raises(LessonError, match="isn't plain text in utf-8"):
        he.lesson(path, encoding="utf-8")


@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.text(" \n:-[]{}&*|,.0QSHNW♠", max_size=4))
def test_a_damaged_file_is_read_or_refused_with_a_lesson_error(start, length, inserted):
    try:
        read_text(TEXT[:start] + inserted + TEXT[start + length :], "club.yaml")
    except LessonError as error:
        assert str(error).startswith("club.yaml")


@pytest.mark.parametrize("passing", ["hold", "across"])
def test_a_position_reads_back_as_it_was_written(passing):
    rules = he.Rules(jack_of_diamonds=True, target=50)
    start = he.Deal.random(3, passing, rules, {"N": -7, "E": 0, "S": 31, "W": 12})
    deal = play_out(start, he.bot("random")).history()[22]
    text = "\n    ".join(["replays:\n  one:", *write_position(deal)])
    assert read_text(text, "x").replays["one"].deal == deal
