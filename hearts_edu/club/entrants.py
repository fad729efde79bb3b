"""Reading a typed list of the people in a knockout."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hearts_edu.club.results import identity
from hearts_edu.rules.words import listed

_BULLET = re.compile(r"^\s*(?:[-*•–]|\d+[.)])\s+")
_COMMAS = ",;\t，、；"
_NAME = re.compile(rf'\s*["“]([^"”]+)["”]\s*|([^{_COMMAS}]+)')


def names_in(text: str, members: Sequence[str] = ()) -> tuple[list[str], str]:
    """The names, and a remark if they could be read another way. Lines and commas both part them.

    A name with a comma in it is in quotes, or is a member's and has a line to itself.

    >>> names_in('Ann, Bo,\\n2. Cy, Di and "Lee, Jo"')[0]
    ['Ann', 'Bo', 'Cy', 'Di', 'Lee, Jo']
    """
    known = set(map(identity, members))
    lines = [line for whole in text.splitlines() if (line := _BULLET.sub("", whole).strip(_COMMAS + " "))]
    by_line = [[line] if identity(line) in known else _parts(line) for line in lines]
    names = [name for parts in by_line for name in parts]
    # "Lee, Jo" on each line might be a family name and a first name.
    pairs = [name for parts in by_line if len(parts) == 2 for name in parts]
    if len(lines) > 1 and not known.issuperset(map(identity, pairs)):
        advice = "If a comma belongs in a name, draw again with that name in quotes."
        return names, f"They are {listed(names)}. {advice}"
    return names, ""


def names_in_words(words: Sequence[str], members: Sequence[str] = ()) -> tuple[list[str], str]:
    """As `names_in`, for a command's arguments, where quotes have already made each a name."""
    if len(words) == 1:
        return names_in(words[0], members)
    known, names = set(map(identity, members)), []
    for word in words:
        parts = _parts(word)
        is_list = len(parts) != 2 or known.issuperset(map(identity, parts))
        names += parts if is_list and identity(word) not in known else [word.strip(_COMMAS)]
    whole = [f'"{name}"' for name in names if "," in name and identity(name) not in known]
    return names, f"Drawn as one person each, comma and all: {listed(whole)}." if whole else ""


def _parts(line: str) -> list[str]:
    if "," in line:
        line = re.sub(r'\s(?:and|&)\s(?=[^,"“”]*$|["“])', ",", line)
    return [name for found in _NAME.finditer(line) if (name := (found[1] or found[2]).strip())]
