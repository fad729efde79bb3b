"""Seeds and shuffles that come out the same on every machine and Python version."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def derive_seed(*parts: object) -> int:
    """A 63-bit seed from the text of `parts`. Python's own `hash` differs from run to run."""
    digest = hashlib.blake2b("\0".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 1


def shuffled(items: Iterable[T], seed: object) -> list[T]:
    # Of the random module, only random() is promised to repeat across Python versions.
    draw = random.Random(derive_seed(seed)).random
    return sorted(items, key=lambda _: draw())
