"""What an exercise's panel shows besides words."""

from __future__ import annotations

from hearts_edu.course.goals import YOU, who
from hearts_edu.rules import Deal, Seat, Trick
from hearts_edu.rules.words import listed
from hearts_edu.ui.coach.pictures import rich, table

_COLUMNS = tuple(YOU.after(steps) for steps in range(4))


def story(deal: Deal) -> str:
    """South's pass and the finished tricks, as HTML. Nothing if there are none."""
    view, parts = deal.view(YOU), []
    if view.received and view.passed_to and view.received_from:
        gave = f"You passed {listed(view.passed)} to {who(view.passed_to)}"
        parts.append(
            f"<p>{rich(f'{gave}, and got {listed(view.received)} from {who(view.received_from)}.')}</p>"
        )
    if view.tricks:
        rows = [
            [str(n), *(_cell(trick, seat) for seat in _COLUMNS)] for n, trick in enumerate(view.tricks, 1)
        ]
        parts.append(table(["Trick", *map(who, _COLUMNS)], rows))
        parts.append("<p><small>▸ marks the card that was led.</small></p>")
    return "".join(parts)


def _cell(trick: Trick, seat: Seat) -> str:
    return "▸&nbsp;" * (seat is trick.leader) + rich(dict(trick.plays)[seat])
