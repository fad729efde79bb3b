"""House rules as text: in a file, as command-line flags, and as advice when a record needs others."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from hearts_edu.records.errors import quoted
from hearts_edu.records.text import number_in, plain
from hearts_edu.rules import Rules
from hearts_edu.rules.options import HOUSE_RULES, OPTIONS, PRESETS, SWITCHES, check_rules
from hearts_edu.rules.words import listed

# Whole rules replace those that a file states. A mapping changes only the options that it names.
RulesGiven: TypeAlias = Rules | Mapping[str, Any] | None

_ANSWERS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_NAMES = "|".join(name.replace("_", "[-_ ]").replace("t-q", "t[-_ ]q") for name in (*PRESETS, *OPTIONS))
_WORDS = [
    *_ANSWERS,
    *(each for rule in HOUSE_RULES.values() for each in rule.choices if isinstance(each, str)),
]
_ITEM = re.compile(
    rf"[\s,;+]*(no[-_ ])?({_NAMES})\b(?:\s*[=:]?\s*['\"]?(?!no[-_ ](?:{_NAMES}))"
    rf"({'|'.join(_WORDS)}|[0-9]+)\b['\"]?)?[\s,;.]*"
)


def rules_for(stated: Rules | None, given: RulesGiven) -> Rules:
    """The rules to read under, from those that a file states and those that the caller gives."""
    if isinstance(given, Mapping):
        return check_rules(stated).but(**given)
    return check_rules(stated if given is None else given)


def read_rules(text: str) -> Rules:
    """
    >>> read_rules("Strict queen, jack of diamonds, target=50")
    Rules.preset('strict-queen', jack_of_diamonds=True, target=50)
    """
    text, place, preset = " ".join(plain(text).lower().split()), 0, "standard"
    changes: dict[str, Any] = {}
    while place < len(text):
        item = _ITEM.match(text, place)
        if not item:
            raise ValueError(
                f"{quoted(text[place:])} isn't a house rule. Start with {listed(PRESETS, 'or')}, then add "
                f"any of {listed(_examples(), 'or')}."
            )
        name, value, place = re.sub("[- ]", "_", item[2]), item[3], item.end()
        if name not in OPTIONS:
            preset = name.replace("_", "-")
        elif value is None:
            changes[name] = not item[1] if name in SWITCHES else None
        else:
            changes[name] = _ANSWERS.get(value, number_in(value) or value)
    return Rules.preset(preset, **changes)


def _examples() -> Iterator[str]:
    for name, rule in HOUSE_RULES.items():
        if rule.is_switch:
            yield name
        else:
            yield from (f"{name}={value}" for value in rule.choices or [50] if value != rule.default)


def write_rules(rules: Rules) -> str:
    """
    >>> write_rules(Rules(jack_of_diamonds=True, moon="choose"))
    'standard, jack_of_diamonds=yes, moon=choose'
    """
    preset = rules.nearest_preset
    words = [
        f"{name}={('no', 'yes')[value] if name in SWITCHES else value}"
        for name, value in rules.changes_from(PRESETS[preset]).items()
    ]
    return ", ".join([preset, *words])


def flags_for(rules: Rules, base: Rules) -> str:
    """The command-line flags that turn `base` into `rules`.

    >>> flags_for(Rules(points_on_first_trick=True, moon="subtract"), Rules())
    '--points-on-first-trick --moon subtract'
    """
    return " ".join(_flag(name, value) for name, value in rules.changes_from(base).items())


def _flag(name: str, value: object) -> str:
    words = name.replace("_", "-")
    if name in SWITCHES:
        return f"--{words}" if value else f"--no-{words}"
    return f"--{words} {value}"


def how_to_pass(rules: Rules, base: Rules) -> str:
    return f"read it with rules=he.{rules!r}, or give the command {flags_for(rules, base)}"
