"""Figures and text as one HTML file that works offline."""

from __future__ import annotations

import html
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import plotly.io
import plotly.offline

from hearts_edu.support.atomic import write_atomic
from hearts_edu.ui.figures.theme import CONFIG, FONT

_STYLE = f"""
:root {{ color-scheme: light dark; background: Canvas }}
body {{ max-width: 820px; margin: 0 auto; padding: 8px 8px 40px; font: 16px/1.45 {FONT} }}
h1 {{ font-size: 1.4em; overflow-wrap: anywhere }}
.figure {{ margin: 12px 0; border-radius: 10px; overflow: hidden }}
select {{ max-width: 100%; padding: 6px; font: inherit }}
table {{ border-collapse: collapse }}
th, td {{ padding: 3px 10px; border-bottom: 1px solid #8886 }}
"""
# Only the chosen figure of each group is parsed and drawn, so a page of many replays opens at once.
# Plotly ends a paused animation by rejecting, with no reason, a promise that only its own button holds.
_SCRIPT = """
const handleRejection = (event) => event.reason === undefined && event.preventDefault();
const expectRejection = () => addEventListener("unhandledrejection", handleRejection, { once: true });
for (const group of document.querySelectorAll(".figures")) {
  const picker = group.querySelector("select");
  const draw = () => {
    const old = group.querySelector(".figure"), fresh = old.cloneNode(false);
    Plotly.purge(old);
    old.replaceWith(fresh);
    const figure = JSON.parse(group.querySelectorAll("script")[picker?.selectedIndex ?? 0].textContent);
    fresh.style.height = `${figure.layout.height ?? figure.layout.template?.layout?.height ?? 450}px`;
    Plotly.newPlot(fresh, { ...figure, config: { ...CONFIG, responsive: true } });
    fresh.on("plotly_animationinterrupted", expectRejection);
  };
  picker?.addEventListener("change", draw);
  draw();
}
"""


def page(title: str, *parts: Any) -> str:
    """A whole page, with plotly inside it. `title` is plain text.

    A part is a figure, a dict of figures by name for the reader to choose from, or HTML.
    """
    body = "\n".join(part if isinstance(part, str) else _figures(part) for part in parts)
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{html.escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body><main><h1>{html.escape(title)}</h1>\n{body}</main>\n"
        f"<script>{plotly.offline.get_plotlyjs()}</script>\n"
        f"<script>const CONFIG = {json.dumps(CONFIG)};{_SCRIPT}</script></body></html>\n"
    )


def save_html(path: str | os.PathLike[str], title: str, *parts: Any) -> Path:
    """Write `page(title, *parts)` to a file."""
    write_atomic(path, page(title, *parts))
    return Path(path)


def _figures(part: Any) -> str:
    named = part if isinstance(part, Mapping) else {"": part}
    options = "".join(f"<option>{html.escape(name)}</option>" for name in named)
    picker = f"<label>Show <select>{options}</select></label>" if len(named) > 1 else ""
    # With every < escaped, no name or note can end the script.
    stored = (plotly.io.to_json(each, validate=False).replace("<", "\\u003c") for each in named.values())
    scripts = "\n".join(f'<script type="application/json">{text}</script>' for text in stored)
    return f'<div class="figures">{picker}<div class="figure"></div>\n{scripts}</div>'
