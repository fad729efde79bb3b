"""Numbers and chances are read as people type them, and nothing is guessed in silence."""

from fractions import Fraction

import pytest

from hearts_edu.course.numbers import as_percent, read_chance, read_number

# fmt: off
CHANCES = {
    "7/20": ["35%", "35 %", "35", "0.35", "0,35", ".35", "35.0", "35 per cent", "%35", "３５％",
             "\u00a035%\n", "about 35%", "~35",
             "Thirty-five percent.", "35 out of 100", "35 in a hundred", "a 35% chance"],
    "1/3": ["1/3", "1 / 3", "1 in 3", "One in three", "1 chance in 3", "a third", "⅓", "2 to 1 against"],
    "2/3": ["two thirds", "2:1 on", "2 times out of 3"],
    "1/2": ["half", "50-50", "50/50", "fifty-fifty", "evens", "0.5"],
    "1/200": ["0.5%", "0,5 %", "0.005"],
    "0": ["0", "0%", "never", "none"],
    "1": ["100", "100%", "certain", "1 in 1"],
}
# fmt: on


@pytest.mark.parametrize("chance", CHANCES)
def test_every_way_of_typing_a_chance_reads_the_same(chance):
    assert {text: read_chance(text) for text in CHANCES[chance]} == dict.fromkeys(
        CHANCES[chance], Fraction(chance)
    )


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("1", "1% or 100%"),
        ("1.0", "1% or 100%"),
        ("40/60", "40% or 66.7%"),
        ("2:1", "odds either way"),
        ("30-40", "a range"),
        ("1 in 1,000", "1000 or 1.000"),
        ("120", "more than certain"),
        ("3 in 2", "more than certain"),
        ("1/0", "divided by 0"),
        ("0:0 on", "odds either way"),
        ("-5%", "can't be read"),
        ("1e999", "can't be read"),
        ("nan", "can't be read"),
        ("1.2.3", "too many marks"),
        (" ", "Type your answer"),
        ("9" * 5000, "The limit is 60"),
    ],
    ids=lambda text: text[:20],
)
def test_a_chance_that_is_ambiguous_or_impossible_is_refused_with_the_cause(text, told):
    with pytest.raises(ValueError, match=told):
        read_chance(text)


def test_a_number_may_have_a_sign_a_fraction_or_a_noun():
    typed = ["26", "26 points", "twenty six", "−10", "minus 10", "1½", "1 1/2", "1,5", "0,125", "none"]
    assert list(map(read_number, typed)) == [26, 26, 26, -10, -10, 1.5, 1.5, 1.5, 0.125, 0]
    for text in ("4 or 5", "4%", "4 thousand", "1,000", "2 6"):
        with pytest.raises(ValueError, match=text):
            read_number(text)


def test_a_chance_reads_back_as_it_is_shown_and_only_a_sure_one_looks_sure():
    for chance in (Fraction(n, 9973) for n in (*range(1, 9973, 97), 9972)):
        again = read_chance(as_percent(chance))
        assert 0 < again < 1 and abs(again - chance) <= 0.0005


@pytest.mark.parametrize("typed", ["33 1/3%", "33⅓ %", "1-in-3", "one-in-three", "1 ÷ 3"])
def test_a_third_is_read_exactly_however_it_is_typed(typed):
    assert read_chance(typed) == Fraction(1, 3)


@pytest.mark.parametrize("typed", ["30-35%", "30% to 35%"])
def test_a_range_is_asked_about(typed):
    with pytest.raises(ValueError, match="is a range"):
        read_chance(typed)
