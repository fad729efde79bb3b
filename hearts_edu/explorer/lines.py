"""The two lines of a "what if", side by side."""

from __future__ import annotations

from typing import Any

from hearts_edu import records
from hearts_edu.explorer.branch import Branch
from hearts_edu.explorer.downloads import file_name
from hearts_edu.explorer.drawing import CSS, line_data
from hearts_edu.rules import Deal
from hearts_edu.ui.figures.record_page import record_page
from hearts_edu.ui.form_page import FormPage
from hearts_edu.ui.widget import script

_TITLES = ("As played", "Your line")


class Lines(FormPage):
    _esm = script("lines")
    _css = CSS

    def __init__(self) -> None:
        super().__init__(self._act)

    def show(self, branch: Branch, line: Deal) -> None:
        self._branch, self._deals = branch, (branch.original, line)
        lines = [
            {
                **line_data(deal, other),
                "title": title,
                "passes": branch.passes(deal),
                "code": records.share_code(deal),
            }
            for title, deal, other in zip(_TITLES, self._deals, self._deals[::-1], strict=True)
        ]
        self.state = {"verdict": branch.verdict(line), "names": dict(branch.names), "lines": lines}

    def _act(self, action: str, data: dict[str, Any]) -> None:
        title = _TITLES[data["which"]]
        record = self._branch.record(self._deals[data["which"]], title)
        if action == "watch":
            self.open_page(title, record_page(record, [1]))
        elif data["suffix"] == ".html":
            self.download(file_name(title, ".html"), record_page(record, [1]).encode())
        else:
            self.download(file_name(title, ".hearts"), records.to_bytes(record, ".hearts"))

    def fallback(self) -> str:
        return "<p>The two lines show here once this cell has run.</p>"
