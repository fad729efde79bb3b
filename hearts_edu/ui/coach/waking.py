"""The coach's place beside the felt, and its first, slow answer."""

from __future__ import annotations

import sys

from hearts_edu.table.flow import Flow
from hearts_edu.table.stage import Panel

SLOT = "coach"


def wake(flow: Flow) -> None:
    """Say why the first answer is slow."""
    warmup = sys.modules.get("hearts_edu.engine.warmup")
    if not (warmup and warmup.is_ready()):
        flow.show(Panel("The coach is getting ready. This takes a few seconds, the first time only."), SLOT)
