import re

import pytest

from hearts_edu.records import EXAMPLES, Record, example, read, read_bytes, read_text, to_bytes
from hearts_edu.rules import Card, Deal, Rules
from tests.records.made import (
    AWKWARD,
    GAME,
    GAME_SCORES,
    SAMPLES,
    TRICKS_ONLY,
    TRICKS_SCORES,
    played,
    refusal,
    rows,
)

FIRST = GAME.split("\nDeal 2")[0]


def again(record):
    return read_bytes(to_bytes(record, ".hearts"), "copy")


def test_a_game_is_scored_and_its_totals_carry():
    record = read(SAMPLES / "game.hearts")
    assert rows(record) == GAME_SCORES
    assert [deal.passing for deal in record.deals] == ["left", "right", "across", "hold"]
    assert record.deals[3].totals == {"N": 28, "E": 43, "S": 33, "W": 26}
    assert record.totals[-1] == {"N": 30, "E": 58, "S": 33, "W": 35}
    assert record.notes[1, 1] == "No points may fall on the first trick."
    assert record.is_game and not record.remarks


@pytest.mark.parametrize("mark", [":", "", ",", " –"])
def test_tricks_alone_give_the_hands_but_neither_pass_nor_totals(mark):
    (deal,) = read_text(TRICKS_ONLY.replace(":", mark)).deals
    assert (list(deal.scores.values()), deal.passing, deal.totals) == (TRICKS_SCORES, None, None)


def symbols(text, form):
    return re.sub(r"\b([2-9TJQKA])([CDHS])\b", lambda m: form.format(m[1], "♣♦♥♠"["CDHS".index(m[2])]), text)


def by_suit(match):
    return " ".join(suit + (ranks or "—") for suit, ranks in zip("♠♥♦♣", match[0].split("."), strict=True))


TYPED = {
    "small letters": str.lower,
    "capitals": str.upper,
    "10 for T": lambda t: re.sub(r"T(?=[CDHS]\b)|(?<=[AKQJ.])T(?=[2-9.\n])", "10", t),
    "emoji suits": lambda t: symbols(t, "{}{}\ufe0f"),
    "suit first": lambda t: symbols(t, "{1}{0}"),
    "a space in each card": lambda t: symbols(t, "{} {}"),
    "words": lambda t: t.replace("QS", "the queen of spades").replace("2C", "two of clubs"),
    "commas": lambda t: re.sub(r"(?<=[2-9TJQKA][CDHS]) (?=\w)", ", ", t),
    "hands suit by suit": lambda t: re.sub(r"\w*\.\w*\.\w*\.\w*", by_suit, t),
    "hands on one line": lambda t: re.sub(r"N: (\S+)\nE: (\S+)\nS: (\S+)\nW: (\S+)", r"N:\1 \2 \3 \4", t),
    "seats in full": lambda t: re.sub(r"\bN(?=:| passes)", "North", t),
    "names for seats": lambda t: "Players: Ann, Bo, Cy, Di\n" + re.sub(r"\bN(?=:| passes)", "ann", t),
    "no leaders": lambda t: re.sub(r"(?m)^(\d+\.) \w:", r"\1", t),
    "labels without colons": lambda t: re.sub(r"(?m)^(Pass|Rules|Totals):", r"\1", t),
    "no colons": lambda t: re.sub(r"(?m)^(\d+\. \w):", r"\1", t),
    "no trick numbers": lambda t: re.sub(r"(?m)^\d+\. ", "", t),
    "the word trick": lambda t: re.sub(r"(?m)^(\d+)\.", r"Trick \1:", t),
    "no hands": lambda t: re.sub(r"(?m)^\w: .*\n", "", t),
    "no headings": lambda t: re.sub(r"(?m)^(Deal \d|Format: 1)\n", "", t),
    "bare totals": lambda t: t.replace("N 0, E 0, S 0, W 0", "0 0 0 0"),
    "no totals": lambda t: re.sub("Totals.*\n", "", t),
    "hard spaces": lambda t: t.replace(" ", "\xa0"),
    "quoted in a reply": lambda t: "On Tue, 3 May 2022 at 10:15, Ann wrote:\n> " + t.replace("\n", "\n> "),
    "a greeting and a signature": lambda t: f"Subject: cards\n\nHi Bo,\n\n{t}\n--\nSent from my phone",
    "a signature with numbers": lambda t: f"{t}\nAnn\n12 High Street\nTel: 555 0100\n",
    "a code fence": lambda t: f"```\n{t}```",
    "old Mac lines": lambda t: t.replace("\n", "\r"),
    "a wrapped note": lambda t: t.replace("may fall", "may\nfall"),
}


