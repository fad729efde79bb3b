"""What holds for every test, doctest and notebook."""

import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.home import private_home

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

# Where `make test` puts a browser that it has had to download.
os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(Path(__file__).parent / ".tools" / "browsers"))

# The workers already fill every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

_HOMES = pytest.StashKey[tuple[Path, dict[str, int]]]()


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="hearts-edu-homes-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    config.stash[_HOMES] = (Path(folder.name), {})


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Give each test an empty home folder. A notebook's cells share one, as they share a kernel."""
    folder, numbers = item.config.stash[_HOMES]
    owner = str(item.path) if item.path.suffix == ".ipynb" else item.nodeid
    os.environ.update(private_home(folder / str(numbers.setdefault(owner, len(numbers)))))
