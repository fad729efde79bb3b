"""Finding positions that make good exercises, and setting one out for its author to read."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hearts_edu.coach import Advice, advise
from hearts_edu.course.answer_key import EQUAL, Loss, losses, with_verdict
from hearts_edu.course.goals import YOU
from hearts_edu.course.positions import codes, trick_lines, write_position
from hearts_edu.players import bot, play_out
from hearts_edu.records import deal_where, share_code
from hearts_edu.rules import PASSINGS, SEATS, Cards, Deal, Rules, View, cards
from hearts_edu.rules.chance import derive_seed

_SCREENING, _SAMPLES = 192, 3072
_MOST_ROWS = 14


@dataclass(frozen=True, eq=False)
class Candidate:
    """A position with South to pass or play. `print` shows all about it, and `yaml` makes an exercise."""

    deal: Deal
    measure: str | None = None
    others: str = "selfish"
    listed: tuple[tuple[Cards, ...], tuple[Cards, ...]] | None = None  # `answers` and `close`, if known
    samples: int = _SAMPLES  # the most that a choice gets

    @property
    def view(self) -> View:
        return self.deal.view(YOU)

    @cached_property
    def losses(self) -> dict[Cards, Loss]:
        return losses(self.view, self.measure, self.others, samples=self.samples)

    @cached_property
    def advice(self) -> Advice:
        return advise(self.view, measure=self.measure, others=self.others)

    @cached_property
    def explanation(self) -> Advice:
        """The advice, set against a choice that the exercise refuses."""
        advice, weighing = self.advice, self.advice.weighing
        allowed = {frozenset(choice) for choice in (*self.answers, *self.close)}
        rivals = [each for each in (advice.rival, *weighing.ranked) if each and weighing.is_worse(each)]
        refused = next((each for each in rivals if frozenset(cards(each)) not in allowed), advice.rival)
        return advice.why_not(refused) if refused and refused != advice.rival else advice

    @property
    def answers(self) -> tuple[Cards, ...]:
        return self.listed[0] if self.listed else with_verdict(self.losses, "answer")

    @property
    def close(self) -> tuple[Cards, ...]:
        return self.listed[1] if self.listed else with_verdict(self.losses, "close")

    @property
    def margin(self) -> float:
        """The loss of the best choice that isn't an answer. 0 if every choice is one."""
        return next((loss.mean for loss in self.losses.values() if loss.verdict != "answer"), 0.0)

    @property
    def fooled(self) -> list[str]:
        """The bots that get it wrong, which is a rough measure of difficulty."""
        view = self.view
        players = {name: bot(name) for name in ("beginner", "steady", "lowman")}
        ask = "choose_pass" if view.phase == "pass" else "choose_card"
        answers = [set(answer) for answer in self.answers]
        return [
            name for name, player in players.items() if set(cards(getattr(player, ask)(view))) not in answers
        ]

    def answer_lines(self) -> list[str]:
        between = ", " if self.deal.phase == "pass" else " "
        lists = {"answer": self.answers, "close": self.close}
        return [f"{name}: {between.join(map(codes, choices))}" for name, choices in lists.items() if choices]

    def yaml(self, name: str = "my-exercise", **fields: Any) -> str:
        """An entry for under 'exercises:', in the coach's words. `fields` add to those or replace them."""
        passing, advice = self.deal.phase == "pass", self.explanation
        fields = {
            "theme": advice.theme,
            # Without totals the default depends on the format of the file that this is pasted into.
            "measure": self.measure if self.deal.totals else advice.measure,
            "others": self.others if self.others != "selfish" else None,
            "ask": "Which three cards do you pass?" if passing else "Which card do you play?",
            "hints": list(advice.hints[:-1]),
            "why": advice.reason,
        } | fields
        lines = [f"kind: {'pass' if passing else 'card'}", *write_position(self.deal), *self.answer_lines()]
        lines += [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items() if value]
        return "\n".join([f"  {name}:", *(f"    {line}" for line in lines)])

    def findings(self) -> Iterator[str]:
        yield "Points worse than the best:"
        for choice, loss in list(self.losses.items())[:_MOST_ROWS]:
            yield f"  {choice!s:12} {loss!s:>10}  {loss.verdict}"
        if len(self.losses) > _MOST_ROWS:
            yield f"  In all: {len(self.answers)} answers and {len(self.close)} close, of {len(self.losses)}."
        yield f"Coach ({self.advice.theme}): {self.advice.reason}"
        yield f"Bots that miss it: {', '.join(self.fooled) or 'none'}"

    def __str__(self) -> str:
        return "\n".join([describe(self.deal), *self.findings()])


