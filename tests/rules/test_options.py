import doctest
import re
from pathlib import Path

import pytest

from hearts_edu.rules import Rules
from hearts_edu.rules.options import OPTIONS
from tests.rules.deals import EVERY_MIX

MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "rules.md"


def test_the_manual_lists_every_option_with_its_value_in_each_preset():
    manual = MANUAL.read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([a-z_]+)` \| `(.+?)` \| `(.+?)` \|", manual, flags=re.MULTILINE)
    assert tuple(name for name, *_ in rows) == OPTIONS
    for column, preset in enumerate(("standard", "strict-queen"), 1):
        assert Rules(**{row[0]: eval(row[column]) for row in rows}) == Rules.preset(preset)


def test_the_default_is_the_standard_preset():
    assert Rules() == Rules.preset("standard")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"jack_of_diamonds": "no"}, "jack_of_diamonds must be True or False, not 'no'"),
        ({"moon": "both"}, "moon must be 'add', 'subtract' or 'choose', not 'both'"),
        ({"target": 0}, "target must be a whole number above 0"),
        ({"target": 99.5}, "target must be a whole number"),
        ({"target": True}, "target must be a whole number"),
        ({"advance": 3}, "advance is how many players win, 1 or 2, not 3"),
        ({"jack": True}, "There is no house rule 'jack'. The options are queen_breaks_hearts, "),
    ],
)
def test_an_impossible_option_is_refused_with_what_is_allowed(options, message):
    with pytest.raises(ValueError, match=message):
        Rules().but(**options)


def test_an_unknown_preset_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"no preset 'strict'\. Use 'standard' or 'strict-queen'"):
        Rules.preset("strict")


def test_rules_show_as_the_code_that_makes_them():
    for rules in [*EVERY_MIX, Rules(moon="choose", target=50, advance=2)]:
        assert eval(repr(rules)) == rules


def test_the_manuals_example_runs_as_shown():
    result = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)
