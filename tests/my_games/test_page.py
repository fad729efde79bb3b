"""Adding, opening, carrying and erasing deals, as the page's buttons do it."""

import base64
import csv
import io
import json

import pytest

import hearts_edu as he
from hearts_edu.history.store import HistoryStore
from hearts_edu.my_games import MyGames, adding
from tests.course.sample import STORED
from tests.history.playing import costing, entry, finished, keep, kept, many
from tests.records.made import GAME_SCORES

RECORD = STORED / "record-1.hearts"


class Page:
    def __init__(self):
        self.games, self.saved = MyGames(), {}
        self.form = self.games.children[0]
        self.form.download = self.saved.__setitem__

    def press(self, action, **data):
        self.form.receive(action, data)
        return self.form.state

    def upload(self, **files):
        for name, content in files.items():
            self.press("piece", id=name, piece=base64.b64encode(content))
        listed = [{"id": n, "name": n, "size": len(c), "unreadable": False} for n, c in files.items()]
        return self.press("upload", files=listed)

    def answer(self, seat):
        return self.press("seat", title=self.form.state["asking"]["title"], seat=seat)

    @property
    def said(self):
        return " ".join(text for _, text in self.form.state["notices"])


@pytest.fixture
def page():
    return Page()


def test_what_a_notebook_stores_does_not_depend_on_the_history():
    def stored():
        bundle = MyGames()._repr_mimebundle_()
        return bundle["text/plain"], bundle["text/html"]

    empty = stored()
    keep(entry(1))
    assert stored() == empty


@pytest.mark.parametrize("name", ["record-1.hearts", "trick-sheet.csv", "trick-sheet.xlsx"])
def test_a_recorded_game_is_added_once_its_seat_is_known_and_only_once(page, name):
    asking = page.upload(**{name: (STORED / name).read_bytes()})["asking"]
    assert (asking["deals"], asking["seats"][1], kept()) == (4, ("E", "Bo (East)"), [])
    page.answer("E")
    assert [each.score for each in kept()] == [scores[1] for scores in GAME_SCORES]
    assert "4 deals were already here" in page.games.add(STORED / name, " bo ")
    assert len(kept()) == 4


def test_one_answer_seats_a_named_player_in_each_game_that_waits(page):
    def game(seed, *names):
        record = he.Record([finished(seed)], names=dict(zip("NESW", names, strict=False)))
        return he.records.to_bytes(record, ".hearts")

    page.upload(a=game(1, "Ann", "Bo"), b=game(2, "Cy"), c=game(3, "Bo", "Ann"), d=game(4))
    assert page.answer("N")["asking"]["title"] == "b"
    assert page.answer("W")["asking"]["title"] == "d"
    assert page.answer(None)["asking"] is None
    assert [(each.deal, each.seat) for each in kept()] == [
        (finished(1), "N"),
        (finished(3), "E"),
        (finished(2), "W"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((STORED / "score-sheet.csv").read_bytes(), "has no cards"),
        ((STORED / "share-code-1.txt").read_bytes(), "played to the end"),
        (b'{"kind":"hearts-edu history","format":1,"era', "damaged or cut short"),
        (b'{"kind":"hearts-edu history","format":2}', "newer hearts-edu"),
        (b"", "empty"),
    ],
    ids=["scores", "unfinished", "cut", "newer", "empty"],
)
def test_a_file_that_is_refused_is_named_with_its_cause_and_holds_up_no_other(page, content, cause):
    state = page.upload(**{"bad.txt": content, "good.hearts": RECORD.read_bytes()})
    assert page.said.startswith("bad.txt") and cause in page.said
    assert state["asking"]["title"] == "good.hearts"


def test_a_name_that_is_nobodys_is_refused(page):
    with pytest.raises(ValueError, match="Ann, Bo, Zoë or Di"):
        page.games.add(RECORD, "Flo")


def test_an_upload_never_pushes_out_kept_deals(page, monkeypatch):
    monkeypatch.setattr(adding, "MOST_DEALS", 4)
    keep(entry(1))
    with pytest.raises(ValueError, match="no room for 4 more"):
        page.games.add(RECORD, "S")
    assert len(kept()) == 1


def test_a_history_is_carried_to_another_machine_with_its_reviews(page):
    before = keep(entry(1, grading=costing(2)), entry(2)).deals
    page.press("carry")
    HistoryStore().path.unlink()
    keep(entry(3))
    page.upload(file=page.saved["my-games.json"])
    assert page.said == "Added 2 deals."
    assert [(each.key, each.grading) for each in kept()[:2]] == [(k, e.grading) for k, e in before.items()]
    assert len(kept()) == 3


def test_a_history_that_an_editor_has_saved_again_is_still_one(page):
    stored = json.loads((STORED / "history-1.json").read_bytes())
    page.upload(file=json.dumps(stored, indent=2, sort_keys=True).encode("utf-8-sig"))
    assert page.said == "Added 4 deals."


def test_erasing_needs_a_second_click_straight_after_the_first(page):
    keep(entry(1))
    for clicks in (["erase"], ["ask", "spare", "erase"]):
        assert [page.press(click)["deals"] for click in clicks][-1] == 1
    assert [page.press(click)["deals"] for click in ("ask", "refresh", "erase")] == [1, 1, 0]


def test_a_shared_screens_game_counts_once_a_seat_is_claimed(page):
    keep(entry(1, seat="", source="shared"), entry(2))
    state = page.press("claim", game=entry(1).game, seat="W")
    assert [row["score"] for row in state["rows"]] == [finished(2).scores["S"], finished(1).scores["W"]]


def test_a_deal_of_a_later_game_is_placed_in_that_game(page):
    keep(entry(1), entry(2))
    page.games.explore(2)
    assert page.form.state["opened"].startswith("This is your deal 2, which was deal 1 of its game.")


def test_a_deal_opens_in_the_explorer_from_the_learners_seat_with_its_slips(page):
    keep(entry(1), entry(2, game=entry(1).game, grading=costing(2.5)))
    explorer = page.games.explore(2)
    assert (explorer.desk.deal, explorer.desk.seat, page.games.children[-1]) == (finished(2), "S", explorer)
    assert dict(explorer.record.notes) == {(2, 3): "Your card in this trick cost about 2.5 points."}
    assert page.form.state["opened"] == "This is your deal 2. You sat South. Points lost: 2.5 in trick 3."
    with pytest.raises(ValueError, match="no deal 3"):
        page.games.explore(3)
    HistoryStore().change(lambda history: history.afresh())
    page.press("open", key=entry(1).key)
    assert "erased on another page" in page.said and explorer not in page.games.children


def test_the_list_goes_back_a_page_at_a_time(page):
    keep(*many([0] * 12))
    assert [row["number"] for row in page.press("page", page=1)["rows"]] == [2, 1]


def test_the_frame_and_the_spreadsheet_have_a_row_for_each_deal(page):
    assert page.games.frame.empty
    keep(entry(1, grading=costing(2.5)), entry(2, seat=""))
    frame = page.games.frame
    assert [he.from_share_code(code) for code in frame.code] == list(page.games.record.deals)
    assert (frame.score[0], frame.lost[0], frame.lost_follow[0]) == (finished(1).scores["S"], 2.5, 2.5)
    assert frame.score.isna()[1] and frame.lost.isna()[1]
    page.press("sheet")
    rows = list(csv.DictReader(io.StringIO(page.saved["my-games.csv"].decode("utf-8-sig"))))
    assert list(rows[0]) == list(frame.columns)
    assert [row["lost"] for row in rows] == ["2.5", ""]
