"""The playout policy with somebody's hand on the wheel: held to some of its cards, or given a target.

A target is the seat to play against. A seat that is its own target plays for the moon.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from copy import copy

import numpy as np

from hearts_edu.engine.boards import bits, board_of
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.passes import candidate_passes
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import WEIGHTS_VERSION, fitted
from hearts_edu.rules import PACK, SEATS, BySeat, Card, Cards, Deal, Seat, Trick, View
from hearts_edu.rules.legal import breaks_hearts

__all__ = ["WEIGHTS_VERSION", "SteeredDeal", "passes_with", "steered_card", "steered_pass"]


def _aim(seat: Seat, target: Seat | None) -> int:
    if target is None:
        return at.FOR_ITSELF
    return (target.number - seat.number) % 4 or at.FOR_THE_MOON


def _best(board: np.ndarray, among: Iterable[Card]) -> Card:
    compiled = kernels()
    _, smallest = compiled.options(board)
    values = compiled.policy_values(board, fitted("policy")["weights"], smallest).tolist()

    def rating(card: Card) -> tuple[float, int, int]:
        # The policy values only the smallest of each run of equivalent cards, and plays that one.
        first = (smallest & (2 << card.index) - 1).bit_length() - 1
        return values[first], first, -card.index

    return max(among, key=rating)


def steered_card(
    view: View,
    among: Sequence[Card] = (),
    target: Seat | None = None,
    forgotten: Iterable[Card] = (),
    forgets_voids: bool = False,
) -> Card:
    """The policy's card. It takes the `forgotten` cards, if they went in earlier tricks, to be still out."""
    board = board_of(view)
    board[at.AIM + view.seat.number] = _aim(view.seat, target)
    board[at.OUT] |= bits(forgotten) & ~board[at.TRICK]
    if forgets_voids:
        board[at.VOIDS] = 0
    return _best(board, among or view.legal_cards)


def steered_pass(
    view: View, chosen: Sequence[Card] = (), kept: Container[Card] = (), target: Seat | None = None
) -> Cards:
    """The policy's pass, with the `chosen` cards in it, and the `kept` ones only if nothing else is left."""
    board, passed, compiled = board_of(view), list(chosen), kernels()
    board[at.AIM + view.seat.number] = _aim(view.seat, target)
    for place in range(3):
        if place == len(passed):
            card = PACK[compiled.policy_choice(board, fitted("policy")["weights"])]
            if card in kept:
                card = _best(board, [c for c in view.hand if c not in passed and c not in kept] or [card])
            passed.append(card)
        compiled.play(board, passed[place].index)
    return Cards(sorted(passed, key=lambda card: card.index))


def passes_with(view: View, chosen: Sequence[Card], kept: Iterable[Card]) -> list[Cards]:
    """A shortlist of the passes that have the `chosen` cards, and none that are `kept`."""
    return candidate_passes(view, chosen=bits(chosen), kept=bits(kept))


class SteeredDeal:
    """A deal after the pass, which the policy plays on in compiled code until another player is wanted."""

    def __init__(self, deal: Deal, targets: Mapping[Seat, Seat | None]) -> None:
        self.deal, self._board = deal, board_of(deal)
        self._kernels, self._weights = kernels(), fitted("policy")["weights"]
        self.aim(targets)

    def aim(self, targets: Mapping[Seat, Seat | None]) -> None:
        for seat, target in targets.items():
            self._board[at.AIM + seat.number] = _aim(seat, target)

    def copy(self) -> SteeredDeal:
        other = copy(self)
        other._board = self._board.copy()
        return other

    def best(self, among: Sequence[Card]) -> Card:
        """The policy's pick for the seat in turn."""
        card = PACK[self._kernels.policy_choice(self._board, self._weights)]
        return card if card in among else _best(self._board, among)

    def play(self, card: Card) -> None:
        self.deal = self.deal.play(card)
        self._kernels.play(self._board, card.index)

    def play_until(self, stops: Sequence[Container[str]]) -> bool:
        """Play on until a seat has a choice in one of its `stops`: "lead", "follow" or "discard".

        The stops are by seat, from North. Returns False once every card has been played.
        """
        board, compiled, left = self._board, self._kernels, 52 - len(self.deal.played)
        moves: list[int] = []
        if not any(stops):
            moves = compiled.play_boards(board[None], self._weights)[1][0, :left].tolist()
        while len(moves) < left:
            if wanted := stops[board[at.TURN]]:
                legal, _ = compiled.options(board)
                if legal & (legal - 1) and self._situation(legal) in wanted:
                    break
            moves.append(compiled.policy_choice(board, self._weights))
            compiled.play(board, moves[-1])
        self.deal = _played_on(self.deal, [PACK[index] for index in moves])
        return len(moves) < left

    def _situation(self, legal: int) -> str:
        if not self._board[at.COUNT]:
            return "lead"
        return "follow" if (legal.bit_length() - 1) // 13 == self._board[at.TOP] // 13 else "discard"


def _played_on(deal: Deal, cards: list[Card]) -> Deal:
    """As `deal.play` for each card, which the board has made sure is legal, but several times as fast."""
    if len(cards) < 2:
        return deal.play(cards[0]) if cards else deal
    *first, last = cards
    leader, laid, top = deal.trick.leader, list(deal.trick.cards), deal.trick.top
    tricks, points = list(deal.tricks), dict(deal.points)
    for card in first:
        laid.append(card)
        if top is None or (card.suit is top.suit and card.rank > top.rank):
            top = card
        if len(laid) == 4:
            tricks.append(Trick(leader, Cards(laid), top))
            leader = leader.after(laid.index(top))
            points[leader] += sum([each.points for each in laid])
            laid, top = [], None
    gone = set(cards)
    hands = BySeat.of([Cards([card for card in deal.hands[seat] if card not in gone]) for seat in SEATS])
    return deal._with(
        trick=Trick(leader, Cards(laid), top),
        tricks=tuple(tricks),
        played=Cards((*deal.played, *first)),
        points=BySeat(points),
        hearts_broken=deal.hearts_broken or any(c.points and breaks_hearts(c, deal.rules) for c in first),
    )._after(last, hands=hands)
