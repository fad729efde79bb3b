"""What a person can do with a browser's window, and see in it. Things on a page are named by XPath."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from tests.browser.harness import PATIENCE_MS

Found = TypeVar("Found")
# A page may redraw or move a thing between two calls.
_PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
# The walk's `seen` asks an IntersectionObserver, which in WebKit is blind to the parts of a figure.
_SHOWS = """
    const [element, width, height] = arguments;
    if (getComputedStyle(element).visibility !== "visible") return false;
    const clips = [];
    for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
        const {overflowY} = getComputedStyle(box);
        if (overflowY !== "visible") clips.push({box, scrolled: box.scrollTop, overflowY});
        if (box.matches(":modal")) break;
    }
    element.scrollIntoView({block: "center", behavior: "instant"});
    // A person can't scroll a box that hides its overflow.
    for (const {box, scrolled, overflowY} of clips) if (overflowY === "hidden") box.scrollTop = scrolled;
    const own = element.getBoundingClientRect();
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const all = [own, screen, ...clips.map(({box}) => box.getBoundingClientRect())];
    const shared = (from, to) => Math.min(...all.map(r => r[to])) - Math.max(...all.map(r => r[from]));
    const most = 0.9 * Math.min(own.height, innerHeight / 2);
    return shared("left", "right") >= width && shared("top", "bottom") >= Math.max(height, most);
"""
# WebKit's driver can't point at a part of a figure, so aim from the middle of what shows of the whole.
_AIM = """
    const [part, share] = arguments, figure = part.closest("div");
    const own = part.getBoundingClientRect(), all = figure.getBoundingClientRect();
    const middle = (from, to, end) => (Math.max(from, 0) + Math.min(to, end)) / 2;
    const right = own.left + own.width * share - middle(all.left, all.right, innerWidth);
    const down = own.top + own.height / 2 - middle(all.top, all.bottom, innerHeight);
    return [figure, Math.round(right), Math.round(down)];
"""
# WebKit's driver can't hand over the console, so each page is asked to keep its own errors.
_ERRORS = """
    if (!window.errorsHeard) {
        const heard = (window.errorsHeard = []), log = console.error;
        console.error = (...parts) => { heard.push(parts.join(" ")); log(...parts) };
        addEventListener("error", event => heard.push(event.message));
        addEventListener("unhandledrejection", event => {
            setTimeout(() => event.defaultPrevented || heard.push(`Unhandled rejection: ${event.reason}`));
        });
    }
    return window.errorsHeard.splice(0);
"""


class NotSeen(AssertionError):
    """The page didn't show what it should have."""


def button(name: str) -> str:
    return f'//button[normalize-space()="{name}" or @aria-label="{name}"]'


def words(text: str) -> str:
    """The innermost elements that hold this text, other than those for screen readers."""
    holds = f'contains(normalize-space(), "{text}")'
    return f'//*[{holds}][not(*[{holds}])][not(ancestor-or-self::*[@role="log"] or self::script)]'


def field(label: str) -> str:
    return f'//label[normalize-space(span)="{label}"]//*[self::input or self::select]'


def of_class(name: str) -> str:
    return f'//*[contains(concat(" ", @class, " "), " {name} ")]'


class Window:
    def __init__(self, driver: WebDriver, pictures: Path | None) -> None:
        self.driver, self._pictures = driver, pictures
        self.presses = self._taken = 0
        self.errors: list[str] = []

    @contextmanager
    def at(self, address: str) -> Iterator[None]:
        """The page is left before its server stops, which it would complain of."""
        self.driver.get(address)
        try:
            yield
        except Exception:
            self.picture("failed")
            raise
        finally:
            self.driver.get("about:blank")

    def until(self, what: str, attempt: Callable[[], Found | None]) -> Found:
        self.errors += self.driver.execute_script(_ERRORS)
        deadline, last = time.monotonic() + PATIENCE_MS / 1000, ""
        while time.monotonic() < deadline:
            try:
                if found := attempt():
                    return found
            except _PASSING as error:
                last = f" ({error.msg})"
            time.sleep(0.2)
        raise NotSeen(f"Waited in vain for {what}{last}")

    def all(self, path: str) -> list[WebElement]:
        return self.driver.find_elements(By.XPATH, path)

    def count(self, path: str, number: int) -> None:
        self.until(f"{number} of {path}", lambda: len(self.all(path)) == number)

    def see(self, path: str, width: int = 8, height: int = 8) -> WebElement:
        """Scrolled to, it is on screen, at least this big, and not cut off."""
        return self.until(f"a sight of {path}", lambda: self._on_screen(path, width, height))

    def _on_screen(self, path: str, width: int = 8, height: int = 8) -> WebElement | None:
        shown = (each for each in self.all(path) if self.driver.execute_script(_SHOWS, each, width, height))
        return next(shown, None)

    def press(self, path: str) -> None:
        def click() -> bool:
            # A table takes one click at a time.
            if self.all('//*[@data-busy or @aria-busy="true"]') or not (control := self._on_screen(path)):
                return False
            control.click()
            return True

        self.until(f"a chance to press {path}", click)
        self.presses += 1

    def press_at(self, path: str, share: float = 0.5) -> None:
        """Click with the mouse, this far along a part of a figure."""
        figure, right, down = self.driver.execute_script(_AIM, self.see(path), share)
        ActionChains(self.driver).move_to_element_with_offset(figure, right, down).click().perform()
        self.presses += 1

    def picture(self, name: str) -> None:
        self._taken += 1
        if self._pictures:
            self.driver.save_screenshot(f"{self._pictures}-{self._taken:02}-{name}.png")

    def look(self, name: str) -> None:
        """Check that the page fits the window, and save its picture if those are wanted."""
        self.picture(name)
        if extra := self.driver.execute_script("return Math.max(0, document.body.scrollWidth - innerWidth)"):
            raise NotSeen(f"The page is {extra} pixels wider than its window.")
