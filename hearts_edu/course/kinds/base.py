"""What every kind shares: its data, and the question, hints and tries at the table. The learner is South."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from hearts_edu.course.fields import Form
from hearts_edu.course.goals import YOU
from hearts_edu.course.pictures import story
from hearts_edu.course.progress import FIRST_TRY, MISSED, SHOWN, SOLVED
from hearts_edu.players import Player, bot, step
from hearts_edu.rules import SEATS, Deal, Seat, View
from hearts_edu.table import BARE, Button, Flow, Move, Panel

E = TypeVar("E", bound="Exercise")
SLOT = "exercise"
_SOLVED = "✓ Solved · "
# Not the seed that `find` and `show` use, so that luck which picked a position can't also pass it.
CHECKING_SEED = 1
GUIDANCE = ("shown", "asked", "none")  # the first hint is on show; hints on request; hints only after a miss
DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Exercise:
    kind: ClassVar[str]
    fields: ClassVar[tuple[str, ...]]  # its own, in a lesson's file

    name: str
    place: str  # in its file, for messages
    deal: Deal
    ask: str
    why: str
    title: str = ""
    hints: tuple[str, ...] = ()
    guidance: str = "asked"
    # Who plays on in each seat. South's stands in for the learner when an answer is played out.
    bots: Mapping[Seat, str] = field(default_factory=lambda: dict.fromkeys(SEATS, "steady"))
    theme: str = ""
    difficulty: str = ""

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        """The kind's own attributes, from its `fields`."""
        raise NotImplementedError

    def faults(self) -> Iterator[str]:
        """Why its answers are wrong, or can't be found from what the learner sees."""
        raise NotImplementedError

    def findings(self) -> Iterator[str]:
        """What its author needs to know, besides the position."""
        raise NotImplementedError

    @property
    def has_position(self) -> bool:
        """If not, `deal` only stands in for one."""
        return True

    @property
    def view(self) -> View:
        return self.deal.view(YOU)

    @cached_property
    def players(self) -> dict[Seat, Player]:
        return {seat: bot(name) for seat, name in self.bots.items()}

    def stepped(self, deal: Deal) -> Deal:
        """`deal` after the next move by one of this exercise's bots."""
        seat = deal.turn or deal.yet_to_pass[0]
        return step(deal, self.players[seat], seat)

    def __repr__(self) -> str:
        return f"<Exercise {self.name}: {self.kind}>"


def read_remarks(form: Form, keys: Callable[[str], list[str]]) -> dict[str, str]:
    """What to say after a wrong answer, by each of the `keys` that an entry of 'wrong:' names."""
    if "wrong" in form and form["wrong"].is_text:
        return {"other": form["wrong"].text}
    remarks: dict[str, str] = {}
    for key, remark in form.named("wrong").items():
        with remark.blamed():
            remarks |= dict.fromkeys(["other"] if key.lower() == "other" else keys(key), remark.text)
    return remarks


class Asking(Generic[E]):
    """An exercise on the table. `report` hears each result, and returns any news of saving it."""

    def __init__(
        self,
        flow: Flow,
        exercise: E,
        title: str,
        report: Callable[[int], str],
        onward: Sequence[Button] = (),
    ) -> None:
        self.flow, self.exercise, self.title = flow, exercise, title
        self._report, self._onward = report, onward
        self._free_hints = self._hints = int(exercise.guidance == "shown")
        self._misses, self._is_done = 0, False

    def ask(self) -> None:
        """Set the position up, and put the question."""
        flow = self.flow
        flow.hidden, flow.stop_when, flow.director = {*BARE, "last_trick"}, None, None
        flow.panels.clear()
        flow.seating.seat_bots(self.exercise.bots, 0)
        flow.seating.labels = {}
        self._set_up()
        self._question()

    def mark_solved(self) -> None:
        """Say that it was solved on an earlier visit. If the learner is at work on it, leave them be."""
        is_untouched = not (self._is_done or self._misses or self.flow.can_undo)
        if self.title.startswith(_SOLVED) or not is_untouched or self._hints > self._free_hints:
            return
        self.title = _SOLVED + self.title
        panel = self.flow.panels[SLOT]
        text = f"You have solved this one. Read on, or do it again.\n\n{panel.text}"
        buttons = [*panel.buttons, Button("Show the answer", self._show_answer)]
        self.flow.show(replace(panel, title=self.title, text=text, tone="good", buttons=buttons), SLOT)

    def judge(self, move: Move) -> bool:
        """Look at a card or a pass. True if the table is not to make it."""
        return False

    def moved(self) -> None:
        """The table is waiting for the learner."""

    def stopped(self) -> None:
        """The table has paused where `stop_when` told it to."""

    def _set_up(self) -> None:
        self.flow.load(self.exercise.deal)

    def _choices(self) -> list[Button]:
        return []

    def _show_answer(self) -> None:
        raise NotImplementedError

    def _question(self, *remarks: str, tone: str = "info") -> None:
        exercise, buttons = self.exercise, self._choices()
        if exercise.hints[self._hints :] and (self._misses or exercise.guidance != "none"):
            buttons.append(Button("Another hint" if self._hints else "Hint", self._hint))
        if self._misses:
            buttons.append(Button("Show the answer", self._show_answer))
        hints = [f"**Hint:** {hint}" for hint in exercise.hints[: self._hints]]
        self._say([*self._wording(), *hints, *remarks], tone, buttons, **self._so_far())

    def _wording(self) -> list[str]:
        return [self.exercise.ask]

    def _so_far(self) -> dict[str, Any]:
        return {"details": story(self.flow.deal), "summary": "The play so far"}

    def _hint(self) -> None:
        news = self._lose_first_try()
        self._hints += 1
        self._question(news)

    def _lose_first_try(self) -> str:
        """A hint or a miss is saved at once, so that a reload can't undo it."""
        return "" if self._is_done else self._report(MISSED)

    def _say(self, paragraphs: Sequence[str], tone: str, buttons: Sequence[Button] = (), **rest: Any) -> None:
        # A line break in the file's text is a new paragraph.
        text = "\n\n".join(line for paragraph in paragraphs for line in paragraph.splitlines() if line)
        panel = Panel(text, title=self.title, tone=tone, buttons=buttons, stays=True, above=True, **rest)
        self.flow.show(panel, SLOT)

    def _miss(self, *paragraphs: str, **rest: Any) -> None:
        self._misses += 1
        news = self._lose_first_try()
        self._say([*paragraphs, news], "bad", [Button("Try again", self.ask, primary=True)], **rest)

    def _finish(
        self, opening: str, *paragraphs: str, shown: bool = False, more: Sequence[Button] = ()
    ) -> None:
        unaided = not self._misses and self._hints == self._free_hints
        result = SHOWN if shown else FIRST_TRY if unaided else SOLVED
        # Once the answer has been seen, doing it again earns no more than "solved".
        news = self._report(min(result, SOLVED) if self._is_done else result)
        self._is_done = True
        buttons = [*self._onward, Button("Try it yourself" if shown else "Do it again", self.ask), *more]
        text = [f"**{opening}** {self.exercise.why}", *paragraphs, news]
        self._say(text, "info" if shown else "good", buttons, **self._so_far())

    def _play_to(self, end: Deal, cards_played: int | None = None) -> None:
        """Play `end`'s cards from where the table stands."""
        self.flow.script(end.played[len(self.flow.deal.played) : cards_played])
