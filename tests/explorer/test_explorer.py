import csv
import io

import pytest

import hearts_edu as he
from hearts_edu import records
from hearts_edu.explorer import Explorer
from hearts_edu.explorer.downloads import download, offered
from hearts_edu.explorer.state import WISHES, state
from hearts_edu.players import step
from hearts_edu.rules import SEATS
from hearts_edu.rules.options import OPTIONS
from tests.ui.figures.deals import NAMES, TOTALS, game, moon, played
from tests.ui.uploading import send_files

DEAL = played()
GAME = he.Record(game(3).deals, names=NAMES)


def upload(explorer, data, name="club.csv"):
    send_files(explorer.children[0], "upload", (name, data))


def apply(explorer, **changes):
    """Submit the settings form, with only `changes` touched."""
    deal = explorer.desk.deal
    fields = {name: getattr(deal.rules, name) for name in OPTIONS} | {"passing": deal.passing or ""}
    for seat in SEATS:
        fields[f"total_{seat}"] = deal.totals[seat] if deal.totals else ""
        fields[f"pass_{seat}"] = " ".join(map(str, deal.passes[seat]))
    explorer.act("settings", fields | changes)


def opened(data, name="club.csv"):
    upload(explorer := Explorer(), data, name)
    return explorer


@pytest.mark.parametrize("name", records.EXAMPLES)
def test_every_example_opens_on_every_tab(name):
    explorer = Explorer()
    explorer.act("example", {"name": name})
    assert explorer.record == records.example(name)
    for tab in explorer.desk.tabs:
        explorer.act("tab", {"tab": tab})
        assert state(explorer.desk)["tab"] == tab


def test_any_source_opens_the_same_deal(tmp_path):
    he.write(path := tmp_path / "deal.hearts", DEAL)
    for source in (DEAL, [DEAL], path, str(path), path.read_text(encoding="utf-8"), he.share_code(DEAL)):
        assert Explorer(source).record.deals == (DEAL,)
    assert Explorer(DEAL.history()[9].view("W")).view == DEAL.history()[9].view("W")


def test_an_upload_in_pieces_reads_like_the_file():
    assert opened(records.to_bytes(GAME, ".hearts"), "game.hearts").record == GAME


@pytest.mark.parametrize(("data", "message"), [(b"", "club.csv: this is empty"), (b"%PDF-1", "a PDF")])
def test_a_refused_file_leaves_what_was_open(data, message):
    explorer = Explorer(GAME)
    with pytest.raises(he.RecordError, match=message):
        upload(explorer, data)
    assert explorer.record == GAME


def test_an_oversized_file_is_refused_on_its_size_alone():
    file = {"id": 1, "name": "big.csv", "size": 100_000_001, "unreadable": False}
    with pytest.raises(he.RecordError, match=r"big\.csv: this is 101 MB"):
        Explorer().children[0].receive("upload", {"files": [file]})


@pytest.mark.parametrize(("answer", "total"), [(0, 39), (1, 26)])
def test_a_sheet_that_reads_two_ways_is_asked_about(answer, total):
    explorer = opened(b"Deal,Ann,Bo,Cy,Di\nStart,0,13,26,13\n1,0,26,26,26\n")
    assert len(state(explorer.desk)["question"]["answers"]) == 2
    explorer.act("answer", {"answer": answer})
    assert explorer.record.totals[-1]["W"] == total and list(explorer.desk.tabs) == ["game"]


def test_a_sheet_played_under_other_rules_offers_them_without_code():
    rules = he.Rules(points_on_first_trick=True)
    deal = he.Deal.from_hands(
        "N:...AKQJT98765432 A.KQJT98765432.. .A.KQJT98765432. KQJT98765432..A.", None, rules
    )
    deal = deal.play("2C").play("2H")
    while not deal.is_over:
        deal = deal.play(deal.legal_cards[0])
    explorer = opened(records.to_bytes(deal, ".csv"))
    text = explorer.desk.question.text
    assert "row 2, East" in text and "Points may be played on" in text and "rules=" not in text
    explorer.act("answer", {"answer": 0})
    assert explorer.record.deals == (deal,)


SLIP = b"Ann,Bo,Cy,Di\n4,13,9,0\n0,5,3,17\n1,2,20,3\n"


