"""The end of a deal at the table: finishing early, and looking at all four hands."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest

from hearts_edu import Table
from hearts_edu.coach import grade
from hearts_edu.history.grading import graded
from hearts_edu.rules import PACK, SEATS, Deal, IllegalMove, Rules
from hearts_edu.rules.settled import is_settled, settled_after, taker_of_the_rest
from hearts_edu.table import BARE, Flow, Session, Viewer, scene
from hearts_edu.table.saved_play import SavedPlay
from hearts_edu.ui.coach.reviewer import Reviewer
from hearts_edu.ui.table.controls import Controls
from tests.history.playing import kept
from tests.ui.tables import MOON_HANDS, Recorder, finish_deal, held, move

RULES = [Rules(), Rules(jack_of_diamonds=True), Rules.preset("strict-queen", moon="subtract")]


def played_out(deal, chance):
    while deal.phase == "play":
        deal = deal.play(chance.choice(deal.legal_cards))
    return deal


@cache
def random_deals():
    return [played_out(held(seed, rules=RULES[seed % 3]), random.Random(seed)) for seed in range(90)]


def endings(deal):
    if deal.phase != "play":
        return [deal]
    return [end for card in deal.legal_cards for end in endings(deal.play(card))]


def shown(flow):
    return scene(flow.session, flow)


def first_offer(wanted, **options):
    """A table at the first offer with these words, in some deal with a few tricks to go."""
    for seed in range(200):
        flow = Flow(held(seed, rules=options.get("rules")), people=options.get("people"))
        while flow.awaits and not flow.can_finish:
            move(flow)
        if wanted in shown(flow)["finish"] and flow.deal.trick_number < 12:
            return flow
    raise AssertionError(f"No deal offered {wanted!r}.")


def test_a_settled_deal_scores_the_same_however_it_is_played():
    chance, kinds = random.Random(0), set()
    for whole in random_deals():
        history = whole.history()[:-1]
        start = settled_after(whole)
        assert [is_settled(deal) for deal in history] == [n >= start for n in range(52)]
        deal = history[start]
        if deal.trick_number < 13:
            kinds.add((sum(deal.points.values()) == 26, bool(deal.trick.cards)))
        ends = endings(deal) if start >= 40 else [played_out(deal, chance) for _ in range(30)]
        session = Session(deal)
        session.finish()
        assert {end.scores for end in ends} == {session.deal.scores}
        assert session.deal.history()[-1] == session.deal and session.deal.played[:start] == deal.played
    assert kinds >= {(True, False), (False, False), (False, True)}


def test_with_two_tricks_left_every_seat_that_must_take_both_is_found():
    for whole in random_deals():
        for deal in whole.history()[44:48]:
            takers = {trick.taker for end in endings(deal) for trick in end.tricks[11:]}
            assert taker_of_the_rest(deal) == (takers.pop() if len(takers) == 1 else None)


def test_the_jack_of_diamonds_keeps_a_deal_open():
    endgames = (played_out(held(seed), random.Random(seed)).history()[44] for seed in range(2000))
    pointless = (deal for deal in endgames if sum(deal.points.values()) == 26)
    deal = next(deal for deal in pointless if deal.holder_of("JD") and not taker_of_the_rest(deal))
    assert is_settled(deal.with_rules(deal.rules.but(jack_of_diamonds=False)))
    assert not is_settled(deal.with_rules(deal.rules.but(jack_of_diamonds=True)))


def test_a_deal_that_is_still_open_cannot_be_finished():
    flow = Flow(held())
    before = flow.deal
    Controls(flow).act("finish", {})
    with pytest.raises(IllegalMove, match="only when no card can change"):
        flow.finish()
    assert flow.deal == before and shown(flow)["finish"] == ""


@pytest.mark.parametrize("why", ["All the points have been taken", "must take all the tricks"])
def test_an_early_finish_is_scored_saved_and_undone(why):
    flow, heard = first_offer(why), []
    before, controls = flow.deal, Controls(flow)
    flow.on("deal_over", heard.append)
    controls.act("finish", {})
    assert heard == [flow] and flow.finished == (flow.deal,)
    assert f"The last {14 - before.trick_number} tricks were played out" in shown(flow)["result"]["note"]

    other = Flow()
    Controls(other).act("resume", {"saved": controls.save()["saved"], "id": "a"})
    for each in (flow, other):
        each.undo()
        assert each.deal == before and why in shown(each)["finish"]
    finish_deal(flow)
    assert "played out" not in shown(flow)["result"]["note"]


def test_a_stored_early_finish_opens():
    progress, _ = SavedPlay.restored(
        (Path(__file__).parents[1] / "stored/saved-game-1-finished-early.txt").read_text().strip()
    )
    assert progress.deal.shooter == "S" and progress.played_out_from == 5


def test_a_shooter_who_finishes_early_still_chooses_how_to_score():
    flow = Flow(Deal.from_hands(MOON_HANDS, "hold", Rules(moon="choose", jack_of_diamonds=True)))
    while not flow.can_finish:
        move(flow)
    assert shown(flow)["finish"] == (
        "You must take all the tricks that are left, with the last 26 points and J♦, "
        "whatever anyone plays. That is a moon."
    )
    flow.finish()
    flow.choose_moon("subtract")
    assert flow.deal.scores["S"] == -36 and "played out" in shown(flow)["result"]["note"]


def test_a_shared_screen_finishes_without_uncovering_a_hand():
    flow = first_offer("All the points", people=["Ann", "Bo"])
    assert flow.awaits == "uncover"
    Controls(flow).act("finish", {})
    assert flow.deal.is_over


@pytest.mark.parametrize(
    "options", [{"hide": BARE}, {"confirm": True}, {"paused": True}, {"stop_when": lambda deal: False}]
)
def test_exercises_and_duplicate_play_offer_no_finish(options):
    flow = Flow(first_offer("All the points").deal, **options)
    Controls(flow).act("finish", {})
    assert shown(flow)["finish"] == "" and not flow.deal.is_over


def test_an_onlooker_is_offered_no_finish():
    assert scene(first_offer("All the points").session, Viewer())["finish"] == ""


def test_a_deal_finished_early_is_kept_whole_and_no_card_after_the_offer_is_blamed():
    flow = Table(held(20)).flow
    while not flow.can_finish:
        move(flow)
    # From South's seat alone this looks like a slip, but East takes the rest whatever is played.
    assert not grade(flow.view, "3C", others="steady").is_fine
    flow.play("3C")
    flow.finish()
    (part,) = Reviewer(flow, lambda: "steady")._review(flow.seat, whole=False).deals
    choices = [each.view.trick_number for each in part.graded if each.grade != "forced"]
    assert 5 < max(choices) < 10
    (entry,) = kept()
    assert entry.deal == flow.deal and entry.is_unaided
    assert [slip.trick for slip in graded(entry).slips] == [each.view.trick_number for each in part.charged]


def test_all_four_hands_come_only_after_the_deal_with_the_passes_marked():
    flow = Flow(seed=3, names={"W": "<i>Wu"})
    controls, recorder = Controls(flow), Recorder(flow)
    move(flow)
    with pytest.raises(ValueError, match="only when the deal is over"):
        controls.act("hands", {"step": flow.step})
    finish_deal(flow)
    assert "he-chip" not in json.dumps(recorder.scenes)

    controls.act("hands", {"step": flow.step})
    markup = flow.panels["hands"].html
    assert "sees only its own hand" in markup and "<i>" not in markup
    by_text = {str(card): card for card in PACK}
    for seat, part in zip(SEATS, markup.split('class="he-shown-hand"')[1:], strict=True):
        hand, passed = (
            re.findall(r'data-suit="."( data-passed)?>([^<]+)', each) for each in part.split("Passed")
        )
        assert {by_text[text] for _, text in hand} == set(flow.deal.history()[0].hands[seat])
        assert {by_text[text] for mark, text in hand if mark} == set(flow.deal.received(seat))
        assert {by_text[text] for _, text in passed} == set(flow.deal.passes[seat])
    flow.next_deal()
    assert "hands" not in flow.panels


def test_a_table_that_hides_the_replay_hides_the_hands():
    flow = Flow(held(), hide=["replay"])
    finish_deal(flow)
    Controls(flow).act("hands", {"step": flow.step})
    assert "hands" not in flow.panels
