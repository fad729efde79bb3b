"""A position as one player at a real table knows it, typed as text."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from hearts_edu.records.drafts import WrittenTrick, taker, with_advice, wrong_leader
from hearts_edu.records.errors import RecordError, at, fault, quoted, within
from hearts_edu.records.hearts import lines
from hearts_edu.records.hearts.reader import FORMAT, add_trick, check_format
from hearts_edu.records.house_rules import RulesGiven, read_rules, rules_for, write_rules
from hearts_edu.records.limits import check_size
from hearts_edu.records.text import card_in, mend, plain, read_any_hand, read_cards, seat_in
from hearts_edu.rules import TWO_OF_CLUBS, Cards, Rules, Seat, View, sort_hand

_LABELS = {
    "format": "format",
    "seat": "(?:my )?seat|i am|me",
    "hand": "(?:my )?hand|my cards|(?:i was )?dealt|i hold|i have|holding",
    "pass": "pass|passing",
    "passed": "(?:i )?(?:passed|gave)(?: (?:to the )?(left|right|across))?",
    "received": "(?:i )?(?:received|got)",
    "rules": "(?:house )?rules",
    "totals": "totals?",
    "leader": "leader|first lead",
    "played": "played|play|cards played|tricks",
    "names": "names|players",
    "aside": r"title|notes?|(?:deal|board) ?[0-9]*|hands",
}
_ONE_PBN_HAND = re.compile(
    r'(?i)(?:\[deal ")?([nesw]) ?: ?((?:- +)*)(\S*\.\S*\.\S*\.[^\s"]*)(?: +-)*(?:"\])?'
)
_PBN_LIKE = re.compile(r"(?i)(?<![\w.])(?=[\w.]{11})(?:(?:10|[2-9tjqka])*\.){2,3}(?:10|[2-9tjqka])*(?![\w.])")
_PASSES = re.compile(r"(?i)(.{1,80}?) pass(?:es|ed)\b\s*:?(.*)")
_EXAMPLE = (
    "Write lines like 'Hand: AJ7654.874.852.9', 'Pass: left', 'Passed: AS JS 9C', 'Received: KS QH QC' "
    "and '1. E: 2C 3C'."
)


def position(text: str, rules: RulesGiven = None) -> View:
    """What one seat knows, from its hand, its pass and the cards played. The seat is South unless stated.

    The hand may be the 13 cards dealt, the 13 held after the pass, or just those still held.

    >>> position("Hand: K3.QJ62.T9.Q8754 \\n 1. E: 2C")
    <View from South: trick 1, South to play after 2♣; holding 4♣ 5♣ 7♣ 8♣ Q♣ 9♦ 10♦ 2♥ 6♥ J♥ Q♥ 3♠ K♠>
    """
    return read_position(text, rules, {})


def read_position(text: str, rules: RulesGiven, known: Mapping[str, Any]) -> View:
    """`position`, taking from `known` any "seat", "rules" and "totals" that the text doesn't state."""
    if not isinstance(text, str):
        raise RecordError(f"A position is text, not a {type(text).__name__}. {_EXAMPLE}")
    with within("Your position"):
        check_size(len(text))
        typed = _Typed()
        for line in _lines(text):
            if line.text:
                with at(line.place):
                    typed.take(line.place, line.text)
        typed.said = {**known, **typed.said}
        return typed.checked_view(rules_for(typed.said.get("rules"), rules))


def looks_like_position(text: str) -> bool:
    """Whether the text gives just one hand, though it may be mistyped."""
    hands = 0
    with suppress(RecordError):
        for line in _lines(text[:20_000]):
            label, value = lines.split_label(line.text)
            if _name_of(label) in (None, "hand") and not (value and lines.split_trick(line.text)):
                hands += _hands_in(line.text)
    return hands == 1


def _hands_in(line: str) -> int:
    if pbn := _PBN_LIKE.findall(line):
        return len(pbn)
    _, value = lines.split_label(line)
    cards = [word for word in re.split(r"[\s,;:]+", line[:400]) if card_in(word)]
    return 1 if _whole_hand(line) or _whole_hand(value) or 8 < len(cards) < 16 else 0


def _lines(text: str) -> list[lines.TextLine]:
    found = list(lines.read_lines(mend(text)))
    # A hand by itself may take a line for each suit.
    if 1 < len(found) <= 4 and len(_whole_hand(hand := " ".join(line.text for line in found)) or ()) == 13:
        return [found[0]._replace(text=hand)]
    return found


def _name_of(label: str) -> str | None:
    return next((name for name, pattern in _LABELS.items() if re.fullmatch(pattern, label)), None)


def position_text(view: View) -> str:
    """The text that `position` reads back as this view."""
    if not isinstance(view, View):
        raise RecordError(f"Give one seat's view, such as deal.view('S'), not a {type(view).__name__}.")
    mine = [card for seat, card in view.plays if seat is view.seat]
    dealt = [card for card in (*view.hand, *mine) if card not in view.received]
    out = [f"Format: {FORMAT}", f"Seat: {view.seat.full_name}"]
    if view.rules != Rules():
        out.append(f"Rules: {write_rules(view.rules)}")
    if view.totals:
        out.append(f"Totals: {lines.write_numbers(view.totals)}")
    out.append(f"Hand: {Cards((*dealt, *(view.passed if view.received else ()))).pbn}")
    if view.passing:
        out.append(f"Pass: {view.passing}")
    if view.received:
        out += [f"Passed: {lines.write_cards(view.passed)}", f"Received: {lines.write_cards(view.received)}"]
    if view.turn and not view.played:
        out.append(f"Leader: {view.turn.full_name}")
    tricks = [trick for trick in (*view.tricks, view.trick) if trick.cards]
    out += [f"{n}. {trick.leader}: {lines.write_cards(trick.cards)}" for n, trick in enumerate(tricks, 1)]
    return "\n".join(out) + "\n"


