"""Scoring a results folder: chat logs and files, good and bad."""

import json
import textwrap
from dataclasses import replace

import pytest

from hearts_edu.players import BOTS_VERSION
from hearts_edu.workshop import Workshop, results, score
from hearts_edu.workshop.inbox import Inbox
from tests.workshop.room import INTRO, chat, hand_in, names, scored

ANN, BO, CY = hand_in("Ann"), hand_in("Bo", "beginner"), hand_in("Cy", "random")
CHATS = {
    "plain": lambda a, b: f"{a}\n{b}",
    "one line": lambda a, b: f"mine is {a} and Bo's is {b}!",
    "small letters": lambda a, b: f"[25/12/26, 10:41] Ann: {a.lower()}\n[25/12/26, 10:42] Bo: {b.lower()}",
    "long dashes": lambda a, b: f"{a}\n{b}".replace("-", "–"),
    "no dashes": lambda a, b: f"{a}\n{b}".replace("-", ""),
    "json": lambda a, b: json.dumps([{"text": f"done\n{a}\nbye"}, {"text": b}]),
    "html": lambda a, b: f"<p>{a}</p><p><code>{b}</code></p>",
    "a form's export": lambda a, b: f'Time,Name,Code\n10:41,Ann,"{a}"\n10:42,Bo,{b}\n',
    "talk of codes": lambda a, b: f"Send the code that starts RESULT1- now\nResult 1 was bad\n{a}\n{b}",
}


def notes(scoring, kind):
    return [str(note) for note in scoring.notes if note.kind == kind]


@pytest.mark.parametrize("form", CHATS)
def test_codes_are_found_in_any_chat(pack, form):
    scoring = scored(pack, CHATS[form](ANN.code, BO.code))
    assert (scoring.hand_ins, scoring.notes) == ([ANN, BO], [])


@pytest.mark.parametrize("at_dashes", [True, False])
def test_codes_are_found_wherever_a_quoted_email_wraps_them(at_dashes):
    for width in range(16, 80):
        lines = textwrap.wrap(f"{ANN.code} ok {BO.code}", width, break_on_hyphens=at_dashes)
        inbox = Inbox(INTRO)
        inbox.add("email", "\n".join(f"> {line}" for line in lines))
        assert inbox.settle() == ([ANN, BO], []), lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_windows_saves_it(pack, encoding):
    assert scored(pack, f"Résultat\r\n{ANN.code}\r\n".encode(encoding)).hand_ins == [ANN]


