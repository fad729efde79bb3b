"""A workshop against `strong`, whose choices come from the engine's weights."""

from dataclasses import replace

import pytest

from hearts_edu.engine.version import WEIGHTS_VERSION
from hearts_edu.players import bot, play_out
from hearts_edu.workshop import Workshop, new_pack
from hearts_edu.workshop.handins import HandIn, Refused
from hearts_edu.workshop.sitting import DuplicatePlay
from tests.workshop.room import chat, hand_in, names, scored

STRONG = Workshop(1, lessons=(5,), opponents="strong")


def test_only_strong_takes_the_new_codes():
    assert STRONG.code.startswith("PACK3-") and hand_in("Ann", workshop=STRONG).code.startswith("RESULT2-")
    assert Workshop.from_code(STRONG.code) == Workshop.from_code(STRONG.code[6:]) == STRONG
    shooter = replace(STRONG, opponents="shooter")
    assert shooter.code.startswith("PACK1-") and hand_in("Ann", workshop=shooter).code.startswith("RESULT1-")


def test_play_at_the_table_is_verified():
    sitting = DuplicatePlay(HandIn(STRONG, "Ann", 1, ()))
    flow = sitting.flow
    while not sitting.hand_in.deals:
        flow.advance()
        if flow.awaits == "pass":
            flow.pass_cards(flow.view.hand[:3])
        elif flow.awaits == "play":
            flow.play(flow.view.legal_cards[0])
    read = HandIn.read(sitting.hand_in.code, STRONG)
    assert read == sitting.hand_in and read.is_verified


def test_other_play_is_refused_unless_it_was_against_other_weights(tmp_path):
    other = HandIn(STRONG, "Bo", 2, (play_out(STRONG.deals[0].deal, bot("beginner")),))
    with pytest.raises(Refused, match="would not"):
        HandIn.read(other.code, STRONG)
    retrained = replace(other, weights_version=WEIGHTS_VERSION + 1)
    results = scored(new_pack(tmp_path / "pack", STRONG), chat(hand_in("Ann", workshop=STRONG), retrained))
    assert names(results) == ["Ann", "Bo"]
    assert [(note.name, note.cause[:10]) for note in results.notes] == [("Bo", "Unverified")]