def describe(deal: Deal) -> str:
    """The position in a few lines: what South knows, and then the hidden hands."""
    view = deal.view(YOU)
    lines = [f"{share_code(deal)}  {deal._stage()}"]
    if deal.totals:
        lines.append("Totals: " + ", ".join(f"{seat} {total}" for seat, total in deal.totals.items()))
    if view.received:
        lines.append(
            f"Passed {view.passed} to {view.passed_to}, got {view.received} from {view.received_from}"
        )
    lines += trick_lines(deal)
    points = ", ".join(f"{seat} {deal.points[seat]}" for seat in SEATS)
    lines.append(
        f"South holds {view.hand}. Points: {points}. Hearts {'un' * (not deal.hearts_broken)}broken."
    )
    lines.append("Hidden: " + " | ".join(f"{seat} {deal.hands[seat]}" for seat in view.others))
    return "\n".join(lines)


def self_play(
    seed: int = 0,
    deals: int = 200,
    *,
    where: str | None = None,
    passing: str | None = None,
    rules: Rules | None = None,
    totals: Mapping[Any, int] | None = None,
    bots: str | Mapping[str, str] = "steady",
) -> Iterator[list[Deal]]:
    """For each deal that the bots play, every position in it, from before the pass to the end.

    `where` constrains the hands as dealt, as in `he.deal_where`. Without `passing`, the passes take turns.
    """
    names = dict.fromkeys(SEATS, bots) if isinstance(bots, str) else bots
    players = {seat: bot(names.get(seat, "steady")) for seat in SEATS}
    for number in range(deals):
        options = derive_seed("mining", seed, number), passing or PASSINGS[number % 4], rules, totals
        deal = deal_where(where, *options) if where else Deal.random(*options)
        yield [*([deal] if deal.phase == "pass" else []), *play_out(deal, players).history()]


def mine(
    seed: int = 0,
    deals: int = 200,
    *,
    kind: str = "card",
    theme: str | None = None,
    when: Callable[[View], object] = lambda view: True,
    wanted: Callable[[Advice], object] = lambda advice: True,
    margin: float = 1.5,
    measure: str | None = None,
    others: str = "selfish",
    samples: int = _SAMPLES,
    **dealing: Any,
) -> Iterator[Candidate]:
    """Positions with a clearly best idea, at most one from each deal. `dealing` is for `self_play`.

    `when(view)` picks positions before the engine is asked, so a narrow one makes the search much quicker.
    `wanted(advice)` picks among the rest. Every card but the answers loses at least `margin` points. For a
    pass, the middling one does.
    """

    def fits(advice: Advice) -> bool:
        return advice.theme is not None and theme in (None, advice.theme) and bool(wanted(advice))

    for positions in self_play(seed, deals, **dealing):
        for deal in positions:
            view = deal.view(YOU)
            has_choice = deal.phase == "pass" if kind == "pass" else len(view.legal_cards) > 1
            if not has_choice or not when(view):
                continue
            candidate = Candidate(deal, measure, others, samples=samples)
            quick = advise(view, samples=_SCREENING, measure=measure, others=others)
            promising = _is_promising(quick, margin) and fits(quick) and fits(candidate.advice)
            if promising and _is_clear(candidate, margin):
                yield candidate
                break


def _is_promising(quick: Advice, margin: float) -> bool:
    weighing = quick.weighing
    gaps = [weighing.gap(choice)[0] / weighing.unit for choice in weighing.ranked]
    if quick.view.phase == "pass":
        return gaps[min(6, len(gaps) - 1)] > EQUAL["pass"]
    return min((gap for gap in gaps if gap > EQUAL["play"]), default=0) > 0.8 * margin


def _is_clear(candidate: Candidate, margin: float) -> bool:
    if candidate.deal.phase == "pass":
        return list(candidate.losses.values())[len(candidate.losses) // 2].mean >= margin
    return not candidate.close and candidate.margin >= margin
