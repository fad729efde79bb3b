"""An ending's question, hints and reason. Each "sure", "can't" and "has to" in them is proved."""

from typing import NamedTuple

from hearts_edu.course.goals import YOU
from hearts_edu.engine.endings import solve, targets
from hearts_edu.players.table_facts import after_me, is_last, is_master, lone_taker
from hearts_edu.rules import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SUITS, IllegalMove
from hearts_edu.rules.words import counted, listed

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
LET_IT_GO = "let someone else take the trick."


class Idea(NamedTuple):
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
        lacks = [s.plural for s in SUITS if view.unseen.of(s) and not view.possible[seat].of(s)]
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


def is_ducking_goal(fork):
    """Whether the goal is to stay clear of something, and not to capture it."""
    return fork.goal.startswith(("take no", "take at most", "avoid"))


def why_win(fork):
    """Why this trick can be taken, or must be."""
    view, right = fork.view, fork.right
    if fork.goal == "take jd" and is_sure(view, right, targets.take(JACK_OF_DIAMONDS)):
        is_on_table = JACK_OF_DIAMONDS in (*view.trick.cards, *right)
        return "That wins the J♦." if is_on_table else "The J♦ has to fall on this trick."
    if fork.goal == "stop the moon" and is_sure(view, right, targets.stop_the_moon()):
        return "The trick is sure to hold a point, and one is enough."
    if not is_ducking_goal(fork):
        return "You need the lead." if view.trick.cards else "That keeps the lead."
    if fork.goal == "avoid qs":
        return "The Q♠ can't fall on this trick."
    if not is_sure(view, right, targets.at_most(0)):
        most = next(n for n in range(1, 17) if is_sure(view, right, targets.at_most(n)))
        return (
            f"It costs {'' if is_last(view) else 'at most '}{counted(most, 'point')}, which you can afford."
        )
    if is_last(view):
        return "The trick is free: you play last, and it holds no points."
    if all_must_follow(view, right[0]):
        return f"The trick is free: counting the cards shows that {names(after_me(view))} must follow suit."
    return "The trick is free: nobody who plays after you can put a point on it."


def danger(view, cards):
    """What makes these cards of one suit bad to keep."""
    out, suit = view.unseen.of(cards[0].suit), cards[0].suit.singular
    them = "them" if cards[1:] else "it"
    if not out:
        return f"Nobody else has a {suit}, so you could never lose a trick with {them}."
    if not any(card > min(cards) for card in out):
        return f"No {suit} that is left can beat {them}."
    if len(view.hand.of(cards[0].suit)) == 1 and (under := [card for card in out if card < cards[0]]):
        return f"It is your only {suit}, so you would have to play it if {the(under)} were led."
    return ""


def can_wait(view, card):
    """Why a big card of another suit is less urgent."""
    out, mine, suit = view.unseen.of(card.suit), view.hand.of(card.suit), card.suit.singular
    if not out:
        return f"The {card} can wait, since nobody can lead a {suit} to it."
    if min(mine) < min(out) and card > min(out):
        return f"The {card} can wait, since your {min(mine)} fits under the next {suit} that is led."
    return ""


def discard(fork):
    view, right, kept = fork.view, fork.right, fork.tempting
    suit, remarks = right[0].suit.singular, []
    if is_ducking_goal(fork) and kept.suit is not right[0].suit:
        remarks = [danger(view, right), can_wait(view, kept)]
    elif not is_ducking_goal(fork) and kept.suit is not right[0].suit:
        remarks = [f"Keep the {kept} for now, in case you need it."]
    hint = (
        f"think which {suit} you will need later." if kept.suit is right[0].suit else f"throw away a {suit}."
    )
    return Idea("discarding", hint, sentences(f"throw away {the(right)}.", *remarks))


def either_way(fork):
    """Of a card that may win the trick, and may not."""
    if is_ducking_goal(fork):
        return "You may take the trick, but you can afford that now."
    return "That works whoever takes the trick."


def sentences(*parts):
    return " ".join(filter(None, parts))


def idea(fork):
    view, right = fork.view, fork.right
    card, suit = right[0], right[0].suit.singular
    if len({each.suit for each in right}) > 1:
        verb = "throw away" if view.trick.cards else "lead"
        wrong = [each for each in view.legal_cards if each not in right]
        which = f"any card but {the(wrong)}" if len(wrong) < len(right) else the(right)
        return Idea("counting", f"don't {verb} the {fork.tempting}.", f"{verb} {which}.")
    if view.trick.cards and card.suit is not view.trick.suit:
        return discard(fork)
    wins, loses = (is_sure(view, right, goal) for goal in (targets.take_a_trick(), targets.take_no_trick()))
    if wins:
        how = (
            f"take the trick with {the(right)}."
            if view.trick.cards
            else f"lead {the(right)}, which must win."
        )
        theme = "free tricks" if is_sure(view, right, targets.at_most(0)) else "counting"
        return Idea(theme, "make sure of taking the trick.", sentences(how, why_win(fork)))
    if not view.trick.cards:
        if loses:
            reason = f"lead {the(right)}. Someone has to beat it, so you lose the lead."
            return Idea("exit cards", "give up the lead.", reason)
        return Idea("leading", f"lead a {suit}.", f"lead {the(right)}. {either_way(fork)}")
    if all(map(view.trick.beats, right)):
        hint = "think which card you will need later." if view.trick.beats(fork.tempting) else LET_IT_GO
        return Idea("ducking", hint, f"play {the(right)}, under the {view.trick.top}.")
    if loses:
        reason = f"play {the(right)}. Someone after you has to beat it."
        return Idea("counting", "count what must be played after you.", reason)
    reason = f"play {the(right)}. {either_way(fork)}"
    return Idea("counting", "think of what you keep, not of who takes the trick.", reason)


