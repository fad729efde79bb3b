"""What an experiment counts. Everything is from South's side of the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import isfinite
from typing import Any

from hearts_edu.players.table_facts import QUEEN_CATCHERS
from hearts_edu.rules import HEARTS, QUEEN_OF_SPADES, BySeat, Deal, Rules, Seat
from hearts_edu.rules.scoring import add_scores
from hearts_edu.rules.setback import setback
from hearts_edu.rules.words import listed


@dataclass(frozen=True)
class Measure:
    name: str
    words: str
    of: Callable[[Sequence[Deal]], float]  # of one finished deal, or of the deals of a finished game
    better: int  # 1 if more is better, -1 if less is, and 0 if nobody has said
    percent: bool = True
    needs_totals: bool = False
    modelled: bool = False  # whether it asks the model of winning, until the game is over

    @property
    def unit(self) -> str:
        return "percentage points" if self.percent else "points" if self.better else ""


def _a_deal(count: Callable[[Deal], float], scale: int, deals: Sequence[Deal]) -> float:
    return scale * sum([count(deal) for deal in deals]) / len(deals)


def _share(happened: Callable[[Deal], bool]) -> Callable[[Sequence[Deal]], float]:
    return partial(_a_deal, happened, 100)


def _margin(deal: Deal) -> float:
    """Moves as South's score does, except that it counts what a moon does to the other three."""
    return deal.scores[Seat.S] - sum(deal.scores.values()) / 4


def _totals_after(deal: Deal) -> BySeat[int]:
    assert deal.totals
    return add_scores(deal.totals, deal.scores)


@lru_cache(maxsize=50_000)
def _chances(totals: BySeat[int], rules: Rules) -> BySeat[float]:
    # Imported late, so that reading the shipped results needs no numpy.
    from hearts_edu.engine.winning import win_chances

    return win_chances(totals, rules)


def _chance(seats: Sequence[Seat], last: Deal) -> float:
    """The model's chance, which is exactly 0 or 100 once the game is over."""
    chances = _chances(_totals_after(last), last.rules)
    return 100 * sum([chances[seat] for seat in seats]) / max(len(seats), 1)


def _queen_was_forced(deal: Deal) -> bool:
    """Whether someone had to lead her because the rest of the hand was hearts, not yet broken."""
    place = deal.played.index(QUEEN_OF_SPADES)
    if place % 4 or any(card.suit is HEARTS for card in deal.played[:place]):
        return False
    return deal.history()[place].legal_cards == (QUEEN_OF_SPADES,)


def _shedders(deal: Deal) -> set[Seat]:
    """Who played A♠ or K♠ to a trick before the queen's."""
    before = deal.plays[: deal.played.index(QUEEN_OF_SPADES) // 4 * 4]
    return {seat for seat, card in before if card in QUEEN_CATCHERS}


def _setback(deal: Deal) -> float:
    return setback(deal.scores, Seat.S, deal.rules)


def _receivers_setback(deal: Deal) -> float:
    """0 on a hold deal, where there is no receiver."""
    receiver = Seat.S.passes_to(deal.passing or "hold")
    return 0 if receiver is Seat.S else setback(deal.scores, receiver, deal.rules)


_ALL = (
    Measure("setback", "your points, with moons priced in", partial(_a_deal, _setback, 1), -1, False),
    Measure("points", "your points", partial(_a_deal, lambda deal: deal.scores[Seat.S], 1), -1, False),
    Measure("margin", "your points beside the table's average", partial(_a_deal, _margin, 1), -1, False),
    Measure("receiver_points", "the receiver's points", partial(_a_deal, _receivers_setback, 1), 1, False),
    Measure(
        "win",
        "your chance of winning the game",
        lambda deals: _chance([Seat.S], deals[-1]),
        1,
        needs_totals=True,
        modelled=True,
    ),
    Measure(
        "queens",
        "how often you took the queen",
        _share(lambda deal: deal.taker_of(QUEEN_OF_SPADES) is Seat.S),
        -1,
    ),
    Measure("moons", "how often you shot the moon", _share(lambda deal: deal.shooter is Seat.S), 1),
    Measure(
        "moons_conceded",
        "how often someone else shot the moon",
        _share(lambda deal: deal.shooter not in (None, Seat.S)),
        -1,
    ),
    Measure(
        "low_queens",
        "how often low took the queen",
        _share(lambda deal: deal.taker_of(QUEEN_OF_SPADES) in deal.low),
        1,
        needs_totals=True,
    ),
    Measure(
        "low_sheds",
        "how often low got rid of A♠ or K♠ before the queen fell",
        _share(lambda deal: not _shedders(deal).isdisjoint(deal.low)),
        -1,
        needs_totals=True,
    ),
    Measure(
        "ally_sheds",
        "how often an ally got rid of A♠ or K♠ before the queen fell",
        _share(lambda deal: bool(_shedders(deal) - {Seat.S, *deal.low})),
        1,
        needs_totals=True,
    ),
    Measure(
        "high_queens",
        "how often high took the queen",
        _share(lambda deal: deal.taker_of(QUEEN_OF_SPADES) in deal.high),
        -1,
        needs_totals=True,
    ),
    Measure(
        "low_wins",
        "low's chance of winning the game",
        lambda deals: _chance(deals[0].low, deals[-1]),
        -1,
        needs_totals=True,
        modelled=True,
    ),
    Measure(
        "best_total",
        "the best total at the end",
        lambda deals: min(_totals_after(deals[-1]).values()),
        1,
        percent=False,
        needs_totals=True,
    ),
    Measure("forced_queens", "how often someone was forced to lead the queen", _share(_queen_was_forced), 1),
)
MEASURES = {measure.name: measure for measure in _ALL}


def _sign(name: str, words: str, percent: bool = True) -> Measure:
    return Measure(name, words, len, 1, percent)


# What the catalogue's surveys count. More backs the claim.
_SIGNS = (
    _sign("swing", "the change in your score", percent=False),
    _sign("exposed", "how often that suit was left with no small card"),
    _sign("short", "how often the passer had one card of that suit, or none"),
    _sign("has_queen", "how often that player had the queen"),
    _sign("has_card", "how often that player turned out to hold a given card"),
    _sign("throws_in", "how often the next lead was a smaller card that low had to win"),
    _sign("shoots", "how often that player shot the moon"),
    _sign("runs_out", "how often someone had one card or none of a suit"),
)
EVERY_MEASURE = MEASURES | {measure.name: measure for measure in _SIGNS}


def measure_called(name: str) -> Measure:
    """For naming and drawing a result, whose measure may be a user's own."""
    return EVERY_MEASURE.get(name) or Measure(name, name, len, 0, False)


def _checked(function: Callable[[Deal], Any], name: str, deal: Deal) -> float:
    value = function(deal)
    if not hasattr(value, "__float__") or not isfinite(value):
        raise ValueError(f"The measure {name} answered {value!r}. It must return a number, True or False.")
    return float(value)


def as_measure(given: Any) -> Measure:
    """From a name, or from a function of a finished deal."""
    if callable(given):
        name = getattr(given, "__name__", "<lambda>").replace("<lambda>", "your measure")
        name = f"your {name}" if name in EVERY_MEASURE else name
        return Measure(name, name, partial(_a_deal, partial(_checked, given, name), 1), 0, False)
    if not isinstance(given, str) or given not in MEASURES:
        raise ValueError(
            f"There is no measure {given!r}. Use {listed(map(repr, MEASURES), 'or')}, "
            "or a function that gives a number for a finished deal."
        )
    return MEASURES[given]
