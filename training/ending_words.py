"""An ending's question, hints and reason. Each "sure", "can't" and "has to" in them is proved."""

from typing import NamedTuple

from hearts_edu.course.goals import YOU
from hearts_edu.engine.endings import solve, targets
from hearts_edu.players.table_facts import after_me, is_last, is_master, lone_taker
from hearts_edu.rules import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SUITS, IllegalMove, Suit
from hearts_edu.rules.words import counted, listed

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
SUIT_NAMES = dict(zip(SUITS, ("club", "diamond", "heart", "spade"), strict=True))


class Move(NamedTuple):
    """What the right card does."""

    theme: str
    hint: str  # follows "In trick 9, "
    reason: str


def the(cards, joiner="or"):
    return f"the {listed(cards, joiner)}"


def names(seats):
    return listed(seat.full_name for seat in seats)


def question(view, aim):
    """With all that South could count, so that the puzzle is in the planning."""
    left = NUMBERS[13 - len(view.tricks)].capitalize()
    out = " · ".join(str(view.unseen.of(suit)) for suit in SUITS if view.unseen.of(suit))
    facts = [f"The others hold {out}."]
    for seat in view.others:
        lacks = [f"{SUIT_NAMES[s]}s" for s in SUITS if view.unseen.of(s) and not view.possible[seat].of(s)]
        if lacks:
            facts.append(f"{seat.full_name} has no {listed(lacks, 'or')}.")
    if passed := [card for card in view.passed if card in view.unseen]:
        facts.append(f"You passed {the(passed, 'and')} to {view.passed_to.full_name}.")
    return f"{left} tricks are left. {aim} There is a way that can't fail.\n{' '.join(facts)}"


def aim(goal, view):
    if goal == "stop the moon":
        return f"{lone_taker(view).full_name} has every point so far. **Stop the moon.**"
    if goal == "shoot the moon":
        return "You have every point so far. **Shoot the moon.**"
    if goal == "take JD":
        return "In this game the J♦ takes 10 off your score. **Take the J♦.**"
    if goal == "avoid QS":
        return "Never mind the hearts. **Don't take the Q♠.**"
    if goal.startswith("give QS"):
        low = min(view.others, key=view.totals.__getitem__).full_name
        return f"{low} has the best total. **Make {low} take the Q♠.**"
    if goal == "take no points":
        return "**Take no more points.**" if view.points[YOU] else "**Take no points.**"
    return f"**{goal.capitalize()} from here on.**"


def is_sure(view, cards, target):
    """Whether each of these cards does this in the trick under way, wherever the hidden cards lie."""
    ending = solve(view, target, 1)
    return all(ending.play(card).is_forced for card in cards)


def all_must_follow(view, card):
    """Whether no layout lets a later seat throw away a card of another suit."""

    def can_discard(now):
        if not now.trick.cards:
            return False
        for other in now.possible[now.turn]:
            try:
                after = now.play(other)
            except IllegalMove:
                continue
            if other.suit is not card.suit or can_discard(after):
                return True
        return False

    return not can_discard(view.play(card))


def prize(view, cards):
    """What the trick is sure to hold, or to cost."""
    if view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in (*view.trick.cards, *cards):
        return ""
    if is_sure(view, cards, targets.at_most(0)):
        if is_last(view):
            return "You play last, and there are no points in it."
        if all_must_follow(view, cards[0]):
            suit = SUIT_NAMES[cards[0].suit]
            return f"It is free: there is no way to fill the hands unless {names(after_me(view))} can play a {suit}."
        return "It is free: nobody who plays after you can put a point on it."
    most = next(n for n in range(1, 17) if is_sure(view, cards, targets.at_most(n)))
    return f"It holds {'' if is_last(view) else 'at most '}{counted(most, 'point')}."


def move(fork):
    view, right = fork.view, fork.right
    card, suit = right[0], SUIT_NAMES[right[0].suit]
    if len({each.suit for each in right}) > 1:
        verb = "lead" if not view.trick.cards else "throw away"
        return Move("counting", "more than one card works.", f"{verb} {the(right)}.")
    if view.trick.cards and card.suit is not view.trick.suit:
        emptied = f", your last {suit}" if len(view.hand.of(card.suit)) == 1 else ""
        return Move("discarding", f"throw away a {suit}.", f"throw away {the(right)}{emptied}.")
    wins, loses = (is_sure(view, right, goal) for goal in (targets.take_a_trick(), targets.take_no_trick()))
    if wins:
        how = "take the trick with" if view.trick.cards else "cash"
        theme = "free tricks" if is_sure(view, right, targets.at_most(0)) else "counting"
        return Move(theme, "make sure of taking the trick.", f"{how} {the(right)}. {prize(view, right)}".strip())
    if not view.trick.cards:
        if loses:
            return Move("exit cards", "give up the lead.", f"lead {the(right)}, which someone has to beat.")
        return Move("leading", f"lead a {suit}.", f"lead {the(right)}, and it doesn't matter who takes the trick.")
    if all(map(view.trick.beats, right)):
        return Move("ducking", "let someone else take the trick.", f"play {the(right)}, under the {view.trick.top}.")
    if loses:
        return Move("counting", "count who must play after you.", f"play {the(right)}: someone has to beat it.")
    return Move("counting", "think of what you keep, not of who takes the trick.", f"play {the(right)}.")


