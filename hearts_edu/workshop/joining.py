"""The learner's widget: a form to join by, the table, and the result code."""

from __future__ import annotations

import re
import secrets
from contextlib import suppress
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets
import traitlets

from hearts_edu.support.errors import DamagedCode
from hearts_edu.ui.table import Table
from hearts_edu.ui.widget import Widget, script, style
from hearts_edu.workshop.design import Workshop
from hearts_edu.workshop.handins import TICKETS, HandIn, alias, check_name, name_key
from hearts_edu.workshop.plans import plan_of
from hearts_edu.workshop.sitting import DuplicatePlay

STATIC = Path(__file__).parent / "static"


class JoinForm(Widget):
    """The form, and later the result code. The browser keeps each `seat`, and gives it back on joining."""

    _esm = script("join")
    _css = style(STATIC / "workshop.css")
    preset = traitlets.Unicode().tag(sync=True)
    seat = traitlets.Any().tag(sync=True)  # a dict, or None until someone joins

    def __init__(self, preset: str, holder: ipywidgets.Box) -> None:
        self.sitting: DuplicatePlay | None = None
        self._holder = holder
        super().__init__(preset=preset)

    def receive(self, action: str, data: dict[str, Any]) -> None:
        if action == "join":
            self._sit(_hand_in_for(data))
        elif action == "leave":
            self._sit(None)
        elif action == "rename" and self.sitting:
            self.sitting.hand_in = replace(self.sitting.hand_in, name=check_name(data["name"]))
            self._publish()

    def _sit(self, hand_in: HandIn | None) -> None:
        old = self._holder.children
        self.sitting = DuplicatePlay(hand_in, self._publish) if hand_in else None
        self._holder.children = [Table(self.sitting.flow)] if self.sitting else []
        for table in old:
            table.close()
        self._publish()

    def _publish(self) -> None:
        if not self.sitting:
            self.seat = None
            return
        hand_in = self.sitting.hand_in
        self.seat = {
            "name": hand_in.name,
            "code": hand_in.workshop.code,
            "preset": self.preset,  # so that a reload comes back to this workshop, and not to that one
            "ticket": hand_in.ticket,
            "result": hand_in.code if hand_in.deals else "",
            "title": plan_of(hand_in.workshop).title,
            "alias": alias(hand_in.ticket),
            "done": len(hand_in.deals),
            "count": len(hand_in.workshop.deals),
            "file": "-".join(["hearts-result", *re.findall(r"\w+", hand_in.name)]) + ".txt",
        }

    def fallback(self) -> str:
        return f"<p>Run this cell to join the workshop. {escape(self.preset)}</p>"


def _hand_in_for(form: dict[str, Any]) -> HandIn:
    """A new one, unless this name has joined here before or brings a result code from elsewhere."""
    name = check_name(form["name"])
    if not form["code"].strip():
        raise ValueError("Type the workshop code that your leader gave you. It starts with PACK.")
    try:
        workshop = Workshop.from_code(form["code"])
    except DamagedCode as error:
        raise error.amended(advice="Check it letter by letter against your leader's.") from None
    if form.get("result", "").strip():
        return replace(HandIn.read(form["result"], workshop), name=name)
    for seat in form["kept"]:
        if seat["code"] == workshop.code and name_key(seat["name"]) == name_key(name):
            # Before the first deal is finished, there is no result code to read.
            with suppress(ValueError):
                return HandIn.read(seat["result"], workshop)
            return HandIn(workshop, name, seat["ticket"], ())
    return HandIn(workshop, name, secrets.randbelow(TICKETS), ())


class Join(ipywidgets.VBox):
    """Join a workshop, play its deals and hand in the result. With `code`, only a name is asked for."""

    def __init__(self, code: str = "") -> None:
        holder = ipywidgets.VBox()
        self._desk = JoinForm(Workshop.from_code(code).code if code else "", holder)
        super().__init__([holder, self._desk])

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**kwargs), "text/html": self._desk.fallback()}

    def __repr__(self) -> str:
        if seat := self._desk.seat:
            return f"<Join: {seat['name']} has finished {seat['done']} of {seat['count']} deals>"
        return f"<Join: waiting for a name{'' if self._desk.preset else ' and a workshop code'}>"
