"""A pack played live. Each learner has a table, and their play goes into the pack as an ordinary hand-in."""

from __future__ import annotations

import math
import secrets
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rooms.limits import LONGEST_TITLE
from hearts_edu.rooms.store import Data
from hearts_edu.rules import SEATS, Deal, Game
from hearts_edu.rules.chance import shuffled
from hearts_edu.rules.words import counted, listed
from hearts_edu.support.atomic import write_atomic
from hearts_edu.table import Panel, Viewer
from hearts_edu.table.saved_play import SavedPlay
from hearts_edu.workshop.design import BOT_SEED, SEAT, Workshop
from hearts_edu.workshop.handins import LONGEST_NAME, TICKETS, HandIn, alias
from hearts_edu.workshop.pack import RESULTS, open_pack
from hearts_edu.workshop.plans import Plan, late_totals, plan_of
from hearts_edu.workshop.sitting import brief, outcome

if TYPE_CHECKING:
    from hearts_edu.rooms.line import Line
    from hearts_edu.rooms.people import Person
    from hearts_edu.rooms.table import RoomTable

_RETRY_SECONDS = 10


def debrief_file(folder: str, hide_names: bool, name: str) -> bytes:
    """For the worker. Codes and real cards count too, since the whole results folder is scored."""
    from hearts_edu.workshop import debrief, results

    if name not in (debrief.PAGE, debrief.STANDINGS, debrief.DECISIONS):
        raise ValueError("The debrief has no such file.")
    scored = results.score(folder)
    if scored.is_empty:
        raise ValueError("There is nothing to debrief until someone has finished a deal.")
    return debrief.Debrief(scored, hide_names).file(name)


