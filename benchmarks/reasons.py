"""Writes 100 of the coach's reasons for a reader to judge, each with its position and its numbers.

    python benchmarks/reasons.py [--seed 1] > sheet.txt

Each comes from a deal of its own, played by mixed bots. The decision is drawn before the coach is asked, from
those of its kind that offer a real choice. Half have totals, and every seventh has the J♦. Tune on seeds
under 100, and have a seed judged only once.
"""

import argparse
import random
import textwrap
from itertools import count

import hearts_edu as he
from hearts_edu.coach.contrast import Contrast
from hearts_edu.coach.facts import Facts, big_first
from hearts_edu.course.mining import self_play
from hearts_edu.engine.boards import runs
from hearts_edu.players.table_facts import lone_taker
from hearts_edu.records import share_code
from hearts_edu.rules import PASSINGS, SEATS, SUITS, Rules
from hearts_edu.rules.chance import derive_seed

KINDS = {"pass": 16, "lead": 18, "follow": 18, "discard": 16, "moon threat": 16, "ending": 16}
HEAD = """\
Reasons from seed {seed}. You are South, and play goes North, East, South, West. The game ends at 100.
Read each reason as a strong player would, beside its numbers, and give it one verdict:

  good          it gives the real reason for the choice, in words that a learner could use
  fair shrug    it says that the choice hardly matters, and a teacher would leave it at that
  shrug         it shrugs where a teacher would speak
  missed        it is true, but misses the point
  wrong         it is false, argues against itself, or gives a reason that isn't the reason

"Loss" is against the best choice, in points. Without totals your own moon counts as -22 and another's as 15.
With totals it is the chance of winning, divided by what one point is worth. The split adds up to the loss.
"""


def kind_of(view):
    if view.phase == "pass":
        return "pass"
    threat = lone_taker(view)
    if threat not in (None, view.seat) and view.points[threat] >= 4:
        return "moon threat"
    if len(view.hand) <= 4:
        return "ending"
    return "lead" if not view.trick.cards else "follow" if view.hand.of(view.trick.suit) else "discard"


def is_open(view):
    """Whether there is a real choice, with something still at stake."""
    if view.phase == "pass":
        return not view.passed
    return len(runs(view)) > 1 and sum(view.points.values()) < 26


def position(seed, kind, number):
    """A deal at one of South's decisions of this kind."""
    for attempt in count():
        draw = random.Random(derive_seed("reasons", seed, kind, number, attempt))
        least = draw.choice([0, 30, 60, 60])
        totals = {seat: draw.randrange(least, least + 40) for seat in SEATS} if number % 2 else None
        bots = {seat: draw.choice(["strong", "strong", "steady", "beginner"]) for seat in SEATS}
        if kind == "moon threat" and draw.random() < 0.5:
            bots[draw.choice("NEW")] = "shooter"
        passing = draw.choice([way for way in PASSINGS if way != "hold" or kind != "pass"])
        rules = Rules(jack_of_diamonds=number % 7 == 6)
        (deals,) = self_play(draw.getrandbits(32), 1, passing=passing, bots=bots, totals=totals, rules=rules)
        views = {deal: deal.view("S") for deal in deals if deal.phase == "pass" or deal.turn == "S"}
        if found := [deal for deal, view in views.items() if kind_of(view) == kind and is_open(view)]:
            return draw.choice(found)


def positions(seed):
    return [position(seed, kind, number) for kind, many in KINDS.items() for number in range(many)]


def by_suit(held):
    return "  ".join(
        " ".join(map(str, big_first(held.of(suit)))) or f"no {suit.plural}" for suit in SUITS[::-1]
    )


def seen(view):
    yield f"Hand: {by_suit(view.hand)}"
    if view.totals:
        yield "Totals before this deal: " + ", ".join(
            f"{seat} {total}" for seat, total in view.totals.items()
        )
    if view.rules.jack_of_diamonds:
        yield "The J♦ counts -10."
    if view.phase == "pass":
        yield f"Passing {view.passing}, to {view.passed_to.full_name}."
        return
    if view.passed:
        yield f"Passed {view.passed} to {view.passed_to}, and got {view.received} from {view.received_from}."
    plays = [" ".join(f"{seat}:{card}" for seat, card in trick.plays) for trick in (*view.tricks, view.trick)]
    yield from (f"  {number}. {trick or '(your lead)'}" for number, trick in enumerate(plays, 1))
    yield f"Still out: {by_suit(view.unseen)}"
    voids = [f"{seat} {suit.plural}" for seat in view.others for suit in view.voids[seat]]
    points = ", ".join(f"{seat} {taken}" for seat, taken in view.points.items())
    yield f"Points so far: {points}. Shown out: {', '.join(voids) or 'nobody'}."


def numbers(advice):
    weighing, view = advice.weighing, advice.view
    me = view.seat.number
    yield "Choice                loss  points    win  queen  my moon  their moon  trick"
    for choice in dict.fromkeys(filter(None, [*weighing.ranked[:6], advice.rival, weighing.ranked[-1]])):
        out, (loss, error) = weighing.outcomes[choice], weighing.gap(choice)
        row = next(row for row in advice.rows if row["choice"] == choice)
        win = f"{row['win']:.1%}" if view.totals else "-"
        trick = "-" if view.phase == "pass" else f"{(out.taker(view.trick_number) == me).mean():.0%}"
        yield (
            f"{choice!s:<14}{f'{loss / weighing.unit:.1f} ± {2 * error / weighing.unit:.1f}':>12}"
            f"{row['points']:>8.1f}{win:>7}{row['queen']:>7.0%}{row['moon']:>9.0%}"
            f"{row['their_moon']:>12.0%}{trick:>7}"
        )
    if advice.rival:
        contrast = Contrast(weighing, advice.best, advice.rival, Facts(view))
        parts = ", ".join(
            f"{cause} {part:+.1f}" for cause, part in contrast.split.items() if abs(part) >= 0.05
        )
        yield f"Split of the gap to {advice.rival}: {parts}"
        if view.totals:
            moved = ", ".join(f"{seat} {contrast.gain('points', seat):+.1f}" for seat in SEATS)
            yield f"Points with the best choice, less those with {advice.rival}: {moved}"


def entry(number, deal, advice):
    view = advice.view
    lines = [f"#{number} {kind_of(view)}  {share_code(deal)}", *seen(view), *numbers(advice)]
    if len(advice.hints) > 1:
        lines.append(f"First hint: {advice.hints[0]}")
    return "\n".join([*lines, textwrap.fill(f"REASON: {advice.reason} {advice.also}", 120), ""])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    print(HEAD.format(seed=seed))
    for number, deal in enumerate(positions(seed), 1):
        print(entry(number, deal, he.advise(deal.view("S"))))


if __name__ == "__main__":
    main()
