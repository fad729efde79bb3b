"""The web side: three pages, their scripts, the websocket, and a door for programs on this computer."""

from __future__ import annotations

import asyncio
import contextlib
import gzip
import hashlib
import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tornado.web import Application, HTTPError, RedirectHandler, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from hearts_edu.rooms import limits
from hearts_edu.rooms.line import Line
from hearts_edu.rooms.people import digest
from hearts_edu.rooms.reception import Reception
from hearts_edu.rooms.store import Data
from hearts_edu.ui.assets import script, style
from hearts_edu.ui.templating import render

PING_SECONDS = 15
_PAGES = {"": ("phone", "Hearts"), "host": ("host", "Hearts: host"), "projector": ("projector", "Hearts")}
_TYPES = {"js": "text/javascript", "css": "text/css"}
# A replay is a page of its own, with its scripts inline, and inherits this.
_POLICY = (
    "default-src 'self' 'unsafe-inline' data: blob:; connect-src 'self' ws: wss:; frame-ancestors 'none'"
)


@cache
def _asset(name: str) -> tuple[bytes, str]:
    """Compressed, and with a tag for its content."""
    if name == "plotly.js":
        # Found without importing plotly, which this process has no other use for.
        spec = find_spec("plotly")
        assert spec and spec.origin
        content = (Path(spec.origin).parent / "package_data" / "plotly.min.js").read_bytes()
    elif name == "rooms.css":
        content = style("felt.css", "table.css", *sorted(Path(__file__).parent.glob("static/*.css"))).encode()
    else:
        content = script(f"room_{name.removesuffix('.js')}").encode()
    return gzip.compress(content, 6), hashlib.sha256(content).hexdigest()[:16]


class _Guarded(RequestHandler):
    @property
    def reception(self) -> Reception:
        return self.settings["reception"]

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")

    def prepare(self) -> None:
        reach, request = self.reception.hall.reach, self.request
        # A connection may have been kept open since the host shut the network out.
        if not (reach.answers_to(request.host_name) and reach.still_reaches(str(request.remote_ip))):
            raise HTTPError(403)

    def write_error(self, status_code: int, **_: Any) -> None:
        words = {403: "Use the link that the host gave. Behind a proxy, start the server with --public-url."}
        self.set_header("Content-Type", "text/plain")
        self.finish(words.get(status_code, "This server has rooms for Hearts, and nothing else."))


class _Missing(_Guarded):
    def prepare(self) -> None:
        raise HTTPError(404)


class _Page(_Guarded):
    def get(self, path: str) -> None:
        name, title = _PAGES[path]
        self.finish(render("rooms/page.html", name=name, title=title))


class _Asset(_Guarded):
    async def get(self, name: str) -> None:
        packed, tag = await asyncio.to_thread(_asset, name)
        self.set_header("Content-Type", f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8")
        self.set_header("Vary", "Accept-Encoding")
        self.set_header("Etag", f'W/"{tag}"')
        if self.check_etag_header():
            self.set_status(304)
        elif "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(packed)
        else:
            self.write(await asyncio.to_thread(gzip.decompress, packed))


class _Socket(_Guarded, WebSocketHandler):
    line: Line | None = None
    _unsent = 0

    def check_origin(self, origin: str) -> bool:
        public = urlsplit(self.reception.hall.reach.public_url)
        return super().check_origin(origin) or origin.lower() == f"{public.scheme}://{public.netloc}".lower()

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.line = self.reception.connect(self.request.remote_ip or "", self._write, self.close)

    def on_message(self, message: str | bytes) -> Any:
        if self.line:
            self.reception.hear(self.line, message)
        # The other browsers get a turn before this one's next message is read.
        return asyncio.sleep(0)

    def on_close(self) -> None:
        # Tornado may call this in the middle of a write, and so of another change.
        if self.line:
            self.line.hall.loop.call_soon(self.line.hall.hang_up, self.line)

    def _write(self, text: str) -> None:
        """Never waits. A browser that has stopped reading is dropped, and catches up when it comes back."""
        is_host = self.line and self.line.role == "host"
        if self._unsent > (limits.MOST_UNSENT_TO_HOST if is_host else limits.MOST_UNSENT):
            self.close()
            self.on_close()
            return

        def sent(future: asyncio.Future[None]) -> None:
            self._unsent -= len(text)
            if not future.cancelled():
                future.exception()  # A closed socket is dealt with in `on_close`.

        with contextlib.suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(sent)
            self._unsent += len(text)


class _Api(_Guarded):
    """For Go live. Its key is in a file that only the host's own account can read, and no browser has it."""

    def post(self, action: str) -> None:
        if digest(self.request.headers.get("Authorization")) != digest(f"Bearer {self.settings['api_key']}"):
            raise HTTPError(403)
        hall = self.reception.hall
        answer: Data = {}
        if problem := hall.run(None, lambda: answer.update(opened=self._act(action))):
            self.set_status(400)
            self.finish({"error": problem})
        else:
            self.finish(hall.status() | answer)

    def _act(self, action: str) -> str | None:
        hall = self.reception.hall
        data: Data = json.loads(self.request.body or "{}")
        if action == "open_room":
            return hall.open_room(data.get("settings", {}), data.get("setup"), data.get("key", "")).code
        if action == "network":
            hall.choose_network(data.get("on"))
        elif action == "stop":
            hall.stopping.set()
        return None


def routes(prefix: str) -> list[Any]:
    at = re.escape(prefix)
    assets = "|".join(["rooms\\.css", "plotly\\.js", *(f"{name}\\.js" for name, _ in _PAGES.values())])
    return [
        (f"{at}({'|'.join(_PAGES)})", _Page),
        (f"{at}static/({assets})", _Asset),
        (f"{at}socket", _Socket),
        (f"{at}api/(status|open_room|network|stop)", _Api),
        (re.escape(prefix.rstrip("/") or prefix), RedirectHandler, {"url": prefix, "permanent": False}),
    ]


def application() -> Application:
    """It has no route until `serve_rooms`."""
    return Application(
        default_handler_class=_Missing,
        websocket_ping_interval=PING_SECONDS,
        # Past this, a message isn't even read, and the socket closes with code 1009.
        websocket_max_message_size=2 * limits.LONGEST_HOST_MESSAGE,
        log_function=lambda _: None,
    )


def serve_rooms(app: Application, reception: Reception, api_key: str) -> None:
    app.settings.update(reception=reception, api_key=api_key)
    app.add_handlers(".*", routes(reception.hall.reach.prefix))
