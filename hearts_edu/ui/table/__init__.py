"""The card table. `Flow` is the game in plain Python, and `Table` is the widget that shows one."""

from hearts_edu.table import BARE, PARTS, Button, Flow, Move, Panel
from hearts_edu.ui.table.widget import Table

__all__ = ["BARE", "PARTS", "Button", "Flow", "Move", "Panel", "Table"]
