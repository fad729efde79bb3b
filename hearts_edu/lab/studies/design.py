"""How an experiment of the catalogue is written down."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from hearts_edu.lab.measures import EVERY_MEASURE
from hearts_edu.lab.surveys import Survey
from hearts_edu.lab.trials import Trial
from hearts_edu.players import Bot, Player, Tactic, bot
from hearts_edu.players.advised import AdvisedBot
from hearts_edu.players.tactic import Answer
from hearts_edu.records import as_constraint
from hearts_edu.rules import QUEEN_OF_SPADES, BySeat, Card, CardsLike, Deal, Seat, View, cards
from hearts_edu.rules.position import Position

STRONG, EXPERT = "strong", "expert"
WITH_A_PASS = ("left", "right", "across")
PILOT = Path(__file__).parents[1] / "data" / "pilot.json"
EXPERT_SAMPLES = 256  # a fifth of its usual number, for five times the deals
_UNSIZED = 500  # deals, until the pilot has sized a run

# Where a piece of advice applies: the cards that follow it, and those that go against it.
Fork: TypeAlias = tuple[Answer, Answer] | None
Options: TypeAlias = dict[str, Any]


class Way(NamedTuple):
    """How a seat plays on one side of a study. The study's own player does whatever this leaves open."""

    tactics: Sequence[Tactic] = ()
    target: Callable[[Position, Seat], Seat | None] | None = None  # as for `Aiming`
    bot: Bot | None = None  # in place of the study's own player

    def player(self, name: str) -> Player:
        if self.bot:
            return self.bot
        # Imported late, so that reading the shipped results needs no numpy.
        from hearts_edu.lab.aiming import Aiming
        from hearts_edu.players.expert import Expert

        own: Any = Expert(samples=EXPERT_SAMPLES) if name == EXPERT else bot(name)
        own = Aiming(self.target) if self.target else own
        return AdvisedBot(own, name, self.tactics) if self.tactics else own


class Setting:
    """One setting in which a study is run. Its options override the study's."""

    def __init__(self, words: str = "", **options: Any) -> None:
        self.words, self.options = words, options


