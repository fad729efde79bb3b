"""What the other three may hold: whole deals that fit a view, and the chance that a seat has a card."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import TYPE_CHECKING

from hearts_edu.records.dealing.counting import Dealer, Limits
from hearts_edu.records.dealing.views import limits_of, played_by_seat, whole_view
from hearts_edu.rules import PACK, SEATS, BySeat, Card, Cards, Deal, Seat, View, sort_hand
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.position import Position
from hearts_edu.support.workers import check_count

if TYPE_CHECKING:
    from pandas import DataFrame

_ONE = 0b10  # a limit's bits when it allows exactly one of its cards
_INFERRED_SAMPLES = 4000


def possible_deals(view: View, count: int = 100, seed: int | str = 0, *, infer: bool = False) -> list[Deal]:
    """Deals that look like `view` from its seat, ready to be played on.

    Every layout that the rules allow is equally likely. With `infer`, those that better explain the
    pass and the play so far are likelier. Passes that the seat didn't see are made up.

    >>> view = Deal.random(seed=7, passing="hold").play("2C").view("S")
    >>> [deal.view("S") == view for deal in possible_deals(view, 3)]
    [True, True, True]
    """
    view, count = whole_view(view), check_count(count, "count", 0)
    draw = random.Random(derive_seed("possible deals", seed)).random
    if infer:
        from hearts_edu.engine.sampling import sample_hands

        played = played_by_seat(view)
        guesses = sample_hands(view, count, derive_seed(seed))
        return [_deal(view, played, [[*now[s], *played[s]] for s in SEATS], draw) for now in guesses]
    dealer, played = _dealer(limits_of(view)), played_by_seat(view)
    return [_deal(view, played, dealer.draw(draw), draw) for _ in range(count)]


def card_chances(
    view: View, card: Card | str | None = None, *, infer: bool = False, seed: int | str = 0
) -> BySeat[float] | DataFrame:
    """The chance that each seat holds `card` now, or a frame with a row for each card not yet played.

    The chances are exact, over every layout that the rules allow. With `infer` they also weigh the
    pass and the play so far, and are estimated from samples.

    >>> view = Deal.random(seed=7, passing="hold").view("S")  # East is to lead, and so has 2♣
    >>> {seat: round(chance, 3) for seat, chance in card_chances(view, view.unseen[-1]).items()}
    {'N': 0.342, 'E': 0.316, 'S': 0.0, 'W': 0.342}
    """
    view = whole_view(view)
    chances = _inferred(view, seed) if infer else _exact(view)
    if card is not None:
        card = Card(card)
        return BySeat.of([0.0] * 4 if card in view.played else chances(card))
    import pandas as pd

    live = [each for each in PACK if each not in view.played]
    index = pd.Index([each.code for each in live], name="card")
    return pd.DataFrame([chances(each) for each in live], index, [seat.value for seat in SEATS], float)


def _dealer(limits: Limits) -> Dealer:
    if not (dealer := Dealer(limits)).count:
        raise ValueError("No deal fits this position: someone must have broken a rule. Check the cards.")
    return dealer


def _deal(
    view: View, played: dict[Seat, set[Card]], held: list[list[Card]], draw: Callable[[], float]
) -> Deal:
    """`held` has the four hands that play began with."""
    passes = dict.fromkeys(SEATS, Cards()) | {view.seat: view.passed}
    dealt: list[Iterable[Card]] = list(held)
    if view.phase != "pass" and view.passing and view.received_from:
        passes[view.received_from] = view.received
        for seat in SEATS:
            taken = held[seat.passes_to(view.passing).number]
            passes[seat] = passes[seat] or sort_hand(sorted(taken, key=lambda _: draw())[:3])
        for seat in SEATS:
            received = passes[seat.receives_from(view.passing)]
            dealt[seat.number] = {*held[seat.number], *passes[seat]}.difference(received)
    return Deal(
        **{field.name: getattr(view, field.name) for field in fields(Position)},
        dealt=BySeat.of(map(sort_hand, dealt)),
        passes=BySeat.of(passes.values()),
        hands=BySeat.of(sort_hand(set(held[seat.number]) - played[seat]) for seat in SEATS),
    )


def _exact(view: View) -> Callable[[Card], list[float]]:
    limits = limits_of(view)
    layouts = _dealer(limits).count
    known: dict[tuple[Seat, ...], list[float]] = {}

    def share(seat: Seat, card: Card) -> float:
        return Dealer({**limits, (1 << seat.number, 1 << card.index): _ONE}).count / layouts

    def chances(card: Card) -> list[float]:
        # Cards that the same seats might hold have the same chances.
        homes = tuple(seat for seat in SEATS if card in view.possible[seat])
        if homes not in known:
            known[homes] = [share(seat, card) if seat in homes else 0.0 for seat in SEATS]
        return known[homes]

    return chances


def _inferred(view: View, seed: int | str) -> Callable[[Card], list[float]]:
    from hearts_edu.engine.sampling import Sampler

    held = Sampler(view, derive_seed(seed)).held(_INFERRED_SAMPLES)
    return lambda card: (held >> card.index & 1).mean(axis=0).tolist()
