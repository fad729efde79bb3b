"""What the bots do in the study of taking or ducking. test_behaviour.py runs these."""

from hearts_edu.rules import Card


def takes_a_later_lead(view, taking, ducking):
    suit = view.trick.suit
    is_case = suit in ("C", "D") and any(trick.suit is suit for trick in view.tricks)
    is_risky = len(view.trick.cards) < 3 and not view.trick.points and Card("QS") in view.unseen
    takes = taking == max(view.hand.of(suit)) and not view.trick.beats(taking)
    return is_case and is_risky and takes and view.trick.beats(ducking)


def out(view):
    return len(view.unseen.of(view.trick.suit))


CHECKS = {
    "take-or-duck/hold": lambda v, a, b: takes_a_later_lead(v, a, b) and out(v) >= 5 and not v.passed,
    "take-or-duck/pass": lambda v, a, b: takes_a_later_lead(v, a, b) and out(v) >= 5 and v.passed,
    "take-or-duck/few": lambda v, a, b: takes_a_later_lead(v, a, b) and out(v) <= 4,
}
