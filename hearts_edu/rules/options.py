"""House rules."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from typing import Any

from hearts_edu.rules.words import listed

MOON_RULES = ("add", "subtract", "choose")


@dataclass(frozen=True, repr=False)
class Rules:
    """The options that tables differ on. The defaults are the `standard` preset.

    >>> Rules.preset("strict-queen", target=50)
    Rules.preset('strict-queen', target=50)
    """

    queen_breaks_hearts: bool = False
    queen_lead_needs_break: bool = False
    hearts_lead_instead_of_queen: bool = False
    points_on_first_trick: bool = False
    jack_of_diamonds: bool = False
    moon: str = "add"
    target: int = 100
    advance: int = 1

    def __post_init__(self) -> None:
        for name in SWITCHES:
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}.")
        if self.moon not in MOON_RULES:
            raise ValueError(f"moon must be {listed(map(repr, MOON_RULES), 'or')}, not {self.moon!r}.")
        if type(self.target) is not int or self.target < 1:
            raise ValueError(f"target must be a whole number above 0, such as 100, not {self.target!r}.")
        if type(self.advance) is not int or self.advance not in (1, 2):
            raise ValueError(f"advance is how many players win, 1 or 2, not {self.advance!r}.")

    @classmethod
    def preset(cls, name: str, **changes: Any) -> Rules:
        if name not in PRESETS:
            raise ValueError(f"There is no preset {name!r}. Use {listed(map(repr, PRESETS), 'or')}.")
        return PRESETS[name].but(**changes)

    def but(self, **changes: Any) -> Rules:
        """These rules with some options changed."""
        if unknown := [name for name in changes if name not in OPTIONS]:
            raise ValueError(f"There is no house rule {unknown[0]!r}. The options are {listed(OPTIONS)}.")
        return replace(self, **changes)

    def changes_from(self, other: Rules) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS if getattr(self, name) != getattr(other, name)}

    @property
    def nearest_preset(self) -> str:
        return min(PRESETS, key=lambda name: len(self.changes_from(PRESETS[name])))

    def __repr__(self) -> str:
        name = self.nearest_preset
        changes = [f"{option}={value!r}" for option, value in self.changes_from(PRESETS[name]).items()]
        if name == "standard":
            return f"Rules({', '.join(changes)})"
        return f"Rules.preset({', '.join([repr(name), *changes])})"


OPTIONS = tuple(field.name for field in fields(Rules))
SWITCHES = tuple(field.name for field in fields(Rules) if isinstance(field.default, bool))
STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "strict-queen": Rules(
        queen_breaks_hearts=True, queen_lead_needs_break=True, hearts_lead_instead_of_queen=True
    ),
}


def check_rules(rules: Rules | None) -> Rules:
    if rules is not None and not isinstance(rules, Rules):
        raise ValueError(f"rules must be like Rules() or Rules.preset('strict-queen'), not {rules!r}.")
    return rules or STANDARD
