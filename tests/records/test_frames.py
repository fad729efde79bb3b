from hearts_edu.records import deal_frame, play_frame, read_text, trick_frame
from hearts_edu.rules import Deal
from tests.records.made import GAME, GAME_SCORES, played

RECORD = read_text(GAME)


def test_the_deal_frame_has_a_row_for_each_seat_in_each_deal():
    frame = deal_frame(RECORD).set_index(["deal", "seat"])
    assert frame.score.tolist() == [score for row in GAME_SCORES for score in row]
    south = frame.loc[1, "S"]
    assert (south.hand, south.spades, south.received) == ("Q92.A953.73.AJ63", 3, "AC AH QS")
    assert (south.dealt_queen, south.held_queen, south.took_queen) == (False, True, True)
    assert frame.index[frame.moon].tolist() == [(3, "S")]
    assert frame.loc[2].low.tolist() == [False, False, False, True]


def test_a_score_sheet_has_scores_and_standings_but_no_cards():
    record = read_text("Ann,Bo,Cy,Di\n0,5,8,13\n13,5,8,0")
    frame = deal_frame(record)
    assert frame.total.tolist() == [0, 5, 8, 13, 13, 10, 16, 13]
    assert frame.name[frame.high].tolist() == ["Di"] and frame.spades.isna().all()
    assert trick_frame(record).empty and "card" in play_frame(record)


def test_tricks_and_plays_agree_with_the_rules():
    deal = RECORD.deals[0]
    tricks, plays = trick_frame(deal), play_frame(deal)
    assert tricks.loc[0, ["leader", "taker", "N", "E", "S", "W"]].tolist() == [
        "E",
        "N",
        "QC",
        "2C",
        "3C",
        "4C",
    ]
    assert tricks.groupby("taker").points.sum().to_dict() == deal.points
    assert tricks.hearts_broken.tolist() == [stage.hearts_broken for stage in deal.history()[:52:4]]
    assert plays.choices.tolist() == [len(stage.legal_cards) for stage in deal.history()[:52]]
    assert plays.seat[plays.took_trick].tolist() == tricks.taker.tolist()
    assert plays.move[16:20].tolist() == ["lead", "discard", "follow", "follow"]


def test_an_unfinished_deal_has_rows_for_what_has_happened():
    deals = [Deal.random(1), played(2, 6)]
    assert deal_frame(deals).score.isna().all()
    assert (len(trick_frame(deals)), play_frame(deals).took_trick.isna().sum()) == (1, 2)
