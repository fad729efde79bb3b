import base64
import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

import hearts_edu as he
from hearts_edu.workshop import Workshop, new_pack, score
from hearts_edu.workshop.bank import LessonText, own_lesson
from tests.rooms.kit import play_deal
from tests.workshop.conftest import made_pack, pack  # noqa: F401
from tests.workshop.room import chat, hand_in, names

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def live(open_venue, pack):  # noqa: F811
    venue = open_venue({"workshop": {"path": str(pack.folder)}})
    venue.pack = pack
    return venue


def shown(caller):
    return caller.state["activities"]["workshop"]


def saved(venue, action, **data):
    venue.host.do(action, **data)
    venue.coach.work()
    return base64.b64decode(venue.host.last["download"]["data"])


def test_live_play_is_verified_and_ranked_beside_codes_and_real_cards(live):
    (live.pack.results / "chat.txt").write_text(chat(hand_in("Coded", count=1)))
    (live.pack.results / "scores.csv").write_text("Table,Deal,North,East,South,West\n1,1,13,5,0,8\n")
    ann, _ = live.join("Ann"), live.join("Slow")
    play_deal([ann])
    results = score(live.pack.folder)
    assert not results.notes
    assert names(results)[:3] == ["Ann", "Coded", "Table 1 East"]
    (played,) = [each for each in results.hand_ins if each.name == "Ann"]
    assert played.is_verified
    assert dict(played.deals[0].scores) == ann.scene["result"]["scores"]
    standings = saved(live, "debrief", download="standings.csv").decode()
    assert "Ann" in standings and "Coded" in standings and "Table 1 South,cards" in standings
    assert "Ann" not in saved(live, "debrief", download="standings.csv", hide=True).decode()


def test_the_debrief_waits_for_a_finished_deal_and_serves_no_other_file(live):
    live.join()
    for data, words in (({}, "nothing to debrief"), ({"download": "key.html"}, "no such file")):
        live.host.do("debrief", **data)
        live.coach.work()
        assert words in live.host.last["error"]["text"]


def test_the_leader_sees_each_learner_and_the_projector_sees_only_counts(live):
    ann, bo, projector = live.join("Ann"), live.join("Bo"), live.projector()
    play_deal([ann])
    for _ in range(3):
        bo.move()
    tricks = 13 - len(bo.scene["hand"])
    bo.drop()
    rows = [
        (row["name"], row["presence"], row["done"], row["tricks"]) for row in shown(live.host)["learners"]
    ]
    assert rows == [("Ann", "here", 1, None), ("Bo", "away", 0, tricks)]
    assert shown(projector) == {"count": 2, "joined": 2, "finished": [1, 0], "open": 1, "together": False}
    assert "workshop" not in ann.state["activities"]


def test_learners_wait_at_the_plans_stop_and_for_each_other_before_seeing_hands(live):
    ann, bo = live.join("Ann"), live.join("Bo")
    play_deal([ann])
    assert "Others have yet to play" in ann.panel("looking_back")["text"]
    assert "Your leader will open the next deal" in ann.scene["result"]["note"]
    ann.next_deal()
    assert ann.scene["result"]
    assert "2 deals" in live.host.attempt("open_deals", last=3)
    assert ann.attempt("open_deals", last=2)
    live.host.do("open_deals", last=2)
    assert ann.scene["heading"].startswith("Deal 2 of 2")
    assert live.room.is_awaited(live.pack.workshop.deals[0].deal)
    play_deal([bo])
    assert not live.room.is_awaited(live.pack.workshop.deals[0].deal)


def test_a_restart_loses_no_result_and_puts_back_a_file_that_was_lost(live):
    ann = live.join("Ann")
    play_deal([ann])
    (file,) = live.pack.results.glob("live-*.txt")
    file.unlink()
    live.restart()
    assert names(score(live.pack.folder)) == ["Ann"]
    live.host.do("open_deals", last=2)
    ann = ann.again()
    ann.next_deal()
    play_deal([ann])
    assert [len(each.deals) for each in score(live.pack.folder).hand_ins] == [2]


def test_results_that_cant_be_written_are_reported_and_written_later(live):
    ann, away = live.join("Ann"), live.pack.folder.with_name("moved")
    live.pack.folder.rename(away)
    play_deal([ann])
    assert "None is lost" in shown(live.host)["problem"]
    other = json.loads((away / "workshop.json").read_text()) | {"code": Workshop(2).code}
    live.pack.results.mkdir(parents=True)
    (live.pack.folder / "workshop.json").write_text(json.dumps(other))
    live.loop.wait(11)
    assert "another workshop" in shown(live.host)["problem"]
    shutil.rmtree(live.pack.folder)
    away.rename(live.pack.folder)
    live.loop.wait(11)
    assert not shown(live.host)["problem"]
    assert names(score(live.pack.folder)) == ["Ann"]


