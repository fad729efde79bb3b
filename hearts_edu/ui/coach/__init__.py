"""The coach at the table, and how advice and reviews draw themselves.

Importing this loads no engine. That waits until the coach is first asked something.
"""

from hearts_edu.ui.coach.helper import attach
from hearts_edu.ui.coach.pictures import advice_panel, numbers

__all__ = ["advice_panel", "attach", "numbers"]
