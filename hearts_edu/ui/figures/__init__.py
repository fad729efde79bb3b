"""Plotly figures: the replay of a deal, the chart of a game, and views over many deals."""

from hearts_edu.ui.figures.embed import FigureBox
from hearts_edu.ui.figures.games import game_chart
from hearts_edu.ui.figures.odds import queen_odds, safe_leads, suit_splits
from hearts_edu.ui.figures.pages import page, save_html
from hearts_edu.ui.figures.replays import replay
from hearts_edu.ui.figures.statistics import moons, points_by_seat, points_by_spades, queen_takers
from hearts_edu.ui.figures.theme import figure, plain

__all__ = [
    "FigureBox",
    "figure",
    "game_chart",
    "moons",
    "page",
    "plain",
    "points_by_seat",
    "points_by_spades",
    "queen_odds",
    "queen_takers",
    "replay",
    "safe_leads",
    "save_html",
    "suit_splits",
]
