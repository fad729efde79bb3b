"""The search player."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from hearts_edu.engine.evaluation import evaluate, runs
from hearts_edu.engine.search import FIRST_SAMPLES, narrow
from hearts_edu.engine.steering import passes_with
from hearts_edu.players.advised import AdvisedBot
from hearts_edu.players.strong import check_phase
from hearts_edu.players.tactic import Tactic
from hearts_edu.players.tactical import Bot
from hearts_edu.rules import Card, Cards, CardsLike, View, cards
from hearts_edu.rules.chance import derive_seed


@dataclass(frozen=True)
class Expert:
    """Plays each choice out on guesses at the hidden hands.

    With totals it plays for the game. Without, it plays for the least `setback`, as the coach does.
    """

    seed: int = 0
    samples: int = 1280  # the most that a close decision gets

    name = "expert"

    def choose_pass(self, view: View) -> Cards:
        return self._search(view, "pass")

    def choose_card(self, view: View) -> Card:
        return self._search(view, "play")[0]

    def choose_among(self, view: View, options: Sequence[Card]) -> Card:
        return self._search(view, "play", options)[0]

    def complete_pass(self, view: View, chosen: Sequence[Card], kept: Sequence[Card]) -> Cards:
        return self._search(view, "pass", passes_with(view, chosen, kept))

    def plus(self, *tactics: Tactic | str, before: Tactic | str | None = None) -> Bot:
        """With tactics that are asked first. This player does the rest."""
        return AdvisedBot(self, self.name).plus(*tactics, before=before)

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"The expert has no {name!r}: it searches, and isn't built from tactics.")

    def _search(self, view: View, phase: str, choices: Sequence[CardsLike] | None = None) -> Cards:
        check_phase(view, phase)
        if phase == "play" and len(runs(view)) == 1:
            return view.legal_cards if choices is None else cards(choices[0])
        seed = derive_seed(self.seed, len(view.played))
        first = evaluate(view, min(FIRST_SAMPLES, self.samples), seed, choices=choices)
        return cards(narrow(first, self.samples).best)
