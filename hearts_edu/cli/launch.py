"""`hearts-edu lab` and `hearts-edu app`: the course in a browser."""

from __future__ import annotations

import argparse
import logging
import os
import secrets
import subprocess
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from hearts_edu.cli.material import STATE, copy_course, first_notebook, originals
from hearts_edu.cli.terminal import add_command

# Lab's default settings and Voilà's page. It serves as both a config folder and a data folder.
JUPYTER_FOLDER = Path(__file__).resolve().parent / "jupyter"
DEFAULT_FOLDER = "~/hearts-course"
APP = "voila/render"


def register(commands: argparse._SubParsersAction) -> None:
    for name, route, summary in (
        ("lab", "lab/tree", "open the course in JupyterLab (the default)"),
        ("app", APP, "open the course as web pages, with no code shown and nothing to run"),
    ):
        parser = add_command(commands, name, run, summary)
        parser.add_argument(
            "--folder",
            default=DEFAULT_FOLDER,
            help="where your copy of the course is kept; edits are never overwritten (default: %(default)s)",
        )
        parser.add_argument("--port", type=int, default=8888, help="the first port to try (default: 8888)")
        parser.add_argument("--no-browser", action="store_true", help="only print the link")
        parser.set_defaults(route=route)


def jupyter_environment(current: Mapping[str, str]) -> dict[str, str]:
    """The variables that give a Jupyter server the kit's settings, and leave the user's files alone."""
    paths = {
        name: os.pathsep.join(filter(None, [current.get(name), str(JUPYTER_FOLDER)]))
        for name in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH")
    }
    # Another "python3" kernel of the user's would not have this package.
    return {**paths, "JUPYTER_PREFER_ENV_PATH": "1"}


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.port <= 65535:
        raise ValueError(f"--port must be from 1 to 65535, not {args.port}.")
    source, folder = originals(), Path(args.folder).expanduser().resolve()
    first_notebook(source)  # or else there is no course to copy
    for name in copy_course(source, folder):
        print(f"{name} has your edits, so it was left as it is. Rename it to get the new version beside it.")
    page = _address(args.route, folder)
    # Containers set this. Each page starts a Python, which would then compile its libraries again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Compiled now, the coach is ready by the time that it is first asked.
    compiling = subprocess.Popen(
        [sys.executable, "-m", "hearts_edu.engine.warmup"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        _serve(folder, page, args.port, open_browser=not args.no_browser)
    finally:
        compiling.terminate()
        compiling.wait()


def _address(route: str, folder: Path) -> str:
    from hearts_edu.cli.bookmark import saved_progress, where_to_open

    page, exercise = where_to_open(folder, saved_progress())
    # In Lab the cells have yet to be run, from the top.
    query = f"?exercise={exercise}" if exercise > 1 and route == APP else ""
    return f"/{route}/{quote(page)}{query}"


def _serve(folder: Path, page: str, port: int, open_browser: bool) -> None:
    os.environ.update(jupyter_environment(os.environ))
    from jupyter_server.serverapp import ServerApp
    from tornado.httputil import url_concat

    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    # Given as arguments, these outrank any config file. The server runs in this process,
    # so they appear in no list of processes.
    options = {
        "ServerApp.ip": "127.0.0.1",
        "IdentityProvider.token": token,
        "ServerApp.port": port,
        "ServerApp.root_dir": folder,
        "ServerApp.default_url": page,
        "ServerApp.open_browser": open_browser,
        "ServerApp.allow_root": True,  # as in most containers
        "ServerApp.answer_yes": True,  # one Ctrl+C stops it
        "ServerApp.log_level": "ERROR",
        # Without it, each kernel prints a warning about eavesdroppers.
        "MappingKernelManager.transport_encryption": "auto",
        "LabApp.log_level": "ERROR",
        "LabApp.workspaces_dir": folder / STATE / "workspaces",
        # A notebook trusted since an earlier run shows "model not found" in place of each table's picture.
        "NotebookNotary.db_file": ":memory:",
    }
    # Lab tries out its build tool, which the course never uses. In a checkout that fails, at great length.
    logging.getLogger("jupyterlab").addFilter(lambda record: "yarn configuration" not in record.getMessage())
    server = ServerApp.instance()
    # Jupyter's extensions warn about each other, which a learner can do nothing about.
    with warnings.catch_warnings(record=True):
        server.initialize([f"--{name}={value}" for name, value in options.items()])
    print(
        f"Your copy of the course is in {folder}\n"
        f"{'If no page opens by itself, open' if open_browser else 'Open'} this link in a browser:\n\n"
        f"    http://127.0.0.1:{server.port}{url_concat(page, {'token': token})}\n\n"
        "Leave this window open while you play. To stop, press Ctrl+C here.",
        flush=True,
    )
    server.start()