@pytest.mark.parametrize(
    ("action", "data", "total"),
    [
        ("mend", {"place": "row 3", "column": 4, "value": "18"}, 21),
        ("mend", {"place": "row 3", "value": "left out"}, 3),
        ("answer", {"answer": 0}, 20),
    ],
    ids=["corrected", "left out", "as written"],
)
def test_a_slip_is_marked_in_the_grid_and_each_way_on_can_be_undone(action, data, total):
    explorer = opened(SLIP)
    refused = state(explorer.desk)
    assert [row["bad"] for row in refused["checked"]["sheets"][0]["rows"]] == [False, False, True, False]
    assert "lenient" not in refused["question"]["text"]
    explorer.act(action, data)
    assert explorer.record.totals[-1]["W"] == total and not explorer.desk.question
    explorer.act("mend", {"undo": True})
    assert state(explorer.desk)["checked"] == refused["checked"]


def test_giving_up_on_a_sheet_goes_back_to_what_was_open():
    upload(explorer := Explorer(GAME), SLIP)
    explorer.act("answer", {"answer": None})
    assert explorer.record == GAME and not state(explorer.desk)["checked"]


def test_each_of_several_games_is_offered_even_beside_a_bad_one():
    explorer = opened(SLIP + b"\nEd,Flo,Gus,Hal\n13,13,0,0\n1,2,3,20\n")
    assert len(state(explorer.desk)["games"]["all"]) == 2 and explorer.desk.question
    explorer.act("game", {"number": 2})
    assert (explorer.record.names["N"], explorer.record.totals[-1]["N"]) == ("Ed", 14)
    assert "game=" not in " ".join(state(explorer.desk)["remarks"])


def test_a_pasted_sheet_may_be_names_and_a_total_row():
    text = b"Ann Bo Cy Di\n4 13 9 0\n0 5 3 18\nTotal 4 18 12 18"
    assert list(opened(text, "").record.totals[-1].values()) == [4, 18, 12, 18]


def test_giving_a_sheet_its_pass_and_totals_restores_the_deal():
    explorer = opened(records.to_bytes(DEAL, ".csv"))
    assert explorer.desk.deal.passing is None
    passes = {f"pass_{seat}": str(DEAL.passes[seat]) for seat in SEATS}
    apply(explorer, passing="left", **passes, **{f"total_{seat}": f" {TOTALS[seat]} " for seat in SEATS})
    assert explorer.record.deals == (DEAL.with_totals(TOTALS),)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"passing": "right"}, "Ann can't have passed"),
        ({"pass_E": "2C"}, "Bo's pass has 1 different card"),
        ({"total_W": ""}, "no total for Di"),
        ({"total_W": "ten"}, "Di's total must be a whole number"),
        ({"target": "0"}, "above 0"),
    ],
)
def test_refused_settings_change_nothing(changes, message):
    explorer = Explorer(GAME)
    with pytest.raises(ValueError, match=message):
        apply(explorer, jack_of_diamonds=True, **changes)
    assert explorer.record == GAME


def test_a_games_totals_follow_new_rules_and_new_totals():
    explorer = Explorer(GAME)
    explorer.act("pick", {"number": "2"})
    apply(explorer, jack_of_diamonds=True)
    assert sum(explorer.record.totals[-1].values()) == sum(GAME.totals[-1].values()) - 30
    apply(explorer, **{f"total_{seat}": TOTALS[seat] for seat in SEATS})
    assert explorer.record.is_game and explorer.record.deals[1].totals == TOTALS


def test_a_score_sheet_takes_only_rules_that_its_scores_fit():
    explorer = opened(b"Ann,Bo,Cy,Di\n4,13,9,0\n0,26,26,26\n")
    fields = {name: getattr(he.Rules(), name) for name in OPTIONS}
    for changes, number in (({"jack_of_diamonds": True}, 1), ({"moon": "subtract"}, 2)):
        with pytest.raises(ValueError, match=f"Deal {number} couldn't have been scored"):
            explorer.act("settings", fields | changes)
    explorer.act("settings", fields | {"moon": "choose", "target": 50})
    assert explorer.record.rules == he.Rules(moon="choose", target=50)
    assert records.read_bytes(download(explorer.desk, ".hearts")[1], "saved") == explorer.record


def test_a_score_sheet_is_downloaded_with_its_title_and_notes():
    explorer = opened(b"Ann,Bo,Cy,Di,Note,Title\n4,13,9,0,Close,Friday\n0,5,3,18,,\n")
    saved = records.read_bytes(download(explorer.desk, "scores")[1], "saved")
    assert (saved.title, saved.notes) == ("Friday", {(1, 0): "Close"})


def test_a_scored_moon_stays_scored_when_the_shooter_may_choose():
    explorer = Explorer(moon())
    apply(explorer, moon="choose")
    assert explorer.record.scores == (moon().scores,)


