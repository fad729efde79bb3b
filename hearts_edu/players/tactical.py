"""A bot that asks its tactics in order."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from hearts_edu.players.tactic import SITUATIONS, Answer, Tactic, situation
from hearts_edu.players.tactics import TACTICS
from hearts_edu.rules import Card, Cards, IllegalMove, View, sort_hand
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.words import listed


class Choice(NamedTuple):
    """A card, and why it was chosen."""

    card: Card
    tactic: Tactic | None  # None for the only legal card, and for one drawn at random
    narrowed_by: tuple[Tactic, ...] = ()  # earlier tactics that ruled other cards out
    forced: bool = False

    @property
    def reason(self) -> str:
        if self.tactic:
            return self.tactic.reason
        return "It is the only legal card." if self.forced else "No tactic applies, so any card will do."

    def __repr__(self) -> str:
        return f"<Choice {self.card}: {self.reason}>"


def _legal_advice(tactic: Tactic, answer: Answer, legal: Cards) -> Cards:
    advised = tactic.read(answer)
    if illegal := [card for card in advised if card not in legal]:
        raise IllegalMove(
            f"The tactic {tactic.name} chose {listed(illegal)}, which can't be played now. "
            f"Choose from view.legal_cards: {listed(legal, 'or')}."
        )
    return advised


def as_tactics(given: Any) -> tuple[Tactic, ...]:
    """From a tactic, a built-in one's name, or any number of those."""
    if isinstance(given, Tactic):
        return (given,)
    if isinstance(given, str) and given in TACTICS:
        return (TACTICS[given],)
    if isinstance(given, Iterable) and not isinstance(given, str):
        return tuple(tactic for each in given for tactic in as_tactics(each))
    raise ValueError(
        f"{getattr(given, '__name__', given)!r} isn't a tactic. "
        'Write @he.tactic("Why to do it.") on the line above the function.'
    )


def _check_view(view: View) -> View:
    if not isinstance(view, View):
        raise ValueError("Give one seat's view of the deal, such as deal.view('S').")
    return view


