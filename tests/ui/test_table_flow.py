import pytest

from hearts_edu.players import bot
from hearts_edu.records import share_code
from hearts_edu.rules import SEATS, Card, Deal, Game, IllegalMove, Rules
from hearts_edu.ui.table import Button, Flow, Panel
from tests.ui.tables import MOON_HANDS, Recorder, finish_deal, held, move


def test_a_game_runs_through_the_passes_to_a_winner_and_finishes_once():
    finishes = []
    flow = Flow(seed=1, on_finish=finishes.append)
    finish_deal(flow)
    while not flow.game.is_over:
        flow.next_deal()
        finish_deal(flow)
    flow.run()
    assert finishes == [flow]
    assert [deal.passing for deal in flow.finished[:4]] == ["left", "right", "across", "hold"]
    assert flow.game.totals == {seat: sum(deal.scores[seat] for deal in flow.finished) for seat in SEATS}
    with pytest.raises(ValueError, match="no more deals"):
        flow.next_deal()


def test_a_seed_repeats_a_game_and_no_seed_shuffles():
    assert Flow(seed=4).deal == Flow(seed=4).deal
    assert Flow().deal != Flow().deal


def test_set_deals_are_played_in_order_and_are_not_a_game():
    deals = [held(1), held(2)]
    flow = Flow(deals)
    finish_deal(flow)
    flow.next_deal()
    finish_deal(flow)
    assert [deal.dealt for deal in flow.finished] == [deal.dealt for deal in deals]
    assert flow.game is None


def test_an_illegal_card_is_explained_and_changes_nothing():
    flow = Flow(held())
    screen, before = Recorder(flow), flow.deal
    wrong = next(card for card in flow.view.hand if card not in flow.view.legal_cards)
    with pytest.raises(IllegalMove):
        flow.play(wrong)
    assert flow.deal is before
    assert screen.scenes[-1]["refusal"].startswith(f"You can't play {wrong}: clubs were led")


def test_undo_retraces_every_decision_back_to_the_pass():
    flow, decisions = Flow(seed=2), []
    while flow.awaits:
        decisions.append(flow.deal)
        move(flow)
    for expected in reversed(decisions):
        flow.undo()
        assert flow.deal == expected
    assert not flow.can_undo
    assert flow.game.deals == ()


@pytest.mark.parametrize("seat", SEATS)
def test_any_seat_can_be_taken_mid_deal_and_undo_stops_there(seat):
    deal = held()
    for _ in range(18):
        deal = deal.play(deal.legal_cards[0])
    flow = Flow(share_code(deal), seat=seat)
    first = flow.deal
    assert (first.turn, first.played[:18], flow.can_undo) == (seat, deal.played, False)
    move(flow)
    flow.undo()
    assert (flow.deal, flow.can_undo) == (first, False)


def test_a_finished_deal_is_played_again_from_its_beginning():
    first = Flow(held())
    opening = first.deal
    finish_deal(first)
    flow = Flow(first.deal)
    flow.again()
    assert flow.deal == opening


def test_a_person_chooses_how_their_moon_is_scored():
    flow = Flow(Deal.from_hands(MOON_HANDS, "hold", Rules(moon="choose")))
    while flow.awaits == "play":
        move(flow)
    assert flow.awaits == "moon"
    flow.choose_moon("subtract")
    assert flow.deal.scores["S"] == -26


def test_each_seat_may_have_its_own_bot():
    class Smallest:
        choose_pass = bot("steady").choose_pass

        def choose_card(self, view):
            return min(view.legal_cards)

    flow = Flow(held(), opponents={"west": Smallest(), "N": "random"})
    finish_deal(flow)
    history = flow.deal.history()
    assert all(flow.deal.played[n] is min(d.legal_cards) for n, d in enumerate(history) if d.turn == "W")
    assert [flow.seating.kind(seat) for seat in SEATS] == ["random", "steady", "", "smallest"]


