import numpy as np
import pytest

from hearts_edu.engine.winning import win_array, win_chances
from hearts_edu.players import play_game
from hearts_edu.rules import SEATS, Game, Rules

MIXES = [Rules(), Rules(advance=2), Rules(jack_of_diamonds=True, moon="subtract", target=50)]


def chances(*totals, **rules):
    return list(win_chances(dict(zip("NESW", totals, strict=True)), Rules(**rules)).values())


@pytest.mark.parametrize("rules", MIXES, ids=repr)
def test_chances_add_up_and_are_certain_exactly_when_the_game_is_over(rules):
    totals = np.random.default_rng(0).integers(-20, 125, (600, 4))
    for row, chance in zip(totals, win_array(totals, rules), strict=True):
        game = Game(rules, dict(zip(SEATS, row, strict=True)))
        assert chance.sum() == pytest.approx(rules.advance, abs=1e-3)
        assert {seat for seat in SEATS if chance[seat.number] == 1} == set(game.winners)


def test_a_tie_at_the_end_leaves_the_game_open():
    north, east, south, west = chances(60, 60, 90, 104)
    assert north == east == pytest.approx(0.5, abs=0.03)
    assert max(south, west) < 0.03


def test_a_lead_is_worth_more_the_nearer_the_end():
    assert 0.25 < chances(0, 15, 15, 15)[0] < chances(40, 55, 55, 55)[0] < chances(80, 95, 95, 95)[0]


def test_second_place_would_rather_hit_low_than_high():
    assert chances(53, 50, 70, 80)[1] > chances(40, 50, 70, 93)[1] + 0.15


def test_far_off_totals_and_targets_still_give_chances():
    assert chances(-500, 0, 0, 0)[0] > 0.98
    assert chances(0, 10, 10, 10, target=5000) == pytest.approx([0.25] * 4, abs=0.08)


@pytest.mark.parametrize("table", ["beginner beginner beginner beginner", "beginner steady lowman shooter"])
def test_the_model_is_calibrated_on_games_that_it_never_saw(table):
    said, won = [], []
    for seed in range(80):
        game = play_game(Game(), dict(zip(SEATS, table.split(), strict=True)), seed)
        said += win_chances(game.deals[-2].totals).values()
        won += [seat in game.winners for seat in SEATS]
    said, won = np.array(said), np.array(won)
    for band in (said < 0.15, (said >= 0.15) & (said < 0.6), said >= 0.6):
        error = (said[band] * (1 - said[band])).sum() ** 0.5
        assert abs(won[band].sum() - said[band].sum()) < 3 * error
