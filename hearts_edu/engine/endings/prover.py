"""The search. Its positions are what one seat knows, so that seat never chooses by a card that it can't see.

A hidden hand may play any card that leaves some layout fitting. A goal that survives all such plays therefore
survives every layout and every defence, with no layout ever listed.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from typing import Literal, TypeAlias

from hearts_edu.engine.endings import knowledge
from hearts_edu.engine.endings.conditions import Condition, Taking
from hearts_edu.engine.endings.knowledge import (
    FITS,
    FORGETTING,
    NO_SUIT,
    QUEEN_KIND,
    QUEEN_TAG,
    ROOM_FOR_ONE,
    UNBEATABLE,
    can_duck,
    kinds_held,
    plays,
    room_needed,
)
from hearts_edu.rules import QUEEN_OF_SPADES, SUITS, View

MOST_POSITIONS = 250_000

# Can the viewer win the goal? Can it keep from losing it yet? Does it win whatever it plays?
Question: TypeAlias = Literal["force", "survive", "certain"]
# A trick in play: its size, the suit led, the cards left under its top card, its taker, points and tags.
_Pile: TypeAlias = tuple[int, int, int, int, int, int]
# The suits, the place in turn, the trick, whether hearts are broken, the condition's number, tricks to go.
_Node: TypeAlias = tuple[tuple[bytes, ...], int, _Pile, bool, int, int]

_NO_PILE = (0, NO_SUIT, 0, 0, 0, 0)
_POINTS = (0, 0, 1, 0, QUEEN_OF_SPADES.points)
# The suit led first. Then spades and hearts, since a discard that beats a goal is most often points.
_SUIT_ORDER = {led: sorted((3, 2, 1, 0), key=lambda suit: suit != led) for led in range(NO_SUIT, 4)}


class TooHard(ValueError):
    """The question is past the solver's limits. It says nothing of whether the goal can be forced."""


