"""What lets an object draw itself in a notebook."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

# For each package, the name of the module that draws its objects. `hearts_edu/__init__.py` fills this in.
DRAWERS: dict[str, str] = {}


def drawer(thing: object) -> ModuleType:
    """The module that draws `thing`, which is loaded only now."""
    # Past any class of the user's own that builds on one of ours.
    paths = (kind.__module__.split(".") for kind in type(thing).__mro__)
    return import_module(
        next(DRAWERS[path[1]] for path in paths if path[0] == "hearts_edu" and path[1] in DRAWERS)
    )


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str:
        return drawer(self).html(self)
