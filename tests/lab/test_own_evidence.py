import pandas as pd
import pytest

import hearts_edu as he
from hearts_edu.ui.lab.showing import html
from scripts.run_notebooks import REPOSITORY


@pytest.fixture(scope="module")
def result():
    return he.experiment("steady", "random", deals=40, workers=1, progress=False)


@pytest.mark.parametrize("style", [None, {}, {"index": False, "sep": ";", "decimal": ","}])
def test_a_lesson_shows_an_experiment_or_its_saved_table(result, tmp_path, style):
    given = result if style is None else tmp_path / "mine.csv"
    if style is not None:
        result.to_csv(given, **style)
    found = he.lesson(1).evidence(given, "Is <luck> enough?")
    assert found.sentence == result.sentences[0] and "saved" in found.sentence
    page = html(found)
    assert "Is &lt;luck&gt; enough?" in page and f"{result.effect[0]:+.2f}" in page and "40 deals" in page
    assert found.example == he.from_share_code(result.example[0]) and found.figure().data


def test_what_is_no_experiment_is_refused_with_the_cause(result, tmp_path):
    evidence = he.lesson(1).evidence
    with pytest.raises(ValueError, match="no column called against"):
        evidence(pd.DataFrame({"effect": [1]}))
    with pytest.raises(ValueError, match=r"gone.csv can't be opened"):
        evidence("gone.csv")
    result.assign(effect="big").to_csv(tmp_path / "edited.csv")
    with pytest.raises(ValueError, match=r"edited.csv, result 1: 'effect' isn't a number"):
        evidence(tmp_path / "edited.csv")


@pytest.mark.parametrize("column", ["with_it", "without"])
def test_a_level_that_was_typed_over_is_refused_with_its_place(result, tmp_path, column):
    result.assign(**{column: "about 7"}).to_csv(tmp_path / "edited.csv")
    with pytest.raises(ValueError, match=rf"edited.csv, result 1: '{column}' isn't a number"):
        he.lesson(1).evidence(tmp_path / "edited.csv")


def test_a_change_that_never_arose_has_no_levels_and_is_still_shown(tmp_path):
    he.experiment("steady", "steady", deals=4, workers=1, progress=False).to_csv(tmp_path / "same.csv")
    assert "never altered a choice in 4 deals" in html(he.lesson(1).evidence(tmp_path / "same.csv"))


def test_a_stored_table_of_results_is_shown():
    found = he.lesson(1).evidence(REPOSITORY / "tests" / "stored" / "experiment-results.csv")
    assert found.sentence == "Against steady: the change saved 7.2 points a deal."
    assert "40 deals" in html(found) and found.example.is_over
