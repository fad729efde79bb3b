"""The engine's process, and the queues for it. Run as a program, this module is that process.

Each queue has a thread there, and the kernels release the interpreter's lock, so a bot needn't wait for a
review. A process for each would load the engine twice, at 200 MB a time.
"""

from __future__ import annotations

import asyncio
import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from importlib import import_module
from itertools import count
from typing import IO, Any, NamedTuple


class Job(NamedTuple):
    work: Callable[[], Any]  # it must pickle, and so must its answer
    done: Callable[[Future[Any]], object]  # called in the server's loop
    is_wanted: Callable[[], bool] = lambda: True  # asked when its turn comes


class EngineProcess:
    """It starts with the first job, and again if it dies. It ends when its input does, as on `kill -9`."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: dict[int, Future[Any]] = {}
        self._numbers = count()
        self._lock = threading.Lock()
        self._writer = ThreadPoolExecutor(1)  # since a full pipe would block the server

    def start(self, work: Callable[[], Any]) -> Future[Any]:
        answer: Future[Any] = Future()
        self._writer.submit(self._write, work, answer)
        return answer

    def _write(self, work: Callable[[], Any], answer: Future[Any]) -> None:
        try:
            number, packed = next(self._numbers), pickle.dumps(work)
            with self._lock:
                process = self._process = self._process or self._launch()
                self._answers[number] = answer
        except Exception as error:
            answer.set_exception(RuntimeError(f"The job couldn't be started: {error!r}"))
            return
        assert process.stdin
        with contextlib.suppress(OSError, ValueError):  # It has died, and `_read` says so.
            pickle.dump((number, packed), process.stdin)
            process.stdin.flush()

    def _launch(self) -> subprocess.Popen[bytes]:
        command, env = [sys.executable, "-P", "-m", __name__], os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
        threading.Thread(target=self._read, args=(process,), daemon=True).start()
        return process

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), process:
            while True:
                number, value, error = pickle.load(process.stdout)
                answer = self._answers.pop(number)
                if error:
                    answer.set_exception(error)
                else:
                    answer.set_result(value)
        with self._lock:
            lost, self._answers, self._process = self._answers, {}, None
        for answer in lost.values():
            answer.set_exception(RuntimeError("The engine's process ended."))

    def close(self) -> None:
        if process := self._process:
            process.kill()
        self._writer.shutdown(wait=False, cancel_futures=True)


class Worker:
    """Has the engine's process do one job at a time, urgent ones first."""

    def __init__(self, loop: asyncio.AbstractEventLoop, engine: EngineProcess) -> None:
        self._loop, self._engine = loop, engine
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
                self._engine.start(job.work).add_done_callback(partial(self._hand_back, job))

    def _hand_back(self, job: Job, answer: Future[Any]) -> None:
        if not self._is_closed:
            self._loop.call_soon_threadsafe(self._finish, job, answer)

    def _finish(self, job: Job, answer: Future[Any]) -> None:
        self._is_busy = False
        self._next()
        job.done(answer)

    def close(self) -> None:
        self._is_closed = True


def _do(number: int, packed: bytes, out: IO[bytes], lock: threading.Lock) -> None:
    try:
        reply = pickle.dumps((number, pickle.loads(packed)(), None))
    except ValueError as error:
        reply = pickle.dumps((number, None, ValueError(str(error))))
    except Exception:
        reply = pickle.dumps((number, None, RuntimeError(traceback.format_exc())))
    with lock:
        out.write(reply)
        out.flush()


def _serve() -> None:
    # Whatever a job prints goes to the log, and not among the answers.
    out, lock = os.fdopen(os.dup(1), "wb"), threading.Lock()
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    # What both threads need is imported first, since two that import one package at once can trip each other.
    for name in ("hearts_edu.table", "hearts_edu.engine.evaluation"):
        import_module(name)
    threads = ThreadPoolExecutor(2)
    try:
        while True:
            number, packed = pickle.load(sys.stdin.buffer)
            threads.submit(_do, number, packed, out, lock)
    finally:
        os._exit(0)


if __name__ == "__main__":
    _serve()
