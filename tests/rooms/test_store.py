"""What outlives a server."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hearts_edu.rooms.store import STORE_VERSION, RoomStore
from hearts_edu.rules import Rules
from hearts_edu.support.errors import RecordError, TooNew
from tests.rooms.kit import Caller, play_deal

STORED = Path(__file__).parents[1] / "stored" / "rooms-1.sql"


def picture(caller):
    return {key: caller.scene[key] for key in ("hand", "trick", "legal", "sheet", "heading", "awaits")}


def test_a_restart_after_any_move_goes_on_from_it(open_venue):
    venue = open_venue(rules=Rules(moon="choose"))
    callers = venue.table(2)
    for _ in range(36):
        if not any(caller.move() for caller in callers):
            next(caller for caller in callers if caller.scene["result"]["onward"]).next_deal()
        before = list(map(picture, callers))
        venue.restart()
        callers = [caller.again() for caller in callers]
        assert list(map(picture, callers)) == before
    assert callers[0].scene["heading"].startswith("Deal 2")


def test_a_move_is_in_the_file_before_anyone_hears_of_it(venue):
    ann, bo = venue.table(2)
    passed, on_disk = ann.scene["hand"][:3], []

    def look(_text):
        with closing(sqlite3.connect(venue.path)) as db:
            on_disk.append(
                db.execute("SELECT data ->> '$.moves.passes.S' FROM entries WHERE kind = 'table'").fetchone()
            )

    ann.line.write = bo.line.write = look
    ann.move()
    assert on_disk and all(code in (row[0] or "") for row in on_disk for code in passed)


def test_a_move_that_cannot_be_stored_does_not_count(venue, caplog):
    ann, bo = venue.table(2)
    before, heard, cy = picture(ann), len(bo.heard), Caller(venue)
    venue.hall.store._db.execute("PRAGMA query_only = ON")
    with caplog.at_level(logging.CRITICAL):
        assert "couldn't be saved" in ann.attempt("pass", cards=before["hand"][:3], step=ann.scene["step"])
        assert "couldn't be saved" in cy.attempt("hello", role="person", room=venue.code, name="Cy")
    assert list(cy.last) == ["error", "done"]
    assert "scene" not in [each["kind"] for each in bo.heard[heard:]]
    venue.hall.store._db.execute("PRAGMA query_only = OFF")
    venue.loop.wait(6)
    assert picture(ann) == before and len(venue.room.people) == 2
    play_deal([ann, bo])
    assert ann.scene["result"]


def test_a_deleted_room_leaves_nothing(venue):
    (ann,) = venue.table(1)
    venue.host.do("delete_room", room=venue.code)
    venue.loop.wait(60)
    assert ann.is_closed and venue.code not in "".join(venue.hall.store._db.iterdump())


def test_a_newer_or_a_damaged_store_is_refused_and_left_alone(tmp_path):
    newer, damaged = tmp_path / "newer.sqlite", tmp_path / "damaged.sqlite"
    with closing(sqlite3.connect(newer)) as db:
        db.execute(f"PRAGMA user_version = {STORE_VERSION + 1}")
    damaged.write_text("Not a database, though it is long enough to have a header. " * 9)
    for path, error in ((newer, TooNew), (damaged, RecordError)):
        before = path.read_bytes()
        with pytest.raises(error, match=path.name):
            RoomStore(path)
        assert path.read_bytes() == before


def test_version_1_opens_and_plays_on(venue):
    venue.path = venue.path.with_name("stored.sqlite")
    with closing(sqlite3.connect(venue.path)) as db:
        db.executescript(STORED.read_text(encoding="utf-8"))
    venue.restart()
    (code,) = venue.hall.rooms
    ann = Caller(venue)
    ann.do("hello", role="person", room=code, secret="ann's secret")
    assert ann.scene["heading"] == "Deal 2 · Trick 3 of 13" and ann.state["room"]["clock"] == 30
    play_deal([ann])
    assert len(ann.scene["sheet"]["rows"]) == 2
