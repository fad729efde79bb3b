"""What each choice leads to, on the same sampled deals. Bots, coach and lab all use this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from hearts_edu.engine.aims import aims_for
from hearts_edu.engine.boards import bits, runs
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.others import UNKNOWN, Others, manners
from hearts_edu.engine.outcomes import Outcomes, point_worth
from hearts_edu.engine.passes import candidate_passes
from hearts_edu.engine.playouts import finished_deal
from hearts_edu.engine.sampling import USUAL, Reading, Sampler
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.rules import SEATS, BySeat, Card, Cards, CardsLike, Deal, IllegalMove, View, cards
from hearts_edu.rules.hands import read_pass
from hearts_edu.rules.words import listed
from hearts_edu.support.workers import check_count

Choice: TypeAlias = Card | Cards  # a card to play, or three to pass
MEASURES = ("setback", "points", "margin", "win")
_PILOT = 24  # samples that decide whether going for the moon is worth trying
_WORTH_SHOOTING = 0.12


@dataclass(frozen=True)
class _Line:
    """A choice, and how the seat plays on after it. Equivalent cards share a line."""

    bitboard: int
    aim: int


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Made by `evaluate`. `evaluation[choice]` is that choice's outcome on each sampled deal."""

    view: View
    measure: str
    choices: tuple[Choice, ...]
    _sampler: Sampler
    _bitboards: dict[Choice, int]
    _lines: tuple[_Line, ...]
    _results: np.ndarray  # line, sample, column

    @property
    def samples(self) -> int:
        return self._results.shape[1]

    @property
    def unit(self) -> float:
        """What a point comes to in the measure."""
        return point_worth(self.view) if self.measure == "win" else 1.0

    @cached_property
    def _outcomes(self) -> list[Outcomes]:
        return [
            Outcomes(self.view, results, line.aim == at.FOR_THE_MOON)
            for line, results in zip(self._lines, self._results, strict=True)
        ]

    @cached_property
    def _costs(self) -> np.ndarray:
        return Outcomes(self.view, self._results, False).cost(self.measure)

    @cached_property
    def _totals(self) -> list[int]:
        # Costs are whole millionths, so their sums and ties are exact.
        return np.rint(self._costs * 1e6).astype(np.int64).sum(axis=1).tolist()

    def _line_of(self, choice: CardsLike) -> int:
        bitboard = self._bitboards[read_choice(self.view, choice)]
        numbers = [number for number, line in enumerate(self._lines) if line.bitboard == bitboard]
        return min(numbers, key=self._totals.__getitem__)

    def __getitem__(self, choice: CardsLike) -> Outcomes:
        return self._outcomes[self._line_of(choice)]

    @cached_property
    def ranked(self) -> tuple[Choice, ...]:
        """The choices, best first."""
        return tuple(sorted(self.choices, key=self._rank))

    def _rank(self, choice: Choice) -> tuple[int, int]:
        # Of losers that the samples can't tell apart, the bigger is the one that a rare layout could punish.
        number, trick = self._line_of(choice), self.view.trick
        if isinstance(choice, Card) and trick.cards and trick.beats(choice):
            is_shooting = self._lines[number].aim == at.FOR_THE_MOON
            return self._totals[number], 0 if is_shooting else -choice.rank
        return self._totals[number], 0

    @property
    def best(self) -> Choice:
        return self.ranked[0]

    def equivalents(self, choice: CardsLike) -> tuple[Choice, ...]:
        """The choices that can't differ from this one, itself included."""
        bitboard = self._bitboards[read_choice(self.view, choice)]
        return tuple(other for other in self.choices if self._bitboards[other] == bitboard)

    def loss(self, choice: CardsLike, against: CardsLike | None = None) -> tuple[float, float]:
        """How much worse `choice` is than `against` (the best, by default), and the standard error."""
        rival = self._line_of(self.best if against is None else against)
        return estimate(self._costs[self._line_of(choice)] - self._costs[rival])

    def only(self, choices: Iterable[CardsLike]) -> Evaluation:
        """Just these choices, so that further samples are spent on them alone."""
        kept = {self._bitboards[read_choice(self.view, choice)] for choice in choices}
        return self._keeping([number for number, line in enumerate(self._lines) if line.bitboard in kept])

    def contenders(self, errors: float = 2.0, most: int = 99, keep: Iterable[CardsLike] = ()) -> Evaluation:
        """Without the lines that trail the best by that many standard errors. Choices in `keep` stay."""
        order = sorted(range(len(self._lines)), key=self._totals.__getitem__)[:most]
        gaps = [estimate(self._costs[number] - self._costs[order[0]]) for number in order]
        close = {
            n for n, (gap, error) in zip(order, gaps, strict=True) if round(gap - errors * error, 9) <= 0
        }
        return self._keeping(sorted(close | {self._line_of(choice) for choice in keep}))

    @property
    def is_decided(self) -> bool:
        """Whether only one choice, or one run of equivalent cards, is left."""
        return len({line.bitboard for line in self._lines}) == 1

    def _keeping(self, numbers: list[int]) -> Evaluation:
        lines = tuple(self._lines[number] for number in numbers)
        kept = {line.bitboard for line in lines}
        choices = tuple(choice for choice in self.choices if self._bitboards[choice] in kept)
        return replace(self, choices=choices, _lines=lines, _results=self._results[numbers])

    def played_out(self, choice: CardsLike, sample: int) -> Deal:
        """The whole deal behind one of that choice's outcomes."""
        line = self._lines[self._line_of(choice)]
        (board,) = self._sampler.boards(1, first=sample)
        board[at.AIM + self.view.seat.number] = line.aim
        return finished_deal(self.view, board, line.bitboard, read_choice(self.view, choice))

    def more(self, samples: int) -> Evaluation:
        """With this many further sampled deals."""
        boards = self._sampler.boards(samples, first=self.samples)
        results = np.concatenate([self._results, _play(self.view, boards, self._lines)], axis=1)
        return replace(self, _results=results)


