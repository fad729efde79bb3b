"""Practice: one puzzle after another, and those that were missed come back."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qsl

from hearts_edu.course import puzzle_book
from hearts_edu.course.daily_deal import DailyDeal, today
from hearts_edu.course.fields import LessonError, one_of
from hearts_edu.course.kinds import ExerciseTable
from hearts_edu.course.lesson_file import PUZZLES, read_lesson
from hearts_edu.course.mirror import MirroredTable
from hearts_edu.course.own_puzzles import own_puzzles
from hearts_edu.course.progress import FIRST_TRY, Progress, Puzzle, Store
from hearts_edu.course.puzzle_book import Listing
from hearts_edu.course.puzzle_order import CHOICES, Focus, is_own, lesson_of, next_puzzle
from hearts_edu.course.rating import RatingScale
from hearts_edu.history.keeper import Keeper
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.rules.words import counted
from hearts_edu.table import Button, Panel
from hearts_edu.ui import display

_SETTLED = 10  # first tries, before a rating is set beside the bots'
# Voilà takes `?theme=` too, for the page's colours, and the bar's links carry that along.
_PAGE_STYLES = ("dark", "light", "JupyterLab Dark", "JupyterLab Light")


class Practice:
    """The puzzles on one table, with buttons that narrow them. With a `scale`, the learner has a rating."""

    def __init__(
        self,
        puzzles: Sequence[Listing],
        store: Store,
        scale: RatingScale | None = None,
        focus: Focus = Focus(),  # noqa: B008
        own: Sequence[Listing] = (),
        notice: str = "",
    ) -> None:
        self.puzzles, self.store, self._scale, self._own = puzzles, store, scale, own
        self._focus = self._asked_for = focus
        if not self._among(focus):
            self._focus = Focus()
            wanted = " in ".join(filter(None, [focus.kind, focus.theme]))
            notice = f"There are no puzzles for “{wanted}” yet, so these are of every kind."
        self._skipped: set[str] = set()
        self._has_synced = False
        self._notice = notice
        self._sitting = ExerciseTable(puzzles[0].read())
        self.flow = self._sitting.flow
        self.flow.tools["skip"] = Button("Skip", self._skip)
        self.flow.tools |= {part: Button(part.capitalize(), partial(self._offer, part)) for part in CHOICES}
        self._next()

    def catch_up(self, progress: Progress) -> None:
        """Take in what was done on another page or an earlier server. A puzzle that is under way stays."""
        if self._has_synced:
            is_outdated = progress.puzzles.get(self.puzzle.name) != self._tried
        else:
            is_outdated = progress != self._chosen_from
        self._has_synced = True
        if is_outdated and self._is_untouched:
            self._next()
        else:
            self._tally(progress)

    def take_own(self, own: Sequence[Listing]) -> None:
        """The learner's own mistakes, as they now stand."""
        if [each.name for each in own] == [each.name for each in self._own]:
            return
        self._own = own
        focus = self._asked_for if self._among(self._asked_for) else Focus()
        if focus != self._focus:
            self._focus, self._notice = focus, ""
            if self._is_untouched:
                self._next()
        self._tally(self.store.read())

    @property
    def _is_untouched(self) -> bool:
        return not self._is_recorded and not self.flow.can_undo

    @property
    def _tried(self) -> Puzzle | None:
        return self._chosen_from.puzzles.get(self.puzzle.name)

    def _among(self, focus: Focus) -> list[Listing]:
        return [puzzle for puzzle in (*self._own, *self.puzzles) if focus.admits(puzzle)]

    def _next(self) -> None:
        progress = self._chosen_from = self.store.read()
        listing = next_puzzle(self._among(self._focus), progress, self._skipped, self._scale)
        self.puzzle = puzzle = replace(listing.read(), guidance="asked")
        self._is_recorded, self._rating_change = False, 0
        onward = [Button("Next puzzle", self._onward, primary=True)]
        # Told only afterwards, since the theme is half of the answer.
        lesson = lesson_of(listing)
        taught = f"\nTheme: **{puzzle.theme}**, from lesson {int(lesson[:2])}." if lesson else ""
        self._sitting.put(replace(puzzle, why=puzzle.why + taught), self._title(), self._record, onward)
        self._tally(progress, self.store.take_news())

    def _title(self) -> str:
        puzzle, tried = self.puzzle, self._tried
        parts = ["your own mistake" if is_own(puzzle.name) else f"{puzzle.difficulty} puzzle".strip()]
        if self._scale and puzzle.name in self._scale.puzzles:
            parts.append(f"rated {self._scale.puzzles[puzzle.name]}")
        if tried:
            parts.append("back for another try" if tried.owed else "solved before")
        return ", ".join(parts).capitalize()

    def _record(self, result: int) -> str:
        if not self._is_recorded:
            self._is_recorded = True
            progress = self.store.add(partial(self._with_try, result == FIRST_TRY))
            self._tally(progress)
        return self.store.take_news()

    def _with_try(self, is_clean: bool, progress: Progress) -> Progress:
        # Another page has had this puzzle meanwhile, and may have shown its hint or its answer.
        if is_clean and progress.puzzles.get(self.puzzle.name) not in (None, self._tried):
            return progress
        after = progress.with_puzzle(self.puzzle.name, is_clean)
        if scale := self._scale:
            self._rating_change = round(scale.learner(after).value) - round(scale.learner(progress).value)
        return after

    def _tally(self, progress: Progress, news: str = "") -> None:
        chosen = self._among(self._focus)
        owed = [bool(progress.puzzles[p.name].owed) for p in chosen if p.name in progress.puzzles]
        words = [f"**{owed.count(False)} of {len(chosen)}** solved in {self._focus}."]
        if any(owed):
            words.append(f"{counted(sum(owed), 'puzzle')} will come back.")
        if left := sum(progress.puzzles.get(p.name, Puzzle(0, 1, 0)).owed > 0 for p in self._own):
            words.append(f"You have {counted(left, 'mistake')} from your own games to put right.")
        paragraphs = [self._notice, self._rating_words(progress), " ".join(words), news]
        self.flow.show(Panel("\n\n".join(filter(None, paragraphs)), stays=True), "tally")

    def _rating_words(self, progress: Progress) -> str:
        if not self._scale:
            return ""
        rating = self._scale.learner(progress)
        value, change = round(rating.value), self._rating_change
        moved = f" ({'up' if change > 0 else 'down'} {abs(change)})" if change else ""
        if rating.tries < _SETTLED:
            left = counted(_SETTLED - rating.tries, "more new puzzle")
            return f"Your rating: **{value}**{moved}. It is only a guess until you have tried {left}."
        doubt, place = round(round(2 * rating.error, -1)), self._scale.place(value)
        return f"Your rating: **{value}**{moved}, give or take {doubt}. That is {place}."

    def _onward(self) -> None:
        self._skipped.clear()
        self._move_on({self.puzzle.name})

    def _skip(self) -> None:
        self._move_on({*self._skipped, self.puzzle.name})

    def _move_on(self, skipped: set[str]) -> None:
        is_all = all(puzzle.name in skipped for puzzle in self._among(self._focus))
        self._skipped, self._notice = {self.puzzle.name} if is_all else skipped, ""
        self._next()

    def _offer(self, part: str) -> None:
        choices = {choice: replace(self._focus, **{part: choice}) for choice in ("", *CHOICES[part])}
        buttons = [
            Button(
                (choice or f"every {part}").capitalize(), partial(self._narrow, to), primary=to == self._focus
            )
            for choice, to in choices.items()
            if self._among(to)
        ]
        self.flow.show(Panel(title=f"Choose a {part}", buttons=buttons), "choices")

    def _narrow(self, focus: Focus) -> None:
        self._focus = self._asked_for = focus
        self._skipped, self._notice = set(), ""
        self._next()


