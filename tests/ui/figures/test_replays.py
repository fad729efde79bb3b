import base64
import json
import re
from array import array

import plotly.graph_objects as go
import pytest

import hearts_edu as he
from hearts_edu.rules import SEATS
from hearts_edu.ui.figures import FigureBox, page, save_html
from hearts_edu.ui.figures.scenes import scenes
from hearts_edu.ui.figures.theme import MIME
from tests.ui.figures.deals import NAMES, TOTALS, moon, played

DEAL = played(totals=TOTALS)


def numbers(packed):
    return list(array("h", base64.b64decode(packed["bdata"])))


def drawn(figure):
    """For each frame, what its traces show, by their names."""
    figure = json.loads(figure.to_json())
    faces = next(trace["text"] for trace in figure["data"] if trace.get("name") == "hands")
    frames = []
    for frame in figure["frames"]:
        parts = {
            figure["data"][n]["name"]: part for n, part in zip(frame["traces"], frame["data"], strict=True)
        }
        hands = {seat: [] for seat in SEATS}
        for face, x, top in zip(
            faces, numbers(parts["hands"]["x"]), numbers(parts["hands"]["base"]), strict=True
        ):
            if abs(x) < 340:
                seat = "N" if top < 80 else "S" if top > 390 else "E" if x > 0 else "W"
                hands[seat].append(face.replace("<br>", ""))
        frames.append({name: part.get("text") for name, part in parts.items()} | {"hands": hands})
    return frames


def caption(frame):
    return re.sub("<.*?>", "", frame["caption"].replace("<br>", " "))


