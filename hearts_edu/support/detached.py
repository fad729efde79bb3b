"""Starting a command that outlives its caller.

A kernel that shuts down ends its children, and on Windows their children too. So a go-between, which is this
module run as a program, starts the command and leaves it with no parent.
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

_PATIENCE_SECONDS = 90


def start_detached(command: Sequence[str], log: Path, ready: Path) -> bool:
    """Run `command` in the log's folder, and wait until it makes the file `ready`. False if it never does.

    Its output goes in the log, which only its owner can read.
    """
    log.unlink(missing_ok=True)
    log.touch(mode=0o600)
    go_between = [sys.executable, "-I", __file__, str(ready), *command]
    with log.open("ab") as output:
        ended = subprocess.run(
            go_between, stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd=log.parent, check=False
        )
    return ended.returncode == 0


def _start(ready: Path, command: Sequence[str]) -> None:
    # Away from the terminal too, whose Ctrl+C and closing would end it.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    process = subprocess.Popen(
        command, stdout=sys.stdout, stderr=sys.stderr, start_new_session=True, creationflags=flags
    )
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not ready.exists():
        if process.poll() is not None:
            sys.exit(1)
        if time.monotonic() > deadline:
            process.kill()
            sys.exit(f"It wasn't ready after {_PATIENCE_SECONDS} seconds.")
        time.sleep(0.05)


if __name__ == "__main__":
    _start(Path(sys.argv[1]), sys.argv[2:])