class Bot:
    """Asks each tactic in turn until one names a card, and draws at random if none does.

    A bot never changes: `plus`, `without` and `swap` give a new one.
    """

    def __init__(self, name: str, tactics: Iterable[Tactic | str] = (), seed: int | str = 0) -> None:
        if isinstance(name, list | tuple | Tactic):
            raise ValueError('A bot needs its name first, as in Bot("mine", tactics).')
        self.name, self.tactics, self.seed = name, as_tactics(tactics), seed
        self._for = {now: [t for t in self.tactics if t.when in whens] for now, whens in SITUATIONS.items()}

    def choose_card(self, view: View) -> Card:
        options = view.legal_cards
        return options[0] if len(options) == 1 else self.explain(view).card

    def choose_pass(self, view: View) -> Cards:
        return sort_hand(choice.card for choice in self.explain_pass(view))

    def explain(self, view: View) -> Choice:
        """The card that this bot plays, with the tactic that chose it."""
        options = _check_view(view).legal_cards
        if len(options) == 1:
            return Choice(options[0], None, forced=True)
        if not options:
            raise IllegalMove(
                f"{view.seat.full_name} has no card to choose: it is not that seat's turn to play."
            )
        options, tactic, narrowed_by = self.narrow(view)
        card, tactic = (options[0], tactic) if tactic else self._pick_card(view, options)
        return Choice(card, tactic, narrowed_by)

    def narrow(self, view: View) -> tuple[Cards, Tactic | None, tuple[Tactic, ...]]:
        """The cards that the tactics leave, the tactic that left just one, and those that ruled some out."""
        legal = options = view.legal_cards
        narrowed_by: tuple[Tactic, ...] = ()
        for tactic in self._for[situation(view)]:
            answer = tactic.function(view)
            if not answer:
                continue
            if type(answer) is Card and answer in options:
                return Cards([answer]), tactic, narrowed_by
            left = [card for card in options if card in answer] if type(answer) is list else []
            if type(answer) is not list or len(left) < len(answer):
                advised = _legal_advice(tactic, answer, legal)
                left = [card for card in options if card in advised]
            if len(left) == 1:
                return Cards(left), tactic, narrowed_by
            if 1 < len(left) < len(options):
                options, narrowed_by = Cards(left), (*narrowed_by, tactic)
                view = view._with(legal_cards=options)
        return options, None, narrowed_by

    def explain_pass(self, view: View) -> tuple[Choice, ...]:
        """The three cards that this bot passes, each with the tactic that chose it."""
        if _check_view(view).phase != "pass":
            raise IllegalMove(f"{view.seat.full_name} has no pass to choose: the cards are being played.")
        dealt, view = view.hand, view._with(passed=Cards())
        whole = view
        chosen: list[Choice] = []
        kept: list[Card] = []
        keepers: tuple[Tactic, ...] = ()

        def choose(card: Card, tactic: Tactic | None) -> View:
            chosen.append(Choice(card, tactic, keepers))
            hand = Cards([held for held in view.hand if held is not card])
            return view._with(hand=hand, passed=Cards((*view.passed, card)))

        for tactic in self._for["pass"]:
            if not (answer := tactic.function(view)):
                continue
            advised = tactic.read(answer)
            if missing := [card for card in advised if card not in dealt]:
                raise IllegalMove(
                    f"The tactic {tactic.name} chose {listed(missing)}, which isn't in {dealt}."
                )
            if tactic.when == "keep":
                kept += advised
                keepers += (tactic,) if advised else ()
                continue
            for card in advised:
                if card in view.hand and card not in kept:
                    view = choose(card, tactic)
                    if len(chosen) == 3:
                        return tuple(chosen)
        passed, picker = self._pick_pass(whole, view.passed, Cards([c for c in view.hand if c in kept]))
        return (*chosen, *(Choice(card, picker, keepers) for card in passed if card not in view.passed))

    def _pick_card(self, view: View, options: Cards) -> tuple[Card, Tactic | None]:
        """Settles what the tactics have left open."""
        return self._draw(view, options), None

    def _pick_pass(self, view: View, chosen: Cards, kept: Cards) -> tuple[Sequence[Card], Tactic | None]:
        passed = list(chosen)
        while len(passed) < 3:
            view = view._with(hand=Cards([card for card in view.hand if card not in passed]))
            passed.append(self._draw(view, [card for card in view.hand if card not in kept] or view.hand))
        return passed, None

    def _like(self, name: str, tactics: Iterable[Tactic | str]) -> Bot:
        return Bot(name, tactics, self.seed)

    def _draw(self, view: View, options: Sequence[Card]) -> Card:
        known = bytes([card.index for card in (*view.hand, *view.played)]).hex()
        return options[derive_seed(self.seed, view.seat, known) % len(options)]

    def plus(self, *tactics: Tactic | str, before: Tactic | str | None = None) -> Bot:
        """With more tactics, asked first of all or just `before` one that the bot has."""
        place, added = 0 if before is None else self._place(before), as_tactics(tactics)
        name = f"{self.name} + {', '.join(tactic.name for tactic in added)}"
        return self._like(name, (*self.tactics[:place], *added, *self.tactics[place:]))

    def without(self, *tactics: Tactic | str) -> Bot:
        """With tactics switched off, given by name."""
        names = [self.tactics[self._place(tactic)].name for tactic in tactics]
        kept = [tactic for tactic in self.tactics if tactic.name not in names]
        return self._like(f"{self.name} - {', '.join(names)}", kept)

    def swap(self, old: Tactic | str, new: Tactic | str) -> Bot:
        """With `new` in the place of `old`."""
        place = self._place(old)
        tactics = (*self.tactics[:place], new, *self.tactics[place + 1 :])
        return self._like(f"{self.name} with {getattr(new, 'name', new)}", tactics)

    def named(self, name: str) -> Bot:
        return self._like(name, self.tactics)

    @property
    def situations(self) -> frozenset[str]:
        """Those of "pass", "lead", "follow" and "discard" in which a tactic is asked."""
        return frozenset(now for now, tactics in self._for.items() if tactics)

    def _place(self, tactic: Tactic | str) -> int:
        name, names = getattr(tactic, "name", str(tactic)), [own.name for own in self.tactics]
        if name not in names:
            near = get_close_matches(name, names, 1)
            hint = f"Did you mean {near[0]!r}?" if near else f"It has {listed(names) or 'none'}."
            raise ValueError(f"{self.name} has no tactic called {name!r}. {hint}")
        return names.index(name)

    def __reduce__(self) -> tuple[Any, ...]:
        return Bot, (self.name, self.tactics, self.seed)

    def __repr__(self) -> str:
        return f"<Bot {self.name}: {len(self.tactics)} tactics>"
