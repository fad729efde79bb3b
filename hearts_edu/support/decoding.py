"""Bytes as text, for every reader of a user's file."""

from __future__ import annotations

import codecs

from hearts_edu.support.errors import UnreadableText

# Given more to choose from, the library garbles short Western names.
_USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_WAY_OUT = "If it is text, save it as UTF-8, or name its encoding, such as cp1251 or shift-jis."


def check_encoding(encoding: str | None) -> str | None:
    """Refuse a name that is no encoding of text."""
    try:
        if encoding is not None:
            "".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise ValueError(
            f"{encoding!r} isn't an encoding. Give one such as utf-8, cp1252, cp1251, shift-jis or mac-roman."
        ) from None
    return encoding


def decode(data: bytes, remarks: list[str], encoding: str | None = None) -> str:
    """The text in a file. Any encoding but UTF-8 is named in `remarks`."""
    from charset_normalizer import from_bytes  # Few pages read a file.

    if name := check_encoding(encoding):
        try:
            text = data.decode(name)
        except UnicodeError:
            raise UnreadableText(
                f"this isn't {name} text.", advice="Name another encoding, or none."
            ) from None
    elif (found := from_bytes(data, cp_isolation=_USUAL).best()) is not None:
        text, name = str(found), found.encoding
    if not name or "\0" in text:
        raise UnreadableText("this isn't a text file or an .xlsx workbook.", advice=_WAY_OUT)
    if not (name := codecs.lookup(name).name).startswith("utf-8"):
        doubt = "" if encoding else " If a name looks wrong, save the file as UTF-8, or name its encoding."
        remarks.append(f"The file isn't UTF-8, so it is read as {name}.{doubt}")
    return text
