"""Playing with anyone's players, and reporting one that goes wrong."""

from __future__ import annotations

import traceback
from collections.abc import Mapping
from pathlib import Path

from hearts_edu.players.bots import Player, name_of
from hearts_edu.players.bots import as_player as as_player
from hearts_edu.players.play import finish, step
from hearts_edu.records import share_code
from hearts_edu.rules import Deal, Seat

_PACKAGE = str(Path(__file__).parents[1])


class PlayerFault(ValueError):
    """A player raised an error or broke a rule. `code` is the share code of the position."""

    code: str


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
        return step(deal, player, seat)
    except (Exception, SystemExit) as error:
        raise fault(deal, player, seat, error) from error


def play_watched(deal: Deal, players: Mapping[Seat, Player]) -> Deal:
    return finish(deal, players, step_watched)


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
