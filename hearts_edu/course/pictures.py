"""What an exercise's panel shows besides words.

This is no template, since most lessons open with it, and loading Jinja would hold them up by 0.2 s.
"""

from __future__ import annotations

from hearts_edu.course.goals import YOU
from hearts_edu.rules import Deal, Seat, View
from hearts_edu.rules.words import listed
from hearts_edu.ui.templating import chips


def story(position: Deal | View) -> str:
    """The pass of South, or of a view's seat, and the finished tricks, as HTML. Nothing if there are none."""
    view, told, rows = position.view(YOU) if isinstance(position, Deal) else position, "", ""
    columns = (view.seat, *view.others)

    def who(seat: Seat) -> str:
        return "You" if seat is view.seat else seat.full_name

    if view.received and view.passed_to and view.received_from:
        gave = f"You passed {listed(view.passed)} to {who(view.passed_to)}"
        told = f"<p>{chips(f'{gave}, and got {listed(view.received)} from {who(view.received_from)}.')}</p>"
    for number, trick in enumerate(view.tricks, 1):
        played = {seat: f"▸\xa0{card}" if seat is trick.leader else card for seat, card in trick.plays}
        rows += _row("td", number, *(played[seat] for seat in columns))
    table = f"<table><thead>{_row('th', 'Trick', *map(who, columns))}</thead><tbody>{rows}</tbody></table>"
    return f"{told}{table}<p><small>▸ marks the card that was led.</small></p>" if rows else told


def _row(tag: str, first: object, *rest: object) -> str:
    cells = "".join(f'<{tag} style="text-align:right">{chips(cell)}</{tag}>' for cell in rest)
    return f'<tr><{tag} style="text-align:left">{first}</{tag}>{cells}</tr>'
