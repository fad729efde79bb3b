"""Share codes: a deal, its rules, the totals and the play so far, in one short line."""

from __future__ import annotations

from hearts_edu.rules import PACK, SEATS, Card, Deal, Rules
from hearts_edu.support import codes

KIND, VERSION = "DEAL", 1

# Spelled out here because their order is part of the format, whatever the rules package adds later.
_SWITCHES = (
    "queen_breaks_hearts",
    "queen_lead_needs_break",
    "hearts_lead_instead_of_queen",
    "points_on_first_trick",
    "jack_of_diamonds",
)
_MOONS = ("add", "subtract", "choose")
_PASSINGS = (None, "left", "right", "across", "hold")
_CHOICES = (None, "add", "subtract")
_LONGEST = 200  # bytes; a real code has about 30


def share_code(deal: Deal) -> str:
    """One line that `from_share_code` turns back into this deal.

    >>> deal = Deal.random(seed=7, passing="hold").play("2C")
    >>> share_code(deal)
    'DEAL1-EN34PWYW-NR5QDE58-2GXH604P-YT75EJFG'
    >>> from_share_code(_) == deal
    True
    """
    if not isinstance(deal, Deal):
        raise ValueError(
            f"A share code holds one deal, such as record.deals[0], not a {type(deal).__name__}."
        )
    out = codes.Packer()
    holders = {card: seat for seat in SEATS for card in deal.dealt[seat]}
    for card in PACK:
        out.put(holders[card].number, 4)
    for name in _SWITCHES:
        out.put(getattr(deal.rules, name), 2)
    out.put(_MOONS.index(deal.rules.moon), 3)
    out.put(deal.rules.advance - 1, 2)
    out.put_number(deal.rules.target)
    out.put(_PASSINGS.index(deal.passing), 5)
    out.put(deal.totals is not None, 2)
    for total in (deal.totals or {}).values():
        out.put_number(total)
    for seat in SEATS:
        out.put(bool(deal.passes[seat]), 2)
        for card in deal.passes[seat]:
            out.put(deal.dealt[seat].index(card), 13)
    out.put(len(deal.played), 53)
    for before, card in zip(deal.history(), deal.played, strict=False):
        out.put(before.legal_cards.index(card), len(before.legal_cards))
    out.put(_CHOICES.index(deal.moon_choice), 3)
    return codes.encode(KIND, VERSION, out.to_bytes())


def from_share_code(text: str) -> Deal:
    """The deal in a share code, which may stand in the middle of a message. A mistyped one is refused."""
    _, payload = codes.decode(KIND, VERSION, text, "share code")
    try:
        return _unpack(payload)
    except ValueError:
        raise codes.CodeError("This share code doesn't hold a deal. Ask for it again.") from None


def _unpack(payload: bytes) -> Deal:
    if len(payload) > _LONGEST:
        raise ValueError("too long")
    data = codes.Unpacker(payload)
    hands: dict[str, list[Card]] = {seat: [] for seat in SEATS}
    for card in PACK:
        hands[SEATS[data.take(4)]].append(card)
    switches = {name: bool(data.take(2)) for name in _SWITCHES}
    rules = Rules().but(
        **switches, moon=_MOONS[data.take(3)], advance=data.take(2) + 1, target=data.take_number()
    )
    passing = _PASSINGS[data.take(5)]
    totals = {seat: data.take_number() for seat in SEATS} if data.take(2) else None
    deal = Deal.from_hands(hands, passing, rules, totals)
    for seat in SEATS:
        if data.take(2):
            deal = deal.pass_cards(seat, [deal.dealt[seat][data.take(13)] for _ in range(3)])
    for _ in range(data.take(53)):
        if not (legal := deal.legal_cards):
            raise ValueError("play before the pass")
        deal = deal.play(legal[data.take(len(legal))])
    if choice := _CHOICES[data.take(3)]:
        deal = deal.choose_moon(choice)
    if not data.is_empty:
        raise ValueError("left over")
    return deal