@cache
def pilot() -> dict[str, dict[str, Any]]:
    """What `training/pilot_studies.py` settled, on seeds of its own: each reading, and each run's size."""
    return json.loads(PILOT.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Study:
    name: str
    question: str  # to be answered yes or no
    doing: str  # the advice, to go in "..., instead of ..."
    instead: str
    cases: Mapping[str, Setting]
    measures: tuple[str, ...]  # the first decides the verdict
    against: tuple[str, ...]  # who sits at the weak table, and at the strong one
    options: Options  # those of `Trial`, with a `Way` for each player, and the seats that `experts` take over
    yes: int = 1  # -1 where the answer is yes if the advice does harm
    # Fair ways to read the advice, by the words that follow `doing`. The pilot picks the one that does best.
    readings: Mapping[str, Options] = field(default_factory=dict)
    confirmed: tuple[str, ...] = ()  # the cases that the expert plays too, at the strong table
    allied: bool = False  # whether the strong table aims at low

    @property
    def reading(self) -> str:
        return pilot()["readings"].get(self.name) or next(iter(self.readings), "")

    @property
    def advice(self) -> str:
        return f"{self.doing} {self.reading}".strip()

    @property
    def is_survey(self) -> bool:
        return "observe" in self.options

    def key(self, case: str) -> str:
        return f"{self.name}/{case}" if case else self.name

    def runs(self, case: str) -> tuple[str, ...]:
        return (*self.against, EXPERT) if case in self.confirmed else self.against

    def seed(self, case: str, run: str) -> str:
        """Each run has deals of its own, so that the runs are independent evidence."""
        return f"{self.key(case)} {run}"

    def options_for(self, case: str, reading: str = "") -> Options:
        return {**self.options, **self.readings.get(reading or self.reading, {}), **self.cases[case].options}

    def trial(self, case: str, run: str, reading: str = "") -> Trial:
        """`run` is one of `against`, or "expert"."""
        options, seed = self.options_for(case, reading), self.seed(case, run)
        # A seat with the same way on both sides gets the same player, who is then asked only once.
        players: dict[tuple[Seat, int], Player] = {}
        sides, south = [options["changed"], options["usual"]], STRONG
        if run == EXPERT and any(tactic.when in ("pass", "keep") for way in sides for tactic in way.tactics):
            south = EXPERT
        elif run == EXPERT:
            options["takeover"] = tuple({Seat.S: way.player(EXPERT)} for way in sides)
        if "experts" in options:
            options["takeover"] = (dict.fromkeys(options.pop("experts"), Way().player(EXPERT)),) * 2
        for name in ("changed", "usual"):
            given = options[name] if isinstance(options[name], Mapping) else {Seat.S: options[name]}
            options[name] = {
                seat: players.setdefault((seat, id(way)), way.player(south if seat is Seat.S else STRONG))
                for seat, way in given.items()
            }
        if "where" in options:
            options["where"] = as_constraint(options["where"])
        strong_table = Way(target=at_low if self.allied else None)
        return (Survey if self.is_survey else Trial)(
            opponents=strong_table.player(STRONG) if run in (STRONG, EXPERT) else bot(run),
            measures=tuple(EVERY_MEASURE[name] for name in self.measures),
            deals=pilot()["deals"].get(seed, _UNSIZED),
            seed=seed,
            **options,
        )


def study(
    name: str,
    question: str,
    doing: str,
    instead: str,
    *,
    cases: Mapping[str, Setting] | None = None,
    measures: str = "setback",
    weak: str = "beginner",
    **options: Any,
) -> Study:
    """`changed` and `usual` are South's `Way`, or one for each of some seats. The default is no advice."""
    own = {key: options.pop(key) for key in ("yes", "readings", "confirmed", "allied") if key in options}
    cases, options = cases or {"": Setting()}, {"changed": Way(), "usual": Way(), **options}
    return Study(
        name, question, doing, instead, cases, tuple(measures.split()), (weak, STRONG), options, **own
    )


def totals(south: int, north: int, east: int, west: int) -> tuple[BySeat[int], ...]:
    return (BySeat.of([north, east, south, west]),)


def anywhere(south: int, *others: int) -> tuple[BySeat[int], ...]:
    """South's total, with the other three in every seating."""
    return tuple(totals(south, *seating)[0] for seating in permutations(others))


def at_low(position: Position, seat: Seat, behind: int = 1) -> Seat | None:
    """Low, for a seat that is at least this far behind."""
    low = position.low
    return (
        low[0]
        if position.totals and low and position.totals[seat] - position.totals[low[0]] >= behind
        else None
    )


def at_the_moon(position: Position, seat: Seat) -> Seat:
    return seat


def south_has_the_queen(deal: Deal) -> bool:
    return QUEEN_OF_SPADES in deal.hands[Seat.S]


def queen_is_unplayed(deal: Deal) -> bool:
    return QUEEN_OF_SPADES not in deal.played


def _side(fork: Callable[..., Fork], place: int, view: View, **settings: Any) -> Answer:
    sides = fork(view, **settings)
    return sides[place] if sides and all(sides) else None


def side(fork: Callable[..., Fork], when: str, place: int = 0, **settings: Any) -> Tactic:
    """The tactic of always taking one side of a fork: 0 for the advice, and 1 for its contrary."""
    return Tactic(fork.__name__, fork.__doc__ or "", when, None, partial(_side, fork, place, **settings))


def either(fork: Callable[..., Fork], when: str, *first: Tactic, **settings: Any) -> Options:
    """Both sides of a study: always following the advice, and always going against it."""
    advice, contrary = (side(fork, when, place, **settings) for place in (0, 1))
    return {"changed": Way((*first, advice)), "usual": Way((*first, contrary))}


def _held(given: Sequence[Card], view: View) -> list[Card]:
    return [card for card in given if card in view.hand]


def _always(when: str, given: CardsLike | Callable[..., Answer], **settings: Any) -> Tactic:
    """The tactic of passing, or keeping, these cards or those that a function picks."""
    pick = partial(given, **settings) if callable(given) else partial(_held, cards(given))
    return Tactic(f"{when}_these", f"{when.capitalize()} these cards.", when, None, pick)


passing, keeping = partial(_always, "pass"), partial(_always, "keep")


def ways(changed: Tactic | Sequence[Tactic] = (), usual: Tactic | Sequence[Tactic] = ()) -> Options:
    """Both sides of a study, from the tactics of each."""
    one, other = (Way((given,) if isinstance(given, Tactic) else given) for given in (changed, usual))
    return {"changed": one, "usual": other}


def policy_card(view: View, **options: Any) -> Card:
    """The card of `strong`, with the options of `steered_card`."""
    from hearts_edu.engine.steering import steered_card

    return steered_card(view, **options)


def policy_pass(view: View, **options: Any) -> Sequence[Card]:
    from hearts_edu.engine.steering import steered_pass

    return steered_pass(view, **options)
