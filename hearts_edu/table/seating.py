"""Who sits where: people, bots and their names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from hearts_edu.players import BOTS, ENGINE_BOTS, Player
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
        self.seed = seed

    def seat_bot(self, seat: Seat, player: str | Player | None) -> None:
        self.bots = {**self.bots, seat: self.bots[seat] if player is None else _checked(player)}
        self.people = tuple(other for other in self.people if other is not seat)

    def seat_person(self, seat: Seat, name: str | None) -> None:
        self.names = names_by_seat({**self.names, seat: name or self.names[seat]})
        self.people = tuple(dict.fromkeys((*self.people, seat)))

    def kind(self, seat: Seat) -> str:
        """The name of the bot in a seat, or nothing for a person."""
        player = "" if seat in self.people else self.bots[seat]
        if isinstance(player, str):
            return player
        name = getattr(player, "name", None)
        return name if isinstance(name, str) else type(player).__name__.lower()

    @property
    def needs_engine(self) -> bool:
        return any(self.kind(seat) in ENGINE_BOTS for seat in self.bots)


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
