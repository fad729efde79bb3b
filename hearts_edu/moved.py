"""Import paths that a release had, each of which still gives the module at its new place."""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

# A package takes its modules with it.
MOVED = {
    "course.asking": "course.kinds.base",
    "course.exercises": "course.kinds",
    "course.inspecting": "course.checking",
    "course.judging": "course.answer_key",
    "course.questions": "course.kinds.predict",
    "course.reading": "course.lesson_file",
    "course.sheets": "course.progress_widgets",
    "course.solving": "course.kinds.goal",
    "course.updating": "course.checking",
    "players.advice": "players.tactic",
    "players.entrants": "players.custom_players",
    "players.estimates": "support.estimates",
    "players.reading": "players.table_facts",
    "players.workers": "support.workers",
    "records.atomic": "support.atomic",
    "records.codes": "support.codes",
    "records.constraints": "records.dealing.constraints",
    "records.counting": "records.dealing.counting",
    "records.delimited": "records.sheets.delimited",
    "records.formats": "records.losses",
    "records.grid": "records.sheets.grid",
    "records.header": "records.sheets.header",
    "records.hearts_reader": "records.hearts.reader",
    "records.hearts_writer": "records.hearts.writer",
    "records.lines": "records.hearts.lines",
    "records.one_seat": "records.hearts.position_text",
    "records.safe_text": "support.safe_text",
    "records.score_sheet": "records.sheets.score_sheet",
    "records.trick_sheet": "records.sheets.trick_sheet",
    "ui.explorer": "explorer",
    "ui.figures.look": "ui.figures.theme",
    "ui.figures.many": "ui.figures.statistics",
    "ui.figures.whole": "ui.figures.record_page",
    "ui.table.flow": "table.flow",
    "ui.table.guide": "table.guide",
    "ui.table.progress": "table.saved_play",
    "ui.table.seating": "table.seating",
    "ui.table.stage": "table.stage",
    "ui.table.talk": "table.messages",
    "workshop.club": "club",
    "workshop.leading": "workshop.leader_widget",
    "workshop.opinions": "workshop.coach_verdicts",
    "workshop.typed": "workshop.paper_forms",
}


def new_path(name: str) -> str | None:
    """
    >>> new_path("hearts_edu.workshop.club.book"), new_path("hearts_edu.workshop.pack")
    ('hearts_edu.club.book', None)
    """
    package, _, path = name.partition(".")
    if package == "hearts_edu":
        for old, new in MOVED.items():
            if path == old or path.startswith(f"{old}."):
                return f"{package}.{new}{path.removeprefix(old)}"
    return None


class MovedModules(Loader):
    """For `sys.meta_path`. The old path and the new give one module, so classes and pickles agree."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        new = new_path(name)
        return ModuleSpec(name, self, loader_state=new) if new else None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)
