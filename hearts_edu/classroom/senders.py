"""Whose progress code it is, when the code doesn't say: from a file's name, or the text beside it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath

from hearts_edu.course.progress import LONGEST_NAME
from hearts_edu.support.names import clean_name

_LONGEST_LINE = 300
_MOST_WORDS = 5
_TIME = re.compile(
    r"(?i)\b(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}T?|(?:today at |yesterday at )?\d{1,2}:\d\d(?::\d\d)?"
    r"(?: ?[ap]\.?m\b\.?)?(?: ?(?:GMT|UTC)[-+\d]*)?)"
)
_ADDRESS = re.compile(r"<?([\w.+-]+@[\w.-]+)>?")
_LABEL = re.compile(r"(?i)^\W*(?:from|name|student|learner)\s*:|^\W*from\s|\sto\s+(?:everyone|me|all)\b[^:]*")
# What people call the thing that they send, and so no part of their name.
_TALK = re.compile(
    r"(?i)\b(?:hearts(?: edu)?|progress|codes?|results?|homework|chat|class|pasted|txt|untitled|"
    r"new text document|here(?:'s| is| it is)?|this is|my(?= progress| code)|mine|hi|hello|thanks|"
    r"timestamp|e-?mail|names?)\b"
)


def in_line(line: str) -> str:
    """The name in a line of a list, a sheet or a chat, if it has one.

    >>> in_line("10:02:11 From Ann Lee to Everyone: here is mine"), in_line("3. Bo (8B) - ")
    ('Ann Lee', 'Bo (8B)')
    """
    line = _LABEL.sub(" ", _TIME.sub(" ", line[:_LONGEST_LINE]))
    speaker = re.sub(r"^\W*\d+[.)]\s", "", line.partition(":")[0])
    cells = (_tidied(cell) for cell in re.split(r"[,;\t|]", _ADDRESS.sub(" ", speaker)))
    name = ", ".join(filter(None, cells)) or next(iter(_ADDRESS.findall(speaker)), "")
    return name if len(name.split()) <= _MOST_WORDS and len(name) <= LONGEST_NAME else ""


def in_file_name(path: str) -> str:
    """A learning platform gives each sender a folder, so that is tried when the file's own name is no help.

    >>> in_file_name("Ann_Lee progress (1).txt"), in_file_name("Bo/code.txt"), in_file_name("codes.txt")
    ('Ann Lee', 'Bo', '')
    """
    file = PurePath(path)
    parts = (re.sub(r"\(\d+\)$|_\d+_assignsubmission.*", "", part) for part in (file.stem, file.parent.name))
    names = (_tidied(part.replace("_", " ")) for part in parts)
    return next((name[:LONGEST_NAME] for name in names if any(map(str.isalpha, name))), "")


def beside_codes(gaps: Sequence[str]) -> list[str]:
    """A name, or nothing, for each code, from the text before, between and after the codes."""
    lines = [gap.split("\n") for gap in gaps]
    count = len(gaps) - 1
    # Words between two codes on a line belong to the second, unless the first code has none before it.
    leads = [in_line(lines[place][-1]) for place in range(count)]
    trails = [in_line(lines[place + 1][0]) for place in range(count)]
    inner = [list(filter(None, map(in_line, each[1:-1]))) for each in lines]
    inner[0] = list(filter(None, map(in_line, lines[0][:-1])))
    inner[-1] = list(filter(None, map(in_line, lines[-1][1:])))
    is_signed_below = not inner[0] and not leads[0] and bool(inner[-1])
    names = []
    for place in range(count):
        own_line = [leads[place], trails[place]]
        if not leads[0] and place and len(lines[place]) == 1:
            own_line.reverse()
        other_line = inner[place + 1][:1] if is_signed_below else inner[place][-1:]
        names.append(next(filter(None, [*own_line, *other_line]), ""))
    return names


def _tidied(text: str) -> str:
    name = clean_name(_TALK.sub(" ", text)).strip(" -–—>*•.!\"'[]")
    return name if any(map(str.isalnum, name)) else ""
