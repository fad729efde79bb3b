"""The review at a table: offered when a deal ends, with the way on to the report and to retrying."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hearts_edu.rules import SEATS, BySeat, Deal, Seat
from hearts_edu.table.flow import Flow
from hearts_edu.table.stage import Button, Panel
from hearts_edu.ui.coach.waking import SLOT, wake

if TYPE_CHECKING:
    from hearts_edu.coach.reviewing import DealReview, Review


class Reviewer:
    def __init__(self, flow: Flow, others: Callable[[], str | BySeat[str]]) -> None:
        self.flow, self._others = flow, others
        self._done: dict[tuple[Deal, Seat, str | BySeat[str]], DealReview] = {}
        flow.tools.setdefault("review", Button("Review", self._start, when=lambda: bool(flow.finished)))
        flow.on("deal_over", lambda _: self._offer())

    def _choices(self) -> list[Button]:
        flow, buttons = self.flow, []
        last = "this deal" if flow.deal.is_over else "the last deal"
        whole = "the game" if flow.game else "all the deals"
        for seat in flow.seating.people:
            whose = f" for {flow.seating.names[seat]}" if flow.is_shared else ""
            buttons.append(Button(f"Review {last}{whose}", partial(self.show, seat, False)))
            if len(flow.finished) > 1:
                buttons.append(Button(f"Review {whole}{whose}", partial(self.show, seat, True)))
        return buttons

    def _offer(self) -> None:
        if "review" not in self.flow.hidden:
            text = "See which points were luck, and where you could have done better."
            self.flow.show(Panel(text, title="How did you play?", buttons=self._choices()), SLOT)

    def _start(self) -> None:
        first, *more = self._choices()
        if more:
            self._offer()
        else:
            first.action()

    def show(self, seat: Seat, whole: bool) -> None:
        wake(self.flow)
        from hearts_edu.coach import summary
        from hearts_edu.ui.coach.pages import habits

        review = self._review(seat, whole)
        moments = ["**The moments that mattered**", *summary.moment_lines(review)] if review.moments else []
        words = [*moments, summary.tally(review), summary.luck(review)]
        buttons = [Button("Open the report", partial(self._open, review), primary=not review.mistakes)]
        if review.mistakes:
            words.append("Can you find better?")
            buttons.insert(0, Button("Retry your mistakes", partial(self._retry, review), primary=True))
        if not whole and len(self.flow.finished) > 1:
            buttons.append(Button("Review every deal", partial(self.show, seat, True)))
        title = repr(review)[1:-1] if self.flow.is_shared else "Your review"
        markup = habits(review, links=False, brief=True) if whole else ""
        self.flow.show(Panel("\n\n".join(words), title=title, html=markup, buttons=buttons), SLOT)

    def _review(self, seat: Seat, whole: bool) -> Review:
        from hearts_edu.coach.advice import GRADE_SAMPLES
        from hearts_edu.coach.played_out import until_settled
        from hearts_edu.coach.reviewing import Review, review

        flow, others, parts = self.flow, self._others(), []
        names, numbered = flow.seating.names, list(enumerate(flow.finished, 1))
        self._done = {key: part for key, part in self._done.items() if key[0] in flow.finished}
        wanted = numbered if whole else numbered[-1:]
        for before, (number, deal) in enumerate(wanted):
            if (deal, seat, others) not in self._done:
                progress = partial(self._progress, before, len(wanted))
                one = review(deal, seat, others=others, names=names, progress=progress)
                self._done[deal, seat, others] = until_settled(one).deals[0]
            parts.append(replace(self._done[deal, seat, others], number=number))
        return Review(seat, tuple(parts), names, flow.game is not None, 0, GRADE_SAMPLES, others)

    def _progress(self, before: int, deals: int, done: int, total: int) -> None:
        # Each panel is a whole scene for the browser, so only some steps are sent.
        if done % 4 == 1:
            bar = (
                f'<progress aria-label="Reviewing" max="{deals}" '
                f'value="{before + done / total:.2f}"></progress>'
            )
            self.flow.show(Panel("Going through your decisions…", html=bar), SLOT)

    def _open(self, review: Review) -> None:
        from hearts_edu.ui.coach.report import report_page, report_title

        self.flow.open_page(report_title(review), report_page(review))

    def _retry(self, review: Review) -> None:
        from hearts_edu.ui.coach.retry import Retry

        if screen := self.flow.screen:
            bots = {seat: self.flow.seating.kind(seat) for seat in SEATS}
            screen.visit(Retry(review, partial(screen.visit, None), bots).flow)
