"""How the lab's objects show themselves. Evidence is plain HTML, so that a lesson needs no plotly for it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from hearts_edu.lab import Evidence
from hearts_edu.lab.measures import measure_called
from hearts_edu.lab.verdicts import DEPENDS, FAILS, HOLDS
from hearts_edu.ui.templating import render

# White text is readable on each of these, on a light page or a dark one.
VERDICT_COLOURS = {HOLDS: "#1b7350", FAILS: "#b3261e", DEPENDS: "#8a5a00"}
NO_VERDICT = "#5a6660"


def html(found: Evidence) -> str:
    colour = VERDICT_COLOURS.get(found.verdict, NO_VERDICT) if found.source else NO_VERDICT
    return render("lab/evidence.html", found=found, colour=colour, measure_called=measure_called)


@dataclass(repr=False)
class _RowsPage:
    """Rows as HTML, with plain words to stand for it."""

    template: str
    words: str
    rows: list[dict[str, Any]]

    def _repr_html_(self) -> str:
        return render(self.template, words=self.words, rows=self.rows, measure_called=measure_called)

    def __repr__(self) -> str:
        return self.words


def figure(frame: Any) -> Any:
    from hearts_edu.ui.lab import forest

    rows = frame.to_dict("records")
    return forest.of_claims(rows) if "claim" in frame.NEEDS else forest.of_results(rows)


def parts(frame: Any) -> list[Any]:
    """What a notebook shows for a table of results or of claims."""
    rows = frame.to_dict("records")
    if "claim" not in frame.NEEDS:
        return [_RowsPage("lab/results.html", "\n".join(frame.sentences), rows), figure(frame)]
    counts = "; ".join(f"{verdict}: {n}" for verdict, n in sorted(frame["verdict"].value_counts().items()))
    page = _RowsPage("lab/claims.html", counts, rows)
    return [figure(frame), page] if (frame["how"] == "simulated").any() else [page]


def browser(frame: Any) -> Any:
    from hearts_edu.ui.lab.browsing import ClaimBrowser

    return ClaimBrowser(frame.to_dict("records"))
