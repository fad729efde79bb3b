"""Finishing a live deal early."""

import pytest

from hearts_edu.players import play_out
from hearts_edu.rooms.hits import effects_on_low, hits
from hearts_edu.rules import Deal
from hearts_edu.rules.settled import settled_after
from tests.rooms.kit import Venue
from tests.ui.tables import MOON_HANDS


@pytest.fixture
def venue(tmp_path):
    venue = Venue(tmp_path)
    yield venue
    venue.close()


def seated(venue, **options):
    callers = [venue.join("Ann"), venue.join("Bo")]
    room = venue.room

    def begin():
        seats = dict(zip("SN", room.people.values(), strict=True))
        room.open_table(seats, Deal.from_hands(MOON_HANDS, "hold"), **options).begin()

    assert venue.hall.run(room, begin) is None
    return callers


def play_two_tricks(callers):
    while len(callers[0].scene["hand"]) > 11:
        for caller in callers:
            caller.move()


def test_one_person_finishes_a_settled_deal_and_the_others_are_told(venue):
    ann, bo = seated(venue)
    assert "can't be finished early" in bo.attempt("finish", step=0)
    play_two_tricks([ann, bo])
    assert ann.scene["finish"].startswith("You must take") and bo.scene["finish"].startswith("Ann must take")
    bo.do("finish", step=0)
    ann.do("finish", step=0)
    assert ann.scene["result"]["scores"] == {"N": 26, "E": 26, "S": 0, "W": 26}
    assert ann.panel("finish")["text"].startswith("Bo chose to finish now") and not bo.panel("finish")
    assert "sees only its own hand" in ann.panel("looking_back")["html"]
    venue.restart()
    assert ann.again().scene["result"]["moon"]


def test_a_table_for_duplicate_play_is_played_to_the_end(venue):
    ann, bo = seated(venue, confirm=True)
    play_two_tricks([ann, bo])
    assert ann.scene["finish"] == "" and "can't be finished early" in ann.attempt("finish", step=0)


def test_no_card_after_the_scores_are_certain_counts_as_a_choice_to_hit():
    deal = play_out(Deal.from_hands(MOON_HANDS, "hold", totals={"N": 9, "E": 9, "S": 0, "W": 9}), "steady")
    settled = settled_after(deal)
    assert hits(deal) and not any(card.points for card in deal.played[:settled])
    assert not any(hit.had_choice for hit in hits(deal))
    assert {effect.change for effect in effects_on_low(deal, 4)[settled:]} == {None}
