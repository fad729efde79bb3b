"""What a player is, and the built-in ones: each a list of tactics, in the order that it asks them."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Protocol, runtime_checkable

from hearts_edu.players.tactic import Tactic
from hearts_edu.players.tactical import Bot
from hearts_edu.rules import Card, CardsLike, View
from hearts_edu.rules.words import listed

# Goes up whenever a bot built from tactics would choose differently, since saved games replay their choices.
BOTS_VERSION = 1

_BEGINNER = """
    pass_big_cards
    drop_the_queen discard_the_queen take_the_jack hold_back_the_queen save_for_the_jack
    lead_small follow_small discard_a_heart discard_big
"""
# The pass, any card, the lead, following suit and discarding. Without the starred tactics, this is `steady`.
_LOWMAN = """
    *pass_high_no_queen *keep_the_queen_for_low pass_the_queen pass_big_spades keep_guards keep_jack_catchers
    *cover_the_pass *keep_the_cover pass_for_a_void pass_exposed_cards

    *protect_high *rescue_high *hit_low *hold_the_queen_for_low *spare_allies *aim_at_a_rival
    drop_the_queen discard_the_queen take_the_jack cash_the_jack
    lead_no_big_spade lead_no_dead_suit hold_back_the_queen stop_the_moon keep_a_stopper save_for_the_jack

    *avoid_lows_void *mind_the_seating *set_low_up *lead_highs_void
    push_spades lead_short_suit save_guards lead_safely

    use_the_free_trick *leave_low_on_top win_a_clean_trick stay_under_the_queen shed_a_big_spade
    play_big_early duck win_with_the_biggest follow_small

    discard_big_spade *keep_hearts_unbroken *give_low_hearts *break_hearts_for_high
    keep_small_spades discard_danger
"""
_STEADY = [word for word in _LOWMAN.split() if not word.startswith("*")]
_MOON = ["pass_for_the_moon", "lose_losers_early", "cash_winners", "win_for_the_moon", "discard_for_the_moon"]
_RECIPES = {
    "random": [],
    "beginner": _BEGINNER.split(),
    "steady": _STEADY,
    "lowman": _LOWMAN.replace("*", "").split(),
    "shooter": _MOON + _STEADY,
}
ENGINE_BOTS = ("strong", "expert")  # these load the compiled engine
BOTS = (*_RECIPES, *ENGINE_BOTS)


@runtime_checkable
class Player(Protocol):
    """Any object with these two methods is a player."""

    def choose_pass(self, view: View) -> CardsLike: ...

    def choose_card(self, view: View) -> Card: ...


def tactical_bot(name: str, seed: int | str = 0) -> Bot:
    """One of the bots that are built from tactics: any but `strong` and `expert`."""
    if not isinstance(name, str) or name not in _RECIPES:
        raise ValueError(f"{name!r} isn't a bot built from tactics. Use {listed(map(repr, _RECIPES), 'or')}.")
    return Bot(name, _RECIPES[name], seed)


def bot(name: str, seed: int = 0) -> Player:
    """A built-in player. Its choices depend on `seed` and the view alone.

    >>> bot("beginner")
    <Bot beginner: 10 tactics>
    """
    plain = name.strip().lower() if isinstance(name, str) else name
    if plain not in BOTS:
        raise ValueError(f"There is no bot called {name!r}. The bots are {listed(BOTS)}.")
    # These two are imported late, because they load the engine.
    if plain == "strong":
        return import_module("hearts_edu.players.strong").Strong()
    if plain == "expert":
        return import_module("hearts_edu.players.expert").Expert(seed=seed)
    return tactical_bot(plain, seed)


def as_player(given: Any, seed: int = 0) -> Player:
    """A player, from a player, its class or a bot's name."""
    if isinstance(given, str):
        return bot(given, seed)
    if isinstance(given, Tactic):
        raise ValueError(f"{given.name} is a tactic, not a player. Use he.bot('steady').plus({given.name}).")
    for method in ("choose_pass", "choose_card"):
        if not callable(getattr(given, method, None)):
            raise ValueError(f"{given!r} isn't a player: it has no {method}(view) method.")
    if not isinstance(given, type):
        return given
    try:
        return given()
    except Exception as error:
        raise ValueError(f"{given.__name__}() failed. {type(error).__name__}: {error}") from error


def name_of(player: Player) -> str:
    name = getattr(player, "name", None)
    return name if isinstance(name, str) and name else type(player).__name__
