"""The leader's widget: make a pack, collect the results and open the debrief, all by forms."""

from __future__ import annotations

import io
import os
import re
import zipfile
from pathlib import Path
from typing import Any

import traitlets

from hearts_edu import records
from hearts_edu.course.lesson_file import SUFFIXES, text_in
from hearts_edu.records.errors import RecordError
from hearts_edu.records.sheets import workbooks
from hearts_edu.rules import Deal, Rules
from hearts_edu.rules.options import rules_from_form
from hearts_edu.rules.words import listed
from hearts_edu.ui.form_page import FormPage
from hearts_edu.ui.go_live import go_live
from hearts_edu.ui.templating import render
from hearts_edu.ui.uploads import Upload
from hearts_edu.ui.widget import script, style
from hearts_edu.workshop import folder as files
from hearts_edu.workshop import paper_forms, results
from hearts_edu.workshop.bank import LessonText
from hearts_edu.workshop.design import Workshop, deals_in
from hearts_edu.workshop.inbox import Inbox
from hearts_edu.workshop.joining import STATIC
from hearts_edu.workshop.leader_state import open_pack_state, pack_choices
from hearts_edu.workshop.pack import MANIFEST, NOTEBOOK, PAPERS, Pack, new_pack

HOME = "~/hearts-workshops"


class Leader(FormPage):
    """Prepare a workshop, and score it. Each pack is a folder inside `folder`."""

    _esm = script("leader")
    _css = style("go_live.css", STATIC / "workshop.css")
    choices = traitlets.Dict().tag(sync=True)

    def __init__(self, folder: str | os.PathLike[str] = HOME) -> None:
        self._home = Path(folder).expanduser()
        self._results: results.Results | None = None
        super().__init__(self._request, choices=pack_choices(), state=self._state())

    def _request(self, action: str, data: dict[str, Any]) -> None:
        try:
            if action == "make":
                self._show(new_pack(self._folder(data["name"]), _workshop(data), data["link"]).folder)
            elif action == "open":
                self._show(self._folder(data["name"]) if data["name"] else None)
            elif self._results:
                self._act(self._results.pack, action, data)
        except OSError as error:
            is_locked = isinstance(error, PermissionError)
            advice = " If it is open in a spreadsheet, close it." if is_locked else ""
            raise ValueError(f"{error.filename}: {error.strerror}.{advice}") from None

    def _act(self, pack: Pack, action: str, data: dict[str, Any]) -> None:
        match action:
            case "paper" if data["name"] in PAPERS:
                self.tell("tab", (pack.folder / data["name"]).read_bytes(), title=Path(data["name"]).stem)
                return
            case "live":
                self.tell("live", **go_live(data["step"], "workshop", pack.folder, pack.workshop.code))
            case "notebook":
                self.download(NOTEBOOK, (pack.folder / NOTEBOOK).read_bytes())
                return
            case "zip":
                self.download(f"{pack.folder.name}.zip", _zipped(pack.folder))
                return
            case "paste":
                self._paste(pack, data["text"])
            case "upload":
                self._upload(pack, data["files"])
            case "type" if data["form"] in paper_forms.COLUMNS:
                _type(pack, data["form"], data["key"], data["column"], data["value"])
            case "see":
                self.open_page(data["name"], _as_page(files.find(pack.results, data["name"])))
                return
            case "remove":
                files.remove(pack, files.find(pack.results, data["name"]))
            case "put_back":
                files.put_back(pack, files.find(pack.folder / files.REMOVED, data["name"]))
            case "leave_out":
                results.leave_out(pack, data["name"], data["out"])
        self._show(pack.folder)
        if action in ("debrief", "export"):
            self._debrief(data["hide"], data.get("name"))

    def _paste(self, pack: Pack, text: str) -> None:
        if not Inbox(pack.workshop).add("", text):
            raise ValueError("There is no result code in what you pasted. Each one starts with RESULT.")
        results.keep(pack, "pasted.txt", text.encode(errors="replace"))
        self.tell("pasted")

    def _upload(self, pack: Pack, uploads: list[Upload]) -> None:
        said = []
        for file in uploads:
            try:
                new, replaced = files.upload(pack, file.name, file.read(), file.encoding)
            except RecordError as error:
                said.append(f"Not added: {error}")
                continue
            if old := listed(each.name for each in replaced):
                said.append(f"{new.name} replaces {old}, which you can put back under Files.")
        self.tell("remark", text=" ".join(said))

    def _debrief(self, hide_names: bool, export: str | None) -> None:
        # Imported late, since it loads the coach.
        from hearts_edu.workshop.debrief import Debrief

        if not self._results or self._results.is_empty:
            raise ValueError("There are no results yet. Add some in step 2.")
        debrief = Debrief(self._results, hide_names)
        if export:
            self.download(export, debrief.file(export))
        else:
            self.tell("tab", debrief.page().encode(), title="debrief")

    def _folder(self, name: str) -> Path:
        if not re.fullmatch(r"\w[^/\\:*?\"<>|\x00-\x1f]{0,59}", name := name.strip()):
            raise ValueError("Give the pack a short name of letters and numbers, such as Tuesday class.")
        return self._home / name

    def _show(self, folder: Path | None) -> None:
        self._results = results.score(folder) if folder else None
        self.state = self._state()

    def _state(self) -> dict[str, Any]:
        packs = sorted(file.parent.name for file in self._home.glob(f"*/{MANIFEST}"))
        return {"packs": packs, **(open_pack_state(self._results) if self._results else {"pack": None})}

    def fallback(self) -> str:
        return "<p>Run this cell to prepare a workshop, or to score one.</p>"

    def __repr__(self) -> str:
        return f"<Leader: {self._results.pack.folder.name if self._results else 'no pack'} is open>"


def _workshop(form: dict[str, Any]) -> Workshop:
    if form["code"].strip():
        return Workshop.from_code(form["code"])
    rules = rules_from_form(form["rules"])
    given = rules.changes_from(Rules()) or None
    deals: tuple[Deal, ...] = ()
    lessons = list(form["lessons"])
    for file in form["files"]:
        if file.name.lower().endswith(SUFFIXES):
            lessons.append(LessonText(file.name, text_in(file.name, file.read(), file.encoding)))
            continue
        deals += deals_in(
            records.read_bytes(file.read(), file.name, given, encoding=file.encoding), file.name
        )
    if form["deals"].strip():
        deals += deals_in(records.read_text(form["deals"], given), "Your text")
    return Workshop(
        seed=form["seed"],
        plan=form["plan"],
        lessons=tuple(lessons),
        rules=deals[0].rules if deals else rules,
        own_deals=deals,
        opponents=form["opponents"] or None,
        advanced=form["advanced"],
    )


def _type(pack: Pack, form: str, key: list[str], column: int, value: str) -> None:
    """Change a cell in the file that its row came from. A new row goes in the pack's own form."""

    def holder() -> Path:
        _, file = results.score(pack.folder).rows.get((form, *paper_forms.row_key(key)), ((), None))
        return file or pack.results / form

    if (file := holder()).suffix.lower() in workbooks.SUFFIXES:
        files.as_text_files(pack, file)
        file = holder()
    paper_forms.type_in(file, key, column, value, form)


def _as_page(file: Path) -> str:
    try:
        parts = files.parts_of(file)
    except RecordError as error:
        raise ValueError(f"{file.name} can't be shown: {error}") from None
    return render("workshop/file.html", parts=parts)


def _zipped(folder: Path) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, file.relative_to(folder.parent))
    return out.getvalue()
