"""numba settings, bit tricks and random numbers. All exact, so results match on every processor."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from numba.extending import intrinsic

from hearts_edu.engine.warmup import cache_folder

F = TypeVar("F", bound=Callable[..., Any])
Array = Any  # a numpy array, as numba sees it


_CALLED = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """For code that kernels call. It allocates nothing, and so skips reference counting."""
    return numba.njit(forceinline=True, **_CALLED)(function)


def apart(function: F) -> F:
    """As `inner`, for a function so long that a copy in each caller would slow the compiling."""
    return numba.njit(**_CALLED)(function)


def kernel(signature: str) -> Callable[[F], F]:
    """For code that Python calls: compiled on import, and cached."""

    def compiled(function: F) -> F:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
        try:
            return numba.njit(signature, cache=True, nogil=True, error_model="numpy")(function)
        finally:
            numba.config.CACHE_DIR = usual

    return compiled


@intrinsic
def count(typing: Any, bits: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def lowest(typing: Any, bits: Any) -> Any:
    """The place of the lowest set bit, or 64."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), emit


@intrinsic
def length(typing: Any, bits: Any) -> Any:
    """One more than the place of the highest set bit, or 0."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        zeros = builder.ctlz(args[0], context.get_constant(numba.boolean, False))
        return builder.sub(context.get_constant(numba.int64, 64), zeros)

    return numba.int64(numba.int64), emit


@inner
def draw(stream: Array) -> int:
    """32 random bits, by Steele, Lea and Flood's SplitMix64. `stream` is one uint64."""
    stream[0] += np.uint64(0x9E3779B97F4A7C15)
    z = stream[0]
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(z >> np.uint64(32))  # type: ignore[return-value]


@inner
def uniform(stream: Array) -> float:
    return draw(stream) / 4294967296.0


@inner
def any_of(bits: int, stream: Array) -> int:
    """One of the set bits, at random."""
    for _ in range((draw(stream) * count(bits)) >> 32):
        bits &= bits - 1
    return lowest(bits)


@inner
def decay(x: float) -> float:
    """About exp(-x) for x >= 0. The C library's exp differs between machines in its last digit."""
    y = 1.0 + x / 16
    y *= y
    y *= y
    y *= y
    return 1.0 / (y * y)
