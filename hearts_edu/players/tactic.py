"""A tactic: one piece of advice, as a function of a `View`, with the words that explain it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from inspect import signature
from typing import Any, TypeAlias

from hearts_edu.rules import Card, Cards, View, cards
from hearts_edu.rules.words import listed

Answer: TypeAlias = Card | str | Iterable[Card] | None

# The values of `when` that count in each situation.
SITUATIONS = {
    "lead": ("lead", "play"),
    "follow": ("follow", "play"),
    "discard": ("discard", "play"),
    "pass": ("pass", "keep"),
}
WHENS = ("play", "lead", "follow", "discard", "pass", "keep")


def situation(view: View) -> str:
    """What the seat in turn has to do: "pass", "lead", "follow" or "discard"."""
    if view.phase == "pass":
        return "pass"
    top = view.trick.top
    if top is None:
        return "lead"
    return "follow" if view.legal_cards[0].suit is top.suit else "discard"


@dataclass(frozen=True, repr=False)
class Tactic:
    """Made by `@tactic`. Call it with a view to see what it advises."""

    name: str
    reason: str
    when: str
    theme: str | None
    function: Callable[..., Answer]

    def __call__(self, view: View) -> Answer:
        if view.phase != "pass" and not view.legal_cards:
            return None
        return self.function(view) if self.when in SITUATIONS[situation(view)] else None

    def advised(self, view: View) -> Cards:
        """The answer as cards: none where the tactic has nothing to say."""
        return self.read(self(view))

    def read(self, answer: Answer) -> Cards:
        if not answer:
            return Cards()
        try:
            return cards(answer)
        except ValueError:
            raise ValueError(
                f"The tactic {self.name} answered {answer!r}. Return a card, a list of cards, or None."
            ) from None

    def but(self, **settings: Any) -> Tactic:
        """The same tactic with other settings, such as `pass_the_queen.but(guards=4)`."""
        known = list(signature(self.function).parameters)[1:]
        if unknown := [name for name in settings if name not in known]:
            raise ValueError(f"{self.name} has no setting {unknown[0]!r}. It has {listed(known) or 'none'}.")
        return replace(self, function=partial(self.function, **settings))

    def __reduce_ex__(self, protocol: Any) -> Any:
        # The decorator took the function's name, so pickle can't find the function by it.
        module = getattr(self.function, "__module__", None) or ""
        if module.startswith("hearts_edu.") and getattr(sys.modules[module], self.name, None) is self:
            return _built_in, (module, self.name)
        return super().__reduce_ex__(protocol)

    def __repr__(self) -> str:
        return f"<Tactic {self.name}: {self.reason}>"


def _built_in(module: str, name: str) -> Tactic:
    return getattr(import_module(module), name)


def tactic(
    reason: str, when: str = "play", theme: str | None = None
) -> Callable[[Callable[..., Answer]], Tactic]:
    """Turn a function of a `View` into a tactic. It returns None where it has nothing to say.

    With `when` as "play", or only "lead", "follow" or "discard", it returns the card to play, or
    a list of cards for the later tactics to choose among. With "pass" it returns cards to pass,
    the most urgent first, and with "keep" cards that later tactics may not pass. These two see
    the cards chosen so far in `view.passed`, and the rest in `view.hand`.

    >>> @tactic("Lead your biggest card.", when="lead")
    ... def lead_big(view):
    ...     return max(view.legal_cards)
    >>> lead_big
    <Tactic lead_big: Lead your biggest card.>
    """
    if not isinstance(reason, str):
        raise ValueError('A tactic needs its reason in words: write @tactic("Why to do it.") above it.')
    if when not in WHENS:
        raise ValueError(f"when must be {listed(map(repr, WHENS), 'or')}, not {when!r}.")
    return lambda function: Tactic(getattr(function, "__name__", "tactic"), reason, when, theme, function)
