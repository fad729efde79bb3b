"""What a workshop is, and the code that carries all of it to a learner."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from hearts_edu.records import Record, from_share_code, share, share_code
from hearts_edu.rules import Deal, Rules, Seat
from hearts_edu.rules.chance import derive_seed
from hearts_edu.rules.options import STANDARD, check_rules
from hearts_edu.rules.words import listed
from hearts_edu.support import codes
from hearts_edu.workshop import bank

KIND, VERSION = "PACK", 1
SEAT, BOT_SEED = Seat.S, 0
MOST_DEALS = 16  # so that a result code still fits in a chat message
MARKS = 2**24
_BIGGEST_SEED = 10**18

# From here to the class, every value and its order are part of the code's format.
LESSONS = (
    "01-tricks",
    "02-breaking-hearts",
    "03-ducking",
    "04-the-queen",
    "05-passing",
    "06-counting",
    "07-shooting-the-moon",
    "08-stopping-the-moon",
    "09-lowman",
    "10-lowman-tactics",
    "11-jack-of-diamonds",
)
# The lesson that each of a plan's deals is about.
PLAN_DEALS = {"intro": (3, 4), "moon": (5, 5, 7, 8), "lowman": (4, 6, 9, 9, 9, 10, 10, 10)}
OPPONENTS = ("beginner", "steady", "lowman", "shooter")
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
    lesson: int | None  # None for the leader's own

    @property
    def is_lowman(self) -> bool:
        """Whether it starts from set totals, and so is judged by the chance of winning."""
        return self.deal.totals is not None

    @property
    def model(self) -> str:
        """The bot whose play is shown for comparison."""
        return bank.model_for(self.lesson) if self.lesson else "lowman" if self.is_lowman else "steady"

    @property
    def plain(self) -> str:
        """The bot that plays as someone might before the lesson."""
        return bank.plainer_than(self.model)


@dataclass(frozen=True, repr=False)
class Workshop:
    """A plan and its deals. `lessons` replace the plan's lessons, and `own_deals` its deals.

    >>> Workshop(seed=7, plan="moon")
    <Workshop PACK1-...: 4 deals>
    >>> Workshop.from_code(_.code.lower()) == _
    True
    """

    seed: int
    plan: str = "intro"
    lessons: tuple[int, ...] = ()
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
        if len(self.own_deals) > MOST_DEALS:
            raise ValueError(
                f"That is {len(self.own_deals)} deals, and a workshop has at most {MOST_DEALS}. Give fewer."
            )
        self.__dict__.update(
            lessons=read_lessons(self.lessons),
            rules=check_rules(self.rules),
            own_deals=tuple(_as_dealt(number, deal) for number, deal in enumerate(self.own_deals, 1)),
            advanced=bool(self.advanced),
        )

    @cached_property
    def deals(self) -> tuple[SetDeal, ...]:
        if self.own_deals:
            return tuple(
                SetDeal(number, deal, self.opponents or ("lowman" if deal.totals else "steady"), None)
                for number, deal in enumerate(self.own_deals, 1)
            )
        lessons = self.lessons or PLAN_DEALS[self.plan]
        drawn = zip(lessons, bank.draw(lessons, self.seed, self.rules), strict=True)
        return tuple(
            SetDeal(number, deal, self.opponents or bank.opponents_for(lesson), lesson)
            for number, (lesson, deal) in enumerate(drawn, 1)
        )

    @cached_property
    def code(self) -> str:
        out = codes.Packer()
        out.put(list(PLAN_DEALS).index(self.plan), 3)
        out.put(self.advanced, 2)
        out.put_number(self.seed)
        # What a ready plan leaves alone comes last, where zeros take no room.
        out.put((None, *OPPONENTS).index(self.opponents), 5)
        for name, values in _RULE_VALUES.items():
            out.put(values.index(getattr(self.rules, name)), len(values))
        out.put_number(self.rules.target - 100)
        for lesson in (*self.lessons, 0):
            out.put(lesson, 12)
        for deal in self.own_deals:
            version, payload = codes.decode(share.KIND, share.VERSION, share_code(deal))
            out.put(version, 10)
            for byte in (len(payload), *payload):
                out.put(byte, 256)
        return codes.encode(KIND, VERSION, out.to_bytes())

    @cached_property
    def mark(self) -> int:
        """What a hand-in carries to say which workshop it is from."""
        return derive_seed(self.code) % MARKS

    @classmethod
    def from_code(cls, text: str) -> Workshop:
        """Letter case, spaces and dashes make no difference, and the first word may be left out."""
        if isinstance(text, str):
            if re.search(r"(?i)(RESULT|DEAL)\d-", text) and f"{KIND}{VERSION}" not in text.upper():
                raise codes.CodeError(f"That is another kind of code. A workshop code starts with {KIND}1-.")
            text = re.sub(rf"(?i){KIND}[\s-]+(?=\d)", KIND, text)
            text = text if KIND in text.upper() else f"{KIND}{VERSION}-{text}"
        version, payload = codes.decode(KIND, VERSION, text, "workshop code")
        try:
            workshop = cls._unpack(codes.Unpacker(payload))
        except ValueError as error:
            if "newer" in str(error):
                raise
            raise codes.CodeError("This code doesn't hold a workshop. Ask your leader for it.") from None
        # Hand-ins are tied to the code as it was printed, however a later release would write it.
        workshop.__dict__["code"] = codes.encode(KIND, version, payload)
        return workshop

    @classmethod
    def _unpack(cls, data: codes.Unpacker) -> Workshop:
        plan, advanced, seed = list(PLAN_DEALS)[data.take(3)], bool(data.take(2)), data.take_number()
        opponents = (None, *OPPONENTS)[data.take(5)]
        options = {name: values[data.take(len(values))] for name, values in _RULE_VALUES.items()}
        rules = STANDARD.but(**options, target=data.take_number() + 100)
        lessons = tuple(iter(lambda: data.take(12), 0))
        deals = []
        while not data.is_empty:
            version, payload = data.take(10), bytes(data.take(256) for _ in range(data.take(256)))
            deals.append(from_share_code(codes.encode(share.KIND, version, payload)))
        return cls(seed, plan, lessons, rules, tuple(deals), opponents, advanced)

    def __repr__(self) -> str:
        return f"<Workshop {self.code}: {len(self.deals)} deals>"


def read_lessons(given: Iterable[int | str] | str) -> tuple[int, ...]:
    """Lessons by number or by name, each once, in the order given.

    >>> read_lessons("5, 07-shooting-the-moon.ipynb lowman")
    (5, 7, 9)
    """
    numbers = []
    for part in [given] if isinstance(given, str | int) else given:
        for word in re.findall(r"[^\s,;]+", str(part).lower().replace(".ipynb", "")):
            found = [
                number
                for number, name in enumerate(LESSONS, 1)
                if word in (str(number), name[:2], name[3:], name)
            ]
            if not found:
                raise ValueError(f"There is no lesson {word!r}. Give numbers from: {', '.join(LESSONS)}.")
            numbers += found
    return tuple(dict.fromkeys(numbers))


def deals_in(record: Record, source: str) -> tuple[Deal, ...]:
    if not record.deals:
        raise ValueError(f"{source} has scores but no cards, so there is nothing to play. Give whole deals.")
    return tuple(record.deals)


def _as_dealt(number: int, deal: Deal) -> Deal:
    if not isinstance(deal, Deal):
        raise ValueError(f"Deal {number} must be a deal, not a {type(deal).__name__}.")
    # Level totals make nobody low, so such a deal is played for points.
    totals = deal.totals if deal.low else None
    if totals and max(totals.values()) >= deal.rules.target:
        raise ValueError(f"Deal {number} starts with a total of {deal.rules.target} or more. Lower it.")
    return Deal.from_hands(deal.dealt, deal.passing or "hold", deal.rules, totals)
