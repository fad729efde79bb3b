"""Example deals that come with the kit. Bots played them, and the notes say what to look for."""

from __future__ import annotations

from importlib.resources import files

from hearts_edu.records.errors import RecordError
from hearts_edu.records.files import read_bytes
from hearts_edu.records.record import Record
from hearts_edu.rules.words import listed

EXAMPLES = {
    "moon": "South shoots the moon",
    "stopped-moon": "East stops a moon",
    "lowman": "Setting up low",
    "game": "A whole game",
}


def example(name: str) -> Record:
    """
    >>> example("moon").deals[0].shooter
    'S'
    """
    if str(name) not in EXAMPLES:
        raise RecordError(f"There is no example {name!r}. The examples are {listed(map(repr, EXAMPLES))}.")
    file = files("hearts_edu.records") / "example_deals" / f"{name}.hearts"
    return read_bytes(file.read_bytes(), file.name)
