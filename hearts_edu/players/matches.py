"""Matches on duplicate deals: every player holds every hand, so the luck of the cards cancels."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import permutations
from typing import TYPE_CHECKING, Any, NamedTuple

from hearts_edu.players.custom_players import as_player, name_of, play_watched, seen_from_south
from hearts_edu.players.play import Player
from hearts_edu.players.tactical import Bot
from hearts_edu.records.packed import PackedDeals, pack
from hearts_edu.records.record import Record
from hearts_edu.rules import PASSINGS, QUEEN_OF_SPADES, SEATS, Deal, Rules, Seat
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.options import check_rules
from hearts_edu.rules.shown import Shown
from hearts_edu.rules.words import counted, listed
from hearts_edu.support.estimates import Estimate
from hearts_edu.support.workers import batches, check_count, progress_bar, run_batches

if TYPE_CHECKING:
    import pandas as pd

# Turning the table keeps each player's neighbours, so the order around it changes from deal to deal.
_ORDERS = [(0, *rest) for rest in permutations((1, 2, 3))]
_BATCH = 25
KEPT_DEALS = 10


class Hand(NamedTuple):
    """One player's result with one hand of one deal."""

    deal: int
    player: int
    seat: Seat
    score: int
    queen: bool
    moon: bool


class Setback(NamedTuple):
    """A deal in which a player scored `excess` more than the other players did with the same hand."""

    excess: float
    hand: Hand
    deal: Deal


class MatchStanding(NamedTuple):
    player: str
    seats: int
    points: Estimate  # a deal
    margin: Estimate  # less the mean of the other players
    queens: float
    moons: float


def _seatings(number: int) -> Iterator[dict[Seat, int]]:
    order = _ORDERS[number // 4 % len(_ORDERS)]
    for turn in range(4):
        yield {seat.after(turn): place for seat, place in zip(SEATS, order, strict=True)}


def hands_of(deal: Deal, number: int, seating: Mapping[Seat, int]) -> list[tuple[Hand, Deal]]:
    scores, queen, shooter = deal.scores, deal.taker_of(QUEEN_OF_SPADES), deal.shooter
    return [(Hand(number, seating[s], s, scores[s], s is queen, s is shooter), deal) for s in SEATS]


def compared(played: Sequence[tuple[Hand, Deal]]) -> Iterator[Setback]:
    """Each result on one deal, beside those of the others who held the same hand."""
    for hand, deal in played:
        if others := [other.score for other, _ in played if other.seat is hand.seat and other is not hand]:
            yield Setback(hand.score - sum(others) / len(others), hand, deal)


def worst(setbacks: Iterable[Setback]) -> list[Setback]:
    """Each player's worst few, worst first."""
    kept: dict[int, list[Setback]] = {}
    for one in sorted(setbacks, key=lambda one: (-one.excess, one.hand)):
        kept.setdefault(one.hand.player, []).append(one)
    return [one for player in sorted(kept) for one in kept[player][:KEPT_DEALS]]


def _play(
    players: Sequence[Player], rules: Rules, seed: int | str, batch: range
) -> tuple[list[Setback], list[Hand], bytes]:
    setbacks: list[Setback] = []
    packed = b""
    for number in batch:
        start = Deal.random(derive_seed("match", seed, number), PASSINGS[number % 4], rules)
        played = []
        for seating in _seatings(number):
            deal = play_watched(start, {seat: players[place] for seat, place in seating.items()})
            played += hands_of(deal, number, seating)
            packed += pack(deal)
        setbacks += compared(played)
    return worst(setbacks), [one.hand for one in setbacks], packed


def rules_in_words(rules: Rules) -> str:
    return "standard rules" if rules == Rules() else repr(rules)


def in_columns(cells: Sequence[Sequence[str]], words: int = 1) -> list[str]:
    """The first `words` columns are lined up on the left, and the numbers after them on the right."""
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            [*map(str.ljust, row[:words], widths), *map(str.rjust, row[words:], widths[words:])]
        ).rstrip()
        for row in cells
    ]


