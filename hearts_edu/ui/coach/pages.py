"""The parts of a review that are words and tables, as HTML."""

from __future__ import annotations

from html import escape
from pathlib import Path

from hearts_edu.coach import Decision, Review, summary
from hearts_edu.coach.reviewing import DealReview
from hearts_edu.ui import display
from hearts_edu.ui.coach.pictures import folded, numbers, rich, table

_COLOURS = {"inaccuracy": "#c99400", "mistake": "#d55e00", "blunder": "#c4162a"}


def overview(review: Review) -> str:
    return "".join(
        f"<p>{escape(words)}</p>" for words in (summary.tally(review), summary.luck(review)) if words
    )


def habits(review: Review, links: bool, brief: bool = False) -> str:
    """The three costliest habits, each with its lesson."""
    items = []
    for habit in review.habits[:3]:
        lesson = escape(summary.lesson_title(habit.theme.lesson))
        # The link holds from a notebook beside the course, which is where the kit's own notebooks are.
        if links and Path(path := f"../lessons/{habit.theme.lesson}.ipynb").exists():
            lesson = f'<a href="{path}">{lesson}</a>'
        tip = "" if brief else rich(habit.theme.tip)
        items.append(f"<li>{rich(summary.habit_line(habit))} {tip} See {lesson}.</li>")
    return f"<p><b>What to work on</b></p><ol>{''.join(items)}</ol>" if items else ""


def mistake(review: Review, part: DealReview, decision: Decision, picture: bool) -> str:
    where = summary.place(decision, part.number if review.deals[1:] else None)
    felt = display.felt(decision.view, review.names)
    return (
        f'<div style="margin:10px 0;padding:2px 10px;border-left:4px solid {_COLOURS[decision.grade]}">'
        f"<p><b>{where}:</b> {rich(summary.move(decision))}, {summary.verdict(decision)}.</p>"
        f"<p>{rich(decision.reason)}</p>"
        f"{folded('Show the position', felt) if picture else ''}"
        f"{folded('Show the numbers', numbers(decision.advice, decision.played))}</div>"
    )


def every_decision(part: DealReview) -> str:
    rows = [
        [
            str(each.view.trick_number or "Pass"),
            rich(each.played),
            each.grade if each.is_fine else f"<b>{each.grade}</b>",
            rich(each.reason),
        ]
        for each in part.graded
    ]
    return table(["Trick", "You", "Grade", "Why"], rows, "left")


def small_print(review: Review) -> str:
    return (
        f"<p><small>{escape(review.basis)} Each grade uses only what you could see at the time. "
        "An inaccuracy is a small slip, a mistake is bigger, and a blunder is the worst.</small></p>"
    )


def review_html(review: Review, most: int = 5) -> str:
    """A review as it shows in a notebook: the costliest mistakes, and where to go on."""
    shown = "".join(mistake(review, part, each, picture=True) for part, each in review.mistakes[:most])
    rest = len(review.mistakes) - most
    more = f"<p>The saved report also has the other {rest}.</p>" if rest > 0 else ""
    whole = folded("Show every decision", every_decision(review.deals[0])) if len(review.deals) == 1 else ""
    heading = f"<p><b>{escape(repr(review)[1:-1])}</b></p>"
    parts = heading, overview(review), shown, more, habits(review, links=True), whole, small_print(review)
    return f'<div style="max-width:720px">{"".join(parts)}</div>'
