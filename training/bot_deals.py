"""Deals played by the rule-based bots, as arrays, for `fit_levels.py` to imitate."""

from __future__ import annotations

import random

import numpy as np
from tqdm import trange

from hearts_edu.engine.boards import board_of
from hearts_edu.engine.compiled import layout as at
from hearts_edu.engine.weights import LEVELS
from hearts_edu.players import play_out, tactical_bot
from hearts_edu.players.tactics.shooting import is_shooting, pass_for_the_moon, weakness
from hearts_edu.rules import PACK, PASSINGS, SEATS, Deal, Rules, Seat


def _deal(seed: str, luck: random.Random) -> Deal:
    rules = Rules(
        jack_of_diamonds=luck.random() < 0.15,
        queen_breaks_hearts=luck.random() < 0.2,
        points_on_first_trick=luck.random() < 0.1,
    )
    totals = dict(zip(SEATS, luck.sample((20, 42, 48, 55), 4), strict=True))
    return Deal.random(seed, luck.choice(PASSINGS), rules, totals)


def _pass_in_order(deal: Deal, seat: Seat, name: str) -> list[int]:
    return [choice.card.index for choice in tactical_bot(name).explain_pass(deal.view(seat))]


def _sets_out_to_shoot(start: Deal, end: Deal, seat: Seat) -> bool:
    if start.phase == "pass":
        return bool(pass_for_the_moon.function(start.view(seat)))
    return is_shooting(next(deal for deal in end.history() if deal.turn is seat).view(seat))


def bot_deals(count: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Each deal's first board, with the seats' levels and aims, and its moves.

    `lowman` and `shooter` count as `steady` with an aim. When they have none, they are left at level 0, which
    imitates nobody.
    """
    boards, moves = np.zeros((count, at.SIZE), np.int64), np.zeros((count, at.MOVES), np.int8)
    for number in trange(count, mininterval=10):
        luck = random.Random(f"levels {seed} {number}")
        start = _deal(f"levels {seed} {number}", luck)
        names = dict(zip(SEATS, luck.choices(("steady", "beginner", "lowman"), (7, 2, 1), k=4), strict=True))
        if luck.random() < 0.5:
            hands = start.hands
            best = min(SEATS, key=lambda s: weakness(hands[s], [c for c in PACK if c not in hands[s]]))
            names[best] = "shooter"
        end = play_out(start, {seat: tactical_bot(name) for seat, name in names.items()})
        passes = [card for seat in start.yet_to_pass for card in _pass_in_order(start, seat, names[seat])]
        moves[number, : len(passes) + 52] = [*passes, *(card.index for card in end.played)]
        boards[number], (low,) = board_of(start), start.view("N").low
        for seat, name in names.items():
            aim = (low.number - seat.number) % 4 if name == "lowman" else at.FOR_ITSELF
            if name == "shooter" and _sets_out_to_shoot(start, end, seat):
                aim = at.FOR_THE_MOON
            boards[number, at.AIM + seat.number] = aim
            if aim or name in LEVELS:
                boards[number, at.LEVEL + seat.number] = LEVELS.index("steady" if aim else name)
    return boards, moves
