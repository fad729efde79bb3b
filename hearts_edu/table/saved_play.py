"""How far a table has got, and the saved form in which a browser keeps that."""

from __future__ import annotations

import base64
import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeAlias

from hearts_edu.records import from_share_code, share_code
from hearts_edu.rules import Deal, Game, Rules, Seat
from hearts_edu.rules.seats import passing_after
from hearts_edu.support.errors import TooNew

Start: TypeAlias = Deal | Game | Sequence[Deal] | str | None
SAVE_VERSION = 1
_code = lru_cache(maxsize=256)(share_code)


@dataclass(frozen=True)
class SavedPlay:
    """A game, or a list of set deals, part-way through."""

    deal: Deal
    start: Deal  # where this deal was taken up: undo goes back no further
    seed: int
    before: Game | None = None  # the game before this deal; set deals have none
    earlier: tuple[Deal, ...] = ()
    upcoming: tuple[Deal, ...] = ()
    played_out_from: int | None = None  # in a deal that was finished early, how many cards had been played

    @classmethod
    def begin(cls, start: Start, rules: Rules | None, seed: int) -> SavedPlay:
        if isinstance(start, str):
            start = from_share_code(start)
        if start is None:
            start = Game(rules)
        elif rules is not None:
            raise ValueError(
                "A deal or a game has its own house rules. Give rules= when you make it instead."
            )
        if isinstance(start, Game):
            if start.is_over:
                raise ValueError("That game is over. Table() starts a new one.")
            deal = start.next_deal(seed)
            return cls(deal, deal, seed, start, start.deals)
        deals: tuple[Any, ...] = tuple(start) if isinstance(start, Sequence) else (start,)
        if not deals or not all(isinstance(deal, Deal) for deal in deals):
            raise ValueError(
                f"A table starts from a Deal, a list of deals, a Game or a share code, not {start!r}."
            )
        return cls(deals[0], deals[0], seed, upcoming=deals[1:])

    @property
    def game(self) -> Game | None:
        return self.before.add(self.deal) if self.before and self.deal.is_over else self.before

    @property
    def finished(self) -> tuple[Deal, ...]:
        return (*self.earlier, self.deal) if self.deal.is_over else self.earlier

    @property
    def is_over(self) -> bool:
        game = self.game
        return self.deal.is_over and (game.is_over if game else not self.upcoming)

    def next(self) -> SavedPlay:
        if not self.deal.is_over or self.is_over:
            raise ValueError("There are no more deals." if self.is_over else "Finish this deal first.")
        game = self.game
        deal = game.next_deal(self.seed) if game else self.upcoming[0]
        return SavedPlay(deal, deal, self.seed, game, self.finished, self.upcoming[1:])

    def at(self, deal: Deal) -> SavedPlay:
        has_same_cards = deal.played == self.deal.played
        return replace(self, deal=deal, played_out_from=self.played_out_from if has_same_cards else None)

    def has_moved(self, seats: Sequence[Seat]) -> bool:
        """Whether any of these seats has passed or played since the deal was taken up."""
        passed = any(self.deal.passes[seat] and not self.start.passes[seat] for seat in seats)
        return passed or any(seat in seats for seat, _ in self.deal.plays[len(self.start.played) :])

    def saved(self, extras: dict[str, Any]) -> str:
        """Opaque, so that no hand can be read at a glance, though not secret."""
        content: dict[str, Any] = {
            "earlier": [_code(deal) for deal in self.earlier],
            "upcoming": [_code(deal) for deal in self.upcoming],
            "deal": _code(self.deal),
            "start": _code(self.start),
            "seed": self.seed,
            "game": self.before is not None,
            "extras": extras,
        }
        # Left out when there is none, since the name under which a table is kept is made from this text.
        if self.played_out_from is not None:
            content["played_out_from"] = self.played_out_from
        return f"{SAVE_VERSION}.{base64.b64encode(zlib.compress(json.dumps(content).encode())).decode()}"

    @classmethod
    def restored(cls, saved: str) -> tuple[SavedPlay, dict[str, Any]]:
        version, _, body = saved.partition(".")
        if version.isdecimal() and int(version) > SAVE_VERSION:
            raise TooNew("That game was saved by a newer hearts-edu. Upgrade to resume it.")
        try:
            content = json.loads(zlib.decompress(base64.b64decode(body)))
            deal, start = from_share_code(content["deal"]), from_share_code(content["start"])
            earlier, upcoming = (tuple(map(from_share_code, content[key])) for key in ("earlier", "upcoming"))
            before = None
            if content["game"]:
                first = (*earlier, deal)[0]
                before = Game(deal.rules, first.totals, passing_after(deal.passing or "hold", -len(earlier)))
                for finished in earlier:
                    before = before.add(finished)
            progress = cls(
                deal, start, content["seed"], before, earlier, upcoming, content.get("played_out_from")
            )
            return progress, dict(content["extras"])
        except (ValueError, KeyError, TypeError, zlib.error) as error:
            raise ValueError("The saved game is damaged, so it can't be resumed.") from error


def find_saved(text: str) -> str | None:
    """The saved game that was pasted as `text`, if it is one."""
    found = re.fullmatch(r"[0-9]+\.[A-Za-z0-9+/=]+", "".join(text.split()))
    return found[0] if found else None
