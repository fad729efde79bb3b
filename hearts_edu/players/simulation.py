"""Many played deals in one call."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from hearts_edu.players.bots import Player, as_player
from hearts_edu.players.custom_players import play_watched
from hearts_edu.players.tactical import Bot
from hearts_edu.records import Constraint, Record, as_constraint, packed
from hearts_edu.rules import PACK, PASSINGS, SEATS, BySeat, Deal, Rules
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.options import check_rules
from hearts_edu.rules.seats import PASS_STEPS, check_passing
from hearts_edu.support.workers import batches, check_count, progress_bar, run_batches

if TYPE_CHECKING:
    import numpy as np

MOST_DEALS = 10_000_000
# In compiled code, a worker takes as long to start as this many deals take to play.
_FEWEST_COMPILED_TO_SHARE = 250_000


def simulate(
    deals: int = 1000,
    players: Any = "steady",
    seed: int | str = 0,
    *,
    passing: str | None = None,
    rules: Rules | None = None,
    where: Any = None,
    workers: int | None = None,
    executor: Any = None,
    progress: bool = True,
) -> Record:
    """A record of played deals, each of which is built only when it is first asked for.

    `players` is one player or bot's name for every seat, or four: a dict by seat, or a list from North.
    Four of "strong" play in compiled code. The deals pass each way in turn, unless `passing` names one.
    `where` is a constraint on the hands, as for `deal_where`. A seed deals the same cards whoever plays.

    >>> record = simulate(8, "beginner", seed=1)
    >>> record, record.deals[2].passing
    (<Record: 8 deals>, 'across')
    """
    if check_count(deals, "deals") > MOST_DEALS:
        raise ValueError(f"One call can play at most {MOST_DEALS:,} deals, not {deals:,}.")
    seated, rules = _seated(players, seed), check_rules(rules)
    ways = PASSINGS if passing is None else (check_passing(passing),)
    wanted = None if where is None else as_constraint(where)
    if wanted:
        wanted.check()
    if all(isinstance(player, Bot) for player in seated.values()):
        job, size = partial(_play, seated), 100
    elif _are_strong(seated):
        job, size = partial(_play_compiled), 500 if wanted else 10_000
        if workers is None and executor is None and deals < _FEWEST_COMPILED_TO_SHARE and not wanted:
            workers = 1
    else:
        job, size = partial(_play, seated), 10
    done = {}
    with progress_bar(deals, "deals", progress) as advance:
        for batch, rows in run_batches(
            partial(job, rules, ways, wanted, seed), batches(deals, size), workers, executor
        ):
            done[batch.start] = rows
            advance(len(batch))
    return Record(packed.PackedDeals(b"".join(done[first] for first in sorted(done)), rules))


def _seated(players: Any, seed: int | str) -> BySeat[Player]:
    if isinstance(players, Mapping):
        players = list(BySeat.read(players, "players").values())
    given = players if isinstance(players, list | tuple) else [players] * 4
    if len(given) != 4:
        raise ValueError(f"Give one player for the whole table, or four, not {len(given)}.")
    return BySeat.of(as_player(one, derive_seed(seed, place)) for place, one in enumerate(given))


def _are_strong(seated: BySeat[Player]) -> bool:
    from hearts_edu.players.strong import Strong

    return all(type(player) is Strong for player in seated.values())


def _dealt(wanted: Constraint | None, seed: int | str, batch: range) -> np.ndarray:
    """The indexes of each seat's 13 cards in each deal."""
    import numpy as np

    if wanted:
        deals = (wanted.deal(derive_seed("simulate", seed, number)) for number in batch)
        return np.array([[[card.index for card in hand] for hand in deal.dealt.values()] for deal in deals])
    # Unlike a Generator's methods, the raw stream is promised to repeat across numpy's versions.
    stream = np.random.PCG64(derive_seed("simulate", seed)).advance(52 * batch.start)
    return stream.random_raw((len(batch), 52)).argsort(axis=1, kind="stable").reshape(-1, 4, 13)


def _play(
    seated: BySeat[Player],
    rules: Rules,
    ways: tuple[str, ...],
    wanted: Constraint | None,
    seed: int | str,
    batch: range,
) -> bytes:
    rows = []
    for number, hands in zip(batch, _dealt(wanted, seed, batch).tolist(), strict=True):
        by_seat = {seat: [PACK[index] for index in hands[seat.number]] for seat in SEATS}
        rows.append(
            packed.pack(play_watched(Deal.from_hands(by_seat, ways[number % len(ways)], rules), seated))
        )
    return b"".join(rows)


def _play_compiled(
    rules: Rules, ways: tuple[str, ...], wanted: Constraint | None, seed: int | str, batch: range
) -> bytes:
    import numpy as np

    from hearts_edu.engine.first_choice import strong_moves

    hands = (np.int64(1) << _dealt(wanted, seed, batch).astype(np.int64)).sum(axis=2)
    turns = np.arange(batch.start, batch.stop) % len(ways)
    steps = np.array([PASS_STEPS[way] for way in ways])[turns]
    moves, passes = strong_moves(hands, steps, rules), steps > 0
    rows = np.zeros((len(batch), packed.SIZE), np.uint8)
    rows[:, packed.PASSING] = np.array([PASSINGS.index(way) for way in ways])[turns]
    rows[:, packed.PLAYS :] = np.where(passes[:, None], moves[:, 12:], moves[:, :52])
    rows[passes, packed.PASSES : packed.PLAYS] = np.sort(moves[passes, :12].reshape(-1, 4, 3)).reshape(-1, 12)
    # The two of clubs is card 0. Whoever was dealt it leads, unless they passed it on.
    was_passed = passes & (moves[:, :12] == 0).any(axis=1)
    rows[:, packed.LEADER] = ((hands & 1).argmax(axis=1) + steps * was_passed) % 4
    return rows.tobytes()
