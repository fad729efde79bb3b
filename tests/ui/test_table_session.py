import json
import pickle
import random
import re
import subprocess
import sys

import pytest

from hearts_edu.rules import PACK, SEATS, Deal, IllegalMove, Rules, cards
from hearts_edu.table import Action, Flow, Session, StaleMove, Viewer, scene
from hearts_edu.ui.table import Table
from tests.ui.tables import MOON_HANDS, finish_deal, held, move
from tests.ui.test_table_scene import named_in

FOUR = dict(zip("NESW", ["Ann", "Bo", "Cy", "Di"], strict=True))


def biggest(session, seat):
    view, step = session.deal.view(seat), scene(session, Viewer(seat))["step"]
    choice = {"pass": sorted(view.hand)[-3:], "play": sorted(view.legal_cards)[-1:], "moon": "add"}[
        view.phase
    ]
    return Action(view.phase, choice, step)


def test_playing_loads_no_widget_or_compiler_and_starts_no_thread():
    code = """
import sys, threading
from hearts_edu.table import Flow, Session, Viewer, scene
Flow(seed=1).autoplay()
session = Session(opponents="expert")
scene(session, Viewer("S")), session.bot_turns(), session.progress.saved({})
print(threading.active_count(), *sys.modules)"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    threads, *loaded = run.stdout.split()
    assert threads == "1"
    assert not {"anywidget", "ipywidgets", "IPython", "traitlets", "numba", "numpy"} & set(loaded)


def test_no_viewer_is_sent_a_hidden_card_or_the_seed_in_a_whole_game():
    seed, chance = 918273645, random.Random(0)
    session = Session(seed=seed, people={"N": "Ann", "E": "Bo", "S": "Cy"}, rules=Rules(target=30))
    viewers = [Viewer(seats, guided=True) for seats in ("N", "E", "S", (), ("N", "S"))]

    def check(event):
        for viewer in viewers:
            drawn, view = scene(session, viewer, event), session.deal.view(viewer.seat)
            own = {*view.hand, *view.passed} if len(viewer.seats) == 1 else set()
            assert own - set(view.passed) <= named_in(drawn) <= own | set(view.played)
            assert not re.search(rf"{seed}|[\w+/]{{30}}", json.dumps(drawn))

    session.watchers.append(check)
    while not session.progress.is_over:
        if session.deal.is_over:
            session.next_deal()
        elif (seat := chance.choice(session.movers)) == "W":
            (turn,) = session.bot_turns()
            session.apply(turn, turn.choose())
        else:
            session.act(seat, biggest(session, seat))
    assert len(session.progress.finished) > 1


@pytest.mark.parametrize("order", ["NESW", "WSEN", "SNWE"])
def test_passes_chosen_at_the_same_time_are_taken_in_any_order(order):
    session, expected = Session(seed=1, people=FOUR), Session(seed=1).deal
    chosen = {seat: biggest(session, seat) for seat in SEATS}
    for n, seat in enumerate(order):
        assert {s for s in SEATS if scene(session, Viewer(s))["awaits"] == "pass"} == set(order[n:])
        session.act(seat, chosen[seat])
    for seat, action in chosen.items():
        expected = expected.pass_cards(seat, action.choice)
    assert session.deal == expected


def test_whoever_has_passed_is_told_who_has_not():
    session = Session(seed=1, people=FOUR)
    for seat in "NS":
        session.act(seat, biggest(session, seat))
    for viewer in (Viewer("S"), Viewer()):
        drawn = scene(session, viewer)
        assert (drawn["status"], drawn["awaits"]) == ("Waiting for Bo and Di.", None)
        assert {seat["seat"] for seat in drawn["seats"] if seat["turn"]} == {"E", "W"}


@pytest.mark.parametrize("passing", ["left", "hold"])
def test_a_wrong_or_malformed_action_changes_nothing_and_gives_no_card_away(passing):
    session = Session(Deal.from_hands(MOON_HANDS, passing), people={"S": "Cy", "N": "Ann"})
    session.watchers.append(pytest.fail)
    before, good = dict(vars(session)), biggest(session, "S")
    junk = [
        None,
        7,
        1.5,
        "",
        "ZZ",
        [],
        [None],
        [["2C"]],
        {"a": 1},
        "2C 2C 2C",
        "AS KS",
        "3C 4C 5C",
        "5C",
        "add",
    ]
    tries = [("S", Action(kind, choice)) for kind in ("pass", "play", "moon") for choice in junk]
    tries += [
        ("S", bad) for bad in (None, "2C", {}, Action("undo", ""), Action([], ""), good._replace(step=9))
    ]
    tries += [("N", good), ("N", Action("play", "2D")), ("E", Action("pass", "JS 10S 9S"))]
    for seat, action in tries:
        with pytest.raises(IllegalMove) as refusal:
            session.act(seat, action)
        assert vars(session) == before
        # Besides its own hand, a seat is told only the cards that it named, and examples of how to write one.
        told = {card for card in PACK if str(card) in str(refusal.value)}
        assert told <= {*session.deal.hands[seat], *cards("2C 3C 4C 5C AS KS 10H"), *cards(good.choice)}


def test_a_repeated_action_is_refused():
    session = Session(seed=1, people=FOUR)
    session.act("N", action := biggest(session, "N"))
    with pytest.raises(StaleMove):
        session.act("N", action)
    with pytest.raises(IllegalMove, match="already passed"):
        session.act("N", action._replace(step=None))


def test_bots_run_elsewhere_play_as_they_do_in_a_notebook():
    session, flow = Session(seed=2, opponents="random"), Flow(seed=2, opponents="random")
    while session.movers:
        turns = session.bot_turns()
        for turn in reversed(turns):
            action = pickle.loads(pickle.dumps(turn)).choose()
            session.apply(turn, pickle.loads(pickle.dumps(action)))
        if not turns:
            session.act("S", biggest(session, "S"))
    finish_deal(flow)
    assert session.deal == flow.deal


def test_a_bots_move_is_stale_once_it_is_made_or_the_position_is_loaded_again():
    session = Session(seed=1)
    first, second, _ = session.bot_turns()
    session.apply(first, first.choose())
    with pytest.raises(StaleMove):
        session.apply(first, first.choose())
    session.jump(session.progress.at(session.progress.start))
    with pytest.raises(StaleMove):
        session.apply(second, second.choose())
    assert len(session.movers) == 4


def test_a_bot_stands_in_until_the_person_returns():
    session = Session(Deal.from_hands(MOON_HANDS, "hold"), people=FOUR)
    action = biggest(session, "S")
    session.hand_to_bot("S", "beginner")
    (turn,) = session.bot_turns()
    drawn = scene(session, Viewer("S"))
    assert (drawn["awaits"], drawn["seats"][0]["about"]) == (None, "South · beginner")
    with pytest.raises(IllegalMove, match="A bot is playing South's"):
        session.act("S", action)
    session.hand_to_person("S")
    with pytest.raises(StaleMove):
        session.apply(turn, turn.choose())
    session.act("S", action)
    assert (session.deal.played, session.seating.names["S"]) == (cards("2C"), "Cy")


def test_the_widget_sends_the_save_apart_from_the_scene():
    table = Table(held())
    move(table.flow)
    assert table.save["saved"] not in json.dumps(table.scene)
    assert Table(held(), resume="off").save is None


def test_lying_is_the_trick_on_the_felt():
    flow = Flow(Deal.from_hands(MOON_HANDS, "hold"))
    flow.load(flow.deal, paused=True)
    flow.script("2C 5C 2D AC")
    assert flow.lying is flow.session.trick_on_felt is True
