"""Bytes as text, for every reader of a user's file."""

from __future__ import annotations

import codecs
import math
import re

from hearts_edu.support.errors import UnreadableText

# In order of preference. Given more to choose from, the library garbles short Western names.
_NARROW = ["utf_8", "utf_16", "cp1252", "mac_roman"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# No Western word has four accents in a row, so this is another script in a code page of its own.
_GARBLED = re.compile(r"([^\0-\x7f\xa0])(?!\1)[^\0-\x7f\xa0]{3}")
_WAY_OUT = "If it is text, save it as UTF-8, or name its encoding, such as cp1251 or shift-jis."


def check_encoding(encoding: str | None) -> None:
    """Refuse a name that is no encoding of text."""
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, TypeError, ValueError):
        raise ValueError(
            f"{encoding!r} isn't an encoding. Give one such as utf-8, cp1252, cp1251, shift-jis or mac-roman."
        ) from None


def decode(data: bytes, remarks: list[str], encoding: str | None = None) -> str:
    """The text in a file. Any encoding but UTF-8 is named in `remarks`."""
    check_encoding(encoding)
    # A sheet that the kit has saved again, since its encoding was named, starts with UTF-8's mark.
    if encoding and not data.startswith(codecs.BOM_UTF8):
        try:
            text, name = data.decode(encoding), encoding
        except UnicodeError:
            raise UnreadableText(f"this isn't {encoding} text. Name another encoding, or none.") from None
    else:
        name = _encoding_of(data)
        text = data.decode(name, "replace").removeprefix("\ufeff").rstrip("\0") if name else "\0"
        if "\0" in text or (not name.startswith("utf") and _GARBLED.search(text)):
            raise UnreadableText(
                "this isn't a text file in a usual encoding, or a workbook.", advice=_WAY_OUT
            )
    if not (name := codecs.lookup(name).name).startswith("utf-8"):
        doubt = "" if encoding else " If a name looks wrong, save the file as UTF-8, or name its encoding."
        remarks.append(f"The file isn't UTF-8, so it is read as {name}.{doubt}")
    return text


def _encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Few pages read a file.

    is_wide, is_old_mac = b"\0" in data.rstrip(b"\0"), b"\r" in data and b"\n" not in data
    usual = _WIDE if is_wide else _NARROW
    # The library's measure of mess fails on a few names, so it rules nothing out, and only settles doubts.
    readings = from_bytes(data, cp_isolation=usual, threshold=math.inf, preemptive_behaviour=False)
    mess = {name: each.chaos for each in readings for name in each.could_be_from_charset}
    fitting = [name for name in usual if name in mess]
    if is_wide or (is_old_mac and "utf_8" not in mess):
        return min(fitting[::-1] if is_old_mac and not is_wide else fitting, key=mess.__getitem__, default="")
    return fitting[0] if fitting else ""
