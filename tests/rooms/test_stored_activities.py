import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from hearts_edu.club.book import Book
from hearts_edu.club.knockout import knockouts
from hearts_edu.workshop import score
from tests.workshop.room import names

STORED = Path(__file__).parents[1] / "stored"


def test_a_stored_workshop_question_and_knockout_go_on(venue, tmp_path):
    """The workshop has a vote up, and the knockout's final has yet to reach the club's file."""
    shutil.copytree(STORED / "workshop-pack-1", tmp_path / "pack")
    book = Book(tmp_path / "club.csv")
    book.start_knockout(["Bo", "Cy"], 1)
    script = (STORED / "rooms-1-activities.sql").read_text(encoding="utf-8")
    venue.path = tmp_path / "stored.sqlite"
    with closing(sqlite3.connect(venue.path)) as db:
        db.executescript(script.replace("FOLDER", json.dumps(str(tmp_path))[1:-1]))
        (venue.code,) = db.execute("SELECT room FROM entries WHERE id = 'workshop'").fetchone()
    venue.restart()
    venue.coach.work()
    shown = venue.host.state["activities"]
    assert shown["workshop"]["finished"][0] == 1
    assert "Stored Ann" in names(score(tmp_path / "pack"))
    assert [(bar["vote"], bar["count"]) for bar in shown["ask"]["poll"]["bars"]] == [("QC", 1)]
    assert knockouts(book.read().results)[0].champion in ("Bo", "Cy")
