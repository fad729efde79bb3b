"""The learner's own copy of the lessons and notebooks."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.errors import TooNew

FORMAT = 1
STATE = ".hearts-edu"  # the launcher's own files, inside the learner's folder
MAP = "notebooks/course-map.ipynb"
_PARTS = ("lessons", "notebooks")


def originals() -> Path:
    """The folder that holds lessons/ and notebooks/: inside the package, or at the top of a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "material" if (package / "material").is_dir() else package.parent


def shipped(source: Path) -> list[str]:
    """Every file of the course, named from the top of `source`."""
    found = [path.relative_to(source) for part in _PARTS for path in (source / part).rglob("*")]
    return sorted(
        name.as_posix()
        for name in found
        if (source / name).is_file() and not any(part.startswith((".", "__")) for part in name.parts)
    )


def first_notebook(source: Path) -> str:
    for name in shipped(source):
        if name.endswith(".ipynb"):
            return name
    raise ValueError(f"There are no lessons in {source}. Install hearts-edu again to bring them back.")


def copy_course(source: Path, folder: Path) -> list[str]:
    """Add missing files, and bring up to date those that the learner hasn't edited.

    Returns the files that have a new version, but were left alone for their edits.
    """
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder for the course with --folder.")
    if folder.resolve() == source.resolve():
        return []
    ledger = folder / STATE / "copied.json"
    copied, kept = _read_ledger(ledger), []
    for name in shipped(source):
        content, target = (source / name).read_bytes(), folder / name
        new = _fingerprint(name, content)
        theirs = _fingerprint(name, target.read_bytes()) if target.exists() else None
        if theirs == new:
            copied[name] = new
        elif theirs in (None, copied.get(name)):
            _write(target, content)
            copied[name] = new
        elif copied.get(name) != new:
            kept.append(name)
    _write(ledger, json.dumps({"format": FORMAT, "files": copied}, indent=1).encode())
    return kept


def _fingerprint(name: str, content: bytes) -> str:
    """Of a notebook, only what is typed counts: running it and saving it is no edit."""
    if name.endswith(".ipynb"):
        try:
            cells = json.loads(content)["cells"]
            typed = [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
            # Lab adds an empty cell when the last one is run.
            content = json.dumps([cell for cell in typed if cell[1].strip()]).encode()
        except (ValueError, KeyError, TypeError):
            pass  # A damaged notebook matches nothing, and so is kept.
    return hashlib.sha256(content).hexdigest()


def _read_ledger(path: Path) -> dict[str, str]:
    """The fingerprint of each file as it was copied. Without one, a file that differs counts as edited."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] <= FORMAT:
            return dict(stored["files"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}
    raise TooNew(
        f"{path.parents[1]} was set up by a newer hearts-edu. Upgrade, or name another folder with --folder."
    )


def _write(path: Path, content: bytes) -> None:
    # A file cut short by a crash would pass for an edit, and never be mended.
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomic(path, content)
