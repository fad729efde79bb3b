"""A game in play, in plain Python: one session, and any number of viewers."""

from hearts_edu.table.flow import Flow, Move
from hearts_edu.table.stage import BARE, PARTS, Button, Panel

__all__ = ["BARE", "PARTS", "Button", "Flow", "Move", "Panel"]
