"""How a match and a tournament show themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hearts_edu.players.matches import Match
from hearts_edu.support.lazy import lazy_names
from hearts_edu.ui.templating import render

if TYPE_CHECKING:
    from hearts_edu.players.tournaments.results import Tournament

# These load plotly.
__getattr__: Any = lazy_names(
    "hearts_edu.ui.figures", dict.fromkeys(("leaderboard", "who_beats_whom", "save"), "tournaments")
)


def html(result: Match | Tournament) -> str:
    if isinstance(result, Match):
        return render("ui/match.html", match=result)
    return render("ui/tournament.html", result=result)
