"""The deals that a learner has finished, with the coach's verdict on each. Only grading needs the engine."""
