"""What every widget shares: its scripts and theme, messages from the browser, and errors in plain sight."""

from __future__ import annotations

import json
import logging
from functools import cache
from pathlib import Path
from typing import Any

import anywidget

from hearts_edu.rules import PACK
from hearts_edu.ui import art

STATIC = Path(__file__).parent / "static"
BUNDLES = Path(__file__).parent / "bundles"


def card_art() -> dict[str, Any]:
    """The pack, as `web/ui/art.ts` describes it."""
    return {
        "shapes": art.shapes(),
        "back": art.BACK,
        "faces": {card.code: art.drawing(card) for card in PACK},
        "names": {card.code: card.name for card in PACK},
    }


@cache
def script(name: str) -> str:
    """The card art, and then a bundle that `web/build.ts` names."""
    return f"const ART = {json.dumps(card_art())};\n{(BUNDLES / f'{name}.js').read_text(encoding='utf-8')}"


@cache
def style(*files: str | Path) -> str:
    """The theme, the forms, and then `files`."""
    return "\n".join(
        (STATIC / file).read_text(encoding="utf-8") for file in ("theme.css", "forms.css", *files)
    )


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
