import subprocess
import sys

from hearts_edu.rules import Deal
from hearts_edu.ui.table import Button, Table
from tests.ui.tables import MOON_HANDS, held, move


def test_a_table_with_the_simple_bots_loads_no_heavy_library():
    code = "import sys, hearts_edu as he; he.Table(); he.Table(he.Deal.random(1)); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "anywidget" in loaded.split()
    assert not {"numba", "pandas", "plotly"} & set(loaded.split())


def test_the_expert_is_not_made_until_the_table_is_on_show(monkeypatch):
    warmed = []
    monkeypatch.setattr("hearts_edu.engine.warmup.warm_up", lambda: warmed.append(True))
    monkeypatch.setattr("hearts_edu.engine.warmup.is_ready", lambda: False)
    table = Table(held(), opponents="expert")
    assert (warmed, table.deal.played) == ([True], ())
    assert "is thinking… This bot is slow to start" in table.scene["thinking"]


def test_without_widgets_there_is_a_picture_and_the_state_in_words():
    table = Table(held())
    bundle, _ = table._repr_mimebundle_()
    assert "<img" in bundle["text/html"]
    assert f"holding {table.view.hand}>" in bundle["text/plain"]
    move(table.flow)
    assert "trick 2" in repr(table)


def test_a_trick_left_lying_is_pictured_without_saying_who_takes_it():
    table = Table(Deal.from_hands(MOON_HANDS, "hold"), paused=True)
    table.flow.script("2C 5C 2D AC")
    assert "On the table: 2♣ 5♣ 2♦ A♣" in table.fallback()
    assert "East" not in repr(table)


def test_a_shuffled_table_stores_the_same_output_on_every_run():
    assert Table().fallback() == Table().fallback()
    assert repr(Table()) == "<Table: South against steady bots; a new game>"


def test_names_stay_text_in_the_static_picture():
    assert "<b>" not in Table(held(), people=["<b>Ann</b>"]).fallback()


def test_an_error_in_a_click_is_sent_to_the_view_that_asked():
    table, sent = Table(held()), []
    table.send = lambda message, buffers=None: sent.append(message)
    table.flow.tools["oops"] = Button("Oops", lambda: 1 / 0)
    data = {"label": "Oops", "step": table.flow.step}
    table._handle_custom_msg({"action": "press", "data": data, "view": "v"}, [])
    assert [(message["kind"], message["view"]) for message in sent] == [
        ("heard", "v"),
        ("error", "v"),
        ("done", "v"),
    ]
    assert "ZeroDivisionError" in sent[1]["text"]
