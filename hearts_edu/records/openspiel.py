"""OpenSpiel histories: a line of numbers for each deal, and no link from one deal to the next."""

from __future__ import annotations

import re
from collections.abc import Mapping

from hearts_edu.records.drafts import Draft, WrittenTrick, build_deals
from hearts_edu.records.errors import RecordError, fault, quoted
from hearts_edu.records.hearts.lines import read_lines
from hearts_edu.records.house_rules import RulesGiven
from hearts_edu.records.record import Record
from hearts_edu.records.text import plain
from hearts_edu.rules import PACK, SEATS, Card, Cards, Deal, Rules

# OpenSpiel's defaults differ from the standard preset in this alone.
DEFAULT_RULES = Rules(queen_breaks_hearts=True)

_PASSINGS = ("hold", "left", "across", "right")
_BY_ACTION = sorted(PACK)  # rank * 4 + suit
_CARDS = {str(action): card for action, card in enumerate(_BY_ACTION)}
_ACTIONS = {card: action for action, card in _CARDS.items()}
_NUMBER_RUN = re.compile(r"(?m)^[^\w\n]{0,8}(?:[0-9]{1,3}[^\w\n]{1,8}){24}")


def looks_like_histories(text: str) -> bool:
    return bool(_NUMBER_RUN.search(plain(text[:5000])))


def read_histories(text: str, rules: RulesGiven, remarks: list[str]) -> Record:
    if rules is None or isinstance(rules, Mapping):
        rules = DEFAULT_RULES.but(**(rules or {}))
    drafts: list[Draft] = []
    for line in read_lines(text):
        words = re.findall(r"[^\s,;|\[\]()\"']+", plain(line.text))
        if not drafts and sum(word.isdigit() for word in words) <= len(words) // 2:
            remarks.append(f"Left out, as no part of a deal: {line.place}.")
        elif words:
            drafts.append(_draft(line.place, words))
    if not drafts:
        raise RecordError("there is no deal here. An OpenSpiel history is a line of numbers.")
    return Record(build_deals(drafts, rules, remarks), remarks=remarks)


def _draft(place: str, words: list[str]) -> Draft:
    if words[0] not in ("0", "1", "2", "3"):
        raise fault(place, f"an OpenSpiel history starts with the pass, 0 to 3, not {quoted(words[0])}.")
    passing = _PASSINGS[int(words[0])]
    try:
        cards = [_CARDS[word] for word in words[1:]]
    except KeyError as error:
        word = error.args[0]
        raise fault(
            place, f"number {words.index(word, 1) + 1} is {quoted(word)}, but OpenSpiel's cards are 0 to 51."
        ) from None
    first_play = 52 if passing == "hold" else 64
    if not 52 <= len(cards) <= first_play + 52:
        raise fault(
            place,
            f"this history has {len(words)} numbers. The hands take 53, and all of it {first_play + 53}.",
        )
    draft = Draft(place, passing=passing, own_totals=True)
    for seat in SEATS:
        draft.hands[seat] = place, Cards(cards[seat.number : 52 : 4])
        if passed := cards[52:first_play][3 * seat.number :][:3]:
            draft.passes[seat] = place, Cards(passed)
    draft.tricks = [WrittenTrick(place, None, cards[at : at + 4]) for at in range(first_play, len(cards), 4)]
    return draft


def write_histories(record: Record) -> str:
    return "".join(_history(deal) + "\n" for deal in record.deals)


def _history(deal: Deal) -> str:
    cards: list[Card] = [card for turn in zip(*deal.dealt.values(), strict=True) for card in turn]
    for passed in deal.passes.values():
        if not passed:
            break  # the seats pass in order
        cards += passed
    actions = [_ACTIONS[card] for card in (*cards, *deal.played)]
    return " ".join([str(_PASSINGS.index(deal.passing or "hold")), *actions])
