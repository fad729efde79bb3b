import json
from pathlib import Path

import pytest

from hearts_edu.cli import main
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.workshop import Workshop
from hearts_edu.workshop.pack import open_pack
from hearts_edu.workshop.plans import plan_of

STORED = Path(__file__).parents[1] / "stored"
HANDS = "N:AJ7654.874.852.9 QT8.AKT.Q64.AKT2 92.953.AKJ73.J63 K3.QJ62.T9.Q8754"
MINE = f"""
title: "Café <night>"
workshop:
  say: [Watch the <b>queen</b>.]
  opponents: shooter
  deals: |
    right | {HANDS} | 30 50 60 70
"""


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "my lesson.yaml").write_text(MINE, encoding="utf-8-sig")
    return tmp_path / "my lesson.yaml"


@pytest.mark.parametrize("opponents", [None, "strong"])
def test_the_code_carries_all_that_a_learner_needs(mine, opponents):
    workshop = Workshop(3, lessons=(4, mine, str(STORED / "lesson-1.yaml")), opponents=opponents)
    mine.unlink()
    joined = Workshop.from_code(workshop.code)
    assert joined == workshop and joined.deals == workshop.deals and workshop.code.startswith("PACK4-")
    assert [step.title for step in plan_of(joined).steps] == [step.title for step in plan_of(workshop).steps]
    _, own, other = joined.deals
    assert (own.opponents, own.deal.passing, own.deal.totals["W"]) == (opponents or "shooter", "right", 70)
    exercises = read_lesson(STORED / "lesson-1.yaml").exercises.values()
    assert other.deal.dealt in [exercise.deal.dealt for exercise in exercises] and not other.deal.played


def test_a_question_with_no_cards_lends_a_workshop_no_deal(tmp_path):
    quiz = STORED / "lesson-2-questions.yaml"
    exercises = read_lesson(quiz).exercises
    dealt = {Workshop(seed, lessons=[quiz]).deals[0].deal.pbn for seed in range(12)}
    assert dealt == {exercises[name].deal.restart().pbn for name in ("likeliest-holder", "hold-a-stopper")}
    bare = tmp_path / "bare.yaml"
    bare.write_text("format: 2\nexercises: {a: {kind: number, ask: How many, answer: 26, why: Count.}}")
    assert len({Workshop(seed, lessons=[bare]).deals[0].deal.pbn for seed in range(3)}) == 3


def test_a_pack_keeps_the_lessons_words(mine, tmp_path):
    assert main(["workshop", "new", str(tmp_path / "pack"), "--lessons", str(mine)]) == 0
    mine.unlink()
    sheet = (tmp_path / "pack" / "run-sheet.html").read_text(encoding="utf-8")
    assert "Café &lt;night&gt;" in sheet and "Watch the &lt;b&gt;queen" in sheet
    assert plan_of(open_pack(tmp_path / "pack").workshop).topics[0].say == ["Watch the <b>queen</b>."]
    assert json.loads((tmp_path / "pack" / "workshop.json").read_text())["format"] == 2


def test_the_stored_pack_with_its_own_lesson_opens():
    workshop = open_pack(STORED / "workshop-pack-2").workshop
    assert plan_of(workshop).topics[0].say == ["Watch the <b>queen</b>."]
    assert (workshop.deals[0].opponents, workshop.deals[0].deal.totals["N"]) == ("shooter", 30)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("right | ", "", "line 7.*give the pass"),
        (" 70", "", "line 7.*four totals"),
        (" 70", " 170", "my lesson.yaml starts with a total"),
        ("shooter", "nobody", "line 5"),
        ("workshop:", "exercises: {a: {kind: card}}\nworkshop:", "line 3"),
    ],
)
def test_a_fault_in_the_file_is_placed(mine, old, new, cause):
    mine.write_text(MINE.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=cause):
        Workshop(1, lessons=[mine])
