"""Who sits where: people, bots and their names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, TypeAlias

from hearts_edu.players import BOTS, Player, bot
from hearts_edu.rules import SEATS, Seat
from hearts_edu.rules.seats import names_by_seat
from hearts_edu.rules.words import listed

Opponents: TypeAlias = str | Player | Mapping[Any, str | Player]
People: TypeAlias = Sequence[str] | Mapping[Any, str]

USUAL_BOT = "steady"
# Places clockwise from the first person's seat. Two people face each other.
_PLACES = {1: (0,), 2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}


class Seating:
    def __init__(
        self,
        seat: str,
        people: People | None,
        opponents: Opponents,
        names: Mapping[Any, str] | None,
        seed: int,
    ) -> None:
        named = _seat_people(Seat(seat), people)
        self.people = tuple(named) or (Seat(seat),)
        self.names = names_by_seat(names_by_seat(names) | named)
        # For a position from other play: what the plates say of who sat there, in place of these bots.
        self.labels: dict[Seat, str] = {}
        self.seat_bots(opponents, seed)

    def seat_bots(self, opponents: Opponents, seed: int) -> None:
        chosen = opponents if isinstance(opponents, Mapping) else dict.fromkeys(SEATS, opponents)
        by_seat = {Seat(key): _checked(player) for key, player in chosen.items()}
        self.bots = {seat: by_seat.get(seat, USUAL_BOT) for seat in SEATS}
        self.reseed(seed)
        if self.needs_engine:
            import_module("hearts_edu.engine.warmup").warm_up()

    def reseed(self, seed: int) -> None:
        self._seed = seed
        self._made: dict[str, Player] = {}

    def player(self, seat: Seat) -> Player:
        # Made at its first move, since making the expert loads numba.
        player = self.bots[seat]
        if not isinstance(player, str):
            return player
        if player not in self._made:
            self._made[player] = bot(player, seed=self._seed)
        return self._made[player]

    def kind(self, seat: Seat) -> str:
        """The name of the bot in a seat, or nothing for a person."""
        player = "" if seat in self.people else self.bots[seat]
        if isinstance(player, str):
            return player
        name = getattr(player, "name", None)
        return name if isinstance(name, str) else type(player).__name__.lower()

    @property
    def needs_engine(self) -> bool:
        return any(self.kind(seat) == "expert" for seat in self.bots)

    def is_warming_up(self, seat: Seat) -> bool:
        return self.kind(seat) == "expert" and not import_module("hearts_edu.engine.warmup").is_ready()

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    def is_you(self, seat: Seat) -> bool:
        return self.people == (seat,)

    def who(self, seat: Seat) -> str:
        """How a sentence names a seat."""
        return "you" if self.is_you(seat) else self.names[seat]


def _seat_people(first: Seat, people: People | None) -> dict[Seat, str]:
    if people is None:
        return {}
    if isinstance(people, str) or not isinstance(people, Mapping | Sequence) or len(people) not in _PLACES:
        raise ValueError(f"people must be one to four names, like ['Ann', 'Bo'], not {people!r}.")
    if not isinstance(people, Mapping):
        return {first.after(steps): name for steps, name in zip(_PLACES[len(people)], people, strict=True)}
    seated = {Seat(key): name for key, name in people.items()}
    if len(seated) < len(people):
        raise ValueError("Two people have the same seat. Give each seat once.")
    return seated


def _checked(player: str | Player) -> str | Player:
    if isinstance(player, str):
        if player.strip().lower() not in BOTS:
            raise ValueError(f"There is no bot called {player!r}. The bots are {listed(BOTS)}.")
        return player.strip().lower()
    if isinstance(player, type):
        raise ValueError(f"{player.__name__} is a class. Make a player from it: {player.__name__}().")
    if not isinstance(player, Player):
        raise ValueError(
            f"{player!r} isn't a player. Give a bot's name, or an object with "
            "choose_pass(view) and choose_card(view)."
        )
    return player
