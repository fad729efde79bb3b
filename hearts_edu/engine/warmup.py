"""Compiles the engine ahead or in the background. `python -m hearts_edu.engine.warmup` does it now."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import tempfile
import threading
import uuid
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

_SOURCES = Path(__file__).parent / "compiled"
_KERNELS = "hearts_edu.engine.compiled.kernels"
_loading = threading.Lock()
_ready = threading.Event()


class _NoScipy(threading.local):
    """Hides scipy from one thread. numba loads its linear algebra if it can, and no kernel uses it."""

    is_on = False

    def find_spec(self, name: str, *_: object) -> None:
        if self.is_on and name.partition(".")[0] == "scipy":
            raise ModuleNotFoundError("The engine loads without scipy.", name=name)


@cache
def cache_folder() -> Path:
    """A writable folder for this version of the kernels, even when the install is read-only."""
    from platformdirs import user_cache_path

    # numba notices a change to a function's own file only, and the kernels span several.
    sources = b"".join(path.read_bytes() for path in sorted(_SOURCES.glob("*.py")))
    name = f"engine-{hashlib.sha256(sources).hexdigest()[:12]}"
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    for parent in (
        *([Path(chosen)] if chosen else []),
        _SOURCES / "__pycache__",
        user_cache_path("hearts-edu"),
    ):
        try:
            (parent / name).mkdir(parents=True, exist_ok=True)
            # On Windows, `tempfile` takes a refusal for a clash of names, and tries two billion others.
            probe = parent / name / f"probe-{uuid.uuid4().hex}"
            probe.touch()
            probe.unlink()
        except OSError:
            continue
        return parent / name
    return Path(tempfile.mkdtemp(prefix="hearts-edu-"))


def _compile_elsewhere() -> None:
    """The compiler never gives its memory back, so it runs in a process that ends."""
    import numba
    from filelock import FileLock
    from llvmlite import binding

    stamps = [(str(path), path.stat().st_mtime) for path in sorted(_SOURCES.glob("*.py"))]
    build = (sys.version, numba.__version__, binding.get_host_cpu_name(), stamps)
    features = binding.get_host_cpu_features().flatten()
    done = cache_folder() / hashlib.sha256(f"{build}{features}".encode()).hexdigest()[:12]
    with FileLock(cache_folder() / "lock"):
        if done.exists():
            return
        command = [sys.executable, "-c", f"import sys; sys.modules['scipy'] = None; import {_KERNELS}"]
        env = os.environ | {"NUMBA_CACHE_DIR": str(cache_folder().parent.resolve())}
        # Run from beside this package, or a checkout in the working folder would be compiled in its place.
        run = subprocess.run(command, env=env, cwd=_SOURCES.parents[2], capture_output=True, check=False)
        # On failure the import that follows compiles in this process, or raises the real error.
        if run.returncode == 0:
            done.touch()


def kernels() -> ModuleType:
    """The compiled kernels, waiting for them if need be."""
    with _loading:
        if not _ready.is_set():
            # It stays in the list, since taking it out would upset an import in another thread.
            sys.meta_path.insert(0, guard := _NoScipy())
            guard.is_on = True
            try:
                _compile_elsewhere()
                import_module(_KERNELS)
            finally:
                guard.is_on = False
            _ready.set()
    return sys.modules[_KERNELS]


def is_ready() -> bool:
    return _ready.is_set()


def warm_up() -> None:
    """Start loading the engine, and return at once."""
    if not is_ready() and not _loading.locked():
        threading.Thread(target=kernels, name="hearts-edu engine", daemon=True).start()


if __name__ == "__main__":
    _compile_elsewhere()
