"""What a learner may be asked to predict, written as a phrase such as "who takes the trick"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from hearts_edu.course.goals import YOU, game_winners, read_phrase, who
from hearts_edu.rules import SEATS, SUITS, Card, Deal, Seat

YES_NO = ("Yes", "No")
PLAYERS = tuple(who(YOU.after(steps)) for steps in range(4))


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
