"""Have nbgrader release the assignments, and grade a right and a wrong submission. Run by `make nbgrader`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat
from nbgrader.api import Gradebook

from hearts_edu.cli import main as hearts_edu
from tests.classroom.slips import is_task, with_slip
from tests.home import private_home


def try_one(course, name):
    def nbgrader(*words):
        home = private_home(course / "home")
        command = [sys.executable, "-m", "nbgrader", *words, name, "--log-level=ERROR"]
        subprocess.run(command, cwd=course, env={**os.environ, **home}, check=True)

    def read(folder):
        return nbformat.read(course / folder / name / f"{name}.ipynb", 4)

    ours = [cell.source for cell in read("release").cells]
    nbgrader("generate_assignment", "--force")
    assert [cell.source for cell in read("release").cells] == ours, "The two releases differ."
    for student, answer in (("right", lambda cell: cell.source), ("wrong", with_slip)):
        notebook = read("release")
        for cell, solved in zip(notebook.cells, read("source").cells, strict=True):
            if is_task(solved):
                cell.source = answer(solved)
        (folder := course / "submitted" / student / name).mkdir(parents=True)
        nbformat.write(notebook, folder / f"{name}.ipynb")
    nbgrader("autograde", "--Execute.timeout=300")
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as book:
        right, wrong = (book.find_submission(name, student) for student in ("right", "wrong"))
        print(
            f"{name}: right {right.code_score:g} and wrong {wrong.code_score:g}, of {right.max_code_score:g}"
        )
        return right.code_score == right.max_code_score and wrong.code_score == 0


def main():
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        hearts_edu(["assignments", folder])
        results = [try_one(course, each.name) for each in sorted((course / "source").iterdir())]
    return int(not all(results))


if __name__ == "__main__":
    raise SystemExit(main())