class Prover:
    """Answers one question about a view and those that follow it, and remembers what it has proved."""

    def __init__(
        self, view: View, condition: Condition, tricks: int, question: Question, most_positions: int
    ):
        self._to_the_end = len(view.tricks) + tricks == 13
        self._seat, self._question, self._most = view.seat, question, most_positions
        self._watched = tuple(dict.fromkeys((QUEEN_OF_SPADES, *condition.watched())))
        if len(self._watched) > knowledge.MOST_TAGS:
            raise TooHard(f"A goal may name at most {knowledge.MOST_TAGS - 1} cards besides Q♠.")
        self._legal = cache(partial(knowledge.legal_kinds, rules=view.rules))
        self._giveaways = cache(partial(knowledge.giveaways, rules=view.rules))
        self._breaks = knowledge.breaking_kinds(view.rules)
        self._numbers: dict[Condition, int] = {}
        self._conditions: list[Condition] = []
        self._won_by_ducking: list[bool] = []
        self._steps: dict[tuple[int, int, int, int, bool, bool], int | bool] = {}
        self.proved: dict[_Node, bool] = {}
        self._stop_at = most_positions

    def holds(self, view: View, condition: Condition, tricks: int) -> bool:
        """The answer for the next `tricks` tricks. The deal's first card must have been played."""
        # What is remembered only saves time, so a long run of questions may drop it to make room.
        if len(self.proved) > self._most:
            self.proved.clear()
        self._stop_at = len(self.proved) + self._most
        trick, pile = view.trick, _NO_PILE
        if (top := trick.top) is not None:
            under = sum(card.suit is top.suit and card < top for card in (*view.hand, *view.unseen))
            tags = sum(1 << tag for tag, card in enumerate(self._watched, 1) if card in trick.cards)
            taker = (trick.taker.number - self._seat.number) % 4
            pile = (len(trick.cards), SUITS.index(top.suit), under, taker, trick.points, tags)
        turn = (trick.waiting[0].number - self._seat.number) % 4
        suits = knowledge.suits_of(view, self._watched)
        node = (suits, turn, pile, view.hearts_broken, self._number(condition), tricks)
        return self._holds(node, knowledge.room_of(view), not view.tricks)

    def _holds(self, node: _Node, room: int, first_trick: bool) -> bool:
        answer = self.proved.get(node)
        if answer is not None:
            return answer
        suits, turn, pile, _, number, _ = node
        count = pile[0]
        # Between tricks with another seat to lead, or once the viewer's card is beaten.
        is_off_lead = turn and (count == 0 or (turn <= count and pile[3]))
        # The first trick may forbid the discard that ducking relies on.
        if is_off_lead and not first_trick and self._won_by_ducking[number] and all(map(can_duck, suits)):
            return True
        if not count:
            # A win that needs no memory of who holds what is a win, and one such proof serves many positions.
            vague = tuple([suit.translate(FORGETTING) for suit in suits])
            if vague != suits and self._holds((vague, *node[1:]), room, first_trick):
                return True
        if len(self.proved) >= self._stop_at:
            raise TooHard(
                f"This ending needs more than {self._most:,} positions. Ask later, or about fewer tricks."
            )
        sought = turn == 0 and self._question != "certain"
        answer = not sought
        room -= ROOM_FOR_ONE[turn]
        still_first = first_trick and count < 3
        for child in self._children(node, room, first_trick):
            if (child if isinstance(child, bool) else self._holds(child, room, still_first)) is sought:
                answer = sought
                break
        self.proved[node] = answer
        return answer

    def _children(self, node: _Node, room: int, first_trick: bool) -> Iterator[_Node | bool]:
        suits, turn, (count, led, height, taker, points, tags), broken, number, tricks = node
        if turn:
            legal, giveaways = -1, self._giveaways(turn, led, first_trick, broken)
        else:
            legal = self._legal(sum(map(kinds_held, suits, range(4))), led, first_trick, broken)
        later = 3 - count - (turn > count)
        for suit in _SUIT_ORDER[led]:
            follows = suit == led or not count
            for rest, under, wins, tag in plays(suits[suit], turn, height if follows else UNBEATABLE, later):
                kind = QUEEN_KIND if tag == QUEEN_TAG else suit
                if not legal >> kind & 1:
                    continue
                left = list(suits)
                left[suit] = rest
                if turn:
                    for told, change in giveaways[kind]:
                        left[told] = left[told].translate(change)
                    if (room - sum(map(room_needed, left))) & FITS != FITS:
                        continue
                now_broken = broken or self._breaks[kind]
                now_taker = turn if wins else taker
                now_points = points + _POINTS[kind]
                now_tags = tags | 1 << tag if tag else tags
                if count < 3:
                    on_top = (suit, under) if follows else (led, height)
                    pile = (count + 1, *on_top, now_taker, now_points, now_tags)
                    yield tuple(left), (turn + 1) % 4, pile, now_broken, number, tricks
                    continue
                step = (number, now_taker, now_points, now_tags, now_broken, tricks == 1)
                after = self._steps.get(step)
                if after is None:
                    after = self._steps[step] = self._step(*step)
                if isinstance(after, bool):
                    yield after
                else:
                    yield tuple(left), now_taker, _NO_PILE, now_broken, after, tricks - 1

    def _step(self, number: int, taker: int, points: int, tags: int, broken: bool, last: bool) -> int | bool:
        """The verdict after a trick, or the number of the condition that is left."""
        cards = tuple(card for tag, card in enumerate(self._watched, 1) if tags >> tag & 1)
        left = self._conditions[number].after(Taking(self._seat.after(taker), points, cards, broken))
        if isinstance(left, bool):
            return left
        return (self._question == "survive" or left.at_end()) if last else self._number(left)

    def _number(self, condition: Condition) -> int:
        if condition not in self._numbers:
            self._numbers[condition] = len(self._conditions)
            self._conditions.append(condition)
            may_duck = self._question != "certain"
            self._won_by_ducking.append(may_duck and condition.won_by_ducking(self._seat, self._to_the_end))
        return self._numbers[condition]
