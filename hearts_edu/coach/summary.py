"""A review in words, for a page, a panel or a terminal."""

from __future__ import annotations

from collections import Counter

from hearts_edu.coach.advice import Decision
from hearts_edu.coach.contrast import amount
from hearts_edu.coach.facts import named, the
from hearts_edu.coach.reviewing import DealReview, Habit, Review, cost_in_points, gain_in_points
from hearts_edu.rules import Card
from hearts_edu.rules.words import counted, listed

_FINE = {"good": "good", "unclear": "too close to call"}
_PLURALS = {"inaccuracy": "inaccuracies"}


def tally(review: Review) -> str:
    """How many decisions got each grade."""
    counts = Counter(each.grade for part in review.deals for each in part.graded)
    real = counts.total() - counts["forced"]
    if not real:
        return "You had no real choice to make."
    kinds = [f"{counts[grade]} {words}" for grade, words in _FINE.items() if counts[grade]]
    for grade in ("inaccuracy", "mistake", "blunder"):
        if count := counts[grade]:
            kinds.append(f"{count} {grade if count == 1 else _PLURALS.get(grade, grade + 's')}")
    words = f"You had {counted(real, 'real choice')}: {listed(kinds)}."
    again = sum(len(part.errors) - len(part.charged) for part in review.deals)
    return f"{words} {again} of the slips missed the same chance as another." if again else words


def plans(review: Review) -> list[str]:
    """For one deal, each turn in the coach's plan."""
    if len(review.deals) > 1:
        return []
    turns = [each for each in review.deals[0].graded if each.new_plan]
    return [f"At trick {each.view.trick_number} the plan changed: {each.new_plan}" for each in turns]


def luck(review: Review) -> str:
    """The score, and how much of it was luck. The figures are rounded so that they add up."""
    split = review.split
    if not split:
        return ""
    over = [part.deal for part in review.deals if part.split]
    score, usual, decisions = round(sum(split)), round(split.usual), round(split.decisions)
    cards = round(split.cards)
    fortune = score - usual - decisions - cards
    hands = "an average hand scores" if len(over) == 1 else f"{len(over)} average hands score"
    moon = any(deal.shooter and (deal.moon_choice or deal.rules.moon) != "add" for deal in over)
    opening = "Counting a moon as 26 to the others, you" if moon else "You"
    return (
        f"{opening} scored {score}, where {hands} about {usual}. "
        f"The cards you were dealt {_moved(cards)}. "
        f"Luck in the play (where the other cards lay, and what the others did) {_moved(fortune)}. "
        f"Your own decisions {_moved(decisions, 'cost you next to nothing')}{_beyond_the_score(review)}."
    )


def _beyond_the_score(review: Review) -> str:
    """A mistake can cost more than the score shows, or even save points."""
    errors = [each for part in review.deals if part.split for each in part.charged]
    points, lost = review.split.decisions if review.split else 0, sum(each.loss for each in errors)
    if any(each.measure == "win" for each in errors):
        return ", but they hurt your chance of winning the game" if points < 0 else ""
    if abs(lost - points) < 1.5 and points >= 0:
        return ""
    return f". Counting what a moon does to the others too, they cost about {counted(round(lost), 'point')}"


def _moved(points: int, nothing: str = "made little difference") -> str:
    verb = "cost" if points > 0 else "saved"
    return f"{verb} you about {counted(abs(points), 'point')}" if points else nothing


def place(decision: Decision, deal: int | None = None) -> str:
    """Such as "Deal 2, trick 5" or "The pass"."""
    trick = f"trick {decision.view.trick_number}" if decision.view.trick_number else "the pass"
    return f"Deal {deal}, {trick}" if deal else trick.capitalize()


def move(decision: Decision) -> str:
    played = decision.played
    return f"you {'played' if isinstance(played, Card) else 'passed'} {the(played)}"


def price(decision: Decision) -> str:
    """What a choice cost, in its own measure."""
    if decision.measure != "win":
        return f"{decision.loss:.1f} points on average"
    chance = f"{100 * decision.loss:.{1 if decision.loss >= 0.001 else 2}f} in 100 off your chance of winning"
    return f"{chance}, as much as {cost_in_points(decision):.1f} points would at these totals"


def verdict(decision: Decision) -> str:
    """Such as "a mistake that costs 2.1 points on average"."""
    article = "an" if decision.grade == "inaccuracy" else "a"
    verb = "costs" if decision.measure != "win" else "takes"
    return f"{article} {decision.grade} that {verb} {price(decision)}"


def moment(decision: Decision) -> str:
    """A verdict, for a good choice too."""
    if not decision.is_fine or decision.advice.rival is None:
        return verdict(decision)
    return f"a good choice, worth {amount(gain_in_points(decision))} over {named(decision.advice.rival)}"


def repeated(part: DealReview, decision: Decision) -> str:
    """A sentence on the other tricks at which the same chance was missed."""
    tricks = [each.view.trick_number for each in part.repeats(decision)]
    if not tricks:
        return ""
    where = f"trick{'s' if len(tricks) > 1 else ''} {listed(tricks)}"
    return f"You had the same chance at {where}, and it is counted only once."


def moment_lines(review: Review) -> list[str]:
    several = len(review.deals) > 1
    return [
        f"{place(each, part.number if several else None)}: {move(each)}, {moment(each)}."
        for part, each in review.moments
    ]


def habit_line(habit: Habit) -> str:
    times = {1: "once", 2: "twice"}.get(habit.times, f"{habit.times} times")
    return f"{habit.theme.habit}: {times}, worth about {counted(max(round(habit.cost), 1), 'point')}."


def lesson_title(name: str) -> str:
    """
    >>> lesson_title("04-the-queen")
    'lesson 4, the queen'
    """
    number, _, topic = name.partition("-")
    return f"lesson {int(number)}, {topic.replace('-', ' ')}"


def as_text(review: Review, most: int | None = None) -> str:
    """The whole review for a terminal, with the costliest `most` mistakes in the order they were made."""
    several = len(review.deals) > 1
    shown = sorted(review.mistakes[:most], key=lambda pair: (pair[0].number, pair[1].view.trick_number))
    blocks = [repr(review)[1:-1]]
    if review.moments:
        blocks.append(
            "\n".join(["The moments that mattered:", *(f"- {line}" for line in moment_lines(review))])
        )
    blocks += [tally(review), luck(review), *plans(review)]
    for part, each in shown:
        where = place(each, part.number if several else None)
        words = " ".join(filter(None, [each.reason, each.caveat, repeated(part, each)]))
        blocks.append(f"{where}: {move(each)}, {verdict(each)}.\n{words}")
    if rest := len(review.mistakes) - len(shown):
        blocks.append(f"There {'is 1 smaller one' if rest == 1 else f'are {rest} smaller ones'}.")
    if review.habits:
        lines = [
            f"{habit_line(habit)} See {lesson_title(habit.theme.lesson)}." for habit in review.habits[:3]
        ]
        blocks.append("\n".join(["What to work on:", *(f"- {line}" for line in lines)]))
    return "\n\n".join(filter(None, [*blocks, review.basis]))
