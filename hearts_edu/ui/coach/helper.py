"""The coach beside a table: hints in steps, the tutor, the counting aid, and the way in to a review."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from hearts_edu.engine.others import UNKNOWN, Others, how_they_play, read_others
from hearts_edu.players import BOTS
from hearts_edu.rules import SEATS, BySeat, View, cards
from hearts_edu.rules.words import listed
from hearts_edu.table.flow import Flow, Move
from hearts_edu.table.stage import Button, Panel
from hearts_edu.ui.coach.pictures import advice_panel, counting_panel, numbers
from hearts_edu.ui.coach.reviewer import Reviewer
from hearts_edu.ui.coach.show_me import ShowMe
from hearts_edu.ui.coach.waking import SLOT, wake

if TYPE_CHECKING:
    from hearts_edu.coach import Advice, Decision

_STEPS = (("What to notice", "Tell me the idea"), ("The idea", "Show me what to do"))
_ASSUMPTIONS = {
    None: "Go by who sits here",
    "selfish": "Assume they play for themselves",
    "lowman": "Assume they play against low",
}
_attached: WeakSet[Flow] = WeakSet()


def attach(flow: Flow, tutor: bool = False, counting: bool = False, others: Others | None = None) -> None:
    """Give a table the coach's buttons, once. Hiding "hint" or "review" takes that part away.

    Without `others`, the coach is told which bots sit at the table.
    """
    read = None if others is None else read_others(others)
    if flow not in _attached:
        _attached.add(flow)
        Helper(flow, tutor, counting, read)


def hint_panel(hints: Sequence[str], step: int, onward: Callable[[], object]) -> Panel:
    """The hints up to a step that comes before the answer."""
    title, label = _STEPS[step]
    return Panel("\n\n".join(hints[: step + 1]), title=title, buttons=[Button(label, onward, primary=True)])


def _make_it(move: Move) -> str:
    return "Pass them" if move.view.phase == "pass" else "Play it"


class Helper:
    def __init__(self, flow: Flow, tutor: bool, counting: bool, others: str | BySeat[str] | None) -> None:
        self.flow, self.tutor, self.counting, self.others = flow, tutor, counting, others
        self._hinted: tuple[View, Advice, int] | None = None  # the step last shown
        self._asked: Advice | None = None  # the answer to the last "why not?"
        self._count_shown: View | None = None
        # A lesson may have brought a Hint button of its own.
        flow.tools.setdefault("hint", Button("Hint", self.hint, when=self._is_choosing))
        flow.tools.setdefault("hint:coach", Button("Coach", self._toggle_options))
        Reviewer(flow, lambda: self._table)
        flow.intercept(self._why_not)
        flow.intercept(self._check)
        flow.on("turn", lambda _: self._count())
        flow.on("change", lambda _: self._drop_stale_count())
        flow.on("resume", lambda _: self._resume())
        self._count()

    def _is_choosing(self) -> bool:
        return self.flow.awaits in ("pass", "play")

    @property
    def _table(self) -> str | BySeat[str]:
        kinds = map(self.flow.seating.kind, SEATS)
        return self.others or BySeat.of(kind if kind in BOTS else UNKNOWN for kind in kinds)

    @property
    def _asking(self) -> dict[str, Any]:
        return {"others": self._table, "names": self.flow.seating.names}

    def hint(self) -> None:
        """Show the next step of the hint."""
        flow, view = self.flow, self.flow.view
        if self._hinted and self._hinted[0] == view:
            advice, step = self._hinted[1], self._hinted[2] + 1
        else:
            wake(flow)
            from hearts_edu.coach import advise

            advice, step = advise(view, **self._asking), 0
        self._hinted = view, advice, step
        if step >= len(advice.hints) - 1:
            self._answer(advice)
            return
        flow.show(hint_panel(advice.hints, step, self.hint), SLOT)

    def _answer(self, advice: Advice) -> None:
        self.flow.marks.update(dict.fromkeys(cards(advice.best), ("good", "best" if advice.theme else "")))
        panel = advice_panel(advice, buttons=self._show_me(advice))
        if not advice.weighing.is_forced:
            other = "Pass three others" if advice.view.phase == "pass" else "Click another card"
            panel = replace(panel, text=f"{panel.text}\n\n{other}, and the coach will say why not.")
        self.flow.show(panel, SLOT)

    def _why_not(self, move: Move) -> bool:
        """After a hint's answer, the first try at any other choice is a question."""
        if not self._hinted or "hint" in self.flow.hidden:
            return False
        view, advice, step = self._hinted
        if view != move.view or step < len(advice.hints) - 1:
            return False
        asked = advice.why_not(move.cards)
        if self._has_asked(move) or asked.instead in advice.weighing.runs[advice.best]:
            return False
        self._asked, is_worse = asked, asked.rival == asked.instead
        self.flow.marks = dict.fromkeys(cards(asked.best), ("good", "best"))
        self.flow.marks |= {
            card: ("bad" if is_worse else "info", "") for card in move.cards if card not in cards(asked.best)
        }
        go_on = f"{_make_it(move)} anyway" if is_worse else _make_it(move)
        buttons = [*(self._show_me(asked) if is_worse else []), Button(go_on, move.proceed)]
        panel = advice_panel(asked, f"Why not the {listed(move.cards)}?", buttons)
        self.flow.show(replace(panel, tone="warn" if is_worse else "good", above=True), SLOT)
        return True

    def _has_asked(self, move: Move) -> bool:
        asked = self._asked
        return bool(
            asked
            and asked.view == move.view
            and asked.instead
            and set(cards(asked.instead)) == set(move.cards)
        )

    def _show_me(self, advice: Advice) -> list[Button]:
        def show() -> None:
            flow, shown = self.flow, advice.demonstration
            if shown is None:
                flow.show(
                    Panel("The difference is too rare to show on one layout.", title="Show me"), "show me"
                )
            elif screen := flow.screen:
                screen.visit(ShowMe(shown, advice.view, flow.seating.names, partial(screen.visit, None)).flow)

        return [] if advice.rival is None else [Button("Show me", show)]

    # The tutor.

    def _check(self, move: Move) -> bool:
        flow = self.flow
        if not self.tutor or "hint" in flow.hidden or len(move.view.legal_cards) == 1:
            return False
        if self._has_asked(move):
            return False  # they have just read why not
        wake(flow)
        from hearts_edu.coach import grade

        decision = grade(move.view, move.cards, **self._asking)
        if decision.grade != "blunder":
            return False
        buttons = [
            Button("Take it back", self._take_back, primary=True),
            Button("Tell me why", partial(self._explain, decision)),
            Button(f"{_make_it(move)} anyway", move.proceed),
        ]
        flow.marks = dict.fromkeys(move.cards, ("bad", "wait"))
        text = f"You have something much better than the {listed(move.cards)}. {decision.advice.hints[0]}"
        flow.show(Panel(text, title="Are you sure?", tone="warn", buttons=buttons, above=True), SLOT)
        return True

    def _explain(self, decision: Decision) -> None:
        panel = self.flow.panels[SLOT]
        self.flow.marks.update(dict.fromkeys(cards(decision.best), ("good", "best")))
        details = numbers(decision.advice, decision.played)
        take_back, _why, go_on = panel.buttons
        self.flow.show(
            replace(panel, text=decision.reason, buttons=[take_back, go_on], details=details), SLOT
        )

    def _take_back(self) -> None:
        self.flow.marks = {}
        self.flow.clear(SLOT)

    # The counting aid.

    def _count(self) -> None:
        flow = self.flow
        if self.counting and "hint" not in flow.hidden and flow.awaits == "play":
            self._count_shown = flow.view
            flow.show(counting_panel(flow.view, flow.seating.names), "counting")

    def _drop_stale_count(self) -> None:
        # It stays while the others play, so that the page doesn't jump, and is renewed at each turn.
        flow, shown = self.flow, self._count_shown
        if shown and (flow.deal.phase != "play" or flow.deal.played[: len(shown.played)] != shown.played):
            self._count_shown = None
            flow.clear("counting")

    # The options.

    def _toggle_options(self) -> None:
        if "coach options" in self.flow.panels:
            self.flow.clear("coach options")
        else:
            self._show_options()

    def _show_options(self) -> None:
        how = how_they_play(self.flow.view, self._table)
        if self.others == "lowman":  # also while nobody is low yet
            how = "together against low (the best total)"
        text = (
            f"The **tutor** stops you before a blunder. It is {'on' if self.tutor else 'off'}.\n\n"
            "The **counting aid** shows on each of your turns which cards the others hold between them, "
            f"and who probably has the Q♠. It is {'on' if self.counting else 'off'}.\n\n"
            f"The coach assumes that the others play **{how}**."
        )
        buttons = [
            Button(f"Turn tutor {'off' if self.tutor else 'on'}", partial(self._set, tutor=not self.tutor)),
            Button(
                f"Turn counting {'off' if self.counting else 'on'}",
                partial(self._set, counting=not self.counting),
            ),
            *(
                Button(label, partial(self._set, others=others))
                for others, label in _ASSUMPTIONS.items()
                if others != self.others
            ),
            Button("Done", self._toggle_options),
        ]
        self.flow.show(Panel(text, title="Coach", buttons=buttons), "coach options")

    def _set(self, **changes: object) -> None:
        self.flow.settings.update(changes)
        self.flow.panels.pop(SLOT, None)
        self._follow_settings()
        self._show_options()
        self._count()

    def _resume(self) -> None:
        self._follow_settings()
        self.flow.redraw()
        self._count()

    def _follow_settings(self) -> None:
        settings = self.flow.settings
        self.tutor = settings.get("tutor", self.tutor)
        self.counting = settings.get("counting", self.counting)
        self.others = settings.get("others", self.others)
        self._hinted, self._asked, self._count_shown, self.flow.marks = None, None, None, {}
        self.flow.panels.pop("counting", None)
