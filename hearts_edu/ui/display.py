"""Static pictures, by which cards, views, deals, games and records draw themselves in a notebook.

A picture is an <img>, since Jupyter strips inline SVG from a notebook that has not been run.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import reduce, singledispatch
from html import escape
from typing import Any
from urllib.parse import quote

from hearts_edu.records.record import Record
from hearts_edu.rules import SEATS, Card, Cards, Deal, Game, Seat, View
from hearts_edu.rules.pack import hand_order
from hearts_edu.rules.scoring import add_scores, high_seats, low_seats
from hearts_edu.rules.words import capital, listed
from hearts_edu.ui import art
from hearts_edu.ui.templating import render

_WIDTH = 640


@singledispatch
def html(thing: object) -> str:
    """HTML that draws a card, cards, a view, a deal, a game or a record."""
    return f"<pre>{escape(repr(thing))}</pre>"


def stage(position: Deal | View) -> str:
    """Where a deal stands, in a few words."""
    return position._stage()


def image(body: str, width: float, height: float, alt: str) -> str:
    svg = art.picture(body, width, height).replace("'", "&apos;").replace('"', "'")
    source = "data:image/svg+xml," + quote(svg, safe=" '/:;=,()")
    return f'<img src="{source}" alt="{escape(alt)}" width="{width:g}" style="max-width:100%">'


def _fan(cards: Sequence[Card | None], middle: float, top: float, width: float, step: float) -> str:
    left = middle - (width + step * (len(cards) - 1)) / 2
    return "".join(art.placed(card, left + step * place, top, width) for place, card in enumerate(cards))


def row(cards: Sequence[Card], width: float = 60) -> str:
    """Cards side by side in the order given, 13 to a line."""
    if not cards:
        return "<i>no cards</i>"
    step, line = width * (1.06 if len(cards) < 6 else 0.7), width * 1.48
    body = "".join(art.placed(card, n % 13 * step, n // 13 * line, width) for n, card in enumerate(cards))
    size = width + step * (min(len(cards), 13) - 1), line * ((len(cards) - 1) // 13) + width * 1.4
    return image(body, *size, listed(card.name for card in cards))


def _text(words: str, x: float, y: float, size: int = 14, colour: str = "#fff") -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}">{escape(words)}</text>'


def _on_felt(body: str, height: float, alt: str) -> str:
    cloth = f'<rect x="2" y="2" width="{_WIDTH - 4}" height="{height - 4:g}" rx="18" fill="#17603f" '
    cloth += 'stroke="#4a2f1c" stroke-width="4"/>'
    return image(f'{cloth}<g font-family="{art.FONT}" text-anchor="middle">{body}</g>', _WIDTH, height, alt)


def face_down() -> str:
    """A table whose cards have been dealt and not yet looked at."""
    fans = ((320, 18, 34, 8), (90, 80, 34, 8), (550, 80, 34, 8), (320, 140, 58, 34))
    return _on_felt(
        "".join(_fan([None] * 13, *fan) for fan in fans), 240, "A card table with four hands face down"
    )


def _plate(position: Deal | View, seat: Seat, name: str, x: float, y: float, hide: Collection[str]) -> str:
    facts = [] if "points" in hide or position.phase == "pass" else [f"points {position.points[seat]}"]
    if position.totals and "totals" not in hide:
        place = " (low)" if seat in position.low else " (high)" if seat in position.high else ""
        facts.append(f"total {position.totals[seat]}{place}")
    colour = "#ffd666" if seat is position.turn else "#fff"
    name = name if len(name) <= 18 else name[:17] + "…"
    return _text(name, x, y, 15, colour) + _text(", ".join(facts), x, y + 15, 12, "#d5eadf")


def _trick(position: Deal | View, bottom: Seat, y: float) -> str:
    spots = {bottom: (0, 34), bottom.left: (-52, 0), bottom.across: (0, -34), bottom.right: (52, 0)}
    return "".join(
        art.placed(card, 297 + spots[seat][0], y - 32 + spots[seat][1], 46)
        for seat, card in position.trick.plays
    )


def felt(view: View, names: Mapping[Seat, str] | None = None, hide: Collection[str] = ()) -> str:
    """The table from one seat."""
    me, body = view.seat, ""
    for seat, (x, y) in {me: (90, 196), me.left: (90, 96), me.across: (320, 26), me.right: (550, 96)}.items():
        body += _plate(view, seat, names[seat] if names else seat.full_name, x, y, hide)
        if seat is not me:
            fan_at = (x + 130, 14) if seat is me.across else (x, y + 24)
            body += _fan([None] * view.hand_sizes[seat], *fan_at, 24, 6)
    body += _trick(view, me, 134) + _fan(hand_order(view.hand), 320, 224, 60, 44)
    return _on_felt(body, 324, f"{me.full_name} holds {view.hand}. On the table: {view.trick.cards}.")


@html.register
def _card(card: Card) -> str:
    return row([card], 70)


@html.register
def _cards(cards: Cards) -> str:
    return row(cards)


@html.register
def _view(view: View) -> str:
    return f"{felt(view)}<p>{escape(_sentence(view))}</p>"


@html.register
def _deal(deal: Deal) -> str:
    hands = deal.hands if deal.phase == "play" else deal.dealt
    spots = {Seat.N: (320, 26), Seat.W: (124, 128), Seat.E: (516, 128), Seat.S: (320, 262)}
    body = _trick(deal, Seat.S, 178)
    for seat, (x, y) in spots.items():
        size = (44, 24) if seat in (Seat.N, Seat.S) else (44, 14.5)
        body += _plate(deal, seat, seat.full_name, x, y, ()) + _fan(hand_order(hands[seat]), x, y + 22, *size)
    alt = "; ".join(f"{seat.full_name} holds {hands[seat]}" for seat in SEATS)
    as_dealt = " The hands are shown as they were dealt." if deal.phase in ("moon", "over") else ""
    return f"{_on_felt(body, 360, alt)}<p>{escape(_sentence(deal))}{as_dealt}</p>"


def _sentence(position: Deal | View) -> str:
    return f"{capital(stage(position))}."


def _sheet(scores: Sequence[Mapping[Any, int]], start: Mapping[Any, int] | None, **of: Game | Record) -> str:
    start = start or dict.fromkeys(SEATS, 0)
    totals = reduce(add_scores, scores, start)
    places = {"low": low_seats(totals), "high": high_seats(totals)}
    return render("ui/sheet.html", SEATS=SEATS, scores=scores, start=start, totals=totals, **places, **of)


@html.register
def _game(game: Game) -> str:
    start = game.deals[0].totals if game.deals else game.totals
    return _sheet([deal.scores for deal in game.deals], start, game=game)


@html.register
def _record(record: Record) -> str:
    return _sheet(record.scores, record.start, record=record)
