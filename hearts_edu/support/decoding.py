"""Bytes as text, for every reader of a user's file."""

from __future__ import annotations

import codecs

from hearts_edu.support.errors import UnreadableText

# Given more to choose from, the library garbles short Western names.
_USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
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
    from charset_normalizer import from_bytes  # Few pages read a file.

    check_encoding(encoding)
    # A sheet that the kit has saved again, since its encoding was named, starts with UTF-8's mark.
    if encoding and not data.startswith(codecs.BOM_UTF8):
        try:
            text, name = data.decode(encoding), encoding
        except UnicodeError:
            raise UnreadableText(f"this isn't {encoding} text. Name another encoding, or none.") from None
    else:
        # UTF-8 goes before the library's best, which can garble names from several languages.
        readings = from_bytes(data, cp_isolation=_USUAL)
        found = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
        if found is None or "\0" in (text := str(found)):
            raise UnreadableText("this isn't a text file or an .xlsx workbook.", advice=_WAY_OUT)
        name = found.encoding
    if not (name := codecs.lookup(name).name).startswith("utf-8"):
        doubt = "" if encoding else " If a name looks wrong, save the file as UTF-8, or name its encoding."
        remarks.append(f"The file isn't UTF-8, so it is read as {name}.{doubt}")
    return text
