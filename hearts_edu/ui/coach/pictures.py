"""Advice, grades and the counting aid as HTML and as panels."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING

from hearts_edu.rules import Card, Cards, Seat, Suit, View
from hearts_edu.table.stage import Button, Panel
from hearts_edu.ui.templating import render

if TYPE_CHECKING:
    from hearts_edu.coach import Advice


def numbers(
    advice: Advice, played: Card | Cards | None = None, verdicts: Mapping[Card, str] | None = None
) -> str:
    """The choices with their expected points, chance of winning and 95% intervals.

    An exercise gives its own `verdicts`, in place of the grades.
    """
    return render("coach/numbers.html", advice=advice, played=played, verdicts=verdicts)


def advice_panel(advice: Advice, title: str = "The coach says", buttons: Sequence[Button] = ()) -> Panel:
    """The reason, with the numbers behind "Show the numbers"."""
    text = "\n\n".join(filter(None, [advice.reason, advice.also, advice.moon_warning]))
    if advice.weighing.is_forced:
        return Panel(text, title=title, buttons=buttons)
    basis = f"<p><small>{escape(advice.basis)}</small></p>"
    return Panel(
        text, title=title, tone="good", html=basis, details=numbers(advice, advice.instead), buttons=buttons
    )


def counting_panel(view: View, names: Mapping[Seat, str]) -> Panel:
    from hearts_edu.coach.counting import where_is_the_queen

    suits = {s: [names[seat] for seat in view.others if s in view.voids[seat]] for s in map(Suit, "CDSH")}
    markup = render("coach/counting.html", view=view, suits=suits)
    return Panel(where_is_the_queen(view, names), title="Counting", html=markup, stays=True)
