"""The fitted numbers that ship with the engine. The commands in `training/` make them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

DATA = Path(__file__).parent / "data"
# Goes up whenever the bot `strong` would choose differently, since hand-ins replay its choices.
WEIGHTS_VERSION = 2
# The networks in `policy.npz`, in order. All but the first imitate the bot of that name.
LEVELS = ("strong", "steady", "beginner")


def aligned(array: np.ndarray) -> np.ndarray:
    """A copy that starts on a cache line, so that no row of the policy straddles two."""
    room = np.empty(array.nbytes + 64, np.uint8)
    start = -room.ctypes.data % 64
    copy = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


@cache
def fitted(name: str) -> dict[str, np.ndarray]:
    with np.load(DATA / f"{name}.npz") as stored:
        return {key: aligned(stored[key]) for key in stored.files}
