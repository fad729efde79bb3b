"""The real command, over real sockets on loopback."""

import asyncio
import contextlib
import socket
import urllib.error
import urllib.request

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from hearts_edu.cli import main
from hearts_edu.rooms import hosting, limits, network
from hearts_edu.rooms.network import Reach
from tests.rooms.process import HostProcess, Phone, fetch, first_page_bytes, seat_table


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with HostProcess(tmp_path_factory.mktemp("rooms"), "--public-url", "https://example.org/a/b") as running:
        yield running


def status(url, data=None, **headers):
    try:
        with fetch(urllib.request.Request(url, data, headers)) as reply:
            return reply.status
    except urllib.error.HTTPError as error:
        with error:
            return error.code


def test_it_listens_on_loopback_and_gives_out_the_proxys_links(host):
    listening = [each.laddr.ip for each in host.family[0].net_connections() if each.status == "LISTEN"]
    assert listening == ["127.0.0.1"]
    assert host.link.startswith("https://example.org/a/b/host#") and host.base.endswith("/a/b/")
    code = host.open_room()
    assert f"https://example.org/a/b/?room={code}" in [
        room["joinLink"] for room in host.api("status")["rooms"]
    ]


def test_it_serves_rooms_and_nothing_else(host):
    assert [status(host.base + page) for page in ("", "host", "projector")] == [200] * 3
    assert status(host.base.rstrip("/")) == 200
    others = [
        "lab",
        "api/kernels",
        "rooms.sqlite",
        "host.json",
        "static/",
        "static/table.js",
        "static/%2e%2e/server.py",
    ]
    assert {status(host.base + path) for path in others} == {status(host.base.removesuffix("a/b/"))} == {404}
    for key in ("", host.secret):
        assert status(f"{host.base}api/stop", b"{}", Authorization=f"Bearer {key}") == 403


def test_a_phones_first_page_is_small_even_uncompressed(host):
    assert 20_000 < first_page_bytes(host.base, "identity") < 500_000


def test_a_socket_from_another_site_is_refused(host):
    async def connect(origin):
        (await Phone.connect(host.socket, {"Origin": origin})).socket.close()

    for origin in ("https://example.org", f"http://127.0.0.1:{host.port}"):
        asyncio.run(connect(origin))
    for origin in ("https://other.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(HTTPClientError, match="403"):
            asyncio.run(connect(origin))


def test_a_huge_message_closes_the_socket(host):
    async def send():
        phone = await Phone.connect(host.socket)
        await phone.socket.write_message("x" * 3 * limits.LONGEST_HOST_MESSAGE)
        return await phone.socket.read_message()

    assert asyncio.run(send()) is None


def test_a_second_server_for_the_same_rooms_points_to_the_first(host, capsys):
    assert main(["host", "--no-browser", "--port", "0", "--folder", str(host.folder)]) == 1
    assert host.link in capsys.readouterr().err


def test_after_a_kill_the_table_goes_on_and_no_worker_is_left(tmp_path):
    async def before(host):
        phones = await seat_table(host.socket, host.open_room(hints=True), "A")
        for _ in range(3):
            for phone in phones:
                await phone.ask("press", label="")
                await phone.move()
        for phone in phones:
            await phone.ask("press", label="Hint")
        return phones

    async def after(host, phones):
        for phone in phones:
            again = await Phone.connect(host.socket)
            await again.ask("hello", role="person", **phone.ticket)
            assert [again.scene[key] for key in ("hand", "trick")] == [
                phone.scene[key] for key in ("hand", "trick")
            ]
            again.socket.close()

    async def both(host):
        phones = await before(host)
        workers, link = host.family[1:], host.link
        host.kill()
        host.start()
        assert host.link == link and workers
        await after(host, phones)
        for worker in workers:
            with contextlib.suppress(psutil.NoSuchProcess):
                while worker.status() != psutil.STATUS_ZOMBIE:
                    await asyncio.sleep(0.1)

    with HostProcess(tmp_path) as host:
        asyncio.run(asyncio.wait_for(both(host), 120))
        assert status(host.base, Host="rebound.example") == 403
        host.api("stop")
        assert host.process.wait(60) == 0 and not (tmp_path / "host.json").exists()


def test_a_stalled_phone_is_dropped_and_holds_nobody_up(tmp_path):
    async def play():
        async with hosting.hosting(tmp_path, port=0) as hall:
            hall.run(None, lambda: hall.open_room({}))
            ((code, room),) = hall.rooms.items()
            url = f"ws://127.0.0.1:{hall.reach.port}/socket"
            stalled, *_ = await seat_table(url, code, "A")
            others = await seat_table(url, code, "B")
            person = room.people[stalled.last["state"]["me"]["id"]]
            for _ in range(400):
                if person.line:
                    hall.run(room, lambda: person.line.open_page("Big", "x" * 200_000))
                    await asyncio.sleep(0)
            for phone in others:
                await phone.move()
            assert not person.is_here and others[-1].scene["received"]

    asyncio.run(asyncio.wait_for(play(), 120))


def test_the_networks_choice_outlives_a_crash_but_not_a_stop(tmp_path, monkeypatch):
    asked = []

    def note(_app, _is_proxied, address, port):
        """Opens no socket."""
        asked.append(address)
        return port, lambda: None

    monkeypatch.setattr(hosting, "_listen", note)
    for module in (hosting, network):
        monkeypatch.setattr(module, "local_addresses", lambda: ["192.168.1.20"])

    async def start(crash=False, **options):
        asked.clear()
        async with hosting.hosting(tmp_path, **options) as hall:
            if crash:
                hall.save = lambda: None
        return list(asked)

    both = ["127.0.0.1", "192.168.1.20"]
    starts = [{}, {"network": True, "crash": True}, {}, {}]
    assert [asyncio.run(start(**options)) for options in starts] == [both[:1], both, both, both[:1]]


def test_bad_options_get_plain_words(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        cases = {
            "another program has it": ["--port", str(taken.getsockname()[1])],
            "--port must be": ["--port", "70000"],
            "--public-url must be": ["--public-url", "example.org"],
            "plain path": ["--prefix", "/a b/(.*)"],
        }
        for words, flags in cases.items():
            assert main(["host", "--no-browser", "--folder", str(tmp_path), *flags]) == 1
            assert words in capsys.readouterr().err


def test_behind_a_proxy_with_no_public_url_links_follow_the_hosts_page():
    reach = Reach(lambda _, port: (port, lambda: None), prefix="services/rooms")
    link = reach.invitation("BCDFGH", "https://hub.example/services/rooms/")["joinLink"]
    assert link == "https://hub.example/services/rooms/?room=BCDFGH"
