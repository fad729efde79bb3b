"""The course's lessons, which are whatever numbered files its folder holds."""

from __future__ import annotations

from functools import cache
from pathlib import Path

DATA = Path(__file__).parents[1] / "course" / "data"


def lesson_names() -> list[str]:
    """In order. They are numbered from 01, with no gaps."""
    return sorted(path.stem for path in DATA.glob("[0-9]*.yaml"))


def lesson_called(word: str) -> str | None:
    """
    >>> lesson_called("4"), lesson_called("04-the-queen.ipynb"), lesson_called("0")
    ('04-the-queen', '04-the-queen', None)
    """
    word = word.strip().lower().removesuffix(".ipynb")
    return next((name for name in lesson_names() if word.zfill(2) in (name, name[:2])), None)


@cache
def lesson_teaching(theme: str) -> str:
    """The first lesson that lists one of the coach's themes under 'themes:'."""
    import yaml

    for name in lesson_names():
        file = yaml.load((DATA / f"{name}.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        if theme in file.get("themes", ()):
            return name
    raise LookupError(f"No lesson lists {theme!r} under 'themes:'.")
