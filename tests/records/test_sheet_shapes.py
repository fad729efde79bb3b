"""A known game, written in many shapes, gives the right totals by name or a refusal."""

import random
import re

import pytest

from hearts_edu.club.importing import read_results
from hearts_edu.records import Account, RecordError, read_text

NAMES = [
    "Ann",
    "Bo",
    "Max",
    "Min",
    "Moon",
    "Low",
    "High",
    "Sum",
    "Mean",
    "Start",
    "Day",
    "Lead",
    "Zoë",
    "田中",
    "Winner",
]
TOTALS = ["Total", "Grand Total", "Summe", "合計", ""]
HARMLESS = ["Tea at 9", "Well played {0}", "{1} left early", "see you on 10 May", "-----", ""]


def a_game(draw, names):
    deals = []
    while max(map(sum, zip(*deals, strict=True)), default=0) < 100:
        scores = [13, 0, 0, 0]
        for _ in range(3):
            scores[draw.randrange(4)] += draw.randint(0, 26 - sum(scores))
        scores[draw.randrange(4)] += 26 - sum(scores)
        draw.shuffle(scores)
        deals.append([26 - score for score in scores] if 26 in scores else scores)
    return names, deals


def running(deals):
    return [[sum(column) for column in zip(*deals[:n], strict=True)] for n in range(1, len(deals) + 1)]


def numbers(draw, deals, style):
    if style["running"]:
        return running(deals)
    if style["moons as 26"]:
        deals = [[26 - score for score in deal] if sum(deal) == 78 else deal for deal in deals]
    return [[score or style["zero"] for score in deal] for deal in deals]


def wide(draw, names, deals, style):
    first = style["first"]
    rows = [
        [names[n % 4] if first == "Dealer" else n, *row]
        for n, row in enumerate(numbers(draw, deals, style), 1)
    ]
    if style["total"] is not None:
        rows.insert(0 if style["on top"] else len(rows), [style["total"], *running(deals)[-1]])
        if style["average"] and not style["on top"]:
            rows.append([style["average"], *(round(total / len(deals), 1) for total in running(deals)[-1])])
    rows = [[first, *names], *rows]
    return rows if first else [row[1:] for row in rows]


def down(draw, names, deals, style):
    return [list(row) for row in zip(*wide(draw, names, deals, style | {"first": "Player"}), strict=True)]


def long(draw, names, deals, style):
    rows = [
        [style["game"], n, name, score]
        for n, row in enumerate(numbers(draw, deals, style | {"zero": 0}), 1)
        for name, score in zip(names, row, strict=True)
    ]
    draw.shuffle(rows)
    return [["Game", "Hand", "Player", "Score"]] * (style["game"] == 1) + rows


def named(draw, names, deals, style):
    for row in numbers(draw, deals, style):
        pairs = [
            f"{name} {score}"
            for name, score in draw.sample(list(zip(names, row, strict=True)), 4)
            if score not in ("", "-")
        ]
        yield [style["bullet"] + ", ".join(pairs)]


def written(seed):
    """A text, its games, and whether it has a line that stands for a deal in another way."""
    draw = random.Random(seed)
    shape, names = draw.choice([wide, wide, wide, down, long, named]), draw.sample(NAMES, 4)
    style = {
        "running": draw.random() < 0.3,
        "moons as 26": draw.random() < 0.3,
        "zero": draw.choice([0, 0, "", "-"]),
        "first": draw.choice(["Deal", "Hand", "#", "Runde", "Dealer", ""]),
        "total": draw.choice([None, None, *TOTALS]),
        "on top": draw.random() < 0.2,
        "average": draw.choice(["", "", "Average", "Schnitt"]),
        "bullet": draw.choice(["", "- ", "• "]),
    }
    games = [a_game(draw, names)]
    while draw.random() < 0.3 and len(games) < 3:
        games.append(a_game(draw, draw.sample(draw.choice([names, NAMES]), 4)))
    tables = [list(shape(draw, *game, style | {"game": n})) for n, game in enumerate(games, 1)]
    if shape is wide and draw.random() < 0.3:
        width, height = len(tables[0][0]), max(map(len, tables))
        tables = [
            [[c for t in tables for c in [*(t[n] if t[n:] else [""] * width), ""]] for n in range(height)]
        ]
    separator = draw.choice(",;\t")
    lines = [draw.choice(["Hearts", "Club night 3 May"])] * (draw.random() < 0.3)
    for table in tables:
        lines += [separator.join(map(str, row)) for row in table] + [""]
    if draw.random() < 0.5:
        lines.insert(draw.randint(2, len(lines)), draw.choice(HARMLESS).format(*names))
    is_odd = draw.random() < 0.2 and shape in (wide, named) and len(games) == 1 and not style["running"]
    if is_odd:
        extra = draw.choice([[0, 26, 26, 26], [4, 13, 9, 0]])
        told = f"{names[0]} shot the moon" if 26 in extra else " ".join(map("{} {} pts".format, names, extra))
        lines.insert(draw.randint(3, len(lines)), told)
        games[0][1].append(extra)
    return "\n".join(lines), games, is_odd


