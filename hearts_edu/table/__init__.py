"""A game in play, in plain Python: one session, and any number of viewers."""

from hearts_edu.table.flow import Flow, Move
from hearts_edu.table.scene import scene
from hearts_edu.table.session import Action, Session, StaleMove
from hearts_edu.table.stage import BARE, PARTS, Button, Panel
from hearts_edu.table.viewer import Viewer

__all__ = [
    "BARE",
    "PARTS",
    "Action",
    "Button",
    "Flow",
    "Move",
    "Panel",
    "Session",
    "StaleMove",
    "Viewer",
    "scene",
]
