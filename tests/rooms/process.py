"""The real `hearts-edu host`, on loopback, for tests and benchmarks."""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect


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


def first_page_bytes(base, encoding):
    """The phone's page with all that it links to, as sent to a browser that takes this encoding."""

    def body(path):
        with fetch(urllib.request.Request(base + path, headers={"Accept-Encoding": encoding})) as reply:
            return reply.read()

    page = body("")
    linked = [link for link in re.findall(r'(?:src|href)="([^"]+)', page.decode()) if link[:5] != "data:"]
    assert all(link.startswith("static/") for link in linked), linked
    return len(page) + sum(len(body(link)) for link in linked)


class Phone:
    """A person on a real socket, who reads only while waiting for an answer."""

    def __init__(self, socket):
        self.socket, self.last = socket, {}

    @classmethod
    async def connect(cls, url, headers=None):
        return cls(await websocket_connect(HTTPRequest(url, headers=headers)))

    async def read(self):
        heard = json.loads(await self.socket.read_message())
        assert heard["kind"] not in ("error", "refused", "dismissed"), heard
        self.last[heard["kind"]] = heard
        return heard

    def send(self, action, **data):
        self.socket.write_message(json.dumps({"action": action, "data": data}))

    async def ask(self, action, **data):
        self.send(action, **data)
        while (await self.read())["kind"] != "done":
            pass

    @property
    def scene(self):
        return self.last["scene"]["scene"]

    @property
    def ticket(self):
        return {key: self.last["welcome"][key] for key in ("room", "secret")}

    async def move(self):
        if kind := self.scene["awaits"]:
            cards = self.scene["hand"][:3] if kind == "pass" else self.scene["legal"][:1]
            await self.ask(kind, cards=cards, step=self.scene["step"])


async def seat_table(url, code, prefix, phone=Phone):
    """Four people at a table that has begun."""
    phones, table = [await phone.connect(url) for _ in range(4)], None
    for number, each in enumerate(phones):
        await each.ask("hello", role="person", room=code, name=f"{prefix} {number}")
        await each.ask("sit", table=table)
        table = each.last["state"]["me"]["table"]["id"]
    for each in phones:
        await each.ask("start")
    return phones
