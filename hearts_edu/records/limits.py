"""How much is too much to read."""

from __future__ import annotations

from hearts_edu.records.errors import RecordError

MOST_BYTES = 100_000_000


def check_size(size: int, what: str = "this is") -> None:
    if size > MOST_BYTES:
        raise RecordError(
            f"{what} {-(-size // 1_000_000):,} MB, and the limit is {MOST_BYTES // 1_000_000} MB. "
            "Split it into smaller files."
        )
