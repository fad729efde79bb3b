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
def lessons_by_theme() -> dict[str, str]:
    """For each of the coach's themes, the first lesson that lists it under 'themes:'."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = {name: yaml.load((DATA / f"{name}.yaml").read_bytes(), loader) for name in lesson_names()}
    return {theme: name for name, file in reversed(files.items()) for theme in file.get("themes", ())}
