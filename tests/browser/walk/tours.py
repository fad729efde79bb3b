"""What there is to press in each notebook that isn't a lesson. One with no tour is only looked over."""

import re

import hearts_edu as he
from hearts_edu.course.placement import questions
from tests.browser.harness import expect
from tests.browser.server import REPOSITORY
from tests.browser.walk.my_games import my_games
from tests.browser.walk.pages import LESSONS, follow
from tests.browser.walk.replays import caption, replays, step_through
from tests.browser.walk.seeing import (
    CARD,
    COACH_MS,
    button,
    click,
    download,
    drawn,
    figures,
    new_tab,
    press,
    says,
    seen,
    unfold,
    upload,
)
from tests.browser.walk.tables import (
    finish_the_deal,
    hand,
    open_the_drawers,
    pass_cards,
    play,
    tables,
)

SHEET = "Ann,Bo,Cy,Di\n4,13,9,0\n0,5,3,18\n1,2,20,3"


def game(page):
    table = tables(page).first
    open_the_drawers(table)
    finish_the_deal(table)
    shared = tables(page).last
    press(shared, "I'm Player 1: show my cards")
    pass_cards(shared)
    seen(button(shared, "I'm Player 2: show my cards"))
    expect(hand(shared)).to_have_count(0)


def practice(page):
    table = tables(page).first
    press(table, "Hint")
    says(table, "Hint:")
    press(table, "Level")
    press(table, "Hard")
    says(table, "Hard puzzle")
    press(table, "Theme")
    says(table, "Choose a theme")
    press(table, "Every theme")
    expect(button(table, "Every theme")).to_have_count(0)
    cards = table.get_by_role("group", name="Your hand")
    before = cards.text_content()
    press(table, "Skip")
    expect(cards).not_to_have_text(before)
    seen(hand(table).last)
    says(table, "Your rating:")
    press(table, "Level")
    press(table, "Every level")
    says(table, "every theme, every level")
    press(table, "Kind")
    press(table, "Passes")
    says(table, "You are passing")
    press(table, "Deal of the day")
    says(table, "the expert scored")
    expect(cards.get_by_role("button")).to_have_count(13)
    press(table, "Back to the puzzles")
    says(table, "You are passing")


def course_map(page):
    press(page, "Copy my progress")
    says(page, re.compile("Copied|Ctrl"))
    box = page.get_by_label("Paste a progress code")
    box.fill("PROG1-NONSENSE")
    press(page, "Add this progress")
    says(page, "mistyped or cut short")
    (stored,) = (REPOSITORY / "tests" / "stored").rglob("progress-code-1.txt")
    box.fill(stored.read_text(encoding="utf-8"))
    press(page, "Add this progress")
    seen(page.get_by_role("img", name=re.compile(": solved")).first, width=5, height=5)
    page.get_by_label("Your name, as your teacher").fill("Ann Lee")
    press(page, "Make my code")
    says(page, "PROG2-")
    seen(button(page, "Copy it for my teacher"))
    follow(page, "Tricks and points", LESSONS[0])


def placement(page):
    table = tables(page).first
    for number, question in enumerate(questions(), 1):
        says(table, f"Question {number} of 10")
        expect(table.get_by_role("group", name="Your hand")).to_have_count(int(question.has_position))
        answer = "I don't know" if number == 3 else question.answer
        click(table.locator(".he-panel").get_by_role("button").filter(has_text=re.compile(f"^{answer}$")))
        says(table, "The answer: " if number == 3 else "Right.")
        press(table, "Next question" if number < 10 else "See where to start")
    says(table, "You got 9 of 10 right.")
    follow(page, "lesson 3, Ducking", LESSONS[2])


def _correct_cell(scope, place, value):
    box = seen(scope.get_by_label(place, exact=True))
    box.fill(value)
    box.press("Enter")


