"""What the room can be asked. Making a question may need the engine, so it is done in the worker."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from hearts_edu import records
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds import Exercise, ExerciseTable, Quiz
from hearts_edu.course.kinds.goal import PlayToGoal
from hearts_edu.course.lesson_file import PUZZLES, LessonFile, read_lesson, read_text
from hearts_edu.course.pictures import story
from hearts_edu.records import RecordError, from_share_code, share_code
from hearts_edu.rooms.poll_exercises import votable
from hearts_edu.rules import SEATS, Deal, View
from hearts_edu.support import syllabus
from hearts_edu.workshop.pack import open_pack

_ASKS = {"pass": "Which three cards would you pass?", "play": "Which card would you play?"}


@dataclass(frozen=True)
class PollQuestion:
    """Plain data, for the store. Only `title`, `ask`, `options` and `story` may be sent to a browser."""

    title: str
    ask: str
    position: str  # a share code, or nothing for a question that has no cards
    seat: str
    story: str  # the play so far, as HTML
    options: Sequence[str] = ()  # for a question that is answered with a button
    hidden: Sequence[str] = ()  # the parts of the table that would give the answer away
    trick_on_felt: bool = False
    lesson: str = ""  # with `exercise`, where the answer is. Without them the coach gives it.
    pack: str = ""  # the folder of the pack that has the lesson, if it is a teacher's own
    exercise: str = ""
    typed: str = ""  # one seat's position as it was typed, which `position` fills out with guessed hands
    opponents: str = ""  # the bots that a pack's deal is played against

    @property
    def deal(self) -> Deal:
        return _deal_of(self.position)


_deal_of = lru_cache(maxsize=8)(from_share_code)


def course_lessons() -> list[str]:
    return [*syllabus.lesson_names(), PUZZLES]


def exercises_in(lesson: str, pack: str) -> list[list[str]]:
    """Each one's name, and its words in a menu."""
    exercises = votable(_read(lesson, pack)).values()
    return [[each.name, f"{n}. {each.title or each.ask[:80]}"] for n, each in exercises]


def from_exercise(lesson: str, pack: str, name: str) -> PollQuestion:
    file, exercise = find_exercise(lesson, pack, name)
    # The lesson's own table knows how each kind is laid out, and what it must hide.
    table = ExerciseTable(exercise)
    table.put(exercise, "", lambda _: "")
    flow, options = table.flow, exercise.options if isinstance(exercise, Quiz) else ()
    ask = exercise.ask
    if isinstance(exercise, PlayToGoal):
        ask += f"\n\n**How would you begin?** {_ASKS[flow.deal.phase]}"
    return PollQuestion(
        title=exercise.title or file.title,
        ask=ask,
        position=share_code(flow.deal) if exercise.has_position else "",
        seat=YOU,
        story=story(flow.deal) if exercise.has_position else "",
        options=options,
        hidden=sorted(flow.hidden),
        trick_on_felt=flow.trick_on_felt,
        lesson=lesson,
        pack=pack,
        exercise=exercise.name,
    )


def from_pack(folder: str, number: int) -> PollQuestion:
    """The handout's question on a deal."""
    pack = open_pack(folder)
    position, opponents = pack.questions[number - 1].position, pack.workshop.deals[number - 1].opponents
    return _for_the_coach(f"From deal {number}", position, position.view(YOU), opponents=opponents)


def from_text(text: str) -> PollQuestion:
    """From a share code, a deal that stops at the decision, or one seat's hand and the play so far."""
    from hearts_edu.engine.evaluation import check_decision

    if not text.strip():
        raise ValueError("Paste a share code, or type a hand and the play so far.")
    try:
        deals = records.read_text(text).deals
    except RecordError:
        if "hand" not in text.lower():
            raise
        view = records.position(text)
        check_decision(view)
        return _for_the_coach("What would you do?", _guessed(view), view, typed=text)
    if len(deals) != 1:
        raise ValueError("Give one deal, which stops where the room is to choose.")
    deal = deals[0]
    view = deal.view(deal.turn or next((seat for seat in (YOU, *SEATS) if seat in deal.yet_to_pass), YOU))
    check_decision(view)
    return _for_the_coach("What would you do?", deal, view)


def _read(lesson: str, pack: str) -> LessonFile:
    if not pack:
        return read_lesson(lesson)
    for own in open_pack(pack).workshop.own_lessons:
        if own.file and own.file.name == lesson:
            return read_text(own.file.text, lesson)
    raise ValueError(f"{lesson} is no longer in {pack}.")


def find_exercise(lesson: str, pack: str, name: str) -> tuple[LessonFile, Exercise]:
    file = _read(lesson, pack)
    return file, file.find("exercise", name, votable(file))[1]


def _for_the_coach(title: str, deal: Deal, view: View, typed: str = "", opponents: str = "") -> PollQuestion:
    ask = _ASKS[view.phase]
    return PollQuestion(
        title, ask, share_code(deal), view.seat, story(view), typed=typed, opponents=opponents
    )


def _guessed(view: View) -> Deal:
    """A whole deal that fits what one seat knows. Once play has begun, its pass is left out."""
    from hearts_edu.engine.sampling import sample_hands

    (now,) = sample_hands(view, 1)
    hands = {seat: [*now[seat], *(card for by, card in view.plays if by is seat)] for seat in SEATS}
    has_pass = view.phase == "pass" or view.passing == "hold"
    deal = Deal.from_hands(hands, view.passing if has_pass else None, view.rules, view.totals)
    for card in view.played:
        deal = deal.play(card)
    return deal
