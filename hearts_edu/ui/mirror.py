"""The copy of a kept file that a browser holds, so that it outlasts a server that is wiped."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from typing import Any, Generic

from hearts_edu.history.store import History
from hearts_edu.support.errors import TooNew
from hearts_edu.support.kept_file import K, KeptFile
from hearts_edu.ui.widget import Widget


def account() -> str:
    """Whose copy this is, among those who may use one browser at one address."""
    # Binder makes up a new user for each session.
    if os.environ.get("BINDER_LAUNCH_HOST") or os.environ.get("BINDER_REPO_URL"):
        return "binder"
    if user := os.environ.get("JUPYTERHUB_USER"):
        return "hub-" + hashlib.sha256(os.fsencode(user)).hexdigest()[:16]
    return "local"


class Mirror(Generic[K]):
    """Keeps a file and the browser's copy in step, over a widget's line. `web/ui/mirror.ts` is the other end.

    The browser offers its copy on opening, and when another page changes it. The reply holds that
    offer beside the two merged, and the browser stores it only if its copy is still the same.
    `synced` is called once an offer has been merged in.
    """

    kind: type[K]
    what: str  # names the copy, in the browser and in messages
    channel = "mirror"  # tells apart two mirrors on one widget

    def __init__(
        self, widget: Widget, store: KeptFile[K], synced: Callable[[K], object] = lambda _: None
    ) -> None:
        self.key = f"{self.what}:{account()}"
        self._widget, self._store, self._synced = widget, store, synced
        self._seen: str | None = None
        widget.on_msg(self._offered)
        store.listeners.append(self.publish)

    def publish(self, kept: K) -> None:
        """Have the browser keep this."""
        if self._seen is not None:
            self._widget.send({"kind": self.channel, "seen": self._seen, "merged": kept.to_json()})

    def _offered(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if "kept" not in message or message.get("channel", Mirror.channel) != self.channel:
            return
        self._seen = message["kept"]
        try:
            offered = self.kind.from_json(message["kept"].encode())
        except TooNew:
            self._seen = None
            self._widget.tell(
                "error",
                text=f"This browser's copy of your {self.what} is from a newer hearts-edu, so it is left as "
                "it is. What you do here is saved only on the computer that runs the course.",
            )
            return
        except ValueError:
            offered = self.kind()  # there is none, or it is damaged, and the file replaces it
        kept = self._store.change(lambda now: now.joined(offered))
        self.publish(kept)
        self._synced(kept)


class HistoryMirror(Mirror[History]):
    kind, what, channel = History, "history", "history"

    def publish(self, kept: History) -> None:
        super().publish(kept.for_browser())
