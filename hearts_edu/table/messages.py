"""The table's own words: what to do now, what has just happened, and how a deal came out."""

from __future__ import annotations

from hearts_edu.players import ENGINE_BOTS
from hearts_edu.rules import JACK_OF_DIAMONDS, Seat
from hearts_edu.rules.scoring import ALL_POINTS
from hearts_edu.rules.settled import jack_is_left, points_left, taker_of_the_rest
from hearts_edu.rules.words import capital, counted, listed
from hearts_edu.table.stage import Event
from hearts_edu.table.viewer import Sight


def does(sight: Sight, seat: Seat, verb: str, third_person: str = "") -> str:
    """ "You take" or "West takes"."""
    if sight.viewer.is_you(seat):
        return f"You {verb}"
    return f"{sight.seating.names[seat]} {third_person or verb + 's'}"


def did(sight: Sight, seat: Seat, verb: str) -> str:
    return does(sight, seat, verb, verb)


def status(sight: Sight) -> str:
    """The line above the hand."""
    view, mover, awaits, names = sight.view, sight.mover, sight.awaits, sight.seating.names
    if sight.session.trick_on_felt:
        return "" if "taker" in sight.viewer.hidden else _taking(sight)
    if not (awaits and mover):
        return ""
    if awaits == "uncover":
        return f"{names[mover]} is next. Everyone else, look away."
    if awaits == "moon":
        return f"{did(sight, mover, 'shot')} the moon! Choose how to score it."
    if awaits == "pass" and view.passed_to:
        return f"Choose three cards to pass {view.passing}, to {names[view.passed_to]}."
    turn = f"{names[mover]}, your" if sight.viewer.is_shared else "Your"
    if not view.played:
        return f"{turn} lead: 2♣ starts the first trick."
    led = view.trick.suit
    if led is None:
        return f"{turn} lead."
    if "lit" in sight.viewer.hidden:
        return f"{turn} turn."
    if view.hand.of(led):
        return f"{turn} turn: play a {led.singular}."
    anything = "any card" if view.legal_cards == view.hand else "any card without points"
    return f"{turn} turn: you have no {led.plural}, so play {anything}."


def waiting(sight: Sight) -> str:
    """Which people at other screens are still to move."""
    if not sight.awaited or sight.session.paused or sight.session.trick_on_felt:
        return ""
    return f"Waiting for {listed(sight.seating.names[seat] for seat in sight.awaited)}."


def refusal(sight: Sight) -> str:
    name, words = sight.viewer.seat.full_name, sight.viewer.refusal
    return "You" + words.removeprefix(name) if words.startswith(f"{name} can't") else words


def thinking(sight: Sight) -> str:
    """Shown only if the browser is kept waiting."""
    seat = sight.mover
    if sight.session.paused or sight.session.trick_on_felt or seat is None or seat in sight.seating.people:
        return ""
    is_slow = sight.viewer.engine_is_cold and sight.seating.kind(seat) in ENGINE_BOTS
    wait = " This bot is slow to start the first time." if is_slow else ""
    return f"{sight.seating.names[seat]} is thinking…{wait}"


def _taking(sight: Sight) -> str:
    trick = sight.deal.tricks[-1]
    is_told = trick.points and "points" not in sight.viewer.hidden
    points = f", with {counted(trick.points, 'point')}" if is_told else ""
    return f"{does(sight, trick.taker, 'take')} the trick{points}."


def received(sight: Sight) -> str:
    view = sight.view
    if sight.viewer.covered or not view.received or not view.received_from:
        return ""
    return f"{sight.seating.names[view.received_from]} passed you {listed(view.received)}."


def news(sight: Sight, event: Event) -> str:
    """A move in words, for those who can't see it."""
    if event.kind == "receive":
        return received(sight)
    if event.kind == "play" and event.seat:
        verb = "lead" if len(sight.deal.trick.cards) == 1 else "play"
        return f"{does(sight, event.seat, verb)} {event.cards}."
    return ""


def why_finish(sight: Sight) -> str:
    """Why the rest needn't be played, where that is on offer."""
    if not sight.can_finish:
        return ""
    deal = sight.deal
    points = points_left(deal)
    if not (points or jack_is_left(deal)):
        gone = "All the points and J♦ have" if deal.rules.jack_of_diamonds else "All the points have"
        return f"{gone} been taken, so the rest can't change the scores."
    taker = taker_of_the_rest(deal)
    # Someone must take every last trick, which is no news.
    if taker is None or deal.trick_number == 13:
        return ""
    prizes = [f"the last {points} points" if points > 1 else "the last point"] if points else []
    if jack_is_left(deal):
        prizes.append("J♦")
    moon = " That is a moon." if deal.points[taker] + points == ALL_POINTS else ""
    must = did(sight, taker, "must take")
    return f"{must} all the tricks that are left, with {listed(prizes)}, whatever anyone plays.{moon}"


def _played_out(asked_at: int) -> str:
    tricks = 13 - asked_at // 4
    rest = f"{tricks} tricks were" if tricks > 1 else "trick was"
    return f"The last {rest} played out at once, as no card could change the scores."


def outcome(sight: Sight) -> tuple[str, str]:
    """A headline for a finished deal, and a sentence under it."""
    deal, game = sight.deal, sight.session.progress.game
    notes = []
    headline = "The deal is over"
    if deal.shooter:
        headline = f"{did(sight, deal.shooter, 'shot')} the moon!"
        subtracts = (deal.moon_choice or deal.rules.moon) == "subtract"
        notes.append("That takes 26 off the shooter's total." if subtracts else "Everyone else scores 26.")
    elif sight.viewer.is_you(sight.viewer.seat):
        mine = deal.points[sight.viewer.seat]
        headline = f"You took {counted(mine, 'point') if mine else 'no points'}"
    if deal.rules.jack_of_diamonds and (taker := deal.taker_of(JACK_OF_DIAMONDS)):
        notes.append(f"{did(sight, taker, 'took')} J♦, for −10.")
    if (asked_at := sight.session.progress.played_out_from) is not None:
        notes.append(_played_out(asked_at))
    if game and game.is_over:
        notes = [headline, *notes] if deal.shooter else notes
        first, *others = game.winners
        is_you, names = sight.viewer.is_you, sight.seating.names
        both = listed(["you" if is_you(s) else names[s] for s in sorted(game.winners, key=is_you)[::-1]])
        headline = f"{capital(both)} win" if others else does(sight, first, "win")
        headline += " the game!"
    elif game and max(game.totals.values()) >= game.rules.target:
        notes.append("There is a tie for the win, so the game goes on.")
    return headline, " ".join(notes)
