"""House rules: each one's words and allowed values. The forms, flags and files are drawn from these."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from hearts_edu.rules.words import listed


@dataclass(frozen=True)
class HouseRule:
    """A switch, a whole number above 0, or one of `choices`, which have a menu's words and a sentence."""

    default: bool | int | str
    label: str
    help: str  # in ASCII, since terminals show it too
    choices: Mapping[Any, tuple[str, str]]

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def allowed(self) -> str:
        if self.choices:
            return listed(map(repr, self.choices), "or")
        return "True or False" if self.is_switch else f"a whole number above 0, such as {self.default}"

    def allows(self, value: Any) -> bool:
        if isinstance(value, bool) != self.is_switch or not isinstance(value, type(self.default)):
            return False
        return value in self.choices if self.choices else self.is_switch or int(value) > 0

    def sentence(self, value: Any) -> str:
        """What to tell a player. A switch that is off goes without saying."""
        if self.is_switch:
            return f"{self.label}." if value else ""
        return self.choices[value][1] if self.choices else f"{self.label} {value}."


def _rule(default: Any, label: str, help: str, choices: Mapping[Any, tuple[str, str]] | None = None) -> Any:
    return field(default=default, metadata={"rule": HouseRule(default, label, help, choices or {})})


@dataclass(frozen=True, repr=False)
class Rules:
    """The options that tables differ on. The defaults are the `standard` preset.

    >>> Rules.preset("strict-queen", target=50)
    Rules.preset('strict-queen', target=50)
    """

    queen_breaks_hearts: bool = _rule(False, "Q♠ breaks hearts", "playing the queen of spades breaks hearts")
    queen_lead_needs_break: bool = _rule(
        False, "Q♠ can't be led until hearts are broken", "the queen may not be led until hearts are broken"
    )
    hearts_lead_instead_of_queen: bool = _rule(
        False,
        "With only Q♠ and hearts, you may lead a heart",
        "with only the queen and hearts left, a heart may be led",
    )
    points_on_first_trick: bool = _rule(
        False, "Points may be played on the first trick", "point cards may be discarded on the first trick"
    )
    jack_of_diamonds: bool = _rule(False, "J♦ scores −10", "the jack of diamonds scores -10")
    moon: str = _rule(
        "add",
        "A moon",
        "26 to the others, 26 off, or the shooter's choice",
        {
            "add": ("Adds 26 to the others", "A moon adds 26 to the other three."),
            "subtract": ("Takes 26 off the shooter", "A moon takes 26 off the shooter."),
            "choose": ("The shooter chooses", "A shooter chooses: 26 on the others, or 26 off."),
        },
    )
    target: int = _rule(100, "Play to", "the total that ends the game")
    advance: int = _rule(
        1,
        "Winners",
        "how many players win",
        {1: ("One", "The smallest total wins."), 2: ("Two advance", "The two smallest totals win.")},
    )

    def __post_init__(self) -> None:
        for name, rule in HOUSE_RULES.items():
            if not rule.allows(value := getattr(self, name)):
                # A choice among bare numbers says nothing without its help.
                verb = f"is {rule.help}," if rule.choices and isinstance(rule.default, int) else "must be"
                raise ValueError(f"{name} {verb} {rule.allowed}, not {value!r}.")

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


HOUSE_RULES: dict[str, HouseRule] = {each.name: each.metadata["rule"] for each in fields(Rules)}
OPTIONS = tuple(HOUSE_RULES)
SWITCHES = tuple(name for name, rule in HOUSE_RULES.items() if rule.is_switch)
MOON_RULES = tuple(HOUSE_RULES["moon"].choices)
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


def tell_rules(rules: Rules) -> str:
    """The house rules, as a player would tell them to a newcomer.

    >>> tell_rules(Rules(jack_of_diamonds=True))
    'Each heart is 1 point and Q♠ is 13. J♦ scores −10. At 100, the smallest total wins. A moon adds ...'
    """
    said = {name: rule.sentence(getattr(rules, name)) for name, rule in HOUSE_RULES.items()}
    del said["target"]
    scoring = ["Each heart is 1 point and Q♠ is 13.", said.pop("jack_of_diamonds")]
    winning = [f"At {rules.target}, {said.pop('advance').lower()}", said.pop("moon")]
    return " ".join(filter(None, [*scoring, *winning, *said.values()]))


def describe_rules(rules: Rules) -> str:
    """How `rules` differ from the standard ones.

    >>> describe_rules(Rules(jack_of_diamonds=True, moon="subtract"))
    'House rules: J♦ scores −10. A moon takes 26 off the shooter.'
    """
    said = [HOUSE_RULES[name].sentence(value) for name, value in rules.changes_from(STANDARD).items()]
    return " ".join(["House rules:", *said]) if said else "Standard rules."


# What web/ui/house_rules.tsx draws the form from.
RULES_FORM = {
    "rules": [
        {
            "name": name,
            **asdict(rule),
            "choices": [[value, menu] for value, (menu, _) in rule.choices.items()],
        }
        for name, rule in HOUSE_RULES.items()
    ],
    "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
}


def rules_from_form(form: Mapping[str, Any]) -> Rules:
    """The rules in a filled form, whose numbers may be text. A rule that it leaves out is standard."""
    values = {name: form.get(name, rule.default) for name, rule in HOUSE_RULES.items()}
    for name, rule in HOUSE_RULES.items():
        if type(rule.default) is int and (text := str(values[name]).strip()).isdecimal() and len(text) < 19:
            values[name] = int(text)
        if not rule.allows(values[name]):
            raise ValueError(f'"{rule.label}" needs {rule.allowed}.')
    return Rules(**values)
