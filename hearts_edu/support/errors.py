"""The error for a file or a code that can't be read."""

from __future__ import annotations

from typing import Any


class RecordError(ValueError):
    """Deals that can't be read or written. The message names the place, then the cause.

    Two attributes let a form offer the way out: `rules` holds house rules under which the record
    would be legal, and `readings` the values of `reading=` that fit an ambiguous score sheet.
    """

    rules: Any = None
    readings: tuple[str, ...] = ()

    def within(self, place: str) -> RecordError:
        """The same error, with a wider place, such as the file's name, put first."""
        text = str(self)
        self.args = (
            f"{place}{', ' if text.startswith(('line ', 'row ', 'column ', 'sheet ')) else ': '}{text}",
        )
        return self