def test_a_bot_that_raises_is_named_on_the_table_and_may_be_tried_again():
    class Shaky:
        faults = 1
        choose_pass = bot("steady").choose_pass

        def choose_card(self, view):
            self.faults -= 1
            return view.legal_cards[0] if self.faults < 0 else [][0]

    flow = Flow(held(), opponents={"W": Shaky()})
    finish_deal(flow)
    assert flow.panels["bot"].title == "West's bot couldn't move"
    assert "IndexError" in flow.panels["bot"].text
    flow.press("Try again")
    finish_deal(flow)
    assert flow.deal.is_over


def test_a_hook_holds_a_move_until_it_is_let_through_once():
    flow, moves = Flow(held()), []
    flow.intercept(lambda attempt: moves.append(attempt) or True)
    before = flow.deal
    move(flow)
    assert flow.deal is before
    moves[0].proceed()
    after = flow.deal
    moves[0].proceed()
    assert flow.deal is after
    assert after.played[len(before.played)] is moves[0].cards[0]


def test_a_script_is_shown_card_by_card_and_leaves_its_trick_lying():
    flow = Flow(Deal.from_hands(MOON_HANDS, "hold"), paused=True)
    screen = Recorder(flow)
    flow.script("2C 5C 2D AC")
    assert screen.moves == ["play"] * 4
    assert (flow.awaits, len(screen.scenes[-1]["trick"]["plays"])) == (None, 4)
    with pytest.raises(IllegalMove, match="isn't waiting"):
        flow.play("AS")
    flow.run()
    assert (screen.moves[4], flow.awaits) == ("take", "play")


def test_play_stops_when_asked_and_an_exercise_can_be_retried():
    flow = Flow(held(), stop_when=lambda deal: len(deal.played) == 4)
    start = flow.deal
    flow.on("stop", lambda _: flow.show(Panel("No.", buttons=[Button("Again", lambda: flow.load(start))])))
    move(flow)
    assert (len(flow.deal.played), flow.paused) == (4, True)
    flow.press("Again")
    assert (flow.deal, flow.panels, flow.awaits) == (start, {}, "play")


def test_autoplay_moves_for_the_person_too():
    flow = Flow(seed=5)
    flow.autoplay(until=lambda deal: len(deal.tricks) == 2)
    assert (len(flow.deal.played), flow.paused) == (8, True)
    flow.autoplay("beginner")
    assert len(flow.game.deals) == 1


def test_panels_and_marks_go_at_the_next_move_unless_they_stay():
    flow = Flow(held())
    flow.show("Soon gone.")
    flow.show(Panel("The task.", stays=True), "task")
    flow.mark(flow.view.hand[0], "good")
    flow.mark("W", "bad", "void")
    assert len(flow.marks) == 2
    move(flow)
    assert (list(flow.panels), flow.marks) == (["task"], {})


def test_people_who_share_a_screen_each_uncover_their_own_hand():
    flow = Flow(seed=3, people=["Ann", "Bo", "Cy"])
    screen = Recorder(flow)
    while flow.awaits:
        assert flow.awaits == "uncover"
        mover = flow.mover
        flow.uncover()
        assert set(map(Card, screen.scenes[-1]["hand"])) == set(flow.deal.hands[mover])
        move(flow)
    assert all(not drawn["hand"] for drawn in screen.scenes if drawn["awaits"] not in ("pass", "play"))
    assert flow.deal.is_over
    assert {"undo", "hint"} <= flow.hidden


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponents": "clever"}, "no bot called 'clever'"),
        ({"opponents": 3}, "isn't a player"),
        ({"opponents": dict}, "is a class"),
        ({"seat": "Q"}, "isn't a seat"),
        ({"people": "Ann"}, "one to four names"),
        ({"people": list("ABCDE")}, "one to four names"),
        ({"people": {"S": "Ann", "south": "Bo"}}, "same seat"),
        ({"names": ["Ann"]}, "names by seat"),
        ({"hide": ["undoo"]}, "A part to hide must be"),
        ({"speed": "quick"}, "speed must be"),
        ({"seed": 1.5}, "whole number"),
        ({"start": []}, "A table starts from"),
        ({"start": held().view("S")}, "A table starts from"),
        ({"start": held(), "rules": Rules()}, "its own house rules"),
        ({"start": Game(totals={"N": 0, "E": 1, "S": 2, "W": 100})}, "That game is over"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        Flow(**options)
