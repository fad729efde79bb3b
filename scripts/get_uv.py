"""Install uv into .tools/uv, with nothing but Python's standard library.

    python3 scripts/get_uv.py

pip does the work. Where Python comes without it, as Debian's can, pip runs from its own wheel.
"""

import hashlib
import importlib.util
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

UV = "uv==0.13.15"
PIP_WHEEL = "pip-25.3-py3-none-any.whl"
PIP_SHA256 = "9655943313a94722b7774661c21049070f6bbb0a1516bf02f7c8d5d9201514cd"
TARGET = Path(__file__).resolve().parents[1] / ".tools" / "uv"


def fetch_pip(folder):
    page = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    with urlopen(page, timeout=60) as reply:
        link = re.search(rf'href="([^"#]*{re.escape(PIP_WHEEL)})', reply.read().decode())
    if not link:
        raise OSError(f"{page} doesn't list {PIP_WHEEL}")
    with urlopen(urljoin(page, link[1]), timeout=60) as reply:
        wheel = reply.read()
    if hashlib.sha256(wheel).hexdigest() != PIP_SHA256:
        raise OSError(f"{PIP_WHEEL} arrived damaged")
    Path(folder, PIP_WHEEL).write_bytes(wheel)
    return str(Path(folder, PIP_WHEEL, "pip"))


def main():
    with tempfile.TemporaryDirectory() as folder:
        try:
            pip = ["-m", "pip"] if importlib.util.find_spec("pip") else [fetch_pip(folder)]
            subprocess.run(
                [sys.executable, *pip, "install", "--quiet", "--upgrade", "--target", str(TARGET), UV],
                # Nothing lands outside the checkout, so a user's rules for installs don't apply.
                env={
                    **os.environ,
                    "PIP_USER": "no",
                    "PIP_REQUIRE_VIRTUALENV": "no",
                    "PIP_ROOT_USER_ACTION": "ignore",
                    "PIP_DISABLE_PIP_VERSION_CHECK": "yes",
                },
                check=True,
            )
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Couldn't download uv: {error}\nCheck the internet connection, and try again.")


if __name__ == "__main__":
    main()
