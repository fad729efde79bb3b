"""What is open in the explorer, and everything that can be done with it. Plain Python, with no widget."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from hearts_edu import records
from hearts_edu.explorer import edits
from hearts_edu.explorer.branch import Branch
from hearts_edu.explorer.forms import Fields, read_totals, whole_number
from hearts_edu.players import BOTS, bot, play_out
from hearts_edu.records import Record
from hearts_edu.rules import SEATS, BySeat, Deal, Seat
from hearts_edu.rules.options import rules_from_form
from hearts_edu.ui.figures.scenes import Scene, record_notes, scenes
from hearts_edu.ui.sheet_check import ReadingChoice, SheetCheck

if TYPE_CHECKING:
    from hearts_edu.coach import Decision

MOST_ORDERED = 1000  # Bots play about this many deals in the time that anyone will wait for a click.


class ExplorerDesk:
    def __init__(self, record: Record, name: str = "") -> None:
        self._opponents = "steady"
        self.open(record, name)

    def open(self, record: Record, name: str = "") -> None:
        if not record.deals and not record.scores:
            raise ValueError("There are no deals or scores here to explore.")
        self.record, self.name = record, name
        self.opened: SheetCheck[Record] | None = None  # the reading that gave the record, if a file did
        self.refused: SheetCheck[Record] | None = None  # a later one, which waits for a person's help
        self.is_checking = False  # whether the grid is on show
        self.panel: str | None = None
        self.seat: Seat | None = None  # whose knowledge is shown, or None for all four hands
        self.tab = "step" if record.deals else "game"
        self.number, self.step = 1, 0
        self.last_branch: Branch | None = None

    def read(self, reader: Callable[..., Record], name: str = "") -> None:
        """Open what `reader` gives, or ask for help with it. On any other error, what was open stays open."""
        self.refused = None
        self._take(SheetCheck(partial(reader, game=1), name))
        self.is_checking = True

    def _take(self, check: SheetCheck[Record]) -> None:
        if check.result is not None:
            is_checking = self.is_checking
            self.open(check.result, check.name)
            self.opened, self.is_checking = check, is_checking
        elif check.question:
            self.refused, self.is_checking = check, True
        elif check.error:
            raise check.error

    @property
    def check(self) -> SheetCheck[Record] | None:
        """The reading that the grid shows."""
        return self.refused or self.opened

    @property
    def question(self) -> ReadingChoice | None:
        return self.refused.question if self.refused else None

    def mend(self, change: dict[str, Any]) -> None:
        if self.check:
            check = self.check.mended(change)
            if check.options.get("game", 1) > max(1, len(check.account.games)):
                check = check.after({"game": 1})
            self._take(check)

    def pick_game(self, number: int) -> None:
        if self.check:
            self._take(self.check.after({"game": number}))

    def answer(self, choice: int | None) -> None:
        if choice is None:
            self.refused, self.is_checking = None, False
        else:
            self.mend({"answer": choice})

    def order(self, fields: Fields) -> None:
        """Deal to a constraint."""
        count, seed = (
            whole_number(fields["count"], "The number of deals"),
            whole_number(fields["seed"], "The seed"),
        )
        if not 1 <= count <= MOST_ORDERED:
            raise ValueError(f"Ask for 1 to {MOST_ORDERED} deals, not {count}.")
        deals = records.deals_where(
            fields["wish"], count, seed, passing=fields["passing"], rules=self.record.rules
        )
        if fields["played"]:
            player = bot("steady", seed=seed)
            deals = [play_out(deal, player) for deal in deals]
        self.open(Record(deals, title=fields["wish"]))

    @property
    def tabs(self) -> dict[str, str]:
        record, several = self.record, len(self.record.scores) > 1
        offered = {
            "step": ("Step through", record.deals),
            "branch": ("What if", record.deals),
            "game": ("The game", not record.deals or (record.is_game and several)),
            "many": ("Many deals", record.deals and several),
        }
        return {tab: label for tab, (label, wanted) in offered.items() if wanted}

    @property
    def deal(self) -> Deal | None:
        return self.record.deals[self.number - 1] if self.record.deals else None

    @property
    def branch(self) -> Branch | None:
        """The last "what if", while the deal that it was asked of is the one on show."""
        branch = self.last_branch
        return branch if branch and branch.original == self.deal else None

    def scenes(self, seat: Seat | None = None) -> list[Scene]:
        if self.deal is None:
            return []
        return scenes(self.deal, self.record.names, seat, record_notes(self.record, self.number))

    def pick(self, number: object) -> None:
        wanted = whole_number(number, "A deal's number")
        if not 1 <= wanted <= len(self.record.deals):
            raise ValueError(f"There is no deal {wanted}. Pick one from 1 to {len(self.record.deals)}.")
        self.number, self.step = wanted, 0

    def apply(self, fields: Fields) -> None:
        """Set the house rules, and this deal's totals and pass: all of them, or none if one is refused."""
        record, rules, old = self.record, rules_from_form(fields), self.deal
        if old is None:
            record = edits.with_rules(record, rules)
        else:
            passes = BySeat.of(fields[f"pass_{seat}"] for seat in SEATS)
            passing, totals = fields["passing"] or None, read_totals(fields, record.names)
            if old.phase != "pass" or passing != old.passing:
                deals = list(record.deals)
                deals[self.number - 1] = edits.with_pass(old, passing, passes, record.names)
                record = edits.with_deals(record, deals)
            if rules != old.rules:
                record = edits.with_rules(record, rules)
            if totals != old.totals:
                record = edits.with_totals(record, self.number, totals)
        before = len(self.scenes())
        self.record, self.panel = record, None
        # A pass adds a scene at the front, and the same card should stay on show.
        if self.step:
            self.step = max(0, self.step + len(self.scenes()) - before)
        self.tab = self.tab if self.tab in self.tabs else "step"

    def what_if(self, played: int | None, seat: str | None = None) -> None:
        """Take over with `played` cards standing, or before the pass. The seat is the one in turn."""
        assert self.deal
        turn = None if played is None else self.deal.history()[played].turn
        chosen = Seat(seat or self.seat or turn or "S")
        self.last_branch = Branch(self.deal, self.record.names, played, chosen, self._opponents)
        self.tab, self.panel = "branch", None

    def judge(self, played: int | None, seat: str) -> Decision:
        """The coach's grade for the card that followed `played` others, or for the pass."""
        from hearts_edu.coach import grade

        deal, names = self.deal, self.record.names
        assert deal
        if played is None:
            return grade(deal.restart().view(seat), deal.passes[seat], names=names)
        return grade(deal.history()[played].view(seat), deal.played[played], names=names)

    def rebranch(self, seat: str, opponents: str) -> None:
        assert self.branch and opponents in BOTS
        self.last_branch = replace(self.branch, seat=Seat(seat), bot=opponents)
        self._opponents = opponents


def offers(
    scene: Scene, deal: Deal, seat: Seat | None, names: BySeat[str]
) -> list[tuple[str, str, dict[str, Any]]]:
    """What can be done from a scene: a label, an action and its data."""
    count = len(scene.position.played)
    if scene.stage == "pass":
        passer = seat or Seat.S
        again = "What if? Pass other cards" if any(deal.passes.values()) else "Play this deal"
        ask = f"Ask the coach about {names[passer]}'s pass", "coach", {"played": None, "seat": passer}
        branch = again, "branch", {"played": None}
        return [branch, ask] if deal.passes[passer] else [branch]
    found: list[tuple[str, str, dict[str, Any]]] = []
    if scene.card and seat in (None, player := scene.trick.plays[-1][0]):
        choice = {"played": count - 1, "seat": player}
        found.append((f"What if? Take back {scene.card}", "branch", choice))
        found.append((f"Ask the coach about {scene.card}", "coach", choice))
    if count < 52:
        found.append(
            ("Play on from here" if found else "What if? Play on from here", "branch", {"played": count})
        )
    return found
