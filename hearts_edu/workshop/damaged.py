"""A result code that fails its checksum, and whether a whole one has made up for it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from hearts_edu.support.codes import LOOK_ALIKES
from hearts_edu.workshop.handins import KIND, HandIn

_GROUP = 8
_CHECKSUM = 7
_EDGE = 3  # characters to allow where one part of a code runs into the next


def _body(text: str) -> str:
    return re.sub("[^0-9A-Z]", "", re.sub(f"^{KIND} ?[1-9]", "", text.upper())).translate(LOOK_ALIKES)


def _code_after(hand_in: HandIn, deals: int) -> str:
    return _body(replace(hand_in, deals=hand_in.deals[:deals]).code)


def _who(hand_in: HandIn) -> str:
    """The start that all of a learner's codes share. The number of deals comes next."""
    return _body(replace(hand_in, deals=()).code)[: -_CHECKSUM - _EDGE]


@dataclass(frozen=True)
class Damaged:
    start: str  # up to the first space, so surely part of the code
    rest: str  # with all that follows, which may be more of the code, or talk

    @classmethod
    def read(cls, text: str) -> Damaged:
        start, rest = _body(text.split()[0]), _body(text)
        return cls(start if len(start) >= _GROUP else rest[:_GROUP], rest)

    def is_from(self, hand_in: HandIn) -> bool:
        who = _who(hand_in)
        return who.startswith(self.start) or self.rest.startswith(who)

    def is_answered_by(self, hand_in: HandIn, codes: Iterable[str], came_later: bool) -> bool:
        """Whether `hand_in`, which came as `codes`, holds all that this did. An earlier code may not."""
        if any(_body(code)[-_CHECKSUM:] in self.rest for code in codes):
            return True
        if not self.is_from(hand_in):
            return False
        count, telling = len(hand_in.deals), len(_who(hand_in)) + _CHECKSUM
        if count == len(hand_in.workshop.deals):
            return True
        if any(self.rest.startswith(_code_after(hand_in, deals + 1)[:telling]) for deals in range(count)):
            return True
        # Too little may be left to say how many deals it held.
        return came_later and len(self.start) < telling
