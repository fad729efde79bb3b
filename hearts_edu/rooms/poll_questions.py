"""What the room can be asked, and the answers. These may need the engine, so they run in the worker."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from hearts_edu import records
from hearts_edu.course.goals import YOU
from hearts_edu.course.kinds import Choose, Exercise, ExerciseTable, Quiz, after
from hearts_edu.course.kinds.goal import PlayToGoal, follow, solve
from hearts_edu.course.kinds.predict import Predict
from hearts_edu.course.kinds.standalone import Standalone
from hearts_edu.course.lesson_file import PUZZLES, LessonFile, read_lesson, read_text
from hearts_edu.course.pictures import story
from hearts_edu.players import bot, play_out
from hearts_edu.records import RecordError, from_share_code, share_code
from hearts_edu.rooms.poll_exercises import votable
from hearts_edu.rules import SEATS, BySeat, Cards, Deal, Seat, View, cards, sort_hand
from hearts_edu.rules.words import listed
from hearts_edu.support import syllabus
from hearts_edu.table.seating import USUAL_BOT
from hearts_edu.workshop.design import BOT_SEED
from hearts_edu.workshop.pack import open_pack

_ASKS = {"pass": "Which three cards would you pass?", "play": "Which card would you play?"}
_BY_BOTS = "Bots play all four hands from here. One deal proves nothing: the answer is best on average."
_ONE_LIE = "The other three hands are just one way that the cards could lie."
_GUESSED = "The other three hands are one guess at how the cards could lie. "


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


@dataclass(frozen=True)
class PollAnswer:
    best: str  # as a vote is written
    headline: str
    why: str
    line: str  # the share code of the deal played out
    about_line: str
    verdicts: dict[str, list[str]] = field(default_factory=dict)  # by vote: its words and tone


_deal_of = lru_cache(maxsize=8)(from_share_code)


def vote_for(choice: Cards) -> str:
    """The one way of writing a card or a pass as a vote."""
    return " ".join(card.code for card in sort_hand(choice))


def course_lessons() -> list[str]:
    return [*syllabus.lesson_names(), PUZZLES]


def exercises_in(lesson: str, pack: str) -> list[list[str]]:
    """Each one's name, and its words in a menu."""
    exercises = votable(_read(lesson, pack)).values()
    return [[each.name, f"{n}. {each.title or each.ask[:80]}"] for n, each in exercises]


def from_exercise(lesson: str, pack: str, name: str) -> PollQuestion:
    file, exercise = _find(lesson, pack, name)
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


def answer_to(question: PollQuestion, votes: Sequence[str]) -> PollAnswer:
    """The answer, with a verdict on each of `votes`."""
    if not question.exercise:
        return _coach_answer(question, votes)
    exercise = _find(question.lesson, question.pack, question.exercise)[1]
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


_BEST, _RIGHT = ["best", "good"], ["right", "good"]


def _read(lesson: str, pack: str) -> LessonFile:
    if not pack:
        return read_lesson(lesson)
    for own in open_pack(pack).workshop.own_lessons:
        if own.file and own.file.name == lesson:
            return read_text(own.file.text, lesson)
    raise ValueError(f"{lesson} is no longer in {pack}.")


def _find(lesson: str, pack: str, name: str) -> tuple[LessonFile, Exercise]:
    file = _read(lesson, pack)
    return file, file.find("exercise", name, votable(file))[1]


def _headline(choice: Cards) -> str:
    return f"{'Pass' if len(choice) == 3 else 'Play'} {listed(choice)}"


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
