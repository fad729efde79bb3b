"""The real `hearts-edu host`, on loopback, for tests and benchmarks."""

import json
import subprocess
import sys
import urllib.request
from pathlib import Path

import psutil


class HostProcess:
    def __init__(self, folder, *flags):
        self.folder, self.flags, self.port = Path(folder), flags, 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Again after `kill`, at the same port."""
        options = ["--no-browser", "--port", str(self.port), "--folder", str(self.folder), *self.flags]
        command = [sys.executable, "-m", "hearts_edu", "host", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, encoding="utf-8")
        self.link = self.process.stdout.readline().strip()
        assert self.link, "The server didn't start."
        self.notice = json.loads((self.folder / "host.json").read_text())
        self.base = self.notice["api"].removesuffix("api/")
        self.port = int(self.base.split(":")[2].split("/")[0])
        self.socket = f"{self.base.replace('http', 'ws', 1)}socket"
        self.secret = self.link.partition("#")[2]

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def family(self):
        """The server's process, and its workers'."""
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def api(self, action, **data):
        headers = {"Authorization": f"Bearer {self.notice['key']}"}
        request = urllib.request.Request(self.notice["api"] + action, json.dumps(data).encode(), headers)
        with fetch(request) as reply:
            return json.load(reply)

    def open_room(self, **settings):
        return self.api("open_room", settings=settings)["opened"]


def fetch(request):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60)
