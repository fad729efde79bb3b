"""Taking a lesson. The answers come from its file, read as docs/teaching.md describes it."""

import re
from itertools import combinations
from pathlib import Path

import yaml

import hearts_edu as he
from tests.browser.harness import expect
from tests.browser.walk.replays import replays, step_through
from tests.browser.walk.seeing import button, click, press, says, seen, unfold
from tests.browser.walk.tables import YOUR_TURN, hand, held, hurry, pass_cards, play, playable, tables

_WORDS = {"n": "North", "e": "East", "s": "You", "w": "West"}


def exercises_of(notebook):
    (file,) = Path(he.__file__).parent.rglob(f"{Path(notebook).stem}.yaml")
    return list(yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)["exercises"].values())


def _cards(text):
    return [he.Card(code) for code in text.split()]


def _options(exercise, field):
    return [part.strip() for part in exercise.get(field, "").split(",") if part.strip()]


def _choose(table, option):
    name = _WORDS.get(option.lower(), option)
    if re.fullmatch("(10|[2-9TJQKA])[CDHS]", option):
        name = f"{he.Card(option).name}|{he.Card(option)}"
    choices = table.get_by_role("button", name=re.compile(f"^({name.replace('-', '[-−]')})$", re.IGNORECASE))
    click(choices.last)


def answer_rightly(table, exercise):
    kind = exercise["kind"]
    if kind == "card":
        play(table, _cards(exercise["answer"])[0])
    elif kind == "pass":
        pass_cards(table, _cards(_options(exercise, "answer")[0]))
    elif kind == "goal":
        _reach_the_goal(table, exercise)
    else:
        _choose(table, exercise["answer"])
    seen(button(table, "Do it again"))
    says(table, _plain_words(exercise["why"]))


def _reach_the_goal(table, exercise):
    line = _cards(exercise.get("solution", ""))
    if table.get_by_text("Choose three cards").count():
        pass_cards(table, line[:3])
        line = line[3:]
    for card in line or [None] * int(exercise.get("tricks", hand(table).count())):
        play(table, card)


def answer_wrongly(table, exercise):
    """False if the file doesn't tell what would be wrong."""
    kind = exercise["kind"]
    sound = [_options(exercise, field) for field in ("answer", "close")]
    if kind == "card":
        says(table, YOUR_TURN)
        spared = {card.name for text in sound[0] + sound[1] for card in _cards(text)}
        click(held(table, next(card for card in _named(playable(table)) if card.name not in spared)))
    elif kind == "pass":
        spared = [set(_cards(text)) for text in sound[0] + sound[1]]
        pass_cards(
            table, next(each for each in combinations(_named(hand(table)), 3) if set(each) not in spared)
        )
    elif kind == "holder":
        _choose(table, "W" if exercise["answer"][0] != "W" else "E")
    elif others := [each for each in _options(exercise, "options") if each != exercise["answer"]]:
        _choose(table, others[0])
    else:
        return False
    seen(button(table, "Try again"))
    says(table, re.compile(r"^Not "))
    return True


def _named(buttons):
    pack = {card.name: card for card in (he.Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS")}
    return [pack[each.get_attribute("aria-label")] for each in buttons.all()]


def _plain_words(text):
    """The longest stretch with no card or emphasis in it, since those are drawn in their own way."""
    return max(re.findall(r"(?<!\w)[A-Za-z ,]+(?![\w♣♦♥♠])", text), key=len).strip()


def stumble(table, exercise):
    """Take a hint, go wrong, try again, go wrong again, and ask for the answer."""
    if button(table, "Hint").count():
        press(table, "Hint")
        says(table, _plain_words(exercise["hints"][0]))
    if not answer_wrongly(table, exercise):
        return
    press(table, "Try again")
    press(table, "Show the answer")
    says(table, _plain_words(exercise["why"]))
    press(table, "Try it yourself")
    expect(button(table, "Try it yourself")).to_have_count(0)


def take(page, notebook, *, thorough):
    """Step through each replay, and solve an exercise. If `thorough`, fumble and solve one of each kind."""
    exercises = exercises_of(notebook)
    numbered = list(enumerate(exercises, 1))
    on = {n: tables(page).filter(has_text=f"Exercise {n} of {len(exercises)}") for n, _ in numbered}
    for table in on.values():
        seen(table, width=300, height=200)
    hurry(on[1])
    first_of_kind = {exercise["kind"]: (n, exercise) for n, exercise in reversed(numbered)}
    chosen = sorted(first_of_kind.values()) if thorough else numbered[:1]
    for number, exercise in chosen:
        if thorough:
            stumble(on[number], exercise)
        answer_rightly(on[number], exercise)
    says(page, f"{len(chosen)} of {len(exercises)} exercises solved")

    expect(replays(page)).to_have_count(Path(notebook).read_text(encoding="utf-8").count("lesson.replay("))
    for replay in replays(page).all():
        step_through(replay, play=thorough)
    if page.locator("summary", has_text="Show the numbers").count():
        unfold(page, "Show the numbers")
