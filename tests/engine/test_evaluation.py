import numpy as np
import pytest

from hearts_edu.engine.evaluation import evaluate
from hearts_edu.engine.search import narrow, search
from hearts_edu.engine.winning import win_chances
from hearts_edu.players import bot, play_out
from hearts_edu.rules import Deal, IllegalMove, Rules
from hearts_edu.rules.scoring import add_scores
from tests.rules import deals

TOTALS = {"N": 34, "E": 61, "S": 40, "W": 88}


def view_after(cards, seed=5, **options):
    deal = play_out(Deal.random(seed, **options), bot("steady")).history()[cards]
    return deal.view(deal.turn)


@pytest.mark.parametrize("rules", [Rules(), Rules(jack_of_diamonds=True, advance=2)], ids=repr)
def test_on_the_last_trick_the_evaluation_is_the_result(rules):
    deal = play_out(Deal.random(8, rules=rules, totals=TOTALS), bot("steady"))
    before = deal.history()[51]
    outcomes = evaluate(before.view(before.turn), 4)[deal.played[-1]]
    assert outcomes.scores.tolist() == [list(deal.scores.values())] * 4
    assert outcomes.win[0] == pytest.approx(win_chances(add_scores(TOTALS, deal.scores), rules)[before.turn])
    assert outcomes.queen_taker[0] == deal.taker_of("QS").number
    assert outcomes.taker(13)[0] == deal.tricks[-1].taker.number
    assert outcomes.hearts[0].sum() == 13


def test_more_samples_continue_the_same_run():
    view = view_after(16)
    whole, stepped = evaluate(view, 60, seed=2), evaluate(view, 20, seed=2).more(40)
    assert all((whole[card].scores == stepped[card].scores).all() for card in view.legal_cards)


def test_standard_errors_match_the_spread_between_seeds():
    view = view_after(16)
    first, last = view.legal_cards[0], view.legal_cards[-1]
    losses = [evaluate(view, 80, seed, choices=[first, last]).loss(first, last) for seed in range(60)]
    means, errors = np.array(losses).T
    assert means.std() == pytest.approx(errors.mean(), rel=0.3)


def test_an_unbeatable_hand_is_played_for_the_moon():
    deal = deals.south_to_play(deals.UNBEATABLE, 2)
    evaluation = evaluate(deal.view("S"), 100)
    assert (evaluation[evaluation.best].shooter == 2).mean() > 0.9


def test_a_shooter_who_may_choose_does_not_moon_into_a_loss():
    totals = {"N": 20, "E": 90, "S": 60, "W": 50}
    chance = {}
    for moon in ("add", "choose"):
        before = deals.moon(Rules(moon=moon)).with_totals(totals).history()[48]
        chance[moon] = evaluate(before.view("S"), 2)[before.legal_cards[0]].win[0]
    assert chance["add"] == 0
    assert chance["choose"] > 0.05


def test_low_takes_more_points_when_the_others_gang_up():
    taken = {"selfish": 0, "lowman": 0}
    for seed in range(6):
        view = Deal.random(seed, totals={"N": 60, "E": 60, "S": 30, "W": 60}).view("S")
        for others in taken:
            evaluation = evaluate(view, 300, others=others, choices=[view.hand[-3:]])
            taken[others] += evaluation[evaluation.best].taken[:, 2].mean() / 6
    assert taken["lowman"] > taken["selfish"] + 0.5


def test_narrowing_keeps_the_choice_that_it_is_asked_to():
    evaluation = evaluate(Deal.random(1).view("S"), 32)
    worst = evaluation.ranked[-1]
    narrowed = narrow(evaluation, 128, keep=[worst])
    assert worst in narrowed.choices
    assert len(narrowed.choices) < len(evaluation.choices)


def test_a_search_doubles_up_to_its_limit_and_remembers_what_it_dropped():
    first = evaluate(Deal.random(1).view("S"), 8)
    a, b, c, d = first.choices[:4]
    left = {8: [a, b, c], 16: [a, b], 32: [a, b]}
    final, last_seen = search(first, 50, lambda now: now.only(left[now.samples]))
    assert final.choices == (a, b) and list(last_seen) == list(first.choices)
    assert [last_seen[choice].samples for choice in (a, b, c, d)] == [50, 50, 16, 8]
    assert search(first, 50, lambda now: now, lambda now: now.samples > 8).final.samples == 16


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"measure": "win"}, "needs the totals"),
        ({"measure": "luck"}, "measure must be"),
        ({"others": "kind"}, "others must be"),
        ({"samples": 1}, "2 or more"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        evaluate(view_after(16), **options)


def test_only_a_seat_with_a_decision_is_evaluated():
    deal = Deal.random(1, "hold")
    with pytest.raises(ValueError, match=r"isn't \w+'s turn"):
        evaluate(deal.view(deal.turn.left))
    with pytest.raises(IllegalMove, match="two of clubs"):
        evaluate(deal.view(deal.turn), also=[deal.hands[deal.turn][-1]])
