import pandas as pd
import pytest

import hearts_edu as he
from hearts_edu.lab import evidence
from hearts_edu.lab.catalogue import catalogue
from hearts_edu.lab.studies import STUDIES
from hearts_edu.ui.lab import showing


@pytest.fixture(scope="module")
def claims():
    return he.claims()


def test_the_forest_plot_has_each_simulated_claim_at_its_effect(claims):
    figure, drawn = claims.figure(), {}
    for trace in figure.data:
        labels = figure.layout[trace.yaxis.replace("y", "yaxis")].ticktext
        for x, y, reach in zip(trace.x, trace.y, trace.error_x.array, strict=True):
            drawn[int(labels[int(y)].split()[-1])] = (x, pytest.approx(x + reach, abs=0.002), trace.name)
    simulated = claims[claims.how == "simulated"]
    assert drawn == {row.claim: (row.effect, row.ci_high, row.verdict) for row in simulated.itertuples()}


def test_a_filtered_frame_draws_and_a_cut_down_one_is_a_table(claims, monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda *parts: shown.append(parts[0]))
    for frame in (claims[claims.verdict == "fails"], claims[["claim", "says"]], claims[:0], claims[53:54]):
        frame._ipython_display_()
    assert {trace.name for trace in shown[0].data} == {"fails"}
    assert type(shown[1]) is type(shown[2]) is pd.DataFrame
    assert "not measured" in shown[3]._repr_html_()


def test_a_users_words_stay_text():
    hostile = "<img src=x>$a$"
    options = {"cases": {hostile: "South has QS"}, "against": he.bot("random").named(hostile), "deals": 2}
    result = he.experiment("steady", "random", workers=1, progress=False, **options)
    page, figure = showing.parts(result)
    assert "<img" not in page._repr_html_() + figure.to_json().replace("\\u003c", "<")
    assert "&lt;img" in page._repr_html_()


def test_evidence_shows_its_sentence_and_every_interval():
    found = evidence("duck-big")
    page = found._repr_html_()
    assert page.index(found.answer) < page.index(found.sentence.removeprefix(found.answer))
    assert all(f"{row['ci_low']:+.2f} to {row['ci_high']:+.2f}" in page for row in found.rows)
    assert len(found.figure().data) == len(found.rows) == 3  # both tables, and the expert


def test_the_browser_opens_an_experiment_that_belongs_to_no_claim(claims):
    browser = claims.browse()
    listed = {name for _, name in browser.claim.options if isinstance(name, str)}
    claimed = {one.study.name for claim in catalogue().values() for one in claim.comparisons}
    assert listed == set(STUDIES) - claimed
    browser.topic.value, browser.words.value = "other advice", "WHOLE-course"
    assert repr(browser) == "<Claims: 0 of 94 shown; whole-course open>"
    assert "teach a better game" in browser.story.outputs[0]["data"]["text/html"] and browser.table.outputs
    assert browser.count.value == "Under Open: 1 experiment on the course's own advice."
    assert [name for _, name in claims[claims.claim == 15].browse().claim.options] == [0, 15]


def test_the_browser_filters_and_opens_a_claim_with_its_deal(claims):
    browser = claims.browse()
    browser.topic.value, browser.words.value = "the queen", "GUARDS"
    assert [number for _, number in browser.claim.options] == [0, 15, 83, 84]
    browser.claim.value = 15
    assert "at least four guards" in browser.story.outputs[0]["data"]["text/html"]
    first = browser.table.outputs
    browser.way.value = 1
    assert first and browser.table.outputs != first
    browser.words.value = "84"
    assert repr(browser) == "<Claims: 1 of 94 shown; claim 84 open>"
    assert not browser.table.outputs and not browser.plot.outputs
    browser.words.value = "zebra"
    assert "No claim fits" in browser.count.value and not browser.story.outputs
