"""The processor time to import practice and put its first puzzle up, beside a release with 124 puzzles.

python benchmarks/practice.py [--runs N]

Each run is a new process, with an empty home folder.
"""

import argparse
import os
import subprocess
import sys
import tempfile

from released import unpacked

from hearts_edu.support.estimates import Estimate
from lessons import HOMES, REPOSITORY

RELEASE = "00ff043"
OPENING = """
import time
import hearts_edu.ui.table  # every page pays for this
started = time.process_time()
from hearts_edu.course import practice
practice()
print(1000 * (time.process_time() - started))
"""


def milliseconds(folder):
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | dict.fromkeys(HOMES, home)
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # as the launcher does, or compiling would be timed too
        return float(subprocess.check_output([sys.executable, "-c", OPENING], cwd=folder, env=env))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    for name, folder in {RELEASE: unpacked(RELEASE), "now": REPOSITORY}.items():
        milliseconds(folder)  # compiles the modules
        print(f"{name:8} {Estimate.of([milliseconds(folder) for _ in range(runs)])} ms")


if __name__ == "__main__":
    main()
