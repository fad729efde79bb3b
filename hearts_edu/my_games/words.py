"""The page's sentences and counts."""

from __future__ import annotations

from collections.abc import Sequence

from hearts_edu.history.entries import ChargedSlip, KeptDeal
from hearts_edu.history.marks import LEVELS, scale
from hearts_edu.my_games.skill import Skill
from hearts_edu.rules import Seat
from hearts_edu.rules.words import counted, listed

PART_NAMES = {
    "pass": "Passing",
    "lead": "Leading",
    "follow": "Following suit",
    "discard": "Discarding",
    "moons": "Moons",
    "lowman": "Lowman",
}
_CHANGES = {1: "**You have improved.**", 0: "That is no clear change yet.", -1: "That is clearly more."}
_HELPS = {"hints": "hints", "undo": "undo", "autoplay": "a bot's help"}


def verdict(skill: Skill) -> str:
    """Rich text, as a panel takes it."""
    if skill.still_needed:
        needed = scale().needed
        return (
            f"It takes **{needed} deals** to tell even the first levels of play apart, so there is no "
            f"verdict until then. So far **{len(skill.gradings)} of {needed}** are in."
        )
    lost, size = skill.lost, len(skill.latest)
    figure = (
        f"In your last {size} deals, your choices cost you **{lost.mean:.1f} points a deal**, "
        f"give or take {lost.margin():.1f}. {_level(skill)}"
    )
    luck = sum(each.luck for each in skill.latest) / size
    paragraphs = [
        figure,
        f"Luck is left out of that. In the same deals, the cards and the others' play "
        f"{'cost' if luck > 0 else 'saved'} you {abs(luck):.1f} points a deal.",
    ]
    if change := skill.change():
        first, last, sign = change
        paragraphs.append(
            f"You lost {first.mean:.1f} points a deal in your first {first.size} deals, and {last.mean:.1f} "
            f"in your last {last.size}. {_CHANGES[sign]}"
        )
    return "\n\n".join(paragraphs)


def _level(skill: Skill) -> str:
    beaten, level, ahead = ([name for name in LEVELS if skill.beside(name) == sign] for sign in (1, 0, -1))
    if level:
        bots, top = listed((f"**{name}**" for name in level), "or"), scale().apart["strong"]
        is_early = {"steady", "strong"} <= set(level) and len(skill.latest) < top
        doubt = f" It takes about {top} deals to tell steady play from strong." if is_early else ""
        return f"That is about the level of the {bots} bot.{doubt}"
    clauses = [f"better than the **{name}** bot" for name in beaten[-1:]]
    clauses += [f"not yet as good as the **{name}** bot" for name in ahead[:1]]
    return f"That is {', and '.join(clauses)}."


def left_out(entries: Sequence[KeptDeal]) -> str:
    helped = sum(bool(entry.seat) and not entry.is_unaided for entry in entries)
    unseated = sum(not entry.seat for entry in entries)
    reasons = []
    if helped:
        reasons.append(f"{counted(helped, 'deal')} played with help or from part-way")
    if unseated:
        reasons.append(f"{counted(unseated, 'deal')} in which no seat is marked as yours (see My deals)")
    return f"Not counted towards your skill: {listed(reasons)}." if reasons else ""


def counts(entries: Sequence[KeptDeal]) -> list[tuple[str, str]]:
    """Each a label and its figure, over all the deals in which the learner had a seat."""
    own = [entry for entry in entries if entry.seat]
    if not own:
        return []
    endings = [entry for entry in own if entry.winners]
    queens = sum(entry.queen == entry.seat for entry in own if entry.shooter != entry.seat)
    return [
        ("Deals", str(len(own))),
        ("Games won", f"{sum(entry.seat in entry.winners for entry in endings)} of {len(endings)}"),
        ("Average score", f"{sum(entry.score for entry in own) / len(own):.1f}"),
        ("Queens taken", str(queens)),
        ("Moons shot", str(sum(entry.shooter == entry.seat for entry in own))),
        ("Moons against you", str(sum(entry.shooter not in ("", entry.seat) for entry in own))),
    ]


def company(entry: KeptDeal) -> str:
    if entry.source == "table":
        return f"{listed(entry.opponents)} bots"
    return "a recorded game" if entry.source == "recorded" else "a shared screen"


def remarks(entry: KeptDeal) -> str:
    """What stands out about one deal."""
    found = []
    if entry.shooter:
        found.append("you shot the moon" if entry.shooter == entry.seat else "a moon was shot")
    if entry.winners and entry.seat:
        found.append("you won the game" if entry.seat in entry.winners else "the game ended")
    if entry.helps:
        found.append(f"with {listed(_HELPS[kind] for kind in entry.helps)}")
    if entry.skipped:
        found.append("taken up part-way")
    return "; ".join(found).capitalize()


def whereabouts(entries: Sequence[KeptDeal], key: str) -> str:
    """The explorer numbers a game's deals from 1, and calls the learner by their seat."""
    number, entry = next((number, each) for number, each in enumerate(entries, 1) if each.key == key)
    in_game = sum(each.game == entry.game for each in entries[:number])
    seat = f" You sat {Seat(entry.seat).full_name}." if entry.seat else ""
    slips = sorted(entry.grading.slips) if entry.grading else []
    costs = listed(f"{s.lost:.1f} in {f'trick {s.trick}' if s.trick else 'the pass'}" for s in slips)
    lost = f" Points lost: {costs}." if slips else ""
    place = "" if in_game == number else f", which was deal {in_game} of its game"
    return f"This is your deal {number}{place}.{seat}{lost}"


def slip_note(slip: ChargedSlip) -> str:
    what = "Your card in this trick" if slip.trick else "Your pass"
    return f"{what} cost about {slip.cost:.1f} points."
