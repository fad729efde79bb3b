import pytest

from hearts_edu.records import RecordError, position, position_text, read_text
from hearts_edu.rules import SEATS, Deal, Rules
from tests.records.made import GAME, played

VIEW = read_text(GAME).deals[0].with_totals(None).history()[9].view("S")
TEXT = """Hand: 92.953.AKJ73.J63
Pass: left
Passed: AD KD JD
Received: QS AH AC
1. E: 2C 3C 4C QC
2. N: 2D 4D 3D AD
3. W: 3S
"""


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("92.953.AKJ73.J63", "♠ Q 9 2  ♥ A 9 5 3  ♦ 7 3  ♣ A J 6 3"),
        TEXT.replace("92.953.AKJ73.J63", "QS 9S 2S AH 9H 5H 3H 7D AC JC 6C"),
        TEXT.replace("Hand:", "South:")
        .replace("Pass: left\nPassed:", "I passed left:")
        .replace("Received", "Got"),
        TEXT.split("1.")[0] + "Played: E: 2c 3c 4c qc 2d 4d 3d ad 3s",
        TEXT.split("1.")[0] + "Leader: East\n1. 2C 3C 4C QC\n2. 2D 4D 3D AD\n3. 3S",
    ],
    ids=["as dealt", "after the pass", "as it is now", "in other words", "on one line", "without leaders"],
)
def test_a_typed_position_is_the_view_from_that_seat(text):
    assert position(text) == VIEW


@pytest.mark.parametrize("passing", ["left", "across", "hold", None])
def test_every_view_survives_being_typed(passing):
    deal = played(8, 52, passing, Rules(jack_of_diamonds=True), {"N": 1, "E": 2, "S": -3, "W": 4})
    for stage in (deal.restart(), *deal.history()[::13], deal.history()[23]):
        for seat in SEATS:
            assert position(position_text(stage.view(seat))) == stage.view(seat)


def test_a_hand_and_a_way_to_pass_give_the_view_for_choosing_a_pass():
    view = Deal.random(3, "right").view("S")
    assert position(f"{view.hand}\nPass: right") == view


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4D 3D AD", "4D 9H AD", "line 6, South: South can't play 9♥: diamonds were led"),
        ("4D 3D AD", "7D 3D AD", "line 6, East: East can't play 7♦: it is in South's hand"),
        ("4D 3D AD", "KD 3D AD", "line 6, East: East can't play K♦: South passed it to West"),
        ("W: 3S", "W: 4C", "line 7, West: West can't play 4♣: it was already played in trick 1"),
        ("W: 3S", "N: 3S", "line 7, North: can't lead to trick 3: West took trick 2"),
        ("Pass: left\n", "", "line 2, South: Cards were passed, so say which way"),
        ("Received: QS AH AC\n", "", "South must receive three cards"),
        ("92.953", "2.953", "line 1, South: South has 12 different cards"),
        ("Hand: 92.953.AKJ73.J63\n", "", "there is no hand here"),
        ("Pass: left", "Pas: left", "line 2: 'Pas: left' isn't understood"),
    ],
)
def test_what_the_seat_knows_to_be_wrong_is_refused(old, new, message):
    with pytest.raises(RecordError) as caught:
        position(TEXT.replace(old, new))
    assert message in str(caught.value)


def test_a_position_that_needs_other_rules_says_which():
    with pytest.raises(RecordError) as caught:
        position("Hand: AKQ2.AKQ2.AKQ32.\n1. E: 2C QS")
    assert caught.value.rules == Rules(points_on_first_trick=True)
