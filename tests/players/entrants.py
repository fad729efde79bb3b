"""Entrants' files, as a class would hand them in."""

import json


def bot_file(card="return min(view.legal_cards)", top=""):
    return f"""import mmap, os, random, sys, time
class Mine:
    def choose_pass(self, view):
        return view.hand[:3]
    def choose_card(self, view):
        {card}
{top}
"""


def notebook(*cells):
    """A cell is its code, or a dict of whatever differs from a plain code cell."""
    cells = [{"source": cell.splitlines(keepends=True)} if isinstance(cell, str) else cell for cell in cells]
    return json.dumps(
        {"cells": [{"cell_type": "code", "metadata": {}} | cell for cell in cells], "nbformat": 4}
    )


def write_all(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
