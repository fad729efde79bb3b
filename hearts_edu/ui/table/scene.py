"""A flow's scene, under the name and arguments that it was released with."""

from typing import Any

from hearts_edu import table
from hearts_edu.table.scene import CHOICES
from hearts_edu.table.stage import Event

__all__ = ["CHOICES", "scene"]


def scene(flow: table.Flow, event: Event) -> dict[str, Any]:
    return table.scene(flow.session, flow, event)
