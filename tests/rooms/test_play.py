"""Games at a room's tables: the lobby, dropping out, the clock, and what follows a deal."""

from itertools import count

import pytest

from hearts_edu.players import bot
from hearts_edu.rooms.clock import BETWEEN_DEALS, STAND_IN_SECONDS
from hearts_edu.rooms.hits import effects_on_low, hits
from hearts_edu.rules import Card, Deal, Rules
from tests.rooms.kit import Caller, play_deal, play_game


def only_table(venue):
    (table,) = venue.room.tables.values()
    return table


@pytest.mark.parametrize("people", [1, 2, 3, 4])
def test_bots_fill_the_empty_seats_and_the_game_ends(open_venue, people):
    venue = open_venue(rules=Rules(target=30, jack_of_diamonds=True, moon="choose"))
    callers = venue.table(people)
    play_game(callers)
    game = only_table(venue).session.progress.game
    assert game.is_over and game.rules.jack_of_diamonds
    assert {seat["seat"]: seat["total"] for seat in callers[0].scene["seats"]} == game.totals
    for caller in callers:
        caller.do("stand")
    assert not venue.room.tables
    (past,) = venue.room.past_tables()
    assert past.session.progress.game == game and past.names["S"] == "Player 1"


def test_all_four_pass_at_once_on_the_step_that_they_first_saw(venue):
    callers = venue.table()
    first = [caller.scene for caller in callers]
    for caller, scene in reversed(list(zip(callers, first, strict=True))):
        caller.do("pass", cards=scene["hand"][:3], step=scene["step"])
    assert all(len(caller.scene["received"]) == 3 for caller in callers)


@pytest.mark.parametrize(
    ("settings", "has_points"),
    [
        ({"kind": "social", "advanced": True}, True),
        ({"kind": "competitive"}, False),
        *(
            ({"kind": k, "advanced": a}, not a)
            for k in ("ladder", "league", "tournament")
            for a in (True, False)
        ),
    ],
)
def test_the_kind_of_room_sets_the_display(open_venue, settings, has_points):
    (caller,) = open_venue(**settings).table(1)
    assert (caller.scene["seats"][0]["points"] is not None) == has_points
    assert caller.scene["seats"][0]["total"] == 0


def test_the_host_can_give_out_the_seats(open_venue):
    venue = open_venue(choose_seats=False)
    callers = [venue.join() for _ in range(6)]
    assert "host gives out" in callers[0].attempt("sit")
    venue.host.do("seat_everyone")
    first, second = venue.room.tables.values()
    assert [len(first.seats), len(second.seats)] == [3, 3]
    venue.host.do("seat", person=second.seats["S"].id, table=first.id, seat="E")
    assert "has that seat" in venue.host.attempt(
        "seat", person=second.seats["N"].id, table=first.id, seat="E"
    )
    assert "host starts" in callers[0].attempt("start")
    venue.host.do("start_all")
    assert [len(first.seats), len(second.seats)] == [4, 2]
    assert all(caller.scene["awaits"] == "pass" for caller in callers)


def test_only_four_people_are_rated_and_they_get_no_hints(open_venue):
    venue = open_venue(kind="ladder", hints=True)
    four, three = venue.table(4), venue.table(3)
    assert [caller.state["me"]["table"]["rated"] for caller in (four[0], three[0])] == [True, False]
    venue.coach.work()  # the club's standings
    four[0].press("Hint")
    assert not venue.coach.jobs
    three[0].press("Hint")
    venue.coach.work()
    three[0].press("Tell me the idea")
    three[0].press("Show me what to do")
    assert len(three[0].scene["marks"]) == 3 and not three[1].panel("hint")
    venue.host.do("configure", hints=False)
    assert not three[0].panel("hint") and "Hint" not in [tool["label"] for tool in three[0].scene["tools"]]


def test_a_bot_stands_in_and_gives_the_seat_back(venue):
    ann, bo = venue.table(2)
    bo.drop()
    ann.move()
    assert "Player 2 has dropped out" in ann.panel("away")["text"]
    venue.loop.wait(STAND_IN_SECONDS - 1)
    assert ann.scene["awaits"] is None
    venue.loop.wait(2)
    assert ann.move() and ann.move()
    bo = bo.again()
    assert 10 <= len(bo.scene["hand"]) <= 11
    while ann.move():  # twice, if she takes the trick
        pass
    assert bo.scene["awaits"] == "play" and not ann.panel("away")
    assert only_table(venue).bot_moves["N"] >= 3


def test_without_stand_ins_the_table_waits_until_someone_asks(open_venue):
    venue = open_venue(stand_in=False)
    ann, bo = venue.table(2)
    bo.drop()
    ann.move()
    venue.loop.wait(600)
    assert ann.scene["awaits"] is None
    ann.press("Let a bot play for Player 2")
    assert ann.scene["awaits"] == "play"


def test_nothing_is_played_while_everyone_is_away(open_venue):
    venue = open_venue(clock=10)
    callers = venue.table(2)
    for caller in callers:
        caller.drop()
    before = only_table(venue).session.deal
    venue.loop.wait(3600)
    assert only_table(venue).session.deal is before


def test_the_host_lets_someone_back_in_on_another_phone(venue):
    ann, _ = venue.table(2)
    hand, other = ann.scene["hand"], Caller(venue)
    ann.drop()
    hello = {"role": "person", "room": venue.code, "name": "player 1"}
    assert "already called" in other.attempt("hello", **hello)
    venue.host.do("invite_back", person=ann.id)
    other.do("hello", **hello)
    assert other.scene["hand"] == hand
    with pytest.raises(AssertionError, match="no longer in that room"):
        ann.again()


