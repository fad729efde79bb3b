"""Club play: a shared table, and a ladder, a league and knockouts from the results of games."""

from hearts_edu.support.lazy import lazy_names

__all__ = ["Club"]
# Loaded on first use, so that the commands don't wait for the widgets.
__getattr__ = lazy_names(__name__, {"Club": "widget"})
