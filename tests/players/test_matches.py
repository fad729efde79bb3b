import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from hearts_edu.players import PlayerFault, bot, commentary, ladder, match, play_out, tactic
from hearts_edu.records import from_share_code
from hearts_edu.rules import Deal
from hearts_edu.support.estimates import Estimate


class Smallest:
    def choose_pass(self, view):
        return view.hand[:3]

    def choose_card(self, view):
        return min(view.legal_cards)


def test_every_player_holds_every_hand_of_every_deal():
    result = match("steady", "beginner", "random", Smallest, deals=5, workers=1)
    assert set(Counter((hand.deal, hand.player, hand.seat) for hand in result.hands).values()) == {1}
    assert len(result.hands) == 5 * 16
    assert set(result.table.player) == {"steady", "beginner", "random", "Smallest"}


def test_the_luck_of_the_cards_cancels():
    assert match(bot("steady").named("twin"), "steady", deals=10).margin() == (0, 0, 10)


def test_the_result_is_the_same_on_any_workers_even_for_a_player_that_keeps_notes():
    class Counting(Smallest):
        count = 0

        def choose_card(self, view):
            self.count += 1
            return view.legal_cards[self.count % len(view.legal_cards)]

    with ThreadPoolExecutor(3) as threads:
        ways = [{"workers": 1}, {"workers": 2}, {"executor": threads}]
        assert len({match(Counting, "beginner", deals=12, **way).hands for way in ways}) == 1


def test_a_player_that_cannot_be_copied_plays_on_one_core():
    player = Smallest()
    player.lock = threading.Lock()
    assert match(player, "random", deals=2).deals == 2
    with pytest.raises(ValueError, match="workers=1"):
        match(player, "random", deals=2, workers=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_player_that_raises_is_reported_with_the_position(workers):
    class Clumsy(Smallest):
        def choose_card(self, view):
            return view.legal_cards[99 * (view.trick_number == 3)]

    with pytest.raises(
        PlayerFault, match=r"Clumsy, sitting .* trick 3, raised IndexError in choose_card"
    ) as caught:
        match(Clumsy, "steady", deals=8, workers=workers)
    assert caught.value.code in str(caught.value)
    assert from_share_code(caught.value.code).trick_number == 3


@pytest.mark.parametrize("method", ["choose_pass", "choose_card"])
@pytest.mark.parametrize("answer", [None, "AS", "no card", 7])
def test_an_illegal_move_is_reported_with_the_position(method, answer):
    cheat = type("Cheat", (Smallest,), {method: lambda self, view: answer})
    with pytest.raises(PlayerFault, match=r"Cheat, .* made an illegal move.*DEAL1-"):
        match(cheat, "steady", deals=2)


def test_worst_deals_seat_the_player_south_worst_first():
    result = match(Smallest, "steady", deals=6)
    worst = result.worst_deals()
    assert worst[0].scores["S"] == next(s.hand.score for s in result.setbacks if s.hand.player == 0) > 10
    for before, card in zip(worst[0].history(), worst[0].played, strict=False):
        assert before.turn != "S" or card is min(before.legal_cards)


def test_different_players_with_one_name_get_a_row_each_and_names_stay_text():
    one, other = bot("steady").named("<b>"), bot("random").named("<b>")
    result = match(one, other, deals=2)
    assert result.names == ("<b>", "<b> 2", "<b> 2", "<b> 2")
    assert "&lt;b&gt; 2" in result._repr_html_()


def test_the_ladder_has_a_row_for_each_bot():
    assert ladder("beginner", ["random", "beginner"], deals=20).result.tolist() == [
        "wins",
        "too close to call",
    ]


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        (["steady"] * 3, {}, "four players"),
        (["steady", object()], {}, "no choose_pass"),
        (["steady", tactic("Why.")(min)], {}, "is a tactic, not a player"),
        (["steady"] * 4, {"deals": 0}, "deals must be"),
        (["steady"] * 4, {"workers": 0}, "workers must be"),
        (["steady"] * 4, {"executor": 2}, "executor must be"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(players, options, words):
    with pytest.raises(ValueError, match=words):
        match(players, **options)


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (3, 4.303), (5, 2.776), (11, 2.228), (1001, 1.962)])
def test_intervals_follow_students_table(size, t):
    assert Estimate(0, 1, size).margin() == pytest.approx(t, rel=0.01)


def test_a_commentary_gives_the_reasons_and_marks_just_the_choices_that_another_bot_would_change():
    beginner, steady = bot("beginner"), bot("steady")
    deal = play_out(Deal.random(seed=3, passing="left"), beginner)
    notes, marks = commentary(deal, "beginner", beside="steady")
    views = {card: before.view("S") for before, card in zip(deal.history(), deal.played, strict=False)}
    mine = [card for seat, card in deal.plays if seat == "S"]
    differing = {card: steady.choose_card(views[card]) for card in mine}
    differing = {card: other for card, other in differing.items() if other is not card}
    assert set(notes) == {"pass", *mine} and notes["pass"].startswith("Pass your biggest cards")
    assert differing and set(marks) - {"pass"} == set(differing)
    assert all(notes[card].startswith(beginner.explain(views[card]).reason) for card in mine)
    assert all(f"steady would play {other}." in notes[card] for card, other in differing.items())
    assert not commentary(deal, "beginner", beside="beginner").marks
    in_words = SimpleNamespace(
        choose_pass=lambda view: " ".join(card.code for card in beginner.choose_pass(view)),
        choose_card=beginner.choose_card,
    )
    assert not commentary(deal, "beginner", beside=in_words).marks
    with pytest.raises(ValueError, match="Give one deal"):
        commentary([deal], "beginner")
