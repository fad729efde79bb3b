"""Earlier releases from git: as a folder to run, or under another name so as to load beside this one."""

import io
import subprocess
import sys
import zipfile
from importlib import import_module
from pathlib import Path

COMMIT, NAME = "e7fbc0e", "hearts_released"
_ROOT = Path(__file__).parents[1]
_FOLDER = _ROOT / "build" / f"released-{COMMIT}"


def _extract(folder, *what):
    command = ["git", "archive", "--format=zip", *what]
    packed = subprocess.run(command, cwd=_ROOT, stdout=subprocess.PIPE, check=True).stdout
    zipfile.ZipFile(io.BytesIO(packed)).extractall(folder)


def unpacked(commit):
    """A folder with that commit's package and course."""
    folder = _ROOT / "build" / f"checkout-{commit}"
    if not (folder / "complete").exists():
        _extract(folder, commit, "hearts_edu", "lessons", "notebooks")
        (folder / "complete").touch()
    return folder


def released(module):
    """`released("players")` is that release's `hearts_edu.players`."""
    if not (_FOLDER / "complete").exists():
        _extract(_FOLDER / NAME, f"{COMMIT}:hearts_edu")
        for source in _FOLDER.rglob("*.py"):
            source.write_bytes(source.read_bytes().replace(b"hearts_edu", NAME.encode()))
        (_FOLDER / "complete").touch()
    if str(_FOLDER) not in sys.path:
        sys.path.append(str(_FOLDER))
    return import_module(f"{NAME}.{module}")


def _codes(cards):
    return " ".join(card.code for card in cards)


class ReleasedExpert:
    """The released expert, at one of our deals under the standard rules."""

    def __init__(self, seed):
        self._expert = released("players").bot("expert", seed)

    @staticmethod
    def warm_up():
        released("engine.warmup").kernels()

    @staticmethod
    def view_of(deal, seat):
        hands = {str(each): _codes(hand) for each, hand in deal.dealt.items()}
        theirs = released("rules").Deal.from_hands(hands, deal.passing)
        for giver, passed in deal.passes.items():
            theirs = theirs.pass_cards(str(giver), _codes(passed)) if passed else theirs
        for card in deal.played:
            theirs = theirs.play(card.code)
        return theirs.view(str(seat))

    def choose_pass(self, view):
        return _codes(self._expert.choose_pass(view))

    def choose_card(self, view):
        return self._expert.choose_card(view).code