class LiveWorkshop(Activity):
    """The memo is empty in a room with no pack.

    Otherwise it has the pack's `folder`, `code` and own `lessons`, the `file` for results, the last deal that
    is `open`, whether people are `together`, and `learners`: by person, a ticket, a name, deals `done` and
    their `code`.
    """

    name = "workshop"
    _problem = ""

    @cached_property
    def _workshop(self) -> Workshop:
        return Workshop.from_code(self.memo["code"])

    @cached_property
    def _plan(self) -> Plan:
        return plan_of(self._workshop)

    def set_up(self, config: Data) -> None:
        pack = open_pack(config["path"])
        workshop, file = pack.workshop, f"live-{secrets.token_hex(3)}.txt"
        self.memo.update(folder=str(pack.folder), code=workshop.code, file=file, learners={}, together=False)
        self.memo["lessons"] = [own.file.name for own in workshop.own_lessons if own.file]
        self.memo["open"] = self._plan.stops[0]
        self.room.configure(
            title=self._plan.title[:LONGEST_TITLE],
            kind="competitive" if workshop.advanced else "social",
            rules=workshop.rules,
            hints=False,
            choose_seats=False,
        )
        self.save()

    def resume(self) -> None:
        if self.memo:
            self._write()

    def host_actions(self) -> Actions:
        actions: Actions = {
            "open_deals": self._open_deals,
            "debrief": self._debrief,
            "seat_together": self._seat_together,
            "seat_alone": self._seat_alone,
            "forget_learner": self._forget,
        }
        return actions if self.memo else {}

    # Learners and their tables.

    def joined(self, person: Person) -> None:
        if self.memo:
            ticket = secrets.randbelow(TICKETS)
            self._learners[str(person.id)] = {"ticket": ticket, "name": person.name, "done": 0, "code": ""}
            self.save()
            if not self.memo["together"]:
                self._seat(person, None)

    def renamed(self, person: Person, old: str) -> None:
        if self.memo:
            learner = self._learners[str(person.id)]
            learner["name"] = person.name
            play = self._own_play(person) or self._play_left().get(str(person.id))
            self._hand_in(learner, play.finished if play else ())

    def removed(self, person: Person) -> None:
        """Their finished deals still count, until the host says otherwise."""
        if self.memo and not self._learners[str(person.id)]["done"]:
            del self._learners[str(person.id)]
            self.save()

    @property
    def _learners(self) -> dict[str, Data]:
        return self.memo["learners"]

    @staticmethod
    def _own_play(person: Person | None) -> SavedPlay | None:
        """Of someone who is at their own table, and not among people."""
        table = person.table if person else None
        return table.session.progress if table and table.session and "learner" in table.tag else None

    def _play_left(self) -> dict[str, SavedPlay]:
        tables = (table for table in self.room.past_tables() if "learner" in table.tag)
        return {table.tag["learner"]: table.session.progress for table in tables if table.session}

    def _seat(self, person: Person, play: SavedPlay | None) -> None:
        start = play or [each.deal for each in self._workshop.deals]
        table = self.room.open_table(
            {SEAT: person},
            start,
            bots=self._workshop.deals[len(play.earlier) if play else 0].opponents,
            seed=BOT_SEED,
            confirm=True,
            tag={"learner": str(person.id)},
            fixed=True,
        )
        table.begin()

    def before_deal(self, table: RoomTable) -> None:
        if table.session and "learner" in table.tag:
            table.set_bots(self._workshop.deals[len(table.session.progress.earlier)].opponents)

    def deal_over(self, table: RoomTable) -> None:
        if table.session and "learner" in table.tag:
            self._hand_in(self._learners[table.tag["learner"]], table.session.progress.finished)

    def wait_reason(self, table: RoomTable) -> str:
        if "learner" in table.tag and self._learners[table.tag["learner"]]["done"] >= self.memo["open"]:
            return "Your leader will open the next deal."
        return ""

    def is_awaited(self, deal: Deal) -> bool:
        deals = self._workshop.deals if self.memo else ()
        return any(each.deal.dealt == deal.dealt and self._yet_to_finish(each.number) for each in deals)

    def _yet_to_finish(self, number: int) -> list[Person]:
        return [p for p in self.room.people.values() if self._learners[str(p.id)]["done"] < number]

    def check_is_played(self, number: object) -> None:
        """Refuse to show a deal that someone here has still to finish, unless its hands have been shown."""
        if not self.memo or type(number) is not int or not 1 <= number <= len(self._workshop.deals):
            raise ValueError("This room's workshop has no such deal.")
        playing = [person.name for person in self._yet_to_finish(number) if person.is_here]
        if playing and self.room.activities["looking_back"].is_withheld(
            self._workshop.deals[number - 1].deal
        ):
            who = listed(playing) if len(playing) <= 3 else f"{len(playing)} people"
            raise ValueError(f"That would give deal {number} away, and {who} must still finish it.")

    def dress(self, table: RoomTable, viewer: Viewer) -> None:
        session = table.session
        assert session
        if "together" in table.tag and not session.progress.earlier and not session.deal.played:
            aim = "This game has already begun, so look at the totals. **Play to win it,** and don't talk."
            viewer.panels["workshop"] = Panel(aim, title="Lowman among people", stays=True)
        elif "learner" not in table.tag:
            viewer.panels.pop("workshop", None)
        else:
            learner = self._learners[table.tag["learner"]]
            each = self._workshop.deals[len(session.progress.earlier)]
            said = f"Your leader has your result. Where names are hidden, you are {alias(learner['ticket'])}."
            said = f"That was the last deal. {said}" if session.progress.is_over else said
            is_finished = session.deal.is_over and not session.trick_on_felt
            viewer.panels["workshop"] = outcome(each, session.deal, said) if is_finished else brief(each)

    # Results.

    def _hand_in(self, learner: Data, deals: tuple[Deal, ...]) -> None:
        if deals:
            hand_in = HandIn(self._workshop, learner["name"][:LONGEST_NAME], learner["ticket"], deals)
            learner.update(done=len(deals), code=hand_in.code)
            self.room.after_commit(self._write)
        self.save()

    def _write(self) -> None:
        """All of this room's results, in one file. The store has them too, so a failure loses nothing."""
        file = Path(self.memo["folder"], RESULTS, self.memo["file"])
        codes = "".join(f"{each['code']}\n" for each in self._learners.values() if each["code"])
        try:
            if open_pack(self.memo["folder"]).workshop.code != self.memo["code"]:
                raise ValueError("It holds another workshop now.")
            if codes:
                write_atomic(file, codes)
            else:
                file.unlink(missing_ok=True)
            self._problem = ""
        except (OSError, ValueError) as error:
            if not self._problem:
                self.room.later(_RETRY_SECONDS, self._write_again)
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            self._problem = f"The results can't be saved in {file.parent} just now. {cause} None is lost."

    def _write_again(self) -> None:
        self._problem = ""
        self._write()
        self.room.refresh()

    def _forget(self, _line: Line, data: Data) -> None:
        key = str(data.get("id"))
        if key not in self._learners or key in map(str, self.room.people):
            raise ValueError("Only the results of someone who has been removed can be dropped.")
        del self._learners[key]
        self.save()
        self.room.after_commit(self._write)

    def _debrief(self, line: Line, data: Data) -> None:
        self._write()
        if self._problem:
            raise ValueError(self._problem)
        download = data.get("download")

        def send(content: bytes) -> None:
            if download:
                line.download(download, content)
            else:
                line.send("debrief", html=content.decode())

        wanted = self.memo["folder"], bool(data.get("hide")), download or "debrief.html"
        self.room.ask(debrief_file, *wanted, then=send, line=line)

    # The leader's pace.

    def _open_deals(self, _line: Line, data: Data) -> None:
        last = data.get("last")
        if type(last) is not int or not 1 <= last <= len(self._workshop.deals):
            raise ValueError(f"This workshop has {counted(len(self._workshop.deals), 'deal')}.")
        self.memo["open"] = last
        self.save()
        for table in list(self.room.tables.values()):
            table.advance()

    def _seat_together(self, _line: Line, _data: Data) -> None:
        people = shuffled([p for p in self.room.people.values() if p.is_here], secrets.randbits(48))
        if len(people) < 2:
            raise ValueError("It takes at least two people here to make a table.")
        for table in list(self.room.tables.values()):
            self.room.close_table(table)
        self.memo["together"], rules = True, self._workshop.rules
        self.save()
        count = math.ceil(len(people) / 4)
        for first in range(count):
            seats = dict(zip(SEATS, people[first::count], strict=False))
            game = Game(rules, late_totals(rules))
            self.room.open_table(seats, game, bots="lowman", tag={"together": True}).begin()

    def _seat_alone(self, _line: Line, _data: Data) -> None:
        """Everyone goes on from the very card at which they left, so that no deal is tried twice."""
        for table in list(self.room.tables.values()):
            if "learner" not in table.tag:
                self.room.close_table(table)
        self.memo["together"] = False
        self.save()
        left = self._play_left()
        for person in self.room.people.values():
            if not person.table:
                self._seat(person, left.get(str(person.id)))

    # What the host and the projector see.

    def state(self, line: Line) -> Data | None:
        if not self.memo or line.role == "person":
            return None
        count, done = len(self._workshop.deals), [each["done"] for each in self._learners.values()]
        finished = [sum(each >= number for each in done) for number in range(1, count + 1)]
        shown = {"count": count, "joined": len(done), "finished": finished}
        shown |= {"open": self.memo["open"], "together": self.memo["together"]}
        if line.role == "projector":
            return shown
        people = {str(person.id): person for person in self.room.people.values()}
        learners = [self._row(key, learner, people.get(key)) for key, learner in self._learners.items()]
        return {**shown, "stops": self._plan.stops, "learners": learners, "problem": self._problem}

    def _row(self, key: str, learner: Data, person: Person | None) -> Data:
        play = self._own_play(person)
        deal = play.deal if play else None
        return {
            "id": key,
            "name": learner["name"],
            "presence": "removed" if person is None else "here" if person.is_here else "away",
            "done": learner["done"],
            "tricks": len(deal.tricks) if deal and not deal.is_over else None,
            "alone": deal is not None,
        }
