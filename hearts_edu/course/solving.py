"""Lines of play towards a goal, against an exercise's own bots."""

from __future__ import annotations

import random
from collections.abc import Iterator

from hearts_edu.course.exercises import PlayToGoal, after
from hearts_edu.course.goals import YOU
from hearts_edu.players import bot
from hearts_edu.rules import Cards, Deal, cards

_TRIES = 400


def _waits_for_you(deal: Deal) -> bool:
    return YOU in deal.yet_to_pass or (deal.phase == "play" and deal.turn is YOU)


def follow(exercise: PlayToGoal, line: Cards) -> tuple[Deal, str]:
    """Where South's cards in `line` lead, and why the goal is lost there, or "" if it is won."""
    deal, left = exercise.deal, list(line)
    while (outcome := exercise.goal.outcome(exercise.deal, deal)) is None:
        if not _waits_for_you(deal):
            deal = exercise.stepped(deal)
        elif left:
            size = 3 if deal.phase == "pass" else 1
            deal, left = after(deal, Cards(left[:size])), left[size:]
        else:
            return deal, f"It runs out of cards at {deal._stage()}."
    return deal, outcome


def attempts(exercise: PlayToGoal, count: int, sensible: bool) -> Iterator[tuple[Cards, str]]:
    """Lines and their outcomes: random ones, or the bots' own with more and more random cards among them."""
    chance = random.Random(0)
    guides = [exercise.players[YOU], *map(bot, ("steady", "shooter", "lowman", "beginner"))]
    for number in range(count):
        guide, whim = guides[number % len(guides)], min(number // len(guides) / 20, 0.5) if sensible else 1
        deal, line = exercise.deal, Cards()
        while (outcome := exercise.goal.outcome(exercise.deal, deal)) is None:
            if not _waits_for_you(deal):
                deal = exercise.stepped(deal)
                continue
            view, passing = deal.view(YOU), deal.phase == "pass"
            if chance.random() < whim:
                choice = cards(chance.sample(view.hand, 3) if passing else chance.choice(view.legal_cards))
            else:
                choice = cards(guide.choose_pass(view) if passing else guide.choose_card(view))
            deal, line = after(deal, choice), Cards((*line, *choice))
        yield line, outcome


def solve(exercise: PlayToGoal) -> Cards | None:
    """A line that reaches the goal, as like a bot's as can be found."""
    return next((line for line, lost in attempts(exercise, _TRIES, sensible=True) if not lost), None)
