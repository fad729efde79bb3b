"""Arguments that are nearly right either work or get a sentence."""

import pytest

from hearts_edu.coach import advise, review
from hearts_edu.players import TACTICS, Bot, bot, play_game, play_out, step, tactical_bot
from hearts_edu.rules import Deal, Game, Rules

NEW, STEADY, DUCK = Deal.random(1), bot("steady"), TACTICS["duck"]
DONE = play_out(NEW, STEADY)
MIDWAY = DONE.history()[20]


class Smallest:
    def choose_pass(self, view):
        return sorted(view.hand)[:3]

    def choose_card(self, view):
        return min(view.legal_cards)


def test_a_name_or_a_class_stands_for_a_player():
    assert play_out(NEW, "steady") == play_out(NEW, dict.fromkeys("NESW", "Steady")) == DONE
    assert play_out(NEW, Smallest) == play_out(NEW, Smallest())
    assert step(NEW, "steady") == step(NEW, STEADY)
    short = Game(Rules(target=30))
    assert play_game(short, "steady").totals == play_game(short, STEADY).totals


def test_a_player_that_never_passes_needs_no_method_for_it():
    holder = type("Holder", (), {"choose_card": Smallest.choose_card})()
    assert play_out(Deal.random(1, "hold"), holder).is_over


def test_tactics_may_come_alone_in_a_list_or_by_name():
    assert Bot("mine", DUCK).tactics == Bot("mine", ["duck"]).tactics == (DUCK,)
    assert STEADY.plus([DUCK]).tactics == STEADY.plus("duck").tactics == (DUCK, *STEADY.tactics)


@pytest.mark.parametrize("only", [2, [2], range(2, 3), iter([2])], ids=lambda only: type(only).__name__)
def test_a_review_takes_one_deal_or_several(only):
    assert [part.number for part in review([DONE, DONE], only=only, samples=4, progress=False).deals] == [2]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: play_out(NEW, [STEADY] * 4), "four by seat"),
        (lambda: play_out(NEW, DUCK), "a tactic, not a player"),
        (lambda: play_out(NEW, "stedy"), "no bot called 'stedy'"),
        (lambda: play_out(Game(), STEADY), "one deal.*not a Game"),
        (lambda: play_game(NEW, STEADY), "Give a game.*not a Deal"),
        (lambda: STEADY.choose_pass(NEW), "one seat's view"),
        (lambda: STEADY.explain(MIDWAY), "one seat's view"),
        (lambda: bot("expert").choose_card(MIDWAY), "one seat's view"),
        (lambda: bot("expert").choose_card(NEW.view("S")), "South has to pass now"),
        (lambda: Bot([DUCK]), "name first"),
        (lambda: tactical_bot(["steady"]), "isn't a bot built from tactics"),
        (lambda: review(DONE, only="1"), "whole number.*not '1'"),
        (lambda: review(DONE, only=2), "no deal 2"),
        (lambda: advise(NEW.view("S"), names=["Ann"]), "names by seat"),
    ],
)
def test_a_near_miss_is_explained(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_expert_says_that_it_has_no_tactics():
    with pytest.raises(AttributeError, match="isn't built from tactics"):
        bot("expert").without("duck")
