"""One deal, played on by built-in bots. Whatever is left to `strong` is played in compiled code."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from copy import copy
from typing import TYPE_CHECKING, Any, TypeAlias

from hearts_edu.players import Bot, Player
from hearts_edu.players.custom_players import fault, play_watched, step_watched
from hearts_edu.rules import SEATS, Card, Deal, Seat

if TYPE_CHECKING:
    from hearts_edu.engine.steering import SteeredDeal

Seating: TypeAlias = Mapping[Seat, Player]
EVERY_CARD = frozenset({"lead", "follow", "discard"})


def core_of(player: Player) -> Any:
    """The player that is left when its tactics have nothing to say."""
    return getattr(player, "player", player) if isinstance(player, Bot) else player


def _is_from(module: str, kind: str, player: Player) -> bool:
    # Importing the class would load the engine, for a table that may have no use for it.
    return type(core_of(player)) is getattr(sys.modules.get(f"hearts_edu.{module}"), kind, None)


def is_policy(player: Player) -> bool:
    return _is_from("players.strong", "Strong", player) or _is_from("lab.aiming", "Aiming", player)


def is_expert(player: Player) -> bool:
    return _is_from("players.expert", "Expert", player)


def keeps_no_notes(player: Player) -> bool:
    """Whether it can take over a deal part of the way through."""
    return isinstance(player, Bot) or is_policy(player) or is_expert(player)


def advised_in(player: Player) -> frozenset[str]:
    """The situations in which its tactics are asked."""
    return player.situations if isinstance(player, Bot) else frozenset()


def finished(deal: Deal, seating: Seating) -> Deal:
    if not all(map(keeps_no_notes, seating.values())):
        return play_watched(deal, seating)
    for seat in deal.yet_to_pass:
        deal = step_watched(deal, seating[seat], seat)
    return Playthrough(deal, seating).finish()


class Playthrough:
    """The play of a deal whose pass is over."""

    def __init__(self, deal: Deal, seating: Seating) -> None:
        self._deal = deal
        self._steered: SteeredDeal | None = None
        self._seat(seating)

    def _seat(self, seating: Seating) -> None:
        self.seating = seating
        self._policies = {seat: player for seat, player in seating.items() if is_policy(player)}
        self._stops = [
            advised_in(seating[seat]) & EVERY_CARD if seat in self._policies else EVERY_CARD for seat in SEATS
        ]
        if self._policies:
            from hearts_edu.engine.steering import SteeredDeal

            aims = {seat: getattr(core_of(player), "target", None) for seat, player in self._policies.items()}
            self._steered = self._steered or SteeredDeal(self._deal, {})
            self._steered.aim({seat: aim and aim(self.deal, seat) for seat, aim in aims.items()})

    @property
    def deal(self) -> Deal:
        return self._steered.deal if self._steered else self._deal

    def branch(self, seating: Seating) -> Playthrough:
        """The same deal so far, to be played on by others."""
        other = copy(self)
        other._steered = self._steered and self._steered.copy()
        other._seat(seating)
        return other

    def advance(self, stops: Mapping[Seat, frozenset[str]]) -> Seat | None:
        """Play on until one of these seats is in turn, and return it. None once the cards are all played.

        A turn may be passed over if it has only one legal card, or isn't in one of that seat's situations.
        """
        every = [
            own | stops[seat] if seat in stops else own for seat, own in zip(SEATS, self._stops, strict=True)
        ]
        while self._steered.play_until(every) if self._steered else self._deal.phase == "play":
            if self.deal.turn in stops:
                return self.deal.turn
            self.play(self.choice())
        return None

    def choice(self, player: Player | None = None) -> Card:
        """The card of the seat in turn, or of `player` in its place."""
        deal = self.deal
        assert deal.turn
        seated = self._policies.get(deal.turn)
        player, view = player or self.seating[deal.turn], deal.view(deal.turn)
        try:
            if not self._steered or not seated or core_of(player) != core_of(seated):
                return player.choose_card(view)
            options = player.narrow(view)[0] if isinstance(player, Bot) else view.legal_cards
            return options[0] if len(options) == 1 else self._steered.best(options)
        except (Exception, SystemExit) as error:
            raise fault(deal, player, deal.turn, error) from error

    def play(self, card: Card) -> None:
        if self._steered:
            self._steered.play(card)
        else:
            self._deal = self._deal.play(card)

    def finish(self) -> Deal:
        self.advance({})
        # Only a shooter's choice of score can be left.
        return play_watched(self.deal, self.seating)
