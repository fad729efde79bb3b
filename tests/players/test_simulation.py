from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from pandas.testing import assert_frame_equal

import hearts_edu as he
from hearts_edu.players import PlayerFault, play_out
from hearts_edu.records import Record, deal_frame, packed, play_frame, trick_frame
from hearts_edu.rules import Rules
from tests.rules.deals import finished_deals, moon, moon_without_the_jack

ODD_RULES = Rules(jack_of_diamonds=True, queen_breaks_hearts=True, moon="choose")


def check_packing(*deals):
    deals = tuple(deal.choose_moon("add") if deal.phase == "moon" else deal for deal in deals)
    record = Record(packed.PackedDeals(b"".join(map(packed.pack, deals)), deals[0].rules))
    assert record == Record(deals) and record.totals == Record(deals).totals
    assert_frame_equal(deal_frame(record), deal_frame(deals))
    assert_frame_equal(trick_frame(record), trick_frame(deals))


@settings(max_examples=15)
@given(finished_deals().filter(lambda deal: deal.passing))
def test_a_packed_deal_comes_back_whole_and_has_the_same_frames(deal):
    check_packing(deal)


@pytest.mark.parametrize("way", ["add", "subtract", "choose"])
def test_packed_moons_are_scored_by_the_rules(way):
    rules = Rules(moon=way, jack_of_diamonds=True)
    check_packing(moon(rules), moon_without_the_jack(rules))


@pytest.mark.parametrize("players", ["strong", "steady"])
@pytest.mark.parametrize("rules", [None, ODD_RULES])
def test_the_deals_are_played_as_play_out_plays_them(players, rules):
    record = he.simulate(12, players, rules=rules, progress=False)
    assert [deal.passing for deal in record.deals] == ["left", "right", "across", "hold"] * 3
    if players == "strong":
        assert record.deals == tuple(play_out(deal.restart(), players) for deal in record.deals)
    assert_frame_equal(deal_frame(record), deal_frame(list(record.deals)))
    assert record.rules == (rules or Rules()) and len({deal.pbn for deal in record.deals}) == 12


def test_no_deal_is_built_until_it_is_asked_for(monkeypatch):
    built, unpack = [], packed._unpack
    monkeypatch.setattr(packed, "_unpack", lambda *given: built.append(given) or unpack(*given))
    record = he.simulate(3000, "strong")
    assert len(deal_frame(record)) == 12_000 and len(trick_frame(record)) == 39_000
    assert "3000 deals" in record._repr_html_() and len(record.totals) == 3000
    assert len(built) == 1  # for the record's rules
    assert record.deals[-1] is record.deals[2999] and record.deals[5:7][1].scores == record.scores[6]
    assert len(built) == 3


def test_a_seed_deals_the_same_cards_whoever_plays_and_however_the_work_is_shared():
    with ThreadPoolExecutor(2) as threads:
        record = he.simulate(104, "random", 4, executor=threads)
    assert record == he.simulate(104, "random", 4, workers=1)
    assert he.simulate(200, "strong", 4).deals[103].pbn == record.deals[103].pbn
    assert he.simulate(1, "strong", 5).deals[0].pbn != record.deals[0].pbn


@pytest.mark.parametrize("players", ["strong", ["steady", "random", "strong", "beginner"]])
def test_a_constraint_holds_of_the_suit_lengths_before_the_pass(players):
    frame = deal_frame(he.simulate(8, players, passing="left", where="South has 7 spades"))
    south = frame[frame.seat == "S"]
    assert set(south.dealt_spades) == {7} != set(south.spades) and set(frame.passing) == {"left"}


def test_a_simulation_can_be_written_and_read(tmp_path):
    record = he.simulate(3, {"N": "steady", "E": "random", "S": "beginner", "W": "random"})
    he.write(tmp_path / "some.hearts", record)
    assert he.read(tmp_path / "some.hearts") == record


def test_frames_take_a_match_and_say_who_sat_where():
    match = he.match("steady", "beginner", "random", "shooter", deals=6)
    frame = deal_frame(match)
    means = frame.groupby("name").score.mean().to_dict()
    assert means == pytest.approx({row.player: row.points.mean for row in match.standings})
    assert set(frame.groupby(["shuffle", "seat"]).name.nunique()) == {4}
    assert set(frame.groupby(["shuffle", "seat"]).dealt_spades.nunique()) == {1}
    assert (len(trick_frame(match)), len(play_frame(match))) == (24 * 13, 24 * 52)


def test_a_faulty_player_is_named_with_the_position():
    clumsy = he.bot("steady").plus(he.tactic("Oops.")(lambda view: 1 / 0))
    with pytest.raises(PlayerFault, match=r"ZeroDivisionError.*DEAL1-"):
        he.simulate(1, clumsy)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"deals": 0}, "deals must be"),
        ({"deals": 10**12}, "at most"),
        ({"players": ["steady"] * 3}, "or four"),
        ({"players": "nobody"}, "no bot called"),
        ({"passing": "up"}, "way to pass"),
        ({"where": "South has 7 spades and 7 clubs"}, "No deal fits"),
    ],
)
def test_a_simulation_that_cannot_be_played_says_why(options, words):
    with pytest.raises(ValueError, match=words):
        he.simulate(**options)
