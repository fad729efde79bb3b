"""The programs that each browser needs, and where to get those that are missing."""

import shutil
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Program(NamedTuple):
    names: tuple[str, ...]
    source: str
    place: str = ""  # a pattern under /usr, for a program that is kept off the PATH

    def find(self) -> str | None:
        elsewhere = sorted(Path("/usr").glob(self.place), reverse=True) if self.place else []
        return next(filter(None, map(shutil.which, [*self.names, *map(str, elsewhere)])), None)

    @property
    def path(self) -> str:
        if not (found := self.find()):
            raise FileNotFoundError(f"{self.names[0]} is missing: {self.source}")
        return found


FIREFOX = Program(("firefox-esr", "firefox"), "apt install firefox-esr")
GECKODRIVER = Program(("geckodriver",), "get it from conda-forge or Mozilla, and put it on the PATH")
WEBKIT_DRIVER = Program(("WebKitWebDriver",), "apt install webkit2gtk-driver")
MINIBROWSER = Program(("MiniBrowser",), "it comes with webkit2gtk-driver", "lib/*/webkit*gtk-*/MiniBrowser")
XVFB = Program(("Xvfb",), "apt install xvfb")
BROWSERS = {"firefox": (FIREFOX, GECKODRIVER), "webkit": (WEBKIT_DRIVER, MINIBROWSER, XVFB)}


def missing(browsers: Iterable[str]) -> list[str]:
    lacks = [
        f"{program.names[0]}, for {browser}: {program.source}"
        for browser in browsers
        for program in BROWSERS[browser]
        if not program.find()
    ]
    packages = [name for name in ("selenium", "playwright") if not find_spec(name)]
    return lacks + [f"the Python package {name}: `make browsers` installs it in .venv" for name in packages]
