"""Showing figures inside a widget."""

from __future__ import annotations

from typing import Any

import ipywidgets

from hearts_edu.ui.figures.showing import as_data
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
            {"output_type": "display_data", "data": {MIME: as_data(figure, CONFIG)}, "metadata": {}}
            for figure in figures
        )

    def __repr__(self) -> str:
        return f"<FigureBox of {len(self.figures)}>"
