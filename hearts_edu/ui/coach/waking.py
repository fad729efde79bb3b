"""The coach's place beside the felt, and its first, slow answer."""

from __future__ import annotations

from hearts_edu.engine import warmup
from hearts_edu.table import Flow, Panel

SLOT = "coach"


def wake(flow: Flow) -> None:
    """Say why the first answer is slow."""
    if not warmup.is_ready():
        flow.show(Panel("The coach is getting ready. This takes a few seconds, the first time only."), SLOT)
