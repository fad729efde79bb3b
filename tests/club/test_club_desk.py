from pathlib import Path

import pytest

from hearts_edu.club.book import Book
from hearts_edu.club.desk import ClubDesk
from hearts_edu.table.stage import STILL
from hearts_edu.ui.table.controls import Controls
from hearts_edu.ui.table.scene import scene
from hearts_edu.ui.uploads import Upload

STORED = (Path(__file__).parents[1] / "stored" / "club-1.csv").read_bytes()
PLAY = {"bots": "beginner", "rules": {"target": "1"}, "date": "today"}
RESULT = {"names": ["P", "Q", "", "S"], "totals": ["34", "61", "104", "61"], "date": ""}


@pytest.fixture
def desk(tmp_path):
    return ClubDesk(Book(tmp_path / "club.csv"))


def upload(desk, *files):
    desk.act("upload", {"files": [Upload(f"{n}.csv", data) for n, data in enumerate(files)]})


def in_grid(desk, action, **data):
    desk.act(action, {"turn": desk.state()["intake"]["turn"], **data})


def play_out(flow):
    flow.autoplay("random")
    while not flow.progress.is_over:
        flow.next_deal()
        flow.autoplay("random")


@pytest.mark.parametrize("names", [["P", "", "Q", ""], ["P", "Q", "R", ""], list("PQRT")])
def test_a_game_on_the_screen_starts_hidden_and_is_saved_under_the_right_names(desk, names):
    desk.act("play", {**PLAY, "names": names, "knockout": False})
    flow = desk.flow
    assert flow.awaits == "uncover" and not any(scene(flow, STILL)["hand"])
    play_out(flow)
    (result,) = desk.book.read().results
    assert result.people_totals == {flow.seating.names[s]: flow.game.totals[s] for s in flow.seating.people}
    assert set(result.people) == set(names) - {""}


def test_a_tied_knockout_table_plays_one_more_deal_from_its_totals(desk):
    desk.act("draw", {"people": "P, Q", "advance": "2", "name": ""})
    desk.act("settle", {**RESULT, "names": ["", "P", "Q", ""], "totals": ["20", "40", "40", "108"]})
    desk.act("play", {**PLAY, "names": ["Bot", "P", "Q", "Bot"], "knockout": True})
    assert desk.flow.deal.totals == {"S": 40, "N": 40, "W": 20, "E": 108}
    play_out(desk.flow)
    (result,) = desk.book.read().results
    scores = desk.flow.deal.scores
    assert result.people_totals == {"P": 40 + scores["S"], "Q": 40 + scores["N"]}


def test_a_result_that_could_not_be_saved_can_be_tried_again(desk):
    desk.act("play", {**PLAY, "names": ["P", "Q"], "knockout": False})
    desk.book.path.write_text("damaged")
    play_out(desk.flow)
    assert "club.csv" in desk.state()["problem"]
    desk.book.path.unlink()
    desk.flow.press("Try again")
    assert len(desk.state()["games"]) == 1


@pytest.mark.parametrize(("answer", "games"), [("replace", 3), ("add", 4), ("cancel", 1)])
def test_an_uploaded_club_file_replaces_results_only_when_asked(desk, answer, games):
    desk.act("add", RESULT)
    upload(desk, STORED)
    assert "3 games" in desk.state()["question"] and len(desk.state()["games"]) == 1
    desk.act("answer", {"answer": answer})
    assert len(desk.state()["games"]) == games


def test_undo_brings_back_a_game_but_never_wipes_a_later_edit(desk):
    upload(desk, STORED)
    before = desk.book.path.read_bytes()
    desk.act("remove", desk.state()["games"][-1])
    with pytest.raises(ValueError, match="has no total"):
        desk.act("add", {**RESULT, "totals": [""] * 4})
    desk.act("undo", {})
    assert desk.book.path.read_bytes() == before
    desk.act("add", RESULT)
    desk.book.path.write_bytes(before)
    with pytest.raises(ValueError, match="has changed"):
        desk.act("undo", {})


def test_one_bad_file_among_several_is_named_and_the_rest_are_read(desk):
    upload(desk, b"%PDF-1.4 \0", b"Date,P,Q,R,T\nx,34,61,104,61", b"P,Q,R,T\n4,13,9,0")
    assert "0.csv: this is a PDF" in desk.message and not desk.state()["games"]
    in_grid(desk, "take", all=True)
    assert len(desk.state()["games"]) == 1 and "nobody has reached" in desk.state()["intake"]["unsettled"]
    in_grid(desk, "take")
    assert desk.state()["draft"]["totals"] == [4, 13, 9, 0] and not desk.state()["intake"]


