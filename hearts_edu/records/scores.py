"""Whether four numbers can be one deal's scores, and if not, why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hearts_edu.records.errors import RecordError, fault
from hearts_edu.records.house_rules import flags_for, how_to_pass
from hearts_edu.rules import SEATS, Rules
from hearts_edu.rules.options import MOON_RULES
from hearts_edu.rules.scoring import ALL_POINTS, JACK_SCORE
from hearts_edu.rules.words import counted, listed

_MOONS = {"add": [0, 26, 26, 26], "subtract": [-26, 0, 0, 0]}
_QUEEN = 13
_ANY_SCORING = (Rules(moon="choose"), Rules(moon="choose", jack_of_diamonds=True))
_MOST_EXPLAINED, _MOST_NAMED = 12, 200
_LENIENT = "To take the rows as written, read it with lenient=True, or give the command --lenient."


def can_score(row: Sequence[int], rules: Rules) -> bool:
    """
    >>> can_score([0, 5, 8, 13], Rules()), can_score([7, 7, 6, 6], Rules())
    (True, False)
    """
    if not rules.jack_of_diamonds:
        return _without_jack(sorted(row), rules)
    return any(
        _without_jack(sorted(score - JACK_SCORE * (seat == taker) for seat, score in enumerate(row)), rules)
        for taker in range(4)
    )


def _without_jack(rising: list[int], rules: Rules) -> bool:
    if sum(rising) == ALL_POINTS:
        return rising[0] >= 0 and _QUEEN <= rising[-1] < ALL_POINTS
    return any(rising == scores and rules.moon in (way, "choose") for way, scores in _MOONS.items())


def other_scorings(rules: Rules) -> Iterator[Rules]:
    """The other ways to score, nearest first."""
    for jack in (rules.jack_of_diamonds, not rules.jack_of_diamonds):
        for moon in (rules.moon, *(way for way in MOON_RULES if way != rules.moon)):
            if (other := rules.but(jack_of_diamonds=jack, moon=moon)) != rules:
                yield other


@lru_cache(maxsize=4096)
def is_deal(row: tuple[int, ...]) -> bool:
    """Whether a deal can give this row under any house rules, or it is a moon written as 26."""
    return any(can_score(row, rules) for rules in _ANY_SCORING) or sorted(row) == [0, 0, 0, ALL_POINTS]


def moon_scores(row: Sequence[int], rules: Rules) -> list[int] | None:
    """The scores of a moon that was written as its points, if this is one and the rules say how it scores.

    >>> moon_scores([0, 0, 0, 26], Rules())
    [26, 26, 26, 0]
    """
    for taker in range(4) if rules.jack_of_diamonds else [None]:
        jack = [JACK_SCORE * (seat == taker) for seat in range(4)]
        points = [score - off for score, off in zip(row, jack, strict=True)]
        if sorted(points) == [0, 0, 0, ALL_POINTS] and rules.moon != "choose" and not can_score(row, rules):
            added = ALL_POINTS if rules.moon == "add" else 0
            return [added - taken + off for taken, off in zip(points, jack, strict=True)]
    return None


def house_rule(row: Sequence[int], before: Sequence[int]) -> str:
    """A house rule that the kit doesn't play, and that would give this row after the totals `before`."""
    if sorted(row) in ([0, 39, 39, 39], [0, 52, 52, 52], [-39, 0, 0, 0], [-52, 0, 0, 0]):
        return "It looks like shooting the sun, which is a house rule for taking every trick."
    for seat, total in enumerate(before):
        for exact, back in ((100, 50), (100, 0), (50, 0), (50, 25), (104, 0)):
            if total + row[seat] == back and is_deal((*row[:seat], exact - total, *row[seat + 1 :])):
                return f"It looks like a drop from exactly {exact} to {back}, which is a house rule."
    return ""


def slip(
    place: str, row: Sequence[int], rules: Rules, what: str, before: Sequence[int] = (), hint: str = ""
) -> RecordError:
    """Why no deal gives this row, with the likeliest slip or house rule."""
    error = _why_not(place, row, rules, what)
    return error.amended(
        cause=f"{error.cause} {house_rule(row, before) or hint or _likeliest(row, rules)}".strip()
    )


