"""A Jupyter server extension for the bar on every page: it gives the links, and hears of each visit."""

from __future__ import annotations

import os
from pathlib import Path, PurePosixPath
from typing import Any

from jupyter_server.base.handlers import APIHandler
from jupyter_server.utils import url_path_join
from tornado import web

from hearts_edu.cli.bookmark import keep_bookmark
from hearts_edu.cli.material import MAP

# Each link's notebooks. It leads to the first, and is marked on them all.
SECTIONS = {
    "Course": ("course-map", "placement", "glossary"),
    "Play": ("play", "workshop"),
    "Practice": ("practice",),
    "My games": ("my-games",),
    "Explore": ("explorer", "lab", "own-bot"),
    "Teach": ("teach", "leader", "gradebook", "club"),
}
# For a copy of the course from before there was a page for teachers.
_STAND_INS = {"teach": "leader"}


def course_of(root: Path, path: str) -> tuple[PurePosixPath, str] | None:
    """The nearest copy of the course around a server's `path`: its folder from `root`, and the page in it."""
    page = PurePosixPath(path)
    if page.is_absolute() or ".." in page.parts or any(mark in path for mark in "\\:\0"):
        return None
    for folder in (page, *page.parents):
        if os.path.isfile(root / folder / MAP):
            return folder, page.relative_to(folder).as_posix()
    return None


def links(root: Path, path: str) -> list[dict[str, str]]:
    """The bar for a page, less any link that would lead nowhere. `current` is a value for aria-current."""
    if not (found := course_of(root, path)):
        return []
    folder, page = found
    bar = []
    for label, names in SECTIONS.items():
        targets = [f"notebooks/{name}.ipynb" for name in (names[0], _STAND_INS.get(names[0])) if name]
        target = next((each for each in targets if (root / folder / each).is_file()), None)
        if target is None:
            continue
        is_lesson = label == "Course" and page.startswith("lessons/")
        is_within = is_lesson or page in [f"notebooks/{name}.ipynb" for name in names]
        current = "page" if page == target else "true" if is_within else "false"
        bar.append({"label": label, "path": (folder / target).as_posix(), "current": current})
    return bar


class BarHandler(APIHandler):
    def initialize(self, root: Path) -> None:
        self._root = root

    @web.authenticated
    def get(self) -> None:
        self.finish({"links": links(self._root, self.get_argument("path"))})

    @web.authenticated
    def post(self) -> None:
        if found := course_of(self._root, self.get_argument("path")):
            keep_bookmark(self._root / found[0], found[1])
        self.set_status(204)
        self.finish()


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    route = url_path_join(server.base_url, "hearts-edu/bar")
    server.web_app.add_handlers(".*$", [(route, BarHandler, {"root": Path(server.root_dir)})])
