"""Go live, with the real command, on loopback and in the test's own home folder."""

import json
import subprocess
import sys

import psutil
import pytest

from hearts_edu.ui.go_live import go_live
from hearts_edu.ui.running_rooms import NOTICE, RunningRooms
from tests.rooms.process import fetch


@pytest.fixture
def rooms(monkeypatch):
    for name in ("JUPYTERHUB_USER", "BINDER_SERVICE_HOST"):
        monkeypatch.delenv(name, raising=False)
    yield RunningRooms()
    RunningRooms().stop()


def test_a_room_outlives_its_kernel_is_found_again_and_goes_on_after_a_crash(rooms, tmp_path):
    file = tmp_path / "club.csv"
    assert go_live("find", "club", file) == {"room": None, "canStart": True}
    kernel = "from hearts_edu.ui.go_live import *; import sys; go_live('start', 'club', Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", kernel, file], check=True)
    status = go_live("find", "club", file)
    assert "Only this computer" in status["reach"]
    with fetch(status["room"]["joinLink"]) as page:
        assert page.status == 200
    assert go_live("find", "club", tmp_path / "other.csv")["room"] is None
    with pytest.raises(ValueError, match="isn't a workshop pack"):
        go_live("start", "workshop", tmp_path)

    server = psutil.Process(json.loads((rooms.folder / NOTICE).read_text())["pid"])
    server.kill()
    rooms.wait_for_end()
    assert go_live("find", "club", file)["room"] is None
    assert go_live("start", "club", file)["room"]["code"] == status["room"]["code"]
    assert go_live("stop", "club", file)["room"] is None


def test_a_server_that_cant_start_says_why(rooms, tmp_path):
    rooms.folder.mkdir(parents=True)
    (rooms.folder / "rooms.sqlite").write_text("not a database, and long enough to be read as one" * 9)
    with pytest.raises(ValueError, match=r"didn't start.*can't be opened as rooms"):
        go_live("start", "club", tmp_path / "club.csv")


def test_nothing_is_started_where_phones_couldnt_reach_it(rooms, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "learner")
    assert go_live("find", "club", tmp_path / "club.csv") == {"room": None, "canStart": False}
    with pytest.raises(ValueError, match="aren't running"):
        go_live("start", "club", tmp_path / "club.csv")
