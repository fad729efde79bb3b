"""A pack's pages, from the templates, and the learners' notebook."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import segno
from markupsafe import Markup, escape

from hearts_edu.rules import PACK, SEATS, SUITS, Card, Deal
from hearts_edu.rules.options import STANDARD, tell_rules
from hearts_edu.rules.pack import hand_order
from hearts_edu.rules.words import listed
from hearts_edu.ui import art, templating
from hearts_edu.workshop import coach_verdicts
from hearts_edu.workshop.design import SEAT, Workshop
from hearts_edu.workshop.plans import late_totals, plan_of, topic
from hearts_edu.workshop.questions import LETTERS
from hearts_edu.workshop.standings import result_of

if TYPE_CHECKING:
    from hearts_edu.workshop.pack import Pack

_CARD_STEP = 62  # of a card's 100 units, in a fan


def render(name: str, pack: Pack, **more: Any) -> str:
    values = {"pack": pack, "workshop": pack.workshop, "plan": plan_of(pack.workshop), **more}
    return templating.render(f"workshop/{name}", **values)


def learners_notebook(workshop: Workshop) -> str:
    """It holds the workshop code and nothing else of the pack, so it gives no answer away."""
    cells: list[dict[str, Any]] = [
        {
            "cell_type": "markdown",
            "metadata": {"tags": ["lab-only"]},
            "source": "**To begin, click ▶ Start** in the bar just above. "
            "(No such button? Choose *Run → Run All Cells* from the menu.)",
        },
        {"cell_type": "markdown", "metadata": {}, "source": f"# {plan_of(workshop).title}"},
        {
            "cell_type": "code",
            "metadata": {},
            "execution_count": None,
            "outputs": [],
            "source": f'from hearts_edu.workshop import Join\n\nJoin("{workshop.code}")',
        },
    ]
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    notebook = {
        "cells": [{"id": f"cell-{number}", **cell} for number, cell in enumerate(cells, 1)],
        "metadata": {"kernelspec": kernel, "title": "Hearts workshop"},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1) + "\n"


def dealing_order(deal: Deal) -> list[str]:
    """Who gets each card of a sorted pack. In fours, which hides where one suit ends and the next begins."""
    seats = "".join(next(seat for seat in SEATS if card in deal.dealt[seat]) for card in PACK)
    return [seats[start : start + 4] for start in range(0, len(seats), 4)]


def _rich(words: object) -> Markup:
    """Text in which cards are coloured and **this** is bold. Not for names, which stay as typed."""
    marked = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(words)))
    return Markup(re.sub("(?:10|[2-9JQKA])?[♥♦]", r'<span class="red">\g<0></span>', marked))


def _fan(cards: Iterable[Card]) -> Markup:
    held = hand_order(cards)
    body = "".join(art.placed(card, _CARD_STEP * place, 0) for place, card in enumerate(held))
    width = art.WIDTH + _CARD_STEP * (len(held) - 1)
    return Markup(
        f'<svg class="fan" style="--cards:{width / art.WIDTH:g}" viewBox="0 0 {width} {art.HEIGHT}" '
        f'role="img" aria-label="{listed(card.name for card in held)}">{body}</svg>'
    )


def _qr(link: str) -> Markup:
    code = segno.make_qr(link, error="m")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link"))


def _number(value: float) -> str:
    return f"{round(value, 1) + 0:g}".replace("-", "−")


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


templating.environment().filters.update(rich=_rich, fan=_fan, qr=_qr, number=_number, clock=_clock)
templating.environment().globals.update(
    SEATS=SEATS,
    SEAT=SEAT,
    SUITS=SUITS,
    STANDARD=STANDARD,
    LETTERS=LETTERS,
    shapes=Markup(art.shapes()),
    topic=topic,
    late_totals=late_totals,
    tell_rules=tell_rules,
    dealing_order=dealing_order,
    result_of=result_of,
    coach_verdicts=coach_verdicts,
)
