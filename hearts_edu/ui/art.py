"""The pack's artwork, as SVG. The table, static pictures and handouts all draw their cards from here.

A card is WIDTH by HEIGHT units. Faces are short because they refer to shared shapes, so a
document needs `shapes()` once; `picture` includes those that it uses.
"""

from __future__ import annotations

import re
from functools import cache

from hearts_edu.rules import Card

WIDTH, HEIGHT = 100, 140
FONT = "Arial,Helvetica,'Liberation Sans',sans-serif"
INKS = {"C": "#1c2130", "D": "#c4162a", "H": "#c4162a", "S": "#1c2130"}
_GOLD, _BLUE, _SKIN, _LINE = "#edb937", "#2f62a8", "#fbe0c3", "#3a2c28"
_TURNED = 'transform="rotate(180 50 70)"'

# Each pip fills a box 20 units wide, centred on the origin.
_PIPS = {
    "H": "M0 10C-2 6-10 1.5-10-4.3C-10-11-1.8-11.6 0-5.2C1.8-11.6 10-11 10-4.3C10 1.5 2 6 0 10Z",
    "D": "M0-11Q3.6-5 8.6 0Q3.6 5 0 11Q-3.6 5-8.6 0Q-3.6-5 0-11Z",
    "S": "M0-11C2.5-6.5 9.5-3 9.5 2.3C9.5 7.4 3 8.2 .9 4Q1.2 8.5 4 10.5H-4Q-1.2 8.5-.9 4"
    "C-3 8.2-9.5 7.4-9.5 2.3C-9.5-3-2.5-6.5 0-11Z",
    "C": "M-2.6-1.6A4.9 4.9 0 1 1 2.6-1.6A4.9 4.9 0 1 1 .9 3.8Q1.2 8.5 4 10.5H-4"
    "Q-1.2 8.5-.9 3.8A4.9 4.9 0 1 1-2.6-1.6Z",
}


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (36, 64)]


_LAYOUTS: dict[int, list[tuple[float, float]]] = {
    2: [(50, 32), (50, 108)],
    3: [(50, 32), (50, 70), (50, 108)],
    4: _pairs(32, 108),
    5: [*_pairs(32, 108), (50, 70)],
    6: _pairs(32, 70, 108),
    7: [*_pairs(32, 70, 108), (50, 51)],
    8: [*_pairs(32, 70, 108), (50, 51), (50, 89)],
    9: [*_pairs(26, 55, 85, 114), (50, 70)],
    10: [*_pairs(26, 55, 85, 114), (50, 40.5), (50, 99.5)],
}


def _path(outline: str, fill: str = "none", extra: str = "") -> str:
    return f'<path d="{outline}" fill="{fill}"{extra and " " + extra}/>'


def _dots(places: str, colour: str, size: float) -> str:
    """Round dots at each "x y" of a comma-separated list."""
    outline = "".join(f"M{place.strip()}h.01" for place in places.split(","))
    return f'<path d="{outline}" stroke="{colour}" stroke-width="{size}"/>'


