"""Advice, grades and the counting aid as HTML and as panels."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING, Any

from hearts_edu.rules import Card, Cards, Seat, Suit, View, cards
from hearts_edu.rules.words import listed
from hearts_edu.table.stage import Button, Panel
from hearts_edu.ui import display

if TYPE_CHECKING:
    from hearts_edu.coach import Advice, Decision

_MOST_PASSES = 6
_CHIP = "padding:0 3px;border-radius:4px;background:#fffefa;font-weight:700;white-space:nowrap"


def rich(text: object) -> str:
    """Plain text as HTML, with its cards in their colours on any background."""

    def chip(found: re.Match[str]) -> str:
        colour = "#c4162a" if found[0][-1] in "♥♦" else "#1c2130"
        return f'<span style="{_CHIP};color:{colour}">{found[0]}</span>'

    return re.sub(r"(?:10|[2-9JQKA])[♣♦♥♠]", chip, escape(str(text)))


def table(head: Sequence[str], rows: Iterable[Sequence[str]], align: str = "right") -> str:
    """The cells are HTML."""

    def line(cells: Sequence[str], tag: str) -> str:
        sides = ["left", *[align] * len(cells)]
        pairs = zip(cells, sides, strict=False)
        return (
            "<tr>"
            + "".join(f'<{tag} style="text-align:{side}">{cell}</{tag}>' for cell, side in pairs)
            + "</tr>"
        )

    top = f"<thead>{line(head, 'th')}</thead>" if head else ""
    return f"<table>{top}<tbody>{''.join(line(row, 'td') for row in rows)}</tbody></table>"


def folded(summary: str, inside: str) -> str:
    return f'<details><summary style="cursor:pointer">{escape(summary)}</summary>{inside}</details>'


def numbers(advice: Advice, played: Card | Cards | None = None) -> str:
    """The choices with their expected points, chance of winning and 95% intervals."""
    view, runs = advice.view, advice.weighing.runs
    rows = [row for row in advice.rows if row["choice"] in advice.weighing.ranked]
    if view.phase == "pass":
        rows = [
            row for n, row in enumerate(rows) if n < _MOST_PASSES or row["choice"] in (played, advice.rival)
        ]

    def interval(row: Mapping[str, Any], name: str, scale: int, unit: str) -> str:
        half = scale * (row[f"{name}_high"] - row[f"{name}_low"]) / 2
        return f"{scale * row[name]:.1f}{unit}&nbsp;<small>±{half:.1f}</small>"

    def cells(row: Mapping[str, Any]) -> list[str]:
        run = runs[row["choice"]]
        name = rich(" ".join(map(str, run))) + (" (yours)" if played in run else "")
        win = [interval(row, "win", 100, "%")] if view.totals else []
        mark = "best" if advice.best in run and row["grade"] == "good" else row["grade"]
        return [name, interval(row, "points", 1, ""), *win, mark]

    head = ["Pass" if view.phase == "pass" else "Card", "Points", *(["Win"] if view.totals else []), "Grade"]
    notes = (
        "Points are your expected score for the whole "
        f"deal{', and Win is your chance in the game' * bool(view.totals)}. "
        f"± is a 95% interval, from up to {rows[0]['samples']:,} guesses at the hidden cards. "
        "Every choice is tried on the same guesses, so the gaps between them are surer than that."
    )
    if view.rules.moon != "add":
        notes += " A moon is counted as 26 points to each of the others."
    return f"{table(head, map(cells, rows))}<p><small>{notes}</small></p>"


def _basis(advice: Advice) -> str:
    return f"<p><small>{escape(advice.basis)}</small></p>"


def advice_panel(advice: Advice, title: str = "The coach says", buttons: Sequence[Button] = ()) -> Panel:
    """The reason, with the numbers behind "Show the numbers"."""
    text = "\n\n".join(filter(None, [advice.reason, advice.also]))
    if advice.weighing.is_forced:
        return Panel(text, title=title, buttons=buttons)
    return Panel(
        text, title=title, tone="good", html=_basis(advice), details=numbers(advice), buttons=buttons
    )


def advice_html(advice: Advice) -> str:
    words = f"{display.row(cards(advice.best), 52)}<p>{rich(f'{advice.reason} {advice.also}'.strip())}</p>"
    if advice.weighing.is_forced:
        return words
    return words + _basis(advice) + folded("Show the numbers", numbers(advice))


def decision_html(decision: Decision) -> str:
    heading = f"<b>{rich(decision.played)}: {decision.grade}.</b>"
    details = folded("Show the numbers", numbers(decision.advice, decision.played))
    return f"<p>{heading} {rich(decision.reason)}</p>{_basis(decision.advice)}{details}"


def counting_panel(view: View, names: Mapping[Seat, str]) -> Panel:
    from hearts_edu.coach.counting import where_is_the_queen

    def row(suit: Suit) -> list[str]:
        out = sorted(view.unseen.of(suit), reverse=True)
        void = listed(escape(names[seat]) for seat in view.others if suit in view.voids[seat])
        ranks = " ".join(card.rank_text for card in out) or "none"
        return [f"{suit.plural.capitalize()}&nbsp;({len(out)})", ranks, void]

    rows = [row(Suit(letter)) for letter in "CDSH"]
    markup = table(["Suit", "The others hold", "Has none"], rows, "left")
    return Panel(where_is_the_queen(view, names), title="Counting", html=markup, stays=True)