@pytest.mark.parametrize("way", TYPED)
def test_a_game_reads_the_same_however_it_is_typed(way):
    assert read_text(TYPED[way](GAME)).deals == read_text(GAME).deals


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_is_read(encoding):
    record = read_bytes(("Names: Zoë, Bo, Cy, Di\n" + GAME).replace("\n", "\r\n").encode(encoding), "x.dat")
    assert (rows(record), record.names["N"]) == (GAME_SCORES, "Zoë")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2D 4D 3D AD", "2D 4D 3X AD", "line 17, South: '3X' isn't a card"),
        ("2D 4D 3D AD", "2D 4D 3C AD", "line 17, South: 3♣ was already played in trick 1"),
        ("2D 4D 3D AD", "2D 4D 5D AD", "line 17, South: 5♦ can't be played in trick 2: North holds it"),
        ("2D 4D 3D AD", "2D 4D 2S AD", "line 17, South: in trick 2, South can't play 2♠: diamonds were led"),
        ("2D 4D 3D AD", "2D 4D 3D", "line 17: trick 2 has 3 cards"),
        ("2. N: 2D 4D 3D AD\n", "", "line 17: trick 2 is missing"),
        ("2. N:", "2. W:", "line 17, West: can't lead to trick 2: North took trick 1"),
        ("N: AJ7654.", "N: AJ765.", "line 8, North: this hand has 12 cards, not 13. Nobody has 4♠"),
        ("N: AJ7654.", "N: AJ7653.", "line 11, West: 3♠ was already dealt to North"),
        ("N passes: AS JS 9C", "N passes: AS JS 2C", "line 12, North: North can't pass 2♣"),
        ("N passes: AS JS 9C\n", "", "line 15: play starts before North passed"),
        ("Pass: left\n", "", "line 11: cards are passed, so add a line such as 'Pass: left'"),
        ("Pass: left", "Pass: lift", "line 7: 'lift' isn't a way to pass"),
        ("Rules: standard", "Rulez: strict-queen", "line 3: 'Rulez: strict-queen' isn't a hand"),
        ("Rules: standard", "Variant: strict queen", "line 3: 'Variant: strict queen' isn't a hand"),
        ("Rules: standard", "Rules: jokers", "line 3: 'jokers' isn't a house rule"),
        ("E 0, S 0", "E 0, E 0", "line 4: give a whole number for each seat"),
        ("Format: 1", "Format: 2", "line 1: this is format 2, from a newer hearts-edu"),
        ("trick.}", "trick.", "line 16: a note starts with { but isn't closed"),
        ("7C 5S", "7C 5S\nScores: 2 10 0 14", "line 29, South: the cards give a score of 14, not 0"),
        ("7C 5S", "7C 5S\nMoon: add", "line 29: nobody has shot the moon"),
        ("7C 5S", "7C 5S\n14. E: 2C", "line 29: this deal already has its 13 tricks"),
        ("7C 5S", "7C 5S\nTotals: 1 2 3 4", "line 29: put the totals at the top"),
        ("3. W:", "then we had tea\n3. W:", "line 18: 'then we had tea' isn't a hand"),
    ],
)
def test_a_fault_is_named_with_its_line_and_seat(old, new, message):
    assert old in FIRST
    assert str(refusal(FIRST.replace(old, new))).startswith(f"club, {message}")


def test_hands_may_be_left_out_only_with_all_13_tricks():
    assert "line 12: trick 13 is missing" in str(refusal(TRICKS_ONLY.rsplit("13)")[0]))


def test_words_around_a_deal_are_left_out_with_a_remark():
    assert read_text(f"Hi!\n{TRICKS_ONLY}Ann").remarks == ("Left out, as no part of a deal: lines 1 and 15.",)


def test_deals_that_cannot_be_one_game_stand_alone():
    record = read_text(TRICKS_ONLY * 9)
    assert {deal.totals for deal in record.deals} == {None}
    assert "each stands alone" in record.remarks[0]


def test_given_rules_replace_the_files_and_a_dict_changes_only_its_options():
    text = FIRST.replace("standard", "standard, target 50")
    assert read_text(text, Rules(jack_of_diamonds=True)).rules == Rules(jack_of_diamonds=True)
    record = read_text(text, {"jack_of_diamonds": True})
    assert (record.rules, rows(record)) == (Rules(jack_of_diamonds=True, target=50), [[-8, 10, 14, 0]])
    assert "in place of" in record.remarks[0]


def test_every_stage_rule_and_total_survives_a_round_trip():
    odd = Rules.preset("strict-queen", queen_breaks_hearts=False, jack_of_diamonds=True, target=50, advance=2)
    moon = example("moon").deals[0].with_rules(Rules(moon="choose"))
    deals = [
        Deal.random(1),
        Deal.random(2).pass_cards("S", Deal.random(2).hands["S"][:3]),
        Deal.random(3, None),
        Deal.random(4, None),
        played(3, 22, "hold", odd, {"N": -36, "E": 0, "S": 99, "W": 5}),
        played(4, 52, None),
        moon,
        moon.choose_moon("subtract"),
    ]
    assert again(deals) == Record(deals)
    assert again(deals[::-1]) == Record(deals[::-1])


@pytest.mark.parametrize("text", [*AWKWARD, "\x00\x1b\x03\u2028\r", "Format: 2", "Ann\xa0Lee"])
def test_any_name_title_or_note_survives_a_round_trip(text):
    text = f"{text}."
    notes = dict.fromkeys([(0, 0), (1, 0), (1, 2)], text)
    record = Record([played(1, 6)], names={"N": text, "S": "E"}, title=text, notes=notes)
    assert again(record) == record


def test_scores_without_cards_survive_a_round_trip():
    record = read_text("Ann,Bo,Cy,Di,Note\n0,5,8,3,x\n", Rules(jack_of_diamonds=True))
    assert again(record) == record


def test_the_examples_show_what_their_titles_say():
    moon, stopped, lowman = (example(name).deals[0] for name in ("moon", "stopped-moon", "lowman"))
    assert moon.shooter == "S"
    assert (stopped.points["S"], stopped.tricks[8].taker) == (24, "E")
    assert lowman.low == (lowman.taker_of("QS"),) and Card("QS") in lowman.dealt["S"]
    assert example("game").winners == ("E",)
    assert {name: example(name).title for name in EXAMPLES} == EXAMPLES