def test_one_seats_scenes_hold_only_its_cards_and_its_pass():
    explorer = Explorer(DEAL)
    explorer.act("eyes", {"seat": "S"})
    for scene in state(explorer.desk)["main"]["scenes"]:
        shown = {he.Card(code) for hand in scene["seats"].values() for code in hand["cards"]}
        assert shown <= {*DEAL.dealt["S"], *DEAL.received("S")}


def test_every_card_can_be_taken_back_by_its_player_and_shared():
    scenes = state(Explorer(DEAL).desk)["main"]["scenes"]
    for count, (seat, card) in enumerate(DEAL.plays):
        scene = scenes[count + 2]
        assert scene["offers"][0] == (f"What if? Take back {card}", "branch", {"played": count, "seat": seat})
        assert he.from_share_code(scene["code"]).played == DEAL.played[: count + 1]


def test_the_coach_is_asked_about_the_card_on_show_as_its_player_saw_it():
    explorer = Explorer(DEAL)
    label, _, data = state(explorer.desk)["main"]["scenes"][46]["offers"][1]
    decision = explorer.desk.judge(**data)
    assert label == f"Ask the coach about {decision.played}" and decision.played is DEAL.played[44]
    assert decision.view == DEAL.history()[44].view(DEAL.plays[44][0])


def test_a_branch_plays_on_from_its_card_beside_the_original():
    explorer = Explorer(DEAL)
    explorer.act("branch", {"played": 8})
    table, lines = explorer.children[1:]
    assert table.deal == DEAL.history()[8] and table.flow.seat is table.deal.turn
    other = next(card for card in table.view.legal_cards if card is not DEAL.played[8])
    table.flow.play(other)
    explorer.act("finish", {})
    first, second = lines.state["lines"]
    assert he.from_share_code(first["code"]) == DEAL
    assert he.from_share_code(second["code"]).played[:9] == (*DEAL.played[:8], other)
    assert second["scores"] == table.deal.scores
    assert second["tricks"][2]["plays"][table.flow.seat]["new"]
    assert not any(play["new"] for trick in second["tricks"][:2] for play in trick["plays"].values())
    assert f"**{table.deal.scores[table.flow.seat]}** in your line" in lines.state["verdict"]


def test_passing_again_leaves_the_others_passes_as_they_were():
    explorer = Explorer(DEAL)
    explorer.act("branch", {"played": None})
    explorer.act("rebranch", {"seat": "E", "bot": "beginner"})
    deal = step(explorer.table.deal, he.bot("random"), "E")
    assert [deal.passes[seat] == DEAL.passes[seat] for seat in SEATS] == [True, False, True, True]


def test_a_branch_survives_a_look_at_another_tab():
    explorer = Explorer(DEAL)
    explorer.act("branch", {"played": 8})
    table = explorer.table
    explorer.act("tab", {"tab": "step"})
    explorer.act("tab", {"tab": "branch"})
    assert explorer.children[1] is table


def test_deals_to_order_fit_the_wish_and_repeat_with_the_seed():
    explorer = Explorer()
    fields = {"count": "3", "seed": "4", "passing": "hold", "played": False}
    for wish in WISHES:
        explorer.act("order", fields | {"wish": wish})
        assert list(explorer.record.deals) == records.deals_where(wish, 3, 4, passing="hold")
    explorer.act("order", fields | {"wish": "West is void in clubs", "played": True})
    assert all(deal.is_over and not deal.dealt["W"].of("C") for deal in explorer.record.deals)
    with pytest.raises(ValueError):
        explorer.act("order", fields | {"wish": "South has the queen; West has the queen"})


def test_every_download_on_offer_holds_what_it_says():
    record = he.Record(GAME.deals, names=NAMES | {"N": "=1+1"}, notes={(2, 1): "Here."})
    desk, files = Explorer(record).desk, {}
    desk.pick(2)
    for tab in desk.tabs:
        desk.tab = tab
        files |= {what: download(desk, what) for _, what in offered(desk)}
    read = {what: records.read_bytes(files[what][1], what) for what in ("deal", ".hearts", ".xlsx", "scores")}
    assert (read["deal"].deals, read["deal"].notes) == (record.deals[1:2], {(1, 1): "Here."})
    assert read[".hearts"] == record
    assert read[".xlsx"].scores == record.scores and "no place for the pass" in files[".xlsx"][2]
    assert read["scores"].totals == record.totals and not read["scores"].deals
    assert all(b"Plotly.newPlot" in files[what][1] for what in ("replay", "chart", "views"))
    tables = [list(csv.reader(io.StringIO(files[w][1].decode()))) for w in ("deals", "tricks", "plays")]
    assert [len(rows) - 1 for rows in tables] == [12, 39, 156]
    assert not any(cell.startswith("=") for row in tables[0] for cell in row)


