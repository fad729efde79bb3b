"""An entrant's own process: it loads the player, and answers the referee's questions down a pipe."""

from __future__ import annotations

import os
import pickle
import random
import sys
import threading
import time
import traceback
from contextlib import suppress
from typing import Any, BinaryIO

from hearts_edu.players.bots import Player
from hearts_edu.players.custom_players import is_illegal, what_happened
from hearts_edu.players.tournaments.entries import TournamentEntry
from hearts_edu.players.tournaments.loading import NoPlayer, load
from hearts_edu.rules import PACK, Card, Cards, View, cards
from hearts_edu.support.processes import serve_only

TICK = 0.05  # seconds between looks at the clock, on either side


class _Pipes:
    """The pipes to the referee, moved to where print and input can't reach them."""

    def __init__(self) -> None:
        self._in: BinaryIO = os.fdopen(os.dup(0), "rb")
        self._out: BinaryIO = os.fdopen(os.dup(1), "wb")
        self._lock = threading.Lock()
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        if hasattr(os, "register_at_fork"):
            # A fork that kept the pipe open would hide this process's end from the referee.
            os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, self._out.fileno()))

    def read(self) -> Any:
        return pickle.load(self._in)

    def send(self, kind: str, what: Any = None) -> None:
        with self._lock:
            pickle.dump((kind, what), self._out)
            self._out.flush()


def serve() -> None:
    pipes = _Pipes()
    owner, paths, entry, seed, megabytes = pipes.read()
    serve_only(owner)
    sys.path += [path for path in paths if path not in sys.path]
    threading.Thread(target=_report_imports, args=(pipes, threading.get_ident()), daemon=True).start()
    _limit_memory(megabytes)
    pipes.send("started", os.getpid())
    try:
        _seed(entry, seed)
        player = load(entry)
        _seed(entry, seed)
    except BaseException as error:
        pipes.send("load", str(error) if isinstance(error, NoPlayer) else f"It {what_happened(error, False)}")
        return
    pipes.send("answer")
    view = pipes.read()
    while True:
        pipes.send(*_answer(player, view._fresh()))
        news = pipes.read()
        view = news if isinstance(news, View) else _played_on(view, news)


def _answer(player: Player, view: View) -> tuple[str, Any]:
    try:
        chosen = cards(player.choose_pass(view)) if view.phase == "pass" else [Card(player.choose_card(view))]
    except MemoryError:
        return "memory", None
    except BaseException as error:
        return "illegal" if is_illegal(error) else "error", what_happened(error)
    return "answer", bytes(card.index for card in chosen)


def _played_on(view: View, indexes: bytes) -> View:
    """Sending only the new cards is ten times as quick as sending the view again."""
    for card in (PACK[index] for index in indexes):
        hand = (
            Cards([held for held in view.hand if held is not card]) if view.turn is view.seat else view.hand
        )
        view = view._after(card, hand=hand)
    return view


def _seed(entry: TournamentEntry, seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules or b"numpy" in entry.packed or any("numpy" in text for text in entry.source):
        import numpy as np

        np.random.seed(seed % 2**32)


def _limit_memory(megabytes: int) -> None:
    # This refuses one huge request at once. The referee watches the memory in use on every system.
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OverflowError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def _report_imports(pipes: _Pipes, thread: int) -> None:
    """Have the clock stopped while a library or the engine loads, which is no part of a player's thinking."""
    was_loading = False
    while True:
        time.sleep(TICK)
        modules = [
            frame.f_globals.get("__name__")
            for frame, _ in traceback.walk_stack(sys._current_frames()[thread])
        ]
        is_loading = "importlib._bootstrap" in modules or "hearts_edu.engine.warmup" in modules
        if is_loading != was_loading:
            pipes.send("pause" if is_loading else "resume")
            was_loading = is_loading