def test_results_follow_a_new_name_and_outlast_a_removal_until_dropped(live):
    ann = live.join("Rude")
    play_deal([ann])
    live.host.do("rename", person=ann.id, name="Ann")
    assert names(score(live.pack.folder)) == ["Ann"]
    assert live.host.attempt("forget_learner", id=ann.id)
    live.host.do("remove", person=ann.id)
    assert names(score(live.pack.folder)) == ["Ann"]
    live.host.do("forget_learner", id=ann.id)
    assert score(live.pack.folder).is_empty


def test_people_play_lowman_together_and_go_back_to_the_card_that_they_left(live):
    people = [live.join() for _ in range(5)]
    for _ in range(4):
        people[0].move()
    before = people[0].scene
    live.host.do("seat_together")
    assert sorted(len(table.seats) for table in live.room.tables.values()) == [2, 3]
    assert sorted(seat["total"] for seat in people[0].scene["seats"]) == [46, 58, 63, 67]
    play_deal(people)
    assert score(live.pack.folder).is_empty
    late = live.join("Late")
    live.restart()
    live.host.do("seat_alone")
    after = people[0].again().scene
    assert (after["hand"], after["trick"]) == (before["hand"], before["trick"])
    assert len(late.again().scene["hand"]) == 13


def test_each_deal_of_a_pack_gets_its_own_bots_and_a_teachers_lesson_can_be_asked(
    open_venue, tmp_path, monkeypatch
):
    from hearts_edu.workshop import papers

    monkeypatch.setattr(papers, "render", lambda *_: "")  # They would ask the coach about every deal.
    own = own_lesson(LessonText("mine.yaml", (STORED / "lesson-1.yaml").read_text("utf-8")), 3, he.Rules())
    workshop = Workshop(3, lessons=(own, 9), rules=he.Rules(jack_of_diamonds=True), advanced=True)
    assert len({each.opponents for each in workshop.deals}) == 2
    folder = new_pack(tmp_path / "two", workshop).folder
    venue = open_venue({"workshop": {"path": str(folder)}})
    venue.host.do("open_deals", last=2)
    venue.host.do("configure", hints=True)
    ann = venue.join("Ann")
    assert {"points", "hint"} <= set(ann.scene["hidden"])
    play_deal([ann])
    ann.next_deal()
    play_deal([ann])
    assert "chance of winning" in ann.panel("workshop")["text"]
    results = score(folder)
    assert not results.notes
    assert [len(each.deals) for each in results.hand_ins] == [2]
    venue.host.do("ask_browse", lesson="mine.yaml")
    venue.coach.work()
    name, _ = venue.host.state["activities"]["ask"]["menu"]["exercises"][0]
    venue.host.do("ask", lesson="mine.yaml", exercise=name)
    venue.coach.work()
    assert ann.state["activities"]["ask"]["poll"]["ask"] in own.file.text


def test_every_finished_deal_is_downloaded_with_names_or_with_none(live, tmp_path):
    assert "No deal has been finished" in live.host.attempt("download_deals")
    people = [live.join("Ann # 1: é"), live.join("Bo")]
    play_deal(people[:1])
    live.host.do("seat_together")
    play_deal(people)
    live.host.do("seat_alone")
    (tmp_path / "named.hearts").write_bytes(saved(live, "download_deals", names=True))
    record = he.read(tmp_path / "named.hearts")
    assert [deal.is_over for deal in record.deals] == [True, True]
    assert score(live.pack.folder).hand_ins[0].deals[0] in record.deals
    assert all("Ann # 1: é" in note for note in record.notes.values())
    plain = saved(live, "download_deals")
    (tmp_path / "plain.hearts").write_bytes(plain)
    assert he.read(tmp_path / "plain.hearts").deals == record.deals
    assert b"Ann" not in plain and b"Bo" not in plain
    zipfile.ZipFile(io.BytesIO(saved(live, "download_deals", names=True, zip=True))).extractall(
        tmp_path / "z"
    )
    tables = [he.read(file) for file in (tmp_path / "z").iterdir()]
    assert len(tables) == 2 and all("Ann # 1: é" in each.names.values() for each in tables)


def test_the_handouts_question_waits_until_those_here_have_played_its_deal(live):
    ann = live.join("Ann")
    assert "Ann must still finish it" in live.host.attempt("ask", deal=1)
    play_deal([ann])
    live.host.do("ask", deal=1)
    live.join("Late")
    assert "Late must still finish it" in live.host.attempt("ask", deal=1)
    live.host.do("show_hands")
    live.host.do("ask", deal=1)
    live.coach.work()
    poll = ann.state["activities"]["ask"]["poll"]
    assert set(poll["scenes"][0]["hand"]) == {card.code for card in live.pack.questions[0].view.hand}
