"""A question's pictures for the browser's table: the position, and then the answer played out."""

from __future__ import annotations

from typing import Any

from hearts_edu.records import from_share_code
from hearts_edu.rooms.poll_answers import PollAnswer, vote_for
from hearts_edu.rooms.poll_questions import PollQuestion
from hearts_edu.rules import SEATS, Deal, IllegalMove, Seat, cards
from hearts_edu.table import BARE, Action, Session, Viewer, scene

SceneData = dict[str, Any]
_HIDDEN = (*BARE, "last_trick", "settings")


def checked_vote(question: PollQuestion, choice: object) -> str:
    """One of the question's options, or a legal card or pass."""
    if question.options:
        if not isinstance(choice, str) or choice not in question.options:
            raise ValueError("That isn't one of the choices.")
        return choice
    if not isinstance(choice, list) or len(choice) > 3 or not all(isinstance(c, str) for c in choice):
        raise ValueError("A vote is one card, or three to pass.")
    seat, deal = Seat(question.seat), question.deal
    try:
        _session(question, deal).outcome(seat, Action(deal.phase, choice))
    except IllegalMove as error:
        raise ValueError(str(error).replace(f"{seat.full_name} can't", "You can't", 1)) from None
    return vote_for(cards(choice))


def asking_scene(question: PollQuestion, can_vote: bool) -> SceneData:
    """What the seat in the question sees, and no more."""
    session = _session(question, question.deal)
    session.paused, session.trick_on_felt = not can_vote or bool(question.options), question.trick_on_felt
    viewer = Viewer(question.seat, confirm=True, speed="normal", hide=(*_HIDDEN, *question.hidden))
    return scene(session, viewer)


def stops(question: PollQuestion, answer: PollAnswer) -> list[int]:
    """How many cards have been played at each step of the answer: as asked, and then after each trick."""
    if not question.position:
        return [0]
    start, end = len(question.deal.played), len(from_share_code(answer.line).played)
    return [start, *(count for count in range(start + 1, end + 1) if count % 4 == 0 or count == end)]


def answer_scenes(question: PollQuestion, answer: PollAnswer, stop: int) -> list[SceneData]:
    """With every hand face up, the moves that lead to one of the `stops`, from the one before."""
    counts, line = stops(question, answer), from_share_code(answer.line)
    viewer = Viewer(question.seat, confirm=True, speed="normal", hide=_HIDDEN)
    viewer.revealed = tuple(seat for seat in SEATS if seat != question.seat)
    if stop == 0:
        session = _session(question, question.deal)
        session.paused, session.trick_on_felt = True, question.trick_on_felt
        return [scene(session, viewer)]
    session = _session(question, line.history()[counts[stop - 1]])
    session.paused = True
    scenes = [scene(session, viewer)]
    session.watchers.append(lambda event: scenes.append(scene(session, viewer, event)))
    for seat, card in line.plays[counts[stop - 1] : counts[stop]]:
        session.make(seat, session.deal.play(card))
    return scenes


def _session(question: PollQuestion, deal: Deal) -> Session:
    session = Session(deal, seat=question.seat)
    session.seating.labels = dict.fromkeys(SEATS, "")
    return session
