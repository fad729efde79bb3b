"""How fast, how big and how light are live rooms with a hundred tables?

    python -m benchmarks.rooms [--tables 100] [--seconds 30] [--seed 1]

The real server runs on loopback, and its people play from this process, thinking for 0.5 to 2.5 s a move.
Tables start at scattered points of a deal, so deals end all through the run, and one person at each then asks
for a review. A move's delay runs until the last of the other three seats has it. Beside it is a bare Tornado
echo, with as many connections, as many messages a second and a message of a scene's size.
"""

import argparse
import asyncio
import json
import multiprocessing
import random
import tempfile
import time
from itertools import pairwise

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import WebSocketHandler, websocket_connect

from hearts_edu.support.estimates import Estimate
from tests.rooms.process import HostProcess, Phone, first_page_bytes, seat_table

THINKING = (0.5, 2.5)
TARGET_MS = 100


class Company:
    """Four phones. Each plays as soon as it has thought, or without thinking for the first `rush` moves."""

    def __init__(self, phones, rng, delays):
        self.phones, self.rng, self.delays = phones, rng, delays
        self.rush, self.caught_up = rng.randrange(4, 54), asyncio.Event()
        self.sent, self.reviews = {}, 0
        self.tasks = [asyncio.create_task(self.play(phone)) for phone in phones]

    async def play(self, phone):
        answered = None
        while True:
            scene = phone.scene
            kind = scene["awaits"] or (scene["result"] and scene["result"]["onward"])
            turn = (scene["heading"], kind)
            if kind and turn != answered:
                answered, self.rush = turn, self.rush - 1
                if self.rush < 0:
                    self.caught_up.set()
                wait = 0 if self.rush >= 0 else self.rng.uniform(*THINKING)
                asyncio.get_running_loop().call_later(wait, self.move, phone, kind)
            if (await phone.read())["kind"] == "scene":
                self.heard(phone)

    def move(self, phone, kind):
        scene = phone.scene
        if kind == "next_deal":
            if phone is self.phones[0]:
                phone.send("press", label="Your review")
                self.reviews += 1
            phone.send(kind, step=scene["step"])
            return
        cards = self.rng.sample(scene["hand"], 3) if kind == "pass" else [self.rng.choice(scene["legal"])]
        self.sent[scene["seats"][0]["seat"]] = [time.perf_counter(), 3]
        phone.send(kind, cards=cards, step=scene["step"])

    def heard(self, phone):
        event = phone.scene["event"]
        if event["kind"] in ("pass", "receive", "play") and event["seat"] != phone.scene["seats"][0]["seat"]:
            move = self.sent[event["seat"]]
            move[1] -= 1
            if not move[1]:
                self.delays.append(1000 * (time.perf_counter() - move[0]))


async def load_the_engine(host):
    """By asking for a hint, and for an expert's pass."""
    phone = await Phone.connect(host.socket)
    await phone.ask("hello", role="person", room=host.open_room(bots="expert", hints=True), name="First")
    for action in ("sit", "start"):
        await phone.ask(action)
    await phone.ask("press", label="Hint")
    while not any(panel["buttons"] for panel in phone.scene["panels"]):
        await phone.read()
    await phone.move()
    while not phone.scene["received"]:
        await phone.read()
    phone.socket.close()


def megabytes(host):
    """Resident, for the server and for all its processes."""
    sizes = [each.memory_info().rss / 1e6 for each in host.family]
    return sizes[0], sum(sizes)


async def play(host, most, seconds, rng):
    await load_the_engine(host)
    code, companies, delays, memory = host.open_room(), [], [], {}
    for count in (most // 10, most * 11 // 20, most):
        while len(companies) < count:
            names = [f"Table {n}" for n in range(len(companies), count)][:15]
            for phones in await asyncio.gather(*(seat_table(host.socket, code, name) for name in names)):
                companies.append(Company(phones, rng, delays))
        await asyncio.gather(*(each.caught_up.wait() for each in companies))
        await asyncio.sleep(2)
        memory[count] = megabytes(host)
    delays.clear()
    server, reviews = host.family[0], sum(each.reviews for each in companies)
    cpu = sum(server.cpu_times()[:2])
    await asyncio.sleep(seconds)
    cpu = (sum(server.cpu_times()[:2]) - cpu) / seconds
    reviews = sum(each.reviews for each in companies) - reviews
    last = megabytes(host)
    for task in (task for each in companies for task in each.tasks):
        if task.done():
            task.result()
        task.cancel()
    return list(delays), memory, last, cpu, reviews, len(json.dumps(phones[0].scene))


class Echo(WebSocketHandler):
    def open(self):
        self.set_nodelay(True)

    def on_message(self, message):
        self.write_message(message)


def serve_echo(tell):
    async def serve():
        sockets = bind_sockets(0, "127.0.0.1")
        HTTPServer(Application([("/", Echo)])).add_sockets(sockets)
        tell.send(sockets[0].getsockname()[1])
        await asyncio.Event().wait()

    asyncio.run(serve())


async def echo(port, tables, seconds, size, rng):
    delays = []

    async def talk(sockets):
        while time.perf_counter() < end:
            await asyncio.sleep(rng.uniform(*THINKING))
            socket, sent = rng.choice(sockets), time.perf_counter()
            socket.write_message("x" * size)
            await socket.read_message()
            delays.append(1000 * (time.perf_counter() - sent))

    url = f"ws://127.0.0.1:{port}/"
    groups = [[await websocket_connect(url) for _ in range(4)] for _ in range(tables)]
    end = time.perf_counter() + seconds
    await asyncio.gather(*map(talk, groups))
    return delays


def describe(delays):
    """The 95th percentile's interval is from the ranks on either side of it."""
    ranked, count = sorted(delays), len(delays)
    spread = 1.96 * (count * 0.95 * 0.05) ** 0.5
    low, p95, high = (ranked[min(round(0.95 * count + side * spread), count - 1)] for side in (-1, 0, 1))
    within = Estimate.of([100 * (each <= TARGET_MS) for each in delays])
    return (
        f"median {ranked[count // 2]:.1f} ms, 95th percentile {p95:.1f} ms ({low:.1f} to {high:.1f}), "
        f"{within}% of {count:,} within {TARGET_MS} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=100, help="10 to 125")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    with tempfile.TemporaryDirectory() as folder, HostProcess(folder) as host:
        packed, plain = (first_page_bytes(host.base, encoding) / 1000 for encoding in ("gzip", "identity"))
        delays, memory, last, cpu, reviews, size = asyncio.run(play(host, args.tables, args.seconds, rng))
    print(f"{args.tables} tables, {4 * args.tables} connections, {reviews} reviews asked for")
    print(f"A move: {describe(delays)}. The server used {cpu:.0%} of a core")

    context = multiprocessing.get_context("spawn")
    port, tell = context.Pipe()
    server = context.Process(target=serve_echo, args=(tell,), daemon=True)
    server.start()
    print(
        f"A bare echo: {describe(asyncio.run(echo(port.recv(), args.tables, args.seconds / 3, size, rng)))}"
    )
    server.kill()

    for count, (own, whole) in memory.items():
        print(f"Memory at {count} tables: {whole:.0f} MB with the engine loaded, {own:.1f} MB the server's")
    for (few, (less, _)), (many, (more, _)) in pairwise(memory.items()):
        print(f"From {few} to {many} tables: {1000 * (more - less) / (many - few):.0f} kB a table")
    print(f"Memory after the run: {last[1]:.0f} MB")
    print(f"A phone's first page: {packed:.0f} kB as sent, {plain:.0f} kB uncompressed, all from the server")


if __name__ == "__main__":
    main()
