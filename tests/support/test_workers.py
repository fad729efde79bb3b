"""A run that is interrupted or killed leaves no process behind, even if a bot hangs."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from tests.players.entrants import bot_file, write_all

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The signals and the C library are Linux's")

# This sleep holds the interpreter, so that no thread of the worker's can run.
HANGS = bot_file("import ctypes; open(f'{os.getpid()}.pid', 'w').close(); ctypes.PyDLL(None).sleep(100)")
START = "import hearts_edu as he; from hangs import Mine\n"


@contextmanager
def hanging(folder, *words):
    """A process of our own, once a bot has hung under it. Nothing that it started may outlast the block."""
    write_all(folder, {"hangs.py": HANGS})
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A test run that was started in the background ignores Ctrl+C, and its children would too.
    start = "import os, signal, sys; signal.signal(2, signal.SIG_DFL); os.execv(sys.executable, sys.argv[1:])"
    child = subprocess.Popen([sys.executable, "-c", start, sys.executable, *words], cwd=folder, **pipes)
    try:
        wait_for(lambda: any(folder.glob("*.pid")) or child.poll() is not None)
        assert child.poll() is None, child.stderr.read()
        family = psutil.Process(child.pid).children(recursive=True)
        assert {int(path.stem) for path in folder.glob("*.pid")} & {each.pid for each in family}
        yield child
        wait_for(lambda: not any(map(is_alive, family)))
    finally:
        child.kill()
        child.wait()


def wait_for(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.05)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_match_can_be_played_after_one_that_hung_was_interrupted(tmp_path):
    script = f"""{START}
try:
    he.match(Mine, "steady", deals=20, workers=2)
except KeyboardInterrupt as error:
    kept = error  # as a kernel keeps the last one
print(he.match("random", "random", deals=26, workers=2).deals)
"""
    with hanging(tmp_path, "-c", script) as child:
        os.kill(child.pid, signal.SIGINT)
        assert child.communicate(timeout=60) == ("26\n", "")


@pytest.mark.parametrize(
    "words", ["match hangs.py:Mine steady --workers 2", "tournament . --seconds 99 --workers 1"]
)
def test_one_ctrl_c_ends_a_command(tmp_path, words):
    with hanging(tmp_path, "-m", "hearts_edu", *words.split()) as child:
        os.kill(child.pid, signal.SIGINT)
        assert child.communicate(timeout=60) == ("", "") and child.returncode == 130


@pytest.mark.parametrize(
    "call", ["he.experiment(Mine(), workers=2)", "he.tournament('hangs.py', seconds=99, workers=2)"]
)
def test_a_killed_run_leaves_no_workers(tmp_path, call):
    with hanging(tmp_path, "-c", START + call) as child:
        child.kill()
