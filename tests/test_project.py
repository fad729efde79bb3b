"""The files that install the project agree with each other."""

import os
import re
import subprocess
import sys
import tomllib
from urllib.parse import unquote

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from hearts_edu.cli.launch import jupyter_environment
from hearts_edu.cli.material import first_notebook
from scripts.run_notebooks import REPOSITORY


def read(name):
    return (REPOSITORY / name).read_text(encoding="utf-8")


PROJECT = tomllib.loads(read("pyproject.toml"))
NEEDED = PROJECT["project"]["dependencies"]


@pytest.mark.parametrize(
    ("file", "needed"),
    [("requirements.txt", NEEDED), ("requirements-dev.txt", NEEDED + PROJECT["dependency-groups"]["dev"])],
    ids=["requirements.txt", "requirements-dev.txt"],
)
def test_every_dependency_is_pinned_and_no_pin_holds_an_address(file, needed):
    pins = {}
    for line in read(file).splitlines():
        pin = re.fullmatch(r"([\w.-]+)==([\w.]+)( ; [^/]+)?", line)
        assert pin, line
        pins.setdefault(pin[1], []).append(pin[2])
    for need in map(Requirement, needed):
        versions = pins.get(canonicalize_name(need.name))
        assert versions, f"{need} isn't pinned. Run `make requirements`."
        assert all(version in need.specifier for version in versions), need


def test_learners_and_binder_get_the_versions_that_are_tested():
    def pins(file):
        return {line.split(" ;")[0] for line in read(file).splitlines()}

    assert pins("requirements.txt") <= pins("requirements-dev.txt")
    assert read("binder/requirements.txt") == read("requirements.txt")


def test_binder_runs_the_oldest_python_that_the_project_allows():
    assert read("binder/runtime.txt").strip() == PROJECT["project"]["requires-python"].replace(
        ">=", "python-"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Binder runs Linux")
def test_binder_gives_jupyter_the_launchers_settings():
    printed = subprocess.check_output(
        [REPOSITORY / "binder/start", "env"], env={"PATH": os.environ["PATH"]}, text=True
    )
    for name in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH"):
        assert f"{name}={jupyter_environment({})[name]}" in printed.splitlines()


def test_the_binder_links_in_the_manual_open_the_first_lesson():
    first = first_notebook(REPOSITORY)
    paths = {unquote(path) for path in re.findall(r"urlpath=([\w%.-]+)", read("docs/hosting.md"))}
    assert {f"voila/render/{first}", f"lab/tree/{first}"} <= paths
