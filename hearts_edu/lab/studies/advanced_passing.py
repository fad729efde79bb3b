"""Passing by direction, by the hearts kept, and for the totals."""

from hearts_edu.lab.studies.design import Study

STUDIES: list[Study] = []
