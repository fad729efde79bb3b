"""`make wheels`: ask the index whether every pin has a wheel on each system, so nobody needs a compiler."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
PINS = REPOSITORY / "requirements-dev.txt"  # A test holds that the other lists are part of this one.
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = {
    "Apple silicon Mac": ("aarch64-apple-darwin", PYTHONS),
    # numba left Intel Macs before it came to Python 3.14.
    "Intel Mac": ("x86_64-apple-darwin", PYTHONS[:3]),
    "Windows": ("x86_64-pc-windows-msvc", PYTHONS),
    "Linux": ("x86_64-unknown-linux-gnu", PYTHONS),
    "Linux on ARM": ("aarch64-unknown-linux-gnu", PYTHONS),
}


def fault(uv: str, platform: str, python: str) -> str:
    """What stops the pins from installing from wheels alone, or nothing."""
    # The pins already list every dependency, and reading each wheel's own list is slow.
    command = [uv, "pip", "compile", "--quiet", "--no-deps", "--only-binary", ":all:", str(PINS)]
    target = ["--python-platform", platform, "--python-version", python]
    run = subprocess.run([*command, *target], capture_output=True, encoding="utf-8", check=False)
    return (run.stderr or f"uv ended with code {run.returncode}.") if run.returncode else ""


def main(uv: str = "uv") -> int:
    failed = False
    for system, (platform, pythons) in SYSTEMS.items():
        with ThreadPoolExecutor() as pool:
            answers = zip(pythons, pool.map(partial(fault, uv, platform), pythons), strict=True)
        faults = [f"{system}, Python {python}:\n{found}" for python, found in answers if found]
        print("\n".join(faults) or f"{system}: every pin has a wheel, on Python {', '.join(pythons)}.")
        failed = failed or bool(faults)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
