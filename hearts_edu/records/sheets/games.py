"""Where one game's entries end and the next one's begin."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from hearts_edu.records.house_rules import RulesGiven, rules_for
from hearts_edu.records.sheets.entries import Entry, Tally, key
from hearts_edu.records.sheets.layouts import SheetTable
from hearts_edu.records.sheets.score_sheet import ScoredGame
from hearts_edu.rules import Rules
from hearts_edu.rules.scoring import ALL_POINTS


def scored_games(tables: Sequence[SheetTable], given: RulesGiven, reading: str | None) -> list[ScoredGame]:
    """The games in one sheet's tables, from the top down and then from the left."""
    found: list[tuple[SheetTable, list[Entry], Rules]] = []
    latest: dict[int, list[Entry]] = {}
    stated = None
    for table in tables:
        rules = rules_for(stated := table.header.rules or stated, given)
        for at, entry in enumerate(table.entries):
            game = latest.get(table.panel)
            # Totals at the top of a table go with the deals under them.
            lead = entry if at else next((e for e in table.entries[:4] if not _may_sum_up(e)), entry)
            is_open = game and at and all(map(_may_sum_up, game[:4]))
            if not game or (not is_open and _starts_game(entry, lead, game, not at, rules.target)):
                found.append((table, game := [], rules))
                latest[table.panel] = game
            game.append(entry)
    games: list[ScoredGame] = []
    earlier = Tally()
    for table, entries, rules in found:
        read = (scored := ScoredGame(table, entries, rules, reading, earlier)).read
        # Running totals may be kept beside the scores.
        if not (
            table.panel
            and games
            and games[-1].read.name != read.name
            and games[-1].read.running == read.running
        ):
            games.append(scored)
            earlier.add(dict(zip(map(key, scored.names), read.running, strict=False)))
    return games


def _may_sum_up(entry: Entry) -> bool:
    return entry.count is None and entry.word != "start" and bool(entry.word or not entry.may_be_deal)


def _starts_game(entry: Entry, lead: Entry, game: Sequence[Entry], has_header: bool, target: int) -> bool:
    """`lead` is the entry itself, or the first deal under it if it is a summary at the top of a table."""
    last, recent = game[-1], game[-4:]
    if entry.said:
        return entry.said == "new game"
    players = {key(name) for other in (entry, *game[:8]) for name in other.names}
    has_new_player = entry.names is not last.names and len(players) > 4
    is_renamed = entry.game not in ("", next((e.game for e in reversed(recent) if not e.word), last.game))
    if has_header and (has_new_player or is_renamed):
        return True
    if _may_sum_up(lead) and not has_new_player:
        return False
    if is_renamed:
        return True
    counts = [other.count for other in recent if other.count is not None]
    if counts and lead.count is not None:
        first = next(other.count for other in game if other.count is not None)
        if lead.count != counts[-1] + 1:
            # The newest deal may come first, and then each game ends with its deal 1.
            is_afresh = abs(lead.count - counts[-1]) != 1 and (max(lead.count, first) <= 1 or counts[-1] == 1)
            return (lead.count == first and first != counts[-1]) or (has_header and is_afresh)
        if not has_header:
            return False
    # With no numbers to go by, a gap divides games only at a header, a change of players or a game's end.
    spacing = min((_gap(*pair) for pair in pairwise(game[:4])), default=1)
    is_apart = _gap(last, entry) > (2 * spacing if has_header else spacing) or entry.date not in (
        "",
        last.date,
    )
    if is_apart and (has_new_player or (has_header and not counts)):
        return True
    if _may_sum_up(last) and max(max(other.four) for other in recent) >= target:
        return any(other.may_be_deal for other in game)
    return (is_apart or has_header or has_new_player) and _highest(game, players) >= target


def _gap(above: Entry, below: Entry) -> int:
    return max(1, below.rows[0].number - above.rows[-1].number)


def _highest(game: Sequence[Entry], players: set[str]) -> int:
    totals = Counter[str]()
    for deal in (entry for entry in game if entry.may_be_deal):
        scores = Counter(dict(zip(map(key, deal.names), deal.four, strict=False)))
        is_moon = sorted(deal.four) == [0, 0, 0, ALL_POINTS]
        totals.update({name: ALL_POINTS - scores[name] for name in players} if is_moon else scores)
    return max(totals.values(), default=0)
