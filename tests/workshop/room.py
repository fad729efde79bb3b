"""Learners for the workshop's tests: bots in South's seat, and what they hand in."""

from functools import cache

from hearts_edu.players import bot, play_out, tactical_bot
from hearts_edu.rules import SEATS
from hearts_edu.rules.chance import derive_seed
from hearts_edu.workshop import Workshop, score
from hearts_edu.workshop.handins import TICKETS, HandIn

INTRO = Workshop(seed=1)
LINK = "https://example.org/hearts?a=1&b=2"


@cache
def played(each, south="steady", seed=0):
    players = dict.fromkeys(SEATS, bot(each.opponents, 0))
    return play_out(each.deal, players | {"S": tactical_bot(south, seed)})


def hand_in(name, south="steady", seed=0, workshop=INTRO, count=None):
    deals = tuple(played(each, south, seed) for each in workshop.deals[:count])
    return HandIn(workshop, name, derive_seed(name) % TICKETS, deals)


def chat(*hand_ins):
    return "".join(f"10:41:07 From Someone to Everyone:\n\tdone! {each.code} thanks\n" for each in hand_ins)


def scored(pack, content, name="chat.txt"):
    (pack.results / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return score(pack.folder)


def names(results):
    return sorted(standing.entry.name for group in results.standings.values() for standing in group)