def _likeliest(row: Sequence[int], rules: Rules) -> str:
    if other := next((other for other in other_scorings(rules) if can_score(row, other)), None):
        return f"It fits the house rules of {flags_for(other, rules)}."
    for seat, score in enumerate(row):
        meant = int(str(abs(score))[::-1])
        if score > 9 and meant > 9 and can_score([*row[:seat], meant, *row[seat + 1 :]], rules):
            return f"Is {score} a slip for {meant}?"
    usual = ALL_POINTS + JACK_SCORE * rules.jack_of_diamonds
    if sorted(row)[2] == ALL_POINTS and max(row) == ALL_POINTS:
        return "Is it a moon? That gives 0 to the shooter and 26 to each of the others."
    if abs(off := sum(row) - usual) == _QUEEN:
        return f"Was the queen of spades {'counted twice' if off > 0 else 'left out'}?"
    if 0 < abs(off) < _QUEEN:
        return f"Most likely {counted(abs(off), 'heart')} {'too many' if off > 0 else 'too few'} got counted."
    return "A score may be mistyped or missing." if off else ""


def check_scores(
    rows: Sequence[tuple[str, Sequence[int]]], rules: Rules, remarks: list[str] | None = None
) -> None:
    """Refuse the rows, each with its place, that no deal can give. With `remarks`, just remark on them."""
    slips = [slip(place, row, rules, "the scores") for place, row in rows if not can_score(row, rules)]
    settle(slips, [row for _, row in rows], rules, remarks)


def settle(
    slips: Sequence[RecordError], rows: Sequence[Sequence[int]], rules: Rules, remarks: list[str] | None
) -> None:
    """Remark on each slip among these rows of scores, or with no `remarks`, refuse them all at once."""
    if remarks is not None:
        remarks += [f"Taken as written, {error}" for error in slips]
    elif slips:
        error = together(slips).amended(slips=True, advice=_LENIENT)
        other = next((o for o in other_scorings(rules) if all(can_score(row, o) for row in rows)), None)
        if other and not all(can_score(row, rules) for row in rows):
            error.amended(
                advice=f"Every row fits other house rules: {how_to_pass(other, rules)}.", rules=other
            )
        raise error


def together(errors: Sequence[RecordError]) -> RecordError:
    """The first error, with the others on lines of their own."""
    first, rest = errors[0], [error.place for error in errors[_MOST_EXPLAINED:]]
    lines = [first.cause, *(str(error)[0].upper() + str(error)[1:] for error in errors[1:_MOST_EXPLAINED])]
    if rest:
        more = [f"{len(rest) - _MOST_NAMED:,} more"] if len(rest) > _MOST_NAMED else []
        lines.append(f"Also wrong: {listed(rest[:_MOST_NAMED] + more)}.")
    return RecordError().amended(**vars(first) | {"cause": "\n".join(lines)})


def _why_not(place: str, row: Sequence[int], rules: Rules, what: str) -> RecordError:
    jack = JACK_SCORE * rules.jack_of_diamonds
    moons = {way: sum(scores) + jack for way, scores in _MOONS.items() if rules.moon in (way, "choose")}
    these = f"{what} ({listed(row)})"
    if sum(row) in moons.values():
        return fault(place, f"{these} add up to {sum(row)}, as after a moon, but no moon gives them.")
    if sum(row) != ALL_POINTS + jack:
        return fault(
            place,
            f"{these} add up to {sum(row)}. A deal's scores add up to {ALL_POINTS + jack}, "
            f"or {listed(moons.values(), 'or')} after a moon.",
        )
    if min(row) < jack:
        return fault(place, f"{what} include {min(row)}, which is too small.", SEATS[row.index(min(row))])
    if max(row) >= ALL_POINTS + jack and row.count(0) >= 2:
        way = "-26 for the shooter" if rules.moon == "subtract" else "0 for the shooter and 26 for the others"
        return fault(place, f"taking all 26 points is a moon. Write it as {way}.", SEATS[row.index(max(row))])
    return fault(place, f"no deal gives {these}: whoever takes the queen of spades has at least 13 points.")
