"""Tally what the expert passes: by direction, by holding, by the totals, and beside lesson 5's advice.

    python training/tally_passes.py [--hands 400] [--seed 14] [--keep FILE]

Every setting gets the same hands, so a gap between two columns isn't the luck of the deal. A tally only
suggests an idea. `lab/studies/advanced_passing.py` tests each one on other deals.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

from hearts_edu.cli.terminal import print_table
from hearts_edu.lab.studies.advanced_passing import RECEIVERS
from hearts_edu.lab.studies.design import WITH_A_PASS
from hearts_edu.lab.studies.passing import short_big_cards, small_cards
from hearts_edu.players.expert import Expert
from hearts_edu.players.table_facts import small_spades
from hearts_edu.rules import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    PACK,
    QUEEN_OF_SPADES,
    SEATS,
    SPADES,
    Card,
    Cards,
    Deal,
    Seat,
    Suit,
    View,
    cards,
)
from hearts_edu.rules.chance import derive_seed

# South's total, the receiver's, and the other two. Here the three directions are taken in turn.
TOTALS = {
    "to low": RECEIVERS["low"],
    "to an ally": RECEIVERS["ally"],
    "to high": RECEIVERS["high"],
    "as low, to high": RECEIVERS["high-as-low"],
}
SETTINGS = (*WITH_A_PASS, *TOTALS)
# Picks the cards of a hand that a row is about. The row counts how often any of them is passed.
Holding: TypeAlias = Callable[[View], Sequence[Card]]


def view_in(setting: str, seed: int, number: int) -> View:
    shuffle = derive_seed("tally", seed, number)
    if setting in WITH_A_PASS:
        return Deal.random(shuffle, setting).view(Seat.S)
    way = WITH_A_PASS[number % 3]
    receiver = Seat.S.passes_to(way)
    rest = [seat for seat in SEATS if seat not in (Seat.S, receiver)]
    if number % 2 == 0:
        rest.reverse()
    totals = dict(zip((Seat.S, receiver, *rest), TOTALS[setting], strict=True))
    return Deal.random(shuffle, way, totals=totals).view(Seat.S)


def passes(hands: int, seed: int, samples: int, keep: Path | None) -> dict[str, list[tuple[View, Cards]]]:
    known: dict[str, str] = json.loads(keep.read_text(encoding="utf-8")) if keep and keep.exists() else {}
    found: dict[str, list[tuple[View, Cards]]] = {setting: [] for setting in SETTINGS}
    for number in range(hands):
        for setting in SETTINGS:
            view, key = view_in(setting, seed, number), f"{seed} {samples} {number} {setting}"
            if key not in known:
                known[key] = str(Expert(derive_seed(seed, number), samples).choose_pass(view))
            found[setting].append((view, cards(known[key])))
        if keep and (number % 20 == 19 or number == hands - 1):
            keep.write_text(json.dumps(known), encoding="utf-8")
    return found


def _held(names: str, view: View) -> list[Card]:
    return [card for card in cards(names) if card in view.hand]


def _suit(suit: Suit, lengths: range, place: int, view: View) -> list[Card]:
    """The card in that place, counting from the smallest, of a suit of such a length."""
    held = view.hand.of(suit)
    return [held[place]] if len(held) in lengths else []


def _queen(guards: range, view: View) -> list[Card]:
    return _held("QS", view) if len(view.hand.of(SPADES)) - 1 in guards else []


def _catchers(small: range, view: View) -> list[Card]:
    return _held("AS KS", view) if QUEEN_OF_SPADES not in view.hand and _small(view) in small else []


def _small(view: View) -> int:
    return len(small_spades(view.hand))


def _club_two(clubs: range, view: View) -> list[Card]:
    return _held("2C", view) if len(view.hand.of(CLUBS)) in clubs else []


def _big_hearts(small: range, view: View) -> list[Card]:
    hearts = view.hand.of(HEARTS)
    return [c for c in hearts if c.rank >= 10] if sum(c.rank <= 6 for c in hearts) in small else []


def _ace_of_hearts(hearts: range, view: View) -> list[Card]:
    return _held("AH", view) if len(view.hand.of(HEARTS)) in hearts else []


def _rows(words: str, holding: Callable[..., Sequence[Card]], *starts: int) -> dict[str, Holding]:
    """A row for each count from one start up to the next. The last has no end."""
    ranges = [range(*ends) for ends in pairwise((*starts, 14))]
    return {words.format(_span(each)): partial(holding, each) for each in ranges}


def _span(counts: range) -> str:
    if counts[-1] == 13:
        return f"{counts[0]}+"
    return f"{counts[0]}-{counts[-1]}" if len(counts) > 1 else str(counts[0])


BY_CARD: dict[str, Holding] = {str(card): partial(_held, card.code) for card in PACK}
BY_HOLDING: dict[str, Holding] = {
    **_rows("Q♠, guards: {}", _queen, 0, 2, 3, 4),
    **_rows("A♠ or K♠ with no queen, small spades: {}", _catchers, 0, 2, 3),
    **_rows("2♣, clubs: {}", _club_two, 1, 3, 5),
    **_rows("A♥, hearts: {}", _ace_of_hearts, 1, 3, 5),
    **_rows("10♥ or better, hearts under 7: {}", _big_hearts, 0, 1, 2),
    **{
        f"{words} of {lengths[0]}-{lengths[-1]} {name}": partial(_suit, suit, lengths, place)
        for name, suit in {"clubs": CLUBS, "diamonds": DIAMONDS, "hearts": HEARTS}.items()
        for lengths in (range(1, 3), range(3, 5), range(5, 14))
        for words, place in {"biggest": -1, "smallest": 0}.items()
    },
}
# What lesson 5 says to pass, and what it says to keep.
LESSON_5: dict[str, Holding] = {
    "pass: A♠ or K♠ with one small spade or none": partial(_catchers, range(2)),
    "pass: big cards from short suits": short_big_cards,
    "keep: small spades": lambda view: small_spades(view.hand),
    "keep: 2s, 3s and 4s": small_cards,
    "keep: Q♣, K♣ and A♣": partial(_held, "QC KC AC"),
}


def share(holding: Holding, made: Sequence[tuple[View, Cards]]) -> str:
    """How often any of the cards went, of the hands that had one."""
    went = [not set(held).isdisjoint(three) for view, three in made if (held := holding(view))]
    return f"{sum(went) / len(went):.0%}" if went else ""


def show(title: str, rows: Mapping[str, Holding], found: Mapping[str, Sequence[tuple[View, Cards]]]) -> None:
    table = [[title, "hands", *SETTINGS]]
    for words, holding in rows.items():
        hands = sum(bool(holding(view)) for view, _ in found["left"])
        table.append([words, str(hands), *(share(holding, found[setting]) for setting in SETTINGS)])
    print_table(table, words=1)
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--seed", type=int, default=14)
    parser.add_argument("--samples", type=int, default=512, help="the most that a close pass gets")
    parser.add_argument("--keep", type=Path, help="a file to keep the passes in, so that a run can resume")
    args = parser.parse_args()
    found = passes(args.hands, args.seed, args.samples, args.keep)
    print("How often the expert passed such a card. Over 100 hands, a share is good to about 10 in 100.\n")
    show("By card", BY_CARD, found)
    show("By holding", BY_HOLDING, found)
    show("Beside lesson 5", LESSON_5, found)


if __name__ == "__main__":
    main()
