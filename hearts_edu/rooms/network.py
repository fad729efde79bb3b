"""Where the server listens, who can therefore reach it, and the links that lead there."""

from __future__ import annotations

import errno
import socket
from collections.abc import Callable
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
import segno

from hearts_edu.rooms.store import Data
from hearts_edu.rules.words import listed

LOOPBACK = "127.0.0.1"
# Adapters that lead to no phone.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "wg", "bridge")

Stop = Callable[[], None]


def local_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest to be the room's Wi-Fi first."""
    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, entries in psutil.net_if_addrs().items():
        for address in (ip_address(each.address) for each in entries if each.family == socket.AF_INET):
            if name in is_up and not (address.is_loopback or address.is_link_local):
                found.append((name.lower().startswith(_VIRTUAL), not address.is_private, str(address)))
    return [address for *_, address in sorted(found, key=lambda each: each[:2])]


class Reach:
    """`listen(address, port)` opens a socket, and returns the port that it got and the way to shut it."""

    def __init__(
        self, listen: Callable[[str, int], tuple[int, Stop]], prefix: str = "", public_url: str = ""
    ) -> None:
        self._listen = listen
        self.public_url = public_url.rstrip("/") + "/" if public_url else ""
        public = urlsplit(self.public_url)
        if public_url and (public.scheme not in ("http", "https") or not public.hostname or public.query):
            raise ValueError(f"--public-url must be like https://example.org/hearts/, not {public_url!r}.")
        parts = [part for part in (prefix or public.path).split("/") if part]
        if not all(
            part.strip(".") and part.translate(_URL_MARKS).isalnum() and part.isascii() for part in parts
        ):
            raise ValueError(
                f"The prefix must be a plain path, like /hearts/, not {prefix or public.path!r}."
            )
        self.prefix = "/".join(["", *parts, ""])
        self.is_proxied = bool(public_url or parts)
        self.port = 0
        self.address: str | None = None  # on the local network, if the host has chosen that
        self._stop_loopback: Stop | None = None
        self._stop_network: Stop | None = None

    def start(self, ports: list[int]) -> None:
        """Listen on loopback, at the first of these ports that is free."""
        for port in ports:
            try:
                self.port, self._stop_loopback = self._listen(LOOPBACK, port)
                return
            except OSError as error:
                problem = "another program has it" if error.errno == errno.EADDRINUSE else error.strerror
        raise ValueError(f"Port {ports[0]} can't be used: {problem}. Give another with --port.")

    def choose(self, wanted: object) -> None:
        address, stop = None, None
        if wanted is not False:
            found = local_addresses()
            if not found:
                raise ValueError("This computer isn't on a network. Join the Wi-Fi that the phones are on.")
            address = (self.address if self.address in found else found[0]) if wanted is True else str(wanted)
            if address not in found:
                raise ValueError(f"This computer's address is {listed(found, 'or')}, not {wanted!r}.")
            if address == self.address:
                return
            try:
                _, stop = self._listen(address, self.port)
            except OSError as error:
                raise ValueError(f"{address}:{self.port} can't be used: {error.strerror}.") from None
        if self._stop_network:
            self._stop_network()
        self.address, self._stop_network = address, stop

    def close(self) -> None:
        for stop in filter(None, (self._stop_loopback, self._stop_network)):
            stop()

    @property
    def is_local(self) -> bool:
        return not (self.address or self.is_proxied)

    def still_reaches(self, address: str) -> bool:
        return not self.is_local or ip_address(address).is_loopback

    def answers_to(self, host_name: str) -> bool:
        """Refusing other names keeps out a website that points its own name at this computer."""
        return self.is_proxied or host_name in ("localhost", LOOPBACK, self.address)

    @property
    def words(self) -> str:
        """Who can reach the server."""
        if self.address:
            who = "Anyone on the same network as this computer"
            if ip_address(self.address).is_global:
                who += ", and perhaps on the internet, since that address is public,"
            return (
                f"{who} can reach the join page at {self.address}, and with a room's code can join. "
                "Play isn't encrypted. They can't reach your files or notebooks."
            )
        if self.is_proxied:
            return "Anyone who can reach your proxy can reach the join page, and with a room's code can join."
        return "Only this computer can reach the rooms, so phones can't join yet."

    def status(self) -> Data:
        network = {"network": bool(self.address), "address": self.address, "addresses": local_addresses()}
        return {**network, "reach": self.words, "proxied": self.is_proxied}

    @property
    def own_base(self) -> str:
        return f"http://{LOOPBACK}:{self.port}{self.prefix}"

    def host_link(self, secret: str, code: str = "") -> str:
        # After the #, a secret stays out of a proxy's log.
        return f"{self.public_url or self.own_base}host{f'?room={code}' if code else ''}#{secret}"

    def invitation(self, code: str, seen_at: str = "") -> Data:
        """How to join a room. Behind a proxy, only a page may know the address, which it was `seen_at`."""
        direct = f"http://{self.address}:{self.port}{self.prefix}" if self.address else self.own_base
        link = f"{self.public_url or (self.is_proxied and seen_at) or direct}?room={code}"
        return {"joinLink": link, "qr": _qr(link)}


_URL_MARKS = str.maketrans("-_.~", "0000")


@lru_cache(maxsize=64)
def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(omitsize=True, light="#fff")
