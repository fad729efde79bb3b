"""Reads a reason as a learner does, from its words, and checks each claim against all four hands.

It shares no code with the coach, and doesn't use what a `View` works out.
"""

import re

import numpy as np

from hearts_edu.rules import SEATS, Card, Suit, cards

QUEEN, JACK = Card("QS"), Card("JD")
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"]
NUMBERS += ["twelve", "thirteen"]
_CARD, _SEAT = r"(?:10|[2-9JQKA])[♣♦♥♠]", "(?:North|East|South|West)"
_SUIT = "(?:club|diamond|heart|spade)"
# Each placeholder's pattern, and how to read what it matched.
PARTS = {
    "card": (_CARD, Card),
    "cards": (rf"{_CARD}(?:(?:, | and | or ){_CARD})*", lambda text: set(map(Card, re.findall(_CARD, text)))),
    "seat": (_SEAT, lambda text: next(seat for seat in SEATS if seat.full_name == text)),
    "seats": (
        rf"{_SEAT}(?:(?:, | and | or ){_SEAT})*",
        lambda text: {s for s in SEATS if s.full_name in text},
    ),
    "suit": (_SUIT + "s?", lambda text: Suit(text[0].upper())),
    "count": ("|".join(reversed(NUMBERS)), NUMBERS.index),
    "n": (r"\d+", int),
    "dump": ("the Q♠|a heart|points", str),
}


class Table:
    """The position, as someone who can see every hand would work it out."""

    def __init__(self, deal, seat, best):
        self.deal, self.me, self.best = deal, seat, best
        hands = deal.dealt if deal.phase == "pass" else deal.hands
        self.hands, self.hand, self.trick = hands, set(hands[seat]), deal.trick.cards
        self.out = {card for other in SEATS if other is not seat for card in hands[other]}
        self.behind = {seat.after(n) for n in range(1, 4 - len(self.trick))}
        self.led = self.trick[0].suit if self.trick else None
        self.top = max((card for card in self.trick if card.suit is self.led), default=None)
        self.taker = deal.trick.leader.after(self.trick.index(self.top)) if self.top else None
        self.points = {s: sum(t.cards.points for t in deal.tricks if t.taker is s) for s in SEATS}
        self.totals, self.stake = deal.totals, sum(card.points for card in self.trick)
        self.kept = self.hand - set(cards(best))

    def mine(self, suit):
        return {card for card in self.hand if card.suit is suit}

    def theirs(self, suit):
        return {card for card in self.out if card.suit is suit}

    def over(self, card):
        return sum(other > card for other in self.theirs(card.suit))

    def under(self, card):
        return sum(other < card for other in self.theirs(card.suit))

    def loses(self, card):
        return bool(self.top) and (card.suit is not self.led or card < self.top)

    def wins(self, card):
        later = [other for seat in self.behind for other in self.hands[seat] if other.suit is card.suit]
        return not self.loses(card) and all(other < card for other in later)

    def showed_out(self, seat, suit):
        tricks = enumerate((*self.deal.tricks, self.deal.trick), 1)
        return [n for n, t in tricks for s, c in t.plays if s is seat and t.cards[0].suit is suit != c.suit]

    def may_hold(self, seat, card):
        passed = card in self.deal.passes[self.me] and self.me.passes_to(self.deal.passing) is not seat
        return card in self.out and not passed and not self.showed_out(seat, card.suit)

    def may_throw(self, seats, dump):
        wanted = [
            c for c in self.out if c.points in {"the Q♠": [13], "a heart": [1], "points": [1, 13]}[dump]
        ]
        allowed = self.deal.tricks or self.deal.rules.points_on_first_trick
        return allowed and any(self.may_hold(seat, card) for seat in seats for card in wanted)

    def guards(self):
        return sum(card < QUEEN for card in self.mine(QUEEN.suit))

    def now(self, seat):
        return self.totals[seat] + self.points[seat]

    def lead(self):
        return min(self.now(seat) for seat in SEATS if seat is not self.me) - self.now(self.me)

    def is_low(self, seat):
        return all(self.totals[seat] < self.totals[other] for other in SEATS if other is not seat)


