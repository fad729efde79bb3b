"""Exit cards, stripping a hand and throwing someone in."""

from hearts_edu.lab.studies.design import Study

STUDIES: list[Study] = []
