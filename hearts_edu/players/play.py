"""Letting players move."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from hearts_edu.players.bots import Player, as_player
from hearts_edu.rules import BySeat, Deal, Game, IllegalMove, Seat, View
from hearts_edu.rules.scoring import add_scores

P = TypeVar("P")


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


def check_deal(deal: Deal) -> Deal:
    if not isinstance(deal, Deal):
        raise ValueError(f"Give one deal, like he.Deal.random(1), not a {type(deal).__name__}.")
    return deal


def _player(given: Any) -> Player:
    # One method is enough here: a deal with no pass never asks for the other.
    can_move = hasattr(given, "choose_card") or hasattr(given, "choose_pass")
    return given if can_move and not isinstance(given, type) else as_player(given)


def step(deal: Deal, player: Player | str, seat: str | None = None) -> Deal:
    """The deal after `player` has made the next move for `seat`: a pass, a card or the moon choice.

    Without `seat`, it moves for whoever is in turn, or for the first seat that has yet to pass.
    """
    phase, turn, player = check_deal(deal).phase, deal.turn, _player(player)
    if phase == "over":
        raise IllegalMove("The deal is over, so there is no move to make.")
    mover = Seat(seat) if seat and seat is not turn else turn or deal.yet_to_pass[0]
    if phase == "pass":
        return deal.pass_cards(mover, player.choose_pass(deal.view(mover)))
    if turn and mover is not turn:
        raise IllegalMove(f"{mover.full_name} can't move: it is {turn.full_name}'s turn.")
    if phase == "moon":
        return deal.choose_moon(best_moon_choice(deal.view(mover)))
    return deal.play(player.choose_card(deal.view(mover)))


def _seated(players: Any) -> BySeat[Player]:
    if isinstance(players, list | tuple):
        raise ValueError("Give one player for the whole table, or four by seat: dict(N=..., E=..., ...).")
    if isinstance(players, Mapping):
        return BySeat.of(map(_player, BySeat.read(players, "players").values()))
    return BySeat.of([_player(players)] * 4)


def finish(deal: Deal, seated: Mapping[Any, P], move: Callable[[Deal, P, Seat], Deal]) -> Deal:
    while deal.phase != "over":
        seat = deal.turn or deal.yet_to_pass[0]
        deal = move(deal, seated[seat], seat)
    return deal


def play_out(deal: Deal, players: Player | str | Mapping[Any, Player | str]) -> Deal:
    """The deal played to its end, by one player or bot's name in every seat, or by a dict of them by seat."""
    return finish(check_deal(deal), _seated(players), step)


def play_game(game: Game, players: Player | str | Mapping[Any, Player | str], seed: int | str = 0) -> Game:
    """The game played to its end, on deals drawn from `seed`."""
    if not isinstance(game, Game):
        raise ValueError(f"Give a game, like he.Game(), not a {type(game).__name__}.")
    seated = _seated(players)
    while not game.is_over:
        game = game.add(play_out(game.next_deal(seed), seated))
    return game
