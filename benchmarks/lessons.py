"""How long each lesson takes to run from top to bottom on one core, beside a notebook that does nothing.

python benchmarks/lessons.py [NAME ...]

Each run has a new kernel, an empty home folder and an empty numba cache, and includes the kernel's start.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from hearts_edu.support.estimates import Estimate

REPOSITORY = Path(__file__).resolve().parents[1]
TARGET = 10  # seconds
HOMES = ("HOME", "USERPROFILE", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "NUMBA_CACHE_DIR")


def run(cells):
    """Seconds on the clock, and of the kernel's processor time, which a busy machine doesn't stretch."""
    timer = nbformat.v4.new_code_cell("import time; print(time.process_time())")
    notebook = nbformat.v4.new_notebook(cells=[*cells, timer])
    client = NotebookClient(
        notebook, kernel_name="python3", extra_arguments=["--IPKernelApp.log_level=ERROR"]
    )
    ends = []
    client.on_notebook_complete = lambda notebook: ends.append(time.perf_counter())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        started = time.perf_counter()
        client.execute(env=os.environ | dict.fromkeys(HOMES, home))
    return ends[0] - started, float(notebook.cells[-1].outputs[0].text)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="only lessons whose names hold this")
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    else:
        print("This system can't keep a process to one core, so all are used.", file=sys.stderr)
    notebooks = {"no cells (the baseline)": []} | {
        path.stem: nbformat.read(path, as_version=4).cells
        for path in sorted((REPOSITORY / "lessons").glob("*.ipynb"))
        if not args.names or any(name in path.stem for name in args.names)
    }
    print(f"{'Seconds, with 95% intervals':28}{'on the clock':>16}{'kernel time':>16}  under {TARGET}")
    for name, cells in notebooks.items():
        runs = [run(cells) for _ in range(args.repeats)]
        clock, kernel = (Estimate.of(column) for column in zip(*runs, strict=True))
        verdict = (
            "yes" if clock.interval()[1] < TARGET else "no" if clock.interval()[0] > TARGET else "unclear"
        )
        print(f"{name:28}{clock!s:>16}{kernel!s:>16}  {verdict}", flush=True)


if __name__ == "__main__":
    main()
