"""A JupyterLab server, with Voilà in it, on loopback and in a temporary home."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path
from urllib.parse import urlencode

import nbformat

from hearts_edu.cli.launch import jupyter_environment
from tests.home import private_home

REPOSITORY = Path(__file__).resolve().parents[2]


def spare_port():
    """Far from a user's own Jupyter, and from other workers. If it is taken, Jupyter tries the next."""
    return 20000 + secrets.randbelow(10000)


def app_command():
    """`hearts-edu app`, with its copy of the course in the server's root."""
    return [sys.executable, "-m", "hearts_edu", "app", "--no-browser", "--folder=.", f"--port={spare_port()}"]


class Server:
    """`root` is the folder that it serves, `home` its user's home folder and `log` its output.

    It starts JupyterLab with the kit's settings, or else `command`. `env` adds variables.
    """

    def __init__(self, command=None, *, env=None):
        self._command, self._env = command, env or {}
        self._added = 0

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="hearts-edu-", ignore_cleanup_errors=True)
        base = Path(self._folder.name).resolve()
        self.root, self.home, self.log = base / "root", base / "home", base / "server.log"
        self.root.mkdir()
        env = {**os.environ, **private_home(self.home), "JUPYTER_TOKEN": secrets.token_hex(16), **self._env}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # as the launcher does
        if not self._command:
            env.update(jupyter_environment(env))
        with self.log.open("w") as log:
            self._process = subprocess.Popen(
                self._command or self._lab(),
                cwd=self.root,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            self.info = self._wait_for_start(Path(env["JUPYTER_RUNTIME_DIR"]))
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._process.terminate()
        try:
            self._process.wait(30)
        except subprocess.TimeoutExpired:
            self._process.kill()
        self._folder.cleanup()

    def _lab(self):
        return [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
            f"--port={spare_port()}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            "--VoilaConfiguration.show_tracebacks=True",
        ]

    def _wait_for_start(self, runtime):
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            for file in runtime.glob("jpserver-*.json"):
                try:
                    info = json.loads(file.read_text())
                    self.url = f"http://127.0.0.1:{info['port']}{info['base_url']}"
                    self.token = info["token"]
                    self.api("api/status")
                except (OSError, ValueError):
                    continue
                return info
            time.sleep(0.1)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def link(self, path, **query):
        """The address of a page, with the token."""
        return f"{self.url}{path}?{urlencode({'token': self.token, **query})}"

    def api(self, path, method="GET"):
        """Call Jupyter's REST API, at a path such as "api/kernels"."""
        request = urllib.request.Request(self.link(path), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as reply:
            return json.loads(reply.read() or "null")

    def end_kernels(self):
        for kernel in self.api("api/kernels"):
            try:
                self.api(f"api/kernels/{kernel['id']}", "DELETE")
            except urllib.error.HTTPError as error:
                # Voilà ends a kernel itself when its page closes.
                if error.code not in (404, 500):
                    raise

    def add(self, notebook, files=()):
        """Put a notebook in a new folder, and return its path from the root.

        It is a list of cells (code as text, or nbformat cells) or a file. One of the course's
        notebooks brings the rest of the course with it, so that its links work.
        """
        self._added += 1
        folder = self.root / f"tab{self._added}"
        folder.mkdir()
        if isinstance(notebook, list | tuple):
            target = folder / "notebook.ipynb"
            cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in notebook]
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), target)
        else:
            source = (REPOSITORY / notebook).resolve()
            if any(source.is_relative_to(REPOSITORY / name) for name in ("lessons", "notebooks")):
                for name in ("lessons", "notebooks"):
                    shutil.copytree(REPOSITORY / name, folder / name)
                target = folder / source.relative_to(REPOSITORY)
            else:
                target = Path(shutil.copy(source, folder))
        for file in files:
            shutil.copy(REPOSITORY / file, target.parent)
        return target.relative_to(self.root).as_posix()