@dataclass(frozen=True, repr=False)
class Match(Shown):
    """The result of `match`. It shows itself as a table, with 95% intervals."""

    names: tuple[str, ...]  # one for each place; copies of a player share a name and a row
    deals: int
    seed: int | str
    rules: Rules
    hands: tuple[Hand, ...]
    setbacks: tuple[Setback, ...]
    packed: bytes = b""

    @cached_property
    def record(self) -> Record:
        """Every deal as it was played: four for each shuffle."""
        return Record(PackedDeals(self.packed, self.rules))

    @cached_property
    def seatings(self) -> list[tuple[int, str]]:
        """For each seat in each deal of `record`: the shuffle, from 1, and who sat there."""
        return [
            (number + 1, self.names[seating[seat]])
            for number in range(self.deals)
            for seating in _seatings(number)
            for seat in SEATS
        ]

    def _places(self, player: str | None) -> list[int]:
        name = self.names[0] if player is None else player
        if name not in self.names:
            raise ValueError(
                f"{name!r} didn't play. The players are {listed(map(repr, dict.fromkeys(self.names)))}."
            )
        return [place for place in range(4) if self.names[place] == name]

    def _by_deal(self, places: Sequence[int]) -> list[float]:
        sums = [0] * self.deals
        for hand in self.hands:
            if hand.player in places:
                sums[hand.deal] += hand.score
        return [total / 4 / len(places) for total in sums]

    def margin(self, player: str | None = None, against: str | None = None) -> Estimate:
        """Points a deal for `player` (the first, by default), less those of `against` (all the others)."""
        mine = self._places(player)
        rest = (
            self._places(against) if against else [place for place in range(4) if place not in mine] or mine
        )
        return Estimate.of([a - b for a, b in zip(self._by_deal(mine), self._by_deal(rest), strict=True)])

    @property
    def standings(self) -> list[MatchStanding]:
        """A row for each player, best first."""
        rows = []
        for name in dict.fromkeys(self.names):
            places = self._places(name)
            own = [hand for hand in self.hands if hand.player in places]
            queens, moons = sum(hand.queen for hand in own), sum(hand.moon for hand in own)
            points = Estimate.of(self._by_deal(places))
            rows.append(
                MatchStanding(
                    name, len(places), points, self.margin(name), queens / len(own), moons / len(own)
                )
            )
        return sorted(rows, key=lambda row: row.points.mean)

    def rows(self) -> list[dict[str, Any]]:
        """The standings as plain values."""

        def spread(name: str, estimate: Estimate) -> dict[str, float]:
            low, high = estimate.interval()
            return {name: estimate.mean, f"{name}_low": low, f"{name}_high": high}

        return [
            {"player": row.player, "seats": row.seats}
            | spread("points", row.points)
            | spread("margin", row.margin)
            | {"queens": row.queens, "moons": row.moons}
            for row in self.standings
        ]

    @property
    def table(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows())

    def worst_deals(self, player: str | None = None) -> list[Deal]:
        """The ten deals in which `player` did worst beside the others with that hand, seated South."""
        places = self._places(player)
        own = sorted((one for one in self.setbacks if one.hand.player in places), key=lambda one: -one.excess)
        return [seen_from_south(one.deal, one.hand.seat) for one in own[:KEPT_DEALS]]

    @property
    def conclusion(self) -> str:
        if len(self.standings) == 1:
            return "All four players are the same."
        best, second, *_ = (row.player for row in self.standings)
        lead = self.margin(second, best)
        if lead.interval()[0] <= 0:
            return f"{best} and {second} are too close to tell apart on {counted(self.deals, 'deal')}."
        return f"{best} beats {second} by {lead} points a deal."

    def cells(self) -> list[list[str]]:
        """The standings in words, under a row of headings."""
        return [["Player", "Points a deal", "Against the rest", "Queens", "Moons"]] + [
            [
                f"{row.player} (×{row.seats})" if row.seats > 1 else row.player,
                str(row.points),
                f"{row.margin.mean:+.2f} ± {row.margin.margin():.2f}",
                f"{row.queens:.1%}",
                f"{row.moons:.1%}",
            ]
            for row in self.standings
        ]

    @property
    def method(self) -> str:
        return (
            f"{self.deals:,} deals, each played four times with the seats rotated; "
            f"{rules_in_words(self.rules)}; seed {self.seed}. "
            "Fewer points are better, and ± is a 95% interval."
        )

    def __repr__(self) -> str:
        return "\n".join([*in_columns(self.cells()), "", self.conclusion, self.method])


def _names(given: Sequence[Any], players: Sequence[Player]) -> tuple[str, ...]:
    """Different players that go by one name are numbered."""
    names: list[str] = []
    for place, player in enumerate(players):
        name = name_of(player)
        same = [at for at in range(place) if given[at] == given[place] or _same_bot(players[at], player)]
        if same:
            name = names[same[0]]
        elif name in names:
            name = f"{name} {place + 1}"
        names.append(name)
    return tuple(names)


def _same_bot(one: Any, other: Any) -> bool:
    return (
        isinstance(one, Bot)
        and isinstance(other, Bot)
        and (one.name, one.tactics) == (other.name, other.tactics)
    )


def match(
    *players: Any,
    deals: int = 500,
    seed: int | str = 0,
    rules: Rules | None = None,
    workers: int | None = None,
    executor: Any = None,
    progress: bool = True,
) -> Match:
    """Play four players against each other, or the first of two against three copies of the second.

    A player is a bot's name, an object with `choose_pass` and `choose_card`, or its class. One that
    raises an error or breaks a rule stops the match with a `PlayerFault`.

    >>> match("steady", "random", deals=20).standings[0].player
    'steady'
    """
    given = list(players[0] if len(players) == 1 and isinstance(players[0], list | tuple) else players)
    if len(given) == 2:
        given += [given[1]] * 2
    if len(given) != 4:
        raise ValueError(
            f"A match needs four players, or two (one against three of the other), not {len(given)}."
        )
    deals, rules = check_count(deals, "deals", 2), check_rules(rules)
    seated = [as_player(one, derive_seed(seed, place)) for place, one in enumerate(given)]
    hands: list[Hand] = []
    setbacks: list[Setback] = []
    packed: dict[int, bytes] = {}
    # A search player takes a hundred times as long over a deal.
    size = _BATCH if all(isinstance(player, Bot) for player in seated) else 4
    with progress_bar(deals, "deals", progress) as advance:
        for batch, (bad, more, played) in run_batches(
            partial(_play, seated, rules, seed), batches(deals, size), workers, executor
        ):
            hands += more
            setbacks = worst(setbacks + bad)
            packed[batch.start] = played
            advance(len(batch))
    in_order = b"".join(packed[first] for first in sorted(packed))
    return Match(_names(given, seated), deals, seed, rules, tuple(sorted(hands)), tuple(setbacks), in_order)


def ladder(
    player: Any, rungs: Sequence[Any] = ("random", "beginner", "steady"), **options: Any
) -> pd.DataFrame:
    """How `player` does against three of each bot in turn. The options are those of `match`."""
    import pandas as pd

    rows = []
    for rung in rungs:
        result = match(player, rung, **options)
        margin = result.margin()
        low, high = margin.interval()
        outcome = "wins" if high < 0 else "loses" if low > 0 else "too close to call"
        rows.append((result.names[1], margin.mean, low, high, outcome))
    return pd.DataFrame(rows, columns=["against", "margin", "ci_low", "ci_high", "result"]).round(2)
