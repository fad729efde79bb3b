"""A question from each deal: for the handout, and for a show of hands."""

from __future__ import annotations

from dataclasses import dataclass

from hearts_edu.players import tactical_bot
from hearts_edu.rules import Cards, Deal, View, cards, sort_hand
from hearts_edu.workshop.design import BOT_SEED, LESSONS, SEAT, SetDeal

LETTERS = "ABCD"
PASSING_LESSONS = (5, 14)
_GLANCE = 256  # samples: enough to tell which decisions have a clear answer
_LAST_TRICK = 9  # after this, a question is more to read than to think about


@dataclass(frozen=True)
class RoomQuestion:
    position: Deal  # with South to pass or play
    choices: tuple[Cards, ...]  # in the order of LETTERS

    @property
    def view(self) -> View:
        return self.position.view(SEAT)


def question_for(each: SetDeal) -> RoomQuestion:
    """Of South's decisions as the model bot plays, a clear and early one on the lesson's own theme."""
    # Imported late, so that reading a pack's stored questions doesn't load the coach.
    from hearts_edu.coach import advise
    from hearts_edu.workshop.coach_verdicts import advice_on, others_in, played_by

    others = others_in(each)

    def worth(position: Deal) -> tuple[int, float]:
        view = position.view(SEAT)
        advice = advise(view, samples=_GLANCE, others=others)
        on_theme = isinstance(each.lesson, int) and advice.lesson == LESSONS[each.lesson - 1]
        # The lesson shows best where the coach agrees with the model bot, and not with the plainer one.
        model, plain = (tactical_bot(name, BOT_SEED) for name in (each.model, each.plain))
        tells = view.phase == "play" and (
            model.choose_card(view) in advice.accepted and advice.weighing.is_worse(plain.choose_card(view))
        )
        merits = 0 if advice.rival is None else sum([on_theme, tells])
        return merits, advice.margin / (4 + len(view.tricks))

    turns = [
        position
        for position in played_by(each, each.model).history()[: 4 * _LAST_TRICK]
        if position.turn is SEAT and len(position.legal_cards) > 1
    ]
    if each.deal.phase == "pass":
        turns = [each.deal] if each.lesson in PASSING_LESSONS else [each.deal, *turns]
    position = max(turns, key=worth)
    advice = advice_on(position.view(SEAT), others)
    ranked = advice.weighing.ranked
    # Wrong answers come first, so that the question has one right answer where it can.
    offered = [advice.best, advice.rival, *(c for c in ranked if advice.weighing.is_worse(c)), *ranked]
    choices = list(dict.fromkeys(sort_hand(cards(choice)) for choice in offered if choice))[: len(LETTERS)]
    # In the pack's order, which gives nothing away.
    return RoomQuestion(position, tuple(sorted(choices, key=lambda choice: [card.index for card in choice])))