@pytest.mark.parametrize(
    "change",
    [
        lambda explorer: explorer.act("example", {"name": next(iter(records.EXAMPLES))}),
        lambda explorer: explorer.act("pick", {"number": 2}),
        lambda explorer: apply(explorer, jack_of_diamonds=True),
        lambda explorer: apply(explorer, total_N=7, total_E=0, total_S=0, total_W=0),
        lambda explorer: apply(explorer, passing=""),
    ],
    ids=["another record", "another deal", "rules", "totals", "pass"],
)
def test_a_what_if_is_never_shown_for_another_deal(change):
    explorer = Explorer(GAME)
    explorer.act("branch", {"played": 8})
    change(explorer)
    explorer.act("tab", {"tab": "branch"})
    assert state(explorer.desk)["main"] is None and len(explorer.children) == 1


def test_a_what_if_outlasts_a_look_at_another_deal_and_settings_left_as_they_were():
    explorer = Explorer(GAME)
    explorer.act("branch", {"played": 8})
    explorer.act("finish", {})
    for number in (2, 1):
        explorer.act("pick", {"number": number})
    apply(explorer)
    explorer.act("tab", {"tab": "branch"})
    assert explorer.table in explorer.children and explorer.table.deal.is_over


def test_a_share_code_opens_with_an_emails_quoting_joined_into_one_line():
    code = records.share_code(DEAL)
    assert Explorer(f"> {code[:30]} > {code[30:]}").record.deals == (DEAL,)


HAND = he.cards("AS JS 7S 6S 5S 4S 8H 7H 4H 8D 5D 2D 9C")
SPELLINGS = [
    "AJ7654.874.852.9",
    "♠AJ7654 ♥874 ♦852 ♣9",
    "S: AJ7654 H: 874 D: 852 C: 9",
    "spades A J 7 6 5 4, hearts 8 7 4, diamonds 8 5 2, clubs 9",
    "A♠ J♠ 7♠ 6♠ 5♠ 4♠ 8♥ 7♥ 4♥ 8♦ 5♦ 2♦ 9♣",
    "as, js, 7s, 6s, 5s, 4s, 8h, 7h, 4h, 8d, 5d, 2d, 9c",
]


@pytest.mark.parametrize("hand", SPELLINGS)
@pytest.mark.parametrize(
    ("form", "seat", "stage"),
    [
        ("{}", "S", "leader"),
        ("S: {}", "S", "leader"),
        ("West: {}\nPass: left", "W", "passed"),
        ("Hand: {}\n1. E: 2C", "S", "play"),
        ("Names: Ann, Bo, Cy, Di\nDeal 1\nAnn: {}\n1. Di: 2C", "N", "play"),
    ],
)
def test_the_paste_box_takes_one_seats_position(hand, form, seat, stage):
    explorer = opened(form.format(hand).encode(), "")
    entry = explorer.picker.entry
    assert (set(entry.cards[:13]), entry.seat, entry.stage) == (set(HAND), seat, stage)
    assert explorer.picker in explorer.children


@pytest.mark.parametrize("text", ["♠ AJ7654\n♥ 874\n♦ 852\n♣ 9", "N:- - AJ7654.874.852.9 -"])
def test_a_hand_may_take_four_lines_or_be_the_only_one_known_in_a_pbn_line(text):
    entry = Explorer(text).picker.entry
    assert (set(entry.cards), entry.seat) == (set(HAND), "S")


@pytest.mark.parametrize(
    "line", ["Hand: 1", "Date: 22.10.2024", "To do: buy a new pack of cards as soon as we can"]
)
def test_a_sheet_is_not_taken_for_a_position(line):
    assert opened(f"{line}\nAnn,Bo,Cy,Di\n4,13,9,0".encode()).record.scores[0]["E"] == 13


def test_a_pasted_position_takes_passes_as_a_deal_writes_them_and_its_slips_are_named():
    text = "S: AJ7654.874.852.9\nPass: left\nSouth passes: AS JS 9C\nEast passes: KS QH QC\n1. E: 2C"
    assert Explorer(text).view.legal_cards == he.cards("QC")
    with pytest.raises(ValueError, match=r"Your position, line 5, South: .*follow"):
        Explorer(text + " KS")
    with pytest.raises(ValueError, match="12 different cards"):
        Explorer("Hand: AJ765.874.852.9")
