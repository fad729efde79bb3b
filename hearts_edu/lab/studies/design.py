"""How an experiment of the catalogue is written down."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import Any

from hearts_edu.lab.measures import MEASURES
from hearts_edu.lab.trials import Trial
from hearts_edu.players import Bot, Tactic, tactic, tactical_bot
from hearts_edu.records import as_constraint
from hearts_edu.rules import QUEEN_OF_SPADES, BySeat, Card, Cards, CardsLike, Deal, Seat, View, cards

STEADY, LOWMAN, SHOOTER = (tactical_bot(name) for name in ("steady", "lowman", "shooter"))
WITH_A_PASS = ("left", "right", "across")


class Setting:
    """One setting in which a study is run. Its options are those of `Trial`, and override the study's."""

    def __init__(self, words: str = "", **options: Any) -> None:
        self.words, self.options = words, options


@dataclass(frozen=True)
class Study:
    name: str
    question: str
    doing: str  # the advice, to go in "..., instead of ..."
    instead: str
    cases: Mapping[str, Setting]
    measures: tuple[str, ...]  # the first decides the verdict
    against: tuple[str, str]
    options: Mapping[str, Any]

    def key(self, case: str) -> str:
        return f"{self.name}/{case}" if case else self.name

    def seed(self, case: str, opponents: str) -> str:
        """Each run has deals of its own, so that the two kinds of opponent are independent evidence."""
        return f"{self.key(case)} {opponents}"

    def trial(self, case: str, opponents: str) -> Trial:
        options = {**self.options, **self.cases[case].options}
        for side in ("changed", "usual"):
            if not isinstance(options[side], Mapping):
                options[side] = {Seat.S: options[side]}
        if "where" in options:
            options["where"] = as_constraint(options["where"])
        return Trial(
            opponents=tactical_bot(opponents),
            measures=tuple(MEASURES[name] for name in self.measures),
            seed=self.seed(case, opponents),
            **options,
        )


def study(
    name: str,
    question: str,
    doing: str,
    instead: str,
    *,
    cases: Mapping[str, Setting] | None = None,
    measures: str = "points",
    against: tuple[str, str] = ("steady", "beginner"),
    bot: Bot = STEADY,
    **options: Any,
) -> Study:
    """`changed` and `usual` are South's player, or players by seat. Whichever is left out is `bot`."""
    cases, options = cases or {"": Setting()}, {"changed": bot, "usual": bot, **options}
    return Study(name, question, doing, instead, cases, tuple(measures.split()), against, options)


def totals(south: int, north: int, east: int, west: int) -> tuple[BySeat[int], ...]:
    return (BySeat.of([north, east, south, west]),)


def anywhere(south: int, *others: int) -> tuple[BySeat[int], ...]:
    """South's total, with the other three in every seating."""
    return tuple(totals(south, *seating)[0] for seating in permutations(others))


def south_has_the_queen(deal: Deal) -> bool:
    return deal.phase == "pass" or QUEEN_OF_SPADES in deal.hands[Seat.S]


def queen_is_unplayed(deal: Deal) -> bool:
    return QUEEN_OF_SPADES not in deal.played


def either_way(bot: Bot, habit: Tactic, **ways: tuple[Any, Any]) -> dict[str, Any]:
    """Both sides of a study: `bot` with a habit, set first one way and then the other."""
    ((setting, (one, other)),) = ways.items()
    return {
        "changed": bot.plus(habit.but(**{setting: one})),
        "usual": bot.plus(habit.but(**{setting: other})),
    }


def _always(when: str, given: CardsLike, bot: Bot = STEADY) -> Bot:
    """`bot`, but passing or keeping these cards whenever it has them."""

    @tactic(f"{when.capitalize()} these cards.", when)
    def these_cards(view: View) -> list[Card]:
        return [card for card in cards(given) if card in view.hand]

    return bot.plus(these_cards)


passing, keeping = partial(_always, "pass"), partial(_always, "keep")


def seeing_less(bot: Bot, blinker: Callable[[View], View]) -> Bot:
    """`bot`, choosing from a view with something taken out."""

    @tactic("Pass as usual, knowing less.", "pass")
    def pass_knowing_less(view: View) -> Cards:
        return bot.choose_pass(blinker(view))

    @tactic("Play as usual, knowing less.")
    def play_knowing_less(view: View) -> Card:
        return bot.choose_card(blinker(view))

    return Bot(f"{bot.name}, knowing less", [pass_knowing_less, play_knowing_less])
