import pytest

from hearts_edu.players import TACTICS, bot
from hearts_edu.players.tactics.shooting import is_shooting
from hearts_edu.rules import Card, cards
from tests.players.positions import passing, south

EAST_LOW, NORTH_LOW, WEST_LOW, SOUTH_LOW = (
    (40, 10, 40, 50),
    (10, 40, 40, 50),
    (40, 50, 40, 10),
    (30, 60, 10, 30),
)
FIRST = ("N", "2C 3C 4C 5C")
EAST_HAS_HEARTS = {"before": [FIRST, ("E", "AH 2H 3H 4H")], "points": (0, 4, 0, 0)}
EAST_NEAR_THE_END = (20, 95, 50, 50)

PLAYS = [
    ("steady", south("3H 9H KH", "TH"), "9H", "duck"),
    ("steady", south("QS 3S", "KS"), "QS", "drop_the_queen"),
    ("steady", south("QS KS", "4S"), "KS", "hold_back_the_queen"),
    ("steady", south("AS JS 3S", "4S"), "JS", "stay_under_the_queen"),
    ("steady", south("AS 3S", "4S 5S", passing="across", passed="QS 2D 3D"), "AS", "shed_a_big_spade"),
    ("steady", south("AD 2D", "4D 5D 6D"), "AD", "win_a_clean_trick"),
    ("steady", south("AD 2D", "4D 5D 6H"), "2D", "duck"),
    ("steady", south("AD 9D", "4D 5D 6H"), "AD", "win_with_the_biggest"),
    ("steady", south("AD 2D", "4D"), "AD", "play_big_early"),
    ("steady", south("QS AH 9C", "4D"), "QS", "discard_the_queen"),
    ("steady", south("KS AH 9C", "4D"), "KS", "discard_big_spade"),
    ("steady", south("9C AH 2H 3H 4H 5H", "4D"), "9C", "discard_danger"),
    ("steady", south("JS 4S 2D"), "JS", "push_spades"),
    ("steady", south("QS 2S KD 9D"), "KD", "lead_short_suit"),
    ("steady", south("KH 5H", "9H", **EAST_HAS_HEARTS), "KH", "stop_the_moon"),
    ("steady", south("KH 9D", "9C", **EAST_HAS_HEARTS), "9D", "keep_a_stopper"),
    ("steady", south("KH 5H", "9H", before=EAST_HAS_HEARTS["before"], points=(1, 3, 0, 0)), "5H", "duck"),
    ("steady", south("QD 2D", "JD", jack_of_diamonds=True), "QD", "take_the_jack"),
    ("steady", south("JD 2D", "KD", jack_of_diamonds=True), "2D", "save_for_the_jack"),
    ("lowman", south("QS 2S 9H", "AD", totals=EAST_LOW), "QS", "hit_low"),
    ("lowman", south("QS 2S", "AD", totals=NORTH_LOW), "2S", "hold_the_queen_for_low"),
    ("lowman", south("QS 2S", "AD"), "QS", "discard_the_queen"),
    ("lowman", south("QS 2S", "AD", totals=(10, 20, 40, 50), advance=2), "QS", "hit_low"),
    ("lowman", south("QS 2S", "2D", totals=WEST_LOW), "QS", "hit_low"),
    ("lowman", south("QS 3S 2S", "KS", totals=NORTH_LOW), "3S", "duck"),
    ("lowman", south("QS 4S 3S 2S 9C", "AD", totals=SOUTH_LOW), "9C", "keep_small_spades"),
    ("lowman", south("QS 4S 3S 2S 9C", "AD", totals=(30, 90, 10, 30)), "QS", "discard_the_queen"),
    ("lowman", south("QS 9C", "AD", totals=EAST_NEAR_THE_END), "9C", "protect_high"),
    ("lowman", south("AD 2D", "KD", totals=EAST_LOW), "2D", "leave_low_on_top"),
    ("lowman", south("AD 2D", "KD QS", totals=(95, 20, 50, 50)), "AD", "rescue_high"),
    ("lowman", south("JS 4S 2D", totals=EAST_LOW), "2D", "mind_the_seating"),
    ("lowman", south("JS 4S 2D", totals=WEST_LOW), "JS", "push_spades"),
    ("lowman", south("JS 2D", totals=WEST_LOW, passing="left", passed="AD KD 9H"), "2D", "set_low_up"),
    ("lowman", south("6C 9D", totals=EAST_LOW, before=[("N", "2C 3D 4C 5C")]), "9D", "avoid_lows_void"),
    ("lowman", south("AH 6C", "AD", totals=EAST_LOW), "6C", "keep_hearts_unbroken"),
    (
        "lowman",
        south("AH 6C", "AD", totals=EAST_LOW, hearts_lead_instead_of_queen=True),
        "AH",
        "give_low_hearts",
    ),
    ("lowman", south("2H AC", "AD", totals=WEST_LOW), "2H", "break_hearts_for_high"),
    (
        "lowman",
        south("6C 9D", totals=EAST_NEAR_THE_END, before=[("N", "2C 3D 4C 5C")]),
        "6C",
        "lead_highs_void",
    ),
    ("shooter", south("AH KH QH AD KD"), "AD", "cash_winners"),
    ("shooter", south("AH KH QH AD 3S"), "3S", "lose_losers_early"),
    ("shooter", south("AH KH QH 2H AD", "9H"), "AH", "win_for_the_moon"),
    ("shooter", south("AH KH QS AS 3S", "9D"), "3S", "discard_for_the_moon"),
]


