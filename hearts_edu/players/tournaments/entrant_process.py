"""The referee's end of an entrant's process, with its limits on time and memory."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from hearts_edu.players.tournaments.entries import GUARD_ADVICE, IN_ENTRANT, TournamentEntry
from hearts_edu.players.tournaments.serving import TICK
from hearts_edu.rules import PACK, Card, Cards, View
from hearts_edu.support.processes import ONE_THREAD, end_family

MOVES_TO_LOAD = 10  # an entrant's code may take as long to load as this many moves
_LONGEST_IMPORT = 120  # seconds, in which the engine can be compiled on a slow machine
# With the same hashes, a set of strings comes out in the same order on every run.
_SETTINGS = ONE_THREAD | {IN_ENTRANT: "1", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "agg"}
_START = (
    f"import sys; sys.path.append({str(Path(__file__).parents[3])!r}); "
    "from hearts_edu.players.tournaments.serving import serve; serve()"
)


class EntrantLimits(NamedTuple):
    seconds: float  # for a move
    megabytes: int


class Mishap(Exception):
    """`kind` is load, error, illegal, time, memory or crash."""

    def __init__(self, kind: str, what: str) -> None:
        self.kind, self.what = kind, what


class EntrantProcess:
    """A player whose choices are made in another process. Anything but a choice is raised as a `Mishap`."""

    def __init__(self, entry: TournamentEntry, limits: EntrantLimits, seed: int) -> None:
        if entry.problem:
            raise Mishap("load", entry.problem)
        self._limits = limits
        self._deadline: float | None = None  # None between questions
        self._broken: str | None = None  # the limit for which the process was ended
        self._known: int | None = None  # how many of this deal's cards it has been told
        self._closed = threading.Event()
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _SETTINGS,
        )
        self._process = self._measured = psutil.Process(self._child.pid)
        try:
            threading.Thread(target=self._watch, daemon=True).start()
            paths = [os.path.abspath(path) for path in sys.path]
            self._ask((os.getpid(), paths, entry, seed, limits.megabytes), is_start=True)
        except BaseException as error:
            self.close()
            if isinstance(error, Mishap) and error.kind != "load":
                advice = f" {GUARD_ADVICE}" if error.kind == "time" else ""
                raise Mishap("load", f"It {error.what}{advice}") from None
            raise

    def choose_pass(self, view: View) -> Cards:
        return Cards([PACK[index] for index in self._ask(view)])

    def choose_card(self, view: View) -> Card:
        known, self._known = self._known, len(view.played)
        if known is None or not view.tricks:
            return PACK[self._ask(view)[0]]
        return PACK[self._ask(bytes(card.index for card in view.played[known:]))[0]]

    def _ask(self, question: object, is_start: bool = False) -> Any:
        assert self._child.stdin and self._child.stdout
        seconds = self._limits.seconds * (MOVES_TO_LOAD if is_start else 1)
        latest = time.monotonic() + seconds + _LONGEST_IMPORT
        self._deadline = latest if is_start else time.monotonic() + seconds
        try:
            pickle.dump(question, self._child.stdin)
            self._child.stdin.flush()
            while (reply := pickle.load(self._child.stdout))[0] in ("started", "pause", "resume"):
                if reply[0] == "started":
                    # On Windows the child is a launcher, and this is the Python that it starts.
                    self._measured = psutil.Process(reply[1])
                self._deadline = latest if reply[0] == "pause" else min(latest, time.monotonic() + seconds)
            kind, what = reply
        except (EOFError, OSError, pickle.UnpicklingError, psutil.Error):
            kind, what = self._broken or "crash", None
        finally:
            self._deadline = None
        if kind == "answer":
            return what
        raise Mishap(kind, what or self._words_for(kind, seconds))

    def _words_for(self, kind: str, seconds: float) -> str:
        if kind == "time":
            return f"took more than {seconds:g} s."
        if kind == "memory":
            return f"needed more than {self._limits.megabytes:,} MB of memory."
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(1)
        return f"ended its own process, with exit code {self._child.returncode}."

    def _watch(self) -> None:
        """Ending the process closes its pipe, which wakes `_ask`."""
        while not self._closed.wait(TICK):
            if (deadline := self._deadline) is None:
                continue
            with suppress(psutil.Error):
                if self._measured.memory_info().rss > self._limits.megabytes << 20:
                    self._broken = "memory"
            if time.monotonic() > deadline:
                self._broken = self._broken or "time"
            if self._broken:
                end_family(self._process)
                return

    def close(self) -> None:
        self._closed.set()
        end_family(self._process)
        # Leaving the block closes the pipes and waits for the process.
        with suppress(OSError), self._child:
            pass
