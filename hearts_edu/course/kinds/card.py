"""`kind: card`. Choose a card, and see a wrong one played out."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hearts_edu.course.costs import Cost, cost_of
from hearts_edu.course.fields import Field, Form, one_of
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds.base import CHECKING_SEED, Asking, Exercise, read_remarks
from hearts_edu.course.pictures import story
from hearts_edu.course.positions import after, cards_in
from hearts_edu.engine.others import OTHERS
from hearts_edu.records.text import read_cards
from hearts_edu.rules import Cards, Deal, sort_hand
from hearts_edu.rules.words import listed
from hearts_edu.table import Button, Move, Panel
from hearts_edu.ui.coach import numbers, waking

if TYPE_CHECKING:
    from hearts_edu.coach import Advice

_CLOSE_BY = 1.0  # points by which a choice listed as close may be clearly wrong
_MOST_PLAYED_OUT = 4
_WATCHED = 2  # tricks that are played card by card, before skipping to the costly one
_REDEALT = "You would have been lucky this time, so the hidden cards were reshuffled to show the risk."


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Choose(Exercise):
    """Each choice is a tuple of cards, so that a pass is handled alike."""

    kind = "card"
    fields = ("answer", "close", "measure", "others")

    answers: tuple[Cards, ...]
    close: tuple[Cards, ...] = ()  # worse than the answers, but not by enough to be called wrong
    wrong: Mapping[str, str] = field(default_factory=dict)  # by card code, or "keep" and a code, or "other"
    measure: str = "setback"
    others: str = "selfish"

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        cls._check_turn(form, deal)
        if not (answers := cls.legal_choices(form["answer"], deal)):
            raise form["answer"].fault("give at least one answer.")
        return {**cls.read_verdicts(form, deal, answers), **read_judging(form, deal)}

    @classmethod
    def legal_choices(cls, field: Field, deal: Deal) -> tuple[Cards, ...]:
        with field.blamed():
            choices = tuple(dict.fromkeys(cls._choices_in(field)))
            for choice in choices:
                after(deal, choice)
        return choices

    @classmethod
    def read_verdicts(cls, form: Form, deal: Deal, answers: tuple[Cards, ...]) -> dict[str, Any]:
        """The `answers`, with what 'close:' and 'wrong:' say of the other choices."""
        close = cls.legal_choices(form["close"], deal) if "close" in form else ()
        if both := [choice for choice in close if choice in answers]:
            accepted = "is in 'answer:' too" if "answer" in form else "is accepted too"
            raise form["close"].fault(f"{both[0]} {accepted}. Keep it in one of them.")

        def keys(text: str) -> list[str]:
            keep = "keep " if text.lower().startswith("keep ") else ""
            named = read_cards(text[len(keep) :])
            if strangers := [card for card in named if card not in deal.hands[YOU]]:
                raise ValueError(f"South doesn't hold {listed(strangers)}.")
            return [keep + card.code for card in named]

        return {"answers": answers, "close": close, "wrong": read_remarks(form, keys)}

    @staticmethod
    def _check_turn(form: Form, deal: Deal) -> None:
        if deal.phase != "play" or deal.turn is not YOU:
            raise form.whole.fault(f"South must be next to play, but the deal is at: {deal._stage()}.")

    @staticmethod
    def _choices_in(field: Field) -> list[Cards]:
        return [Cards([card]) for card in cards_in(field)]

    def remark(self, choice: Cards) -> str:
        """What the author has to say about a wrong choice."""
        keys = {card.code if card in choice else f"keep {card.code}" for card in self.view.hand}
        return next((text for key, text in self.wrong.items() if key in keys), self.wrong.get("other", ""))

    def verdict(self, choice: Cards) -> str:
        return "right" if choice in self.answers else "close" if choice in self.close else "wrong"

    @cached_property
    def advice(self) -> Advice:
        """What "Show the numbers" shows."""
        from hearts_edu.coach.advice import full_advice

        return full_advice(self.view, self.others, self.measure)

    def after_the_trick(self, choice: Cards) -> Deal:
        deal = after(self.deal, choice)
        while deal.trick.cards:
            deal = self.stepped(deal)
        return deal

    def faults(self) -> Iterator[str]:
        wrong = yield from self.misjudged()
        if not wrong:
            yield "no choice is wrong, so there is nothing to find."
        elif not cost_of(self, wrong[-1]):
            yield f"played out by the bots, even {wrong[-1]} costs nothing. Try other 'bots:'."

    def misjudged(self, answers_field: str = "answer") -> Generator[str, None, list[Cards]]:
        """Where the engine disagrees with the lists. Returns the choices in neither, best first."""
        from hearts_edu.course.answer_key import Loss, losses

        def is_confirmed(choice: Cards, loss: Loss) -> bool:
            if choice in self.answers:
                return loss.mean < loss.clear and loss.most < 2 * loss.equal and loss.least <= loss.equal
            if choice in self.close:
                return loss.most > 0.8 * loss.equal and loss.least < loss.clear + _CLOSE_BY
            return loss.least > loss.equal

        found = losses(self.view, self.measure, self.others, CHECKING_SEED, is_confirmed)
        best = next(iter(found))
        for choice, loss in found.items():
            if is_confirmed(choice, loss):
                continue
            gap = "is the engine's best" if choice == best else f"is {loss} points worse than {best}"
            if choice in self.answers:
                yield f"{choice} is accepted, but it {gap}."
            elif loss.verdict == "wrong":
                yield f"{choice} {gap}, so leave it out of 'close:'."
            else:
                belongs = answers_field if loss.verdict == "answer" else loss.verdict
                yield f"{choice} {gap}, so list it in '{belongs}:'."
        return [choice for choice in found if choice not in (*self.answers, *self.close)]

    def findings(self) -> Iterator[str]:
        from hearts_edu.course.mining import Candidate

        candidate = Candidate(self.deal, self.measure, self.others)
        yield from candidate.findings()
        for trick in self.after_the_trick(self.answers[0]).tricks[-1:]:
            yield f"After the answer, the trick is {trick}"
        wrong = [choice for choice, loss in candidate.losses.items() if loss.verdict == "wrong"]
        for choice in wrong[:: -(-len(wrong) // _MOST_PLAYED_OUT) or 1]:
            cost = cost_of(self, choice)
            told = f"{cost.words}{' (Other hidden hands.)' * cost.is_redealt}" if cost else "No cost shows."
            yield f"After {choice}: {told}"
        yield from (f"    {line}" for line in candidate.answer_lines())


def read_judging(form: Form, deal: Deal) -> dict[str, Any]:
    """What the engine judges by, and against whom."""
    measure = form.get("measure", one_of("setback", "points", "win"), "win" if deal.totals else "setback")
    if measure == "win" and not deal.totals:
        raise form["measure"].fault("the chance of winning needs 'totals:'.")
    return {"measure": measure, "others": form.get("others", one_of(*OTHERS), "selfish")}


class Choosing(Asking[Choose]):
    verb = "play"

    def judge(self, move: Move) -> bool:
        exercise, choice = self.exercise, sort_hand(move.cards)
        self.flow.marks = {}
        if choice in exercise.answers:
            self._right(choice, "Yes.")
        elif choice in exercise.close:
            self._misses += 1
            self._question(f"**Close.** {self._near(choice)}", self._lose_first_try(), tone="warn")
        else:
            self._wrong(choice)
        return True

    def _show_answer(self) -> None:
        best = self.exercise.answers[0]
        self._right(best, f"{self.verb.capitalize()} {listed(best)}.", shown=True)

    def _right(self, choice: Cards, opening: str, shown: bool = False) -> None:
        rest = [answer for answer in self.exercise.answers if answer != choice]
        also = f"{listed(rest)} {'are' if len(rest) > 1 else 'is'} about as good." if rest else ""
        self.flow.pause()
        self._play_to(after(self.exercise.deal, choice))
        self._finish(opening, also, shown=shown, more=[Button("Show the numbers", self._numbers)])
        self._play_to(self.exercise.after_the_trick(choice))

    def _numbers(self) -> None:
        waking.wake(self.flow)
        exercise = self.exercise
        verdicts = {card: exercise.verdict(Cards([card])) for card in exercise.view.legal_cards}
        table = numbers(exercise.advice, verdicts=verdicts)
        self.flow.show(Panel(exercise.advice.basis, title="The coach's numbers", html=table), waking.SLOT)

    def _near(self, choice: Cards) -> str:
        return f"{listed(choice)} is sound, and there is better."

    def _named(self, choice: Cards) -> str:
        return str(choice)

    def _wrong(self, choice: Cards) -> None:
        exercise = self.exercise
        opening = f"**Not {self._named(choice)}.** {exercise.remark(choice)}"
        cost = cost_of(exercise, choice)
        if cost is None:
            self.flow.pause()
            self.flow.marks = dict.fromkeys(choice, ("bad", ""))
            self._miss(opening, "You would often get away with it, but over many deals it costs you.")
            return
        self._say([f"You {self.verb} {listed(choice)}. Watch what happens…"], "warn")
        self._play_out(cost)
        redealt = _REDEALT if cost.is_redealt else ""
        self._miss(opening, cost.words, redealt, details=story(self.flow.deal), summary="How it went")

    def _play_out(self, cost: Cost) -> None:
        flow, now, costly = self.flow, cost.start.trick_number, cost.trick
        positions = cost.wrong.history()
        if cost.is_redealt or not now:
            flow.load(positions[len(cost.start.played)], paused=True)
        if costly - now > _WATCHED:
            self._play_to(cost.wrong, 4 * now)
            self._say([f"Skipping ahead to trick {costly}…"], "warn")
            flow.load(positions[4 * costly - 4], paused=True)
        self._play_to(cost.wrong, 4 * costly)
