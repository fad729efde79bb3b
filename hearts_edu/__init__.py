"""Learn and teach the card game Hearts in Jupyter."""

import sys

from hearts_edu.moved import MovedModules
from hearts_edu.rules import Card, Deal, Game, IllegalMove, Rules, Seat, View, cards
from hearts_edu.rules.shown import DRAWERS
from hearts_edu.support.lazy import lazy_names

sys.meta_path.insert(0, MovedModules())
DRAWERS.update(
    rules="hearts_edu.ui.display",
    records="hearts_edu.ui.display",
    players="hearts_edu.ui.matches",
    coach="hearts_edu.ui.coach.showing",
    lab="hearts_edu.ui.lab.showing",
)

# Loaded on first use, so that importing the package costs no numba, pandas or plotly.
_LAZY = {
    "Record": "records",
    "RecordError": "records",
    "read": "records",
    "write": "records",
    "share_code": "records",
    "from_share_code": "records",
    "position": "records",
    "deal_where": "records",
    "chance_that": "records",
    "bot": "players",
    "tactic": "players",
    "match": "players",
    "tournament": "players",
    "simulate": "players",
    "possible_deals": "players",
    "card_chances": "players",
    "advise": "coach",
    "review": "coach",
    "claims": "lab",
    "experiment": "lab",
    "Table": "ui.table",
    "replay": "ui.figures",
    "game_chart": "ui.figures",
    "Explorer": "explorer",
    "lesson": "course",
}

__all__ = ["Card", "Deal", "Game", "IllegalMove", "Rules", "Seat", "View", "cards", *_LAZY]
__getattr__ = lazy_names(__name__, _LAZY)


def __dir__() -> list[str]:
    return sorted(__all__)
