"""An ending with a goal: whether it can be forced, by which cards, and how the defence beats the others."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from hearts_edu.engine.endings.conditions import Remainder, Taking
from hearts_edu.engine.endings.prover import MOST_POSITIONS, Prover, Question, TooHard
from hearts_edu.engine.endings.shifting import layout_for, with_hands
from hearts_edu.engine.endings.targets import Target
from hearts_edu.engine.endings.told import look_alike, told
from hearts_edu.rules import TWO_OF_CLUBS, BySeat, Card, Cards, CardsLike, Deal, IllegalMove, Seat, View
from hearts_edu.support.workers import check_count

MOST_TRICKS = 7


@dataclass(frozen=True, repr=False)
class ProvenLine:
    """Four hands that fit the view, and the play from there until the goal is won or lost."""

    hands: BySeat[Cards]
    plays: tuple[tuple[Seat, Card], ...]
    won: bool

    def __repr__(self) -> str:
        hands = "  ".join(f"{seat}: {hand}" for seat, hand in self.hands.items() if hand)
        plays = " ".join(f"{seat}:{card}" for seat, card in self.plays)
        return "\n".join(
            filter(None, [hands, plays, "The goal is won." if self.won else "The goal is lost."])
        )


@dataclass(frozen=True, eq=False, repr=False)
class Ending:
    """Made by `solve`. Each answer is worked out when first asked for, and `play` keeps what is proved."""

    view: View
    target: Target
    tricks: int  # still to finish before the goal is judged
    _left: Remainder
    _prover: Callable[[Question], Prover]

    @property
    def outcome(self) -> bool | None:
        """True once the goal is won, False once it is lost, and None while it is open."""
        return self._left if isinstance(self._left, bool) else None

    @cached_property
    def is_forced(self) -> bool:
        """Whether the seat can win the goal against every layout and every defence."""
        return self._holds("force", self.tricks)

    @cached_property
    def is_certain(self) -> bool:
        """Whether the goal is won whatever anyone plays."""
        return self.is_forced and self._holds("certain", self.tricks)

    @cached_property
    def forcing_cards(self) -> Cards:
        """The seat's cards that force the goal. There are none unless it is in turn."""
        return Cards(card for card in self.view.legal_cards if self.play(card).is_forced)

    def play(self, card: Card | str) -> Ending:
        """The ending once whoever is in turn has played `card`."""
        view, left, tricks = self.view.play(card), self._left, self.tricks
        if not view.trick.cards and not isinstance(left, bool):
            last, tricks = view.tricks[-1], tricks - 1
            left = left.after(Taking(last.taker, last.points, last.cards, view.hearts_broken))
            if not tricks and not isinstance(left, bool):
                left = left.at_end()
        return replace(self, view=view, tricks=tricks, _left=left)

    def line(self, card: Card | str | None = None) -> ProvenLine:
        """Best play by both sides, from `card` if given. After a wrong card, this is what beats it."""
        end = self if card is None else self.play(card)
        while end.outcome is None:
            end = end.play(end.best_card())
        plays = end.view.plays[len(self.view.played) :]
        return ProvenLine(layout_for(self.view, end.view), plays, end.outcome)

    def best_card(self, prefer: Cards = Cards()) -> Card:  # noqa: B008
        """For whoever is in turn. Among equally good cards, the first in `prefer` is chosen.

        The seat forces the goal, or else holds out longest. The defence beats it soonest, or else leaves
        the seat a way to go wrong.
        """
        if self.view.phase != "play":
            raise IllegalMove("There is no card to choose: all 13 tricks have been played.")
        options = sorted(self._options(), key=lambda option: (*prefer, option[0]).index(option[0]))
        is_mine = self.view.turn is self.view.seat
        options = [option for option in options if option[1].is_forced is self.is_forced]
        if self.outcome is not None:
            return options[0][0]
        # What follows only chooses among cards with the same result, so a limit needn't stop the play.
        with suppress(TooHard):
            if self.is_forced and not is_mine and not self.is_certain:
                return next(card for card, after in options if not after.is_certain)
            if not self.is_forced:
                lasts = self._lasts_until()
                return next(card for card, after in options if after._lasts_until() == lasts)
        return options[0][0]

    def defend(self, deal: Deal, prefer: Cards = Cards()) -> Deal:  # noqa: B008
        """`deal` after the defence's best card. Hidden cards shift only if no card as good can be played."""
        seat = self.view.seat
        if not isinstance(deal, Deal) or not look_alike(deal.view(seat), self.view):
            raise ValueError(f"Give a deal that looks like this ending from {seat.full_name}'s seat.")
        if deal.turn is seat and deal.phase == "play":
            raise IllegalMove(f"The defence can't play now: it is {seat.full_name}'s turn.")
        card = self.best_card(Cards((*prefer, *deal.legal_cards)))
        return with_hands(deal, layout_for(self.view, self.view.play(card), deal.hands)).play(card)

    def _options(self) -> list[tuple[Card, Ending]]:
        options = []
        for card in self.view.possible[self.view.trick.waiting[0]]:
            with suppress(IllegalMove):
                options.append((card, self.play(card)))
        return options

    def _holds(self, question: Question, tricks: int) -> bool:
        if isinstance(self._left, bool):
            return self._left
        view = self.view if self.view.played else self.view.play(TWO_OF_CLUBS)
        return self._prover(question).holds(view, self._left, tricks)

    def _lasts_until(self) -> int:
        """The number of the trick by which the defence can beat a goal that isn't forced."""
        done = len(self.view.tricks)
        if self.outcome is not None:
            return done
        return done + next((n for n in range(1, self.tricks) if not self._holds("survive", n)), self.tricks)

    def __repr__(self) -> str:
        return f"<Ending for {self.view.seat.full_name}: {self.target.phrase}>"


def solve(
    view: View,
    target: Target,
    tricks: int | None = None,
    *,
    known: Mapping[Any, CardsLike] | None = None,
    most_positions: int = MOST_POSITIONS,
) -> Ending:
    """The ending in which `view`'s seat plays for `target`, to the deal's end or for `tricks` tricks.

    More than `MOST_TRICKS` tricks raises `TooHard` at once. So does any proof, on reaching `most_positions`.
    """
    if not isinstance(view, View):
        raise ValueError(f"Give one seat's view, like deal.view('S'), not a {type(view).__name__}.")
    if not isinstance(target, Target):
        raise ValueError(f"Give a goal from `targets`, like targets.avoid('QS'), not {target!r}.")
    if view.phase == "pass":
        raise ValueError("The cards are still being passed. The solver starts once they are being played.")
    check_count(most_positions, "most_positions")
    ahead = min(13 - len(view.tricks), 13 if tricks is None else check_count(tricks, "tricks"))
    if ahead > MOST_TRICKS:
        raise TooHard(
            f"The solver looks at most {MOST_TRICKS} tricks ahead, not {ahead}. "
            "Ask later in the deal, or give a smaller `tricks`."
        )
    if not view._can_be_dealt():
        raise ValueError("No deal fits this position: someone must have broken a rule. Check the cards.")
    if known is not None and not (view := told(view, known))._can_be_dealt():
        raise ValueError("No deal fits this position with the `known` cards. Check them against the play.")
    left = target.start(view)
    if not ahead and not isinstance(left, bool):
        left = left.at_end()

    @cache
    def prover(question: Question) -> Prover:
        assert not isinstance(left, bool)
        return Prover(view, left, ahead, question, most_positions)

    return Ending(view, target, ahead, left, prover)
