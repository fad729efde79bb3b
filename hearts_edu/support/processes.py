"""Child processes that never outlive the one that started them."""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from contextlib import suppress

import psutil

# The cores are already shared out by process.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
_PR_SET_PDEATHSIG = 1


def serve_only(owner: int, has_lasting_thread: bool = True) -> None:
    """In a child: leave Ctrl+C to the process `owner`, and end when it does, however it ends.

    `has_lasting_thread` says that the thread which started the child will outlive it.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux" and has_lasting_thread:
        import ctypes

        # The thread below can't run while one long call, such as 9**9**9, holds the interpreter.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    threading.Thread(target=_end_after, args=(owner,), daemon=True).start()


def _end_after(owner: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(owner)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    end_family(psutil.Process())
    os._exit(1)


def family(process: psutil.Process) -> list[psutil.Process]:
    """All that a process has started, and then the process itself."""
    try:
        return [*process.children(recursive=True), process]
    except psutil.NoSuchProcess:
        return []


def end_family(process: psutil.Process) -> None:
    for member in family(process):
        with suppress(psutil.Error):
            member.kill()
