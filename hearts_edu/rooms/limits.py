"""How much one server takes, and the allowances that slow whoever asks too often."""

from __future__ import annotations

MOST_ROOMS = 20
MOST_PEOPLE = 500  # in a room
MOST_TABLES = 500  # in a room: a workshop gives each learner one
MOST_LINES = 1000
MOST_STRANGERS = 100  # lines from one address that have yet to say who they are
HELLO_SECONDS = 10
LONGEST_NAME = 24
LONGEST_TITLE = 60
LONGEST_MESSAGE = 2_000  # bytes
LONGEST_HOST_MESSAGE = 64_000  # which may hold a pasted position
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 100
MOST_UNSENT = 2_000_000  # bytes that wait for one browser, before it is taken to have stalled
MOST_UNSENT_TO_HOST = 64_000_000
MOST_QUESTIONS = 2  # that one browser may have waiting for the coach
GUESSES_AT_ONCE = 10
SECONDS_A_GUESS = 5


class Allowance:
    """A token bucket: `most` at once, and then `rate` a second.

    >>> allowance = Allowance(most=2, rate=1)
    >>> [allowance.spend(now) for now in (0, 0, 0, 1)]
    [True, True, False, True]
    """

    def __init__(self, most: float, rate: float) -> None:
        self.most, self.rate = most, rate
        self._left, self._counted_at = most, 0.0

    def left(self, now: float) -> float:
        return min(self.most, self._left + (now - self._counted_at) * self.rate)

    def spend(self, now: float) -> bool:
        left = self.left(now)
        if left >= 1:
            self._left, self._counted_at = left - 1, now
        return left >= 1


class Guesses:
    """Wrong codes and secrets, counted by address, and in all for someone who has many addresses."""

    def __init__(self) -> None:
        self._by_address: dict[str, Allowance] = {}
        self._in_all = Allowance(30 * GUESSES_AT_ONCE, 30 / SECONDS_A_GUESS)

    def check(self, address: str, now: float) -> None:
        """Call before looking a code up: if a right one got through, wrong ones wouldn't be slowed."""
        if min(self._by_address.get(address, self._in_all).left(now), self._in_all.left(now)) < 1:
            raise ValueError(
                f"Too many wrong codes have been tried. Wait {SECONDS_A_GUESS} seconds, and try again."
            )

    def count(self, address: str, now: float) -> None:
        self._by_address = {key: each for key, each in self._by_address.items() if each.left(now) < each.most}
        self._by_address.setdefault(address, Allowance(GUESSES_AT_ONCE, 1 / SECONDS_A_GUESS)).spend(now)
        self._in_all.spend(now)
