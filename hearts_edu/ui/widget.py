"""What every widget shares: its scripts and theme, messages from the browser, and errors in plain sight."""

from __future__ import annotations

import logging
from typing import Any

import anywidget

from hearts_edu.ui.assets import BUNDLES, STATIC, card_art, script, style

__all__ = ["BUNDLES", "STATIC", "Widget", "card_art", "script", "style"]


class Widget(anywidget.AnyWidget):
    """A subclass sets `_esm = script(...)` and `_css = style(...)`, and defines `receive` and `fallback`."""

    def __init__(self, **traits: Any) -> None:
        self._asker: str | None = None
        super().__init__(**traits)
        self.on_msg(self._heard)

    def receive(self, action: str, data: dict[str, Any]) -> None:
        """Act on the browser's `link.send(action, data)`. An error raised here shows in the widget."""
        raise NotImplementedError

    def fallback(self) -> str:
        """HTML for where widgets can't run."""
        raise NotImplementedError

    def download(self, name: str, data: bytes) -> None:
        """Have the browser save a file."""
        self.tell("download", data, name=name)

    def open_page(self, title: str, html: str) -> None:
        """Show a self-contained HTML page over the notebook, with a button that saves it."""
        self.tell("page", html.encode(), title=title)

    def tell(self, kind: str, data: bytes | None = None, **content: Any) -> None:
        """Send a message for `link.on(kind, ...)`: to the view that asked, or otherwise to all."""
        self.send({"kind": kind, "view": self._asker, **content}, None if data is None else [data])

    def _heard(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if "action" not in message:
            return
        self._asker = message.get("view")
        self.tell("heard")
        try:
            self.receive(message["action"], message.get("data") or {})
        except ValueError as error:
            self.tell("error", text=str(error))
        except Exception as error:
            # Jupyter shows nothing for an error raised by a click.
            logging.getLogger(__name__).exception("A click failed.")
            self.tell("error", text=f"Something went wrong. {type(error).__name__}: {error}")
        finally:
            self.tell("done")
            self._asker = None

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["text/html"] = self.fallback()
        return bundle
