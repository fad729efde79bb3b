"""Plotly figures: the replay of a deal, the chart of a game, and views over many deals."""

from hearts_edu.ui.figures.embed import FigureBox
from hearts_edu.ui.figures.look import figure, plain
from hearts_edu.ui.figures.replays import replay

__all__ = ["FigureBox", "figure", "plain", "replay"]
