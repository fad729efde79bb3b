"""Small positions for trying one tactic. Only what a tactic reads is filled in."""

from hearts_edu.rules import PACK, SEATS, BySeat, Cards, Rules, Seat, Trick, View, cards, sort_hand

LEVEL = (0, 0, 0, 0)


def trick_of(leader, played):
    trick = Trick(Seat(leader))
    for card in cards(played):
        trick = trick.add(card)
    return trick


def south(hand, trick="", *, before=(), points=LEVEL, totals=None, passing="hold", passed="", **rules):
    """South to play after `trick`. `before` has earlier tricks as (leader, cards). Totals go N, E, S, W."""
    earlier = tuple(trick_of(*one) for one in before or [("N", "2C 3C 4C 5C")])
    current = trick_of(Seat.S.after(-len(cards(trick))), trick)
    played = Cards([card for one in (*earlier, current) for card in one.cards])
    assert len({*played, *cards(hand)} & set(PACK)) == len(played) + len(cards(hand)), "a card is used twice"
    return View(
        rules=Rules(**rules),
        passing=passing,
        totals=totals and BySeat.of(totals),
        phase="play",
        turn=Seat.S,
        trick=current,
        tricks=earlier,
        played=played,
        points=BySeat.of(points),
        hearts_broken=bool(played.of("H")),
        seat=Seat.S,
        hand=sort_hand(cards(hand)),
        passed=cards(passed),
    )


def passing(hand, way="left", totals=None, **rules):
    by_seat = totals and dict(zip(SEATS, totals, strict=True))
    return View.from_hand("S", hand, passing=way, totals=by_seat, rules=Rules(**rules))
