"""The explorer as a notebook widget."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets
import traitlets

from hearts_edu import records
from hearts_edu.explorer.branch import Branch
from hearts_edu.explorer.desk import ExplorerDesk
from hearts_edu.explorer.downloads import download, review_page
from hearts_edu.explorer.drawing import CSS
from hearts_edu.explorer.lines import Lines
from hearts_edu.explorer.picker import PositionPicker
from hearts_edu.explorer.state import state
from hearts_edu.players import bot, play_out
from hearts_edu.records import Record, share
from hearts_edu.records.hearts.position_text import looks_like_position
from hearts_edu.records.limits import MOST_BYTES
from hearts_edu.records.record import RecordLike
from hearts_edu.rules import Deal, Seat, View
from hearts_edu.rules.words import counted
from hearts_edu.support import codes
from hearts_edu.support.decoding import decode
from hearts_edu.support.errors import UnreadableText
from hearts_edu.ui import display, figures
from hearts_edu.ui.figures.statistics import VIEWS
from hearts_edu.ui.form_page import FormPage
from hearts_edu.ui.sheet_check import SheetCheck
from hearts_edu.ui.table import Table
from hearts_edu.ui.uploads import Upload
from hearts_edu.ui.widget import script


class _Top(FormPage):
    _esm = script("explorer")
    _css = CSS
    upload_limit = MOST_BYTES
    step = traitlets.Int().tag(sync=True)
    embedded = traitlets.Bool().tag(sync=True)


def _is_text(source: str) -> bool:
    """Whether this is a deal written out, and not the name of a file."""
    is_written = "\n" in source or codes.find_codes(share.KIND, source) or looks_like_position(source)
    return bool(is_written) and not os.path.exists(source)


def _text_of(file: Upload) -> str:
    try:
        return decode(file.content[:100_000], [], file.encoding)
    except UnreadableText:
        return ""


def _has_deals(reader: Callable[..., Record]) -> bool:
    """One hand and all 13 tricks make a whole deal, though it may need other house rules."""
    check = SheetCheck(reader, "")
    if check.error and check.error.rules:
        check = check.after({"rules": check.error.rules})
    return bool(check.result and check.result.deals)


class Explorer(ipywidgets.VBox):
    """Upload, paste or deal some deals, step through them, and try other lines of play.

    It opens on `source`: a file, a share code or other text, a record, a game, deals, or one seat's view.
    Without one, it opens on an example. `embedded` hides the ways to bring another, for a page that chooses.
    """

    def __init__(
        self, source: RecordLike | View | str | os.PathLike[str] | None = None, *, embedded: bool = False
    ) -> None:
        super().__init__(layout={"width": "100%"})
        self.desk = ExplorerDesk(records.example(next(iter(records.EXAMPLES))))
        self.picker = PositionPicker(source if isinstance(source, View) else None)
        self.table: Table | None = None
        self._top, self._lines, self._charts = _Top(self.act), Lines(), figures.FigureBox()
        self._top.embedded = embedded
        self._charts.layout.max_width = "820px"
        self._branch: Branch | None = None
        self._charted: tuple[Record, str] | None = None
        if isinstance(source, View):
            self.desk.panel = "seat"
        elif isinstance(source, str | os.PathLike):
            self._open_given(source)
        elif source is not None:
            self.desk.open(records.as_record(source))
        self._draw()

    @property
    def record(self) -> Record:
        """All that is open, with any totals, pass and rules that were set."""
        return self.desk.record

    @property
    def deal(self) -> Deal:
        """The chosen deal, as far as it has been stepped through."""
        if self.desk.deal is None:
            raise ValueError("A score sheet is open, and it has no cards. Open a deal first.")
        scenes = self.desk.scenes()
        scene = scenes[min(self._top.step, len(scenes) - 1)]
        assert isinstance(scene.position, Deal)
        return scene.position.restart() if scene.stage == "pass" else scene.position

    @property
    def view(self) -> View:
        """The position under "From one seat", or else what the chosen seat, or the one in turn, knows."""
        if self.desk.panel == "seat":
            return self.picker.view
        return self.deal.view(self.desk.seat or self.deal.turn or "S")

    def show(self, record: Record, number: int = 1, seat: Seat | None = None) -> None:
        """Open one of a record's deals, as `seat` knew it, or else with all four hands."""
        self.desk.open(record)
        self.desk.pick(number)
        self.desk.seat = seat
        self._draw()

    def act(self, action: str, data: dict[str, Any]) -> None:
        """Do what a click in the browser asks."""
        desk = self.desk
        desk.step = self._top.step
        match action:
            case "upload":
                (file,) = data["files"]
                self._open(file)
            case "example":
                desk.open(records.example(data["name"]))
            case "order":
                desk.order(data)
            case "answer":
                desk.answer(data["answer"])
            case "mend":
                desk.mend(data)
            case "game":
                desk.pick_game(data["number"])
            case "check":
                desk.is_checking = not desk.is_checking
            case "panel":
                desk.panel = None if desk.panel == data["panel"] else data["panel"]
            case "tab" if data["tab"] in desk.tabs:
                desk.tab, desk.panel = data["tab"], None
            case "pick":
                desk.pick(data["number"])
            case "eyes":
                desk.seat = Seat(data["seat"]) if data["seat"] else None
            case "settings":
                desk.apply(data)
            case "branch":
                desk.what_if(data["played"], data.get("seat"))
            case "rebranch":
                desk.rebranch(data["seat"], data["bot"])
            case "finish" if self.table and desk.branch:
                flow = self.table.flow
                flow.take_up(flow.progress.at(play_out(flow.deal, bot(desk.branch.bot))))
            case "coach":
                decision = desk.judge(data["played"], data["seat"])
                return self._top.tell("coach", html=decision._repr_html_(), step=data["step"])
            case "review":
                return self._top.open_page("The coach's review", review_page(desk))
            case "download":
                name, content, remark = download(desk, data["what"])
                self._top.download(name, content)
                return self._top.tell("saved", remark=remark)
        self._draw()

    def _open_given(self, source: str | os.PathLike[str]) -> None:
        desk = self.desk
        if isinstance(source, str) and _is_text(source):
            self._open(Upload("", source.encode(errors="replace"), "utf-8"))
        elif os.path.isfile(path := os.path.expanduser(source)) and os.path.getsize(path) <= MOST_BYTES:
            self._open(Upload(Path(path).name, Path(path).read_bytes()))
        else:
            desk.open(records.read(source), Path(path).name)
        # The cells that follow would otherwise go on with the example.
        if desk.refused and desk.refused.error and desk.question and not desk.question.answers:
            raise desk.refused.error

    def _open(self, file: Upload) -> None:
        reader = partial(records.read_bytes, file.read(), file.name or "Your text", encoding=file.encoding)
        if looks_like_position(text := _text_of(file)) and not _has_deals(reader):
            self.picker.paste(text)
            self.desk.panel, self.desk.refused = "seat", None
        else:
            self.desk.read(reader, file.name)

    def _draw(self) -> None:
        desk = self.desk
        if self.table is not None and self._branch is not desk.last_branch:
            self.children = [self._top]
            self.table.close()
            self.table = None
        below: list[ipywidgets.Widget] = []
        if desk.panel == "seat":
            below = [self.picker]
        elif desk.refused:
            below = []  # They are of what was open before.
        elif desk.tab == "branch" and desk.branch:
            below = [self._table_for(desk.branch), self._lines]
        elif desk.tab in ("game", "many"):
            if not self._charted or self._charted[0] is not desk.record or self._charted[1] != desk.tab:
                views = [figures.game_chart] if desk.tab == "game" else VIEWS
                self._charts.show(*(view(desk.record) for view in views))
                self._charted = desk.record, desk.tab
            below = [self._charts]
        with self._top.hold_sync():
            self._top.state, self._top.step = state(desk), desk.step
        self.children = [self._top, *below]

    def _table_for(self, branch: Branch) -> Table:
        if self.table is None:
            self._branch = branch
            # A new game, or a pasted code, would leave the table on another deal than the lines.
            seating: dict[str, Any] = {"seat": branch.seat, "opponents": branch.bot, "names": branch.names}
            self.table = Table(branch.start, hide=("new_game", "share"), keep=False, **seating)
            self.table.flow.on("change", lambda flow: self._lines.show(branch, flow.deal))
            self._lines.show(branch, self.table.deal)
        return self.table

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        shown = display.html(self.deal) if self.desk.deal else ""
        words = f"<p>{escape(repr(self)[1:-1])}. Run this cell to explore.</p>"
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": shown + words}

    def __repr__(self) -> str:
        record = self.record
        size = counted(len(record.deals or record.scores), "deal")
        return f"<Explorer: {record.title or self.desk.name or 'no title'}, {size}>"
