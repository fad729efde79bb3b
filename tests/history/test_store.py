"""The history's file: its format, its limits, and several pages at once."""

import errno
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from hearts_edu.history import store
from hearts_edu.history.store import History, HistoryStore
from hearts_edu.support import kept_file
from tests.history.playing import costing, entry, keep, kept, many


def test_a_history_comes_back_whole():
    history = History.of([entry(1, grading=costing(2.5), helps=("undo",)), entry(2, seat="")], erased=1)
    assert History.from_json(history.to_json().encode()) == history


def test_pages_that_add_at_once_lose_nothing():
    entries = many([0] * 24)
    with ThreadPoolExecutor(4) as pages:
        list(pages.map(keep, entries))
    assert [each.key for each in kept()] == [each.key for each in entries]


def test_copies_merge_alike_in_either_order_and_the_first_play_stands():
    reviewed, replayed = entry(1, grading=costing(2)), entry(1, played=50, changed=50, seat="N")
    one, other = History.of([reviewed, entry(2)]), History.of([entry(1), entry(3)])
    for merged in (one.joined(other), other.joined(one), History.of([replayed]).joined(one).joined(other)):
        assert list(merged.deals.values()) == [reviewed, entry(2), entry(3)]


def test_an_older_copy_does_not_bring_back_what_was_erased_but_an_upload_does():
    old = keep(entry(1))
    erased = old.afresh()
    assert not erased.joined(old).deals and not old.joined(erased).deals
    assert erased.with_deals(old.deals.values()).joined(erased).deals.keys() == old.deals.keys()


def test_a_review_that_ends_after_its_deal_was_erased_or_reseated_is_dropped():
    recorded = entry(1, source="recorded")
    history = History.of([recorded])
    assert not history.afresh().with_grading(recorded, costing(2)).deals
    (reseated,) = history.with_seat(recorded.game, "N").with_grading(recorded, costing(2)).deals.values()
    assert (reseated.seat, reseated.grading) == ("N", None)


def test_past_the_limit_the_oldest_make_room(monkeypatch):
    monkeypatch.setattr(store, "MOST_DEALS", 3)
    assert [each.played for each in History.of(many([0] * 5)).deals.values()] == [3, 4, 5]


def test_the_browser_is_given_the_newest_that_fit():
    small = many([0] * (store.BROWSER_DEALS + 2))
    assert list(History.of(small).for_browser().deals.values()) == small[2:]
    big = [replace(each, names=("N" * 300_000, "E", "S", "W")) for each in small[:5]]
    assert list(History.of(big).for_browser().deals.values()) == big[2:]


def spoilt(**changes):
    stored = json.loads(History.of([entry(1)]).to_json())
    stored["deals"][0] |= changes
    return json.dumps(stored)


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"format": 1}', spoilt()[:-9], spoilt(seat="X"), spoilt(scores=[1]), spoilt(played=10**30)],
    ids=range(7),
)
def test_a_damaged_file_is_kept_aside_with_a_message(text):
    file = HistoryStore()
    file.path.parent.mkdir(parents=True)
    file.path.write_text(text)
    assert file.read() == History()
    aside = file.path.with_name("history-damaged-1.json")
    assert str(aside) in file.take_news()
    assert aside.read_text() == text


def test_on_a_full_disk_the_kept_deals_and_a_new_review_stay_on_show_and_are_saved_later(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    first, _ = keep(entry(1), entry(2)).deals.values()
    file, told = HistoryStore(), []
    file.listeners.append(told.append)
    with monkeypatch.context() as patch:
        patch.setattr(kept_file, "write_atomic", refuse)
        file.add(lambda history: history.with_grading(first, costing(2)))
        shown = file.read()
    assert "No space left" in file.take_news()
    assert [each.grading for each in shown.deals.values()] == [costing(2), None]
    assert told == [shown] == [file.read()] == [HistoryStore().read()]


def test_a_newer_releases_file_is_left_alone():
    file, text = HistoryStore(), '{"kind": "hearts-edu history", "format": 2}'
    file.path.parent.mkdir(parents=True)
    file.path.write_text(text)
    file.add(lambda history: history.with_deals([entry(1)]))
    assert "newer hearts-edu" in file.take_news()
    assert file.path.read_text() == text
