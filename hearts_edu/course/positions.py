"""The fields that set out a deal, read from a lesson's file and written for one."""

from __future__ import annotations

import re

from hearts_edu.course.fields import Field, Form, one_of
from hearts_edu.course.goals import YOU
from hearts_edu.records import from_share_code
from hearts_edu.records.house_rules import read_rules, write_rules
from hearts_edu.records.text import plain, read_any_hand, read_cards
from hearts_edu.rules import PASSINGS, SEATS, Cards, Deal, Rules, Seat
from hearts_edu.rules.scoring import check_totals

FIELDS = ("deal", "hands", "pass", "passes", "played", "rules", "totals")


def read_position(form: Form) -> Deal:
    if "deal" in form:
        if extra := [name for name in FIELDS[1:] if name in form]:
            raise form[extra[0]].fault("the share code in 'deal:' holds this already. Keep one of them.")
        return form["deal"].read(from_share_code)
    passing = form.get("pass", one_of(*PASSINGS), "hold")
    rules, totals = form.get("rules", read_rules, None), None
    if "totals" in form:
        with form["totals"].blamed():
            totals = check_totals(_totals(form["totals"]))
    hands = form["hands"]
    with hands.blamed():
        given = (
            plain(hands.text)
            if hands.is_text
            else {seat: hand.read(read_any_hand) for seat, hand in hands.named().items()}
        )
        deal = Deal.from_hands(given, passing, rules, totals)
    for seat, passed in form.named("passes").items():
        with passed.blamed():
            deal = deal.pass_cards(seat, cards_in(passed))
    for line in form["played"].lines() if "played" in form else ():
        with line.blamed():
            for card in cards_in(line):
                deal = deal.play(card)
    return deal


def cards_in(field: Field) -> Cards:
    """Cards in a line, or in a list."""
    return Cards(card for item in field.items() for card in item.read(read_cards))


def _totals(field: Field) -> dict[Seat, int]:
    text = field.text if field.is_text else " ".join(f"{s} {t.text}" for s, t in field.named().items())
    pair = r"([A-Za-z]+)[ :=]*(-?[0-9]{1,4})\b[ ,;]*"
    pairs = re.findall(pair, plain(text))
    if len(pairs) != 4 or re.sub(pair, "", plain(text)):
        raise ValueError("give each seat's total once, like {N: 34, E: 61, S: 40, W: 88}.")
    return {Seat(seat): int(total) for seat, total in pairs}


def after(deal: Deal, choice: Cards) -> Deal:
    """The deal once South has passed or played `choice`."""
    return deal.pass_cards(YOU, choice) if deal.phase == "pass" else deal.play(choice[0])


def trick_lines(deal: Deal) -> list[str]:
    rows = ["  ".join(f"{seat}:{card}" for seat, card in trick.plays) for trick in (*deal.tricks, deal.trick)]
    return [f"{number:3}. {row}" for number, row in enumerate(rows, 1) if row]


def codes(cards: Cards) -> str:
    return " ".join(card.code for card in cards)


def write_position(deal: Deal) -> list[str]:
    """The lines that `read_position` reads back as this deal."""
    lines = [f"hands: {deal.pbn}"]
    if deal.rules != Rules():
        lines.append(f"rules: {write_rules(deal.rules)}")
    if deal.totals:
        lines.append(f"totals: {{{', '.join(f'{seat}: {deal.totals[seat]}' for seat in SEATS)}}}")
    if deal.passing not in (None, "hold"):
        lines.append(f"pass: {deal.passing}")
    if passes := [f"{seat}: {codes(passed)}" for seat, passed in deal.passes.items() if passed]:
        lines.append(f"passes: {{{', '.join(passes)}}}")
    if deal.played:
        lines += ["played: |", *(f"  {codes(t.cards)}" for t in (*deal.tricks, deal.trick) if t.cards)]
    return lines
