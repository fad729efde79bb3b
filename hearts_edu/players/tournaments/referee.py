"""Playing one section's deals, with a fallback for any entrant that goes wrong."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np

from hearts_edu.players.bots import bot
from hearts_edu.players.custom_players import moment
from hearts_edu.players.matches import Setback, compared, hands_of, worst
from hearts_edu.players.play import finish, step
from hearts_edu.players.tournaments.entrant_process import EntrantLimits, EntrantProcess, Mishap
from hearts_edu.players.tournaments.entries import TournamentEntry
from hearts_edu.players.tournaments.results import RESULT, Fault
from hearts_edu.players.tournaments.schedule import Section
from hearts_edu.records import share_code
from hearts_edu.rules import PASSINGS, QUEEN_OF_SPADES, SEATS, Deal, Game, IllegalMove, Rules, Seat
from hearts_edu.rules.chance import derive_seed

# A process is ended for these. An entrant gets this many in a section, so one that always hangs costs little.
_FATAL, _LIVES = ("time", "memory", "crash"), 2


@dataclass(frozen=True)
class Terms:
    """What every section of a tournament shares."""

    rules: Rules
    seed: int | str
    are_games: bool
    limits: EntrantLimits
    fallback: str


class Minder:
    """Moves for one entrant, and keeps the first of each kind of fault."""

    def __init__(self, entry: TournamentEntry, terms: Terms, first_number: int) -> None:
        self.entry, self._terms, self.number = entry, terms, first_number
        self.faults: dict[str, Fault] = {}
        self.moves = self.missed = 0
        self._seed = derive_seed("entrant", terms.seed, entry.name, first_number)
        self._bot = bot(entry.bot or terms.fallback, self._seed)
        self._process: EntrantProcess | None = None
        self._lives = _LIVES

    def move(self, deal: Deal, seat: Seat) -> Deal:
        if deal.phase == "moon":
            return step(deal, self._bot, seat)  # the totals settle it, and no player is asked
        self.moves += 1
        if self.entry.bot:
            return step(deal, self._bot, seat)
        try:
            if self._lives:
                self._process = self._process or EntrantProcess(self.entry, self._terms.limits, self._seed)
                return step(deal, self._process, seat)
        except IllegalMove as error:
            self._note(Mishap("illegal", f"made an illegal move. {error}"), deal, seat)
        except Mishap as mishap:
            self._note(mishap, deal, seat)
        self.missed += 1
        return step(deal, self._bot, seat)

    def _note(self, mishap: Mishap, deal: Deal, seat: Seat) -> None:
        name, kind = self.entry.name, mishap.kind
        if earlier := self.faults.get(kind):
            self.faults[kind] = earlier._replace(times=earlier.times + 1)
        elif kind == "load":
            self.faults[kind] = Fault(name, kind, 1, f"{name} couldn't be loaded. {mishap.what}")
        else:
            cause = f"{name}, {moment(deal, seat)}, {mishap.what}"
            self.faults[kind] = Fault(name, kind, 1, cause, self.number + 1, seat.value, share_code(deal))
        if kind in _FATAL:
            self._lives -= 1
            self.close()
        elif kind == "load":
            self._lives = 0

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None


def try_loading(terms: Terms, entry: TournamentEntry) -> TournamentEntry:
    """The entry, with its problem if it has one, so that no section waits for it to fail again."""
    try:
        EntrantProcess(entry, terms.limits, derive_seed("entrant", terms.seed, entry.name)).close()
    except Mishap as mishap:
        return TournamentEntry(entry.name, problem=mishap.what)
    return entry


def play_section(
    terms: Terms, work: tuple[Section, list[TournamentEntry]]
) -> tuple[np.ndarray, list[Setback], list[Fault]]:
    """A row of four results for each table, each player's worst deals, and the faults."""
    section, members = work
    minders = {
        at: Minder(one, terms, section.numbers[0]) for at, one in zip(section.players, members, strict=True)
    }
    rows = []
    setbacks: list[Setback] = []
    with ExitStack() as stack:
        for minder in minders.values():
            stack.callback(minder.close)
        for number in section.numbers:
            played = []
            for table in section.tables(terms.seed, number):
                seating = dict(zip(SEATS, table, strict=True))
                deals, row = _play_table(terms, number, seating, minders)
                rows.append(row)
                played.append([hands_of(deal, number, seating) for deal in deals])
            # The nth deal of a game has the same cards at every table that gets so far.
            for nth in range(max(map(len, played))):
                setbacks += compared([hand for hands in played if nth < len(hands) for hand in hands[nth]])
    faults = [fault for minder in minders.values() for fault in minder.faults.values()]
    return np.array(rows, RESULT), worst(setbacks), faults


def _play_table(
    terms: Terms, number: int, seating: dict[Seat, int], minders: Mapping[int, Minder]
) -> tuple[tuple[Deal, ...], list[tuple[Any, ...]]]:
    seated = {seat: minders[player] for seat, player in seating.items()}
    for minder in seated.values():
        minder.number, minder.moves, minder.missed = number, 0, 0

    def play(deal: Deal) -> Deal:
        return finish(deal, seated, lambda now, minder, seat: minder.move(now, seat))

    seed, game = derive_seed("tournament", terms.seed, number), Game(terms.rules)
    while terms.are_games and not game.is_over:
        game = game.add(play(game.next_deal(seed)))
    deals = game.deals or (play(Deal.random(seed, PASSINGS[number % 4], terms.rules)),)
    return deals, [
        (
            *(number, seating[seat], fmean([deal.scores[seat] for deal in deals]), seat in game.winners),
            fmean([deal.taker_of(QUEEN_OF_SPADES) is seat for deal in deals]),
            fmean([deal.shooter is seat for deal in deals]),
            *(seated[seat].moves, seated[seat].missed),
        )
        for seat in SEATS
    ]
