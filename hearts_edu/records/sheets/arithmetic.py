"""Adding up a game's entries, which tells its deals from the rows that sum them up."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from hearts_edu.records.scores import can_score, house_rule, is_deal, moon_scores
from hearts_edu.records.sheets.account import LEFT_OUT, Mark
from hearts_edu.records.sheets.entries import Entry, Tally, is_moon, key
from hearts_edu.records.sheets.grid import UNSAVED
from hearts_edu.rules import Rules
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.words import listed

READINGS = ("scores", "totals")


class ScoredDeal(NamedTuple):
    entry: Entry
    scores: list[int]
    before: list[int]  # the totals


def best_reading(entries: Sequence[Entry], name: str, rules: Rules, earlier: Tally) -> GameReading:
    """With any summaries that stand above the deals taken last."""
    top = list(
        takewhile(
            lambda e: e.count is None and e.word != "start" and (e.label or not e.may_be_deal),
            entries[:-1][:4],
        )
    )
    as_written = GameReading(entries, name, rules, earlier)
    for size in range(len(top), 0, -1):
        moved = GameReading([*entries[size:], *top[:size]], name, rules, earlier)
        if all(moved.marks[entry.place].role != "deal" for entry in top[:size]):
            return min(moved, as_written, key=lambda reading: reading.cost()[:3])
    return as_written


class GameReading:
    """A game's entries, in seat order, taken as each deal's "scores" or as running "totals"."""

    def __init__(self, entries: Sequence[Entry], name: str, rules: Rules, earlier: Tally) -> None:
        self.name, self._rules, self._earlier = name, rules, earlier
        self.deals: list[ScoredDeal] = []
        self.wrong_totals: list[tuple[Entry, list[int]]] = []  # with what each should hold
        self.marks: dict[str, Mark] = {}
        # A summary may be of the deals as scored or as written, or of those since the last summary.
        self._scored, self._written, self._part = Tally(), Tally(), Tally()
        self._is_past_total = False
        # A label stands out only where the deals have none.
        self._is_plain = sum(bool(e.label) and e.count is None and not e.word for e in entries) <= max(
            len(entries) / 2, 2
        )
        self._is_counted = any(entry.count is not None for entry in entries)
        self.start = self.running = [0] * 4
        for at, entry in enumerate(entries):
            if not at and (entry.word == "start" or (len(entries) > 1 and entry.values == [0] * 4)):
                self.start = self.running = list(entry.four)
                mark = Mark("start")
            else:
                scores = self._scores(entry)
                mark = self._summary(entry, scores) or self._deal(entry, scores)
            self._is_past_total = mark.role == "total" or (self._is_past_total and mark.role == LEFT_OUT)
            self.marks |= {row.place: mark for row in entry.rows}
        self.unread = [e for e in entries if any(e.unread) and self.marks[e.place].role in ("start", "deal")]
        self.misfits = [
            d.scores
            for d in self.deals
            if not is_deal(tuple(d.scores)) and not house_rule(d.scores, d.before)
        ]

    def cost(self) -> tuple[int, ...]:
        """Of two readings, the one with fewer and smaller faults is meant."""
        distance = sum(abs(sum(scores) - ALL_POINTS) for scores in self.misfits)
        against_rules = sum(not can_score(deal.scores, self._rules) for deal in self.deals)
        return len(self.misfits) + len(self.wrong_totals), distance, against_rules, -len(self.deals)

    def _scores(self, entry: Entry) -> list[int]:
        if sum(moons := [is_moon(cell) for cell in entry.cells]) == 1 and not any(entry.values):
            return [ALL_POINTS * shot for shot in moons]
        before = self.running if self.name == "totals" else [0] * 4
        return [
            0 if value is None else value - total for value, total in zip(entry.values, before, strict=True)
        ]

    def _summary(self, entry: Entry, scores: list[int]) -> Mark | None:
        """What an entry is, unless it is a deal. Its words count only where its numbers allow."""
        is_readable = not any(entry.unread)
        is_odd = entry.count is None and bool(entry.word or (entry.label and self._is_plain))
        fits = is_readable and is_deal(tuple(scores))
        if entry.said in ("deal", "new game") or (
            fits and (self.name == "totals" or not (entry.word or (is_odd and self._is_counted)))
        ):
            return None
        numbers, running = entry.numbers, dict(zip(map(key, entry.names), self.running, strict=True))
        beyond = {name: number - running[name] for name, number in numbers.items()}
        is_total = bool(self.deals) and len(numbers) > 1 and not any(beyond.values())
        is_sum = self.name == "scores" and (self._written.sums_to(numbers) or self._part.sums_to(numbers))
        if is_total or is_sum or self._earlier.sums_to(beyond):
            self._part = Tally()
            return Mark("total", "" if entry.word == "total" else "it holds the totals of the deals")
        if (
            entry.count is None
            and (is_odd or not is_readable)
            and (self._scored.describes(numbers) or self._written.describes(numbers))
        ):
            return Mark(LEFT_OUT, "it holds the deals' averages, best or worst")
        if entry.word == "total" and (is_readable or UNSAVED in entry.cells):
            self.wrong_totals += [(entry, self.running)] if any(beyond.values()) else []
            return Mark("total", "" if is_readable else "its formulas have no saved values")
        is_ranking = sorted(entry.four) == [1, 2, 3, 4]
        if is_odd and not fits and (entry.word == "aside" or self._is_past_total or is_ranking):
            return Mark(LEFT_OUT, "it is no deal")
        return Mark(LEFT_OUT, "nobody scores in it") if is_readable and not any(scores) else None

    def _deal(self, entry: Entry, scores: list[int]) -> Mark:
        keys, why = [key(name) for name in entry.names], ""
        self._written.add(dict(zip(keys, scores, strict=True)))
        # Running totals that rise by 0, 0, 0 and 26 say that the others didn't get their 26.
        if (self.name == "scores" or any(map(is_moon, entry.cells))) and (
            moon := moon_scores(scores, self._rules)
        ):
            shooter = entry.names[scores.index(max(scores))]
            scores, why = (
                moon,
                f"deal {len(self.deals) + 1} is read as a moon shot by {shooter}: {listed(moon)}",
            )
        for tally in (self._scored, self._part):
            tally.add(dict(zip(keys, scores, strict=True)))
        self.deals.append(ScoredDeal(entry, scores, self.running))
        self.running = [total + score for total, score in zip(self.running, scores, strict=True)]
        return Mark("deal", why)
