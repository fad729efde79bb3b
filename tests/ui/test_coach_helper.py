"""The coach at the table: hints, the tutor, the counting aid, the review and retrying mistakes."""

import pytest

import hearts_edu as he
from hearts_edu.coach import grade
from hearts_edu.coach.facts import read_names
from hearts_edu.rules import Card, cards
from hearts_edu.ui.coach import attach
from hearts_edu.ui.coach.retry import Retry
from hearts_edu.ui.coach.show_me import ShowMe
from hearts_edu.ui.table import Flow
from hearts_edu.ui.table.controls import Controls
from tests.coach.positions import careless, king_before_the_queen, last_chance_for_high
from tests.ui.tables import Recorder, finish_deal, held, move


def coached(deal, hide=(), names=None, **options):
    flow = Flow(deal, hide=hide, names=names)
    attach(flow, **options)
    Recorder(flow)
    return flow


def choose(flow, choice):
    flow.play(choice) if isinstance(choice, Card) else flow.pass_cards(choice)


def test_a_hint_comes_in_three_steps_and_goes_with_the_move():
    flow = coached(king_before_the_queen())
    advice = he.advise(flow.view, others="steady")
    for label, title in (("Hint", "What to notice"), ("Tell me the idea", "The idea")):
        flow.press(label)
        panel = flow.panels["coach"]
        assert panel.title == title and str(advice.best) not in panel.text and not flow.marks
    flow.press("Show me what to do")
    panel = flow.panels["coach"]
    assert advice.reason in panel.text and "±" in panel.details and "±" not in panel.text + panel.html
    assert list(flow.marks) == [advice.best]
    flow.play(advice.best)
    assert "coach" not in flow.panels and not flow.marks


def test_the_tutor_stops_a_blunder_and_offers_it_back():
    flow = coached(last_chance_for_high(), tutor=True)
    flow.play("QS")
    assert flow.panels["coach"].title == "Are you sure?" and flow.deal == last_chance_for_high()
    flow.press("Tell me why")
    assert flow.panels["coach"].text == grade(flow.view, "QS", others="steady").reason
    flow.press("Take it back")
    assert not flow.panels and not flow.marks and flow.awaits == "play"
    flow.play("QS")
    flow.press("Play it anyway")
    assert flow.deal.taker_of(Card("QS")) == "E"


def test_the_tutor_lets_a_good_card_through():
    flow = coached(last_chance_for_high(), tutor=True)
    best = he.advise(flow.view).best
    flow.play(best)
    assert best in flow.deal.played


def test_a_table_without_hints_has_no_tutor_or_counting_either():
    flow = coached(last_chance_for_high(), hide=["hint"], tutor=True, counting=True)
    assert [button.label for button in flow.buttons] == ["Review"] and not flow.panels
    flow.play("QS")
    assert Card("QS") in flow.deal.played


def test_the_counting_aid_follows_the_play_and_keeps_names_as_text():
    deal = last_chance_for_high().play("2H")
    flow = Flow(deal, seat="E", names={"S": "<b>Ann"})
    attach(flow)
    flow.press("Coach")
    flow.press("Turn counting on")
    markup = flow.panels["counting"].html
    assert f"Diamonds\u00a0({len(flow.view.unseen.of('D'))})" in markup and "&lt;b&gt;Ann" in markup
    flow.play(flow.view.legal_cards[0])
    assert flow.panels["counting"].html != markup
    flow.press("Coach")
    flow.press("Turn counting off")
    assert "counting" not in flow.panels


def test_the_player_chooses_how_the_others_are_taken_to_play():
    flow = coached(last_chance_for_high())
    for label in ("Coach", "Assume they play against low", "Done", "Hint", "Hint", "Hint"):
        flow.press(label)
    assert "together against low" in flow.panels["coach"].html
    with pytest.raises(ValueError, match=r"'selfish', 'lowman', .* not 'kind'"):
        he.Table(others="kind")


def test_the_table_tells_the_coach_who_sits_there():
    def hint(table, *labels):
        for label in (*labels, "Hint", "Hint", "Hint"):
            table.flow.press(label)
        return table.flow.panels["coach"].html

    deal = king_before_the_queen()
    mixed = he.Table(deal, opponents={"W": "beginner", "N": "strong"}, resume="off")
    assert "like the beginner bot, the strong bot and the steady bot" in hint(mixed)
    assert "for themselves" in hint(mixed, "Coach", "Assume they play for themselves")
    assert "like the beginner bot" in hint(mixed, "Go by who sits here")
    assert "for themselves" in hint(he.Table(deal, opponents="beginner", others="selfish", resume="off"))


