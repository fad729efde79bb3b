"""One change against one kind of opponent: each deal is played with the change and without it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from hearts_edu.lab.measures import Measure
from hearts_edu.lab.playthrough import (
    EVERY_CARD,
    Playthrough,
    Seating,
    advised_in,
    core_of,
    finished,
    keeps_no_notes,
)
from hearts_edu.players import Bot, Player
from hearts_edu.players.custom_players import play_watched, step_watched
from hearts_edu.records import Constraint
from hearts_edu.rules import PASSINGS, SEATS, BySeat, Deal, Game, Rules, Seat, View
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.options import STANDARD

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
    # Makes each start from a seed, in place of a shuffle.
    position: Callable[[int], Deal] | None = None
    # The change waits until this is true of South's view.
    when: Callable[[View], bool] | None = None
    # Slower players, with the change and without, who sit down only once the choice has come up.
    takeover: tuple[Seating, ...] = ()

    @property
    def asks_the_model(self) -> bool:
        return not self.games and any(measure.modelled for measure in self.measures)

    @property
    def players(self) -> list[Player]:
        return [player for table in (*self.tables, *self.takeover) for player in table.values()]

    def start(self, number: int) -> Deal:
        seed = derive_seed("lab", self.seed, number)
        if self.position:
            return self.position(seed)
        turn, way = divmod(number, len(self.passings))
        totals = self.totals[turn % len(self.totals)] if self.totals else None
        deal = self.where.deal if self.where else Deal.random
        return deal(seed, self.passings[way], self.rules, totals)

    def pair(self, number: int) -> Pair | None:
        """None where the change altered no choice, so that the result is the same both ways."""
        start = self.start(number)
        if self.games:
            return self._games(start, derive_seed("lab game", self.seed, number))
        changed, usual = self._both_ways(start)
        return None if changed is usual else Pair([changed], [usual])

    def row(self, number: int, pair: Pair) -> Row:
        return number, [m.of(pair.changed) for m in self.measures], [m.of(pair.usual) for m in self.measures]

    def rows(self, numbers: range) -> list[Row]:
        return [self.row(number, pair) for number in numbers if (pair := self.pair(number))]

    @cached_property
    def tables(self) -> tuple[Seating, Seating]:
        rest = dict.fromkeys(SEATS, self.opponents)
        return {**rest, **self.changed}, {**rest, **self.usual}

    @cached_property
    def _may_differ(self) -> dict[Seat, frozenset[str]]:
        """The situations after the pass in which a seat's two players may choose differently."""
        changed, usual = self.tables
        return {seat: found for seat in SEATS if (found := _differences(changed[seat], usual[seat]))}

    def _both_ways(self, start: Deal) -> tuple[Deal, Deal]:
        """The two endings, or one deal twice if nothing differed. That one may be left unfinished."""
        changed, usual = self.tables
        if self.usual_start:
            return finished(start, changed), finished(self.usual_start(start), usual)
        if not all(map(keeps_no_notes, self.players)):
            one, other = self._in_full(start), play_watched(start, usual)
            return (one, one) if one == other else (one, other)
        one, other = self._passed_both_ways(start)
        if one is not other:
            return finished(one, changed), finished(other, usual)
        if not self._may_differ and not self.games:
            return one, one
        return self._played_both_ways(one, self._has_come(start))

    def _has_come(self, deal: Deal) -> bool:
        return not self.when or bool(self.when(deal.view(Seat.S)))

    def _comes_now(self, deal: Deal) -> bool:
        return deal.turn is Seat.S and len(deal.legal_cards) > 1 and self._has_come(deal)

    def _passed_both_ways(self, start: Deal) -> tuple[Deal, Deal]:
        changed, usual = self.tables
        one = other = start
        # The seats that don't change go first, so that they pass only once.
        for seat in sorted(start.yet_to_pass, key=lambda seat: changed[seat] is not usual[seat]):
            other = step_watched(other, usual[seat], seat)
            one = other if changed[seat] is usual[seat] else step_watched(one, changed[seat], seat)
        # What you are passed doesn't hang on your own pass, so it is fair to pick deals by it.
        is_due = self._has_come(start) or (self._has_come(one) and self._has_come(other))
        return (one, other) if is_due and one.passes != other.passes else (other, other)

    def _played_both_ways(self, deal: Deal, has_come: bool) -> tuple[Deal, Deal]:
        changed, usual = self.tables
        play, has_come = Playthrough(deal, usual), has_come or self._has_come(deal)
        watching = {**self._may_differ, Seat.S: EVERY_CARD}
        while seat := play.advance(self._may_differ if has_come else watching):
            if self.only_while and not self.only_while(play.deal):
                return deal, deal
            card = play.choice()
            has_come = has_come or self._comes_now(play.deal)
            if has_come and (instead := play.choice(changed[seat])) is not card:
                if self.takeover:
                    ours, theirs = self.takeover
                    return finished(play.deal, {**changed, **ours}), finished(play.deal, {**usual, **theirs})
                other = play.branch(changed)
                other.play(instead)
                play.play(card)
                return other.finish(), play.finish()
            play.play(card)
        deal = play.finish()
        return deal, deal

    def _in_full(self, start: Deal) -> Deal:
        """With the change, for players that may keep notes, and so must be asked at every turn."""
        changed, usual = self.tables
        if self._has_come(start):
            return play_watched(start, changed)
        one, other = self._passed_both_ways(start)
        deal, has_come = one, self._has_come(other)
        while not deal.is_over:
            assert deal.turn
            has_come = has_come or self._comes_now(deal)
            after = step_watched(deal, changed[deal.turn], deal.turn)
            if not has_come and usual[deal.turn] is not changed[deal.turn]:
                after = step_watched(deal, usual[deal.turn], deal.turn)
            deal = after
        return deal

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
            (*game.deals, *self._rest_of_game(deal, later, is_changed))
            for deal, is_changed in ((changed, True), (usual, False))
        )
        return Pair(one, other, len(game.deals))

    def _rest_of_game(self, first: Deal, seed: int, is_changed: bool) -> Sequence[Deal]:
        changed, usual = self.tables
        game = Game(first.rules, first.totals, str(first.passing)).add(first)
        while not game.is_over:
            start = game.next_deal(seed)
            if is_changed and self.when:
                game = game.add(self._both_ways(start)[0])
            else:
                game = game.add(finished(start, changed if is_changed else usual))
        return game.deals


def _differences(one: Player, other: Player) -> frozenset[str]:
    if one is other:
        return frozenset()
    if type(one) is Bot and type(other) is Bot:
        mine, theirs = ([t for t in bot.tactics if t.when not in ("pass", "keep")] for bot in (one, other))
        return frozenset() if one.seed == other.seed and mine == theirs else EVERY_CARD
    return (
        (advised_in(one) | advised_in(other)) & EVERY_CARD if core_of(one) == core_of(other) else EVERY_CARD
    )