# fmt: off
CLAIMS = {
    # The hand.
    "you hold the {cards} with (?:only )?{count} small spades? to guard (?:it|her|them)":
        lambda t, held, n: held <= t.hand and t.guards() == n,
    "which is enough here": lambda t: sum(c.suit is QUEEN.suit and c < QUEEN for c in t.kept) >= 3,
    "you have no spade that can catch the Q♠": lambda t: 0 < t.guards() == len(t.mine(QUEEN.suit)),
    "you have no spades to worry about": lambda t: not t.mine(QUEEN.suit),
    "{count} spade leads could force": lambda t, n: t.guards() == n - 1,
    "the first spade lead could force": lambda t: not t.guards(),
    "with {seat}, who plays just before you":
        lambda t, seat: seat is t.me.right is t.me.passes_to(t.deal.passing),
    "as {seat} could from just after you":
        lambda t, seat: seat is t.me.left is t.me.passes_to(t.deal.passing),
    "with only the {card} to play before (?:it|them), the {cards}":
        lambda t, small, big: {c for c in t.mine(small.suit) if c < min(big)} == {small} <= t.kept,
    "with no smaller {suit} to play before (?:it|them), the {cards}":
        lambda t, suit, big: min(t.mine(suit)) in big,
    "you have only the {card} in {suit}": lambda t, card, suit: t.mine(suit) & t.kept == {card},
    "you have {count} {suit} in all": lambda t, n, suit: len(t.mine(suit)) == n,
    "you lead {seat} by {n}": lambda t, seat, n: t.lead() == (t.now(seat) - t.now(t.me)) == n,
    "you trail {seat} by {n}": lambda t, seat, n: t.lead() == (t.now(seat) - t.now(t.me)) == -n,
    "you are level with {seat}": lambda t, seat: t.lead() == t.now(seat) - t.now(t.me) == 0,
    "the {card} is sure to be beaten": lambda t, card: t.over(card) and not t.under(card),
    "you are {n} behind {seat}": lambda t, n, seat: t.is_low(seat) and t.totals[t.me] - t.totals[seat] == n,
    "keep the small {card} for later, when {seat} may have to beat it":
        lambda t, card, seat: card in t.hand and not t.showed_out(seat, card.suit),
    "every {suit} that you keep is small": lambda t, suit: all(c.rank <= 7 for c in t.mine(suit) & t.kept),
    "with only {count} {suit} left": lambda t, n, suit: len(t.mine(suit) & t.kept) == n,
    "you still have the {cards} to lose the lead with": lambda t, held: held <= t.kept,
    "keep the {card}, which is safer with the {cards} to play before it":
        lambda t, big, small: {big, *small} <= t.kept and all(c.suit is big.suit and c < big for c in small),
    "(?:you hold|since you have) the {cards}(?: yourself)?": lambda t, held: held <= t.hand,
    "(?:you have|(?<=clubs, )and|(?<=diamonds, )and|(?<=hearts, )and|(?<=spades, )and) only {count} {suit}":
        lambda t, n, suit: len(t.mine(suit)) == n,
    "you have no {suit}": lambda t, suit: not t.mine(suit) and t.led is suit,
    "your {suit} are the {cards}": lambda t, suit, held: t.mine(suit) == held,
    "all your spades are smaller than she is": lambda t: t.guards() == len(t.mine(QUEEN.suit)),
    "the {card} is your only {suit}": lambda t, card, suit: t.mine(suit) == {card},
    "the {card} is your last card": lambda t, card: t.hand == {card},
    "the {card} is the only card that you may play": lambda t, card: t.deal.legal_cards == (card,),
    "you must follow suit": lambda t: t.mine(t.led),
    "the 2♣ always starts the first trick": lambda t: not t.deal.played,
    "hearts aren't broken": lambda t: not t.deal.hearts_broken,
    "the {cards} come to the same thing: nobody else holds a {suit} in between":
        lambda t, run, suit: run == set(t.deal.legal_cards) and t.over(min(run)) == t.over(max(run)),
    # Habits.
    "biggest card that loses, which here is the {card}":
        lambda t, card: card is max(filter(t.loses, t.mine(t.led))),
    "biggest club, which here is the {card}": lambda t, card: card is max(t.mine(t.led)),
    "beats most of those still out, which here is the {card}":
        lambda t, card: all(t.under(card) * len(t.theirs(c.suit)) >= t.under(c) * len(t.theirs(card.suit))
                            for c in t.deal.legal_cards),
    # The trick.
    "{seat}'s {card} is winning the trick": lambda t, seat, card: (seat, card) == (t.taker, t.top),
    "{seat} is winning this trick, and gets": lambda t, seat: t.taker is seat and not t.behind,
    "{seat} is winning th(?:is|e) trick": lambda t, seat: t.taker is seat,
    "{seat} wins this trick, so {seat} can't have every point":
        lambda t, taker, other: t.taker is taker is not other and not t.behind and t.best.points,
    "leave this trick to {seat}, who is winning it": lambda t, seat: t.taker is seat and t.loses(t.best),
    "a trick that {seat} isn't winning": lambda t, seat: t.taker is not seat,
    "you have more than one card under it": lambda t: sum(map(t.loses, t.mine(t.led))) > 1,
    "no bigger spade is on the table": lambda t: t.led is QUEEN.suit and t.top < QUEEN,
    "this trick holds {n} points?": lambda t, n: t.stake == n,
    "this trick has no points in it yet": lambda t: not t.stake and t.behind,
    "this trick has no points in it": lambda t: not t.stake and not t.behind,
    "(?:this trick holds the|the(?= ..? is in this)) {card}(?: is in this trick)?": lambda t, c: c in t.trick,
    "you play last": lambda t: not t.behind,
    "{seat} has yet to play, and may have to take her with the {cards}":
        lambda t, seat, held: seat in t.behind and all(t.may_hold(seat, c) and c > QUEEN for c in held),
    "{seat} has yet to play": lambda t, seat: seat in t.behind,
    "points aren't allowed on the first trick":
        lambda t: not t.deal.tricks and not t.deal.rules.points_on_first_trick,
    "nothing you play can win this trick": lambda t: all(map(t.loses, t.deal.legal_cards)),
    "whoever wins it must lead to the next one": lambda t: len(t.hand) > 1,
    # The other hands.
    "{seat} had no {suit} on trick {n}, and plays after you":
        lambda t, seat, suit, n: n in t.showed_out(seat, suit) and seat in t.behind,
    "{seat} had no {suit} on trick {n}": lambda t, seat, suit, n: n in t.showed_out(seat, suit),
    "{seats} have run out of {suit}(?:, and play after you)?":
        lambda t, seats, suit: all(t.showed_out(seat, suit) for seat in seats) and seats <= t.behind,
    "a suit that {seat} has run out of": lambda t, seat: t.showed_out(seat, t.best.suit),
    "{seats} plays? after you": lambda t, seats: seats <= t.behind,
    "nobody who plays after you can have her": lambda t: all(QUEEN not in t.hands[s] for s in t.behind),
    "{seat} still has the {card} that you passed":
        lambda t, seat, card: card in t.hands[seat] and card in t.deal.passes[t.me],
    "(?:someone still holds|the others still hold|whoever has) the {cards}": lambda t, held: held <= t.out,
    "nobody else has any {suit}": lambda t, suit: not t.theirs(suit),
    "the only {suit} that the others hold (?:is|are) the {cards}": lambda t, suit, out: t.theirs(suit) == out,
    "the others (?:have only|still have) {count} {suit} between them":
        lambda t, n, suit: len(t.theirs(suit)) == n,
    "the others hold {count} {suit}, but (?:only )?{count} {suit}":
        lambda t, more, one, fewer, two: len(t.theirs(one)) == more > fewer == len(t.theirs(two)),
    "your {card} is bigger than any {suit} the others hold": lambda t, c, _: c in t.hand and not t.over(c),
    "your {card} is smaller than any {suit} the others hold": lambda t, c, _: c in t.hand and not t.under(c),
    "your {card} is bigger than {count} of the others' {count} {suit}":
        lambda t, card, n, of, suit: (t.under(card), len(t.theirs(suit))) == (n, of) and n,
    "your {card} is smaller than {count} of the others' {count} {suit}":
        lambda t, card, n, of, suit: (t.over(card), len(t.theirs(suit))) == (n, of) and n,
    "nobody can beat the {cards} in your hand":
        lambda t, held: held <= t.hand and not any(t.over(c) or (c.suit is t.led and t.loses(c))
                                                   for c in held),
    # The points and the totals.
    "nobody has taken a point yet": lambda t: not any(t.points.values()),
    "all the points have been taken": lambda t: sum(t.points.values()) == 26,
    r"you are the only player with points \({n} so far\)":
        lambda t, n: t.points[t.me] == n == sum(t.points.values()),
    r"{seat} is the only player with points \({n} so far\)":
        lambda t, seat, n: t.points[seat] == n == sum(t.points.values()),
    r"{seat} is low \(winning the game\), with a total of {n} to your {n}":
        lambda t, seat, a, b: t.is_low(seat) and (t.totals[seat], t.totals[t.me]) == (a, b),
    r"you are low \(winning the game\) on {n}, and {seat} is closest on {n}":
        lambda t, a, seat, b: [a, b] == sorted(t.totals.values())[:2] == [t.totals[t.me], t.totals[seat]],
    "you have a total of {n}, {seat} has {n} and {seat} has {n}":
        lambda t, a, one, b, two, c: [t.totals[seat] for seat in (t.me, one, two)] == [a, b, c],
    "all four totals are level, so this deal decides who goes ahead":
        lambda t: len(set(t.totals.values())) == 1,
    "you and {seat} are level on {n}, so points for {seat} put you ahead":
        lambda t, seat, n, same: t.totals[seat] == t.totals[t.me] == n and seat is same,
    "you have a total of {n}(?: with this deal's points)?, and the game ends at {n}":
        lambda t, n, end: (t.totals[t.me] + t.points[t.me], t.deal.rules.target) == (n, end),
    "{seat} has a total of {n} to your {n}":
        lambda t, seat, a, b: (t.totals[seat], t.totals[t.me]) == (a, b) and len(set(t.totals.values())) > 1,
    "{seat} has a total of {n}(?: with this deal's points)?, and the game ends at {n}":
        lambda t, seat, n, end: (t.totals[seat] + t.points[seat], t.deal.rules.target) == (n, end),
    "(?:which takes|for) 10 off (?:the score of whoever wins it|your score)":
        lambda t: t.deal.rules.jack_of_diamonds,
    # What a card does.
    "which someone has to beat|someone else must win this trick":
        lambda t: t.over(t.best) and not t.under(t.best),
    "the {card} would win(?= the trick| this trick|,)": lambda t, card: card in t.hand and t.wins(card),
    "the {card} (?:could|would probably|is more likely to) win (?:the|this) trick":
        lambda t, card: card in t.hand and not t.loses(card),
    "she would win": lambda t: t.wins(QUEEN),
    "she could win": lambda t: not t.loses(QUEEN),
    "she can't win this trick": lambda t: t.loses(QUEEN),
    "played now, it goes to someone else": lambda t: t.loses(JACK),
    "it is sure to win|to win (?:it|this trick)(?=$|,)|(?<!to )stay on lead": lambda t: t.wins(t.best),
    "that stops the moon": lambda t: t.wins(t.best) and t.stake + t.best.points,
    "win it for free": lambda t: t.wins(t.best) and not t.stake + t.best.points,
    "on a trick that has no points":
        lambda t: not t.stake and (not t.may_throw(t.behind, "points")
                                   or all(c.suit is t.best.suit or not c.points
                                          for s in t.behind for c in t.hands[s])),
    r"duck \(play under the {card}\) with the {card}": lambda t, top, card: top is t.top and t.loses(card),
    "it loses just as surely as the {card}": lambda t, card: t.loses(t.best) and card < t.best,
    "both cards lose this trick": lambda t: t.loses(t.best),
    "it beats the {card}": lambda t, top: top is t.top and not t.loses(t.best),
    "too small to catch (?:her|the Q♠)": lambda t: t.best.suit is QUEEN.suit and t.best < QUEEN,
    "it is bigger than she is": lambda t: t.best.suit is QUEEN.suit and t.best > QUEEN,
    "{seat} could drop her": lambda t, seat: seat in t.behind and t.may_hold(seat, QUEEN),
    "the Q♠ might be dropped on it": lambda t: any(t.may_hold(seat, QUEEN) for seat in t.behind),
    "drop the Q♠ on you": lambda t: QUEEN in t.out,
    "nobody can drop her": lambda t: QUEEN in t.hand,
    "she can't be dropped on it": lambda t: all(QUEEN not in t.hands[seat] for seat in t.behind),
    "has to take her": lambda t: t.over(QUEEN) and not t.under(QUEEN),
    "her 13 points go to {seat}": lambda t, seat: t.taker is seat and not t.behind,
    "{seats} (?:could|to) throw {dump} on it": lambda t, seats, dump: t.may_throw(seats & t.behind, dump),
    "anyone who is out of {suit} could throw {dump}":
        lambda t, _, dump: t.may_throw(t.behind if t.best.suit is t.led else set(SEATS) - {t.me}, dump),
    "the others could throw {dump}": lambda t, dump: t.may_throw(t.behind, dump),
    "{seats} can probably follow suit": lambda t, seats: not any(t.showed_out(s, t.led) for s in seats),
    "everyone can probably follow": lambda t: not any(t.showed_out(s, t.best.suit) for s in t.behind),
    "to empty the suit": lambda t: len(t.mine(t.best.suit)) == 1,
    "to start emptying the suit": lambda t: len(t.mine(t.best.suit)) == 2,
    "keep the smaller {card}": lambda t, card: card in t.hand and card.suit is t.best.suit and card < t.best,
    "(?:save|keep) the bigger {card}":
        lambda t, card: card in t.hand and card.suit is t.best.suit and card > t.best,
    "keep the {card}(?: to lose a later| as your exit| as a way to lose| for when you most need to lose"
    "|, which can be beaten|, which is (?:good|better) for losing| as your way to lose"
    "| for afterwards, when it may hand)":
        lambda t, card: card in t.hand and (t.over(card) or t.deal.phase == "pass"),
    "keep the {card} as a stopper": lambda t, card: card in t.hand and t.under(card),
    "the {card} is harmless unless you lead it": lambda t, card: not t.theirs(card.suit),
    "more likely than the {card} to be beaten": lambda t, card: card in t.hand and t.over(t.best),
    "will probably be beaten|hope of being beaten|could lose a trick that you need": lambda t: t.over(t.best),
    "the {card} is more likely to be beaten": lambda t, card: card in t.hand and t.over(card),
    "the J♦ has to be played under it": lambda t: t.theirs(JACK.suit) == {JACK} and t.best > JACK,
    "a bigger diamond could beat it": lambda t: t.over(JACK),
    "with no {suit}": lambda t, suit: not any(card.suit is suit for card in t.kept),
    "as you keep the {card}": lambda t, card: card in t.kept,
}
# fmt: on

