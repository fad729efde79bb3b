"""Endings solved the slow way, on the rules package alone: list every deal that fits, and play them all.

It shares nothing with the solver, and doesn't use `View.possible`: a layout fits if the play replays in it.
"""

from itertools import combinations

from hearts_edu.rules import Deal, IllegalMove


def deals_that_fit(deal, seat, known=()):
    view = deal.view(seat)
    a, b, c = view.others
    gone = {each: [card for who, card in deal.plays if who is each] for each in deal.hands}
    told = {each: list(dict(known).get(each, ())) for each in view.others}
    loose = [card for card in view.unseen if not any(card in held for held in told.values())]
    for first in combinations(loose, len(deal.hands[a]) - len(told[a])):
        rest = [card for card in loose if card not in first]
        for second in combinations(rest, len(deal.hands[b]) - len(told[b])):
            third = [card for card in rest if card not in second]
            now = {seat: view.hand, a: [*told[a], *first], b: [*told[b], *second], c: [*told[c], *third]}
            hands = {each: [*now[each], *gone[each]] for each in now}
            if not all(card in hands[view.passed_to] for card in view.passed):
                continue
            other = Deal.from_hands(hands, None, deal.rules, deal.totals)
            if other.turn is not (*deal.tricks, deal.trick)[0].leader:
                continue
            try:
                for card in deal.played:
                    other = other.play(card)
            except IllegalMove:
                continue
            yield other


def can_force(deals, seat, outcome):
    """Whether one way of playing wins in all of `deals`. `outcome(deal)` is None while that is open."""
    if (result := outcome(deals[0])) is not None:
        return result
    if deals[0].turn == seat:
        return any(forces(card, deals, seat, outcome) for card in deals[0].legal_cards)
    seen = {}
    for deal in deals:
        for card in deal.legal_cards:
            seen.setdefault(card, []).append(deal)
    return all(forces(card, alike, seat, outcome) for card, alike in seen.items())


def forces(card, deals, seat, outcome):
    return can_force([deal.play(card) for deal in deals], seat, outcome)
