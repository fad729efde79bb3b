"""Files from the browser, which `web/ui/uploads.tsx` sends in pieces and then lists."""

from __future__ import annotations

import base64
import math
from collections import defaultdict
from typing import Any, NamedTuple

from hearts_edu.support.errors import RecordError

ENCODINGS = {
    "": "Automatic",
    "utf-8": "UTF-8",
    "cp1252": "Western (Windows)",
    "mac-roman": "Western (old Mac)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "shift-jis": "Japanese",
}


class Upload(NamedTuple):
    name: str  # empty for pasted text
    content: bytes
    encoding: str | None = None
    fault: str = ""

    def read(self) -> bytes:
        """A file that didn't come is refused only now, so that the others of its upload still count."""
        if self.fault:
            raise RecordError(self.fault).within(self.name or "Your text")
        return self.content


class UploadPieces:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._held: dict[str, bytearray] = defaultdict(bytearray)

    def add(self, data: dict[str, Any]) -> None:
        self._held[data["id"]] += base64.b64decode(data["piece"])

    def take(self, listed: list[dict[str, Any]], encoding: str | None) -> list[Upload]:
        uploads, room = [], self.limit
        for file in listed:
            content, size, fault = bytes(self._held.pop(file["id"], b"")), file["size"], ""
            if size > room:
                advice = "Split it into smaller files." if size > self.limit else "Upload it by itself."
                given, most = math.ceil(size / 1_000_000), self.limit // 1_000_000
                fault = f"this is {given:,} MB, and the limit is {most} MB for one upload. {advice}"
            elif file["unreadable"]:
                fault = "the browser couldn't open it. Is it a folder, or has it moved?"
            elif len(content) != size:
                fault = "part of it was lost on the way. Upload it again."
            room -= size if size <= room else 0
            uploads.append(Upload(file["name"], content, encoding or None, fault))
        return uploads
