"""Choices that turn on how a suit splits."""

from hearts_edu.lab.studies.design import Study

STUDIES: list[Study] = []
