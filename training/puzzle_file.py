"""Naming the practice puzzles, and saving them. A new one goes at the end, so each keeps its number too."""

from hearts_edu.course.puzzle_book import FILE, HEAD, entries
from hearts_edu.records import share_code
from hearts_edu.rules.chance import derive_seed
from hearts_edu.support.atomic import write_atomic


def name_of(deal):
    """From the position alone, since a learner's progress is saved under it."""
    return f"p{derive_seed(share_code(deal)) % 16**6:06x}"


def save(changed):
    """Add or replace these entries, which are given by name."""
    write_atomic(FILE, HEAD + "\n".join((entries() | changed).values()) + "\n")
