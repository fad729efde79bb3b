"""One scene as plotly traces that look like a card table.

Cards and labels are bars, because plotly shrinks a bar's text to fit, which keeps them legible on a phone.
Heights are pixels down from the top. The table is WIDTH units across: pixels, unless the page is narrower.
"""

from __future__ import annotations

import base64
import struct
from collections.abc import Sequence
from typing import Any

from hearts_edu.rules import DIAMONDS, HEARTS, SEATS, BySeat, Card, Seat
from hearts_edu.rules.pack import hand_order
from hearts_edu.ui.figures.scenes import Scene
from hearts_edu.ui.figures.theme import plain, shortened, wrapped

Trace = dict[str, Any]

WIDTH, HEIGHT = 680, 472
MIDDLE = 260  # The trick has an axis of its own, this wide, so that its cards keep their shape.
RAIL, FELT, PLATE, CLEAR = "#10291f", "#1c6b4a", "#134a33", "rgba(0,0,0,0)"
WHITE, BLACK, RED, GOLD = "#fffefa", "#1b1b1f", "#c4161c", "#ffd666"
CHOSEN, RECEIVED, BACK, MARKED = "#ffeaa0", "#d3e9ff", "#8f1d2f", "#ffc9b8"
_AWAY = -999  # off the table
_ROW = {"N": 14, "S": 398}
_COLUMN = {"W": -280, "E": 280}
_PLATES = {"N": (0, 80), "E": (220, 80), "S": (0, 342), "W": (-220, 80)}
_SPOTS = {"N": (0, 160), "E": (58, 200), "S": (0, 240), "W": (-58, 200)}
_LINE = 19


def _packed(numbers: Sequence[int]) -> dict[str, str]:
    """Plotly's binary arrays: a notebook would otherwise store each number on a line of its own."""
    return {"dtype": "i2", "bdata": base64.b64encode(struct.pack(f"<{len(numbers)}h", *numbers)).decode()}


def _bars(**more: Any) -> Trace:
    fixed = {"textposition": "inside", "insidetextanchor": "middle", "textangle": 0, "hoverinfo": "skip"}
    return {"type": "bar", **fixed, **more}


def _ink(card: Card | None) -> str:
    return RED if card and card.suit in (HEARTS, DIAMONDS) else BLACK


