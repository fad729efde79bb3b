"""How a tournament finds its entrants, and the bot in each."""

import sys

import pytest

import hearts_edu as he
from hearts_edu.players.custom_players import what_happened
from hearts_edu.players.tournaments.entries import IN_ENTRANT, entries
from hearts_edu.players.tournaments.loading import NoPlayer, load
from tests.players.entrants import bot_file, notebook, write_all

IMPORT = "import hearts_edu as he\n"
FUNCTIONS = "name = 'loose'\ndef choose_pass(view): pass\ndef choose_card(view): pass\n"


@pytest.fixture
def loaded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setitem(sys.modules, "entrant", None)
    return lambda name, content: load(entries(write_all(tmp_path, {name: content}) / name, ())[0])


def names(*given):
    return [entry.name for entry in entries(*given)]


def test_a_folder_has_an_entrant_for_each_file_and_for_each_students_own_folder(tmp_path):
    files = ["Åsa.py", "bo.ipynb", "cy.py", "cy.ipynb", "steady.py", "_shared.py", "._bo.py", "notes.txt"]
    files += [".ipynb_checkpoints/bo.ipynb", "di/one/chance.ipynb", "data/x.csv", "ed/a.py", "ed/b.py"]
    write_all(tmp_path, dict.fromkeys(files, notebook("1")) | {"di/three/bot.ipynb": notebook("my_bot = 1")})
    found = {entry.name: entry for entry in entries(tmp_path, ["steady"])}
    assert list(found) == ["bo", "cy.ipynb", "cy.py", "steady", "Åsa", "di", "ed", "steady (built-in)"]
    assert (
        found["di"].path.name == "bot.ipynb" and found["ed"].problem == "None of a.py and b.py has a my_bot."
    )


def test_an_entrant_cannot_start_a_tournament_of_its_own(monkeypatch):
    monkeypatch.setenv(IN_ENTRANT, "1")
    with pytest.raises(ValueError, match="can't start a tournament"):
        he.tournament("steady")


def test_names_are_distinct_and_a_small_field_is_made_up_to_four():
    assert names([he.bot("steady"), he.bot("steady"), "Random"], "random") == [
        *("steady", "steady 2", "random", "steady (built-in)")
    ]
    assert names({"Ann": "lowman"}, None) == ["Ann", "steady", "beginner", "random"]
    assert names([dict] * 4, ()) == ["dict", "dict 2", "dict 3", "dict 4"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (bot_file(), "Mine"),
        (bot_file(top="class Better(Mine): pass"), "Better"),
        (bot_file(top="class Other(Mine): pass\nclass Last(Mine): pass\nmy_bot = Other"), "Other"),
        (bot_file(top="class Other(Mine): pass\nbot = Mine()\nspare = Other()"), "Mine"),
        (bot_file(top=IMPORT + "bot = he.bot('steady')"), "Mine"),
        (bot_file(top="if __name__ == '__main__':\n    1 / 0"), "Mine"),
        (IMPORT + "from hearts_edu.players import Bot, Player\nann = he.bot('lowman')", "lowman"),
        (IMPORT + "helper = he.bot('steady')\n" + FUNCTIONS, "loose"),
        (bot_file(top="Mine.name = 'Åsa'").replace("\n", "\r\n").encode("utf-8-sig"), "Åsa"),
        (bot_file(top="Mine.name = 'Åsa'").encode("utf-16"), "Åsa"),
    ],
)
def test_the_player_in_a_file_is_found(loaded, text, name):
    player = loaded("one.py", text)
    assert getattr(player, "name", type(player).__name__) == name


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("one.py", "x = 1", "one.py has no player"),
        ("one.py", bot_file(top="class A(Mine): pass\nclass B(Mine): pass"), "more than one player: A and B"),
        (
            "one.py",
            "class Half:\n    def choose_card(self, view): pass",
            "^Half isn't a player: .* choose_pass",
        ),
        ("one.ipynb", notebook(bot_file()), "one.ipynb has no player.* my_bot = "),
        ("one.ipynb", notebook("my_bot = None"), "None isn't a player"),
    ],
)
def test_a_file_with_no_clear_player_says_so(loaded, file, text, words):
    with pytest.raises(NoPlayer, match=words):
        loaded(file, text)


def test_only_what_the_bot_needs_is_run_from_a_notebook(loaded):
    text = notebook(
        {"cell_type": "markdown", "source": "my_bot = the best"},
        "%pip install nothing\n" + IMPORT + "!echo no\nhe.bot?\nprint(1 / 0)",
        "WORDS = ['a']\nview = 1 / 0\nWORDS.append('b')\nfor letter in 'cd':\n    WORDS += [letter]",
        "def add():\n    WORDS.extend('e')\nadd()\ndef unused():\n    return missing",
        "%%time\ndef joined(view):\n    return ''.join(view)",
        "this cell isn't Python",
        "import operator\nWORDS = [operator.add(word, '') for word in WORDS]",
        "for letter in missing: pass\nword = 1 / 0\nprint(operator.add(1, missing))",
        {"source": "list.append(WORDS, 'f')", "metadata": {"tags": ["bot"]}},
        "my_bot = he.bot('random')\nraise NotImplementedError()",
        "my_bot = my_bot.named(joined(WORDS))\nresult = he.match(my_bot, 1 / 0)\nassert my_bot.explain(view)",
    )
    assert loaded("one.ipynb", text).name == "abcdef"


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (
            ["def make(): pass", "x = 1\ndef make(:", "my_bot = make()"],
            "SyntaxError in one.ipynb, cell 2, line 2",
        ),
        (["1", "def make():\n    1 / 0", "my_bot = make()"], "ZeroDivisionError in make, cell 2, line 2"),
        (["1", "my_bot = make()"], "NameError in one.ipynb, cell 2, line 1"),
    ],
)
def test_an_error_that_the_bot_depends_on_names_its_cell(loaded, cells, words):
    with pytest.raises(Exception) as caught:
        loaded("one.ipynb", notebook(*cells))
    caught.value.__traceback__ = caught.value.__traceback__.tb_next.tb_next
    assert words in what_happened(caught.value)


@pytest.mark.parametrize("content", ["", "{", "[]", '{"cells": [1]}', b"\x89PNG\0\0\1\xff"])
def test_a_damaged_notebook_is_one_entrants_problem(tmp_path, content):
    entry = entries(write_all(tmp_path, {"one.ipynb": content}), ())[0]
    assert entry.problem.startswith("one.ipynb can't be read: ")
