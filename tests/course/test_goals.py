"""Each phrase for a goal or a prediction, on deals whose outcome is known."""

import pytest

from hearts_edu.course.goals import read_goal
from hearts_edu.course.kinds.predict import read_question
from hearts_edu.course.layouts import layouts
from hearts_edu.course.lesson_file import read_lesson
from tests.course.sample import exercise

_FIRST = read_lesson("01-tricks")
# West takes trick 1, and Q♠ with a heart in trick 6. South takes 3 points in trick 9.
PLAIN = _FIRST.replays["a-whole-deal"].deal
# West passes 100, and East wins.
LAST = _FIRST.exercises["who-wins"].deal
# West shoots.
MOON = read_lesson("02-breaking-hearts").exercises["all-the-points"].deal


def settled(deal, goal, tricks=13):
    """The trick in which the goal is settled, and why it is lost."""
    positions = deal.history()
    outcomes = ((len(now.tricks), read_goal(goal, tricks).outcome(positions[0], now)) for now in positions)
    return next((trick, lost) for trick, lost in outcomes if lost is not None)


@pytest.mark.parametrize(
    ("deal", "goal", "tricks", "outcome"),
    [
        (PLAIN, "play", 2, (2, "")),
        (PLAIN, "take no points", 13, (9, "You take 3 points.")),
        (PLAIN, "take no points", 8, (8, "")),
        (PLAIN, "take at most 3 points", 13, (13, "")),
        (PLAIN, "take at most 2 points", 13, (9, "You take 3 points.")),
        (PLAIN, "take a trick", 1, (1, "West takes the trick.")),
        (PLAIN, "take a trick", 13, (3, "")),
        (PLAIN, "take no trick", 13, (3, "Your J♠ takes the trick.")),
        (PLAIN, "take TH", 13, (9, "")),
        (PLAIN, "take QS", 2, (2, "Q♠ hasn't been played.")),
        (PLAIN, "avoid QS", 13, (6, "")),
        (PLAIN, "give QS to W", 13, (6, "")),
        (PLAIN, "give Q♠ to East", 13, (6, "West takes Q♠.")),
        (PLAIN, "keep QS from W", 13, (6, "West takes Q♠.")),
        (PLAIN, "avoid QS and take no points", 13, (9, "You take 3 points.")),
        (PLAIN, "break hearts", 5, (5, "Hearts still aren't broken.")),
        (PLAIN, "keep hearts unbroken", 13, (6, "Hearts are broken.")),
        (PLAIN, "shoot the moon", 13, (6, "West takes 14 points, so the moon is gone.")),
        (PLAIN, "stop the moon", 13, (7, "")),
        (MOON, "stop the moon", 13, (13, "West takes all 26 points and shoots the moon.")),
        (LAST, "win the game", 13, (13, "The game ends, and it is won by East.")),
        (LAST, "stay in the game", 13, (13, "The game ends, and it is won by East.")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_goal_is_settled_as_soon_as_it_can_be(deal, goal, tricks, outcome):
    assert settled(deal, goal, tricks) == outcome


@pytest.mark.parametrize(
    ("deal", "played", "question", "answer"),
    [
        (PLAIN, 21, "who takes the trick", "West"),
        (PLAIN, 21, "points in the trick", "14"),
        (PLAIN, 0, "who takes TH", "You"),
        (PLAIN, 4, "card from N", "K♠"),
        (PLAIN, 12, "may you play 4H", "No"),
        (PLAIN, 12, "may you play QS", "Yes"),
        (PLAIN, 21, "are hearts broken", "No"),
        (PLAIN, 22, "are hearts broken", "Yes"),
        (PLAIN, 22, "hearts still out", "10"),
        (MOON, 0, "score of S", "26"),
        (LAST, 0, "who wins the game", "East"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_question_has_the_answer_that_the_play_gives(deal, played, question, answer):
    asked, positions = read_question(question), deal.history()[played:]
    end = next(now for now in positions if asked.is_settled(positions[0], now))
    assert str(asked.answer(positions[0], end)) == answer


@pytest.mark.parametrize("deal", [PLAIN.history()[26], exercise("passed").deal], ids=["voids", "a pass"])
def test_other_layouts_differ_only_in_what_south_cannot_see(deal):
    others = list(layouts(deal, 12))
    assert all(other.view("S") == deal.view("S") for other in others)
    assert len({other.pbn for other in others}) == 12
