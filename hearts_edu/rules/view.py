"""All that one seat knows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hearts_edu.rules.hands import read_hand, read_pass
from hearts_edu.rules.legal import IllegalMove, breaks_hearts, legal_cards, refusal, ruled_out
from hearts_edu.rules.options import Rules, check_rules
from hearts_edu.rules.pack import PACK, SUITS, TWO_OF_CLUBS, Card, Cards, CardsLike, Suit, sort_hand
from hearts_edu.rules.position import Position
from hearts_edu.rules.scoring import check_totals
from hearts_edu.rules.seats import SEATS, BySeat, Seat, check_passing
from hearts_edu.rules.trick import Trick
from hearts_edu.rules.words import counted


@dataclass(frozen=True, repr=False, kw_only=True)
class View(Position):
    """One seat's hand and pass, and everything face up. It holds no other seat's hidden cards."""

    seat: Seat
    hand: Cards
    passed: Cards = Cards()  # noqa: RUF009
    received: Cards = Cards()  # noqa: RUF009

    @classmethod
    def from_hand(
        cls,
        seat: str,
        hand: CardsLike,
        *,
        passing: str | None = None,
        passed: CardsLike = (),
        received: CardsLike = (),
        leader: str | None = None,
        rules: Rules | None = None,
        totals: Mapping[Any, int] | None = None,
    ) -> View:
        """The start of a deal as a player at a real table knows it. Go on with `play`.

        `hand` is the 13 cards dealt. Without `passed`, a deal that has a pass starts at the pass.
        `leader` has the two of clubs, and is needed only if this seat can't tell who that is.
        """
        me, dealt = Seat(seat), read_hand(hand)
        if len(dealt) != 13 or len(set(dealt)) != 13:
            raise ValueError(
                f"{me.full_name} has {counted(len(set(dealt)), 'different card')}: a hand has 13."
            )
        view = cls(
            rules=check_rules(rules),
            passing=None if passing is None else check_passing(passing),
            totals=None if totals is None else check_totals(totals),
            phase="pass",
            turn=None,
            trick=Trick(Seat.N),
            seat=me,
            hand=dealt,
        )
        gave, got = read_hand(passed), read_hand(received)
        if view.passing in (None, "hold"):
            if gave or got:
                raise ValueError("Cards were passed, so say which way: left, right or across.")
        elif not gave and not got:
            return view
        else:
            gave = read_pass(me, dealt, gave)
            if len(got) != 3 or len(set(got) - set(dealt)) != 3:
                raise ValueError(
                    f"{me.full_name} must receive three cards that weren't in the hand, not {got}."
                )
        kept = [card for card in dealt if card not in gave]
        return view._with(hand=sort_hand((*kept, *got)), passed=gave, received=got)._opened_by(leader)

    def _opened_by(self, leader: str | None) -> View:
        known = (
            self.seat
            if TWO_OF_CLUBS in self.hand
            else self.passed_to
            if TWO_OF_CLUBS in self.passed
            else None
        )
        first = Seat(leader) if leader else known
        if first is None:
            raise ValueError("Say who has the two of clubs, since that seat leads first.")
        if first is not known and (known or first is self.seat):
            raise ValueError(f"{first.full_name} can't lead first: the two of clubs isn't in that hand.")
        return self._with(phase="play", turn=first, trick=Trick(first))

    def play(self, card: Card | str) -> View:
        """This seat's view after whoever is in turn plays `card`. Refuses what the seat knows to be wrong."""
        card, player = Card(card), self.turn
        if self.phase != "play" or player is None:
            raise IllegalMove(f"{card} can't be played now: the deal is {self._stage()}.")
        who = player.full_name
        for number, trick in enumerate((*self.tricks, self.trick), 1):
            if card in trick.cards:
                raise IllegalMove(f"{who} can't play {card}: it was already played in trick {number}.")
        if player is self.seat:
            if card not in self.legal_cards:
                raise IllegalMove(
                    refusal(who, card, self.hand, self.legal_cards, self.trick, not self.tricks)
                )
            return self._fresh()._after(card, hand=Cards([held for held in self.hand if held is not card]))
        if not self.played and card is not TWO_OF_CLUBS:
            raise IllegalMove(f"{who} can't lead {card}: the first trick starts with the two of clubs.")
        if card not in self.possible[player]:
            raise IllegalMove(f"{who} can't play {card}: {self._why_not(player, card)}.")
        new = self._fresh()._after(card)
        if not new._can_be_dealt():
            raise IllegalMove(
                f"{who} can't play {card}: the cards still out could then not be shared among the others "
                "without someone having broken a rule. Check this card and the ones before it."
            )
        return new

    def _why_not(self, player: Seat, card: Card) -> str:
        if card in self.hand:
            return f"it is in {self.seat.full_name}'s hand"
        if card in self.passed and self.passed_to not in (None, player):
            return f"{self.seat.full_name} passed it to {Seat(str(self.passed_to)).full_name}"
        if card.suit in self.voids[player]:
            return f"{player.full_name} has already shown out of {card.suit.plural}"
        return "an earlier play was legal only without that card in the hand"

    def _can_be_dealt(self) -> bool:
        # Hall's condition: no group of seats may be the only home of more cards than it has room for.
        a, b, c = self.others
        for group in ((), (a,), (b,), (c,), (a, b), (a, c), (b, c)):
            elsewhere = {card for seat in self.others if seat not in group for card in self.possible[seat]}
            if len(self.unseen) - len(elsewhere) > sum(self.hand_sizes[seat] for seat in group):
                return False
        return True

    def _fresh(self) -> View:
        """A copy without the remembered properties, which the next card would outdate."""
        new = object.__new__(type(self))
        new.__dict__.update({name: self.__dict__[name] for name in self.__dataclass_fields__})
        return new

    @cached_property
    def legal_cards(self) -> Cards:
        """What this seat may play: nothing unless it is in turn."""
        if self.phase != "play" or self.turn is not self.seat:
            return Cards()
        return legal_cards(self.hand, self.trick, not self.tricks, self.hearts_broken, self.rules)

    @property
    def others(self) -> tuple[Seat, Seat, Seat]:
        return self.seat.left, self.seat.across, self.seat.right

    @property
    def passed_to(self) -> Seat | None:
        return self.seat.passes_to(self.passing) if self.passing and self.passing != "hold" else None

    @property
    def received_from(self) -> Seat | None:
        return self.seat.receives_from(self.passing) if self.passing and self.passing != "hold" else None

    @cached_property
    def unseen(self) -> Cards:
        """The cards still out: those in the other three hands."""
        out: list[Card | None] = list(PACK)
        for card in (*self.hand, *self.played):
            out[card.index] = None
        return Cards(filter(None, out))

    @cached_property
    def hand_sizes(self) -> BySeat[int]:
        left = 13 - len(self.tricks)
        return BySeat.of(left - (seat not in self.trick.waiting) for seat in SEATS)

    @cached_property
    def voids(self) -> BySeat[tuple[Suit, ...]]:
        """The suits that each seat has failed to follow."""
        shown = set()
        for trick in (*self.tricks, self.trick):
            led = trick.suit
            for place, card in enumerate(trick.cards):
                if card.suit is not led:
                    shown.add((trick.leader.after(place), led))
        return BySeat.of([tuple([suit for suit in SUITS if (seat, suit) in shown]) for seat in SEATS])

    @cached_property
    def possible(self) -> BySeat[Cards]:
        """The cards that each seat might hold, given its voids, its forced plays and this seat's pass."""
        barred: dict[Seat, set[Card]] = {seat: set() for seat in SEATS}
        for seat, card, trick, first_trick, broken in self._history():
            barred[seat].update(ruled_out(card, trick, first_trick, broken, self.rules))
        for seat in self.others:
            if seat is not self.passed_to:
                barred[seat].update(self.passed)
            if self.phase == "play" and not self.played and seat is not self.turn:
                barred[seat].add(TWO_OF_CLUBS)
        return BySeat.of(
            self.hand if seat is self.seat else Cards([c for c in self.unseen if c not in barred[seat]])
            for seat in SEATS
        )

    def _history(self) -> Iterator[tuple[Seat, Card, Trick, bool, bool]]:
        """Each play, with the trick, whether it was the first, and whether hearts were broken before it."""
        broken = False
        for number, whole in enumerate((*self.tricks, self.trick)):
            trick = Trick(whole.leader)
            for seat, card in whole.plays:
                yield seat, card, trick, number == 0, broken
                # Only the suit led matters to what is legal.
                trick = trick if trick.cards else trick.add(card)
                broken = broken or breaks_hearts(card, self.rules)

    def __repr__(self) -> str:
        return f"<View from {self.seat.full_name}: {self._stage()}; holding {self.hand}>"
