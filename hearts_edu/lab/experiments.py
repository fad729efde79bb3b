"""`experiment`: change one thing, replay the same deals, and see what difference it makes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any

from hearts_edu.lab.effects import columns, effect_of, example_of, how_often
from hearts_edu.lab.measures import as_measure
from hearts_edu.lab.playthrough import Seating
from hearts_edu.lab.running import run
from hearts_edu.lab.starts import as_event, as_position, deal_from
from hearts_edu.lab.trials import Row, Trial
from hearts_edu.lab.wording import rules_words
from hearts_edu.players import Player, Tactic
from hearts_edu.players.bots import as_player, name_of
from hearts_edu.players.tactical import as_tactics
from hearts_edu.records import Constraint, as_constraint
from hearts_edu.rules import PASSINGS, BySeat, Game, Rules, Seat
from hearts_edu.rules.options import check_rules
from hearts_edu.rules.scoring import check_totals
from hearts_edu.rules.seats import check_passing
from hearts_edu.rules.words import listed
from hearts_edu.support.workers import check_count

if TYPE_CHECKING:
    from hearts_edu.lab.frames import ResultsFrame


def _several(given: Any, name: str) -> list[Any]:
    found = list(given) if isinstance(given, list | tuple) else [given]
    if not found:
        raise ValueError(f"{name} is an empty list. Give at least one.")
    return found


def _by_seat(given: Any) -> dict[Seat, Any]:
    return {Seat(seat): one for seat, one in given.items()} if isinstance(given, Mapping) else {Seat.S: given}


def _player(given: Any, other: Any, player: Any) -> Player:
    """A tactic is added to the bot that it is compared with, or else to `player`."""
    if not callable(given) or isinstance(given, type) or hasattr(given, "choose_card"):
        return as_player(given)
    (tactic,) = as_tactics(given)
    bot = as_player(player if isinstance(other, Tactic) else other)
    if not hasattr(bot, "plus"):
        raise ValueError(f"{name_of(bot)} isn't a built-in bot, so {tactic.name} can't be added to it.")
    return bot.plus(tactic)


def _seatings(change: Any, baseline: Any, player: Any) -> tuple[Seating, Seating]:
    changed = _by_seat(change)
    usual = _by_seat(baseline) if isinstance(baseline, Mapping) else dict.fromkeys(changed, baseline)
    if not changed or changed.keys() != usual.keys():
        raise ValueError("Give the change and the baseline for the same seats, like {'S': ..., 'E': ...}.")
    return (
        {seat: _player(changed[seat], usual[seat], player) for seat in changed},
        {seat: _player(usual[seat], changed[seat], player) for seat in changed},
    )


def _cases(where: Any, cases: Any) -> dict[str, Constraint | None]:
    shared = None if where is None else as_constraint(where)
    if cases is None:
        found = {"": shared}
    else:
        given = (
            cases
            if isinstance(cases, Mapping)
            else {getattr(c, "text", str(c)): c for c in _several(cases, "cases")}
        )
        each = {str(label): as_constraint(given[label]) for label in _several(list(given), "cases")}
        found = {label: shared & own if shared else own for label, own in each.items()}
    for constraint in found.values():
        if constraint:
            constraint.check()
    return found


def _starting_totals(totals: Any, needed: bool, rules: Rules) -> tuple[BySeat[int], ...]:
    if totals is None:
        return (Game().totals,) if needed else ()
    if Game(rules, totals).is_over:
        raise ValueError(f"With these totals the game is already over: it ends at {rules.target}.")
    return (check_totals(totals),)


def _refuse_with_a_start(**options: Any) -> None:
    if given := [name for name, value in options.items() if value is not None]:
        raise ValueError(f"A start has its own cards, pass and rules, so leave out {listed(given)}.")


def _pairs(label: str, trial: Trial, rows: Sequence[Row]) -> list[tuple[Any, ...]]:
    """As the columns of `ResultsFrame.pairs`."""
    against = name_of(trial.opponents)
    starts = [trial.start(number) for number, _, _ in rows]
    return [
        (label, against, measure.name, number, start.passing, hands, one, other, one - other)
        for (number, changed, usual), start in zip(rows, starts, strict=True)
        for hands in [start.pbn]
        for measure, one, other in zip(trial.measures, changed, usual, strict=True)
    ]


def experiment(
    change: Any,
    baseline: Any = None,
    *,
    player: Any = "steady",
    against: Any = "steady",
    measure: Any = "points",
    deals: int = 1000,
    where: Any = None,
    cases: Any = None,
    passing: Any = PASSINGS,
    totals: Mapping[Any, int] | None = None,
    rules: Rules | None = None,
    start: Any = None,
    when: Any = None,
    games: bool = False,
    seed: int | str = 0,
    workers: int | None = None,
    executor: Any = None,
    progress: bool = True,
) -> ResultsFrame:
    """Play the same deals with `change` and with `baseline` in South's seat, and report the difference.

    Each is a tactic, a player or a bot's name, or a dict of them by seat. `against` fills the other seats.
    `player` is the baseline if none is given, and plays the rest of the cards where both are tactics.
    `against`, `measure` and `passing` may be lists. `where` is a constraint on the hands, and `cases` has
    one for each row. With `games`, each of the `deals` starts a game that is played to its end.
    `start` is a position to play on from, and `when` an event that the change waits for, such as
    "I am passed the queen". The result's `pairs` has each deal's outcome both ways.
    An interrupted run goes on where it stopped when it is called again.

    >>> result = experiment("steady", "random", deals=100, progress=False)
    >>> bool(result.ci_high[0] < 0)
    True
    """
    changed, usual = _seatings(change, player if baseline is None else baseline, player)
    position = None if start is None else as_position(start)
    if position:
        _refuse_with_a_start(
            where=where, cases=cases, rules=rules, passing=None if passing is PASSINGS else passing
        )
        rules, totals = position.rules, position.totals if totals is None else totals
        if games and position.passing is None:
            raise ValueError(
                "To play on to the end of a game, the position must say which way its pass went."
            )
    measures = tuple(map(as_measure, _several(measure, "measure")))
    rules, deals = check_rules(rules), check_count(deals, "deals", 2)
    starts = _starting_totals(totals, games or any(one.needs_totals for one in measures), rules)
    for one in measures:
        if one.name.startswith(("low_", "high_")) and one.needs_totals and len(set(starts[0].values())) == 1:
            raise ValueError(
                f"{one.name} needs a low and a high. Give totals, like dict(N=45, E=60, S=60, W=70)."
            )
    passings = tuple(map(check_passing, _several(passing, "passing")))
    settings = list(product(_cases(where, cases).items(), map(as_player, _several(against, "against"))))
    later: dict[str, Any] = {
        "position": position and partial(deal_from, position, starts[0] if starts else None),
        "when": None if when is None else as_event(when),
    }
    trials = [
        Trial(
            changed,
            usual,
            opponents,
            measures,
            deals,
            seed,
            constraint,
            passings,
            starts,
            rules,
            bool(games),
            **later,
        )
        for (_, constraint), opponents in settings
    ]
    runs = list(zip(settings, trials, run(trials, workers, executor, progress), strict=True))
    table = [
        {"case": label, "against": name_of(opponents)}
        | columns(one.name, effect_of(rows, place), how_often(trial, len(rows)), deals)
        | {"rules": rules_words(rules), "games": trial.games, "seed": seed}
        | dict(zip(("example", "example_without"), example_of(trial, rows, place), strict=True))
        for ((label, _), opponents), trial, rows in runs
        for place, one in enumerate(measures)
    ]
    from hearts_edu.lab.frames import ResultsFrame

    result = ResultsFrame(table)
    result._pairs = [pair for ((label, _), _), trial, rows in runs for pair in _pairs(label, trial, rows)]
    return result
