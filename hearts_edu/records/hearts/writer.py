"""Writing .hearts text, the one format that holds all of a record."""

from __future__ import annotations

from collections.abc import Iterator

from hearts_edu.records.hearts.lines import write_cards, write_note, write_numbers, write_words
from hearts_edu.records.hearts.reader import FORMAT
from hearts_edu.records.house_rules import write_rules
from hearts_edu.records.record import SEAT_NAMES, Record, totals_after
from hearts_edu.rules import SEATS, BySeat, Deal


def write_hearts(record: Record) -> str:
    return "".join(f"{line}\n" for line in _lines(record))


def _lines(record: Record) -> Iterator[str]:
    yield f"Format: {FORMAT}"
    if record.title:
        yield f"Title: {write_words(record.title)}"
    if record.names != SEAT_NAMES:
        yield "Names: " + ", ".join(f"{seat} {write_words(record.names[seat], ',;:=')}" for seat in SEATS)
    yield f"Rules: {write_rules(record.rules)}"
    if record.start or len(record.deals) > 1:
        yield _totals(record.start)
    yield from _note(record, 0)
    rules, totals = record.rules, record.start
    for number, deal in enumerate(record.deals, 1):
        yield f"\nDeal {number}"
        if deal.rules != rules:
            yield f"Rules: {write_rules(deal.rules)}"
        if deal.totals != totals:
            yield _totals(deal.totals)
        yield from _note(record, number)
        yield from _deal(record, number, deal)
        rules, totals = deal.rules, totals_after(deal)
    for number, scores in enumerate(() if record.deals else record.scores, 1):
        yield f"\nDeal {number}"
        yield from _note(record, number)
        yield f"Scores: {write_numbers(scores)}"


def _deal(record: Record, number: int, deal: Deal) -> Iterator[str]:
    if deal.passing:
        yield f"Pass: {deal.passing}"
    for seat in SEATS:
        yield f"{seat}: {deal.dealt[seat].pbn}"
    for seat in SEATS:
        if deal.passes[seat]:
            yield f"{seat} passes: {write_cards(deal.passes[seat][::-1])}"
    for count, trick in enumerate((*deal.tricks, deal.trick), 1):
        if trick.cards:
            yield " ".join(
                [f"{count}. {trick.leader}: {write_cards(trick.cards)}", *_note(record, number, count)]
            )
    if deal.moon_choice:
        yield f"Moon: {deal.moon_choice}"


def _totals(totals: BySeat[int] | None) -> str:
    return f"Totals: {write_numbers(totals) if totals else 'none'}"


def _note(record: Record, number: int, trick: int = 0) -> list[str]:
    return [write_note(record.notes[number, trick])] if (number, trick) in record.notes else []
