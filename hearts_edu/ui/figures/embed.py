"""Showing figures inside a widget."""

from __future__ import annotations

import json
from typing import Any

import ipywidgets
import plotly.io

from hearts_edu.ui.figures.theme import CONFIG, MIME


class FigureBox(ipywidgets.Output):
    """A widget that holds plotly figures, in JupyterLab and Voilà alike.

    It sets its outputs directly. Capturing them with `with output:` loses a figure that is made in a thread,
    and plotly's own widget sends the browser five megabytes and doesn't animate.
    """

    def __init__(self, *figures: Any) -> None:
        super().__init__(layout={"width": "100%", "min_width": "0"})
        self.show(*figures)

    def show(self, *figures: Any) -> None:
        """Replace what is shown. With no figures, empty the box."""
        self.figures = figures
        self.outputs = tuple(
            {
                "output_type": "display_data",
                "data": {MIME: {**json.loads(plotly.io.to_json(figure, validate=False)), "config": CONFIG}},
                "metadata": {},
            }
            for figure in figures
        )

    def __repr__(self) -> str:
        return f"<FigureBox of {len(self.figures)}>"
