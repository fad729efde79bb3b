import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from hearts_edu.players import bot, play_out
from hearts_edu.records import Record
from hearts_edu.rules import PACK, Card, Game, cards
from hearts_edu.ui import art, display
from tests.ui.tables import held


def svg_in(html):
    return unquote(re.search(r'src="data:image/svg\+xml,([^"]*)"', html)[1])


def drawn_in(html):
    svg = svg_in(html).replace("'", '"').replace("&apos;", "'")
    return {card for card in PACK if art.drawing(card) in svg}


def test_every_face_is_its_own_whole_svg():
    faces = {art.picture(art.drawing(card), art.WIDTH, art.HEIGHT) for card in PACK}
    for face in faces:
        ids = {node.get("id") for node in ElementTree.fromstring(face).iter()}
        assert set(re.findall(r'href="#([^"]+)"', face)) <= ids
    assert len(faces) == 52


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_card_has_as_many_pips_as_its_rank_besides_the_two_corners(rank):
    assert art.drawing(Card(f"{rank}H")).count("#he-H") == rank + 2


def test_cards_and_deals_draw_themselves_and_a_view_only_what_its_seat_sees():
    deal = held().play("2C")
    assert drawn_in(Card("QS")._repr_html_()) == {Card("QS")}
    assert drawn_in(cards("QS 2C")._repr_html_()) == set(cards("QS 2C"))
    assert drawn_in(deal._repr_html_()) == set(PACK)
    assert drawn_in(deal.view("S")._repr_html_()) == {*deal.hands["S"], Card("2C")}
    assert "no cards" in cards("")._repr_html_()


def test_a_name_stays_text_in_a_picture():
    name = '<b>"O\'Neil" &'
    svg = ElementTree.fromstring(svg_in(display.felt(held().view("S"), dict.fromkeys("NESW", name))))
    assert name in svg.itertext()


def test_a_game_and_a_record_draw_their_score_sheet():
    game = Game(totals={"N": 0, "E": 30, "S": 30, "W": 60}).add(play_out(held(), bot("steady")))
    for html in (game._repr_html_(), Record(game.deals, names={"N": "<i>Ann"})._repr_html_()):
        assert f"{game.totals['N']} (low)" in html
        assert f"{game.totals['W']} (high)" in html
        assert "<i>" not in html


def test_a_long_record_draws_a_short_sheet_with_the_whole_total():
    html = Record(scores=[{"N": 0, "E": 5, "S": 8, "W": 13}] * 1000)._repr_html_()
    assert html.count("<tr>") < 30
    assert "13000 (high)" in html
