"""One change against one kind of opponent: each deal is played with the change and without it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from hearts_edu.lab.measures import Measure
from hearts_edu.players import Bot, Player
from hearts_edu.players.custom_players import play_watched, step_watched
from hearts_edu.records import Constraint
from hearts_edu.rules import PASSINGS, SEATS, BySeat, Deal, Game, Rules, Seat
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.options import STANDARD

Seating: TypeAlias = Mapping[Seat, Player]
# A deal's number, each measure with the change, and each measure without it.
Row: TypeAlias = tuple[int, list[float], list[float]]


class Pair(NamedTuple):
    """One deal, or the deals of one game, played both ways."""

    changed: Sequence[Deal]
    usual: Sequence[Deal]
    parting: int = 0  # the first deal that went differently


@dataclass(frozen=True, eq=False)
class Trial:
    changed: Seating  # the seats left out go to `opponents`
    usual: Seating
    opponents: Player
    measures: tuple[Measure, ...]
    deals: int
    seed: int | str
    where: Constraint | None = None
    passings: tuple[str, ...] = PASSINGS  # taken in turn
    totals: tuple[BySeat[int], ...] = ()  # taken in turn
    rules: Rules = STANDARD
    games: bool = False
    # Once this is false, with no choice yet made differently, the situation counts as not arising.
    only_while: Callable[[Deal], bool] | None = None
    # For a change to the table itself: makes the start without the change from the start with it.
    usual_start: Callable[[Deal], Deal] | None = None

    @property
    def asks_the_model(self) -> bool:
        return not self.games and any(measure.modelled for measure in self.measures)

    def start(self, number: int) -> Deal:
        turn, way = divmod(number, len(self.passings))
        totals = self.totals[turn % len(self.totals)] if self.totals else None
        deal = self.where.deal if self.where else Deal.random
        return deal(derive_seed("lab", self.seed, number), self.passings[way], self.rules, totals)

    def pair(self, number: int) -> Pair | None:
        """None where the change altered no choice, so that the result is the same both ways."""
        start = self.start(number)
        if self.games:
            return self._games(start, derive_seed("lab game", self.seed, number))
        changed, usual = self._both_ways(start)
        return None if changed is usual else Pair([changed], [usual])

    def rows(self, numbers: range) -> list[Row]:
        return [
            (number, [m.of(pair.changed) for m in self.measures], [m.of(pair.usual) for m in self.measures])
            for number in numbers
            if (pair := self.pair(number))
        ]

    @cached_property
    def _tables(self) -> tuple[Seating, Seating]:
        rest = dict.fromkeys(SEATS, self.opponents)
        return {**rest, **self.changed}, {**rest, **self.usual}

    def _both_ways(self, start: Deal) -> tuple[Deal, Deal]:
        """The two endings, or one deal twice if nothing differed. That one may be left unfinished."""
        changed, usual = self._tables
        if self.usual_start:
            return play_watched(start, changed), play_watched(self.usual_start(start), usual)
        if not all(isinstance(player, Bot) for player in (*changed.values(), *usual.values())):
            # Such a player may keep notes, so it must see each deal from its start.
            one, other = play_watched(start, changed), play_watched(start, usual)
            return (one, one) if one == other else (one, other)
        one, other = self._until_they_differ(start)
        return (one, one) if one is other else (play_watched(one, changed), play_watched(other, usual))

    def _until_they_differ(self, deal: Deal) -> tuple[Deal, Deal]:
        changed, usual = self._tables
        pass_only = not self.games and all(_plays_alike(changed[seat], usual[seat]) for seat in SEATS)
        while not deal.is_over and not (pass_only and deal.phase == "play"):
            if self.only_while and not self.only_while(deal):
                break
            seat = deal.turn or deal.yet_to_pass[0]
            after = step_watched(deal, usual[seat], seat)
            if changed[seat] is not usual[seat]:
                instead = step_watched(deal, changed[seat], seat)
                if (instead.played, instead.passes) != (after.played, after.passes):
                    return instead, after
            deal = after
        return deal, deal

    def _games(self, start: Deal, seed: int) -> Pair | None:
        game = Game(start.rules, start.totals, str(start.passing))
        changed, usual = self._both_ways(start)
        while changed is usual:
            game = game.add(usual)
            if game.is_over:
                return None
            changed, usual = self._both_ways(game.next_deal(seed))
        later = derive_seed(seed, "after parting")
        one, other = (
            (*game.deals, *_rest_of_game(deal, players, later))
            for deal, players in zip((changed, usual), self._tables, strict=True)
        )
        return Pair(one, other, len(game.deals))


def _plays_alike(one: Player, other: Player) -> bool:
    """Whether two bots can differ only in the pass."""
    if one is other:
        return True
    assert isinstance(one, Bot) and isinstance(other, Bot)
    mine, theirs = ([t for t in bot.tactics if t.when not in ("pass", "keep")] for bot in (one, other))
    return one.seed == other.seed and mine == theirs


def _rest_of_game(first: Deal, players: Seating, seed: int) -> Sequence[Deal]:
    game = Game(first.rules, first.totals, str(first.passing)).add(first)
    while not game.is_over:
        game = game.add(play_watched(game.next_deal(seed), players))
    return game.deals
