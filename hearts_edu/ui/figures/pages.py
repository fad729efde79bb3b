"""Figures and text as one HTML file that works offline."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import plotly.io
import plotly.offline

from hearts_edu.support.atomic import write_atomic
from hearts_edu.ui.figures.theme import CONFIG, FONT
from hearts_edu.ui.templating import render


def offline(template: str, /, **values: Any) -> str:
    """A page from "figures/page.html", or from a template that extends it."""
    return render(template, plotly=plotly, CONFIG=CONFIG, FONT=FONT, **values) + "\n"


def page(title: str, *parts: Any) -> str:
    """A whole page, with plotly inside it. `title` is plain text.

    A part is a figure, a dict of figures by name for the reader to choose from, or HTML.
    """
    return offline("figures/page.html", title=title, parts=parts)


def save_html(path: str | os.PathLike[str], title: str, *parts: Any) -> Path:
    """Write `page(title, *parts)` to a file."""
    write_atomic(path, page(title, *parts))
    return Path(path)
