"""People's names, as they type them."""

from __future__ import annotations

import unicodedata

_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Indic names, and of emoji


def clean_name(text: str) -> str:
    """One line, with nothing that could steer a terminal or turn the text around it."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in words if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip(" " + _JOINERS)


def name_key(name: str) -> str:
    """The same for two ways of typing one name."""
    return unicodedata.normalize("NFKC", name).casefold()