def test_an_invitation_ends_when_its_owner_comes_back(venue):
    ann = venue.join("Ann")
    ann.drop()
    venue.host.do("invite_back", person=ann.id)
    ann.again()
    assert "already called" in Caller(venue).attempt("hello", role="person", room=venue.code, name="Ann")


def test_someone_who_left_can_take_back_only_their_own_seat(venue):
    ann, _ = venue.table(2)
    table, hand = only_table(venue), ann.scene["hand"]
    ann.do("stand")
    assert "only that seat" in ann.attempt("sit", table=table.id, seat="E")
    assert "isn't taking anyone" in venue.join().attempt("sit", table=table.id, seat="E")
    ann.do("sit", table=table.id)
    assert set(ann.scene["hand"]) < set(hand)


def test_the_clock_moves_for_whoever_is_late_and_stops_while_the_room_is_held(open_venue):
    venue = open_venue(clock=10)
    ann, bo = venue.table(2)
    assert ann.last["clock"]["clock"]["mine"]
    ann.move()
    assert not ann.last["clock"]["clock"]["mine"]
    venue.host.do("configure", held=True)
    venue.loop.wait(100)
    assert "paused" in bo.attempt("pass", cards=bo.scene["hand"][:3], step=bo.scene["step"])
    venue.host.do("configure", held=False)
    venue.loop.wait(19)
    assert bo.scene["awaits"] == "pass"
    venue.loop.wait(3)
    assert "time ran out" in bo.panel("note")["text"] and only_table(venue).bot_moves == {"N": 1}
    play_deal([ann, bo])
    venue.loop.wait(600)
    ann.next_deal()
    assert ann.scene["result"]["note"].endswith("waits for Player 2.")
    venue.loop.wait(BETWEEN_DEALS + 5)
    assert bo.scene["heading"].startswith("Deal 2")


def test_engine_bots_move_in_their_own_worker_while_a_review_waits(open_venue):
    venue = open_venue()
    (done,) = venue.table(1)
    play_deal([done])
    done.press("Your review")
    venue.host.do("configure", bots="strong")
    (ann,) = venue.table(1)
    ann.move()
    assert ann.scene["awaits"] is None and len(venue.bots.jobs) == 3
    venue.bots.work()
    assert ann.scene["awaits"] == "play" and len(venue.coach.jobs) == 1


def test_after_a_deal_everyone_has_the_hands_their_review_and_lows_chances(venue):
    ann, bo = venue.table(2)
    play_deal([ann, bo])
    assert ann.panel("looking_back")["html"] == bo.panel("looking_back")["html"]
    assert all(
        f">{card}<" in ann.panel("looking_back")["html"] for card in only_table(venue).session.deal.played
    )
    assert "Low's chances" not in str(ann.panel("looking_back")["buttons"])
    ann.next_deal(), bo.next_deal()
    assert not ann.panel("looking_back")
    play_deal([ann, bo])
    ann.press("Your review"), bo.press("Low's chances")
    venue.coach.work()
    assert "Show every decision" in ann.panel("looking_back")["html"]
    assert "chance of winning the game" in bo.panel("looking_back")["html"]
    bo.press("Earlier deal")
    assert bo.panel("looking_back")["title"] == "Deal 1: all the hands"


def test_hands_wait_for_the_other_tables_or_the_host(open_venue):
    venue = open_venue(same_deals=True)
    (ann,), (bo,) = venue.table(1), venue.table(1)
    assert ann.scene["hand"] == bo.scene["hand"]
    play_deal([ann])
    assert not ann.panel("looking_back")["html"]
    assert "yet to play" in ann.attempt("replay", deal=0)
    ann.press("Your review")
    assert not venue.coach.jobs
    play_deal([bo])
    venue.loop.wait(1)
    assert ann.panel("looking_back")["html"]

    ann.next_deal()
    play_deal([ann])
    assert not ann.panel("looking_back")["html"] and venue.host.state["activities"]["looking_back"]
    venue.host.do("show_hands")
    venue.loop.wait(1)
    assert ann.panel("looking_back")["html"]


def test_nobody_gets_the_same_deals_twice_and_the_lobby_counts_as_yet_to_play(open_venue):
    venue = open_venue(same_deals=True)
    late, (ann,) = venue.join(), venue.table(1)
    first = ann.scene["hand"]
    play_deal([ann])
    assert not ann.panel("looking_back")["html"]
    for action in ("stand", "sit", "start"):
        ann.do(action)
    late.do("sit"), late.do("start")
    assert late.scene["hand"] == first != ann.scene["hand"]
    assert "may have seen" in venue.host.attempt("seat", person=ann.id, table=late.state["me"]["table"]["id"])


def test_the_queen_dropped_on_low_is_a_hit_that_cuts_lows_chances():
    def is_dropped_last_on_west(deal):
        trick = next(trick for trick in deal.tricks if queen in trick.cards)
        is_discard = trick.cards[-1] == queen and trick.suit is not queen.suit
        return is_discard and trick.taker == "W" and trick in deal.tricks[4:9]

    def played(seed):
        deal = Deal.random(seed, "hold", totals={"N": 70, "E": 70, "S": 70, "W": 60})
        while not deal.is_over:
            deal = deal.play(bot("beginner").choose_card(deal.view(deal.turn)))
        return deal

    queen = Card("QS")
    deal = next(filter(is_dropped_last_on_west, map(played, count())))
    (effect,) = [each for each in effects_on_low(deal, 100) if each.card == queen]
    assert effect.is_clear and effect.change < -5
    assert any(hit[:2] == (effect.seat, "W") and queen in hit.cards and hit.had_choice for hit in hits(deal))
    own = sum(card.points for trick in deal.tricks for seat, card in trick.plays if seat is trick.taker)
    assert sum(hit.cards.points for hit in hits(deal)) == 26 - own
