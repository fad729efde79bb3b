import re
from pathlib import Path

from hearts_edu import records

PAGE = (Path(__file__).parents[2] / "docs" / "reference" / "formats.md").read_text(encoding="utf-8")


def blocks(kind):
    return re.findall(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)


def test_every_example_on_the_page_is_read_with_nothing_assumed():
    found = [records.read_text(text) for text in blocks("(?:hearts|sheet)")]
    assert [(len(r.deals), len(r.scores), r.remarks) for r in found] == [
        (1, 0, ()),
        (1, 1, ()),
        (0, 3, ()),
        (1, 1, ()),
    ]
    assert [records.position(text).turn for text in blocks("position")] == ["S"]


def test_every_constraint_on_the_page_can_be_dealt():
    phrases = re.findall(r"(?m)^\| `([^`]+)`", PAGE.split("## Dealing to a constraint")[1])
    assert len(phrases) > 5 and all(records.as_constraint(phrase).count for phrase in phrases)


def test_the_page_lists_each_frames_columns():
    for frame in (records.deal_frame, records.trick_frame, records.play_frame):
        row = re.search(rf"(?m)^\| `{frame.__name__}` (.*)", PAGE)[1]
        assert set(re.findall(r"`(\w+)`", row)) == set(frame([]).columns)
