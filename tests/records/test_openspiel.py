import random

import pytest

from hearts_edu.records import read_text, to_bytes
from hearts_edu.rules import Rules
from tests.records.made import played, refusal, rows

pyspiel = pytest.importorskip("pyspiel")


def referee(seed, **options):
    draw, state = random.Random(seed), pyspiel.load_game("hearts", options).new_initial_state()
    while not state.is_terminal():
        state.apply_action(draw.choice(state.legal_actions()))
    return state


def history(state):
    return " ".join(map(str, state.history())) + "\n"


def scores(state):
    return [26 - round(value) for value in state.returns()]


def test_histories_are_independent_deals_scored_as_openspiel_scores_them():
    states = [referee(seed) for seed in range(60)]
    record = read_text("".join(map(history, states)))
    assert rows(record) == [scores(state) for state in states]
    assert {deal.passing for deal in record.deals} == {"left", "right", "across", "hold"}
    assert {deal.totals for deal in record.deals} == {None} and not record.is_game


def test_other_rules_may_be_given():
    state = referee(1, jd_bonus=True)
    assert rows(read_text(history(state), {"jack_of_diamonds": True})) == [scores(state)]


def test_a_history_may_be_a_printed_list():
    state = referee(2)
    assert rows(read_text(f"# from my run\n{state.history()}")) == [scores(state)]


@pytest.mark.parametrize("passing", ["left", "right", "across", "hold"])
def test_openspiel_replays_what_is_written(passing):
    deal = played(5, passing=passing, rules=Rules(queen_breaks_hearts=True))
    state = pyspiel.load_game("hearts").new_initial_state()
    for action in map(int, to_bytes(deal, ".txt").split()):
        assert action in state.legal_actions()
        state.apply_action(action)
    assert scores(state) == list(deal.scores.values())


def test_an_unfinished_deal_survives_a_round_trip():
    deal = played(5, 17, rules=Rules(queen_breaks_hearts=True))
    assert read_text(to_bytes(deal, ".txt").decode()).deals == (deal,)


@pytest.mark.parametrize(
    ("place", "word", "message"),
    [
        (0, "4", "starts with the pass"),
        (9, "52", "number 10 is '52'"),
        (-1, "0", "2♣ was already played in trick 1"),
    ],
)
def test_a_wrong_number_is_named_with_its_line(place, word, message):
    words = history(referee(3)).split()
    words[place] = word
    text = str(refusal(history(referee(2)) + " ".join(words)))
    assert text.startswith("club, line 2") and message in text
