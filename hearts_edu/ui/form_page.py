"""A widget of forms, which `web/ui/form_page.tsx` draws from its `state`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import traitlets

from hearts_edu.rules.options import RULES_FORM
from hearts_edu.ui.uploads import ENCODINGS, UploadPieces
from hearts_edu.ui.widget import Widget


class FormPage(Widget):
    """Each request goes to `act(action, data)`, with any `data["files"]` as whole `Upload`s."""

    upload_limit = 5_000_000
    state = traitlets.Dict().tag(sync=True)
    terms = traitlets.Dict().tag(sync=True)

    def __init__(self, act: Callable[[str, dict[str, Any]], None], **traits: Any) -> None:
        self._on_request, self._pieces = act, UploadPieces(self.upload_limit)
        uploads = {"limit": self.upload_limit, "encodings": list(ENCODINGS.items())}
        super().__init__(terms={"rules": RULES_FORM, "uploads": uploads}, **traits)

    def receive(self, action: str, data: dict[str, Any]) -> None:
        if action == "piece":
            return self._pieces.add(data)
        if "files" in data:
            data = {**data, "files": self._pieces.take(data["files"], data.get("encoding"))}
        self._on_request(action, data)

    def fallback(self) -> str:
        return ""
