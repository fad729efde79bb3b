"""What a lesson or the coach can put on a table besides the game: panels, buttons, marks and listeners."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, Protocol, Self

from hearts_edu.rules import SEATS, Card, Cards, CardsLike, Seat, cards
from hearts_edu.rules.words import listed

# The parts of a table that `hide` can switch off.
PARTS = {
    "status": "the line that says what to do",
    "lit": "the lighting of legal cards",
    "taker": "the mark on the card that takes a trick",
    "broken": "whether hearts are broken",
    "points": "the points taken in this deal",
    "totals": "the totals, with low and high",
    "result": "the scores at the end of a deal",
    "finish": "the offer to finish a deal whose scores are certain",
    "hands": "all four hands, after a deal",
    "again": "playing a set deal again",
    "replay": "watching a finished deal again",
    "hint": "the coach's help during play",
    "review": "the coach's review",
    "undo": "taking a move back",
    "last_trick": "looking at the last trick",
    "sheet": "the score sheet",
    "share": "share codes and downloads",
    "new_game": "starting a new game",
    "settings": "speed and display settings",
}
# What an exercise usually hides.
BARE = (
    "result",
    "again",
    "replay",
    "hint",
    "review",
    "undo",
    "sheet",
    "share",
    "new_game",
    "finish",
    "hands",
)
TONES = ("info", "good", "bad", "warn")
EVENTS = ("change", "turn", "stop", "refused", "deal_over", "finish", "resume")


def one_of(value: Any, allowed: Iterable[str], what: str) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise ValueError(f"{what} must be {listed(map(repr, allowed), 'or')}, not {value!r}.")
    return value


@dataclass(frozen=True)
class Button:
    """`action` takes no arguments. The button is greyed out while `when()` is false."""

    label: str
    action: Callable[[], object]
    _: KW_ONLY
    primary: bool = False
    when: Callable[[], object] = lambda: True


@dataclass(frozen=True)
class Panel:
    """Words and buttons beside the felt.

    `text` is plain: a blank line starts a paragraph, **this** is bold, and cards such as Q♠ are coloured.
    `html` and `details` are markup, so escape any user's text in them. `details` waits behind `summary`.
    A panel goes at the next move unless it `stays`. On a narrow screen it is under the felt unless `above`.
    A `prompt` labels a box to type in. The first button sends it, and its action finds the text in `typed`.
    """

    text: str = ""
    _: KW_ONLY
    title: str = ""
    tone: str = "info"
    buttons: Sequence[Button] = ()
    html: str = ""
    details: str = ""
    summary: str = "Show the numbers"
    stays: bool = False
    above: bool = False
    prompt: str = ""

    def __post_init__(self) -> None:
        one_of(self.tone, TONES, "tone")


class Event(NamedTuple):
    """What has just happened, for the browser to animate."""

    # "deal", "jump", "pass", "receive", "play", "take", "finish", "moon", "uncover", "refusal" or "still"
    kind: str
    seat: Seat | None = None
    cards: Cards = Cards()


STILL = Event("still")


class Screen(Protocol):
    def draw(self, event: Event) -> None: ...

    def download(self, name: str, data: bytes) -> None: ...

    def open_page(self, title: str, html: str) -> None: ...

    def visit(self, guest: Any) -> None: ...


class Stage:
    """Each change is drawn in order, so a panel shown between two scripted cards appears between them."""

    def __init__(self, hide: Iterable[str] = ()) -> None:
        self.hidden = {one_of(part, PARTS, "A part to hide") for part in several(hide)}
        self.screen: Screen | None = None
        self.panels: dict[str, Panel] = {}
        self.marks: dict[Card | Seat, tuple[str, str]] = {}
        self.revealed: tuple[Seat, ...] = ()
        self.typed = ""  # what came with the last button, from a panel's box
        # Buttons under the felt; `redraw` after a change. Hiding "hint" hides the keys "hint" and "hint:...".
        self.tools: dict[str, Button] = {}
        self._listeners: dict[str, list[Callable[[Any], object]]] = {event: [] for event in EVENTS}

    def on(self, event: str, listener: Callable[[Self], object]) -> None:
        """Call `listener(flow)` on an event.

        change: after any move or jump. turn: a person is now to move. stop: `stop_when` has paused play.
        refused: a person tried an illegal move. deal_over: a deal has been scored.
        finish: so has the game, or the last of the set deals. resume: saved play was taken up.
        """
        self._listeners[one_of(event, EVENTS, "The event")].append(listener)

    def emit(self, event: str) -> None:
        for listener in tuple(self._listeners[event]):
            listener(self)

    def redraw(self, event: Event = STILL) -> None:
        if self.screen:
            self.screen.draw(event)

    def show(self, panel: Panel | str, slot: str = "note") -> None:
        """Show a panel, in place of any other in the same slot."""
        self.panels[slot] = Panel(panel) if isinstance(panel, str) else panel
        self.redraw()

    def clear(self, slot: str | None = None) -> None:
        """Take away one slot's panel, or else every panel and mark."""
        if slot is None:
            self.panels, self.marks = {}, {}
        else:
            self.panels.pop(slot, None)
        self.redraw()

    def mark(self, what: CardsLike | Seat, tone: str = "info", label: str = "") -> None:
        """Ring some visible cards, or a seat, until the next move. `label` is one short word."""
        marked: Iterable[Card | Seat] = [Seat(str(what))] if what in SEATS else cards(what)
        self.marks.update(dict.fromkeys(marked, (one_of(tone, TONES, "tone"), label)))
        self.redraw()

    def reveal(self, seats: Iterable[str] = SEATS) -> None:
        """Lay these hands face up until the next deal or `load`. `reveal(())` hides them again."""
        self.revealed = tuple(map(Seat, several(seats)))
        self.redraw()

    @property
    def shown_tools(self) -> list[Button]:
        return [tool for key, tool in self.tools.items() if key.partition(":")[0] not in self.hidden]

    @property
    def buttons(self) -> list[Button]:
        """Every button that was added and is on show."""
        return [*(button for panel in self.panels.values() for button in panel.buttons), *self.shown_tools]

    def press(self, label: str, typed: str = "") -> None:
        """Click a panel's or a tool's button."""
        live = {button.label: button for button in reversed(self.buttons) if button.when()}
        if label not in live:
            raise ValueError(f"There is no {label!r} button to press. There is {listed(live) or 'none'}.")
        self.typed = typed
        live[label].action()

    def download(self, name: str, data: bytes) -> None:
        """Have the browser save a file."""
        if self.screen:
            self.screen.download(name, data)

    def open_page(self, title: str, html: str) -> None:
        """Show a self-contained HTML page over the notebook."""
        if self.screen:
            self.screen.open_page(title, html)


def several(given: Iterable[str]) -> Iterable[str]:
    return [given] if isinstance(given, str) else given
