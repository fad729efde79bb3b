"""The Go live button of the leader's and the club's pages. The other end is `web/ui/go_live.tsx`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from hearts_edu.ui.running_rooms import RunningRooms


def room_request(activity: str, path: Path, code: str = "") -> dict[str, Any]:
    """What opens the one room of a "club", by its file, or of a "workshop", by its pack.

    With the workshop's `code`, another pack that is made in the same folder gets another room.
    """
    whole = str(path.expanduser().resolve())
    return {"key": f"{activity}:{code}:{whole}", "setup": {activity: {"path": whole}}}


def go_live(step: str, activity: str, path: Path, code: str = "") -> dict[str, Any]:
    """Take a step, and say how things then stand."""
    rooms, request = RunningRooms(), room_request(activity, path, code)
    # There, only a server that the hub itself runs can be reached.
    is_remote = "JUPYTERHUB_USER" in os.environ or "BINDER_SERVICE_HOST" in os.environ
    if step == "start":
        if not is_remote:
            rooms.start()
        rooms.ask("open_room", **request)
    elif step == "stop":
        rooms.stop()
    elif step in ("open_network", "close_network"):
        rooms.ask("network", on=step == "open_network")
    if not rooms.is_running:
        return {"room": None, "canStart": not is_remote}
    status = rooms.ask("status")
    room = next((each for each in status["rooms"] if each["key"] == request["key"]), None)
    shown = {name: status[name] for name in ("network", "reach", "proxied")}
    return {"room": room, "canStart": True, "others": len(status["rooms"]) - 1, **shown}
