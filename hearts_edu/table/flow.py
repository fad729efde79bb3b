"""A session with one screen, whose bots move as soon as they can: what a notebook's table runs on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from hearts_edu.players import Player
from hearts_edu.rules import Card, Cards, CardsLike, Deal, Game, IllegalMove, Rules, Seat, View, cards
from hearts_edu.table.saved_play import SavedPlay, Start
from hearts_edu.table.seating import USUAL_BOT, Opponents, People
from hearts_edu.table.session import Action, Session
from hearts_edu.table.stage import Button, Event, Panel, one_of
from hearts_edu.table.viewer import Sight, Viewer


def _in_session(name: str) -> Any:
    return property(
        lambda flow: getattr(flow.session, name), lambda flow, new: setattr(flow.session, name, new)
    )


@dataclass(frozen=True)
class Move:
    """A person's legal pass (three cards) or play (one), which has not been made yet."""

    seat: Seat
    cards: Cards
    view: View
    proceed: Callable[[], None]  # makes the move and plays on, unless the position has changed since


class Flow(Viewer, Sight):
    """A game or some set deals, played by people and bots.

    start: nothing for a new game; a `Game`; a `Deal` at any point, or its share code; or a list of deals.
    seat: where the person sits. people: the names of two to four who share the screen, or those by seat.
    opponents: a bot's name or a player, or those by seat. names: what to call the seats.
    rules: for a new game. seed: for the shuffles and the bots.
    guided: explain each step. confirm: choose and then confirm each card, with no undo, hint or early finish.
    advanced: show totals but not points. speed: "slow" (a click after each trick), "normal" or "fast".
    hide: names from `PARTS`. paused, stop_when: see `pause`. on_change, on_finish: see `on`.
    resume: "offer" play that the browser has kept, take it up unasked ("auto"), or keep none ("off").
    save_as: the name under which it is kept; otherwise tables that start alike share one.

    >>> flow = Flow(Deal.random(seed=7, passing="hold"))
    >>> flow.play(flow.view.legal_cards[0])
    >>> len(flow.view.hand), flow.awaits
    (12, 'play')
    """

    progress: SavedPlay = _in_session("progress")
    paused: bool = _in_session("paused")
    step: int = _in_session("step")
    is_shuffled: bool = _in_session("is_shuffled")
    trick_on_felt: bool = _in_session("trick_on_felt")
    lying = trick_on_felt

    def __init__(
        self,
        start: Start = None,
        *,
        seat: str = "S",
        opponents: Opponents = USUAL_BOT,
        people: People | None = None,
        names: Mapping[Any, str] | None = None,
        rules: Rules | None = None,
        seed: int | None = None,
        guided: bool = False,
        confirm: bool = False,
        advanced: bool = False,
        speed: str | None = None,
        hide: Iterable[str] = (),
        paused: bool = False,
        stop_when: Callable[[Deal], object] | None = None,
        resume: str = "offer",
        save_as: str | None = None,
        on_change: Callable[[Flow], object] | None = None,
        on_finish: Callable[[Flow], object] | None = None,
    ) -> None:
        session = Session(
            start, seat=seat, opponents=opponents, people=people, names=names, rules=rules, seed=seed
        )
        Viewer.__init__(
            self,
            session.seating.people,
            guided=guided,
            confirm=confirm,
            advanced=advanced,
            speed=speed,
            hide=hide,
        )
        Sight.__init__(self, session, self)
        session.watchers.append(self.follow)
        self.paused, self.stop_when = paused, stop_when
        if stop_when:
            self.hidden.add("finish")  # it would skip the position that is waited for
        self.resume, self.save_as = one_of(resume, ("offer", "auto", "off"), "resume"), save_as
        self.saved_before_as: str | None = None  # an earlier release's `save_as`, whose play is offered too
        self.memo: dict[str, Any] = {}  # any JSON, kept in the browser with the play
        self.settings: dict[str, Any] = {}  # what a person has set, kept once there is play to keep
        self.refused: IllegalMove | None = None  # the last error that the table has explained
        # If set, this makes the bots' moves. It gives the next deal, and may shift hidden cards.
        self.director: Callable[[Deal], Deal] | None = None
        self._settled = -1
        self._hooks: list[Callable[[Move], object]] = []
        for event, listener in (("change", on_change), ("finish", on_finish)):
            if listener:
                self.on(event, listener)
        # An engine bot's first move may wait for numba, so it is left until the table is on show.
        if not self.seating.needs_engine:
            self.advance()

    @property
    def game(self) -> Game | None:
        """The game, with this deal in it once that is over. Set deals have none."""
        return self.progress.game

    @property
    def finished(self) -> tuple[Deal, ...]:
        return self.progress.finished

    # A person's moves.

    def play(self, card: Card | str) -> None:
        self._attempt("play", cards([card]))

    def pass_cards(self, three: CardsLike) -> None:
        self._attempt("pass", cards(three))

    def choose_moon(self, choice: str) -> None:
        after = self.deal.choose_moon(choice)
        self.touched = True
        self.session.make(self.mover or self.seat, after)
        self.advance()

    def finish(self) -> None:
        """Have the rest played at once. This is refused while any card could change the scores."""
        self.session.finish()
        self.advance()

    def uncover(self) -> None:
        """On a shared screen, show the hand of the person who is to move."""
        if self.awaits == "uncover" and self.mover:
            self.seat, self.covered = self.mover, False
            self.session.announce(Event("uncover"))
            self.advance()

    @property
    def can_undo(self) -> bool:
        return self.progress.has_moved(self.seating.people)

    def undo(self) -> None:
        """Go back to just before a person's last move in this deal."""
        if not self.can_undo:
            raise ValueError("There is no move to take back in this deal.")
        start = self.progress.start
        # A deal that was finished early goes back to where that was asked for.
        asked_at = self.progress.played_out_from
        positions = self.deal.history()[len(start.played) : -1 if asked_at is None else asked_at + 1]
        turns = [deal for deal in positions if deal.turn in self.seating.people]
        self._jump(self.progress.at(turns[-1] if turns else start), "jump")

    def next_deal(self) -> None:
        self._jump(self.progress.next(), "deal")

    def intercept(self, hook: Callable[[Move], object]) -> None:
        """Ask `hook(move)` before each pass or play by a person. If it returns True, the move isn't made."""
        self._hooks.append(hook)

    # Directing the table.

    def load(self, start: Start, *, paused: bool = False) -> None:
        """Jump to another position, or to anything else that a table can start from."""
        self._jump(SavedPlay.begin(start, None, self.progress.seed), "jump", paused)

    def again(self) -> None:
        """Go back to where this deal was taken up, or to its beginning if it came finished."""
        start = self.progress.start
        start = start.restart() if start.is_over else start
        self._jump(replace(self.progress.at(start), start=start), "deal")

    def take_up(self, progress: SavedPlay) -> None:
        """Go on from other progress: a new game, or a saved one."""
        self._jump(progress, "deal")

    def pause(self) -> None:
        """Nobody moves, and a finished trick stays on the felt, until `run`.

        The table also pauses, and emits "stop", after any move for which `stop_when(deal)` is true.
        """
        self.paused = True
        self.redraw()

    def run(self) -> None:
        self.paused = False
        self.redraw()
        self.advance()

    def script(self, played: CardsLike) -> None:
        """Play these cards for whoever is in turn, and stay paused."""
        self.paused = True
        for card in cards(played):
            self.session.make(self.mover or self.seat, self.deal.play(card))

    def autoplay(
        self, player: Player | str = USUAL_BOT, until: Callable[[Deal], object] | None = None
    ) -> None:
        """Let `player` move for the people until the deal ends, or pause as soon as `until(deal)`."""
        session, self.paused = self.session, True
        while (seat := self.mover) and not (until and until(self.deal)):
            turn = session.turn_for(seat, player if seat in self.seating.people else self.seating.bots[seat])
            session.make(seat, session.outcome(seat, turn.choose()))
        if not until:
            self.run()

    def advance(self) -> None:
        """Let the bots move until a person must."""
        while not self.paused:
            seat = self.mover
            if self.trick_on_felt:
                self.session.gather()
            elif seat and seat not in self.seating.people:
                if self.director:
                    self.session.make(seat, self.director(self.deal))
                else:
                    self._move_bot(seat)
            else:
                self._settle()
                return

    def follow(self, event: Event) -> None:
        super().follow(event)
        self.touched = self.touched or event.kind == "finish"
        is_move = event.kind in ("pass", "receive", "play", "finish", "moon")
        stops = is_move and not self.paused and self.stop_when is not None and bool(self.stop_when(self.deal))
        self.paused = self.paused or stops
        self.redraw(Event("jump") if event.kind == "uncover" else event)
        if is_move or event.kind in ("deal", "jump"):
            self.emit("change")
        if stops:
            self.emit("stop")

    def _attempt(self, kind: str, chosen: Cards) -> None:
        self.advance()
        if self.paused or self.awaits == "uncover":
            raise IllegalMove("The table isn't waiting for a card just now.")
        seat, action, asked_at = self.deal.turn or self.seat, Action(kind, chosen), self.deal
        try:
            self.session.outcome(seat, action)
        except IllegalMove as error:
            self.refusal, self.refused = str(error), error
            self.redraw(Event("refusal", self.seat, chosen))
            self.emit("refused")
            raise

        def proceed() -> None:
            if self.deal is asked_at:
                self.touched, self.paused = True, False
                self.session.act(seat, action)
                self.advance()

        move = Move(self.seat, chosen, self.view, proceed)
        if not any(hook(move) is True for hook in self._hooks):
            proceed()

    def _move_bot(self, seat: Seat) -> None:
        try:
            after = self.session.outcome(seat, self.session.turn_for(seat, self.seating.bots[seat]).choose())
        except Exception as error:
            self.paused = True
            cause = str(error) if isinstance(error, IllegalMove) else f"{type(error).__name__}: {error}"
            title = f"{self.seating.names[seat]}'s bot couldn't move"
            self.show(
                Panel(cause, title=title, tone="bad", buttons=[Button("Try again", self._retry)]), "bot"
            )
        else:
            self.session.make(seat, after)

    def _retry(self) -> None:
        self.panels.pop("bot", None)
        self.run()

    def _jump(self, progress: SavedPlay, kind: str, paused: bool = False) -> None:
        self.session.jump(progress, kind, paused)
        self.advance()

    def _settle(self) -> None:
        if self._settled == self.step:
            return
        self._settled = at = self.step
        if not self.deal.is_over:
            if self.awaits != "uncover":
                self.emit("turn")
            return
        self.emit("deal_over")
        # A listener may have moved the table on.
        if self.step == at and self.progress.is_over:
            self.emit("finish")

    def __repr__(self) -> str:
        return f"<Flow: {self.view!r}>"
