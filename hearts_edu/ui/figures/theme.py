"""The look that every figure shares."""

from __future__ import annotations

import html
import textwrap
from collections.abc import Mapping
from typing import Any

import plotly.graph_objects as go

from hearts_edu.rules import BySeat
from hearts_edu.rules.seats import names_by_seat
from hearts_edu.ui.figures.showing import as_data, is_plain_jupyter

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif"
# A figure can't see the page's theme, so it brings its own paper and reads the same on light and dark.
PAPER, INK, FAINT, GRID = "#fbfaf6", "#1f2a26", "#5a6660", "#e4e2d9"
BAD = "#b3261e"
# From Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#008a64", "#a8558a", "#b07a00", "#3d9bd1")
SEAT_COLOURS = BySeat.of(COLOURS[:4])
# Not "responsive", which gives a figure the height of its parent: in a notebook that has none.
CONFIG = {"showSendToCloud": False, "displayModeBar": False, "typesetMath": False}
MIME = "application/vnd.plotly.v1+json"

# Dragging is off so that a finger on a chart still scrolls the page.
_AXIS = {"gridcolor": GRID, "zerolinecolor": "#b9b7ac", "automargin": True, "fixedrange": True}
TEMPLATE = {
    "layout": {
        "font": {"family": FONT, "size": 13, "color": INK},
        "paper_bgcolor": PAPER,
        "plot_bgcolor": PAPER,
        "colorway": COLOURS,
        "height": 380,
        "dragmode": False,
        "margin": {"l": 12, "r": 16, "t": 52, "b": 12},
        "title": {"x": 0, "xref": "container", "pad": {"l": 14}, "font": {"size": 16}},
        "legend": {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom", "x": 0},
        "xaxis": {**_AXIS, "title": {"standoff": 8, "font": {"size": 13}}},
        "yaxis": {**_AXIS, "title": {"standoff": 8, "font": {"size": 13}}},
    }
}


class Figure(go.Figure):
    """A plotly figure that shows itself without plotly's button for uploading it to a cloud."""

    def show(self, *args: Any, **kwargs: Any) -> Any:
        return super().show(*args, **{"config": CONFIG, **kwargs})

    def to_html(self, *args: Any, **kwargs: Any) -> str:
        return super().to_html(*args, **{"config": CONFIG, "auto_play": False, **kwargs})

    def write_html(self, *args: Any, **kwargs: Any) -> Any:
        return super().write_html(*args, **{"config": CONFIG, "auto_play": False, **kwargs})

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None, **kwargs: Any) -> dict[str, Any]:
        return super()._repr_mimebundle_(include, exclude, **{"config": CONFIG, **kwargs})

    def _ipython_display_(self) -> None:
        if is_plain_jupyter():
            from IPython.display import display

            display({MIME: as_data(self, CONFIG)}, raw=True)
        else:
            self.show(auto_play=False)


def figure(data: Any = None, title: str | None = None, **layout: Any) -> Figure:
    """A figure in the kit's look. `title` is plain text, and wraps to fit a phone."""
    made = Figure(data, {"template": TEMPLATE})
    if title:
        lines = wrapped(title, 36)
        made.update_layout(title_text="<br>".join(lines), margin_t=32 + 20 * len(lines))
        made.update_layout(title={"yref": "container", "y": 1, "yanchor": "top", "pad": {"t": 26}})
    return made.update_layout(**layout)


def plain(text: object) -> str:
    """Text that plotly will show as it is, not as tags, mathematics or a template.

    >>> plain("<b>$5</b>")
    '&lt;b&gt;&#36;5&lt;/b&gt;'
    """
    return html.escape(str(text), quote=False).replace("$", "&#36;").replace("%{", "&#37;{")


def wrapped(text: str, width: int) -> list[str]:
    """Plain text as lines, since plotly wraps nothing itself."""
    return [plain(line) for part in text.splitlines() for line in textwrap.wrap(part, width)]


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def seat_names(names: Mapping[Any, str] | None) -> BySeat[str]:
    """What to call each seat, on one line."""
    return BySeat.of(" ".join(name.split()) for name in names_by_seat(names).values())
