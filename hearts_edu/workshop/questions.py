"""A question from each deal: for the handout, and for a show of hands."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.rules import Cards, Deal, View, cards, sort_hand
from hearts_edu.workshop.design import LESSONS, SEAT, SetDeal

LETTERS = "ABCD"
_PASSING_LESSON = 5
_GLANCE = 256  # samples: enough to tell which decisions have a clear answer
_LAST_TRICK = 10  # after this, a question is more to read than to think about


@dataclass(frozen=True)
class Question:
    position: Deal  # with South to pass or play
    choices: tuple[Cards, ...]  # in the order of LETTERS

    @property
    def view(self) -> View:
        return self.position.view(SEAT)


def question_for(each: SetDeal) -> Question:
    """Of South's decisions as the model bot plays, the clearest one on the lesson's own theme."""
    # Imported late, so that reading a pack's stored questions doesn't load the coach.
    from hearts_edu.coach import advise
    from hearts_edu.workshop.opinions import advice_on, others_in, played_by

    others = others_in(each)

    def worth(position: Deal) -> tuple[bool, float]:
        advice = advise(position.view(SEAT), samples=_GLANCE, others=others)
        on_theme = each.lesson is not None and advice.lesson == LESSONS[each.lesson - 1]
        return on_theme and advice.margin > 0, advice.margin

    turns = [
        position
        for position in played_by(each, each.model).history()[: 4 * _LAST_TRICK]
        if position.turn is SEAT and position.legal_cards[1:]
    ]
    if each.deal.phase == "pass":
        turns = [each.deal] if each.lesson == _PASSING_LESSON else [each.deal, *turns]
    position = max(turns, key=worth)
    advice = advice_on(position.view(SEAT), others)
    ranked = advice.weighing.ranked
    # Wrong answers come first, so that the question has one right answer where it can.
    offered = [advice.best, advice.rival, *(c for c in ranked if advice.weighing.is_worse(c)), *ranked]
    choices = list(dict.fromkeys(sort_hand(cards(choice)) for choice in offered if choice))[: len(LETTERS)]
    # In the pack's order, which gives nothing away.
    return Question(position, tuple(sorted(choices, key=lambda choice: [card.index for card in choice])))
