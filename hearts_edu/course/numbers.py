"""A number or a chance, as people type one."""

from __future__ import annotations

import re
from fractions import Fraction

from hearts_edu.records.errors import quoted
from hearts_edu.records.text import plain

_LONGEST = 60
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(f"{_SMALL} sixteen seventeen eighteen nineteen".split())}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)} | {"none": 0, "hundred": 100}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_CHANCES = {"certain": "100%", "always": "100%", "impossible": "0%", "never": "0%", "evens": "50%"}
_NUMBER = r"([0-9]+(?:[.,][0-9]+)*|[.,][0-9]+)"
_HEDGE = r"^(?:it's |it is |[=~≈] ?)?(?:(?:about|around|roughly|approx\.?|approximately|maybe|exactly) )?"
_NOUN = r" (?:chances?|times?|cards?|points?|tricks?|deals?|leads?|players?|(?:club|diamond|heart|spade)s?)\b"
_PERCENT = r"(?:%|per ?cent|pct)"
HOW_TO_TYPE_A_CHANCE = "like 35%, 0.35 or 1 in 3"


def read_number(text: str) -> Fraction:
    """
    >>> [float(read_number(text)) for text in ("4", "four cards", "−10", "2,5", "about 2½")]
    [4.0, 4.0, -10.0, 2.5, 2.5]
    """
    found = re.fullmatch(
        rf"(-|minus|\+)? ?(?:([0-9]+) (?=[0-9]+ ?/))?{_NUMBER}(?: ?/ ?{_NUMBER})?", _tidy(text)
    )
    if not found:
        raise ValueError(f"{quoted(text)} can't be read as one number. Type it in figures, like 4 or 2.5.")
    size = int(found[2] or 0) + _ratio(found[3], found[4] or "1")
    return -size if found[1] in ("-", "minus") else size


def read_chance(text: str) -> Fraction:
    """From 0 to 1. A bare number is a percentage if it is over 1, and a share of 1 if it is under.

    >>> [float(read_chance(text)) for text in ("35%", "35", "0,35", "7/20", "7 in 20", "13 to 7 against")]
    [0.35, 0.35, 0.35, 0.35, 0.35, 0.35]
    """
    words = _tidy(text)
    chance = _chance(_CHANCES.get(words, words), quoted(text))
    if chance > 1:
        raise ValueError(f"{quoted(text)} is more than certain. A chance runs from 0% to 100%.")
    return chance


def is_written_as_a_chance(text: str) -> bool:
    return bool(re.search(rf"{_PERCENT}| in | out of ", _tidy(text)))


def as_percent(chance: Fraction | float) -> str:
    """
    >>> [as_percent(chance) for chance in (0.35, 1 / 3, 0.0128, 0.9999, 1)]
    ['35%', '33.3%', '1.3%', '99.99%', '100%']
    """
    percent = 100 * float(chance)
    # Only what is certain may be rounded to look so.
    places = next((n for n in range(1, 12) if 0 < round(percent, n) < 100), 1)
    return f"{percent:.{places}f}".rstrip("0").rstrip(".") + "%"


def as_number(number: Fraction) -> str:
    return f"{float(number):.4f}".rstrip("0").rstrip(".").replace("-", "−")


def _chance(words: str, typed: str) -> Fraction:
    if found := re.fullmatch(rf"{_NUMBER} ?{_PERCENT}|% ?{_NUMBER}", words):
        return _decimal(found[1] or found[2]) / 100
    if found := re.fullmatch(rf"([0-9]+) ([0-9]+)/([0-9]+) ?{_PERCENT}", words):
        return (int(found[1]) + _ratio(found[2], found[3])) / 100
    if re.fullmatch(rf"{_NUMBER} ?%? ?(?:-|to) ?{_NUMBER} ?{_PERCENT}", words):
        raise ValueError(f"{typed} is a range. Type one chance from the middle of it.")
    if re.fullmatch(_NUMBER, words):
        if (number := _decimal(words)) == 1:
            raise ValueError(f"{typed} could mean 1% or 100%. Type it with a % sign.")
        return number / 100 if number > 1 else number
    if re.fullmatch("50 ?[-/: ] ?50", words):
        return Fraction(1, 2)
    if found := re.fullmatch(rf"{_NUMBER}[ -]?([/÷]|in|out of|of)(?: every| a)?[ -]?{_NUMBER}", words):
        part, whole = _decimal(found[1]), _decimal(found[3])
        if found[2] == "/" and 0 < part < whole and part + whole == 100:
            either = f"{as_percent(part / 100)} or {as_percent(part / whole)}"
            raise ValueError(f"{typed} could mean {either}. Type it with a % sign.")
        return _ratio(found[1], found[3])
    if found := re.fullmatch(rf"{_NUMBER} ?(?::|to|-) ?{_NUMBER}(?: (against|on|for|in favou?r))?", words):
        first, second = _decimal(found[1]), _decimal(found[2])
        if not found[3] or not first + second:
            raise ValueError(f"{typed} could be a range, or odds either way. Type one chance, like 35%.")
        return (second if found[3] == "against" else first) / (first + second)
    raise ValueError(f"{typed} can't be read as one chance. Type it {HOW_TO_TYPE_A_CHANCE}.")


def _tidy(text: str) -> str:
    """In lower case and in figures, without hedges and nouns."""
    if not text.strip():
        raise ValueError("Type your answer in the box first.")
    if len(text) > _LONGEST:
        raise ValueError(f"That is too long for a number. The limit is {_LONGEST} characters.")
    # Made plain, 2½ would be 21/2.
    words = plain(re.sub("(?=[¼-¾⅐-⅞])", " ", text)).lower().replace("⁄", "/")
    words = re.sub(_NOUN, "", re.sub(_HEDGE, "", " ".join(words.split()).strip("\"'").rstrip(".!? ")))
    words = re.sub(r"\b(?:an?|one) (?=hundred)|^a (?=[0-9])", "", words)
    words = re.sub(
        rf"\b({_TENS.replace(' ', '|')})[- ]({'|'.join(_SMALL.split()[1:10])})\b",
        lambda found: str(_WORDS[found[1]] + _WORDS[found[2]]),
        words,
    )
    words = re.sub("[a-z]+", lambda found: str(_WORDS.get(found[0], found[0])), words)
    if part := re.fullmatch(rf"(?:an? |([0-9]+)[- ])?({'|'.join(_PARTS)})s?", words):
        return f"{part[1] or 1}/{_PARTS[part[2]]}"
    return words


def _ratio(top: str, bottom: str) -> Fraction:
    if not _decimal(bottom):
        raise ValueError("Nothing can be divided by 0. Check the second number.")
    return _decimal(top) / _decimal(bottom)


def _decimal(figures: str) -> Fraction:
    if re.fullmatch("[1-9][0-9]{0,2},[0-9]{3}", figures):
        either = f"{figures.replace(',', '')} or {figures.replace(',', '.')}"
        raise ValueError(f"{quoted(figures)} could mean {either}. Type the one that you mean.")
    if len(re.findall("[.,]", figures)) > 1:
        raise ValueError(f"{quoted(figures)} has too many marks. Leave out any between the thousands.")
    return Fraction(figures.replace(",", "."))
