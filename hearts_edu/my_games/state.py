"""What the page is drawn from, as `web/my_games/state.ts` describes it."""

from __future__ import annotations

from math import ceil
from typing import Any

from hearts_edu.course.own_puzzles import stored_puzzles
from hearts_edu.course.progress import Progress
from hearts_edu.history.entries import PARTS, KeptDeal
from hearts_edu.history.marks import scale
from hearts_edu.history.store import BROWSER_DEALS, BROWSER_SIZE, MOST_DEALS, History
from hearts_edu.my_games import words
from hearts_edu.my_games.desk import PAGE, GamesDesk
from hearts_edu.my_games.next_step import next_step
from hearts_edu.my_games.skill import Skill, lost_in
from hearts_edu.records import Record
from hearts_edu.rules import SEATS, Seat


def page_state(desk: GamesDesk, history: History, skill: Skill) -> dict[str, Any]:
    entries, progress = list(history.deals.values()), desk.progress.read()
    newest = list(enumerate(entries, 1))[::-1][desk.page * PAGE :][:PAGE]
    waiting = len(desk.backlog.waiting(history))
    asked = desk.unseated[0] if desk.unseated else None
    return {
        "deals": len(entries),
        "needed": scale().needed,
        "inBrowser": f"up to {BROWSER_DEALS} deals, or {BROWSER_SIZE // 1_000_000} MB",
        "tab": desk.tab,
        "notices": [*(("warn", text) for text in _warnings(desk, entries)), *desk.notices],
        "review": {"waiting": waiting, "done": desk.backlog.done},
        # Until the deals are reviewed, it would ask for more of them.
        "step": None if waiting and skill.still_needed else next_step(skill, progress)._asdict(),
        "puzzles": _puzzles(history, progress),
        "verdict": words.verdict(skill),
        "leftOut": words.left_out(entries),
        "counts": words.counts(entries),
        "numbers": None if skill.still_needed else _numbers(skill),
        "rows": [_row(number, entry) for number, entry in newest],
        "page": desk.page,
        "pages": ceil(len(entries) / PAGE),
        "opened": words.whereabouts(entries, desk.opened) if desk.opened else None,
        "asking": asked and _question(asked),
        "isErasing": desk.is_erasing,
    }


def _warnings(desk: GamesDesk, entries: list[KeptDeal]) -> list[str]:
    warnings = [desk.news] + [
        f"Deal {number} can't be reviewed. {desk.backlog.faults[entry.key]}"
        for number, entry in enumerate(entries, 1)
        if entry.key in desk.backlog.faults
    ]
    if len(entries) >= MOST_DEALS:
        warnings.append(f"My games is full, at {MOST_DEALS:,} deals. Each new one replaces the oldest.")
    return [text for text in warnings if text]


def _puzzles(history: History, progress: Progress) -> dict[str, int]:
    tried = [progress.puzzles.get(name) for name in stored_puzzles(history)]
    return {"all": len(tried), "solved": sum(1 for each in tried if each and not each.owed)}


def _numbers(skill: Skill) -> dict[str, Any]:
    marks = sorted(scale().bots.items(), key=lambda pair: pair[1].lost)
    played = [mark.deals for _, mark in marks]
    own = [skill.lost, *(lost_in(skill.latest, part) for part in PARTS)]
    return {
        "headings": ["Points lost a deal", "In all", *words.PART_NAMES.values()],
        "rows": [
            ["You", *(f"{each.mean:.1f} ± {each.margin():.1f}" for each in own)],
            *(
                [name, f"{mark.lost:.1f} ± {mark.margin:.1f}", *(f"{mark.parts[p]:.1f}" for p in PARTS)]
                for name, mark in marks
            ),
        ],
        "caption": f"Each ± is a 95% interval. Each bot played {min(played)} to {max(played)} deals.",
    }


def _row(number: int, entry: KeptDeal) -> dict[str, Any]:
    return {
        "number": number,
        "key": entry.key,
        "game": entry.game,
        "when": entry.played,
        "company": words.company(entry),
        "score": entry.score if entry.seat else None,
        "lost": f"{entry.grading.lost:.1f}" if entry.grading else None,
        "remarks": words.remarks(entry),
        "seat": entry.seat,
        "seats": None
        if entry.source == "table"
        else [(s, name) for s, name, bot in zip(SEATS, entry.names, entry.bots, strict=True) if not bot],
    }


def _question(record: Record) -> dict[str, Any]:
    def label(seat: Seat) -> str:
        name = record.names[seat]
        return name if name == seat.full_name else f"{name} ({seat.full_name})"

    seats = [(seat, label(seat)) for seat in SEATS]
    return {"title": record.title, "deals": len(record.deals), "seats": seats, "remarks": record.remarks}
