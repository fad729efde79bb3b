"""What if: a second line of play from some point in a deal, and how it compares with the first."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.records import Record
from hearts_edu.rules import SEATS, BySeat, Deal, Seat
from hearts_edu.rules.words import counted


@dataclass(frozen=True)
class Branch:
    original: Deal
    names: BySeat[str]
    played: int | None  # how many of the original's cards stand, or None to make the pass again
    seat: Seat
    bot: str = "steady"

    @property
    def start(self) -> Deal:
        if self.played is not None:
            return self.original.history()[self.played]
        # The others chose without seeing this seat's pass, so theirs stand.
        deal = self.original.restart()
        for seat, passed in self.original.passes.items():
            if passed and seat is not self.seat:
                deal = deal.pass_cards(seat, passed)
        return deal

    @property
    def words(self) -> str:
        place = "the pass" if self.played is None else f"trick {self.start.trick_number}"
        words = (
            f"You take over **{self.names[self.seat]}**'s cards at {place}, and bots play the other three."
        )
        if self.played is None:
            passed = self.original.passes[self.seat]
            return f"{words} {self.names[self.seat]} passed {passed}." if passed else words
        later = [card for seat, card in self.original.plays[self.played :] if seat is self.seat]
        return words + (f" {self.names[self.seat]} went on to play {later[0]}." if later else "")

    def verdict(self, line: Deal) -> str:
        name = self.names[self.seat]
        if not line.is_over:
            return "Play on at the table. Your line grows here, beside the deal as it was played."
        score = line.scores[self.seat]
        if not self.original.is_over:
            return f"{name} scores **{score}** in your line."
        was = self.original.scores[self.seat]
        change = f"{counted(abs(score - was), 'point')} {'better' if score < was else 'worse'} than"
        return (
            f"{name} scores **{score}** in your line: {'the same as' if score == was else change} "
            f"the **{was}** as played. Bots may not do what the real players would have done, "
            "so one line doesn't prove which card was best."
        )

    def passes(self, line: Deal) -> str:
        passed = line.passes[self.seat]
        return f"{self.names[self.seat]} passed {passed}." if passed and self.played is None else ""

    def record(self, line: Deal, title: str) -> Record:
        return Record([line], names={seat: self.names[seat] for seat in SEATS}, title=title)
