"""The files that install the project agree with each other."""

import os
import re
import subprocess
import sys
import tomllib
from itertools import product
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
INTEL_MAC = {"sys_platform": "darwin", "platform_machine": "x86_64"}
LINUX = {"sys_platform": "linux", "platform_machine": "x86_64"}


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
        pins.setdefault(pin[1], []).append((pin[2], Requirement(line).marker))
    for need in map(Requirement, needed):
        versions = pins.get(canonicalize_name(need.name))
        assert versions, f"{need} isn't pinned. Run `make requirements`."
        for (version, marker), system in product(versions, (INTEL_MAC, LINUX)):
            if all(each.evaluate(system) for each in (marker, need.marker) if each):
                assert version in need.specifier, need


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
    paths = {unquote(path) for path in re.findall(r"urlpath=([\w%.-]+)", read("docs/reference/hosting.md"))}
    assert {f"voila/render/{first}", f"lab/tree/{first}"} <= paths


@pytest.mark.parametrize(
    ("name", "first_without"),
    [("numba", "0.63"), ("llvmlite", "0.46"), ("argon2-cffi-bindings", "26"), ("nbconvert", "7.18")],
)
def test_intel_macs_are_pinned_to_versions_with_wheels(name, first_without):
    """`make wheels` asks the index about every pin. This holds what it found, with no network."""
    pins = [pin for pin in map(Requirement, read("requirements.txt").splitlines()) if pin.name == name]
    ((version,),) = (pin.specifier for pin in pins if not pin.marker or pin.marker.evaluate(INTEL_MAC))
    assert version.version in Requirement(f"{name}<{first_without}").specifier


@pytest.mark.parametrize(
    ("name", "version"), [("openskill", "6.1.3"), ("anywidget", "0.9.0"), ("plotly", "6.0.0")]
)
def test_versions_known_to_fail_are_not_allowed(name, version):
    assert version not in next(need for need in map(Requirement, NEEDED) if need.name == name).specifier
