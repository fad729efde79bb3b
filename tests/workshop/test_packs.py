import html
import json
import re
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
import segno

from hearts_edu.rules import PACK, SEATS, Deal, Rules, cards
from hearts_edu.support import codes
from hearts_edu.workshop import Workshop, coach_verdicts, new_pack
from hearts_edu.workshop.pack import open_pack
from hearts_edu.workshop.papers import render
from hearts_edu.workshop.plans import plan_of
from scripts.run_notebooks import REPOSITORY
from tests.workshop.room import INTRO, LINK


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*.*")}


def page(pack, name):
    return (pack.folder / f"{name}.html").read_text(encoding="utf-8")


def words(pack, name):
    return html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", "", page(pack, name)))


def test_the_same_seed_gives_the_same_pack(made_pack, tmp_path):
    coach_verdicts.advice_on.cache_clear()
    again = new_pack(tmp_path / "again", Workshop(seed=1), LINK)
    assert contents(again.folder) == contents(made_pack.folder)
    assert sorted(contents(again.folder)) == [
        *("handout.html", "key.html", "results/scores.csv", "results/shows-of-hands.csv"),
        *("run-sheet.html", "workshop.ipynb", "workshop.json"),
    ]
    assert open_pack(again.folder) == again


@pytest.mark.parametrize("name", ["workshop.json", "key.html", "workshop.ipynb", "results/ann.txt"])
def test_no_part_of_a_pack_is_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(ValueError, match="never overwritten"):
        new_pack(tmp_path, INTRO)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_full_disk_leaves_no_half_pack(made_pack, tmp_path, monkeypatch):
    real = Path.open

    def failing(path, *args, **kwargs):
        if path.name == "workshop.json":
            raise OSError(28, "No space left on device")
        return real(path, *args, **kwargs)

    monkeypatch.setattr(Path, "open", failing)
    with pytest.raises(OSError, match="No space"):
        new_pack(tmp_path, INTRO)
    assert not list(tmp_path.iterdir())


def test_the_run_sheet_has_the_link_its_qr_code_the_workshop_code_and_the_teaching(made_pack):
    text = words(made_pack, "run-sheet")
    for expected in (LINK, INTRO.code, "0:43", "Talking points", "Common mistakes", "With real cards"):
        assert expected in text
    drawn = re.findall(r' d="([^"]+)"', segno.make_qr(LINK, error="m").svg_inline())
    assert drawn[0] in page(made_pack, "run-sheet")


@pytest.mark.parametrize("link", ["javascript:alert(1)", "my class", "hub", "https://a.org/" + "x" * 500])
def test_a_link_that_no_learner_could_open_is_refused(tmp_path, link):
    with pytest.raises(ValueError, match=r"web address|too long"):
        new_pack(tmp_path, INTRO, link)


def test_dealing_as_the_handout_says_gives_the_hands(made_pack):
    assert "2♣ on top: clubs from 2 to ace, then diamonds, hearts and spades" in words(made_pack, "handout")
    pile = [cards(rank + suit)[0] for suit in "CDHS" for rank in "23456789TJQKA"]
    orders = re.findall(r'class="order">([^<]+)', page(made_pack, "handout"))
    for each, order in zip(INTRO.deals, orders, strict=True):
        given = dict(zip(pile, order.replace(" ", ""), strict=True))
        assert all({c for c in PACK if given[c] == seat} == set(each.deal.dealt[seat]) for seat in SEATS)


def test_the_handout_has_the_rules_that_real_cards_need_as_the_house_plays_them(made_pack):
    for rule in ("2♣ leads it", "No points on the first trick", "may not lead a heart,", "deal is a moon"):
        assert rule in words(made_pack, "handout")
    rules = Rules.preset("strict-queen", points_on_first_trick=True)
    strict = render("handout.html", replace(made_pack, workshop=Workshop(1, rules=rules)))
    assert "may not lead a heart or Q♠" in strict
    assert "No points on the first" not in strict
    assert "must lead Q♠" not in strict


def test_the_joining_page_names_links_that_the_app_has_and_no_file(made_pack):
    sheet = render("run-sheet.html", replace(made_pack, link=""))
    assert ".ipynb" not in sheet
    for notebook, link in (("lessons/01-tricks", "Course map"), ("notebooks/course-map", "join a workshop")):
        assert f"<b>{link}</b>" in sheet
        assert f"[{link}](" in (REPOSITORY / f"{notebook}.ipynb").read_text(encoding="utf-8")


def test_only_the_key_has_the_answers(made_pack):
    for each, question in zip(INTRO.deals, made_pack.questions, strict=True):
        advice = coach_verdicts.advice_on(question.view, coach_verdicts.others_in(each))
        assert cards(advice.best) in question.choices
        assert len(question.choices) > 1
        found = [advice.reason in words(made_pack, name) for name in ("key", "handout", "run-sheet")]
        assert found == [True, False, False]


def test_the_papers_need_no_network(made_pack):
    for name in ("run-sheet", "handout", "key"):
        assert not re.search(r"""(src|href)=["'](?!#)|@import|url\((?!#)""", page(made_pack, name))


def test_the_learners_notebook_joins_this_workshop(made_pack):
    notebook = nbformat.read(made_pack.folder / "workshop.ipynb", as_version=4)
    nbformat.validate(notebook)
    scope = {}
    exec(notebook.cells[-1].source.replace("Join(", "joined = Join("), scope)
    assert scope["joined"].children[1].preset == INTRO.code


def test_papers_cover_a_leaders_own_lessons_and_deals_with_passes_and_totals(tmp_path):
    deal = Deal.random(4, "across", totals={"N": 40, "E": 61, "S": 52, "W": 88})
    pack = new_pack(tmp_path, Workshop(1, lessons=range(1, 12), own_deals=[deal]), "hub.example.org")
    assert pack.link == "https://hub.example.org"
    assert all(topic.ask[1] in words(pack, "run-sheet") for topic in plan_of(pack.workshop).topics)
    assert "Pass across. Totals: North 40 (low), East 61, South 52, West 88 (high)" in words(pack, "handout")
    assert "Chance of winning lost" in words(pack, "key")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "newer hearts-edu"),
        ({"code": codes.encode("PACK", 2, b"")}, "newer hearts-edu"),
        ({"code": "PACK1-0"}, "damaged"),
        ({"questions": []}, "damaged"),
    ],
)
def test_a_pack_that_cannot_be_opened_says_why(pack, change, message):
    file = pack.folder / "workshop.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    with pytest.raises(ValueError, match=message):
        open_pack(pack.folder)