_ROBE = _path("M17 70Q19 54 42 48H62Q81 53 83 70Z", "currentColor") + _path(
    "M27 70Q28 60 34 54M75 70Q74 60 69 54", extra=f'stroke="{_GOLD}" stroke-width="2.2"'
)
_HEAD = (
    _path("M47 42V51H57V42Z", _SKIN)
    + _path("M43 25V35Q44 45 52 46Q60 45 61 35V25Z", _SKIN)
    + _path("M45.5 30.5q2.2-1.4 4.2 0M54.3 30.5q2.2-1.4 4.2 0M52 33l-1.2 4.3h2")
    + _dots("47.8 33, 56.2 33", _LINE, 2)
)
# The upper half of each court figure; the lower half is the same, turned.
_COURTS = {
    "K": _path("M78 56V19l2.5-6 2.5 6V56Z", "#dfe5ec")
    + _path("M42 24Q35 34 37 46Q41 49 45 46H59Q63 49 67 46Q69 34 62 24Z", "#cfd3da")
    + _ROBE
    + _path("M43 50H61L59 70H43Z", _BLUE)
    + _path("M42 47L34 51L42 70H48ZM62 47L70 51L60 70H54Z", "#fff")
    + _dots("40 53, 43 60, 45 66, 64 53, 60 60, 57.5 66", _LINE, 1.6)
    + _HEAD
    + _path("M43 36Q42 50 52 57Q62 50 61 36Q58 41 52 38.5Q46 41 43 36Z", "#e9ebef")
    + _path("M49.5 42.5h5M49 47l1 4M55 47l-1 4")
    + _path("M41 26L38 12L46 18L52 10L58 18L66 12L63 26Z", _GOLD)
    + _dots("45.5 22.5, 52 21.5, 58.5 22.5", "currentColor", 3)
    + _path("M74.5 53h12v3h-12Z", _GOLD)
    + _dots("80.5 60", _SKIN, 6.5),
    "Q": _path("M43 22Q34 30 36 42Q31 52 36 58H68Q73 52 68 42Q70 30 61 22Z", "#a8551f")
    + _ROBE
    + _path("M39 50L45 70H57L65 50Z", _BLUE)
    + _path("M45 61l10 7M58 61l-11 7", extra=f'stroke="{_GOLD}" stroke-width="1.2"')
    + _path("M40 49Q52 68 64 49L57 47H47Z", _SKIN)
    + _HEAD
    + _path("M42 33Q49 29 52 24Q55 29 62 33L62 23H42Z", "#a8551f")
    + _path("M49.2 40.5q2.8-1.4 5.6 0q-2.8 3-5.6 0Z", "#c4162a", 'stroke="none"')
    + _dots("45.8 37.5, 58.2 37.5", "#f4b3a0", 3)
    + _dots("45.5 50.5, 48.3 52.8, 52 54, 55.7 52.8, 58.5 50.5", _GOLD, 2.8)
    + _path("M42 24L39 14Q45 21 47 13Q50 18 52 11Q54 18 57 13Q59 21 65 14L62 24Q52 21 42 24Z", _GOLD)
    + _dots("39 13.5, 47 12.5, 52 10.5, 57 12.5, 65 13.5", "currentColor", 2.6)
    + _path("M79 60Q82 48 81 38M81 49q5-1 6-6q-5 1-6 6", "none", 'stroke="#2c7a45" stroke-width="1.6"')
    + _dots("81 29.5, 85.3 32.6, 83.6 37.6, 78.4 37.6, 76.7 32.6", "#d8405a", 5.6)
    + _dots("81 34", _GOLD, 4.4)
    + _dots("78.5 61", _SKIN, 6),
    "J": _path("M80 62V22h2V62Z", "#8a5a2b")
    + _path("M81 11l3.5 9-3.5 5-3.5-5ZM82 27q5 0 7-3v12q-2-3-7-3Z", "#dfe5ec")
    + _path("M42 24Q37 34 38 43Q42 46 46 43H58Q62 46 66 43Q67 34 62 24Z", "#e3a92f")
    + _ROBE
    + _path("M42 50H62L59 70H43Z", _BLUE)
    + _dots("51.5 59, 51.3 63, 51 67", _GOLD, 2.4)
    + _HEAD
    + _path("M41 47L44 56L52 51L60 56L63 47L52 49.5Z", "#fff")
    + _path("M49.5 40.7q2.5 1.6 5 0")
    + _path("M47 20Q36 20 32 10Q45 9 50 18Z", "#fff")
    + _path("M40 25Q38 16 53 15Q70 15 68 22L63 27Z", "currentColor")
    + _path("M41 23.5H63.5V27.5H41Z", _GOLD)
    + _dots("80.5 60", _SKIN, 6.5),
}


