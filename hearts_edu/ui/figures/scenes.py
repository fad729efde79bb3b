"""A deal as a row of scenes: what is on the table at each step, and the words for it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hearts_edu.records import Record
from hearts_edu.rules import (
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEATS,
    BySeat,
    Card,
    Cards,
    Deal,
    Seat,
    Trick,
    View,
    sort_hand,
)
from hearts_edu.rules.legal import breaks_hearts
from hearts_edu.rules.scoring import add_scores, high_seats, low_seats
from hearts_edu.rules.words import counted, listed
from hearts_edu.ui.figures.theme import seat_names

_STAGES = ("start", "pass", "end")


@dataclass(frozen=True)
class Scene:
    """One step of a replay. From one seat, it holds nothing that the seat didn't know."""

    stage: str  # "pass" (cards chosen), "start" (before the lead), "card" or "end" (the scores)
    position: Deal | View
    hands: BySeat[Cards]  # the cards known to be in each hand
    hidden: BySeat[int]  # how many more each hand holds
    passes: BySeat[Cards]  # as far as they are known
    heading: str
    words: str
    note: str = ""
    mark: str = ""

    @property
    def trick(self) -> Trick:
        """The cards in the middle. A finished trick stays there until the next lead."""
        position = self.position
        return position.tricks[-1] if self.stage == "card" and not position.trick.cards else position.trick

    @property
    def card(self) -> Card | None:
        """The card just played."""
        return self.position.played[-1] if self.stage == "card" else None

    def taken(self, seat: Seat) -> str:
        """A seat's points so far, like "14 points, Q♠"."""
        prizes = [QUEEN_OF_SPADES]
        if self.position.rules.jack_of_diamonds:
            prizes.append(JACK_OF_DIAMONDS)
        held = [str(card) for card in prizes if self.position.taker_of(card) is seat]
        return ", ".join([counted(self.position.points[seat], "point"), *held])

    def standing(self, seat: Seat) -> str:
        """A seat's total, like "total 34, low". This deal counts once its scores are shown."""
        totals = self.position.totals
        if totals is None:
            return ""
        if self.stage == "end":
            totals = add_scores(totals, self.position.scores)
        place = ", low" if seat in low_seats(totals) else ", high" if seat in high_seats(totals) else ""
        return f"total {totals[seat]}{place}"

    def voids(self, seat: Seat) -> str:
        """The suits that a hidden hand has shown out of, like "no ♣ ♦"."""
        view = self.position
        if not isinstance(view, View) or not self.hidden[seat] or not view.voids[seat]:
            return ""
        return "no " + " ".join(suit.symbol for suit in view.voids[seat])


def scenes(
    deal: Deal | View,
    names: Mapping[Any, str] | None = None,
    seat: str | None = None,
    notes: Mapping[Any, str] | None = None,
    marks: Mapping[Any, str] | None = None,
) -> list[Scene]:
    """The pass if there is one, the start, each card played, and the scores if the deal is over."""
    who = seat_names(names)
    steps = _steps(deal, None if seat is None else Seat(seat))
    places = [position.played[-1] if stage == "card" else stage for stage, position in steps]
    said, marked = _by_step(notes, places, deal.played), _by_step(marks, places, deal.played)
    return [
        Scene(stage, position, *_known(position), *_told(stage, position, who), note, mark)
        for (stage, position), note, mark in zip(steps, said, marked, strict=True)
    ]


def record_notes(record: Record, number: int) -> dict[int | str, str]:
    """A record's notes on one deal, as `scenes` takes them. A trick's note goes with its last card."""
    played = len(record.deals[number - 1].played)
    return {
        min(4 * trick, played) if trick else "pass": text
        for (deal, trick), text in record.notes.items()
        if deal == number
    }


def _steps(deal: Deal | View, seat: Seat | None) -> list[tuple[str, Deal | View]]:
    history: list[Deal | View]
    before: Deal | View
    if isinstance(deal, View):
        if seat not in (None, deal.seat):
            raise ValueError(f"This is {deal.seat.full_name}'s view, so it can't show another seat's.")
        before, history = _view_history(deal)
    else:
        before, history = deal.restart()._with(passes=deal.passes), list(deal.history())
    steps: list[tuple[str, Deal | View]] = [("pass", before)] if before.phase == "pass" else []
    if deal.phase != "pass":
        steps += [("start", history[0]), *(("card", position) for position in history[1:])]
    if deal.is_over:
        steps.append(("end", deal))
    return [(stage, p.view(seat) if seat and isinstance(p, Deal) else p) for stage, p in steps]


def dealt_hand(view: View) -> Cards:
    """The 13 cards that the seat was dealt."""
    held = {*view.hand, *view.passed, *(card for seat, card in view.plays if seat is view.seat)}
    return sort_hand(held - set(view.received))


