"""A course folder as nbgrader lays it out, with the students' notebooks made from the teacher's."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

import nbformat

from hearts_edu.support.atomic import write_atomic

SOURCE, RELEASE = "source", "release"
# The marks and the stubs are nbgrader's own, so that either tool gives the same notebook.
_MARK = re.compile("(BEGIN|END) (SOLUTION|HIDDEN TESTS|MARK SCHEME)")
_CODE_STUB, _TEXT_STUB = ("# YOUR CODE HERE", "raise NotImplementedError()"), ("YOUR ANSWER HERE",)


def set_out(originals: Path, folder: Path) -> list[Path]:
    """Add any of the kit's assignments that `folder` lacks, and write the students' version of each there."""
    for original in sorted(originals.glob("*/*.ipynb")):
        if not (copy := folder / SOURCE / original.relative_to(originals)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
    # All are read before any is written, so that a fault leaves no mixture of old and new.
    made = {
        folder / RELEASE / path.relative_to(folder / SOURCE): for_students(path)
        for path in sorted((folder / SOURCE).glob("[!.]*/[!.]*.ipynb"))
    }
    for path, notebook in made.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomic(path, nbformat.writes(notebook) + "\n")
    return list(made)


def for_students(path: Path) -> nbformat.NotebookNode:
    """With no solution, hidden test, mark scheme or output."""
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise ValueError(f"{path} isn't a notebook, or is damaged.") from None
    for number, cell in enumerate(notebook.cells, 1):
        kind = cell.metadata.get("nbgrader", {})
        stub = _CODE_STUB if cell.cell_type == "code" else _TEXT_STUB
        try:
            cell.source = _without_answers(cell.source, stub, kind.get("solution", False))
        except ValueError as error:
            raise ValueError(f"{path}, cell {number}: {error}") from None
        if kind.get("solution") or kind.get("grade") or kind.get("locked"):
            cell.metadata.update(deletable=False, editable=kind.get("solution", False))
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


def _without_answers(source: str, stub: tuple[str, ...], is_answer: bool) -> str:
    kept: list[str] = []
    inside, has_solution = "", False
    for line in source.split("\n"):
        if not (mark := _MARK.search(line)):
            if not inside:
                kept.append(line)
        elif mark[1] == "BEGIN" and not inside:
            inside = mark[2]
            if inside == "SOLUTION":
                has_solution = True
                kept += [line[: len(line) - len(line.lstrip())] + part for part in stub]
        elif mark[1] == "END" and mark[2] == inside:
            inside = ""
        else:
            raise ValueError(f"{mark[0]} comes {f'before END {inside}' if inside else 'with no BEGIN'}.")
    if inside:
        raise ValueError(f"BEGIN {inside} has no END {inside}.")
    return "\n".join(stub if is_answer and not has_solution else kept)
