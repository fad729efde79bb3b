"""Who takes part: from a folder, a list or a dict, with built-in bots as landmarks."""

from __future__ import annotations

import os
import pickle
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from hearts_edu.players.bots import BOTS, name_of
from hearts_edu.rules.words import listed
from hearts_edu.support.names import clean_name

BOT_NAME = "my_bot"
IN_ENTRANT = "HEARTS_EDU_ENTRANT"  # set in the environment of an entrant's process
GUARD_ADVICE = 'In a .py file, put any trials under if __name__ == "__main__".'
LANDMARKS = ("random", "beginner", "steady")
MOST_ENTRANTS = 1000
_SUFFIXES = (".py", ".ipynb")
_MOST_BYTES = 50_000_000  # a notebook keeps its figures


class TournamentEntry(NamedTuple):
    """It has one of `bot`, `source`, `packed` and `problem`."""

    name: str
    bot: str = ""  # a built-in bot's name
    source: tuple[str, ...] = ()  # a .py file's text, or a notebook's cells
    path: Path | None = None
    packed: bytes = b""  # a player or its class, pickled
    problem: str = ""  # why it can't be loaded


def built_in(name: Any) -> str:
    if not isinstance(name, str) or name.strip().lower() not in BOTS:
        raise ValueError(f"There is no bot called {name!r}. The bots are {listed(BOTS)}.")
    return name.strip().lower()


def entries(players: Any, landmarks: Iterable[str] | str | None) -> list[TournamentEntry]:
    """The entrants and then the landmarks: at least four, and each with a name of its own."""
    if IN_ENTRANT in os.environ:
        # A script that lies in the folder that it ranks would start itself without end.
        raise ValueError(f"An entrant can't start a tournament. {GUARD_ADVICE}")
    found = list(_entries(players))
    if not 0 < len(found) <= MOST_ENTRANTS:
        raise ValueError(f"A tournament takes 1 to {MOST_ENTRANTS:,} entrants, not {len(found):,}.")
    wanted = [built_in(name) for name in ([landmarks] if isinstance(landmarks, str) else landmarks or ())]
    for name in (*wanted, *LANDMARKS[::-1]):
        if (name in wanted or len(found) < 4) and name not in {entry.bot for entry in found}:
            is_taken = any(entry.name == name for entry in found)
            found.append(TournamentEntry(f"{name} (built-in)" if is_taken else name, bot=name))
    named: dict[str, TournamentEntry] = {}
    for entry in found:
        name = given = clean_name(entry.name) or "unnamed"
        number = 1
        while name in named:
            name = f"{given} {(number := number + 1)}"
        named[name] = entry._replace(name=name)
    return list(named.values())


def _entries(given: Any) -> Iterator[TournamentEntry]:
    if isinstance(given, Mapping):
        for name, one in given.items():
            yield from (entry._replace(name=str(name)) for entry in _entries(one))
    elif isinstance(given, str) and given.strip().lower() in BOTS:
        yield TournamentEntry(built_in(given), bot=built_in(given))
    elif isinstance(given, str | os.PathLike):
        yield from _at(Path(given).expanduser())
    elif isinstance(given, Iterable) and not hasattr(given, "choose_card"):
        for one in given:
            yield from _entries(one)
    else:
        yield _from_object(given)


def _from_object(player: Any) -> TournamentEntry:
    import cloudpickle

    name = name_of(player)
    if name == type(player).__name__:
        name = getattr(player, "__name__", name)
    try:
        return TournamentEntry(name, packed=cloudpickle.dumps(player))
    except (TypeError, pickle.PicklingError) as error:
        return TournamentEntry(
            name, problem=f"It can't be copied to a process of its own ({error}). Give its class."
        )


def _at(path: Path) -> list[TournamentEntry]:
    if not path.exists():
        raise ValueError(f"There is no folder, file or bot called {path}. The bots are {listed(BOTS)}.")
    if not path.is_dir():
        if path.suffix.lower() not in _SUFFIXES:
            raise ValueError(
                f"{path} isn't a folder, a .py file or a notebook. If it is an archive, unpack it."
            )
        return [_from_file(path.stem, path)]
    inside = [each for each in sorted(path.iterdir(), key=lambda each: each.name) if _is_shown(each)]
    files = [each for each in inside if _is_source(each)]
    stems = [each.stem for each in files]
    found = [_from_file(each.name if stems.count(each.stem) > 1 else each.stem, each) for each in files]
    found += [entry for each in inside if each.is_dir() and (entry := _from_own_folder(each))]
    if not found:
        raise ValueError(f"{path} has no entrants. Give each a .py file or a notebook there.")
    return found


def _is_shown(path: Path) -> bool:
    return not path.name.startswith((".", "_"))


def _is_source(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and path.is_file()


def _sources_under(folder: Path, depth: int) -> Iterator[Path]:
    for each in filter(_is_shown, sorted(folder.iterdir())):
        if _is_source(each):
            yield each
        elif each.is_dir() and depth:
            yield from _sources_under(each, depth - 1)


def _from_own_folder(folder: Path) -> TournamentEntry | None:
    """As nbgrader collects work: STUDENT/ASSIGNMENT/notebook."""
    found = [_from_file(folder.name, path) for path in _sources_under(folder, 1)]
    if len(found) < 2:
        return next(iter(found), None)
    with_bot = [entry for entry in found if any(BOT_NAME in text for text in entry.source)]
    if len(with_bot) == 1:
        return with_bot[0]
    names = listed(entry.path.name for entry in with_bot or found if entry.path)
    how = f"{names} each have a {BOT_NAME}. Keep one." if with_bot else f"None of {names} has a {BOT_NAME}."
    return TournamentEntry(folder.name, problem=how)


def _from_file(name: str, path: Path) -> TournamentEntry:
    from hearts_edu.players.tournaments.notebooks import code_cells
    from hearts_edu.support.decoding import decode

    try:
        if path.stat().st_size > _MOST_BYTES:
            raise ValueError(f"it is over {_MOST_BYTES // 10**6} MB. Clear its outputs, and save it again.")
        text = decode(path.read_bytes(), []).removeprefix("\ufeff")
        source = code_cells(text) if path.suffix.lower() == ".ipynb" else (text,)
    except (OSError, ValueError) as error:
        return TournamentEntry(
            name, path=path, problem=f"{path.name} can't be read: {getattr(error, 'strerror', error)}"
        )
    return TournamentEntry(name, source=source, path=path.absolute())
