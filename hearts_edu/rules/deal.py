"""One deal, from the pass to the scores."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from hearts_edu.rules.chance import shuffled
from hearts_edu.rules.hands import read_hands, read_pass
from hearts_edu.rules.legal import IllegalMove, legal_cards, refusal
from hearts_edu.rules.options import Rules, check_rules
from hearts_edu.rules.pack import PACK, TWO_OF_CLUBS, Card, Cards, CardsLike, sort_hand
from hearts_edu.rules.position import Position
from hearts_edu.rules.scoring import MOON_CHOICES, check_totals
from hearts_edu.rules.seats import SEATS, BySeat, Seat, check_passing
from hearts_edu.rules.trick import Trick
from hearts_edu.rules.view import View
from hearts_edu.rules.words import listed

_NO_PASSES = BySeat.of([Cards()] * 4)


@dataclass(frozen=True, repr=False, kw_only=True)
class Deal(Position):
    """All four hands and the play so far. A move returns a new deal and leaves this one as it was.

    >>> deal = Deal.random(seed=7, passing="hold")
    >>> deal.play("2C").played, deal.played
    (2♣, no cards)
    """

    dealt: BySeat[Cards]  # before the pass
    passes: BySeat[Cards]  # empty for a seat that hasn't passed
    hands: BySeat[Cards]  # now. Passed cards move only once all four have passed.

    @classmethod
    def from_hands(
        cls,
        hands: str | Mapping[Any, CardsLike],
        passing: str | None = "left",
        rules: Rules | None = None,
        totals: Mapping[Any, int] | None = None,
    ) -> Deal:
        """From a PBN line (first seat, then clockwise; spades.hearts.diamonds.clubs), or hands by seat."""
        dealt = read_hands(hands)
        deal = cls(
            rules=check_rules(rules),
            passing=None if passing is None else check_passing(passing),
            totals=None if totals is None else check_totals(totals),
            phase="pass",
            turn=None,
            trick=Trick(Seat.N),
            dealt=dealt,
            passes=_NO_PASSES,
            hands=dealt,
        )
        return deal._opened() if deal.passing in (None, "hold") else deal

    @classmethod
    def random(
        cls,
        seed: int | str | None = None,
        passing: str | None = "left",
        rules: Rules | None = None,
        totals: Mapping[Any, int] | None = None,
    ) -> Deal:
        """A shuffled deal. The same seed gives the same hands everywhere."""
        pack = shuffled(PACK, random.getrandbits(64) if seed is None else seed)
        return cls.from_hands({seat: pack[seat.number :: 4] for seat in SEATS}, passing, rules, totals)

    def _opened(self) -> Deal:
        leader = self.holder_of(TWO_OF_CLUBS)
        assert leader
        return self._with(phase="play", turn=leader, trick=Trick(leader))

    @property
    def legal_cards(self) -> Cards:
        if self.phase != "play" or self.turn is None:
            return Cards()
        return legal_cards(self.hands[self.turn], self.trick, not self.tricks, self.hearts_broken, self.rules)

    @property
    def yet_to_pass(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if not self.passes[seat]) if self.phase == "pass" else ()

    @property
    def pbn(self) -> str:
        """The hands as dealt, in the form that `from_hands` reads."""
        return "N:" + " ".join(hand.pbn for hand in self.dealt.values())

    def holder_of(self, card: Card | str) -> Seat | None:
        card = Card(card)
        return next((seat for seat in SEATS if card in self.hands[seat]), None)

    def received(self, seat: str) -> Cards:
        """What was passed to `seat`: nothing until all four have passed."""
        if self.phase == "pass" or self.passing is None:
            return Cards()
        return self.passes[Seat(seat).receives_from(self.passing)]

    def pass_cards(self, seat: str, cards: CardsLike) -> Deal:
        seat = Seat(seat)
        if self.phase != "pass":
            reason = "the pass is over" if self.passes[seat] else "this deal has no pass"
            raise IllegalMove(f"{seat.full_name} can't pass: {reason}. {self._what_now()}")
        if self.passes[seat]:
            raise IllegalMove(f"{seat.full_name} has already passed. {self._what_now()}")
        deal = self._with(passes=self.passes.but(seat, read_pass(seat, self.hands[seat], cards)))
        if deal.yet_to_pass:
            return deal
        deal = deal._with(phase="play")
        kept = {s: [card for card in deal.dealt[s] if card not in deal.passes[s]] for s in SEATS}
        return deal._with(hands=BySeat.of(sort_hand((*kept[s], *deal.received(s))) for s in SEATS))._opened()

    def play(self, card: Card | str) -> Deal:
        card, seat = Card(card), self.turn
        if self.phase != "play" or seat is None:
            raise IllegalMove(f"{card} can't be played now. {self._what_now()}")
        hand, legal = self.hands[seat], self.legal_cards
        if card not in legal:
            raise IllegalMove(refusal(seat.full_name, card, hand, legal, self.trick, not self.tricks))
        place = hand.index(card)
        return self._after(card, hands=self.hands.but(seat, Cards(hand[:place] + hand[place + 1 :])))

    def choose_moon(self, choice: str) -> Deal:
        if self.phase != "moon":
            raise IllegalMove(
                "There is no moon to choose for: a shooter chooses after the last trick, "
                f"and only under moon='choose'. {self._what_now()}"
            )
        if choice not in MOON_CHOICES:
            raise IllegalMove(f"{choice!r} isn't a way to score a moon. {self._what_now()}")
        return self._with(phase="over", turn=None, moon_choice=choice)

    def _what_now(self) -> str:
        if self.phase == "pass":
            return f"{listed(seat.full_name for seat in self.yet_to_pass)} must still pass three cards."
        if self.turn is None:
            return "The deal is over."
        if self.phase == "moon":
            return f"{self.turn.full_name} must choose 'add' (26 to the others) or 'subtract' (26 off)."
        return f"It is {self.turn.full_name}'s turn to play a card."

    def view(self, seat: str) -> View:
        """All that `seat` knows, and nothing more."""
        seat = Seat(seat)
        view = object.__new__(View)
        known = view.__dict__
        known.update(self.__dict__, seat=seat, hand=self.hands[seat])
        known.update(passed=self.passes[seat], received=self.received(seat))
        del known["dealt"], known["passes"], known["hands"]
        return view

    def with_totals(self, totals: Mapping[Any, int] | None) -> Deal:
        return self._with(totals=None if totals is None else check_totals(totals))

    def with_rules(self, rules: Rules) -> Deal:
        """The same cards and play under other house rules. Raises `IllegalMove` if they forbid it."""
        *_, deal = self._replayed(rules)
        return deal.choose_moon(self.moon_choice) if self.moon_choice and deal.phase == "moon" else deal

    def restart(self) -> Deal:
        """The deal as it was dealt, before the pass."""
        return Deal.from_hands(self.dealt, self.passing, self.rules, self.totals)

    def history(self) -> tuple[Deal, ...]:
        """The deal after the pass and after each card, so `history()[n]` has n cards played."""
        return tuple(self._replayed(self.rules))

    def _replayed(self, rules: Rules) -> Iterator[Deal]:
        deal = Deal.from_hands(self.dealt, self.passing, rules, self.totals)
        for seat, passed in self.passes.items():
            if passed:
                deal = deal.pass_cards(seat, passed)
        yield deal
        for card in self.played:
            deal = deal.play(card)
            yield deal

    def __repr__(self) -> str:
        hands = " ".join(hand.pbn for hand in (self.hands if self.phase == "play" else self.dealt).values())
        return f"<Deal: {self._stage()}; N:{hands}>"
