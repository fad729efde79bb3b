"""Dealing to a constraint, which may be written in plain English."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, TypeAlias

from hearts_edu.records.dealing.constraints import Constraint, all_of, any_of, holds
from hearts_edu.records.dealing.counting import ConstraintError
from hearts_edu.records.dealing.shapes import PATTERN, shaped, split
from hearts_edu.records.errors import quoted
from hearts_edu.records.text import plain, read_any_hand
from hearts_edu.rules import JACK, PACK, QUEEN, QUEEN_OF_SPADES, SEATS, SPADES, SUITS, Card, Deal, Rules, Seat
from hearts_edu.rules.chance import derive_seed

ConstraintLike: TypeAlias = str | Constraint | Mapping[Any, str] | Iterable[str | Constraint]
_Condition: TypeAlias = Callable[[Seat], Constraint]

_WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_NUMBER = rf"(?:[0-9]{{1,2}}|{'|'.join(_WORDS)})\b"
_RANK = rf"(?:10|[2-9tjqka]|jack|queen|king|ace|{'|'.join(_WORDS[2:11])})\b"
_SUIT = r"(?:(?:club|diamond|heart|spade)s?\b|[♣♦♥♠])"
_CODE = r"(?:(?:10|[2-9tjqka])(?:[cdhs]\b|[♣♦♥♠])|[♣♦♥♠](?:10|[2-9tjqka])\b)"
_JOIN = r"(?:,? (?:and|or|nor) |, ?| )"
_CARD_RUN = rf"(?:{_CODE}|(?:the )?{_RANK}(?:{_JOIN}(?:the )?{_RANK}){{0,12}} of {_SUIT})"
_SEAT = r"(?:north|east|south|west|[nesw]|i|you)"
_VERB = (
    r"(?:(?:doesn't|does not|don't|do not) (?:have|hold)|lacks?|(?:was|is|are) dealt|"
    r"(?:must |should )?(?:has|have|holds?|gets?|be)|isn't|is|are|am|(?=void))"
)
_SUBJECT = re.compile(
    rf"\b((?:either |both |neither )?{_SEAT}(?:(?:,? (?:and|or|nor) |, ){_SEAT})*|"
    rf"(?:every|some|no ?)(?:one|body)|each seat)(?: each| both| all)?(?: ({_VERB})(?:\b|$)|:)"
)
_GAP = re.compile(r"(?:[\s,;.]|\b(?:and|with|but|plus|including|also|is|has|holds|while)\b)*")
_AMOUNT = (
    rf"(?P<before>exactly|just|only|at least|at most|up to|(?:no )?(?:more|fewer|less) than|between)? ?"
    rf"(?P<low>{_NUMBER}|(?:no|an?|any|some|all(?: the)?)\b)"
    rf"(?: ?(?P<link>to|-|or|(?(before)and|to)) ?(?P<high>{_NUMBER}))?(?P<after>\+| or (?:more|fewer|less))?"
)
_THINGS = (
    rf"(?P<size>small|big|low|high|other)? ?(?P<things>{_SUIT}(?:(?: or | nor ){_SUIT})*|guards?|"
    r"point cards?|points|cards?|(?:ace|king|queen|jack)s?\b(?! of))"
    rf"(?: (?P<side>below|under|above|over) the (?P<rank>{_RANK}))?(?P<late> or (?:more|fewer|less))?"
)
_COUNTED = re.compile(f"{_AMOUNT} ?{_THINGS}")
_SHORT = re.compile(
    r"(?:an? )?(void|singleton|doubleton)s?"
    rf"(?: (?:in |of )?(?:an?y? suit|({_SUIT}(?:{_JOIN}(?:in )?{_SUIT})*)))?"
)
_NAMED = re.compile(
    rf"(?:either |both )?(?:the |an? (?=bare|single|lone|unguarded))?((?:bare|singleton|lone|unguarded) )?"
    rf"((?:{_CARD_RUN}|queen\b)(?:{_JOIN}?(?:the )?{_CARD_RUN})*)"
)
_PBN = re.compile(r"[0-9tjqka-]*(?:\.[0-9tjqka-]*){3}")
_PATTERNS = rf"(?:either )?((?:an? )?{PATTERN}(?:(?:,? or |, )(?:an? )?{PATTERN})*)"
_SHAPE_WORD = "(?:shaped?|hand|pattern|distribution)"
_SHAPE = re.compile(rf"(?:(?:an?|the) )?(?:{_SHAPE_WORD}(?: of)? )?{_PATTERNS}(?: {_SHAPE_WORD})?")
_SPLIT = re.compile(rf"(?:\bthe )?({_SUIT}) (?:(?:are )?(?:split|break|divide)[sd]?|are) {_PATTERNS}")
_NOT = re.compile(
    r"(?:not|without|neither|lacks|(?:doesn't|does not) (?:have|hold))\b ?|no (?=queen\b|" + _CARD_RUN + ")"
)
_HELP = (
    "Write a seat and what it holds, like 'South has the queen and three guards', 'West is void in clubs', "
    "'East is 4-3-3-3' or 'North has the ace of hearts and at least 5 diamonds'."
)


def deal_where(
    constraint: ConstraintLike,
    seed: int | str | None = None,
    passing: str | None = "left",
    rules: Rules | None = None,
    totals: Mapping[Any, int] | None = None,
) -> Deal:
    """A random deal whose hands, before any pass, fit the constraint. All that fit are equally likely.

    >>> deal = deal_where("South has the queen and three guards; West is void in clubs", seed=1)
    >>> len(deal.hands["S"].of("S")), deal.holder_of("QS"), deal.hands["W"].of("C")
    (4, 'S', no cards)
    """
    return as_constraint(constraint).deal(seed, passing, rules, totals)


def deals_where(constraint: ConstraintLike, count: int, seed: int | str = 0, **options: Any) -> list[Deal]:
    """Several independent deals. The options are those of `deal_where`."""
    wanted = as_constraint(constraint)
    wanted.check()
    return [wanted.deal(derive_seed(seed, number), **options) for number in range(count)]


def as_constraint(given: ConstraintLike) -> Constraint:
    """A constraint from a sentence, a list of sentences and constraints, or phrases by seat.

    >>> f"{as_constraint({'W': 'void in clubs'}).chance:.2%}"
    '1.28%'
    """
    if isinstance(given, Constraint):
        return given
    if isinstance(given, str):
        return _read(given)
    if isinstance(given, Mapping):
        given = [f"{Seat(seat).full_name} has {phrase}" for seat, phrase in given.items()]
    if not isinstance(given, Iterable) or not (parts := list(given)):
        raise ConstraintError(f"{given!r} isn't a constraint. {_HELP}")
    if all(isinstance(part, str) for part in parts):
        return _read("; ".join(map(str, parts)))
    return all_of([as_constraint(part) for part in parts])


@lru_cache(maxsize=256)
def _read(text: str) -> Constraint:
    if len(text) > 1500:
        raise ConstraintError(f"That is too long for a constraint. {_HELP}")
    words = " ".join(plain(text).lower().replace("\n", "; ").split())
    # A split is about a suit and not a seat, so it is taken out before the seats' clauses are read.
    parts = [split(Card("2" + suit).suit, *re.findall(PATTERN, ways)) for suit, ways in _SPLIT.findall(words)]
    lead, *clauses = _SUBJECT.split(_SPLIT.sub(";", words))
    if not (clauses or parts) or not _GAP.fullmatch(lead):
        raise ConstraintError(f"It isn't clear whose hand {quoted(lead.strip())} is about. {_HELP}")
    parts += [
        part
        for who, verb, phrase in zip(clauses[::3], clauses[1::3], clauses[2::3], strict=True)
        for part in _clause(who, verb or "has", phrase)
    ]
    return all_of(parts).called(text.strip())


def _clause(who: str, verb: str, phrase: str) -> list[Constraint]:
    conditions = _conditions(phrase, denied=bool(re.search("n't|not|lack", verb)))
    words = re.findall(rf"\b{_SEAT}\b", who)
    seats = [Seat.S if word in ("i", "you") else Seat(word) for word in words] or list(SEATS)
    nobody = re.match("no ?(?:one|body)|neither", who)
    if nobody or who.startswith("some") or " or " in who:
        each = [all_of([condition(seat) for _, condition in conditions]) for seat in seats]
        whole = all_of([~one for one in each]) if nobody else any_of(each)
        return [whole.called(f"{who} {verb} {phrase.strip(' ,;.')}")]
    return [
        condition(seat).called(f"{seat.full_name}: {said}")
        for seat in seats
        for said, condition in conditions
    ]


def _conditions(phrase: str, denied: bool) -> list[tuple[str, _Condition]]:
    """Each thing that a phrase says of a hand, with its words."""
    found: list[tuple[str, _Condition]] = []
    named: list[Card] = []  # filled as the phrase is read, so guards may come before their queen
    place = _skip(phrase, 0)
    while place < len(phrase) or not found:
        start = place
        if negative := _NOT.match(phrase, place):
            place = negative.end()
        is_denied = bool(negative) or (denied and not found)
        kinds = (_PBN, _NAMED, _COUNTED, _SHORT, _SHAPE)
        matches = [match for kind in kinds if (match := kind.match(phrase, place))]
        if not matches:
            rest = phrase[start:].strip(" ,;.")
            raise ConstraintError(f"{quoted(rest)} isn't understood. {_HELP}" if rest else _HELP)
        match = max(matches, key=lambda match: match.end())
        condition: _Condition
        if match.re is _PBN:
            condition = partial(holds, cards=read_any_hand(match[0]))
        elif match.re is _SHAPE:
            condition = partial(_shaped, re.findall(PATTERN, match[1]))
        elif match.re is _NAMED:
            cards = _cards(match[2])
            named += [] if is_denied else cards
            condition = partial(_named, cards, match, is_denied)
        else:
            condition = partial(_counted, match, named) if match.re is _COUNTED else partial(_short, match)
        if is_denied and match.re is not _NAMED:
            condition = partial(_opposite, condition)
        said = ("not " if is_denied and not negative else "") + phrase[start : match.end()]
        found.append((said, condition))
        place = _skip(phrase, match.end())
    return found


def _skip(phrase: str, place: int) -> int:
    gap = _GAP.match(phrase, place)
    pbn = _PBN.search(phrase, place)
    # A hand with no spades starts with a dot.
    return min(gap.end() if gap else place, pbn.start() if pbn and pbn[0].strip(".") else len(phrase))


def _opposite(condition: _Condition, seat: Seat) -> Constraint:
    return ~condition(seat)


def _shaped(shapes: list[str], seat: Seat) -> Constraint:
    return shaped(seat, *shapes)


def _cards(text: str) -> list[Card]:
    found = []
    for run in re.findall(rf"{_CARD_RUN}|queen", text):
        ranks, _, suit = run.partition(" of ")
        if suit and re.match("(?:the )?queen(?! of)", run) and Card("2" + suit).suit is not SPADES:
            raise ConstraintError(f"In {quoted(run)}, which queen is meant? Write her as QS, QH, QD or QC.")
        if suit:
            found += [Card(rank + suit) for rank in re.findall(rf"\b{_RANK}", ranks)]
        else:
            found.append(QUEEN_OF_SPADES if run == "queen" else Card(run))
    return found


def _named(cards: list[Card], match: re.Match[str], denied: bool, seat: Seat) -> Constraint:
    either = re.search(r"\bn?or\b", match[2])
    if either and " and " in match[2]:
        raise ConstraintError(f"{quoted(match[0])} mixes 'and' with 'or'. Give each part its own sentence.")
    if denied and not match[1] and not match[0].startswith("both"):
        return holds(seat, cards, 0)
    wanted = holds(seat, cards, at_least=1) if either else holds(seat, cards)
    if match[1]:
        wanted &= holds(seat, cards[0].suit, 1 if either else len(cards))
    return ~wanted if denied else wanted


def _short(match: re.Match[str], seat: Seat) -> Constraint:
    length = ("void", "singleton", "doubleton").index(match[1])
    each = [holds(seat, suit, length) for suit in re.findall(_SUIT, match[2] or "") or SUITS]
    return all_of(each) if match[2] and " or " not in match[2] else any_of(each)


def _counted(match: re.Match[str], named: list[Card], seat: Seat) -> Constraint:
    things = match["things"]
    if things == "points" and match["low"] != "no":
        raise ConstraintError("Count hearts or point cards, not points: points are taken in play.")
    kinds = re.findall(_SUIT, things) or [things]
    each = []
    for kind in kinds:
        if not (cards := _things(kind, match, named)):
            raise ConstraintError(f"There are no such cards as {quoted(match[0])}.")
        each.append(holds(seat, cards, _numbers(match, len(cards))))
    return all_of(each) if match["low"] == "no" else any_of(each)


def _things(kind: str, match: re.Match[str], named: list[Card]) -> list[Card]:
    if kind.startswith("guard"):
        if not (guarded := [card for card in named if card.suit is SPADES and card.rank >= QUEEN]):
            raise ConstraintError(
                "Guards need the queen, king or ace of spades: 'the queen and three guards'."
            )
        cards = [card for card in PACK.of(SPADES) if card not in guarded]
    elif kind.startswith("point"):
        cards = [card for card in PACK if card.points]
    elif kind.startswith("card"):
        cards = list(PACK)
    elif re.match(_SUIT, kind):
        cards = list(PACK.of(Card("2" + kind).suit))
    else:
        cards = [Card(kind.removesuffix("s") + suit) for suit in SUITS]
    if match["side"]:
        rank, under = Card(match["rank"] + "S").rank, match["side"] in ("below", "under")
        cards = [card for card in cards if (card.rank < rank if under else card.rank > rank)]
    if match["size"] == "other":
        return [card for card in cards if card not in named]
    if match["size"] in ("big", "high"):
        return [card for card in cards if card.rank >= (QUEEN if card.suit is SPADES else JACK)]
    if match["size"]:
        return [card for card in cards if card.rank <= (JACK if card.suit is SPADES else 6)]
    return cards


def _numbers(match: re.Match[str], size: int) -> Iterable[int]:
    def value(word: str) -> int:
        return int(word) if word.isdigit() else _WORDS.index(word)

    word, before = match["low"], match["before"] or ""
    if word in ("no", "all", "all the"):
        return [0 if word == "no" else size]
    if word in ("a", "an", "any", "some"):
        return [1] if before in ("exactly", "just", "only") else range(1, 53)
    low, after = value(word), match["after"] or match["late"] or ""
    if match["high"]:
        return [low, value(match["high"])] if match["link"] == "or" else range(low, value(match["high"]) + 1)
    if before in ("at least", "no fewer than", "no less than") or after in ("+", " or more"):
        return range(low, 53)
    if before in ("at most", "up to", "no more than") or after:
        return range(low + 1)
    if before.endswith("than"):
        return range(low + 1, 53) if before == "more than" else range(low)
    return [low]
