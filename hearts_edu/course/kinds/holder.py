"""`kind: holder`. Say who holds a card."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from hearts_edu.course.fields import Form
from hearts_edu.course.goals import YOU, who
from hearts_edu.course.kinds.base import CHECKING_SEED
from hearts_edu.course.kinds.quiz import PLAYERS, Quiz, Quizzing, read_quiz
from hearts_edu.course.pictures import story
from hearts_edu.rules import Card, Deal, Seat


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class WhoHolds(Quiz):
    kind = "holder"
    fields = ("card", "answer", "sure")

    card: Card

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        given = form["card"]
        card = given.read(Card)
        if card not in deal.view(YOU).unseen:
            raise given.fault(f"{card} has been played or is in South's hand. Ask about a hidden card.")
        return {"card": card, **read_quiz(form, PLAYERS[1:])}

    def faults(self) -> Iterator[str]:
        from hearts_edu.engine.sampling import RULES_ONLY, USUAL, sample_hands

        holder = self.deal.holder_of(self.card)
        assert holder
        if who(holder) != self.answer:
            yield f"the answer is given as {self.answer}, but {who(holder)} holds {self.card}."
            return
        guesses = sample_hands(self.view, 600, CHECKING_SEED, RULES_ONLY if self.sure else USUAL)
        yield from self._knowable(sum(self.card in hands[holder] for hands in guesses) / len(guesses))

    def findings(self) -> Iterator[str]:
        from hearts_edu.engine.sampling import holder_chances

        chances = holder_chances(self.view, self.card)
        shares = ", ".join(f"{seat} {chances[seat]:.0%}" for seat in self.view.others)
        yield f"From South's view, {self.card} is with: {shares}"


class Locating(Quizzing[WhoHolds]):
    def _so_far(self) -> dict[str, Any]:
        return {"html": story(self.flow.deal)}

    def _unveil(self) -> None:
        self.flow.reveal([Seat(self.exercise.answer)])
        self.flow.mark(self.exercise.card, "good")

    def _refute(self, option: str) -> None:
        exercise, seat = self.exercise, Seat(option)
        self.flow.reveal([seat])
        self.flow.mark(seat, "bad")
        opening = f"**Not {option},** whose hand is now face up, with no {exercise.card} in it."
        self._miss(opening, exercise.remark(option) or self._clue(seat), **self._so_far())

    def _clue(self, seat: Seat) -> str:
        view, card = self.exercise.view, self.exercise.card
        if card.suit in view.voids[seat]:
            return f"{seat.full_name} has already failed to follow {card.suit.plural}, and so has none."
        return "Look at what you passed." if card in view.passed else ""
