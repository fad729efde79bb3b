"""Makes the visits in one browser, and prints how each went."""

from pathlib import Path

from selenium.common.exceptions import WebDriverException
from urllib3.exceptions import HTTPError

from scripts.try_browsers import visits
from scripts.try_browsers.drivers import fence, started
from scripts.try_browsers.window import NotSeen, Window

VISITS = {"lesson": visits.lesson, "room": visits.room}


def try_browser(browser: str, only: str | None, width: int, pictures: Path | None) -> bool:
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    passed = [_try_visit(browser, visit, width, pictures) for visit in ([only] if only else VISITS)]
    return all(passed)


def _try_visit(browser: str, visit: str, width: int, pictures: Path | None) -> bool:
    faults = []
    with fence() as outside, started(browser, width, outside.proxy) as driver:
        # A window may be wider than was asked for, to fit the browser's own buttons.
        inside = driver.execute_script("return innerWidth")
        where = f"{browser} {driver.capabilities['browserVersion']}, {inside} pixels wide"
        window = Window(driver, pictures and pictures / f"{browser}-{visit}")
        try:
            VISITS[visit](window)
        except (NotSeen, WebDriverException, HTTPError) as error:
            faults.append(str(error).strip())
    faults += [f"Error in the page: {error}" for error in window.errors]
    faults += [f"It asked for {address}, and was refused." for address in outside.asked]
    print(f"{where}: {visit} {'FAILED' if faults else 'passed'} after {window.presses} presses", flush=True)
    for fault in dict.fromkeys(faults):
        print(f"  {fault}", flush=True)
    return not faults
