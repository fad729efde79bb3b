"""What a lead, a duck or a discard gives away, and when to mislead."""

from hearts_edu.lab.studies.design import Study

STUDIES: list[Study] = []
