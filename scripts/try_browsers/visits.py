"""What is done in each browser, and what must be on screen after each press."""

import re
import tempfile

from selenium.webdriver import Keys

from hearts_edu import Card
from scripts.try_browsers.window import NotSeen, Window, button, field, of_class, words
from tests.browser.server import Server, app_command
from tests.browser.walk.lessons import exercises_of
from tests.rooms.process import HostProcess

LESSON = "lessons/01-tricks.ipynb"
TABLE = '//*[@aria-label="Hearts table"]'
HAND = '//*[@aria-label="Your hand"]/button'
PLAYABLE = f'{HAND}[@data-legal="true"]'
RESULT = '//*[@aria-label="Result"]'
REPLAY = f"{of_class('js-plotly-plot')}[.{of_class('slider-container')}]"
_SEATS = {"N": "North", "E": "East", "S": "You", "W": "West"}
_PLAYED = re.compile(r"(?:lead|play|discard)s? ((?:10|[2-9JQKA])[♣♦♥♠])")


def lesson(window: Window) -> None:
    """Go wrong and take a hint, solve every exercise, step the replay, and reload."""
    exercises = exercises_of(LESSON)
    tables = [f'{TABLE}[contains(., "Exercise {n + 1} of {len(exercises)}")]' for n in range(len(exercises))]
    with Server(app_command()) as server, window.at(server.link(f"voila/render/{LESSON}")):
        window.see(tables[0] + HAND, 30, 40)
        window.look("first-card")
        _hurry(window, tables[0])
        for table, exercise in zip(tables, exercises, strict=True):
            if table == tables[-1]:
                _stumble(window, table, exercise)
            _answer(window, table, exercise, exercise.get("solution") or exercise["answer"])
            window.see(table + words(_opening(exercise["why"])))
            window.see(table + button("Do it again"))
            window.look("solved")
        _step_through(window)
        solved = words("Lesson complete")
        window.see(solved)
        window.driver.refresh()
        window.see(solved)
        window.look("progress")


def _opening(text: str) -> str:
    """How a paragraph of the lesson's file begins on screen."""
    return " ".join(text.replace("**", "").split()[:8])


def _stumble(window: Window, table: str, exercise: dict) -> None:
    answer, why_not = next(iter(exercise["wrong"].items()))
    _answer(window, table, exercise, answer)
    window.see(table + words(_opening(why_not)))
    window.look("wrong")
    window.press(table + button("Try again"))
    window.press(table + button("Hint"))
    window.see(table + words(_opening(exercise["hints"][0])))


def _answer(window: Window, table: str, exercise: dict, answer: str) -> None:
    if exercise["kind"] == "predict":
        window.press(table + button(_SEATS.get(answer, answer)))
        return
    for code in answer.split():
        window.press(f'{table}{PLAYABLE}[@data-card="{Card(code).code}"]')
        window.count(f'{table}{HAND}[@data-card="{Card(code).code}"]', 0)


def _hurry(window: Window, table: str) -> None:
    """Choose the fastest speed, and turn the sounds on so that their code runs too."""
    window.press(table + button("Settings"))
    window.see(table + field("Speed")).send_keys("F")
    window.until("the fast speed", lambda: window.see(table + field("Speed")).get_property("value") == "fast")
    if not window.see(table + field("Sounds")).is_selected():
        window.press(table + field("Sounds"))
    window.until("a tick for sounds", window.see(table + field("Sounds")).is_selected)
    window.look("settings")
    window.press(table + button("Close"))
    window.count(table + field("Speed"), 0)


def _step_through(window: Window) -> None:
    """Use the arrows, the slider and Play. After each, the figure has its height and a new caption."""
    height = window.see(REPLAY, 250, 300).rect["height"]
    captions = '//*[local-name()="text"][contains(., "The pass") or contains(., "Trick ")]'

    def caption() -> str:
        return window.all(REPLAY + captions)[-1].get_property("textContent")

    def control(label: str) -> str:
        return f'{REPLAY}{of_class("updatemenu-button")}[contains(., "{label}")]'

    def moved_by(path: str, share: float = 0.5) -> str:
        before = window.until("a caption", lambda: window.all(REPLAY + captions) and caption())
        window.press_at(path, share)
        after = window.until(f"a caption after {before!r}", lambda: caption() != before and caption())
        if abs(window.see(REPLAY, 250, 300).rect["height"] - height) > 2:
            raise NotSeen(f"The replay changed its height at {after!r}.")
        return after

    moved_by(control("→"))
    middle = moved_by(REPLAY + of_class("slider-rail-touch-rect"), 0.43)
    if not (played := _PLAYED.search(moved_by(control("→")))):
        raise NotSeen(f"No card follows {middle!r}.")
    # The cards of the trick are drawn after those of the hands.
    window.see(f'({REPLAY}{of_class("bartext")}[. = "{played[1]}"])[last()]')
    window.look("replay")
    if moved_by(control("←")) != middle:
        raise NotSeen(f"← didn't go back to {middle!r}.")
    moved_by(control("Play"))
    window.press_at(control("Pause"))
    window.see(REPLAY, 250, 300)


def room(window: Window) -> None:
    """Open a room as its host. Then join it, play a deal through a reload, and watch it again."""
    with tempfile.TemporaryDirectory() as folder, HostProcess(folder) as host, window.at(host.link):
        window.press(button("Open the room"))
        window.see('//*[contains(@aria-label, "QR code") or contains(@alt, "QR code")]', 120, 120)
        window.look("host")
        window.driver.get(window.see('//*[@aria-label="How to join"]//a').get_property("href"))
        window.see(field("Your name")).send_keys("Ann")
        window.press(button("Join"))
        window.press(button("Open a new table"))
        window.see(button("Start with 3 bots"))
        window.look("lobby")
        window.press(button("Start with 3 bots"))
        window.count(HAND, 13)
        _hurry(window, TABLE)
        _play_a_deal(window)
        window.count(of_class("he-suit") + of_class("he-chip"), 52)
        window.see(words("sees only its own hand"))
        window.look("all-hands")
        window.press(button("Watch again"))
        window.driver.switch_to.frame(window.see("//dialog//iframe", 300, 300))
        _step_through(window)
        window.driver.switch_to.default_content()
        window.look("watch-again")
        window.press("//dialog" + button("Close"))
        window.press(button("Next deal"))
        window.see(words("Choose three cards to pass right"))


def _play_a_deal(window: Window) -> None:
    for place in (1, 7, 13):
        window.press(f"({HAND})[{place}]")
        window.see(f'({HAND})[{place}][@aria-pressed="true"]')
    window.look("pass")
    window.press(button("Pass left"))
    for left in range(13, 0, -1):
        window.see(f'{TABLE}[@data-awaits="play"]{PLAYABLE}', 30, 40)
        window.count(HAND, left)
        if left == 10:
            window.driver.refresh()
            window.see(PLAYABLE, 30, 40)
            window.count(HAND, left)
            window.look("reloaded")
        if window.all(button("Finish now")):
            window.press(button("Finish now"))
            window.see(RESULT + words("played out at once"))
            break
        # Every other card is played with the keyboard.
        if left % 2:
            window.press(PLAYABLE)
        else:
            window.see(PLAYABLE).send_keys(Keys.ENTER)
        window.count(HAND, left - 1)
    window.see(RESULT, 200, 150)
    window.look("result")