def estimate(values: np.ndarray) -> tuple[float, float]:
    """A mean and its standard error."""
    return float(values.mean()), float(values.std(ddof=1) / len(values) ** 0.5)


def evaluate(
    view: View,
    samples: int = 400,
    seed: int = 0,
    *,
    measure: str | None = None,
    others: Others = UNKNOWN,
    level: str | None = None,
    choices: Iterable[CardsLike] | None = None,
    also: Iterable[CardsLike] = (),
    reading: Reading = USUAL,
) -> Evaluation:
    """Play each choice out on `samples` guesses at the hidden hands.

    `measure` is "win" with totals and "setback" without, unless given. `others` says who they are, and
    `level` keeps their aims but changes how well they play. The choices are the legal cards or a shortlist
    of passes, unless given, and those in `also`.
    """
    check_decision(view)
    measure = check_one_of(measure or ("win" if view.totals else "setback"), "measure", MEASURES)
    samples = check_count(samples, "samples", 2)
    if choices is None:
        choices = candidate_passes(view) if view.phase == "pass" else view.legal_cards
    chosen = tuple(dict.fromkeys(read_choice(view, choice) for choice in (*choices, *also)))
    smallest = {card: bits(run[:1]) for run in runs(view) for card in run}
    bitboards = {choice: smallest[choice] if isinstance(choice, Card) else bits(choice) for choice in chosen}
    sampler, aims = _seated(view, seed, reading, others, level, for_the_game=measure == "win")
    distinct = list(dict.fromkeys(bitboards.values()))
    lines = (
        *(_Line(bitboard, aims[view.seat.number]) for bitboard in distinct),
        *_moon_lines(sampler, distinct),
    )
    nothing = np.zeros((len(lines), 0, at.RESULT_SIZE), np.int32)
    return Evaluation(view, measure, chosen, sampler, bitboards, lines, nothing).more(samples)


def _seated(
    view: View, seed: int, reading: Reading, others: Others, level: str | None, for_the_game: bool
) -> tuple[Sampler, list[int]]:
    table = manners(others)
    aims = aims_for(view, table, for_the_game)
    levels = [level or manner.level for manner in table.values()]
    suspect_low = any(table[seat].hunts_low == "maybe" for seat in view.others)
    return Sampler(view, seed, reading, aims, levels, suspect_low), aims


def moon_attempts(view: View, seed: int = 0, others: Others = UNKNOWN) -> BySeat[float]:
    """The chance that each other seat is going for the moon now."""
    return _seated(view, seed, USUAL, others, None, for_the_game=False)[0].moon_chances()


def check_decision(view: View) -> None:
    if not isinstance(view, View):
        raise ValueError("Give one seat's view of the deal, such as deal.view('S').")
    who = view.seat.full_name
    if view.phase == "pass" and view.passed:
        raise ValueError(f"{who} has already passed, so there is nothing to decide yet.")
    if view.phase in ("moon", "over"):
        raise ValueError("All the cards have been played, so there is no card to choose.")
    if view.turn not in (None, view.seat):
        raise ValueError(f"It isn't {who}'s turn, so there is nothing to decide yet.")


def check_one_of(given: str, name: str, allowed: Sequence[str]) -> str:
    if given not in allowed:
        raise ValueError(f"{name} must be {listed(map(repr, allowed), 'or')}, not {given!r}.")
    return given


def read_choice(view: View, choice: CardsLike) -> Choice:
    """A legal card, or a legal pass in order."""
    if view.phase == "pass":
        return read_pass(view.seat, view.hand, choice)
    given = cards(choice)
    if len(given) != 1:
        raise IllegalMove("The pass is over: choose one card to play.")
    if given[0] not in view.legal_cards:
        view.play(given[0])  # raises, naming the rule
    return given[0]


def _moon_lines(sampler: Sampler, bitboards: list[int]) -> list[_Line]:
    view = sampler.view
    if any(view.points[seat] for seat in SEATS if seat is not view.seat):
        return []
    lines = [_Line(bitboard, at.FOR_THE_MOON) for bitboard in bitboards]
    # The pilot's deals are not reused, or the luck that picked a line would also flatter it.
    results = _play(view, sampler.boards(_PILOT, first=1 << 40), lines)
    rates = (results[:, :, view.seat.number] == 26).mean(axis=1)
    return [line for line, rate in zip(lines, rates, strict=True) if rate >= _WORTH_SHOOTING]


def _play(view: View, boards: np.ndarray, lines: Sequence[_Line]) -> np.ndarray:
    bitboards = np.array([line.bitboard for line in lines], np.int64)
    aims = np.array([line.aim for line in lines], np.int64)
    return kernels().try_choices(boards, view.seat.number, bitboards, aims, fitted("policy")["weights"])
