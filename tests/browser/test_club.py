from tests.browser.harness import expect


def test_a_club_keeps_a_typed_result_and_seats_two_people_with_hidden_hands(browser):
    tab = browser.voila("notebooks/club.ipynb", reduced_motion="reduce")
    page = tab.page

    def click(name):
        page.get_by_role("button", name=name, exact=True).click()

    click("Add a result")
    for n, (name, total) in enumerate([("One", 61), ("<b>Two</b>", 34), ("Three", 104), ("", 61)], 1):
        page.get_by_label(f"Name {n}").fill(name)
        page.get_by_label(f"Total {n}").fill(str(total))
    click("Save the result")
    click("Ladder")
    expect(page.get_by_role("region", name="Ladder").get_by_role("row").nth(1)).to_contain_text("<b>Two</b>")
    with page.expect_download() as saved:
        click("Download results")
    assert saved.value.path().read_bytes() == tab.file.with_name("club.csv").read_bytes()

    click("Play")
    page.get_by_label("Player 1").fill("One")
    page.get_by_label("Player 2").fill("Three")
    click("Deal the cards")
    cards = page.locator(".he-table button[data-card]")
    expect(page.get_by_role("button", name="I'm One: show my cards")).to_be_visible()
    expect(cards).to_have_count(0)
    click("I'm One: show my cards")
    expect(cards).to_have_count(13)
    for n in range(3):
        cards.nth(n).press("Enter")
    click("Pass left")
    expect(page.get_by_role("button", name="I'm Three: show my cards")).to_be_visible()
    expect(cards).to_have_count(0)
    assert not tab.errors
