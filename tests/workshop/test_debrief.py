import csv
import io
from dataclasses import replace

import pytest

from hearts_edu.players import play_out, tactical_bot
from hearts_edu.rules import Deal, cards
from hearts_edu.workshop import Debrief, Workshop
from hearts_edu.workshop.handins import HandIn
from hearts_edu.workshop.splits import splits_in
from tests.workshop.room import INTRO, chat, hand_in, played, scored

HOSTILE = ["<script>alert(1)</script>", "=HYPERLINK(1)", "**Bo** {{ 7*7 }}"]
FILES = ["debrief.html", "standings.csv", "decisions.csv"]
CARDS = "Table,Deal,North,East,South,West\nEvelyn,names,Fabian,,,\nEvelyn,1,13,5,0,8\n2,1,2,5,19,0\n"
# South plays last to the first trick, and 3♣ 4♣ are as good as each other.
HANDS = "N:AT9.T98.T98.JT98 KJ8.765.765.Q765 Q765.AKQ.AKQ.A43 432.J432.J432.K2"


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def finished(deal):
    return play_out(deal, tactical_bot("steady", 0))


def test_a_split_counts_who_chose_each_card_and_gives_the_coachs_view(pack):
    question = pack.questions[1]
    first, *_, last = (choice[0] for choice in question.choices)
    deals = [finished(question.position.play(card)) for card in (first, first, first, last)]
    room = [HandIn(INTRO, f"P{n}", n, (played(INTRO.deals[0]), deal)) for n, deal in enumerate(deals)]
    agreed, divided = Debrief(scored(pack, chat(*room))).chapters
    assert agreed.splits == []
    (split,) = divided.splits
    assert (split.view, split.people) == (question.view, 4)
    assert [(o.choice[0], o.people) for o in split.options[:2]] == [(first, 3), (last, 1)]
    assert [o.choice[0] for o in split.options if o.verdict.words == "best"] == [split.advice.best]
    assert split.options[1].average == deals[3].scores["S"]
    assert divided.spreads[0].results == sorted(deal.scores["S"] for deal in deals)


@pytest.mark.parametrize(("chosen", "count"), [("3C 4C", 0), ("3C AC", 1)])
def test_cards_that_are_as_good_as_each_other_split_nobody(chosen, count):
    (each,) = Workshop(1, own_deals=[Deal.from_hands(HANDS, "hold")]).deals
    position = played(each).history()[3]
    assert len(splits_in(each, [finished(position.play(card)) for card in cards(chosen)])) == count


def test_the_commonest_passes_are_listed_and_the_rest_are_counted():
    each = Workshop(1, lessons=[5]).deals[0]
    hand = each.deal.dealt["S"]
    deals = [finished(each.deal.pass_cards("S", hand[n : n + 3])) for n in (0, 0, 1, 2, 3, 4, 5, 6)]
    (split,) = splits_in(each, deals)
    assert (split.options[0].choice, split.options[0].people) == (cards(hand[:3]), 2)
    assert (split.people, split.unlisted) == (8, 2)


def test_a_debrief_half_way_shows_no_deal_that_is_yet_to_be_played(pack):
    page = Debrief(scored(pack, chat(hand_in("Ann", count=1)))).page()
    assert ("Deal 1" in page, "Deal 2" in page) == (True, False)


def test_names_stay_text_in_the_page_and_the_spreadsheet(pack):
    debrief = Debrief(scored(pack, chat(*map(hand_in, HOSTILE))))
    assert "<script>alert" not in debrief.page()
    assert "&lt;script&gt;alert(1)" in debrief.page()
    assert HOSTILE[2] in debrief.page()
    assert {row["Name"] for row in rows(debrief.standings_csv())} == {*HOSTILE[::2], "'=HYPERLINK(1)"}


def test_namesakes_are_told_apart_with_names_shown_or_hidden(pack):
    ann = hand_in("Ann", count=1)
    scored(pack, CARDS.replace("Fabian", "Ann"), "scores.csv")
    results = scored(pack, chat(ann, replace(ann, ticket=ann.ticket + 9000), replace(ann, ticket=7)))
    page = Debrief(results).page()
    assert "Ann (3)</bdi> <small>Player 1007" in page
    assert "Ann (table evelyn North)" in page
    assert len({row["Name"] for row in rows(Debrief(results, True).standings_csv())}) == 3 + 8


def test_the_projector_asks_for_a_damaged_code_until_it_comes_whole(pack):
    first, whole = hand_in("Ann", count=1), hand_in("Ann")
    page = Debrief(scored(pack, (chat(first) + whole.code[:-9] + "\n") * 2)).page()
    assert ("1 item among" in page, "send your result code again" in page) == (True, True)
    assert "be counted" not in Debrief(scored(pack, whole.code, "later.txt")).page()


def test_hidden_names_are_in_no_file(pack):
    scored(pack, CARDS, "scores.csv")
    results = scored(pack, chat(hand_in("Annabel"), replace(hand_in("Boris"), bots_version=0)), "Cyril.txt")
    shown, hidden = (b"".join(map(Debrief(results, hide).file, FILES)).lower() for hide in (False, True))
    people = [b"annabel", b"boris", b"evelyn", b"fabian"]
    assert all(name in shown for name in people)
    assert not any(name in hidden for name in [*people, b"cyril"])
    assert b"unverified" in hidden


def test_real_cards_get_the_same_debrief_from_scores_and_a_show_of_hands(pack):
    scored(pack, CARDS, "scores.csv")
    debrief = Debrief(scored(pack, "Deal,Choice,Hands\n1,A,5\n1,B,3\n", "shows-of-hands.csv"))
    (chapter,) = debrief.chapters
    assert [spread.results for spread in chapter.spreads] == [[2, 13], [5, 5], [0, 19], [0, 8]]
    decisions = rows(debrief.decisions_csv())
    assert [(row["Choice"], row["People"], row["Out of"]) for row in decisions[:2]] == [
        (str(choice), hands, "8") for choice, hands in zip(pack.questions[0].choices, "53", strict=False)
    ]
    assert [row["Choice"] for row in decisions if row["Coach"] == "best"] == [decisions[0]["Coach's choice"]]
    assert "Show of hands" in debrief.page()
