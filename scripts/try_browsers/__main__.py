"""Take a lesson, step a replay and sit at a live table, in Firefox and in WebKitGTK. Run by `make browsers`.

It downloads nothing, and the browsers reach only the servers that it starts on this machine.
"""

import argparse
import sys
from pathlib import Path

from scripts.try_browsers.needs import BROWSERS, missing


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.try_browsers", description=__doc__)
    parser.add_argument("--browser", choices=BROWSERS, help="try only this one")
    parser.add_argument("--visit", choices=("lesson", "room"), help="make only this visit")
    parser.add_argument("--width", type=int, default=1100, help="the window's, in pixels. A phone's is 390")
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="save a picture of each step here")
    args = parser.parse_args(argv)
    browsers = [args.browser] if args.browser else list(BROWSERS)
    if lacks := missing(browsers):
        print("Nothing was tried, because this machine lacks:", *lacks, sep="\n  ", file=sys.stderr)
        return 2

    from scripts.try_browsers.trial import try_browser

    passed = [try_browser(name, args.visit, args.width, args.screenshots) for name in browsers]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
