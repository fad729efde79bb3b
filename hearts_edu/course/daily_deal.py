"""The deal of the day: the same cards and opponents for everyone, and the expert's score to beat."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import count

from hearts_edu.course.goals import YOU
from hearts_edu.course.progress import DayResult, Store
from hearts_edu.players import bot, play_out
from hearts_edu.rules import PASSINGS, SEATS, Deal
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.words import counted
from hearts_edu.table import Button, Flow, Panel

# These need no engine, so they choose alike on every machine.
OPPONENTS = "steady"
_TESTERS, _LEAST_TROUBLE = ("steady", "beginner"), 5
_HIDDEN = ("result", "again", "hint", "review", "undo", "sheet", "share", "new_game", "totals")
_SLOT = "daily"


def today() -> date:
    """In UTC, so that a club and its far-off members share a deal."""
    return datetime.now(UTC).date()


def played_by(name: str, deal: Deal) -> Deal:
    return play_out(deal, {seat: bot(name if seat is YOU else OPPONENTS) for seat in SEATS})


def deal_for(day: date) -> Deal:
    """The first of the day's shuffles on which the simple bots get into trouble."""
    passing = PASSINGS[day.toordinal() % len(PASSINGS)]
    deals = (Deal.random(derive_seed("deal of the day", day.isoformat(), n), passing) for n in count())
    return next(
        d for d in deals if all(played_by(name, d).scores[YOU] >= _LEAST_TROUBLE for name in _TESTERS)
    )


@lru_cache(maxsize=1)
def experts_play(day: date) -> Deal:
    return played_by("expert", deal_for(day))


def verdict(result: DayResult) -> str:
    yours, experts = result
    if yours == experts:
        return f"**You match the expert,** with a score of {yours}."
    opening = "You beat the expert!" if yours < experts else "The expert did better."
    return f"**{opening}** You scored {yours}, and it scored {experts}."


def moon_words(deal: Deal) -> str:
    """Why the score isn't the points that are shown on the table."""
    if deal.shooter is YOU:
        return "You shot the moon, so the 26 points count against the others."
    return (
        f"{deal.shooter.full_name} shot the moon, so the 26 points count against you." if deal.shooter else ""
    )


def standing(results: Iterable[DayResult]) -> str:
    leads = [experts - yours for yours, experts in results]
    ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return f"In {counted(len(leads), 'day')}: {ahead} won, {leads.count(0)} matched, {behind} lost."


class DailyDeal:
    """One day's deal on a table of its own. Show that before `start`, since the expert takes a while."""

    def __init__(self, day: date, store: Store, leave: Callable[[], object]) -> None:
        self.day, self._store, self._deal = day, store, deal_for(day)
        self._back = Button("Back to the puzzles", leave)
        self.flow = Flow(self._deal, opponents=OPPONENTS, hide=_HIDDEN, resume="off")
        self.flow.on("deal_over", lambda _: self._finish())
        self._say("The expert is playing these cards first. That takes a few seconds.")

    def start(self) -> None:
        target = experts_play(self.day).scores[YOU]
        dare = "Can you take fewer points?" if target else "Can you match that?"
        self._say(
            f"Everyone gets these cards today, against three {OPPONENTS} bots. In your seat, and seeing only "
            f"what you see, the expert scored **{target}**. {dare}",
            self._counted() or "Your first finish counts. There are no hints, and no taking back.",
        )

    def _counted(self) -> str:
        first = self._store.read().days.get(self.day.isoformat())
        return f"Your first finish, with a score of {first.yours}, is the one that counts." if first else ""

    def _finish(self) -> None:
        result = DayResult(self.flow.deal.scores[YOU], experts_play(self.day).scores[YOU])
        before = self._counted()
        progress = self._store.add(lambda now: now.with_day(self.day, result))
        self._say(
            verdict(result),
            moon_words(self.flow.deal),
            before or "One deal is mostly luck, so come back tomorrow for the next.",
            standing(progress.days.values()),
            self._store.take_news(),
            tone="good" if result.yours <= result.experts else "info",
            buttons=[Button("Watch the expert", self._watch), Button("Play it again", self._again)],
        )

    def _again(self) -> None:
        self.flow.load(self._deal)
        self.start()

    def _watch(self) -> None:
        from hearts_edu.ui.figures import page, replay

        title = "The expert plays the deal of the day"
        self.flow.open_page(title, page(title, replay(experts_play(self.day), names={YOU: "Expert"})))

    def _say(self, *paragraphs: str, tone: str = "info", buttons: Iterable[Button] = ()) -> None:
        title, text = f"Deal of the day, {self.day.day} {self.day:%B}", "\n\n".join(filter(None, paragraphs))
        panel = Panel(text, title=title, tone=tone, buttons=[*buttons, self._back], stays=True, above=True)
        self.flow.show(panel, _SLOT)
