"""Programs written against a release keep working. Add to these lists, and never change what is there."""

import argparse
import inspect
import re
import subprocess
import sys
from importlib import import_module

import pytest

import hearts_edu as he
from hearts_edu.cli import build_parser
from hearts_edu.moved import MOVED
from hearts_edu.my_games import MyGames
from hearts_edu.players import play_out
from scripts.run_notebooks import REPOSITORY, course_notebooks

# Arguments that may be given by position come before the star, in order.
CALLS = {
    "Card": "text",
    "cards": "given",
    "Rules": "queen_breaks_hearts queen_lead_needs_break hearts_lead_instead_of_queen points_on_first_trick "
    "jack_of_diamonds moon target advance",
    "Rules.preset": "name",
    "Deal.from_hands": "hands passing rules totals",
    "Deal.random": "seed passing rules totals",
    "Deal.pass_cards": "self seat cards",
    "Deal.play": "self card",
    "Deal.choose_moon": "self choice",
    "Deal.view": "self seat",
    "Game": "rules totals next_passing",
    "Game.add": "self deal",
    "Game.next_deal": "self seed",
    "Record": "deals * scores names rules start title notes",
    "read": "path rules * reading lenient encoding game",
    "write": "path record",
    "share_code": "deal",
    "from_share_code": "text",
    "position": "text rules",
    "deal_where": "constraint seed passing rules totals",
    "chance_that": "event given view",
    "bot": "name seed",
    "tactic": "reason when theme",
    "match": "* deals seed rules workers executor progress",
    "simulate": "deals players seed * passing rules where workers executor progress",
    "possible_deals": "view count seed * infer",
    "card_chances": "view card * infer seed",
    "tournament": "players deals * games seed rules landmarks seconds memory fallback "
    "workers executor progress",
    "advise": "view seed * samples others measure names instead",
    "review": "played seat seed * samples others names progress",
    "claims": "",
    "experiment": "change baseline * against measure deals where cases passing totals rules games seed "
    "player start when "
    "workers executor progress",
    "Table": "start * tutor counting others keep",
    "replay": "deal * number names seat notes marks title start",
    "game_chart": "game names",
    "Explorer": "source * embedded",
    "lesson": "name",
}
# The same, for what is imported from a module.
MODULE_CALLS = {
    "classroom:gradebook": "sources lessons encoding",
    "classroom:Gradebook.to_csv": "self path by_exercise",
    "course:practice": "file encoding * theme kind",
    "course:placement_quiz": "",
    "explorer:Explorer.show": "self record number seat",
    "my_games:MyGames": "",
    "my_games:MyGames.add": "self played seat",
    "my_games:MyGames.review": "self",
    "my_games:MyGames.explore": "self number",
    "table:Flow": "start * seat opponents people names rules seed guided confirm advanced speed hide paused "
    "stop_when resume save_as on_change on_finish",
    "table:Panel": "text * title tone buttons html details summary stays above prompt",
    "table:Button": "label action * primary when",
    "ui.figures:suit_splits": "held",
    "ui.figures:safe_leads": "",
    "ui.figures:queen_odds": "held",
}
OTHER_NAMES = {"Seat", "View", "IllegalMove", "RecordError"}
MODULES = {
    "records": "read_text read_bytes to_bytes losses example position_text deals_where holds as_constraint "
    "Account "
    "deal_frame trick_frame play_frame",
    "players": "play_out play_game ladder commentary PlayerFault",
    "engine.endings": "solve Ending TooHard",
    "lab": "evidence",
    "table": "Flow Move Panel Button",
    "ui.table": "Flow Move Panel Button",
    "rules.setback": "setback",
    "ui.figures": "points_by_seat queen_takers moons points_by_spades save_html "
    "suit_splits safe_leads queen_odds",
    "course": "course_map placement_quiz progress_code practice",
    "workshop": "Join Leader",
    "workshop.club": "Club",
    "club": "Club",
    "my_games": "MyGames",
    "classroom": "gradebook GradebookPage HandInProgress",
}
RULE_FLAGS = (
    "--rules --queen-breaks-hearts --queen-lead-needs-break --hearts-lead-instead-of-queen "
    "--points-on-first-trick --jack-of-diamonds --moon --target --advance"
)
COMMANDS = {
    "lab": "--folder --port --no-browser",
    "app": "--folder --port --no-browser",
    "host": "--port --no-browser --network --folder --prefix --public-url",
    "score": f"--json --reading --lenient --game {RULE_FLAGS}",
    "replay": f"-o --output --deals --seat --reading {RULE_FLAGS}",
    "review": f"-o --seat --deals --all --others --samples --seed {RULE_FLAGS}",
    "match": f"--deals --seed --workers --json {RULE_FLAGS}",
    "tournament": "--deals --games -o --output --landmarks --seconds --memory --fallback "
    f"--seed --workers --json {RULE_FLAGS}",
    "claims": "--verdict --json --experiments --measure --check --refresh",
    "exercises check": "--update",
    "exercises show": "--guess --tricks",
    "exercises find": "--theme --where --tricks",
    "workshop new": "--seed --plan",
    "workshop score": "",
    "club": "",
    "assignments": "",
    "gradebook": "-o --output --lessons --encoding",
}
HANDS = "N:AJ7654.874.852.9 QT8.AKT.Q64.AKT2 92.953.AKJ73.J63 K3.QJ62.T9.Q8754"
TOTALS = {"N": 34, "E": 61, "S": 40, "W": 88}


