"""`kind: pass`. Choose three cards to pass. All else is as for one card."""

from __future__ import annotations

from hearts_edu.course.fields import Field, Form
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds.card import Choose, Choosing
from hearts_edu.records.text import read_cards
from hearts_edu.rules import Cards, Deal, sort_hand
from hearts_edu.rules.words import listed


class Pass(Choose):
    kind = "pass"

    @staticmethod
    def _check_turn(form: Form, deal: Deal) -> None:
        if YOU not in deal.yet_to_pass:
            raise form.whole.fault("South must be about to pass. Give 'pass: left', right or across.")

    @staticmethod
    def _choices_in(field: Field) -> list[Cards]:
        given = [read_cards(part) for part in field.parts()]
        one_pass = [len(cards) for cards in given] == [1, 1, 1]
        return [sort_hand(card for (card,) in given)] if one_pass else list(map(sort_hand, given))


class Passing(Choosing):
    verb = "pass"

    def _right(self, choice: Cards, opening: str, shown: bool = False) -> None:
        rest = [answer for answer in self.exercise.answers if answer != choice]
        self.flow.pause()
        # The hand stays as it is, since the explanation speaks of its cards.
        self.flow.marks = dict.fromkeys(choice, ("good", "pass"))
        self._finish(opening, f"Passing {listed(rest[0])} is about as good." if rest else "", shown=shown)

    def _near(self, choice: Cards) -> str:
        nearest = max(self.exercise.answers, key=lambda answer: len(set(answer) & set(choice)))
        doubtful = listed(card for card in choice if card not in nearest)
        return f"Passing {super()._near(choice)} Think again about {doubtful}."

    def _named(self, choice: Cards) -> str:
        return "that pass"
