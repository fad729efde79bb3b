"""The jack of diamonds, where it scores -10."""

from __future__ import annotations

from functools import partial

from hearts_edu.lab.studies.design import (
    WITH_A_PASS,
    Fork,
    Setting,
    either,
    keeping,
    passing,
    policy_card,
    policy_pass,
    study,
    ways,
)
from hearts_edu.lab.studies.forks import and_the_rest
from hearts_edu.players import TACTICS, tactic
from hearts_edu.players.table_facts import of
from hearts_edu.rules import DIAMONDS, JACK_OF_DIAMONDS, Card, Rules, View

_study = partial(study, rules=Rules(jack_of_diamonds=True))


def _without_the_jack(view: View) -> View:
    return view._with(rules=Rules())


@tactic("Play as if J♦ didn't count.")
def ignore_the_jack(view: View) -> Card:
    return policy_card(_without_the_jack(view))


def hold_back(view: View, has_jack: bool) -> Fork:
    """Save J♦, and the diamonds that beat it, until the jack can be won."""
    if (JACK_OF_DIAMONDS in view.hand) != has_jack:
        return None
    if TACTICS["take_the_jack"](view) or TACTICS["cash_the_jack"](view):
        return None
    return and_the_rest(view, TACTICS["save_for_the_jack"].function(view))  # type: ignore[arg-type]


STUDIES = (
    _study(
        "jack-chase",
        "Is the jack of diamonds worth playing for?",
        "playing to win J♦",
        "treating it as any other card",
        **ways(usual=(passing(lambda view: policy_pass(_without_the_jack(view))), ignore_the_jack)),
    ),
    _study(
        "jack-keep-catchers",
        "Should you keep the diamonds that beat the jack?",
        "keeping Q♦, K♦ and A♦ when you don't have J♦",
        "passing the biggest of them",
        **ways(keeping("QD KD AD"), passing(lambda view: of(view.hand, DIAMONDS)[-1:])),
        where="South has QD, KD or AD; South does not have JD",
        passings=WITH_A_PASS,
        confirmed=("",),
    ),
    _study(
        "jack-keep",
        "Should you keep the jack of diamonds?",
        "keeping J♦",
        "passing it",
        **ways(keeping("JD"), passing("JD")),
        passings=WITH_A_PASS,
        cases={
            "short": Setting("with up to three diamonds", where="South has JD and at most 3 diamonds"),
            "long": Setting("with four or more diamonds", where="South has JD and at least 4 diamonds"),
        },
        confirmed=("long",),
    ),
    _study(
        "jack-save",
        "When diamonds are led, should you hold back the jack, and the diamonds that beat it?",
        "playing a smaller diamond until the jack can be won",
        "the big one",
        only_while=lambda deal: JACK_OF_DIAMONDS not in deal.played,
        cases={
            "jack": Setting("with J♦", **either(hold_back, "follow", has_jack=True)),
            "catchers": Setting("with Q♦, K♦ or A♦", **either(hold_back, "follow", has_jack=False)),
        },
        confirmed=("catchers",),
    ),
)
