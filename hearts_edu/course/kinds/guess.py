"""`kind: guess`. Guess each of South's choices in an annotated deal, which goes on as it was played."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any

from hearts_edu.course.fields import Field, Form, between
from hearts_edu.course.goals import YOU, who
from hearts_edu.course.kinds.base import Asking, Exercise
from hearts_edu.course.kinds.card import Choose, read_judging
from hearts_edu.course.kinds.passing import Pass
from hearts_edu.records.errors import quoted
from hearts_edu.records.text import card_in
from hearts_edu.rules import Card, Cards, Deal, sort_hand
from hearts_edu.rules.words import listed
from hearts_edu.table import Button, Move

_CREDIT = {"right": 1.0, "close": 0.5, "wrong": 0.0}
_USUAL_SHARE = 0.6  # of the guesses, to solve it


def decisions(whole: Deal) -> dict[str, tuple[Deal, Cards]]:
    """Each position at which South chose, and the choice, under "pass" or the card's code."""
    found = {}
    if whole.passes[YOU]:
        start = Deal.from_hands(whole.dealt, whole.passing, whole.rules, whole.totals)
        found["pass"] = start, sort_hand(whole.passes[YOU])
    for position, (seat, card) in zip(whole.history(), whole.plays, strict=False):
        if seat is YOU:
            found[card.code] = position, Cards([card])
    return found


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class GuessTheCards(Exercise):
    """`deal` stands at the first guess. The first of each guess's answers is what was played."""

    kind = "guess"
    fields = ("guesses", "notes", "needed", "measure", "others")

    whole: Deal
    guesses: tuple[Choose, ...]
    needed: int  # the score that solves it
    notes: Mapping[Card, str] = field(default_factory=dict)  # on cards that aren't guessed
    wrong: str = ""

    @classmethod
    def read(cls, form: Form, deal: Deal) -> dict[str, Any]:
        if deal.phase == "pass":
            raise form.whole.fault("give the deal as it was played, with all four 'passes:' and 'played:'.")
        made = decisions(deal)
        entries: dict[str, Field] = {}
        for key, entry in form["guesses"].named().items():
            name = card.code if (card := card_in(key)) else key.lower()
            if name not in made:
                usable = listed(made, "or") or "a card from 'played:'"
                raise entry.fault(f"{quoted(key)} isn't a choice that South made. Use {usable}.")
            if name in entries:
                raise entry.fault(f"{name} is already on line {entries[name].line}. Keep one of them.")
            entries[name] = entry
        if not entries:
            raise form["guesses"].fault("give at least one of South's cards, with why it was played.")
        judging = read_judging(form, deal)
        guesses = [
            replace(_read_guess(name, entries[name], *made[name]), **judging)
            for name in made
            if name in entries
        ]
        return {
            "deal": guesses[0].deal,
            "whole": deal,
            "guesses": tuple(guesses),
            "needed": form.get("needed", between(0, len(guesses)), ceil(_USUAL_SHARE * len(guesses))),
            "notes": _read_notes(form, deal, list(entries)),
            "wrong": form.get("wrong", str, ""),
        }

    def faults(self) -> Iterator[str]:
        for guess in self.guesses:
            yield from (f"at {_moment(guess)}, {fault}" for fault in guess.misjudged("also"))

    def findings(self) -> Iterator[str]:
        from hearts_edu.course.mining import Candidate

        for guess in self.guesses:
            yield f"At {_moment(guess)}, South chose {guess.answers[0]} from {guess.view.hand}."
            yield from Candidate(guess.deal, guess.measure, guess.others).findings()


def _moment(guess: Choose) -> str:
    return "the pass" if isinstance(guess, Pass) else f"trick {guess.deal.trick_number}"


def _read_guess(name: str, entry: Field, position: Deal, made: Cards) -> Choose:
    kind = Pass if name == "pass" else Choose
    if kind is Choose and len(position.legal_cards) == 1:
        raise entry.fault(f"{made} was forced, so there is nothing to guess. Move its words to 'notes:'.")
    form = Form(entry.emptied() if entry.is_text else entry, ("why", "also", "close", "wrong", "ask"))
    also = kind.legal_choices(form["also"], position) if "also" in form else ()
    usual = "Which three cards did the expert pass?" if kind is Pass else "Which card did the expert play?"
    return kind(
        name=name,
        place=entry.place,
        deal=position,
        ask=form.get("ask", str, usual),
        why=entry.text if entry.is_text else form["why"].text,
        **kind.read_verdicts(form, position, tuple(dict.fromkeys([made, *also]))),
    )


