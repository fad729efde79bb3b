"""What a workshop is, and the code that carries all of it to a learner."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from hearts_edu.course.lesson_file import SUFFIXES, text_of
from hearts_edu.records import Record, from_share_code, share, share_code
from hearts_edu.rules import Deal, Rules, Seat
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.options import STANDARD, check_rules
from hearts_edu.rules.words import listed
from hearts_edu.support import codes, syllabus
from hearts_edu.support.errors import CodeTooNew, TooNew
from hearts_edu.workshop import bank
from hearts_edu.workshop.bank import OPPONENTS, RULE_BOTS, Lesson, LessonText, OwnLesson, topic

KIND, VERSION = "PACK", 4
LESSONS = tuple(syllabus.lesson_names())
SEAT, BOT_SEED = Seat.S, 0
MOST_DEALS = 16  # so that a result code still fits in a chat message
MARKS = 2**24
_BIGGEST_SEED = 10**18

# From here to the class, every value and its order are part of the code's format.
_FIRST_LESSONS = 11  # version 1 has room for only these, and their shelves never change
_LESSON_ROOM = {1: _FIRST_LESSONS + 1, 2: 100, 3: 100, 4: 100}  # by version
_OWN_LESSON = 99
_OPPONENT_ROOM = {1: 5, 2: 5, 3: 16, 4: 16}
# The lesson that each of a plan's deals is about.
PLAN_DEALS = {"intro": (3, 4), "moon": (5, 5, 7, 8), "lowman": (4, 6, 9, 9, 9, 10, 10, 10)}
_RULE_VALUES = {
    "queen_breaks_hearts": (False, True),
    "queen_lead_needs_break": (False, True),
    "hearts_lead_instead_of_queen": (False, True),
    "points_on_first_trick": (False, True),
    "jack_of_diamonds": (False, True),
    "moon": ("add", "subtract", "choose"),
    "advance": (1, 2),
}


@dataclass(frozen=True)
class SetDeal:
    """One of the deals that everyone plays."""

    number: int
    deal: Deal
    opponents: str
    lesson: Lesson | None  # None for the leader's own

    @property
    def is_lowman(self) -> bool:
        """Whether it starts from set totals, and so is judged by the chance of winning."""
        return self.deal.totals is not None

    @property
    def model(self) -> str:
        """The bot whose play is shown for comparison."""
        return topic(self.lesson).model if self.lesson else "lowman" if self.is_lowman else "steady"

    @property
    def plain(self) -> str:
        """The bot that plays as someone might before the lesson."""
        return bank.plainer_than(self.model)


@dataclass(frozen=True, repr=False)
class Workshop:
    """A plan and its deals. `lessons` replace the plan's lessons, and `own_deals` its deals.

    A lesson is one of the course's, by number or name, or the path of your own .yaml file.

    >>> Workshop(seed=7, plan="moon")
    <Workshop PACK1-...: 4 deals>
    >>> Workshop.from_code(_.code.lower()) == _
    True
    """

    seed: int
    plan: str = "intro"
    lessons: tuple[Lesson, ...] = ()
    rules: Rules = field(default=STANDARD)
    own_deals: tuple[Deal, ...] = ()
    opponents: str | None = None  # None leaves each deal the bots that suit it
    advanced: bool = False

    def __post_init__(self) -> None:
        if type(self.seed) is not int or abs(self.seed) > _BIGGEST_SEED:
            raise ValueError(f"The seed must be a whole number of up to 18 digits, not {self.seed!r}.")
        if self.plan not in PLAN_DEALS:
            raise ValueError(f"There is no plan called {self.plan!r}. The plans are {listed(PLAN_DEALS)}.")
        if self.opponents not in (None, *OPPONENTS):
            raise ValueError(f"The opponents must be {listed(OPPONENTS, 'or')}, not {self.opponents!r}.")
        rules = check_rules(self.rules)
        lessons = tuple(
            _settled(each, self.seed, rules) if isinstance(each, LessonText) else each
            for each in read_lessons(self.lessons)
        )
        if (count := len(self.own_deals or lessons)) > MOST_DEALS:
            raise ValueError(f"That is {count} deals, and a workshop has at most {MOST_DEALS}. Give fewer.")
        self.__dict__.update(
            lessons=lessons,
            rules=rules,
            own_deals=tuple(
                _as_dealt(f"Deal {number}", deal) for number, deal in enumerate(self.own_deals, 1)
            ),
            advanced=bool(self.advanced),
        )

    @cached_property
    def _shelves(self) -> dict[int, int]:
        """How many deals each later lesson has. The code says so, and keeps its meaning if more are added."""
        later = (each for each in self.lessons if isinstance(each, int) and each > _FIRST_LESSONS)
        return {lesson: len(topic(lesson).deals) for lesson in later}

    @property
    def own_lessons(self) -> list[OwnLesson]:
        return [lesson for lesson in self.lessons if isinstance(lesson, OwnLesson)]

    @property
    def needs_engine(self) -> bool:
        """Whether the opponents' choices come from the engine's weights."""
        return self.opponents not in (None, *RULE_BOTS)

    @cached_property
    def deals(self) -> tuple[SetDeal, ...]:
        if self.own_deals:
            return tuple(
                SetDeal(number, deal, self.opponents or ("lowman" if deal.totals else "steady"), None)
                for number, deal in enumerate(self.own_deals, 1)
            )
        lessons = self.lessons or PLAN_DEALS[self.plan]
        drawn = zip(lessons, bank.draw(lessons, self.seed, self.rules, self._shelves), strict=True)
        return tuple(
            SetDeal(number, deal, self.opponents or topic(lesson).opponents, lesson)
            for number, (lesson, deal) in enumerate(drawn, 1)
        )

    @cached_property
    def code(self) -> str:
        # The oldest version that will do is written, so that as many releases as possible open the code.
        version = 4 if self.own_lessons else 3 if self.needs_engine else 2 if self._shelves else 1
        out = codes.Packer()
        out.put(list(PLAN_DEALS).index(self.plan), 3)
        out.put(self.advanced, 2)
        out.put_number(self.seed)
        # What a ready plan leaves alone comes last, where zeros take no room.
        out.put((None, *OPPONENTS).index(self.opponents), _OPPONENT_ROOM[version])
        for name, values in _RULE_VALUES.items():
            out.put(values.index(getattr(self.rules, name)), len(values))
        out.put_number(self.rules.target - 100)
        for lesson in (*self.lessons, 0):
            out.put(lesson if isinstance(lesson, int) else _OWN_LESSON, _LESSON_ROOM[version])
        for size in self._shelves.values():
            out.put_number(size)
        for own in self.own_lessons:
            _put_bytes(out, own.title.encode())
            for bot in (own.opponents, own.model):
                out.put(RULE_BOTS.index(bot), len(RULE_BOTS))
            _put_deal(out, own.deal)
        for deal in self.own_deals:
            _put_deal(out, deal)
        return codes.encode(KIND, version, out.to_bytes())

    @cached_property
    def mark(self) -> int:
        """What a hand-in carries to say which workshop it is from."""
        return derive_seed(self.code) % MARKS

    @classmethod
    def from_code(cls, text: str) -> Workshop:
        """Letter case, spaces and dashes make no difference, and the first word may be left out."""
        version, payload = _decoded(text)
        try:
            workshop = cls._unpack(version, codes.Unpacker(payload))
        except TooNew:
            raise
        except ValueError:
            raise codes.CodeError("This code doesn't hold a workshop. Ask your leader for it.") from None
        # Hand-ins are tied to the code as it was printed, however a later release would write it.
        workshop.__dict__["code"] = codes.encode(KIND, version, payload)
        return workshop

    @classmethod
    def _unpack(cls, version: int, data: codes.Unpacker) -> Workshop:
        plan, advanced, seed = list(PLAN_DEALS)[data.take(3)], bool(data.take(2)), data.take_number()
        bot_number = data.take(_OPPONENT_ROOM[version])
        options = {name: values[data.take(len(values))] for name, values in _RULE_VALUES.items()}
        rules = STANDARD.but(**options, target=data.take_number() + 100)
        numbers = tuple(iter(lambda: data.take(_LESSON_ROOM[version]), 0))
        has_own = version > 3 and _OWN_LESSON in numbers
        later = [n for n in numbers if n > _FIRST_LESSONS and not (has_own and n == _OWN_LESSON)]
        shelves = {lesson: data.take_number() for lesson in later}
        lacking = any(n > len(LESSONS) or size > len(topic(n).deals) for n, size in shelves.items())
        is_ours = {1: True, 2: bool(shelves), 3: bot_number > len(RULE_BOTS), 4: has_own}[version]
        if lacking or not is_ours or bot_number > len(OPPONENTS):  # nothing here writes such a code
            raise CodeTooNew("This workshop is from a newer hearts-edu. Update hearts-edu to open it.")
        lessons = tuple(_take_lesson(data) if number == _OWN_LESSON else number for number in numbers)
        opponents, deals = (None, *OPPONENTS)[bot_number], []
        while not data.is_empty:
            deals.append(_take_deal(data))
        workshop = cls(seed, plan, lessons, rules, tuple(deals), opponents, advanced)
        workshop.__dict__["_shelves"] = shelves
        return workshop

    def with_files(self, files: Sequence[LessonText]) -> Workshop:
        """With the words of its own lessons, which a code doesn't carry."""
        whole = {own: replace(own, file=file) for own, file in zip(self.own_lessons, files, strict=True)}
        made = replace(self, lessons=tuple(whole[n] if isinstance(n, OwnLesson) else n for n in self.lessons))
        made.__dict__.update(code=self.code, _shelves=self._shelves)
        return made

    def __repr__(self) -> str:
        return f"<Workshop {self.code}: {len(self.deals)} deals>"