def test_every_frame_shows_the_hands_trick_and_points_of_its_moment():
    figure = he.replay(DEAL)
    assert isinstance(figure, go.Figure)
    before, *frames, end = drawn(figure)
    assert all(set(before["hands"][seat]) == set(map(str, DEAL.dealt[seat])) for seat in SEATS)
    assert all(str(DEAL.passes[seat]) in before["middle"] for seat in SEATS)
    for frame, deal in zip(frames, DEAL.history(), strict=True):
        middle = dict(deal.plays[(len(deal.played) - 1) // 4 * 4 :])
        for seat in SEATS:
            assert sorted(frame["hands"][seat]) == sorted(map(str, deal.hands[seat]))
            assert frame["trick"][seat.number].replace("<br>", "") == str(middle.get(seat, ""))
            assert f"<br>{deal.points[seat]} point" in frame["players"][seat.number]
    assert "total 34, low" in frames[-1]["players"][0] and "total 70, high" in frames[-1]["players"][3]
    assert f"East <b>{DEAL.scores['E']}</b>" in end["middle"]
    assert f"total {61 + DEAL.scores['E']}" in end["players"][1]


def test_the_slider_and_buttons_reach_every_frame_without_a_kernel():
    figure = he.replay(DEAL, marks={10: "Mistake", 30: "Blunder"})
    names = [frame.name for frame in figure.frames]
    assert [step.args[0][0] for step in figure.layout.sliders[0].steps] == names
    assert [button.label for button in figure.layout.updatemenus[1].buttons] == ["Play", "Pause"]
    targets = [[int(b.args[0][0]) for b in frame.layout.updatemenus[0].buttons] for frame in figure.frames]
    assert (targets[0], targets[11], targets[54]) == ([0, 1, 11], [10, 12, 31], [53, 54, 11])


def test_one_seats_replay_shows_no_card_before_that_seat_could_know_it():
    frames = drawn(he.replay(DEAL, seat="S"))
    known = {*DEAL.dealt["S"]}
    for frame, deal in zip(frames, [DEAL.restart(), *DEAL.history(), DEAL], strict=True):
        known |= {*deal.received("S"), *deal.played}
        text = json.dumps(frame, ensure_ascii=False).replace("<br>", "")
        assert set(re.findall("(?:10|[2-9JQKA])[♣♦♥♠]", text)) <= {*map(str, known), "2♣"}
        assert [len(frame["hands"][seat]) for seat in SEATS] == [len(deal.hands[seat]) for seat in SEATS]


def test_a_void_shows_once_the_seat_has_failed_to_follow():
    first, second = drawn(he.replay(moon(), seat="S"))[1:3]
    assert "no ♣" not in first["players"][1] and "no ♣" in second["players"][1]
    assert "Out of clubs, East discards 2♦." in caption(second)


@pytest.mark.parametrize("passing", ["left", "across", "hold", None])
def test_a_view_replays_as_its_seat_saw_the_deal(passing):
    deal = played(5, passing, cards=23)
    assert scenes(deal.view("W")) == scenes(deal, seat="W")


def test_unfinished_deals_end_at_their_last_card():
    fresh = he.Deal.random(1)
    assert (
        len(he.replay(fresh).frames)
        == len(he.replay(fresh.pass_cards("N", fresh.hands["N"][:3])).frames)
        == 1
    )
    assert len(he.replay(played(cards=6)).frames) == 8
    assert scenes(moon(rules=he.Rules(moon="choose")))[-1].stage == "card"


def test_a_chosen_moon_is_scored_as_chosen():
    deal = moon(rules=he.Rules(moon="choose")).choose_moon("subtract")
    assert scenes(deal, NAMES)[-1].words == "Ann shot the moon! Ann -26, Bo 0, Cy 0 and Di 0."


def test_hearts_are_said_to_break_once_and_you_takes_a_plural_verb():
    words = [scene.words for scene in scenes(moon(), {"N": "You"})]
    assert sum("Hearts are broken" in each for each in words) == 1
    assert words[1] == "You lead 2♣." and words[8].endswith("You take the trick and 1 point.")


def test_notes_go_by_card_count_or_stage():
    notes = {"pass": "a", DEAL.played[4]: "b", 5: "c", "end": "d", 0: "e"}
    found = {step: scene.note for step, scene in enumerate(scenes(DEAL, notes=notes)) if scene.note}
    assert found == {0: "a", 1: "e", 6: "b c", 54: "d"}
    for key in ("QS", 3, "somewhere"):
        with pytest.raises(ValueError):
            he.replay(played(cards=2), notes={key: "lost"})


def test_a_record_brings_its_names_and_notes():
    record = he.Record([moon(), DEAL], names=NAMES, notes={(2, 3): "Look here.", (1, 1): "Not this deal."})
    frames = drawn(he.replay(record, number=2))
    assert [
        step for step, frame in enumerate(frames) if "." in caption(frame)[-1] and "Look" in caption(frame)
    ] == [13]
    assert "Ann" in frames[0]["players"][0] and "Not this" not in str(frames)
    with pytest.raises(ValueError, match="no deal 3"):
        he.replay(record, number=3)
    with pytest.raises(ValueError, match="score sheet has no cards"):
        he.replay(he.Record(scores=record.scores))


def test_a_replay_can_open_in_the_middle():
    figure = he.replay(DEAL, start=9)
    assert figure.layout.sliders[0].active == 10
    assert next(figure.select_traces({"name": "caption"})).text == drawn(figure)[10]["caption"]


def test_names_and_notes_stay_text(tmp_path):
    odd = "<a href='x'>$1$</a></script><!--"
    figure = he.replay(played(cards=1), names={"N": "<i>$x$"}, notes={1: odd}, marks={1: odd}, title=odd)
    assert not re.search(r"<(?!/?(b|br|span)\b)|\$", json.dumps(drawn(figure)))
    text = save_html(tmp_path / "out.html", odd, {odd: figure, "other": figure}).read_text(encoding="utf-8")
    assert odd not in text and "&lt;/script&gt;" in text


def test_a_page_holds_plotly_and_loads_nothing():
    text = page("Title", he.replay(played(cards=1)))
    markup = re.sub("<script>.*?</script>", "", text, flags=re.S)
    assert "plotly.js v" in text and not re.search("src=|href=|http", markup)


def test_no_way_of_showing_a_figure_offers_the_cloud_or_starts_playing():
    figure = he.replay(played(cards=1))
    assert FigureBox(figure).outputs[0]["data"][MIME]["config"]["showSendToCloud"] is False
    text = figure.to_html(include_plotlyjs=False)
    assert '"showSendToCloud": false' in text and "Plotly.animate" not in text


def test_a_replay_is_small_enough_for_every_lesson_to_store_one():
    assert len(json.dumps(json.loads(he.replay(DEAL).to_json()), indent=1)) < 200_000
