"""`kind: predict`. Say what will happen, and then watch the bots play on until it has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from hearts_edu.course.fields import Form
from hearts_edu.course.goals import YOU, game_winners, read_phrase, who
from hearts_edu.course.kinds.quiz import PLAYERS, YES_NO, Quiz, Quizzing, as_option, read_quiz
from hearts_edu.course.layouts import layouts
from hearts_edu.course.positions import cards_in
from hearts_edu.rules import SEATS, SUITS, Card, Cards, Deal, Seat

_LAYOUTS = 100


@dataclass(frozen=True)
class Prediction:
    """Play goes on until `is_settled(start, deal)`, and then `answer(start, deal)` is one of the options."""

    is_settled: Callable[[Deal, Deal], object]
    answer: Callable[[Deal, Deal], object]
    options: tuple[str, ...] = ()  # none where the exercise must list its own
    hides: tuple[str, ...] = ()  # the parts of the table that would give the answer away


def _now(_start: Deal, _deal: Deal) -> bool:
    return True


def _trick_over(_start: Deal, deal: Deal) -> bool:
    return bool(deal.tricks) and not deal.trick.cards


def _deal_over(_start: Deal, deal: Deal) -> bool:
    return deal.is_over


def _yes_no(truth: object) -> str:
    return YES_NO[not truth]


def _taker_of(text: str) -> Prediction:
    card = Card(text)
    return Prediction(lambda _, deal: deal.taker_of(card), lambda _, d: who(d.taker_of(card) or YOU), PLAYERS)


def _card_of(text: str) -> Prediction:
    seat = Seat(text)

    def played(start: Deal, deal: Deal) -> Card | None:
        return next((card for player, card in deal.plays[len(start.played) :] if player is seat), None)

    return Prediction(played, played)


def _may_play(text: str) -> Prediction:
    card = Card(text)

    def answer(_start: Deal, deal: Deal) -> str:
        if card not in deal.hands[YOU]:
            raise ValueError(f"South doesn't hold {card}.")
        return _yes_no(card in deal.legal_cards)

    return Prediction(lambda _, deal: deal.turn is YOU, answer, YES_NO, ("broken",))


def _still_out(text: str) -> Prediction:
    suit = next((suit for suit in SUITS if text in (suit.plural, suit.symbol)), None)
    if suit is None:
        raise ValueError(f"{text!r} isn't a suit. Use clubs, diamonds, hearts or spades.")
    return Prediction(_now, lambda _, deal: len(deal.view(YOU).unseen.of(suit)))


def _score_of(text: str) -> Prediction:
    seat = Seat(text)
    return Prediction(_deal_over, lambda _, deal: deal.scores[seat], hides=("totals",))


def _winner(_start: Deal, deal: Deal) -> str:
    return " and ".join(who(seat) for seat in SEATS if seat in game_winners(deal)) or "Nobody yet"


_QUESTIONS: dict[str, Callable[..., Prediction]] = {
    "who takes the trick": lambda: Prediction(
        _trick_over, lambda _, deal: who(deal.tricks[-1].taker), PLAYERS, ("taker",)
    ),
    "points in the trick": lambda: Prediction(
        _trick_over, lambda _, deal: deal.tricks[-1].points, hides=("taker",)
    ),
    "who takes CARD": _taker_of,
    "card from SEAT": _card_of,
    "may you play CARD": _may_play,
    "are hearts broken": lambda: Prediction(_now, lambda _, d: _yes_no(d.hearts_broken), YES_NO, ("broken",)),
    "SUIT still out": _still_out,
    "score of SEAT": _score_of,
    "who wins the game": lambda: Prediction(_deal_over, _winner, (*PLAYERS, "Nobody yet")),
}


def read_question(text: str) -> Prediction:
    """
    >>> read_question("Who takes Q♠?").options
    ('You', 'West', 'North', 'East')
    """
    return read_phrase(text, _QUESTIONS)


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Predict(Quiz):
    kind = "predict"
    fields = ("predict", "options", "answer", "then", "sure")

    question: Prediction
    then: Cards = Cards()  # noqa: RUF009  # South's next cards

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        question = form["predict"].read(read_question)
        options = question.options
        if "options" in form or not options:
            options = tuple(dict.fromkeys(map(as_option, form["options"].parts())))
            if len(options) < 2:
                raise form["options"].fault("give two or more, with commas between, like 1, 13, 14.")
        if deal.phase == "pass":
            raise form.whole.fault("the pass must be over. Give all four 'passes:', or leave 'pass:' out.")
        then = cards_in(form["then"]) if "then" in form else Cards()
        return {"question": question, "then": then, **read_quiz(form, options)}

    def played_out(self, start: Deal) -> tuple[Deal, str]:
        """The deal once the question is settled, and the answer that it gives."""
        deal, mine = start, list(self.then)
        while mine or not self.question.is_settled(start, deal):
            if deal.is_over:
                raise ValueError("the deal ends before the question is settled.")
            deal = deal.play(mine.pop(0)) if mine and deal.turn is YOU else self.stepped(deal)
        return deal, str(self.question.answer(start, deal))

    def _outcomes(self) -> Counter[str]:
        """The answers on other hands that look the same to South."""

        def outcome(deal: Deal) -> str:
            try:
                return self.played_out(deal)[1]
            except ValueError:
                return "South's next cards can't be played"

        return Counter(map(outcome, layouts(self.deal, _LAYOUTS)))

    def faults(self) -> Iterator[str]:
        if (real := self.played_out(self.deal)[1]) != self.answer:
            yield f"the answer is given as {self.answer}, but played out it is {real}."
        else:
            yield from self._knowable(self._outcomes()[real] / _LAYOUTS)

    def findings(self) -> Iterator[str]:
        yield f"Played out: {self.played_out(self.deal)[1]}"
        yield f"Over {_LAYOUTS} ways that the hidden cards could lie: {dict(self._outcomes().most_common())}"


class Predicting(Quizzing[Predict]):
    def _set_up(self) -> None:
        self.flow.hidden |= set(self.exercise.question.hides)
        super()._set_up()

    def _leaves_the_trick_out(self) -> bool:
        exercise = self.exercise
        is_about_it = "taker" in exercise.question.hides or not exercise.deal.is_over
        return super()._leaves_the_trick_out() and is_about_it and not exercise.then

    def _unveil(self) -> None:
        exercise, flow = self.exercise, self.flow
        end, _ = exercise.played_out(exercise.deal)
        flow.hidden -= set(exercise.question.hides)
        if end is not exercise.deal:
            self._say(["Watch what happens…"], "info")
            self._play_to(end)

    def _refute(self, option: str) -> None:
        self._unveil()
        self._miss(f"**Not quite.** You said: {option}.", self.exercise.remark(option))