class _Typed:
    def __init__(self) -> None:
        self.said: dict[str, Any] = {}
        self.places: dict[str, str] = {}
        self.tricks: list[WrittenTrick] = []

    def take(self, place: str, text: str) -> None:
        label, value = lines.split_label(text)
        names = self.said.get("names")
        if name := _name_of(label):
            self._labelled(place, name, label, value)
        elif "hand" not in self.said and ":" in value and (hand := _whole_hand(text)):
            self._say(place, "hand", hand)  # In "S: AK2 H: Q", the S is a suit.
        elif "hand" not in self.said and (pbn := _ONE_PBN_HAND.fullmatch(plain(text))):
            self._say(place, "seat", Seat(pbn[1]).after(pbn[2].count("-")))
            self._say(place, "hand", read_any_hand(pbn[3]))
        elif (passes := _PASSES.fullmatch(text)) and (seat := seat_in(passes[1], names)):
            is_own = seat is self.said.get("seat", Seat.S)
            self._say(place, "passed" if is_own else "received", read_any_hand(passes[2]))
        elif seat := seat_in(label, names):
            cards = read_any_hand(value)
            if "hand" in self.said or (TWO_OF_CLUBS in cards and len(cards) <= 4):
                self._trick(place, None, seat, value)
            else:
                self._say(place, "seat", seat)
                self._say(place, "hand", cards)
        elif "hand" not in self.said and (hand := _whole_hand(text)):
            self._say(place, "hand", hand)
        elif numbered := lines.split_trick(text):
            self._trick(place, numbered[0], *lines.split_leader(numbered[1], names))
        else:
            raise ValueError(f"{quoted(text)} isn't understood. {_EXAMPLE}")

    def _say(self, place: str, name: str, value: object) -> None:
        if self.said.get(name, value) != value:
            raise ValueError(f"'{name.capitalize()}' was already given, on {self.places[name]}.")
        self.said[name], self.places[name] = value, place

    def _labelled(self, place: str, name: str, label: str, value: str) -> None:
        if name == "format":
            check_format(plain(value))
        elif name == "names":
            self._say(place, name, lines.read_names(value))
        elif name == "played":
            leader, rest = lines.split_leader(value)
            cards = read_cards(rest)
            for start in range(0, len(cards), 4):
                add_trick(
                    self.tricks,
                    WrittenTrick(place, None if start else leader, cards[start : start + 4]),
                    None,
                )
        elif name in ("seat", "leader"):
            self._say(place, name, Seat(plain(value).removesuffix(".")))
        elif name != "aside" and plain(value).lower() not in lines.NOT_GIVEN:
            if name == "passed" and label.endswith(("left", "right", "across")):
                self._say(place, "pass", label.split()[-1])
            readers: dict[str, Callable[[str], object]]
            readers = {"pass": lines.read_passing, "rules": read_rules, "totals": lines.read_numbers}
            self._say(place, name, readers.get(name, read_any_hand)(value))

    def _trick(self, place: str, number: int | None, leader: Seat | None, text: str) -> None:
        cards = lines.read_trick_cards(place, leader, text)
        if cards:
            add_trick(self.tricks, WrittenTrick(place, leader, cards), number)
        elif leader and not self.tricks:
            self._say(place, "leader", leader)

    def checked_view(self, rules: Rules) -> View:
        try:
            return self._view(rules)
        except RecordError as error:
            raise with_advice(error, rules, self._view) from None

    def _view(self, rules: Rules) -> View:
        said = self.said
        if "hand" not in said:
            raise RecordError(f"there is no hand here. {_EXAMPLE}")
        seat, passed, received = said.get("seat", Seat.S), said.get("passed", ()), said.get("received", ())
        leader = (self.tricks[0].leader if self.tricks else None) or said.get("leader")
        hand = self._held(seat, leader)
        if received and set(received) <= set(hand) and not set(passed) & set(hand):
            hand = sort_hand((*(card for card in hand if card not in received), *passed))
        if self.tricks and said.get("pass") not in (None, "hold") and not passed:
            raise fault(
                self.places["pass"], "add 'Passed:' and 'Received:' lines, or leave this line out.", seat
            )
        with at(
            self.places["hand"] if len(set(hand)) != 13 else self.places.get("passed", self.places["hand"]),
            seat,
        ):
            view = View.from_hand(
                seat,
                hand,
                passing=said.get("pass"),
                passed=passed,
                received=received,
                leader=leader,
                rules=rules,
                totals=said.get("totals"),
            )
        for number, (place, led, cards) in enumerate(self.tricks, 1):
            if led and led is not view.turn:
                raise wrong_leader(place, number, led, view.turn)
            for card in cards:
                with at(place, view.turn):
                    view = view.play(card)
        return view

    def _held(self, seat: Seat, leader: Seat | None) -> Cards:
        """The hand with the cards that it has played put back."""
        hand: Cards = self.said["hand"]
        if len(hand) >= 13 or not self.tricks:
            return hand
        if leader is None:
            raise fault(self.tricks[0].place, "say who led to the first trick, like '1. E: 2C 3C 4C QC'.")
        mine = []
        for _, led, cards in self.tricks:
            leader = led or leader
            mine += [
                card for step, card in enumerate(cards) if leader.after(step) is seat and card not in hand
            ]
            leader = taker(leader, cards)
        return sort_hand((*hand, *mine))


def _whole_hand(text: str) -> Cards | None:
    try:
        hand = read_any_hand(text)
    except ValueError:
        return None
    return hand if len(hand) > 4 else None
