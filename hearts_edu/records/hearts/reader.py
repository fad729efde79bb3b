"""Reading .hearts text. docs/reference/formats.md describes it."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import partial

from hearts_edu.records.drafts import Draft, WrittenTrick, build_deals
from hearts_edu.records.errors import RecordError, TooNew, at, fault, naming, quoted
from hearts_edu.records.hearts import lines
from hearts_edu.records.house_rules import RulesGiven, read_rules, rules_for
from hearts_edu.records.record import Record
from hearts_edu.records.scores import check_scores
from hearts_edu.records.text import card_in, number_in, plain, read_any_hand, read_cards, seat_in
from hearts_edu.rules import SEATS, Seat
from hearts_edu.rules.scoring import MOON_CHOICES
from hearts_edu.rules.words import counted, listed

FORMAT = 1

_HEADING = re.compile(r"(?:deal|hand|board)(?:\s*(?:no\.?|[#:])?\s*[0-9]{1,9})?\s*[:.]?", re.IGNORECASE)
_PBN = re.compile(
    r"(?i)(?:(?:hands|deal|pbn)\s*:\s*|\[deal \")?([nesw])\s*:\s*((?:[\w.-]+\s+){3}[\w.-]+)(?:\"\])?"
)
_PASSES = re.compile(r"(.{1,80}?) pass(?:es|ed)?\b\s*:?(.*)", re.IGNORECASE)
_LABELS = {
    **{
        label: label
        for label in ("format", "title", "names", "rules", "totals", "pass", "moon", "scores", "note")
    },
    **{"players": "names", "house rules": "rules", "total": "totals", "passing": "pass", "score": "scores"},
    **{"moon choice": "moon", "choice": "moon", "notes": "note"},
}
_CARD_LIKE = re.compile(
    r"(?i)[♠♥♦♣]|(?:spade|heart|diamond|club)s\b|\b(?:(?:10|[2-9tjqka]) ?[cdhs]|[cdhs] ?(?:10|[2-9tjqka]))\b|"
    r"^(?:[nesw]|north|east|south|west) ?:"
)
_SURE_SIGN = re.compile(
    r"(?im)^[>•* \t]*(?:format *: *[0-9]+ *$|scores *:(?:[^\n0-9]*[0-9]+\b){4} *$|"
    r"[^\n:]{1,30}: *(?:[0-9tjqka-]*\.){3}|"
    r"(?:trick *)?1 *[.):] *(?:[^\n:,;\t]{1,30}:|[a-z]+[ ,;-]+(?=2 ?[c♣]))\s*(?:2|c|♣|two)|"
    r"(?:1 +)?(?:[nesw]|north|east|south|west) *: *(?:2 ?[c♣]|♠|[0-9tjqka]+[♠♥♦♣shdc] ))"
)


def looks_like_hearts(text: str) -> bool:
    """Whether the text starts like no other format. It may be .hearts even if not."""
    return bool(_SURE_SIGN.search(plain(text[:20_000])))


def read_hearts(text: str, rules: RulesGiven, remarks: list[str], lenient: bool = False) -> Record:
    reader = _Reader()
    for line in lines.read_lines(text):
        with at(line.place):
            reader.take(line)
    with naming(reader.names):
        return reader.finish(rules, remarks, lenient)


def _has_cards(draft: Draft) -> bool:
    return bool(draft.hands or draft.passes or draft.tricks)


class _Reader:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self.head = Draft("line 1")  # rules and totals stated before the first deal
        self.said: set[str] = set()  # the labels met in this deal
        self.title = ""
        self.names: dict[str, str] = {}
        self.notes: dict[tuple[int, int], list[str]] = {}
        self.before: list[lines.TextLine] = []  # a greeting
        self.stray: list[lines.TextLine] = []  # a signature, unless more of the record follows

    def take(self, line: lines.TextLine) -> None:
        if line.text and not self._understand(line.place, line.text):
            self._set_aside(line)
        elif line.text and self.stray:
            raise _not_understood(self.stray[0])
        for note in line.notes:
            self._note(note)

    def _note(self, text: str) -> None:
        trick = len(self.drafts[-1].tricks) if self.drafts else 0
        self.notes.setdefault((len(self.drafts), trick), []).append(text.strip())

    def _set_aside(self, line: lines.TextLine) -> None:
        """Words around a pasted record are left out. Anything that may be a slip in the record is refused."""
        label, value = lines.split_label(line.text)
        words = re.split(r"[\s,;:]+", plain(line.text)[:400])
        cards = sum(card_in(word) is not None and word.lower() not in ("as", "ah", "ad") for word in words)
        slip = cards > 2 or re.search(r"\w*\.\w*\.\w*\.\w", line.text[:400].replace("...", " "))
        misspelt = value and get_close_matches(label[:20], _LABELS, cutoff=0.75)
        mislabelled = value and any(self._can_read(known, value) for known in ("rules", "totals", "pass"))
        if label != "subject" and (slip or misspelt or mislabelled):
            raise _not_understood(line)
        (self.stray if self.drafts else self.before).append(line)

    def _start_deal(self, place: str) -> Draft:
        last = self.drafts[-1] if self.drafts else self.head
        self.drafts.append(Draft(place, rules=last.rules))
        if last is self.head:
            self.drafts[0].totals, self.drafts[0].own_totals = last.totals, last.own_totals
        self.said = set()
        return self.drafts[-1]

    def _draft(self, place: str, opens: bool = False) -> Draft:
        """The deal being read. A line that `opens` a deal starts the next one, after 13 tricks."""
        if not self.drafts or (opens and len(self.drafts[-1].tricks) == 13):
            return self._start_deal(place)
        return self.drafts[-1]

    def _understand(self, place: str, text: str) -> bool:
        if numbered := lines.split_trick(text):
            if numbered[1] and not _CARD_LIKE.search(numbered[1][:400]):
                return False  # a date or an address
            self._trick(place, numbered[0], *lines.split_leader(numbered[1], self.names))
            return True
        simple = " ".join(plain(text).split())
        label, value = lines.split_label(text)
        if _HEADING.fullmatch(simple):
            self._start_deal(place)
        elif label in ("hands", "tricks", "play", "passes") and not value:
            pass
        elif label in _LABELS:
            self._labelled(place, _LABELS[label], value)
        elif simple.count(".") >= 12 and (pbn := _PBN.fullmatch(simple)):
            for step, hand in enumerate(pbn[2].split()):
                self._hand(place, Seat(pbn[1]).after(step), hand)
        elif seat := seat_in(label, self.names):
            self._hand(place, seat, value)
        elif (passes := _PASSES.fullmatch(simple)) and (seat := seat_in(passes[1], self.names)):
            self._once(f"{seat.full_name}'s pass")
            with at(place, seat):
                self._draft(place).passes[seat] = place, read_cards(passes[2])
        elif self._can_read(*(bare := simple.lower().partition(" ")[::2])):
            self._labelled(place, *bare)  # "Pass left", but not "Pass it on"
        else:
            return False
        return True

    def _can_read(self, label: str, value: str) -> bool:
        readers: dict[str, Callable[[str], object]]
        readers = {"pass": lines.read_passing, "rules": read_rules, "moon": MOON_CHOICES.index}
        readers |= dict.fromkeys(["totals", "scores"], partial(lines.read_numbers, names=self.names))
        try:
            readers[label](value[:400])
        except (KeyError, ValueError):
            return False
        return bool(value)

    def _once(self, what: str) -> None:
        if what in self.said:
            raise ValueError(f"{what} is given twice. Start each deal with a line like 'Deal 2'.")
        self.said.add(what)

    def _labelled(self, place: str, label: str, value: str) -> None:
        word = plain(value).lower().removesuffix(".")
        if label == "format":
            check_format(word)
        elif label == "title":
            self.title = self.title or lines.read_words(value)
        elif label == "note":
            self._note(value)
        elif label == "names":
            names = lines.read_names(value)
            if any(self.names.get(seat, name) != name for seat, name in names.items()):
                raise ValueError("the players change here. Put each table's deals in a file of their own.")
            self.names.update(names.items())
        elif label in ("rules", "totals"):
            self._setting(place, label, value, word)
        elif label == "pass":
            draft = self._draft(place, opens=True)
            self._once("the way to pass")
            draft.passing = lines.read_passing(value)
        elif label == "moon":
            if word not in MOON_CHOICES:
                raise ValueError(f"a shooter chooses {listed(MOON_CHOICES, 'or')}, not {quoted(value)}.")
            self._once("the shooter's choice")
            self._draft(place).moon = place, word
        else:
            self._once("the line of scores")
            self._draft(place).scores = place, lines.read_numbers(value, self.names)

    def _setting(self, place: str, label: str, value: str, word: str) -> None:
        draft = self.drafts[-1] if self.drafts else self.head
        if draft.tricks or draft.scores:
            # After the play, it could be meant for this deal or the next.
            raise ValueError(
                f"put the {label} at the top of the file, or just under the 'Deal' line that they are for."
            )
        self._once(f"the line of {label}")
        if label == "rules":
            draft.rules = read_rules(value)
        else:
            draft.own_totals = True
            draft.totals = (
                None if word in ("none", *lines.NOT_GIVEN) else lines.read_numbers(value, self.names)
            )

    def _hand(self, place: str, seat: Seat, text: str) -> None:
        if "." not in text.rstrip("."):
            with suppress(ValueError):
                few = 0 < len(read_cards(text)) <= 4
                if few and (not self.drafts or len(self.drafts[-1].hands) in (0, 4)):
                    return self._trick(place, None, seat, text)
        with at(place, seat):
            hand = read_any_hand(text)
        draft = self._draft(place, opens=True)
        if len(draft.hands) == 4 and not draft.tricks and not self.said & {"the way to pass"}:
            draft = self._start_deal(place)  # a list of deals, one PBN line each
        self._once(f"{seat.full_name}'s hand")
        draft.hands[seat] = place, hand

    def _trick(self, place: str, number: int | None, leader: Seat | None, text: str) -> None:
        cards = lines.read_trick_cards(place, leader, text)
        if cards:  # A blank form's line has none.
            add_trick(
                self._draft(place, opens=number in (1, None)).tricks,
                WrittenTrick(place, leader, cards),
                number,
            )

    def finish(self, rules: RulesGiven, remarks: list[str], lenient: bool = False) -> Record:
        if not self.drafts:
            raise RecordError(
                "there is no deal here. A deal is four hands like 'N: AJ7654.874.852.9', tricks like "
                "'1. S: 2C 4C 6C 5C', or a share code. A sheet has a column for each of four players."
            )
        if aside := [line.place.split()[1] for line in (*self.before, *self.stray)]:
            numbers = listed(aside if len(aside) < 6 else [*aside[:4], f"{len(aside) - 4} more"])
            remarks.append(
                f"Left out, as no part of a deal: {'lines' if len(aside) > 1 else 'line'} {numbers}."
            )
        notes = {place: "\n".join(texts) for place, texts in self.notes.items()}
        if not all(draft.scores and not _has_cards(draft) for draft in self.drafts):
            deals = build_deals(self.drafts, rules, remarks)
            return Record(deals, names=self.names, title=self.title, notes=notes, remarks=remarks)
        first = self.drafts[0]
        for draft in self.drafts[1:]:
            if draft.own_totals or draft.rules != first.rules:
                raise fault(
                    draft.place, "scores without cards are one game: give rules and totals at the top."
                )
        rows = [(draft.scores[0], list(draft.scores[1].values())) for draft in self.drafts if draft.scores]
        check_scores(rows, used := rules_for(first.rules, rules), remarks if lenient else None)
        return Record(
            scores=[dict(zip(SEATS, row, strict=True)) for _, row in rows],
            names=self.names,
            rules=used,
            start=first.totals,
            title=self.title,
            notes=notes,
            remarks=remarks,
        )


def add_trick(tricks: list[WrittenTrick], trick: WrittenTrick, number: int | None) -> None:
    """Add a trick, if those before it are whole, and any number that it was given comes next."""
    place, so_far = trick.place, len(tricks)
    if tricks and len((last := tricks[-1]).cards) < 4:
        raise fault(last.place, f"trick {so_far} has {counted(len(last.cards), 'card')}, not four.")
    if so_far == 13:
        raise fault(place, "this deal already has its 13 tricks.")
    if number is not None and number > so_far + 1:
        raise fault(place, f"trick {so_far + 1} is missing: this is trick {number}.")
    if number is not None and number <= so_far:
        raise fault(place, f"this is numbered as trick {number}, but trick {so_far + 1} should come next.")
    tricks.append(trick)


def check_format(word: str) -> None:
    version = number_in(word)
    if version is None or version < 1:
        raise ValueError(f"{quoted(word)} isn't a format number. Write 'Format: {FORMAT}'.")
    if version > FORMAT:
        raise TooNew(f"this is format {version}, from a newer hearts-edu. Update hearts-edu to open it.")


def _not_understood(line: lines.TextLine) -> RecordError:
    return fault(
        line.place,
        f"{quoted(line.text)} isn't a hand, a pass or a numbered trick, and doesn't start with Deal, Title, "
        "Names, Rules, Totals, Pass, Moon or Scores. To keep it as a note, put it in {braces}.",
    )
