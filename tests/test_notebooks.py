"""How every notebook is stored. nbval runs them, and compares their outputs."""

import copy
import json
import re
from urllib.parse import unquote

import nbformat
import pytest

from hearts_edu.cli.material import shipped
from scripts.run_notebooks import REPOSITORY, clean, course_notebooks

NOTEBOOKS = course_notebooks()
LESSONS = [path for path in NOTEBOOKS if path.parent.name == "lessons"]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def cells(path, kind):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == kind]


@each(NOTEBOOKS)
def test_a_notebook_is_stored_as_make_notebooks_leaves_it(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert clean(copy.deepcopy(notebook)) == notebook, "Run `make notebooks`."
    counts = [cell.execution_count for cell in cells(path, "code")]
    assert counts == list(range(1, len(counts) + 1)), "Run `make notebooks`."


@each(NOTEBOOKS)
def test_a_notebook_is_under_a_megabyte(path):
    assert path.stat().st_size < 1_000_000


@each(NOTEBOOKS)
def test_no_cell_is_excused_from_nbval(path):
    for cell in cells(path, "code"):
        assert not re.search("nbval|pytest_validate|raises-exception", f"{cell.source}{cell.metadata}", re.I)


@each(NOTEBOOKS)
def test_outputs_hold_no_warning_address_or_path_of_one_machine(path):
    for cell in cells(path, "code"):
        for output in cell.outputs:
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
            assert not re.search(r" at 0x[0-9a-f]+|/tmp/|/home/|/Users/|site-packages", json.dumps(output))


@each(NOTEBOOKS)
def test_a_cell_has_one_to_three_lines_unless_it_shows_how_to_write_a_function_or_class(path):
    for cell in cells(path, "code"):
        if not re.search(r"^(def|class) ", cell.source, re.MULTILINE):
            assert 1 <= len([line for line in cell.source.splitlines() if line.strip()]) <= 3, cell.source


@each(NOTEBOOKS)
def test_every_link_leads_to_a_file_in_the_learners_copy(path):
    files = {REPOSITORY / name for name in shipped(REPOSITORY)}
    for cell in cells(path, "markdown"):
        for link in re.findall(r"\]\((?!https?:|attachment:)([^)#\s]+)", cell.source):
            assert (path.parent / unquote(link)).resolve() in files


@each(LESSONS)
def test_a_lesson_first_says_how_to_run_it_in_a_cell_that_voila_hides(path):
    first = nbformat.read(path, as_version=4).cells[0]
    assert "▶ Start" in first.source
    assert "lab-only" in first.metadata.get("tags", [])
