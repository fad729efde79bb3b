"""For an author: a deal played by experts, written out as a `guess` exercise in the coach's words."""

from __future__ import annotations

import json
from collections.abc import Container, Iterator

from hearts_edu.coach import grade
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds.guess import decisions
from hearts_edu.course.mining import Candidate
from hearts_edu.course.positions import after, codes, write_position
from hearts_edu.players import bot, step
from hearts_edu.rules import Cards, Deal, cards, sort_hand


def played_by_experts(deal: Deal, measure: str | None = None, others: str = "selfish") -> Deal:
    """The rest of the deal. Where the answer key's longer search rejects South's choice, its own is made."""
    expert = bot("expert")
    while not deal.is_over:
        seat = deal.turn or deal.yet_to_pass[0]
        view = deal.view(seat)
        if seat is YOU and (view.phase == "pass" or view.legal_cards[1:]):
            choice = cards(expert.choose_pass(view) if view.phase == "pass" else expert.choose_card(view))
            answers = Candidate(deal, measure, others).answers
            deal = after(deal, choice if sort_hand(choice) in answers else answers[0])
        else:
            deal = step(deal, expert, seat)
    return deal


def annotated(
    whole: Deal,
    measure: str | None = None,
    others: str = "selfish",
    name: str = "my-deal",
    tricks: Container[int] = range(14),
) -> str:
    """An entry for under 'exercises:'. It leaves out forced cards, and those where every card is as good.

    The pass counts as trick 0.
    """
    lines = ["kind: guess", *write_position(whole)]
    lines += [f"measure: {measure}"] if measure else []
    lines += [f"others: {others}"] if others != "selfish" else []
    lines += [
        "ask: An expert played this deal from your seat. Guess each choice.",
        "why: The expert saw only what you saw.",
        "guesses:",
    ]
    guesses: list[str] = []
    for key, (position, made) in decisions(whole).items():
        if position.trick_number in tricks and (position.phase == "pass" or position.legal_cards[1:]):
            guesses += _guess(key, made, Candidate(position, measure, others))
    if all(line.startswith("#") for line in guesses):
        raise ValueError("There is nothing to guess: South made no good choice where a worse one was open.")
    lines += [f"  {line}" for line in guesses]
    return "\n".join([f"  {name}:", *(f"    {line}" for line in lines)])


def _guess(key: str, made: Cards, candidate: Candidate) -> Iterator[str]:
    moment = "the pass" if key == "pass" else f"trick {candidate.deal.trick_number}"
    if made not in candidate.answers:
        loss = candidate.losses[made]
        yield f"# {codes(made)}, at {moment}, is left out: it is {loss} points worse than the best."
        return
    if len(candidate.answers) == len(candidate.losses):
        return
    yield f"{key}:  # {moment}"
    between = ", " if key == "pass" else " "
    also = [choice for choice in candidate.answers if choice != made]
    for field, choices in (("also", also), ("close", candidate.close)):
        if choices:
            yield f"  {field}: {between.join(map(codes, choices))}"
    if sort_hand(cards(candidate.advice.best)) == made:
        reason = candidate.explanation.reason
    else:
        reason = grade(candidate.view, made, measure=candidate.measure, others=candidate.others).reason
    yield f"  why: {json.dumps(reason, ensure_ascii=False)}"