def test_a_finished_deal_offers_a_review_with_progress_and_a_report():
    flow = coached(held())
    with pytest.raises(ValueError, match="no 'Review' button"):
        flow.press("Review")
    finish_deal(flow)
    flow.press("Review this deal")
    assert any("<progress" in str(scene["panels"]) for scene in flow.screen.scenes)
    assert f"You scored {flow.deal.scores['S']}," in flow.panels["coach"].text
    flow.press("Open the report")
    assert "Every decision" in flow.screen.pages["Review of South's play in 1 deal"]


def test_each_mistake_is_asked_again_and_any_good_choice_is_accepted():
    review = he.review(careless(), samples=256, progress=False)
    retry, alternatives = Retry(review), 0
    flow = retry.flow
    for number, (_, mistake) in enumerate(review.mistakes):
        assert flow.view == mistake.view
        if not number:
            choose(flow, mistake.played)
            assert "That is what you chose before" in flow.panels["coach"].text and flow.view == mistake.view
        answer = mistake.advice.accepted[-1]
        alternatives += answer != mistake.best
        choose(flow, answer)
        assert flow.panels["coach"].tone == "good" and set(flow.marks) == set(cards(answer))
        if review.mistakes[number + 1 :]:
            flow.press("Next mistake")
    count = len(review.mistakes)
    assert alternatives and f"You put right {count - 1} of {count}" in flow.panels["coach"].text
    flow.press("Start again")
    flow.press("Show the answer")
    assert flow.panels["coach"].text == review.mistakes[0][1].reason and retry.solved == 0


def test_resuming_brings_back_what_was_set_and_leaves_the_rest_as_the_notebook_has_it():
    flow, twin = coached(held()), coached(held(), tutor=True)
    for label in ("Coach", "Turn counting on", "Assume they play against low"):
        flow.press(label)
    move(flow)
    Controls(twin).act("resume", Controls(flow).save())
    assert "counting" in twin.panels
    twin.press("Coach")
    labels = [button.label for button in twin.panels["coach options"].buttons]
    assert labels[:2] == ["Turn tutor off", "Turn counting off"]
    assert labels[2:4] == ["Go by who sits here", "Assume they play for themselves"]


def test_a_retry_names_the_bots_that_played_and_none_where_they_are_unknown():
    def labels(table):
        return [seat["about"] for seat in table.scene["seats"][1:]]

    table = he.Table(careless(), opponents={"W": "expert", "N": "random", "E": "lowman"})
    for label in ("Review", "Retry your mistakes"):
        table.flow.press(label)
    assert table.scene["panels"][0]["title"].startswith("Retry")
    assert labels(table) == ["expert", "random", "lowman"]
    assert labels(he.review(careless(), samples=256, progress=False).retry()) == ["", "", ""]


def hinted(deal, **options):
    flow = coached(deal, **options)
    while not flow.marks:
        flow.press("Hint")
    return flow


def test_after_a_hint_another_card_asks_why_not_and_a_second_click_plays_it():
    flow = hinted(king_before_the_queen(), tutor=True)
    flow.play("KS")
    panel = flow.panels["coach"]
    assert panel.title == "Why not the K♠?" and flow.deal == king_before_the_queen()
    assert he.advise(flow.view, others="steady", instead="KS").reason in panel.text
    assert "(yours)" in panel.details and "Taking the Q♠" in panel.details
    other = next(card for card in cards("3S 6S") if card not in flow.marks)
    flow.play(other)
    assert flow.panels["coach"].title == f"Why not the {other}?"
    flow.play("KS")
    flow.play("KS")
    assert Card("KS") in flow.deal.played


def test_after_a_hint_another_pass_asks_why_not():
    flow = hinted(he.Deal.random(seed=8, passing="left"))
    smallest = sorted(flow.view.hand)[:3]
    flow.pass_cards(smallest)
    assert flow.panels["coach"].title.startswith("Why not") and flow.awaits == "pass"
    flow.press("Pass them anyway")
    assert set(flow.view.passed) == set(smallest)


def test_before_a_hints_answer_a_card_is_simply_played():
    flow = coached(king_before_the_queen())
    flow.press("Hint")
    flow.play("KS")
    assert Card("KS") in flow.deal.played


@pytest.mark.parametrize("deal", [king_before_the_queen(), he.Deal.random(seed=8, passing="left")])
def test_show_me_plays_both_choices_on_guessed_hands_up_to_where_they_part(deal):
    view = deal.view("S")
    advice = he.advise(view, instead="KS" if deal.played else sorted(view.hand)[:3])
    shown, left = advice.demonstration, []
    flow = ShowMe(shown, view, read_names(None), lambda: left.append(True)).flow
    assert flow.view.hand == view.hand and flow.deal.hands != deal.hands and len(flow.revealed) == 4
    for line in (shown.worse, shown.better):
        next(button for button in flow.buttons if button.primary).action()
        assert flow.deal.played == line.deal.played[: 4 * shown.trick] and len(flow.revealed) == 4
        assert line.words in flow.panels["coach"].text
    flow.press("Back to the game")
    assert left
