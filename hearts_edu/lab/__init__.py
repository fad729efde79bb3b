"""Paired experiments, and the catalogue of claims that they test."""

from hearts_edu.lab.experiments import experiment
from hearts_edu.lab.findings import Evidence, claims, evidence

__all__ = ["Evidence", "claims", "evidence", "experiment"]
