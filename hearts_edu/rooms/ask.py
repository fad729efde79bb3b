"""Ask the room: a question on the projector, votes from phones, and then the answer played out."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any

from hearts_edu.rooms import poll_questions as questions
from hearts_edu.rooms.activity import Actions, Activity
from hearts_edu.rooms.poll_answers import PollAnswer, answer_to
from hearts_edu.rooms.poll_questions import PollQuestion
from hearts_edu.rooms.poll_scenes import SceneData, answer_scenes, asking_scene, checked_vote, stops
from hearts_edu.rooms.store import Data
from hearts_edu.rules import cards

if TYPE_CHECKING:
    from hearts_edu.rooms.line import Line
    from hearts_edu.rooms.people import Person

MOST_BARS = 7  # rarer passes share a last bar


class AskTheRoom(Activity):
    """The memo has the `number` of questions so far and, while one is up, `question`, `votes` by person
    and whether the room `holds` only for it.

    The answer isn't worked out until the host asks for it. Then come `answer`, and the `stop` on show.
    """

    name = "ask"
    _menu: Data | None = None  # the lesson that the host is looking through
    _scenes: tuple[object, list[SceneData]] = (None, [])

    def host_actions(self) -> Actions:
        return {
            "ask_browse": self._browse,
            "ask": self._ask,
            "ask_reveal": self._reveal,
            "ask_play": self._play,
            "ask_end": self._end,
        }

    def person_actions(self) -> Actions:
        return {"vote": self._vote}

    def removed(self, person: Person) -> None:
        if self.memo.get("votes", {}).pop(str(person.id), None):
            self.save()

    def state(self, line: Line) -> Data | None:
        poll = self._poll(line) if "question" in self.memo else None
        if line.role == "host":
            return {"poll": poll, "lessons": self._lesson_menu(), "menu": self._menu}
        return {"poll": poll, "takesOver": True} if poll else None

    def _poll(self, line: Line) -> Data:
        memo, question = self.memo, self._question
        answer = self._answer
        poll = {
            "number": memo["number"],
            "title": question.title,
            "ask": question.ask,
            "story": question.story,
            "options": question.options,
            "scenes": self._scenes_for(question, answer, line.role == "person"),
            "answer": None,
        }
        if line.person:
            poll["mine"] = memo["votes"].get(str(line.person.id))
        if line.role != "person" or answer:
            poll |= {"bars": self._bars(question, answer), "voted": len(memo["votes"])}
        if line.role != "person":
            poll["here"] = sum(p.is_here or str(p.id) in memo["votes"] for p in self.room.people.values())
        if answer:
            told = {"headline": answer.headline, "why": answer.why, "aboutLine": answer.about_line}
            poll["answer"] = {**told, "stop": memo["stop"], "lastStop": memo["last_stop"]}
        return poll

    def _scenes_for(self, question: PollQuestion, answer: PollAnswer | None, can_vote: bool) -> list[Data]:
        if not question.position:
            return []
        key = self.memo["number"], self.memo.get("stop")
        if self._scenes[0] != key:
            asked = [asking_scene(question, False), asking_scene(question, True)]
            self._scenes = key, answer_scenes(question, answer, self.memo["stop"]) if answer else asked
        scenes = self._scenes[1]
        if answer:
            return scenes
        to_watch, to_vote_on = scenes
        return [to_vote_on if can_vote else to_watch]

    def _bars(self, question: PollQuestion, answer: PollAnswer | None) -> list[Data]:
        """Before the answer, a bar depends on nothing but the votes."""
        counts = Counter(self.memo["votes"].values())
        listed = [*question.options] or self._commonest(question)
        if answer and answer.best not in listed:
            listed.append(answer.best)
        if not question.options and " " not in "".join(listed):
            listed.sort(key=lambda vote: cards(vote)[0].index)
        verdicts = answer.verdicts if answer else {}
        bars = [
            {
                "vote": vote,
                "label": vote if question.options else str(cards(vote)),
                "count": counts[vote],
                "verdict": verdicts.get(vote),
            }
            for vote in listed
        ]
        rest = counts.total() - sum(counts[vote] for vote in listed)
        return (
            [*bars, {"vote": "", "label": "Other passes", "count": rest, "verdict": None}] if rest else bars
        )

    def _commonest(self, question: PollQuestion) -> list[str]:
        most = MOST_BARS if question.deal.phase == "pass" else None
        return [vote for vote, _ in Counter(self.memo["votes"].values()).most_common(most)]

    @property
    def _question(self) -> PollQuestion:
        if "question" not in self.memo:
            raise ValueError("No question is up just now.")
        return PollQuestion(**self.memo["question"])

    @property
    def _answer(self) -> PollAnswer | None:
        return PollAnswer(**self.memo["answer"]) if "answer" in self.memo else None

    # Choosing a question.

    @property
    def _pack(self) -> Data:
        """The live workshop's memo, which is empty in a room with no pack."""
        return self.room.activities["workshop"].memo

    def _lesson_menu(self) -> list[str]:
        return [*self._pack.get("lessons", ()), *questions.course_lessons()]

    def _lesson(self, name: object) -> tuple[str, str]:
        """With any pack that has it. A browser names a lesson from the menu, and never a file."""
        if not isinstance(name, str) or name not in self._lesson_menu():
            raise ValueError("Choose one of the lessons in the list.")
        return name, self._pack["folder"] if name in self._pack.get("lessons", ()) else ""

    def _browse(self, line: Line, data: Data) -> None:
        def show(exercises: list[list[str]]) -> None:
            self._menu = {"lesson": data["lesson"], "exercises": exercises}

        self.room.ask(
            questions.exercises_in, *self._lesson(data.get("lesson")), then=show, line=line, slow=False
        )

    def _ask(self, line: Line, data: Data) -> None:
        ask = partial(self.room.ask, then=self._put, line=line)
        if "text" in data:
            ask(questions.from_text, str(data["text"]))
        elif "deal" in data:
            self.room.activities["workshop"].check_is_played(data["deal"])
            ask(questions.from_pack, self._pack["folder"], data["deal"])
        else:
            ask(questions.from_exercise, *self._lesson(data.get("lesson")), str(data.get("exercise")))

    def _put(self, question: PollQuestion) -> None:
        # Phones show the question in place of their table, whose clock mustn't run on unseen.
        holds = self.memo.get("holds") or not self.room.settings.held
        self._store(number=self.memo.get("number", 0) + 1, question=asdict(question), votes={}, holds=holds)
        self.room.configure(held=True)

    # The vote, and the answer.

    def _vote(self, line: Line, data: Data) -> None:
        question = self._question
        assert line.person
        if data.get("number") != self.memo["number"]:
            raise ValueError("That vote was for an earlier question.")
        if self._answer:
            raise ValueError("The answer is out, so the voting is over.")
        self.memo["votes"][str(line.person.id)] = checked_vote(question, data.get("choice"))
        self.save()
        self.room.refresh()

    def _reveal(self, line: Line, _data: Data) -> None:
        question, number = self._question, self.memo["number"]
        judged = [] if question.options else self._commonest(question)

        def show(answer: PollAnswer) -> None:
            if self.memo["number"] != number or "question" not in self.memo or self._answer:
                return
            if not question.options and set(self._commonest(question)) - set(judged):
                return self._reveal(line, {})  # A new choice came in while the coach was thinking.
            self._store(
                **self.memo, answer=asdict(answer), stop=0, last_stop=len(stops(question, answer)) - 1
            )

        self.room.ask(answer_to, question, judged, then=show, line=line)

    def _play(self, _line: Line, data: Data) -> None:
        if not self._answer:
            raise ValueError("Reveal the answer first.")
        stop = data.get("stop")
        if type(stop) is not int or not 0 <= stop <= self.memo["last_stop"]:
            raise ValueError("The answer has no such trick.")
        self._store(**{**self.memo, "stop": stop})

    def _end(self, _line: Line, _data: Data) -> None:
        if self.memo.get("holds"):
            self.room.configure(held=False)
        self._store(number=self.memo.get("number", 0))

    def _store(self, **memo: Any) -> None:
        self.memo.clear()
        self.memo.update(memo)
        self.save()
        self.room.refresh()
