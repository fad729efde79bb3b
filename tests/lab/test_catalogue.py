import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import hearts_edu as he
from hearts_edu.cli import main
from hearts_edu.engine.weights import fitted
from hearts_edu.lab import evidence, measures, results
from hearts_edu.lab.catalogue import catalogue
from hearts_edu.lab.effects import ENOUGH
from hearts_edu.lab.studies import STUDIES
from hearts_edu.lab.verdicts import VERDICTS
from hearts_edu.rules import BySeat, Seat


@pytest.fixture(scope="module")
def claims():
    return he.claims().set_index("claim", drop=False)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """The results, where a test may write to them."""
    monkeypatch.setattr(results, "PATH", shutil.copy(results.PATH, tmp_path / "results.json"))
    yield results.PATH
    results.shipped.cache_clear()


def test_the_shipped_results_are_those_of_todays_bots():
    assert not [study.name for study in results.stale(STUDIES.values())], "Run `hearts-edu claims --refresh`."


def test_a_change_to_a_bot_a_design_or_the_model_of_winning_makes_a_result_stale(monkeypatch):
    trial = STUDIES["join-in"].trial("15", "beginner")
    assert not results.is_stale(trial)
    assert results.is_stale(replace(trial, opponents=trial.opponents.without("lead_small")))
    assert results.is_stale(replace(trial, changed={Seat.S: he.bot("lowman").without("push_spades", "duck")}))
    assert results.is_stale(replace(trial, deals=trial.deals + 1))
    with monkeypatch.context() as patch:
        patch.setattr(results, "BOTS_VERSION", 0)
        assert results.is_stale(trial)
    with monkeypatch.context() as patch:
        weights = fitted("winning")
        patch.setitem(weights, "bias2", weights["bias2"] + 1e-4)
        assert results.is_stale(trial)
        assert not results.is_stale(STUDIES["join-in-games"].trial("", "strong"))
    monkeypatch.setattr(measures, "_chances", lambda totals, rules: BySeat.of([0.25] * 4))
    assert results.is_stale(trial)


def test_the_command_finds_a_stale_result_and_makes_it_again_exactly(copy, capsys, monkeypatch):
    before = results.shipped()["avoid-points strong"]
    copy.write_text(copy.read_text().replace(before.digest, "0"))
    results.shipped.cache_clear()
    assert main(["claims", "--check", "avoid-points"]) == 1
    assert "stale: avoid-points" in capsys.readouterr().err
    assert main(["claims", "--refresh", "avoid-points", "--workers", "1"]) == 0
    assert results.shipped()["avoid-points strong"] == before


def test_every_claim_has_a_row_a_source_and_a_finding(claims):
    assert list(claims.claim) == list(range(1, 95))
    assert set(claims.verdict) <= set(VERDICTS)
    assert claims.source.str.len().min() > 10 and claims.finding.str.endswith(".").all()
    assert set(claims[claims.how.isna()].verdict) == {"not measured", "not measurable"}
    assert (claims.opposed_by[15], claims.opposed_by[74]) == ("14, 24, 26, 68, 83", "34, 35, 36, 37")


def test_a_simulated_claim_says_how_and_has_a_deal(claims):
    simulated = claims[claims.how == "simulated"]
    assert len(simulated) >= 79
    disputed = {
        34,
        35,
        36,
        37,
        74,
        15,
        83,
        68,
        3,
        5,
        8,
        72,
        42,
        43,
        51,
        70,
        75,
        91,
        22,
        29,
        86,
        67,
        82,
        58,
        62,
    }
    passing, moon_defence = {16, 17, 20, 24, 25, 66, 81, 85}, {18, 19, 28, 77, 89}
    assert disputed | passing | moon_defence | {26, 38, 41} <= set(simulated.claim)
    needed = ["label", "rules", "against", "measure", "deals", "seed", "arises", "example"]
    assert simulated[needed].notna().all(axis=None)
    assert ((simulated.ci_low < simulated.effect) & (simulated.effect < simulated.ci_high)).all()
    assert all(he.from_share_code(code).is_over for code in simulated.example)


