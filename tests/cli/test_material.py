"""The learner's copy of the course."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hearts_edu.cli.material import STATE, copy_course, first_notebook, originals, shipped

FIRST, SECOND, SAMPLE = "lessons/01-a.ipynb", "lessons/02-b.ipynb", "notebooks/data/game.hearts"


def write(path, *sources, outputs=()):
    cells = [{"cell_type": "code", "source": [source], "outputs": outputs} for source in sources]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells}))


@pytest.fixture
def source(tmp_path):
    for name in (SECOND, FIRST, SAMPLE, "lessons/.ipynb_checkpoints/00.ipynb", "docs/00.ipynb"):
        write(tmp_path / "source" / name, "as shipped")
    return tmp_path / "source"


@pytest.fixture
def folder(source, tmp_path):
    assert copy_course(source, tmp_path / "my course") == []
    return tmp_path / "my course"


def test_lessons_and_notebooks_are_copied_and_the_first_lesson_is_found_by_name(source, folder):
    assert shipped(folder) == [FIRST, SECOND, SAMPLE]
    assert first_notebook(source) == FIRST


@pytest.mark.parametrize("name", [FIRST, SAMPLE])
def test_an_edit_is_never_overwritten_and_is_mentioned_only_when_it_misses_an_update(source, folder, name):
    write(folder / name, "my edit")
    assert copy_course(source, folder) == []
    write(source / name, "new version")
    assert copy_course(source, folder) == copy_course(source, folder) == [name]
    assert "my edit" in (folder / name).read_text()


def test_a_notebook_that_was_only_run_keeps_its_outputs_until_there_is_a_new_version(source, folder):
    write(folder / FIRST, "as shipped", "", outputs=["my table"])
    copy_course(source, folder)
    assert "my table" in (folder / FIRST).read_text()
    write(source / FIRST, "new version")
    assert copy_course(source, folder) == []
    assert "new version" in (folder / FIRST).read_text()


def test_a_deleted_lesson_comes_back(source, folder):
    (folder / FIRST).unlink()
    copy_course(source, folder)
    assert (folder / FIRST).read_bytes() == (source / FIRST).read_bytes()


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"cells": [1]}'])
def test_damaged_files_are_kept(source, folder, damage):
    (folder / FIRST).write_bytes(damage)
    write(folder / SECOND, "my edit")
    (folder / STATE / "copied.json").write_bytes(damage)
    assert copy_course(source, folder) == [FIRST, SECOND]
    assert (folder / FIRST).read_bytes() == damage
    assert "my edit" in (folder / SECOND).read_text()


def test_a_folder_from_a_newer_version_is_refused(source, folder):
    (folder / STATE / "copied.json").write_text('{"format": 2}')
    with pytest.raises(ValueError, match="my course was set up by a newer hearts-edu"):
        copy_course(source, folder)


def test_the_originals_can_be_opened_in_place(source):
    assert copy_course(source, source / "lessons" / "..") == []
    assert not (source / STATE).exists()


def test_an_install_without_lessons_says_so(tmp_path):
    with pytest.raises(ValueError, match="There are no lessons"):
        first_notebook(tmp_path)


def test_a_wheel_carries_the_course_and_every_file_of_the_package(tmp_path):
    top, site = originals(), tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=top, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    for path in (top / "hearts_edu").rglob("*.*"):
        if not any(part.startswith((".", "__pycache__")) for part in path.relative_to(top).parts):
            assert (site / path.relative_to(top)).exists()
    code = "from hearts_edu.cli.material import originals; print(originals())"
    found = Path(subprocess.check_output([sys.executable, "-c", code], cwd=site, text=True).strip())
    assert found.is_relative_to(site.resolve())
    assert shipped(found) == shipped(top)
