"""A new lesson is its file and its notebook. Each step runs in a new Python, as after an upgrade."""

import json
import shutil
import subprocess
import sys

import pytest

from hearts_edu.rules import Deal
from hearts_edu.support import syllabus
from hearts_edu.support.errors import TooNew
from hearts_edu.workshop import Workshop
from scripts.run_notebooks import REPOSITORY
from tests.course.sample import STORED, TEXT

NUMBER = len(syllabus.lesson_names()) + 1
NAME = f"{NUMBER}-scratch"
SHELF = [Deal.random(seed).pbn for seed in range(3)]

USE_IT = """
import json, pathlib, sys
from hearts_edu.support import syllabus

syllabus.DATA, number, old_codes = pathlib.Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]

import hearts_edu as he
from hearts_edu.coach.themes import THEMES
from hearts_edu.course import course_map
from hearts_edu.course.lesson_file import read_lesson
from hearts_edu.course.progress import Progress, Store
from hearts_edu.workshop import Workshop, leader_state
from hearts_edu.workshop.plans import plan_of
from scripts.list_lessons import MANUAL, with_lessons
from tests.course.sample import answer

answer(he.lesson(number).exercise("duck").flow, read_lesson(number).exercises["duck"])
workshop = Workshop(5, lessons=[number, 11])
own = Workshop(5, lessons=["scratch"], own_deals=[he.Deal.random(1)])
assert Workshop.from_code(own.code) == own
assert Workshop.from_code(workshop.code.partition("-")[2]).deals == workshop.deals
codes = [workshop.code, *old_codes]
print(json.dumps({
    "map": course_map().markup,
    "manual": with_lessons(MANUAL.read_text(encoding="utf-8")),
    "form": leader_state.pack_choices()["lessons"],
    "progress": Progress.from_code(Store().read().to_code()).lessons,
    "theme": THEMES["ducking"].lesson,
    "ideas": plan_of(workshop).topics[0].ideas,
    "code": workshop.code,
    "plain code": Workshop(1).code,
    "hands": {code: [e.deal.pbn for e in Workshop.from_code(code).deals] for code in codes},
}))
"""


def used(folder, more, *codes):
    (folder / f"{NAME}.yaml").write_text(f"{TEXT}\nthemes: [ducking]\n{more}", encoding="utf-8")
    command = [sys.executable, "-c", USE_IT, str(folder), str(NUMBER), *codes]
    return json.loads(subprocess.run(command, cwd=REPOSITORY, stdout=subprocess.PIPE, check=True).stdout)


def test_a_new_lesson_needs_only_its_file_and_codes_keep_their_meaning(tmp_path):
    folder = shutil.copytree(syllabus.DATA, tmp_path / "data")
    stored = [each for path in STORED.glob("workshop-codes-*.json") for each in json.loads(path.read_bytes())]
    old = {each["workshop code"]: [deal["hands"] for deal in each["holds"]["deals"]] for each in stored}

    bare = used(folder, "", *old)
    assert f"../lessons/{NAME}.ipynb" in bare["map"]
    assert f"| [{NUMBER}. Club night](../lessons/{NAME}.ipynb) |" in bare["manual"]
    assert bare["form"][NUMBER - 1 :] == ["Club night"]
    assert bare["progress"] == {NAME: {"duck": 3}}
    assert bare["theme"] == "03-ducking"
    assert bare["plain code"] == "PACK1-1K30CPQ2"
    assert bare["hands"].items() >= old.items()
    with pytest.raises(TooNew, match="newer hearts-edu"):
        Workshop.from_code(bare["code"])

    deals = "".join(f"    hold | {hands}\n" for hands in SHELF)
    stocked = used(folder, f"workshop:\n  ideas: [Count.]\n  deals: |\n{deals}", *bare["hands"])
    assert stocked["ideas"] == ["Count."]
    assert stocked["hands"][stocked["code"]][0] in SHELF
    assert stocked["hands"].items() > bare["hands"].items()