# General truths, which a first sentence may add to its facts.
_MAXIMS = (
    f"(?:someone |{_SEAT} )?could (?:still )?shoot the moon by taking all 26|which can win many tricks"
    "|which can help you to win the J♦|which may stop another player from taking every point"
)


def compiled(template):
    names = re.findall(r"\{(\w+)\}", template)
    pattern = re.sub(r"\{(\w+)\}", lambda found: f"({PARTS[found[1]][0]})", template)
    return re.compile(pattern), [PARTS[name][1] for name in names]


_PATTERNS = {template: compiled(template) for template in CLAIMS}


def untruths(sentence, table, used, whole=False):
    """What is false in a sentence. With `whole`, anything in it that can't be checked counts too."""
    rest = sentence if re.match(_SEAT, sentence) else sentence[0].lower() + sentence[1:]
    found = []
    for template, (pattern, readers) in _PATTERNS.items():
        for claim in pattern.finditer(rest):
            used.add(template)
            values = [read(text) for read, text in zip(readers, claim.groups(), strict=True)]
            found += [] if CLAIMS[template](table, *values) else [claim[0]]
        rest = pattern.sub(lambda claim: "clubs" if re.search(f"{_SUIT}s$", claim[0]) else "…", rest)
    # Any other card that is named is one to play or to keep.
    found += [card for card in re.findall(_CARD, rest) if Card(card) not in {*table.hand, QUEEN, JACK}]
    if whole and (unread := re.sub(rf"{_MAXIMS}|\b(?:and|but|so|clubs)\b|[…, ]", "", rest)):
        found.append(f"unchecked: {unread}")
    return found


