"""A table in a room: a session, the people at it, and the bots that move when none of them is to."""

from __future__ import annotations

import logging
import secrets
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from hearts_edu.players.bots import ENGINE_BOTS
from hearts_edu.rooms.clock import TableClock
from hearts_edu.rooms.people import Person
from hearts_edu.rooms.screens import Screens
from hearts_edu.rooms.store import Data
from hearts_edu.rooms.worker import Job
from hearts_edu.rules import Deal, Seat
from hearts_edu.rules.seats import names_by_seat
from hearts_edu.table import Action, Session
from hearts_edu.table.saved_play import SavedPlay, Start
from hearts_edu.table.seating import USUAL_BOT, Opponents
from hearts_edu.table.session import BotTurn

if TYPE_CHECKING:
    from hearts_edu.rooms.room import Room

SEED_BITS = 128  # too many to try, for someone who knows their own hand and wants the others


class RoomTable:
    def __init__(self, room: Room, key: int, data: Data) -> None:
        self.room, self.id = room, key
        self.number: int = data["number"]
        self.tag: Data = data["tag"]  # for the activity that opened it
        self.fixed: bool = data["fixed"]
        self.confirm: bool = data["confirm"]
        self.rated: bool = data.get("rated", False)
        self.seats = {Seat(s): room.people[n] for s, n in data.get("seats", {}).items() if n in room.people}
        # Since it began: the name of the last person in each seat, and the seat of everyone who has had one.
        self.players: dict[Seat, str] = {Seat(s): name for s, name in data.get("players", {}).items()}
        self.sat: dict[int, Seat] = {int(n): Seat(s) for n, s in data.get("sat", {}).items()}
        self.bot_moves: dict[Seat, int] = {Seat(s): n for s, n in data.get("bot_moves", {}).items()}
        self.ready: set[Seat] = set(map(Seat, data.get("ready", ())))  # for the next deal
        self.session: Session | None = None
        self.screens, self.clock = Screens(self), TableClock(self)
        self._bots: Opponents | None = data["bots"]
        # A saved game is slow to make, so it is made once a deal, and the moves since are kept beside it.
        self._saved: str | None = data.get("saved")
        self._thinking: set[Seat] = set()
        if self._saved and "moves" in data:
            progress, _ = SavedPlay.restored(self._saved)
            self._sit_down(progress.at(_after(progress.deal, data["moves"]))).step = data["step"]

    def save(self) -> None:
        if self.is_open:
            self.room.store.note(self.room.code, "table", self.id, self.stored)

    def stored(self) -> Data:
        data = {name: getattr(self, name) for name in ("number", "tag", "fixed", "confirm", "rated")}
        data |= {"seats": {seat: person.id for seat, person in self.seats.items()}, "sat": self.sat}
        data |= {"players": self.players, "bot_moves": self.bot_moves, "ready": sorted(self.ready)}
        data |= {"bots": self._bots, "saved": self._saved}
        if self.session:
            data |= {"moves": _moves(self.session.deal), "step": self.session.step}
        return data

    @property
    def is_open(self) -> bool:
        return self.room.tables.get(self.id) is self

    @property
    def is_over(self) -> bool:
        return self.session is not None and self.session.progress.is_over

    @property
    def is_attended(self) -> bool:
        """With nobody here, the bots and the clock wait too."""
        return any(person.is_here for person in self.seats.values())

    @property
    def names(self) -> dict[Seat, str]:
        return names_by_seat(self.players | {seat: person.name for seat, person in self.seats.items()})

    @property
    def others(self) -> dict[Seat, str]:
        """What the coach is told of the players: the bot in each seat that no person has had."""
        assert self.session
        return {seat: str(bot) for seat, bot in self.session.seating.bots.items() if seat not in self.players}

    def seat_of(self, person: Person) -> Seat:
        return next(seat for seat, each in self.seats.items() if each is person)

    # Beginning and ending.

    @property
    def has_start(self) -> bool:
        return self._saved is not None

    def set_start(self, start: Start | SavedPlay, seed: int | None = None) -> None:
        if not isinstance(start, SavedPlay):
            rules = self.room.settings.rules if start is None else None
            start = SavedPlay.begin(start, rules, secrets.randbits(SEED_BITS) if seed is None else seed)
        self._saved = start.saved({})

    def begin(self) -> None:
        if self.session or not self.seats:
            raise ValueError(
                f"Table {self.number} has {'already begun' if self.session else 'nobody at it'}."
            )
        settings = self.room.settings
        if not self.has_start:
            self.set_start(None, self.room.activities["same_deals"].seed_for(self))
        self._bots = self._bots or settings.bots
        self.rated = settings.rated and len(self.seats) == 4
        self.players = {seat: person.name for seat, person in self.seats.items()}
        self.sat = {person.id: seat for seat, person in self.seats.items()}
        self._sit_down(SavedPlay.restored(str(self._saved))[0])
        self.save()
        self.room.updates.send(*(person.line for person in self.seats.values() if person.line))
        self.room.refresh()
        self.wake()

    def _sit_down(self, progress: SavedPlay) -> Session:
        session = Session(progress.deal, opponents=self._bots or USUAL_BOT, seed=progress.seed)
        session.progress, session.paused = progress, self.room.settings.held
        session.seating.people, session.seating.names = tuple(self.seats), self.names
        session.watchers.append(self.screens.follow)
        self.session = session
        return session

    def close(self) -> None:
        self.clock.stop()
        for person in self.seats.values():
            person.table = None

    def set_bots(self, bots: Opponents) -> None:
        self._bots = bots
        if self.session:
            self.session.seating.seat_bots(bots, self.session.seating.seed)
        self.save()

    # People coming and going.

    def sit(self, person: Person, seat: Seat) -> None:
        self.seats[seat], person.table = person, self
        if self.session:
            # Someone new in a seat makes it no longer one game among four people.
            self.rated = self.rated and person.id in self.sat
            self.players[seat], self.sat[person.id] = person.name, seat
            if person.line:
                self.room.updates.send(person.line)
            self.arrive(person)
        self.save()

    def stand_up(self, person: Person) -> None:
        seat = self.seat_of(person)
        del self.seats[seat]
        person.table = None
        self.screens.forget(seat)
        if self.session:
            self.session.seating.seat_bot(seat, None)
        self.save()
        self.wake()

    def rename(self, person: Person, old: str, new: str | None) -> None:
        """With no new name, their seat goes by its compass point."""
        if (seat := self.sat.get(person.id)) and self.players.get(seat) == old:
            if new:
                self.players[seat] = new
            else:
                del self.players[seat]
                self.rated = False
            self.save()
            self.redraw()

    def arrive(self, person: Person) -> None:
        """Someone's browser has connected, so they take their cards back from any bot."""
        if self.session:
            self.session.seating.seat_person(self.seat_of(person), person.name)
            self.wake()

    def stand_in(self, seat: Seat) -> None:
        """Let a bot play for someone who has dropped out, until they are back."""
        person = self.seats.get(seat)
        if not (self.session and person) or person.is_here:
            raise ValueError("A bot stands in only for someone who has dropped out of a game.")
        self.session.seating.seat_bot(seat, None)
        self.room.updates.schedule(everyone=False)
        self.wake()

    # Play.

    def redraw(self) -> None:
        self.screens.redraw()

    def wake(self) -> None:
        """Take in a change to the room, or to who is here."""
        if self.session:
            self.session.paused = self.room.settings.held
            self.redraw()
            self._play_on()

    def advance(self) -> None:
        """Go on, if whatever kept the next deal waiting has gone."""
        if self.session and self.session.deal.is_over:
            self.wake()

    def act(self, seat: Seat, action: Action) -> None:
        assert self.session
        self.clock.cards_shown = 0
        self.session.act(seat, action)
        self._moved()
        self._play_on()

    def finish(self, seat: Seat) -> None:
        assert self.session
        self.clock.cards_shown = 0
        self.session.finish(seat)
        self._moved()
        self._play_on()

    def make_ready(self, *seats: Seat) -> None:
        self.ready.update(seats)
        self.save()
        self.wake()

    def time_out(self) -> None:
        """The clock has run out: a bot makes one move for each person who owed one."""
        session = self.session
        assert session
        if session.deal.is_over:
            self.make_ready(*self.seats)
            return
        self.clock.cards_shown = 0
        for seat in [seat for seat in session.movers if seat in session.seating.people]:
            session.act(seat, session.turn_for(seat, USUAL_BOT).choose())
            self.screens.note(seat, "Your time ran out, so a bot made that move for you.")
            self._moved(for_seat=seat)
        self._play_on()

    @property
    def unready(self) -> list[Seat]:
        """The people who have yet to ask for the next deal."""
        return (
            [seat for seat in self.session.seating.people if seat not in self.ready] if self.session else []
        )

    def _play_on(self) -> None:
        session = self.session
        assert session
        while self.is_open and self.is_attended and not session.paused:
            if session.deal.is_over:
                if self.is_over or self.unready or self.room.wait_reason(self):
                    break
                self._next_deal(session)
            elif turns := [turn for turn in session.bot_turns() if turn.view.seat not in self._thinking]:
                self._move_bot(turns[0])
            else:
                break
        if self.is_open:
            self.clock.follow()

    def _next_deal(self, session: Session) -> None:
        self.ready.clear()
        session.next_deal()
        self._saved = session.progress.saved({})
        self.save()
        self.room.tell("before_deal", self)
        self.room.updates.schedule(everyone=False)

    def _move_bot(self, turn: BotTurn) -> None:
        if turn.player in ENGINE_BOTS:
            self._thinking.add(turn.view.seat)
            job = Job(
                turn.choose, lambda answer: self.room.hall.run(self.room, partial(self._chosen, turn, answer))
            )
            self.room.after_commit(partial(self.room.hall.bots.submit, job))
        else:
            self._apply(turn, turn.choose())

    def _chosen(self, turn: BotTurn, answer: Future[Action]) -> None:
        self._thinking.discard(turn.view.seat)
        assert self.session
        if self.is_open and turn in self.session.bot_turns():
            if error := answer.exception():
                logging.getLogger(__name__).error(
                    "The engine failed, so %s moved.", USUAL_BOT, exc_info=error
                )
            self._apply(turn, turn._replace(player=USUAL_BOT).choose() if error else answer.result())
        self._play_on()

    def _apply(self, turn: BotTurn, action: Action) -> None:
        assert self.session
        self.session.apply(turn, action)
        self._moved(for_seat=turn.view.seat)

    def _moved(self, for_seat: Seat | None = None) -> None:
        assert self.session
        if for_seat and for_seat in self.players:
            self.bot_moves[for_seat] = self.bot_moves.get(for_seat, 0) + 1
        self.clock.cards_shown += 1
        self.save()
        self.room.updates.schedule(everyone=self.session.deal.is_over)
        if self.session.deal.is_over:
            self.room.tell("deal_over", self)
            if self.is_over:
                self.room.tell("game_over", self)
            # An activity's panels may depend on what it has just been told.
            self.redraw()


def _moves(deal: Deal) -> Data:
    passes = {seat: [card.code for card in passed] for seat, passed in deal.passes.items() if passed}
    return {"passes": passes, "played": [card.code for card in deal.played], "moon": deal.moon_choice}


def _after(deal: Deal, moves: Data) -> Deal:
    for seat in deal.yet_to_pass:
        if seat in moves["passes"]:
            deal = deal.pass_cards(seat, moves["passes"][seat])
    for card in moves["played"][len(deal.played) :]:
        deal = deal.play(card)
    return deal.choose_moon(moves["moon"]) if moves["moon"] and deal.phase == "moon" else deal
