"""Make sure that the browser tests have a Chromium: one that is installed, or else Playwright's own.

    python -m scripts.get_chromium [--no-download]

It exits with 1 if there is none.
"""

import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.browser.harness import NoChromium, find_chromium


def main(words):
    with sync_playwright() as playwright:
        for download in (False,) if "--no-download" in words else (False, True):
            if download:
                subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
            try:
                print(f"The browser tests use {find_chromium(playwright)}.")
                return 0
            except NoChromium as error:
                message = str(error)
    print(message, file=sys.stderr)
    return 1


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
