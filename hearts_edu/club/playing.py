"""A game on one screen, whose result goes into the club's file."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence

from hearts_edu.club.results import BOT, GameResult, check_people, clean_name, identity
from hearts_edu.records.record import totals_after
from hearts_edu.rules import SEATS, Deal, Rules, Seat
from hearts_edu.table import Flow
from hearts_edu.table.stage import Event
from hearts_edu.ui.table.controls import usual_key

# The first person sits South, and a second faces them.
_SEATS = {2: "SNWE", 3: "SWNE", 4: "SWNE"}


def shared_game(
    names: Sequence[str],
    bots: str,
    rules: Rules,
    finished: Callable[[Flow, GameResult], None],
    table: GameResult | None = None,
) -> Flow:
    """A game for these people. At a knockout `table` that is tied, it is one more deal from its totals."""
    people = [name for name in map(clean_name, names) if name not in ("", BOT)]
    check_people(people)
    seats = [Seat(letter) for letter in _SEATS[len(people)]]
    seated = dict(zip(seats, people, strict=False))
    start = None
    if table:
        rules = rules.but(advance=table.advance)
    if table and table.totals:
        by_seat = [table.people_totals[name] for name in people]
        by_seat += table.bot_totals
        start = Deal.random(secrets.randbits(48), "left", rules, dict(zip(seats, by_seat, strict=True)))

    company = sorted(map(identity, people))

    def reseat(flow: Flow) -> None:
        """A game that is resumed puts each person back behind their own cards."""
        spelled = {identity(name): name for name in people}
        kept = flow.settings["people"]
        if sorted(kept.values()) == company:
            for seat, key in kept.items():
                flow.seating.seat_person(Seat(seat), spelled[key])
        flow.settings["people"] = {seat.value: identity(flow.seating.names[seat]) for seat in seated}

    def resumed(flow: Flow) -> None:
        reseat(flow)
        flow.redraw(Event("jump"))

    def finish(flow: Flow) -> None:
        reseat(flow)  # A game that had ended is finished before it is said to be resumed.
        # A deal opened from a share code is no game.
        if (flow.game or start) and (totals := totals_after(flow.deal)):
            players = tuple(flow.seating.names[seat] if seat in seated else BOT for seat in SEATS)
            finished(flow, GameResult(players, tuple(totals.values())))

    event = f"{table.knockout}:{table.stage}:{table.fingerprint}" if table else ""
    flow = Flow(
        start,
        rules=None if start else rules,
        people=seated,
        names={seat: f"{BOT} {number}" for number, seat in enumerate(seats[len(people) :], 1)},
        opponents=bots,
        hide=("new_game", "share", "again") if table else (),
        save_as=f"club:{event}:{company}",
        on_finish=finish,
    )
    flow.saved_before_as = f"club:{table.knockout}:{table.stage}:{table}" if table else usual_key(flow)
    flow.settings["people"] = {seat.value: identity(name) for seat, name in seated.items()}
    flow.on("resume", resumed)
    return flow
