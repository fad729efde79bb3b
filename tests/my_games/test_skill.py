"""What the page says of a learner's skill, and the step that it recommends."""

from dataclasses import replace

import pytest

from hearts_edu.course.lesson_file import lesson_names, read_lesson
from hearts_edu.course.progress import SOLVED, Progress
from hearts_edu.course.route import PLACEMENT
from hearts_edu.engine.version import WEIGHTS_VERSION
from hearts_edu.history.grading import GRADING_VERSION
from hearts_edu.history.marks import LEVELS, scale
from hearts_edu.history.store import History
from hearts_edu.my_games import words
from hearts_edu.my_games.charts import parts_chart, trend_chart
from hearts_edu.my_games.next_step import next_step
from hearts_edu.my_games.skill import LATEST, Skill
from hearts_edu.players import BOTS, BOTS_VERSION
from tests.history.playing import costing, entry, many

NEEDED, MARKS = scale().needed, scale().bots


def skill_of(losses, **options):
    return Skill(History.of(many(losses, **options)))


def against(bot):
    return {"bots": (bot, bot, "", bot)}


def done(*lessons):
    progress = Progress()
    for lesson in lessons:
        for name in read_lesson(lesson).exercises:
            progress = progress.with_result(lesson, name, SOLVED)
    return progress


def test_the_marks_are_of_todays_bots_and_coach_and_put_the_levels_in_order():
    now = {"grading": GRADING_VERSION, "weights": WEIGHTS_VERSION, "bots": BOTS_VERSION}
    assert scale().versions == now, f"Run `{scale().command}`."
    assert set(MARKS) == set(BOTS)
    assert sorted(LEVELS, key=lambda name: -MARKS[name].lost) == list(LEVELS)
    assert max(scale().apart.values()) <= LATEST


def test_there_is_no_verdict_until_enough_deals_are_in():
    few = skill_of([2] * (NEEDED - 1))
    assert f"**{NEEDED - 1} of {NEEDED}** are in" in words.verdict(few)
    assert next_step(few, Progress()).title == "Play 1 more deal"
    assert "**2.0 points a deal**" in words.verdict(skill_of([2] * NEEDED))


@pytest.mark.parametrize(
    "changes",
    [{"helps": ("hints",)}, {"skipped": 2}, {"seat": ""}, {"grading": costing(1)._replace(weights=0)}],
    ids=["helped", "part-way", "nobody's", "stale"],
)
def test_only_an_unaided_deal_with_a_current_review_counts(changes):
    history = History.of([entry(1, **{"grading": costing(1), **changes}), entry(2, grading=costing(3))])
    assert Skill(history).numbers == [2]


def test_the_figure_follows_a_learner_who_improves():
    skill = skill_of([8, 12] * (LATEST // 2) + [1, 3] * (LATEST // 2))
    assert (skill.lost.mean, skill.trend()[-1]) == (2, (2 * LATEST, skill.lost))
    assert f"first {LATEST} deals, and 2.0 in your last {LATEST}. **You have improved.**" in words.verdict(
        skill
    )
    assert "no clear change" in words.verdict(skill_of([1, 3] * LATEST))


@pytest.mark.parametrize("level", LEVELS)
def test_a_learner_who_loses_what_a_bot_does_is_at_its_level(level):
    verdict = words.verdict(skill_of([MARKS[level].lost] * NEEDED))
    assert "about the level of" in verdict and f"**{level}**" in verdict


def test_the_plain_counts_are_from_the_learners_seat():
    entries = [
        entry(1, scores=(0, 13, 13, 0), queen="S"),
        entry(2, scores=(26, 26, 0, 26), queen="S", shooter="S", winners="S"),
        entry(3, scores=(0, 26, 26, 26), queen="N", shooter="N", winners="N"),
        entry(4, seat=""),
    ]
    assert dict(words.counts(entries)) == {
        "Deals": "3",
        "Games won": "1 of 2",
        "Average score": "13.0",
        "Queens taken": "1",
        "Moons shot": "1",
        "Moons against you": "1",
    }


def test_the_charts_mark_each_bot_and_split_the_points_by_part():
    skill = skill_of([1, 3] * NEEDED)
    trend, parts = trend_chart(skill), parts_chart(skill)
    assert {note.text: note.y for note in trend.layout.annotations} == {n: m.lost for n, m in MARKS.items()}
    assert trend.data[-1].error_y.array == pytest.approx([skill.lost.margin()], abs=0.01)
    assert dict(zip(parts.data[0].y, parts.data[0].x, strict=True))["Following suit"] == 2
    assert sum(parts.data[0].x) == 2


def test_a_costly_habit_leads_to_its_lesson_and_then_to_its_puzzles():
    skill = skill_of([9] * NEEDED, theme="the queen")
    assert next_step(skill, Progress()).link == "../lessons/04-the-queen.ipynb"
    assert next_step(skill, done("04-the-queen")).link == "practice.ipynb?theme=the%20queen"
    assert next_step(skill, Progress().with_result(PLACEMENT, "04-the-queen", SOLVED)).kind == "theme"


def test_a_loss_that_the_next_bot_shares_is_not_the_one_to_mend_first():
    moons = MARKS["steady"].themes["shooting the moon"]
    slips = [*costing(moons, "shooting the moon").slips, *costing(0.9 * moons, "the queen").slips]
    slips += costing(MARKS["steady"].lost - moons, "").slips
    grading = costing(0)._replace(slips=tuple(slips))
    skill = Skill(History.of(replace(each, grading=grading) for each in many([0] * NEEDED)))
    assert next_step(skill, Progress()).link == "../lessons/04-the-queen.ipynb"


@pytest.mark.parametrize(("usual", "harder"), [("beginner", "steady"), ("strong", "expert")])
def test_outgrown_opponents_lead_to_stronger_ones(usual, harder):
    good, poor = (next_step(skill_of([lost] * NEEDED, **against(usual)), Progress()) for lost in (0.5, 6))
    assert (good.title, poor.kind) == (f"Play the {harder} bots", "lesson")


def test_there_is_a_step_for_someone_with_no_costly_habit():
    skill = skill_of([0] * NEEDED, **against("expert"))
    assert next_step(skill, Progress()).link == "../lessons/12-odds.ipynb"
    assert next_step(skill, done(*lesson_names())).link == "play.ipynb"


@pytest.mark.parametrize(
    ("lost", "how"), [(0, "clearly less than"), (MARKS["strong"].lost, "about as little")]
)
def test_the_step_up_from_the_best_level_says_how_the_learner_compares(lost, how):
    assert how in next_step(skill_of([lost] * NEEDED, **against("strong")), Progress()).why
