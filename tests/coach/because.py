"""Reads the "because" of a reason from its words, and tries it on both choices."""

import re
from collections import Counter

from hearts_edu.rules import Card, cards
from tests.coach.truth import QUEEN, compiled


class Pair:
    """What can be said of a card or a pass, from the cards and from its playouts."""

    def __init__(self, table, weighing):
        self.t, self.outcomes, self.me = table, weighing.outcomes, table.me.number
        self.now = weighing.view.trick_number
        self.measure, self.size, self.spares = weighing.measure, None, False

    def rate(self, choice, count):
        return float(count(self.outcomes[choice])[: self.size].mean())

    def wins(self, card, seat=None):
        return self.rate(card, lambda out: out.taker(self.now) == (seat or self.t.me).number)

    def points(self, choice, seat):
        return self.rate(choice, lambda out: out.scores[:, seat.number])

    def moon(self, choice):
        return self.rate(choice, lambda out: out.shooter == self.me)

    def their_moon(self, choice):
        return self.rate(choice, lambda out: (out.shooter >= 0) & (out.shooter != self.me))

    def jack(self, out):
        return out.jack_taker == self.me

    def cost(self, choice):
        return self.rate(choice, lambda out: out.cost(self.measure))

    def risk(self, card):
        return self.t.under(card) / max(len(self.t.theirs(card.suit)), 1)

    def exposure(self, card):
        """How often it wins this trick, which counts for little if all can probably follow suit."""
        is_short = self.out(card) < 7 or any(self.t.showed_out(seat, card.suit) for seat in self.t.behind)
        return self.wins(card) * (2 if not self.out(card) else 1 if is_short or is_heart(card) else 0.2)

    def length(self, card):
        return len(self.t.mine(card.suit))

    def out(self, card):
        return len(self.t.theirs(card.suit))

    def is_small(self, card):
        return self.t.over(card) > 0 and self.t.over(card) >= 2 * self.t.under(card)

    def cover(self, card):
        return sum(other < card and self.is_small(other) for other in self.t.mine(card.suit))

    def need(self, card):
        """How badly a big card of its suit needs this small one."""
        big = [c for c in self.t.mine(card.suit) if c > card and self.t.under(c) > self.t.over(c)]
        return 1 / self.cover(max(big)) if big and self.is_small(card) else 0

    def kept(self, three, suit):
        return self.t.mine(suit) - set(three)


def is_spade(card, low=2, high=11):
    return card.suit is QUEEN.suit and low <= card.rank <= high


def is_heart(card):
    return card.points == 1


