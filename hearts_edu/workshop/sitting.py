"""One learner's duplicate play, apart from the widget: the table's flow, and the hand-in that it builds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from hearts_edu.rules import Deal
from hearts_edu.rules.options import tell_rules
from hearts_edu.table import Flow, Panel
from hearts_edu.table.saved_play import SavedPlay
from hearts_edu.workshop.design import BOT_SEED, SEAT, SetDeal
from hearts_edu.workshop.handins import HandIn
from hearts_edu.workshop.plans import plan_of
from hearts_edu.workshop.standings import result_of

# Each would let a learner try again, get help, or show a neighbour the other hands.
_HIDDEN = ("again", "replay", "review", "share", "new_game")
_SLOT = "workshop"


class DuplicatePlay:
    """Plays on from a hand-in, which may have no deals yet. `on_result` is called when that grows."""

    def __init__(self, hand_in: HandIn, on_result: Callable[[], object] = lambda: None) -> None:
        self.hand_in, self._on_result = hand_in, on_result
        workshop = hand_in.workshop
        self._stops = plan_of(workshop).stops
        self.flow = Flow(
            [each.deal for each in workshop.deals],
            seat=SEAT,
            opponents=workshop.deals[0].opponents,
            seed=BOT_SEED,
            confirm=True,
            advanced=workshop.advanced,
            hide=_HIDDEN,
            resume="auto",
            save_as=f"workshop:{workshop.mark}:{hand_in.ticket}",
        )
        for event in ("change", "deal_over"):
            self.flow.on(event, lambda _: self._follow())
        self._follow()

    @property
    def _current(self) -> SetDeal:
        return self.hand_in.workshop.deals[len(self.flow.progress.earlier)]

    def _follow(self) -> None:
        flow, counted_deals = self.flow, self.hand_in.deals
        if flow.finished[: len(counted_deals)] != counted_deals:
            # The hand-in outranks the table's own saved play, so a finished deal is never played twice.
            *earlier, last = counted_deals
            upcoming = tuple(each.deal for each in self.hand_in.workshop.deals[len(counted_deals) :])
            flow.take_up(SavedPlay(last, last.restart(), BOT_SEED, None, tuple(earlier), upcoming))
            return
        if flow.seating.kind(SEAT.left) != self._current.opponents:
            flow.seating.seat_bots(self._current.opponents, BOT_SEED)
        if len(flow.finished) > len(counted_deals):
            self.hand_in = replace(self.hand_in, deals=flow.finished)
            self._on_result()
        is_finished = flow.deal.is_over and not flow.trick_on_felt
        panel = outcome(self._current, flow.deal, self._what_next()) if is_finished else brief(self._current)
        if flow.panels.get(_SLOT) != panel:
            flow.show(panel, _SLOT)

    def _what_next(self) -> str:
        if self.flow.progress.is_over:
            return "That was the last deal. Send your leader the **result code** under the table."
        if self._current.number in self._stops:
            return "**Wait for your leader** before you click Next deal."
        return "Click Next deal when you are ready."


def brief(each: SetDeal) -> Panel:
    """What a learner is told while they play a deal."""
    aim = "**Get the smallest score that you can.** Everyone here has the same cards."
    if each.is_lowman:
        aim = (
            "**Play to win the game.** Look at the totals: this deal is ranked by your chance "
            "of winning afterwards, not by your points."
        )
    how = "Click a card, then click Play. There are no hints and no undo."
    text = "\n\n".join([aim, tell_rules(each.deal.rules), how])
    return Panel(text, title=f"Deal {each.number}", stays=True)


def outcome(each: SetDeal, played: Deal, what_next: str) -> Panel:
    words = [what_next]
    if each.is_lowman:
        before, after = (result_of(played, scores, SEAT) for scores in (each.deal.points, played.scores))
        words.insert(0, f"Your chance of winning the game went from {before:.0f}% to **{after:.0f}%**.")
    return Panel("\n\n".join(words), title=f"Deal {each.number} is finished", tone="good", stays=True)
