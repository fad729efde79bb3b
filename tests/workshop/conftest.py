import shutil

import pytest

from hearts_edu.workshop import new_pack
from hearts_edu.workshop.pack import open_pack
from tests.workshop.room import INTRO, LINK


@pytest.fixture(scope="session")
def made_pack(tmp_path_factory):
    """Made once, since it asks the coach. Only for tests that change nothing."""
    return new_pack(tmp_path_factory.mktemp("packs") / "intro", INTRO, LINK)


@pytest.fixture
def pack(made_pack, tmp_path):
    return open_pack(shutil.copytree(made_pack.folder, tmp_path / "intro"))
