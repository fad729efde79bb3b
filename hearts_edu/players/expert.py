"""The search player."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.engine.boards import runs
from hearts_edu.engine.evaluation import Choice, evaluate
from hearts_edu.engine.search import FIRST_SAMPLES, narrow
from hearts_edu.rules import Card, Cards, View
from hearts_edu.rules.chance import derive_seed


@dataclass(frozen=True)
class Expert:
    """Plays each choice out on guesses at the hidden hands.

    With totals it plays for the game. Without, it plays to score less than the others.
    """

    seed: int = 0
    samples: int = 768  # the most that a close decision gets

    name = "expert"

    def choose_pass(self, view: View) -> Cards:
        best = self._search(view)
        assert isinstance(best, Cards)
        return best

    def choose_card(self, view: View) -> Card:
        if view.legal_cards and len(runs(view)) == 1:
            return view.legal_cards[0]
        best = self._search(view)
        assert isinstance(best, Card)
        return best

    def _search(self, view: View) -> Choice:
        seed, measure = derive_seed(self.seed, len(view.played)), "win" if view.totals else "margin"
        return narrow(
            evaluate(view, min(FIRST_SAMPLES, self.samples), seed, measure=measure), self.samples
        ).best
