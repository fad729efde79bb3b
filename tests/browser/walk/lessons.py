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
    given = exercise.get(field, "")
    return given if isinstance(given, list) else [part.strip() for part in given.split(",") if part.strip()]


def _choose(table, option):
    name = re.escape(_WORDS.get(option.lower(), option)).replace("\\-", "-")
    # A screen reader is told a card's name, wherever it stands in an option.
    name = re.sub("(10|[2-9JQKA])[♣♦♥♠]", lambda card: f"({he.Card(card[0]).name}|{card[0]})", name)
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
    elif kind == "number":
        _type(table, exercise["answer"])
    elif kind == "guess":
        _guess_each_card(table, exercise)
    else:
        _choose(table, exercise["answer"])
    seen(button(table, "Do it again"))
    says(table, _plain_words(exercise["why"]))


def _type(table, answer):
    seen(table.get_by_label("Your answer")).fill(answer)
    press(table, "Check")


def _guess_each_card(table, exercise):
    passed = exercise.get("passes", {}).get("S", "")
    order = ["pass", *exercise["played"].split()]
    guesses = sorted(exercise["guesses"].items(), key=lambda entry: order.index(entry[0]))
    for number, (played, guess) in enumerate(guesses, 1):
        says(table, f"Guess {number} of {len(guesses)}")
        if played == "pass":
            pass_cards(table, _cards(passed))
        else:
            play(table, he.Card(played))
        says(table, _plain_words(guess if isinstance(guess, str) else guess["why"]))
        press(table, "Next guess" if number < len(guesses) else "See your score")
    says(table, f"You scored {len(guesses)} out of {len(guesses)}")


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
    elif kind == "number":
        _type(table, _far_from(exercise["answer"]))
    elif kind == "holder":
        _choose(table, "W" if exercise["answer"][0] != "W" else "E")
    elif others := [each for each in _options(exercise, "options") if each != exercise["answer"]]:
        _choose(table, others[0])
    else:
        return False
    seen(button(table, "Try again"))
    says(table, re.compile(r"^Not "))
    return True


def _far_from(answer):
    if not answer.endswith("%"):
        return "999"
    return "0%" if float(answer[:-1]) > 50 else "100%"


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
