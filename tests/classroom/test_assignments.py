"""nbval runs the teachers' versions. These hold the students' versions, and the checks, to account."""

import nbformat
import pytest

import hearts_edu as he
from hearts_edu.classroom.assignments import for_students
from hearts_edu.cli import main
from scripts.run_notebooks import course_notebooks
from tests.classroom.slips import is_task, with_slip

ASSIGNMENTS = course_notebooks(["assignments"])


@pytest.mark.parametrize("path", ASSIGNMENTS, ids=lambda path: path.stem)
def test_each_check_fails_on_the_starter_and_on_a_slip_when_all_before_it_is_right(path):
    cells, starters, names = nbformat.read(path, 4).cells, for_students(path).cells, {}
    tasks = [place for place, cell in enumerate(cells) if is_task(cell)]
    assert len(tasks) >= 7
    for place, cell in enumerate(cells[: tasks[-1] + 2]):
        if place in tasks:
            check = cells[place + 1]
            assert check.metadata.nbgrader.grade
            with pytest.raises(NotImplementedError):
                exec(f"{starters[place].source}\n{check.source}", dict(names))
            with pytest.raises(AssertionError):
                exec(f"{with_slip(cell)}\n{check.source}", dict(names))
        if cell.cell_type == "code" and ("nbgrader" in cell.metadata or " = " in cell.source.split("(")[0]):
            exec(cell.source, names)


def test_the_command_gives_students_no_answer_and_keeps_the_teachers_edits(tmp_path):
    assert main(["assignments", str(tmp_path)]) == 0
    source = tmp_path / "source" / "data" / "data.ipynb"
    mine = nbformat.read(source, 4)
    mine.cells.append(nbformat.v4.new_code_cell("a\n### BEGIN HIDDEN TESTS\nb\n### END HIDDEN TESTS\nc"))
    nbformat.write(mine, source)
    assert main(["assignments", str(tmp_path)]) == 0
    assert nbformat.read(tmp_path / "release" / "data" / "data.ipynb", 4).cells[-1].source == "a\nc"
    for path in ASSIGNMENTS:
        given = nbformat.read(tmp_path / "release" / path.stem / path.name, 4)
        for teachers, students in zip(nbformat.read(path, 4).cells, given.cells, strict=False):
            assert not students.get("outputs") and "SOLUTION" not in students.source
            if teachers.metadata.get("nbgrader", {}).get("solution"):
                assert students.source.endswith(("YOUR ANSWER HERE", "raise NotImplementedError()"))


@pytest.mark.parametrize(
    ("source", "cause"),
    [("### BEGIN SOLUTION\nx = 1", "has no END SOLUTION"), ("x = 1\n### END SOLUTION", "with no BEGIN")],
)
def test_a_solution_that_is_not_closed_is_never_released(tmp_path, capsys, source, cause):
    (tmp_path / "source" / "mine").mkdir(parents=True)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    nbformat.write(notebook, tmp_path / "source" / "mine" / "mine.ipynb")
    assert main(["assignments", str(tmp_path)]) == 1
    assert "mine.ipynb, cell 1" in (said := capsys.readouterr().err) and cause in said
    assert not (tmp_path / "release").exists()


def test_the_solution_plays_in_a_tournament_and_the_starter_is_named(tmp_path):
    (path,) = (path for path in ASSIGNMENTS if path.stem == "bot")
    nbformat.write(nbformat.read(path, 4), tmp_path / "done.ipynb")
    nbformat.write(for_students(path), tmp_path / "blank.ipynb")
    result = he.tournament(tmp_path, deals=2, seconds=60, workers=1, progress=False)
    assert result.faults[["player", "kind"]].to_numpy().tolist() == [["blank", "load"]]
