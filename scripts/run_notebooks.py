"""Run notebooks and store outputs that are the same on every run, for nbval to compare.

    python -m scripts.run_notebooks [NOTEBOOK ...]

With no names, it runs every notebook in lessons/, notebooks/ and assignments/.
"""

import hashlib
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from scripts import list_lessons
from tests.home import private_home

REPOSITORY = Path(__file__).resolve().parents[1]
WIDGET = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
# What an editor or a run leaves behind. Anything else, such as a title, is the author's.
_TRACES = ("widgets", "signature", "execution", "trusted", "collapsed", "scrolled", "vscode")


def course_notebooks(folders=("lessons", "notebooks")):
    found = [path for name in folders for path in (REPOSITORY / name).rglob("*.ipynb")]
    return sorted(path for path in found if ".ipynb_checkpoints" not in path.parts)


def clean(notebook):
    """Drop whatever differs from run to run or from machine to machine."""
    notebook.nbformat_minor = 5
    for part in (notebook, *notebook.cells):
        for key in _TRACES:
            part.metadata.pop(key, None)
    notebook.metadata.update(nbformat.from_dict(METADATA))
    seen = {}
    for cell in notebook.cells:
        seen[cell.source] = seen.get(cell.source, 0) + 1
        cell.id = hashlib.sha256(f"{seen[cell.source]}{cell.source}".encode()).hexdigest()[:8]
        for output in cell.get("outputs", ()):
            # A widget's id means nothing without its kernel: Lab would show "model not found".
            output.get("data", {}).pop(WIDGET, None)
    return notebook


def run(path):
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
    )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        client.execute(env={**os.environ, **private_home(home)})
    path.write_text(nbformat.writes(clean(notebook)) + "\n", encoding="utf-8", newline="\n")


def main(names):
    list_lessons.main()
    failed = False
    for path in [Path(name) for name in names] or course_notebooks(("lessons", "notebooks", "assignments")):
        try:
            run(path)
        except (CellExecutionError, OSError) as error:
            print(f"{path} was left as it was.\n{error}", file=sys.stderr)
            failed = True
        else:
            print(f"{path}: {path.stat().st_size // 1000} KB")
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
