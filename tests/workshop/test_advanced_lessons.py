"""The lessons that came after the first eleven, from the leader's choice to the ranking."""

import pytest

from hearts_edu.cli import main
from hearts_edu.rules import Rules
from hearts_edu.support.syllabus import lesson_names
from hearts_edu.workshop import Workshop, bank, leader_state
from hearts_edu.workshop.pack import open_pack
from hearts_edu.workshop.plans import plan_of
from tests.workshop.room import chat, hand_in, names, scored

ADVANCED = dict(list(enumerate(lesson_names(), 1))[11:])


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("advanced") / "pack"
    assert main(["workshop", "new", str(folder), "--lessons", *(name[3:] for name in ADVANCED.values())]) == 0
    return open_pack(folder)


def test_a_leader_can_pick_each_and_is_given_words_to_teach_it_by(pack):
    topics = plan_of(pack.workshop).topics
    assert [topic.notebook for topic in topics] == list(ADVANCED.values())
    assert leader_state.pack_choices()["lessons"][11:] == [topic.title for topic in topics]
    sheet = (pack.folder / "run-sheet.html").read_text(encoding="utf-8")
    assert all(topic.title in sheet and len(topic.say) >= 3 and topic.mistakes for topic in topics)


def test_learners_join_by_the_code_and_their_hand_ins_are_verified_and_ranked(pack):
    joined = Workshop.from_code(pack.workshop.code)
    results = scored(pack, chat(hand_in("Ann", workshop=joined), hand_in("Bo", "beginner", workshop=joined)))
    assert (names(results), results.notes) == (["Ann", "Bo"], [])
    assert all(each.is_verified and len(each.deals) == len(ADVANCED) for each in results.hand_ins)


def test_the_passing_lessons_deals_have_a_pass_and_its_question_is_about_that(pack):
    assert all(deal.phase == "pass" for deal in bank.shelf(14, Rules()))
    assert pack.questions[list(ADVANCED).index(14)].view.phase == "pass"
