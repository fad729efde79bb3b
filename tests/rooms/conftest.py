import logging

import pytest

from tests.rooms.kit import Venue


@pytest.fixture
def open_venue(tmp_path, caplog):
    """Makes a hall with one room. A fault that the server logged and survived still fails the test."""
    opened = []

    def make(setup=None, **settings):
        folder = tmp_path / f"venue-{len(opened)}"
        folder.mkdir()
        opened.append(Venue(folder, setup, **settings))
        return opened[-1]

    yield make
    for venue in opened:
        venue.close()
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
def venue(open_venue):
    return open_venue()
