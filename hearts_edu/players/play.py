"""Letting players move."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol, runtime_checkable

from hearts_edu.rules import SEATS, BySeat, Card, CardsLike, Deal, Game, IllegalMove, Seat, View
from hearts_edu.rules.scoring import add_scores


@runtime_checkable
class Player(Protocol):
    """Any object with these two methods is a player."""

    def choose_pass(self, view: View) -> CardsLike: ...

    def choose_card(self, view: View) -> Card: ...


def best_moon_choice(view: View) -> str:
    """ "add" or "subtract", by the totals.

    The gaps between the totals are the same either way, and only the game's length differs. So add,
    which brings the end nearer, when the moon leaves the shooter in a winning place.
    """
    if view.totals is None:
        return "add"
    totals = add_scores(view.totals, view.scores_if("add"))
    level_or_ahead = [seat for seat in view.others if totals[seat] <= totals[view.seat]]
    return "add" if len(level_or_ahead) < view.rules.advance else "subtract"


def step(deal: Deal, player: Player, seat: str | None = None) -> Deal:
    """The deal after `player` has made the next move for `seat`: a pass, a card or the moon choice.

    Without `seat`, it moves for whoever is in turn, or for the first seat that has yet to pass.
    """
    if deal.is_over:
        raise IllegalMove("The deal is over, so there is no move to make.")
    mover = Seat(seat) if seat else deal.turn or deal.yet_to_pass[0]
    if deal.phase == "pass":
        return deal.pass_cards(mover, player.choose_pass(deal.view(mover)))
    if deal.turn and mover is not deal.turn:
        raise IllegalMove(f"{mover.full_name} can't move: it is {deal.turn.full_name}'s turn.")
    if deal.phase == "moon":
        return deal.choose_moon(best_moon_choice(deal.view(mover)))
    return deal.play(player.choose_card(deal.view(mover)))


def _seated(players: Player | Mapping[Any, Player]) -> BySeat[Player]:
    return (
        BySeat.read(players, "players") if isinstance(players, Mapping) else BySeat.of([players] * len(SEATS))
    )


def play_out(deal: Deal, players: Player | Mapping[Any, Player]) -> Deal:
    """The deal played to its end, by players given by seat or by one player in every seat."""
    seated = _seated(players)
    while deal.phase != "over":
        seat = deal.turn or deal.yet_to_pass[0]
        if deal.phase == "play":
            deal = deal.play(seated[seat].choose_card(deal.view(seat)))
        else:
            deal = step(deal, seated[seat], seat)
    return deal


def play_game(game: Game, players: Player | Mapping[Any, Player], seed: int | str = 0) -> Game:
    """The game played to its end, on deals drawn from `seed`."""
    while not game.is_over:
        game = game.add(play_out(game.next_deal(seed), players))
    return game
