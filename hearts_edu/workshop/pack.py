"""A pack: the folder that holds a workshop's papers, and later its results."""

from __future__ import annotations

import json
import os
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from urllib.parse import urlsplit

from hearts_edu.records import from_share_code, share_code
from hearts_edu.records.errors import quoted
from hearts_edu.rules import cards
from hearts_edu.support.errors import TooNew
from hearts_edu.workshop import paper_forms
from hearts_edu.workshop.bank import LessonText
from hearts_edu.workshop.design import Workshop
from hearts_edu.workshop.questions import RoomQuestion, question_for

FORMAT = 2  # 1 is written for a pack with no lesson of its own
MANIFEST, NOTEBOOK, RESULTS = "workshop.json", "workshop.ipynb", "results"
PAPERS = ("run-sheet.html", "handout.html", "key.html")
_LONGEST_LINK = 500  # beyond this, a QR code is too fine to scan across a room


@dataclass(frozen=True, repr=False)
class Pack:
    folder: Path
    workshop: Workshop
    link: str
    questions: tuple[RoomQuestion, ...]  # stored, so that they stay as printed when the coach changes

    @property
    def results(self) -> Path:
        return self.folder / RESULTS

    def __repr__(self) -> str:
        return f"<Pack {self.folder.name}: workshop code {self.workshop.code}>"


def new_pack(folder: str | os.PathLike[str], workshop: Workshop, link: str = "") -> Pack:
    """Write a pack, and overwrite nothing. `link` is where learners join, for the run sheet."""
    # Imported late, since only a new pack needs the coach.
    from hearts_edu.workshop.papers import learners_notebook, render

    path, link = Path(folder).expanduser(), _checked(link)
    if path.exists() and not path.is_dir():
        raise ValueError(f"{path} is a file. Name a new folder for the pack.")
    for name in (MANIFEST, NOTEBOOK, RESULTS, *PAPERS):
        if os.path.lexists(path / name):
            raise ValueError(f"{path} already holds {name}, and a pack is never overwritten. Use a new name.")
    pack = Pack(path, workshop, link, tuple(map(question_for, workshop.deals)))
    files = {name: render(name, pack).encode() for name in PAPERS}
    files[NOTEBOOK] = learners_notebook(workshop).encode()
    files |= {f"{RESULTS}/{name}": form for name, form in paper_forms.blank_forms(pack.questions).items()}
    files[MANIFEST] = _manifest(pack).encode()
    _write_all(path, files)
    return pack


def open_pack(folder: str | os.PathLike[str]) -> Pack:
    path = Path(folder).expanduser()
    file = path / MANIFEST
    if not file.is_file():
        hint = f" Did you mean {path.parent}?" if (path.parent / MANIFEST).is_file() else ""
        cause = f"it has no {MANIFEST}" if path.is_dir() else "there is no such folder"
        raise ValueError(f"{path} isn't a workshop pack: {cause}.{hint}")
    try:
        stored = json.loads(file.read_bytes())
        if stored["format"] <= FORMAT:
            workshop = Workshop.from_code(stored["code"])
            if "lessons" in stored:
                workshop = workshop.with_files([LessonText(**file) for file in stored["lessons"]])
            questions = tuple(
                RoomQuestion(from_share_code(each["position"]), tuple(map(cards, each["choices"])))
                for each, _ in zip(stored["questions"], workshop.deals, strict=True)
            )
            return Pack(path, workshop, stored["link"], questions)
    except TooNew:
        pass
    except (ValueError, KeyError, TypeError):
        raise ValueError(
            f"{file} is damaged. Make the pack again in a new folder, from the workshop code on the "
            f"run sheet, and copy {RESULTS}/ into it."
        ) from None
    raise TooNew(f"{path} was made by a newer hearts-edu. Update hearts-edu to open it.")


def _manifest(pack: Pack) -> str:
    questions = [
        {
            "position": share_code(question.position),
            "choices": [" ".join(card.code for card in choice) for choice in question.choices],
        }
        for question in pack.questions
    ]
    stored = {"format": 1, "code": pack.workshop.code, "link": pack.link, "questions": questions}
    if files := [asdict(own.file) for own in pack.workshop.own_lessons if own.file]:
        stored |= {"format": FORMAT, "lessons": files}
    return json.dumps(stored, indent=1) + "\n"


def _checked(link: str) -> str:
    link = link.strip().strip("<>")
    if not link:
        return ""
    whole = link if "://" in link else f"https://{link}"
    if not re.fullmatch(r"(?i)https?://[\w.\[\]:-]*[\w\]](:\d+)?([/?#]\S*)?", whole) or (
        whole != link and not re.search(r"\.|:\d", urlsplit(whole).netloc)
    ):
        raise ValueError(f"{quoted(link)} isn't a web address. Copy the link that learners will open.")
    if len(whole.encode()) > _LONGEST_LINK:
        raise ValueError(f"That link is too long for a QR code. Give one of {_LONGEST_LINK} letters at most.")
    return whole


def _write_all(folder: Path, files: dict[str, bytes]) -> None:
    """All or none, since half a pack could be neither used nor made again."""
    (folder / RESULTS).mkdir(parents=True)
    written = []
    try:
        for name, content in files.items():
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(content)
    except BaseException:
        for path in written:
            path.unlink()
        (folder / RESULTS).rmdir()
        raise