@cache
def _shapes() -> dict[str, str]:
    shapes = {suit: _path(outline, "currentColor") for suit, outline in _PIPS.items()}
    shapes["card"] = '<rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fffefa" stroke="#9da3a8"/>'
    pen = f'stroke="{_LINE}" stroke-width=".7" stroke-linecap="round" stroke-linejoin="round"'
    for rank, figure in _COURTS.items():
        shapes[f"half-{rank}"] = f"<g {pen}>{figure}</g>"
        shapes[f"court-{rank}"] = (
            _path("M28 6H90q3 0 3 3V90H72V134H10q-3 0-3-3V50H28Z", "#fbf1d5", 'stroke="#d9bb6c"')
            + f'<use href="#he-half-{rank}"/><use href="#he-half-{rank}" {_TURNED}/>'
            + _path("M16 67.5H84v5H16Z", _GOLD, f'stroke="{_LINE}" stroke-width=".7"')
        )
    lattice = "".join(f"M{x} {y}l5 7-5 7-5-7Z" for y in range(14, 120, 14) for x in range(20, 81, 10))
    shapes["back"] = (
        '<use href="#he-card"/><rect x="6" y="6" width="88" height="128" rx="5" fill="#8f1d2f"/>'
        + _path(lattice, "#ab3245")
        + f'<rect x="10.5" y="10.5" width="79" height="119" rx="3" fill="none" stroke="{_GOLD}"/>'
        + f'<circle cx="50" cy="70" r="19" fill="#8f1d2f" stroke="{_GOLD}" stroke-width="1.5"/>'
        + f'<use href="#he-H" transform="translate(50 71) scale(1.1)" color="{_GOLD}"/>'
    )
    return {name: f'<g id="he-{name}">{shape}</g>' for name, shape in shapes.items()}


def shapes(used_by: str | None = None) -> str:
    """The shared shapes: all of them, or only those that some SVG refers to."""
    names = list(_shapes()) if used_by is None else []
    pending = [used_by or ""]
    while pending:
        for name in re.findall(r'href="#he-([\w-]+)"', pending.pop()):
            if name not in names:
                names.append(name)
                pending.append(_shapes()[name])
    return f"<defs>{''.join(_shapes()[name] for name in names)}</defs>"


def _pip(suit: str, x: float, y: float, scale: float) -> str:
    # Pips below the middle hang upside down, as on a real card.
    scale = -scale if y > 70 else scale
    return f'<use href="#he-{suit}" transform="translate({x:g} {y:g})scale({scale:g})"/>'


BACK = '<use href="#he-back"/>'


@cache
def drawing(card: Card) -> str:
    """A face, for an SVG that has the shapes. CSS may set --he-C and so on to recolour a suit."""
    suit, rank = card.suit.value, card.rank_text
    squeeze = ' textLength="23" lengthAdjust="spacingAndGlyphs"' if rank == "10" else ""
    # Small beside other pips, so that it isn't counted with them.
    corner_pip = _pip(suit, 14.5, 37.5, 0.8 if card.rank > 10 else 0.64)
    index = f'<text x="14.5" y="26"{squeeze}>{rank}</text>{corner_pip}'
    if rank in _COURTS:
        middle = f'<use href="#he-court-{rank}"/>'
    elif rank == "A":
        middle = _pip(suit, 50, 70, 2.7 if suit == "S" else 2.2)
    else:
        middle = "".join(_pip(suit, x, y, 0.86 if card.rank > 8 else 1) for x, y in _LAYOUTS[card.rank])
    return (
        f'<g color="{INKS[suit]}" style="color:var(--he-{suit},{INKS[suit]})" fill="currentColor" '
        f'font-family="{FONT}" font-size="26" font-weight="700" text-anchor="middle">'
        f'<use href="#he-card"/>{middle}{index}<g {_TURNED}>{index}</g></g>'
    )


def placed(card: Card | None, x: float, y: float, width: float = WIDTH) -> str:
    """A face, or the back for None, with its top left corner at x, y."""
    art = drawing(card) if card else BACK
    return f'<g transform="translate({x:g} {y:g})scale({width / WIDTH:g})">{art}</g>'


def picture(body: str, width: float, height: float) -> str:
    """A whole SVG document around `body`, with the shapes that it uses."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}">{shapes(body)}{body}</svg>'
    )
