import csv
import io
from pathlib import Path

import pytest

from hearts_edu.classroom import GradebookPage, HandInProgress, gradebook
from hearts_edu.cli import main
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import FIRST_TRY, MISSED, SHOWN, SOLVED, Progress, Store, read_code
from hearts_edu.support.safe_text import xlsx_bytes
from hearts_edu.ui.uploads import Upload

STORED = Path(__file__).parents[1] / "stored"
ONE, TWO, THREE, *REST = read_lesson(1).exercises
ANN = Progress({"01-tricks": dict.fromkeys([ONE, TWO, THREE, *REST], FIRST_TRY) | {TWO: SOLVED}})
BO = Progress({"01-tricks": {ONE: FIRST_TRY, TWO: MISSED, THREE: SHOWN}, "club": {"mine": SOLVED}})
A, B = ANN.to_code(), BO.to_code()


def named(book):
    return {learner.name: learner.progress for learner in book.learners}


def wrapped(code):
    return "\n> ".join(code[start : start + 60] for start in range(0, len(code), 60))


@pytest.mark.parametrize(
    "text",
    [
        f"Ann Lee: {A}\nBo: {B}",
        f"Ann Lee {A} Bo {B}",
        f"{A} Ann Lee {B} Bo",
        f"1. Ann Lee - {A}\r\n2. Bo - {B.lower()}\r\n",
        f"{A} – Ann Lee\n{B} – Bo",
        f"Ann Lee\n{A}\n\nBo\n{B}\n",
        f"{A}\nAnn Lee\n\n{B}\nBo\n",
        f"Name\tCode\nAnn Lee\t{A}\nBo\t{B}",
        f'Timestamp,Email,Name\n2026/03/01 9:15:02 AM GMT+1,a@x.org,"Ann Lee","{A}"\n1/3/26 9:16,,Bo,{B}',
        f"10:02:11 From Ann Lee to Everyone:\n\t{A}\n10:03:40 From Bo to Everyone:\n\there is mine {B}",
        f"[25/12/2026, 10:02:11] Ann Lee: sorry, I forgot {A}\n[25/12/2026, 10:04:00] Bo: {B} thanks!",
        f"From: Ann Lee <a@x.org>\n\n> {wrapped(A)}\n\nFrom: Bo <b@x.org>\n\nHere is my code: {wrapped(B)}",
        f"Zed: {ANN.to_code('Ann Lee')} {BO.to_code('Bo')}",
    ],
    ids=range(13),
)
def test_a_code_takes_its_own_name_or_the_one_beside_it(text):
    book = gradebook(text)
    assert named(book) == {"Ann Lee": ANN, "Bo": BO}
    assert book.remarks == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_old_code_takes_its_files_name(tmp_path, encoding):
    (tmp_path / "Zoë_Lee progress.txt").write_text(f"Here is my code:\r\n{A}", encoding)
    (tmp_path / "Bo_1234_assignsubmission_file").mkdir()
    (tmp_path / "Bo_1234_assignsubmission_file" / "code.txt").write_text(B, encoding)
    (tmp_path / "codes.xlsx").write_bytes(xlsx_bytes([["Name", "Code"], ["Cy", A], ["Di", B]]))
    (tmp_path / ".DS_Store").write_bytes(b"\0\1")
    book = gradebook(tmp_path)
    assert named(book) == {"Bo": BO, "Cy": ANN, "Di": BO, "Zoë Lee": ANN}
    assert all("read as utf-16" in remark for remark in book.remarks)


def test_whatever_is_not_counted_or_has_no_name_is_remarked_on(tmp_path):
    (tmp_path / "codes.txt").write_text(f"{B}\nAnn: {A[:-9]}\nCy: {A}")
    (tmp_path / "essay.txt").write_text("I lost my code.")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    book = gradebook(tmp_path)
    assert named(book) == {"Cy": ANN, "codes.txt, line 1": BO}
    said = "\n".join(book.remarks)
    assert "line 2 (probably Ann) is not counted. This progress code is mistyped" in said
    assert "line 1 has no name" in said and "essay.txt has no progress code" in said and "photo.png" in said


def test_a_later_code_replaces_an_earlier_and_a_namesake_is_kept_apart():
    earlier = Progress({"01-tricks": {ONE: FIRST_TRY}}).to_code()
    for text in (f"Ann: {earlier}\nANN: {A}\nann: {A}", f"Ann: {A}\nAnn: {earlier}"):
        assert named(gradebook(text)) == {"Ann": ANN}
    book = gradebook(f"Ann: {A}\nAnn: {B}")
    assert named(book) == {"Ann": ANN, "Ann (2)": BO} and "another person" in book.remarks[0]


def test_the_counts_and_the_chart():
    book = gradebook([ANN.to_code("=Ann"), BO.to_code("<b>Bo")])
    bo, ann = csv.DictReader(io.StringIO(book.csv().decode()))
    count = 3 + len(REST)
    assert list(ann.values())[:4] == ["'=Ann", str(count), str(count - 1), "1"]
    assert (bo["Solved"], bo[f"01-tricks (of {count})"], bo["club (of 1)"]) == ("2", "1", "1")
    tallies = [(each.exercise, each.tried, each.missed, each.unsolved) for each in book.most_missed]
    assert tallies == [(TWO, 2, 2, 1), (THREE, 2, 1, 1), ("mine", 1, 1, 0)]
    assert [bar.x for bar in book.figure().data] == [(1, 1, 0), (1, 0, 1)]
    assert f"<b>Bo,01-tricks,{THREE},answer seen" in book.csv(by_exercise=True).decode()


def test_the_stored_code_with_a_name_opens_as_the_one_without():
    old, new = (read_code((STORED / f"progress-code-{n}.txt").read_text()) for n in (1, 2))
    assert (old.name, new.name, new.progress) == ("", "Zoë Lee", old.progress)


def test_the_learners_box_names_the_code_and_the_teachers_page_counts_it():
    Store().add(lambda progress: progress.merged(BO))
    box, sent = HandInProgress(), []
    box.send = lambda message, *_: sent.append(message)
    with pytest.raises(ValueError, match="Type your name"):
        box.receive("make", {"name": ""})
    box.receive("make", {"name": " Bo\n"})
    page = GradebookPage()
    uploads = [Upload("", sent[-1]["code"].encode()), Upload("big.txt", b"", fault="it is too big.")]
    page._form._request("upload", {"files": uploads})
    assert named(page.book) == {"Bo": BO} and "big.txt" in page.book.remarks[0]


def test_the_command_writes_both_files_and_overwrites_no_other(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text(f"Ann,{A}\nBo,{B}\n")
    assert main(["gradebook", "class.csv"]) == main(["gradebook", "class.csv"]) == 0
    assert len(Path("gradebook.csv").read_text().splitlines()) == 3 and Path("gradebook-missed.html").exists()
    assert main(["gradebook", "class.csv", "-o", "class.csv"]) == main(["gradebook", "none.txt"]) == 1
    assert "isn't a gradebook" in (said := capsys.readouterr().err) and "none.txt" in said
