"""A game in play. It has no viewer and never sleeps: callers move it, and browsers set the pace."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hearts_edu.players import Player, best_moon_choice, bot
from hearts_edu.rules import Cards, Deal, Game, IllegalMove, Rules, Seat, View, cards
from hearts_edu.rules.settled import is_settled
from hearts_edu.table.saved_play import SavedPlay, Start
from hearts_edu.table.seating import USUAL_BOT, Opponents, People, Seating
from hearts_edu.table.stage import STILL, Event


class StaleMove(IllegalMove):
    """A move that was chosen in a position which has since gone."""


class Action(NamedTuple):
    kind: str  # "pass", "play" or "moon"
    choice: Any  # three cards, one card, or "add" or "subtract"
    step: int | None = None  # the scene's, to have the action refused if that position has gone


class BotTurn(NamedTuple):
    """A move that a bot owes. It pickles and holds only the seat's view, so `choose` can run anywhere."""

    view: View
    step: int
    player: Player | str
    seed: int

    def choose(self) -> Action:
        view = self.view
        if view.phase == "moon":
            return Action("moon", best_moon_choice(view), self.step)
        player = bot(self.player, self.seed) if isinstance(self.player, str) else self.player
        choose = player.choose_pass if view.phase == "pass" else player.choose_card
        return Action(view.phase, choose(view), self.step)