def wrong_figures(sentence, best, rival, seat):
    """Whether the figures in a last sentence differ from those of the two choices' playouts."""
    size, sentence = min(len(best.results), len(rival.results)), sentence.rpartition(": ")[2]

    def mean(count):
        return [float(count(out)[:size].mean()) for out in (rival, best)]

    if points := re.search(r"(costs|you save) (?:about (half|1½|\d+)|a fraction)", sentence):
        theirs, ours = mean(
            lambda out: out.setback if "counting the" in sentence else out.scores[:, seat.number]
        )
        said = {"half": 0.5, "1½": 1.5, None: 0}.get(points[2]) or int(points[2] or 0)
        if abs((theirs - ours) * (1 if points[1] == "costs" else -1) - said) > 0.51:
            return True
    if win := re.search(r"falls from ([\d.]+)% to ([\d.]+)%", sentence):
        # The best choice's chance on all of its samples, and the rival's on its own or by the gap.
        theirs, ours = mean(lambda out: out.win)
        paired = np.clip(best.win.mean() - ours + theirs, rival.win.min(), rival.win.max())
        before, after = float(win[1]) / 100, float(win[2]) / 100
        misses = abs(before - best.win.mean()), min(abs(after - paired), abs(after - theirs))
        return max(misses) > 0.0051 or before <= after
    if points:
        return False
    named = re.search(f", ({_SEAT}) ", sentence)
    who = PARTS["seat"][1](named[1]).number if named else seat.number
    first = next(n for n in range(1, 14) if n > len(best.view.tricks) + 1) if "stuck" in sentence else 0
    events = {
        "someone else": lambda out: (out.shooter >= 0) & (out.shooter != who),
        "and no moon": lambda out: (out.queen_taker == who) & (out.shooter != who),
        "moon|all 26": lambda out: out.shooter == who,
        "ends? up with": lambda out: out.queen_taker == who,
        "win (it|the J♦)": lambda out: out.jack_taker == who,
        "stuck": lambda out: sum(out.taker(n) == who for n in range(first, 14)) == 14 - first,
    }
    real = mean(next(count for words, count in events.items() if re.search(words, sentence)))
    figures = re.findall(r"(\d+)%|(\d+) (?:times? )?in 10|almost (never|always)", sentence)
    for (percent, tenths, extreme), rate in zip(figures, real, strict=False):
        said, slack = (int(percent) / 100, 0.0051) if percent else (int(tenths or 0) / 10, 0.051)
        if abs(rate - (extreme == "always")) > 0.03 if extreme else abs(rate - said) > slack:
            return True
    return not figures or ("up from" in sentence) > (real[0] > real[1])
