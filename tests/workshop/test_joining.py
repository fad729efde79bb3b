"""A learner joins, plays and hands in, without a browser."""

import pytest

from hearts_edu.players import tactical_bot
from hearts_edu.ui.table.controls import Controls
from hearts_edu.workshop import Join, Workshop
from hearts_edu.workshop.handins import HandIn
from hearts_edu.workshop.sitting import DuplicatePlay
from tests.ui.tables import finish_deal, move
from tests.workshop.room import INTRO, hand_in

# Steady bots and a pass, then shooters, then lowman bots and totals.
MIXED = Workshop(1, lessons=[5, 8, 10])


def joined(name="Ann", code=INTRO.code, kept=(), **more):
    desk = Join().children[1]
    desk.receive("join", {"name": name, "code": code, "kept": kept, **more})
    return desk


def sitting(workshop=MIXED):
    return DuplicatePlay(HandIn(workshop, "Ann", 1, ()))


def test_nobody_is_seated_until_they_join_or_after_they_leave():
    assert Join().children[1].seat is None
    desk = joined()
    assert desk.seat["name"] == "Ann"
    desk.receive("leave", {})
    assert desk.seat is None


def test_play_at_the_table_passes_the_leaders_check_after_every_deal():
    seat = sitting()
    for done in (1, 2, 3):
        if done > 1:
            seat.flow.next_deal()
        finish_deal(seat.flow)
        assert len(HandIn.read(seat.hand_in.code, MIXED).deals) == done
    assert "chance of winning the game went from" in seat.flow.panels["workshop"].text
    assert "last deal" in seat.flow.panels["workshop"].text


def test_nothing_gives_help_or_a_second_try():
    flow = sitting(INTRO).flow
    move(flow)
    before = flow.deal
    for action in ("undo", "again", "new_game", "code", "open", "download", "replay"):
        assert Controls(flow).act(action, {"step": flow.step}) is None
    assert (flow.deal, flow.confirm) == (before, True)
    assert {"hint", "review"} < flow.hidden


def test_the_advanced_display_is_the_leaders_choice():
    assert ["points" in sitting(Workshop(1, advanced=on)).flow.hidden for on in (False, True)] == [
        False,
        True,
    ]


def test_play_that_the_browser_kept_goes_on_in_mid_deal_against_the_right_bots():
    first = sitting()
    finish_deal(first.flow)
    first.flow.next_deal()
    move(first.flow)
    second = DuplicatePlay(HandIn.read(first.hand_in.code, MIXED))
    Controls(second.flow).act("resume", Controls(first.flow).save())
    assert second.flow.deal == first.flow.deal
    finish_deal(second.flow)
    assert len(HandIn.read(second.hand_in.code, MIXED).deals) == 2


def test_an_older_save_cannot_bring_back_a_finished_deal():
    seat = sitting(INTRO)
    move(seat.flow)
    older = Controls(seat.flow).save()
    finish_deal(seat.flow)
    result = seat.hand_in
    Controls(seat.flow).act("resume", older)
    assert (seat.flow.deal, seat.hand_in) == (result.deals[0], result)


def test_the_same_name_in_the_same_browser_gets_its_seat_back_after_a_lost_kernel():
    desk = joined()
    assert joined("ANN", kept=[desk.seat]).seat["ticket"] == desk.seat["ticket"]
    desk.sitting.flow.autoplay(tactical_bot("steady", 0))
    assert HandIn.read(desk.seat["result"], INTRO).deals == hand_in("Ann", count=1).deals
    assert joined("ann ", kept=[desk.seat]).seat == desk.seat
    assert joined("Bo", kept=[desk.seat]).seat["done"] == 0
    assert joined(code=MIXED.code, kept=[desk.seat]).seat["done"] == 0


def test_a_result_code_carries_a_learner_to_another_computer():
    earlier = hand_in("Ann", count=1)
    desk = joined(result=earlier.code)
    desk.sitting.flow.next_deal()
    finish_deal(desk.sitting.flow)
    desk.receive("rename", {"name": "Ann B"})
    later = HandIn.read(desk.seat["result"], INTRO)
    assert (later.name, later.ticket, len(later.deals)) == ("Ann B", earlier.ticket, 2)
    assert later.deals[0] == earlier.deals[0]


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"name": " "}, "Type your name"),
        ({"code": ""}, "Type the workshop code"),
        ({"code": INTRO.code[:-1]}, "letter by letter"),
        ({"result": "RESULT1-ABC"}, "mistyped or cut short"),
    ],
)
def test_a_bad_form_says_what_to_do(form, message):
    with pytest.raises(ValueError, match=message):
        joined(**form)