def test_a_sheet_is_mended_in_the_grid_before_anything_is_added(desk):
    upload(desk, b"Date,P,Q,R,T\n1 May,34,61,104,61\n2 May,34,6l,104,61\n3 May,4,20,106,0")
    shown = desk.state()["intake"]
    assert [row["number"] for row in shown["checked"]["sheets"][0]["rows"] if row["bad"]] == [3]
    with pytest.raises(ValueError, match="row 3"):
        in_grid(desk, "take")
    in_grid(desk, "mend", change={"place": "row 3", "column": 3, "value": "9"})
    in_grid(desk, "mend", change={"place": "row 4", "value": "left out"})
    assert desk.state()["intake"]["count"] == 2 and not desk.book.path.exists()
    in_grid(desk, "take")
    assert [result.people_totals["Q"] for result in desk.book.read().results] == [61, 9]


def test_a_second_click_on_add_does_not_add_the_next_file_unseen(desk):
    upload(desk, b"Date,P,Q,R,T\n1 May,34,61,104,61", b"Date,P,Q,R,T\n2 May,4,20,106,0")
    click = {"turn": desk.state()["intake"]["turn"]}
    for _ in range(2):
        desk.act("take", click)
    assert len(desk.state()["games"]) == 1 and desk.can_undo and desk.state()["intake"]


def test_a_finished_game_that_is_opened_again_on_another_day_counts_once(desk):
    form = {**PLAY, "names": ["P", "Q"], "knockout": False}
    desk.act("play", form)
    play_out(desk.flow)
    save = Controls(desk.flow).save()
    desk.act("play", {**form, "date": "2031-01-01"})
    Controls(desk.flow).act("resume", save)
    assert len(desk.book.read().results) == 1 and desk.flow.panels["club"].tone == "good"


@pytest.mark.parametrize("in_knockout", [False, True])
@pytest.mark.parametrize("has_ended", [False, True])
def test_a_cut_off_game_is_resumed_behind_the_same_cards_in_any_order_of_names(desk, in_knockout, has_ended):
    desk.act("draw", {"people": "P, Q, R", "advance": "1", "name": ""})
    drawn = desk.book.stored()
    desk.act("play", {**PLAY, "names": ["P", "Q", "R", "Bot"], "knockout": in_knockout})
    seats, desk.flow.touched = desk.flow.seating.names, True
    if has_ended:
        desk.book.path.write_text("damaged")
        play_out(desk.flow)
        desk.book.path.write_bytes(drawn)
    save = Controls(desk.flow).save()
    desk.act("play", {**PLAY, "bots": "steady", "names": ["R", "Bot", "P", "Q"], "knockout": in_knockout})
    flow, controls = desk.flow, Controls(desk.flow)
    assert controls.save()["key"] == save["key"]
    controls.act("resume", save)
    assert flow.seating.names == seats
    if not has_ended:
        play_out(flow)
    (result,) = (result for result in desk.book.read().results if result.totals)
    assert result.people_totals == {seats[seat]: flow.game.totals[seat] for seat in flow.seating.people}
    assert bool(result.knockout) == in_knockout


def test_games_that_the_first_release_kept_are_still_offered(desk):
    desk.act("play", {**PLAY, "names": ["P", "Q"], "knockout": False})
    assert Controls(desk.flow).save()["former"] == "2cc74bbfb0c6bd2c"
    upload(desk, STORED)
    desk.act("play", {**PLAY, "names": ["Learner B", "Learner A", "Bot", "Bot"], "knockout": True})
    assert Controls(desk.flow).save()["former"] == "club:Spring:1:Learner B, Learner A, Bot and Bot"


@pytest.mark.parametrize("action", ["add", "settle"])
def test_a_result_sent_twice_is_saved_once_with_no_error_and_can_be_undone(desk, action):
    desk.act("draw", {"people": "P, Q\nS", "advance": "2", "name": ""})
    before = desk.book.stored()
    for _ in range(2):
        desk.act(action, RESULT)
    assert "already here" in desk.message and len(desk.state()["games"]) == 1
    desk.act("undo", {})
    assert desk.book.stored() == before


def test_a_bad_row_is_offered_as_written_and_corrected_from_the_page(desk):
    desk.book.path.write_bytes(STORED.replace(b"Learner B,48", b"Learner B,4B"))
    state = desk.state()
    (entry,) = (fault["entry"] for fault in state["faults"])
    assert state["ladder"]["rows"] and entry in state["games"] and "4B" in entry["totals"]
    desk.act("correct", {**entry, "totals": [total.replace("4B", "480") for total in entry["totals"]]})
    assert not desk.state()["faults"] and "480" in desk.warning
    with pytest.raises(ValueError, match="has changed"):
        desk.act("correct", entry)


def test_a_new_season_keeps_the_last_on_show_with_its_members_and_can_be_undone(desk):
    desk.act("add", RESULT)
    before = desk.state()
    desk.act("new_season", {})
    state = desk.state()
    assert state["isFresh"] and not state["ladder"]["rows"] and state["people"] == ["P", "Q", "S"]
    assert state["past"]["ladder"] == before["ladder"]
    desk.act("undo", {})
    assert desk.state()["games"] == before["games"] and not desk.book.seasons()
