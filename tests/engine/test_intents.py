"""Reading who is going for the moon or aiming at low, and playing on at each seat's level."""

import numpy as np
import pytest

from hearts_edu.engine.boards import bits, board_of
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.first_choice import strong_moves
from hearts_edu.engine.sampling import RULES_ONLY, Sampler, moon_chances
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import LEVELS, fitted
from hearts_edu.players import bot, play_out
from hearts_edu.records import position
from hearts_edu.rules import PASSINGS, SEATS, Deal, Rules
from hearts_edu.rules.seats import PASS_STEPS

WEST_HAS_SIXTEEN = """
Pass: hold
Hand: 8.92..743
1. N: 2C 9C KC AC
2. W: AS 3S 4S 5S
3. W: KS 6S QS 7S
4. W: AD 2D 3D 4D
5. W: KD 5D AH 6D
6. W: QD 7D KH 8D
7. W: JD 9D QH TD
8. W: 5H 4H 3H
"""
# The same run by North, so that a seat is still to play after South.
NORTH_HAS_SIXTEEN = """
Pass: hold
Hand: 8.T2..743
1. E: 2C KC 9C AC
2. N: AS 3S 5S 4S
3. N: KS 6S 7S QS
4. N: AD 2D 4D 3D
5. N: KD 5D 6D AH
6. N: QD 7D 8D KH
7. N: JD 9D TD QH
8. N: 7H 4H
"""
EAST_RUNS_CLUBS = """
Pass: hold
Hand: 32.Q3.432.
1. W: 2C 3C AC 4C
2. E: KC 5C 6C 7C
3. E: QC 8C QS 9C
4. E: JC 9D KH TD
5. E: AS 4S 5S 6S
6. E: AD 5D 6D 7D
7. E: TH
"""


@pytest.mark.parametrize(("text", "stopper"), [(WEST_HAS_SIXTEEN, "9H"), (NORTH_HAS_SIXTEEN, "TH")], ids="WN")
def test_the_expert_takes_a_heart_to_stop_a_moon(text, stopper):
    assert {bot("expert", seed).choose_card(position(text)).code for seed in range(6)} == {stopper}


@pytest.mark.parametrize(
    ("text", "seat"), [(WEST_HAS_SIXTEEN, "W"), (NORTH_HAS_SIXTEEN, "N"), (EAST_RUNS_CLUBS, "E")], ids="WNE"
)
def test_a_run_of_winners_that_takes_every_point_is_seen_as_a_moon_attempt(text, seat):
    chances = moon_chances(position(text))
    assert chances[seat] == sum(chances.values()) > 0.8


def test_nobody_is_shooting_once_the_points_are_split():
    view = position(WEST_HAS_SIXTEEN.replace("8.92..", "8.2..").replace("4H 3H", "4H 3H 9H"))
    assert set(moon_chances(view).values()) == {0}


def test_the_rules_alone_suspect_nobody():
    assert set(Sampler(position(WEST_HAS_SIXTEEN), 0, RULES_ONLY).moon_chances().values()) == {0}


def test_a_pass_of_small_cards_looks_like_a_moon():
    def suspicion(gift):
        text = f"Pass: left\nHand: KJ43.A95.KQ2.943\nPassed: 6D 7D 8D\nReceived: {gift}\n1. W: 2C"
        return moon_chances(position(text), 2000)["E"]

    assert suspicion("3S 2D 3C") > 0.1 > 0.03 > suspicion("KS AH KD")


def test_a_sampled_shooter_is_played_on_as_one():
    boards = Sampler(position(WEST_HAS_SIXTEEN), 0).boards(200)
    results, _ = kernels().play_boards(boards, fitted("policy")["weights"])
    assert list(results[:, at.RESULT_SHOOTERS]) == list(8 * (boards[:, at.AIM + 3] == at.FOR_THE_MOON))


def chance_of_aiming_at_low(name, seed, suspect_low=True):
    start = Deal.random(seed, PASSINGS[seed % 4], totals={"N": 50, "E": 48, "S": 20, "W": 45})
    view = play_out(start, {"S": "steady"} | dict.fromkeys("NEW", name)).history()[-12].view("S")
    return (
        sum(Sampler(view, seed, levels=["steady"] * 4, suspect_low=suspect_low).low_chances(50).values()) / 3
    )


def test_seats_that_aim_at_low_are_told_from_those_that_do_not():
    gaps = [
        chance_of_aiming_at_low("lowman", seed) - chance_of_aiming_at_low("steady", seed)
        for seed in range(30)
    ]
    assert np.mean(gaps) > 3 * np.std(gaps) / len(gaps) ** 0.5
    assert chance_of_aiming_at_low("lowman", 0, suspect_low=False) == 0


@pytest.mark.parametrize(("level", "least"), [("steady", 0.93), ("beginner", 0.97)])
def test_a_level_plays_like_its_bot(level, least):
    agreed = []
    for seed in range(20):
        for deal in play_out(Deal.random(f"level {seed}", PASSINGS[seed % 4]), level).history()[-53:-1]:
            board = board_of(deal)
            board[at.LEVEL : at.LEVEL + 4] = LEVELS.index(level)
            _, distinct = kernels().options(board)
            if distinct.bit_count() > 1:
                card = bot(level).choose_card(deal.view(deal.turn)).index
                smallest_of_its_run = (distinct & (2 << card) - 1).bit_length() - 1
                agreed.append(
                    kernels().policy_choice(board, fitted("policy")["weights"]) == smallest_of_its_run
                )
    assert np.mean(agreed) > least


def test_the_viewer_plays_on_at_full_strength_whatever_the_levels():
    boards = Sampler(Deal.random(1).view("S"), 0, levels=["beginner"] * 4).boards(2)
    assert [LEVELS[level] for level in boards[0, at.LEVEL : at.LEVEL + 4]] == [
        "strong" if seat == "S" else "beginner" for seat in SEATS
    ]


def test_whole_deals_in_the_kernel_are_those_that_strong_plays():
    rules = Rules(jack_of_diamonds=True)
    starts = [Deal.random(seed, PASSINGS[seed % 4], rules) for seed in range(8)]
    hands = np.array([[bits(start.hands[seat]) for seat in SEATS] for start in starts])
    moves = strong_moves(hands, np.array([PASS_STEPS[start.passing] for start in starts]), rules)
    for start, row in zip(starts, moves.tolist(), strict=True):
        end, passed = play_out(start, "strong"), 3 * len(start.yet_to_pass)
        assert row[passed:] == [card.index for card in end.played] + [-1] * (12 - passed)
        for seat in start.yet_to_pass:
            assert {*row[3 * seat.number :][:3]} == {card.index for card in end.passes[seat]}
