"""The teacher's page that makes a gradebook, and the learner's box that makes a code for it."""

from __future__ import annotations

from typing import Any

import ipywidgets

from hearts_edu.classroom.marks import Gradebook
from hearts_edu.classroom.roll import Roll
from hearts_edu.course.mirror import Mirrored
from hearts_edu.course.progress import CODE_KIND, Store
from hearts_edu.records.errors import RecordError
from hearts_edu.rules.words import counted
from hearts_edu.ui.figures.embed import FigureBox
from hearts_edu.ui.form_page import FormPage
from hearts_edu.ui.uploads import Upload
from hearts_edu.ui.widget import script, style

_EMPTY: dict[str, Any] = {"headings": [], "rows": [], "remarks": []}


class GradebookForm(FormPage):
    _esm = script("gradebook")
    _css = style()

    def __init__(self, chart: FigureBox) -> None:
        self._roll, self._chart = Roll(), chart
        self.book = Gradebook(self._roll)
        super().__init__(self._request, state=_EMPTY)

    def _request(self, action: str, data: dict[str, Any]) -> None:
        if action == "download":
            by_exercise = data["byExercise"]
            return self.download(
                "answers.csv" if by_exercise else "gradebook.csv", self.book.csv(by_exercise)
            )
        if action == "clear":
            self._roll = Roll()
        try:
            for upload in data.get("files", ()):
                self._add(upload)
        finally:
            self._show()

    def _add(self, upload: Upload) -> None:
        if not upload.name:
            if not self._roll.add_text(upload.read().decode()):
                raise ValueError(
                    f"There is no progress code in what you pasted. Each starts with {CODE_KIND}."
                )
            return self.tell("pasted")
        try:
            self._roll.add_file(upload.name, upload.read(), upload.encoding)
        except RecordError as error:
            self._roll.remarks.append(f"Not counted: {error}")

    def _show(self) -> None:
        self.book = Gradebook(self._roll)
        rows = self.book.rows
        self.state = {
            "headings": list(rows[0]) if rows else [],
            "rows": [list(row.values()) for row in rows],
            "remarks": self.book.remarks,
        }
        figures = [self.book.figure()] if rows else []
        self._chart.show(*figures)


class GradebookPage(ipywidgets.VBox):
    """Paste or upload a class's progress codes, and get its gradebook and the exercises missed most."""

    def __init__(self) -> None:
        chart = FigureBox()
        chart.layout.max_width = "820px"
        self._form = GradebookForm(chart)
        super().__init__([self._form, chart])

    @property
    def book(self) -> Gradebook:
        return self._form.book

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {
            **super()._repr_mimebundle_(**kwargs),
            "text/html": "<p>Run this cell to make a gradebook.</p>",
        }

    def __repr__(self) -> str:
        return f"<Gradebook page: {counted(len(self.book.learners), 'learner')}>"


class HandInProgress(Mirrored, FormPage):
    """A box that makes a progress code with the learner's name in it."""

    _esm = script("hand_in")
    _css = style()

    def __init__(self) -> None:
        self._store = Store()
        super().__init__(self._request)

    def _request(self, _action: str, data: dict[str, Any]) -> None:
        self.tell("code", code=self._store.read().to_code(data["name"] or " "))

    def fallback(self) -> str:
        return "<p>Run this cell to make a progress code for your teacher.</p>"

    def __repr__(self) -> str:
        return "<Progress code for a teacher>"