def _put_bytes(out: codes.Packer, payload: bytes) -> None:
    for byte in (len(payload), *payload):
        out.put(byte, 256)


def _take_bytes(data: codes.Unpacker) -> bytes:
    return bytes(data.take(256) for _ in range(data.take(256)))


def _put_deal(out: codes.Packer, deal: Deal) -> None:
    version, payload = codes.decode(share.KIND, share.VERSION, share_code(deal))
    out.put(version, 10)
    _put_bytes(out, payload)


def _take_deal(data: codes.Unpacker) -> Deal:
    return from_share_code(codes.encode(share.KIND, data.take(10), _take_bytes(data)))


def _take_lesson(data: codes.Unpacker) -> OwnLesson:
    title = _take_bytes(data).decode()
    opponents, model = (RULE_BOTS[data.take(len(RULE_BOTS))] for _ in range(2))
    return OwnLesson(title, opponents, model, _take_deal(data))


def _decoded(text: str) -> tuple[int, bytes]:
    if isinstance(text, str):
        if re.search(rf"(?i){KIND}[\s-]*[1-9IL]", text):
            text = re.sub(rf"(?i){KIND}[\s-]+(?=\d)", KIND, text)
        elif re.search(r"(?i)(RESULT|DEAL)\d-", text):
            raise codes.CodeError(f"That is another kind of code. A workshop code starts with {KIND}.")
        else:
            # The checksum tells which first word was left out.
            text = ": ".join(f"{KIND}{version}-{text}" for version in _LESSON_ROOM)
    return codes.decode(KIND, VERSION, text, "workshop code")


