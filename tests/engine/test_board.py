"""The compiled rules against `rules/`, move for move."""

import numpy as np
import pytest

from hearts_edu.engine.boards import bits, board_of, runs, scores_of
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.warmup import kernels
from hearts_edu.engine.weights import fitted
from hearts_edu.rules import PACK, PASSINGS, SEATS, Deal, Rules
from hearts_edu.rules.chance import shuffled
from tests.rules import deals

LOPSIDED = (deals.ONLY_POINTS, deals.NO_CLUBS, deals.ONLY_HEARTS, deals.QUEEN_AND_HEARTS, deals.UNBEATABLE)


def follow(deal, choose):
    board = board_of(deal)
    for seat in deal.yet_to_pass:
        passed = shuffled(deal.hands[seat], seat)[:3]
        deal = deal.pass_cards(seat, passed)
        for card in passed:
            kernels().play(board, card.index)
    while not deal.is_over:
        assert (board[at.TURN], kernels().options(board)[0]) == (deal.turn.number, bits(deal.legal_cards))
        assert board[at.BROKEN] == deal.hearts_broken
        card = choose(deal)
        deal = deal.play(card)
        kernels().play(board, card.index)
        assert list(board[at.POINTS : at.POINTS + 4]) == list(deal.points.values())
    assert [board[at.TAKERS] >> 2 * n & 3 for n in range(13)] == [trick.taker.number for trick in deal.tricks]
    assert "QS" in [card.code for card in deal.tricks[board[at.QUEEN_TRICK]].cards]
    result = np.array([*deal.points.values(), 0, 0, board[at.JACK_TAKER], 0])
    for moon in ("add", "subtract"):
        assert list(scores_of(result, deal.rules, moon)) == list(deal.scores_if(moon).values())


@pytest.mark.parametrize("rules", deals.EVERY_MIX, ids=repr)
def test_the_engine_plays_by_the_same_rules(rules):
    for seed in range(8):
        follow(Deal.random(f"{rules} {seed}", PASSINGS[seed % 4], rules), deals.at_random(seed))
    for hand in LOPSIDED:
        follow(deals.south_holds(hand, rules), deals.south_grabs)


@pytest.mark.parametrize("jack", [False, True])
def test_cards_are_equivalent_only_with_nothing_live_between_them(jack):
    for seed in range(12):
        for deal in deals.play_on(
            Deal.random(seed, rules=Rules(jack_of_diamonds=jack)), deals.at_random(seed)
        ).history()[:-1]:
            view, expected = deal.view(deal.turn), []
            live = {*view.unseen, *view.hand, view.trick.top}
            special = {"QS", "JD"} if jack else {"QS"}
            for card in view.legal_cards:
                last = expected[-1][-1] if expected else None
                touches = (
                    last and last.suit == card.suit and not live & set(PACK[last.index + 1 : card.index])
                )
                if touches and not special & {last.code, card.code}:
                    expected[-1].append(card)
                else:
                    expected.append([card])
            assert [list(run) for run in runs(view)] == expected


def test_the_policy_sees_no_hidden_card():
    weights = fitted("policy")["weights"]
    for seed in range(4):
        for deal in deals.play_on(Deal.random(seed, PASSINGS[seed]), deals.at_random(seed)).history()[:-1]:
            legal = bits(deal.legal_cards)
            whole, own = (
                kernels().policy_values(board_of(x), weights, legal) for x in (deal, deal.view(deal.turn))
            )
            assert list(whole) == list(own)


@pytest.mark.parametrize("at_random", [True, False])
def test_playouts_share_all_the_points_fairly_among_the_seats(at_random):
    results = kernels().play_deals(8000, 0, 1, fitted("policy")["weights"], at_random, 5)
    assert set(results[:, :4].sum(axis=1)) == {26}
    assert results[:, :4].mean(axis=0) == pytest.approx([6.5] * len(SEATS), abs=0.3)
