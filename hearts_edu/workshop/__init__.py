"""Workshops: a pack for the leader, duplicate play for the learners, and a debrief for the room."""

from importlib import import_module
from typing import Any

# Loaded on first use, so that a learner who joins doesn't wait for the coach.
_LAZY = {
    "Workshop": "design",
    "new_pack": "pack",
    "score": "results",
    "Results": "results",
    "Debrief": "debrief",
    "Join": "joining",
    "Leader": "leader_widget",
}

__all__ = [*_LAZY]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)
