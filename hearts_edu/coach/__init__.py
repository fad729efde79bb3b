"""Advice on one decision, and the review of a deal or a game."""

from hearts_edu.coach.advice import Advice, Decision, advise, grade
from hearts_edu.coach.reviewing import Review, review
from hearts_edu.coach.themes import THEMES, Theme
from hearts_edu.coach.weighing import GRADES

__all__ = ["GRADES", "THEMES", "Advice", "Decision", "Review", "Theme", "advise", "grade", "review"]
