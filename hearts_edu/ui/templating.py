"""The one Jinja environment, from which every page and piece of HTML is made.

A template is named for the folder beside it: "coach/review.html" is in `ui/coach/templates/`.
"""

from __future__ import annotations

import re
from functools import cache
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hearts_edu.rules.words import counted, listed

if TYPE_CHECKING:
    import jinja2

_PACKAGE = Path(__file__).parents[1]
_CHIP = "padding:0 3px;border-radius:4px;background:#fffefa;font-weight:700;white-space:nowrap"


@cache
def environment() -> jinja2.Environment:
    # Loaded only now, so that a lesson's first table doesn't wait for it.
    import jinja2
    from markupsafe import Markup

    folders = [*_PACKAGE.glob("*/templates"), *_PACKAGE.glob("ui/*/templates")]
    made = jinja2.Environment(
        loader=jinja2.PrefixLoader({each.parent.name: jinja2.FileSystemLoader(each) for each in folders}),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters.update(counted=counted, listed=listed, chips=lambda text: Markup(chips(text)))
    made.filters["caption"] = lambda thing: repr(thing)[1:-1]
    return made


def render(template: str, /, **values: Any) -> str:
    return environment().get_template(template).render(values).strip()


def chips(text: object) -> str:
    """Plain text as HTML, with its cards in their colours on any background."""

    def chip(found: re.Match[str]) -> str:
        colour = "#c4162a" if found[0][-1] in "♥♦" else "#1c2130"
        return f'<span style="{_CHIP};color:{colour}">{found[0]}</span>'

    return re.sub(r"(?:10|[2-9JQKA])[♣♦♥♠]", chip, escape(str(text)))
