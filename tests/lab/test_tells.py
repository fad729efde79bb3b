"""What the studies of tells count, on a deal that can be checked by eye: the one that ends the lesson."""

import pytest

from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.engine.sampling import holder_chances
from hearts_edu.lab import evidence
from hearts_edu.lab.playthrough import is_expert
from hearts_edu.lab.studies import STUDIES, tells
from hearts_edu.rules import Card, Deal, Seat, cards

EXERCISES = read_lesson("15-reading").exercises
GAME = EXERCISES["guess-the-expert"]
DEAL = GAME.whole


def before(card):
    return DEAL.history()[DEAL.played.index(Card(card))].view("S")


def test_a_lead_is_counted_with_what_its_player_kept():
    # East led 6♣ in trick 3, without the queen. Nobody but South led a spade before trick 6.
    assert tells.spade_tell(DEAL, {}) == ([], [False])


def test_only_cards_that_cant_be_touching_count_for_a_duck():
    duck = next(seen for seen in tells.seen_cards(DEAL) if seen.card is Card("6D"))
    assert duck.is_duck and duck.rivals == list(cards("2D 3D 5D 7D 8D 9D TD"))
    assert [card for card in duck.rivals if duck.is_apart_from(card)] == list(cards("2D 3D"))
    assert Card("TD") in duck.kept and Card("6D") not in duck.hidden


def test_a_discard_and_a_spade_lead_each_deny_the_queen():
    assert tells.deniers(before("4C")) == {Seat.S}
    assert tells.deniers(before("QD")) == {Seat.S, Seat.E}
    assert tells.pushers(before("QD")) == {Seat.S}
    assert tells.pushers(before("3S")) == {Seat.S, Seat.E}


def test_a_tell_is_trusted_only_if_it_covers_everyone_still_to_play():
    assert tells.trust_a_tell(EXERCISES["act-on-it"].view) == ([Card("AS")], [Card("7S")])
    assert tells.trust_a_tell(before("3S")) is None
    assert tells.trust_on_the_last_guard(EXERCISES["act-on-it"].view) == ([Card("AS")], [Card("7S")])


def test_a_bluff_needs_the_queen_and_a_false_duck_needs_a_gap():
    view = EXERCISES["to-bluff-or-not"].view
    assert tells.bluff(view, range(2, 4)) == (list(cards("2S 8S")), list(cards("4C 9C 9D")))
    assert tells.bluff(view, range(4, 9)) is tells.bluff(before("8S"), range(2, 4)) is None
    assert tells.false_duck(before("QD")) == ([Card("4D")], [Card("QD")])
    assert tells.false_duck(before("4S")) is None


def test_the_expert_reads_on_both_sides_of_a_trial():
    trial = STUDIES["false-duck"].trial("expert", "strong")
    assert [{seat: is_expert(player) for seat, player in table.items()} for table in trial.takeover] == [
        {Seat.E: True}
    ] * 2


def test_the_annotated_deal_is_that_of_its_seed_and_each_of_souths_choices_is_guessed():
    assert DEAL.dealt == Deal.random(185, "hold").dealt
    choices = [each for each in DEAL.history() if each.turn is Seat.S and each.legal_cards[1:]]
    assert [guess.deal for guess in GAME.guesses] == choices


def test_the_annotations_place_the_queen_where_the_engine_does():
    east, west = (holder_chances(before("3S"), "QS")[seat] for seat in "EW")
    assert west > 1.5 * east
    assert holder_chances(before("JH"), "QS")["W"] > 0.9


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("Yes.", "lead-tell touching-tell discard-tell missed-chance trust-a-tell"),
        ("Only at a strong table.", "spade-tell duck-tell"),
        ("No.", "spade-bluff false-duck"),
    ],
)
def test_the_studies_find_what_the_lesson_says_of_them(answer, names):
    assert {name: evidence(name).answer for name in names.split()} == dict.fromkeys(names.split(), answer)
