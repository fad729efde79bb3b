"""What a browser can't see, can't do, and can't do too much of."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_edu.rooms import limits, network
from hearts_edu.rules import Card, Rules
from tests.rooms.kit import Caller, Venue, play_deal, play_game

CARD = re.compile(r'(?<=")[2-9TJQKA][CDHS](?=")|(?:10|[2-9JQKA])[♣♦♥♠]')


def cards_in(content):
    return {Card(found) for found in CARD.findall(json.dumps(content, ensure_ascii=False))}


def stored(venue):
    return list(venue.hall.store._db.iterdump())


def watch(venue, callers):
    """Note, as each scene is made, what its seat may know. Returns a list of those for each caller."""
    (table,) = venue.room.tables.values()
    known = {caller.line.person: [] for caller in callers}
    draw = table.screens.draw

    def noting(seat, *event):
        view = table.session.deal.view(seat)
        known[table.seats[seat]].append({*view.hand, *view.played, *view.passed, *view.received})
        draw(seat, *event)

    table.screens.draw = noting
    return list(known.values())


@pytest.mark.parametrize(
    ("people", "chosen"), [(4, {"kind": "competitive", "clock": 60}), (2, {"same_deals": True})]
)
def test_no_message_of_a_whole_game_has_a_hidden_card_a_seed_or_a_save(open_venue, people, chosen):
    venue = open_venue(rules=Rules(jack_of_diamonds=True, moon="choose"), **chosen)
    watchers = [venue.host, venue.projector(), venue.join("In the lobby")]
    callers = [venue.join() for _ in range(people)]
    for caller in callers:
        venue.host.do("seat", person=caller.id, table=next(iter(venue.room.tables), None))
    known = watch(venue, callers)
    venue.host.do("start_all")
    play_game(callers)
    (table,) = venue.room.tables.values()
    secrets = [str(table.session.progress.seed), table.stored()["saved"][:20], "DEAL1-"]
    seats_secrets = {caller.last["welcome"]["secret"]: caller for caller in callers}

    for caller in (*callers, *watchers):
        text = json.dumps(caller.heard)
        assert not [secret for secret in secrets if secret in text]
        assert not re.search(r'"(seed|saved?)"', text)
        assert [each for secret, each in seats_secrets.items() if secret in text] in ([], [caller])
        assert (venue.hall.memo["secret"] in text) == (caller is venue.host)
        for heard in caller.heard:
            # The house rules name two cards, whoever holds them.
            rules_words = {Card("QS"), Card("JD")} if heard["kind"] in ("state", "welcome") else set()
            assert heard["kind"] == "scene" or cards_in(heard) <= rules_words
    assert not [heard for caller in watchers for heard in caller.heard if heard["kind"] == "scene"]

    for caller, allowed in zip(callers, known, strict=True):
        scenes = [heard["scene"] for heard in caller.heard if heard["kind"] == "scene"]
        assert len(scenes) == len(allowed) > 200
        for scene, seen in zip(scenes, allowed, strict=True):
            # An offer to finish says who must take J♦, but not who holds it.
            assert cards_in({**scene, "houseRules": "", "finish": scene["finish"].replace("J♦", "")}) <= seen


def test_a_refused_move_changes_nothing_and_names_no_other_card(venue):
    callers = venue.table()
    passes = [{"cards": caller.scene["hand"][:3], "step": caller.scene["step"]} for caller in callers]
    callers[0].move()
    assert callers[0].attempt("pass", **passes[0])
    assert callers[0].attempt("pass", cards=callers[0].scene["hand"][:3], step=callers[0].scene["step"])
    assert callers[1].attempt("pass", **{**passes[1], "cards": passes[1]["cards"][:1] * 3})
    while any(caller.scene["awaits"] == "pass" and caller.move() for caller in callers):
        pass
    (leader,) = [caller for caller in callers if caller.scene["awaits"]]
    led = {"cards": ["2C"], "step": leader.scene["step"]}
    leader.do("play", **led)
    (mover,) = [caller for caller in callers if caller.scene["awaits"]]
    other = next(caller for caller in callers if caller not in (mover, leader))
    good = {"cards": mover.scene["legal"][:1], "step": mover.scene["step"]}
    wrong = [
        (leader, "play", led),
        (other, "play", good),
        (other, "play", {**good, "cards": other.scene["hand"][:1]}),
        (other, "play", {**good, "seat": mover.scene["seats"][0]["seat"]}),
        (mover, "play", {**good, "seat": other.scene["seats"][0]["seat"]}),
        (mover, "play", {**good, "table": 99}),
        (mover, "play", {**good, "cards": other.scene["hand"][:1]}),
        (mover, "pass", {**good, "cards": mover.scene["hand"][:3]}),
        (mover, "moon", {**good, "choice": "add"}),
        (mover, "next_deal", good),
        (mover, "replay", {"deal": 0}),
        (mover, "replay", {"deal": -1}),
        (venue.host, "play", good),
        (venue.projector(), "play", good),
        (venue.join(), "play", good),
        (Caller(venue), "play", good),
        *((mover, "play", {**good, "step": step}) for step in (None, "5", True, led["step"], 10**30)),
        *((mover, "play", {**good, "cards": bad}) for bad in ([], None, "2C", [[]], [7], good["cards"] * 2)),
        *((mover, action, good) for action in ("undo", "code", "download", "configure", "remove", "network")),
    ]
    before = stored(venue)
    for caller, action, data in wrong:
        refusal = caller.attempt(action, **data)
        assert refusal, (action, data)
        own = cards_in(caller.last["scene"]["scene"]["hand"]) if "scene" in caller.last else set()
        assert cards_in(refusal) <= own | cards_in(data)
    for text in (
        "",
        "{",
        "[]",
        "null",
        b"\xff",
        '{"action": 1}',
        '{"action": "play", "data": 3}',
        "[" * 1999,
    ):
        assert "A message is JSON" in mover.say(text)
    assert stored(venue) == before
    mover.do("play", **good)


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 6)
    | st.floats()
    | st.sampled_from(["", "N", "2C", "\ud800", "Hint"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["target", "moon"]), inner),
    max_leaves=3,
)
KEYS = "person table seat name cards step choice label deal room secret role rules title kind clock bots held"


def test_no_message_makes_the_server_fail(venue):
    callers = [*venue.table(2), venue.join(), venue.projector(), venue.host]
    play_deal(callers[:2])
    actions = sorted({"hello", "open_room", *venue.room.actions("host"), *venue.room.actions("person")})

    @settings(max_examples=15)
    @given(st.dictionaries(st.sampled_from(KEYS.split()), JUNK, max_size=4))
    def send(data):
        for action in actions:
            for caller in callers:
                if action not in ("leave", "stand", "remove", "unseat", "close_table", "open_room"):
                    assert "went wrong" not in (caller.attempt(action, **data) or "")
        for role in ("person", "host", "projector"):
            stranger = Caller(venue)
            assert "went wrong" not in (
                stranger.attempt("hello", **{"room": venue.code, **data, "role": role}) or ""
            )
            stranger.drop()

    send()


def test_each_page_needs_its_own_secret(venue):
    ann = venue.join()
    own, projector = ann.last["welcome"]["secret"], venue.room.projector_key
    tries = [("host", own), ("host", projector), ("host", None), ("projector", own), ("person", projector)]
    for role, secret in tries:
        caller = Caller(venue)
        assert caller.attempt("hello", role=role, room=venue.code, secret=secret)
        assert caller.is_closed and [each["kind"] for each in caller.heard] == ["dismissed"]
    assert own not in "".join(stored(venue))
    assert ann.again().last["state"]["me"]["id"] == ann.id and ann.last["dismissed"]["why"] == "replaced"


def test_guessing_is_slowed_but_not_for_others_or_those_who_return(venue):
    ann, guesser = venue.join(), Caller(venue)
    answers = [guesser.attempt("hello", role="person", room=f"B{n}", name="Eve") for n in range(12)]
    assert ["No room" in answer for answer in answers] == [True] * limits.GUESSES_AT_ONCE + [False] * 2
    assert "Too many" in Caller(venue).attempt("hello", role="person", room=venue.code, name="Eve")
    ann.again()
    Caller(venue, "127.0.0.2").do("hello", role="person", room=f" {venue.code.lower()} ", name="Bo")
    venue.loop.wait(limits.SECONDS_A_GUESS)
    venue.join()


def test_the_host_locks_renames_and_removes(venue):
    ann, bo = venue.table(2)
    venue.host.do("configure", locked=True)
    assert "locked" in Caller(venue).attempt("hello", role="person", room=venue.code, name="Cy")
    bo = bo.again()
    assert "already called" in venue.host.attempt("rename", person=bo.id, name="PLAYER 1")
    venue.host.do("rename", person=bo.id, name="Bo")
    assert ann.scene["seats"][2]["name"] == "Bo"
    venue.host.do("remove", person=bo.id)
    assert bo.is_closed and ann.scene["seats"][2]["name"] == "North"
    with pytest.raises(AssertionError, match="no longer"):
        bo.again()
    play_deal([ann])
    assert ann.scene["result"]


@pytest.mark.parametrize(
    "name", ["", " \u200b ", "x" * 25, "Bot", "you", "West", "42", "**Ann**", None, ["Ann"]]
)
def test_a_name_that_cannot_serve_is_refused(venue, name):
    assert Caller(venue).attempt("hello", role="person", room=venue.code, name=name)
    assert not venue.room.people


def test_names_stay_text(venue):
    name = "<img src=x>'; DROP--"
    ann = venue.join(name)
    ann.do("sit"), ann.do("start")
    play_deal([ann])
    assert "&lt;img" in ann.panel("looking_back")["html"] and "<img" not in ann.panel("looking_back")["html"]
    venue.restart()
    assert ann.again().scene["seats"][0]["name"] == name


def test_past_each_limit_there_is_a_clear_refusal(venue, monkeypatch):
    for name, most in (("MOST_PEOPLE", 2), ("MOST_TABLES", 1), ("MOST_ROOMS", 1)):
        monkeypatch.setattr(limits, name, most)
    ann, bo = venue.join(), venue.join()
    assert "takes 2 people" in Caller(venue).attempt("hello", role="person", room=venue.code, name="Cy")
    ann.do("sit")
    assert "takes 1 table" in bo.attempt("sit")
    assert "takes 1 room" in venue.host.attempt("open_room")
    assert "2,000 bytes" in ann.attempt("sit", padding="x" * 2000)
    monkeypatch.setattr(limits, "MOST_LINES", len(venue.hall.lines))
    assert "server is full" in Caller(venue).last["error"]["text"]


def test_a_flood_is_refused_and_then_cut_off_and_so_is_silence(venue):
    ann, silent = venue.join(), Caller(venue)
    for _ in range(limits.MESSAGES_AT_ONCE + 1):
        venue.reception.hear(ann.line, '{"action": "stand"}')
    assert "too fast" in ann.last["error"]["text"] and not ann.is_closed
    for _ in range(limits.MESSAGES_AT_ONCE + 1):
        venue.reception.hear(ann.line, '{"action": "stand"}')
    assert ann.is_closed
    venue.loop.wait(limits.HELLO_SECONDS)
    assert silent.is_closed and not venue.host.is_closed


def test_the_network_is_the_hosts_choice_and_is_told_plainly(tmp_path, monkeypatch):
    # A `Venue` opens no socket: it only notes where it would listen.
    monkeypatch.setattr(network, "local_addresses", lambda: ["192.168.1.20", "10.0.0.5"])
    venue = Venue(tmp_path)
    host, projector = venue.host, venue.projector()
    assert venue.listening == ["127.0.0.1"] and "Only this computer" in host.last["hall"]["reach"]
    host.do("network", on=True)
    assert venue.listening == ["127.0.0.1", "192.168.1.20"]
    assert "Anyone on the same network" in host.last["hall"]["reach"]
    assert projector.last["invitation"]["joinLink"] == f"http://192.168.1.20:8765/?room={venue.code}"
    assert "address is" in host.attempt("network", on="0.0.0.0")
    host.do("network", on="10.0.0.5")
    phone = Caller(venue, "10.0.0.77")
    host.do("network", on=False)
    assert venue.listening == ["127.0.0.1"] and phone.is_closed and not host.is_closed
    monkeypatch.setattr(network, "local_addresses", list)
    assert "isn't on a network" in host.attempt("network", on=True)
    venue.close()