def saving(fork):
    """That the tempting card is needed later, where it is a smaller or a bigger one of the same suit."""
    card, kept = fork.right[0], fork.tempting
    if card.suit is not kept.suit:
        return ""
    return f" That keeps the {'smaller' if kept < card else 'bigger'} {kept} for later."


def haul(trick, rules):
    hearts = sum(card.suit is HEARTS for card in trick.cards)
    scoring = (QUEEN_OF_SPADES, JACK_OF_DIAMONDS) if rules.jack_of_diamonds else (QUEEN_OF_SPADES,)
    parts = [f"the {card}" for card in scoring if card in trick.cards]
    if hearts:
        parts.append("a heart" if hearts == 1 else f"{NUMBERS[hearts]} hearts")
    return f", with {listed(parts)} in it" if parts else ""


def told_trick(before, trick, is_first):
    """One trick of a refutation. `before` is South's view when it played to it."""
    mine, taker, held = dict(trick.plays)[YOU], trick.taker.full_name, haul(trick, before.rules)
    if is_first:
        return f"{'you take' if trick.taker is YOU else f'{taker} takes'} the trick{held}"
    if trick.leader is YOU:
        if trick.taker is not YOU:
            return f"you lead the {mine}, and {taker} takes that{held}"
        if all(is_master(before, card) for card in before.legal_cards):
            return f"nobody can beat any card that you may lead, so your {mine} takes the next{held}"
        return f"you lead the {mine}, and it wins{held}"
    led = f"{trick.leader.full_name} leads the {trick.cards[0]}"
    if trick.taker is YOU:
        is_forced = not any(map(before.trick.beats, before.legal_cards)) and is_last(before)
        return f"{led}, and your {mine} {'has to take' if is_forced else 'takes'} that{held}"
    return f"{led}, and {'wins' if trick.taker is trick.leader else f'{taker} takes that'}{held}"


def refutation(fork):
    end, first = fork.refutation, len(fork.deal.tricks)
    views = [deal.view(YOU) for deal in end.history()[len(fork.deal.played) : -1] if deal.turn is YOU]
    steps = [told_trick(view, trick, view is views[0]) for view, trick in zip(views, end.tricks[first:], strict=True)]
    goal, lost = fork.puzzle.goal.phrases[0], ""
    if goal == "stop the moon":
        lost = " That is the moon."
    elif goal == "shoot the moon":
        lost = " The moon is gone."
    elif goal.startswith("take at most"):
        lost = f" That makes {end.points[YOU] - fork.puzzle.deal.points[YOU]} points."
    return f"After the {fork.tempting} instead, this can happen: {'; '.join(steps)}.{lost}"


def scene(fork):
    trick = fork.view.trick
    if not trick.cards:
        return f"In trick {fork.view.trick_number}"
    return f"In trick {fork.view.trick_number}, when {trick.leader.full_name} leads the {trick.cards[0]}"


def warning(fork):
    """The first hint: a card that fails, and where the harm comes."""
    last, start = fork.refutation.tricks[-1], f"In trick {fork.view.trick_number}, the {fork.tempting} can fail."
    if len(fork.refutation.tricks) == fork.view.trick_number:
        return f"{start} What could the players after you do?" if not is_last(fork.view) else start
    if last.taker is YOU:
        return f"{start} You could be left to take a trick with your {last.top} later."
    return f"{start} Think who could then take a trick with the {last.top}."


def words(goal, first, second):
    """From the first two choices that matter."""
    one, two = move(first), move(second)
    return {
        "ask": question(first.view, aim(goal, first.view)),
        "hints": [
            warning(first),
            f"In trick {first.view.trick_number}, {one.hint}",
            f"Start with {the(first.right)}. {scene(second)}, {two.hint}",
        ],
        "why": (
            f"Start this way: {one.reason}{saving(first)} {refutation(first)}\n"
            f"{scene(second)}, {two.reason}{saving(second)} {refutation(second)}"
        ),
    }