class Felt:
    """Draws the scenes of one deal: `fixed()` is what never changes, and `moving(scene)` the rest."""

    def __init__(self, scenes: Sequence[Scene], names: BySeat[str], title: str | None) -> None:
        self.names, self.title = names, title
        self.marked = any(scene.mark for scene in scenes)
        # Every card that a seat ever shows has one bar, and a scene says only where each bar is.
        self.slots: list[tuple[Seat, Card | int]] = []
        for seat in SEATS:
            shown = {card for scene in scenes[:2] for card in scene.hands[seat]}
            backs = range(max(scene.hidden[seat] for scene in scenes[:2]))
            self.slots += [(seat, back) for back in backs]
            self.slots += [(seat, card) for card in hand_order(shown)]
        self.lines = max(len(self._caption(scene)) for scene in scenes)
        self.height = HEIGHT + 14 + _LINE * self.lines

    def axes(self) -> dict[str, Any]:
        # Tying an x axis to a spare y axis caps its width, while the real y axis keeps its full height.
        hidden = {"visible": False, "fixedrange": True}
        tall = {**hidden, "range": [self.height, 0]}
        capped = {**hidden, "constrain": "domain"}
        return {
            "xaxis": {**capped, "range": [-WIDTH / 2, WIDTH / 2], "scaleanchor": "y2"},
            "xaxis2": {**capped, "range": [-MIDDLE / 2, MIDDLE / 2], "scaleanchor": "y3"},
            "yaxis": tall,
            "yaxis2": {**tall, "constrain": "domain"},
            "yaxis3": {**tall, "constrain": "domain"},
            "yaxis4": tall,
        }

    def fixed(self) -> list[Trace]:
        rows = [seat in _ROW for seat, _ in self.slots]
        faces = [card if isinstance(card, Card) else None for _, card in self.slots]
        edge = {"color": "#9da3a8", "width": 1}
        middle = {"xaxis": "x2", "yaxis": "y4"}
        cloth = {"color": FELT, "cornerradius": 18, "line": {"color": "#6b4a2b", "width": 5}}
        hands = _bars(
            name="hands",
            width=_packed([47 if row else 84 for row in rows]),
            y=_packed([60 if row else 42 for row in rows]),
            text=[
                f"{card.rank_text}{'<br>' if row else ''}{card.suit.symbol}" if card else ""
                for card, row in zip(faces, rows, strict=True)
            ],
            textfont={"color": [_ink(c) for c in faces], "size": _packed([19 if r else 13 for r in rows])},
            insidetextanchor="start",
            marker={"cornerradius": 3, "line": edge},
        )
        hands["textfont"]["weight"] = 600
        return [
            _bars(name="cloth", x=[0], width=WIDTH - 8, base=4, y=[HEIGHT - 8], marker=cloth),
            hands,
            _bars(
                name="players",
                x=[_PLATES[seat][0] for seat in SEATS],
                base=[_PLATES[seat][1] for seat in SEATS],
                y=[50] * 4,
                width=208,
                textfont={"color": WHITE, "size": 13},
                marker={"color": PLATE, "cornerradius": 5, "line": {"width": 2}},
            ),
            _bars(
                name="trick",
                x=[_SPOTS[seat][0] for seat in SEATS],
                base=[_SPOTS[seat][1] for seat in SEATS],
                width=52,
                textfont={"size": 23, "weight": 600},
                marker={"color": WHITE, "cornerradius": 5, "line": {"color": GOLD}},
                **middle,
            ),
            _bars(
                name="middle",
                x=[0],
                base=134,
                y=[204],
                width=190,
                textfont={"color": WHITE, "size": 15},
                marker={"color": CLEAR, "line": {"width": 0}},
                **middle,
            ),
            _bars(
                name="caption",
                x=[0],
                base=HEIGHT + 4,
                y=[self.height - HEIGHT - 4],
                width=WIDTH,
                insidetextanchor="start",
                textfont={"color": WHITE, "size": 14},
                marker={"color": CLEAR, "line": {"width": 0}},
            ),
            *({"type": "bar", "xaxis": x, "yaxis": y} for x, y in (("x", "y2"), ("x2", "y3"))),
        ]

    def moving(self, scene: Scene) -> list[Trace]:
        """What `scene` sets in the traces that follow the cloth. Cards keep the tints of the start."""
        parts = [self._hands(scene), self._plates(scene), self._trick(scene)]
        parts += [{"text": self._middle(scene)}, {"text": "<br>".join(self._caption(scene))}]
        return [{"type": "bar", **part} for part in parts]

    def _hands(self, scene: Scene) -> Trace:
        passed = {card for cards in scene.passes.values() for card in cards}
        tint = CHOSEN if scene.stage == "pass" else RECEIVED
        spots: dict[tuple[Seat, Card | int], tuple[int, int]] = {}
        for seat in SEATS:
            held: list[Card | int] = [*range(scene.hidden[seat]), *hand_order(scene.hands[seat])]
            for place, card in enumerate(held):
                offset = place - (len(held) - 1) / 2
                row = (round(49 * offset), _ROW[seat]) if seat in _ROW else None
                spots[seat, card] = row or (_COLUMN[seat], round(242 + 18.4 * offset))
        xs, tops = zip(*(spots.get(slot, (_AWAY, 0)) for slot in self.slots), strict=True)
        # By name, though numbers on a colour scale are smaller: plotly warns of each bar that has one.
        tints = [tint if c in passed else WHITE if isinstance(c, Card) else BACK for _, c in self.slots]
        opening = {"marker": {"color": tints}} if scene.stage in ("pass", "start") else {}
        return {"x": _packed(xs), "base": _packed(tops), **opening}

    def _plates(self, scene: Scene) -> Trace:
        texts = []
        for seat in SEATS:
            name = f"<b>{plain(shortened(self.names[seat], 12))}</b> {scene.voids(seat)}".strip()
            texts.append("<br>".join(filter(None, [name, scene.taken(seat), scene.standing(seat)])))
        lit = [GOLD if seat is scene.position.turn else PLATE for seat in SEATS]
        return {"text": texts, "marker": {"line": {"color": lit}}}

    def _trick(self, scene: Scene) -> Trace:
        played = dict(scene.trick.plays)
        cards = [played.get(seat) for seat in SEATS]
        tints = {"color": [MARKED if scene.mark and card is scene.card else WHITE for card in cards]}
        return {
            "y": _packed([74 if card else 0 for card in cards]),
            "text": [f"{card.rank_text}<br>{card.suit.symbol}" if card else "" for card in cards],
            "textfont": {"color": [_ink(card) for card in cards]},
            "marker": {
                **(tints if self.marked else {}),
                "line": {"width": _packed([4 if card and card is scene.trick.top else 0 for card in cards])},
            },
        }

    def _middle(self, scene: Scene) -> str:
        position, short = scene.position, {seat: plain(shortened(self.names[seat], 10)) for seat in SEATS}
        if scene.stage == "pass" and position.passing:
            return "<br>".join(
                f"{short[seat]} to {short[seat.passes_to(position.passing)]}<br><b>{scene.passes[seat]}</b>"
                for seat in SEATS
                if scene.passes[seat]
            )
        if scene.stage != "end":
            return ""
        lines = [f"{short[seat]} <b>{position.scores[seat]}</b>" for seat in SEATS]
        return "<br>".join(["<b>Scores</b>", *lines])

    def _caption(self, scene: Scene) -> list[str]:
        heading = f"{shortened(self.title, 28)} · {scene.heading}" if self.title else scene.heading
        lines = [f"<b>{plain(heading)}</b>", *wrapped(scene.words, 44)]
        lines += [f'<span style="color:{MARKED}"><b>{line}</b></span>' for line in wrapped(scene.mark, 40)]
        return lines + [f'<span style="color:{GOLD}">{line}</span>' for line in wrapped(scene.note, 44)]
