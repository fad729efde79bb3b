"""What an exercise's panel shows besides words."""

from __future__ import annotations

from hearts_edu.course.goals import YOU, who
from hearts_edu.rules import Deal
from hearts_edu.ui.templating import render


def story(deal: Deal) -> str:
    """South's pass and the finished tricks, as HTML. Nothing if there are none."""
    view = deal.view(YOU)
    if not view.received and not view.tricks:
        return ""
    columns = {seat: who(seat) for seat in map(YOU.after, range(4))}
    return render("course/story.html", view=view, columns=columns, who=who)
