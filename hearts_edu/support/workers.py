"""Playing many deals in batches, on any number of cores, with a progress bar."""

from __future__ import annotations

import os
import pickle
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager
from itertools import islice
from numbers import Integral
from typing import Any, TypeVar

T = TypeVar("T")
B = TypeVar("B")

# Starting a process costs about as much as playing this many batches.
_FEWEST_TO_SHARE = 4
_MOST_WAITING = 256


def check_count(value: Any, name: str, least: int = 1) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def batches(count: int, size: int) -> list[range]:
    return [range(start, min(start + size, count)) for start in range(0, count, size)]


def _run(packed: bytes, batch: object) -> Any:
    # Each batch gets fresh copies of the players, so one that keeps notes plays alike on any worker.
    return pickle.loads(packed)(batch)


def _shared(
    executor: Executor, packed: bytes, todo: Sequence[B], ahead: int, is_ours: bool = False
) -> Iterator[tuple[B, Any]]:
    queue = iter(todo)
    waiting: dict[Future[Any], B] = {}
    try:
        while True:
            waiting |= {executor.submit(_run, packed, b): b for b in islice(queue, ahead - len(waiting))}
            if not waiting:
                return
            for future in wait(waiting, return_when=FIRST_COMPLETED).done:
                yield waiting.pop(future), future.result()
    except BaseException:
        if is_ours:
            # A batch that has begun can't be cancelled, and one that hangs would block every later run.
            executor.shutdown(kill_workers=True)  # type: ignore[call-arg]
        else:
            for future in waiting:
                future.cancel()
        raise


def run_batches(
    job: Callable[[B], T], todo: Sequence[B], workers: int | None = None, executor: Any = None
) -> Iterator[tuple[B, T]]:
    """Each batch with its result, as it finishes. `executor` may also be a Dask client."""
    import cloudpickle
    import loky

    from hearts_edu.support.processes import ONE_THREAD, serve_only

    if hasattr(executor, "get_executor"):
        executor = executor.get_executor(pure=False)
    if executor is not None and not hasattr(executor, "submit"):
        raise ValueError(
            f"executor must be a concurrent.futures executor or a Dask client, not {executor!r}."
        )
    if workers is not None:
        check_count(workers, "workers")
    try:
        packed = cloudpickle.dumps(job)
    except (TypeError, pickle.PicklingError) as error:
        if executor is not None or (workers or 1) > 1:
            raise ValueError(
                f"A player can't be copied to other workers ({error}). Use workers=1."
            ) from error
        yield from ((batch, job(batch)) for batch in todo)
        return
    if executor is not None:
        yield from _shared(executor, packed, todo, _MOST_WAITING)
        return
    count = workers or (loky.cpu_count() if len(todo) > _FEWEST_TO_SHARE else 1)
    if count == 1 or len(todo) < 2:
        yield from ((batch, _run(packed, batch)) for batch in todo)
        return
    owner = (os.getpid(), threading.current_thread() is threading.main_thread())
    pool = loky.get_reusable_executor(
        count, timeout=30, env=ONE_THREAD, initializer=serve_only, initargs=owner
    )
    yield from _shared(pool, packed, todo, 2 * count, is_ours=True)


@contextmanager
def progress_bar(total: int, unit: str, shown: bool, done: int = 0) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each amount done. The bar goes when the work ends."""
    if not shown:
        yield lambda _: None
        return
    from tqdm import tqdm

    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if not hasattr(shell, "kernel"):
        with tqdm(total=total, initial=done, unit=f" {unit}", leave=False, disable=None) as bar:
            yield bar.update
        return
    from IPython.display import display

    # Not tqdm's widget, which leaves a dead bar in the saved notebook.
    place, started = display({"text/html": ""}, raw=True, display_id=True), time.monotonic()
    count, shown_at = done, 0.0

    def update(amount: int) -> None:
        nonlocal count, shown_at
        count += amount
        if time.monotonic() - shown_at > 0.2:
            shown_at = time.monotonic()
            left = tqdm.format_interval((shown_at - started) * (total - count) / max(count - done, 1))
            words = f"{count:,} of {total:,} {unit}" + (f", {left} to go" if amount else "")
            bar = f'<label><progress max="{total}" value="{count}"></progress> {words}</label>'
            place.update({"text/html": bar}, raw=True)

    try:
        update(0)
        yield update
    finally:
        place.update({"text/html": ""}, raw=True)
