"""A game on one screen, whose result goes into the club's file."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence

from hearts_edu.club.results import BOT, GameResult, check_people, clean_name
from hearts_edu.records.record import totals_after
from hearts_edu.rules import SEATS, Deal, Rules, Seat
from hearts_edu.table import Flow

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

    def finish(flow: Flow) -> None:
        # A deal opened from a share code is no game.
        if (flow.game or start) and (totals := totals_after(flow.deal)):
            finished(flow, GameResult(tuple(seated.get(seat, BOT) for seat in SEATS), tuple(totals.values())))

    return Flow(
        start,
        rules=None if start else rules,
        people=seated,
        names={seat: f"{BOT} {number}" for number, seat in enumerate(seats[len(people) :], 1)},
        opponents=bots,
        hide=("new_game", "share", "again") if table else (),
        save_as=f"club:{table.knockout}:{table.stage}:{table}" if table else None,
        on_finish=finish,
    )
