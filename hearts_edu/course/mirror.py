"""The copy of progress that a browser keeps, so that it outlasts a server that is wiped."""

from __future__ import annotations

import hashlib
import os
from typing import Any

import traitlets

from hearts_edu.course.progress import Progress, Store
from hearts_edu.support.errors import TooNew
from hearts_edu.table import Flow
from hearts_edu.ui.table import Table
from hearts_edu.ui.widget import Widget


def account() -> str:
    """Whose progress this is, among those who may use one browser at one address."""
    # Binder makes up a new user for each session.
    if os.environ.get("BINDER_LAUNCH_HOST") or os.environ.get("BINDER_REPO_URL"):
        return "binder"
    if user := os.environ.get("JUPYTERHUB_USER"):
        return "hub-" + hashlib.sha256(os.fsencode(user)).hexdigest()[:16]
    return "local"


class Mirrored(Widget):
    """A widget that records or shows progress, and so keeps the file and the browser's copy in step.

    The browser offers its copy on opening, and when another page changes it. The reply holds that
    offer beside the merged progress, and the browser stores it only if its copy is still the same.
    """

    mirror_key = traitlets.Unicode().tag(sync=True)
    _store: Store

    def __init__(self, *args: Any, **options: Any) -> None:
        self._seen: str | None = None
        super().__init__(*args, **options)
        self.mirror_key = f"progress:{account()}"
        self.on_msg(self._offered)
        self._store.listeners.append(self.publish)

    def synced(self, progress: Progress) -> None:
        """The browser's copy has been merged in."""

    def publish(self, progress: Progress) -> None:
        """Have the browser keep this."""
        if self._seen is not None:
            self.send({"kind": "mirror", "seen": self._seen, "merged": progress.to_json()})

    def _offered(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if "kept" not in message:
            return
        self._seen = message["kept"]
        try:
            kept = Progress.from_json(message["kept"].encode())
        except TooNew:
            self._seen = None
            self.tell(
                "error",
                text="This browser's copy of your progress is from a newer hearts-edu, so it is left as it "
                "is. What you do here is saved only on the computer that runs the course.",
            )
            return
        except ValueError:
            kept = Progress()  # there is none, or it is damaged, and the file replaces it
        progress = self._store.change(lambda now: now.joined(kept))
        self.publish(progress)
        self.synced(progress)


class MirroredTable(Mirrored, Table):
    """A table for exercises whose results go to `store`."""

    def __init__(self, flow: Flow, store: Store) -> None:
        self._store = store
        super().__init__(flow)
