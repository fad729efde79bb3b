"""Making an entry's player. This runs the entrant's code, so only the entrant's own process calls it."""

from __future__ import annotations

import os
import pickle
import sys
from types import ModuleType
from typing import Any

from hearts_edu.players.bots import Player, as_player
from hearts_edu.players.tournaments.entries import BOT_NAME, TournamentEntry
from hearts_edu.rules.words import listed

_MODULE = "entrant"


class NoPlayer(ValueError):
    """The code ran, but it isn't clear what should play."""


def load(entry: TournamentEntry) -> Player:
    found = _from_source(entry) if entry.path else pickle.loads(entry.packed)
    player = found() if isinstance(found, type) else found
    try:
        return as_player(player)
    except ValueError as error:
        # The usual repr has an address in it, which differs from run to run.
        name = getattr(player, "__name__", type(player).__name__) if player is not None else "None"
        raise NoPlayer(
            str(error).replace(repr(player), repr(player) if type(player) is str else name)
        ) from None


def _from_source(entry: TournamentEntry) -> Any:
    assert entry.path
    os.chdir(entry.path.parent)
    # Last, so that a classmate's random.py can't stand in for Python's.
    sys.path.append(str(entry.path.parent))
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__, file = str(entry.path), entry.path.name
    is_notebook = entry.path.suffix.lower() == ".ipynb"
    if is_notebook:
        from hearts_edu.players.tournaments.notebooks import needed_code

        codes = needed_code(entry.source, BOT_NAME, file)
    else:
        codes = [compile(entry.source[0], file, "exec", dont_inherit=True)]
    for code in codes:
        exec(code, vars(module))
    if hasattr(module, BOT_NAME):
        return getattr(module, BOT_NAME)
    found = {} if is_notebook else _players_in(module)
    if len(found) == 1:
        return next(iter(found.values()))
    what = f"more than one player: {listed(found)}" if found else "no player"
    raise NoPlayer(f"{file} has {what}. Name the one to enter, as in {BOT_NAME} = MyBot().")


def _can_move(thing: Any) -> bool:
    return any(callable(getattr(thing, method, None)) for method in ("choose_pass", "choose_card"))


def _players_in(module: ModuleType) -> dict[str, Any]:
    """The likeliest kind of player that a file has. Its own come before a built-in bot that they ask."""
    able = {name: it for name, it in vars(module).items() if not isinstance(it, ModuleType) and _can_move(it)}
    classes = {name: it for name, it in able.items() if isinstance(it, type) and it.__module__ == _MODULE}
    bases = {base for it in classes.values() for base in it.__mro__[1:]}
    for kind in (
        {name: it for name, it in able.items() if type(it).__module__ == _MODULE},
        {name: it for name, it in classes.items() if it not in bases},
        {"its functions": module} if _can_move(module) else {},
        {name: it for name, it in able.items() if not isinstance(it, type)},
    ):
        if kind:
            return {name: it for name, it in kind.items() if name.lower() in ("bot", "player")} or kind
    return {}
