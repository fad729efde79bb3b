"""Results in plain words."""

from __future__ import annotations

from hearts_edu.lab.effects import Effect
from hearts_edu.lab.measures import Measure
from hearts_edu.rules import Rules
from hearts_edu.rules.words import listed

IN_POINTS = ("points", "setback")


def levels(measure: Measure, effect: Effect) -> list[str]:
    """The measure without the change, and with it.

    >>> from hearts_edu.lab.measures import MEASURES
    >>> levels(MEASURES["win"], Effect(5.2, 0.1, 900, 17.4))
    ['17%', '23%']
    """
    places = 2 if abs(effect.mean) < 0.1 or not measure.better else 0 if abs(effect.mean) >= 3 else 1
    return [
        f"{max(level, 0):.{places}f}%" if measure.percent else f"{level:.{places}f}"
        for level in (effect.without, effect.without + effect.mean)
    ]


def change(measure: Measure, effect: Effect, is_clear: bool) -> str:
    """What a change did, to follow its subject.

    >>> from hearts_edu.lab.measures import MEASURES
    >>> change(MEASURES["points"], Effect(-1.26, 0.1, 900, 7.5), True)
    'saved 1.3 points a deal'
    >>> change(MEASURES["win"], Effect(2.0, 0.1, 900, 17.5), True)
    'raised your chance of winning the game from 17.5% to 19.5%'
    """
    if not is_clear:
        return f"made no clear difference to {measure.words}"
    amount = f"{abs(effect.mean):.{2 if abs(effect.mean) < 0.1 else 1}f} points a deal"
    if measure.name in IN_POINTS:
        return f"{'cost' if effect.mean > 0 else 'saved'} {amount}"
    if measure.name == "margin":
        return f"{'lost' if effect.mean > 0 else 'gained'} {amount} on the table's average"
    before, after = levels(measure, effect)
    return f"{'raised' if effect.mean > 0 else 'lowered'} {measure.words} from {before} to {after}"


def frequency(share: float, unit: str = "deal") -> str:
    """
    >>> frequency(0.26), frequency(0.68), frequency(0.0041), frequency(0.99)
    ('about 1 deal in 4', 'about 7 deals in 10', 'about 1 deal in 240', 'nearly every deal')
    """
    if share >= 0.95:
        return f"every {unit}" if share == 1 else f"nearly every {unit}"
    if share > 0.36:
        return f"about {round(10 * share)} {unit}s in 10"
    return f"about 1 {unit} in {float(f'{round(1 / share):.2g}'):,.0f}" if share else f"no {unit}"


def rules_words(rules: Rules) -> str:
    preset = rules.nearest_preset
    changes = [f"{name}={value!r}" for name, value in rules.changes_from(Rules.preset(preset)).items()]
    return preset + (f" with {listed(changes)}" if changes else "")