def explorer(page):
    # The first chart of a fresh page, and the same one again after a visit to another tab.
    cell = page.locator(".jp-CodeCell").filter(has=button(page, "Upload a file"))
    press(cell, "Paste")
    cell.get_by_label("Paste a share code").fill(f"Ed,Flo,Gus,Hal\n13,13,0,0\n\n{SHEET}".replace("18", "17"))
    press(cell, "Open")
    cell.get_by_label("Which of its 2 games").select_option(index=1)
    seen(button(cell, "Take the numbers as written"))
    seen(cell.get_by_label("What row 6 is")).select_option(label="Leave it out")
    says(cell, "Left out: you said so")
    press(cell, "Undo my last change")
    seen(button(cell, "Take the numbers as written"))
    _correct_cell(cell, "Row 6, column 4", "18")
    press(cell, "That looks right")
    seen(button(cell, "Show what was read"))
    seen(cell.get_by_role("group", name="Score sheet").get_by_role("columnheader", name="Ann"))
    says(drawn(figures(cell).first), "Ann")
    assert len(he.read(download(cell, "Score sheet (Excel)")).scores) == 3
    cell.get_by_label("Examples").select_option(label="A whole game")
    for tab, saves in (("The game", "Game (.hearts)"), ("Many deals", "Deals (CSV)"), ("The game", None)):
        press(cell, "Step through")
        seen(cell.get_by_role("group", name="Ann's hand"))
        expect(figures(cell)).to_have_count(0)
        press(cell, tab)
        drawn(figures(cell).first)
        if saves:
            download(cell, saves)
    _step_and_branch(cell)
    _bring_a_deal(cell)


def _step_and_branch(cell):
    press(cell, "Step through")
    press(cell, "Next deal")
    expect(cell.get_by_label("Deal", exact=True)).to_have_value("2")
    (deal,) = he.read(download(cell, "This deal")).deals
    trick = cell.get_by_role("group", name="The trick").first
    press(cell, f"Go to {deal.played[4].name.lower()}")
    seen(trick.get_by_role("img", name=deal.played[4].name))
    for name, count in (("Next card", 5), ("Next trick", 7), ("Previous card", 6)):
        press(cell, name)
        seen(trick.get_by_role("img", name=deal.played[count].name))
    expect(trick.get_by_role("img", name=CARD)).to_have_count(3)
    cell.get_by_role("slider").press("ArrowLeft")
    expect(trick.get_by_role("img", name=CARD)).to_have_count(2)
    cell.get_by_label("Show", exact=True).select_option(label="All four hands")

    click(cell.get_by_role("button", name="What if?").first)
    play(tables(cell))
    press(cell, "Let a bot finish for me")
    says(cell, "in your line")
    mine = seen(cell.get_by_role("group", name="Your line"), height=200)
    assert he.read(download(mine, "Download deal")).deals[0].is_over


def _bring_a_deal(cell):
    upload(cell, "Upload a file", next((REPOSITORY / "tests").rglob("tricks.csv")))
    says(cell, "The pass wasn't recorded")
    press(cell, "Totals, pass and house rules")
    seen(cell.get_by_role("group", name="House rules"), height=60)
    press(cell, "Deal to order")
    cell.get_by_label("Say what the hands should hold").fill("South has the queen and three guards")
    press(cell, "Deal")
    south = cell.get_by_role("group", name="South's hand")
    expect(south.get_by_role("img", name="of spades")).to_have_count(4)
    seen(south.get_by_role("img", name="Queen of spades"))
    press(cell, "From one seat")
    cell.get_by_label("Or type the cards").fill("AJ7654.874.852.")
    press(cell, "Enter")
    seen(cell.get_by_role("group", name="The pack").get_by_role("button", name="Ace of spades", pressed=True))
    press(cell, "Nine of clubs")
    says(cell, "three cards that you passed")
    press(cell, "Paste")
    cell.get_by_label("Paste a share code").fill("♠AJ7654 ♥874 ♦852 ♣9")
    press(cell, "Open")
    says(cell, "Who led the")


def lab(page):
    cell = page.locator(".jp-CodeCell").filter(has=page.get_by_label("Verdict"))
    drawn(figures(cell).first)
    cell.get_by_label("Find").fill("no such words")
    says(cell, "No claim fits")
    cell.get_by_label("Find").fill("15")
    says(cell, "1 claim,")
    step_through(replays(cell).first, play=False)
    before = caption(replays(cell).first).text_content()
    cell.get_by_label("Deal", exact=True).select_option(index=1)
    expect(caption(replays(cell).first)).not_to_have_text(before)
    drawn(replays(cell).first)
    unfold(page, "Show the numbers")
    step_through(replays(page).last)


