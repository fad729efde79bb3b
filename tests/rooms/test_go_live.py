"""Go live, with the real command, on loopback and in the test's own home folder."""

import io
import json
import subprocess
import sys
from unittest.mock import Mock

import psutil
import pytest
from filelock import FileLock

from hearts_edu.support.errors import TooNew
from hearts_edu.ui.go_live import go_live
from hearts_edu.ui.running_rooms import LOCK, NOTICE, RunningRooms
from scripts.run_notebooks import REPOSITORY
from tests.rooms.process import fetch

STORED_NOTICE = (REPOSITORY / "tests" / "stored" / "host-notice-1.json").read_text(encoding="utf-8")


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

    notice = json.loads((rooms.folder / NOTICE).read_text())
    assert notice.keys() >= json.loads(STORED_NOTICE).keys()
    server = psutil.Process(notice["pid"])
    server.kill()
    rooms.wait_for_end()
    assert go_live("find", "club", file)["room"] is None
    assert go_live("start", "club", file)["room"]["code"] == status["room"]["code"]
    assert go_live("stop", "club", file)["room"] is None


def test_a_server_from_before_an_upgrade_is_found_by_its_stored_notice(tmp_path, monkeypatch):
    connect = Mock()
    connect.return_value.getresponse.return_value = io.BytesIO(b'{"rooms": []}')
    monkeypatch.setattr("http.client.HTTPConnection", connect)
    (tmp_path / NOTICE).write_text(STORED_NOTICE)
    with FileLock(tmp_path / LOCK):
        assert RunningRooms(tmp_path).ask("status") == {"rooms": []}
        _, path, _, headers = connect.return_value.request.call_args.args
        assert connect.call_args.args == ("127.0.0.1:8765",)
        assert (path, headers["Authorization"]) == ("/api/status", "Bearer example-key")

        (tmp_path / NOTICE).write_text(json.dumps({"version": 99}))
        with pytest.raises(TooNew):
            RunningRooms(tmp_path).ask("status")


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
