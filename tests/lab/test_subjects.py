"""Any player as the subject, starting from a position or an event, and the results deal by deal."""

import pickle

import pytest

import hearts_edu as he
from hearts_edu.rules import Card, cards
from tests.coach.positions import king_before_the_queen

QUIET = {"workers": 1, "progress": False}
Q = Card("QS")
ENGINE_BOTS = pytest.mark.parametrize("name", ["strong", "expert"])


def always(when, answer):
    return he.tactic(f"Always {answer}.", when=when)(lambda view: answer)


@ENGINE_BOTS
def test_an_engine_bot_honours_passes_and_keeps_and_chooses_the_rest(name):
    view = he.deal_where("South has the queen and no other spades", seed=1).view("S")
    bot, smallest = he.bot(name), min(view.hand)
    assert Q in bot.choose_pass(view) and smallest not in bot.choose_pass(view)
    assert Q not in bot.plus(always("keep", "QS")).choose_pass(view)
    assert {Q, smallest} <= set(bot.plus(always("pass", [smallest])).choose_pass(view))


@ENGINE_BOTS
def test_an_engine_bot_plays_a_named_card_and_picks_the_best_of_a_list(name):
    view, bot = king_before_the_queen().view("S"), he.bot(name)
    assert bot.plus(always("follow", "KS")).choose_card(view) is Card("KS")
    assert bot.plus(always("play", list(cards("KS 3S")))).choose_card(view) is Card("3S")
    assert bot.plus(always("lead", "KS")).choose_card(view) is bot.choose_card(view)
    assert pickle.loads(pickle.dumps(bot.plus("duck"))).choose_card(view) is Card("6S")


def test_two_tactics_can_be_compared_with_strong_playing_the_cards():
    keep, give = always("keep", "QS"), always("pass", "QS")
    options = {"player": "strong", "against": "strong", "passing": "left", "measure": "setback", "deals": 300}
    bare, guarded = he.experiment(
        keep, give, cases=["South has QS and no guards", "South has QS and 5 guards"], **options, **QUIET
    ).itertuples()
    assert bare.ci_low > 0 > guarded.ci_high


def test_an_experiment_starts_from_a_position_with_the_hidden_cards_dealt_afresh():
    start = king_before_the_queen()
    king = he.tactic("Play the king.", when="follow")(
        lambda view: "KS" if Card("KS") in view.legal_cards else None
    )
    result = he.experiment(king, start=start, measure="queens", deals=80, **QUIET)
    assert result.ci_low[0] > 10 and result.pairs.hands.nunique() > 70
    assert he.from_share_code(result.example[0]).played[:6] == (*start.played, Card("KS"))


def test_a_change_waits_for_its_event():
    result = he.experiment("random", when="when I am passed the queen", passing="left", deals=200, **QUIET)
    one, other = (he.from_share_code(result[column][0]) for column in ("example", "example_without"))
    assert Q in one.received("S") and Q in other.received("S") and 0.05 < result.arises[0] < 0.4
    late = he.experiment("random", when="trick 9", deals=60, **QUIET)
    one, other = (he.from_share_code(late[column][0]) for column in ("example", "example_without"))
    assert one.played[:32] == other.played[:32] and one.played != other.played


def test_the_pairs_add_up_to_the_effect():
    result = he.experiment("steady", "beginner", measure=["points", "queens"], deals=60, **QUIET)
    means = result.pairs.groupby("measure").difference.mean()
    assert [means[row.measure] for row in result.itertuples()] == pytest.approx(list(result.effect), abs=1e-3)
    assert len(result[result.measure == "points"].pairs) == result.times[0]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"when": "I feel lucky"}, "I am passed the queen"),
        ({"when": "I am passed the 1 of cups"}, "isn't understood"),
        ({"start": king_before_the_queen(), "where": "South has QS"}, "leave out where"),
        ({"start": 7}, "start is a deal"),
    ],
)
def test_a_start_or_an_event_that_cannot_be_used_says_why(options, words):
    with pytest.raises(ValueError, match=words):
        he.experiment("random", deals=2, **options, **QUIET)
