"""A learner's hand-in: their name and all four seats' play, as one code."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import combinations

from hearts_edu.engine.version import WEIGHTS_VERSION
from hearts_edu.players import BOTS_VERSION, best_moon_choice, bot
from hearts_edu.rules import SEATS, Deal
from hearts_edu.support import codes
from hearts_edu.support.names import clean_name as clean_name
from hearts_edu.support.names import name_key as name_key
from hearts_edu.workshop.design import BOT_SEED, MARKS, MOST_DEALS, SEAT, SetDeal, Workshop

KIND, VERSION = "RESULT", 2
LONGEST_NAME = 30
TICKETS = 2**32
_PASSES = tuple(combinations(range(13), 3))
_MOONS = ("add", "subtract")


class Refused(ValueError):
    """A hand-in that reads well and can't be counted. `name` is whose it is."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.name = name


def check_name(text: str) -> str:
    name = clean_name(text)
    if not name:
        raise ValueError("Type your name, so that your leader knows whose result this is.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"That name is too long. Use at most {LONGEST_NAME} letters.")
    return name


def alias(ticket: int) -> str:
    """What a learner is called while names are hidden."""
    return f"Player {ticket % 9000 + 1000}"


def name_in(damaged: str) -> str:
    """The name at the start of a code that fails its checksum, if that much can be read."""
    body = re.sub("[^0-9A-Z]", "", damaged[len(KIND) + 1 : 400].upper())
    bits = "".join(f"{max(codes.DIGITS.find(digit), 0):05b}" for digit in body)
    size, *data = [int(bits[start : start + 8], 2) for start in range(0, len(bits) - 7, 8)] or [0]
    name = bytes(data[:size]).decode(errors="replace")
    is_whole = size <= len(data) and "\ufffd" not in name and len(name) <= LONGEST_NAME
    return name if is_whole and name == clean_name(name) else ""


@dataclass(frozen=True)
class HandIn:
    workshop: Workshop
    name: str
    ticket: int  # drawn on joining. It tells a learner who has changed their name from a new one.
    deals: tuple[Deal, ...]  # the finished ones, from the first
    bots_version: int = BOTS_VERSION
    weights_version: int = WEIGHTS_VERSION  # carried only where the opponents use the weights

    @property
    def is_verified(self) -> bool:
        """Whether the bots' plays can be checked, and not only their legality."""
        is_retrained = self.workshop.needs_engine and self.weights_version != WEIGHTS_VERSION
        return self.bots_version == BOTS_VERSION and not is_retrained

    @property
    def code(self) -> str:
        out, name = codes.Packer(), self.name.encode()
        # First, and in whole bytes, so that `name_in` can say whose a damaged code is.
        for byte in (len(name), *name):
            out.put(byte, 256)
        out.put(self.workshop.mark, MARKS)
        out.put(self.ticket, TICKETS)
        out.put_number(self.bots_version)
        if self.workshop.needs_engine:
            out.put_number(self.weights_version)
        out.put(len(self.deals), MOST_DEALS + 1)
        for deal in self.deals:
            _put_play(out, deal)
        return codes.encode(KIND, 2 if self.workshop.needs_engine else 1, out.to_bytes())

    @classmethod
    def read(cls, text: str, workshop: Workshop) -> HandIn:
        """Replay a code against the workshop's deals. Raises `CodeError` or `Refused`."""
        version, payload = codes.decode(KIND, VERSION, text, "result code")
        data = codes.Unpacker(payload)
        spelled = bytes(data.take(256) for _ in range(data.take(256))).decode(errors="replace")
        name = clean_name(spelled)[:LONGEST_NAME] or "No name"
        if data.take(MARKS) != workshop.mark:
            raise Refused(name, "This is from another pack: it was played with a different workshop code.")
        ticket, bots = data.take(TICKETS), data.take_number()
        weights, count = data.take_number() if version > 1 else WEIGHTS_VERSION, data.take(MOST_DEALS + 1)
        deals = tuple(_take_play(data, each.deal) for each in workshop.deals[:count])
        if len(deals) != count or not data.is_empty:
            raise Refused(name, "This has been altered: it isn't legal play of this pack's deals.")
        if not deals:
            raise Refused(name, "This holds no finished deal.")
        hand_in = cls(workshop, name, ticket, deals, bots, weights)
        for each, deal in zip(workshop.deals, deals if hand_in.is_verified else (), strict=False):
            if slip := _altered(each, deal):
                raise Refused(name, f"The bots' play has been altered. In deal {each.number}, {slip}.")
        return hand_in


def _put_play(out: codes.Packer, deal: Deal) -> None:
    # Each move is stored as its place among the legal ones, so no code can hold an illegal move.
    for seat in SEATS:
        if deal.passes[seat]:
            out.put(_PASSES.index(tuple(map(deal.dealt[seat].index, deal.passes[seat]))), len(_PASSES))
    for before, card in zip(deal.history(), deal.played, strict=False):
        legal = before.legal_cards
        out.put(legal.index(card), len(legal))
    if deal.moon_choice:
        out.put(_MOONS.index(deal.moon_choice), 2)


def _take_play(data: codes.Unpacker, deal: Deal) -> Deal:
    for seat in deal.yet_to_pass:
        deal = deal.pass_cards(seat, [deal.dealt[seat][n] for n in _PASSES[data.take(len(_PASSES))]])
    while legal := deal.legal_cards:
        deal = deal.play(legal[data.take(len(legal))])
    return deal.choose_moon(_MOONS[data.take(2)]) if deal.phase == "moon" else deal


def _altered(setting: SetDeal, deal: Deal) -> str:
    """The first move that isn't the bot's own, in words."""
    player = bot(setting.opponents, BOT_SEED)
    for seat in setting.deal.yet_to_pass:
        if seat is not SEAT:
            passed = deal.passes[seat]
            if passed != player.choose_pass(setting.deal.view(seat)):
                return f"{seat.full_name} would not pass {passed}"
    *history, last = deal.history()
    for before, (seat, card) in zip(history, deal.plays, strict=True):
        if seat is not SEAT and player.choose_card(before.view(seat)) != card:
            return f"{seat.full_name} would not play {card} in trick {before.trick_number}"
    if last.turn and last.turn is not SEAT and deal.moon_choice != best_moon_choice(last.view(last.turn)):
        return f"{last.turn.full_name} would score the moon the other way"
    return ""
