"""A process for the engine, so that the server's own never waits for it."""

from __future__ import annotations

import asyncio
import os
import signal
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import Any, NamedTuple

import loky
import psutil


class Job(NamedTuple):
    work: Callable[[], Any]  # it must pickle
    done: Callable[[Future[Any]], object]  # called in the server's loop
    is_wanted: Callable[[], bool] = lambda: True  # asked when its turn comes


def _follow(server: int) -> None:
    """End with the server, however that ends."""

    def wait() -> None:
        try:
            parent = psutil.Process(server)
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                threading.Event().wait(1)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=wait, daemon=True).start()


class Worker:
    """Does one job at a time, urgent ones first. Its process starts with the first, and again if it dies."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._pool: Any = None
        self._urgent: deque[Job] = deque()
        self._slow: deque[Job] = deque()
        self._is_busy = self._is_closed = False

    def submit(self, job: Job, slow: bool = True) -> None:
        (self._slow if slow else self._urgent).append(job)
        self._next()

    def _next(self) -> None:
        while not (self._is_busy or self._is_closed) and (queue := self._urgent or self._slow):
            job = queue.popleft()
            if job.is_wanted():
                self._is_busy = True
                waiting = asyncio.wrap_future(self._start(job), loop=self._loop)
                waiting.add_done_callback(lambda future, job=job: self._finish(job, future))  # type: ignore[misc]

    def _start(self, job: Job) -> Future[Any]:
        if self._pool:
            try:
                return self._pool.submit(job.work)
            except BrokenExecutor:
                self._pool.shutdown(wait=False)
        self._pool = loky.ProcessPoolExecutor(
            1, initializer=_follow, initargs=(os.getpid(),), env={"OPENBLAS_NUM_THREADS": "1"}
        )
        return self._pool.submit(job.work)

    def _finish(self, job: Job, future: Any) -> None:
        self._is_busy = False
        if self._is_closed:
            future.exception()  # or asyncio would report it as never seen
            return
        self._next()
        job.done(future)

    def close(self) -> None:
        self._is_closed = True
        if self._pool:
            self._pool.shutdown(kill_workers=True)
