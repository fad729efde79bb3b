"""How a match shows itself."""

from hearts_edu.players.matches import Match
from hearts_edu.ui.templating import render


def html(match: Match) -> str:
    return render("ui/match.html", match=match)
