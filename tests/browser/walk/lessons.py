"""Taking a lesson. The answers come from its file, read as docs/reference/lesson-files.md describes it."""

import re
from functools import cache
from itertools import combinations
from pathlib import Path

import yaml

import hearts_edu as he
from tests.browser.harness import expect
from tests.browser.walk.replays import replays, step_through
from tests.browser.walk.seeing import button, click, press, says, seen, unfold
from tests.browser.walk.tables import YOUR_TURN, hand, held, hurry, pass_cards, play, playable, tables

_WORDS = {"n": "North", "e": "East", "s": "You", "w": "West"}


@cache
def exercises_of(notebook):
    (file,) = Path(he.__file__).parent.rglob(f"{Path(notebook).stem}.yaml")
    return list(yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)["exercises"].values())


def kind_of(exercise):
    """Against the best defence, a goal is played by other code, so it counts as a kind of its own."""
    return "defended goal" if exercise.get("defence") == "best" else exercise["kind"]


def kinds_in(notebook):
    return {kind_of(exercise) for exercise in exercises_of(notebook)}


def share_out(notebooks):
    """For each lesson, the kinds to go wrong at. Each kind is given once, and they are spread thinly."""
    shares = {notebook: [] for notebook in notebooks}
    kinds = sorted(set().union(*map(kinds_in, notebooks)))
    homes = {kind: [notebook for notebook in notebooks if kind in kinds_in(notebook)] for kind in kinds}
    for kind in sorted(kinds, key=lambda kind: len(homes[kind])):
        shares[min(homes[kind], key=lambda notebook: len(shares[notebook]))].append(kind)
    return shares


def _moves(exercise):
    """About how many moves it takes to solve."""
    if exercise["kind"] == "goal":
        return len(exercise.get("solution", "").split()) or int(exercise.get("tricks", 13))
    return len(exercise.get("guesses", "")) or {"pass": 4, "card": 2, "predict": 2}.get(exercise["kind"], 1)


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


def answer_rightly(table, exercise, *, slip=False):
    kind = exercise["kind"]
    if kind == "card":
        play(table, _cards(exercise["answer"])[0])
    elif kind == "pass":
        pass_cards(table, _cards(_options(exercise, "answer")[0]))
    elif kind == "goal":
        _reach_the_goal(table, exercise)
    elif kind == "number":
        expect(table.get_by_label("Your answer")).to_have_value("")
        _type(table, exercise["answer"])
    elif kind == "guess":
        _guess_each_card(table, exercise, slip)
    else:
        _choose(table, exercise["answer"])
    seen(button(table, "Do it again"))
    says(table, _plain_words(exercise["why"]))


def _type(table, answer):
    seen(table.get_by_label("Your answer")).fill(answer)
    press(table, "Check")


def _guess_each_card(table, exercise, slip):
    """With `slip`, the first card that can be guessed wrongly is. The deal is played only once either way."""
    passed = exercise.get("passes", {}).get("S", "")
    order = ["pass", *exercise["played"].split()]
    guesses = sorted(exercise["guesses"].items(), key=lambda entry: order.index(entry[0]))
    slipped = 0
    for number, (played, given) in enumerate(guesses, 1):
        guess = {"why": given} if isinstance(given, str) else given
        says(table, f"Guess {number} of {len(guesses)}")
        sound = [played, *_options(guess, "also"), *_options(guess, "close")]
        if played == "pass":
            pass_cards(table, _cards(passed))
        elif slip and not slipped and (wrong := _other_card(table, sound)):
            click(held(table, wrong))
            says(table, re.compile(r"^Not "))
            slipped = 1
        else:
            play(table, he.Card(played))
        says(table, _plain_words(guess["why"]))
        press(table, "Next guess" if number < len(guesses) else "See your score")
    assert slipped == slip
    says(table, f"You scored {len(guesses) - slipped} out of {len(guesses)}")


def _other_card(table, sound):
    says(table, YOUR_TURN)
    spared = {card for text in sound for card in _cards(text)}
    return next((card for card in _named(playable(table)) if card not in spared), None)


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
        click(held(table, _other_card(table, sound[0] + sound[1])))
    elif kind == "pass":
        spared = [set(_cards(text)) for text in sound[0] + sound[1]]
        pass_cards(
            table, next(each for each in combinations(_named(hand(table)), 3) if set(each) not in spared)
        )
    elif kind == "number":
        _type(table, "not sure")
        says(table, "That doesn't count as a try")
        expect(table.get_by_label("Your answer")).to_have_value("not sure")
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


def _quickest(exercises, kind=None):
    """Its number, and the exercise. For a kind, one that offers a hint and names its options comes first."""

    def cost(entry):
        number, exercise = entry
        has_hint = exercise.get("guidance", "asked") == "asked" and 1 < number < len(exercises)
        return (not has_hint, "options" not in exercise, _moves(exercise)) if kind else (_moves(exercise),)

    return min((each for each in enumerate(exercises, 1) if kind in (None, kind_of(each[1]))), key=cost)


def take(page, notebook, fumbled=(), *, watch=False):
    """Fumble and solve an exercise of each of these kinds, or else solve any one. Step through each replay.

    With `watch`, the replays are played too.
    """
    exercises = exercises_of(notebook)
    on = {
        number: tables(page).filter(has_text=f"Exercise {number} of {len(exercises)}")
        for number in range(1, len(exercises) + 1)
    }
    for table, exercise in zip(on.values(), exercises, strict=True):
        is_words_alone = exercise["kind"] in ("choice", "number") and "hands" not in exercise
        seen(table, width=300, height=80 if is_words_alone else 200)
    chosen = dict(_quickest(exercises, kind) for kind in fumbled or [None])
    # Only a table with cards has settings, and only cards are worth hurrying.
    if slow := [n for n, each in chosen.items() if each["kind"] not in ("choice", "number", "holder")]:
        hurry(on[slow[0]])
    for number, exercise in sorted(chosen.items()):
        if fumbled:
            stumble(on[number], exercise)
        answer_rightly(on[number], exercise, slip=bool(fumbled))
    says(page, f"{len(chosen)} of {len(exercises)} exercises solved")

    expect(replays(page)).to_have_count(Path(notebook).read_text(encoding="utf-8").count("lesson.replay("))
    for replay in replays(page).all():
        step_through(replay, play=watch)
    if page.locator("summary", has_text="Show the numbers").count():
        unfold(page, "Show the numbers")
