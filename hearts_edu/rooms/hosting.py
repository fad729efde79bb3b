"""Running a server: its folder, its sockets and its workers, from start to stop."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import secrets
import signal
import sys
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from hearts_edu.rooms import limits, server
from hearts_edu.rooms.hall import Hall
from hearts_edu.rooms.line import message
from hearts_edu.rooms.network import Reach, Stop, local_addresses
from hearts_edu.rooms.reception import Reception
from hearts_edu.rooms.store import RoomStore
from hearts_edu.rooms.worker import EngineProcess, Worker
from hearts_edu.ui.running_rooms import LOCK, NOTICE, NOTICE_VERSION

STORE = "rooms.sqlite"
USUAL_PORT = 8765
BEAT_SECONDS = 10


@contextlib.asynccontextmanager
async def hosting(
    folder: Path, port: int | None = None, network: str | bool = False, prefix: str = "", public_url: str = ""
) -> AsyncIterator[Hall]:
    """Serve the rooms kept in `folder`, on loopback and, if `network` says so, on the local network."""
    loop, app = asyncio.get_running_loop(), server.application()
    reach: Reach = Reach(lambda *where: _listen(app, reach.is_proxied, *where), prefix, public_url)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:
        stack.enter_context(_lock(folder))
        store, engine = RoomStore(folder / STORE), EngineProcess()
        bots, coach = Worker(loop, engine), Worker(loop, engine)
        for each in (store, engine, bots, coach, reach):
            stack.callback(each.close)
        hall, api_key = Hall(store, reach, loop, bots, coach), secrets.token_urlsafe(24)
        server.serve_rooms(app, Reception(hall), api_key)
        # Phones call back at the port that they knew.
        usual = [hall.memo.get("port", USUAL_PORT), *range(USUAL_PORT, USUAL_PORT + 20)]
        reach.start(usual if port is None else [port])
        hall.memo["port"] = reach.port
        # A server that was cut off takes up the host's choice again. One that was stopped doesn't.
        interrupted = hall.memo.get("network") in local_addresses() and hall.memo["network"]
        if problem := hall.run(None, partial(hall.choose_network, network or interrupted)):
            raise ValueError(problem)
        _post_notice(folder / NOTICE, hall, api_key)
        stack.callback((folder / NOTICE).unlink, missing_ok=True)
        beating = loop.create_task(_beat(hall))
        stack.callback(beating.cancel)
        try:
            yield hall
        finally:
            hall.memo["network"] = None
            hall.run(None, hall.save)
            hall.rooms.clear()
            for line in list(hall.lines):
                hall.hang_up(line)


async def serve(started: Callable[[Hall], None], folder: Path, **options: object) -> None:
    """Host until Ctrl+C, a signal to end, or the "stop" request."""
    _allow_enough_sockets()
    async with hosting(folder, **options) as hall:  # type: ignore[arg-type]
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: hall.loop.call_soon_threadsafe(hall.stopping.set))
        started(hall)
        await hall.stopping.wait()


def _listen(app: Application, is_proxied: bool, address: str, port: int) -> tuple[int, Stop]:
    sockets = bind_sockets(port, address, backlog=512)
    http = HTTPServer(
        app,
        xheaders=is_proxied,
        max_body_size=limits.LONGEST_HOST_MESSAGE,
        idle_connection_timeout=20,
        body_timeout=20,
    )
    http.add_sockets(sockets)
    return sockets[0].getsockname()[1], http.stop


def _lock(folder: Path) -> contextlib.AbstractContextManager[object]:
    try:
        # Not at once, since Go live tries the lock to see whether a server is running.
        return FileLock(folder / LOCK).acquire(timeout=1)
    except Timeout:
        words = f"A server is already running for the rooms in {folder}."
        with contextlib.suppress(OSError, ValueError, KeyError):
            words += f" Its host's link is {json.loads((folder / NOTICE).read_bytes())['hostLink']}"
        raise ValueError(f"{words}\nTo run another beside it, give it its own --folder.") from None


def _post_notice(path: Path, hall: Hall, api_key: str) -> None:
    """How a program on this computer finds the server."""
    notice = {
        "version": NOTICE_VERSION,
        "pid": os.getpid(),
        "api": f"{hall.reach.own_base}api/",
        "key": api_key,
    }
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    draft.write_text(json.dumps({**notice, "hostLink": hall.reach.host_link(hall.memo["secret"])}))
    draft.replace(path)


async def _beat(hall: Hall) -> None:
    """A page can't see the socket's own pings, so this is how it tells a quiet line from a dead one."""
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        for line in list(hall.lines):
            line.write(message("beat"))


def _allow_enough_sockets() -> None:
    """A Mac starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * limits.MOST_LINES if hard == resource.RLIM_INFINITY else min(4 * limits.MOST_LINES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
