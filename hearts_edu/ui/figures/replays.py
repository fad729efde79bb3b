"""A deal, card by card, as a plotly figure that needs no kernel."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from hearts_edu.records.record import Record, RecordLike, as_record
from hearts_edu.rules import Deal, View
from hearts_edu.rules.words import counted
from hearts_edu.ui.figures.felt import CLEAR, GOLD, RAIL, WHITE, Felt, Trace
from hearts_edu.ui.figures.scenes import Scene, record_notes, scenes
from hearts_edu.ui.figures.theme import FONT, INK, Figure, seat_names

_CONTROLS = 84  # pixels under the caption
_AT_ONCE = {"mode": "immediate", "frame": {"duration": 0}}
_PLAYING = {
    "mode": "immediate",
    "fromcurrent": True,
    "frame": {"duration": 900},
    "transition": {"duration": 0},
}


def replay(
    deal: View | RecordLike,
    *,
    number: int = 1,
    names: Mapping[Any, str] | None = None,
    seat: str | None = None,
    notes: Mapping[Any, str] | None = None,
    marks: Mapping[Any, str] | None = None,
    title: str | None = None,
    start: int | None = None,
) -> Figure:
    """A card table with a slider, for a deal that is finished or not.

    `seat` shows only what that seat knew. `notes` is commentary, and `marks` picks plays out with a word
    or two, such as "Mistake". Both are keyed by the card played, by how many cards have been played, or by
    "pass", "start" or "end". The figure opens with `start` cards played.
    From a record or a game, `number` picks the deal, which comes with the record's names and notes.

    >>> from hearts_edu import Deal
    >>> deal = Deal.random(seed=7, passing="hold").play("2C")
    >>> len(replay(deal, names={"S": "Ann"}, notes={"2C": "The first lead is forced."}).frames)
    2
    """
    if not isinstance(deal, View):
        record = as_record(deal)
        deal, names = _numbered(record, number), names or record.names
        notes = record_notes(record, number) if notes is None else notes
        title = f"Deal {number}" if title is None and len(record.deals) > 1 else title
    steps = scenes(deal, names, seat, notes, marks)
    first = _opening(steps, start)
    felt = Felt(steps, seat_names(names), title)
    moving = [felt.moving(scene) for scene in steps]
    data = felt.fixed()
    changing = list(range(1, len(moving[first]) + 1))
    # Frames of the play are built on that of the start, so its long list of tints is stored once.
    base = next((step for step, scene in enumerate(steps) if scene.stage == "start"), 0)
    for step in (base, first):
        for number, change in zip(changing, moving[step], strict=True):
            data[number] = _merged(data[number], change)
    frames = [
        {
            "name": str(step),
            **({"baseframe": str(base)} if step > base else {}),
            "data": traces,
            "traces": changing,
            "layout": {"updatemenus": [_steps(steps, step)]},
        }
        for step, traces in enumerate(moving)
    ]
    playing = [_button("Play", None, _PLAYING), _button("Pause", [None], _AT_ONCE)]
    menu = {"type": "buttons", "direction": "left", "showactive": False, "y": 0, "yanchor": "top"}
    menu |= {"bgcolor": "#e9efe9", "borderwidth": 0, "font": {"color": INK, "size": 12}, "pad": {"t": 42}}
    layout = {
        "template": {},
        "font": {"family": FONT, "color": WHITE},
        "height": felt.height + _CONTROLS + 6,
        "margin": {"l": 4, "r": 4, "t": 6, "b": _CONTROLS, "autoexpand": False},
        "paper_bgcolor": RAIL,
        "plot_bgcolor": CLEAR,
        "barmode": "overlay",
        "showlegend": False,
        "dragmode": False,
        "hovermode": False,
        "sliders": [_slider(steps, first)],
        "updatemenus": [
            {**menu, "x": 0.485, "xanchor": "left", **_steps(steps, first)},
            {**menu, "x": 0.475, "xanchor": "right", "buttons": playing},
        ],
        **felt.axes(),
    }
    return Figure({"data": data, "layout": layout, "frames": frames})


def _numbered(record: Record, number: int) -> Deal:
    if not record.deals:
        why = "A score sheet has no cards to replay: chart it with he.game_chart." if record.scores else None
        raise ValueError(why or "There is no deal here to replay.")
    if number not in range(1, len(record.deals) + 1):
        raise ValueError(
            f"There is no deal {number!r} in this record of {counted(len(record.deals), 'deal')}."
        )
    return record.deals[number - 1]


def _opening(steps: Sequence[Scene], start: int | None) -> int:
    if start is None:
        return 0
    for step, scene in enumerate(steps):
        if scene.stage != "pass" and len(scene.position.played) == start:
            return step
    played = len(steps[-1].position.played)
    raise ValueError(f"start is how many cards have been played, from 0 to {played}, not {start!r}.")


def _merged(fixed: Trace, change: Trace) -> Trace:
    both = {key: _merged(fixed[key], change[key]) for key in change if isinstance(fixed.get(key), dict)}
    return fixed | change | both


def _button(label: str, frames: list[Any] | None, how: dict[str, Any]) -> dict[str, Any]:
    return {"label": label, "method": "animate", "args": [frames, how]}


def _steps(steps: Sequence[Scene], now: int) -> dict[str, Any]:
    """Plotly has no "next frame", so each frame points these buttons at its own neighbours."""
    targets = {"←": max(now - 1, 0), "→": min(now + 1, len(steps) - 1)}
    marked = [step for step, scene in enumerate(steps) if scene.mark]
    if stops := marked or [step for step, scene in enumerate(steps) if scene.note]:
        targets["Mark" if marked else "Note"] = next((step for step in stops if step > now), stops[0])
    return {"buttons": [_button(label, [str(step)], _AT_ONCE) for label, step in targets.items()]}


def _slider(steps: Sequence[Scene], active: int) -> dict[str, Any]:
    return {
        "active": active,
        "steps": [
            _button(str(scene.card or scene.stage), [str(n)], _AT_ONCE) for n, scene in enumerate(steps)
        ],
        "currentvalue": {"visible": False},
        "font": {"color": CLEAR, "size": 1},
        "transition": {"duration": 0},
        "ticklen": 0,
        "minorticklen": 0,
        "tickwidth": 0,
        "bgcolor": "#e9efe9",
        "activebgcolor": GOLD,
        "borderwidth": 0,
        "x": 0.5,
        "xanchor": "center",
        "len": 0.94,
        "y": 0,
        "pad": {"t": 6},
    }