@pytest.mark.parametrize("batch", range(4))
def test_a_game_in_any_shape_gives_the_right_totals_by_name_or_a_refusal(batch):
    refused = 0
    for seed in range(batch * 50, batch * 50 + 50):
        text, games, is_odd = written(seed)
        try:
            check(text, games)
        except RecordError:
            refused += not is_odd
    assert refused <= 2  # Refusing everything would never misread.


def check(text, games):
    remarks = ""
    for number, (names, deals) in enumerate(games, 1):
        record = read_text(text, game=number, account=(account := Account()))
        remarks += " ".join(record.remarks)
        totals = {record.names[seat]: total for seat, total in record.totals[-1].items()}
        assert (totals, len(account.games)) == (
            dict(zip(names, running(deals)[-1], strict=True)),
            len(games),
        ), text
    rows = account.as_data()["sheets"][0]["rows"]
    assert {row["number"] for row in rows} >= {
        n for n, line in enumerate(text.split("\n"), 1) if re.search(r"\w", line)
    }
    for row in rows:
        if row["role"] in ("", "left out") and re.search("|".join([r"\d", *names]), " ".join(row["cells"])):
            assert re.search(rf"{row['place']}\b", remarks), text


def results_sheet(seed):
    draw = random.Random(seed)
    people = draw.sample(NAMES, draw.choice([4, 4, 5, 6, 8]))
    played = (a_game(draw, draw.sample(people, 4)) for _ in range(draw.randint(2, 6)))
    games = [dict(zip(names, running(deals)[-1], strict=True)) for names, deals in played]
    columns = [[game[name] for game in games if name in game] for name in people]
    first = draw.choice(["Date", "Game", "Datum"])
    rows = [
        [n if first == "Game" else f"{n}/3", *(game.get(name, "") for name in people)]
        for n, game in enumerate(games, 1)
    ]
    summaries = [
        [draw.choice(TOTALS), *map(sum, columns)],
        [draw.choice(["Average", "Moyenne"]), *(round(sum(c) / len(c), 1) if c else "" for c in columns)],
        [
            draw.choice(["Wins", "Siege"]),
            *(sum(game.get(name) == min(game.values()) for game in games) for name in people),
        ],
    ]
    summaries = [row for row in summaries if draw.random() < 0.4]
    rows = [[first, *people], *(summaries + rows if draw.random() < 0.2 else rows + summaries)]
    if draw.random() < 0.3:
        rows = [
            [*row, draw.randint(7, 14) if row[0] not in [first, *(s[0] for s in summaries)] else ""]
            for row in rows
        ]
        rows[0][-1] = draw.choice(["Hands", "Deals"])
    if draw.random() < 0.3:
        rows = [
            ["Player", *(f"Game {r[0]}" if isinstance(r[0], int) else r[0] for r in rows[1:])],
            *list(zip(*rows, strict=True))[1:],
        ]
    return "\n".join(",".join(map(str, row)) for row in rows), games


def test_a_clubs_games_in_any_shape_are_all_imported_and_no_summary_is():
    refused = 0
    for seed in range(100):
        text, games = results_sheet(seed)
        try:
            assert [result.people_totals for result in read_results(text.encode(), "x").results] == games, (
                text
            )
        except RecordError:
            refused += 1
    assert refused <= 2
