"""The explorer: bring deals in, step through them, and ask "what if"."""

from hearts_edu.ui.explorer.picker import PositionPicker
from hearts_edu.ui.explorer.widget import Explorer

__all__ = ["Explorer", "PositionPicker"]
