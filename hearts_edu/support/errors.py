"""The errors for a file or a code that can't be read. Callers tell them apart by type."""

from __future__ import annotations

from typing import Any, Self


class RecordError(ValueError):
    """Something that can't be read or written. The message names the place, then the cause and any advice.

    >>> print(RecordError("this is no number.", "row 6", advice="Type it again.").within("club.csv"))
    club.csv, row 6: this is no number. Type it again.
    """

    source = ""  # such as a file's name
    seat: Any = None  # whose fault it is
    who = ""  # what the message calls them
    # So that a form can offer the way out: values of the reader's `rules=` and `reading=` that would fit.
    rules: Any = None
    readings: tuple[str, ...] = ()
    slips = False  # whether `lenient=True` would read it

    def __init__(self, cause: object = "", place: str = "", *, advice: str = "") -> None:
        self.cause, self.place, self.advice = str(cause), place, advice
        self.amended()

    def amended(self, **parts: Any) -> Self:
        """The same error with other parts, such as `advice` that suits the page on which it is shown."""
        vars(self).update(parts)
        where = ", ".join(filter(None, (self.source, self.place, self.who)))
        what = " ".join(filter(None, (self.cause, self.advice)))
        self.args = (f"{where}: {what}" if where else what,)
        return self

    def within(self, place: str) -> Self:
        """The same error, with a wider place, such as the file's name, put first."""
        return self.amended(source=f"{place}: {self.source}" if self.source else place)


class TooNew(RecordError):
    """A file, a save or a code that a newer version made. It isn't damaged, so it must be left as it is."""


class WrongKind(RecordError):
    """A file that is empty, or is no text or workbook at all, such as a picture."""


class UnreadableText(WrongKind):
    """Bytes that aren't text in any usual encoding, or in the one that was named."""


class CodeError(RecordError):
    """A code that is mistyped, cut short, of another kind, or from a newer version."""


class DamagedCode(CodeError):
    """A code whose checksum fails."""


class CodeTooNew(CodeError, TooNew):
    """A sound code of a later version."""
