"""The answer to a room's question, from its exercise or from the coach. It is worked out in the worker."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from hearts_edu import records
from hearts_edu.course.kinds import Choose, Quiz, after
from hearts_edu.course.kinds.goal import PlayToGoal, follow, solve
from hearts_edu.course.kinds.predict import Predict
from hearts_edu.course.kinds.standalone import Standalone
from hearts_edu.players import bot, play_out
from hearts_edu.records import share_code
from hearts_edu.rooms.poll_questions import PollQuestion, find_exercise
from hearts_edu.rules import BySeat, Cards, Seat, cards, sort_hand
from hearts_edu.rules.words import listed
from hearts_edu.table.seating import USUAL_BOT
from hearts_edu.workshop.design import BOT_SEED

_BY_BOTS = "Bots play all four hands from here. One deal proves nothing: the answer is best on average."
_ONE_LIE = "The other three hands are just one way that the cards could lie."
_GUESSED = "The other three hands are one guess at how the cards could lie. "
_BEST, _RIGHT = ["best", "good"], ["right", "good"]


@dataclass(frozen=True)
class PollAnswer:
    best: str  # as a vote is written
    headline: str
    why: str
    line: str  # the share code of the deal played out
    about_line: str
    verdicts: dict[str, list[str]] = field(default_factory=dict)  # by vote: its words and tone


def vote_for(choice: Cards) -> str:
    """The one way of writing a card or a pass as a vote."""
    return " ".join(card.code for card in sort_hand(choice))


def answer_to(question: PollQuestion, votes: Sequence[str]) -> PollAnswer:
    """The answer, with a verdict on each of `votes`."""
    if not question.exercise:
        return _coach_answer(question, votes)
    exercise = find_exercise(question.lesson, question.pack, question.exercise)[1]
    if isinstance(exercise, Quiz):
        end = exercise.played_out(exercise.deal)[0] if isinstance(exercise, Predict) else exercise.deal
        best, line = exercise.answer, share_code(end) if question.position else ""
        about = _ONE_LIE if line and isinstance(exercise, Standalone) else ""
        return PollAnswer(best, f"The answer: {best}", exercise.why, line, about, {best: _RIGHT})
    if isinstance(exercise, PlayToGoal):
        return _goal_answer(question, exercise)
    assert isinstance(exercise, Choose)
    choice, *as_good = exercise.answers
    verdicts = {vote: ["worse", "bad"] for vote in votes}
    verdicts |= {vote_for(each): ["close", "warn"] for each in exercise.close}
    verdicts |= {vote_for(each): ["as good", "good"] for each in as_good} | {vote_for(choice): _BEST}
    line = share_code(play_out(after(exercise.deal, choice), exercise.players))
    return PollAnswer(vote_for(choice), _headline(choice), exercise.why, line, _BY_BOTS, verdicts)


def _headline(choice: Cards) -> str:
    return f"{'Pass' if len(choice) == 3 else 'Play'} {listed(choice)}"


def _coach_answer(question: PollQuestion, votes: Sequence[str]) -> PollAnswer:
    from hearts_edu.workshop.coach_verdicts import advice_on, verdict_on

    deal, seat = question.deal, Seat(question.seat)
    view = records.position(question.typed) if question.typed else deal.view(seat)
    others = BySeat.of([question.opponents or "unknown"] * 4)
    advice = advice_on(view, others)
    best = sort_hand(cards(advice.best))
    verdicts = {}
    for vote in (*votes, vote_for(best)):
        verdict = verdict_on(view, others, sort_hand(cards(vote)))
        verdicts[vote] = [verdict.words, "good" if verdict.is_fine else "bad"]
    chosen = deal.pass_cards(seat, best) if view.phase == "pass" else deal.play(best[0])
    line = share_code(play_out(chosen, bot(question.opponents or USUAL_BOT, BOT_SEED)))
    about = _GUESSED + _BY_BOTS if question.typed else _BY_BOTS
    return PollAnswer(vote_for(best), _headline(best), advice.reason, line, about, verdicts)


def _goal_answer(question: PollQuestion, exercise: PlayToGoal) -> PollAnswer:
    """Other beginnings may reach the goal too, so they get no verdict."""
    solution = exercise.solution or solve(exercise)
    if not solution:
        raise ValueError("No way to reach this exercise's goal is known.")
    first = Cards(solution[: 3 if question.deal.phase == "pass" else 1])
    line, vote = share_code(follow(exercise, solution)[0]), vote_for(first)
    about = "This is one way to reach the goal. There may be others."
    return PollAnswer(vote, _headline(first), exercise.why, line, about, {vote: ["works", "good"]})
