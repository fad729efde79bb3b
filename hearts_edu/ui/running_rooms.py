"""The `hearts-edu host` that this account runs: finding it, starting it and giving it orders."""

from __future__ import annotations

import http.client
import json
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from filelock import FileLock, Timeout

from hearts_edu.support.detached import start_detached
from hearts_edu.support.errors import TooNew

NOTICE, LOCK, LOG = "host.json", "host.lock", "host.log"
NOTICE_VERSION = 1
_PATIENCE_SECONDS = 30


def usual_folder() -> Path:
    return platformdirs.user_data_path("hearts-edu") / "rooms"


class RunningRooms:
    """A server holds its folder's lock for as long as it runs, and its notice says where it listens."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or usual_folder()

    @property
    def is_running(self) -> bool:
        if not (self.folder / NOTICE).exists():
            return False
        try:
            with FileLock(self.folder / LOCK, timeout=0):
                # Left by a server that was killed. Its port may be another program's by now.
                (self.folder / NOTICE).unlink(missing_ok=True)
        except Timeout:
            return True
        return False

    def start(self) -> None:
        if self.is_running:
            return
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        command = [sys.executable, "-m", "hearts_edu", "host", "--no-browser", "--folder", str(self.folder)]
        log = self.folder / LOG
        if not start_detached(command, log, ready=self.folder / NOTICE):
            last = log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
            raise ValueError(f"The rooms didn't start. {last.removeprefix('hearts-edu: ')}")

    def stop(self) -> None:
        if self.is_running:
            self.ask("stop")
            self.wait_for_end()

    def wait_for_end(self) -> None:
        try:
            with FileLock(self.folder / LOCK, timeout=_PATIENCE_SECONDS):
                return
        except Timeout:
            raise ValueError("The rooms were told to stop, and haven't yet.") from None

    def ask(self, action: str, **data: Any) -> dict[str, Any]:
        if not self.is_running:
            raise ValueError("The rooms aren't running. Go live again, and every game goes on.")
        notice = json.loads((self.folder / NOTICE).read_bytes())
        if notice["version"] > NOTICE_VERSION:
            raise TooNew("A newer hearts-edu is running the rooms. Update this one, or restart the kernel.")
        # Not urllib, which would send the key through any proxy that the system names.
        api = urlsplit(notice["api"])
        connection = http.client.HTTPConnection(api.netloc, timeout=_PATIENCE_SECONDS)
        try:
            headers = {"Authorization": f"Bearer {notice['key']}", "Content-Type": "application/json"}
            connection.request("POST", api.path + action, json.dumps(data), headers)
            answer: dict[str, Any] = json.load(connection.getresponse())
        except (OSError, http.client.HTTPException, ValueError) as error:
            raise ValueError(f"The rooms aren't answering ({error}). Try again in a moment.") from None
        finally:
            connection.close()
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer
