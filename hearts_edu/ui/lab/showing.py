"""How the lab's objects show themselves. Evidence is plain HTML, so that a lesson needs no plotly for it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from hearts_edu.lab import Evidence
from hearts_edu.lab.measures import measure_called
from hearts_edu.lab.verdicts import DEPENDS, FAILS, HOLDS

# White text is readable on each of these, on a light page or a dark one.
VERDICT_COLOURS = {HOLDS: "#1b7350", FAILS: "#b3261e", DEPENDS: "#8a5a00"}
NO_VERDICT = "#5a6660"
_AS_TEXT = 'class="tex2jax_ignore mathjax_ignore"'


def _table(head: Sequence[str], body: Iterable[Sequence[object]], words: int) -> str:
    """The first `words` columns are text, and the rest figures."""

    def line(cells: Sequence[object], tag: str) -> str:
        styles = ["text-align:left"] * words + ["text-align:right;white-space:nowrap"] * (len(cells) - words)
        each = zip(cells, styles, strict=True)
        return "<tr>" + "".join(f'<{tag} style="{s}">{escape(str(c))}</{tag}>' for c, s in each) + "</tr>"

    return (
        '<div style="overflow-x:auto" tabindex="0"><table style="margin:.5em 0;table-layout:auto">'
        f"<thead>{line(head, 'th')}</thead><tbody>{''.join(line(row, 'td') for row in body)}</tbody>"
        "</table></div>"
    )


def _folded(summary: str, inside: str) -> str:
    return f'<details {_AS_TEXT}><summary style="cursor:pointer">{summary}</summary>{inside}</details>'


def _numbers(rows: Sequence[Mapping[str, Any]]) -> str:
    tables = []
    for name in dict.fromkeys(row["measure"] for row in rows):
        measure, own = measure_called(name), [row for row in rows if row["measure"] == name]
        several = len({row.get("experiment", "").partition("/")[0] for row in rows}) > 1
        cases = [row["experiment"] if several else row["case"] for row in own]
        shown = 0 if any(cases) else 1
        head = ["Case", "Against", "Change", "95% interval", "Comes up", "Played"]
        body = [
            [
                *(case, row["against"], f"{row['effect']:+.2f}"),
                f"{row['ci_low']:+.2f} to {row['ci_high']:+.2f}",
                f"{row['arises']:.1%}",
                f"{row['deals']:,} {'games' if row['games'] else 'deals'}",
            ][shown:]
            for case, row in zip(cases, own, strict=True)
        ]
        unit = f", in {measure.unit}" if measure.percent else ""
        tables.append(f'<p style="margin:.8em 0 0"><b>The change in {escape(measure.words)}{unit}</b></p>')
        tables.append(_table(head[shown:], body, 2 - shown))
    return "".join(tables)


def html(found: Evidence) -> str:
    colour = VERDICT_COLOURS.get(found.verdict, NO_VERDICT)
    # An experiment's title is a question, which its sentence answers better than a verdict would.
    badge = (
        f' <span style="background:{colour};color:#fff;border-radius:1em;padding:.1em .7em;font-size:.85em;'
        f'white-space:nowrap">{found.verdict.capitalize()}</span>'
    ) * bool(found.source)
    title = f"“{found.title}”" if found.source else found.title
    credit = f"{found.name.capitalize()}, restated from: {found.source}." if found.source else ""
    small = f"<p><small>{escape(f'{found.method} {credit}'.strip())}</small></p>"
    if rows := found.rows:
        reading = (
            "The true change very likely lies within the interval. If that takes in 0, there may be none."
        )
        small = _folded("Show the numbers", f"{_numbers(rows)}<p><small>{reading}</small></p>{small}")
    return (
        f'<div {_AS_TEXT} style="border-left:4px solid {colour if badge else NO_VERDICT};'
        f'padding:.2em 0 .2em .9em;max-width:46em">'
        f'<p style="margin:0 0 .4em"><b>{escape(title)}</b>{badge}</p>'
        f'<p style="margin:0 0 .4em">{escape(found.sentence)}</p>{small}</div>'
    )


class _Page:
    """HTML with plain words to stand for it."""

    def __init__(self, words: str, page: str) -> None:
        self.words, self.page = words, page

    def _repr_html_(self) -> str:
        return self.page

    def __repr__(self) -> str:
        return self.words


def claims_table(rows: Sequence[Mapping[str, Any]]) -> str:
    body = [[row["claim"], row["says"], row["verdict"]] for row in rows]
    return _table(["Claim", "What it says", "Verdict"], body, 3)


def figure(frame: Any) -> Any:
    from hearts_edu.ui.lab import forest

    rows = frame.to_dict("records")
    return forest.of_claims(rows) if "claim" in frame.NEEDS else forest.of_results(rows)


def parts(frame: Any) -> list[Any]:
    """What a notebook shows for a table of results or of claims."""
    rows = frame.to_dict("records")
    if "claim" not in frame.NEEDS:
        said = frame.sentences
        page = "".join(f'<p {_AS_TEXT} style="margin:0 0 .3em">{escape(line)}</p>' for line in said)
        return [_Page("\n".join(said), page + _folded("Show the numbers", _numbers(rows))), figure(frame)]
    counts = "; ".join(f"{verdict}: {n}" for verdict, n in sorted(frame["verdict"].value_counts().items()))
    table = claims_table(rows)
    if not (frame["how"] == "simulated").any():
        return [_Page(counts, table)]
    return [figure(frame), _Page(counts, _folded(f"As a list ({escape(counts)})", table))]


def browser(frame: Any) -> Any:
    from hearts_edu.ui.lab.browsing import ClaimBrowser

    return ClaimBrowser(frame.to_dict("records"))
