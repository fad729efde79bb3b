"""Workshops: a pack for the leader, duplicate play for the learners, and a debrief for the room."""

from hearts_edu.support.lazy import lazy_names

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
__getattr__ = lazy_names(__name__, _LAZY)


def __dir__() -> list[str]:
    return sorted(__all__)