class Session:
    """A game or some set deals, with who sits where. The arguments are as for `Flow`.

    >>> session = Session(seed=7, people=["Ann", "Bo"])
    >>> session.act("N", Action("pass", session.deal.hands["N"][:3]))
    >>> for turn in session.bot_turns():
    ...     session.apply(turn, turn.choose())
    >>> session.movers
    ('S',)
    """

    def __init__(
        self,
        start: Start = None,
        *,
        seat: str = "S",
        opponents: Opponents = USUAL_BOT,
        people: People | None = None,
        names: Mapping[Any, str] | None = None,
        rules: Rules | None = None,
        seed: int | None = None,
    ) -> None:
        if seed is not None and not isinstance(seed, int):
            raise ValueError(f"seed must be a whole number, not {seed!r}.")
        self.is_shuffled = seed is None and (start is None or isinstance(start, Game))
        seed = secrets.randbits(48) if self.is_shuffled else seed or 0
        self.progress = SavedPlay.begin(start, rules, seed)
        self.seating = Seating(seat, people, opponents, names, seed)
        self.paused = False  # nobody may act, and a finished trick stays on the felt
        self.trick_on_felt = False
        self.step = 0  # counts positions
        self.watchers: list[Callable[[Event], object]] = []  # each is told of every change, as it happens
        self._passes_in_a_row = 0

    @property
    def deal(self) -> Deal:
        return self.progress.deal

    @property
    def movers(self) -> tuple[Seat, ...]:
        """The seat in turn, or all who have yet to pass. People come first, so a slow bot holds nobody up."""
        if turn := self.deal.turn:
            return (turn,)
        waiting = self.deal.yet_to_pass
        return tuple(seat for seat in dict.fromkeys((*self.seating.people, *waiting)) if seat in waiting)

    def step_for(self, seat: Seat) -> int:
        """The position as a seat counts it. The others' passes don't move it on while its own is owed."""
        return self.step - self._passes_in_a_row if seat in self.deal.yet_to_pass else self.step

    def act(self, seat: str, action: Action) -> None:
        """Make a person's move, or raise `IllegalMove` and change nothing."""
        if Seat(seat) not in self.seating.people:
            raise IllegalMove(f"A bot is playing {Seat(seat).full_name}'s cards.")
        self._accept(Seat(seat), action)

    def bot_turns(self) -> list[BotTurn]:
        """The moves that bots owe now: one card, or several passes."""
        seats = [] if self.paused else [seat for seat in self.movers if seat not in self.seating.people]
        return [self.turn_for(seat, self.seating.bots[seat]) for seat in seats]

    def turn_for(self, seat: Seat, player: Player | str) -> BotTurn:
        return BotTurn(self.deal.view(seat), self.step_for(seat), player, self.seating.seed)

    def apply(self, turn: BotTurn, action: Action) -> None:
        """Make the move that `turn.choose()` gave, unless the position has gone or a person has the seat."""
        seat = turn.view.seat
        if self.paused or seat in self.seating.people or turn.view != self.deal.view(seat):
            raise StaleMove(f"{seat.full_name}'s bot chose for a position that has gone.")
        self._accept(seat, action)

    def hand_to_bot(self, seat: str, player: Player | str | None = None) -> None:
        """Let a bot play this seat, which keeps its name."""
        self.seating.seat_bot(Seat(seat), player)
        self.announce(STILL)

    def hand_to_person(self, seat: str, name: str | None = None) -> None:
        self.seating.seat_person(Seat(seat), name)
        self.announce(STILL)

    def finish(self, seat: Seat | None = None) -> None:
        """Play all the cards that are left, once none can change the scores. `seat` is who asked."""
        if self.paused or not is_settled(self.deal):
            raise IllegalMove("A deal can be finished early only when no card can change its scores.")
        self.gather()
        deal, player = self.deal, bot(USUAL_BOT, self.seating.seed)
        while deal.phase == "play" and deal.turn:
            deal = deal.play(player.choose_card(deal.view(deal.turn)))
        self.progress = replace(self.progress, deal=deal, played_out_from=len(self.deal.played))
        self.announce(Event("finish", seat))

    def next_deal(self) -> None:
        self.jump(self.progress.next(), "deal")

    def jump(self, progress: SavedPlay, kind: str = "jump", paused: bool = False) -> None:
        """Go on from another position."""
        self.progress, self.paused, self.trick_on_felt = progress, paused, False
        self.announce(Event(kind))

    def outcome(self, seat: Seat, action: Action) -> Deal:
        """The deal as it would be after an action. A refusal names no card from another hand."""
        deal = self.deal
        if not isinstance(action, Action) or action.kind not in ("pass", "play", "moon"):
            raise IllegalMove("A move is a pass, a play or a way to score a moon.")
        if action.step is not None and action.step != self.step_for(seat):
            raise StaleMove("The table has moved on since that was chosen.")
        if deal.turn and deal.turn is not seat:
            raise IllegalMove(f"{seat.full_name} can't move: it is {deal.turn.full_name}'s turn.")
        if action.kind == "moon":
            return deal.choose_moon(action.choice)
        try:
            chosen = cards(action.choice)
        except (TypeError, ValueError) as error:
            raise IllegalMove(str(error)) from error
        if action.kind == "pass":
            return deal.pass_cards(seat, chosen)
        if len(chosen) != 1:
            raise IllegalMove(f"{seat.full_name} can't play {chosen}: a play is one card.")
        return deal.play(chosen[0])

    def make(self, seat: Seat, after: Deal) -> None:
        """Go on to the `outcome` of a move, whoever has the seat, and even when paused."""
        self.gather()
        before, self.progress = self.deal, self.progress.at(after)
        if before.phase == "play":
            self.trick_on_felt = not after.trick.cards
            self.announce(Event("play", seat, Cards(after.played[-1:])))
        else:
            self.announce(Event("receive" if after.phase == "play" else before.phase, seat))
        if not self.paused:
            self.gather()

    def gather(self) -> None:
        """Give a finished trick on the felt to its taker."""
        if self.trick_on_felt:
            self.trick_on_felt, trick = False, self.deal.tricks[-1]
            self.announce(Event("take", trick.taker, trick.cards))

    def announce(self, event: Event) -> None:
        if event != STILL:
            self.step += 1
            self._passes_in_a_row = self._passes_in_a_row + 1 if event.kind == "pass" else 0
        for watcher in tuple(self.watchers):
            watcher(event)

    def _accept(self, seat: Seat, action: Action) -> None:
        if self.paused:
            raise IllegalMove("The table isn't waiting for a card just now.")
        self.make(seat, self.outcome(seat, action))