def saving(fork):
    """That the tempting card is worth keeping: a small one to lose a trick with, or a big one to win one."""
    kept, out = fork.tempting, fork.view.unseen.of(fork.tempting.suit)
    if any(card.suit is not kept.suit for card in fork.right) or fork.refuted_in == 1:
        return ""
    if is_ducking_goal(fork) and kept < min(fork.right) and any(card > kept for card in out):
        return f"You keep the smaller {kept}, to lose a later trick with."
    if not is_ducking_goal(fork) and kept > max(fork.right):
        return f"You keep the bigger {kept}, in case you need to win a later trick."
    return ""


def haul(trick, fork):
    """What a trick holds that bears on the goal."""
    if fork.goal in ("take jd", "avoid qs"):
        card = JACK_OF_DIAMONDS if fork.goal == "take jd" else QUEEN_OF_SPADES
        return f", with the {card} in it" if card in trick.cards else ""
    hearts = sum(card.suit is HEARTS for card in trick.cards)
    parts = [f"the {QUEEN_OF_SPADES}"] if QUEEN_OF_SPADES in trick.cards else []
    if hearts:
        parts.append("a heart" if hearts == 1 else f"{NUMBERS[hearts]} hearts")
    return f", with {listed(parts)} in it" if parts else ""


def told_trick(fork, before, trick):
    """One trick of a refutation. `before` is South's view when it played to it."""
    mine, taker, held = dict(trick.plays)[YOU], trick.taker.full_name, haul(trick, fork)
    if before.trick_number == fork.view.trick_number:
        return f"{'you take' if trick.taker is YOU else f'{taker} takes'} the trick{held}"
    if trick.taker in (YOU, trick.leader) and held == f", with the {trick.top} in it":
        held = ""  # the card is about to be named
    if trick.leader is YOU:
        if trick.taker is not YOU:
            return f"you lead the {mine}, and {taker} takes that trick{held}"
        if all(is_master(before, card) for card in before.legal_cards):
            return f"you are stuck on lead, and your {mine} takes the next trick{held}"
        return f"you lead the {mine}, and it takes the trick{held}"
    led = f"{trick.leader.full_name} leads the {trick.cards[0]}"
    if trick.taker is YOU:
        is_forced = not any(map(before.trick.beats, before.legal_cards)) and is_last(before)
        return f"{led}, and your {mine} {'has to take' if is_forced else 'takes'} the trick{held}"
    return f"{led}, and {'takes the' if trick.taker is trick.leader else f'{taker} takes that'} trick{held}"


def refutation(fork):
    end, first = fork.refutation, len(fork.deal.tricks)
    views = [deal.view(YOU) for deal in end.history()[len(fork.deal.played) : -1] if deal.turn is YOU]
    steps = [told_trick(fork, view, trick) for view, trick in zip(views, end.tricks[first:], strict=True)]
    lost = {"stop the moon": "That is the moon.", "shoot the moon": "The moon is gone."}.get(fork.goal)
    if fork.goal.startswith("take at most"):
        lost = f"That makes {end.points[YOU] - fork.puzzle.deal.points[YOU]} points."
    return sentences(f"If you play the {fork.tempting} instead, this can happen: {'; '.join(steps)}.", lost)


def scene(fork):
    trick = fork.view.trick
    if not trick.cards:
        return f"In trick {fork.view.trick_number}"
    return f"In trick {fork.view.trick_number}, when {trick.leader.full_name} leads the {trick.cards[0]}"


def warning(fork):
    """The first hint: a card that fails, and where the harm comes."""
    last = fork.refutation.tricks[-1]
    start = f"In trick {fork.view.trick_number}, the {fork.tempting} can fail."
    if fork.refuted_in == 1:
        return start if is_last(fork.view) else f"{start} What could the players after you do?"
    if last.taker is YOU:
        return f"{start} Your {last.top} could be left to take a later trick."
    if fork.goal == "stop the moon":
        return f"{start} Which of your cards could still take a point?"
    prize = "the J♦" if fork.goal == "take jd" else "a point"
    return f"{start} {last.taker.full_name} could then take {prize} in trick {len(fork.refutation.tricks)}."


def plan(first, second):
    """The idea that joins the two choices, where it is one of the classic ones."""
    one, two = idea(first), idea(second)
    if not is_ducking_goal(first):
        return ""
    if two.theme == "exit cards" and not is_sure(first.view, first.right, targets.take_no_trick()):
        return "Play the card that could win before you use your exit card."
    is_between_suits = one.theme == "discarding" and first.tempting.suit is not first.right[0].suit
    if is_between_suits and danger(first.view, first.right) and can_wait(first.view, first.tempting):
        return "Of two dangerous cards, get rid of the one that can't wait."
    return ""


def told(fork):
    return sentences(f"{scene(fork)}, {idea(fork).reason}", saving(fork), refutation(fork))


def words(goal, first, second):
    """From the first two choices that matter."""
    return {
        "ask": question(first.view, aim(goal, first.view)),
        "hints": [
            warning(first),
            f"In trick {first.view.trick_number}, {idea(first).hint}",
            f"Start with {the(first.right)}. {scene(second)}, {idea(second).hint}",
        ],
        "why": "\n".join(filter(None, [plan(first, second), told(first), told(second)])),
    }
