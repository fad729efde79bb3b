"""Taking in a player of any kind, and reporting one that goes wrong."""

from __future__ import annotations

import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hearts_edu.players.bots import bot
from hearts_edu.players.play import Player, step
from hearts_edu.players.tactic import Tactic
from hearts_edu.records import share_code
from hearts_edu.rules import Deal, Seat

_PACKAGE = str(Path(__file__).parents[1])


class PlayerFault(ValueError):
    """A player raised an error or broke a rule. `code` is the share code of the position."""

    code: str


def as_player(given: Any, seed: int = 0) -> Player:
    """A player, from a player, its class or a bot's name."""
    if isinstance(given, str):
        return bot(given, seed)
    if isinstance(given, Tactic):
        raise ValueError(f"{given.name} is a tactic, not a player. Use he.bot('steady').plus({given.name}).")
    for method in ("choose_pass", "choose_card"):
        if not callable(getattr(given, method, None)):
            raise ValueError(f"{given!r} isn't a player: it has no {method}(view) method.")
    if not isinstance(given, type):
        return given
    try:
        return given()
    except Exception as error:
        raise ValueError(f"{given.__name__}() failed. {type(error).__name__}: {error}") from error


def name_of(player: Player) -> str:
    name = getattr(player, "name", None)
    return name if isinstance(name, str) and name else type(player).__name__


def fault(deal: Deal, player: Player, seat: Seat, error: BaseException) -> PlayerFault:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_PACKAGE)]
    if isinstance(error, ValueError) and not theirs:
        what = f"made an illegal move. {error}"
    else:
        where = f" in {theirs[-1].name}, line {theirs[-1].lineno}" if theirs else ""
        what = f"raised {type(error).__name__}{where}: {str(error).rstrip('.')}."
    code, when = share_code(deal), "in the pass" if deal.phase == "pass" else f"on trick {deal.trick_number}"
    made = PlayerFault(
        f"{name_of(player)}, sitting {seat.full_name} {when}, {what} "
        f'To see the position: he.from_share_code("{code}").view("{seat}")'
    )
    made.code = code
    return made


def step_watched(deal: Deal, player: Player, seat: Seat) -> Deal:
    """As `step`, but a player's error comes with the share code of the position."""
    try:
        if deal.phase == "play":
            return deal.play(player.choose_card(deal.view(seat)))
        return step(deal, player, seat)
    except (Exception, SystemExit) as error:
        raise fault(deal, player, seat, error) from error


def play_watched(deal: Deal, players: Mapping[Seat, Player]) -> Deal:
    while deal.phase != "over":
        seat = deal.turn or deal.yet_to_pass[0]
        deal = step_watched(deal, players[seat], seat)
    return deal


def seen_from_south(deal: Deal, seat: Seat) -> Deal:
    """A finished deal with the table turned, so that `seat` sits South."""
    turned = {old: Seat(old).after(Seat.S.number - seat.number) for old in deal.dealt}
    totals = deal.totals and {turned[old]: total for old, total in deal.totals.items()}
    new = Deal.from_hands(
        {turned[old]: hand for old, hand in deal.dealt.items()}, deal.passing, deal.rules, totals
    )
    for old, passed in deal.passes.items():
        new = new.pass_cards(turned[old], passed) if passed else new
    for card in deal.played:
        new = new.play(card)
    return new.choose_moon(deal.moon_choice) if deal.moon_choice else new