# Each must hold of (the better, the other), and must not of (the other, the better).
# fmt: off
BECAUSES = {
    # This trick.
    "more likely than the {card} to be beaten|as your exit: someone else must win"
    "|is more likely to win the trick"
    "|is more likely to win the trick$": lambda p, a, b, *_: p.wins(a) < p.wins(b),
    r"duck \(play under the {card}\)|leave this trick to":
        lambda p, a, b, *_: p.t.loses(a) and not p.t.loses(b),
    "the {card} (?:would|could) win the trick, and (?!every|her)|the {card} would win, and":
        lambda p, a, b, *_: p.exposure(a) < p.exposure(b),
    "win the trick, with every heart": lambda p, a, b: p.wins(a) * is_heart(a) < p.wins(b) * is_heart(b),
    "the hearts in it can't be thrown on you later": lambda p, a, b: is_heart(a) and not is_heart(b),
    "which is a cheaper trick to win|a trick that it won would be full of hearts":
        lambda p, a, b: is_heart(b) != is_heart(a) and is_heart(b) == (not p.t.trick),
    "take this trick yourself|to take the lead|try to have the next lead|take some points on purpose"
    "|to (?:try for|win) this trick, so|it beats the":
        lambda p, a, b: p.wins(a) > p.wins(b) or (p.t.loses(b) and not p.t.loses(a)),
    # The card that is kept.
    "keep the smaller|the smaller card is safer|get rid of the bigger":
        lambda p, a, b: a.suit is b.suit and a > b,
    "keep the (?:small )?{card}(?: to lose a later| as your exit| as a way to lose| for when you most need"
    "| for later"
    "|, which is better for losing|, which can be beaten| for afterwards)"
    "|more likely than the {card} to win you":
        lambda p, a, b, *_: p.risk(a) > p.risk(b) or (a.suit is b.suit and a > b) or (p.t.over(b)
        and not p.t.over(a)),
    "the {card} can wait, since": lambda p, a, b, _: p.cover(b) > p.cover(a),
    "(?:doesn't have to win the trick|is still there to win a point)": lambda p, a, b: p.need(b) > p.need(a),
    "to play in place of your": lambda p, a, b: max(p.t.mine(a.suit)) is a and max(p.t.mine(b.suit)) is not b,
    "(?:in case you|to win the lead later, when you want|keep the bigger)":
        lambda p, a, b: p.risk(b) > p.risk(a) or (a.suit is b.suit and b > a),
    "as a stopper":
        lambda p, a, b: p.their_moon(a) < p.their_moon(b) and (p.risk(b) > p.risk(a) or is_heart(b)),
    "in a second suit|empty(?:ing)? the suit|closer to having no|from your shorter suit"
    "|once your {suit} are gone":
        lambda p, a, b, *_: p.length(a) != p.length(b) and (p.length(a) < p.length(b)) != p.spares,
    # The suits.
    "more likely to have to follow|in a suit that someone has to follow": lambda p, a, b: p.out(a) > p.out(b),
    "if it won a trick, anyone|someone may be out of|the others can then throw what they like":
        lambda p, a, b: p.out(a) < p.out(b),
    "are more likely than {suit} to be led": lambda p, a, b, _: p.out(a) > p.out(b),
    "is harmless unless you lead it": lambda p, a, b: not p.out(b) and p.out(a),
    "while everyone can probably follow suit and so can't throw points on it$":
        lambda p, a, b: is_heart(b) or p.out(a) > p.out(b)
        or any(p.t.showed_out(s, b.suit) for s in p.t.behind) or b is QUEEN,
    # The queen.
    "push spades": lambda p, a, b: is_spade(a) and not is_spade(b, high=14),
    "leave spades alone|keep the {card} to play when spades are led$":
        lambda p, a, b, *_: is_spade(b, high=14) and not is_spade(a, high=14),
    "could drop her on the|let her owner drop":
        lambda p, a, b: is_spade(b, 13, 14) and not is_spade(a, 13, 14),
    "it is bigger than she is|can't be dropped on it|since nobody can drop her on it|she could land on it":
        lambda p, a, b: is_spade(a, 13, 14) and not is_spade(b, 13, 14),
    "(?:away|play|lead) the Q♠ (?:while|under|now|herself)|, and may take her|though you may take her":
        lambda p, a, b: a is QUEEN,
    "(?:keep|hold) the Q♠ (?:back|for now)|the Q♠ can wait|save the Q♠": lambda p, a, b: b is QUEEN,
    # Moons, the jack and the totals.
    "try to shoot the moon|keep a moon": lambda p, a, b: p.moon(a) > p.moon(b),
    "and save the {card} for a trick that has some": lambda p, a, b, _: p.wins(a) < p.wins(b),
    "can become a winner once": lambda p, a, b: p.length(a) < p.length(b),
    "could lose a trick that you need|save the bigger": lambda p, a, b: p.t.over(a) > p.t.over(b),
    "puts an end to a moon|cuts the chance of a moon": lambda p, a, b: p.their_moon(a) < p.their_moon(b),
    "give up on the moon|don't take all 26": lambda p, a, b: p.moon(a) < p.moon(b),
    "stops? the moon(?:,|$)|the moon is stopped|can't have every point|for a trick that (?:the shooter"
    "|{seat}) doesn't win"
    "|may stop another player": lambda p, a, b, *_: p.their_moon(a) < p.their_moon(b),
    "even if you let|and let {seat} shoot": lambda p, a, b, *_: p.their_moon(a) > p.their_moon(b),
    "takes 10 off|for 10 off your score":
        lambda p, a, b: p.rate(a, p.jack) > p.rate(b, p.jack) or NotImplemented,
    "sends more points to {seat}|points for {seat} could end|{seat} (?:has yet to play"
    "|is winning this trick, and)"
    "|gives {seat} more chance|which {seat} may have to beat|throw the Q♠ on {seat}":
        lambda p, a, b, *seats: p.points(a, next(filter(None, seats)))
        > p.points(b, next(filter(None, seats))),
    "to throw on a trick that {seat} wins": lambda p, a, b, seat: p.points(a, seat) > p.points(b, seat),
    "don't want the game to end": lambda p, a, b: p.cost(a) < p.cost(b),
    "over the rest of the deal it|more often leaves the totals": lambda p, a, b: p.cost(a) < p.cost(b),
}
# A pass has several clauses, and at least one must set it apart. "Keep" must always do so.
PASS_CLAUSES = {
    "with (?:no|only {count}) {suit} left":
        lambda p, a, b, _, suit: len(p.kept(a, suit)) < len(p.kept(b, suit)),
    "(?:the|spare the|gets the|without the) {cards}": lambda p, a, b, named: bool(named & (set(a) - set(b))),
    "take the Q♠ yourself|the Q♠ is yours": lambda p, a, b: QUEEN in a and QUEEN not in b,
    "you then need fewer guards": lambda p, a, b: len(p.kept(a, QUEEN.suit)) < len(p.kept(b, QUEEN.suit)),
}
# fmt: on
_PATTERNS = {template: compiled(template) for template in (*BECAUSES, *PASS_CLAUSES)}


