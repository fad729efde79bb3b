"""The explorer: bring deals in, step through them, and ask "what if"."""

from hearts_edu.explorer.picker import PositionPicker
from hearts_edu.explorer.widget import Explorer

__all__ = ["Explorer", "PositionPicker"]
