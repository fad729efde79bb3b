"""A desk as the plain data that the browser draws."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from hearts_edu import records
from hearts_edu.explorer import downloads
from hearts_edu.explorer.desk import ExplorerDesk, offers
from hearts_edu.explorer.drawing import line_data, scene_data
from hearts_edu.players import BOTS
from hearts_edu.records import Record
from hearts_edu.rules import SEATS, Deal
from hearts_edu.rules.options import describe_rules
from hearts_edu.rules.scoring import high_seats, low_seats
from hearts_edu.rules.words import counted, listed
from hearts_edu.ui.figures.record_page import deal_label

WISHES = (
    "South has the queen and three guards",
    "West is void in clubs",
    "South has the ace of spades and at least 6 hearts",
)
_MOST_LISTED = 200  # Past this, a deal is picked by its number, and a score sheet shows only its end.


def state(desk: ExplorerDesk) -> dict[str, Any]:
    record, deal, check, question = desk.record, desk.deal, desk.check, desk.question
    count = len(record.deals)
    remarks = check.besides(record.remarks) if check and desk.is_checking else record.remarks
    labels = [deal_label(record, n + 1) for n in range(count)] if count <= _MOST_LISTED else None
    size = counted(count, "deal") if count else f"The scores of {counted(len(record.scores), 'deal')}"
    return {
        "examples": list(records.EXAMPLES.items()),
        "wishes": WISHES,
        "panel": desk.panel,
        "question": question and question.as_data(),
        "checked": check.as_data() if check and desk.is_checking else None,
        "isSheet": bool(check and check.is_sheet),
        "games": check and {"all": check.account.games, "number": check.options.get("game", 1)},
        "title": record.title
        or desk.name
        or ("Your deals" if count > 1 else "Your deal" if count else "Your game"),
        "about": f"{size}. {describe_rules(deal.rules if deal else record.rules)}",
        "remarks": [*filter(None, [record.notes.get((0, 0))]), *remarks],
        "names": dict(record.names),
        "tabs": list(desk.tabs.items()),
        "tab": desk.tab,
        "picker": count > 1 and {"number": desk.number, "count": count, "labels": labels},
        "seat": desk.seat,
        "settings": _settings(record, deal) if desk.tab == "step" or not deal else None,
        "main": {"step": _stepper, "branch": _branch, "game": _sheet, "many": _many}[desk.tab](desk),
        "downloads": downloads.offered(desk),
    }


def _settings(record: Record, deal: Deal | None) -> dict[str, Any]:
    if deal is None:
        return {"rules": asdict(record.rules)}
    passes = {seat: " ".join(map(str, passed)) for seat, passed in deal.passes.items()}
    return {
        "rules": asdict(deal.rules),
        "totals": deal.totals and dict(deal.totals),
        "passing": deal.passing,
        "passes": None if deal.phase == "pass" else passes,
    }


def _stepper(desk: ExplorerDesk) -> dict[str, Any]:
    deal = desk.deal
    assert deal
    drawn = []
    for shown, whole in zip(desk.scenes(desk.seat), desk.scenes(), strict=True):
        assert isinstance(whole.position, Deal)
        code = records.share_code(deal.restart() if whole.stage == "pass" else whole.position)
        drawn.append(
            {**scene_data(shown), "offers": offers(shown, deal, desk.seat, desk.record.names), "code": code}
        )
    return {
        "scenes": drawn,
        "names": dict(desk.record.names),
        "line": line_data(deal),
        "review": deal.is_over and f"Review {desk.record.names[desk.seat or 'S']}'s play",
        "hide_later": desk.seat is not None,
        "code": records.share_code(deal),
        "text": records.to_bytes(downloads.one_deal(desk.record, desk.number), ".hearts").decode(),
    }


def _branch(desk: ExplorerDesk) -> dict[str, Any] | None:
    branch = desk.branch
    return {"words": branch.words, "seat": branch.seat, "bots": BOTS, "bot": branch.bot} if branch else None


def _sheet(desk: ExplorerDesk) -> dict[str, Any]:
    record, names = desk.record, desk.record.names
    rows = [
        [
            number,
            *(f"{totals[seat]} ({scores[seat]:+})" for seat in SEATS),
            *(listed(names[seat] for seat in place(totals)) for place in (low_seats, high_seats)),
        ]
        for number, (scores, totals) in enumerate(zip(record.scores, record.totals, strict=True), 1)
        if number > len(record.scores) - _MOST_LISTED
    ]
    return {"heads": ["Deal", *names.values(), "Low", "High"], "rows": rows}


def _many(desk: ExplorerDesk) -> dict[str, Any]:
    count = len(desk.record.scores)
    few = " That is too few to tell skill from luck." if count < 100 else ""
    return {
        "words": f"These charts count {counted(count, 'finished deal')}.{few} A thin line through an average "
        "shows how far luck could have moved it (a 95% interval). An average of fewer than ten has no line, "
        "and a hollow dot."
    }