def _claims(table, text):
    for template, holds in table.items():
        pattern, readers = _PATTERNS[template]
        for claim in pattern.finditer(text):
            values = [text and read(text) for read, text in zip(readers, claim.groups(), strict=True)]
            yield template, claim[0], holds, values


def unsound(story, pair, best, rival, used):
    """The claims that don't set the better choice apart from the other, or a complaint that none does."""
    story = re.sub(r"(?<=\. )[A-Z](?!ast|est|orth|outh)", lambda first: first[0].lower(), story)
    pair.size = min(len(pair.outcomes[choice].results) for choice in (best, rival))
    pair.spares = "second suit" in story
    if not isinstance(best, Card):
        return _unsound_pass(story, pair, best, rival)
    found, any_holds = [], False
    for template, words, holds, values in _claims(BECAUSES, story):
        used.add(template)
        if (verdict := holds(pair, best, rival, *values)) is not NotImplemented:
            any_holds = True
            found += (
                [] if verdict and holds(pair, rival, best, *values) in (False, 0, NotImplemented) else [words]
            )
    return found if any_holds else ["no because"]


def _unsound_pass(story, pair, best, rival):
    if "moon" in story.partition("pass the")[2]:
        return [] if pair.moon(best) > pair.moon(rival) else ["a moon that is no likelier"]
    clauses, _, keep = story.partition("pass the")[2].partition(": ")[2].partition(". ")
    if keep.startswith(("while you hold the Q♠", "by holding")) or "can stay for now" in keep:
        keep = f"keep {keep}"
    if keep.startswith(("keep", "you are left with")):
        named = set(
            cards(" ".join(re.findall(r"(?:10|[2-9JQKA])[♣♦♥♠]", re.split("[,:] (?=[a-z])", keep)[0])))
        )
        return [] if named <= set(rival) - set(best) else [keep]
    apart = [holds(pair, best, rival, *values) for _, _, holds, values in _claims(PASS_CLAUSES, clauses)]
    return [] if any(apart) else ["no because"]


def plain_cause(weighing, rival):
    """The cause that is half as big again as any other, counted deal by deal. For play with no totals."""
    ours, theirs, me = weighing.outcomes[weighing.best], weighing.outcomes[rival], weighing.view.seat.number
    size, parts = len(theirs.results), Counter()
    both = [
        zip(out.shooter, out.queen_taker, out.jack_taker, out.setback, strict=True) for out in (ours, theirs)
    ]
    for (shooter, queen, jack, cost), (shooter2, queen2, jack2, cost2) in zip(*both, strict=False):
        gap = int(cost2 - cost)
        if shooter != shooter2:
            parts["moon" if me in (shooter, shooter2) else "their moon"] += gap
            continue
        queens = 13 * (int(queen2 == me) - int(queen == me)) * (shooter < 0)
        jacks = -10 * (int(jack2 == me) - int(jack == me)) * weighing.view.rules.jack_of_diamonds
        parts.update({"queen": queens, "jack": jacks, "hearts": gap - queens - jacks})
    (cause, most), (_, second) = [*parts.most_common(2), (None, 0)][:2]
    return cause if most > max(1.5 * second, size) else None
