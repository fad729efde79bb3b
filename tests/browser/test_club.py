import pytest

from hearts_edu.rules import Card
from tests.browser.harness import expect


def take_turns(table, people):
    """Everyone passes, and then plays to the first trick. No card that is still held shows in between."""
    cards, held = table.locator(".he-hand [data-card]"), {}
    order, passed = [], set()
    for action in ["pass"] * len(people) + ["play"] * len(people):
        expect(table).to_have_attribute("data-awaits", "uncover")
        expect(cards).to_have_count(0)
        words, markup = table.text_content().lower(), table.inner_html()
        # Once play starts, a card that was passed to a bot may be on the felt.
        secret = passed if action == "pass" else set()
        for card in secret.union(*held.values()) - {Card("2C")}:  # everyone knows who must lead it
            assert f'data-card="{card.code}"' not in markup
            assert str(card).lower() not in words and card.name.lower() not in words
        uncover = table.get_by_role("button", name="show my cards")
        order.append(name := uncover.inner_text().removeprefix("I'm ").split(":")[0])
        uncover.press("Enter")
        expect(table).to_have_attribute("data-awaits", action)
        expect(cards).to_have_count(13)
        hand = [Card(code) for code in cards.evaluate_all("all => all.map(card => card.dataset.card)")]
        assert set(held.pop(name, ())) <= set(hand)
        assert all(set(hand).isdisjoint(other) for other in held.values())
        step = table.get_attribute("data-step")
        if action == "pass":
            for place in range(3):
                cards.nth(place).press("Enter")
            table.get_by_role("button", name="Pass left").press("Enter")
            held[name] = hand[3:]
            passed |= set(hand[:3])
        else:
            chosen = table.locator('[data-legal="true"]').first
            played = Card(chosen.get_attribute("data-card"))
            chosen.press("Enter")
            held[name] = [card for card in hand if card != played]
        expect(table).not_to_have_attribute("data-step", step)
    assert order[: len(people)] == people and sorted(order[len(people) :]) == sorted(people)


@pytest.mark.slow
def test_a_club_keeps_a_typed_result_and_seats_two_to_four_people_with_hidden_hands(browser):
    tab = browser.voila("notebooks/club.ipynb", reduced_motion="reduce")
    page = tab.page

    def click(name):
        page.get_by_role("button", name=name, exact=True).click()

    click("Add a result")
    for n, (name, total) in enumerate([("One", 61), ("<b>Two</b>", 34), ("Three", 104), ("", 61)], 1):
        page.get_by_label(f"Name {n}").fill(name)
        page.get_by_label(f"Total {n}").fill(str(total))
    page.get_by_role("button", name="Save the result").dblclick()
    expect(page.get_by_text("Game 1 is saved")).to_be_visible()
    click("Ladder")
    expect(page.get_by_role("region", name="Ladder").get_by_role("row").nth(1)).to_contain_text("<b>Two</b>")
    with page.expect_download() as saved:
        click("Download results")
    assert saved.value.path().read_bytes() == tab.file.with_name("club.csv").read_bytes()

    click("Play")
    table, people = page.locator(".he-table"), ["One", "<b>Two</b>", "Three", "Four"]
    for count in (2, 4):
        for n, name in enumerate(people[:count], 1):
            page.get_by_label(f"Player {n}").fill(name)
        click("Deal the cards")
        expect(table.locator(".he-plate", has_text="Bot")).to_have_count(4 - count)
        take_turns(table, people[:count])

    click("Knockout")
    click("Fill in everyone in the club")
    click("Make the draw")
    click("Play on this screen")
    expect(table.locator(".he-plate", has_text="Bot")).to_have_count(1)
    take_turns(table, ["<b>Two</b>", "One", "Three"])  # in the ladder's order
    page.reload()
    click("Knockout")
    click("Play on this screen")
    click("Resume")
    table.get_by_role("button", name="show my cards").click()
    expect(table.locator(".he-hand [data-card]")).to_have_count(12)
    for name, total in [("<b>Two</b>", 104), ("One", 50), ("Three", 44)]:
        page.get_by_label(f"{name}'s total").fill(str(total))
    click("Save totals")
    expect(page.get_by_text("Knockout 1: won by Three")).to_be_visible()
    page.get_by_role("form", name="Table 1").get_by_role("button", name="Correct").click()
    page.get_by_role("form", name="Correct game 2").get_by_label("Total 2").fill("40")
    click("Save the correction")
    expect(page.get_by_text("Knockout 1: won by One")).to_be_visible()
    assert not tab.errors