def _read_notes(form: Form, deal: Deal, guessed: list[str]) -> dict[Card, str]:
    notes = {}
    for key, note in form.named("notes").items():
        card = card_in(key)
        if card is None or card not in deal.played:
            raise note.fault("a note goes with a card that was played.")
        if card.code in guessed:
            raise note.fault(f"{card} is guessed, so its words belong in its 'why:'.")
        notes[card] = note.text
    return notes


class Guessing(Asking[GuessTheCards]):
    def _set_up(self) -> None:
        self._credits: list[float] = []
        self._told = 0  # how many cards have had their notes shown
        self._news = self._notes_up_to(len(self.exercise.deal.played))
        self.flow.hidden.discard("last_trick")
        self.flow.seating.labels = dict.fromkeys(self.exercise.view.others, "expert")
        self.flow.load(self.exercise.deal)

    @property
    def _guess(self) -> Choose:
        return self.exercise.guesses[len(self._credits)]

    def _wording(self) -> list[str]:
        exercise, number = self.exercise, len(self._credits) + 1
        opening = [exercise.ask] if number == 1 else []
        return [*opening, *self._news, f"**Guess {number} of {len(exercise.guesses)}.** {self._guess.ask}"]

    def judge(self, move: Move) -> bool:
        guess, choice, flow = self._guess, sort_hand(move.cards), self.flow
        verdict, made = guess.verdict(choice), guess.answers[0]
        self._credits.append(_CREDIT[verdict])
        flow.pause()
        if isinstance(guess, Pass):
            # The hand stays as it is, since the explanation speaks of its cards.
            flow.marks = dict.fromkeys(made, ("good", "pass"))
        else:
            self._play_to(self.exercise.whole, len(guess.deal.played) + 1)
        is_last = len(self._credits) == len(self.exercise.guesses)
        onward = Button("See your score", self._end) if is_last else Button("Next guess", self._next)
        remark = guess.remark(choice) if verdict == "wrong" else ""
        score = f"Score: {_halves(sum(self._credits))} out of {len(self._credits)}."
        tone = {"right": "good", "close": "warn", "wrong": "bad"}[verdict]
        words = [f"{_verdict(guess, choice)} {guess.why}", remark, score]
        self._say(words, tone, [replace(onward, primary=True)], **self._so_far())
        return True

    def _next(self) -> None:
        self._play_on(len(self._guess.deal.played))
        self._question()
        self.flow.run()

    def _play_on(self, cards_played: int) -> None:
        flow, whole = self.flow, self.exercise.whole
        self._say(["The deal goes on…"], "info")
        if flow.deal.phase == "pass":
            flow.load(whole.history()[0], paused=True)
        self._play_to(whole, cards_played)
        self._news = self._notes_up_to(cards_played)

    def _notes_up_to(self, cards_played: int) -> list[str]:
        notes, fresh = self.exercise.notes, self.exercise.whole.plays[self._told : cards_played]
        self._told = cards_played
        return [f"**{who(seat)} played {card}.** {notes[card]}" for seat, card in fresh if card in notes]

    def _end(self) -> None:
        exercise, score = self.exercise, sum(self._credits)
        self._play_on(len(exercise.whole.played))
        opening = f"You scored {_halves(score)} out of {len(exercise.guesses)}."
        if score >= exercise.needed:
            self._finish(opening, *self._news)
            return
        missed = [
            _moment(each) for each, credit in zip(exercise.guesses, self._credits, strict=True) if credit < 1
        ]
        advice = f"A score of {exercise.needed} solves it. Look again at {listed(missed)}."
        self._miss(f"**{opening}** {advice}", exercise.wrong, *self._news, **self._so_far())

    def _show_answer(self) -> None:
        exercise = self.exercise
        self.flow.load(exercise.whole, paused=True)
        each = [
            f"**{_moment(guess).capitalize()}: {listed(guess.answers[0])}.** {guess.why}"
            for guess in exercise.guesses
        ]
        self._finish("Here is the whole deal.", *each, shown=True)


def _verdict(guess: Choose, choice: Cards) -> str:
    made, is_pass = guess.answers[0], isinstance(guess, Pass)
    did = f"expert {'passed' if is_pass else 'played'} {listed(made)}."
    yours = "Your pass" if is_pass else f"Your {choice}"
    if choice == made:
        return f"**Yes.** The {did}"
    if choice in guess.answers:
        return f"**{yours} is as good.** The {did}"
    if choice in guess.close:
        return f"**{yours} is close,** and scores a half. The {did}"
    return f"**Not {'that pass' if is_pass else choice}.** The {did}"


def _halves(score: float) -> str:
    whole = int(score)
    return str(whole) if score == whole else f"{whole or ''}½"
