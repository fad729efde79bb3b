"""The debrief: a page for the projector, and its tables as CSV."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median

from hearts_edu.rules import SEATS, Seat
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.support.atomic import write_atomic
from hearts_edu.support.safe_text import csv_bytes
from hearts_edu.workshop.design import SetDeal
from hearts_edu.workshop.papers import render
from hearts_edu.workshop.results import Results, shared_name
from hearts_edu.workshop.splits import RoomSplit, show_of_hands, splits_in
from hearts_edu.workshop.standings import SCREEN, LearnerResults

PAGE, STANDINGS, DECISIONS = "debrief.html", "standings.csv", "decisions.csv"
_BAND = 5  # chances of winning are drawn in bands this wide


@dataclass(frozen=True)
class Spread:
    """The results of everyone who played a deal in one way and one seat."""

    way: str
    seat: Seat
    results: list[float]  # best first
    bars: list[tuple[str, int]]  # a label and a count, best first

    @property
    def middle(self) -> float:
        return median(self.results)


@dataclass(frozen=True)
class Chapter:
    each: SetDeal
    spreads: list[Spread]
    splits: list[RoomSplit]


@dataclass(frozen=True)
class Debrief:
    """With `hide_names`, no name is anywhere in what this makes, so it can be passed on."""

    results: Results
    hide_names: bool = False

    def name(self, entry: LearnerResults) -> str:
        return entry.alias if self.hide_names else entry.name

    def has_namesake(self, entry: LearnerResults) -> bool:
        """Whether a learner on a screen needs their number, to know which row is theirs."""
        return not self.hide_names and entry.way == SCREEN and self._names[shared_name(entry.name)] > 1

    @cached_property
    def _names(self) -> Counter[str]:
        return Counter(shared_name(hand_in.name) for hand_in in self.results.hand_ins)

    @cached_property
    def chapters(self) -> list[Chapter]:
        """One for each deal that has results, so that a debrief half-way gives nothing away."""
        results, chapters = self.results, []
        for each, question in zip(results.pack.workshop.deals, results.pack.questions, strict=True):
            deals = [h.deals[each.number - 1] for h in results.hand_ins if len(h.deals) >= each.number]
            splits = splits_in(each, deals)
            hands = [results.shows.get((each.number, place), 0) for place in range(len(question.choices))]
            if any(hands):
                splits.append(show_of_hands(each, question, hands))
            if (spreads := self._spreads(each)) or splits:
                chapters.append(Chapter(each, spreads, splits))
        return chapters

    def _spreads(self, each: SetDeal) -> list[Spread]:
        spreads = []
        for way, standings in self.results.standings.items():
            for seat in SEATS:
                entries = [standing.entry for standing in standings if standing.entry.seat is seat]
                results = [entry.results[each.number] for entry in entries if each.number in entry.results]
                if results:
                    results.sort(reverse=each.is_lowman)
                    spreads.append(Spread(way, seat, results, _bars(results, each.is_lowman)))
        return spreads

    def page(self) -> str:
        return render(PAGE, self.results.pack, debrief=self, results=self.results)

    def standings_csv(self) -> bytes:
        deals = self.results.pack.workshop.deals
        head = ["Place", "Name", "Played with", "Seat", "Matchpoints", "Percent", "Deals played", "Check"]
        for each in deals:
            parts = ["score", "chance of winning (%)" if each.is_lowman else "counts as", "matchpoints"]
            head += [f"Deal {each.number} {part}" for part in parts]
        rows: list[list[object]] = []
        for standing in (standing for group in self.results.standings.values() for standing in group):
            entry, percent = standing.entry, standing.percent
            row: list[object] = [standing.place, self.name(entry), entry.way, entry.seat.full_name]
            row += [standing.matchpoints, percent and round(percent, 1), len(entry.results), entry.check]
            for each in deals:
                row += [column.get(each.number) for column in (entry.scores, entry.results, standing.earned)]
            rows.append(row)
        return csv_bytes([head, *rows])

    def decisions_csv(self) -> bytes:
        head = ["Deal", "Trick", "Counted from", "Hand", "Choice", "People", "Out of"]
        head += ["Coach", "Cost", "Give or take", "Measured in", "Coach's choice", "Reason"]
        rows = [
            [
                chapter.each.number,
                "pass" if split.view.phase == "pass" else split.view.trick_number,
                "show of hands" if split.by_show else "play",
                *(str(split.view.hand), str(option.choice), option.people, split.people),
                *(option.verdict.words, round(option.verdict.loss, 1), round(option.verdict.margin, 1)),
                "chance of winning (%)" if chapter.each.is_lowman else "points",
                *(str(split.advice.best), split.advice.reason),
            ]
            for chapter in self.chapters
            for split in chapter.splits
            for option in split.options
        ]
        return csv_bytes([head, *rows])

    def file(self, name: str) -> bytes:
        """PAGE, STANDINGS or DECISIONS."""
        if name == PAGE:
            return self.page().encode()
        return {STANDINGS: self.standings_csv, DECISIONS: self.decisions_csv}[name]()

    def save(self) -> list[Path]:
        """Write all three beside the pack's papers, in place of those from an earlier scoring."""
        files = [self.results.pack.folder / name for name in (PAGE, STANDINGS, DECISIONS)]
        for file in files:
            write_atomic(file, self.file(file.name))
        return files


def _bars(results: list[float], are_chances: bool) -> list[tuple[str, int]]:
    """Every step from the best result to the worst. The empty ones have no label, so that gaps show.

    >>> _bars([-26, 0, 0, 2], False)
    [('moon', 1), ('', 0), ('0', 2), ('', 0), ('2', 1)]
    """
    if are_chances:
        bands = Counter(_BAND * round(result / _BAND) for result in results)
        steps = range(max(bands), min(bands) - 1, -_BAND)
        return [(str(band) if bands[band] else "", bands[band]) for band in steps]
    counts = Counter(int(result) for result in results if result > -ALL_POINTS)
    steps = range(min(counts), max(counts) + 1) if counts else range(0)
    moons = len(results) - counts.total()
    bars = [(str(score) if counts[score] else "", counts[score]) for score in steps]
    return [("moon", moons), ("", 0), *bars] if moons else bars
