"""Small pieces of English shared by every message."""

from __future__ import annotations

from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """
    >>> listed(["4♣", "9♦", "K♦"], "or")
    '4♣, 9♦ or K♦'
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone.

    >>> capital("passing Q♠ to West")
    'Passing Q♠ to West'
    """
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "point"), counted(3, "card")
    ('1 point', '3 cards')
    """
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"