@pytest.mark.parametrize(("place", "arguments"), (CALLS | MODULE_CALLS).items(), ids=[*CALLS, *MODULE_CALLS])
def test_a_call_takes_its_released_arguments_and_needs_no_new_one(place, arguments):
    module, _, name = place.rpartition(":")
    called = import_module(f"hearts_edu.{module}") if module else he
    for part in name.split("."):
        called = getattr(called, part)
    ordered, _, named = (part.split() for part in arguments.partition("*"))
    now = inspect.signature(called).parameters
    assert [key for key, it in now.items() if it.kind is it.POSITIONAL_OR_KEYWORD][: len(ordered)] == ordered
    assert set(named) <= set(now)
    for key, it in now.items():
        assert key in ordered or it.default is not it.empty or it.kind in (it.VAR_POSITIONAL, it.VAR_KEYWORD)


def test_the_top_level_has_these_names_and_no_others():
    assert set(he.__all__) == {name.split(".")[0] for name in CALLS} | OTHER_NAMES
    assert issubclass(he.IllegalMove, ValueError) and issubclass(he.RecordError, ValueError)


@pytest.mark.parametrize("module", MODULES)
def test_a_module_has_its_released_names(module):
    assert all(callable(getattr(import_module(f"hearts_edu.{module}"), n)) for n in MODULES[module].split())


def test_the_manual_lists_every_released_name():
    page = (REPOSITORY / "docs" / "reference" / "interface.md").read_text(encoding="utf-8")
    assert {*he.__all__, *" ".join(MODULES.values()).split()} <= set(re.findall(r"`(\w+)[`(]", page))


@pytest.mark.parametrize("path", course_notebooks(), ids=lambda path: path.name)
def test_a_notebook_imports_only_released_names(path):
    # Learners keep their edited copies of the notebooks across upgrades.
    for module, names in re.findall(r"from hearts_edu([\w.]*) import ([\w, ]+)", path.read_text("utf-8")):
        for name in names.replace(",", " ").split():
            assert f"{module}.{name}"[1:] in MODULES or name in MODULES[module[1:]].split()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_its_released_flags(command):
    parser = build_parser()
    for word in command.split():
        (commands,) = (it for it in parser._actions if isinstance(it, argparse._SubParsersAction))
        parser = commands.choices[word]
    assert set(COMMANDS[command].split()) <= set(parser._option_string_actions)


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, hearts_edu; print({'numba', 'numpy', 'pandas', 'plotly'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_script_plays_stores_and_reviews_a_deal(tmp_path):
    deal = he.Deal.from_hands(HANDS, passing="left", rules=he.Rules(), totals=TOTALS)
    assert (deal.phase, deal.turn, tuple(deal.legal_cards)) == ("pass", None, ())
    assert len(he.advise(deal.view("S"), seed=0).best) == 3
    for seat in "WNSE":
        deal = deal.pass_cards(seat, he.bot("steady", seed=0).choose_pass(deal.view(seat)))
    deal = deal.play("2C")
    advice = he.advise(deal.view(deal.turn), seed=0)
    assert advice.best in deal.legal_cards and advice.reason.endswith(".")
    assert len(advice.options) >= 1

    deal = play_out(deal, he.bot("beginner"))
    assert (deal.phase, deal.turn, deal.is_over) == ("over", None, True)
    game = he.Game(rules=he.Rules(), totals=TOTALS, next_passing="left").add(deal)
    assert game.next_passing == "right"
    assert game.totals == {seat: total + deal.scores[seat] for seat, total in TOTALS.items()}
    assert game.is_over == bool(game.winners)

    he.write(tmp_path / "game.hearts", [deal])
    record = he.read(tmp_path / "game.hearts", rules=None)
    assert (list(record.deals), list(record.scores)) == ([deal], [deal.scores])

    decisions = he.review(deal, "S", seed=0, samples=128).decisions
    assert {"trick", "played", "best", "measure", "loss", "grade", "reason"} <= set(decisions.columns)
    assert list(decisions.trick) == list(range(14)) and (decisions.loss >= 0).all()
    assert set(decisions.grade) <= {"forced", "good", "unclear", "inaccuracy", "mistake", "blunder"}
    assert len(he.replay(deal).frames) >= 53


def test_the_catalogue_has_its_released_columns_and_verdicts():
    claims = he.claims()
    assert {"claim", "verdict", "measure", "effect", "ci_low", "ci_high"} <= set(claims.columns)
    assert list(claims.claim) == list(range(1, 95))
    verdicts = {"holds", "fails", "depends", "no clear effect", "not measured", "not measurable"}
    assert set(claims.verdict) <= verdicts


def test_my_games_has_its_released_columns():
    columns = (
        "deal game when source seat opponents rules passing total score took_queen moon won help unaided "
        "lost lost_pass lost_lead lost_follow lost_discard lost_moons lost_lowman luck code"
    )
    games = MyGames()
    assert set(columns.split()) <= set(games.frame.columns)
    assert isinstance(games.record, he.Record)


def test_the_table_takes_its_released_options():
    options = {"rules": he.Rules(), "seed": 1, "names": {"N": "Left"}, "speed": "fast", "resume": "off"}
    table = he.Table(opponents="beginner", seat="E", guided=True, advanced=True, confirm=True, **options)
    assert (table.view.seat, table.deal.phase, table.game.deals) == ("E", "pass", ())
    assert he.Table(people=["One", "Two"], seed=1).deal == table.deal


@pytest.mark.parametrize(("old", "new"), [*MOVED.items(), ("workshop.club.book", "club.book")])
def test_a_module_that_has_moved_is_still_found_at_its_released_path(old, new):
    assert import_module(f"hearts_edu.{old}") is import_module(f"hearts_edu.{new}")
