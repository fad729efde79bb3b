"""The jack of diamonds, where it scores -10."""

from __future__ import annotations

from functools import partial

from hearts_edu.lab.studies.design import STEADY, WITH_A_PASS, Setting, keeping, passing, study
from hearts_edu.rules import JACK_OF_DIAMONDS, Rules

_study = partial(study, rules=Rules(jack_of_diamonds=True))

STUDIES = (
    _study(
        "jack-chase",
        "Is the jack of diamonds worth playing for?",
        "playing to win J♦",
        "treating it as any other card",
        usual=STEADY.without("keep_jack_catchers", "take_the_jack", "cash_the_jack", "save_for_the_jack"),
        deals=800,
    ),
    _study(
        "jack-keep-catchers",
        "Should you keep the diamonds that beat the jack?",
        "keeping Q♦, K♦ and A♦ when you don't have J♦",
        "passing them like other big cards",
        usual=STEADY.without("keep_jack_catchers"),
        where="South has QD, KD or AD; South does not have JD",
        passings=WITH_A_PASS,
        deals=1500,
    ),
    _study(
        "jack-keep",
        "Should you keep the jack of diamonds, or pass it?",
        "keeping J♦",
        "passing it",
        changed=keeping("JD"),
        usual=passing("JD"),
        passings=WITH_A_PASS,
        cases={
            "short": Setting("with up to three diamonds", where="South has JD and at most 3 diamonds"),
            "long": Setting("with four or more diamonds", where="South has JD and at least 4 diamonds"),
        },
        deals=800,
    ),
    _study(
        "jack-save",
        "Should you hold back the jack, and the diamonds that beat it?",
        "holding back J♦ and the bigger diamonds until the jack can be won",
        "playing them as usual",
        usual=STEADY.without("save_for_the_jack"),
        only_while=lambda deal: JACK_OF_DIAMONDS not in deal.played,
        deals=1200,
    ),
)
