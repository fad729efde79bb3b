import json
import re

import pytest

import hearts_edu as he
from hearts_edu.rules import PACK, Deal, Game, Rules, cards
from hearts_edu.table.guide import guide
from hearts_edu.table.stage import STILL
from hearts_edu.ui.table import Flow
from hearts_edu.ui.table.scene import scene
from tests.ui.tables import MOON_HANDS, Recorder, finish_deal, held, move

# The rules and the guide speak of these without saying who holds them.
FAMOUS = set(cards("QS JD 2C"))


def named_in(drawn):
    text = json.dumps(drawn, ensure_ascii=False)
    return {card for card in PACK if f'"{card.code}"' in text or (str(card) in text and card not in FAMOUS)}


@pytest.mark.parametrize("seed", range(4))
def test_no_scene_names_a_hidden_card(seed):
    flow, checked = Flow(seed=seed, guided=True, rules=Rules(jack_of_diamonds=True)), []

    class Spy(Recorder):
        def draw(self, event):
            known = {*flow.view.hand, *flow.view.passed, *flow.view.played}
            assert set(flow.view.played[-1:]) <= named_in(scene(flow, event)) <= known
            checked.append(event)

    Spy(flow)
    flow.mark(PACK)
    finish_deal(flow)
    assert len(checked) > 52


def test_revealed_hands_are_sent_until_the_next_position_is_loaded():
    flow = Flow(held())
    flow.reveal("W")
    assert set(flow.deal.hands["W"]) <= named_in(scene(flow, STILL))
    flow.load(held())
    assert not set(flow.deal.hands["W"]) & named_in(scene(flow, STILL))


def test_a_trick_is_shown_whole_before_its_points_reach_the_taker():
    flow = Flow(held())
    screen = Recorder(flow)
    finish_deal(flow)
    takes = [n for n, drawn in enumerate(screen.scenes) if drawn["event"]["kind"] == "take"]
    for n, trick in zip(takes, flow.deal.tricks, strict=True):
        before, after = ({s["seat"]: s["points"] for s in screen.scenes[m]["seats"]} for m in (n - 1, n))
        assert screen.scenes[n - 1]["trick"] == screen.scenes[n]["last"]
        assert screen.scenes[n]["last"]["taker"] == trick.taker
        assert after[trick.taker] - before[trick.taker] == trick.points


def test_received_cards_are_marked_until_the_first_card_is_played():
    flow = Flow(seed=3)
    move(flow)
    assert cards(scene(flow, STILL)["received"]) == flow.deal.passes["E"]
    move(flow)
    assert scene(flow, STILL)["received"] == []


def test_low_and_high_are_marked_and_the_advanced_display_has_only_totals():
    flow = Flow(held(totals={"N": 34, "E": 61, "S": 34, "W": 88}), advanced=True)
    seats = scene(flow, STILL)["seats"]
    assert [(s["name"], s["place"], s["points"]) for s in seats] == [
        ("You", "low", None),
        ("West", "high", None),
        ("North", "low", None),
        ("East", None, None),
    ]


def test_a_moon_is_announced_with_its_scores():
    flow = Flow(Deal.from_hands(MOON_HANDS, "hold"))
    finish_deal(flow)
    result = scene(flow, STILL)["result"]
    assert (result["headline"], result["note"]) == ("You shot the moon!", "Everyone else scores 26.")
    assert result["scores"] == {"N": 26, "E": 26, "S": 0, "W": 26}


@pytest.mark.parametrize(
    ("totals", "advance", "headline"),
    [
        ((99, 99, -40, 99), 1, "You win the game!"),
        ((-40, 99, 99, 99), 1, "Ann wins the game!"),
        ((-90, 99, -40, 99), 2, "You and Ann win the game!"),
    ],
)
def test_the_end_of_a_game_names_its_winners(totals, advance, headline):
    game = Game(Rules(advance=advance), dict(zip("NESW", totals, strict=True)))
    flow = Flow(game, seed=1, names={"N": "Ann"})
    finish_deal(flow)
    result = scene(flow, STILL)["result"]
    assert (result["headline"], result["onward"]) == (headline, "new_game")


@pytest.mark.parametrize("preset", ["standard", "strict-queen"])
def test_the_guide_suggests_only_legal_losing_cards_and_says_once_that_hearts_are_broken(preset):
    suggestions = 0
    for seed in range(6):
        flow = Flow(seed=seed, guided=True, rules=Rules.preset(preset))
        screen = Recorder(flow)
        while flow.awaits:
            for text in re.findall(r"To stay under it, play (.*)\.", guide(flow)):
                suggestions += 1
                for card in cards(text.replace(" or ", " ")):
                    assert card in flow.view.legal_cards
                    assert flow.view.trick.beats(card)
            move(flow)
        told = [drawn["panels"][-1]["text"] for drawn in screen.scenes]
        assert all(told)
        assert sum("now **broken**" in text for text in told) == 1
    assert suggestions


def test_the_plates_count_the_trick_that_ends_an_exercise(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = he.lesson("01-tricks").exercise("give-her-away")
    table.flow.play("KH")
    assert table.scene["seats"][0]["points"] == 16


def test_a_last_trick_left_on_the_felt_is_in_the_totals_unless_its_taker_is_the_question():
    for hide in ((), ("taker",)):
        flow = Flow(held(totals=dict.fromkeys("NESW", 0)), hide=hide)
        flow.autoplay(until=lambda deal: deal.is_over)
        totals = [seat["total"] for seat in scene(flow, STILL)["seats"]]
        assert totals == [0 if hide else flow.deal.scores[seat] for seat in "SWNE"]
