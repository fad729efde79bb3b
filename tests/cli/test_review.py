import pytest

import hearts_edu as he
from hearts_edu.cli import main
from tests.coach.positions import careless


@pytest.fixture
def file(tmp_path):
    names = {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Di"}
    he.write(tmp_path / "deals.hearts", he.Record([careless(3), careless(4)], names=names))
    return tmp_path / "deals.hearts"


def test_it_prints_the_mistakes_and_saves_the_report(file, capsys):
    out = file.with_name("review.html")
    assert main(["review", str(file), "--seat", "cy", "--deal", "2", "--samples", "200", "-o", str(out)]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    found = he.review(he.read(file), only=[2], samples=200, progress=False)
    assert printed.startswith("Review of Cy's play in 1 deal") and "See lesson" in printed
    assert found.mistakes and all(each.reason in printed for _, each in found.mistakes)
    assert "Your mistakes, costliest first" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--seat", "Ed"], "isn't a seat or a player"),
        (["--deal", "3"], "3"),
        (["--samples", "1"], "samples must be"),
        (["-o", "deals.hearts"], "is the file being read"),
        (["-o", "~/deals.hearts"], "is the file being read"),
    ],
)
def test_bad_input_gets_one_message_and_harms_nothing(file, capsys, monkeypatch, flags, words):
    monkeypatch.chdir(file.parent)
    monkeypatch.setenv("HOME", str(file.parent))
    before = file.read_bytes()
    assert main(["review", str(file), *flags]) != 0
    printed = capsys.readouterr()
    assert words in printed.err and "Traceback" not in printed.err and not printed.out
    assert file.read_bytes() == before


def test_a_score_sheet_has_nothing_to_review(tmp_path, capsys):
    (tmp_path / "scores.csv").write_text("Ann,Bo,Cy,Di\n13,5,4,4\n")
    assert main(["review", str(tmp_path / "scores.csv")]) != 0
    assert "no cards" in capsys.readouterr().err
