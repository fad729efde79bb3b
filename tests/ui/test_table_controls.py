import pytest

from hearts_edu.records import from_share_code, read_bytes, share_code
from hearts_edu.rules import Game, Rules
from hearts_edu.ui.table import Flow
from hearts_edu.ui.table.controls import Controls
from tests.ui.tables import Recorder, finish_deal, held, move


def resumed(controls, flow):
    save = controls.save()
    Controls(flow).act("resume", {"saved": save["saved"], "id": save["id"]})
    return flow


def test_a_click_on_a_position_that_has_gone_is_ignored():
    flow = Flow(held())
    controls, old = Controls(flow), flow.step
    controls.act("play", {"cards": [flow.view.legal_cards[0].code], "step": old})
    after = flow.deal
    controls.act("play", {"cards": [flow.view.legal_cards[0].code], "step": old})
    controls.act("undo", {"step": old})
    assert flow.deal is after
    assert len(flow.view.hand) == 12


def test_a_confirmed_card_cannot_be_taken_back():
    flow = Flow(held(), confirm=True)
    move(flow)
    Controls(flow).act("undo", {"step": flow.step})
    assert len(flow.view.hand) == 12


def test_a_resumed_game_goes_on_exactly_as_the_first_would_have():
    flow = Flow(Game(totals={"N": 5, "E": 0, "S": 9, "W": 1}, next_passing="across"), opponents="random")
    finish_deal(flow)
    flow.next_deal()
    for _ in range(5):
        move(flow)
    flow.memo["tries"] = 2
    twin = resumed(Controls(flow), Flow(opponents="random"))
    assert twin.memo == {"tries": 2}
    for each in (flow, twin):
        each.undo()
        finish_deal(each)
        each.next_deal()
    assert (twin.game, twin.deal) == (flow.game, flow.deal)


def test_a_new_game_takes_the_chosen_rules_and_opponents_and_so_does_its_save():
    flow = Flow()
    controls = Controls(flow)
    first = controls.save()["id"]
    controls.act("new_game", {"rules": {"jack_of_diamonds": True, "target": 50}, "opponents": "beginner"})
    move(flow)
    twin = resumed(controls, Flow())
    assert (twin.game.rules, twin.seating.kind("N")) == (Rules(jack_of_diamonds=True, target=50), "beginner")
    assert controls.save()["id"] != first


def test_only_tables_that_start_alike_share_saves():
    def key(*start, **options):
        return Controls(Flow(*start, **options)).save()["key"]

    assert (key(), key(held())) == (key(), key(held()))
    assert len({key(), key(seed=1), key(held(1)), key(held(2)), key(people=["Ann", "Bo"])}) == 5


def test_a_save_is_marked_finished_at_the_end_unless_the_table_resumes_by_itself():
    for resume, done in (("offer", True), ("auto", False)):
        flow = Flow(held(), resume=resume)
        assert "saved" not in Controls(flow).save()
        finish_deal(flow)
        assert Controls(flow).save()["done"] is done


@pytest.mark.parametrize(
    ("action", "data", "message"),
    [
        ("resume", {"saved": "1.bm9uc2Vuc2U=", "id": "a"}, "damaged"),
        ("resume", {"saved": "2.abc", "id": "a"}, "newer"),
        ("open", {"code": share_code(held())[:-3]}, "code"),
        ("new_game", {"rules": {"target": 0}}, "Play to"),
        ("download", {}, "No deal is finished"),
    ],
)
def test_a_refused_request_leaves_the_game_alone(action, data, message):
    flow = Flow(seed=1)
    move(flow)
    before = flow.progress
    with pytest.raises(ValueError, match=message):
        Controls(flow).act(action, data)
    assert flow.progress is before


def test_a_share_code_carries_the_deal_to_another_table():
    flow, other = Flow(seed=1), Flow()
    move(flow)
    code = Controls(flow).act("code", {})
    Controls(other).act("open", {"code": f"> Look at this: {code[:30]} > {code[30:]}"})
    assert other.deal == flow.deal == from_share_code(code)


def test_the_download_holds_the_finished_deals_and_not_the_hands_in_play():
    flow = Flow(seed=1, names={"N": "Ann"})
    screen = Recorder(flow)
    finish_deal(flow)
    flow.next_deal()
    Controls(flow).act("download", {})
    record = read_bytes(screen.files["game.hearts"], "game.hearts")
    assert (record.deals, record.names["N"]) == (flow.game.deals, "Ann")


def test_a_copied_game_is_pasted_into_another_table_though_an_email_has_wrapped_it():
    flow, other = Flow(seed=1), Flow()
    finish_deal(flow)
    flow.next_deal()
    move(flow)
    saved = Controls(flow).save()["saved"]
    Controls(other).act("open", {"code": f"> {saved[:70]}\n> {saved[70:]}"})
    assert (other.game, other.deal) == (flow.game, flow.deal)
    with pytest.raises(ValueError, match="damaged"):
        Controls(other).act("open", {"code": saved[:-8]})


def test_the_chart_is_offered_once_a_deal_of_a_game_is_over():
    flow = Flow(seed=1, names={"N": "Ann"})
    screen = Recorder(flow)
    move(flow)
    assert not screen.scenes[-1]["sheet"]["chart"]
    finish_deal(flow)
    assert screen.scenes[-1]["sheet"]["chart"]
    Controls(flow).act("chart", {})
    (page,) = screen.pages.values()
    assert "Totals after 1 deal" in page and '"name":"Ann"' in page


def test_a_finished_game_resumes_with_its_scores_and_its_own_opponents():
    flow, twin = Flow(rules=Rules(target=30), seed=1), Flow()
    finish_deal(flow)
    while not flow.game.is_over:
        flow.next_deal()
        finish_deal(flow)
    controls = Controls(twin)
    controls.act("new_game", {"rules": {}, "opponents": "random"})
    controls.act("resume", Controls(flow).save())
    assert (twin.game, twin.seating.kind("N")) == (flow.game, "steady")