def test_each_bad_hand_in_is_named_with_its_place_and_cause_and_the_rest_are_scored(pack):
    lines = [ANN.code, BO.code[:-9], hand_in("Di", workshop=Workshop(2)).code, CY.code, ANN.code]
    (pack.results / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    (pack.results / "empty.txt").touch()
    (pack.results / ".DS_Store").write_bytes(b"\0\1")
    scoring = scored(pack, "\n".join(lines))
    assert names(scoring) == ["Ann", "Cy"]
    damaged, foreign, empty, photo = notes(scoring, "refused")
    assert damaged.startswith("chat.txt, line 2 (probably Bo): This result code is mistyped or cut short")
    assert foreign.startswith("chat.txt, line 3 (Di): This is from another pack")
    assert empty.startswith("empty.txt: There is no result code")
    assert photo.startswith("photo.png: This isn't a text file")
    assert notes(scoring, "repeated") == [
        "chat.txt, line 5 (Ann): Repeated. Their code at chat.txt, line 1, with 2 deals, counts."
    ]


def test_the_leader_is_not_asked_for_a_damaged_code_that_has_been_sent_again(pack):
    (waiting,) = scored(pack, BO.code[:-9]).notes
    assert waiting.cause.endswith("Ask them to send it again.")
    (answered,) = scored(pack, BO.code, "later.txt").notes
    assert answered.cause.endswith("cut short. Their code at later.txt, line 1, with 2 deals, counts.")
    assert answered.kind == "repeated"


DAMAGE = {
    "end lost": lambda code: code[:-9],
    "half lost": lambda code: code[:36],
    "all but the name lost": lambda code: code[:16],
    "start lost": lambda code: code[4:],
    "name mistyped": lambda code: f"{code[:10]}ZZ{code[12:]}",
    "play mistyped": lambda code: f"{code[:37]}ZZ{code[39:]}",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_code_is_asked_for_once_and_only_until_it_comes_whole(damage):
    def asked(*codes):
        inbox = Inbox(INTRO)
        for _ in range(2):  # the leader pastes the whole chat each time
            inbox.add("chat", "".join(f"Bo: {code} thanks\n" for code in codes))
        refused = [note for note in inbox.settle()[1] if note.kind == "refused"]
        assert all(note.cause.endswith("Ask them to send it again.") for note in refused)
        return len(refused)

    first, spoil = hand_in("Bo", "beginner", count=1).code, DAMAGE[damage]
    assert asked(first, spoil(BO.code)) == 1
    assert asked(spoil(BO.code), first) == (damage != "all but the name lost")
    assert asked(spoil(BO.code), replace(ANN, name="Bo").code) == (damage != "all but the name lost")
    assert asked(first, spoil(BO.code), BO.code) == 0
    assert asked(spoil(first), first) == 0


def test_a_code_that_has_lost_its_start_is_not_passed_over(pack):
    scoring = scored(pack, f"{ANN.code}\nBo: {BO.code[4:]}")
    assert (names(scoring), len(scoring.notes)) == (["Ann"], 1)
    assert "lost its start" in notes(scoring, "refused")[0]


@pytest.mark.parametrize("step", [1, -1])
def test_a_learners_longest_code_counts_in_either_order(pack, step):
    assert scored(pack, chat(*[hand_in("Ann", count=1), ANN][::step])).hand_ins == [ANN]


def test_a_second_try_at_a_deal_is_refused(pack):
    scoring = scored(pack, chat(BO, hand_in("Bo", "steady")))
    assert scoring.hand_ins == [BO]
    assert "same deal again" in notes(scoring, "refused")[0]


def test_two_people_with_one_name_both_count_and_the_leader_is_told(pack):
    scoring = scored(pack, chat(ANN, replace(BO, name="ann")))
    assert names(scoring) == ["Ann", "ann (2)"]
    assert "joined more than once" in notes(scoring, "check")[0]


def test_one_play_under_two_names_counts_once_and_the_leader_is_told(pack):
    scoring = scored(pack, chat(ANN, replace(ANN, name="Bo")) * 2)
    assert names(scoring) == ["Bo"]
    (note,) = notes(scoring, "check")
    assert "(Bo): The same play was also handed in as Ann" in note


def test_a_hand_in_against_other_bots_is_ranked_and_marked(pack):
    scoring = scored(pack, chat(BO, replace(ANN, bots_version=BOTS_VERSION + 1)))
    assert [(s.entry.name, s.entry.check) for s in scoring.standings["screen"]] == [
        ("Ann", "unverified"),
        ("Bo", "verified"),
    ]
    assert "(Ann): Unverified" in notes(scoring, "check")[0]


def test_someone_left_out_gives_nobody_matchpoints_and_can_be_counted_again(pack):
    scored(pack, chat(ANN, BO))
    results.leave_out(pack, "bo", True)
    scoring = score(pack.folder)
    assert (scoring.hand_ins, scoring.left_out) == ([ANN], ["Bo"])
    assert scoring.standings["screen"][0].matchpoints == 0
    results.leave_out(pack, "Bo", False)
    assert score(pack.folder).standings["screen"][0].matchpoints == 2


TWO_ANNS = "Table,Deal,N,E,S,W\n1,names,Ann,B,C,D\n1,1,13,5,0,8\n2,names,E,Ann,F,G\n2,1,2,5,19,0\n"
ANNS = ["Ann", "Ann (2)", "Ann (table 1 North)", "Ann (table 2 East)"]


@pytest.fixture
def anns(pack):
    scored(pack, TWO_ANNS, "scores.csv")
    scored(pack, chat(ANN, replace(BO, name="Ann")))
    return pack


def test_leaving_out_one_person_keeps_their_namesakes(anns):
    for name in ANNS:
        results.leave_out(anns, name, True)
        scoring = score(anns.folder)
        assert (scoring.left_out, names(scoring)[:3]) == ([name], [each for each in ANNS if each != name])
        results.leave_out(anns, name, False)


def test_someone_left_out_stays_out_under_a_new_name(anns):
    results.leave_out(anns, "Ann (2)", True)
    assert scored(anns, BO.code, "later.txt").left_out == ["Bo"]


def test_a_name_in_the_list_keeps_its_meaning_and_one_of_its_people_can_come_back(anns):
    assert scored(anns, "ann\r\n", "left-out.txt").left_out == [ANNS[0], *ANNS[2:]]
    results.leave_out(anns, ANNS[2], False)
    assert score(anns.folder).left_out == [ANNS[0], ANNS[3]]


@pytest.mark.parametrize(("content", "message"), [('{"format": 2}', "newer"), ("[", "is damaged")])
def test_an_unreadable_list_of_people_left_out_is_not_passed_over(pack, content, message):
    with pytest.raises(ValueError, match=message):
        scored(pack, content, "left-out.json")


def test_a_kept_file_stays_in_the_results_folder_and_replaces_nothing(pack):
    before = {file: file.read_bytes() for file in pack.folder.rglob("*.*")}
    given = ["../key.html", "scores.csv", "left-out.txt", "a.txt", "a.txt", "..", ".hidden"]
    kept = {results.keep(pack, name, ANN.code.encode()) for name in given}
    assert (len(kept), {file.parent for file in kept}) == (len(given), {pack.results})
    assert {file: file.read_bytes() for file in before} == before
    assert len(notes(score(pack.folder), "repeated")) == len(given) - 1


def test_files_are_read_in_the_order_that_they_were_pasted(pack):
    for number in range(11):
        results.keep(pack, "pasted.txt", hand_in(f"P{number}", count=1).code.encode())
    assert [each.name for each in score(pack.folder).hand_ins] == [f"P{number}" for number in range(11)]
