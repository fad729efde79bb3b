"""A live workshop as its people use it: the leader, the projector and two phones."""

import pytest

import hearts_edu as he
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.workshop import new_pack, score
from tests.browser.harness import expect
from tests.browser.walk.seeing import COACH_MS, button, click, download, new_tab, press, says, seen
from tests.browser.walk.tables import YOUR_TURN, hand, held, hurry, playable, tables
from tests.rooms.process import HostProcess
from tests.workshop.room import INTRO, names

LESSON = "03-ducking"


@pytest.fixture
def pack(tmp_path):
    return new_pack(tmp_path / "pack", INTRO)


@pytest.fixture
def host(browser, pack, tmp_path):
    with HostProcess(tmp_path / "rooms", "--pack", str(pack.folder)) as process:
        page = browser.page(reduced_motion="reduce")
        page.goto(process.link)
        page.join_link = process.api("status")["rooms"][0]["joinLink"]
        yield page
        browser.close_tabs()


def join(browser, link, name):
    phone = browser.page(width=375, height=700, reduced_motion="reduce")
    phone.goto(link)
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    expect(hand(tables(phone))).to_have_count(13)
    return phone


def choose(table, cards):
    for card in cards:
        click(card)
    click(table.locator(".he-felt [data-primary]"))


def play_the_deal(table):
    hurry(table)
    if table.get_attribute("data-awaits") == "pass":
        choose(table, hand(table).all()[:3])
    for left in reversed(range(13)):
        says(table, YOUR_TURN)
        choose(table, [playable(table).last])
        expect(hand(table)).to_have_count(left)


@pytest.mark.slow
def test_a_pack_is_played_live_debriefed_and_a_question_is_voted_on(browser, host, pack):
    with host.expect_popup() as opened:
        click(host.get_by_role("link", name="Open the projector's page"))
    projector = opened.value
    press(host, "Hold the room")
    ann, bo = (join(browser, host.join_link, name) for name in ("Ann", "<b>Bo"))
    says(ann, "The host has paused the room")
    press(host, "Release the room")
    play_the_deal(tables(ann))
    says(ann, "Your leader will open the next deal")
    learners = host.get_by_role("region", name="Learners")
    says(learners.get_by_role("row", name="Ann"), "1 of 2")
    says(learners.get_by_role("row", name="<b>Bo"), "Deal 1, trick 1")
    says(projector, "1 of 2 finished")
    with new_tab(host, "Open the debrief") as debrief:
        says(debrief, "Ann", timeout=COACH_MS)
        click(debrief.get_by_role("link", name="Deal 1"))
        expect(debrief.get_by_role("heading", name="Deal 1").first).to_be_in_viewport()
    assert names(score(pack.folder)) == ["Ann"]

    exercise = next(each for each in read_lesson(LESSON).exercises.values() if each.kind == "card")
    (best,) = exercise.answers[0]
    worse = next(c for c in exercise.view.legal_cards if (c,) not in (*exercise.answers, *exercise.close))
    press(host, "Choose a question")
    host.get_by_label("Lesson").select_option(LESSON)
    host.get_by_label("Exercise").select_option(exercise.name)
    press(host, "Put it to the room")
    for phone, card in ((ann, best), (bo, worse)):
        says(phone, "That is your vote")
        choose(tables(phone), [held(tables(phone), card)])
        says(phone, "Your vote is in")
    chart = projector.get_by_role("region", name="Votes")
    says(chart, "2 of 2 have voted")
    bar = chart.get_by_role("listitem").filter(has_text=str(best))
    seen(bar.locator(".hq-bar"), width=40)
    expect(bar).not_to_contain_text("best")
    press(host, "Reveal the answer")
    says(bar, "best", timeout=COACH_MS)
    says(bo.get_by_role("region", name="Votes"), "worse · your vote")
    press(host, "Play it out")
    expect(held(tables(projector), best)).to_have_count(0)
    seen(button(host, "Back a trick"))
    press(host, "End the question")

    host.get_by_label("Lesson").select_option("14-advanced-passing")
    host.get_by_label("Exercise").select_option("short-of-guards")
    press(host, "Put it to the room")
    press(ann, "26%")
    says(chart, "1 of 2 have voted")
    expect(tables(ann).filter(visible=True)).to_have_count(0)
    press(host, "Reveal the answer")
    says(ann.get_by_role("region", name="Votes"), "right · your vote")
    press(host, "End the question")

    press(host, "Open deal 2")
    press(ann, "Next deal")
    says(tables(ann), "Deal 2 of 2")
    expect(hand(tables(bo))).to_have_count(13)
    saved = download(host, "Every deal (.hearts)")
    assert he.read(saved).deals == score(pack.folder).hand_ins[0].deals
    assert "Ann" not in saved.read_text(encoding="utf-8")
