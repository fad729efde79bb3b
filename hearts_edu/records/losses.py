"""What each format can't hold."""

from __future__ import annotations

from hearts_edu.records.errors import RecordError
from hearts_edu.records.openspiel import DEFAULT_RULES
from hearts_edu.records.record import SEAT_NAMES, Record, RecordLike, as_record
from hearts_edu.rules import Rules
from hearts_edu.rules.position import NO_POINTS
from hearts_edu.rules.scoring import winners
from hearts_edu.rules.words import counted, listed

SUFFIXES = (".hearts", ".csv", ".tsv", ".xlsx", ".txt")


def check_writable(record: Record, suffix: str) -> str:
    """The suffix in its usual form, if that format can hold the heart of the record."""
    suffix = "." + str(suffix).lower().removeprefix(".")
    if suffix not in SUFFIXES:
        raise RecordError(f"the name must end in {listed(SUFFIXES, 'or')}, which chooses the format.")
    if not record.deals and not record.scores:
        raise RecordError("there are no deals or scores to write.")
    if suffix == ".txt" and not record.deals:
        raise RecordError("an OpenSpiel history needs cards, and this has only scores. Use .csv or .hearts.")
    if suffix not in (".hearts", ".txt") and record.deals and all(len(d.tricks) < 13 for d in record.deals):
        raise RecordError("a sheet holds only deals with all 13 tricks. Use .hearts for an unfinished deal.")
    return suffix


def losses(record: RecordLike, suffix: str) -> list[str]:
    """What a file with this suffix would leave out, as phrases that follow "has no place for".

    >>> from hearts_edu.rules import Deal
    >>> losses(Deal.random(seed=1, totals={"N": 9, "E": 4, "S": 0, "W": 13}), ".txt")
    ['the house rules (read it with rules=he.Rules())', 'the totals']
    """
    record = as_record(record)
    suffix = check_writable(record, suffix)
    if suffix == ".hearts":
        return []
    deals = record.deals
    all_rules = {deal.rules for deal in deals} or {record.rules}
    advice = f" (read it with rules=he.{record.rules!r})" if len(all_rules) == 1 else ""
    lost = {f"the house rules{advice}": all_rules != {DEFAULT_RULES if suffix == ".txt" else Rules()}}
    has_totals = any(deal.totals for deal in deals)
    if suffix == ".txt":
        passed = [[bool(cards) for cards in deal.passes.values()] for deal in deals]
        lost |= {
            "the totals": has_totals,
            "an unknown pass (it is written as a hold)": any(deal.passing is None for deal in deals),
            "passes made out of turn": any(seats != sorted(seats, reverse=True) for seats in passed),
            "a shooter's choice": any(deal.moon_choice for deal in deals),
            "the names": record.names != SEAT_NAMES,
            "the title": bool(record.title),
            "the notes": bool(record.notes),
        }
    elif deals:
        unfinished = sum(len(deal.tricks) < 13 for deal in deals)
        # Several deals on a sheet are read as a game from 0, if they can be one.
        from_zero = len(deals) - unfinished > 1 and record.is_game and record.start == NO_POINTS
        from_zero = from_zero and not any(winners(d.totals or NO_POINTS, d.rules) for d in deals)
        lost |= {
            "the pass": any(deal.passing for deal in deals),
            "the totals": has_totals and not from_zero,
            counted(unfinished, "unfinished deal"): unfinished > 0,
        }
    return [what for what, is_lost in lost.items() if is_lost]
