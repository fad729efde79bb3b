"""Playing with anyone's players, and reporting one that goes wrong."""

from __future__ import annotations

import sysconfig
import traceback
from collections.abc import Mapping
from pathlib import Path
from textwrap import shorten
from typing import Any

from hearts_edu.players.bots import Player, name_of
from hearts_edu.players.bots import as_player as as_player
from hearts_edu.players.play import finish, step
from hearts_edu.records import share_code
from hearts_edu.rules import Deal, Seat

_PACKAGE = str(Path(__file__).parents[1])
_LONGEST = 500  # characters of an error's own words


class PlayerFault(ValueError):
    """A player raised an error or broke a rule. `code` is the share code of the position."""

    code: str


def _their_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Where the error passed through the player's own code or, failing that, through a library's."""
    frames = [it for it in traceback.extract_tb(error.__traceback__) if not it.filename.startswith(_PACKAGE)]
    libraries = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "<frozen")
    return [frame for frame in frames if not frame.filename.startswith(libraries)] or frames


def is_illegal(error: BaseException) -> bool:
    """Whether the rules refused a player's answer, as against its own code raising the error."""
    return isinstance(error, ValueError) and not _their_frames(error)


def what_happened(error: BaseException, is_move: bool = True) -> str:
    if is_move and is_illegal(error):
        return f"made an illegal move. {shorten(str(error), _LONGEST)}"
    words, where = str(error), ""
    if isinstance(error, SyntaxError) and error.filename:
        words, where = error.msg, f" in {error.filename}, line {error.lineno}"
    elif theirs := _their_frames(error):
        file, line, function, _ = theirs[-1]
        _, in_notebook, cell = file.rpartition(".ipynb, ")
        place = (
            Path(file).name if function == "<module>" else f"{function}, {cell}" if in_notebook else function
        )
        where = f" in {place}, line {line}"
    words = shorten(words, _LONGEST).rstrip(".")
    return f"raised {type(error).__name__}{where}{': ' if words else ''}{words}."


def moment(deal: Deal, seat: Seat) -> str:
    when = "in the pass" if deal.phase == "pass" else f"on trick {deal.trick_number}"
    return f"sitting {seat.full_name} {when}"


def how_to_see(code: str, seat: str) -> str:
    return f'To see the position: he.from_share_code("{code}").view("{seat}")'


def fault(deal: Deal, player: Player, seat: Seat, error: BaseException) -> PlayerFault:
    code = share_code(deal)
    made = PlayerFault(
        f"{name_of(player)}, {moment(deal, seat)}, {what_happened(error)} {how_to_see(code, seat)}"
    )
    made.code = code
    return made


def step_watched(deal: Deal, player: Player, seat: Seat) -> Deal:
    """As `step`, but a player's error comes with the share code of the position."""
    try:
        return step(deal, player, seat)
    except (Exception, SystemExit) as error:
        raise fault(deal, player, seat, error) from error


def play_watched(deal: Deal, players: Mapping[Any, Player]) -> Deal:
    return finish(deal, players, step_watched)


def seen_from_south(deal: Deal, seat: Seat) -> Deal:
    """The deal with the table turned, so that `seat` sits South."""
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