def _view_history(view: View) -> tuple[View, list[Deal | View]]:
    if view.phase == "pass":
        return view, []
    dealt = dealt_hand(view)
    known: dict[str, Any] = {"passing": view.passing, "rules": view.rules, "totals": view.totals}
    leader = (*view.tricks, view.trick)[0].leader
    now = View.from_hand(view.seat, dealt, passed=view.passed, received=view.received, leader=leader, **known)
    before = View.from_hand(view.seat, dealt, **known)._with(passed=view.passed) if view.passed else now
    history: list[Deal | View] = [now]
    for card in view.played:
        history.append(now := now.play(card))
    return before, history


def _by_step(given: Mapping[Any, str] | None, places: list[Card | str], played: Cards) -> list[str]:
    found = [""] * len(places)
    for key, text in (given or {}).items():
        place = _place(key, played)
        if place not in places:
            # Without a pass the deal opens at the start, and an unfinished deal ends at its last card.
            place = places[-1] if place == "end" else places[0]
        step = places.index(place)
        found[step] = f"{found[step]} {text}".strip()
    return found


def _place(key: Any, played: Cards) -> Card | str:
    if key in _STAGES:
        return str(key)
    if isinstance(key, int):
        if not 0 <= key <= len(played):
            raise ValueError(f"There is no card number {key}: this deal has {len(played)} played.")
        return played[key - 1] if key else "start"
    if Card(key) not in played:
        raise ValueError(f"{Card(key)} isn't played in this deal, so a note or mark can't go on it.")
    return Card(key)


def _known(position: Deal | View) -> tuple[BySeat[Cards], BySeat[int], BySeat[Cards]]:
    if isinstance(position, Deal):
        return position.hands, BySeat.of([0] * 4), position.passes
    nothing = BySeat.of([Cards()] * 4)
    hands, passes = nothing.but(position.seat, position.hand), nothing.but(position.seat, position.passed)
    if position.phase != "pass" and position.passed_to and position.received_from:
        hands = hands.but(position.passed_to, sort_hand(set(position.passed) - set(position.played)))
        passes = passes.but(position.received_from, position.received)
    return hands, BySeat.of(position.hand_sizes[seat] - len(hands[seat]) for seat in SEATS), passes


def _does(name: str, verb: str) -> str:
    """A name and its verb, so that a learner called "You" reads "You lead"."""
    return f"{name} {verb}" if name.lower() == "you" else f"{name} {verb}{'es' if verb[-1] == 's' else 's'}"


def _told(stage: str, position: Deal | View, who: BySeat[str]) -> tuple[str, str]:
    if stage == "pass":
        chosen = position.passed if isinstance(position, View) else any(position.passes.values())
        way = "across" if position.passing == "across" else f"to the {position.passing}"
        key = " Those chosen are yellow." if chosen else ""
        return "The pass", f"Each player passes three cards {way}.{key}"
    if stage == "start":
        opening = {None: "The pass wasn't recorded.", "hold": "A hold deal: nobody passes."}
        words = opening.get(position.passing, "Cards that were passed are now blue.")
        return "Trick 1", f"{words} {_does(who[position.trick.leader], 'start')}, with the 2♣."
    if stage == "end":
        return "The scores", _result(position, who)
    return f"Trick {(len(position.played) + 3) // 4}", _play(position, who)


def _play(position: Deal | View, who: BySeat[str]) -> str:
    trick = position.trick if position.trick.cards else position.tricks[-1]
    seat, card = trick.plays[-1]
    if len(trick.cards) == 1:
        words = [f"{_does(who[seat], 'lead')} {card}."]
    elif card.suit is trick.cards[0].suit:
        words = [f"{_does(who[seat], 'play')} {card}."]
    else:
        name = "you" if who[seat] == "You" else who[seat]
        words = [f"Out of {trick.cards[0].suit.plural}, {_does(name, 'discard')} {card}."]
    if breaks_hearts(card, position.rules) and not any(
        breaks_hearts(earlier, position.rules) for earlier in position.played[:-1]
    ):
        words.append("Hearts are broken.")
    if len(trick.cards) == 4:
        points = f" and {counted(trick.points, 'point')}" if trick.points else ""
        words.append(f"{_does(who[trick.taker], 'take')} the trick{points}.")
    return " ".join(words)


def _result(position: Deal | View, who: BySeat[str]) -> str:
    scores = listed(f"{who[seat]} {position.scores[seat]}" for seat in SEATS)
    moon = f"{who[position.shooter]} shot the moon! " if position.shooter else ""
    return f"{moon}{scores}."
