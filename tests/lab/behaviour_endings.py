"""What the bots do in the studies of endings. test_behaviour.py runs these."""

from hearts_edu.rules import Card


def is_late(view):
    return view.trick_number >= 7 and sum(points > 0 for points in view.points.values()) >= 2


def out(view, card):
    return view.unseen.of(card.suit)


def is_master(view, card):
    return all(other < card for other in out(view, card))


def is_exit(view, card):
    return bool(out(view, card)) and card < min(out(view, card))


def cashes(view, master, exit_card):
    is_bare = all(is_master(view, card) for card in view.hand.of(master.suit))
    is_safe = not master.points and Card("QS") not in view.unseen
    return is_late(view) and not view.trick.cards and is_bare and is_safe and is_exit(view, exit_card)


def spares_a_guard(view, alone, guard):
    exits = not view.trick.cards and is_exit(view, alone) and is_exit(view, guard)
    return is_late(view) and exits and len(view.hand.of(alone.suit)) == 1 < len(view.hand.of(guard.suit))


def wins_cheaply(view, master, duck):
    is_cheap = len(view.trick.cards) == 3 and view.trick.points <= 3
    wins = is_master(view, master) and not view.trick.beats(master) and view.trick.beats(duck)
    return is_late(view) and is_cheap and wins and any(is_exit(view, card) for card in view.hand)


def discards_a_master(view, master, heart):
    is_discard = bool(view.trick.cards) and not view.hand.of(view.trick.suit)
    is_live = not master.points and bool(out(view, master)) and is_master(view, master)
    return is_late(view) and is_discard and is_live and heart.suit == "H" and not is_master(view, heart)


CHECKS = {
    "cash-first/live": lambda v, a, b: cashes(v, a, b) and out(v, a),
    "cash-first/dead": lambda v, a, b: cashes(v, a, b) and not out(v, a),
    "spare-exit": spares_a_guard,
    "win-with-an-exit": wins_cheaply,
    "discard-the-master": discards_a_master,
}
