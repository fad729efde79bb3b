"""A hall with no sockets, whose clock and workers move only when a test says so."""

import json
import pickle
from concurrent.futures import Future
from itertools import count

from hearts_edu.rooms.hall import Hall
from hearts_edu.rooms.network import Reach
from hearts_edu.rooms.reception import Reception
from hearts_edu.rooms.store import RoomStore


class Timer:
    def __init__(self, due, call):
        self.due, self.call = due, call

    def cancel(self):
        self.call = None

    def when(self):
        return self.due


class HandLoop:
    def __init__(self):
        self.now, self.timers = 1000.0, []

    def time(self):
        return self.now

    def call_later(self, seconds, work, *details):
        self.timers.append(Timer(self.now + seconds, lambda: work(*details)))
        return self.timers[-1]

    def wait(self, seconds):
        end = self.now + seconds
        while due := [timer for timer in self.timers if timer.due <= end]:
            timer = min(due, key=Timer.when)
            self.timers.remove(timer)
            self.now = max(self.now, timer.due)
            if timer.call:
                timer.call()
        self.now = end


class HandWorker:
    def __init__(self):
        self.jobs = []

    def submit(self, job, slow=True):
        self.jobs.append(job)

    def work(self):
        while self.jobs:
            job, answer = self.jobs.pop(0), Future()
            if job.is_wanted():
                try:
                    answer.set_result(pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job.work))())))
                except Exception as error:
                    answer.set_exception(error)
                job.done(answer)


class Caller:
    """One browser. `heard` has every message, and `last` the newest of each kind."""

    def __init__(self, venue, address="127.0.0.1"):
        self.venue, self.heard, self.last, self.is_closed = venue, [], {}, False
        self.line = venue.reception.connect(address, self._hear, self._close)

    def _hear(self, text):
        self.heard.append(json.loads(text))
        self.last[self.heard[-1]["kind"]] = self.heard[-1]

    def _close(self):
        self.is_closed = True

    def attempt(self, action, /, **data):
        """Returns the refusal, if there is one."""
        return self.say(json.dumps({"action": action, "data": data}))

    def say(self, text):
        before = len(self.heard)
        self.venue.loop.wait(0.05)  # a person's pace
        self.venue.reception.hear(self.line, text)
        refusals = [each for each in self.heard[before:] if each["kind"] in ("error", "refused", "dismissed")]
        return refusals[0]["text"] if refusals else None

    def do(self, action, /, **data):
        refusal = self.attempt(action, **data)
        assert refusal is None, refusal

    def drop(self):
        self.venue.hall.hang_up(self.line)

    def again(self):
        """The same person, on a new line."""
        caller, welcome = Caller(self.venue), self.last["welcome"]
        caller.do("hello", role="person", room=welcome["room"], secret=welcome["secret"])
        return caller

    @property
    def state(self):
        self.venue.loop.wait(0.5)
        return self.last["state"]

    @property
    def id(self):
        return self.last["state"]["me"]["id"]

    @property
    def scene(self):
        return self.last["scene"]["scene"]

    def panel(self, slot):
        return next((panel for panel in self.scene["panels"] if panel["slot"] == slot), None)

    def press(self, label):
        self.do("press", label=label)

    def move(self):
        """Make some legal move, if one is owed, and say whether it was."""
        scene = self.scene
        choices = {"pass": {"cards": scene["hand"][:3]}, "play": {"cards": (scene["legal"] or [])[-1:]}}
        if scene["awaits"]:
            self.do(scene["awaits"], step=scene["step"], **choices.get(scene["awaits"], {"choice": "add"}))
        return bool(scene["awaits"])

    def next_deal(self):
        self.do("next_deal", step=self.scene["step"])


class Venue:
    """A hall with one room, which `host` has open."""

    def __init__(self, folder, setup=None, **settings):
        self.path, self.listening, self._names = folder / "rooms.sqlite", [], count(1)
        self._start()
        problem = self.hall.run(None, lambda: self.hall.open_room(settings, setup))
        assert problem is None, problem
        (self.code,) = self.hall.rooms
        self.host = self.as_host()

    def _start(self):
        self.loop, self.bots, self.coach = HandLoop(), HandWorker(), HandWorker()
        reach = Reach(self._listen)
        reach.start([8765])
        self.hall = Hall(RoomStore(self.path), reach, self.loop, self.bots, self.coach)
        self.reception = Reception(self.hall)

    def _listen(self, address, port):
        self.listening.append(address)
        return port, lambda: self.listening.remove(address)

    def restart(self):
        """As after a crash: nothing is saved on the way out. People come back with `again()`."""
        self.close()
        self._start()
        self.host = self.as_host()

    def close(self):
        self.hall.reach.close()
        self.hall.store.close()

    @property
    def room(self):
        return self.hall.rooms[self.code]

    def as_host(self):
        caller = Caller(self)
        caller.do("hello", role="host", secret=self.hall.memo["secret"], room=self.code)
        return caller

    def projector(self):
        caller = Caller(self)
        caller.do("hello", role="projector", secret=self.room.projector_key, room=self.code)
        return caller

    def join(self, name=None):
        caller = Caller(self)
        caller.do("hello", role="person", room=self.code, name=name or f"Player {next(self._names)}")
        return caller

    def table(self, people=4):
        """Some new people, at a table that has begun. The first is South, then North, West and East."""
        first, *others = callers = [self.join() for _ in range(people)]
        first.do("sit")
        for each in others:
            each.do("sit", table=first.last["state"]["me"]["table"]["id"])
        first.do("start")
        return callers


def play_deal(callers):
    while [caller for caller in callers if caller.move()]:
        pass


def play_game(callers):
    play_deal(callers)
    while not callers[0].scene["result"]["winners"]:
        for caller in callers:
            caller.next_deal()
        play_deal(callers)
