"""The plans, and a scored pack, as the plain data that the leader's page draws."""

from __future__ import annotations

from typing import Any

from hearts_edu.workshop import folder as files
from hearts_edu.workshop import paper_forms, results
from hearts_edu.workshop.design import LESSONS, PLAN_DEALS, Workshop
from hearts_edu.workshop.pack import Pack
from hearts_edu.workshop.plans import plan_of, topic
from hearts_edu.workshop.questions import LETTERS


def pack_choices() -> dict[str, Any]:
    """What the form for a new pack offers."""
    plans = {name: plan_of(Workshop(1, name)) for name in PLAN_DEALS}
    return {
        "plans": {name: [plan.title, plan.minutes, plan.audience] for name, plan in plans.items()},
        "lessons": [topic(number).title for number in range(1, len(LESSONS) + 1)],
    }


def open_pack_state(scored: results.Results) -> dict[str, Any]:
    return {
        "pack": _about(scored.pack),
        "tally": _tally(scored),
        "forms": _forms(scored),
        "files": _files(scored),
    }


def _about(pack: Pack) -> dict[str, Any]:
    plan = plan_of(pack.workshop)
    choices = [dict(zip(LETTERS, map(str, each.choices), strict=False)) for each in pack.questions]
    return {
        "name": pack.folder.name,
        "folder": str(pack.folder),
        "code": pack.workshop.code,
        "title": plan.title,
        "minutes": plan.minutes,
        "choices": choices,
    }


def _tally(scored: results.Results) -> dict[str, Any]:
    entries = [standing.entry for group in scored.standings.values() for standing in group]
    return {
        "people": [
            [each.name, len(each.results)] for each in sorted(entries, key=lambda e: e.name.casefold())
        ],
        "leftOut": scored.left_out,
        "shows": len({deal for (deal, _), hands in scored.shows.items() if hands}),
        "notes": [[note.kind, str(note)] for note in scored.notes],
    }


def _forms(scored: results.Results) -> dict[str, Any]:
    """Each form's filled rows, whichever files they are in."""
    forms: dict[str, Any] = {name: [] for name in paper_forms.COLUMNS}
    for (form, *key), (cells, _) in scored.rows.items():
        forms[form].append([*key, *cells[2:]])
    return forms


def _files(scored: results.Results) -> dict[str, Any]:
    pack, removed = scored.pack, scored.pack.folder / files.REMOVED
    added = {file: holds for file, holds in scored.files.items() if not files.is_own_form(pack, file)}
    return {
        "added": [[files.name_of(file, pack.results), holds] for file, holds in added.items()],
        "removed": [files.name_of(file, removed) for file in files.files_in(removed)],
    }
