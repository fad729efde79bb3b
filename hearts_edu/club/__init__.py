"""Club play: a shared table, and a ladder, a league and knockouts from the results of games."""

from importlib import import_module
from typing import Any

__all__ = ["Club"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the commands don't wait for the widgets.
    if name != "Club":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.widget").Club
