"""`strong` or the expert, with tactics that are asked first."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from hearts_edu.players.tactic import Tactic
from hearts_edu.players.tactical import Bot
from hearts_edu.rules import Card, Cards, View


class Advisable(Protocol):
    """A player that can make the best of what tactics leave to it."""

    @property
    def name(self) -> str: ...

    def choose_pass(self, view: View) -> Cards: ...

    def choose_card(self, view: View) -> Card: ...

    def choose_among(self, view: View, options: Sequence[Card]) -> Card: ...

    def complete_pass(self, view: View, chosen: Sequence[Card], kept: Sequence[Card]) -> Cards: ...


class AdvisedBot(Bot):
    """Where the tactics leave a choice, `player` makes it. Its own choice stands wherever they allow it."""

    def __init__(self, player: Advisable, name: str, tactics: Iterable[Tactic | str] = ()) -> None:
        super().__init__(name, tactics)
        self.player = player
        self._own = Tactic(
            player.name, f"No tactic settles it, so {player.name} chooses.", "play", None, player.choose_card
        )

    def _like(self, name: str, tactics: Iterable[Tactic | str]) -> AdvisedBot:
        return AdvisedBot(self.player, name, tactics)

    def _pick_card(self, view: View, options: Cards) -> tuple[Card, Tactic | None]:
        card = self.player.choose_card(view)
        return card if card in options else self.player.choose_among(view, options), self._own

    def _pick_pass(self, view: View, chosen: Cards, kept: Cards) -> tuple[Sequence[Card], Tactic | None]:
        passed = self.player.choose_pass(view)
        if not set(chosen) <= set(passed) or not set(kept).isdisjoint(passed):
            free = [card for card in view.hand if card not in chosen and card not in kept]
            if len(chosen) + len(free) < 3:
                chosen, kept = Cards((*chosen, *free)), Cards()
            passed = self.player.complete_pass(view, chosen, kept)
        return passed, self._own

    def __reduce__(self) -> tuple[Any, ...]:
        return AdvisedBot, (self.player, self.name, self.tactics)
