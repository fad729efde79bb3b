"""The learner's rating: what moves it, and that it survives merging and codes."""

import random
from statistics import mean

import pytest

from hearts_edu.course import practice, puzzle_book
from hearts_edu.course.progress import DayResult, FirstTry, Progress
from hearts_edu.course.puzzle_order import next_puzzle
from hearts_edu.course.rating import LATEST, chance
from tests.course.sample import STORED, answer

SCALE, BOOK = puzzle_book.scale(), puzzle_book.listings()
NAMES = list(SCALE.puzzles)


def after(*tries, progress=Progress()):  # noqa: B008
    for number, is_clean in tries:
        progress = progress.with_puzzle(NAMES[number], is_clean)
    return progress


def value(progress):
    return SCALE.learner(progress).value


def test_only_the_first_try_at_a_puzzle_moves_the_rating():
    missed, solved = after((0, False)), after((0, True))
    assert value(missed) < value(Progress()) < value(solved)
    assert value(after((0, True), (0, True), progress=missed)) == value(missed)
    assert value(after((0, True), (0, True), (0, False), progress=solved)) == value(solved)


def test_early_misses_are_forgotten():
    later = [(number, True) for number in range(20, 20 + LATEST)]
    assert value(after(*[(number, False) for number in range(20)], *later)) == value(after(*later))


def test_copies_agree_however_they_are_merged_and_a_code_carries_the_rating():
    luck = random.Random(0)
    for _ in range(100):
        a, b, c = (after(*[(luck.randrange(6), luck.random() < 0.6) for _ in range(10)]) for _ in "abc")
        assert a.merged(b).merged(c) == c.merged(b.merged(a)) == a.merged(c).merged(b).merged(a)
        assert Progress.from_code(a.merged(b).to_code()) == a.merged(b)


def test_solving_on_a_second_machine_does_not_wipe_out_a_miss():
    missed = after((0, False))
    assert value(after((0, True)).merged(missed)) == value(missed)


def test_released_progress_gets_a_rating_from_its_counts():
    counts = {"tries": 1, "owed": 0}, {"tries": 1, "owed": 2}, {"tries": 3, "owed": 0}
    rows = ", ".join(f'"{name}": {each | {"turn": 1}}' for name, each in zip(NAMES, counts, strict=False))
    old = Progress.from_json(
        f'{{"format": 1, "lessons": {{}}, "puzzles": {{{rows}}}}}'.replace("'", '"').encode()
    )
    assert value(old) == value(after((0, True), (1, False), (2, False)))


def test_stored_first_tries_and_days_open_whole():
    data = (STORED / "progress-1-rated.json").read_bytes()
    stored = Progress.from_json(data)
    assert stored.puzzles["pe81af0"].first == FirstTry(True, 1)
    assert stored.days == {"2026-12-31": DayResult(yours=4, experts=1)}
    assert stored.to_json() == data.decode().strip()


@pytest.mark.parametrize("first", ["[2, 1]", "[1]", '"ab"', "null", "[1, -1]"])
def test_a_damaged_first_try_is_refused(first):
    puzzles = f'{{"p": {{"tries": 2, "owed": 0, "turn": 2, "first": {first}}}}}'
    with pytest.raises(ValueError):
        Progress.from_json(f'{{"format": 1, "lessons": {{}}, "puzzles": {puzzles}}}'.encode())


@pytest.mark.parametrize("skill", [950, 1450])
def test_give_or_take_covers_the_true_skill_of_nine_learners_in_ten(skill):
    luck, covered = random.Random(0), 0
    near = [number for number, name in enumerate(NAMES) if abs(SCALE.puzzles[name] - skill) < 250]
    for _ in range(400):
        numbers = luck.sample(near, 30)
        tries = [(n, luck.random() < chance(skill, SCALE.puzzles[NAMES[n]])) for n in numbers]
        rating = SCALE.learner(after(*tries))
        covered += abs(rating.value - skill) < 2 * rating.error < 250
    assert covered >= 0.9 * 400


@pytest.mark.parametrize("best_solved", [1000, 1400])
def test_puzzles_gather_where_the_learner_starts_to_miss(best_solved):
    progress, served = Progress(), []
    while len(served) < 30:
        name = next_puzzle(BOOK, progress, progress.puzzles, SCALE).name
        served.append(SCALE.puzzles[name])
        progress = progress.with_puzzle(name, served[-1] <= best_solved)
    assert abs(mean(served[-15:]) - best_solved) < 150


def test_the_page_shows_how_an_answer_moved_the_rating():
    table = practice()
    start = SCALE.bots["beginner"]
    assert f"Your rating: **{start}**. It is only a guess" in table.flow.panels["tally"].text
    answer(table.flow, table.practice.puzzle)
    now = round(value(table.practice.store.read()))
    assert f"Your rating: **{now}** (up {now - start})" in table.flow.panels["tally"].text


def test_a_puzzle_that_is_not_rated_yet_waits_behind_those_that_are():
    assert next_puzzle(BOOK[:3], Progress(), (), SCALE._replace(puzzles={BOOK[1].name: 2000})) == BOOK[1]