def own_bot(page):
    step_through(replays(page).last)


def _go_live(page):
    press(page, "Go live")
    try:
        says(page, "Only this computer can reach")
        seen(button(page, "Let phones on this network join"))
        with page.expect_popup() as opened:
            click(page.get_by_role("link", name="Open the host's page"))
        with opened.value as host:
            seen(button(host, "Hold the room"))
    finally:
        # It would outlive the test.
        press(page, "Stop")
    seen(button(page, "Go live"))


def leader(page):
    press(page, "Make the pack")
    seen(button(page, "Open the run sheet"), timeout=COACH_MS)
    for name in ("Open the run sheet", "Open the handout", "Open the key"):
        with new_tab(page, name) as paper:
            seen(paper.get_by_role("heading").first)
    _go_live(page)
    unfold(page, "The files")
    assert download(page, "Download everything").suffix == ".zip"
    press(page, "Played with real cards")
    seen(button(page, "Add a table"))
    press(page, "Played on screens")
    seen(page.get_by_label("Paste the chat"), height=40)


def gradebook(page):
    stored = REPOSITORY / "tests" / "stored"
    page.get_by_label("Paste the codes").fill("Bo: " + (stored / "progress-code-1.txt").read_text())
    press(page, "Add these codes")
    upload(page, "Upload files", stored / "progress-code-2.txt")
    says(page, "Counted: 2 learners")
    says(drawn(figures(page).first), "missed most")
    assert "Zoë Lee" in download(page, "Download the gradebook (CSV)").read_text(encoding="utf-8")
    assert "first try" in download(page, "Download every answer (CSV)").read_text(encoding="utf-8")
    press(page, "Start another class")
    says(page, "No codes yet")


def workshop(page):
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Workshop code").fill("NONSENSE")
    press(page, "Join")
    seen(page.get_by_role("alert").filter(has_text="code").first)


def club(page):
    press(page, "On phones")
    _go_live(page)
    press(page, "Add a result")
    for n, (name, total) in enumerate([("Ann", 61), ("Bo", 34), ("Cy", 104), ("Di", 61)], 1):
        page.get_by_label(f"Name {n}").fill(name)
        page.get_by_label(f"Total {n}").fill(str(total))
    press(page, "Save the result")
    press(page, "Ladder")
    says(page.get_by_role("region", name="Ladder").get_by_role("row").nth(1), "Bo")
    assert "Ann" in download(page, "Download results").read_text(encoding="utf-8")
    press(page, "Games")
    press(page, "Correct game 1")
    form = page.get_by_role("form", name="Correct game 1")
    form.get_by_label("Name 4").fill("Dee")
    press(form, "Save the correction")
    says(page.get_by_role("region", name="Games"), "Dee 61")
    press(page, "Seasons")
    press(page, "Start a new season")
    says(page.get_by_role("region", name="Season 1's league"), "Dee")
    assert "Dee" in download(page, "Download season 1").read_text(encoding="utf-8")
    sheet = b"Date,Ann,Bo,Cy,Dee\n3 May,61,34,104,16"
    upload(page, "Upload files", {"name": "may.csv", "mimeType": "text/csv", "buffer": sheet})
    _correct_cell(page, "Row 2, column 5", "61")
    says(page.get_by_role("region", name="What was read"), "Dee 61")
    press(page, "Add this game")
    says(page, "Added 1 game")
    press(page, "Knockout")
    press(page, "Fill in everyone in the club")
    press(page, "Make the draw")
    press(page, "Play on this screen")
    seen(tables(page), width=300, height=200)
    click(tables(page).get_by_role("button", name="show my cards"))
    seen(hand(tables(page)).last)


TOURS = {
    "club": club,
    "course-map": course_map,
    "explorer": explorer,
    "gradebook": gradebook,
    "lab": lab,
    "leader": leader,
    "my-games": my_games,
    "own-bot": own_bot,
    "placement": placement,
    "play": game,
    "practice": practice,
    "workshop": workshop,
}