class PracticeTable(MirroredTable):
    """Which puzzle is on it depends on saved progress, so what a notebook stores of it shows none."""

    def __init__(self, practice: Practice, history: HistoryStore | None = None) -> None:
        """With a `history` it has the learner's own mistakes, and the deal of the day."""
        self.practice = practice
        self.daily: DailyDeal | None = None
        if history:
            practice.flow.tools["daily"] = Button("Deal of the day", partial(self._open_daily, history))
        super().__init__(practice.flow, practice.store, history)

    def synced(self, progress: Progress) -> None:
        self.practice.catch_up(progress)

    def history_synced(self, history: History) -> None:
        self.practice.take_own(_own_listings())

    def _open_daily(self, history: HistoryStore) -> None:
        if self.daily and self.daily.day == today():
            self.visit(self.daily.flow)
            return
        daily = DailyDeal(today(), self.practice.store, partial(self.visit, None))
        Keeper(daily.flow, history)
        self.visit(daily.flow)
        daily.start()
        self.daily = daily

    def fallback(self) -> str:
        return f"{display.face_down()}<p>Run this cell to get your next puzzle.</p>"

    def __repr__(self) -> str:
        return f"<Practice: {counted(len(self.practice.puzzles), 'puzzle')}>"


def _own_listings() -> list[Listing]:
    return [Listing.of(puzzle) for puzzle in own_puzzles()]


def _focus(given: dict[str, str | None]) -> Focus:
    chosen = {}
    for part, text in given.items():
        try:
            chosen[part] = one_of(*CHOICES[part])(" ".join(str(text).split())) if text else ""
        except ValueError as error:
            raise LessonError(f"The {part} {error}") from None
    return Focus(**chosen)


def _focus_in_address() -> tuple[Focus, str]:
    """What the app's link asks for, or else why it can't be had. Voilà hands a page its query this way."""
    query = dict(parse_qsl(os.environ.get("QUERY_STRING", "")))
    if query.get("theme") in _PAGE_STYLES:
        del query["theme"]
    try:
        return _focus({part: query.get(part) for part in ("theme", "kind")}), ""
    except LessonError:
        return Focus(), "This link asks for a theme or a kind that there isn't, so these are of every kind."


def practice(
    file: str | int | os.PathLike[str] = PUZZLES,
    encoding: str | None = None,
    *,
    theme: str | None = None,
    kind: str | None = None,
) -> PracticeTable:
    """A table with the learner's next puzzle on it: one of the course's, or an exercise from a .yaml file.

    theme: such as "the queen". kind: "single cards", "passes", "endings" or "my mistakes".
    In the app, the page's address can give them: practice.ipynb?theme=ducking
    """
    focus, notice = (_focus({"theme": theme, "kind": kind}), "") if theme or kind else _focus_in_address()
    if file == PUZZLES:
        book, scale = puzzle_book.listings(), puzzle_book.scale()
        return PracticeTable(Practice(book, Store(), scale, focus, _own_listings(), notice), HistoryStore())
    read = read_lesson(file, encoding)
    if not read.exercises:
        raise LessonError(f"{read.name} has no exercises to practise.")
    # Two files may use the same name, and progress must keep them apart.
    puzzles = [Listing.of(replace(each, name=f"{read.name}/{name}")) for name, each in read.exercises.items()]
    return PracticeTable(Practice(puzzles, Store(), focus=focus, notice=notice))