def read_lessons(given: Any) -> tuple[Lesson | LessonText, ...]:
    """Lessons by number, by name or by the path of a file, each once, in the order given.

    >>> read_lessons("5, 07-shooting-the-moon.ipynb lowman")
    (5, 7, 9)
    """
    parts = [given] if isinstance(given, str | int | os.PathLike) else given
    return tuple(dict.fromkeys(lesson for part in parts for lesson in _lessons_in(part)))


def _lessons_in(part: Any) -> list[Lesson | LessonText]:
    if isinstance(part, OwnLesson | LessonText):
        return [part]
    words = re.findall(r"[^\s,;]+", str(part))
    if str(part).lower().endswith(SUFFIXES) and (len(words) == 1 or os.path.exists(os.path.expanduser(part))):
        path = Path(part).expanduser()
        return [LessonText(path.name, text_of(path))]
    if len(words) > 1:
        return [lesson for word in words for lesson in _lessons_in(word)]
    return [_number_of(word.lower().removesuffix(".ipynb")) for word in words]


def _number_of(word: str) -> int:
    name = syllabus.lesson_called(word) or {name[3:]: name for name in LESSONS}.get(word)
    if name not in LESSONS:
        raise ValueError(
            f"There is no lesson {word!r}. Give numbers from: {', '.join(LESSONS)}. "
            "For your own, give its .yaml file."
        )
    return LESSONS.index(name) + 1


def _settled(file: LessonText, seed: int, rules: Rules) -> OwnLesson:
    lesson = bank.own_lesson(file, seed, rules)
    return replace(lesson, deal=_as_dealt(f"The deal from {file.name}", lesson.deal))


def deals_in(record: Record, source: str) -> tuple[Deal, ...]:
    if not record.deals:
        raise ValueError(f"{source} has scores but no cards, so there is nothing to play. Give whole deals.")
    return tuple(record.deals)


def _as_dealt(called: str, deal: Deal) -> Deal:
    if not isinstance(deal, Deal):
        raise ValueError(f"{called} must be a deal, not a {type(deal).__name__}.")
    # Level totals make nobody low, so such a deal is played for points.
    totals = deal.totals if deal.low else None
    if totals and max(totals.values()) >= deal.rules.target:
        raise ValueError(f"{called} starts with a total of {deal.rules.target} or more. Lower it.")
    return Deal.from_hands(deal.dealt, deal.passing or "hold", deal.rules, totals)
