import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_edu.records import RecordError, example, from_share_code, read_text, share_code
from hearts_edu.rules import PASSINGS, Deal, Rules
from hearts_edu.rules.options import MOON_RULES, SWITCHES
from hearts_edu.support import codes
from tests.records.made import played, refusal

DEAL = played(1, 30, totals={"N": 34, "E": 61, "S": -10, "W": 88})
CODE = share_code(DEAL)
RULES = st.builds(
    Rules,
    **dict.fromkeys(SWITCHES, st.booleans()),
    moon=st.sampled_from(MOON_RULES),
    target=st.integers(1, 10**6),
    advance=st.sampled_from([1, 2]),
)
TOTALS = st.none() | st.fixed_dictionaries(dict.fromkeys("NESW", st.integers(-(10**6), 10**6)))


@given(st.integers(0, 999), st.integers(0, 52), st.sampled_from([*PASSINGS, None]), RULES, TOTALS)
def test_a_share_code_holds_the_deal_its_rules_its_totals_and_its_play(seed, cards, passing, rules, totals):
    deal = played(seed, cards, passing, rules, totals)
    assert from_share_code(share_code(deal)) == deal


def test_a_share_code_holds_half_a_pass_and_a_shooters_choice():
    moon = example("moon").deals[0].with_rules(Rules(moon="choose"))
    for deal in (
        Deal.random(2).pass_cards("S", Deal.random(2).hands["S"][:3]),
        moon,
        moon.choose_moon("add"),
    ):
        assert from_share_code(share_code(deal)) == deal


def test_a_code_that_was_shared_opens_for_ever():
    deal = from_share_code("DEAL1-Z4Z7JR94-DYX3HP4Q-0DJ3804P-1400001G-H86Y5NPB-C26D6PNX-ZJHCYD8X-2R17EJ3R-JW")
    assert deal.pbn == "N:AJ7654.874.852.9 QT8.AKT.Q64.AKT2 92.953.AKJ73.J63 K3.QJ62.T9.Q8754"
    assert list(deal.scores.values()) == [2, 10, 14, 0]


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", "–").replace("0", "O"),
        f"Look at this deal: `{CODE}`. What now?",
        f"I was dealing {CODE} and tell me",
        f"> {CODE[:30]}\n> {CODE[30:]}",
    ],
)
def test_a_code_survives_what_chats_and_people_do_to_it(text):
    assert from_share_code(text) == DEAL


def test_every_slip_of_one_character_is_refused():
    slips = set()
    for at, letter in enumerate(CODE):
        if letter != "-":
            slips |= {CODE[:at] + other + CODE[at + 1 :] for other in "0123456789ABCDEFGHJKMNPQRSTVWXYZU"}
            slips |= {CODE[:at], CODE[:at] + CODE[at + 1 :], CODE[:at] + letter + CODE[at:]}
            if at and CODE[at + 1 : at + 2] not in ("", "-"):
                slips.add(CODE[:at] + CODE[at + 1] + letter + CODE[at + 2 :])
    for slip in slips - {CODE, "D" + CODE}:
        with pytest.raises(RecordError):
            from_share_code(slip)


def test_a_newer_version_and_another_kind_are_told_apart_from_a_slip():
    with pytest.raises(RecordError, match="newer hearts-edu"):
        from_share_code(codes.encode("DEAL", 2, b"anything"))
    with pytest.raises(RecordError, match="isn't a share code"):
        from_share_code(codes.encode("NOTE", 1, b"anything"))


def test_codes_in_a_message_are_read_as_deals():
    assert read_text(f"At 10 30 we had\n{CODE}\nand then {share_code(played(2))}").deals == (DEAL, played(2))
    assert "code 2: This share code is mistyped" in str(refusal(f"{CODE}\n{CODE[:-3]}"))


@given(st.binary(max_size=300))
def test_any_bytes_survive_a_code(payload):
    assert codes.decode("NOTE", 1, codes.encode("NOTE", 1, payload)) == (1, payload)
