"""Exact proofs of endings, from one seat's view. Plain Python, and no use of the policy."""

from hearts_edu.engine.endings import targets
from hearts_edu.engine.endings.ending import MOST_TRICKS, Ending, ProvenLine, solve
from hearts_edu.engine.endings.prover import MOST_POSITIONS, TooHard
from hearts_edu.engine.endings.targets import Target

__all__ = ["MOST_POSITIONS", "MOST_TRICKS", "Ending", "ProvenLine", "Target", "TooHard", "solve", "targets"]
