"""A widget in which to filter the claims and the course's own experiments, and open one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets

from hearts_edu.lab import evidence
from hearts_edu.lab.catalogue import catalogue
from hearts_edu.lab.findings import unclaimed
from hearts_edu.lab.studies import GROUP_OF
from hearts_edu.lab.verdicts import VERDICTS
from hearts_edu.records import from_share_code
from hearts_edu.rules import Deal
from hearts_edu.rules.words import counted
from hearts_edu.ui.figures import FigureBox, replay
from hearts_edu.ui.lab import forest, showing

_ANY = "any"


def _labelled(kind: Any, label: str, width: str, **options: Any) -> Any:
    layout = {"width": width, "max_width": "calc(100% - 4px)"}
    return kind(description=label, layout=layout, style={"description_width": "4em"}, **options)


def _parting(one: Deal, other: Deal) -> int:
    """How many cards are on the table once the two have gone different ways: none if the passes differ."""
    if (one.dealt, one.passes) != (other.dealt, other.passes):
        return 0
    return next(
        (n for n, (a, b) in enumerate(zip(one.played, other.played, strict=True), 1) if a is not b), 0
    )


def _has(word: str, text: str) -> bool:
    """A number alone means the claim that has it."""
    return not word.isdecimal() and word in text.lower()


def _count(claims: int, simulated: int, studies: int) -> str:
    said = []
    if claims:
        said.append(f"{counted(claims, 'claim')}, with {simulated or 'none'} measured by simulation.")
    if studies:
        said.append(f"Under Open: {counted(studies, 'experiment')} on the course's own advice.")
    return " ".join(said) or "No claim fits. Try another topic, verdict or word."


class ClaimBrowser(ipywidgets.VBox):
    def __init__(self, rows: Sequence[Mapping[str, Any]]) -> None:
        self._rows, self._shown = rows, rows
        # Someone who has picked out some claims wants only those.
        self._studies = unclaimed() if len(rows) == len(catalogue()) else []
        topics = sorted({row["topic"] for row in rows} | {GROUP_OF[each.name] for each in self._studies})
        verdicts = [verdict for verdict in VERDICTS if any(row["verdict"] == verdict for row in rows)]
        self.topic = _labelled(ipywidgets.Dropdown, "Topic", "18em", options=[_ANY, *topics])
        self.verdict = _labelled(ipywidgets.Dropdown, "Verdict", "15em", options=[_ANY, *verdicts])
        self.words = _labelled(ipywidgets.Text, "Find", "15em", placeholder="a word or a number")
        self.claim = _labelled(ipywidgets.Dropdown, "Open", "46em")
        self.way = _labelled(ipywidgets.Dropdown, "Deal", "46em")
        self.story, self.table, self.plot = FigureBox(), FigureBox(), FigureBox()
        self.count = ipywidgets.HTML()
        filters = ipywidgets.HBox([self.topic, self.verdict, self.words], layout={"flex_flow": "row wrap"})
        super().__init__([filters, self.claim, self.story, self.way, self.table, self.count, self.plot])
        for control in filters.children:
            control.observe(self._filter, "value")
        self.claim.observe(self._open, "value")
        self.way.observe(self._replay, "value")
        self._filter()

    def _filter(self, _: object = None) -> None:
        words = self.words.value.lower().split()

        def fits(row: Mapping[str, Any]) -> bool:
            text = f"{row['says']} {row['topic']}"
            return (
                self.topic.value in (_ANY, row["topic"])
                and self.verdict.value in (_ANY, row["verdict"])
                and all(word == str(row["claim"]) or _has(word, text) for word in words)
            )

        self._shown = [row for row in self._rows if fits(row)]
        # An experiment answers a question, and so has no verdict to filter by.
        studies = [
            study
            for study in self._studies
            if self.topic.value in (_ANY, GROUP_OF[study.name])
            and self.verdict.value == _ANY
            and all(_has(word, f"{study.question} {study.name} {GROUP_OF[study.name]}") for word in words)
        ]
        drawn = [row for row in self._shown if row["how"] == "simulated"]
        self.plot.show(*([forest.of_claims(drawn)] if drawn else []))
        self.count.value = _count(len(self._shown), len(drawn), len(studies))
        choices = [(f"{row['claim']}. {row['says']} ({row['verdict']})", row["claim"]) for row in self._shown]
        choices += [(f"{study.question} ({GROUP_OF[study.name]})", study.name) for study in studies]
        self.claim.options = [("Choose a claim", 0), *choices]
        self.claim.value = choices[0][1] if len(choices) == 1 else 0
        self._open()

    def _open(self, _: object = None) -> None:
        found = evidence(self.claim.value) if self.claim.value else None
        # An output, and not an HTML widget, so that the notebook styles its tables.
        page = {"output_type": "display_data", "data": {"text/html": found and showing.html(found)}}
        self.story.outputs = ({**page, "metadata": {}},) if found else ()
        self._codes = found.codes if found else ()
        self.way.layout.display = None if self._codes else "none"
        if found and self._codes:
            study = found.comparisons[0].study
            self.way.options = [(f"With: {study.advice.rstrip(',')}", 0), (f"Instead: {study.instead}", 1)]
            self.way.value = 0
        self._replay()

    def _replay(self, _: object = None) -> None:
        if not self._codes or self.way.value is None:
            self.table.show()
            return
        deals = [from_share_code(code) for code in self._codes]
        start = _parting(*deals)
        notes = {start: "This is where the two ways part."} if start else None
        self.table.show(replay(deals[self.way.value], names={"S": "You"}, start=start, notes=notes))

    def __repr__(self) -> str:
        opened = f"; {evidence(self.claim.value).name} open" if self.claim.value else ""
        return f"<Claims: {len(self._shown)} of {len(self._rows)} shown{opened}>"