def test_a_verdict_goes_the_way_of_its_effect(claims):
    for row in claims[(claims.how == "simulated") & claims.verdict.isin(["holds", "fails"])].itertuples():
        if not catalogue()[row.claim].comparisons[0].beyond:
            good = measures.EVERY_MEASURE[row.measure].better * (1 if row.verdict == "holds" else -1)
            assert row.ci_low * good > 0 < row.ci_high * good


def test_opposite_claims_get_opposite_effects(claims):
    assert claims.effect[15] == -claims.effect[83]
    assert (claims.with_it[15], claims.without[15]) == (claims.without[83], claims.with_it[83])


def test_the_exact_claims(claims):
    exact = claims[claims.how == "exact"]
    assert dict(zip(exact.claim, zip(exact.verdict, exact.effect, strict=True), strict=True)) == {
        30: ("holds", 0),
        31: ("holds", 16),
        49: ("holds", 13),
        78: ("holds", 25),
        84: ("fails", 4),
    }


def test_every_experiment_has_evidence_against_two_kinds_of_opponent():
    for name, study in STUDIES.items():
        found = evidence(name)
        assert re.match(r"(Yes|No|Only|It makes no clear difference)\b", found.answer), name
        assert found.sentence.startswith(f"{found.answer} In tests with bots") and "nan" not in found.sentence
        assert len({row["against"] for row in found.rows}) == 2
        assert min(row["times"] for row in found.rows if row["player"] == "strong") >= ENOUGH, study.name


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("stay-under-the-queen", "No.", "holds"),
        ("spades-at-lows-void", "Yes.", "fails"),
        ("avoid-points", "Yes.", "holds"),
    ],
)
def test_a_finding_answers_its_own_question(name, answer, verdict):
    found = evidence(name)
    assert (found.answer, found.verdict) == (answer, verdict)
    assert verdict not in found._repr_html_().lower()


def test_a_finding_with_several_cases_is_a_table_and_says_when_it_holds():
    found = evidence("queen-guards")
    assert (
        found.answer.startswith("Only with four or more guards") and "At a weak table, also" in found.answer
    )
    assert [len(account.grid) for account in found.accounts] == [7]


def test_the_released_experiments_and_their_cases_keep_their_names():
    for name in (Path(__file__).parents[1] / "stored" / "experiments-1.txt").read_text().split():
        assert evidence(name).rows


def test_a_sentence_has_its_figure_from_the_data():
    found = evidence("avoid-points")
    for effect, table in zip(found.table.effect, ("weak", "strong"), strict=True):
        assert f"saved {-effect:.1f} points a deal at a {table} table" in found.sentence


@pytest.mark.parametrize("typed", [15, "15", " Claim 15 "])
def test_a_claim_is_found_as_people_type_it(typed):
    assert evidence(typed).name == "claim 15"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (95, "from 1 to 94"),
        (True, "no claim True"),
        ("queen-gaurds", "'queen-guards'"),
        ("big-club/up", "big-club/left"),
    ],
)
def test_an_unknown_name_gets_a_hint(typed, words):
    with pytest.raises(ValueError, match=words):
        evidence(typed)


def test_evidence_shows_itself_without_the_heavy_libraries():
    code = "import sys; from hearts_edu.lab import evidence; evidence(3)._repr_html_(); "
    code += "print({'numba', 'pandas', 'plotly'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_command_lists_filters_and_explains(capsys):
    assert main(["claims", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out, parse_constant=pytest.fail)) == 94
    assert main(["claims", "--verdict", "not-measurable"]) == 0
    assert "not measurable: 5." in capsys.readouterr().out
    assert main(["claims", "15", "4"]) == 0
    shown = capsys.readouterr().out
    assert "queen-guards/3" in shown and "DEAL1-" in shown and "not measurable" in shown
    assert main(["claims", "--measure", "4"]) == 1
    assert "Claim 4 has no experiment" in capsys.readouterr().err


def test_the_command_lists_an_advanced_lessons_experiments_under_its_name(capsys):
    assert main(["claims", "--experiments", "queen-guards", "pass-club-two", "pass-to-hurt"]) == 0
    basic, advanced = capsys.readouterr().out.split("From the lesson on advanced passing:")
    assert basic.startswith("queen-guards") and "pass-club-two" in advanced and "pass-to-hurt" in advanced
