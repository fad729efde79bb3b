"""What the engine's process is asked for the coach. The server's own loads neither it nor plotly."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hearts_edu.rules import Cards, Deal, Game, Seat, View, cards
from hearts_edu.table import Panel
from hearts_edu.ui.templating import render

Names = Mapping[Seat, str]
# Stands in a page for plotly's 5 MB, which a browser fetches once and puts back.
PLOTLY_MARK = "<script>/* plotly.js */</script>"


class Hint(NamedTuple):
    steps: Sequence[str]
    answer: Panel
    best: Cards
    mark: str


def hint(view: View, names: Names, others: Names) -> Hint:
    from hearts_edu.coach import advise
    from hearts_edu.ui.coach import advice_panel

    advice = advise(view, names=names, others=others)
    return Hint(advice.hints, advice_panel(advice), cards(advice.best), "best" if advice.theme else "")


def own_review(deal: Deal, seat: Seat, others: Names, names: Names) -> str:
    from hearts_edu.coach.played_out import until_settled
    from hearts_edu.coach.reviewing import review
    from hearts_edu.ui.coach.pages import HELPERS

    graded = until_settled(review(deal, seat, names=names, others=others, progress=False))
    return render("rooms/review.html", review=graded, **HELPERS)


def lows_chances(deal: Deal, names: Names) -> str:
    from hearts_edu.rooms.hits import effects_on_low
    from hearts_edu.rules.scoring import low_seats

    low = [names[seat] for seat in low_seats(deal.totals)]
    return render("rooms/chances.html", effects=effects_on_low(deal), names=names, low=low)


def replay_page(title: str, deal: Deal, names: Names) -> str:
    from hearts_edu.ui.figures import replay

    return _page(title, replay(deal, names=names))


def chart_page(title: str, played: Game | Sequence[Deal], names: Names) -> str:
    from hearts_edu.ui.figures import game_chart

    return _page(title, game_chart(played, names))


def _page(title: str, figure: object) -> str:
    from plotly.offline import get_plotlyjs

    from hearts_edu.ui.figures import page

    return page(title, figure).replace(f"<script>{get_plotlyjs()}</script>", PLOTLY_MARK)