@pytest.mark.parametrize(("name", "view", "card", "tactic"), PLAYS, ids=[row[3] for row in PLAYS])
def test_a_bot_plays_the_card_that_its_tactic_names(name, view, card, tactic):
    choice = bot(name).explain(view)
    assert (choice.card, choice.tactic.name) == (Card(card), tactic)
    assert choice.reason == TACTICS[tactic].reason


@pytest.mark.parametrize(
    ("name", "view", "gone", "kept"),
    [
        ("steady", passing("Q432.K32.A32.K32"), "QS", "4S"),
        ("steady", passing("Q5432.K32.A32.K2"), "KC", "QS"),
        ("steady", passing("AJ2.432.5432.432"), "AS", "JS"),
        ("steady", passing("AJ432.432.K32.32"), "KD", "AS"),
        ("steady", passing("432.A32.98.AK432"), "9D 8D", "AC"),
        ("steady", passing("432.T32.AKJ.5432", jack_of_diamonds=True), "TH", "AD KD JD"),
        ("lowman", passing("432.AK92.A32.432"), "KH", "AH"),
        ("lowman", passing("Q2.K32.A432.K432", totals=NORTH_LOW), "AD", "QS"),
        ("lowman", passing("Q.K432.A432.K432", totals=NORTH_LOW), "QS", ""),
        ("shooter", passing("AKQ.AKQJT.32.A32"), "2D 3D", "QS AH AC"),
    ],
)
def test_a_bot_passes_what_its_tactics_say(name, view, gone, kept):
    passed = set(bot(name).choose_pass(view))
    assert set(cards(gone)) <= passed
    assert not set(cards(kept)) & passed


def test_an_ally_is_spared_by_name():
    choice = bot("lowman").explain(south("QS 3S 2S", "KS", totals=NORTH_LOW))
    assert [tactic.name for tactic in choice.narrowed_by] == ["spare_allies"]


def test_the_shooter_gives_up_once_another_seat_has_a_point():
    assert is_shooting(south("AH KH QH AD KD"))
    assert not is_shooting(south("AH KH QH AD KD", points=(1, 0, 0, 0)))


def test_the_shooter_never_moons_into_a_loss():
    assert not is_shooting(south("AH KH QH AD KD", totals=(10, 80, 50, 50)))
    assert is_shooting(south("AH KH QH AD KD", totals=(10, 80, 50, 50), moon="choose"))
    assert is_shooting(south("AH KH QH AD KD", totals=(10, 80, 50, 50), advance=2))


def test_a_tactic_is_silent_outside_its_situation():
    assert TACTICS["duck"].advised(south("3H 9H")) == ()
    assert TACTICS["duck"].advised(south("3H 9H", "TH")) == cards("9H")
