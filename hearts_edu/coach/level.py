"""What to say when there is no choice, or none that is clearly worse than the best."""

from __future__ import annotations

from hearts_edu.coach import headlines
from hearts_edu.coach.contrast import amount, how_often, verb
from hearts_edu.coach.facts import Facts, named, the
from hearts_edu.coach.habits import habit
from hearts_edu.coach.reasons import Reason, sentences
from hearts_edu.coach.weighing import Weighing
from hearts_edu.players.table_facts import lone_taker
from hearts_edu.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, View, sort_hand
from hearts_edu.rules.words import counted

_SETTLED = 0.02  # a chance of winning, or of losing, that is too small to play for


def no_choice(view: View) -> Reason:
    legal, led = view.legal_cards, view.trick.suit
    card = legal[0]
    if len(legal) > 1:
        words = f"{the(legal)} come to the same thing: nobody else holds a {card.suit.singular} in between"
        return Reason(sentences(words, f"{verb(view, card)} {'any of them' if len(legal) > 2 else 'either'}"))
    if not view.played:
        return Reason(sentences("the 2♣ always starts the first trick"))
    if len(view.hand) == 1:
        return Reason(sentences(f"the {card} is your last card"))
    if card.suit is led:
        return Reason(sentences(f"you must follow suit, and the {card} is your only {card.suit.singular}"))
    rule = "points aren't allowed on the first trick" if led else "hearts aren't broken"
    return Reason(sentences(f"{rule}, so the {card} is the only card that you may play"))


def hardly_matters(weighing: Weighing, card: Card, say: Facts) -> Reason:
    """For a card that is about as good as any that a learner would think of."""
    view = weighing.view
    jack_to_win = view.rules.jack_of_diamonds and not view.taker_of(JACK_OF_DIAMONDS)
    if sum(view.points.values()) == 26 and not jack_to_win:
        return Reason(sentences("all the points have been taken, so it doesn't matter which card you play"))
    level = [choice for choice in weighing.ranked if not weighing.is_worse(choice)]
    outcomes = [weighing.outcomes[choice] for choice in (card, *level)]
    opening = [headlines.moon(say, outcomes), headlines.game_end(say, outcomes)]
    if fate := _fate(weighing, card):
        return Reason(sentences(*opening, fate))
    return Reason(sentences(*opening, _how_level(weighing, card, say), habit(weighing, card)))


def _fate(weighing: Weighing, card: Card) -> str:
    """What happens to this seat whichever card it plays, if every playout agrees on that."""
    view, every = weighing.view, list(weighing.outcomes.values())
    seat, do = lone_taker(view), f"{verb(view, card)} the {card}, or any other"
    if seat and min(headlines.moon_rates(seat, every)) >= headlines.SURE:
        return f"no card of yours changes that, so {do}"
    scores = {int(score) for out in every for score in set(out.points.tolist())}
    if scores != {int(every[0].taken[0, view.seat.number])} or any(map(weighing.is_worse, weighing.ranked)):
        return ""
    more = scores.pop() - view.points[view.seat]
    fate = f"you will take {counted(more, 'more point')}" if more else "you should take no more points"
    return f"{fate} whichever card you play now, so {do}"


def _how_level(weighing: Weighing, card: Card, say: Facts) -> str:
    view, out = weighing.view, weighing.outcomes[card]
    fine = sort_hand(each for each in view.legal_cards if not weighing.is_worse(each))
    if weighing.measure == "win" and not _SETTLED < (chance := out.win.mean()) < 1 - _SETTLED:
        settled = f"the game is all but {'won' if chance > 0.5 else 'lost'} whatever you do"
        return f"it hardly matters: {settled}{_for_points(weighing, card)}"
    if any(weighing.grade(each) == "unclear" for each in fine):
        words = f"this one is too close to call: the {card} looks as good as anything"
    elif len(fine) <= 3:
        words = f"it hardly matters here: {the(fine)} work out about the same"
    else:
        rest = "any other card" if len(fine) == len(view.legal_cards) else "several others"
        words = f"it hardly matters here: the {card} is about as good as {rest}"
    if QUEEN_OF_SPADES in view.legal_cards and weighing.is_worse(QUEEN_OF_SPADES):
        words += ", so long as you keep the Q♠ back"
    threat, (moon,) = lone_taker(view), headlines.moon_rates(view.seat, [out])
    if moon >= 0.25:
        return f"{words}. This is a hand for the moon, and you take all 26 points {how_often(moon)}"
    if threat and threat is not view.seat:
        rates = headlines.moon_rates(threat, [weighing.outcomes[each] for each in (card, *fine)])
        if max(rates) - min(rates) >= headlines.REAL:
            return f"{words}, as the surest way to stop the moon also costs you the most points"
        if rates[0] >= headlines.REAL:
            return f"{words}, and {say.who(threat)} shoots it {how_often(rates[0])} either way"
    return words


def _for_points(weighing: Weighing, card: Card) -> str:
    """A learner who can't change the game's result may still care for the deal's."""
    own = weighing.gap(card, "points")[0]
    dearer = {other: weighing.gap(other, "points")[0] - own for other in weighing.ranked}
    cheapest, dearest = min(dearer, key=dearer.__getitem__), max(dearer, key=dearer.__getitem__)
    if dearer[cheapest] <= -1:
        saves = f"{named(cheapest)} saves you {amount(-dearer[cheapest])} in this deal"
        return f". The {card} does the most for your chances, while {saves}"
    if dearer[dearest] >= 1:
        return (
            f", though in this deal the {card} costs you {amount(dearer[dearest])} less than {named(dearest)}"
        )
    return f", and the {card} will do"
