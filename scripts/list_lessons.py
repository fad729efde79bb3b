"""Write the manual's list of lessons from their files. `make notebooks` runs this."""

import re
from pathlib import Path

from hearts_edu.course.lesson_file import lesson_names, read_lesson

MANUAL = Path(__file__).parents[1] / "docs" / "teacher.md"


def with_lessons(manual: str) -> str:
    rows = "".join(
        f"| [{number}. {file.title}](../lessons/{file.name}.ipynb) | {file.minutes} | {file.summary} |\n"
        for number, file in enumerate(map(read_lesson, lesson_names()), 1)
    )
    return re.sub(r"(?m)(^\| \[\d+\. .*\n)+", lambda _: rows, manual, count=1)


def main() -> None:
    MANUAL.write_text(with_lessons(MANUAL.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
