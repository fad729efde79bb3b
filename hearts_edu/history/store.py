"""Every kept deal, in one file on the learner's own machine."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from hearts_edu.history.entries import Grading, KeptDeal
from hearts_edu.support.errors import TooNew
from hearts_edu.support.kept_file import KeptFile, time_after

KIND, FORMAT = "hearts-edu history", 1
MOST_DEALS = 5000  # Past this the oldest make room.
# A browser gives a site about 5 MB, which saved games and progress need too.
BROWSER_DEALS, BROWSER_SIZE = 500, 1_000_000


@dataclass(frozen=True)
class History:
    deals: Mapping[str, KeptDeal] = field(default_factory=dict)  # by key, oldest first
    erased: int = 0  # when, in milliseconds since 1970. No other copy brings back a deal from before then

    @classmethod
    def of(cls, entries: Iterable[KeptDeal], erased: int = 0) -> History:
        best: dict[str, KeptDeal] = {}
        for entry in entries:
            rival = best.get(entry.key)
            if entry.changed > erased and (not rival or (rival != entry and entry.rank > rival.rank)):
                best[entry.key] = entry
        in_order = sorted(best.values(), key=lambda entry: (entry.played, entry.key))
        return cls({entry.key: entry for entry in in_order[-MOST_DEALS:]}, erased)

    @property
    def now(self) -> int:
        """A time that is later than all that has happened to it."""
        return time_after(max([self.erased, *(entry.changed for entry in self.deals.values())]))

    def joined(self, other: History) -> History:
        if not other.deals and other.erased <= self.erased:
            return self
        return History.of([*self.deals.values(), *other.deals.values()], max(self.erased, other.erased))

    def with_deals(self, entries: Iterable[KeptDeal]) -> History:
        """Deals that the learner adds, whatever was erased before. Known cards stay as they are."""
        now = self.now
        new = [replace(entry, changed=now) for entry in entries if entry.key not in self.deals]
        return self.joined(History.of(new))

    def with_grading(self, entry: KeptDeal, grading: Grading) -> History:
        """Unless another page has meanwhile erased the deal, or changed its seat."""
        kept = self.deals.get(entry.key)
        if not kept or (kept.code, kept.seat) != (entry.code, entry.seat):
            return self
        return replace(self, deals={**self.deals, kept.key: replace(kept, grading=grading)})

    def with_seat(self, game: str, seat: str) -> History:
        """Say which seat was the learner's, or with "" none, in a game that was recorded or shared."""
        now = self.now
        seated = {
            key: replace(entry, seat=seat, changed=now, grading=None)
            for key, entry in self.deals.items()
            if entry.game == game and entry.source != "table" and entry.seat != seat
        }
        return replace(self, deals={**self.deals, **seated})

    def afresh(self) -> History:
        return History(erased=self.now)

    def for_browser(self) -> History:
        newest = list(self.deals.values())[::-1][:BROWSER_DEALS]
        sizes = accumulate(len(entry.line) + 2 for entry in newest)
        fitting = [entry for entry, size in zip(newest, sizes, strict=True) if size < BROWSER_SIZE]
        return History.of(fitting, self.erased)

    def to_json(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        # Each deal remembers its line, so adding one to thousands writes out only that one anew.
        lines = ",\n".join(entry.line for entry in self.deals.values())
        return f'{{"kind":"{KIND}","format":{FORMAT},"erased":{self.erased},"deals":[\n{lines}\n]}}\n'

    @classmethod
    def from_json(cls, data: bytes) -> History:
        try:
            stored = json.loads(data)
            if stored["format"] > FORMAT:
                raise TooNew("Your history was saved by a newer hearts-edu. Upgrade to use it.")
            if stored["kind"] != KIND or type(stored["erased"]) is not int:
                raise ValueError("It isn't a saved history.")
            return cls.of(map(KeptDeal.read, stored["deals"]), stored["erased"])
        except (KeyError, TypeError, RecursionError) as error:
            raise ValueError("It isn't a saved history.") from error


class HistoryStore(KeptFile[History]):
    kind, what = History, "history"
    # The file as this process last read or wrote it, since parsing thousands of deals would hold a table up.
    _last = History()

    def _parsed(self, data: bytes) -> History:
        if data != HistoryStore._last.to_json().encode():
            HistoryStore._last = History.from_json(data)
        return HistoryStore._last

    def change(self, how: Callable[[History], History]) -> History:
        HistoryStore._last = super().change(how)
        return HistoryStore._last
