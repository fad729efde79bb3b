"""The one thing that the page recommends."""

from __future__ import annotations

from collections import Counter
from math import ceil
from typing import NamedTuple
from urllib.parse import quote

from hearts_edu.coach.themes import THEMES
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import Progress
from hearts_edu.course.route import first_unsolved, is_advanced, next_lesson, skippable
from hearts_edu.history.marks import LEVELS, lost_by_theme, scale
from hearts_edu.my_games.skill import Skill
from hearts_edu.players import BOTS
from hearts_edu.rules.words import counted
from hearts_edu.support.syllabus import lesson_names

_STRONGER = {
    "random": "beginner",
    "beginner": "steady",
    "steady": "strong",
    "lowman": "strong",
    "shooter": "strong",
    "strong": "expert",
}
_WORTH_WORK = 0.1  # points a deal: a smaller gap to a bot isn't a habit


class NextStep(NamedTuple):
    kind: str  # "play", "opponents", "lesson" or "theme"
    title: str
    why: str
    label: str  # of the link
    link: str


def next_step(skill: Skill, progress: Progress) -> NextStep:
    """Stronger opponents once the usual ones are outgrown, or else work on the costliest habit."""
    if skill.still_needed:
        why = (
            "A few deals can't tell a habit from a bad day. Play them without hints or undo, "
            "so that every choice is yours."
        )
        more = counted(skill.still_needed, "more deal" if skill.gradings else "deal")
        return NextStep("play", f"Play {more}", why, "Go to the table", "play.ipynb")
    return _stronger(skill) or _habit(skill, progress) or _onward(progress)


def _stronger(skill: Skill) -> NextStep | None:
    # Of the last few only, so that the advice ends soon after it is taken.
    few = ceil(scale().needed / 2)
    met = Counter(bot for entry in skill.latest_deals[-few:] for bot in entry.bots if bot in BOTS)
    usual = next((bot for bot, _ in met.most_common(1)), "")
    if usual not in _STRONGER:
        return None
    standing = skill.beside(usual)
    if standing > 0:
        how = "clearly less than"
    elif standing == 0 and usual == LEVELS[-1]:
        # The coach is kind to the best level, so to draw level with it is enough.
        how = "about as little as"
    else:
        return None
    harder = _STRONGER[usual]
    why = (
        f"You lose {how} the {usual} bots that you have been playing. At the table, press **New game** "
        f"and choose **{harder.capitalize()}** under Opponents."
    )
    return NextStep("opponents", f"Play the {harder} bots", why, "Go to the table", "play.ipynb")


def _habit(skill: Skill, progress: Progress) -> NextStep | None:
    # Even good players lose much over moons, so a learner's biggest loss may not be the one to mend first.
    own, bot = lost_by_theme(skill.latest), skill.next_level
    gaps = {name: own[name] - scale().bots[bot].themes.get(name, 0) for name in own if name in THEMES}
    name = max(gaps, key=gaps.__getitem__, default="")
    if not name or gaps[name] < _WORTH_WORK:
        return None
    theme = THEMES[name]
    why = (
        f"**{theme.habit}** costs you about {own[name]:.1f} points a deal, and is where you fall furthest "
        f"behind the {bot} bot. {theme.tip}"
    )
    if first_unsolved(theme.lesson, progress) and theme.lesson not in skippable(progress):
        return _lesson(theme.lesson, why)
    why += f" If the puzzles are of every theme, press **Theme** and choose **{name.capitalize()}**."
    link = f"practice.ipynb?theme={quote(name)}"
    return NextStep("theme", f"Practise the theme “{name}”", why, "Go to the puzzles", link)


def _onward(progress: Progress) -> NextStep:
    why = "No one habit stands out."
    # The advanced lessons come first, since the others have little for a player with no costly habit.
    last_basic = max(name for name in lesson_names() if not is_advanced(name))
    if name := next_lesson(progress, after=last_basic):
        return _lesson(name, why)
    why += " At the table, press **New game** and choose **Expert** under Opponents."
    return NextStep("opponents", "Play the expert bots", why, "Go to the table", "play.ipynb")


def _lesson(name: str, why: str) -> NextStep:
    title = f"Lesson {int(name[:2])}, {read_lesson(name).title}"
    return NextStep("lesson", title, why, "Open the lesson", f"../lessons/{name}.ipynb")
